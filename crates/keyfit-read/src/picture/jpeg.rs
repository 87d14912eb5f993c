//! JPEG pictures. The `image` crate has this decoder too, but not its strict mode, without which it
//! makes up the pixels that a damaged file lacks.

use std::io::Read;

use keyfit::Grid;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::decoded::{MAX_PIXEL_BYTES, TonesAndExif, damaged, pixel_buffer};
use crate::error::{FileKind, ReadError};
use crate::pixel::Samples;
use crate::sniff::Bytes;
use crate::tones::{Shading, Tones};

pub(super) fn read(bytes: Bytes, shading: Shading) -> Result<TonesAndExif, ReadError> {
    let broken = |error| damaged(FileKind::Jpeg, error);
    let mut file = Vec::new();
    bytes.take(MAX_PIXEL_BYTES as u64).read_to_end(&mut file)?;
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(Grid::MAX_SIDE)
        .set_max_height(Grid::MAX_SIDE);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&file), options);
    decoder.decode_headers().map_err(broken)?;
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let (space, channels) = if is_grey { (ColorSpace::Luma, 1) } else { (ColorSpace::RGB, 3) };
    decoder.set_options(options.jpeg_set_out_colorspace(space));

    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut pixels = pixel_buffer(height, width, channels)?;
    decoder.decode_into(&mut pixels).map_err(broken)?;
    let samples = Samples { channels, is_wide: false };
    let tones = Tones::of_pixels(height, width, samples, &pixels, shading);
    Ok((tones, decoder.exif().cloned()))
}
