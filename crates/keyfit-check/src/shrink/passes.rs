//! Each pass proposes cases that are smaller than a failing one and may fail in the same way.

use std::collections::BTreeSet;

use keyfit::Rotation;

use crate::cases::{Case, MIN_SIDE, Square};

/// Removing a bump together with a groove is tried only if there are at most this many such pairs.
const MAX_PAIRS: usize = 64;

/// How many ways of thinning one grid are tried, and how many of each when both are thinned.
const THINNINGS: usize = 40;
const JOINT_THINNINGS: usize = 8;

pub(super) fn smallest_of_all() -> Case {
    Case { key: Square::blank(MIN_SIDE), grooves: Square::blank(MIN_SIDE) }
}

/// `start`, its half, and so on down to 1.
fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Cuts the lock, the key or both down to a corner: first by much, then by one.
pub(super) fn trimmed(case: &Case) -> Vec<Case> {
    // Two as well, for mistakes that need an odd or an even side.
    let cuts_up_to = |most: usize| halvings(most).chain((most > 2).then_some(2));
    let most_of_key = case.key_side() - MIN_SIDE;

    let mut cuts = Vec::new();
    for lock_cut in cuts_up_to(case.lock_side() - MIN_SIDE) {
        // The key must stay no larger than the lock.
        let least_of_key = case.key_side().saturating_sub(case.lock_side() - lock_cut);
        cuts.extend(
            [least_of_key, lock_cut.min(most_of_key), most_of_key]
                .map(|key_cut| (lock_cut, key_cut)),
        );
    }
    cuts.extend(cuts_up_to(most_of_key).map(|key_cut| (0, key_cut)));

    let mut candidates = Vec::new();
    for (lock_cut, key_cut) in cuts {
        for grooves in corners(case.grooves, lock_cut) {
            candidates.extend(corners(case.key, key_cut).map(|key| Case { key, grooves }));
        }
    }
    candidates
}

/// What is left at each corner when the side is `cut` shorter.
fn corners(square: Square, cut: usize) -> impl Iterator<Item = Square> {
    let far = -(cut as i32);
    let offsets =
        [(0, 0), (0, far), (far, 0), (far, far)].into_iter().take(if cut == 0 { 1 } else { 4 });
    offsets.map(move |(row, col)| square.placed(square.side() - cut, row, col))
}

/// The boldest few of [`lighter`].
pub(super) fn much_lighter(case: &Case) -> Vec<Case> {
    lighter(case).into_iter().take(8).collect()
}

/// Takes away bumps, grooves, or bumps with the grooves under them: many at once, then fewer.
pub(super) fn lighter(case: &Case) -> Vec<Case> {
    let closest = case.closest();
    let on_the_lock = |bumps: Square| {
        bumps.turned(closest.rotation).placed(case.lock_side(), closest.row, closest.col)
    };
    let cleared = |square: Square, cells: &[(usize, usize)]| {
        cells.iter().fold(square, |square, &cell| square.with(cell, false))
    };
    let (bumps, grooves) = (case.key.set_cells(), case.grooves.set_cells());

    let mut candidates = Vec::new();
    for count in halvings(bumps.len().max(grooves.len())) {
        for cells in bumps.chunks(count) {
            let key = cleared(case.key, cells);
            let under_them = on_the_lock(case.key.minus(&key));
            candidates.push(Case { key, grooves: case.grooves.minus(&under_them) });
            candidates.push(Case { key, ..*case });
        }
        for cells in grooves.chunks(count) {
            candidates.push(Case { grooves: cleared(case.grooves, cells), ..*case });
        }
    }
    // Any bump with any groove, for a failure that has nothing to do with the closest placement.
    if bumps.len() * grooves.len() <= MAX_PAIRS {
        for &bump in &bumps {
            let key = case.key.with(bump, false);
            candidates.extend(
                grooves
                    .iter()
                    .map(|&groove| Case { key, grooves: case.grooves.with(groove, false) }),
            );
        }
    }
    candidates
}

/// Takes a row and a column out of the middle of the lock or the key, also with the key turned.
pub(super) fn thinned(case: &Case) -> Vec<Case> {
    let mut candidates = Vec::new();
    if case.lock_side() > case.key_side() {
        candidates
            .extend(thinnings(case.grooves).into_iter().map(|grooves| Case { grooves, ..*case }));
    }
    if case.key_side() > MIN_SIDE {
        let keys = thinnings(case.key);
        for grooves in thinnings(case.grooves).into_iter().take(JOINT_THINNINGS) {
            candidates.extend(keys.iter().take(JOINT_THINNINGS).map(|&key| Case { key, grooves }));
        }
        for rotation in Rotation::ALL {
            candidates.extend(keys.iter().map(|key| Case { key: key.turned(rotation), ..*case }));
        }
    }
    candidates
}

fn thinnings(square: Square) -> Vec<Square> {
    let distinct: BTreeSet<Square> = square.cells().map(|cell| square.without(cell)).collect();
    distinct.into_iter().take(THINNINGS).collect()
}
