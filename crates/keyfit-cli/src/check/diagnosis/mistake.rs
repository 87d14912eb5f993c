//! The mistakes that learners are known to make, with their parameters.

/// The named cause of a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Modelled(Mistake),
    NoGrooves,
    CrashOnUnequalSizes,
    TooSlow,
}

impl Cause {
    /// The name in JSON. Programs depend on these.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NoGrooves => "no-grooves",
            Self::TooSlow => "too-slow",
            Self::CrashOnUnequalSizes => "sizes-mixed-up",
            Self::Modelled(mistake) => match mistake {
                Mistake::MissingRotations(_) => "missing-rotation",
                Mistake::FlipsForTurns(_) => "transpose-for-turn",
                Mistake::AlsoMirrors(_) => "mirrored-key",
                Mistake::StartsLate(_) => "slide-starts-late",
                Mistake::StopsEarly(_) => "slide-stops-early",
                Mistake::NoOverhang(_) => "no-overhang",
                Mistake::SlidesByKeySide(_) | Mistake::ChecksKeySizedArea | Mistake::TurnsByLockSide => {
                    "sizes-mixed-up"
                }
                Mistake::OverhangCollides => "overhang-collides",
                Mistake::GroovesIgnored => "grooves-ignored",
                Mistake::CollisionsIgnored => "collision-ignored",
                Mistake::CollisionsOnlyAmongGrooves => "collision-only-near-grooves",
                Mistake::CollisionSkipsLine { .. } => "collision-skips-row",
                Mistake::UncoveredGroovesIgnored { .. } => "uncovered-grooves",
                Mistake::ShiftsInOwnFrame { .. } => "shift-loses-bumps",
                Mistake::JoinsCoordinates(_) => "joined-coordinates",
            },
        }
    }
}

/// A mistake that gives wrong answers in a way that can be modelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// Each of these three holds the poses tried: bit `n` is `n` quarter turns, bit `4 + n` mirrored.
    MissingRotations(u8),
    FlipsForTurns(u8),
    AlsoMirrors(u8),
    StartsLate(Sides),
    StopsEarly(Sides),
    NoOverhang(Sides),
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
}

/// Edges of the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides {
    pub(crate) top: bool,
    pub(crate) left: bool,
    pub(crate) bottom: bool,
    pub(crate) right: bool,
    /// The solution turns the lock and not the key, so these are edges of the turned lock.
    pub(crate) of_turned_lock: bool,
}

/// The last offset tried, `keys · M + locks · N + constant`, where the right one is N − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastOffset {
    pub(super) keys: i32,
    pub(super) locks: i32,
    pub(super) constant: i32,
}

/// How a solution uses its joined coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup {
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

impl Mistake {
    /// Every mistake with every value of its parameters, the likelier first among lookalikes.
    pub(crate) fn catalogue() -> Vec<Self> {
        let mut all: Vec<Self> = (1..15).map(Self::MissingRotations).collect();
        // A reflection repeated gives two poses. It may also replace one turn of the four.
        for mirrored in (4..8).map(|bit| 1 << bit) {
            all.extend([1 | mirrored, mirrored].map(Self::FlipsForTurns));
        }
        all.extend([0b1010_0101, 0b0101_0101, 0b1111_0000].map(Self::FlipsForTurns));
        all.extend([0b1111, 0b0001, 0b0010, 0b0100, 0b1000].map(|mirrored| Self::AlsoMirrors(mirrored << 4 | 0b1111)));
        for of_turned_lock in [false, true] {
            let none = Sides { of_turned_lock, ..Sides::default() };
            for (vertical, horizontal) in [(true, true), (true, false), (false, true)] {
                let start = Sides { top: vertical, left: horizontal, ..none };
                let end = Sides { bottom: vertical, right: horizontal, ..none };
                let both = Sides { bottom: vertical, right: horizontal, ..start };
                all.extend([Self::StartsLate(start), Self::StopsEarly(end)]);
                all.extend([both, start, end].map(Self::NoOverhang));
            }
        }
        let last_offsets = [(1, 0, -1), (1, 0, 0), (2, -1, -1), (2, -1, 0), (2, 0, -2), (2, 0, -1)];
        all.extend(
            last_offsets.map(|(keys, locks, constant)| Self::SlidesByKeySide(LastOffset { keys, locks, constant })),
        );
        all.extend([Self::ChecksKeySizedArea, Self::OverhangCollides, Self::CollisionsIgnored]);
        all.extend([Self::CollisionsOnlyAmongGrooves, Self::GroovesIgnored, Self::TurnsByLockSide]);
        let clips = [(true, true), (true, false), (false, true)];
        all.extend(clips.map(|(rows, columns)| Self::UncoveredGroovesIgnored { rows, columns }));
        all.extend([false, true].map(|by_columns| Self::CollisionSkipsLine { by_columns }));
        all.extend([true, false].map(|then_slides| Self::ShiftsInOwnFrame { then_slides }));
        let lookups = [Lookup::Sets, Lookup::CountsGrooves, Lookup::CountsSet, Lookup::Collisions, Lookup::Filling];
        all.extend(lookups.map(Self::JoinsCoordinates));
        all
    }

    /// Whether the two spoil different parts of a solution, so that one can have both.
    pub(super) fn combines_with(self, other: Self) -> bool {
        self.parts() & other.parts() == 0
    }

    fn parts(self) -> u8 {
        let (turning, start, end, judging) = (1, 2, 4, 8);
        match self {
            Self::MissingRotations(_) | Self::FlipsForTurns(_) | Self::AlsoMirrors(_) | Self::TurnsByLockSide => {
                turning
            }
            Self::StartsLate(sides) | Self::StopsEarly(sides) | Self::NoOverhang(sides) => {
                start * u8::from(sides.top || sides.left) + end * u8::from(sides.bottom || sides.right)
            }
            Self::SlidesByKeySide(_) => end,
            Self::ShiftsInOwnFrame { .. } => start | end | judging,
            _ => judging,
        }
    }
}
