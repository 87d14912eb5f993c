//! A window that slides over a text of any length, a line at a time.

use std::io::Read;

use crate::decode::Decoder;
use crate::{Problem, ReadError};

/// The most that is held at once, so that any offset fits 32 bits. The tests can't afford that much.
const MAX_HELD: usize = if cfg!(test) { 16 << 20 } else { 4000 << 20 };

/// Passed text is dropped once there is this much of it.
const MAX_PASSED: usize = 1 << 19;

pub(crate) struct Cursor {
    /// `None` after the end.
    decoder: Option<Decoder>,
    window: String,
    position: usize,
    /// One past the window's last line feed, or 0.
    complete_end: usize,
    /// Of the line at `position`, from 1.
    pub(crate) line: u64,
    read_error: Option<ReadError>,
}

impl Cursor {
    pub(crate) fn new(bytes: Box<dyn Read>) -> Self {
        let decoder = Some(Decoder::new(bytes));
        Self {
            decoder,
            window: String::new(),
            position: 0,
            complete_end: 0,
            line: 1,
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

    /// Passes the current line, which has `len` bytes before its end.
    pub(crate) fn pass_line(&mut self, len: usize) {
        self.position = (self.position + len + 1).min(self.window.len());
        self.line += 1;
    }

    /// The error that ended reading early, if any.
    pub(crate) fn take_read_error(&mut self) -> Option<ReadError> {
        self.read_error.take()
    }

    /// All of the text. Nothing may have been passed.
    pub(crate) fn into_whole(mut self) -> Result<String, ReadError> {
        let mut checked = 0;
        while checked < self.window.len() || self.decoder.is_some() {
            if memchr::memchr(0, &self.window.as_bytes()[checked..]).is_some() {
                return Err(Problem::NotText.into());
            }
            checked = self.window.len();
            self.read_more();
        }
        self.read_error.map_or(Ok(self.window), Err)
    }

    fn read_more(&mut self) {
        if self.position > MAX_PASSED {
            self.window.drain(..self.position);
            self.complete_end = self.complete_end.saturating_sub(self.position);
            self.position = 0;
        }
        let Some(decoder) = &mut self.decoder else { return };
        let old_len = self.window.len();
        // Room is asked for ahead only where it might be lacking, as a short text should stay cheap.
        let has_room = old_len < Decoder::MAX_APPENDED
            || (old_len < MAX_HELD && self.window.try_reserve(Decoder::MAX_APPENDED).is_ok());
        let result = if has_room {
            decoder.read_into(&mut self.window).map_err(ReadError::from)
        } else {
            self.window.truncate(self.complete_end.max(self.position));
            Err(Problem::TooLong { held: old_len }.into())
        };
        if !matches!(result, Ok(true)) {
            (self.decoder, self.read_error) = (None, result.err());
        }
        let added = self.window.as_bytes().get(old_len..).unwrap_or_default();
        if let Some(index) = memchr::memrchr(b'\n', added) {
            self.complete_end = old_len + index + 1;
        }
    }
}
