//! What the failures of a finding have in common, for when no model explains them.

use std::time::Duration;

use keyfit::{Placement, Rotation, Solver};

use crate::Finding;
use crate::cases::{Case, Filter, MAX_SIDE, MIN_SIDE, Schedule};
use crate::diagnosis::Edges;
use crate::examiner::{Examiner, Symptom};
use crate::solution::Stopped;

/// The cases that are looked through to refute a trait, how many of them are asked, and for how long.
const REFUTING_CANDIDATES: usize = 3000;
const REFUTING_RUNS: usize = 500;
const REFUTING_TIME: Duration = Duration::from_secs(2);

const MAX_TRAITS: usize = 3;

/// A trait is told only if so many failures would share it by chance less often than this.
const CHANCE: f64 = 0.01;

/// A trait that more of the passing cases have says too little.
const MAX_SHARE: f64 = 0.8;

/// Passing cases against which a trait is weighed.
const SAMPLE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Opens(bool),
    NoGrooves,
    OneGroove,
    KeyIsSmaller,
    SameSides,
    LockAtLeast(usize),
    KeyAtLeast(usize),
    LockIsOdd(bool),
    KeyIsOdd(bool),
    /// Each of these three holds for every fit.
    HangsOver(Edges),
    NeedsNoOverhang,
    Needs(Rotation),
    MirroredFits,
    /// The lock stays shut, though some placement fills every groove.
    OnlyCollides,
    /// The closest placement has no collision.
    OnlyLeavesGrooves,
}

#[derive(Debug)]
pub struct Shared {
    /// How many cases were seen to fail in this way.
    pub failures: usize,
    pub traits: Vec<Trait>,
}

impl Trait {
    fn holds(self, case: &Case) -> bool {
        let (key_side, lock_side) = (case.key_side(), case.lock_side());
        let last_inside = (lock_side - key_side) as i32;
        let every_fit =
            |holds: &dyn Fn(&Placement) -> bool| case.opens() && case.fits().iter().all(holds);
        let wrong = || keyfit::wrong_cells(&case.key(), &case.lock(), case.closest());
        match self {
            Self::Opens(opens) => case.opens() == opens,
            Self::NoGrooves => !case.has_grooves(),
            Self::OneGroove => case.grooves.count() == 1,
            Self::KeyIsSmaller => key_side < lock_side,
            Self::SameSides => key_side == lock_side,
            Self::LockAtLeast(side) => lock_side >= side,
            Self::KeyAtLeast(side) => key_side >= side,
            Self::LockIsOdd(is_odd) => (lock_side % 2 == 1) == is_odd,
            Self::KeyIsOdd(is_odd) => (key_side % 2 == 1) == is_odd,
            Self::HangsOver(edges) => every_fit(&|fit| {
                (edges.top && fit.row < 0)
                    || (edges.left && fit.col < 0)
                    || (edges.bottom && fit.row > last_inside)
                    || (edges.right && fit.col > last_inside)
            }),
            Self::NeedsNoOverhang => every_fit(&|fit| {
                [fit.row, fit.col].iter().all(|offset| (0..=last_inside).contains(offset))
            }),
            Self::Needs(rotation) => every_fit(&|fit| fit.rotation == rotation),
            Self::MirroredFits => {
                !case.opens()
                    && Solver::new()
                        .mirror(true)
                        .first(&case.key(), &case.lock())
                        .is_ok_and(|fit| fit.is_some())
            }
            Self::OnlyCollides => !case.opens() && !case.filling_placements().is_empty(),
            Self::OnlyLeavesGrooves => !case.opens() && wrong().collisions.is_empty(),
        }
    }
}

/// The most telling traits of a finding's failures that survive an attempt to refute them.
pub(super) fn shared_by(
    finding: &Finding,
    examiner: &mut Examiner<'_>,
) -> Result<Option<Shared>, Stopped> {
    let symptom_of =
        |case: &Case| examiner.replies.get(case).and_then(|reply| Symptom::of(case, reply));
    let symptom = Symptom::of(&finding.case, &finding.reply);
    let mut failures: Vec<Case> =
        finding.failures.iter().filter(|case| symptom_of(case) == symptom).copied().collect();
    if !failures.contains(&finding.case) {
        failures.insert(0, finding.case);
    }
    let mut traits = telling_traits(&failures, examiner);

    let side = finding.case.lock_side();
    let filter = Filter {
        lock_sides: side.saturating_sub(3)..=(side + 5).min(MAX_SIDE),
        ..Filter::up_to(side)
    };
    let candidates = Schedule::new(examiner.settings.seed.wrapping_add(6), filter)
        .cases()
        .take(REFUTING_CANDIDATES);
    let deadline = examiner.stopwatch.deadline(REFUTING_TIME);
    let mut runs = 0;
    for case in candidates.filter(|case| symptom != Some(Symptom::Wrong { got: case.opens() })) {
        if traits.is_empty() || runs >= REFUTING_RUNS || examiner.stopwatch.has_passed(deadline) {
            break;
        }
        if traits.iter().any(|told| !told.holds(&case)) {
            runs += 1;
            if examiner.ask(&case)? == symptom {
                failures.push(case);
                traits = telling_traits(&failures, examiner);
            }
        }
    }
    // The report speaks of all failures, so those met while shrinking must agree too.
    let all: Vec<&Case> = examiner
        .failures()
        .filter(|&(_, seen)| Some(seen) == symptom)
        .map(|(case, _)| case)
        .collect();
    traits.retain(|told| all.iter().all(|case| told.holds(case)));
    Ok((!traits.is_empty()).then_some(Shared { failures: all.len(), traits }))
}

fn telling_traits(failures: &[Case], examiner: &Examiner<'_>) -> Vec<Trait> {
    let mut shared = possible_traits(failures);
    shared.retain(|candidate| failures.iter().all(|case| candidate.holds(case)));
    most_telling(&shared, failures.len(), comparable_passes(&failures[0], examiner))
}

fn possible_traits(failures: &[Case]) -> Vec<Trait> {
    let least = |side: fn(&Case) -> usize| failures.iter().map(side).min().unwrap_or(MIN_SIDE);
    let mut traits = vec![
        Trait::NoGrooves,
        Trait::OneGroove,
        Trait::KeyIsSmaller,
        Trait::SameSides,
        Trait::NeedsNoOverhang,
        Trait::MirroredFits,
        Trait::OnlyCollides,
        Trait::OnlyLeavesGrooves,
        Trait::LockAtLeast(least(Case::lock_side)),
        Trait::KeyAtLeast(least(Case::key_side)),
    ];
    for flag in [true, false] {
        traits.extend([Trait::Opens(flag), Trait::LockIsOdd(flag), Trait::KeyIsOdd(flag)]);
    }
    traits.extend(Rotation::ALL.map(Trait::Needs));
    traits.extend([Edges::TOP, Edges::LEFT, Edges::BOTTOM, Edges::RIGHT].map(Trait::HangsOver));
    traits.extend([Edges::TOP_AND_LEFT, Edges::BOTTOM_AND_RIGHT].map(Trait::HangsOver));
    traits
}

/// A sample of the passing cases that could have failed as `failure` did. A wrong answer can only
/// happen on a case with the other answer.
fn comparable_passes(failure: &Case, examiner: &Examiner<'_>) -> Vec<Case> {
    let symptom = examiner.replies.get(failure).and_then(|reply| Symptom::of(failure, reply));
    let could_fail_so = |case: &Case| symptom != Some(Symptom::Wrong { got: case.opens() });
    let passes = examiner.results().filter(|(case, seen)| seen.is_none() && could_fail_so(case));
    let passes: Vec<Case> = passes.map(|(case, _)| *case).collect();
    passes.iter().step_by(1 + passes.len() / SAMPLE).copied().collect()
}

/// The rarest trait among the passes first. Each next one must be rare among the passes that have
/// those before it.
fn most_telling(shared: &[Trait], failures: usize, mut passes: Vec<Case>) -> Vec<Trait> {
    let mut told = Vec::new();
    while told.len() < MAX_TRAITS {
        let having = |candidate: &Trait| passes.iter().filter(|case| candidate.holds(case)).count();
        let Some(&rarest) = shared.iter().min_by_key(|candidate| having(candidate)) else { break };
        let share = (having(&rarest) + 1) as f64 / (passes.len() + 1) as f64;
        // The first failure suggests the trait, so only the others are evidence for it.
        let chance = share.powi(failures as i32 - 1);
        if share > MAX_SHARE || chance > CHANCE {
            break;
        }
        told.push(rarest);
        passes.retain(|case| rarest.holds(case));
    }
    told
}
