//! Compares the template with the image at one offset.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use super::template::{Cell, Template, Turned, cost_of};
use crate::{Grid, bits};

/// How many image cells are remembered as suspects, and what testing one costs.
const MAX_SUSPECTS: usize = 16;
const SUSPECT_COST: u64 = 4;

/// A flaw becomes a suspect only if finding it cost several times as much as testing all suspects.
const COSTLY_FLAW: u64 = 4 * MAX_SUSPECTS as u64 * SUSPECT_COST;

pub(super) enum Verdict {
    Match,
    /// A suspect was wrong again.
    KnownFlaw,
    /// This row of the template is wrong.
    WrongRow(usize),
}

pub(super) struct Verifier {
    level: Level,
    /// Image cells, as (row, col), that were wrong and costly to find, the newest first.
    ///
    /// A flaw in the image meets another template cell at each offset, so no probe catches it twice.
    /// But it is likely to spoil the next offset too.
    suspects: VecDeque<(usize, usize)>,
}

impl Verifier {
    pub(super) fn new(level: Level) -> Self {
        Self { level, suspects: VecDeque::new() }
    }

    /// The verdict on offset (`y`, `x`), and what it cost.
    pub(super) fn verify(
        &mut self,
        image: &Grid,
        template: &Template<'_>,
        (y, x): (usize, usize),
    ) -> (Verdict, u64) {
        let (turned, (height, width)) = (template.turned(), template.size());
        let is_wrong = |&(row, col): &(usize, usize)| {
            let (down, right) = (row.wrapping_sub(y), col.wrapping_sub(x));
            let cell = (down < height && right < width).then(|| template.cell(down, right));
            cell.flatten().is_some_and(|cell| image.get(row, col) != Some(cell.value))
        };
        if let Some(index) = self.suspects.iter().position(is_wrong) {
            self.suspects.swap(0, index);
            return (Verdict::KnownFlaw, (index as u64 + 1) * SUSPECT_COST);
        }

        let last_wrong = dispatch!(self.level, _ => last_wrong_row(image, turned, y, x));
        let rows_read = turned.rows.len() - last_wrong.unwrap_or(0);
        let cost = cost_of((rows_read, width)) + self.suspects.len() as u64 * SUSPECT_COST;
        let Some(row) = last_wrong.map(|index| turned.rows[index]) else {
            return (Verdict::Match, cost);
        };
        if cost > COSTLY_FLAW {
            self.suspects.push_front((y + row, x + wrong_cell(image, turned, (y, x), row).col));
            self.suspects.truncate(MAX_SUSPECTS);
        }
        (Verdict::WrongRow(row), cost)
    }
}

/// Its index in `turned.rows`. The search goes from the bottom up, because a flaw found there stays
/// under the template for the most rows to come.
#[inline(always)]
fn last_wrong_row(image: &Grid, turned: &Turned, y: usize, x: usize) -> Option<usize> {
    let (last, shift) = (turned.cells.stride() - 1, (x % 64) as u32);
    for (position, &row) in turned.rows.iter().enumerate().rev() {
        let (wanted, mask) = (turned.cells.row(row), turned.mask_row(row));
        let under = &image.row(y + row)[x / 64..];
        let after_last = under.get(last + 1).copied().unwrap_or(0);
        let mut wrong = (bits::join(under[last], after_last, shift) ^ wanted[last]) & mask[last];
        for index in 0..last {
            let cells = bits::join(under[index], under[index + 1], shift);
            wrong |= (cells ^ wanted[index]) & mask[index];
        }
        if wrong != 0 {
            return Some(position);
        }
    }
    None
}

/// A wrong cell in a row that has one.
///
/// One from the middle of a wrong stretch makes a better probe than one from its end: it halves the
/// offsets that are left on a sloping edge (benchmark `staircase`).
pub(super) fn wrong_cell(
    image: &Grid,
    turned: &Turned,
    (y, x): (usize, usize),
    row: usize,
) -> Cell {
    let mut wrong = turned.cells.row(row).to_vec();
    bits::combine_with(&mut wrong, image.row(y + row), x as i64, |wanted, cells| wanted ^ cells);
    wrong.iter_mut().zip(turned.mask_row(row)).for_each(|(wrong, mask)| *wrong &= mask);
    let middle = || {
        let first = bits::first_one(&wrong)?;
        let last = bits::last_below(&wrong, turned.cells.width(), true)?;
        bits::last_below(&wrong, first.midpoint(last) + 1, true)
    };
    let col = middle().expect("the row has a wrong cell");
    Cell { row, col, value: turned.cells.get(row, col) == Some(true) }
}
