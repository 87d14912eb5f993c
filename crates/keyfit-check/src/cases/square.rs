use keyfit::internal::Pose;
use keyfit::{Grid, Rotation};

use super::MAX_SIDE;

/// A small square of cells that can be copied and edited, which a [`Grid`] is not made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    side: usize,
    /// Column `j` is bit `j`. Cells beyond `side` are clear.
    rows: [u32; MAX_SIDE],
}

impl Square {
    pub fn blank(side: usize) -> Self {
        Self { side, rows: [0; MAX_SIDE] }
    }

    pub(crate) fn solid(side: usize) -> Self {
        Self::blank(side).complement()
    }

    pub fn from_fn(side: usize, mut is_set: impl FnMut(usize, usize) -> bool) -> Self {
        let mut square = Self::blank(side);
        for (row, col) in square.cells() {
            square.rows[row] |= u32::from(is_set(row, col)) << col;
        }
        square
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    pub(crate) fn rows(&self) -> &[u32] {
        &self.rows[..self.side]
    }

    pub(crate) fn get(&self, row: usize, col: usize) -> bool {
        self.rows[row] >> col & 1 == 1
    }

    #[must_use]
    pub(crate) fn with(mut self, (row, col): (usize, usize), is_set: bool) -> Self {
        self.rows[row] = self.rows[row] & !(1 << col) | u32::from(is_set) << col;
        self
    }

    pub(crate) fn count(&self) -> usize {
        self.rows().iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Every (row, col), in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| (0..side).map(move |col| (row, col)))
    }

    pub(crate) fn set_cells(&self) -> Vec<(usize, usize)> {
        self.cells().filter(|&(row, col)| self.get(row, col)).collect()
    }

    pub(crate) fn complement(&self) -> Self {
        self.combined(self, |cells, _| !cells)
    }

    pub(crate) fn union(&self, other: &Self) -> Self {
        self.combined(other, |row, other| row | other)
    }

    pub(crate) fn intersection(&self, other: &Self) -> Self {
        self.combined(other, |row, other| row & other)
    }

    pub(crate) fn minus(&self, other: &Self) -> Self {
        self.combined(other, |row, other| row & !other)
    }

    pub(crate) fn is_within(&self, whole: &Self) -> bool {
        self.rows().iter().zip(whole.rows()).all(|(part, whole)| part & !whole == 0)
    }

    /// `combine` of each row and the same row of `other`.
    fn combined(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut result = *self;
        for row in 0..self.side {
            result.rows[row] = combine(self.rows[row], other.rows[row]) & ((1 << self.side) - 1);
        }
        result
    }

    pub(crate) fn posed(&self, pose: Pose) -> Self {
        let mut posed = *self;
        if pose.reverses_rows() {
            posed.rows[..self.side].reverse();
        }
        if pose.reverses_cols() {
            posed = posed.combined(&posed, |cells, _| cells.reverse_bits() >> (32 - self.side));
        }
        if pose.transposes() {
            Self::from_fn(self.side, |row, col| posed.get(col, row))
        } else {
            posed
        }
    }

    pub(crate) fn turned(&self, rotation: Rotation) -> Self {
        self.posed(Pose::turn(rotation))
    }

    pub(crate) fn mirrored(&self) -> Self {
        self.posed(Pose::reflection(Rotation::R0))
    }

    /// What lies within a square of `side` when this one has its top-left cell at (`row`, `col`).
    pub(crate) fn placed(&self, side: usize, row: i32, col: i32) -> Self {
        let mut placed = Self::blank(side);
        for target in row.max(0)..(row + self.side as i32).min(side as i32) {
            let cells = u64::from(self.rows[(target - row) as usize]);
            placed.rows[target as usize] =
                (cells << col.max(0) >> (-col).max(0)) as u32 & ((1 << side) - 1);
        }
        placed
    }

    pub fn to_grid(self) -> Grid {
        Grid::from_words(self.side, self.side, &self.rows.map(u64::from)[..self.side])
            .expect("a square has a legal size")
    }
}
