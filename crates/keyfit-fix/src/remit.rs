//! Which edits may be made at all, and which may mend a given step.
//!
//! An edit elsewhere can often make a solution pass, as a wider slide does for a turn about the wrong
//! pivot. But it only makes up for the fault, and teaches the wrong thing.

use keyfit_source::syntax::Tree;
use keyfit_steps::{Plan, Step, Task};

use crate::Slip;
use crate::change::Change;
use crate::edit::Edit;

/// The steps that may lack the code that this slip adds. A step has no lines for what it lacks, so such
/// code may go beside any line.
fn lacking(slip: Slip) -> &'static [Step] {
    match slip {
        Slip::NoGrooves => &[Step::Shortcut],
        Slip::NotUndone => &[Step::Test],
        Slip::MissingCall | Slip::ResultDropped | Slip::Shadowed => &[Step::Turn],
        Slip::NotReset => &[Step::Test, Step::Slide],
        _ => &[],
    }
}

pub(crate) fn is_allowed(plan: &Plan, tree: &Tree, edit: &Edit) -> bool {
    let is_on_a_right_line = |change: &Change| plan.right_lines.contains(&change.line(tree));
    match edit.reason.slip {
        // A right line may still be too slow.
        slip if slip.is_about_speed() => true,
        slip if edit.only_adds() => {
            !lacking(slip).is_empty() || !edit.changes.iter().all(is_on_a_right_line)
        }
        _ => !edit.changes.iter().filter(|change| !change.only_adds()).any(is_on_a_right_line),
    }
}

pub(crate) fn may_mend(plan: &Plan, task: &Task, tree: &Tree, edit: &Edit) -> bool {
    let slip = edit.reason.slip;
    let lines = || edit.changes.iter().map(|change| change.line(tree));
    // A needless mirror also passes once it is made one more turn.
    let takes_away = matches!(slip, Slip::ExtraStatement | Slip::ExtraCondition | Slip::Bound);
    if slip.is_about_speed() || (task.does_too_much && !takes_away) {
        return false;
    }
    // A constant at the top of the file is in no step, and may serve any. But a change to what a
    // shortcut reads would only keep it from being taken.
    let is_in_no_step =
        task.step != Step::Shortcut && lines().all(|line| !plan.owners.contains_key(&line));
    let is_of_another_step = slip == Slip::TurnReplaced && task.step != Step::Turn;
    (lines().any(|line| task.lines.contains(&line)) && !is_of_another_step)
        || is_in_no_step
        || (edit.only_adds() && lacking(slip).contains(&task.step))
}

/// The step under which the report shows an edit. `task` is the one that it was found for.
pub(crate) fn step_of(plan: &Plan, task: Option<&Task>, tree: &Tree, edit: &Edit) -> Option<Step> {
    if edit.reason.slip.is_about_speed() {
        return None;
    }
    let owner = plan.owners.get(&edit.changes[0].line(tree)).copied();
    match task.or_else(|| plan.tasks.iter().find(|task| may_mend(plan, task, tree, edit))) {
        Some(task) => owner.filter(|step| task.blamed.contains(step)).or(task.blamed.last().copied()),
        None => owner,
    }
}
