//! Which edits may be made at all, and which may mend a given step.
//!
//! An edit elsewhere can often make a solution pass, as a wider slide does for a turn about the wrong
//! pivot. But it only makes up for the fault, and teaches the wrong thing.

use keyfit_source::syntax::Tree;
use keyfit_steps::{Plan, Step, Task};

use crate::Slip;
use crate::change::Change;
use crate::edit::{Edit, Tier};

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
        Slip::NoEquals => true,
        slip if edit.only_adds() => {
            !lacking(slip).is_empty() || !edit.changes.iter().all(is_on_a_right_line)
        }
        _ => !edit.changes.iter().filter(|change| !change.only_adds()).any(is_on_a_right_line),
    }
}

pub(crate) fn may_mend(plan: &Plan, task: &Task, tree: &Tree, edit: &Edit) -> bool {
    let slip = edit.reason.slip;
    if edit.only_adds() && lacking(slip).contains(&task.step) {
        return !task.does_too_much;
    }
    let lines = || edit.changes.iter().map(|change| change.line(tree));
    let is_its_own = |line: u32| task.lines.contains(&line);
    let is_anothers =
        |line: u32| !is_its_own(line) && plan.tasks.iter().any(|other| other.lines.contains(&line));
    let takes_away = matches!(slip, Slip::ExtraStatement | Slip::ExtraCondition);
    match task.step {
        _ if slip.is_about_speed() => false,
        // The same edit to two wrong steps mends neither for its own reason.
        _ if edit.changes.iter().any(|change| {
            matches!(change, Change::Replace { .. }) && is_anothers(change.line(tree))
        }) && slip != Slip::CallbackReturn =>
        {
            false
        }
        // A needless mirror also passes once it is made one more turn.
        _ if task.does_too_much => takes_away && lines().any(is_its_own),
        // Any odd change keeps a shortcut from being taken, to its own lines or to what it reads.
        Step::Shortcut => (takes_away || edit.is_within(Tier::Common)) && lines().all(is_its_own),
        // These spoil the test from outside it: from a loop around it, or from a class.
        Step::Test if matches!(slip, Slip::CallbackReturn | Slip::NoEquals) => true,
        step if slip == Slip::TurnReplaced && step != Step::Turn => false,
        // A constant at the top of the file is in no step, and may serve any.
        _ => lines().any(is_its_own) || lines().all(|line| !plan.owners.contains_key(&line)),
    }
}

/// Whether it may mend a step that is blamed, or one that may hide a fault.
pub(crate) fn may_mend_any(plan: &Plan, tree: &Tree, edit: &Edit) -> bool {
    let is_in_doubt = |change: &Change| {
        let owner = plan.owners.get(&change.line(tree));
        owner.is_some_and(|step| {
            !plan.right.contains(step) && plan.tasks.iter().all(|task| !task.blamed.contains(step))
        })
    };
    plan.tasks.is_empty()
        || plan.tasks.iter().any(|task| may_mend(plan, task, tree, edit))
        || (edit.changes.iter().any(is_in_doubt) && edit.reason.slip != Slip::TurnReplaced)
}

/// The step under which the report shows an edit. `task` is the one that it was found for.
pub(crate) fn step_of(plan: &Plan, task: Option<&Task>, tree: &Tree, edit: &Edit) -> Option<Step> {
    if edit.reason.slip.is_about_speed() {
        return None;
    }
    let owner = plan.owners.get(&edit.changes[0].line(tree)).copied();
    match task.or_else(|| plan.tasks.iter().find(|task| may_mend(plan, task, tree, edit))) {
        Some(task) => {
            owner.filter(|step| task.blamed.contains(step)).or(task.blamed.last().copied())
        }
        None => owner,
    }
}
