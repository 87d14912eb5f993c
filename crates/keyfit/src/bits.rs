//! Rows of cells packed in words: cell `j` is bit `j % 64` of word `j / 64`, and padding is zero.
//!
//! The loops here are plain so that they vectorise. They are always inlined, which compiles them
//! once for each instruction level of their callers.

use fearless_simd::{prelude::*, u64x4};

/// A word whose low `count` bits are set, for `count` in `1..=64`.
#[inline(always)]
pub(crate) const fn low_mask(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The bits of a row's last word that are cells, in a row of `width` cells.
#[inline(always)]
pub(crate) const fn tail_mask(width: usize) -> u64 {
    low_mask((width - 1) % 64 + 1)
}

/// Word `index` of `row`, or zero beyond either end.
#[inline(always)]
pub(crate) fn word_at(row: &[u64], index: i64) -> u64 {
    usize::try_from(index).ok().and_then(|index| row.get(index)).copied().unwrap_or(0)
}

/// The 64 bits that start `shift` bits into `low`. Two shifts, as one by 64 would be undefined.
#[inline(always)]
const fn join(low: u64, high: u64, shift: u32) -> u64 {
    (low >> shift) | ((high << 1) << (63 - shift))
}

/// The 64 cells of `row` from `start` on, with zeros beyond either end.
#[inline(always)]
pub(crate) fn cells_at(row: &[u64], start: i64) -> u64 {
    let index = start >> 6;
    join(word_at(row, index), word_at(row, index + 1), (start & 63) as u32)
}

/// Sets `target[k]` to `combine(target[k], cells_at(row, start + 64 * k))`. O(target words).
#[inline(always)]
pub(crate) fn combine_with(
    target: &mut [u64],
    row: &[u64],
    start: i64,
    combine: impl Fn(u64, u64) -> u64,
) {
    let (first, shift, len) = (start >> 6, (start & 63) as u32, target.len() as i64);
    // Between these two, both source words exist and the loop needs no checks.
    let inner_start = (-first).clamp(0, len) as usize;
    let inner_end = (row.len() as i64 - 1 - first).clamp(inner_start as i64, len) as usize;
    for index in (0..inner_start).chain(inner_end..target.len()) {
        target[index] = combine(target[index], cells_at(row, start + 64 * index as i64));
    }
    if inner_start < inner_end {
        let source = &row[(first + inner_start as i64) as usize..];
        for ((word, &low), &high) in
            target[inner_start..inner_end].iter_mut().zip(source).zip(&source[1..])
        {
            *word = combine(*word, join(low, high, shift));
        }
    }
}

/// Clears each bit `j` of `mask` unless cell `start + j` of `row` equals `value`, and returns whether
/// any bit is left. O(mask words). Spelt out in vectors, as the sieve spends its time here.
#[inline(always)]
pub(crate) fn retain_where<S: Simd>(
    simd: S,
    mask: &mut [u64],
    row: &[u64],
    start: i64,
    value: bool,
) -> bool {
    let (first, shift, flip) = (start >> 6, (start & 63) as u32, if value { 0 } else { u64::MAX });
    let (before, mask) = mask.split_at_mut((-first).clamp(0, mask.len() as i64) as usize);
    let source = row.get(first.max(0) as usize..).unwrap_or(&[]);
    let (inner, after) = mask.split_at_mut(mask.len().min(source.len().saturating_sub(1)) / 4 * 4);

    let mut seen = u64x4::splat(simd, 0);
    for ((words, low), high) in inner
        .chunks_exact_mut(4)
        .zip(source.chunks_exact(4))
        .zip(source.get(1..).unwrap_or(&[]).chunks_exact(4))
    {
        let cells = (u64x4::from_slice(simd, low) >> shift)
            | ((u64x4::from_slice(simd, high) << 1) << (63 - shift));
        let left = u64x4::from_slice(simd, words) & (cells ^ flip);
        left.store_slice(words);
        seen |= left;
    }
    let mut seen_at_edges = 0;
    let after_start = start + 64 * (before.len() + inner.len()) as i64;
    for (words, start) in [(before, start), (after, after_start)] {
        for (index, word) in words.iter_mut().enumerate() {
            *word &= cells_at(row, start + 64 * index as i64) ^ flip;
            seen_at_edges |= *word;
        }
    }
    seen_at_edges != 0 || !seen.simd_eq(0).all_true()
}

/// Whether any bit is set. It has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn any(words: &[u64]) -> bool {
    words.iter().fold(0, |seen, word| seen | word) != 0
}

/// The lowest set bit.
#[inline(always)]
pub(crate) fn first_one(words: &[u64]) -> Option<usize> {
    let index = words.iter().position(|&word| word != 0)?;
    Some(index * 64 + words[index].trailing_zeros() as usize)
}

/// The highest bit below `end` that equals `value`.
#[inline(always)]
pub(crate) fn last_below(words: &[u64], end: usize, value: bool) -> Option<usize> {
    let flip = if value { 0 } else { u64::MAX };
    let mut index = end.checked_sub(1)? / 64;
    let mut word = (words[index] ^ flip) & tail_mask(end);
    while word == 0 {
        index = index.checked_sub(1)?;
        word = words[index] ^ flip;
    }
    Some(index * 64 + word.ilog2() as usize)
}

/// The positions of the set bits of `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}
