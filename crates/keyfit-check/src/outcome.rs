//! What a check found, without words.

use std::collections::BTreeMap;
use std::time::Duration;

use keyfit::Placement;

use crate::cases::Generator;
use crate::diagnosis::Cause;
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
    /// The bytes that it prints on one large case within a second, if that is very many.
    pub heavy_printing: Option<u64>,
    pub needs_a_deep_stack: bool,
    /// After a timeout.
    pub growth: Growth,
    /// Wrong answers and crashes that a new process did not repeat.
    pub unrepeated: usize,
    /// For the steps that follow.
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

    pub fn has_timeout(&self) -> bool {
        self.findings.iter().any(|finding| finding.reply.is_timeout())
    }
}

/// The time for a shut lock and a key as large, by their side.
#[derive(Debug, Default)]
pub struct Growth(pub Vec<(usize, Duration)>);

impl Growth {
    /// A shorter time is mostly that of asking.
    const LEAST_TELLING: Duration = Duration::from_millis(5);

    /// The power of the side that the time goes by, between the last two sizes.
    pub fn power(&self) -> Option<f64> {
        let [.., (small, quick), (large, slow)] = self.0[..] else { return None };
        let power = slow.div_duration_f64(quick).ln() / (large as f64 / small as f64).ln();
        (quick >= Self::LEAST_TELLING && slow > quick).then_some(power)
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Growth};

    #[test]
    fn sixteen_times_as_long_at_twice_the_side_is_the_fourth_power() {
        let growth = |quick| {
            Growth(vec![(4, Duration::from_millis(quick)), (8, Duration::from_millis(16 * quick))])
        };
        assert_eq!((growth(10).power().map(f64::round), growth(1).power()), (Some(4.0), None));
    }
}
