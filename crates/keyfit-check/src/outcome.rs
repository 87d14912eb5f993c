//! What a check found, without words.

use std::collections::BTreeMap;
use std::time::Duration;

use keyfit::Placement;

use crate::diagnosis::Cause;
use crate::{Case, Growth, Reply};

#[derive(Debug, Default)]
pub struct Outcome {
    /// None for a pass.
    pub findings: Vec<Finding>,
    /// The distinct cases run, for any purpose.
    pub cases: usize,
    pub disputed: Option<DisputedAnswer>,
    /// The longest that a case with a 20×20 lock took.
    pub slowest: Option<Duration>,
    /// The bytes that it prints on one large case within a second, if that is very many.
    pub heavy_printing: Option<u64>,
    pub needs_a_deep_stack: bool,
    /// After a timeout.
    pub growth: Growth,
    /// Wrong answers and crashes that a new process did not repeat.
    pub unrepeated: usize,
    /// To each of those cases, smallest first.
    pub replies: BTreeMap<Case, Reply>,
    /// From the end of the build.
    pub took: Duration,
}

/// One way in which the solution fails, on the smallest case found for it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub case: Case,
    pub reply: Reply,
    pub cause: Option<Cause>,
    /// After a wrong `true`: the placement that it most likely took for a fit, if anything says so.
    pub suspect: Option<Placement>,
    /// The cases that had failed in this way before any shrinking, smallest first.
    pub failures: Vec<Case>,
}

/// How a solution answers the disputed case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisputedAnswer {
    Always(bool),
    /// It depends on the sizes.
    Mixed,
}

impl Outcome {
    pub fn is_only_slow(&self) -> bool {
        self.findings.iter().all(|finding| matches!(finding.cause, Some(Cause::TooSlow { .. })))
    }

    /// The cases to which it said true, rightly or not, smallest first.
    pub fn accepted(&self) -> impl Iterator<Item = &Case> {
        self.replies
            .iter()
            .filter(|(_, reply)| **reply == Reply::Answer(true))
            .map(|(case, _)| case)
    }

    pub fn has_timeout(&self) -> bool {
        self.findings.iter().any(|finding| finding.reply.is_timeout())
    }
}
