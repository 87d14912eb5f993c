//! The OR of the rows in a window that slides down a grid, at a constant cost for each row.
//!
//! An OR can't be undone when a row leaves. So the window is split at a *pivot*, as in a queue made
//! of two stacks:
//!
//! ```text
//! start .. pivot    the OR from each row down to the pivot was worked out ahead, bottom up
//! pivot .. end      one running OR, which only gains rows
//! ```
//!
//! When the start passes the pivot, the pivot jumps to the window's end.

use std::ops::Range;

/// Of the ORs above the pivot, only every 64th is kept, and the 64 that are needed next. The others
/// are worked out again from those, which saves a table as large as the window.
const BLOCK: usize = 64;

#[derive(Default)]
pub(super) struct SlidingOr {
    pivot: usize,
    end: usize,
    /// The OR of the rows `pivot..end`.
    below_pivot: Vec<u64>,
    /// A stack of rows, with the one nearest the window's start on top.
    kept_rows: Vec<usize>,
    /// For each of those, the OR from it down to the pivot.
    kept_ors: Vec<u64>,
    result: Vec<u64>,
}

impl SlidingOr {
    /// The OR of the rows in `window`, neither end of which may move up between calls.
    ///
    /// `add_row(row, target)` ORs a row of `stride` words into `target`.
    #[inline(always)]
    pub(super) fn over(
        &mut self,
        window: Range<usize>,
        stride: usize,
        add_row: impl Fn(usize, &mut [u64]),
    ) -> &[u64] {
        if window.start > self.pivot {
            (self.pivot, self.end) = (window.end, window.end);
            self.below_pivot.clear();
        }
        self.below_pivot.resize(stride, 0);
        for row in self.end..window.end {
            add_row(row, &mut self.below_pivot);
        }
        self.end = window.end;

        while self.kept_rows.pop_if(|row| *row < window.start).is_some() {}
        self.kept_ors.truncate(self.kept_rows.len() * stride);
        self.result.clear();
        self.result.extend_from_slice(&self.kept_ors[self.kept_ors.len().saturating_sub(stride)..]);
        self.result.resize(stride, 0);
        let known_from = self.kept_rows.last().copied().unwrap_or(self.pivot);
        for row in (window.start..known_from).rev() {
            add_row(row, &mut self.result);
            if row.is_multiple_of(BLOCK) || row < window.start + BLOCK {
                self.kept_rows.push(row);
                self.kept_ors.extend_from_slice(&self.result);
            }
        }
        crate::bits::or_into(&mut self.result, &self.below_pivot);
        &self.result
    }
}
