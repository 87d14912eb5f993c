//! Tests a stretch of cells in one image row, at a whole row of offsets at once.

use std::ops::Range;

use fearless_simd::{prelude::*, u64x4};

use crate::bits;

/// Working memory for [`retain_solid`](Self::retain_solid).
#[derive(Default)]
pub(super) struct StretchTest {
    /// The row's wrong cells, from where the stretch of offset 0 starts.
    wrong: Vec<u64>,
}

impl StretchTest {
    /// Keeps each offset x in `alive` for which the cells x + `cols` of `row` all equal `value`,
    /// and returns whether any is left. Cells beyond the row are 0. O(words).
    #[inline(always)]
    pub(super) fn retain_solid<S: Simd>(
        &mut self,
        simd: S,
        alive: &mut [u64],
        row: &[u64],
        cols: Range<i64>,
        value: bool,
    ) -> bool {
        let len = (cols.end - cols.start) as usize;
        let used = (alive.len() + len.div_ceil(64)).next_multiple_of(4);
        // The last word is only there to be read: it reaches no offset.
        self.wrong.resize(used + 1, 0);
        let flip = bits::flip_for(!value);
        bits::combine_with(&mut self.wrong[..used], row, cols.start, |_, cells| cells ^ flip);
        if !bits::any(&self.wrong[..used]) {
            return bits::any(alive);
        }
        if len >= 64 {
            retain_long(alive, &self.wrong[..used], len);
        } else {
            retain_short(simd, alive, &mut self.wrong, len);
        }
        bits::any(alive)
    }
}

/// A stretch of a word or more reaches the end of the word in which it starts. So it must start
/// after that word's last wrong cell, and end by the first wrong cell of the words that follow.
#[inline(always)]
fn retain_long(alive: &mut [u64], wrong: &[u64], len: usize) {
    let (own_words, later_words) = wrong.split_at(alive.len());
    let mut next_wrong =
        bits::first_one(later_words).map_or(usize::MAX, |at| alive.len() * 64 + at);
    for (index, (alive, &wrong)) in alive.iter_mut().zip(own_words).enumerate().rev() {
        // How many of this word's offsets, from the lowest, end soon enough.
        let ending_in_time = next_wrong.saturating_sub(index * 64 + len - 1).min(64) as u32;
        let too_late = u64::MAX.unbounded_shl(ending_in_time);
        let too_early = u64::MAX.unbounded_shr(wrong.leading_zeros());
        *alive &= !(too_late | too_early);
        if wrong != 0 {
            next_wrong = index * 64 + wrong.trailing_zeros() as usize;
        }
    }
}

/// Works by doubling. If bit x says that one of the n cells from x on is wrong, then ORing in the
/// same bits shifted by n says that of 2n cells.
#[inline(always)]
fn retain_short<S: Simd>(simd: S, alive: &mut [u64], wrong: &mut [u64], len: usize) {
    let mut covered = 1;
    while covered < len {
        let step = covered.min(len - covered);
        or_shifted(simd, wrong, step as u32);
        covered += step;
    }
    alive.iter_mut().zip(wrong).for_each(|(alive, wrong)| *alive &= !*wrong);
}

/// ORs bit j + `step` into bit j, in all words but the last. It reads ahead of what it writes.
#[inline(always)]
fn or_shifted<S: Simd>(simd: S, words: &mut [u64], step: u32) {
    for start in (0..words.len() - 1).step_by(4) {
        let five = &mut words[start..start + 5];
        let (low, high) =
            (u64x4::from_slice(simd, &five[..4]), u64x4::from_slice(simd, &five[1..]));
        (low | (low >> step) | (high << (64 - step))).store_slice(&mut five[..4]);
    }
}
