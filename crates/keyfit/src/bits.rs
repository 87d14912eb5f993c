//! Rows of cells packed in words: cell `j` is bit `j % 64` of word `j / 64`, and padding is zero.
//!
//! The loops here are plain so that they vectorise. They are always inlined, which compiles them
//! once for each instruction level of their callers.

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
pub(crate) const fn join(low: u64, high: u64, shift: u32) -> u64 {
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

/// XORed with cells, this leaves a 1 for each that equals `value`.
#[inline(always)]
pub(crate) const fn flip_for(value: bool) -> u64 {
    if value { 0 } else { u64::MAX }
}

/// Clears the bits after the last cell of a row of `width` cells.
#[inline(always)]
pub(crate) fn clear_padding(row: &mut [u64], width: usize) {
    row[(width - 1) / 64] &= tail_mask(width);
}

#[inline(always)]
pub(crate) fn or_into(target: &mut [u64], row: &[u64]) {
    target.iter_mut().zip(row).for_each(|(word, cells)| *word |= cells);
}

#[inline(always)]
pub(crate) fn count_ones(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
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

/// The lowest set bit from `start` on.
#[inline(always)]
pub(crate) fn first_from(words: &[u64], start: usize) -> Option<usize> {
    let index = start / 64;
    match words.get(index)? >> (start % 64) {
        0 => first_one(&words[index + 1..]).map(|bit| (index + 1) * 64 + bit),
        rest => Some(start + rest.trailing_zeros() as usize),
    }
}

/// The highest bit below `end` that equals `value`.
#[inline(always)]
pub(crate) fn last_below(words: &[u64], end: usize, value: bool) -> Option<usize> {
    let flip = flip_for(value);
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

/// The positions of the set bits of a row, lowest first.
pub(crate) fn ones_in(words: &[u64]) -> impl Iterator<Item = usize> {
    let in_word = |(index, &word): (usize, &u64)| ones(word).map(move |bit| index * 64 + bit);
    words.iter().enumerate().flat_map(in_word)
}
