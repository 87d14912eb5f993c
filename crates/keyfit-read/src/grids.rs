//! What the readers give: a pair of grids, or one alone.

use keyfit::Grid;

use crate::note::Note;
use crate::pixel::Pixel;
use crate::role::Role;

/// One case, with what the user should know about how it was read.
#[derive(Debug)]
pub struct Pair {
    pub key: Grid,
    pub lock: Grid,
    pub notes: Vec<Note>,
}

impl Pair {
    pub(crate) fn new(key: Grid, lock: Grid) -> Self {
        Self { key, lock, notes: Vec::new() }
    }

    /// Two grids that nothing names: the key comes first.
    pub(crate) fn in_order(key: Grid, lock: Grid) -> Self {
        let is_larger = key.height() * key.width() > lock.height() * lock.width();
        Self { key, lock, notes: is_larger.then_some(Note::KeyIsLarger).into_iter().collect() }
    }
}

/// The only grid of an input.
#[derive(Debug, PartialEq)]
pub struct LoneGrid {
    pub grid: Grid,
    pub notes: Vec<Note>,
    pub is_picture: bool,
    pub(crate) role: Option<Role>,
    /// A picture's first three values, and whether each was read as a bump.
    pub(crate) legend: Vec<(Pixel, bool)>,
}

impl From<Grid> for LoneGrid {
    fn from(grid: Grid) -> Self {
        Self { grid, notes: Vec::new(), is_picture: false, role: None, legend: Vec::new() }
    }
}

impl LoneGrid {
    pub(crate) fn of_picture(grid: Grid) -> Self {
        Self { is_picture: true, ..grid.into() }
    }

    /// Makes equal pixels of two pictures equal cells.
    ///
    /// A picture of one value has nothing to compare it with, and goes by its brightness. So a blank
    /// piece of a picture with the values 0 and 1 would be all bumps, where the whole has none.
    pub fn reconcile(&mut self, other: &mut Self) {
        self.follow(other);
        other.follow(self);
    }

    fn follow(&mut self, other: &Self) {
        if let [(pixel, is_bump)] = &mut self.legend[..]
            && other.legend.contains(&(*pixel, !*is_bump))
        {
            *is_bump = !*is_bump;
            keyfit::internal::invert(&mut self.grid);
        }
    }
}
