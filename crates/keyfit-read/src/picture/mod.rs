//! Pictures in grey or colour. A crate decodes each format, and `tones` says which pixels are bumps.

mod bmp;
mod decoded;
mod gif;
mod jpeg;
mod netpbm;
mod png;

use image::metadata::Orientation;
use keyfit::Rotation;
use keyfit::internal::Pose;

use crate::error::{FileKind, ReadError};
use crate::grids::LoneGrid;
use crate::note::Note;
use crate::sniff::Bytes;
use crate::tones::Shading;

pub(crate) fn read(kind: FileKind, bytes: Bytes, shading: Shading) -> Result<LoneGrid, ReadError> {
    let (tones, exif) = match kind {
        FileKind::Jpeg => jpeg::read(bytes, shading)?,
        FileKind::Gif => (gif::read(bytes, shading)?, None),
        FileKind::Bmp => (bmp::read(bytes, shading)?, None),
        FileKind::Netpbm => (netpbm::read(bytes, shading)?, None),
        _ => png::read(bytes, shading)?,
    };
    let mut picture = tones.into_grid()?;
    if let Some(pose) = exif.as_deref().and_then(pose_in_exif) {
        picture.grid = pose.apply(&picture.grid);
        picture.notes.push(Note::TurnedByExif);
    }
    Ok(picture)
}

/// What a viewer does to the stored pixels, if anything.
fn pose_in_exif(exif: &[u8]) -> Option<Pose> {
    Some(match Orientation::from_exif_chunk(exif)? {
        Orientation::NoTransforms => return None,
        Orientation::Rotate90 => Pose::turn(Rotation::R90),
        Orientation::Rotate180 => Pose::turn(Rotation::R180),
        Orientation::Rotate270 => Pose::turn(Rotation::R270),
        Orientation::FlipHorizontal => Pose::reflection(Rotation::R0),
        Orientation::FlipVertical => Pose::reflection(Rotation::R180),
        // These mirror after the turn. A pose mirrors first, and so turns the other way.
        Orientation::Rotate90FlipH => Pose::reflection(Rotation::R270),
        Orientation::Rotate270FlipH => Pose::reflection(Rotation::R90),
    })
}
