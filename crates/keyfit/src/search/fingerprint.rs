//! A rolling two-dimensional fingerprint, which makes the sieve's worst case linear.
//!
//! A set of cells is the polynomial Σ Rⁱ·Cʲ over its cells (i, j), evaluated at random R and C in
//! the field of 2⁶¹ − 1. A placement fits when the key's bumps over the lock are exactly the
//! grooves, shifted; and a shift is a product with one power of R and one of C. Two different sets
//! within 2¹⁶ rows and columns agree with chance at most 2¹⁷ / 2⁶¹ (Schwartz–Zippel).

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Tuning;
use super::groove_box::GrooveBox;
use crate::{Grid, bits};

const PRIME: u64 = (1 << 61) - 1;

pub(super) struct Fingerprint {
    level: Level,
    grooves: GrooveBox,
    lock_height: usize,
    lock_width: usize,
    row_powers: Vec<u64>,
    col_powers: Vec<u64>,
    /// The grooves' value, with the groove box's corner at (0, 0).
    target: u64,
    /// The key rows that are summed in `columns`.
    window: Range<usize>,
    /// For each key column, Σ Rⁱ over its bumps in `window`.
    columns: Vec<u64>,
    /// `prefixes[j]` is the value of the first `j` columns.
    prefixes: Vec<u64>,
}

impl Fingerprint {
    /// O(key sides + groove box cells).
    pub(super) fn new(key: &Grid, lock: &Grid, grooves: GrooveBox, tuning: Tuning) -> Self {
        let base =
            || tuning.fixed_base.unwrap_or_else(|| RandomState::new().hash_one(0_u8) % PRIME);
        let mut fingerprint = Self {
            level: tuning.level,
            grooves,
            lock_height: lock.height(),
            lock_width: lock.width(),
            row_powers: powers(base(), key.height()),
            col_powers: powers(base(), key.width()),
            target: 0,
            window: key.height()..key.height(),
            columns: vec![0; key.stride() * 64],
            prefixes: vec![0; key.width() + 1],
        };
        dispatch!(tuning.level, _ => fingerprint.set_target(lock));
        fingerprint
    }

    /// Clears each offset of row `y` in `alive` whose fingerprint differs from the grooves'.
    ///
    /// `y` must not rise between calls. O(key width), plus that for each row the window moves by.
    pub(super) fn retain_matches(&mut self, key: &Grid, y: usize, alive: &mut [u64]) {
        dispatch!(self.level, _ => self.sift(key, y, alive));
    }

    #[inline(always)]
    fn set_target(&mut self, lock: &Grid) {
        let grooves = self.grooves;
        let mut cells = vec![0; grooves.width().div_ceil(64)];
        for (row, &power) in (grooves.top..grooves.bottom).zip(&self.row_powers) {
            bits::combine_with(&mut cells, lock.row(row), grooves.left as i64, |_, bumps| !bumps);
            add_row(&mut self.columns, &cells, power);
        }
        self.sum_columns();
        self.target = self.prefixes[grooves.width()];
        self.columns.fill(0);
    }

    #[inline(always)]
    fn sift(&mut self, key: &Grid, y: usize, alive: &mut [u64]) {
        let GrooveBox { top, left, .. } = self.grooves;
        self.move_window(
            key,
            y.saturating_sub(top)..(y + self.lock_height - top).min(key.height()),
        );
        self.sum_columns();
        let target = multiply(self.target, self.row_powers[y]);
        for (index, word) in alive.iter_mut().enumerate() {
            let mut matches = 0;
            for bit in bits::ones(*word) {
                let x = index * 64 + bit;
                let before = self.prefixes[x.saturating_sub(left)];
                let through = self.prefixes[(x + self.lock_width - left).min(key.width())];
                let difference =
                    fold(before + multiply(target, self.col_powers[x]) + 2 * PRIME - through);
                matches |= u64::from(difference == 0 || difference == PRIME) << bit;
            }
            *word = matches;
        }
    }

    /// Moves the window up. Each key row enters once and leaves once.
    #[inline(always)]
    fn move_window(&mut self, key: &Grid, to: Range<usize>) {
        for row in to.end.max(self.window.start)..self.window.end {
            add_row(&mut self.columns, key.row(row), 2 * PRIME - self.row_powers[row]);
        }
        for row in to.start..to.end.min(self.window.start) {
            add_row(&mut self.columns, key.row(row), self.row_powers[row]);
        }
        self.window = to;
    }

    #[inline(always)]
    fn sum_columns(&mut self) {
        let mut sum = 0;
        for ((prefix, &column), &power) in
            self.prefixes[1..].iter_mut().zip(&self.columns).zip(&self.col_powers)
        {
            sum = fold(sum + multiply(column, power));
            *prefix = sum;
        }
    }
}

/// Adds `amount` to the column of each set cell.
#[inline(always)]
fn add_row(columns: &mut [u64], cells: &[u64], amount: u64) {
    for (columns, &word) in columns.as_chunks_mut::<64>().0.iter_mut().zip(cells) {
        if word != 0 {
            for (bit, column) in columns.iter_mut().enumerate() {
                *column = fold(*column + if word & (1 << bit) == 0 { 0 } else { amount });
            }
        }
    }
}

/// The same field element, at most `PRIME + 7`. Every stored value has been through this.
#[inline(always)]
fn fold(value: u64) -> u64 {
    (value & PRIME) + (value >> 61)
}

#[inline(always)]
fn multiply(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    fold((product as u64 & PRIME) + (product >> 61) as u64)
}

fn powers(base: u64, count: usize) -> Vec<u64> {
    std::iter::successors(Some(1), |&power| Some(multiply(power, base))).take(count).collect()
}
