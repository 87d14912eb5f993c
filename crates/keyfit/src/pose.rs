//! How the key is held, and the offsets at which it can lie.

use std::ops::Range;

use crate::{Placement, Rotation};

/// How the key is held: a placement without its offset.
///
/// Every pose is three steps, each taken or not: reverse the order of the rows, reverse the order
/// of the columns, and then transpose. That makes 2³ = 8 poses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose {
    /// Whether the key is mirrored left to right, before it is turned.
    pub mirrored: bool,
    /// The clockwise turn.
    pub rotation: Rotation,
}

impl Pose {
    /// In the order in which they are searched.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::turn(Rotation::R0); 8];
        let mut index = 0;
        while index < 8 {
            all[index] = Self { mirrored: index >= 4, rotation: Rotation::ALL[index % 4] };
            index += 1;
        }
        all
    };

    /// The key turned, and not mirrored.
    pub const fn turn(rotation: Rotation) -> Self {
        Self { mirrored: false, rotation }
    }

    /// The key mirrored, and then turned.
    pub const fn reflection(rotation: Rotation) -> Self {
        Self { mirrored: true, rotation }
    }

    /// The pose of a placement.
    #[inline]
    pub const fn of(placement: Placement) -> Self {
        Self { mirrored: placement.mirrored, rotation: placement.rotation }
    }

    /// The poses to search, in order.
    #[inline]
    pub fn all(mirror: bool) -> &'static [Self] {
        &Self::ALL[..if mirror { 8 } else { 4 }]
    }

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        4 * self.mirrored as usize + self.rotation as usize
    }

    /// This pose after further quarter turns clockwise.
    #[must_use]
    pub const fn turned_by(self, quarters: usize) -> Self {
        Self { rotation: Rotation::ALL[(self.rotation as usize + quarters) % 4], ..self }
    }

    /// The pose that undoes this one. A mirrored pose is a reflection, and so undoes itself.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.mirrored {
            self
        } else {
            Self::turn(Rotation::ALL[(4 - self.rotation as usize) % 4])
        }
    }

    /// The placement in this pose with the key's top-left cell at `row`, `col`.
    #[inline]
    pub const fn at(self, row: i32, col: i32) -> Placement {
        Placement { mirrored: self.mirrored, rotation: self.rotation, row, col }
    }

    /// The first step.
    #[inline]
    pub const fn reverses_rows(self) -> bool {
        matches!(self.rotation, Rotation::R90 | Rotation::R180)
    }

    /// The second step.
    #[inline]
    pub const fn reverses_cols(self) -> bool {
        matches!(self.rotation, Rotation::R180 | Rotation::R270) != self.mirrored
    }

    /// The third step.
    #[inline]
    pub const fn transposes(self) -> bool {
        matches!(self.rotation, Rotation::R90 | Rotation::R270)
    }

    /// Whether to reverse the rows, and the columns, if the transposing is done first.
    #[inline]
    pub const fn reversals_after_transposing(self) -> (bool, bool) {
        if self.transposes() {
            (self.reverses_cols(), self.reverses_rows())
        } else {
            (self.reverses_rows(), self.reverses_cols())
        }
    }

    /// The height and width of a `height` by `width` key in this pose.
    #[inline]
    pub const fn size(self, height: usize, width: usize) -> (usize, usize) {
        if self.transposes() { (width, height) } else { (height, width) }
    }
}

/// Along one axis, the offsets at which the key covers at least one line of the lock: from the
/// key's last line on the lock's first, to the key's first line on the lock's last.
#[inline]
pub const fn offsets(key_len: usize, lock_len: usize) -> Range<i32> {
    1 - key_len as i32..lock_len as i32
}
