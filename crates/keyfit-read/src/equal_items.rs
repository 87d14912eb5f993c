//! Compares 64 pixels or numbers at a time, in a way that compiles to vector instructions.

/// Bit `j` says whether item `j` of at most 64 equals `value`.
#[inline]
pub(crate) fn equal_items<const N: usize>(items: &[[u8; N]], value: &[u8; N]) -> u64 {
    // Multiplying eight bytes of 0 or 1 by this moves bit 8j to bit 56 + j: its set bits are at
    // 56 − 7j. No two of the products meet, so nothing carries.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for (flag, item) in flags.iter_mut().zip(items) {
        *flag = u8::from(item == value);
    }
    let eight_bits = |&flags| (u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|index| eight_bits(&flags.as_chunks::<8>().0[index])))
}

/// The bits that stand for so many items, from 1 to 64.
#[inline]
pub(crate) fn all_items(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}
