//! The last resort for a template with a mask, to which periods and fingerprints don't apply.
//!
//! A *run* is a stretch of cells in one template row that all matter and want the same value. Each
//! is tested at a whole row of offsets at once.

use fearless_simd::{Level, dispatch, prelude::*};

use super::stretch::StretchTest;
use super::template::{Template, Turned, cost_of};
use crate::{Grid, bits};

pub(super) struct Runs {
    level: Level,
    cost: u64,
    stretch: StretchTest,
}

impl Runs {
    /// For rows of `span` offsets. O(template cells / 64).
    pub(super) fn new(template: &Template<'_>, span: usize, level: Level) -> Self {
        let (mut count, mut cells) = (0, Vec::new());
        for (row, value) in rows_and_values(template.turned()) {
            cells_with_value(template.turned(), row, value, &mut cells);
            let mut carry = 0;
            for &word in &cells {
                // A run starts at each set bit whose left neighbour is not set.
                count += (word & !(word << 1 | carry)).count_ones() as usize;
                carry = word >> 63;
            }
        }
        let average_len = template.cell_count().div_ceil(count.max(1));
        // A run takes a pass over the row to read it, one for each doubling, and one to apply it.
        // Those passes are in vectors, of four words each.
        let passes = count as u64 * u64::from(2 + average_len.clamp(1, 64).ilog2());
        let cost = passes * cost_of((1, span)) / 4 + template.turned().cost();
        Self { level, cost, stretch: StretchTest::default() }
    }

    /// What testing one row of offsets costs, in the words of [`cost_of`].
    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    /// Keeps the offsets of row `y` in `alive` that match.
    pub(super) fn retain(&mut self, image: &Grid, turned: &Turned, y: usize, alive: &mut [u64]) {
        dispatch!(self.level, simd => self.test_each(simd, image, turned, y, alive));
    }

    #[inline(always)]
    fn test_each<S: Simd>(
        &mut self,
        simd: S,
        image: &Grid,
        turned: &Turned,
        y: usize,
        alive: &mut [u64],
    ) {
        let mut cells = Vec::new();
        for (row, value) in rows_and_values(turned) {
            cells_with_value(turned, row, value, &mut cells);
            let mut end = turned.cells.width();
            while let Some(last) = bits::last_below(&cells, end, true) {
                let first = bits::last_below(&cells, last, false).map_or(0, |gap| gap + 1);
                let run = first as i64..last as i64 + 1;
                if !self.stretch.retain_solid(simd, alive, image.row(y + row), run, value) {
                    return;
                }
                end = first;
            }
        }
    }
}

fn rows_and_values(turned: &Turned) -> impl Iterator<Item = (usize, bool)> {
    turned.rows.iter().flat_map(|&row| [(row, true), (row, false)])
}

#[inline(always)]
fn cells_with_value(turned: &Turned, row: usize, value: bool, cells: &mut Vec<u64>) {
    let words = turned.cells.row(row).iter().zip(turned.mask_row(row));
    cells.clear();
    cells.extend(words.map(|(cells, mask)| (cells ^ bits::flip_for(value)) & mask));
}
