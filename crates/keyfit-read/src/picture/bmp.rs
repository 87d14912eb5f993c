//! BMP pictures.

use std::io::{self, Read};

use image::codecs::bmp::BmpDecoder;

use super::MAX_PIXEL_BYTES;
use super::decoded::decode;
use crate::tones::{Shading, Tones};
use crate::{Bytes, FileKind, ReadError};

pub(super) fn read(bytes: Bytes, shading: Shading) -> Result<Tones, ReadError> {
    // The decoder seeks, and a picture may come down a pipe. A row may have padding.
    let mut file = Vec::new();
    bytes.take(2 * MAX_PIXEL_BYTES as u64).read_to_end(&mut file)?;
    let mut picture = decode(FileKind::Bmp, BmpDecoder::new(io::Cursor::new(file)))?;
    // Many programs declare an opacity and leave it zero. Viewers show such a picture as opaque.
    if picture.samples.channels == 4 {
        let pixels = picture.pixels.as_chunks_mut::<4>().0;
        if pixels.iter().all(|pixel| pixel[3] == 0) {
            pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
        }
    }
    Ok(picture.tones(shading))
}
