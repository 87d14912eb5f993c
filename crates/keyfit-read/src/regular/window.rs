//! The bytes of an input that have been read and not yet passed.

use std::io::{self, Read};

/// What is asked for at once. It stays in the processor's cache until it has been packed.
const CHUNK: usize = 1 << 17;

/// So many bytes can be loaded from any place in the text.
const PADDING: usize = 64;

pub(super) struct Window {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    has_ended: bool,
}

impl Window {
    pub(super) fn new(source: Box<dyn Read>) -> Self {
        Self { source, buffer: Vec::new(), start: 0, end: 0, has_ended: false }
    }

    /// The next `len` bytes, or all that are left.
    pub(super) fn peek(&mut self, len: usize) -> io::Result<&[u8]> {
        while self.end - self.start < len && !self.has_ended {
            self.read_more()?;
        }
        Ok(&self.buffer[self.start..self.end.min(self.start + len)])
    }

    /// The next `len` bytes if there are so many, followed by [`PADDING`] more that mean nothing.
    pub(super) fn padded(&mut self, len: usize) -> io::Result<Option<&[u8]>> {
        let is_there = self.peek(len)?.len() == len;
        Ok(is_there.then(|| &self.buffer[self.start..][..len + PADDING]))
    }

    pub(super) fn pass(&mut self, len: usize) {
        self.start += len;
    }

    pub(super) fn into_rest(self) -> Box<dyn Read> {
        let held = io::Cursor::new(self.buffer[self.start..self.end].to_vec());
        Box::new(held.chain(self.source))
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.buffer.resize(self.buffer.len().max(self.end + CHUNK + PADDING), 0);
        match self.source.read(&mut self.buffer[self.end..][..CHUNK]) {
            Ok(len) => (self.end, self.has_ended) = (self.end + len, len == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
