//! A *chunk* of offsets stays in vector registers while the probes pass over it.

use fearless_simd::{prelude::*, u64x4};

use crate::{Grid, bits};

/// A chunk's length in vectors, of four words each. A long one shares the cost of fetching each probe
/// among more offsets, and a short one wastes less on a short row.
pub(super) const LONG: usize = 8;
pub(super) const SHORT: usize = 2;

/// The words in a chunk, for rows of `span` offsets.
pub(super) fn words_in_chunk(span: usize) -> usize {
    4 * if span > 3 * SHORT * 256 { LONG } else { SHORT }
}

/// A bit for each of `span` offsets, after `skipped` clear ones, and padded to whole chunks.
pub(super) fn row_of_offsets(skipped: usize, span: usize) -> Vec<u64> {
    let used = (skipped + span).div_ceil(64);
    let mut words = vec![0; used.next_multiple_of(words_in_chunk(span))];
    words[..used].fill(u64::MAX);
    words[0] <<= skipped;
    bits::clear_padding(&mut words, skipped + span);
    words
}

#[inline(always)]
pub(super) fn vector_at<S: Simd>(simd: S, words: &[u64], start: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &words[start..start + 4])
}

#[inline(always)]
pub(super) fn load<S: Simd, const VECTORS: usize>(simd: S, words: &[u64]) -> [u64x4<S>; VECTORS] {
    let mut chunk = [u64x4::splat(simd, 0); VECTORS];
    for (vector, words) in chunk.iter_mut().zip(words[..4 * VECTORS].chunks_exact(4)) {
        *vector = u64x4::from_slice(simd, words);
    }
    chunk
}

#[inline(always)]
pub(super) fn store<S: Simd>(chunk: &[u64x4<S>], words: &mut [u64]) {
    for (vector, words) in chunk.iter().zip(words.chunks_exact_mut(4)) {
        vector.store_slice(words);
    }
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(chunk: &[u64x4<S>]) -> bool {
    let mut seen = chunk[0];
    for &vector in &chunk[1..] {
        seen |= vector;
    }
    seen.simd_eq(0).all_true()
}

/// Lets a whole chunk be read from any word of an image.
///
/// A chunk may run on into the next rows: those cells meet only bits that stand for no offset. The
/// last rows have nothing to run on into, so this is a copy of them, followed by zeros.
pub(super) struct ImageTail([u64; 8 * LONG]);

impl ImageTail {
    pub(super) fn of(image: &Grid) -> Self {
        let last_words = &image.words()[image.words().len().saturating_sub(4 * LONG)..];
        let mut tail = [0; 8 * LONG];
        tail[..last_words.len()].copy_from_slice(last_words);
        Self(tail)
    }

    /// `len` is at most one word more than a long chunk.
    #[inline(always)]
    pub(super) fn words<'a>(&'a self, image: &'a [u64], start: usize, len: usize) -> &'a [u64] {
        let in_tail = || &self.0[start - image.len().saturating_sub(4 * LONG)..][..len];
        image[start..].get(..len).unwrap_or_else(in_tail)
    }
}
