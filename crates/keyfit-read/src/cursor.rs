//! A window that slides over a text of any length and knows its line and column.

use std::io::Read;

use crate::decode::Decoder;
use crate::error::{Excerpt, Place, Problem, ReadError};

/// How much passed text is kept, so that an error can still quote a bracket that opened earlier.
const HISTORY: usize = 1 << 17;

/// Characters quoted on either side of a place.
const EXCERPT_SIDE: usize = 36;

pub(crate) struct Cursor {
    /// `None` after the end.
    decoder: Option<Decoder>,
    window: String,
    /// The offset of the window's first byte.
    base: u64,
    position: usize,
    /// One past the window's last line feed, or 0.
    complete_end: usize,
    /// A place on the current line, at or before `position`. Columns are counted on demand.
    mark: Place,
    read_error: Option<ReadError>,
}

impl Cursor {
    pub(crate) fn new(bytes: Box<dyn Read>) -> Self {
        Self {
            decoder: Some(Decoder::new(bytes)),
            window: String::new(),
            base: 0,
            position: 0,
            complete_end: 0,
            mark: Place { line: 1, column: 1, offset: 0 },
            read_error: None,
        }
    }

    /// Reads until the current line ends within [`rest`](Self::rest), or that has `len` bytes.
    pub(crate) fn fill_line(&mut self, len: usize) {
        while !self.has_whole_line() && self.rest().len() < len {
            self.read_more();
        }
    }

    /// Reads until [`rest`](Self::rest) has `len` bytes, or the text ends.
    pub(crate) fn fill(&mut self, len: usize) {
        while self.decoder.is_some() && self.rest().len() < len {
            self.read_more();
        }
    }

    pub(crate) fn has_whole_line(&self) -> bool {
        self.decoder.is_none() || self.complete_end > self.position
    }

    /// What has been read and not yet passed.
    pub(crate) fn rest(&self) -> &str {
        &self.window[self.position..]
    }

    /// What has been read of the current line, without its end.
    pub(crate) fn rest_of_line(&self) -> &str {
        let rest = self.rest();
        &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
    }

    pub(crate) fn previous_char(&self) -> Option<char> {
        self.window[..self.position].chars().next_back()
    }

    /// Passes `len` bytes within the current line.
    pub(crate) fn advance(&mut self, len: usize) {
        self.position += len;
    }

    /// Passes the rest of the line, however long, and its end.
    pub(crate) fn next_line(&mut self) {
        while !self.has_whole_line() {
            self.position = self.window.len();
            self.read_more();
        }
        self.position += self.rest_of_line().len();
        if self.position < self.window.len() {
            self.position += 1;
            self.mark = Place {
                line: self.mark.line + 1,
                column: 1,
                offset: self.base + self.position as u64,
            };
        }
    }

    pub(crate) fn place(&mut self) -> Place {
        self.mark =
            self.mark.after(&self.window[(self.mark.offset - self.base) as usize..self.position]);
        self.mark
    }

    /// The error that ended reading early, if any.
    pub(crate) fn take_read_error(&mut self) -> Option<ReadError> {
        self.read_error.take()
    }

    pub(crate) fn error(&self, place: Place, problem: Problem) -> ReadError {
        ReadError { problem, place: Some(place), excerpt: self.excerpt(place).map(Box::new) }
    }

    fn excerpt(&self, place: Place) -> Option<Excerpt> {
        let (before, after) = self
            .window
            .split_at_checked(usize::try_from(place.offset.checked_sub(self.base)?).ok()?)?;
        let side = |chars: &mut dyn Iterator<Item = char>| -> Vec<char> {
            let mut chars = chars.take_while(|&c| c != '\n').enumerate().take(EXCERPT_SIDE + 1);
            chars.by_ref().map(|(index, c)| if index == EXCERPT_SIDE { '…' } else { c }).collect()
        };
        Some(Excerpt {
            before: side(&mut before.chars().rev()).into_iter().rev().collect(),
            after: side(&mut after.chars()).into_iter().collect(),
        })
    }

    fn read_more(&mut self) {
        if self.position > 4 * HISTORY {
            self.place();
            let dropped = self.window.floor_char_boundary(self.position - HISTORY);
            self.window.drain(..dropped);
            self.base += dropped as u64;
            self.position -= dropped;
            self.complete_end = self.complete_end.saturating_sub(dropped);
        }
        let Some(decoder) = &mut self.decoder else { return };
        let old_len = self.window.len();
        let result = decoder.read_into(&mut self.window);
        if !matches!(result, Ok(true)) {
            self.decoder = None;
            self.read_error = result.err().map(ReadError::from);
        }
        if let Some(index) = memchr::memrchr(b'\n', &self.window.as_bytes()[old_len..]) {
            self.complete_end = old_len + index + 1;
        }
    }
}
