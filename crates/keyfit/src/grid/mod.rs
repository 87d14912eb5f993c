//! The bit-packed rectangle that keys and locks are made of.

mod build;
mod turn;

use std::fmt;

use fearless_simd::Level;

use crate::pose::Pose;
use crate::{Error, Rotation, bits};

/// A grid this many rows high and one word wide needs no heap.
pub(crate) const INLINE_ROWS: usize = 32;

/// A rectangle of bumps (1, `true`) and grooves (0, `false`), one bit a cell.
///
/// It prints as rows of `0` and `1`:
///
/// ```
/// use keyfit::{Grid, Rotation};
///
/// let grid = Grid::from_rows(&[[1, 1, 0], [0, 0, 0]])?;
/// assert_eq!(grid.turned(Rotation::R90).to_string(), "01\n01\n00");
/// # Ok::<(), keyfit::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    height: usize,
    width: usize,
    words: Words,
}

/// The size alone decides the variant and unused bits are zero, so derived equality is right.
#[derive(Clone, PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant, reason = "the large variant is what avoids the heap")]
enum Words {
    Inline([u64; INLINE_ROWS]),
    Heap(Vec<u64>),
}

impl Grid {
    /// The longest side that a grid may have.
    pub const MAX_SIDE: usize = 1 << 16;

    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 1 << 30;

    /// Checks a size against the limits, so that a reader can refuse before it takes memory.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`] or [`Error::TooLarge`].
    #[inline]
    pub fn check_size(height: usize, width: usize) -> Result<(), Error> {
        if height == 0 || width == 0 {
            Err(Error::Empty)
        } else if height.max(width) > Self::MAX_SIDE
            || height.saturating_mul(width) > Self::MAX_CELLS
        {
            Err(Error::TooLarge {
                height,
                width,
                max_side: Self::MAX_SIDE,
                max_cells: Self::MAX_CELLS,
            })
        } else {
            Ok(())
        }
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether the cell is a bump, or `None` outside the grid.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> Option<bool> {
        (row < self.height && col < self.width)
            .then(|| self.row(row)[col / 64] >> (col % 64) & 1 == 1)
    }

    /// The number of bumps. O(cells / 64).
    pub fn bumps(&self) -> usize {
        bits::count_ones(self.words())
    }

    /// The number of grooves. O(cells / 64).
    pub fn grooves(&self) -> usize {
        self.height * self.width - self.bumps()
    }

    /// The cells as rows of 0 and 1. O(cells).
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let unpack =
            |row| (0..self.width).map(|col| u8::from(self.get(row, col) == Some(true))).collect();
        (0..self.height).map(unpack).collect()
    }

    /// This grid turned clockwise. O(cells / 64).
    #[must_use]
    pub fn turned(&self, rotation: Rotation) -> Self {
        self.posed(Pose { mirrored: false, rotation }, Level::new())
    }

    /// This grid mirrored left to right. O(cells / 64).
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.posed(Pose { mirrored: true, rotation: Rotation::R0 }, Level::new())
    }

    /// The height and the width.
    #[inline]
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// Exchanges bumps and grooves.
    pub(crate) fn invert(&mut self) {
        let (width, stride) = (self.width, self.stride());
        for row in self.words_mut().chunks_exact_mut(stride) {
            row.iter_mut().for_each(|word| *word = !*word);
            bits::clear_padding(row, width);
        }
    }

    /// Clears each cell that is 0 in `mask`, which has the same size.
    pub(crate) fn clear_outside(&mut self, mask: &Self) {
        self.words_mut().iter_mut().zip(mask.words()).for_each(|(word, mask)| *word &= mask);
    }

    /// One row of a width that has been checked.
    pub(crate) fn row_of_bumps(width: usize) -> Self {
        let mut row = Self::blank(1, width);
        row.invert();
        row
    }

    /// A grid of grooves, of a size that has been checked.
    #[inline]
    fn blank(height: usize, width: usize) -> Self {
        let words = if Self::is_inline(height, width) {
            Words::Inline([0; INLINE_ROWS])
        } else {
            Words::Heap(vec![0; height * width.div_ceil(64)])
        };
        Self { height, width, words }
    }

    #[inline]
    fn is_inline(height: usize, width: usize) -> bool {
        height <= INLINE_ROWS && width <= 64
    }

    /// Words in a row.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.width.div_ceil(64)
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        match &self.words {
            Words::Inline(words) => &words[..self.height],
            Words::Heap(words) => words,
        }
    }

    #[inline]
    fn words_mut(&mut self) -> &mut [u64] {
        match &mut self.words {
            Words::Inline(words) => &mut words[..self.height],
            Words::Heap(words) => words,
        }
    }

    /// The rows of a grid that needs no heap, followed by zeros.
    #[inline]
    pub(crate) fn inline_rows(&self) -> Option<&[u64; INLINE_ROWS]> {
        match &self.words {
            Words::Inline(words) => Some(words),
            Words::Heap(_) => None,
        }
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words()[row * self.stride()..][..self.stride()]
    }

    /// A row, or no words at all above and below the grid, which [`crate::bits`] reads as zeros.
    #[inline]
    pub(crate) fn row_or_empty(&self, row: i64) -> &[u64] {
        if (0..self.height as i64).contains(&row) { self.row(row as usize) } else { &[] }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.height {
            if row > 0 {
                out.write_str("\n")?;
            }
            for col in 0..self.width {
                out.write_str(if self.get(row, col) == Some(true) { "1" } else { "0" })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Grid({}x{}", self.height, self.width)?;
        // A failed assertion should not print a billion cells.
        if self.height * self.width <= 4096 {
            write!(out, ": {}", self.to_string().replace('\n', "/"))?;
        }
        out.write_str(")")
    }
}
