//! What a fault's failures have in common, for when no model explains them.

use keyfit::{Placement, Rotation, Solver};

use super::Edges;
use crate::cases::{Case, MIN_SIDE};
use crate::examiner::{Examiner, Symptom};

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
    /// Each of these two holds for the closest placement.
    OnlyCollides,
    OnlyLeavesGrooves,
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
            Self::OnlyCollides => !case.opens() && wrong().unfilled.is_empty(),
            Self::OnlyLeavesGrooves => !case.opens() && wrong().collisions.is_empty(),
        }
    }
}

/// The most telling traits that all `failures` have.
pub(crate) fn shared_traits(failures: &[Case], examiner: &Examiner<'_>) -> Vec<Trait> {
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
