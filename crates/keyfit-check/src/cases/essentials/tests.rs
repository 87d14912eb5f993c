//! Right solutions are seeded with faults that show only at the limits, and the list must catch each.

use keyfit::{Placement, Rotation};

use super::{Case, MAX_SIDE, MIN_SIDE, crowded, ends, essentials};

fn is_caught(answer: impl Fn(&Case) -> bool) -> bool {
    essentials().iter().any(|case| answer(case) != case.opens())
}

/// For a solution that skips some placements, and only at these sides.
fn skipping_is_caught(key_side: usize, is_skipped: impl Fn(Placement) -> bool) -> bool {
    is_caught(|case| {
        let is_at_the_sides = (case.key_side(), case.lock_side()) == (key_side, MAX_SIDE);
        case.fits().into_iter().any(|fit| !(is_at_the_sides && is_skipped(fit)))
    })
}

#[test]
fn the_list_is_short_legal_and_undisputed() {
    let cases = essentials();
    assert!(cases.len() <= 40);
    for case in cases {
        assert!(Case::new(&case.key(), &case.lock()) == Some(case) && !case.is_disputed());
    }
    assert!((MIN_SIDE..=MAX_SIDE).all(|side| !crowded(side).opens()));
}

#[test]
fn a_skipped_corner_edge_or_rotation_is_caught_with_the_smallest_key_and_the_largest() {
    for key_side in [MIN_SIDE, MAX_SIDE] {
        for end in ends(key_side) {
            assert!(skipping_is_caught(key_side, |fit| fit.row == end));
            assert!(skipping_is_caught(key_side, |fit| fit.col == end));
            for other in ends(key_side) {
                assert!(skipping_is_caught(key_side, |fit| (fit.row, fit.col) == (end, other)));
            }
        }
        for rotation in Rotation::ALL {
            assert!(skipping_is_caught(key_side, |fit| fit.rotation == rotation));
        }
    }
}

#[test]
fn an_edge_that_is_skipped_in_one_rotation_is_caught() {
    for rotation in Rotation::ALL {
        for end in ends(MAX_SIDE) {
            assert!(skipping_is_caught(MAX_SIDE, |fit| fit.rotation == rotation && fit.row == end));
            assert!(skipping_is_caught(MAX_SIDE, |fit| fit.rotation == rotation && fit.col == end));
        }
    }
}

#[test]
fn a_count_that_is_too_narrow_is_caught() {
    for most in [127, 255, 256, 399] {
        assert!(is_caught(|case| case.opens() && case.grooves().len() <= most), "{most}");
        assert!(is_caught(|case| case.opens() && case.bumps().len() <= most), "{most}");
    }
}

#[test]
fn one_flaw_among_hundreds_of_grooves_is_caught() {
    let is_crowded = |case: &Case| case.grooves().len() > 300;
    let wrong_cells = |case: &Case| keyfit::wrong_cells(&case.key(), &case.lock(), case.closest());
    assert!(is_caught(
        |case| case.opens() || is_crowded(case) && wrong_cells(case).unfilled.is_empty()
    ));
    assert!(is_caught(
        |case| case.opens() || is_crowded(case) && wrong_cells(case).collisions.is_empty()
    ));
}

#[test]
fn a_fault_with_nearly_no_grooves_at_full_size_is_caught() {
    for grooves in [0, 1] {
        let is_hit = |case: &Case| case.key_side() == MAX_SIDE && case.grooves().len() == grooves;
        assert!(is_caught(|case| case.opens() && !is_hit(case)), "{grooves}");
    }
}
