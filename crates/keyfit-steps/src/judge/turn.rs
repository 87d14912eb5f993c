//! The turn is right if the rounds have the four rotations and no other pose.
//!
//! A round that is bent, or lacks links, may have a garbled key or a test that looks in the wrong
//! place. It is the turn's fault only if the same test is flawless on some other pose.

use keyfit::Rotation;
use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::Square;

use super::Judge;
use crate::rounds::{ALL, Asked, Parts, Rounds, Said};
use crate::sheet::Sheet;
use crate::survey::{Round, Survey};
use crate::{Evidence, Fault, Step, specimens};

/// Returns the poses in which the other steps can be judged.
pub(super) fn judge(judge: &mut Judge<'_, '_, '_>) -> Asked<Vec<Pose>> {
    let flawless = judge.survey.flawless_poses();
    let is_regular = judge.survey.is_regular && !flawless.is_empty();
    if is_regular || Pose::all(false).iter().all(|pose| flawless.contains(pose)) {
        return judge_poses(judge, judge.survey.poses());
    }
    if judge.survey.rounds.values().any(Round::puts_one_bump_in_two_places) {
        judge.sheet.doubt(Step::Turn);
        return Ok(flawless);
    }
    // A test that accepts too much bends rounds too. The record shows that, if all the key's poses are sound.
    let may_garble = judge.sheet.search.may_garble(judge.survey.sides);
    if may_garble && (!flawless.is_empty() || works_unturned(judge)?) {
        blame_garbling(judge);
        if !judge.rounds.turns.is_empty() {
            judge.leave_out_the_turn()?;
        }
        return Ok(judge.survey.flawless_poses());
    }
    // The test hides some links. The poses may still show in those that are left.
    let poses = judge.survey.poses();
    if judge.survey.bent().next().is_none() && !poses.is_empty() {
        return judge_poses(judge, poses);
    }
    judge.sheet.doubt(Step::Turn);
    Ok(poses)
}

fn works_unturned(judge: &mut Judge<'_, '_, '_>) -> Asked<bool> {
    let Survey { sides, count, .. } = judge.survey;
    if judge.rounds.turns.is_empty() || judge.sheet.has_evidence(Step::Test) {
        return Ok(false);
    }
    let parts = Parts { skips_the_turn: true, ..Parts::default() };
    let unturned = judge.rounds.with(parts, |rounds| Survey::take(rounds, sides, count, &[]))?;
    Ok(!unturned.flawless_poses().is_empty())
}

fn judge_poses(judge: &mut Judge<'_, '_, '_>, poses: Vec<Pose>) -> Asked<Vec<Pose>> {
    if poses == Pose::all(false) {
        judge.passes(Step::Turn);
        return Ok(poses);
    }
    // All four rotations were seen at a smaller size, so here a wrong test is more likely hiding one.
    if judge.sheet.has_passed_at(Step::Turn, |_| true) && !judge.survey.is_regular {
        judge.sheet.doubt(Step::Turn);
        return Ok(poses);
    }
    let sides = judge.survey.sides;
    let lacking = Pose::all(false).iter().find(|pose| !poses.contains(pose));
    let mirror = poses.iter().find(|pose| pose.mirrored);
    let Some(placement) = lacking.or(mirror).map(|pose| pose.at(0, 0)) else { return Ok(poses) };
    // A case that only the missing rotation opens, or that only the mirror image seems to.
    let rules_it_out = |fit| lacking.is_none() || poses.contains(&Pose::of(fit));
    let Some(&case) = specimens::needing(sides, placement, rules_it_out).first() else {
        judge.sheet.doubt(Step::Turn);
        return Ok(poses);
    };
    let round = judge.survey.placed(&poses).into_iter().find(|&(_, tried)| tried == placement);
    let evidence = judge.evidence(
        Fault::Poses(poses.clone()),
        case,
        Some(placement),
        round.map(|(number, _)| number),
    );
    judge.sheet.wrong(Step::Turn, evidence);
    Ok(poses)
}

/// Shows what becomes of a key in the round that keeps most of it.
fn blame_garbling(judge: &mut Judge<'_, '_, '_>) {
    let Survey { sides, ref rounds, .. } = judge.survey;
    // An L along two edges, which no turn or mirror leaves as it is.
    let bumps: Vec<_> = (0..sides.key).map(|row| (row, 0)).chain([(sides.key - 1, 1)]).collect();
    let fullest =
        rounds.values().filter(|round| !round.is_exact).max_by_key(|round| round.links.len());
    let turned = fullest.filter(|_| sides.key == sides.lock).map(|round| {
        let is_bump =
            |row, col| bumps.iter().any(|&bump| round.links.contains(&(bump, (row, col))));
        Square::from_fn(sides.lock, is_bump).to_grid()
    });
    let quarter = Pose::turn(Rotation::R90).at(0, 0);
    let case = sides.case(&bumps, &sides.landed(&bumps, quarter));
    let is_a_pose = |grid: &_| Pose::ALL.iter().any(|pose| pose.apply(&case.key()) == *grid);
    let turned = turned.filter(|grid| !is_a_pose(grid));
    judge.sheet.wrong(Step::Turn, Evidence::plain(Fault::Garbles(turned.map(Box::new)), case));
}

/// The poses that the code holds need no working test. But it may hold one that it never tries, or read
/// one in another order, so they only make the turn a suspect.
pub(super) fn judge_by_the_record(sheet: &mut Sheet<'_>) {
    let search = sheet.search;
    if sheet.has_passed_at(Step::Turn, |_| true) || sheet.has_evidence(Step::Turn) {
        return;
    }
    let (held, case) = (search.poses_held(), search.baseline.case);
    let lacks_one = Pose::all(false).iter().any(|pose| !held.contains(pose));
    if let Some(turns @ 2..4) = search.turns_counted() {
        sheet.suspect(Step::Turn, Some(Evidence::plain(Fault::TooFewTurns(turns), case)));
    } else if search.baseline.is_whole && held.len() > 1 && lacks_one {
        sheet.suspect(Step::Turn, Some(Evidence::plain(Fault::Poses(held), case)));
    }
}

/// Rounds that depend on the cells can't be surveyed. But a fit that needs no turn, and is missed even
/// with the turn left out, shows that the fault is elsewhere.
pub(super) fn rule_in_or_out(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    failures: &[Case],
) -> Asked<()> {
    let unturned = Parts { skips_the_turn: true, ..Parts::default() };
    for case in failures.iter().filter(|case| case.has_grooves()) {
        let Some(fit) = case.fits().first().copied() else { continue };
        let Some(turned) = Case::new(&Pose::of(fit).apply(&case.key()), &case.lock()) else {
            continue;
        };
        if rounds.run(case, ALL)?.said != Said::No || rounds.turns.is_empty() {
            continue;
        }
        if rounds.with(unturned, |rounds| rounds.run(&turned, ALL))?.said == Said::Yes {
            sheet.suspect(Step::Turn, None);
        } else {
            [Step::Slide, Step::Test].into_iter().for_each(|step| sheet.suspect(step, None));
        }
        break;
    }
    Ok(())
}
