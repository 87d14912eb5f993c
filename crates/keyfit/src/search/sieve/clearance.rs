//! Rectangles that must be empty, tested at a whole row of offsets at once.
//!
//! The rows of the rectangle are ORed into one, by a window that slides down with the offsets. What
//! is left is a test of one stretch of that row. The cost doesn't depend on what the image holds.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::stretch::StretchTest;
use crate::rect::Rect;
use crate::search::sliding_or::SlidingOr;
use crate::{Grid, bits};

/// What must not be in the rectangle.
#[derive(Clone, Copy)]
pub(super) enum Forbidden {
    Bumps,
    /// Cells that differ from the one so many rows below.
    BreaksDown(usize),
    /// Cells that differ from the one so many columns to the right.
    BreaksRight(usize),
}

pub(crate) struct Clearance {
    forbidden: Forbidden,
    /// Both count from the template's corner. A rectangle without bumps may hang over the image.
    rows: Range<i64>,
    cols: Range<i64>,
    window: SlidingOr,
    stretch: StretchTest,
}

impl Clearance {
    pub(super) fn new(forbidden: Forbidden, rows: Range<i64>, cols: Range<i64>) -> Self {
        Self {
            forbidden,
            rows,
            cols,
            window: SlidingOr::default(),
            stretch: StretchTest::default(),
        }
    }

    /// The lock around its groove box is all bumps, so the key must have none there.
    pub(crate) fn around(grooves: Rect, lock_size: (usize, usize), key: &Grid) -> Vec<Self> {
        let (lock_height, lock_width) = lock_size;
        let (height, width) = (grooves.height as i64, grooves.width as i64);
        // No margin matters further out than the key can reach.
        let rows_within_reach = |margin: usize| margin.min(key.height() - grooves.height) as i64;
        let cols_within_reach = |margin: usize| margin.min(key.width() - grooves.width) as i64;
        let top = -rows_within_reach(grooves.top);
        let bottom = height + rows_within_reach(lock_height - grooves.bottom());
        let left = -cols_within_reach(grooves.left);
        let right = width + cols_within_reach(lock_width - grooves.right());
        let margins = [
            (top..0, left..right),
            (height..bottom, left..right),
            (0..height, left..0),
            (0..height, width..right),
        ];
        margins
            .into_iter()
            .filter(|(rows, cols)| !rows.is_empty() && !cols.is_empty())
            .map(|(rows, cols)| Self::new(Forbidden::Bumps, rows, cols))
            .collect()
    }

    /// Keeps the offsets of row `y` in `alive` whose rectangle is empty, and returns whether any is
    /// left. `y` must not fall between calls.
    pub(super) fn retain(
        &mut self,
        level: Level,
        image: &Grid,
        y: usize,
        alive: &mut [u64],
    ) -> bool {
        let in_image = |row: i64| (y as i64 + row).clamp(0, image.height() as i64) as usize;
        let rows = in_image(self.rows.start)..in_image(self.rows.end);
        if matches!(self.forbidden, Forbidden::Bumps) && image.stride() == 1 && rows.len() <= 64 {
            return self.retain_in_one_word(&image.words()[rows], &mut alive[0]);
        }
        dispatch!(level, simd => self.retain_empty(simd, image, rows, alive))
    }

    /// For a small key, looking at each row and offset costs less than setting up the window.
    fn retain_in_one_word(&self, rows: &[u64], alive: &mut u64) -> bool {
        let blocked = rows.iter().fold(0, |blocked, row| blocked | row);
        let from_col = |col: i64| u64::MAX.unbounded_shl(col.max(0) as u32);
        for x in bits::ones(*alive) {
            let cols = from_col(x as i64 + self.cols.start) & !from_col(x as i64 + self.cols.end);
            *alive &= !(u64::from(blocked & cols != 0) << x);
        }
        *alive != 0
    }

    #[inline(always)]
    fn retain_empty<S: Simd>(
        &mut self,
        simd: S,
        image: &Grid,
        rows: Range<usize>,
        alive: &mut [u64],
    ) -> bool {
        let forbidden = self.forbidden;
        let blocked = self.window.over(
            rows,
            image.stride(),
            #[inline(always)]
            |row, target| forbidden.add_row(image, row, target),
        );
        self.stretch.retain_solid(simd, alive, blocked, self.cols.clone(), false)
    }
}

impl Forbidden {
    /// Sets the bit in `target` of each such cell in a row of the image.
    #[inline(always)]
    fn add_row(self, image: &Grid, row: usize, target: &mut [u64]) {
        let cells = image.row(row);
        match self {
            Self::Bumps => bits::or_into(target, cells),
            Self::BreaksDown(period) => {
                for ((word, here), below) in
                    target.iter_mut().zip(cells).zip(image.row(row + period))
                {
                    *word |= here ^ below;
                }
            }
            Self::BreaksRight(period) => {
                let (ahead, shift) = (&cells[period / 64..], (period % 64) as u32);
                let pairs = ahead.iter().zip(&ahead[1..]);
                for ((word, here), (&low, &high)) in target.iter_mut().zip(cells).zip(pairs) {
                    *word |= here ^ bits::join(low, high, shift);
                }
                let last = ahead.len() - 1;
                target[last] |= cells[last] ^ (ahead[last] >> shift);
            }
        }
    }
}
