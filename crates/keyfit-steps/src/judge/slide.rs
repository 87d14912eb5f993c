//! The slide is right if each pose comes at every offset at which the key touches the lock.
//!
//! A placement that no round shows is either never tried, or tried by a test that rejects it
//! whatever the cells are. It is the slide's fault if there are too few rounds to hide it, or if
//! the test would have shown it.

use std::collections::BTreeSet;

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::Case;

use super::Judge;
use crate::rounds::Asked;
use crate::survey::Survey;
use crate::{Evidence, Fault, Sides, Step, specimens};

pub(super) fn judge(judge: &mut Judge<'_, '_, '_>, poses: &[Pose]) -> Asked<()> {
    if poses.is_empty() {
        count_the_rounds(judge);
        let shows_a_few = !judge.survey.rounds.is_empty() && judge.survey.crashes.is_empty();
        if shows_a_few && !judge.sheet.is_wrong(Step::Slide) && !judge.sheet.is_wrong(Step::Turn) {
            blame_the_test(judge, &judge.survey.missing(Pose::all(false)));
        }
        return Ok(());
    }
    let missing = judge.survey.missing(poses);
    if missing.is_empty() {
        judge.passes(Step::Slide);
        return Ok(());
    }
    if judge.sheet.is_wrong(Step::Slide) {
        return Ok(());
    }
    judge.sheet.doubt(Step::Slide);
    // A sample looks only at the corners, and a wrong test may be blind just there.
    let has_enough = judge.survey.count as usize >= poses.len() * offsets_needed(&judge.survey);
    if !judge.survey.is_complete && has_enough && judge.sheet.has_evidence(Step::Test) {
        return Ok(());
    }
    let untried = surely_untried(&judge.survey, &missing, poses);
    let Some(&placement) =
        untried.iter().max_by_key(|&&placement| plainness(&judge.survey, placement))
    else {
        if !has_enough {
            count_the_rounds(judge);
        } else if judge.survey.crashes.is_empty() {
            blame_the_test(judge, &missing);
        }
        return Ok(());
    };
    if let Some(case) = case_that_needs(judge, placement)? {
        blame_for_the_untried(judge, poses, placement, case);
    }
    Ok(())
}

/// No round tries `placement`, which `case` needs. The turn or the setup can bring that about too.
fn blame_for_the_untried(
    judge: &mut Judge<'_, '_, '_>,
    poses: &[Pose],
    placement: Placement,
    case: Case,
) {
    let evidence = |fault| judge.evidence(fault, case, Some(placement), None);
    let (has_one_slide, has_board) = (judge.sheet.search.rounds.len() == 1, judge.sheet.has_board);
    let some_pose_is_whole = poses.iter().any(|&pose| judge.survey.missing(&[pose]).is_empty());
    let rounds_needed = poses.len() * offsets_needed(&judge.survey);
    let has_enough = judge.survey.count as usize >= rounds_needed;
    let has_just_enough = judge.survey.count as usize == rounds_needed;
    let is_right_for_a_smaller_key = judge.sheet.has_passed_at(Step::Slide, |at| at.key < at.lock);
    if some_pose_is_whole && has_one_slide && has_enough {
        // One slide serves all poses, and it is right for one of them.
        judge.sheet.wrong(Step::Turn, evidence(Fault::TurnsOffCentre));
    } else if has_just_enough && has_board && is_right_for_a_smaller_key {
        // A slide that mixes up the sides, or is off by one, would have been shifted there too.
        judge.sheet.wrong(Step::Setup, evidence(Fault::LockOffCentre));
    } else if has_just_enough && has_board {
        // The slide may start in the wrong place, or the lock may lie in the wrong place on the board.
        let evidence = evidence(Fault::ShiftedOffsets);
        judge.sheet.suspect(Step::Slide, Some(evidence));
        judge.sheet.suspect(Step::Setup, None);
    } else {
        judge.sheet.wrong(Step::Slide, evidence(Fault::MissesOffsets));
    }
}

fn offsets_needed(survey: &Survey) -> usize {
    survey.sides.offsets().len().pow(2)
}

/// The unturned key near the middle of an edge is the easiest to picture.
fn plainness(survey: &Survey, placement: Placement) -> (bool, usize) {
    (Pose::of(placement).index() == 0, survey.sides.links(placement).len())
}

fn surely_untried(survey: &Survey, missing: &[Placement], poses: &[Pose]) -> Vec<Placement> {
    let unseen_rounds = survey.count as usize - survey.placed(poses).len();
    let too_few_in_all = (survey.count as usize) < poses.len() * offsets_needed(survey);
    let is_short_of_rounds =
        too_few_in_all || (survey.is_complete && missing.len() > unseen_rounds);

    // The test may be blind to a cell that is in no link. A placement of only such cells could be tried unseen.
    let links = || survey.rounds.values().flat_map(|round| &round.links);
    let (seen_bumps, seen_grooves): (BTreeSet<_>, BTreeSet<_>) = links().copied().unzip();
    let would_show = |&placement: &Placement| {
        let is_seen =
            |(bump, groove): &(_, _)| seen_bumps.contains(bump) && seen_grooves.contains(groove);
        survey.sides.links(placement).iter().any(is_seen)
    };
    let visible: Vec<_> = missing.iter().copied().filter(would_show).collect();
    if is_short_of_rounds {
        return visible;
    }
    // A test that fails whenever the key hangs over loses placements on all four sides. One that
    // crashes or bends rounds may be hiding any.
    let may_be_hidden = lie_on_all_four_sides(survey.sides, &visible)
        || !survey.crashes.is_empty()
        || survey.bent().next().is_some();
    let has_spare_rounds = survey.count as usize > poses.len() * offsets_needed(survey);
    if may_be_hidden || (!has_spare_rounds && !survey.is_regular) { Vec::new() } else { visible }
}

/// Whether, for each edge of the lock, one of them hangs over that edge and no other.
fn lie_on_all_four_sides(sides: Sides, placements: &[Placement]) -> bool {
    // -1 before the lock's first row or column, 1 past its last, and 0 within.
    let overhang =
        |offset: i32| (offset - offset.clamp(0, (sides.lock - sides.key) as i32)).signum();
    let found: Vec<_> = placements
        .iter()
        .map(|placement| (overhang(placement.row), overhang(placement.col)))
        .collect();
    [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().all(|edge| found.contains(edge))
}

/// One that no round accepts. A test that accepts too much may let every such case pass.
fn case_that_needs(judge: &mut Judge<'_, '_, '_>, placement: Placement) -> Asked<Option<Case>> {
    let cases = specimens::needing(judge.survey.sides, placement, |fit| judge.survey.tries(fit));
    if judge.sheet.has_evidence(Step::Test) || judge.sheet.is_wrong(Step::Turn) {
        return Ok(cases.first().copied());
    }
    for case in cases {
        if judge.rounds.accepting(&case, &judge.survey.working())?.is_empty() {
            return Ok(Some(case));
        }
    }
    Ok(None)
}

/// There are rounds enough for the missing placements, so the test probably rejects them.
fn blame_the_test(judge: &mut Judge<'_, '_, '_>, missing: &[Placement]) {
    let plainest =
        missing.iter().copied().max_by_key(|&placement| plainness(&judge.survey, placement));
    let evidence = plainest.and_then(|placement| {
        let cases =
            specimens::needing(judge.survey.sides, placement, |fit| judge.survey.tries(fit));
        Some(Evidence {
            placement: Some(placement),
            ..Evidence::plain(Fault::RejectsFit, *cases.first()?)
        })
    });
    judge.sheet.suspect(Step::Test, evidence);
}

/// With no link to go by, the rounds can still be counted, and so can the passes of the loop that turns.
fn count_the_rounds(judge: &mut Judge<'_, '_, '_>) {
    judge.sheet.doubt(Step::Slide);
    let Survey { sides, count, .. } = judge.survey;
    let Some(turns @ 2..=4) = judge.sheet.search.turns_counted() else {
        return;
    };
    let offsets = count / turns;
    if !count.is_multiple_of(turns) || (turns < 4 && offsets.isqrt().pow(2) != offsets) {
        return;
    }
    let evidence = |fault| Evidence::plain(fault, sides.case(&[], &[]));
    if turns < 4 {
        judge.sheet.wrong(Step::Turn, evidence(Fault::TooFewTurns(turns)));
    }
    if (offsets as usize) < offsets_needed(&judge.survey) {
        judge.sheet.wrong(Step::Slide, evidence(Fault::TooFewOffsets(offsets)));
    }
}
