//! Probes: single cells of the template, each tested at a whole row of offsets at once.
//!
//! At offset (y, x), the probe (row, col) lies on image cell (y + row, x + col). For all x together
//! that is image row y + row, shifted by col. So a probe costs one shift and one AND for each vector
//! of offsets, and on noise it halves the survivors.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::chunk::{self, ImageTail, LONG, SHORT, vector_at};
use super::column::{self, Column};
use super::template::{Cell, Template};
use crate::search::Tuning;
use crate::{Grid, bits};

/// Asking whether any offset is left costs about as much as a probe, so it is asked less often.
const PROBES_PER_CHECK: usize = 4;

/// How many bumps, and how many grooves, are taken from all over the template.
const SAMPLES: usize = 8;

#[derive(Clone, Copy)]
struct Probe {
    /// From the word under the template's corner to the word under this cell, in the image.
    word: usize,
    shift: u32,
    /// XORed with image cells, it leaves a 1 for those that have the wanted value.
    flip: u64,
    /// The last row of offsets on which it is used.
    last_row: usize,
}

pub(super) struct Probes {
    level: Level,
    /// The cheapest probes, which come first.
    column: Option<Column>,
    /// The learned ones, newest first, and then the other chosen ones.
    list: Vec<Probe>,
    chosen_count: usize,
    max_learned: usize,
    are_complete: bool,
    span: usize,
    all_offsets: Vec<u64>,
    image_tail: ImageTail,
}

impl Probes {
    /// For so many `rows` of `span` offsets.
    pub(super) fn new(
        image: &Grid,
        template: &Template<'_>,
        (rows, span): (usize, usize),
        tuning: Tuning,
    ) -> Self {
        let most = tuning.max_probes.min(rows * span / tuning.offsets_per_probe);
        let are_complete = template.cell_count() <= most;
        let mut chosen = column::choose_cells(template, most);
        let in_column = chosen.len();
        let samples = template.samples(SAMPLES.min((most - in_column) / 2));
        let all_cells = if are_complete { template.cells() } else { Vec::new() };
        for cell in samples.into_iter().chain(all_cells) {
            if !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }
        let (column, others) = chosen.split_at_mut(in_column);
        if others.len() > PROBES_PER_CHECK
            && let Some(rare) = rare_value(image)
        {
            others.sort_by_key(|cell| cell.value != rare);
        }
        Self {
            level: tuning.level,
            column: Column::new(image, column, span),
            list: others.iter().map(|&cell| Probe::new(image, cell, usize::MAX)).collect(),
            chosen_count: others.len(),
            max_learned: tuning.max_probes / 2,
            are_complete,
            span,
            all_offsets: chunk::row_of_offsets(0, span),
            image_tail: ImageTail::of(image),
        }
    }

    /// Whether every cell that matters is a probe, so that survivors match.
    pub(super) fn are_complete(&self) -> bool {
        self.are_complete
    }

    /// A bit for each offset in a row, padded as [`sift`](Self::sift) needs it.
    pub(super) fn all_offsets(&self) -> &[u64] {
        &self.all_offsets
    }

    /// Finds the first of `rows` in which some offsets pass every probe, and leaves those in `alive`.
    /// Rows must not move back up between calls, as learned probes expire.
    pub(super) fn sift(
        &mut self,
        image: &Grid,
        rows: Range<usize>,
        alive: &mut [u64],
    ) -> Option<usize> {
        if chunk::words_in_chunk(self.span) == 4 * LONG {
            dispatch!(self.level, simd => self.sift_rows::<_, LONG>(simd, image, rows, alive))
        } else {
            dispatch!(self.level, simd => self.sift_rows::<_, SHORT>(simd, image, rows, alive))
        }
    }

    /// Uses `cell` as a probe up to row `last_row`. It may push out the oldest learned one.
    pub(super) fn learn(&mut self, image: &Grid, cell: Cell, last_row: usize) {
        self.list.insert(0, Probe::new(image, cell, last_row));
        if self.list.len() > self.chosen_count + self.max_learned {
            self.list.remove(self.max_learned);
        }
    }

    #[inline(always)]
    fn sift_rows<S: Simd, const VECTORS: usize>(
        &mut self,
        simd: S,
        image: &Grid,
        rows: Range<usize>,
        alive: &mut [u64],
    ) -> Option<usize> {
        let len = 4 * VECTORS;
        for y in rows {
            if let Some(column) = &mut self.column
                && !column.sift::<S, VECTORS>(simd, (image, &self.image_tail), y, alive)
            {
                continue;
            }
            if self.list.len() > self.chosen_count {
                self.list.retain(|probe| probe.last_row >= y);
            }
            let mut is_any_left = false;
            for (index, alive) in alive.chunks_exact_mut(len).enumerate() {
                let so_far =
                    if self.column.is_some() { &*alive } else { &self.all_offsets[len * index..] };
                let mut chunk = chunk::load::<S, VECTORS>(simd, so_far);
                let corner = y * image.stride() + len * index;
                is_any_left |= self.sift_chunk(simd, image.words(), corner, &mut chunk);
                chunk::store(&chunk, alive);
            }
            if is_any_left {
                return Some(y);
            }
        }
        None
    }

    /// The chunk's first offset puts the template's corner on word `corner` of the image. Returns
    /// whether any offset is left.
    #[inline(always)]
    fn sift_chunk<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        image: &[u64],
        corner: usize,
        chunk: &mut [u64x4<S>; VECTORS],
    ) -> bool {
        for group in self.list.chunks(PROBES_PER_CHECK) {
            if chunk::is_empty(chunk) {
                return false;
            }
            for probe in group {
                let start = corner + probe.word;
                if probe.shift == 0 {
                    probe.apply_in_place(
                        simd,
                        self.image_tail.words(image, start, 4 * VECTORS),
                        chunk,
                    );
                } else {
                    probe.apply_shifted(
                        simd,
                        self.image_tail.words(image, start, 4 * VECTORS + 1),
                        chunk,
                    );
                }
            }
        }
        !chunk::is_empty(chunk)
    }
}

impl Probe {
    fn new(image: &Grid, cell: Cell, last_row: usize) -> Self {
        let (shift, flip) = ((cell.col % 64) as u32, bits::flip_for(cell.value));
        Self { word: cell.word_in(image), shift, flip, last_row }
    }

    #[inline(always)]
    fn apply_in_place<S: Simd>(&self, simd: S, words: &[u64], chunk: &mut [u64x4<S>]) {
        for (index, offsets) in chunk.iter_mut().enumerate() {
            *offsets &= vector_at(simd, words, 4 * index) ^ self.flip;
        }
    }

    #[inline(always)]
    fn apply_shifted<S: Simd>(&self, simd: S, words: &[u64], chunk: &mut [u64x4<S>]) {
        for (index, offsets) in chunk.iter_mut().enumerate() {
            let low = vector_at(simd, words, 4 * index);
            let high = vector_at(simd, words, 4 * index + 1);
            *offsets &= ((low >> self.shift) | (high << (64 - self.shift))) ^ self.flip;
        }
    }
}

/// The value, if any, that fewer than 1 in 16 of the image's cells have. Probes that want it rule out
/// the most. It is judged from 32 words along the diagonal.
fn rare_value(image: &Grid) -> Option<bool> {
    let (mut bumps, mut cells) = (0, 0);
    for row in (0..image.height()).step_by(image.height().div_ceil(32)) {
        let word = row * image.stride() / image.height();
        bumps += image.row(row)[word].count_ones() as usize;
        cells += (image.width() - 64 * word).min(64);
    }
    [(true, bumps), (false, cells - bumps)]
        .into_iter()
        .find(|&(_, count)| 16 * count < cells)
        .map(|(value, _)| value)
}
