//! The setup is right if the other steps work on it at every size. It shows its faults only through
//! them: by crashes, and by rounds that accept nothing.

use keyfit::internal::Pose;

use super::Judge;
use crate::rounds::{Asked, NONE, Rounds, Said};
use crate::sheet::Sheet;
use crate::{Evidence, Fault, Sides, Step};

/// `None` if the search can't be surveyed at this size. `has_crashed`: the unchanged code has.
pub(super) fn count_rounds(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    sides: Sides,
    has_crashed: bool,
) -> Asked<Option<u32>> {
    let case = sides.case(&[(1, 1)], &[(0, 0), (1, 1)]);
    let run = rounds.run(&case, NONE)?;
    match run.said {
        Said::No => return Ok(Some(run.reached)),
        Said::Yes => sheet.wrong(Step::Test, Evidence::plain(Fault::SaysYesUntried, case)),
        // The unchanged code never crashed, so this comes from leaving out the rounds. A variable that only
        // a round sets can do that.
        Said::Crash { .. } if !has_crashed => {}
        Said::Crash { line } => {
            let evidence = Evidence::plain(Fault::Crashes { line }, case);
            match line.map(|line| sheet.search.steps_at(line)).unwrap_or_default()[..] {
                [step] | [step @ Step::Setup, _] => sheet.wrong(step, evidence),
                _ => {}
            }
        }
    }
    Step::ALL.into_iter().filter(|&step| step != Step::Shortcut).for_each(|step| sheet.doubt(step));
    Ok(None)
}

pub(super) fn judge(judge: &mut Judge<'_, '_, '_>, poses: &[Pose]) {
    let sides = judge.survey.sides;
    let has_board = judge.sheet.has_board;
    let works_with_equal_sides =
        judge.sheet.has_passed_at(Step::Setup, |sides| sides.key == sides.lock);
    let sheet = &mut *judge.sheet;

    if let Some(&line) = judge.survey.crashes.values().next() {
        let case = sides.case(&sides.key_cells(), &sides.lock_cells());
        let evidence = Evidence::plain(Fault::Crashes { line }, case);
        let steps = line.map(|line| sheet.search.steps_at(line)).unwrap_or_default();
        let has_all_it_needs = !poses.is_empty() && judge.survey.missing(poses).is_empty();
        [Step::Setup, Step::Test].into_iter().for_each(|step| sheet.doubt(step));
        match steps[..] {
            [step, ..] if !steps.contains(&Step::Test) => sheet.wrong(step, evidence),
            _ if has_all_it_needs && has_board => {
                // Either the loops go too far, or the board is too small for them.
                sheet.suspect(Step::Slide, Some(Evidence::plain(Fault::SlidesOffTheBoard, case)));
                sheet.suspect(Step::Setup, None);
            }
            _ if !has_board || judge.survey.working().is_empty() && !works_with_equal_sides => {
                sheet.wrong(Step::Test, evidence)
            }
            _ => {
                sheet.suspect(Step::Setup, Some(evidence));
                sheet.suspect(Step::Test, None);
            }
        }
    } else if judge.survey.rounds.is_empty() {
        sheet.doubt(Step::Setup);
        if sheet.has_evidence(Step::Test) || sheet.is_wrong(Step::Turn) {
            return;
        }
        let fault =
            if works_with_equal_sides { Fault::NeedsEqualSides } else { Fault::NeverAccepts };
        let evidence = Evidence::plain(fault, sides.case(&[(1, 1)], &[(1, 1)]));
        // The lock may be copied to one place, and looked for in another. Either can be mended.
        if has_board {
            sheet.suspect(Step::Setup, Some(evidence));
            sheet.suspect(Step::Test, None);
        } else {
            sheet.wrong(Step::Test, evidence);
        }
    } else if judge.survey.is_regular && !judge.survey.flawless_poses().is_empty() {
        judge.passes(Step::Setup);
    } else {
        sheet.doubt(Step::Setup);
    }
}
