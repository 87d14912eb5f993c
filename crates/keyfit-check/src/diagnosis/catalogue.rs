//! Every mistake with every value of its parameters. Among lookalikes, the likelier comes first.

use keyfit::Rotation::{self, R0, R90, R180, R270};

use super::cause::{LastOffset, Lookup, RepeatedIndex, ScanOrder};
use super::{Cause, Edges, PoseSet};

pub(crate) fn catalogue() -> Vec<Cause> {
    [in_turning(), in_sliding(), in_judging(), vec![Cause::Always(true), Cause::Always(false)]]
        .concat()
}

fn in_turning() -> Vec<Cause> {
    let mut all: Vec<Cause> = PoseSet::incomplete_turns().map(Cause::MissingRotations).collect();

    let mut flips = Vec::new();
    for rotation in Rotation::ALL {
        // Reflecting again and again gives two poses: the key and its mirror image. Reflecting the
        // original each time gives only the mirror image.
        flips.push(PoseSet::turns([R0]).with_reflections([rotation]));
        flips.push(PoseSet::default().with_reflections([rotation]));
    }
    // Transposes stand in for the quarter turns; or flips do; or all four turns are mirrored.
    flips.push(PoseSet::turns([R0, R180]).with_reflections([R90, R270]));
    flips.push(PoseSet::turns([R0, R180]).with_reflections([R0, R180]));
    flips.push(PoseSet::default().with_reflections(Rotation::ALL));
    // One of four written-out turns is a transpose or a flip.
    for wrong in [R90, R180, R270] {
        let others =
            PoseSet::turns(Rotation::ALL.into_iter().filter(|&rotation| rotation != wrong));
        flips.extend(Rotation::ALL.map(|rotation| others.with_reflections([rotation])));
        all.extend([false, true].map(|is_column| {
            Cause::TurnRepeatsIndex(RepeatedIndex { rotation: wrong, is_column })
        }));
    }
    all.extend(flips.into_iter().map(Cause::FlipsForTurns));

    let also_mirrors = |rotations: &[Rotation]| {
        Cause::AlsoMirrors(PoseSet::all_turns().with_reflections(rotations.iter().copied()))
    };
    all.push(also_mirrors(&Rotation::ALL));
    all.extend(Rotation::ALL.map(|rotation| also_mirrors(&[rotation])));
    all
}

fn in_sliding() -> Vec<Cause> {
    let mut all = Vec::new();
    let axes = [
        (Edges::TOP_AND_LEFT, Edges::BOTTOM_AND_RIGHT),
        (Edges::TOP, Edges::BOTTOM),
        (Edges::LEFT, Edges::RIGHT),
    ];
    for of_turned_lock in [false, true] {
        for (start, end) in axes {
            let (start, end) = (Edges { of_turned_lock, ..start }, Edges { of_turned_lock, ..end });
            let both = Edges { bottom: end.bottom, right: end.right, ..start };
            all.extend([Cause::StartsLate(start), Cause::StopsEarly(end)]);
            all.extend([both, start, end].map(Cause::NoOverhang));
        }
    }
    // M − 1, M, 2M − N − 1, 2M − N, 2M − 2 and 2M − 1.
    for (keys, locks, constant) in
        [(1, 0, -1), (1, 0, 0), (2, -1, -1), (2, -1, 0), (2, 0, -2), (2, 0, -1)]
    {
        all.push(Cause::SlidesByKeySide(LastOffset { keys, locks, constant }));
    }
    all
}

fn in_judging() -> Vec<Cause> {
    let mut all = vec![
        Cause::ChecksKeySizedArea,
        Cause::OverhangCollides,
        Cause::CollisionsIgnored,
        Cause::CollisionsOnlyAmongGrooves,
        Cause::GroovesIgnored,
        Cause::TurnsByLockSide,
    ];
    for (rows, columns) in [(true, true), (true, false), (false, true)] {
        all.push(Cause::UncoveredGroovesIgnored { rows, columns });
    }
    all.extend([false, true].map(|by_columns| Cause::CollisionSkipsLine { by_columns }));
    all.extend([true, false].map(|then_slides| Cause::ShiftsInOwnFrame { then_slides }));
    let lookups = [
        Lookup::Sets,
        Lookup::CountsGrooves,
        Lookup::CountsSet,
        Lookup::Collisions,
        Lookup::Filling,
    ];
    all.extend(lookups.map(Cause::JoinsCoordinates));
    for (by_columns, before_turning) in [(false, false), (true, false), (false, true), (true, true)]
    {
        let order = ScanOrder { by_columns, before_turning };
        all.extend([Cause::CollisionEndsScan(order), Cause::AnchorsFirstBump(order)]);
    }
    all.push(Cause::NoSlideOnEqualCounts);
    all
}
