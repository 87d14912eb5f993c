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
//!             with a mask, test the template's runs, for this row only     (runs)
//! ```

mod chunk;
mod clearance;
mod column;
mod fingerprint;
mod periods;
mod probes;
mod runs;
mod stretch;
mod template;
mod verify;

use std::borrow::Cow;

pub(crate) use clearance::Clearance;
use fearless_simd::dispatch;
use fingerprint::Fingerprint;
use probes::Probes;
use runs::Runs;
pub(crate) use template::Template;
use verify::{Verdict, Verifier, cost_of};

use super::Tuning;
use crate::{Grid, bits};

/// One fingerprint errs with chance 2⁻⁴⁴ at each of 2³³ offsets. Two make that negligible.
const FINGERPRINTS: usize = 2;

/// A learned probe may cost this many times what it saved in the row in which it was learned. Then
/// it is dropped, and if it is still of use it will be learned again.
const PROBE_LIFE: usize = 16;

/// Yields the matching offsets, as (y, x), in order.
pub(crate) struct Sieve<'a> {
    image: Cow<'a, Grid>,
    template: Template<'a>,
    tuning: Tuning,
    /// The size of the table of offsets.
    rows: usize,
    span: usize,
    /// The offsets of row `next_y - 1` that may match, or once it is sifted, that do.
    alive: Vec<u64>,
    next_y: usize,
    /// The offsets in `alive` before this one have been yielded.
    next_x: usize,
    probes: Probes,
    clearances: Vec<Clearance>,
    verifier: Verifier,
    /// What verifying has cost so far.
    spent: usize,
    has_tried_periods: bool,
    /// Empty until verifying has spent its budget.
    fingerprints: Vec<Fingerprint>,
    has_verified_a_match: bool,
    runs: Option<Runs>,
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
            alive: probes.empty_row(),
            next_y: 0,
            next_x: span,
            probes,
            clearances,
            verifier: Verifier::new(tuning.level),
            spent: 0,
            has_tried_periods: false,
            fingerprints: Vec::new(),
            has_verified_a_match: false,
            runs: None,
            image,
            template,
        }
    }

    /// The number of matches of a fresh sieve, without listing them.
    pub(crate) fn total(mut self) -> u64 {
        let mut total = 0;
        while self.find_row_with_matches() {
            total += self.count_alive() as u64;
        }
        total
    }

    /// Whether any match so far may rest on fingerprints. The first one never does.
    pub(crate) fn uses_fingerprints(&self) -> bool {
        !self.fingerprints.is_empty()
    }

    /// Leaves the matches of the next row that has any in `alive`.
    fn find_row_with_matches(&mut self) -> bool {
        while let Some(y) = self.probes.sift(&self.image, self.next_y..self.rows, &mut self.alive) {
            self.next_y = y + 1;
            if self.keep_matches(y) {
                return true;
            }
        }
        self.next_y = self.rows;
        false
    }

    /// Drops the offsets of row `y` that have passed the probes but don't match. Returns whether
    /// any are left.
    fn keep_matches(&mut self, y: usize) -> bool {
        let (image, level) = (&*self.image, self.tuning.level);
        let alive = &mut self.alive[..self.span.div_ceil(64)];
        if !self.clearances.iter_mut().all(|clearance| clearance.retain(level, image, y, alive)) {
            return false;
        }
        if self.probes.are_complete() {
            return true;
        }
        for fingerprint in &mut self.fingerprints {
            if bits::any(alive) {
                fingerprint.retain_matches(image, y, alive);
            }
        }
        self.verify_row(y)
    }

    /// The last step of [`keep_matches`](Self::keep_matches).
    fn verify_row(&mut self, y: usize) -> bool {
        let (spent_before, mut done, mut waiting) = (self.spent, 0, self.count_alive());
        let mut from = 0;
        while let Some(x) = bits::first_from(&self.alive, from) {
            if self.uses_fingerprints() && self.has_verified_a_match {
                break;
            }
            if self.template.has_mask() {
                let expected = (self.spent - spent_before) / done.max(1) * (done + waiting);
                if self.try_runs(y, expected) {
                    break;
                }
            } else if self.change_method_if_costly(y) {
                // The row is done again, from the probes on.
                self.next_y = y;
                return false;
            }
            (from, done, waiting) = (x + 1, done + 1, waiting - 1);
            waiting -= self.verify_offset(y, x, waiting);
        }
        bits::any(&self.alive)
    }

    /// Drops the offset unless it matches. Returns how many of those `waiting` went with it.
    fn verify_offset(&mut self, y: usize, x: usize, waiting: usize) -> usize {
        let (verdict, cost) = self.verifier.verify(&self.image, &self.template, (y, x));
        self.spent += cost;
        if matches!(verdict, Verdict::Match) {
            self.has_verified_a_match = true;
            return 0;
        }
        self.alive[x / 64] &= !(1 << (x % 64));

        let learning_cost = 2 * cost_of((1, self.span));
        let Verdict::WrongRow(row) = verdict else { return 0 };
        if cost.saturating_mul(waiting + 1) < learning_cost {
            return 0;
        }
        self.spent += learning_cost;
        let cell = verify::wrong_cell(&self.image, self.template.turned(), (y, x), row);
        let (before, flip) = (self.count_alive(), bits::flip_for(cell.value));
        let (alive, cells) = (&mut self.alive[..self.span.div_ceil(64)], self.image.row(y + row));
        bits::combine_with(alive, cells, cell.col as i64, |alive, cells| alive & (cells ^ flip));
        let dropped = before - self.count_alive();
        let life = cost.saturating_mul(PROBE_LIFE * (dropped + 1)) / cost_of((1, self.span));
        self.probes.learn(&self.image, cell, y.saturating_add(life));
        dropped
    }

    /// Settles row `y` by runs if that is cheaper than verifying it is `expected` to be.
    fn try_runs(&mut self, y: usize, expected: usize) -> bool {
        let is_forced = self.tuning.prefer_runs;
        // Runs read the template at least once, so up to that they need not even be counted.
        if expected <= cost_of(self.template.size()) && !is_forced {
            return false;
        }
        let runs = self
            .runs
            .get_or_insert_with(|| Runs::new(&self.template, self.span, self.tuning.level));
        let is_cheaper = expected > runs.cost() || is_forced;
        if is_cheaper {
            let alive = &mut self.alive[..self.span.div_ceil(64)];
            runs.retain(&self.image, self.template.turned(), y, alive);
        }
        is_cheaper
    }

    /// Returns whether the method has changed, which happens at most twice.
    fn change_method_if_costly(&mut self, y: usize) -> bool {
        let Tuning { period_passes, verify_passes, level, .. } = self.tuning;
        let (height, width) = (self.image.height(), self.image.width());
        // Periods take a few passes over the template to find, and several over each row to use.
        let cost_of_periods = cost_of(self.template.size()) + cost_of((2 * (y + 1), width));
        if !self.has_tried_periods && self.spent >= period_passes * cost_of_periods {
            self.has_tried_periods = true;
            if let Some((tile, clearances)) = periods::reduce(&self.template, level) {
                self.probes = Probes::new(&self.image, &tile, (self.rows, self.span), self.tuning);
                self.clearances.extend(clearances);
                self.template = tile;
                return true;
            }
        }
        if !self.uses_fingerprints() && self.spent >= verify_passes * cost_of((height, width)) {
            let new = |_| Fingerprint::new(&self.image, &self.template.turned().cells, self.tuning);
            self.fingerprints = (0..FINGERPRINTS).map(new).collect();
            self.has_tried_periods = true;
            return true;
        }
        false
    }

    fn count_alive(&self) -> usize {
        dispatch!(self.tuning.level, _ => bits::count_ones(&self.alive))
    }
}

impl Iterator for Sieve<'_> {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        loop {
            if let Some(x) = bits::first_from(&self.alive, self.next_x) {
                self.next_x = x + 1;
                return Some((self.next_y - 1, x));
            }
            if !self.find_row_with_matches() {
                self.next_x = self.span;
                return None;
            }
            self.next_x = 0;
        }
    }
}
