//! Inputs that hold one grid.

use std::io::Read;

use fearless_simd::Level;
use keyfit::Grid;

use crate::cursor::Cursor;
use crate::pixel::Pixel;
use crate::regular::{self, Reading};
use crate::sniff::{Format, sniff};
use crate::tones::Tones;
use crate::{Bytes, FileKind, Note, Problem, ReadError, Role, Samples, Shading, paste, pbm};

/// The only grid of an input.
#[derive(Debug, PartialEq)]
pub struct LoneGrid {
    pub grid: Grid,
    pub notes: Vec<Note>,
    pub is_picture: bool,
    pub(crate) role: Option<Role>,
    /// A picture's first three values, and whether each was read as a bump.
    pub(crate) legend: Vec<(Pixel, bool)>,
}

impl From<Grid> for LoneGrid {
    fn from(grid: Grid) -> Self {
        Self { grid, notes: Vec::new(), is_picture: false, role: None, legend: Vec::new() }
    }
}

impl LoneGrid {
    pub(crate) fn of_picture(grid: Grid) -> Self {
        Self { is_picture: true, ..grid.into() }
    }

    /// Makes equal pixels of two pictures equal cells.
    ///
    /// A picture of one value has nothing to compare it with, and goes by its brightness. So a blank
    /// piece of a picture with the values 0 and 1 would be all bumps, where the whole has none.
    pub fn reconcile(&mut self, other: &mut Self) {
        self.follow(other);
        other.follow(self);
    }

    fn follow(&mut self, other: &Self) {
        if let [(pixel, is_bump)] = &mut self.legend[..]
            && other.legend.contains(&(*pixel, !*is_bump))
        {
            *is_bump = !*is_bump;
            keyfit::internal::invert(&mut self.grid);
        }
    }
}

pub fn read_grid(bytes: Box<dyn Read>, shading: Shading) -> Result<LoneGrid, ReadError> {
    match sniff(bytes)? {
        Format::Text(bytes) => match regular::read(bytes, Level::new())? {
            Reading::Regular(grid) => Ok(grid.into()),
            Reading::Irregular(bytes) => read_tolerantly(bytes),
        },
        Format::Pbm(bytes) => {
            pbm::Reader::new(bytes, shading.invert).only_image().map(LoneGrid::of_picture)
        }
        Format::Decoded(kind, bytes) => decode(kind, bytes, shading),
    }
}

pub(crate) fn read_tolerantly(bytes: Box<dyn Read>) -> Result<LoneGrid, ReadError> {
    paste::read_grid(&paste::Text::new(Cursor::new(bytes).into_whole()?, 1))
}

#[cfg(feature = "decoders")]
fn decode(kind: FileKind, bytes: Bytes, shading: Shading) -> Result<LoneGrid, ReadError> {
    match kind {
        FileKind::Npy => crate::npy::read(bytes).map(LoneGrid::from),
        _ => crate::picture::read(kind, bytes, shading),
    }
}

#[cfg(not(feature = "decoders"))]
fn decode(_: FileKind, _: Bytes, _: Shading) -> Result<LoneGrid, ReadError> {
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
    let rows = pixels.len() / (width * samples.pixel_len());
    if rows != height {
        return Err(Problem::CutOff { rows, expected: height });
    }
    Tones::of_pixels(height, width, samples, pixels, Shading::default()).into_grid()
}
