//! Small cases that each need little but one step. They show which of a solution's faults an edit has mended.

use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::Random;

use crate::Sides;
use crate::specimens::{self, Flaws};

const EQUAL: Sides = Sides { key: 3, lock: 3 };
const SMALLER_KEY: Sides = Sides { key: 3, lock: 4 };
const EVEN_KEY: Sides = Sides { key: 4, lock: 5 };

/// In groups, each for one kind of fault. Within a group, those that need the least else come first.
pub fn exercises() -> Vec<Vec<Case>> {
    let (turns, unturned) = (Pose::all(false), Pose::ALL[0]);
    let fitting_only = |sides: Sides, placement| {
        let cases = specimens::needing(sides, placement, |fit| fit != placement);
        cases.get(cases.len() / 2).copied()
    };
    let in_each_turn = |sides: Sides, row, col| {
        turns.iter().filter_map(move |pose| fitting_only(sides, pose.at(row, col)))
    };
    // The top, the left, the bottom and the right, with so many `lines` of the key left on the lock.
    let edges = |sides: Sides, lines: i32| {
        let (first, last) = (sides.offsets().start + lines - 1, sides.offsets().end - lines);
        [(first, 0), (0, first), (last, 0), (0, last)]
    };
    let at_the_edges =
        [edges(EQUAL, 2), edges(EQUAL, 1)].concat().into_iter().map(|at| ring(EQUAL, at));
    let turned_at_the_edges =
        edges(SMALLER_KEY, 1).into_iter().zip(turns).map(|((row, col), pose)| pose.at(row, col));
    let mirrored = Pose::ALL.into_iter().filter(|pose| pose.mirrored);
    let mirror_images =
        mirrored.filter_map(|pose| specimens::needing(EQUAL, pose.at(0, 0), |_| true).pop());
    vec![
        near_misses(Flaws { collision: true, groove_left: false }),
        near_misses(Flaws { collision: false, groove_left: true }),
        in_each_turn(EQUAL, 0, 0).chain(in_each_turn(EVEN_KEY, 0, 1).skip(1)).collect(),
        at_the_edges
            .chain(turned_at_the_edges.filter_map(|it| fitting_only(SMALLER_KEY, it)))
            .collect(),
        [ring(SMALLER_KEY, (0, 0)), ring(SMALLER_KEY, (1, 1))]
            .into_iter()
            .chain(fitting_only(EVEN_KEY, unturned.at(1, 1)))
            .collect(),
        mirror_images.collect(),
        // The very first placement opens it, in any rotation.
        vec![EQUAL.case(&EQUAL.key_cells(), &[(0, 0)])],
        vec![EQUAL.case(&[(1, 1)], &[]), SMALLER_KEY.case(&[], &[])],
    ]
}

/// It fits only at this offset. No turn changes its key, which has all bumps but the middle one.
fn ring(sides: Sides, (row, col): (i32, i32)) -> Case {
    let mut bumps = sides.key_cells();
    bumps.retain(|&cell| cell != (1, 1));
    sides.case(&bumps, &sides.landed(&bumps, Pose::ALL[0].at(row, col)))
}

/// Shut cases that have just these flaws in some placement.
fn near_misses(flaws: Flaws) -> Vec<Case> {
    let random = &mut Random::new(0);
    let places = [
        (EQUAL, 0, 0),
        (EQUAL, 0, 0),
        (EQUAL, 1, 0),
        (EQUAL, 0, -1),
        (SMALLER_KEY, 0, 0),
        (SMALLER_KEY, 1, 1),
    ];
    let shut_at = |(sides, row, col)| {
        let make = || specimens::with_flaws(sides, Pose::ALL[0].at(row, col), flaws, 60, random);
        std::iter::repeat_with(make).flatten().find(|case| !case.opens())
    };
    places.into_iter().filter_map(shut_at).collect()
}
