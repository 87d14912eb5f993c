//! Cases with exactly one fit, or with one flaw in what would be their only fit.

use keyfit::Placement;
use keyfit::internal::{Pose, offsets};

use crate::Case;
use crate::cases::{Random, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Collision,
    UnfilledGroove,
}

/// How many random keys are tried for one probe.
const ATTEMPTS: usize = 400;

/// The key's side and the lock's.
pub(super) type Sides = (usize, usize);

/// A random key, with the lock that it opens at `placement`.
fn fitting_at((key_side, lock_side): Sides, placement: Placement, random: &mut Random) -> Case {
    let density = random.pick(&[35, 50, 65]);
    let key = Square::from_fn(key_side, |_, _| random.percent(density));
    Case {
        key,
        grooves: key.posed(Pose::of(placement)).placed(lock_side, placement.row, placement.col),
    }
}

pub(super) fn with_one_fit(
    sides: Sides,
    placement: Placement,
    random: &mut Random,
) -> Option<Case> {
    let mut attempts = (0..ATTEMPTS).map(|_| fitting_at(sides, placement, random));
    attempts.find(|case| case.has_grooves() && case.fits().len() == 1)
}

/// A case that opens, and the same with the lock's `cell` changed so that it has `flaw` there and
/// stays shut.
pub(super) fn with_one_flaw(
    sides: Sides,
    flaw: Flaw,
    cell: (usize, usize),
    random: &mut Random,
) -> Option<[Case; 2]> {
    let all = offsets(sides.0, sides.1);
    (0..ATTEMPTS).find_map(|_| {
        let [row, col] = [(); 2].map(|()| random.between(all.start, all.end - 1));
        let opening = fitting_at(sides, random.pick(Pose::all(false)).at(row, col), random);
        // A filled groove becomes a collision, and a bump under no bump an unfilled groove.
        let is_groove = opening.grooves.get(cell.0, cell.1);
        let flawed = Case { grooves: opening.grooves.with(cell, !is_groove), ..opening };
        let has_that_flaw =
            is_groove == (flaw == Flaw::Collision) && opening.has_grooves() && flawed.has_grooves();
        // No other placement may be one that a solution blind to collisions would take.
        let is_alone = || flawed.filling_placements().len() == usize::from(flaw == Flaw::Collision);
        (has_that_flaw && is_alone()).then_some([opening, flawed])
    })
}
