//! Tells how a text is encoded.

use std::cmp::Ordering;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A whole file as text, without its byte-order mark.
pub fn decode_whole(bytes: &[u8]) -> String {
    utf_16(bytes).unwrap_or_else(|| detect(bytes)).decode(bytes).0.into_owned()
}

/// From any part of a text. Where that is too short to tell, it is taken to come from Korea.
pub(crate) fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// From the start of a text. The detector leaves UTF-16 to its caller, and release 0.1 read that even
/// without a byte-order mark. In it, each ASCII character has a zero for its high byte.
pub(crate) fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros =
        |high: usize| start.chunks_exact(2).take(256).filter(|unit| unit[high] == 0).count();
    let unmarked = match zeros(1).cmp(&zeros(0)) {
        Ordering::Greater => Some(UTF_16LE),
        Ordering::Less => Some(UTF_16BE),
        Ordering::Equal => None,
    };
    Encoding::for_bom(start).map(|(marked, _)| marked).or(unmarked)
}
