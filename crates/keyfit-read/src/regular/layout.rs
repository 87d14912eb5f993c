//! How a regular text is laid out, as its first row shows.

use std::io::{self, Read, Write};

use keyfit::Grid;

use crate::cell;

/// Narrower rows may be sizes or headers, which only the tolerant reader can tell. They make no large
/// text anyway.
const MIN_WIDTH: usize = 32;

/// The most bytes of a cell with its separator, or of the marks between two rows.
const MAX_MARKS: usize = 64;

/// The first row is looked for in so many bytes.
const MAX_START: usize = 8 << 20;

/// The most bytes after the last row.
pub(super) const MAX_ENDING: usize = 256;

const PLAIN_SEPARATORS: [&[u8]; 6] = [b"", b" ", b",", b", ", b";", b"\t"];
const LINE_ENDS: [&[u8]; 2] = [b"\n", b"\r\n"];

pub(super) struct Layout {
    /// All before the first row, such as `[[` or a header.
    opening: Vec<u8>,
    is_json: bool,
    /// Each row starts with its number, as pandas writes it.
    has_index: bool,
    /// A groove, such as `0` or `0.0`. A bump differs in its first byte.
    pub(super) zero: Vec<u8>,
    pub(super) separator: Vec<u8>,
    between_rows: Vec<u8>,
    pub(super) width: usize,
}

/// Enough of a text to hold a header, the first row and the start of the second.
pub(super) fn read_start(mut bytes: impl Read) -> io::Result<Vec<u8>> {
    let has_first_row = |text: &[u8]| match text.starts_with(b"[") {
        true => memchr::memchr(b']', text).is_some_and(|end| end + MAX_MARKS < text.len()),
        false => memchr::memchr_iter(b'\n', text).nth(2).is_some(),
    };
    let mut start = Vec::new();
    while start.len() < MAX_START && !has_first_row(&start) {
        if (&mut bytes).take(1 << 16).read_to_end(&mut start)? == 0 {
            break;
        }
    }
    Ok(start)
}

impl Layout {
    /// If there is one, the text starts with a whole row in it.
    pub(super) fn of(text: &[u8]) -> Option<Self> {
        let is_json = text.starts_with(b"[");
        let header = Header::of(text);
        let mut rest = text;
        match &header {
            _ if is_json && without_blanks(take(&mut rest, is_mark)) != b"[[" => return None,
            Some(header) => rest = &rest[header.len..],
            None => {}
        }
        let opening = text[..text.len() - rest.len()].to_vec();
        let has_index = header.as_ref().is_some_and(|header| header.has_index);
        if let Some(header) = header.as_ref().filter(|_| has_index) {
            rest = rest.strip_prefix(&[b'0', header.delimiter])?;
        }

        let mut first_cell = rest;
        let number = take(&mut first_cell, |byte| b"01.e+".contains(&byte));
        let is_one_cell = std::str::from_utf8(number).ok().and_then(cell::value).is_some();
        let (cell_len, separator) =
            if is_one_cell { (number.len(), take(&mut first_cell, is_mark)) } else { (1, &[][..]) };
        let zero = [b"0", number.get(1..cell_len)?].concat();
        let after_a_cell = |text| after_cell(text, &zero);
        let mut width = 1;
        rest = after_a_cell(rest)?;
        while let Some(after) = rest.strip_prefix(separator).and_then(after_a_cell) {
            (rest, width) = (after, width + 1);
        }
        let is_under_its_header =
            header.is_none_or(|header| separator == [header.delimiter] && width == header.width);
        let between_rows = take(&mut rest, is_mark).to_vec();
        let separator = separator.to_vec();
        let layout = Self { opening, is_json, has_index, zero, separator, between_rows, width };
        (is_under_its_header && layout.is_known()).then_some(layout)
    }

    fn is_known(&self) -> bool {
        let has_known_marks = if self.is_json {
            without_blanks(&self.separator) == b"," && without_blanks(&self.between_rows) == b"],["
        } else {
            PLAIN_SEPARATORS.contains(&&self.separator[..])
                && LINE_ENDS.contains(&&self.between_rows[..])
        };
        has_known_marks
            && self.width >= MIN_WIDTH
            && self.zero.len() + self.separator.len() <= MAX_MARKS
    }

    /// From a row's first cell to the end of its last.
    pub(super) fn row_len(&self) -> usize {
        self.width * (self.zero.len() + self.separator.len()) - self.separator.len()
    }

    /// Sets `text` to all that stands between a row's first cell and the cell before.
    pub(super) fn write_before_row(&self, row: usize, text: &mut Vec<u8>) {
        text.clone_from(if row == 0 { &self.opening } else { &self.between_rows });
        if self.has_index {
            write!(text, "{row}").expect("a vector takes all that is written");
            text.extend(&self.separator);
        }
    }

    /// Sets `text` to a row of `grid`, with what stands before it.
    pub(super) fn write_row(&self, grid: &Grid, row: usize, text: &mut Vec<u8>) {
        self.write_before_row(row, text);
        for col in 0..self.width {
            text.extend(if col == 0 { &[][..] } else { &self.separator });
            text.push(b'0' + u8::from(grid.get(row, col) == Some(true)));
            text.extend(&self.zero[1..]);
        }
    }

    /// Whether `rest`, which follows a row, ends the grid and the text.
    pub(super) fn is_the_end(&self, rest: &[u8]) -> bool {
        let closing: &[u8] = if self.is_json { b"]]" } else { b"" };
        rest.len() <= MAX_ENDING && without_blanks(rest) == closing
    }
}

/// pandas' first line: `0,1,2`, after a delimiter if there is an index.
struct Header {
    len: usize,
    delimiter: u8,
    has_index: bool,
    width: usize,
}

impl Header {
    fn of(text: &[u8]) -> Option<Self> {
        let has_index = !text.starts_with(b"0");
        let delimiter = *text.get(usize::from(!has_index)).filter(|byte| b",;\t".contains(byte))?;
        let len = memchr::memchr(b'\n', text)? + 1;
        let line = &text[usize::from(has_index)..len - 1];
        let names = line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == delimiter);
        let width = names.clone().count();
        let counts_up = (0..).zip(names).all(|(col, name)| name == format!("{col}").as_bytes());
        counts_up.then_some(Self { len, delimiter, has_index, width })
    }
}

fn after_cell<'t>(text: &'t [u8], zero: &[u8]) -> Option<&'t [u8]> {
    let (b'0' | b'1', rest) = text.split_first()? else { return None };
    rest.strip_prefix(&zero[1..])
}

fn is_mark(byte: u8) -> bool {
    b"[],;".contains(&byte) || is_blank(byte)
}

fn is_blank(byte: u8) -> bool {
    b" \t\r\n".contains(&byte)
}

fn without_blanks(marks: &[u8]) -> Vec<u8> {
    marks.iter().copied().filter(|&byte| !is_blank(byte)).collect()
}

/// Splits off the bytes at the start of `text` that are wanted.
fn take<'t>(text: &mut &'t [u8], is_wanted: impl Fn(u8) -> bool) -> &'t [u8] {
    let taken;
    (taken, *text) = text.split_at(text.iter().take_while(|&&byte| is_wanted(byte)).count());
    taken
}
