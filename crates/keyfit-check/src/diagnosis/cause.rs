//! The causes that a finding can be given, and their names.

use super::Mistake;

/// The named cause of a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Modelled(Mistake),
    NoGrooves,
    /// It fails only when the key is smaller than the lock.
    UnequalSizes,
    /// With the bytes that it prints in a second, if that is what slows it.
    TooSlow {
        printing: Option<u64>,
    },
}

impl Cause {
    /// The name in JSON. Programs depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoGrooves => "no-grooves",
            Self::TooSlow { .. } => "too-slow",
            Self::UnequalSizes => "sizes-mixed-up",
            Self::Modelled(mistake) => match mistake {
                Mistake::MissingRotations(_) => "missing-rotation",
                Mistake::FlipsForTurns(_) => "transpose-for-turn",
                Mistake::AlsoMirrors(_) => "mirrored-key",
                Mistake::StartsLate(_) => "slide-starts-late",
                Mistake::StopsEarly(_) => "slide-stops-early",
                Mistake::NoOverhang(_) => "no-overhang",
                Mistake::SlidesByKeySide(_)
                | Mistake::ChecksKeySizedArea
                | Mistake::TurnsByLockSide => "sizes-mixed-up",
                Mistake::OverhangCollides => "overhang-collides",
                Mistake::GroovesIgnored => "grooves-ignored",
                Mistake::CollisionsIgnored => "collision-ignored",
                Mistake::CollisionsOnlyAmongGrooves => "collision-only-near-grooves",
                Mistake::CollisionSkipsLine { .. } => "collision-skips-row",
                Mistake::UncoveredGroovesIgnored { .. } => "uncovered-grooves",
                Mistake::ShiftsInOwnFrame { .. } => "shift-loses-bumps",
                Mistake::JoinsCoordinates(_) => "joined-coordinates",
                Mistake::CollisionEndsScan(_) => "collision-after-last-groove",
                Mistake::AnchorsFirstBump(_) => "first-bump-only",
                Mistake::TurnRepeatsIndex(_) => "broken-turn",
                Mistake::NoSlideOnEqualCounts => "wrong-shortcut",
                Mistake::Always(true) => "always-true",
                Mistake::Always(false) => "always-false",
            },
        }
    }
}
