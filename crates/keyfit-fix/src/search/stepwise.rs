//! Mends one blamed step at a time, so that three faults cost three small searches.
//!
//! A step's cases are those that no other unmended step can spoil. So they grow as the others are
//! mended, and an edit that passed the few is replaced if it fails the many.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use keyfit_check::Case;
use keyfit_check::workshop::Workshop;
use keyfit_steps::Step;

use super::{Flow, Search};
use crate::edit::{Edit, Tier};
use crate::remit;

/// A search for one task: the task's position, the edits made to others, and the number of its cases.
type Attempt = (usize, Vec<usize>, usize);

impl<W: Workshop> Search<'_, W> {
    pub(super) fn mend_step_by_step(&mut self) -> Flow {
        let mut attempts = BTreeSet::new();
        // A step that was not shown right is trusted at first, and then taken to hide a fault.
        for distrusted in [&BTreeSet::new(), &self.plan.doubtful] {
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
        let (mut base, mut unmended) = (Vec::new(), distrusted.clone());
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
        if !is_new || !has_both_answers || self.trials.survives(&self.mends.concat(), &mut cases) {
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
    /// only cover up the fault, so it is taken only if no likely edit passes without doing that.
    fn best_edit(
        &mut self,
        base: &[usize],
        position: usize,
        cases: &mut [Case],
    ) -> Flow<Option<Vec<usize>>> {
        let (plan, material) = (self.plan, self.material);
        let task = &plan.tasks[position];
        // A test has thousands of costly edits, and two cheap ones together are likelier than those.
        let is_worth_it = |edit: &Edit| task.step != Step::Test || edit.is_within(Tier::FarFetched);
        let may_mend =
            |edit: &Edit| is_worth_it(edit) && remit::may_mend(plan, task, material.tree, edit);
        let mut lavish = None;
        for edit in material.edits_where(may_mend) {
            if lavish.is_some() && !material.edits[edit].is_within(Tier::Rare) {
                break;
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
