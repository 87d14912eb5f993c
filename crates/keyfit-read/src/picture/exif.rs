//! The EXIF tag by which a picture is shown another way up than it is stored.

use image::metadata::Orientation;
use keyfit::Rotation;
use keyfit::internal::Pose;

/// What a viewer does to the stored pixels, if anything.
pub(super) fn pose(exif: &[u8]) -> Option<Pose> {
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
