//! What the later stages need of their caller, who has the compilers, to run changed copies of a solution.

use std::time::Duration;

use crate::protocol::Switch;
use crate::{Case, Reply, Solution};

/// Builds edited versions of one solution.
pub trait Workshop {
    type Built: Solution;
    type Trial: Trial;

    /// Builds `text` exactly as the user's own file was built. `None` if that fails.
    fn build(&mut self, text: &str) -> Option<Self::Built>;

    /// Builds `text` quickly, with the helpers that its language's `Trials` name.
    fn build_trial(&mut self, text: &str) -> Result<Self::Trial, Rejection>;
}

/// A program that is being tried out, under the same limits as the solution.
pub trait Trial {
    /// For a language without a compiler: runs `text` from now on. Returns whether it loads.
    fn replace(&mut self, text: &str) -> bool;

    /// `fuel` is how many rounds its loops may go in all.
    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> TrialReply;
}

pub struct TrialReply {
    pub reply: Reply,
    /// How often the program came to the gate of its search loop, if it has one and returned.
    pub rounds: u32,
}

impl TrialReply {
    /// For a program that doesn't even load, which has failed like any other.
    pub fn failure() -> Self {
        Reply::NotBoolean(String::new()).into()
    }
}

impl From<Reply> for TrialReply {
    fn from(reply: Reply) -> Self {
        Self { reply, rounds: 0 }
    }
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
