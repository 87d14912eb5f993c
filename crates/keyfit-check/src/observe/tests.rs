//! The maps and the shared traits, on solutions that are plain functions.

use std::time::Duration;

use keyfit::{Placement, Rotation};

use super::{Flaw, Mark, Observations, Pattern, Trait, observe};
use crate::tests::{Fake, checked, settings};
use crate::{Budget, Case, Reply};

fn observed(answer: impl Fn(&Case) -> bool) -> Observations {
    let solution = |case: &Case, _| Reply::Answer(answer(case));
    let (outcome, settings) = (checked(solution), settings(Budget::Cases(4000)));
    let Ok(seen) = observe(
        &mut Fake(solution),
        &outcome,
        &outcome.findings,
        &|| Duration::ZERO,
        &settings,
        &mut |_| {},
    );
    seen
}

/// Of a solution that tries only some placements.
fn trying(is_tried: impl Fn(&Placement) -> bool) -> Observations {
    observed(|case| !case.has_grooves() || case.fits().iter().any(&is_tried))
}

#[test]
fn the_map_of_fits_marks_just_the_placements_that_are_not_tried() {
    let is_tried = |rotation, row: i32, col: i32| rotation != Rotation::R90 || (row + col) % 2 == 0;
    let map = trying(|fit| is_tried(fit.rotation, fit.row, fit.col)).fits.unwrap();
    let mut tested = 0;
    for (rotation, rows) in &map.turns {
        for (row, marks) in map.offsets.clone().zip(rows) {
            for (col, &mark) in map.offsets.clone().zip(marks) {
                let expected =
                    if is_tried(*rotation, row, col) { Mark::Always } else { Mark::Never };
                assert!(mark == expected || mark == Mark::Untested, "{rotation:?} {row} {col}");
                tested += usize::from(mark == expected);
            }
        }
    }
    // A fit with one cell of overlap is never the only one, so the four corners can't be tested.
    assert_eq!(tested, 4 * (map.offsets.len().pow(2) - 4));
}

#[test]
fn a_dead_rotation_a_missing_row_and_a_lone_diagonal_are_said_in_words() {
    assert_eq!(
        trying(|fit| fit.rotation != Rotation::R180).patterns,
        [Pattern::NoFitAtRotations(vec![Rotation::R180])]
    );
    assert_eq!(trying(|fit| fit.row != 1).patterns, [Pattern::NoFitAtRows(vec![1])]);
    assert_eq!(trying(|fit| fit.row == fit.col).patterns, [Pattern::FitsOnlyOnDiagonal]);
}

#[test]
fn a_row_that_is_not_looked_at_shows_in_both_maps_of_flaws() {
    let seen = observed(|case| {
        let (key, lock) = (case.key(), case.lock());
        let offsets = keyfit::internal::offsets(case.key_side(), case.lock_side());
        let is_accepted = |placement| {
            let wrong = keyfit::wrong_cells(&key, &lock, placement);
            wrong.collisions.iter().chain(&wrong.unfilled).all(|&(row, _)| row == 0)
        };
        keyfit::internal::Pose::all(false).iter().any(|pose| {
            offsets.clone().any(|row| offsets.clone().any(|col| is_accepted(pose.at(row, col))))
        })
    });
    for flaw in [Flaw::Collision, Flaw::UnfilledGroove] {
        assert!(seen.patterns.contains(&Pattern::BlindInRows(flaw, vec![0])), "{seen:?}");
    }
}

#[test]
fn unexplained_failures_are_told_by_what_they_share() {
    let seen =
        observed(|case| case.opens() && (case.key_side() % 2 == 1 || case.grooves.count() != 1));
    let traits = &seen.shared[0].as_ref().unwrap().traits;
    assert!(
        traits.contains(&Trait::OneGroove) && traits.contains(&Trait::KeyIsOdd(false)),
        "{traits:?}"
    );
}

#[test]
fn a_trait_that_one_case_refutes_is_not_told() {
    // Among small locks, only those with one groove fail.
    let fails =
        |case: &Case| case.key_side() == 4 && (case.grooves.count() == 1 || case.lock_side() == 9);
    let seen = observed(|case| case.opens() && !fails(case));
    let traits = &seen.shared[0].as_ref().unwrap().traits;
    assert!(!traits.contains(&Trait::OneGroove), "{traits:?}");
}
