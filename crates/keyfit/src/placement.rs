/// A clockwise turn by a multiple of 90 degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rotation {
    /// No turn.
    #[default]
    R0,
    /// A quarter turn clockwise.
    R90,
    /// A half turn.
    R180,
    /// Three quarter turns clockwise.
    R270,
}

impl Rotation {
    /// The four rotations, in the order in which they are searched.
    pub const ALL: [Self; 4] = [Self::R0, Self::R90, Self::R180, Self::R270];

    /// 0, 90, 180 or 270.
    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The rotation by `degrees`, if that is 0, 90, 180 or 270.
    pub fn from_degrees(degrees: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| rotation.degrees() == degrees)
    }
}

/// How the key is held and where it lies.
///
/// Placements are ordered by (`mirrored`, `rotation`, `row`, `col`). The rotations of a symmetric
/// key are different placements.
///
/// In a match of a [`Finder`](crate::Finder), the pattern takes the place of the key, and the image
/// that of the lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Placement {
    /// Whether the key is mirrored left to right, before it is turned.
    pub mirrored: bool,
    /// The clockwise turn.
    pub rotation: Rotation,
    /// The lock row under the turned key's top row, from 0. Negative when the key hangs over.
    pub row: i32,
    /// The lock column under the turned key's left column, from 0. Negative when it hangs over.
    pub col: i32,
}

impl Placement {
    /// A placement of the unmirrored key.
    pub const fn new(rotation: Rotation, row: i32, col: i32) -> Self {
        Self { mirrored: false, rotation, row, col }
    }

    /// This placement with [`mirrored`](Self::mirrored) set as given.
    #[must_use]
    pub const fn with_mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }
}
