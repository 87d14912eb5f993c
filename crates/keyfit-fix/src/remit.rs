//! Which edits may be made at all, and which may mend a given step.
//!
//! An edit elsewhere can often make a solution pass, as a wider slide does for a turn about the wrong
//! pivot. But it only makes up for the fault, and teaches the wrong thing.

use keyfit_source::syntax::Tree;
use keyfit_steps::{Plan, Step, Task};

use crate::change::Change;
use crate::edit::{Edit, Tier};
use crate::purpose::Effect;

pub(crate) fn is_allowed(plan: &Plan, tree: &Tree, edit: &Edit) -> bool {
    let is_on_a_right_line = |change: &Change| plan.right_lines.contains(&change.line(tree));
    match edit.effect() {
        // A right line may still be too slow, or spoil the test.
        Effect::SpeedsUp | Effect::MendsTheTestFromOutside => true,
        Effect::Supplies(_) if edit.only_adds() => true,
        _ if edit.only_adds() => !edit.changes.iter().all(is_on_a_right_line),
        _ => !edit.changes.iter().filter(|change| !change.only_adds()).any(is_on_a_right_line),
    }
}

pub(crate) fn may_mend(plan: &Plan, task: &Task, tree: &Tree, edit: &Edit) -> bool {
    let effect = edit.effect();
    if edit.only_adds() && effect == Effect::Supplies(task.step) {
        return !task.does_too_much;
    }
    let lines = || edit.changes.iter().map(|change| change.line(tree));
    let is_its_own = |line: u32| task.lines.contains(&line);
    let is_anothers =
        |line: u32| !is_its_own(line) && plan.tasks.iter().any(|other| other.lines.contains(&line));
    let rewrites_another_step = edit
        .changes
        .iter()
        .any(|change| matches!(change, Change::Replace { .. }) && is_anothers(change.line(tree)));
    let takes_away = matches!(effect, Effect::RemovesAStatement | Effect::RemovesACondition);
    match task.step {
        _ if effect == Effect::SpeedsUp => false,
        Step::Test if effect == Effect::MendsTheTestFromOutside => true,
        // Each wrong step needs an edit of its own.
        _ if rewrites_another_step => false,
        // Code that also tries the mirrored key would pass if the mirroring became a fifth turn. But the
        // true mend is to take it out.
        _ if task.does_too_much => takes_away && lines().any(is_its_own),
        // A wrong shortcut passes after nearly any edit that keeps it from being taken. So only its
        // removal counts, or a likely edit to its own lines.
        Step::Shortcut => (takes_away || edit.is_within(Tier::Common)) && lines().all(is_its_own),
        step if effect == Effect::ReplacesTheTurn && step != Step::Turn => false,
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
        || (edit.changes.iter().any(is_in_doubt) && edit.effect() != Effect::ReplacesTheTurn)
}

/// The step under which the report shows an edit. `task` is the one that it was found for.
pub(crate) fn step_of(plan: &Plan, task: Option<&Task>, tree: &Tree, edit: &Edit) -> Option<Step> {
    if edit.is_about_speed() {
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
