//! Tells the format from the first bytes.

use std::io::{self, BufRead, BufReader, Read};

use crate::decode;
use crate::error::{FileKind, ReadError};

pub(crate) type Bytes = Box<dyn BufRead>;

pub(crate) enum Format {
    Pbm(Bytes),
    Decoded(FileKind, Bytes),
    Text(Box<dyn Read>),
}

pub(crate) fn sniff(bytes: Box<dyn Read>) -> Result<Format, ReadError> {
    let mut bytes = Fused(Some(bytes));
    // Few bytes, as a program at the other end of a pipe may wait for an answer to a short line.
    let mut start = Vec::new();
    (&mut bytes).take(4).read_to_end(&mut start)?;
    if start.starts_with(b"BM") || start == b"GIF8" {
        (&mut bytes).take(14).read_to_end(&mut start)?;
    }
    let all = Box::new(io::Cursor::new(start.clone()).chain(bytes));
    let buffered = |all| Box::new(BufReader::with_capacity(1 << 16, all));
    let kind = match start[..] {
        [b'P', digit @ b'1'..=b'7', after, ..] if after.is_ascii_whitespace() || after == b'#' => {
            if digit == b'1' || digit == b'4' {
                return Ok(Format::Pbm(buffered(all)));
            }
            FileKind::Netpbm
        }
        [0x89, b'P', b'N', b'G'] => FileKind::Png,
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => FileKind::Gif,
        [0xFF, 0xD8, 0xFF, _] => FileKind::Jpeg,
        // A text may start with these letters, but has no zeros where BMP has a header's length.
        [b'B', b'M', .., 0, 0, 0] => FileKind::Bmp,
        [0x93, b'N', b'U', b'M'] => FileKind::Npy,
        _ => return Ok(Format::Text(Box::new(decode::without_byte_order_mark(all)))),
    };
    Ok(Format::Decoded(kind, buffered(all)))
}

/// Stays at its end once it is there. A terminal that is asked again would wait for more.
struct Fused(Option<Box<dyn Read>>);

impl Read for Fused {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.0.as_mut().map_or(Ok(0), |bytes| bytes.read(buffer))?;
        self.0.take_if(|_| len == 0 && !buffer.is_empty());
        Ok(len)
    }
}
