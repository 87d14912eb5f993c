//! Turning and mirroring, a block of words at a time.

use fearless_simd::{Level, dispatch};

use super::Grid;
use crate::bits;
use crate::pose::Pose;
use crate::rect::Rect;

/// A tile is this many blocks each way, so that it reads and writes whole cache lines.
const LANES: usize = 8;

impl Pose {
    /// `grid` in this pose.
    pub fn apply(self, grid: &Grid) -> Grid {
        grid.posed(self, Level::new())
    }
}

impl Grid {
    /// All of it.
    pub(crate) fn rect(&self) -> Rect {
        Rect { top: 0, left: 0, height: self.height(), width: self.width() }
    }

    /// This grid in `pose`. O(cells / 64 + height + width).
    pub(crate) fn posed(&self, pose: Pose, level: Level) -> Self {
        self.part_posed(self.rect(), pose, level)
    }

    /// The cells within `part`, in `pose`. O(their number / 64 + their height + their width).
    pub(crate) fn part_posed(&self, part: Rect, pose: Pose, level: Level) -> Self {
        let (height, width) = pose.size(part.height, part.width);
        let mut posed = Self::blank(height, width);
        if !pose.transposes() {
            dispatch!(level, _ => flip(self, part, pose, &mut posed));
        } else if part.height <= 64 {
            dispatch!(level, _ => transpose::<1>(self, part, pose, &mut posed));
        } else {
            dispatch!(level, _ => transpose::<LANES>(self, part, pose, &mut posed));
        }
        posed
    }
}

#[inline(always)]
fn counted_from_end(reversed: bool, index: usize, len: usize) -> usize {
    if reversed { len - 1 - index } else { index }
}

#[inline(always)]
fn flip(source: &Grid, part: Rect, pose: Pose, target: &mut Grid) {
    let stride = target.stride();
    let mut right_aligned = vec![0; if pose.reverses_cols() { stride } else { 0 }];
    for (row, words) in target.words_mut().chunks_exact_mut(stride).enumerate() {
        let from = source.row(part.top + counted_from_end(pose.reverses_rows(), row, part.height));
        if pose.reverses_cols() {
            let start = part.right() as i64 - 64 * stride as i64;
            bits::combine_with(&mut right_aligned, from, start, |_, cells| cells);
            for (word, cells) in words.iter_mut().zip(right_aligned.iter().rev()) {
                *word = cells.reverse_bits();
            }
        } else {
            bits::combine_with(words, from, part.left as i64, |_, cells| cells);
        }
        bits::clear_padding(words, part.width);
    }
}

/// Reversing and cropping are free here: they only change which rows are read and written.
#[inline(always)]
fn transpose<const N: usize>(source: &Grid, part: Rect, pose: Pose, target: &mut Grid) {
    let (source_stride, target_stride) = (source.stride(), target.stride());
    let (source_words, target_words) = (source.words(), target.words_mut());
    let end_word = part.right().div_ceil(64);
    let mut tile = [[[0; N]; 64]; N];
    for band in (0..part.height).step_by(64 * N) {
        let rows = (part.height - band).min(64 * N);
        let lanes = rows.div_ceil(64);
        for first_word in (part.left / 64..end_word).step_by(N) {
            let tile = &mut tile[..N.min(end_word - first_word)];
            if rows < 64 * N {
                tile.fill([[0; N]; 64]);
            }
            for index in 0..rows {
                let row =
                    part.top + counted_from_end(pose.reverses_rows(), band + index, part.height);
                for (blocks, &word) in
                    tile.iter_mut().zip(&source_words[row * source_stride + first_word..])
                {
                    blocks[index % 64][index / 64 % N] = word;
                }
            }
            for (word, blocks) in (first_word..).zip(tile) {
                transpose_blocks(blocks);
                for col in part.left.max(word * 64)..part.right().min((word + 1) * 64) {
                    let row = counted_from_end(pose.reverses_cols(), col - part.left, part.width);
                    let (start, block_row) = (row * target_stride + band / 64, &blocks[col % 64]);
                    if lanes == N {
                        // A copy of a known length is two stores, not a call.
                        target_words[start..start + N].copy_from_slice(block_row);
                    } else {
                        target_words[start..start + lanes].copy_from_slice(&block_row[..lanes]);
                    }
                }
            }
        }
    }
}

/// Transposes `N` blocks of 64×64 cells by swapping ever smaller off-diagonal squares.
#[inline(always)]
fn transpose_blocks<const N: usize>(blocks: &mut [[u64; N]; 64]) {
    swap_squares::<N, 32>(blocks);
    swap_squares::<N, 16>(blocks);
    swap_squares::<N, 8>(blocks);
    swap_squares::<N, 4>(blocks);
    swap_squares::<N, 2>(blocks);
    swap_squares::<N, 1>(blocks);
}

#[inline(always)]
fn swap_squares<const N: usize, const SIDE: usize>(blocks: &mut [[u64; N]; 64]) {
    // SIDE ones, SIDE zeros, and so on.
    let mask = u64::MAX / ((1 << SIDE) + 1);
    for rows in blocks.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.split_at_mut(SIDE);
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
            let difference = ((*upper >> SIDE) ^ *lower) & mask;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
