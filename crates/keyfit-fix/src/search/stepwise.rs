//! Mends one blamed step at a time, so that three faults cost three small searches.
//!
//! A step's cases are those that no other unmended step can spoil. So they grow as the others are
//! mended, and an edit that passed the few is replaced if it fails the many.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use keyfit_check::Case;
use keyfit_check::workshop::Workshop;
use keyfit_steps::{Step, Task};

use super::{Flow, Search};
use crate::change::Change;
use crate::edit::{Edit, TIER_STEP, Tier};
use crate::purpose::Effect;

/// An unlikely edit to a marked line comes before a likely one elsewhere, which may only make up for it.
const FOR_AN_UNMARKED_LINE: u32 = 2 * TIER_STEP;

/// A search for one task: the task's position, the edits made to others, and the number of its cases.
type Attempt = (usize, Vec<usize>, usize);

impl<W: Workshop> Search<'_, W> {
    pub(super) fn mend_step_by_step(&mut self) -> Flow {
        self.mend_each_task()?;
        while self.look_again() {
            self.mend_each_task()?;
        }
        Continue(())
    }

    fn mend_each_task(&mut self) -> Flow {
        let mut attempts = BTreeSet::new();
        // A step that was not shown right is trusted at first, and then taken to hide a fault.
        for distrusted in [&BTreeSet::new(), &self.plan.doubtful.clone()] {
            let mut has_changed = true;
            while has_changed {
                has_changed = false;
                for position in 0..self.plan.tasks.len() {
                    has_changed |= self.mend(position, distrusted, &mut attempts)?;
                }
            }
        }
        Continue(())
    }

    /// Returns whether the task has got new edits.
    fn mend(
        &mut self,
        position: usize,
        distrusted: &BTreeSet<Step>,
        attempts: &mut BTreeSet<Attempt>,
    ) -> Flow<bool> {
        let (mut base, mut unmended) = (self.kept_edits(), distrusted.clone());
        for (task, mend) in self.plan.tasks.iter().zip(&self.mends) {
            if task.step != self.plan.tasks[position].step {
                base.extend(mend);
                unmended.extend(mend.is_empty().then_some(task.step));
            }
        }
        let mut cases = self.battery.apart_from(&unmended);
        let is_new = attempts.insert((position, base.clone(), cases.len()));
        // Or else an edit that makes the answer constant would pass.
        let has_both_answers =
            [true, false].into_iter().all(|opens| cases.iter().any(|case| case.opens() == opens));
        if !is_new || !has_both_answers || self.trials.survives(&self.all_edits(), &mut cases) {
            return Continue(false);
        }
        let Some(candidate) = self.best_edit(&base, position, &mut cases)? else {
            return Continue(false);
        };
        self.mends[position] = candidate[base.len()..].to_vec();
        self.finish_if_whole(candidate, cases.len())?;
        Continue(true)
    }

    /// `base` with the cheapest edit that passes. An edit that makes the search far wider than needed may
    /// only cover up the fault, so it is taken only if no plausible edit passes without doing that.
    fn best_edit(
        &mut self,
        base: &[usize],
        position: usize,
        cases: &mut [Case],
    ) -> Flow<Option<Vec<usize>>> {
        let (task, material) = (&self.plan.tasks[position], self.material);
        // A test has thousands of costly edits, and two cheap ones together are likelier than those.
        let is_worth_it = |edit: &Edit| task.step != Step::Test || edit.is_within(Tier::FarFetched);
        let mut edits = material.edits_where(|edit| is_worth_it(edit) && self.suits(task, edit));
        edits.sort_by_cached_key(|&edit| {
            let lines = material.lines_of(&material.edits[edit]);
            let extra = if lines.is_disjoint(&task.marked) { FOR_AN_UNMARKED_LINE } else { 0 };
            (material.edits[edit].cost + extra, lines.is_disjoint(&task.likeliest))
        });
        let own_edits = edits.len();
        // What a lavish edit covers up may lie in another step.
        edits.extend(material.edits_where(|edit| !self.suits(task, edit)));
        let mut lavish = None;
        for (position, edit) in edits.into_iter().enumerate() {
            if lavish.is_none() && position == own_edits {
                break;
            } else if lavish.is_some() && !material.edits[edit].is_within(Tier::FarFetched) {
                continue;
            }
            if let Some(candidate) = self.try_edit(base, edit, cases)? {
                if !self.is_lavish(base, &candidate) {
                    return Continue(Some(candidate));
                }
                lavish = lavish.or(Some(candidate));
            }
        }
        Continue(lavish)
    }

    /// Whether an edit is tried for this task. Any other is tried later, on all cases at once.
    pub(super) fn suits(&self, task: &Task, edit: &Edit) -> bool {
        let (effect, tree) = (edit.effect(), self.material.tree);
        if edit.only_adds() && effect == Effect::Supplies(task.step) {
            return !task.does_too_much;
        }
        let steps_at = |change: &Change| self.plan.steps_at(change.line(tree));
        let is_its_own =
            |change: &Change| steps_at(change).iter().any(|it| task.blamed.contains(it));
        let is_anothers = |change: &Change| {
            let is_blamed =
                |step: &Step| self.plan.tasks.iter().any(|other| other.blamed.contains(step));
            !change.only_adds() && !is_its_own(change) && steps_at(change).iter().any(is_blamed)
        };
        let mut changes = edit.changes.iter();
        let takes_away = matches!(effect, Effect::RemovesAStatement | Effect::RemovesACondition);
        match task.step {
            _ if effect == Effect::SpeedsUp => false,
            Step::Test if effect == Effect::MendsTheTestFromOutside => true,
            _ if edit.changes.iter().any(is_anothers) => false,
            // A wrong shortcut passes after nearly any edit that keeps it from being taken.
            Step::Shortcut => {
                (takes_away || edit.is_within(Tier::Common)) && changes.all(is_its_own)
            }
            // Code that also tries the mirrored key would pass if the mirroring became a fifth turn.
            _ if task.does_too_much => takes_away && changes.any(is_its_own),
            step if effect == Effect::ReplacesTheTurn && step != Step::Turn => false,
            // A constant at the top of the file is in no step, and may serve any.
            _ => changes.clone().any(is_its_own) || changes.all(|it| steps_at(it).is_empty()),
        }
    }

    /// `passed` is how many of the battery's cases the candidate is known to pass.
    fn finish_if_whole(&mut self, candidate: Vec<usize>, passed: usize) -> Flow {
        let mut whole = self.battery.whole();
        if passed == whole.len() || self.trials.survives(&candidate, &mut whole) {
            let candidate = self.without_needless_edits(candidate, &mut whole);
            self.check_in_full(&candidate)?;
        }
        Continue(())
    }
}
