//! Shrinks a failing case, in the order of [`Case`]. It knows only a predicate.
//!
//! Passes go from coarse to fine and repeat until none helps. As those can stop at a local
//! minimum, the smallest cases of all are then tried in order.

use std::ops::ControlFlow::{self, Break, Continue};

use keyfit::Rotation;

use super::cases::{Case, MIN_SIDE, Square};

/// The largest lock whose lightest cases are tried in order.
const ENUMERATED_SIDE: usize = 5;

/// For each size: how many cases are looked at (all 3×3 pairs), and how many may cost a run.
const ENUMERATED_CASES: usize = 1 << 18;
const ENUMERATED_RUNS: usize = 1000;

/// What the predicate says of a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    Fails,
    Passes,
    /// It passes, and finding that out cost nothing.
    Free,
    /// The budget is spent.
    Stop,
}

pub(super) fn shrink(case: Case, attempt: impl FnMut(&Case) -> Attempt) -> Case {
    let mut shrinker = Shrinker { best: case, attempt };
    let _ = shrinker.run();
    shrinker.best
}

struct Shrinker<F> {
    best: Case,
    attempt: F,
}

impl<F: FnMut(&Case) -> Attempt> Shrinker<F> {
    fn run(&mut self) -> ControlFlow<()> {
        self.descend()?;
        self.enumerate()?;
        self.descend()
    }

    fn descend(&mut self) -> ControlFlow<()> {
        let passes: [fn(&Case) -> Vec<Case>; 5] = [blank, much_lighter, trimmed, lighter, thinned];
        // The first two are long shots that save a slow solution many runs. They are not come back to.
        let mut index = 0;
        while let Some(pass) = passes.get(index) {
            index = if self.take_first_failing(pass(&self.best))? { index.min(2) } else { index + 1 };
        }
        Continue(())
    }

    fn take_first_failing(&mut self, candidates: Vec<Case>) -> ControlFlow<(), bool> {
        for candidate in candidates {
            if candidate < self.best && self.try_case(candidate)? == Attempt::Fails {
                return Continue(true);
            }
        }
        Continue(false)
    }

    fn try_case(&mut self, candidate: Case) -> ControlFlow<(), Attempt> {
        match (self.attempt)(&candidate) {
            Attempt::Stop => return Break(()),
            Attempt::Fails => self.best = candidate,
            other => return Continue(other),
        }
        Continue(Attempt::Fails)
    }

    /// Tries the lightest cases of each size up to the best so far, and ends at the first that fails.
    fn enumerate(&mut self) -> ControlFlow<()> {
        let size = (self.best.grooves.side(), self.best.key.side());
        let sizes = (MIN_SIDE..=ENUMERATED_SIDE).flat_map(|lock| (MIN_SIDE..=lock).map(move |key| (lock, key)));
        for (lock_side, key_side) in sizes.take_while(|&smaller| smaller <= size) {
            let is_own_size = (lock_side, key_side) == size;
            let weights = if is_own_size { self.best.weight() } else { key_side.pow(2) + lock_side.pow(2) + 1 };
            // The search has already failed to find anything at the smaller sizes.
            let share = if is_own_size || size <= (4, 4) { 1 } else { 5 };
            let mut runs = 0;
            for candidate in
                (0..weights).flat_map(|weight| of_weight(key_side, lock_side, weight)).take(ENUMERATED_CASES / share)
            {
                match self.try_case(candidate)? {
                    Attempt::Fails => return Continue(()),
                    Attempt::Passes if runs >= ENUMERATED_RUNS / share => break,
                    attempt => runs += usize::from(attempt == Attempt::Passes),
                }
            }
        }
        Continue(())
    }
}

/// Every case of a size with `weight` bumps and grooves in all.
fn of_weight(key_side: usize, lock_side: usize, weight: usize) -> impl Iterator<Item = Case> {
    let key_cells = key_side * key_side;
    let next_with_as_many_bits = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | ((bits ^ carried) >> bits.trailing_zeros() >> 2))
    };
    let square = |side: usize, bits: u64| Square::from_fn(side, |row, col| bits >> (row * side + col) & 1 == 1);
    std::iter::successors(Some((1 << weight) - 1), next_with_as_many_bits)
        .take_while(move |bits| bits >> (key_cells + lock_side * lock_side) == 0)
        .map(move |bits| Case { key: square(key_side, bits), grooves: square(lock_side, bits >> key_cells) })
}

/// The smallest case of all, at once.
fn blank(_: &Case) -> Vec<Case> {
    vec![Case { key: Square::blank(MIN_SIDE), grooves: Square::blank(MIN_SIDE) }]
}

/// Cuts the lock, the key or both down to a corner: first by much, then by one.
fn trimmed(case: &Case) -> Vec<Case> {
    let corners = |square: Square, cut: usize| {
        let far = -(cut as i32);
        let all = [(0, 0), (0, far), (far, 0), (far, far)].into_iter().take(if cut == 0 { 1 } else { 4 });
        all.map(move |(row, col)| square.placed(square.side() - cut, row, col))
    };
    let (key_side, lock_side) = (case.key.side(), case.grooves.side());
    let halves = |most: usize| std::iter::successors(Some(most), |cut| Some(cut / 2)).take_while(|&cut| cut > 0);
    // Two as well, for faults that need an odd or an even side.
    let cuts = |most: usize| halves(most).chain((most > 2).then_some(2));
    let lock_cuts = cuts(lock_side - MIN_SIDE).flat_map(|cut| {
        let needed = key_side.saturating_sub(lock_side - cut);
        [(cut, needed), (cut, cut.min(key_side - MIN_SIDE)), (cut, key_side - MIN_SIDE)]
    });
    let mut candidates = Vec::new();
    for (lock_cut, key_cut) in lock_cuts.chain(cuts(key_side - MIN_SIDE).map(|cut| (0, cut))) {
        for grooves in corners(case.grooves, lock_cut) {
            candidates.extend(corners(case.key, key_cut).map(|key| Case { key, grooves }));
        }
    }
    candidates
}

fn much_lighter(case: &Case) -> Vec<Case> {
    lighter(case).into_iter().take(8).collect()
}

/// Takes away bumps, grooves, or bumps with the grooves under them: many at once, then fewer.
fn lighter(case: &Case) -> Vec<Case> {
    let closest = case.closest();
    let lying = |key: &Square| key.turned(closest.rotation).placed(case.grooves.side(), closest.row, closest.col);
    let cleared =
        |square: Square, cells: &[(usize, usize)]| cells.iter().fold(square, |square, &cell| square.with(cell, false));
    let (bumps, grooves) = (case.key.set_cells(), case.grooves.set_cells());
    let mut candidates = Vec::new();
    for size in
        std::iter::successors(Some(bumps.len().max(grooves.len())), |size| Some(size / 2)).take_while(|&size| size > 0)
    {
        for cells in bumps.chunks(size) {
            let key = cleared(case.key, cells);
            let taken = lying(&case.key.combined(&key, |before, after| before ^ after));
            candidates.push(Case { key, grooves: case.grooves.combined(&taken, |grooves, taken| grooves & !taken) });
            candidates.push(Case { key, ..*case });
        }
        candidates.extend(grooves.chunks(size).map(|cells| Case { grooves: cleared(case.grooves, cells), ..*case }));
    }
    // Any bump with any groove, for a failure that has nothing to do with the closest placement.
    if bumps.len() * grooves.len() <= 64 {
        for &bump in &bumps {
            candidates.extend(
                grooves
                    .iter()
                    .map(|&groove| Case { key: case.key.with(bump, false), grooves: case.grooves.with(groove, false) }),
            );
        }
    }
    candidates
}

/// Takes a row and a column out of the middle of the lock or the key, also with the key turned.
fn thinned(case: &Case) -> Vec<Case> {
    let (key_side, lock_side) = (case.key.side(), case.grooves.side());
    let thinner = |square: Square| {
        let all: std::collections::BTreeSet<Square> = square.cells().map(|cell| square.without(cell)).collect();
        all.into_iter().take(40).collect::<Vec<_>>()
    };
    let mut candidates = Vec::new();
    if lock_side > key_side {
        candidates.extend(thinner(case.grooves).into_iter().map(|grooves| Case { grooves, ..*case }));
    }
    if key_side > MIN_SIDE {
        let keys = thinner(case.key);
        for grooves in thinner(case.grooves).into_iter().take(8) {
            candidates.extend(keys.iter().take(8).map(|&key| Case { key, grooves }));
        }
        let turned = Rotation::ALL.into_iter().flat_map(|rotation| keys.iter().map(move |key| key.turned(rotation)));
        candidates.extend(turned.map(|key| Case { key, ..*case }));
    }
    candidates
}
