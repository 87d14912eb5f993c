use fearless_simd::Level;

use crate::pose::Pose;
use crate::{Grid, Placement, bits};

/// The lock cells that a placement gets wrong, as (row, column) in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongCells {
    /// A bump of the key on a bump of the lock: the sum is 2.
    pub collisions: Vec<(usize, usize)>,
    /// A groove of the lock with no bump of the key in it: the sum is 0.
    pub unfilled: Vec<(usize, usize)>,
}

impl WrongCells {
    /// The number of wrong cells.
    pub fn len(&self) -> usize {
        self.collisions.len() + self.unfilled.len()
    }

    /// Whether every lock cell sums to 1.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// The lock cells that don't sum to 1 with the key at `placement`, which may be anywhere.
///
/// O(cells / 64 + wrong cells).
///
/// ```
/// use keyfit::{Grid, Placement, Rotation};
///
/// let key = Grid::from_rows(&[[1]])?;
/// let lock = Grid::from_rows(&[[1, 0]])?;
/// let wrong = keyfit::wrong_cells(&key, &lock, Placement::new(Rotation::R0, 0, 0));
/// assert_eq!((wrong.collisions, wrong.unfilled), (vec![(0, 0)], vec![(0, 1)]));
/// # Ok::<(), keyfit::Error>(())
/// ```
pub fn wrong_cells(key: &Grid, lock: &Grid, placement: Placement) -> WrongCells {
    let key = key.posed(Pose::of(placement), Level::new());
    let mut wrong = WrongCells::default();
    for row in 0..lock.height() {
        let key_row = key.row_or_empty(row as i64 - i64::from(placement.row));
        for (start, &bumps) in (0..).step_by(64).zip(lock.row(row)) {
            let over = bits::cells_at(key_row, start as i64 - i64::from(placement.col));
            let inside = bits::low_mask((lock.width() - start).min(64));
            wrong.collisions.extend(bits::ones(bumps & over).map(|bit| (row, start + bit)));
            wrong
                .unfilled
                .extend(bits::ones(!(bumps | over) & inside).map(|bit| (row, start + bit)));
        }
    }
    wrong
}
