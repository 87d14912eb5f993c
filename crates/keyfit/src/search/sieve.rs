//! The engine for any lock with grooves: a sieve over offsets that learns from its mistakes.
//!
//! It holds one row of offsets at a time, a bit each. A *probe* is one lock cell; testing it at
//! every offset of the row is a shift and an AND. An offset that survives the probes is verified
//! cell by cell, and the cell at which it fails becomes a new probe, so that a periodic near miss
//! is paid for once. Verifying has a budget, and past it fingerprints judge the survivors.
//!
//! Offsets here are seen from the key: (`y`, `x`) is the key cell under the top-left corner of the
//! groove box. They fall as the placement's row and column rise.

use std::collections::VecDeque;

use fearless_simd::{Simd, dispatch};

use super::Tuning;
use super::fingerprint::Fingerprint;
use super::groove_box::GrooveBox;
use crate::{Grid, bits};

/// What starting on a row costs, in words. It keeps the budget honest for narrow grids.
const ROW_OVERHEAD: usize = 8;

/// One fingerprint errs with chance 2⁻⁴⁴ at each of 2³³ offsets. Two make that negligible.
const FINGERPRINTS: usize = 2;

/// Probes in the groove box's first column need no shift and cost a tenth of others. With this many,
/// few rows of random offsets need any more (benchmark `big-key`).
const COLUMN_PROBES: usize = 16;

/// A lock cell, counted from the groove box's top-left corner.
#[derive(Clone, Copy)]
struct Probe {
    row: i64,
    col: i64,
    is_bump: bool,
}

pub(super) struct Sieve {
    grooves: GrooveBox,
    tuning: Tuning,
    /// The row of offsets in `alive`. The rows still to come are `0..y`.
    y: usize,
    /// Offsets in a row.
    span: usize,
    /// Bit `x` is set while offset (`y`, `x`) may fit.
    alive: Vec<u64>,
    /// The offsets from this one up have been dealt with.
    x_end: usize,
    column_probes: Vec<Probe>,
    /// The learned ones, the newest first.
    probes: VecDeque<Probe>,
    /// The lock is so small that each of its cells is a probe, so survivors fit.
    probes_are_complete: bool,
    /// Words that verifying may still read.
    budget: usize,
    /// Empty until the budget is spent.
    fingerprints: Vec<Fingerprint>,
    has_verified_a_fit: bool,
    scratch: Vec<u64>,
}

impl Sieve {
    /// The groove box must be no larger than `key`, which is already turned.
    pub(super) fn new(key: &Grid, lock: &Grid, grooves: GrooveBox, tuning: Tuning) -> Self {
        let span = key.width() - grooves.width() + 1;
        let cells = lock.height() * lock.width();
        let mut sieve = Self {
            grooves,
            tuning,
            y: key.height() - grooves.height() + 1,
            span,
            alive: vec![0; span.div_ceil(64)],
            x_end: 0,
            column_probes: Vec::new(),
            probes: VecDeque::new(),
            probes_are_complete: cells <= tuning.max_probes,
            budget: tuning.verify_passes * key.height() * (key.stride() + ROW_OVERHEAD),
            fingerprints: Vec::new(),
            has_verified_a_fit: false,
            scratch: Vec::new(),
        };
        if sieve.probes_are_complete {
            sieve.probes = (0..cells)
                .map(|cell| sieve.probe(lock, cell / lock.width(), cell % lock.width()))
                .collect();
        } else {
            let count = COLUMN_PROBES.min(grooves.height()).min(tuning.max_probes);
            let row = |index: usize| grooves.top + index * grooves.height() / count;
            sieve.column_probes =
                (0..count).map(|index| sieve.probe(lock, row(index), grooves.left)).collect();
        }
        sieve
    }

    /// The next fit, as a placement's (row, col). All calls together take O(key cells).
    pub(super) fn next(&mut self, key: &Grid, lock: &Grid) -> Option<(i32, i32)> {
        let x = dispatch!(self.tuning.level, simd => self.next_fit(simd, key, lock))?;
        Some((self.grooves.top as i32 - self.y as i32, self.grooves.left as i32 - x as i32))
    }

    /// The number of fits left. O(key cells).
    pub(super) fn count(&mut self, key: &Grid, lock: &Grid) -> u64 {
        dispatch!(self.tuning.level, simd => self.count_fits(simd, key, lock))
    }

    #[inline(always)]
    fn count_fits<S: Simd>(&mut self, simd: S, key: &Grid, lock: &Grid) -> u64 {
        let mut count = 0;
        while self.next_fit(simd, key, lock).is_some() {
            count += 1;
            if self.survivors_fit() {
                count += self.alive.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                self.x_end = 0;
            }
        }
        count
    }

    #[inline(always)]
    fn survivors_fit(&self) -> bool {
        self.probes_are_complete || (self.has_verified_a_fit && !self.fingerprints.is_empty())
    }

    #[inline(always)]
    fn next_fit<S: Simd>(&mut self, simd: S, key: &Grid, lock: &Grid) -> Option<usize> {
        loop {
            let Some(x) = bits::last_below(&self.alive, self.x_end, true) else {
                self.x_end = 0;
                self.y = self.y.checked_sub(1)?;
                self.sift_row(simd, key);
                continue;
            };
            if self.budget == 0 && self.fingerprints.is_empty() && !self.probes_are_complete {
                self.start_fingerprints(key, lock);
                continue;
            }
            self.alive[x / 64] &= !(1 << (x % 64));
            self.x_end = x;
            if self.survivors_fit() {
                return Some(x);
            }
            match self.wrong_cell(key, lock, x) {
                Some(probe) => self.learn(simd, key, probe),
                None => {
                    self.has_verified_a_fit = true;
                    return Some(x);
                }
            }
        }
    }

    /// Fills `alive` with the offsets of row `y` that pass every probe and fingerprint.
    #[inline(always)]
    fn sift_row<S: Simd>(&mut self, simd: S, key: &Grid) {
        self.alive.fill(u64::MAX);
        self.alive[(self.span - 1) / 64] = bits::tail_mask(self.span);
        for probe in &self.column_probes {
            let flip = if probe.is_bump { u64::MAX } else { 0 };
            let cells = key.row(self.y + probe.row as usize);
            self.alive.iter_mut().zip(cells).for_each(|(alive, cells)| *alive &= cells ^ flip);
        }
        if !bits::any(&self.alive) {
            return;
        }
        for index in 0..self.probes.len() {
            if !self.apply(simd, key, self.probes[index]) {
                // The probe that ended this row will probably do well on the next.
                self.probes.swap(index, index / 2);
                return;
            }
        }
        self.x_end = self.span;
        self.apply_fingerprints(key);
    }

    /// Returns whether any offset is left.
    #[inline(always)]
    fn apply<S: Simd>(&mut self, simd: S, key: &Grid, probe: Probe) -> bool {
        let key_row = key.row_or_empty(self.y as i64 + probe.row);
        bits::retain_where(simd, &mut self.alive, key_row, probe.col, !probe.is_bump)
    }

    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, key: &Grid, probe: Probe) {
        self.apply(simd, key, probe);
        self.budget = self.budget.saturating_sub(self.alive.len() + ROW_OVERHEAD);
        self.probes.push_front(probe);
        self.probes.truncate(self.tuning.max_probes);
    }

    #[cold]
    fn start_fingerprints(&mut self, key: &Grid, lock: &Grid) {
        self.fingerprints = (0..FINGERPRINTS)
            .map(|_| Fingerprint::new(key, lock, self.grooves, self.tuning))
            .collect();
        self.apply_fingerprints(key);
    }

    fn apply_fingerprints(&mut self, key: &Grid) {
        for fingerprint in &mut self.fingerprints {
            if bits::any(&self.alive) {
                fingerprint.retain_matches(key, self.y, &mut self.alive);
            }
        }
    }

    /// Compares all cells under the key at offset (`y`, `x`). The rest of the lock has no grooves.
    #[inline(always)]
    fn wrong_cell(&mut self, key: &Grid, lock: &Grid, x: usize) -> Option<Probe> {
        let GrooveBox { top, left, .. } = self.grooves;
        let end_row = (top + key.height() - self.y).min(lock.height());
        let end_col = (left + key.width() - x).min(lock.width());
        let words = left.saturating_sub(x) / 64..end_col.div_ceil(64);
        let key_start = (words.start * 64 + x) as i64 - left as i64;

        // Rows with grooves come first, because they say the most.
        for row in (top..end_row).chain(top.saturating_sub(self.y)..top) {
            self.budget = self.budget.saturating_sub(words.len() + ROW_OVERHEAD);
            self.scratch.clear();
            self.scratch.extend_from_slice(&lock.row(row)[words.clone()]);
            bits::combine_with(
                &mut self.scratch,
                key.row(row + self.y - top),
                key_start,
                |lock, key| !(lock ^ key),
            );
            self.scratch[words.len() - 1] &= bits::tail_mask(end_col);
            if bits::any(&self.scratch) {
                // A cell from the middle of a wrong stretch rules out more offsets than one from its
                // end: it halves those left on a sloping edge (benchmark `staircase`).
                let first = bits::first_one(&self.scratch)?;
                let last = bits::last_below(&self.scratch, 64 * words.len(), true)?;
                let middle = bits::last_below(&self.scratch, first.midpoint(last) + 1, true)?;
                return Some(self.probe(lock, row, words.start * 64 + middle));
            }
        }
        None
    }

    fn probe(&self, lock: &Grid, row: usize, col: usize) -> Probe {
        Probe {
            row: row as i64 - self.grooves.top as i64,
            col: col as i64 - self.grooves.left as i64,
            is_bump: lock.get(row, col) == Some(true),
        }
    }
}
