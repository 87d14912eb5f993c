//! The causes that a finding can be given, with their parameters and their names.

use keyfit::Rotation;
use keyfit::internal::Pose;

/// What the answers show to be wrong. All but the first three have a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoGrooves,
    /// It fails only when the key is smaller than the lock.
    UnequalSizes,
    /// With the bytes that it prints in a second, if that is what slows it.
    TooSlow {
        printing: Option<u64>,
    },
    /// Each of these three holds the poses that are tried.
    MissingRotations(PoseSet),
    FlipsForTurns(PoseSet),
    AlsoMirrors(PoseSet),
    StartsLate(Edges),
    StopsEarly(Edges),
    NoOverhang(Edges),
    SlidesByKeySide(LastOffset),
    ChecksKeySizedArea,
    /// Coordinates are turned by `N - 1 - r`, which also moves them by N − M.
    TurnsByLockSide,
    OverhangCollides,
    CollisionsIgnored,
    GroovesIgnored,
    CollisionsOnlyAmongGrooves,
    CollisionSkipsLine {
        by_columns: bool,
    },
    /// Only the key's rows of the lock are checked, or only its columns, or only where both meet.
    UncoveredGroovesIgnored {
        rows: bool,
        columns: bool,
    },
    /// `then_slides`: the shifted key is also tried at each place within a larger lock.
    ShiftsInOwnFrame {
        then_slides: bool,
    },
    JoinsCoordinates(Lookup),
    /// The filled grooves are counted up to the first collision, and then compared all the same.
    CollisionEndsScan(ScanOrder),
    /// Only the key's first bump is put on a groove, so a fit in which it hangs over is missed.
    AnchorsFirstBump(ScanOrder),
    TurnRepeatsIndex(RepeatedIndex),
    /// It doesn't slide the key when that has as many bumps as the lock has grooves.
    NoSlideOnEqualCounts,
    /// It gives this answer to every lock with grooves.
    Always(bool),
}

/// The poses that a solution tries. Bit `n` stands for the pose whose index is `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoseSet(pub(crate) u8);

impl PoseSet {
    /// The key turned by each of `turns`, and its mirror image by each of `reflections`.
    pub(crate) fn of(turns: &[Rotation], reflections: &[Rotation]) -> Self {
        let turned = turns.iter().copied().map(Pose::turn);
        let poses = turned.chain(reflections.iter().copied().map(Pose::reflection));
        Self(poses.fold(0, |bits, pose| bits | 1 << pose.index()))
    }

    pub fn contains(self, pose: Pose) -> bool {
        self.0 >> pose.index() & 1 == 1
    }
}

/// The order in which a solution goes through the bumps of the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScanOrder {
    pub(crate) by_columns: bool,
    /// The order is that of the key as it was given, as when a list of points is turned.
    pub(crate) before_turning: bool,
}

/// One of four written-out turns takes both subscripts from one index, as in `key[j][M-1-j]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepeatedIndex {
    pub rotation: Rotation,
    pub(crate) is_column: bool,
}

/// Edges of the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    pub top: bool,
    pub left: bool,
    pub bottom: bool,
    pub right: bool,
    /// The solution turns the lock and not the key, so these are edges of the turned lock.
    pub of_turned_lock: bool,
}

/// The last offset tried, `keys · M + locks · N + constant`, where the right one is N − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastOffset {
    pub(crate) keys: i32,
    pub(crate) locks: i32,
    pub(crate) constant: i32,
}

/// How a solution uses its joined coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// The set of bumps must equal the set of grooves.
    Sets,
    /// Each bump must be in the set of grooves, and they are counted against the grooves.
    CountsGrooves,
    /// The same, counted against the set's size.
    CountsSet,
    /// Collisions are looked up in a set of the lock's bumps.
    Collisions,
    /// Collisions are found by index, and only the grooves to fill are in a set.
    Filling,
}

/// The parts of a solution that a mistake can be in, as bits.
const TURNING: u8 = 1;
const FIRST_OFFSET: u8 = 2;
const LAST_OFFSET: u8 = 4;
const JUDGING: u8 = 8;

impl Cause {
    /// The name in JSON. Programs depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoGrooves => "no-grooves",
            Self::TooSlow { .. } => "too-slow",
            Self::MissingRotations(_) => "missing-rotation",
            Self::FlipsForTurns(_) => "transpose-for-turn",
            Self::AlsoMirrors(_) => "mirrored-key",
            Self::StartsLate(_) => "slide-starts-late",
            Self::StopsEarly(_) => "slide-stops-early",
            Self::NoOverhang(_) => "no-overhang",
            Self::UnequalSizes
            | Self::SlidesByKeySide(_)
            | Self::ChecksKeySizedArea
            | Self::TurnsByLockSide => "sizes-mixed-up",
            Self::OverhangCollides => "overhang-collides",
            Self::GroovesIgnored => "grooves-ignored",
            Self::CollisionsIgnored => "collision-ignored",
            Self::CollisionsOnlyAmongGrooves => "collision-only-near-grooves",
            Self::CollisionSkipsLine { .. } => "collision-skips-row",
            Self::UncoveredGroovesIgnored { .. } => "uncovered-grooves",
            Self::ShiftsInOwnFrame { .. } => "shift-loses-bumps",
            Self::JoinsCoordinates(_) => "joined-coordinates",
            Self::CollisionEndsScan(_) => "collision-after-last-groove",
            Self::AnchorsFirstBump(_) => "first-bump-only",
            Self::TurnRepeatsIndex(_) => "broken-turn",
            Self::NoSlideOnEqualCounts => "wrong-shortcut",
            Self::Always(true) => "always-true",
            Self::Always(false) => "always-false",
        }
    }

    pub fn has_a_model(self) -> bool {
        !matches!(self, Self::NoGrooves | Self::UnequalSizes | Self::TooSlow { .. })
    }

    /// Whether the two spoil different parts of a solution, so that one can have both.
    pub(crate) fn combines_with(self, other: Self) -> bool {
        self.parts() & other.parts() == 0
    }

    fn parts(self) -> u8 {
        match self {
            Self::MissingRotations(_)
            | Self::FlipsForTurns(_)
            | Self::AlsoMirrors(_)
            | Self::TurnsByLockSide
            | Self::TurnRepeatsIndex(_) => TURNING,
            Self::StartsLate(edges) | Self::StopsEarly(edges) | Self::NoOverhang(edges) => {
                let first = if edges.top || edges.left { FIRST_OFFSET } else { 0 };
                first | if edges.bottom || edges.right { LAST_OFFSET } else { 0 }
            }
            Self::SlidesByKeySide(_) => LAST_OFFSET,
            Self::Always(_) => u8::MAX,
            Self::ShiftsInOwnFrame { .. } | Self::NoSlideOnEqualCounts => !TURNING,
            _ => JUDGING,
        }
    }
}
