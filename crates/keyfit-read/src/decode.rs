//! Turns bytes into text with `\n` line ends, a chunk at a time.

use std::io::{self, Read};

use encoding_rs::Encoding;

use crate::colours::ColourFilter;
use crate::encoding;

const CHUNK: usize = 1 << 16;

pub(crate) struct Decoder {
    bytes: Box<dyn Read>,
    chunk: Vec<u8>,
    /// `None` while all has been ASCII, which all encodings but UTF-16 share.
    decoder: Option<encoding_rs::Decoder>,
    is_at_start: bool,
    colours: ColourFilter,
    /// Carriage returns seen, which end lines unless a line feed follows.
    returns: usize,
}

impl Decoder {
    /// The most text that one read gives: in UTF-8 a byte may become three.
    pub(crate) const MAX_APPENDED: usize = 4 * CHUNK;

    pub(crate) fn new(bytes: Box<dyn Read>) -> Self {
        Self {
            bytes,
            chunk: vec![0; CHUNK],
            decoder: None,
            is_at_start: true,
            colours: ColourFilter::default(),
            returns: 0,
        }
    }

    /// Appends what can be read now. Returns false at the end.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut len = self.read_at(0)?;
        if self.decoder.is_none() {
            // An encoding is not chosen on a character that the read cut in two, or on a mark alone.
            let mut more = len;
            while more > 0 && len < CHUNK && self.needs_more(len) {
                more = self.read_at(len)?;
                len += more;
            }
            self.decoder = self.guess_encoding(len).map(Encoding::new_decoder_without_bom_handling);
            self.is_at_start = false;
        }
        let chunk = &self.chunk[..len];
        let mut decoded = String::new();
        let piece = match &mut self.decoder {
            Some(decoder) => {
                decoded.reserve(3 * len + 16);
                let _ = decoder.decode_to_string(chunk, &mut decoded, len == 0);
                &decoded
            }
            None => std::str::from_utf8(chunk).unwrap_or_default(),
        };
        append(&self.colours.filter(piece, len == 0), &mut self.returns, text);
        if len == 0 {
            end_lines(&mut self.returns, text);
        }
        Ok(len > 0)
    }

    fn guess_encoding(&self, len: usize) -> Option<&'static Encoding> {
        let bytes = &self.chunk[..len];
        let by_start = encoding::utf_16(bytes).filter(|_| self.is_at_start);
        by_start.or_else(|| (!bytes.is_ascii()).then(|| encoding::detect(bytes)))
    }

    fn needs_more(&self, len: usize) -> bool {
        !self.chunk[len - 1].is_ascii() || (self.is_at_start && len <= 4)
    }

    fn read_at(&mut self, start: usize) -> io::Result<usize> {
        loop {
            match self.bytes.read(&mut self.chunk[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

fn append(piece: &str, returns: &mut usize, text: &mut String) {
    for (index, part) in split_at_returns(piece).enumerate() {
        *returns += usize::from(index > 0);
        if part.starts_with('\n') {
            // Also `\r\r\n`, which a CSV writer on Windows makes of `\r\n`.
            *returns = 0;
        } else if !part.is_empty() {
            end_lines(returns, text);
        }
        if part.is_ascii() {
            text.push_str(part);
        } else {
            // Files that were joined may each have had a byte-order mark.
            text.extend(part.split('\u{FEFF}'));
        }
    }
}

fn split_at_returns(piece: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr_iter(b'\r', piece.as_bytes())
        .chain([piece.len()])
        .map(move |end| &piece[std::mem::replace(&mut start, end + 1)..end])
}

fn end_lines(returns: &mut usize, text: &mut String) {
    text.extend(std::iter::repeat_n('\n', std::mem::take(returns)));
}
