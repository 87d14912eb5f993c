//! What counts as a cell, one at a time and in runs.

use crate::Problem;
use crate::packer::Row;

/// What may stand between the cells of a row.
pub(crate) const SEPARATORS: [char; 10] = [' ', '\t', '\n', ',', ';', '|', '"', '\'', '`', '*'];

/// What people write for a cell that doesn't matter.
pub(crate) const WILDCARDS: [char; 7] = ['?', 'x', 'X', '*', '.', '_', '-'];

/// The value of `0`, `1`, `true`, `False`, `1.0`, `-0.`, `1.0e+00`, `1L`, `0_u8` and their like.
pub(crate) fn value(text: &str) -> Option<bool> {
    match text {
        "0" | "0.0" => return Some(false),
        "1" | "1.0" => return Some(true),
        _ if is_boolean(text) => return Some(text.len() == "true".len()),
        _ => {}
    }
    let suffixes = [
        "u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "usize", "f32", "f64", "L", "u", "U",
        "f", "F",
    ];
    let number = suffixes
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .map_or(text, |rest| rest.trim_end_matches('_'));
    // By its digits and not as a float, which would round 1.00000000000000001 to a cell.
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let is_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    (matches!(whole, "0" | "-0" | "1")
        && is_zeros(fraction)
        && !exponent.is_empty()
        && is_zeros(exponent))
    .then(|| whole == "1")
}

pub(crate) fn is_boolean(text: &str) -> bool {
    text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false")
}

pub(crate) fn is_ellipsis(text: &str) -> bool {
    matches!(text, "..." | "…")
}

pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|field| !field.is_empty())
}

/// How many of its characters are `0` or `1`.
pub(crate) fn count_in(text: &str) -> usize {
    text.matches(['0', '1']).count()
}

/// Where `part`, a slice of `text`, starts.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Appends the cells of `text`. An error has the offset of the field that is no cell.
pub(crate) fn take_fields(text: &str, row: &mut Row) -> Result<(), (usize, Problem)> {
    let separator = text.as_bytes().get(1).filter(|&&byte| SEPARATORS.contains(&byte.into()));
    let taken = separator.map_or(0, |&separator| take_separated(text.as_bytes(), separator, row));
    for field in fields(&text[taken..]) {
        row.push(value(field).ok_or_else(|| (offset_in(text, field), Problem::not_a_cell(field)))?);
    }
    Ok(())
}

/// The value of one character of a row without separators.
pub(crate) fn of_char(c: char) -> Option<bool> {
    match c {
        '1' | '#' | '■' => Some(true),
        '0' | '.' | '□' => Some(false),
        _ => None,
    }
}

/// Whether a text is drawn rows of one length with slashes between them, such as `.#./..#/###`.
pub fn is_slashed_drawing(text: &str) -> bool {
    let Some((first, rest)) = text.split_once('/') else { return false };
    text.contains('#')
        && text.chars().all(|c| matches!(c, '.' | '#' | '/'))
        && rest.split('/').all(|row| row.len() == first.len())
}

/// A row without separators, such as `0110` or `.##.`; or the first character that is no cell.
pub(crate) fn unseparated_row(text: &str) -> Result<Row, (usize, char)> {
    let mut row = Row::default();
    let start = take_digits(text.as_bytes(), &mut row);
    let is_digits = text.starts_with(['0', '1']);
    for (index, c) in text[start..].char_indices() {
        // Digits and drawn cells don't mix: `1.0` is one cell and `0.5` is none.
        row.push(of_char(c).filter(|_| c.is_ascii_digit() == is_digits).ok_or((start + index, c))?);
    }
    Ok(row)
}

/// A way to read several cells from eight bytes at once, by SWAR: SIMD within a register.
///
/// `0` and `1` differ only in their lowest bit, so one comparison checks the bytes against a pattern
/// with those bits left out. One multiplication then gathers the bits. Multiplying by 2^k shifts
/// left by k, so a multiplier with the bit 56 + n − p(n) for each cell n, whose own bit is at p(n),
/// puts cell n at bit 56 + n. The cells are evenly spaced and at least eight bits apart, so all the
/// other products land on distinct bits outside the top byte, and nothing carries.
#[derive(Clone, Copy)]
struct Gather {
    cells: usize,
    /// The bit of each cell.
    mask: u64,
    multiplier: u64,
}

impl Gather {
    /// For a cell in every `step`th byte.
    const fn every(step: usize) -> Self {
        let mut gather = Self { cells: 0, mask: 0, multiplier: 0 };
        while gather.cells * step < 8 {
            let position = 8 * step * gather.cells;
            gather.mask |= 1 << position;
            gather.multiplier |= 1 << (56 + gather.cells - position);
            gather.cells += 1;
        }
        gather
    }

    /// The cells at the start of `bytes`, if those are `zeros` with some `0` changed to `1`.
    #[inline]
    fn read(self, bytes: &[u8], zeros: [u8; 8]) -> Option<u64> {
        let word = u64::from_le_bytes(*bytes.first_chunk()?);
        let matches = word & !self.mask == u64::from_le_bytes(zeros);
        matches.then(|| (word & self.mask).wrapping_mul(self.multiplier) >> 56)
    }
}

const UNSEPARATED: Gather = Gather::every("0".len());
const SEPARATED: Gather = Gather::every("0,".len());
const SPACED: Gather = Gather::every("0, ".len());

/// Takes `01101001` eight cells at a time. Returns the bytes taken.
pub(crate) fn take_digits(bytes: &[u8], row: &mut Row) -> usize {
    let mut taken = 0;
    while let Some(bits) = UNSEPARATED.read(&bytes[taken..], *b"00000000") {
        row.push_bits(bits, UNSEPARATED.cells);
        taken += 8;
    }
    taken
}

/// Takes cells that are each followed by `separator`, or by a comma and a space, several at a time.
/// Returns the bytes taken.
#[inline]
pub(crate) fn take_separated(bytes: &[u8], separator: u8, row: &mut Row) -> usize {
    let mut taken = 0;
    let zeros = [b'0', separator, b'0', separator, b'0', separator, b'0', separator];
    while let Some(bits) = SEPARATED.read(&bytes[taken..], zeros) {
        row.push_bits(bits, SEPARATED.cells);
        taken += 8;
    }
    while separator == b','
        && let Some(bits) = SPACED.read(&bytes[taken..], *b"0, 0, 0,")
        && bytes.get(taken + 8) == Some(&b' ')
    {
        row.push_bits(bits, SPACED.cells);
        taken += 9;
    }
    taken
}
