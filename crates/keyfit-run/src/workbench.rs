//! Builds edited versions of a source file, each in a folder of its own.

use std::time::Duration;

use keyfit_check::fix::{Rejection, Workshop};
use keyfit_check::{Language, LoadError, SourceCode};

use crate::build::Purpose;
use crate::{RunError, SourceFile};

/// What an edited version is called in a compiler's errors.
const NAME: &str = "keyfit-edited";

pub struct Workbench {
    pub language: Language,
    /// The time limit for one case.
    pub limit: Duration,
}

impl Workshop for Workbench {
    type Built = SourceFile;
    type Trial = SourceFile;

    fn build(&mut self, text: &str) -> Option<SourceFile> {
        SourceFile::new(&SourceCode::new(NAME, self.language, text), self.limit).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<SourceFile, Rejection> {
        let source = SourceCode::new(NAME, self.language, text);
        SourceFile::build(&source, self.limit, Purpose::Trial).map_err(|error| match error {
            RunError::Load(LoadError::DoesNotCompile(words)) => {
                Rejection { lines: lines_with_errors(&words) }
            }
            _ => Rejection::default(),
        })
    }
}

/// All three compilers write `FILE:LINE:`. An error in a C++ template is "required from" our line.
fn lines_with_errors(words: &str) -> Vec<usize> {
    let errors = words.lines().filter(|line| {
        line.contains("error") || line.contains("required from") || line.contains("requested here")
    });
    errors.filter_map(|line| line.split_once(NAME)?.1.split(':').nth(1)?.parse().ok()).collect()
}
