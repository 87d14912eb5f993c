//! The engine for large grids: it finds each offset at which a template lies within an image.
//!
//! For `find` the template is the pattern. For the solver the image is the key, and the template is
//! what the lock's groove box needs. An offset (y, x) is the image cell under the template's top-left
//! corner. The sieve holds one row of offsets at a time, a bit each:
//!
//! ```text
//! for each row of offsets:
//!     drop those that fail a probe: one template cell                      (probes, column)
//!     drop those with something in a rectangle that must be empty          (clearance)
//!     for each offset left:
//!         compare every cell                                               (verify)
//!         if one is wrong, make it a probe
//!         if comparing has become costly, change method and redo the row:
//!             first, shrink a template that repeats to its tile            (periods)
//!             then, compare fingerprints in place of cells                 (fingerprint)
//!             with a mask, test the template's runs, for the next few rows (runs)
//! ```
//!
//! This file moves from row to row, and `survivors` has the inner loop.

mod chunk;
mod clearance;
mod column;
mod fingerprint;
mod periods;
mod probes;
mod runs;
mod stretch;
mod survivors;
mod template;
mod verify;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use clearance::Clearance;
use fearless_simd::dispatch;
use fingerprint::Fingerprint;
use probes::Probes;
use runs::Runs;
pub(crate) use template::Template;
use verify::Verifier;

use super::Tuning;
use crate::{Grid, bits};

/// When clearances empty a row that the probes could not, up to this many rows after it go to the
/// clearances first. In a periodic image that saves nearly all probing (benchmark `checker-miss`).
const ROWS_WITHOUT_PROBES: usize = 15;

/// Yields the matching offsets, as (y, x), in order.
pub(crate) struct Sieve<'a> {
    image: Cow<'a, Grid>,
    template: Template<'a>,
    tuning: Tuning,
    /// The size of the table of offsets.
    rows: usize,
    span: usize,
    row: Row,
    /// The offsets of `row` that may match.
    alive: Vec<u64>,
    next_y: usize,
    probes: Probes,
    clearances: Vec<Clearance>,
    verifier: Verifier,
    /// What verifying has cost so far.
    spent: u64,
    has_tried_periods: bool,
    /// Empty until verifying has spent its budget.
    fingerprints: Vec<Fingerprint>,
    /// Whether a match has been verified. Until then, fingerprints are not trusted.
    has_matched: bool,
    runs: Option<Runs>,
    /// The rows of offsets that were last given to `runs`.
    by_runs: Range<usize>,
}

/// How far the current row of offsets has come.
#[derive(Default)]
struct Row {
    y: usize,
    /// So many offsets wait to be yielded or dropped: those that are alive from column `from` on.
    waiting: u64,
    from: usize,
    /// Whether those are known to match, with no need to verify them.
    all_match: bool,
    /// How many have been verified, and what had been spent before the first.
    verified: u64,
    spent_before: u64,
}

impl<'a> Sieve<'a> {
    /// The template must be no larger than the image.
    pub(crate) fn new(
        image: Cow<'a, Grid>,
        template: Template<'a>,
        clearances: Vec<Clearance>,
        tuning: Tuning,
    ) -> Self {
        let (height, width) = template.size();
        let (rows, span) = (image.height() - height + 1, image.width() - width + 1);
        let probes = Probes::new(&image, &template, (rows, span), tuning);
        Self {
            tuning,
            rows,
            span,
            alive: vec![0; probes.all_offsets().len()],
            next_y: 0,
            row: Row::default(),
            probes,
            clearances,
            verifier: Verifier::new(tuning.level),
            spent: 0,
            has_tried_periods: false,
            fingerprints: Vec::new(),
            has_matched: false,
            runs: None,
            by_runs: 0..0,
            image,
            template,
        }
    }

    /// The number of matches, without listing those that need no verifying.
    pub(crate) fn total(mut self) -> u64 {
        let mut total = 0;
        while self.next().is_some() {
            total += 1;
            if self.row.all_match {
                total += std::mem::take(&mut self.row.waiting);
            }
        }
        total
    }

    /// Whether any match so far may rest on fingerprints. The first one never does.
    pub(crate) fn uses_fingerprints(&self) -> bool {
        !self.fingerprints.is_empty()
    }

    /// Moves to the next row in which offsets pass the probes and clearances, if there is one.
    fn start_next_row(&mut self) -> bool {
        if self.by_runs.contains(&self.next_y) {
            let y = self.next_y;
            self.alive.copy_from_slice(self.probes.all_offsets());
            self.keep_matching_runs(y);
            self.next_y = y + 1;
            self.row = Row { y, waiting: self.count_alive(), all_match: true, ..Row::default() };
            return true;
        }
        while let Some(y) = self.probes.sift(&self.image, self.next_y..self.rows, &mut self.alive) {
            self.next_y = y + 1;
            if !self.keep_clear(y) {
                self.skip_rows_that_are_not_clear();
                continue;
            }
            self.keep_equal_fingerprints(y);
            let all_match =
                self.probes.are_complete() || (self.uses_fingerprints() && self.has_matched);
            let waiting = self.count_alive();
            self.row = Row { y, waiting, all_match, spent_before: self.spent, ..Row::default() };
            return true;
        }
        (self.next_y, self.row) = (self.rows, Row::default());
        false
    }

    /// Starts the row again after a change of method, without the offsets that have been dealt with.
    fn redo_row(&mut self) {
        let Row { y, from, .. } = self.row;
        self.next_y = y;
        if self.start_next_row() && self.row.y == y {
            self.wait_from(from);
        }
    }

    /// Drops the offsets before column `from`, and lets all the others wait.
    fn wait_from(&mut self, from: usize) {
        self.alive[..from / 64].fill(0);
        if let Some(word) = self.alive.get_mut(from / 64) {
            *word &= u64::MAX << (from % 64);
        }
        (self.row.from, self.row.waiting) = (from, self.count_alive());
    }

    /// The column of the first offset that waits, which it then no longer does.
    fn take_waiting(&mut self) -> usize {
        let x = bits::first_from(&self.alive, self.row.from).expect("an offset is waiting");
        (self.row.from, self.row.waiting) = (x + 1, self.row.waiting - 1);
        x
    }

    /// Drops the offsets of row `y` that fail a clearance. Returns whether any are left.
    fn keep_clear(&mut self, y: usize) -> bool {
        let (image, level) = (&*self.image, self.tuning.level);
        let alive = &mut self.alive[..self.span.div_ceil(64)];
        self.clearances.iter_mut().all(|clearance| clearance.retain(level, image, y, alive))
    }

    fn skip_rows_that_are_not_clear(&mut self) {
        // A narrow row is probed in less time than this takes.
        let most = if self.span > 64 { ROWS_WITHOUT_PROBES } else { 0 };
        for y in (self.next_y..self.rows).take(most) {
            self.alive.copy_from_slice(self.probes.all_offsets());
            if self.keep_clear(y) {
                return;
            }
            self.next_y = y + 1;
        }
    }

    fn keep_equal_fingerprints(&mut self, y: usize) {
        let alive = &mut self.alive[..self.span.div_ceil(64)];
        for fingerprint in &mut self.fingerprints {
            if bits::any(alive) {
                fingerprint.retain_matches(&self.image, y, alive);
            }
        }
    }

    fn count_alive(&self) -> u64 {
        dispatch!(self.tuning.level, _ => bits::count_ones(&self.alive) as u64)
    }
}

impl Iterator for Sieve<'_> {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        loop {
            if self.row.waiting == 0 {
                if !self.start_next_row() {
                    return None;
                }
            } else if self.row.all_match {
                return Some((self.row.y, self.take_waiting()));
            } else if let Some(x) = self.settle_some() {
                return Some((self.row.y, x));
            }
        }
    }
}
