//! What the later stages need of their caller, who has the compilers, to run changed copies of a solution.

use std::time::Duration;

use keyfit_source::SourceCode;

use crate::protocol::{Switch, TrialReply};
use crate::{Case, Outcome, Solution};

/// Builds edited versions of one solution.
pub trait Workshop {
    type Built: Solution;
    type Trial: Trial;

    /// Comes before any build, and sees to it that no copy can do harm. `outcome` is from a check of
    /// `source` itself.
    fn confine(&mut self, source: &SourceCode, outcome: &Outcome) -> Result<(), Unconfined>;

    /// How many times as long its programs take as they would at the judge.
    fn slowdown(&self) -> f64 {
        1.0
    }

    /// Builds `text` exactly as the user's own file was built. `None` if that fails.
    fn build(&mut self, text: &str) -> Option<Self::Built>;

    /// Builds `text` quickly, with the helpers that its language's `Trials` name.
    fn build_trial(&mut self, text: &str) -> Result<Self::Trial, Rejection>;
}

/// Why no changed copy is run.
#[derive(Debug, PartialEq, Eq)]
pub enum Unconfined {
    /// The user's own code crashes behind the wall, so a copy would too, through no fault of its steps.
    NeedsTheOutside { line: Option<u32> },
    /// This machine has no wall for the language. The name and the line are those of a way out that the
    /// code can reach. Without them, some of the code could not be read.
    NoWall(Option<(String, u32)>),
}

/// A program that is being tried out, under the same limits as the solution.
pub trait Trial {
    /// For a language without a compiler: runs `text` from now on. Returns whether it loads.
    fn replace(&mut self, text: &str) -> bool;

    /// `fuel` is how many rounds its loops may go in all.
    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> TrialReply;
}

/// Why a trial could not be built.
#[derive(Debug, Default)]
pub struct Rejection {
    /// The lines that the compiler complained of, from 1.
    pub lines: Vec<usize>,
}

impl Rejection {
    /// Each compiler writes `FILE:LINE:`. An error in a template is "required from" our line.
    pub fn of(words: &str, file: &str) -> Self {
        let errors = words.lines().filter(|line| {
            line.contains("error")
                || line.contains("required from")
                || line.contains("requested here")
        });
        let number = |line: &str| line.split_once(file)?.1.split(':').nth(1)?.parse().ok();
        Self { lines: errors.filter_map(number).collect() }
    }
}
