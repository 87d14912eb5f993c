//! The last resort for a template with a mask, to which periods and fingerprints don't apply.
//!
//! A *run* is a stretch of cells in one template row that all matter and want the same value. It rules
//! out an offset if any of the image's cells under it is wrong. For all offsets at once, that is the
//! image's wrong cells, shifted to the run's start and then *smeared* over its length.
//!
//! Smearing distributes over OR, so the runs share it, as the terms of a polynomial share their
//! multiplications in Horner's rule. They are added from the longest to the shortest, and between two
//! of them the sum is smeared by the difference of their lengths. Each has then had its own length.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::chunk::vector_at;
use super::template::{Template, Turned, cost_of};
use crate::{Grid, bits};

/// Rows of offsets are tested together, in a *band* of up to so many words. The image's rows follow one
/// another, so that makes one long loop for each run. A band stays in the nearest cache.
const BAND_WORDS: usize = 1024;

#[derive(Clone, Copy)]
struct Run {
    row: u32,
    col: u32,
    len: u32,
    value: bool,
}

pub(super) struct Runs {
    level: Level,
    cost: u64,
    span: usize,
    /// The longest first. It is made when it is first needed, as it may be long.
    list: Vec<Run>,
    band: Range<usize>,
    /// The offsets of `band` that are ruled out, in rows as long as the image's.
    wrong: Vec<u64>,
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
        // A run takes a pass over the row, and the smearing about as many. Those are in vectors, of
        // four words each.
        let cost = 2 * count as u64 * cost_of((1, span)) / 4 + template.turned().cost();
        Self { level, cost, span, list: Vec::new(), band: 0..0, wrong: Vec::new() }
    }

    /// What testing one row of offsets costs, in the words of [`cost_of`].
    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    /// Keeps the offsets in `alive` that match in the first of `rows`. The others will be asked for next.
    pub(super) fn retain(
        &mut self,
        image: &Grid,
        turned: &Turned,
        rows: Range<usize>,
        alive: &mut [u64],
    ) {
        if self.list.is_empty() {
            self.list = runs_of(turned);
        }
        let y = rows.start;
        if !self.band.contains(&y) {
            // Under a wide template, most of a band would be words that stand for no offset.
            let most = if 2 * self.span > image.width() { BAND_WORDS / image.stride() } else { 1 };
            self.band = y..rows.end.min(y + most.max(1));
            dispatch!(self.level, simd => self.test_band(simd, image));
        }
        let wrong = &self.wrong[(y - self.band.start) * image.stride()..];
        alive.iter_mut().zip(wrong).for_each(|(alive, wrong)| *alive &= !wrong);
    }

    /// Cells of one row spill into the row before, but only into bits that stand for no offset.
    #[inline(always)]
    fn test_band<S: Simd>(&mut self, simd: S, image: &Grid) {
        let longest = self.list.first().map_or(1, |run| run.len as usize);
        let used = (self.band.len() - 1) * image.stride() + (self.span + longest).div_ceil(64);
        self.wrong.clear();
        // Smearing reads whole vectors, and up to the longest run ahead.
        self.wrong.resize(used + 4 + longest.div_ceil(64), 0);
        let mut left_to_smear = longest;
        for &Run { row, col, len, value } in &self.list {
            smear(simd, &mut self.wrong, used, left_to_smear, len as usize);
            left_to_smear = len as usize;
            let under = &image.words()[(self.band.start + row as usize) * image.stride()..];
            let add = |wrong, cells| wrong | (cells ^ bits::flip_for(!value));
            bits::combine_with(&mut self.wrong[..used], under, col.into(), add);
        }
        smear(simd, &mut self.wrong, used, left_to_smear, 1);
    }
}

/// Smears the first `used` words so that what had `from` cells left to be smeared over has `to`.
///
/// A stretch is two of at least half its length that overlap. So one shift and OR takes off up to half,
/// and the later passes fill the gap. It reads ahead of what it writes, and so needs no copy.
#[inline(always)]
fn smear<S: Simd>(simd: S, words: &mut [u64], used: usize, from: usize, to: usize) {
    let mut left = from;
    while left > to {
        let step = (left / 2).min(left - to);
        let (ahead, shift) = (step / 64, (step % 64) as u32);
        for start in (0..used).step_by(4) {
            let near = &mut words[start..start + ahead + 5];
            let (low, high) = (vector_at(simd, near, ahead), vector_at(simd, near, ahead + 1));
            let later = (low >> shift) | ((high << 1) << (63 - shift));
            (vector_at(simd, near, 0) | later).store_slice(&mut near[..4]);
        }
        left -= step;
    }
}

/// The longest first.
fn runs_of(turned: &Turned) -> Vec<Run> {
    let (mut runs, mut cells) = (Vec::new(), Vec::new());
    for (row, value) in rows_and_values(turned) {
        cells_with_value(turned, row, value, &mut cells);
        let mut end = turned.cells.width();
        while let Some(last) = bits::last_below(&cells, end, true) {
            end = bits::last_below(&cells, last, false).map_or(0, |gap| gap + 1);
            runs.push(Run {
                row: row as u32,
                col: end as u32,
                len: (last + 1 - end) as u32,
                value,
            });
        }
    }
    runs.sort_unstable_by_key(|run| Reverse(run.len));
    runs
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
