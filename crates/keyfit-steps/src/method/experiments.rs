//! Asks the code a few made-up cases, whose answers tell one method from another.

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::Random;

use super::SIDES;
use crate::Sides;
use crate::geometry::Cell;
use crate::record::Record;
use crate::rounds::{ALL, Asked, NONE, Rounds, Said};
use crate::search::Search;
use crate::specimens::{self, Flaws};

/// How many pairs of cases must agree before the answer is said not to depend on their difference.
const PAIRS: usize = 40;

/// Whether any code runs more or less often because a key fits a lock. Two keys meet two locks, of which
/// each key opens one. What depends on one grid alone then adds up to the same in the two pairs that open
/// and in the two that don't.
pub(super) fn reacts_to_a_fit(rounds: &mut Rounds<'_>, search: &Search<'_>) -> Asked<bool> {
    let shapes: [&[Cell]; 2] = [&[(0, 0), (1, 1), (2, 2)], &[(0, 1), (1, 0), (1, 1)]];
    let sides = Sides { key: 3, lock: 3 };
    let mut visits = |key: usize, lock: usize| {
        Ok(rounds.record(&sides.case(shapes[key], shapes[lock]), ALL, 1)?.record)
    };
    let (opening, shut) = ([visits(0, 0)?, visits(1, 1)?], [visits(0, 1)?, visits(1, 0)?]);
    let total = |records: &[Record], site| records.iter().map(|it| it.visits(site)).sum::<u32>();
    Ok(search.probes.all().any(|site| total(&opening, site) != total(&shut, site)))
}

/// Whether it accepts a key that must be moved onto its grooves, and no other key with as many bumps. It
/// then slides, perhaps by a shift of bits or a search in a string, for which it needs no loops.
pub(crate) fn finds_moved_keys(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let grooves = [(2, 2), (3, 2), (3, 3)];
    let mut says = |bumps: &[Cell]| Ok(rounds.run(&SIDES.case(bumps, &grooves), ALL)?.said);
    Ok(says(&[(0, 0), (1, 0), (1, 1)])? == Said::Yes
        && says(&[(0, 0), (1, 1), (2, 2)])? == Said::No)
}

/// Whether it accepts grooves that the key makes when it is rolled over the edge, and no others that are as many.
pub(super) fn wraps_around(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = Sides { key: 4, lock: 4 };
    let bumps = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)];
    let rolled = |row, col| sides.wrapped(&bumps, Pose::ALL[0].at(row, col));
    let mut says = |grooves: &[Cell]| Ok(rounds.run(&sides.case(&bumps, grooves), ALL)?.said);
    Ok(says(&rolled(0, 3))? == Said::Yes
        && says(&rolled(2, 2))? == Said::Yes
        && says(&[(0, 0), (0, 1), (0, 2), (0, 3), (3, 0)])? == Said::No)
}

/// Whether it has fewer rounds when the grooves lie further apart. A search for their rectangle does, as
/// the key has fewer places for a larger one.
pub(super) fn shrinks_with_the_grooves(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let mut count =
        |grooves: &[Cell]| Ok(rounds.run(&SIDES.case(&SIDES.key_cells(), grooves), NONE)?.reached);
    Ok(count(&[(0, 0), (2, 2)])? < count(&[(0, 0), (0, 1)])?)
}

/// Whether the answer stays the same when a case is varied so, though it is not the same for all cases.
pub(super) fn ignores(
    rounds: &mut Rounds<'_>,
    vary: fn(&Case, &mut Random) -> Case,
) -> Asked<bool> {
    let (mut random, mut answers) = (Random::new(0), Vec::new());
    let mut has_met_a_difference = false;
    for flaws in Flaws::ALL_KINDS.into_iter().cycle().take(PAIRS) {
        // The grooves keep off the last row and column, so that they can be moved.
        let placement =
            random.pick(Pose::all(false)).at(-random.between(0, 1), -random.between(0, 1));
        let made =
            specimens::with_flaws(Sides { key: 3, lock: 3 }, placement, flaws, 30, &mut random);
        let Some(case) = made.map(|case| SIDES.case(&case.bumps(), &case.grooves())) else {
            continue;
        };
        let varied = vary(&case, &mut random);
        let said = rounds.run(&case, ALL)?.said;
        if said != rounds.run(&varied, ALL)?.said {
            return Ok(false);
        }
        has_met_a_difference |= case.opens() != varied.opens();
        answers.push(said);
    }
    Ok(has_met_a_difference && answers.contains(&Said::Yes) && answers.contains(&Said::No))
}

/// For [`ignores`]: the same grooves, one cell down and to the right.
pub(super) fn where_the_grooves_are(case: &Case, _: &mut Random) -> Case {
    let moved: Vec<Cell> =
        case.grooves().into_iter().map(|(row, col)| (row + 1, col + 1)).collect();
    SIDES.case(&case.bumps(), &moved)
}

/// For [`ignores`]: as many bumps and grooves, anywhere.
pub(super) fn all_but_the_counts(case: &Case, random: &mut Random) -> Case {
    let bumps = random.pick_some(SIDES.key_cells(), case.bumps().len());
    SIDES.case(&bumps, &random.pick_some(SIDES.lock_cells(), case.grooves().len()))
}

/// Whether it accepts a key that fits as it lies, and none that must be moved.
pub(super) fn never_slides(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = Sides { key: 3, lock: 3 };
    let unturned = Pose::ALL[0];
    for placement in sides.placements(unturned) {
        let is_unmoved = |placement: Placement| (placement.row, placement.col) == (0, 0);
        let cases =
            specimens::needing(sides, placement, |fit| is_unmoved(fit) != is_unmoved(placement));
        if let Some(case) = cases.last()
            && (rounds.run(case, ALL)?.said == Said::Yes) != is_unmoved(placement)
        {
            return Ok(false);
        }
    }
    Ok(true)
}
