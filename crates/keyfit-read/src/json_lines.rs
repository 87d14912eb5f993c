//! JSON Lines: a case a line, in bounded memory however long the stream.
//!
//! A clean line takes a strict fast path. Any other goes to the tolerant reader, which either makes
//! sense of it or says what is wrong and where.

use std::collections::VecDeque;

use keyfit::Grid;
use serde::de::IgnoredAny;

use crate::cursor::Cursor;
use crate::packer::{Row, Rows};
use crate::{Pair, ReadError, cell, paste};

/// Longer lines are not held whole. The tolerant reader packs them as they stream.
const MAX_FAST_LINE: usize = 1 << 22;

/// How far to look for records when the first line is none.
const SAMPLE: usize = 1 << 16;

/// Whether the text is JSON Lines, and not a paste or one JSON document spread over lines.
pub(crate) fn starts(cursor: &mut Cursor) -> bool {
    let opens =
        |line: &str| line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let is_record = |line: &str| opens(line) && line.ends_with('}');
    // A whole first record decides, so that a program that waits for each answer gets it.
    cursor.fill_line(MAX_FAST_LINE);
    let first = cursor.rest_of_line().trim();
    if is_record(first) || (opens(first) && !cursor.has_whole_line()) {
        return true;
    }
    cursor.fill(cursor.rest_of_line().len() + SAMPLE);
    let is_filler = |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("//");
    let lines: Vec<&str> =
        cursor.rest().lines().map(str::trim).filter(|line| !is_filler(line)).take(64).collect();
    let wraps_the_rest = |first: &&str| {
        let is_cut_record =
            opens(first) && (first.contains("\"key\"") || first.contains("\"lock\""));
        !is_cut_record
            && (first.ends_with(['[', '{', '(', '=', ':'])
                || first.starts_with("```")
                || first.starts_with("[{"))
    };
    let records = lines.iter().filter(|line| is_record(line)).count();
    records > 0
        && 2 * lines.iter().filter(|line| opens(line)).count() >= lines.len()
        && !lines.first().is_some_and(wraps_the_rest)
}

pub(crate) struct Reader {
    cursor: Box<Cursor>,
    row: Row,
    rows: Rows,
}

impl Reader {
    pub(crate) fn new(cursor: Box<Cursor>) -> Self {
        Self { cursor, row: Row::default(), rows: Rows::default() }
    }

    pub(crate) fn may_block(&self) -> bool {
        !self.cursor.has_whole_line() || !self.cursor.rest().starts_with('{')
    }

    /// The next case. Should a line hold several, the others go to `later`.
    pub(crate) fn next(
        &mut self,
        later: &mut VecDeque<Result<Pair, ReadError>>,
    ) -> Option<Result<Pair, ReadError>> {
        loop {
            self.cursor.fill_line(MAX_FAST_LINE);
            if self.cursor.rest().is_empty() {
                return self.cursor.take_read_error().map(Err);
            }
            let line = self.cursor.rest_of_line();
            let (len, text) = (line.len(), line.trim_start());
            if self.cursor.has_whole_line() {
                let is_filler = text.is_empty() || text.starts_with('#') || text.starts_with("//");
                let pair =
                    Strict { rest: text.as_bytes(), row: &mut self.row, rows: &mut self.rows }
                        .record();
                if pair.is_some() || is_filler {
                    self.cursor.advance(len);
                    self.cursor.next_line();
                    match pair {
                        Some(pair) => return Some(Ok(pair)),
                        None => continue,
                    }
                }
            }
            self.rows = Rows::default();
            later.extend(paste::read_line(&mut self.cursor));
            self.cursor.next_line();
            return later.pop_front();
        }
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
                return self.rest.trim_ascii().is_empty().then_some(Pair {
                    key: key?,
                    lock: lock?,
                    notes: Vec::new(),
                });
            }
        }
    }

    fn grid(&mut self) -> Option<Grid> {
        self.expect(b'[')?;
        loop {
            self.expect(b'[')?;
            self.row.clear();
            self.rest = &self.rest[cell::take_separated(self.rest, b',', self.row)..];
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
