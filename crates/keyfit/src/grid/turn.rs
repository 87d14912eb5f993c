//! Turning and mirroring, a block of words at a time.

use fearless_simd::{Level, dispatch};

use super::{Grid, Words};
use crate::bits;
use crate::pose::Pose;

/// A tile is this many blocks each way, so that it reads and writes whole cache lines.
const LANES: usize = 8;

impl Grid {
    /// This grid in `pose`. O(cells / 64 + height + width).
    ///
    /// It takes over the memory of `spare`: fresh pages cost as much as the turn itself.
    pub(crate) fn posed(&self, pose: Pose, level: Level, spare: Option<Self>) -> Self {
        let (height, width) = pose.size(self.height, self.width);
        let mut posed = match spare {
            Some(Self { words: Words::Heap(mut words), .. }) if !Self::is_inline(height, width) => {
                let len = height * width.div_ceil(64);
                words.reserve_exact(len.saturating_sub(words.len()));
                words.resize(len, 0);
                Self { height, width, words: Words::Heap(words) }
            }
            _ => Self::blank(height, width),
        };
        if !pose.transposes() {
            dispatch!(level, _ => flip(self, pose, &mut posed));
        } else if self.height <= 64 {
            dispatch!(level, _ => transpose::<1>(self, pose, &mut posed));
        } else {
            dispatch!(level, _ => transpose::<LANES>(self, pose, &mut posed));
        }
        posed
    }
}

#[inline(always)]
fn counted_from_end(reversed: bool, index: usize, len: usize) -> usize {
    if reversed { len - 1 - index } else { index }
}

#[inline(always)]
fn flip(source: &Grid, pose: Pose, target: &mut Grid) {
    let stride = source.stride();
    let padding = (stride * 64 - source.width) as i64;
    let mut reversed = vec![0; if pose.reverses_cols() { stride } else { 0 }];
    for (row, words) in target.words_mut().chunks_exact_mut(stride).enumerate() {
        let from = source.row(counted_from_end(pose.reverses_rows(), row, source.height));
        if pose.reverses_cols() {
            for (word, from) in reversed.iter_mut().zip(from.iter().rev()) {
                *word = from.reverse_bits();
            }
            bits::combine_with(words, &reversed, padding, |_, cells| cells);
        } else {
            words.copy_from_slice(from);
        }
    }
}

/// Reversing is free here: it only changes the order in which rows are read and written.
#[inline(always)]
fn transpose<const N: usize>(source: &Grid, pose: Pose, target: &mut Grid) {
    let (source_stride, target_stride) = (source.stride(), target.stride());
    let (source_words, target_words) = (source.words(), target.words_mut());
    let mut tile = [[[0; N]; 64]; N];
    for band in (0..source.height).step_by(64 * N) {
        let rows = (source.height - band).min(64 * N);
        let lanes = rows.div_ceil(64);
        for first_word in (0..source_stride).step_by(N) {
            let tile = &mut tile[..N.min(source_stride - first_word)];
            if rows < 64 * N {
                tile.fill([[0; N]; 64]);
            }
            for index in 0..rows {
                let row = counted_from_end(pose.reverses_rows(), band + index, source.height);
                for (blocks, &word) in
                    tile.iter_mut().zip(&source_words[row * source_stride + first_word..])
                {
                    blocks[index % 64][index / 64 % N] = word;
                }
            }
            for (word, blocks) in (first_word..).zip(tile) {
                transpose_blocks(blocks);
                for (col, block_row) in (word * 64..source.width).zip(blocks) {
                    let start = counted_from_end(pose.reverses_cols(), col, source.width)
                        * target_stride
                        + band / 64;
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
