//! Tests a stretch of cells in one image row, at a whole row of offsets at once.

use std::ops::Range;

use fearless_simd::{prelude::*, u64x4};

use crate::bits;

/// Working memory for [`retain_solid`](Self::retain_solid).
#[derive(Default)]
pub(super) struct StretchTest {
    spoilt: Vec<u64>,
}

impl StretchTest {
    /// Keeps each offset x in `alive` for which the cells x + `cols` of `row` all equal `value`,
    /// and returns whether any is left. Cells beyond the row are 0. O(words × log(stretch)).
    ///
    /// It works by doubling. If bit x says that one of the n cells from x on is wrong, then ORing
    /// in the same bits shifted by n says that of 2n cells.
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
        // The words after `used` are only there to be read: they reach no offset.
        self.spoilt.resize(used + len / 64 + 1, 0);
        let flip = bits::flip_for(!value);
        bits::combine_with(&mut self.spoilt[..used], row, cols.start, |_, cells| cells ^ flip);
        if bits::any(&self.spoilt[..used]) {
            let mut covered = 1;
            while covered < len {
                let step = covered.min(len - covered);
                or_shifted(simd, &mut self.spoilt, used, step);
                covered += step;
            }
            alive.iter_mut().zip(&self.spoilt).for_each(|(alive, spoilt)| *alive &= !spoilt);
        }
        bits::any(alive)
    }
}

/// ORs bit j + `step` into bit j, in the first `used` words. It reads ahead of what it writes.
#[inline(always)]
fn or_shifted<S: Simd>(simd: S, words: &mut [u64], used: usize, step: usize) {
    let (ahead, shift) = (step / 64, (step % 64) as u32);
    for start in (0..used).step_by(4) {
        let source = &words[start + ahead..start + ahead + 5];
        let (low, high) =
            (u64x4::from_slice(simd, &source[..4]), u64x4::from_slice(simd, &source[1..]));
        // Two shifts, as one by 64 would be undefined.
        let shifted = (low >> shift) | ((high << 1) << (63 - shift));
        let target = &mut words[start..start + 4];
        (u64x4::from_slice(simd, target) | shifted).store_slice(target);
    }
}
