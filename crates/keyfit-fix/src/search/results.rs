//! Parts the edits by step. Where they are no whole fix, each part must first be shown to mend its step.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use keyfit_check::workshop::Workshop;
use keyfit_check::{Case, Progress};
use keyfit_steps::{Step, Task};

use super::{Ending, Search};
use crate::{Repair, StepFix, remit};

/// For learning which findings each part cures.
const TIME_FOR_CURES: Duration = Duration::from_secs(1);

impl<W: Workshop> Search<'_, W> {
    pub(super) fn results(&mut self, ending: Ending) -> Repair {
        let mut repair = Repair { tried: self.tried, ..Repair::default() };
        let edits = match ending {
            Ending::Fixed(candidate, fix) => {
                repair.fix = Some(*fix);
                candidate
            }
            Ending::StillSlow(candidate) => {
                repair.is_still_slow = true;
                candidate
            }
            Ending::NoFix => {
                let (confirmed, left) = self.confirmed_mends().unwrap_or_default();
                repair.left = left.into_iter().collect();
                confirmed
            }
        };
        self.trials.allow(TIME_FOR_CURES);
        for (step, part) in self.by_step(&edits) {
            let cures =
                if repair.fix.is_none() { self.findings_cured_by(&part) } else { Vec::new() };
            repair.by_step.extend(self.verifier.patch(&part).map(|patch| StepFix {
                step,
                patch,
                cures,
            }));
        }
        repair
    }

    fn by_step(&self, edits: &[usize]) -> BTreeMap<Option<Step>, Vec<usize>> {
        let (plan, material) = (self.plan, self.material);
        let mut parts: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for &edit in edits {
            let task =
                self.mends.iter().position(|mend| mend.contains(&edit)).map(|at| &plan.tasks[at]);
            let step = remit::step_of(plan, task, material.tree, &material.edits[edit]);
            parts.entry(step).or_default().push(edit);
        }
        parts
    }

    /// Judges the steps of the edited code, as the learner's next check would. So advice can't lead in
    /// a circle. Returns the edits whose steps are then clear, and the steps that aren't.
    fn confirmed_mends(&mut self) -> Option<(Vec<usize>, BTreeSet<Step>)> {
        if let Some(lead) = self.best_lead {
            let is_its_task = |&at: &usize| {
                self.mends[at].is_empty() && self.may_mend(&self.plan.tasks[at], lead)
            };
            if let Some(at) = (0..self.mends.len()).find(is_its_task) {
                self.mends[at].push(lead);
            }
        }
        let edits = Some(self.mends.concat()).filter(|edits| !edits.is_empty())?;
        (self.on_progress)(Progress::CheckingFix);
        let blamed = self.verifier.blamed_after(&edits)?;
        if !blamed.is_disjoint(&self.plan.right) {
            return None;
        }
        let is_clear = |task: &Task| task.blamed.iter().all(|step| !blamed.contains(step));
        let (mut confirmed, mut left) = (Vec::new(), blamed.clone());
        for (task, mend) in self.plan.tasks.iter().zip(&self.mends) {
            if is_clear(task) && !mend.is_empty() {
                confirmed.extend(mend);
            } else {
                left.extend(&task.blamed);
            }
        }
        Some((confirmed, left))
    }

    fn findings_cured_by(&mut self, edits: &[usize]) -> Vec<usize> {
        let is_cured =
            |cases: &mut Vec<Case>| cases.len() > 1 && self.trials.survives(edits, cases);
        let cured = self.battery.of_findings.iter_mut().map(is_cured).enumerate();
        cured.filter_map(|(position, is_cured)| is_cured.then_some(position)).collect()
    }
}
