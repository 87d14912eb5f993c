//! Builds edited versions of a source file, each in a folder of its own.

use std::time::Duration;

use keyfit_check::LoadError;
use keyfit_check::workshop::{Rejection, Workshop};

use crate::build::{Build, Purpose};
use crate::setup::Setup;
use crate::{RunError, SourceFile};

/// What an edited version is called in a compiler's errors.
const NAME: &str = "keyfit-edited";

pub struct Workbench {
    setup: Setup,
    /// The time limit for one case.
    limit: Duration,
}

impl Workbench {
    /// It builds as `original` was built.
    pub fn new(original: &SourceFile, limit: Duration) -> Self {
        let mut setup = original.setup().clone();
        setup.name = NAME.into();
        Self { setup, limit }
    }

    fn load(&self, text: &str, purpose: Purpose) -> Result<SourceFile, RunError> {
        SourceFile::load(Build::new(self.setup.clone(), text, purpose)?, text, self.limit)
    }
}

impl Workshop for Workbench {
    type Built = SourceFile;
    type Trial = SourceFile;

    fn build(&mut self, text: &str) -> Option<SourceFile> {
        self.load(text, Purpose::Check).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<SourceFile, Rejection> {
        self.load(text, Purpose::Trial).map_err(|error| match error {
            RunError::Load(LoadError::DoesNotCompile { words, .. }) => Rejection::of(&words, NAME),
            _ => Rejection::default(),
        })
    }
}
