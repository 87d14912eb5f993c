//! Settles the offsets that have passed a row's probes and clearances, by the cheapest method.

use super::fingerprint::Fingerprint;
use super::probes::Probes;
use super::runs::Runs;
use super::template::{Cell, cost_of};
use super::verify::{self, Verdict};
use super::{Sieve, periods};
use crate::bits;
use crate::search::Tuning;

/// One fingerprint errs with chance 2⁻⁴⁴ at each of 2³³ offsets. Two make that negligible.
const FINGERPRINTS: usize = 2;

/// A learned probe costs a little in every row, so it expires: once it has cost this many times what
/// it saved in the row in which it was learned. If it is still of use, it will be learned again.
const PROBE_LIFE: u64 = 16;

/// Runs that are needed again within so many rows count as needed all along.
const ROWS_THAT_GO_ON: usize = 4;

impl Sieve<'_> {
    /// Takes one step with a row's waiting offsets, of which some may not match. Returns the column
    /// of a match if it verifies one.
    pub(super) fn settle_some(&mut self) -> Option<usize> {
        let y = self.row.y;
        if self.template.has_mask() {
            if self.try_runs(y) {
                self.wait_from(self.row.from);
                self.row.all_match = true;
                return None;
            }
        } else if !self.uses_fingerprints() && self.change_method_if_costly(y) {
            self.redo_row();
            return None;
        }
        let x = self.verify_next(y)?;
        self.has_matched = true;
        // Now that one match is certain, those that the fingerprints let through are trusted.
        self.row.all_match = self.uses_fingerprints();
        Some(x)
    }

    /// Settles the row by runs, if the offsets verified so far show that to be cheaper.
    fn try_runs(&mut self, y: usize) -> bool {
        let average = (self.spent - self.row.spent_before) / self.row.verified.max(1);
        let expected = average * (self.row.verified + self.row.waiting);
        let is_forced = self.tuning.prefer_runs;
        // Runs read the template at least once, so up to that they need not even be counted.
        if expected <= self.template.turned().cost() && !is_forced {
            return false;
        }
        let new_runs = || Runs::new(&self.template, self.span, self.tuning.level);
        let runs = self.runs.get_or_insert_with(new_runs);
        let is_cheaper = expected > runs.cost() || is_forced;
        if is_cheaper {
            // While the rows go on being so, twice as many each time skip the probes. So at most half
            // of that work is wasted.
            let goes_on = y < self.by_runs.end + ROWS_THAT_GO_ON;
            let count = if goes_on { 2 * self.by_runs.len().max(1) } else { 1 };
            self.by_runs = y..self.rows.min(y + count);
            self.keep_matching_runs(y);
        }
        is_cheaper
    }

    /// `y` is in `by_runs`.
    pub(super) fn keep_matching_runs(&mut self, y: usize) {
        if let Some(runs) = &mut self.runs {
            let alive = &mut self.alive[..self.span.div_ceil(64)];
            runs.retain(&self.image, self.template.turned(), y..self.by_runs.end, alive);
        }
    }

    /// Verifies the first offset that waits, and drops it unless it matches. Returns its column if it does.
    fn verify_next(&mut self, y: usize) -> Option<usize> {
        let x = self.take_waiting();
        self.row.verified += 1;
        let (verdict, cost) = self.verifier.verify(&self.image, &self.template, (y, x));
        self.spent += cost;
        if matches!(verdict, Verdict::Match) {
            return Some(x);
        }
        self.alive[x / 64] &= !(1 << (x % 64));
        // Learning takes about two passes over the row. At best it saves verifying all that wait.
        let learning_cost = 2 * cost_of((1, self.span));
        if let Verdict::WrongRow(row) = verdict
            && cost * (self.row.waiting + 1) >= learning_cost
        {
            self.spent += learning_cost;
            let cell = verify::wrong_cell(&self.image, self.template.turned(), (y, x), row);
            self.row.waiting -= self.learn(y, cell, cost);
        }
        None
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

    /// Shrinks the template to its tile, or starts fingerprints, once verifying has cost enough to pay
    /// for that. Returns whether it did either. Each happens at most once.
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
}
