//! The cases on which candidates are tried. Small ones cost little and expose nearly everything.

use std::collections::BTreeSet;

use keyfit_check::cases::{Filter, SMALL_SIDE, Schedule};
use keyfit_check::{Case, Outcome};
use keyfit_steps::{Exercise, Plan, Step};

const GENERATED_CASES: usize = 200;

/// How many of a finding's failures are taken.
const FAILURES_OF_A_FINDING: usize = 12;

/// Cases that the solution failed, and others. Each list is in the order in which to try it.
pub(crate) struct Battery {
    /// For each finding, some of its cases.
    pub(crate) of_findings: Vec<Vec<Case>>,
    /// Those, the exercises of the steps, and the generated cases.
    all: Vec<Exercise>,
}

impl Battery {
    pub(crate) fn new(outcome: &Outcome, plan: &Plan, seed: u64) -> Self {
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
        let failures = firsts.chain(of_findings.iter().flatten().copied());
        let mut all: Vec<Exercise> = failures.map(Exercise::needing_all).collect();
        all.extend(plan.exercises.iter().cloned().chain(generated.map(Exercise::needing_all)));
        Self { of_findings, all }
    }

    /// Takes its exercises in place of those so far, which become cases like any other.
    pub(crate) fn exercise_by(&mut self, plan: &Plan) {
        self.all.iter_mut().for_each(|old| *old = Exercise::needing_all(old.case));
        self.all.splice(0..0, plan.exercises.iter().cloned());
    }

    /// The cases that no fault in these steps can spoil.
    pub(crate) fn apart_from(&self, steps: &BTreeSet<Step>) -> Vec<Case> {
        let unspoilt = self.all.iter().filter(|exercise| exercise.needs.is_disjoint(steps));
        let mut seen = BTreeSet::new();
        unspoilt.map(|exercise| exercise.case).filter(|case| seen.insert(*case)).collect()
    }

    pub(crate) fn whole(&self) -> Vec<Case> {
        self.apart_from(&BTreeSet::new())
    }

    /// Last, as it may be large: only candidates that pass all the rest get to it.
    pub(crate) fn add(&mut self, case: Case) {
        self.all.push(Exercise::needing_all(case));
    }
}

/// At most `count` of `cases`, evenly spaced.
pub(crate) fn spread(cases: &[Case], count: usize) -> Vec<Case> {
    cases.iter().step_by(cases.len().div_ceil(count).max(1)).copied().collect()
}
