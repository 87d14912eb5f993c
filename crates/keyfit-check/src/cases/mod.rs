//! Cases within the contest's limits, and the seeded generators that make them.

mod essentials;
mod generators;
mod keys;
mod random;
mod schedule;
mod square;

use std::cmp::Ordering;

use keyfit::{Grid, Placement, Solver};

pub(crate) use essentials::{crowded, essentials};
pub use generators::Generator;
pub use random::Random;
pub use schedule::{Filter, Schedule, TIERS};
pub use square::Square;

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 20;

/// Locks up to this side are quick for any solution, and show nearly every mistake.
pub const SMALL_SIDE: usize = 7;

/// A square key no larger than its square lock, with sides from 3 to 20.
///
/// Cases are ordered by size: the lock's side, the key's, then the key's bumps plus the lock's grooves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) key: Square,
    /// The lock's complement: its grooves are the set cells.
    pub(crate) grooves: Square,
}

impl Case {
    /// `None` outside the contest's limits, where a right solution may do anything.
    pub fn new(key: &Grid, lock: &Grid) -> Option<Self> {
        let (key_side, lock_side) = (key.height(), lock.height());
        let is_legal = key.width() == key_side
            && lock.width() == lock_side
            && MIN_SIDE <= key_side
            && key_side <= lock_side
            && lock_side <= MAX_SIDE;
        is_legal.then(|| Self {
            key: Square::from_fn(key_side, |row, col| key.get(row, col) == Some(true)),
            grooves: Square::from_fn(lock_side, |row, col| lock.get(row, col) == Some(false)),
        })
    }

    pub fn of(key: Square, grooves: Square) -> Self {
        Self { key, grooves }
    }

    /// Each as (row, col).
    pub fn bumps(&self) -> Vec<(usize, usize)> {
        self.key.set_cells()
    }

    pub fn grooves(&self) -> Vec<(usize, usize)> {
        self.grooves.set_cells()
    }

    pub fn key(&self) -> Grid {
        self.key.to_grid()
    }

    pub fn lock(&self) -> Grid {
        self.grooves.complement().to_grid()
    }

    pub fn key_side(&self) -> usize {
        self.key.side()
    }

    pub fn lock_side(&self) -> usize {
        self.grooves.side()
    }

    /// About what a textbook solution does for it.
    pub fn steps(&self) -> u64 {
        schedule::work(self.key_side(), self.lock_side()) + schedule::OVERHEAD
    }

    /// The right answer.
    pub fn opens(&self) -> bool {
        keyfit::solve(&self.key(), &self.lock()).is_some()
    }

    pub fn fits(&self) -> Vec<Placement> {
        Solver::new()
            .placements(&self.key(), &self.lock())
            .map(Iterator::collect)
            .unwrap_or_default()
    }

    /// The first fit, or else the closest miss.
    pub(crate) fn closest(&self) -> Placement {
        Solver::new()
            .closest(&self.key(), &self.lock())
            .expect("contest sizes are within every limit")
    }

    pub fn has_grooves(&self) -> bool {
        self.grooves.count() > 0
    }

    /// Whether either answer is accepted.
    pub(crate) fn is_disputed(&self) -> bool {
        !self.has_grooves() && !self.opens()
    }

    /// The key's bumps plus the lock's grooves.
    pub(crate) fn weight(&self) -> usize {
        self.key.count() + self.grooves.count()
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |case: &Self| (case.grooves.side(), case.key.side(), case.weight());
        size(self)
            .cmp(&size(other))
            .then_with(|| (&self.key, &self.grooves).cmp(&(&other.key, &other.grooves)))
    }
}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
