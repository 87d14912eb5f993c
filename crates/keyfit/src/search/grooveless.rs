//! The engine for a lock without grooves: a placement fits when no bump lies over the lock.
//!
//! For each row offset it ORs the key rows that lie over the lock. The gaps between the columns so
//! blocked give whole runs of fits. There can be far more fits than cells, so it counts by runs,
//! and row offsets that see the same key rows share their work.

use std::ops::Range;

use super::sliding_or::SlidingOr;
use crate::pose::offsets;
use crate::{Grid, bits};

pub(super) struct Grooveless {
    lock_height: usize,
    lock_width: usize,
    /// The placement rows still to come.
    rows: Range<i32>,
    row: i32,
    /// The key rows over the lock at `row`.
    window: Range<usize>,
    /// Finds the key columns that have a bump in `window`.
    blocked_columns: SlidingOr,
    /// The placement columns that fit at `row`, in order, and how many they are.
    runs: Vec<Range<i32>>,
    fits_in_row: u64,
    next_run: usize,
    run: Range<i32>,
}

impl Grooveless {
    /// `key` is already turned.
    pub(super) fn new(key: &Grid, (lock_height, lock_width): (usize, usize)) -> Self {
        Self {
            lock_height,
            lock_width,
            rows: offsets(key.height(), lock_height),
            row: 0,
            window: key.height()..key.height(),
            blocked_columns: SlidingOr::default(),
            runs: Vec::new(),
            fits_in_row: 0,
            next_run: 0,
            run: 0..0,
        }
    }

    /// The next fit as (row, col). All calls together take O(key cells + lock height + fits).
    pub(super) fn next(&mut self, key: &Grid) -> Option<(i32, i32)> {
        loop {
            if let Some(col) = self.run.next() {
                return Some((self.row, col));
            }
            if let Some(run) = self.runs.get(self.next_run) {
                self.run = run.clone();
                self.next_run += 1;
            } else {
                self.next_row(key)?;
            }
        }
    }

    /// The number of fits in the rows not yet begun. O(key cells + lock height).
    pub(super) fn count(&mut self, key: &Grid) -> u64 {
        std::iter::from_fn(|| self.next_row(key)).sum()
    }

    /// Moves on one row, and returns how many fits it has.
    fn next_row(&mut self, key: &Grid) -> Option<u64> {
        self.row = self.rows.next()?;
        self.next_run = 0;
        let window = (-self.row).max(0) as usize
            ..((self.lock_height as i32 - self.row) as usize).min(key.height());
        if window != self.window {
            self.window = window;
            self.find_runs(key);
        }
        Some(self.fits_in_row)
    }

    fn find_runs(&mut self, key: &Grid) {
        // The window moves up the key, so its rows are counted from the bottom.
        let from_bottom = key.height() - self.window.end..key.height() - self.window.start;
        let add_row = |row, or: &mut [u64]| bits::or_into(or, key.row(key.height() - 1 - row));
        let blocked = self.blocked_columns.over(from_bottom, key.stride(), add_row);

        let (key_width, lock_width) = (key.width(), self.lock_width as i32);
        self.runs.clear();
        let mut searched_from = key_width;
        while let Some(last_free) = bits::last_below(blocked, searched_from, false) {
            let first_free =
                bits::last_below(blocked, last_free, true).map_or(0, |column| column + 1);
            // The lock lies within the gap, but may stick out where the gap reaches the key's edge.
            let start = if last_free == key_width - 1 {
                -(last_free as i32)
            } else {
                lock_width - 1 - last_free as i32
            };
            let end = if first_free == 0 { lock_width } else { 1 - first_free as i32 };
            if start < end {
                self.runs.push(start..end);
            }
            searched_from = first_free;
        }
        self.fits_in_row = self.runs.iter().map(|run| run.len() as u64).sum();
    }
}
