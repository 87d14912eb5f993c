//! The engine for a lock without grooves: a placement fits when no bump lies over the lock.
//!
//! For each row offset it ORs the key rows that lie over the lock. The gaps between the columns so
//! blocked give whole runs of fits. There can be far more fits than cells, so it counts by runs,
//! and row offsets that see the same key rows share their work.

use std::ops::Range;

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
    /// The key is cut into bands of the lock's height, so a window touches at most two. Row `i`
    /// here is the OR of the key rows from the start of its band through `i`.
    from_band_start: Vec<u64>,
    /// The OR of the key rows from the start of `window` to the end of that band.
    to_band_end: Vec<u64>,
    /// The key columns that have a bump in `window`.
    blocked: Vec<u64>,
    /// The placement columns that fit at `row`, in order, and how many they are.
    runs: Vec<Range<i32>>,
    fits_in_row: u64,
    next_run: usize,
    run: Range<i32>,
}

impl Grooveless {
    /// `key` is already turned. O(key cells / 64).
    pub(super) fn new(key: &Grid, lock: &Grid) -> Self {
        let stride = key.stride();
        let mut from_band_start = key.words().to_vec();
        for band in from_band_start.chunks_mut(lock.height() * stride) {
            for index in stride..band.len() {
                band[index] |= band[index - stride];
            }
        }
        Self {
            lock_height: lock.height(),
            lock_width: lock.width(),
            rows: offsets(key.height(), lock.height()),
            row: 0,
            window: key.height()..key.height(),
            from_band_start,
            to_band_end: vec![0; stride],
            blocked: vec![0; stride],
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
            self.move_window(key, window);
            self.find_runs(key.width());
        }
        Some(self.fits_in_row)
    }

    fn move_window(&mut self, key: &Grid, window: Range<usize>) {
        let or_into = |target: &mut [u64], row: &[u64]| {
            target.iter_mut().zip(row).for_each(|(word, row)| *word |= row)
        };
        if window.start < self.window.start {
            if self.window.start.is_multiple_of(self.lock_height) {
                self.to_band_end.fill(0);
            }
            or_into(&mut self.to_band_end, key.row(window.start));
        }
        let last = window.end - 1;
        let starts_a_band = window.start.is_multiple_of(self.lock_height);
        self.blocked.fill(0);
        if !starts_a_band {
            or_into(&mut self.blocked, &self.to_band_end);
        }
        if starts_a_band || last / self.lock_height != window.start / self.lock_height {
            or_into(&mut self.blocked, &self.from_band_start[last * key.stride()..]);
        }
        self.window = window;
    }

    fn find_runs(&mut self, key_width: usize) {
        let lock_width = self.lock_width as i32;
        self.runs.clear();
        let mut searched_from = key_width;
        while let Some(last_free) = bits::last_below(&self.blocked, searched_from, false) {
            let first_free =
                bits::last_below(&self.blocked, last_free, true).map_or(0, |blocked| blocked + 1);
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
