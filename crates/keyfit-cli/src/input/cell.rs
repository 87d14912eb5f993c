//! What counts as a cell, one at a time and in runs.

use super::packer::Row;

/// The value of `0`, `1`, `true`, `False`, `1.0`, `0.`, `1.0e+00`, `1L`, `0_u8` and their like.
pub(super) fn value(text: &str) -> Option<bool> {
    match text {
        "0" | "0.0" => return Some(false),
        "1" | "1.0" => return Some(true),
        _ if is_boolean(text) => return Some(text.len() == "true".len()),
        _ => {}
    }
    let suffixes =
        ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "usize", "f32", "f64", "L", "u", "U", "f", "F"];
    let number =
        suffixes.iter().find_map(|suffix| text.strip_suffix(suffix)).map_or(text, |rest| rest.trim_end_matches('_'));
    // By its digits and not as a float, which would round 1.00000000000000001 to a cell.
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let is_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    (matches!(whole, "0" | "1") && is_zeros(fraction) && !exponent.is_empty() && is_zeros(exponent))
        .then(|| whole == "1")
}

pub(super) fn is_boolean(text: &str) -> bool {
    text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false")
}

/// The value of one character of a row without separators.
pub(super) fn of_char(c: char) -> Option<bool> {
    match c {
        '1' | '#' | '■' => Some(true),
        '0' | '.' | '□' => Some(false),
        _ => None,
    }
}

/// A row without separators, such as `0110` or `.##.`; or the first character that is no cell.
pub(super) fn unseparated_row(text: &str) -> Result<Row, (usize, char)> {
    let mut row = Row::default();
    let start = take_digits(text.as_bytes(), &mut row);
    let is_digits = text.starts_with(['0', '1']);
    for (index, c) in text[start..].char_indices() {
        // Digits and drawn cells don't mix: `1.0` is one cell and `0.5` is none.
        row.push(of_char(c).filter(|_| c.is_ascii_digit() == is_digits).ok_or((start + index, c))?);
    }
    Ok(row)
}

/// Eight bytes that match `pattern` apart from the low bits in `cells`: those bits, gathered.
#[inline]
fn gather(bytes: &[u8], pattern: u64, cells: u64, multiplier: u64) -> Option<u64> {
    let chunk = u64::from_le_bytes(*bytes.first_chunk()?);
    (chunk & !cells == pattern).then(|| (chunk & cells).wrapping_mul(multiplier) >> 56)
}

/// Takes `01101001` eight cells at a time. Returns the bytes taken.
pub(super) fn take_digits(bytes: &[u8], row: &mut Row) -> usize {
    let mut taken = 0;
    while let Some(bits) = gather(&bytes[taken..], 0x3030_3030_3030_3030, 0x0101_0101_0101_0101, 0x0102_0408_1020_4080)
    {
        row.push_bits(bits, 8);
        taken += 8;
    }
    taken
}

/// Takes cells that are each followed by `separator`, or by a comma and a space, several at a time.
/// Returns the bytes taken.
#[inline]
pub(super) fn take_separated(bytes: &[u8], separator: u8, row: &mut Row) -> usize {
    let mut taken = 0;
    let pattern = u64::from(u16::from_le_bytes([b'0', separator])) * 0x0001_0001_0001_0001;
    while let Some(bits) =
        gather(&bytes[taken..], pattern, 0x0001_0001_0001_0001, 1 << 56 | 1 << 41 | 1 << 26 | 1 << 11)
    {
        row.push_bits(bits, 4);
        taken += 8;
    }
    let spaced = u64::from_le_bytes(*b"0, 0, 0,");
    while separator == b','
        && let Some(bits) = gather(&bytes[taken..], spaced, 0x0001_0000_0100_0001, 1 << 56 | 1 << 33 | 1 << 10)
        && bytes.get(taken + 8) == Some(&b' ')
    {
        row.push_bits(bits, 3);
        taken += 9;
    }
    taken
}
