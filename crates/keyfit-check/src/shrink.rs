//! Shrinks a failing case, in the order of [`Case`]. It knows only a predicate.
//!
//! ```text
//! descend:   go through the passes, from coarse to fine; each proposes smaller cases.
//!            Take the first that still fails, and start again.
//! enumerate: descending can end at a local minimum, so try the lightest small cases in order.
//!            If one fails, descend from that.
//! ```

use std::collections::VecDeque;

use crate::cases::{Case, MIN_SIDE, Square};

/// The sides of the lock and of the key at which the lightest cases are tried in order.
const ENUMERATED_SIZES: [(usize, usize); 6] = [(3, 3), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5)];

/// For each size: how many cases are looked at (the 3×3 pairs up to weight 7), and how many may cost a run.
const ENUMERATED_CASES: usize = 1 << 16;
const ENUMERATED_RUNS: usize = 1000;

/// Removing a bump together with a groove is tried only if there are at most this many such pairs.
const MAX_PAIRS: usize = 64;

/// What the predicate says of a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attempt {
    Fails,
    Passes,
    /// It passes, and finding that out cost nothing.
    Free,
}

type Predicate<'a> = &'a mut dyn FnMut(&Case) -> Attempt;

/// Proposes cases that are smaller than a failing one and may fail in the same way.
type Pass = fn(&Case) -> Vec<Case>;

pub(crate) fn shrink(case: Case, attempt: Predicate<'_>) -> Case {
    let best = descend(case, attempt);
    enumerate(&best, attempt).map_or(best, |smaller| descend(smaller, attempt))
}

fn descend(mut best: Case, attempt: Predicate<'_>) -> Case {
    // The largest reductions are tried first, and only then. One that works saves many runs.
    let stages: [&[Pass]; 2] = [&[much_lighter], &[trimmed, lighter]];
    for passes in stages {
        while let Some(smaller) = passes
            .iter()
            .flat_map(|pass| pass(&best))
            .find(|candidate| *candidate < best && attempt(candidate) == Attempt::Fails)
        {
            best = smaller;
        }
    }
    best
}

/// The first that fails among the lightest cases of each size up to that of `best`.
fn enumerate(best: &Case, attempt: Predicate<'_>) -> Option<Case> {
    let own_size = (best.lock_side(), best.key_side());
    for size in ENUMERATED_SIZES.into_iter().filter(|&size| size <= own_size) {
        // The search found nothing at the sizes below a larger case, so they get less.
        let divisor = if size == own_size || own_size <= (4, 4) { 1 } else { 5 };
        let candidates = lightest_first(size).take(ENUMERATED_CASES / divisor);
        let mut runs = 0;
        for candidate in candidates.take_while(|it| size < own_size || it.weight() < best.weight())
        {
            match attempt(&candidate) {
                Attempt::Fails => return Some(candidate),
                Attempt::Passes if runs == ENUMERATED_RUNS / divisor => break,
                Attempt::Passes => runs += 1,
                Attempt::Free => {}
            }
        }
    }
    None
}

/// Every case of one size, which must have under 64 cells.
pub(crate) fn lightest_first((lock_side, key_side): (usize, usize)) -> impl Iterator<Item = Case> {
    let square = |side: usize, bits: u64| {
        Square::from_fn(side, |row, col| bits >> (row * side + col) & 1 == 1)
    };
    // A case is one word here: a bit for each cell of the key, and above those one for each groove.
    let (key_cells, lock_cells) = (key_side.pow(2), lock_side.pow(2));
    let mut waiting = VecDeque::from([0_u64]);
    std::iter::from_fn(move || {
        let word = waiting.pop_front()?;
        // A new bit goes only below the others, so no word is made twice.
        let free_bits = 0..(word.trailing_zeros() as usize).min(key_cells + lock_cells);
        waiting.extend(free_bits.map(|bit| word | 1 << bit));
        Some(Case { key: square(key_side, word), grooves: square(lock_side, word >> key_cells) })
    })
}

/// `start`, its half, and so on down to 1.
fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Cuts the lock, the key or both down to a corner: first by much, then by one.
fn trimmed(case: &Case) -> Vec<Case> {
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

/// The smallest case of all, and the boldest few of [`lighter`].
fn much_lighter(case: &Case) -> Vec<Case> {
    let blank = Case { key: Square::blank(MIN_SIDE), grooves: Square::blank(MIN_SIDE) };
    [blank].into_iter().chain(lighter(case).into_iter().take(8)).collect()
}

/// Takes away bumps, grooves, or bumps with the grooves under them: many at once, then fewer.
fn lighter(case: &Case) -> Vec<Case> {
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
        for key in bumps.iter().map(|&bump| case.key.with(bump, false)) {
            for &groove in &grooves {
                candidates.push(Case { key, grooves: case.grooves.with(groove, false) });
            }
        }
    }
    candidates
}
