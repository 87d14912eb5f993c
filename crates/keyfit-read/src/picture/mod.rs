//! Pictures in grey or colour. A crate decodes each format, and `tones` says which pixels are bumps.

mod bmp;
mod decoded;
mod exif;
mod gif;
mod jpeg;
mod netpbm;
mod png;

use std::fmt::Display;

use crate::error::{FileKind, Problem, ReadError};
use crate::grids::LoneGrid;
use crate::note::Note;
use crate::sniff::Bytes;
use crate::tones::Shading;

/// The most bytes of pixels that are held at once. PNG and most BMP are read a row at a time.
const MAX_PIXEL_BYTES: usize = 1 << 30;

pub(crate) fn read(kind: FileKind, bytes: Bytes, shading: Shading) -> Result<LoneGrid, ReadError> {
    let (tones, pose) = match kind {
        FileKind::Jpeg => jpeg::read(bytes, shading)?,
        FileKind::Gif => (gif::read(bytes, shading)?, None),
        FileKind::Bmp => (bmp::read(bytes, shading)?, None),
        FileKind::Netpbm => (netpbm::read(bytes, shading)?, None),
        _ => png::read(bytes, shading)?,
    };
    let mut picture = tones.into_grid()?;
    if let Some(pose) = pose {
        picture.grid = pose.apply(&picture.grid);
        picture.notes.push(Note::TurnedByExif);
    }
    Ok(picture)
}

fn damaged(kind: FileKind, reason: impl Display) -> ReadError {
    Problem::Damaged(kind, reason.to_string().trim().to_owned()).into()
}

/// Room for a whole picture. Its pages are touched only as they are filled, so a header that lies
/// about the size costs nothing.
fn pixel_buffer(height: usize, width: usize, pixel_len: usize) -> Result<Vec<u8>, Problem> {
    Problem::check_size(height, width)?;
    if (height * width).saturating_mul(pixel_len) > MAX_PIXEL_BYTES {
        return Err(Problem::TooManyPixels((height, width), MAX_PIXEL_BYTES / pixel_len));
    }
    Ok(vec![0; height * width * pixel_len])
}
