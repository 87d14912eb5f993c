//! Restoring is right if the whole search answers as its rounds do, each run alone.

use keyfit_check::Case;
use keyfit_check::cases::Random;

use super::Judge;
use crate::rounds::{ALL, Asked, Rounds, Said, first_where};
use crate::sheet::Sheet;
use crate::specimens::{self, Flaws, fits};
use crate::{Evidence, Fault, Sides, Step};

/// How many rounds get cases of their own, spread over the search.
const ROUNDS_SAMPLED: usize = 8;

/// A round that answers otherwise after the earlier ones than it does alone.
struct Disturbed {
    round: u32,
    /// The search ended before it came to that round.
    is_never_reached: bool,
}

/// A survey runs many rounds at once, and would learn nothing if they disturb one another. A groove
/// in the last corner shows most of that: the bump comes there late, after it has left its traces elsewhere.
pub(super) fn look_before_the_survey(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    sides: Sides,
    count: u32,
) -> Asked<()> {
    let case = sides.case(&[(1, 1)], &[(sides.lock - 1, sides.lock - 1)]);
    if rounds.runs_each_alone || rounds.run(&case, ALL)?.said != Said::No {
        return Ok(());
    }
    for round in 0..count {
        if let Some(disturbed) = disturbed(rounds, &case, Some(round), count)? {
            rounds.runs_each_alone = true;
            sheet.suspect(
                if disturbed.is_never_reached { Step::Slide } else { Step::Restore },
                None,
            );
            break;
        }
    }
    Ok(())
}

/// Returns whether rounds disturb one another.
pub(super) fn judge(judge: &mut Judge<'_, '_, '_>) -> Asked<bool> {
    if judge.sheet.is_wrong(Step::Restore) {
        return Ok(true);
    }
    let (sides, count) = (judge.survey.sides, judge.survey.count);
    let placed = judge.survey.placed(&judge.survey.poses());
    let mut random = Random::new(0);
    let mut cases: Vec<(Case, Option<u32>)> =
        judge.failures.iter().map(|&case| (case, None)).collect();
    for &(round, placement) in placed.iter().rev().step_by(placed.len() / ROUNDS_SAMPLED + 1) {
        for (flaws, percent) in
            Flaws::ALL_KINDS.into_iter().flat_map(|flaws| [(flaws, 15), (flaws, 60)])
        {
            let case = specimens::with_flaws(sides, placement, flaws, percent, &mut random);
            cases.extend(case.map(|case| (case, Some(round))));
        }
    }
    cases.push((sides.case(&sides.key_cells(), &[(1, 1)]), None));
    cases.sort();

    for (case, made_for) in cases {
        let fitting = placed.iter().find(|&&(_, placement)| fits(&case, placement));
        let accepting = made_for.or(fitting.map(|&(round, _)| round));
        if let Some(disturbed) = disturbed(judge.rounds, &case, accepting, count)? {
            blame(judge, case, &disturbed)?;
            return Ok(true);
        }
    }
    if !placed.is_empty() {
        judge.passes(Step::Restore);
    }
    Ok(false)
}

/// `accepting` is a round that may accept the case. Only a wrong answer of the whole search counts.
fn disturbed(
    rounds: &mut Rounds<'_>,
    case: &Case,
    accepting: Option<u32>,
    count: u32,
) -> Asked<Option<Disturbed>> {
    let whole = rounds.run(case, ALL)?;
    Ok(match (whole.said, accepting) {
        _ if whole.said.is_right_for(case) => None,
        (Said::No, Some(round)) if rounds.alone(case, round)? == Said::Yes => {
            Some(Disturbed { round, is_never_reached: whole.reached < count })
        }
        (Said::Yes, _) => {
            let round =
                first_where(0..count, |last| Ok(rounds.run(case, 0..last + 1)?.said == Said::Yes))?;
            (rounds.alone(case, round)? == Said::No)
                .then_some(Disturbed { round, is_never_reached: false })
        }
        _ => None,
    })
}

fn blame(
    judge: &mut Judge<'_, '_, '_>,
    case: Case,
    &Disturbed { round, is_never_reached }: &Disturbed,
) -> Asked<()> {
    let placed = judge.survey.placed(&judge.survey.poses());
    let placement_of = |wanted| {
        placed.iter().find(|&&(number, _)| number == wanted).map(|&(_, placement)| placement)
    };
    if is_never_reached {
        let evidence =
            Evidence { placement: placement_of(round), ..Evidence::plain(Fault::GivesUp, case) };
        judge.sheet.wrong(Step::Slide, evidence);
        return Ok(());
    }
    if judge.rounds.run(&case, 0..round + 1)?.said == Said::Yes && case.opens() {
        let evidence = judge.evidence(Fault::ForgetsAFit, case, placement_of(round), Some(round));
        judge.sheet.wrong(Step::Restore, evidence);
        return Ok(());
    }
    let evidence = judge.evidence(Fault::LeavesBehind, case, placement_of(round), Some(round));
    judge.sheet.wrong(Step::Restore, evidence);
    Ok(())
}
