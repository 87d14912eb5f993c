//! What the caller chooses, and what it hears along the way.

use std::time::Duration;

use crate::Case;

/// The time since any fixed moment.
pub trait Clock {
    fn now(&self) -> Duration;
}

impl<F: Fn() -> Duration> Clock for F {
    fn now(&self) -> Duration {
        self()
    }
}

pub struct Settings {
    pub seed: u64,
    pub budget: Budget,
    /// For one case.
    pub limit: Duration,
    /// Cases to run before the generated ones.
    pub first: Vec<Case>,
}

/// No pass rests on fewer generated cases than this, whatever the budget.
pub const LEAST_CASES: usize = 100;

/// How long to search.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    /// A number of generated cases. Every later step is then bounded by estimated work and not by
    /// the clock, so that the whole run can be repeated.
    Cases(usize),
    /// No case is run but those in `first`. So there is no diagnosis and no shrinking.
    OnlyFirst,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Searching { cases: usize, side: usize },
    Diagnosing,
    Shrinking,
    Confirming,
    JudgingSteps,
    Fixing { tried: usize },
    CheckingFix,
}
