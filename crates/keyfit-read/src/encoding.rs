//! Guesses how a text is encoded: UTF-8, UTF-16 or CP949.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes are looked at for UTF-16 without a byte-order mark.
const UTF_16_SAMPLE: usize = 512;

/// A whole file as text, without its byte-order mark.
pub fn decode_whole(bytes: &[u8]) -> String {
    let encoding = guess_utf_16_or_marked(bytes).or_else(|| guess_from_bytes(bytes, false));
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(bytes);
    text.into_owned()
}

/// What the start of a text gives away.
pub(crate) fn guess_utf_16_or_marked(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    // In UTF-16, ASCII makes every second byte zero.
    let sample = &start[..start.len().min(UTF_16_SAMPLE)];
    let zeros_from =
        |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    let dominates = |zeros: usize, others: usize| zeros > sample.len() / 4 && others < zeros / 2;
    if dominates(odd, even) { Some(UTF_16LE) } else { dominates(even, odd).then_some(UTF_16BE) }
}

/// UTF-8 or CP949, or `None` for ASCII, which they share. `may_be_cut`: more bytes may follow.
///
/// The majority decides, so that one damaged byte doesn't cost a UTF-8 file its Korean labels.
pub(crate) fn guess_from_bytes(bytes: &[u8], may_be_cut: bool) -> Option<&'static Encoding> {
    if bytes.is_ascii() {
        return None;
    }
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    let ends_in_half_a_character =
        str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
    if may_be_cut && ends_in_half_a_character {
        invalid -= 1;
    }
    Some(if invalid == 0 || valid > invalid { UTF_8 } else { EUC_KR })
}
