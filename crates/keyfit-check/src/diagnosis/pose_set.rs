//! The poses that a solution tries.

use keyfit::Rotation;
use keyfit::internal::Pose;

/// A set of poses. Bit `n` stands for the pose whose index is `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PoseSet(u8);

impl PoseSet {
    pub fn turns(rotations: impl IntoIterator<Item = Rotation>) -> Self {
        rotations.into_iter().map(Pose::turn).fold(Self::default(), Self::with)
    }

    pub(crate) fn all_turns() -> Self {
        Self::turns(Rotation::ALL)
    }

    /// Every set of turns that has some of the four and lacks some.
    pub(crate) fn incomplete_turns() -> impl Iterator<Item = Self> {
        (1..Self::all_turns().0).map(Self)
    }

    pub(crate) fn with(self, pose: Pose) -> Self {
        Self(self.0 | 1 << pose.index())
    }

    pub(crate) fn with_reflections(self, rotations: impl IntoIterator<Item = Rotation>) -> Self {
        rotations.into_iter().map(Pose::reflection).fold(self, Self::with)
    }

    pub fn contains(self, pose: Pose) -> bool {
        self.0 >> pose.index() & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Pose> {
        Pose::ALL.into_iter().filter(move |&pose| self.contains(pose))
    }
}
