//! Finds the smallest edit to a learner's own source that makes it pass.
//!
//! We have what repair tools usually lack: the exact answer to any case, and tiny cases on which
//! nearly every wrong program fails. So it is enough to propose many small edits and try them.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `syntax` | Parses any of the five languages into one kind of tree |
//! | 2 | `edits` | Proposes some thousands of *edits*, each made of *changes* and with a cost |
//! | 3 | `trials` | Runs a *candidate*, which is one to three edits, on a `battery` of small cases |
//! | 4 | `search` | Goes through the candidates, cheapest first |
//! | 5 | `verifier` | Builds a survivor as any solution is built, and gives it a full check |
//!
//! Python and JavaScript load each candidate in turn. For the compiled languages, `schema` builds
//! all edits into one program. The caller builds and runs things, as a [`Workshop`].

mod battery;
mod change;
mod dialect;
mod edits;
mod fuel;
mod material;
mod patch;
mod priors;
mod schema;
mod search;
mod slip;
mod syntax;
#[cfg(test)]
mod tests;
mod trials;
mod verifier;

use std::time::Duration;

pub use patch::{DiffLine, Patch};
pub use search::find_fix;
pub use slip::{Reason, Slip};

use crate::{Case, Reply, Solution};

/// Builds edited versions of one solution.
pub trait Workshop {
    type Built: Solution;
    type Trial: Trial;

    /// Builds `text` exactly as the user's own file was built. `None` if that fails.
    fn build(&mut self, text: &str) -> Option<Self::Built>;

    /// Builds `text` quickly, with the helpers that `fuel` and `schema` describe.
    fn build_trial(&mut self, text: &str) -> Result<Self::Trial, Rejection>;
}

/// A program that is being tried out, under the same limits as the solution.
pub trait Trial {
    /// For Python and JavaScript: runs `text` from now on. Returns whether it loads.
    fn replace(&mut self, text: &str) -> bool;

    /// `fuel` is how many rounds its loops may go in all.
    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> Reply;
}

/// Chooses an alternative at one site of a schema. Alternative 0 is the code as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub site: usize,
    pub alternative: usize,
}

/// Why a trial could not be built.
#[derive(Debug, Default)]
pub struct Rejection {
    /// The lines that the compiler complained of, from 1.
    pub lines: Vec<usize>,
}

impl Rejection {
    /// All three compilers write `FILE:LINE:`. An error in a C++ template is "required from" our line.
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

/// What the search came to.
#[derive(Debug, Default)]
pub struct Repair {
    pub fix: Option<Fix>,
    /// Without a fix: edits that each cure some of the findings.
    pub partial: Vec<PartialFix>,
    /// The candidates tried. None are if the source can't be parsed.
    pub tried: usize,
    pub took: Duration,
}

/// Edits after which the solution has passed a full check.
#[derive(Debug)]
pub struct Fix {
    pub patch: Patch,
    /// How many cases of that check the search had not used.
    pub cases: usize,
}

#[derive(Debug)]
pub struct PartialFix {
    pub patch: Patch,
    /// The positions of the findings that it cures.
    pub cures: Vec<usize>,
}
