//! The exact answer to the "Lock and Key" problem, for grids up to 65,536 a side.
//!
//! A cell is 1 (a bump) or 0 (a groove). The key is turned by quarter turns and slid over the
//! lock. The lock opens when every lock cell plus the key cell over it sums to exactly 1. Key
//! cells beyond the lock's edge don't matter, but the key must cover at least one lock cell.
//!
//! [`solution`] is the contest's function:
//!
//! ```
//! let key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]];
//! let lock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]];
//! assert_eq!(keyfit::solution(&key, &lock), Ok(true));
//! ```
//!
//! [`solve`] says where the key goes, and [`Solver`] has the options, every placement, their
//! count and the closest miss:
//!
//! ```
//! use keyfit::{Grid, Placement, Rotation, Solver};
//!
//! let key = Grid::from_rows(&[[0, 0, 0], [1, 0, 0], [0, 1, 1]])?;
//! let lock = Grid::from_rows(&[[1, 1, 1], [1, 1, 0], [1, 0, 1]])?;
//! assert_eq!(keyfit::solve(&key, &lock), Some(Placement::new(Rotation::R90, 1, 1)));
//! assert_eq!(Solver::new().mirror(true).count(&key, &lock)?, 2);
//! # Ok::<(), keyfit::Error>(())
//! ```
//!
//! [`Finder`] uses the same engine to find where a pattern lies in an image, at any quarter turn.
//!
//! The search takes time linear in the cells of both grids on every input, unless it is given a
//! mask. It picks its vector instructions at run time. Contest sizes are solved without allocating.

mod bits;
mod error;
mod finder;
mod grid;
mod method;
mod placement;
mod pose;
mod rect;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod wrong_cells;

pub use error::Error;
pub use finder::{Finder, Matches};
pub use grid::Grid;
pub use method::Method;
pub use placement::{Placement, Rotation};
pub use search::Placements;
pub use solver::Solver;
pub use wrong_cells::{WrongCells, wrong_cells};

/// For keyfit's other crates alone. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::method::{METHODS, method_named};
    pub use crate::pose::{Pose, offsets};
    use crate::{Error, Grid};

    /// Exchanges bumps and grooves.
    pub fn invert(grid: &mut Grid) {
        grid.invert();
    }

    /// As [`Grid::from_cells`], with `bump` in place of 1.
    pub fn from_bytes(height: usize, width: usize, cells: &[u8], bump: u8) -> Result<Grid, Error> {
        Grid::from_bytes(fearless_simd::Level::new(), height, width, cells, bump)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Whether `key` opens `lock`, on plain rows as the contest poses it.
///
/// # Errors
///
/// Those of [`Grid::from_rows`], for the key first.
pub fn solution<K, L, T>(key: &[K], lock: &[L]) -> Result<bool, Error>
where
    K: AsRef<[T]>,
    L: AsRef<[T]>,
    T: Copy + TryInto<u8>,
{
    Ok(solve(&Grid::from_rows(key)?, &Grid::from_rows(lock)?).is_some())
}

/// The first placement of `key` that opens `lock`, in the order of [`Placement`].
///
/// The answer is exact. Time is linear in the cells of both grids.
pub fn solve(key: &Grid, lock: &Grid) -> Option<Placement> {
    search::first(key, lock, false, search::Tuning::new())
}
