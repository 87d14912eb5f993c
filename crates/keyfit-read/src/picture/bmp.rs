//! BMP pictures. The usual kinds are rows of pixels as they are, and are read one row at a time.
//! That is five times as fast as the `image` crate, which decodes all the others.

use std::io::{self, Read};

use image::codecs::bmp::BmpDecoder;

use super::decoded::{MAX_PIXEL_BYTES, damaged, decode};
use crate::error::{FileKind, Problem, ReadError};
use crate::pixel::Pixel;
use crate::sniff::Bytes;
use crate::tones::{Shading, Tones};

/// Enough for the longest header and a palette of 256 colours.
const MAX_START: usize = 14 + 124 + 4 * 256;

pub(super) fn read(mut bytes: Bytes, shading: Shading) -> Result<Tones, ReadError> {
    let mut start = Vec::new();
    (&mut bytes).take(MAX_START as u64).read_to_end(&mut start)?;
    match Plain::of(&start) {
        Some(plain) => plain.read(start[plain.first_row..].chain(bytes), shading),
        None => read_any(start.chain(bytes), shading),
    }
}

/// A picture without compression, with 1, 8 or 24 bits a pixel.
struct Plain<'a> {
    height: usize,
    width: usize,
    is_bottom_up: bool,
    bits: usize,
    /// Blue, green, red and an unused byte.
    palette: &'a [[u8; 4]],
    first_row: usize,
}

impl<'a> Plain<'a> {
    /// The fields are those of Windows' `BITMAPFILEHEADER` and `BITMAPINFOHEADER`.
    fn of(start: &'a [u8]) -> Option<Self> {
        let field = |at: usize| Some(i32::from_le_bytes(*start.get(at..)?.first_chunk()?));
        let size = |at: usize| usize::try_from(field(at)?).ok();
        let (first_row, header_len, width, height) = (size(10)?, size(14)?, size(18)?, field(22)?);
        let (planes, bits, compression) = (size(26)? & 0xFFFF, size(26)? >> 16, field(30)?);
        let colours = match (bits, size(46)?) {
            (24, _) => 0,
            (1 | 8, 0) => 1 << bits,
            (1 | 8, stated) if stated <= 1 << bits => stated,
            _ => return None,
        };
        let is_plain = [40, 108, 124].contains(&header_len) && planes == 1 && compression == 0;
        let palette = start.get(14 + header_len..first_row)?.as_chunks().0.get(..colours)?;
        let (is_bottom_up, height) = (height > 0, height.unsigned_abs() as usize);
        is_plain.then_some(Self { height, width, is_bottom_up, bits, palette, first_row })
    }

    fn read(&self, mut bytes: impl Read, shading: Shading) -> Result<Tones, ReadError> {
        let Self { height, width, bits, .. } = *self;
        Problem::check_size(height, width)?;
        let colour =
            |&[blue, green, red]: &[u8; 3]| -> Pixel { [red, green, blue, 255].map(u16::from) };
        let in_palette = |&[index]: &[u8; 1]| {
            let [blue, green, red, _] = self.palette[usize::from(index)];
            colour(&[blue, green, red])
        };
        let spread: [[u8; 8]; 256] =
            std::array::from_fn(|byte| std::array::from_fn(|bit| (byte >> (7 - bit) & 1) as u8));
        let mut tones = Tones::new(height, width, false, shading);
        // A row is padded to whole words of 32 bits.
        let mut row = vec![0; (width * bits).div_ceil(32) * 4];
        let mut unpacked: Vec<[u8; 8]> = Vec::new();
        for stored in 0..height {
            bytes.read_exact(&mut row)?;
            let y = if self.is_bottom_up { height - 1 - stored } else { stored };
            if bits == 24 {
                tones.add_coded_row(y, &row.as_chunks().0[..width], colour);
                continue;
            }
            unpacked.clear();
            if bits == 1 {
                unpacked.extend(row.iter().map(|&byte| spread[usize::from(byte)]));
            }
            let indices = &if bits == 1 { unpacked.as_flattened() } else { &row }[..width];
            let highest = || indices.iter().fold(0, |highest, &index| index.max(highest));
            if self.palette.len() < 1 << bits && usize::from(highest()) >= self.palette.len() {
                return Err(damaged(FileKind::Bmp, "a pixel's colour is not in the palette"));
            }
            tones.add_coded_row(y, indices.as_chunks().0, in_palette);
        }
        Ok(tones)
    }
}

fn read_any(bytes: impl Read, shading: Shading) -> Result<Tones, ReadError> {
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

#[cfg(test)]
mod tests;
