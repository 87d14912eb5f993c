//! What counts as a cell.

/// What may stand between the cells of a row.
pub(crate) const SEPARATORS: [char; 10] = [' ', '\t', '\n', ',', ';', '|', '"', '\'', '`', '*'];

/// What people write for a cell that doesn't matter.
pub(crate) const WILDCARDS: [char; 7] = ['?', 'x', 'X', '*', '.', '_', '-'];

/// Cells, and the letters that are typed for them by mistake.
pub(crate) const LOOKALIKES: &str = "01lIOo";

/// What programs write for a value that they lack.
const MISSING: [&str; 12] = [
    "n/a",
    "na",
    "<na>",
    "n.a.",
    "nan",
    "-nan",
    "null",
    "\\n",
    "none",
    "nil",
    "missing",
    "undefined",
];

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

pub(crate) fn is_wildcard(text: &str) -> bool {
    text.len() == 1 && text.starts_with(WILDCARDS)
}

pub(crate) fn has_only_lookalikes(text: &str) -> bool {
    text.chars().all(|c| LOOKALIKES.contains(c))
}

/// A mark for a missing value, or a spreadsheet's error or formula.
pub(crate) fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|word| text.eq_ignore_ascii_case(word))
        || text.strip_prefix(['#', '=']).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || is_ellipsis(text)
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

/// Each character, as a slice of `text`.
pub(crate) fn chars(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.matches(|_| true)
}

/// The value of one character of a drawing.
pub(crate) fn drawn(mark: &str) -> Option<bool> {
    match mark {
        "#" | "■" => Some(true),
        "." | "□" => Some(false),
        _ => None,
    }
}

/// A row of `#` and `.`, or one that nearly is: a typing error must not pass for a comment.
pub(crate) fn is_drawn_row(line: &str) -> bool {
    if !chars(line.trim_start()).take(3).any(|mark| drawn(mark).is_some()) {
        return false;
    }
    let marks = || fields(line).flat_map(chars);
    let (cells, all) = (marks().filter_map(drawn).count(), marks().count());
    let is_evenly_spaced = [1, all].contains(&fields(line).count());
    // `.1.` is a row of digits, with dots for cells that don't matter.
    let has_wildcards = line.contains(['0', '1']) && line.matches('.').count() == cells;
    cells == all || (3 * cells >= 2 * all && is_evenly_spaced && !has_wildcards)
}

/// Whether a text is drawn rows of one length with slashes between them, such as `.#./..#/###`.
pub fn is_slashed_drawing(text: &str) -> bool {
    let Some((first, rest)) = text.split_once('/') else { return false };
    text.contains('#')
        && text.chars().all(|c| matches!(c, '.' | '#' | '/'))
        && rest.split('/').all(|row| row.len() == first.len())
}
