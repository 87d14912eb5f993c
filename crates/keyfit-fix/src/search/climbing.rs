//! Looks for what `stepwise` can't find: two faults in one step, faults that hide each other, and those
//! in code whose steps were not told apart.
//!
//! ```text
//! 1. each likely edit by itself
//! 2. the few that need a build of their own
//! 3. each other edit up to `Tier::FarFetched`, by itself
//! 4. the *leads*, which are very likely edits that cure more than they break, each with a likely edit
//! 5. a look at the code with the best lead, and `stepwise` again
//! 6. each edit that is left, by itself, even if it leaves a wrong step as it is
//! ```

use std::ops::ControlFlow::Continue;

use keyfit_check::Case;
use keyfit_check::workshop::Workshop;
use keyfit_steps::Task;

use super::{Flow, Search};
use crate::battery::spread;
use crate::change::Change;
use crate::edit::{Edit, Tier};

/// The highest tier of a lead.
const VERY_LIKELY: Tier = Tier::Occasional;
/// The highest tier of the last of several edits.
const LIKELY: Tier = Tier::Rare;
/// The highest tier that is tried alone before any two edits are.
const PLAUSIBLE: Tier = Tier::FarFetched;

/// How many leads are followed at first, and how many on top of the best of those.
const LEADS: [usize; 2] = [3, 2];

/// The cases of one kind on which an edit must show some effect, and on which that is measured.
const PROBES: usize = 4;
const PANEL: usize = 24;
const QUICK_SIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heeding {
    /// Each wrong step must get an edit.
    TheVerdicts,
    Nothing,
}

impl<W: Workshop> Search<'_, W> {
    pub(super) fn mend_the_rest(&mut self) -> Flow {
        let base = self.all_edits();
        self.try_each(&base, Heeding::TheVerdicts, |edit| edit.is_within(LIKELY))?;
        // What was kept may itself have been wrong.
        if !base.is_empty() {
            self.try_each(&[], Heeding::TheVerdicts, |edit| edit.is_within(VERY_LIKELY))?;
        }
        self.try_with_own_builds(&base, self.unswitchable(|edit| edit.is_within(VERY_LIKELY)))?;
        self.try_each(&base, Heeding::TheVerdicts, |edit| edit.is_within(PLAUSIBLE))?;
        self.climb(&base, 0)?;
        self.try_each(&base, Heeding::Nothing, |_| true)
    }

    /// The edits outside all functions, which one build can't hold beside the others.
    pub(super) fn unswitchable(&self, is_wanted: impl Fn(&Edit) -> bool) -> Vec<usize> {
        let tree = self.material.tree;
        let is_outside = |change: &Change| tree.covering(&change.range(tree)).statement().is_none();
        let mut edits = self
            .material
            .edits_where(|edit| is_wanted(edit) && edit.changes.iter().any(is_outside));
        edits.retain(|&edit| !self.trials.holds(edit) && self.mends_all_that_is_wrong(&[edit]));
        edits
    }

    /// Whether each wrong step that `stepwise` left has an edit. If not, one elsewhere makes up for it.
    fn mends_all_that_is_wrong(&self, candidate: &[usize]) -> bool {
        self.wrong_despite(candidate).is_empty()
    }

    fn wrong_despite(&self, candidate: &[usize]) -> Vec<&Task> {
        let unmended = self.plan.tasks.iter().zip(&self.mends).filter(|(_, mend)| mend.is_empty());
        let is_left = |task: &&Task| {
            let is_new = |edit: &&usize| !self.kept_edits().contains(edit);
            task.is_certain
                && !candidate.iter().filter(is_new).any(|&edit| self.may_mend(task, edit))
        };
        unmended.map(|(task, _)| task).filter(is_left).collect()
    }

    pub(super) fn may_mend(&self, task: &Task, edit: usize) -> bool {
        self.suits(task, &self.material.edits[edit])
    }

    fn try_each(
        &mut self,
        base: &[usize],
        heeding: Heeding,
        is_wanted: impl Fn(&Edit) -> bool,
    ) -> Flow {
        let mut cases = self.battery.whole();
        for edit in self.material.edits_where(is_wanted) {
            let may_do = |search: &Self, candidate: &[usize]| {
                heeding == Heeding::Nothing || search.mends_all_that_is_wrong(candidate)
            };
            let candidate = [base, &[edit]].concat();
            if !self.failed.contains(&candidate)
                && may_do(self, &candidate)
                && let Some(candidate) = self.try_edit(base, edit, &mut cases)?
            {
                let candidate = self.without_needless_edits(candidate, &mut cases);
                if may_do(self, &candidate) && !self.is_lavish(&[], &candidate) {
                    self.check_in_full(&candidate)?;
                    cases = self.battery.whole();
                }
            }
        }
        Continue(())
    }

    fn climb(&mut self, base: &[usize], depth: usize) -> Flow {
        let mut edits = self.material.edits_where(|edit| edit.is_within(VERY_LIKELY));
        // Few edits are left to make, so they go to the steps that still need one.
        let wrong = self.wrong_despite(base);
        if depth > 0 && !wrong.is_empty() {
            edits.retain(|&edit| wrong.iter().any(|task| self.may_mend(task, edit)));
        }
        let mut leads = self.best_leads(base, edits)?;
        leads.truncate(LEADS[depth]);
        for (rank, &lead) in leads.iter().enumerate() {
            let base = [base, &[lead]].concat();
            self.try_each(&base, Heeding::TheVerdicts, |edit| edit.is_within(LIKELY))?;
            if rank == 0 && depth == 0 {
                self.follow(lead)?;
            }
            if rank == 0 && depth + 1 < LEADS.len() {
                self.climb(&base, depth + 1)?;
            }
        }
        Continue(())
    }

    /// Takes a lead for the mend of a task that has none, and looks again.
    fn follow(&mut self, lead: usize) -> Flow {
        let is_its_task =
            |&at: &usize| self.mends[at].is_empty() && self.may_mend(&self.plan.tasks[at], lead);
        let Some(at) = (0..self.mends.len()).find(is_its_task) else { return Continue(()) };
        self.mends[at].push(lead);
        if !self.look_again() {
            self.mends[at].clear();
            return Continue(());
        }
        self.mend_step_by_step()
    }

    /// A lead may break some cases: those that passed only because two faults cancelled out.
    fn best_leads(&mut self, base: &[usize], edits: Vec<usize>) -> Flow<Vec<usize>> {
        let (failing, passing) = self.failing_and_passing(base);
        let to_keep = spread(&passing, PANEL);
        let (to_beat, panel) = (to_keep.len(), [to_keep, spread(&failing, PANEL)].concat());
        // An edit that makes the answer constant cures much, and fails all of one of these.
        let (opening, shut): (Vec<Case>, Vec<Case>) = passing.into_iter().partition(Case::opens);
        let probes = [&opening, &shut, &failing].map(|cases| spread(cases, PROBES));

        let mut leads: Vec<(usize, Vec<bool>)> = Vec::new();
        for edit in edits {
            self.count_one()?;
            let trials = &mut self.trials;
            let is_loaded = trials.load(&[base, &[edit]].concat());
            let passes_any = |cases: &Vec<Case>| {
                cases.is_empty() || cases.iter().any(|case| trials.passes(case))
            };
            if is_loaded && probes.iter().all(passes_any) {
                let passed: Vec<bool> = panel.iter().map(|case| trials.passes(case)).collect();
                // Of the edits that pass the same cases, the first is the cheapest.
                if count_of(&passed) > to_beat && leads.iter().all(|(_, known)| *known != passed) {
                    leads.push((edit, passed));
                }
            }
        }
        leads.sort_by_key(|(_, passed)| std::cmp::Reverse(count_of(passed)));
        Continue(leads.into_iter().map(|(edit, _)| edit).collect())
    }

    fn failing_and_passing(&mut self, candidate: &[usize]) -> (Vec<Case>, Vec<Case>) {
        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        let is_loaded = self.trials.load(candidate);
        let mut cases = self.battery.whole();
        cases.sort();
        for case in cases {
            // Small cases are far quicker, so larger ones are taken only while failures are few.
            if !is_loaded || (failing.len() >= PANEL && case.lock_side() > QUICK_SIDE) {
                break;
            }
            if self.trials.passes(&case) { &mut passing } else { &mut failing }.push(case);
        }
        (failing, passing)
    }
}

fn count_of(passed: &[bool]) -> usize {
    passed.iter().filter(|&&has_passed| has_passed).count()
}
