//! Takes a whole picture from one of the `image` crate's decoders.

use std::io;

use image::{ImageDecoder, ImageError};

use super::{damaged, pixel_buffer};
use crate::error::{FileKind, Problem, ReadError};
use crate::pixel::Samples;
use crate::tones::{Shading, Tones};

/// A whole picture, row after row.
pub(super) struct Decoded {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) samples: Samples,
    pub(super) pixels: Vec<u8>,
}

pub(super) fn broken(kind: FileKind, error: ImageError) -> ReadError {
    match error {
        ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Problem::CutOff.into()
        }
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
