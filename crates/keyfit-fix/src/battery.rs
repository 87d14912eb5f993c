//! The cases on which candidates are tried. Small ones cost little and expose nearly everything.

use std::collections::BTreeSet;

use keyfit_check::cases::{Filter, SMALL_SIDE, Schedule};
use keyfit_check::{Case, Outcome};

const GENERATED_CASES: usize = 260;

/// How many of a finding's failures are taken.
const FAILURES_OF_A_FINDING: usize = 12;

/// Cases that the solution failed, and others. Each list is in the order in which to try it.
pub(crate) struct Battery {
    /// For each finding, some of its cases.
    pub(crate) of_findings: Vec<Vec<Case>>,
    /// Those, and the generated cases.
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
        let generated = Schedule::new(seed.wrapping_add(3), Filter::up_to(SMALL_SIDE))
            .cases()
            .take(GENERATED_CASES);
        let firsts = of_findings.iter().filter_map(|cases| cases.first()).copied();
        let mut all: Vec<Case> =
            firsts.chain(of_findings.iter().flatten().copied()).chain(generated).collect();
        let mut seen = BTreeSet::new();
        all.retain(|case| seen.insert(*case));
        Self { of_findings, all }
    }
}

/// At most `count` of `cases`, evenly spaced.
pub(crate) fn spread(cases: &[Case], count: usize) -> Vec<Case> {
    cases.iter().step_by(cases.len().div_ceil(count).max(1)).copied().collect()
}
