//! Compares 64 pixels or numbers at a time with one value, in vector instructions.

use fearless_simd::{prelude::*, u8x64};

use crate::gather::Gather;

/// A value of up to eight bytes, over and over. A vector can be loaded from any of its first bytes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Repeated([u8; 64 + 8]);

impl Repeated {
    pub(crate) fn new(value: &[u8]) -> Self {
        Self(std::array::from_fn(|index| value[index % value.len()]))
    }

    /// Bit `j` says whether item `j` of at most 64 equals the value, which has `N` bytes too.
    #[inline(always)]
    pub(crate) fn equals<S: Simd, const N: usize>(&self, simd: S, items: &[[u8; N]]) -> u64 {
        let one_more = |bits: u64, item: &[u8; N]| bits << 1 | u64::from(item[..] == self.0[..N]);
        match <&[[u8; N]; 64]>::try_from(items) {
            Ok(items) => self.equals_64(simd, items),
            Err(_) => items.iter().rev().fold(0, one_more),
        }
    }

    #[inline(always)]
    fn equals_64<S: Simd, const N: usize>(&self, simd: S, items: &[[u8; N]; 64]) -> u64 {
        let (bytes, per_vector) = (items.as_flattened(), 64 / N);
        let gather = const { Gather::new(N, 64 / N) };
        let mut equal = 0;
        for first in (0..64).step_by(per_vector) {
            // If N doesn't divide 64, the last vector starts early, and its first bytes are shifted out.
            let start = (first * N).min(bytes.len() - 64);
            let wanted = u8x64::from_slice(simd, &self.0[start % N..][..64]);
            let same = u8x64::from_slice(simd, &bytes[start..][..64]).simd_eq(wanted);
            let same_bytes = same.to_bitmask() >> (first * N - start);
            let same_items = (1..N).fold(same_bytes, |so_far, byte| so_far & same_bytes >> byte);
            equal |= gather.of(same_items) << first;
        }
        equal
    }
}

/// The bits that stand for so many items, from 1 to 64.
#[inline]
pub(crate) fn all_items(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}
