//! Where the cells of a key land.

use std::collections::BTreeSet;

use keyfit::Placement;
use keyfit::internal::{Pose, offsets};
use keyfit_check::Case;
use keyfit_check::cases::Square;

/// (row, col).
pub(crate) type Cell = (usize, usize);

/// Cells as a learner's code may hold them, where an index can be negative.
pub(crate) type Points = BTreeSet<(i64, i64)>;

pub(crate) fn point((row, col): Cell) -> (i64, i64) {
    (row as i64, col as i64)
}

pub(crate) fn points(cells: Vec<Cell>) -> Points {
    cells.into_iter().map(point).collect()
}

/// A cell of the key as it was given, and the cell of the lock that it lands on.
pub(crate) type Link = (Cell, Cell);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sides {
    pub lock: usize,
    pub key: usize,
}

impl Sides {
    pub fn of(case: &Case) -> Self {
        Self { key: case.key_side(), lock: case.lock_side() }
    }

    /// The offsets along one side at which the key touches the lock.
    pub fn offsets(self) -> std::ops::Range<i32> {
        offsets(self.key, self.lock)
    }

    pub(crate) fn case(self, bumps: &[Cell], grooves: &[Cell]) -> Case {
        let square =
            |side, cells: &[Cell]| Square::from_fn(side, |row, col| cells.contains(&(row, col)));
        Case::of(square(self.key, bumps), square(self.lock, grooves))
    }

    pub(crate) fn key_cells(self) -> Vec<Cell> {
        Square::blank(self.key).cells().collect()
    }

    pub(crate) fn lock_cells(self) -> Vec<Cell> {
        Square::blank(self.lock).cells().collect()
    }

    /// All in one pose in which the key touches the lock.
    pub(crate) fn placements(self, pose: Pose) -> impl Iterator<Item = Placement> {
        self.offsets().flat_map(move |row| self.offsets().map(move |col| pose.at(row, col)))
    }

    /// Where a cell of the key is once the key is in `pose`.
    fn posed(self, (mut row, mut col): Cell, pose: Pose) -> (i32, i32) {
        if pose.reverses_rows() {
            row = self.key - 1 - row;
        }
        if pose.reverses_cols() {
            col = self.key - 1 - col;
        }
        if pose.transposes() { (col as i32, row as i32) } else { (row as i32, col as i32) }
    }

    /// `None` if it hangs over.
    pub(crate) fn landing(self, cell: Cell, placement: Placement) -> Option<Cell> {
        let (row, col) = self.posed(cell, Pose::of(placement));
        let within = |index: i32| usize::try_from(index).ok().filter(|&index| index < self.lock);
        within(row + placement.row).zip(within(col + placement.col))
    }

    /// Where `bumps` land, without those that hang over.
    pub(crate) fn landed(self, bumps: &[Cell], placement: Placement) -> Vec<Cell> {
        bumps.iter().filter_map(|&bump| self.landing(bump, placement)).collect()
    }

    /// Where they land if what hangs over one edge comes back at the other.
    pub(crate) fn wrapped(self, bumps: &[Cell], placement: Placement) -> Vec<Cell> {
        let around = |index: i32| index.rem_euclid(self.lock as i32) as usize;
        let posed = bumps.iter().map(|&bump| self.posed(bump, Pose::of(placement)));
        posed.map(|(row, col)| (around(row + placement.row), around(col + placement.col))).collect()
    }

    pub(crate) fn links(self, placement: Placement) -> Vec<Link> {
        let link = |cell| Some((cell, self.landing(cell, placement)?));
        self.key_cells().into_iter().filter_map(link).collect()
    }

    /// The placement in `pose` that has this link.
    pub(crate) fn through(self, (cell, landing): Link, pose: Pose) -> Placement {
        let (row, col) = self.posed(cell, pose);
        pose.at(landing.0 as i32 - row, landing.1 as i32 - col)
    }

    pub(crate) fn is_within_the_lock(self, placement: Placement) -> bool {
        self.links(placement).len() == self.key * self.key
    }
}

pub(crate) fn corners(side: usize) -> Vec<Cell> {
    vec![(0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)]
}
