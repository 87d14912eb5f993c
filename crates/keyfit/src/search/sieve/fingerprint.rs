//! A rolling two-dimensional fingerprint, which makes the sieve's worst case linear.
//!
//! A set of cells is the polynomial Σ Rⁱ·Cʲ over its cells (i, j), evaluated at random R and C in
//! the field of 2⁶¹ − 1. An offset matches when the image's bumps under the template are exactly
//! the template's, shifted; and a shift is a product with one power of R and one of C. Two different sets
//! within 2¹⁶ rows and columns agree with chance at most 2¹⁷ / 2⁶¹ (Schwartz–Zippel).

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::search::Tuning;
use crate::{Grid, bits};

const PRIME: u64 = (1 << 61) - 1;

pub(super) struct Fingerprint {
    level: Level,
    /// The template's.
    height: usize,
    width: usize,
    row_powers: Vec<u64>,
    col_powers: Vec<u64>,
    /// The template's value, with its corner at (0, 0).
    target: u64,
    /// The image rows that are summed in `columns`.
    window: Range<usize>,
    /// For each image column, Σ Rⁱ over its bumps in `window`.
    columns: Vec<u64>,
    /// `prefixes[j]` is the value of the first `j` columns.
    prefixes: Vec<u64>,
}

impl Fingerprint {
    /// O(image sides + template cells).
    pub(super) fn new(image: &Grid, template: &Grid, tuning: Tuning) -> Self {
        let base =
            || tuning.fixed_base.unwrap_or_else(|| RandomState::new().hash_one(0_u8) % PRIME);
        let mut fingerprint = Self {
            level: tuning.level,
            height: template.height(),
            width: template.width(),
            row_powers: powers(base(), image.height()),
            col_powers: powers(base(), image.width()),
            target: 0,
            window: 0..0,
            columns: vec![0; image.stride() * 64],
            prefixes: vec![0; image.width() + 1],
        };
        dispatch!(tuning.level, _ => fingerprint.set_target(template));
        fingerprint
    }

    /// Clears each offset of row `y` in `alive` whose fingerprint differs from the template's.
    ///
    /// `y` must not fall between calls. O(image width), plus that for each row the window moves by.
    pub(super) fn retain_matches(&mut self, image: &Grid, y: usize, alive: &mut [u64]) {
        dispatch!(self.level, _ => self.sift(image, y, alive));
    }

    #[inline(always)]
    fn set_target(&mut self, template: &Grid) {
        for row in 0..self.height {
            add_row(&mut self.columns, template.row(row), self.row_powers[row]);
        }
        self.sum_columns();
        self.target = self.prefixes[self.width];
        self.columns.fill(0);
    }

    #[inline(always)]
    fn sift(&mut self, image: &Grid, y: usize, alive: &mut [u64]) {
        self.move_window(image, y..y + self.height);
        self.sum_columns();
        let target = multiply(self.target, self.row_powers[y]);
        for (index, word) in alive.iter_mut().enumerate() {
            let mut matches = 0;
            for bit in bits::ones(*word) {
                let x = index * 64 + bit;
                let (before, through) = (self.prefixes[x], self.prefixes[x + self.width]);
                let difference =
                    fold(before + multiply(target, self.col_powers[x]) + 2 * PRIME - through);
                matches |= u64::from(difference == 0 || difference == PRIME) << bit;
            }
            *word = matches;
        }
    }

    /// Moves the window down. Each image row enters once and leaves once.
    #[inline(always)]
    fn move_window(&mut self, image: &Grid, to: Range<usize>) {
        for row in self.window.start..to.start.min(self.window.end) {
            add_row(&mut self.columns, image.row(row), 2 * PRIME - self.row_powers[row]);
        }
        for row in to.start.max(self.window.end)..to.end {
            add_row(&mut self.columns, image.row(row), self.row_powers[row]);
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
