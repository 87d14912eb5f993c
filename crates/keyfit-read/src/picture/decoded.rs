//! What the formats share: room for a whole picture, and a decoder's errors.

use std::fmt::Display;

use image::{ImageDecoder, ImageError};

use crate::error::{FileKind, Problem, ReadError};
use crate::pixel::Samples;
use crate::tones::{Shading, Tones};

/// The most bytes of pixels that are held at once. PNG and most BMP are read a row at a time.
pub(super) const MAX_PIXEL_BYTES: usize = 1 << 30;

/// A picture's pixels, and its EXIF data if it has any.
pub(super) type TonesAndExif = (Tones, Option<Vec<u8>>);

/// A whole picture, row after row.
pub(super) struct Decoded {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) samples: Samples,
    pub(super) pixels: Vec<u8>,
}

pub(super) fn broken(kind: FileKind, error: ImageError) -> ReadError {
    match error {
        ImageError::IoError(error) => error.into(),
        // The error's own text would name the format a second time.
        other => match std::error::Error::source(&other) {
            Some(cause) => damaged(kind, cause),
            None => damaged(kind, other),
        },
    }
}

pub(super) fn decode(
    kind: FileKind,
    decoder: Result<impl ImageDecoder, ImageError>,
) -> Result<Decoded, ReadError> {
    let broken = |error| broken(kind, error);
    let decoder = decoder.map_err(broken)?;
    let (width, height) = decoder.dimensions();
    let (height, width, colour) = (height as usize, width as usize, decoder.color_type());
    let channels = usize::from(colour.channel_count());
    let samples = Samples { channels, is_wide: usize::from(colour.bytes_per_pixel()) > channels };
    let mut pixels = pixel_buffer(height, width, samples.pixel_len())?;
    decoder.read_image(&mut pixels).map_err(broken)?;
    if samples.is_wide {
        for sample in pixels.as_chunks_mut::<2>().0 {
            *sample = u16::from_ne_bytes(*sample).to_be_bytes();
        }
    }
    Ok(Decoded { height, width, samples, pixels })
}

impl Decoded {
    pub(super) fn tones(&self, shading: Shading) -> Tones {
        Tones::of_pixels(self.height, self.width, self.samples, &self.pixels, shading)
    }
}

pub(super) fn damaged(kind: FileKind, reason: impl Display) -> ReadError {
    Problem::Damaged(kind, reason.to_string().trim().to_owned()).into()
}

/// Room for a whole picture. Its pages are touched only as they are filled, so a header that lies
/// about the size costs nothing.
pub(super) fn pixel_buffer(
    height: usize,
    width: usize,
    pixel_len: usize,
) -> Result<Vec<u8>, Problem> {
    Problem::check_size(height, width)?;
    if (height * width).saturating_mul(pixel_len) > MAX_PIXEL_BYTES {
        return Err(Problem::TooManyPixels((height, width), MAX_PIXEL_BYTES / pixel_len));
    }
    Ok(vec![0; height * width * pixel_len])
}
