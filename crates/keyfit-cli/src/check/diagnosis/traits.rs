//! What a fault's failures have in common, for when no model explains them.

use keyfit::{Placement, Rotation, Solver};

use super::Sides;
use crate::check::cases::{Case, MIN_SIDE};
use crate::check::examiner::{Examiner, Symptom};

const MAX_TRAITS: usize = 3;

/// A trait is told only if so many failures would share it by chance less often than this.
const CHANCE: f64 = 0.01;

/// Passing cases against which a trait is weighed.
const SAMPLE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trait {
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
    HangsOver(Sides),
    NeedsNoOverhang,
    Needs(Rotation),
    MirroredFits,
    /// Each of these two holds for the closest placement.
    OnlyCollides,
    OnlyLeavesGrooves,
}

impl Trait {
    fn holds(self, case: &Case) -> bool {
        let (key_side, lock_side) = (case.key.side(), case.grooves.side());
        let last_inside = (lock_side - key_side) as i32;
        let every_fit = |holds: &dyn Fn(&Placement) -> bool| case.opens() && case.fits().iter().all(holds);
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
            Self::HangsOver(sides) => every_fit(&|fit| {
                (sides.top && fit.row < 0)
                    || (sides.left && fit.col < 0)
                    || (sides.bottom && fit.row > last_inside)
                    || (sides.right && fit.col > last_inside)
            }),
            Self::NeedsNoOverhang => {
                every_fit(&|fit| [fit.row, fit.col].iter().all(|offset| (0..=last_inside).contains(offset)))
            }
            Self::Needs(rotation) => every_fit(&|fit| fit.rotation == rotation),
            Self::MirroredFits => {
                !case.opens()
                    && Solver::new().mirror(true).first(&case.key(), &case.lock()).is_ok_and(|fit| fit.is_some())
            }
            Self::OnlyCollides => !case.opens() && wrong().unfilled.is_empty(),
            Self::OnlyLeavesGrooves => !case.opens() && wrong().collisions.is_empty(),
        }
    }
}

/// The most telling traits that all `failures` have.
pub(in crate::check) fn shared_traits(failures: &[Case], examiner: &Examiner<'_>) -> Vec<Trait> {
    let least = |side: fn(&Case) -> usize| failures.iter().map(side).min().unwrap_or(MIN_SIDE);
    let mut traits =
        vec![Trait::NoGrooves, Trait::OneGroove, Trait::KeyIsSmaller, Trait::SameSides, Trait::NeedsNoOverhang];
    traits.extend([Trait::MirroredFits, Trait::OnlyCollides, Trait::OnlyLeavesGrooves]);
    traits.extend([
        Trait::LockAtLeast(least(|case| case.grooves.side())),
        Trait::KeyAtLeast(least(|case| case.key.side())),
    ]);
    traits.extend(
        [true, false].into_iter().flat_map(|flag| [Trait::Opens(flag), Trait::LockIsOdd(flag), Trait::KeyIsOdd(flag)]),
    );
    traits.extend(Rotation::ALL.map(Trait::Needs));
    traits.extend([0b0001, 0b0010, 0b0100, 0b1000, 0b0011, 0b1100].map(|bits: u8| {
        let [top, left, bottom, right] = [0, 1, 2, 3].map(|bit| bits >> bit & 1 == 1);
        Trait::HangsOver(Sides { top, left, bottom, right, of_turned_lock: false })
    }));
    traits.retain(|shared| failures.iter().all(|case| shared.holds(case)));

    // A wrong answer can only happen on cases with the other answer, so only those are compared.
    let wrong_answer = examiner.replies.get(&failures[0]).and_then(|reply| Symptom::of(&failures[0], reply));
    let is_comparable = |case: &Case| wrong_answer != Some(Symptom::Wrong { got: case.opens() });
    let passing: Vec<&Case> = examiner
        .replies
        .iter()
        .filter(|(case, reply)| is_comparable(case) && Symptom::of(case, reply).is_none())
        .map(|(case, _)| case)
        .collect();
    let mut passing: Vec<&Case> = passing.iter().step_by(1 + passing.len() / SAMPLE).copied().collect();

    // The rarest first. Each next one must be rare among the cases that have those before it.
    let mut told = Vec::new();
    while told.len() < MAX_TRAITS {
        let count = |shared: &Trait| passing.iter().filter(|case| shared.holds(case)).count();
        let Some((having, rarest)) =
            traits.iter().map(|shared| (count(shared), *shared)).min_by_key(|&(having, _)| having)
        else {
            break;
        };
        let share = (having + 1) as f64 / (passing.len() + 1) as f64;
        if share > 0.8 || share.powi(failures.len() as i32 - 1) > CHANCE {
            break;
        }
        told.push(rarest);
        passing.retain(|case| rarest.holds(case));
    }
    told
}
