//! The test is right if each round, run alone, accepts just the cases that fit in its own placement.
//! So it is judged even where the turn or the slide puts the key in the wrong place.

use keyfit::internal::Pose;
use keyfit::{Placement, Solver};
use keyfit_check::Case;
use keyfit_check::cases::Random;

use super::Judge;
use crate::rounds::{Asked, NONE, Parts, Rounds, Said};
use crate::sheet::Sheet;
use crate::specimens::{self, Flaws, fits};
use crate::{Evidence, Fault, Sides, Step};

/// The shares of the key's cells that are bumps, in turn.
const PERCENTS: [usize; 3] = [20, 50, 80];

pub(super) fn judge(judge: &mut Judge<'_, '_, '_>, poses: &[Pose]) -> Asked<()> {
    if judge.sheet.has_evidence(Step::Test) {
        return Ok(());
    }
    let is_turn_garbled = judge.sheet.is_wrong(Step::Turn) && !judge.survey.is_regular;
    let mut placed = judge.survey.placed(poses);
    // Where little of a garbled key is seen, it may pass for a sound one.
    let sides = judge.survey.sides;
    placed.retain(|&(number, placement)| {
        let is_sure = judge.survey.is_complete && sides.is_within_the_lock(placement);
        !is_turn_garbled || (is_sure && judge.survey.rounds[&number].is_exact)
    });
    // The more of the key lies on the lock, the plainer the drawing is.
    placed.sort_by_key(|&(_, placement)| std::cmp::Reverse(sides.links(placement).len()));

    let mut random = Random::new(0);
    for (&(number, placement), percent) in placed.iter().zip(PERCENTS.into_iter().cycle()) {
        let made = Flaws::ALL_KINDS
            .map(|flaws| specimens::with_flaws(sides, placement, flaws, percent, &mut random));
        let fitting = judge.failures.iter().filter(|case| fits(case, placement));
        for case in made.into_iter().flatten().chain(fitting.copied()).collect::<Vec<_>>() {
            if misjudges(judge, &case, number, placement)? {
                return blame(judge, case, number, placement);
            }
        }
    }
    if accepts_a_failure(judge, &placed, is_turn_garbled)? {
        return Ok(());
    }
    // Its guards against the edges are untried unless the slide takes the key over them. Only a complete
    // survey can show that, and one has always come before a sample.
    let last_inside = (sides.lock - sides.key) as i32;
    let rows = || placed.iter().map(|(_, placement)| placement.row);
    let hangs_over_both_ends = rows().any(|row| row < 0) && rows().any(|row| row > last_inside);
    let meets_the_edges =
        if judge.survey.is_complete { hangs_over_both_ends } else { !placed.is_empty() };
    let bent = judge.survey.bent().find_map(|(_, round)| round.links.last().copied());
    match bent.filter(|_| !is_turn_garbled) {
        Some((bump, groove)) => {
            let evidence = Evidence::plain(Fault::Misplaces, sides.case(&[bump], &[groove]));
            judge.blame_the_test(evidence);
        }
        None if meets_the_edges && (is_turn_garbled || judge.survey.is_regular) => {
            judge.passes(Step::Test)
        }
        None => judge.sheet.doubt(Step::Test),
    }
    Ok(())
}

impl Judge<'_, '_, '_> {
    /// A test sees the lock only as the board has it. Until some round has seen all of the key land
    /// rightly, a board that is wrong would look just the same.
    fn blame_the_test(&mut self, evidence: Evidence) {
        if self.sheet.has_board && self.survey.flawless_poses().is_empty() {
            self.sheet.suspect(Step::Test, Some(evidence));
            self.sheet.suspect(Step::Setup, None);
        } else {
            self.sheet.wrong(Step::Test, evidence);
        }
    }
}

/// Whether the round gives the wrong answer for its own placement.
fn misjudges(
    judge: &mut Judge<'_, '_, '_>,
    case: &Case,
    number: u32,
    placement: Placement,
) -> Asked<bool> {
    let said = judge.rounds.alone(case, number)?;
    // Where the placement is not certain, it must be wrong for each that the round may be in.
    let is_wrong_in = |&possible: &Placement| match said {
        Said::Yes => !fits(case, possible),
        Said::No => fits(case, possible),
        Said::Crash { .. } => false,
    };
    let possible = &judge.survey.rounds[&number].placements;
    let is_harmful = said == Said::No || !case.opens();
    Ok(is_harmful && is_wrong_in(&placement) && possible.iter().all(is_wrong_in))
}

fn blame(
    judge: &mut Judge<'_, '_, '_>,
    case: Case,
    mut number: u32,
    mut placement: Placement,
) -> Asked<()> {
    let is_a_fit = fits(&case, placement);
    let case = specimens::lightest(case, placement, |lighter| {
        Ok(fits(lighter, placement) == is_a_fit && misjudges(judge, lighter, number, placement)?)
    })?;
    // The search may first go wrong at an earlier round.
    for (earlier, its_placement) in judge.survey.placed(&judge.survey.poses()) {
        let is_alike = fits(&case, its_placement) == is_a_fit;
        if earlier < number && is_alike && misjudges(judge, &case, earlier, its_placement)? {
            (number, placement) = (earlier, its_placement);
        }
    }
    let Flaws { collision, groove_left } = Flaws::of(&case, placement);
    let fault =
        if is_a_fit { Fault::RejectsFit } else { Fault::Accepts { collision, groove_left } };
    let evidence = judge.evidence(fault, case, Some(placement), Some(number));
    judge.blame_the_test(evidence);
    Ok(())
}

/// Looks for a round that accepts a blank key, or one of the findings' cases.
fn accepts_a_failure(
    judge: &mut Judge<'_, '_, '_>,
    placed: &[(u32, Placement)],
    is_turn_garbled: bool,
) -> Asked<bool> {
    let sides = judge.survey.sides;
    let blank_keys = sides.lock_cells().into_iter().map(|groove| sides.case(&[], &[groove]));
    let cases: Vec<Case> =
        blank_keys.chain(judge.failures.iter().copied().filter(is_hopeless)).collect();
    for case in cases {
        for number in judge.rounds.accepting(&case, &judge.survey.working())? {
            let placement =
                placed.iter().find(|&&(known, _)| known == number).map(|&(_, placement)| placement);
            if let Some(placement) = placement {
                if misjudges(judge, &case, number, placement)? {
                    return blame(judge, case, number, placement).map(|()| true);
                }
            } else if !is_turn_garbled && judge.rounds.alone(&case, number)? == Said::Yes {
                judge.blame_the_test(Evidence::plain(Fault::AcceptsTheImpossible, case));
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether not even the mirrored key opens it.
fn is_hopeless(case: &Case) -> bool {
    let fit = Solver::new().mirror(true).first(&case.key(), &case.lock());
    case.has_grooves() && fit.is_ok_and(|fit| fit.is_none())
}

/// A failure that is too large to survey still shows a wrong test, if one round accepts it.
pub(super) fn judge_large_failures(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    failures: &[Case],
) -> Asked<()> {
    let is_large = |case: &&Case| Sides::of(case).lock > super::LARGEST_LOCK;
    let Some(case) = failures.iter().filter(is_large).find(|case| is_hopeless(case)) else {
        return Ok(());
    };
    let all: Vec<u32> =
        (0..rounds.with(Parts::default(), |rounds| rounds.run(case, NONE))?.reached).collect();
    // At such a size, a board or a turn that is too small could be to blame instead.
    if sheet.is_right(Step::Test)
        && !rounds.runs_each_alone
        && !rounds.accepting(case, &all)?.is_empty()
    {
        sheet.suspect(Step::Test, Some(Evidence::plain(Fault::AcceptsTheImpossible, *case)));
    }
    Ok(())
}
