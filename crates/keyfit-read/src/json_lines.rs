//! JSON Lines: a case a line, in bounded memory however long the stream.
//!
//! A clean line takes a strict fast path. Any other goes to the tolerant reader, which either makes
//! sense of it or says what is wrong and where.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use keyfit::Grid;
use serde::de::IgnoredAny;

use crate::decode::{self, MAX_LEN, SAMPLE_LEN};
use crate::error::ReadError;
use crate::grids::Pair;
use crate::packer::{Row, Rows};
use crate::paste::{self, Text};

/// A first line that is longer counts as a record if it starts like one.
const LONG_LINE: usize = 1 << 22;

/// Whether a text is JSON Lines, and not a paste or one JSON document spread over lines. With that
/// comes all of the text again.
pub(crate) fn sniff(bytes: Box<dyn Read>) -> io::Result<(bool, Box<dyn Read>)> {
    let (mut bytes, mut start) = (BufReader::new(bytes), Vec::new());
    (&mut bytes).take(LONG_LINE as u64).read_until(b'\n', &mut start)?;
    // A whole first record decides, so that a program that waits for each answer gets it.
    let as_lines = |start: &[u8]| String::from_utf8_lossy(start).replace('\r', "\n");
    let is_cut = start.len() == LONG_LINE;
    let starts_with_a_record = |first: &str| is_record(first.trim()) || (is_cut && opens(first));
    let mut is_json_lines = as_lines(&start).lines().next().is_some_and(starts_with_a_record);
    if !is_json_lines {
        (&mut bytes).take(SAMPLE_LEN as u64).read_to_end(&mut start)?;
        is_json_lines = is_mostly_records(&as_lines(&start));
    }
    Ok((is_json_lines, Box::new(io::Cursor::new(start).chain(bytes))))
}

fn is_mostly_records(text: &str) -> bool {
    let lines: Vec<&str> =
        text.lines().map(str::trim).filter(|line| !is_filler(line)).take(64).collect();
    let wraps_the_rest = |first: &str| {
        let is_cut_record =
            opens(first) && (first.contains("\"key\"") || first.contains("\"lock\""));
        !is_cut_record
            && (first.ends_with(['[', '{', '(', '=', ':'])
                || first.starts_with("```")
                || first.starts_with("[{"))
    };
    lines.iter().any(|line| is_record(line))
        && 2 * lines.iter().filter(|line| opens(line)).count() >= lines.len()
        && !wraps_the_rest(lines[0])
}

fn opens(line: &str) -> bool {
    line.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

fn is_record(line: &str) -> bool {
    opens(line) && line.ends_with('}')
}

fn is_filler(line: &str) -> bool {
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

pub(crate) struct Reader {
    bytes: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    line_number: u64,
    row: Row,
    rows: Rows,
    /// The cases that reports of `check` have given. Several solutions often fail on the same one.
    reported: Vec<[Grid; 2]>,
}

impl Reader {
    pub(crate) fn new(bytes: Box<dyn Read>) -> Self {
        let (line, row, rows, reported) = Default::default();
        let bytes = BufReader::with_capacity(1 << 16, bytes);
        Self { bytes, line, line_number: 0, row, rows, reported }
    }

    pub(crate) fn may_block(&self) -> bool {
        let held = self.bytes.buffer();
        !held.starts_with(b"{") || memchr::memchr(b'\n', held).is_none()
    }

    /// Adds the cases of the next line, if there is a line. After an error, nothing can be read.
    pub(crate) fn read_line(
        &mut self,
        cases: &mut VecDeque<Result<Pair, ReadError>>,
    ) -> Result<bool, ReadError> {
        self.line.clear();
        // This search for the line's end is faster than that of `read_until`.
        if let Some(end) = memchr::memchr(b'\n', self.bytes.buffer()) {
            self.line.extend_from_slice(&self.bytes.buffer()[..=end]);
            self.bytes.consume(end + 1);
        } else {
            (&mut self.bytes).take(MAX_LEN as u64).read_until(b'\n', &mut self.line)?;
        }
        let rest = self.line.trim_ascii();
        if let Some(pair) = (Strict { rest, row: &mut self.row, rows: &mut self.rows }).record() {
            self.line_number += 1;
            cases.push_back(Ok(pair));
            return Ok(true);
        }
        self.rows = Rows::default();
        // A carriage return alone ends a line too.
        for line in decode::decode_within_limit(self.line.trim_ascii_end())?.split('\r') {
            self.line_number += 1;
            cases.extend(self.read_tolerantly(line));
        }
        Ok(!self.line.is_empty())
    }

    fn read_tolerantly(&mut self, line: &str) -> Vec<Result<Pair, ReadError>> {
        let is_a_report = line.contains("\"verdict\":") && line.contains("\"findings\":");
        if is_filler(line.trim()) || (is_a_report && line.contains("\"findings\":[]")) {
            return Vec::new();
        }
        let mut cases = paste::read_pairs(&Text::new(line.into(), self.line_number));
        cases.retain(|case| {
            let (Ok(pair), true) = (case, is_a_report) else { return true };
            let grids = [pair.key.clone(), pair.lock.clone()];
            let is_new = !self.reported.contains(&grids);
            self.reported.extend(is_new.then_some(grids));
            is_new
        });
        cases
    }
}

/// Reads one clean record, and gives up with `None` on anything else.
struct Strict<'a> {
    rest: &'a [u8],
    row: &'a mut Row,
    rows: &'a mut Rows,
}

impl Strict<'_> {
    fn record(mut self) -> Option<Pair> {
        let (mut key, mut lock) = (None, None);
        self.expect(b'{')?;
        loop {
            self.expect(b'"')?;
            let (name, rest) = self.rest.split_at(memchr::memchr2(b'"', b'\\', self.rest)?);
            self.rest = rest.strip_prefix(b"\"")?;
            self.expect(b':')?;
            match name {
                b"key" if key.is_none() => key = Some(self.grid()?),
                b"lock" if lock.is_none() => lock = Some(self.grid()?),
                b"key" | b"lock" => return None,
                _ => self.skip_value()?,
            }
            if self.list_ends(b'}')? {
                return self.rest.is_empty().then_some(Pair::new(key?, lock?));
            }
        }
    }

    fn grid(&mut self) -> Option<Grid> {
        self.expect(b'[')?;
        loop {
            self.expect(b'[')?;
            self.row.clear();
            self.rest = &self.rest[self.row.take_separated(self.rest, b',')..];
            loop {
                let digit = self.next_byte().filter(|digit| digit & !1 == b'0')?;
                self.row.push(digit == b'1');
                if self.list_ends(b']')? {
                    break;
                }
            }
            self.rows.push(self.row).ok()?;
            if self.list_ends(b']')? {
                return self.rows.take_grid().ok();
            }
        }
    }

    fn skip_value(&mut self) -> Option<()> {
        let mut values = serde_json::Deserializer::from_slice(self.rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        self.rest = &self.rest[values.byte_offset()..];
        Some(())
    }

    #[inline]
    fn list_ends(&mut self, closer: u8) -> Option<bool> {
        self.next_byte().filter(|&byte| byte == b',' || byte == closer).map(|byte| byte == closer)
    }

    #[inline]
    fn expect(&mut self, expected: u8) -> Option<()> {
        (self.next_byte()? == expected).then_some(())
    }

    #[inline]
    fn next_byte(&mut self) -> Option<u8> {
        loop {
            let (&byte, rest) = self.rest.split_first()?;
            self.rest = rest;
            if byte != b' ' && byte != b'\t' {
                return Some(byte);
            }
        }
    }
}
