//! What a check found, without words.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::cases::Generator;
use crate::diagnosis::{Cause, Trait};
use crate::{Case, Reply};

#[derive(Debug, Default)]
pub struct Outcome {
    /// None for a pass.
    pub findings: Vec<Finding>,
    /// The distinct cases run, for any purpose.
    pub cases: usize,
    /// The generated cases run, by generator and by the lock's side.
    pub by_generator: BTreeMap<Generator, usize>,
    pub by_side: BTreeMap<usize, usize>,
    pub disputed: Option<DisputedAnswer>,
    /// The longest that a case with a 20×20 lock took.
    pub slowest: Option<Duration>,
    /// From the end of the build.
    pub took: Duration,
}

/// One way in which the solution fails, on the smallest case found for it.
#[derive(Debug)]
pub struct Finding {
    pub case: Case,
    pub reply: Reply,
    pub cause: Option<Cause>,
    /// How many of the cases run fail in this way, and what all of those have in common.
    pub alike: usize,
    pub traits: Vec<Trait>,
}

/// How a solution answers the disputed case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisputedAnswer {
    Always(bool),
    /// It depends on the sizes.
    Mixed,
}

impl Outcome {
    pub fn has_timeout(&self) -> bool {
        self.findings.iter().any(|finding| finding.reply.is_timeout())
    }
}
