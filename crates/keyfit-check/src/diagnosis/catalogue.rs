//! Every mistake with every value of its parameters. Among lookalikes, the likelier comes first.

use keyfit::Rotation::{self, R0, R90, R180, R270};

use super::cause::Lookup::*;
use super::cause::{LastOffset, RepeatedIndex, ScanOrder};
use super::{Cause, Edges, PoseSet};

/// Whether a mistake is in the rows, and whether in the columns.
const AXES: [(bool, bool); 3] = [(true, true), (true, false), (false, true)];

pub(crate) fn catalogue() -> Vec<Cause> {
    [in_turning(), in_sliding(), in_judging(), vec![Cause::Always(true), Cause::Always(false)]]
        .concat()
}

fn in_turning() -> Vec<Cause> {
    let (poses, four) = (PoseSet::of, &Rotation::ALL);
    // Each smaller number is a set that has some of the four turns and lacks some.
    let mut all: Vec<_> =
        (1..poses(four, &[]).0).map(PoseSet).map(Cause::MissingRotations).collect();

    // Reflecting again and again gives two poses: the key and its mirror image. Reflecting the
    // original each time gives only the mirror image.
    let mut flips = four.map(|axis| [poses(&[R0], &[axis]), poses(&[], &[axis])]).concat();
    // Transposes stand in for the quarter turns; or flips do; or all four turns are mirrored.
    flips.extend([
        poses(&[R0, R180], &[R90, R270]),
        poses(&[R0, R180], &[R0, R180]),
        poses(&[], four),
    ]);
    // One of four written-out turns is a transpose or a flip.
    for wrong in [R90, R180, R270] {
        let others: Vec<_> = four.iter().copied().filter(|&rotation| rotation != wrong).collect();
        flips.extend(four.map(|axis| poses(&others, &[axis])));
        all.extend([false, true].map(|is_column| {
            Cause::TurnRepeatsIndex(RepeatedIndex { rotation: wrong, is_column })
        }));
    }
    all.extend(flips.into_iter().map(Cause::FlipsForTurns));
    all.push(Cause::AlsoMirrors(poses(four, four)));
    all.extend(four.map(|axis| Cause::AlsoMirrors(poses(four, &[axis]))));
    all
}

fn in_sliding() -> Vec<Cause> {
    let mut all = Vec::new();
    for of_turned_lock in [false, true] {
        for (rows, columns) in AXES {
            let both =
                Edges { top: rows, left: columns, bottom: rows, right: columns, of_turned_lock };
            let start = Edges { bottom: false, right: false, ..both };
            let end = Edges { top: false, left: false, ..both };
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
    all.extend(AXES.map(|(rows, columns)| Cause::UncoveredGroovesIgnored { rows, columns }));
    all.extend([false, true].map(|by_columns| Cause::CollisionSkipsLine { by_columns }));
    all.extend([true, false].map(|then_slides| Cause::ShiftsInOwnFrame { then_slides }));
    all.extend([Sets, CountsGrooves, CountsSet, Collisions, Filling].map(Cause::JoinsCoordinates));
    for (by_columns, before_turning) in [(false, false), (true, false), (false, true), (true, true)]
    {
        let order = ScanOrder { by_columns, before_turning };
        all.extend([Cause::CollisionEndsScan(order), Cause::AnchorsFirstBump(order)]);
    }
    all.push(Cause::NoSlideOnEqualCounts);
    all
}
