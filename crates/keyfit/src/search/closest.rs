//! The placement with the fewest wrong cells, by population counts.
//!
//! The lock is cut into strips of up to 64 columns, and a word holds as many rows of a strip as
//! fit: three for a 20×20 lock. The key is packed the same way once for each column offset, so a
//! word's wrong cells at four offsets take an AND, an XOR and a count.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::pose::{Pose, offsets};
use crate::{Error, Grid, Placement, bits};

/// The work grows with the fourth power of the side, and is some seconds here.
const MAX_SIDE: usize = 512;

/// The closest overlapping placement of a pair that no placement opens.
pub(crate) fn closest_miss(
    key: &Grid,
    lock: &Grid,
    mirror: bool,
    level: Level,
) -> Result<Placement, Error> {
    let side = key.height().max(key.width()).max(lock.height()).max(lock.width());
    if side > MAX_SIDE {
        return Err(Error::TooLargeForClosest { side, limit: MAX_SIDE });
    }
    let strips: Vec<Strip> = (0..lock.stride()).map(|index| Strip::new(lock, index)).collect();
    let mut best = Best { wrong: u32::MAX.into(), placement: Pose::default().at(0, 0) };
    for &pose in Pose::all(mirror) {
        // Nothing fits, so one wrong cell can't be beaten.
        if best.wrong > 1 {
            let key = key.posed(pose, level);
            dispatch!(level, simd => score_pose(simd, &key, lock, &strips, pose, &mut best));
        }
    }
    Ok(best.placement)
}

struct Best {
    wrong: u64,
    placement: Placement,
}

/// Up to 64 columns of the lock.
struct Strip {
    start: usize,
    width: usize,
    rows_per_word: usize,
    /// (cells, grooves) of the rows from `index + 1 - rows_per_word` on, packed in a word each.
    words: Vec<(u64, u64)>,
    /// The grooves above each row.
    grooves_above: Vec<u64>,
}

impl Strip {
    fn new(lock: &Grid, index: usize) -> Self {
        let width = (lock.width() - 64 * index).min(64);
        let (rows_per_word, row_mask) = (64 / width, bits::low_mask(width));
        let grooves = |row: usize| !lock.row(row)[index] & row_mask;

        let mut words = vec![(0, 0); lock.height() + rows_per_word - 1];
        let mut grooves_above = vec![0; lock.height() + 1];
        for row in 0..lock.height() {
            for slot in 0..rows_per_word {
                let word = &mut words[row + rows_per_word - 1 - slot];
                word.0 |= row_mask << (slot * width);
                word.1 |= grooves(row) << (slot * width);
            }
            grooves_above[row + 1] = grooves_above[row] + u64::from(grooves(row).count_ones());
        }
        Self { start: 64 * index, width, rows_per_word, words, grooves_above }
    }

    /// The key's words over this strip: for each group of rows, a vector for every four offsets.
    /// Lane `k` of vector `v` has the lock's first column on key column `first_x + 4 * v + k`.
    #[inline(always)]
    fn pack_key<S: Simd>(
        &self,
        simd: S,
        key: &Grid,
        first_x: i64,
        vectors: usize,
    ) -> Vec<u64x4<S>> {
        let mut packed =
            vec![u64x4::splat(simd, 0); key.height().div_ceil(self.rows_per_word) * vectors];
        let lanes = u64x4::from_slice(simd, &[0, 1, 2, 3]);
        for (first_row, group) in
            (0..key.height()).step_by(self.rows_per_word).zip(packed.chunks_exact_mut(vectors))
        {
            let rows = &key.words()[first_row * key.stride()
                ..(first_row + self.rows_per_word).min(key.height()) * key.stride()];
            for (slot, cells) in (0..).step_by(self.width).zip(rows.chunks_exact(key.stride())) {
                let (mut start, mut rest) = (self.start as i64 + first_x, &mut *group);
                // A run of vectors for each word of the row. `first_x` is a multiple of four, so none straddles two.
                while !rest.is_empty() {
                    let low = u64x4::splat(simd, bits::word_at(cells, start >> 6));
                    let high = u64x4::splat(simd, bits::word_at(cells, (start >> 6) + 1) << 1);
                    let mut shift = lanes + (start & 63) as u64;
                    let run;
                    (run, rest) =
                        rest.split_at_mut(rest.len().min((64 - (start & 63)) as usize / 4));
                    start += 4 * run.len() as i64;
                    for words in run {
                        *words |= (((low >> shift) | (high << (shift ^ 63)))
                            & bits::low_mask(self.width))
                            << slot as u32;
                        shift += 4;
                    }
                }
            }
        }
        packed
    }

    /// The grooves in rows that no word of the key reaches when its top row is on `row`.
    #[inline(always)]
    fn grooves_out_of_reach(&self, groups: usize, row: i32) -> u64 {
        let height = self.grooves_above.len() - 1;
        let end = ((row + (groups * self.rows_per_word) as i32) as usize).min(height);
        self.grooves_above[row.max(0) as usize] + self.grooves_above[height]
            - self.grooves_above[end]
    }
}

#[inline(always)]
fn score_pose<S: Simd>(
    simd: S,
    key: &Grid,
    lock: &Grid,
    strips: &[Strip],
    pose: Pose,
    best: &mut Best,
) {
    let cols = 1 - key.width() as i64..lock.width() as i64;
    let first_x = (1 - cols.end) & !3;
    let vectors = ((key.width() as i64 - first_x) as usize).div_ceil(4);
    let mut packed_keys = Vec::with_capacity(strips.len());
    for strip in strips {
        packed_keys.push((
            strip,
            key.height().div_ceil(strip.rows_per_word),
            strip.pack_key(simd, key, first_x, vectors),
        ));
    }

    let mut scores = vec![u64x4::splat(simd, 0); vectors];
    for row in offsets(key.height(), lock.height()) {
        let out_of_reach: u64 = packed_keys
            .iter()
            .map(|(strip, groups, _)| strip.grooves_out_of_reach(*groups, row))
            .sum();
        if best.wrong <= 1.max(out_of_reach) {
            continue;
        }
        // Scores count from minus the best so far, so a better one shows in its top bit.
        let to_beat = best.wrong;
        scores.fill(u64x4::splat(simd, out_of_reach.wrapping_sub(to_beat)));
        for (strip, groups, packed_key) in &packed_keys {
            for group in 0..*groups {
                let index = row + ((group + 1) * strip.rows_per_word) as i32 - 1;
                if let Some(&(cells, grooves)) =
                    usize::try_from(index).ok().and_then(|index| strip.words.get(index))
                {
                    for (score, &bumps) in scores.iter_mut().zip(&packed_key[group * vectors..]) {
                        *score += ((bumps & cells) ^ grooves).count_ones();
                    }
                }
            }
        }
        let mut top_bits = u64x4::splat(simd, 0);
        for &score in &scores {
            top_bits |= score;
        }
        if (top_bits >> 63).simd_eq(0).all_true() {
            continue;
        }
        for (index, score) in scores.iter().enumerate().rev() {
            for (lane, margin) in score.as_slice().iter().enumerate().rev() {
                let (wrong, col) =
                    (margin.wrapping_add(to_beat), -(first_x + (4 * index + lane) as i64));
                if wrong < best.wrong && cols.contains(&col) {
                    *best = Best { wrong, placement: pose.at(row, col as i32) };
                }
            }
        }
    }
}
