//! Inputs that hold one grid.

use std::io::Read;

use fearless_simd::Level;

use crate::error::{FileKind, Problem, ReadError};
use crate::grids::LoneGrid;
use crate::pixel::Samples;
use crate::regular::{self, Reading};
use crate::sniff::{Bytes, Format, sniff};
use crate::tones::{Shading, Tones};
use crate::{decode, paste, pbm};

pub fn read_grid(bytes: Box<dyn Read>, shading: Shading) -> Result<LoneGrid, ReadError> {
    match sniff(bytes)? {
        Format::Text(bytes) => match regular::read(bytes, Level::new())? {
            Reading::Regular(grid) => Ok(grid.into()),
            Reading::Irregular(bytes) => read_tolerantly(bytes),
        },
        Format::Pbm(bytes) => {
            pbm::Reader::new(bytes, shading.invert).only_image().map(LoneGrid::of_picture)
        }
        Format::Decoded(kind, bytes) => read_binary(kind, bytes, shading),
    }
}

pub(crate) fn read_tolerantly(bytes: Box<dyn Read>) -> Result<LoneGrid, ReadError> {
    paste::read_grid(&paste::Text::new(decode::read_text(bytes)?, 1))
}

#[cfg(feature = "decoders")]
fn read_binary(kind: FileKind, bytes: Bytes, shading: Shading) -> Result<LoneGrid, ReadError> {
    match kind {
        FileKind::Npy => crate::npy::read(bytes).map(LoneGrid::from),
        _ => crate::picture::read(kind, bytes, shading),
    }
}

#[cfg(not(feature = "decoders"))]
fn read_binary(_: FileKind, _: Bytes, _: Shading) -> Result<LoneGrid, ReadError> {
    Err(Problem::NotText.into())
}

/// The grid of a picture that is already decoded. `pixels` has its rows one after another.
pub fn read_pixels(
    height: usize,
    width: usize,
    samples: Samples,
    pixels: &[u8],
) -> Result<LoneGrid, Problem> {
    Problem::check_size(height, width)?;
    if pixels.len() != height * width * samples.pixel_len() {
        return Err(Problem::CutOff);
    }
    Tones::of_pixels(height, width, samples, pixels, Shading::default()).into_grid()
}
