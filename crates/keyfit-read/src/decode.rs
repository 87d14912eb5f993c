//! Bytes to text. Libraries tell the encoding, and nothing here guesses at it.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Problem, ReadError};

/// The most that is held at once, so that any offset fits 32 bits. The tests can't afford that much.
pub(crate) const MAX_LEN: usize = if cfg!(test) { 16 << 20 } else { 4000 << 20 };

/// So many bytes show what kind of text it is. The detector is too slow for all of a large one.
pub(crate) const SAMPLE_LEN: usize = 1 << 16;

/// A whole file as text, without its byte-order mark. One too short to tell is taken for Korean.
pub fn decode_whole(bytes: &[u8]) -> String {
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_LEN);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Makes UTF-8 of a stream that has a byte-order mark, so that the fast paths can look for ASCII.
pub(crate) fn without_byte_order_mark(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// All that is left of a stream.
pub(crate) fn read_text(mut stream: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    (&mut stream).take(SAMPLE_LEN as u64).read_to_end(&mut bytes)?;
    // Binary data may never end, so it is refused by its start if that shows it.
    if !bytes.contains(&0) {
        stream.take(MAX_LEN as u64).read_to_end(&mut bytes)?;
    }
    if memchr::memchr(0, &bytes).is_some() {
        return Err(Problem::NotText.into());
    }
    Ok(decode_within_limit(&bytes)?)
}

pub(crate) fn decode_within_limit(bytes: &[u8]) -> Result<String, Problem> {
    // Decoding can make a text longer.
    let text = (bytes.len() < MAX_LEN).then(|| decode_whole(bytes));
    text.filter(|text| text.len() < MAX_LEN).ok_or(Problem::TooLong(MAX_LEN))
}
