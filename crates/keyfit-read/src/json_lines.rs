//! JSON Lines: a case a line, in bounded memory however long the stream.
//!
//! A clean line takes a strict fast path. Any other goes to the tolerant reader, which either makes
//! sense of it or says what is wrong and where.

use std::collections::VecDeque;

use keyfit::Grid;
use serde::de::IgnoredAny;

use crate::cursor::Cursor;
use crate::packer::{Row, Rows};
use crate::paste::{self, Text};
use crate::{Pair, Problem, ReadError, cell};

/// A first line that is longer counts as a record if it starts like one.
const LONG_LINE: usize = 1 << 22;

/// How far to look for records when the first line is none.
const SAMPLE: usize = 1 << 16;

/// Whether the text is JSON Lines, and not a paste or one JSON document spread over lines.
pub(crate) fn starts(cursor: &mut Cursor) -> bool {
    let opens =
        |line: &str| line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let is_record = |line: &str| opens(line) && line.ends_with('}');
    // A whole first record decides, so that a program that waits for each answer gets it.
    cursor.fill_line(LONG_LINE);
    let first = cursor.rest_of_line().trim();
    if is_record(first) || (opens(first) && !cursor.has_whole_line()) {
        return true;
    }
    cursor.fill(cursor.rest_of_line().len() + SAMPLE);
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
    has_yielded: bool,
    /// The cases that reports of `check` have given. Several solutions often fail on the same one.
    reported: Vec<[Grid; 2]>,
}

impl Reader {
    pub(crate) fn new(cursor: Box<Cursor>) -> Self {
        Self {
            cursor,
            row: Row::default(),
            rows: Rows::default(),
            has_yielded: false,
            reported: Vec::new(),
        }
    }

    pub(crate) fn may_block(&self) -> bool {
        !self.cursor.has_whole_line() || !self.cursor.rest().starts_with('{')
    }

    /// The next case. Should a line hold several, the others go to `later`.
    pub(crate) fn next(
        &mut self,
        later: &mut VecDeque<Result<Pair, ReadError>>,
    ) -> Option<Result<Pair, ReadError>> {
        while later.is_empty() {
            self.cursor.fill_line(usize::MAX);
            if self.cursor.rest().is_empty() {
                let is_without_cases = !std::mem::replace(&mut self.has_yielded, true);
                let error = self.cursor.take_read_error();
                return error.or(is_without_cases.then(|| Problem::NoGrid.into())).map(Err);
            }
            let line = self.cursor.rest_of_line();
            let (len, text) = (line.len(), line.trim_start());
            let strict = Strict { rest: text.as_bytes(), row: &mut self.row, rows: &mut self.rows };
            if let Some(pair) = strict.record() {
                self.cursor.pass_line(len);
                self.has_yielded = true;
                return Some(Ok(pair));
            }
            if !is_filler(text) {
                self.rows = Rows::default();
                later.extend(self.read_tolerantly());
            }
            self.cursor.pass_line(len);
        }
        self.has_yielded = true;
        later.pop_front()
    }

    fn read_tolerantly(&mut self) -> Vec<Result<Pair, ReadError>> {
        let line = self.cursor.rest_of_line();
        let mut cases = paste::read_pairs(&Text::new(line.to_owned(), self.cursor.line));
        if line.contains("\"verdict\":") && line.contains("\"findings\":") {
            cases.retain(|case| match case {
                Ok(pair) => {
                    let grids = [pair.key.clone(), pair.lock.clone()];
                    let is_new = !self.reported.contains(&grids);
                    self.reported.extend(is_new.then_some(grids));
                    is_new
                }
                // A pass has no findings.
                Err(_) => !line.contains("\"findings\":[]"),
            });
        }
        cases
    }
}

fn is_filler(line: &str) -> bool {
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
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
