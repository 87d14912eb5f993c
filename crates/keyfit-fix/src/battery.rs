//! The cases on which candidates are tried. Small ones cost little and expose nearly everything.

use keyfit_check::cases::{Filter, SMALL_SIDE, Schedule};
use keyfit_check::{Case, Outcome};

const GENERATED_CASES: usize = 200;

/// How many of a finding's failures are taken.
const FAILURES_OF_A_FINDING: usize = 8;

/// Cases that the solution failed, and others.
pub(crate) struct Battery {
    /// For each finding, some of its cases.
    pub(crate) of_findings: Vec<Vec<Case>>,
    /// Those, and generated ones.
    pub(crate) all: Vec<Case>,
}

impl Battery {
    pub(crate) fn new(outcome: &Outcome, seed: u64) -> Self {
        let mut of_findings = Vec::new();
        for finding in &outcome.findings {
            // A large case that is merely slow would be as slow for each candidate.
            let is_usable = |case: &&Case| {
                case.lock_side() <= SMALL_SIDE
                    || (!finding.reply.is_timeout()
                        && case.lock_side() <= finding.case.lock_side() + 1)
            };
            let others: Vec<Case> = finding.failures.iter().filter(is_usable).copied().collect();
            let smallest = Some(&finding.case).filter(is_usable).copied();
            of_findings.push(
                smallest
                    .into_iter()
                    .chain(spread(&others, FAILURES_OF_A_FINDING))
                    .collect::<Vec<_>>(),
            );
        }
        let generated = Schedule::new(seed.wrapping_add(3), Filter::up_to(SMALL_SIDE)).cases();
        let failures = of_findings.iter().flatten().copied();
        Self { all: failures.chain(generated.take(GENERATED_CASES)).collect(), of_findings }
    }
}

/// At most `count` of `items`, evenly spaced.
pub(crate) fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|position| items[position * items.len() / count]).collect()
}
