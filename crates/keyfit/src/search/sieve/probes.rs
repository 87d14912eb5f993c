//! Probes: single cells of the template, each tested at a whole row of offsets at once.
//!
//! At offset (y, x), the probe (row, col) lies on image cell (y + row, x + col). For all x together
//! that is image row y + row, shifted by col. So a probe costs one shift and one AND for each vector
//! of offsets, and on noise it halves the survivors.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::template::{Cell, Template};
use crate::search::Tuning;
use crate::{Grid, bits};

/// A *chunk* of offsets stays in vector registers while the probes pass over it. A long one shares
/// the cost of fetching each probe among more offsets. These count words, of which a vector has four.
const LONG_CHUNK: usize = 32;
const SHORT_CHUNK: usize = 8;

/// Asking whether any offset is left costs about as much as a probe, so it is asked less often.
const PROBES_PER_CHECK: usize = 4;

/// Probes in the first column need no shift, which halves their cost. With this many, few chunks of
/// random offsets need any others (benchmark `big-key`).
const COLUMN_PROBES: usize = 16;

/// How many bumps, and how many grooves, are taken from the rest of the template.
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
    /// The learned ones, newest first, and then the chosen ones.
    list: Vec<Probe>,
    chosen_count: usize,
    max_learned: usize,
    are_complete: bool,
    /// The image's last words, followed by zeros.
    image_tail: [u64; 2 * LONG_CHUNK],
    /// A bit for each offset in a row, padded to whole chunks.
    all_offsets: Vec<u64>,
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
        let mut candidates = varied_first_column(template, COLUMN_PROBES.min(most));
        candidates.extend(template.samples(SAMPLES.min((most - candidates.len()) / 2)));
        if are_complete {
            candidates.extend(template.cells());
        }
        let mut chosen = Vec::with_capacity(most);
        for cell in candidates {
            if chosen.len() < most && !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }

        let mut all_offsets = vec![0; padded_len(span)];
        all_offsets[..span.div_ceil(64)].fill(u64::MAX);
        bits::clear_padding(&mut all_offsets, span);
        let last_words = &image.words()[image.words().len().saturating_sub(LONG_CHUNK)..];
        let mut image_tail = [0; 2 * LONG_CHUNK];
        image_tail[..last_words.len()].copy_from_slice(last_words);
        Self {
            level: tuning.level,
            list: chosen.iter().map(|&cell| Probe::new(image, cell, usize::MAX)).collect(),
            chosen_count: chosen.len(),
            max_learned: tuning.max_probes / 2,
            are_complete,
            image_tail,
            all_offsets,
        }
    }

    /// Whether every cell that matters is a probe, so that survivors match.
    pub(super) fn are_complete(&self) -> bool {
        self.are_complete
    }

    /// Finds the first of `rows` in which some offsets pass every probe, and leaves those in
    /// `alive`, which has [`padded_len`] words.
    pub(super) fn sift(
        &mut self,
        image: &Grid,
        rows: Range<usize>,
        alive: &mut [u64],
    ) -> Option<usize> {
        if alive.len().is_multiple_of(LONG_CHUNK) {
            dispatch!(self.level, simd => self.sift_rows::<_, { LONG_CHUNK / 4 }>(simd, image, rows, alive))
        } else {
            dispatch!(self.level, simd => self.sift_rows::<_, { SHORT_CHUNK / 4 }>(simd, image, rows, alive))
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
        for y in rows {
            if self.list.len() > self.chosen_count {
                self.list.retain(|probe| probe.last_row >= y);
            }
            let mut is_any_left = false;
            for (index, alive) in alive.chunks_exact_mut(4 * VECTORS).enumerate() {
                let mut chunk = load::<S, VECTORS>(simd, &self.all_offsets[4 * VECTORS * index..]);
                let corner = y * image.stride() + 4 * VECTORS * index;
                is_any_left |= self.sift_chunk(simd, image.words(), corner, &mut chunk);
                for (vector, words) in chunk.iter().zip(alive.chunks_exact_mut(4)) {
                    vector.store_slice(words);
                }
            }
            if is_any_left {
                return Some(y);
            }
        }
        None
    }

    /// The chunk's first offset puts the template's corner on word `corner` of the image.
    #[inline(always)]
    fn sift_chunk<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        image: &[u64],
        corner: usize,
        chunk: &mut [u64x4<S>; VECTORS],
    ) -> bool {
        for group in self.list.chunks(PROBES_PER_CHECK) {
            for probe in group {
                let start = corner + probe.word;
                if probe.shift == 0 {
                    probe.apply_in_place(simd, self.words(image, start, 4 * VECTORS), chunk);
                } else {
                    probe.apply_shifted(simd, self.words(image, start, 4 * VECTORS + 1), chunk);
                }
            }
            let mut left = chunk[0];
            for &vector in &chunk[1..] {
                left |= vector;
            }
            if left.simd_eq(0).all_true() {
                return false;
            }
        }
        true
    }

    /// `len` words of the image. They may run on into the next rows: those cells meet only bits that
    /// stand for no offset. The last rows run on into zeros.
    #[inline(always)]
    fn words<'a>(&'a self, image: &'a [u64], start: usize, len: usize) -> &'a [u64] {
        image[start..].get(..len).unwrap_or_else(|| {
            &self.image_tail[start - image.len().saturating_sub(LONG_CHUNK)..][..len]
        })
    }
}

/// The words that hold a row of `span` offsets: a whole number of chunks.
pub(super) fn padded_len(span: usize) -> usize {
    let words = span.div_ceil(64);
    words.next_multiple_of(if words > 3 * SHORT_CHUNK { LONG_CHUNK } else { SHORT_CHUNK })
}

impl Probe {
    fn new(image: &Grid, cell: Cell, last_row: usize) -> Self {
        Self {
            word: cell.row * image.stride() + cell.col / 64,
            shift: (cell.col % 64) as u32,
            flip: bits::flip_for(cell.value),
            last_row,
        }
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
            let (low, high) =
                (vector_at(simd, words, 4 * index), vector_at(simd, words, 4 * index + 1));
            *offsets &= ((low >> self.shift) | (high << (64 - self.shift))) ^ self.flip;
        }
    }
}

#[inline(always)]
fn vector_at<S: Simd>(simd: S, words: &[u64], start: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &words[start..start + 4])
}

#[inline(always)]
fn load<S: Simd, const VECTORS: usize>(simd: S, words: &[u64]) -> [u64x4<S>; VECTORS] {
    let mut vectors = [u64x4::splat(simd, 0); VECTORS];
    for (vector, words) in vectors.iter_mut().zip(words[..4 * VECTORS].chunks_exact(4)) {
        *vector = u64x4::from_slice(simd, words);
    }
    vectors
}

/// The top of the template's first column, unless it is mostly one value and so rules out little.
fn varied_first_column(template: &Template<'_>, most: usize) -> Vec<Cell> {
    let (height, _) = template.size();
    let cells: Vec<Cell> = (0..height.min(most)).filter_map(|row| template.cell(row, 0)).collect();
    let changes = cells.windows(2).filter(|pair| pair[0].value != pair[1].value).count();
    if 5 * changes >= cells.len() { cells } else { Vec::new() }
}
