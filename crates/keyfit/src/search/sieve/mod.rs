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
use template::{Cell, cost_of};
use verify::{Verdict, Verifier};

use super::Tuning;
use crate::{Grid, bits};

/// One fingerprint errs with chance 2⁻⁴⁴ at each of 2³³ offsets. Two make that negligible.
const FINGERPRINTS: usize = 2;

/// A learned probe costs a little in every row, so it expires: once it has cost this many times what
/// it saved in the row in which it was learned. If it is still of use, it will be learned again.
const PROBE_LIFE: u64 = 16;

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
    /// The offsets of row `next_y - 1` that may match, or once it is sifted, that do.
    alive: Vec<u64>,
    next_y: usize,
    /// The offsets in `alive` before this one have been yielded.
    next_x: usize,
    probes: Probes,
    clearances: Vec<Clearance>,
    verifier: Verifier,
    /// What verifying has cost so far.
    spent: u64,
    has_tried_periods: bool,
    /// Empty until verifying has spent its budget.
    fingerprints: Vec<Fingerprint>,
    /// Whether an earlier row had a match. The very first match is always verified.
    has_matched: bool,
    runs: Option<Runs>,
}

#[derive(PartialEq)]
enum Row {
    /// The offsets that are left match.
    Done,
    /// The method has changed, and the row must start again from the probes.
    ToBeRedone,
}

/// The offsets of a row that wait to be verified: all that are alive from column `from` on.
struct Queue {
    from: usize,
    waiting: u64,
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
            next_x: span,
            probes,
            clearances,
            verifier: Verifier::new(tuning.level),
            spent: 0,
            has_tried_periods: false,
            fingerprints: Vec::new(),
            has_matched: false,
            runs: None,
            image,
            template,
        }
    }

    /// The number of matches of a fresh sieve, without listing them.
    pub(crate) fn total(mut self) -> u64 {
        let mut total = 0;
        while self.find_row_with_matches() {
            total += self.count_alive();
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
            if !self.keep_clear(y) {
                self.skip_rows_that_are_not_clear();
                continue;
            }
            if self.keep_matches(y) == Row::ToBeRedone {
                self.next_y = y;
                continue;
            }
            if bits::any(&self.alive) {
                self.has_matched = true;
                return true;
            }
        }
        self.next_y = self.rows;
        false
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

    /// Drops the offsets of row `y` that have passed the probes and clearances but don't match.
    fn keep_matches(&mut self, y: usize) -> Row {
        if self.probes.are_complete() {
            return Row::Done;
        }
        if self.template.has_mask() {
            self.verify_or_test_runs(y);
        } else if self.uses_fingerprints() {
            self.compare_fingerprints(y);
        } else {
            return self.verify_while_cheap(y);
        }
        Row::Done
    }

    fn verify_while_cheap(&mut self, y: usize) -> Row {
        let mut queue = self.queue();
        while queue.waiting > 0 {
            if self.change_method_if_costly(y) {
                return Row::ToBeRedone;
            }
            self.verify_next(y, &mut queue);
        }
        Row::Done
    }

    fn compare_fingerprints(&mut self, y: usize) {
        let alive = &mut self.alive[..self.span.div_ceil(64)];
        for fingerprint in &mut self.fingerprints {
            if bits::any(alive) {
                fingerprint.retain_matches(&self.image, y, alive);
            }
        }
        if !self.has_matched {
            let mut queue = self.queue();
            while queue.waiting > 0 && !self.verify_next(y, &mut queue) {}
        }
    }

    /// Verifies offsets one by one, unless the first few show that runs would settle the row sooner.
    fn verify_or_test_runs(&mut self, y: usize) {
        let (mut queue, spent_before) = (self.queue(), self.spent);
        let mut verified = 0;
        while queue.waiting > 0 {
            let average = (self.spent - spent_before) / verified.max(1);
            if self.try_runs(y, average * (verified + queue.waiting)) {
                return;
            }
            self.verify_next(y, &mut queue);
            verified += 1;
        }
    }

    /// Settles row `y` by runs if that is cheaper than verifying it is `expected` to be.
    fn try_runs(&mut self, y: usize, expected: u64) -> bool {
        let is_forced = self.tuning.prefer_runs;
        // Runs read the template at least once, so up to that they need not even be counted.
        if expected <= self.template.turned().cost() && !is_forced {
            return false;
        }
        let new_runs = || Runs::new(&self.template, self.span, self.tuning.level);
        let runs = self.runs.get_or_insert_with(new_runs);
        let is_cheaper = expected > runs.cost() || is_forced;
        if is_cheaper {
            let alive = &mut self.alive[..self.span.div_ceil(64)];
            runs.retain(&self.image, self.template.turned(), y, alive);
        }
        is_cheaper
    }

    fn queue(&self) -> Queue {
        Queue { from: 0, waiting: self.count_alive() }
    }

    /// Verifies the first offset that waits, and drops it unless it matches. Returns whether it does.
    fn verify_next(&mut self, y: usize, queue: &mut Queue) -> bool {
        let x = bits::first_from(&self.alive, queue.from).expect("an offset is waiting");
        (queue.from, queue.waiting) = (x + 1, queue.waiting - 1);
        let (verdict, cost) = self.verifier.verify(&self.image, &self.template, (y, x));
        self.spent += cost;
        if matches!(verdict, Verdict::Match) {
            return true;
        }
        self.alive[x / 64] &= !(1 << (x % 64));
        // Learning takes about two passes over the row. At best it saves verifying all that wait.
        let learning_cost = 2 * cost_of((1, self.span));
        if let Verdict::WrongRow(row) = verdict
            && cost * (queue.waiting + 1) >= learning_cost
        {
            self.spent += learning_cost;
            let cell = verify::wrong_cell(&self.image, self.template.turned(), (y, x), row);
            queue.waiting -= self.learn(y, cell, cost);
        }
        false
    }

    /// Makes a probe of a wrong cell, which was found at `cost`. Returns how many more offsets of
    /// row `y` it drops. Those are all still waiting, as an offset that matches passes any probe.
    fn learn(&mut self, y: usize, cell: Cell, cost: u64) -> u64 {
        let (before, flip) = (self.count_alive(), bits::flip_for(cell.value));
        let (alive, row) =
            (&mut self.alive[..self.span.div_ceil(64)], self.image.row(y + cell.row));
        bits::combine_with(alive, row, cell.col as i64, |alive, cells| alive & (cells ^ flip));
        let dropped = before - self.count_alive();
        let rows_to_live = PROBE_LIFE * cost * (dropped + 1) / cost_of((1, self.span));
        self.probes.learn(&self.image, cell, y + rows_to_live.min(self.rows as u64) as usize);
        dropped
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
        if self.spent >= verify_passes * cost_of((height, width)) {
            let new = |_| Fingerprint::new(&self.image, &self.template.turned().cells, self.tuning);
            self.fingerprints = (0..FINGERPRINTS).map(new).collect();
            return true;
        }
        false
    }

    fn count_alive(&self) -> u64 {
        dispatch!(self.tuning.level, _ => bits::count_ones(&self.alive) as u64)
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
