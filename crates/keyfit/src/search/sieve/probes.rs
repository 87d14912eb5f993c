//! Probes: single cells of the template, each tested at a whole row of offsets at once.
//!
//! At offset (y, x), the probe (row, col) lies on image cell (y + row, x + col). For all x together
//! that is image row y + row, shifted by col. So a probe costs one shift and one AND for each vector
//! of offsets, and on noise it halves the survivors.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::template::{Cell, Template};
use crate::{Grid, bits};

/// This many words of offsets stay in vector registers while the probes pass over them.
pub(super) const CHUNK: usize = 16;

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
    image_tail: [u64; 2 * CHUNK],
}

impl Probes {
    pub(super) fn new(image: &Grid, template: &Template<'_>, most: usize, level: Level) -> Self {
        let are_complete = template.cell_count() <= most;
        let mut candidates = varied_first_column(template);
        candidates.extend(template.samples(SAMPLES));
        if are_complete {
            candidates.extend(template.cells());
        }
        let mut chosen = Vec::new();
        for cell in candidates {
            if chosen.len() < most && !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }

        let last_words = &image.words()[image.words().len().saturating_sub(CHUNK)..];
        let mut image_tail = [0; 2 * CHUNK];
        image_tail[..last_words.len()].copy_from_slice(last_words);
        Self {
            level,
            list: chosen.iter().map(|&cell| Probe::new(image, cell, usize::MAX)).collect(),
            chosen_count: chosen.len(),
            max_learned: most / 2,
            are_complete,
            image_tail,
        }
    }

    /// Whether every cell that matters is a probe, so that survivors match.
    pub(super) fn are_complete(&self) -> bool {
        self.are_complete
    }

    /// Sets `alive` to those of `offsets` that pass every probe in row `y`, and returns whether any
    /// do. Both are a whole number of chunks long.
    pub(super) fn sift(
        &mut self,
        image: &Grid,
        y: usize,
        offsets: &[u64],
        alive: &mut [u64],
    ) -> bool {
        if self.list.len() > self.chosen_count {
            self.list.retain(|probe| probe.last_row >= y);
        }
        dispatch!(self.level, simd => self.sift_chunks(simd, image, y, offsets, alive))
    }

    /// Uses `cell` as a probe up to row `last_row`. It may push out the oldest learned one.
    pub(super) fn learn(&mut self, image: &Grid, cell: Cell, last_row: usize) {
        self.list.insert(0, Probe::new(image, cell, last_row));
        if self.list.len() > self.chosen_count + self.max_learned {
            self.list.remove(self.max_learned);
        }
    }

    #[inline(always)]
    fn sift_chunks<S: Simd>(
        &self,
        simd: S,
        image: &Grid,
        y: usize,
        offsets: &[u64],
        alive: &mut [u64],
    ) -> bool {
        let (words, mut is_any_left) = (image.words(), false);
        let chunks = offsets.as_chunks::<CHUNK>().0.iter().zip(alive.as_chunks_mut::<CHUNK>().0);
        for (index, (offsets, alive)) in chunks.enumerate() {
            let corner = y * image.stride() + index * CHUNK;
            let mut left = vectors(simd, offsets);
            let mut is_empty = false;
            for group in self.list.chunks(PROBES_PER_CHECK) {
                for probe in group {
                    probe.apply(simd, self.words_from(words, corner + probe.word), &mut left);
                }
                is_empty = (left[0] | left[1] | left[2] | left[3]).simd_eq(0).all_true();
                if is_empty {
                    break;
                }
            }
            is_any_left |= !is_empty;
            for (vector, words) in left.iter().zip(alive.chunks_exact_mut(4)) {
                vector.store_slice(words);
            }
        }
        is_any_left
    }

    /// A chunk of the image and one more word. It may run on into the next rows: those cells meet
    /// only bits that stand for no offset. The last rows run on into zeros.
    #[inline(always)]
    fn words_from<'a>(&'a self, words: &'a [u64], start: usize) -> &'a [u64; CHUNK + 1] {
        words[start..].first_chunk().unwrap_or_else(|| {
            let tail = &self.image_tail[start - words.len().saturating_sub(CHUNK)..];
            tail.first_chunk().expect("a chunk of zeros follows the image's tail")
        })
    }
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
    fn apply<S: Simd>(&self, simd: S, words: &[u64; CHUNK + 1], left: &mut [u64x4<S>; 4]) {
        let low = vectors(simd, words);
        if self.shift == 0 {
            for (left, cells) in left.iter_mut().zip(low) {
                *left &= cells ^ self.flip;
            }
        } else {
            for ((left, low), high) in left.iter_mut().zip(low).zip(vectors(simd, &words[1..])) {
                *left &= ((low >> self.shift) | (high << (64 - self.shift))) ^ self.flip;
            }
        }
    }
}

/// The first chunk of `words`.
#[inline(always)]
fn vectors<S: Simd>(simd: S, words: &[u64]) -> [u64x4<S>; 4] {
    [
        u64x4::from_slice(simd, &words[..4]),
        u64x4::from_slice(simd, &words[4..8]),
        u64x4::from_slice(simd, &words[8..12]),
        u64x4::from_slice(simd, &words[12..16]),
    ]
}

/// The top of the template's first column, unless it is mostly one value and so rules out little.
fn varied_first_column(template: &Template<'_>) -> Vec<Cell> {
    let (height, _) = template.size();
    let cells: Vec<Cell> =
        (0..height.min(COLUMN_PROBES)).filter_map(|row| template.cell(row, 0)).collect();
    let changes = cells.windows(2).filter(|pair| pair[0].value != pair[1].value).count();
    if 5 * changes >= cells.len() { cells } else { Vec::new() }
}
