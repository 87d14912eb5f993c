//! Drops the colour codes of a terminal's log, whose brackets would never close.
//!
//! A code is `ESC [`, then digits and semicolons, then `m`. It may be split between two reads.

use std::borrow::Cow;

const ESCAPE: char = '\x1B';

/// A longer run is no colour code, and is not held back. The longest in use has 36 bytes.
const MAX_CODE_LEN: usize = 256;

#[derive(Default)]
pub(crate) struct ColourFilter {
    /// The start of what may turn out to be a code.
    held: String,
}

impl ColourFilter {
    /// The text that is now known to be no code. At the end, that includes anything held.
    pub(crate) fn filter<'a>(&mut self, piece: &'a str, is_at_end: bool) -> Cow<'a, str> {
        if self.held.is_empty() && memchr::memchr(ESCAPE as u8, piece.as_bytes()).is_none() {
            return piece.into();
        }
        let mut text = String::new();
        for c in piece.chars() {
            let continues_code = match self.held.len() {
                0 | MAX_CODE_LEN.. => false,
                1 => c == '[',
                _ => c.is_ascii_digit() || c == ';',
            };
            if continues_code {
                self.held.push(c);
            } else if c == 'm' && self.held.len() > 1 {
                self.held.clear();
            } else {
                text.extend(self.held.drain(..));
                if c == ESCAPE { self.held.push(c) } else { text.push(c) }
            }
        }
        if is_at_end {
            text.extend(self.held.drain(..));
        }
        text.into()
    }
}
