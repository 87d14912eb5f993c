//! Probes that share a column of the template, and so share one shift.
//!
//! The image rows under them are combined as they lie, at one instruction for a vector, and only the
//! result is shifted. On noise, few rows of offsets get past them (benchmark `big-key`).

use fearless_simd::{prelude::*, u64x4};

use super::chunk::{self, ImageTail, vector_at};
use super::template::{Cell, Template};
use crate::{Grid, bits};

/// A row of 4,096 random offsets gets past this many once in 16 times.
const MAX_CELLS: usize = 16;

pub(super) struct Column {
    /// From the word under the template's corner to the word under each cell that wants a bump.
    bumps: Vec<usize>,
    /// The same for those that want none.
    grooves: Vec<usize>,
    /// The offsets, and those that pass. Both are shifted by this much, to lie on the column.
    shift: usize,
    all_offsets: Vec<u64>,
    passed: Vec<u64>,
}

/// Up to `most` cells from the top of a column: of the first, which needs no shift at all, or else of
/// the middle one. There are none if both are mostly one value, and so would rule out little.
pub(super) fn choose_cells(template: &Template<'_>, most: usize) -> Vec<Cell> {
    let (height, width) = template.size();
    let rows = 0..height.min(most).min(MAX_CELLS);
    let cells_of = |col| rows.clone().filter_map(|row| template.cell(row, col)).collect::<Vec<_>>();
    let changes =
        |cells: &[Cell]| cells.windows(2).filter(|two| two[0].value != two[1].value).count();
    // In noise the value changes at every second cell. Every fifth is still worth the cost.
    let is_varied = |cells: &Vec<Cell>| 5 * changes(cells) >= rows.len().max(1);
    let first = cells_of(0);
    if first.len() == rows.len() && is_varied(&first) {
        return first;
    }
    [first, cells_of(width / 2)]
        .into_iter()
        .filter(is_varied)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

impl Column {
    /// `cells` share a column. There are `span` offsets in a row.
    pub(super) fn new(image: &Grid, cells: &[Cell], span: usize) -> Option<Self> {
        let shift = cells.first()?.col % 64;
        let wanting = |value| {
            cells
                .iter()
                .filter(|cell| cell.value == value)
                .map(|cell| cell.word_in(image))
                .collect()
        };
        let all_offsets = chunk::row_of_offsets(shift, span);
        let passed = vec![0; all_offsets.len()];
        Some(Self { bumps: wanting(true), grooves: wanting(false), shift, all_offsets, passed })
    }

    /// Returns whether any offset of row `y` passes, and if so sets `alive` to those that do.
    #[inline(always)]
    pub(super) fn sift<S: Simd, const VECTORS: usize>(
        &mut self,
        simd: S,
        (image, tail): (&Grid, &ImageTail),
        y: usize,
        alive: &mut [u64],
    ) -> bool {
        let (words, len, mut is_any_left) = (image.words(), 4 * VECTORS, false);
        let chunks = self.all_offsets.chunks_exact(len).zip(self.passed.chunks_exact_mut(len));
        for (index, (offsets, passed)) in chunks.enumerate() {
            let corner = y * image.stride() + len * index;
            // First the offsets that fail, by ORs, and then those that pass, by ANDs.
            let mut chunk = [u64x4::splat(simd, 0); VECTORS];
            for word in &self.grooves {
                let cells = tail.words(words, corner + word, len);
                for (index, failed) in chunk.iter_mut().enumerate() {
                    *failed |= vector_at(simd, cells, 4 * index);
                }
            }
            for (index, vector) in chunk.iter_mut().enumerate() {
                *vector = !*vector & vector_at(simd, offsets, 4 * index);
            }
            for word in &self.bumps {
                let cells = tail.words(words, corner + word, len);
                for (index, left) in chunk.iter_mut().enumerate() {
                    *left &= vector_at(simd, cells, 4 * index);
                }
            }
            is_any_left |= !chunk::is_empty(&chunk);
            chunk::store(&chunk, passed);
        }
        if is_any_left && self.shift == 0 {
            alive.copy_from_slice(&self.passed);
        } else if is_any_left {
            bits::combine_with(alive, &self.passed, self.shift as i64, |_, passed| passed);
        }
        is_any_left
    }
}
