//! Every case of one small size, by weight.
//!
//! A case is one word here: a bit for each cell of the key, and above those one for each groove.
//! Its weight is the number of set bits.

use crate::cases::{Case, Square};

/// The cases with a weight below `weight_limit`, lightest first. They must have under 64 cells.
pub(super) fn in_order(
    key_side: usize,
    lock_side: usize,
    weight_limit: usize,
) -> impl Iterator<Item = Case> {
    let key_cells = key_side * key_side;
    let cells = key_cells + lock_side * lock_side;
    let square = |side: usize, bits: u64| {
        Square::from_fn(side, |row, col| bits >> (row * side + col) & 1 == 1)
    };
    let words = (0..weight_limit.min(cells + 1)).flat_map(move |weight| words_with(weight, cells));
    words.map(move |word| Case {
        key: square(key_side, word),
        grooves: square(lock_side, word >> key_cells),
    })
}

/// The words of `width` bits that have `weight` of them set, in rising order.
fn words_with(weight: usize, width: usize) -> impl Iterator<Item = u64> {
    let smallest = (1 << weight) - 1;
    std::iter::successors(Some(smallest), |&word| next_with_as_many_bits(word))
        .take_while(move |word| word >> width == 0)
}

/// Gosper's hack (HAKMEM, item 175). The next larger word moves the top bit of the lowest run of
/// ones up by one place, and the rest of that run down to the bottom:
///
/// ```text
/// word     0101_1100
/// carried  0110_0000   adding the lowest bit carries through the run
/// changed  0011_1100   the run, and the bit that it carried into
/// rest     0000_0011   `changed` at the bottom, less two bits: one of the run has moved up
/// next     0110_0011
/// ```
fn next_with_as_many_bits(word: u64) -> Option<u64> {
    if word == 0 {
        return None;
    }
    let carried = word + (1 << word.trailing_zeros());
    let changed = word ^ carried;
    let rest = changed >> word.trailing_zeros() >> 2;
    Some(carried | rest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_words_of_a_weight_are_all_listed_in_order() {
        for weight in 0..=9 {
            let plain = (0..1 << 9).filter(|word: &u64| word.count_ones() as usize == weight);
            assert!(super::words_with(weight, 9).eq(plain), "{weight}");
        }
    }
}
