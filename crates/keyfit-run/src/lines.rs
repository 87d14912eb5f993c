//! Picks the lines that matter out of a stream of any length.

use std::collections::VecDeque;

use keyfit_check::protocol::RECORD_BYTES;

/// The rest of a longer line is dropped. A harness's replies are shorter.
const MAX_LINE_BYTES: usize = 2 * RECORD_BYTES;

/// Older lines are dropped.
const MAX_LINES: usize = 8;

pub(crate) struct Lines {
    is_wanted: fn(&str) -> bool,
    unfinished: Vec<u8>,
    pub(crate) wanted: VecDeque<String>,
}

impl Lines {
    pub(crate) fn such_that(is_wanted: fn(&str) -> bool) -> Self {
        Self { is_wanted, unfinished: Vec::new(), wanted: VecDeque::new() }
    }

    pub(crate) fn feed(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = MAX_LINE_BYTES - self.unfinished.len();
            self.unfinished.extend(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    pub(crate) fn end_line(&mut self) {
        let text = String::from_utf8_lossy(&self.unfinished);
        let line = text.trim_end_matches(['\r', '\n']);
        if (self.is_wanted)(line) {
            if self.wanted.len() == MAX_LINES {
                self.wanted.pop_front();
            }
            self.wanted.push_back(line.to_owned());
        }
        self.unfinished.clear();
    }
}
