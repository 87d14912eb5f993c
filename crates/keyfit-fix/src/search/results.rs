//! Parts the edits by step. Where they are no whole fix, each part must first be shown to mend its step.

use std::collections::BTreeMap;
use std::time::Duration;

use keyfit_check::Case;
use keyfit_check::workshop::Workshop;
use keyfit_steps::{Span, Step, first_few};

use super::{Ending, Mend, Search};
use crate::purpose::Effect;
use crate::{Repair, StepFix};

/// For learning which findings each part cures.
const TIME_FOR_CURES: Duration = Duration::from_secs(1);

impl<W: Workshop> Search<'_, W> {
    pub(super) fn results(&mut self, ending: Ending) -> Repair {
        let mut repair =
            Repair { tried: self.tried, is_cut_short: self.trials.is_late(), ..Repair::default() };
        let edits = match ending {
            Ending::Fixed(candidate, fix) => {
                repair.fix = Some(*fix);
                self.learn_the_steps_from(&candidate);
                candidate
            }
            Ending::StillSlow(candidate) => {
                repair.is_still_slow = true;
                candidate
            }
            Ending::NoFix => {
                // The next check would not blame their steps, so the advice can't lead in a circle.
                repair.left = self.left();
                let is_confirmed = |mend: &&Mend| {
                    // A suspect that is merely no longer one may never have had the fault.
                    let is_right_now = |step| self.plan.right.contains(step);
                    let is_clear = |step| {
                        !repair.left.contains(step) && (mend.was_certain || is_right_now(step))
                    };
                    mend.steps.iter().all(is_clear)
                };
                self.kept
                    .iter()
                    .filter(is_confirmed)
                    .flat_map(|mend| &mend.edits)
                    .copied()
                    .collect()
            }
        };
        repair.has_dropped_edits = self.kept_edits().iter().any(|edit| !edits.contains(edit));
        self.trials.allow(TIME_FOR_CURES);
        for (step, part) in self.by_step(&edits) {
            let cures =
                if repair.fix.is_none() { self.findings_cured_by(&part) } else { Vec::new() };
            let faulty_lines = self.faulty_lines(&part);
            let tree = self.material.tree;
            let changes = part.iter().flat_map(|&edit| &self.material.edits[edit].changes);
            let mut ranges = changes.map(|it| it.range(tree)).filter(|it| !it.is_empty());
            let (first, last) = (ranges.next(), ranges.next_back());
            let end = last.as_ref().or(first.as_ref()).map_or(0, |it| tree.line_of(it.end));
            let replaced = first.as_ref().map_or(0, |it| tree.line_of(it.start))..end;
            let span = first.map(|it| Span::of(tree, it));
            let patch = self.verifier.patch(&part);
            repair.by_step.extend(patch.map(|patch| StepFix {
                step,
                patch,
                faulty_lines,
                span,
                replaced,
                cures,
            }));
        }
        Repair { later: std::mem::take(&mut self.later), ..repair }
    }

    /// The first change of each edit comes before the others, so that each fault has one among the first few.
    fn faulty_lines(&self, edits: &[usize]) -> Vec<u32> {
        let changes =
            edits.iter().flat_map(|&edit| self.material.edits[edit].changes.iter().enumerate());
        let mut ranked: Vec<_> =
            changes.map(|(rank, it)| (rank, it.line(self.material.tree))).collect();
        ranked.sort_unstable();
        first_few(ranked.into_iter().map(|(_, line)| line))
    }

    fn by_step(&self, edits: &[usize]) -> BTreeMap<Option<Step>, Vec<usize>> {
        let mut parts: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        edits.iter().for_each(|&edit| parts.entry(self.step_of(edit)).or_default().push(edit));
        parts
    }

    /// Of the steps that have its line, one that it was found for or that is blamed. `None` if it is for speed, or none is known.
    fn step_of(&self, position: usize) -> Option<Step> {
        let edit = &self.material.edits[position];
        let of_a_task =
            self.plan.tasks.iter().zip(&self.mends).map(|(task, edits)| (&task.blamed, edits));
        let mut mends = self.kept.iter().map(|mend| (&mend.steps, &mend.edits)).chain(of_a_task);
        let found_for =
            mends.find(|(_, edits)| edits.contains(&position)).map(|(steps, _)| steps.clone());
        let tasks = self.first_plan.tasks.iter().chain(&self.plan.tasks);
        let suiting =
            tasks.filter(|task| self.suits(task, edit)).flat_map(|task| task.blamed.clone());
        let mut likely: Vec<Step> = found_for.into_iter().flatten().rev().chain(suiting).collect();

        let line = edit.changes[0].line(self.material.tree);
        let mut owners = [self.first_plan.steps_at(line), self.plan.steps_at(line)].concat();
        let supplied = match edit.effect() {
            Effect::Supplies(step) if edit.only_adds() => Some(step),
            _ => None,
        };
        if let Effect::Supplies(step) = edit.effect()
            && self.first_plan.tasks.iter().any(|task| task.step == step)
        {
            likely.insert(0, step);
            owners.push(step);
        }
        let of_both = likely.iter().find(|step| owners.contains(step));
        let not_right = owners.iter().find(|step| !self.first_plan.right.contains(step));
        let step =
            supplied.or(of_both.or(not_right).or(likely.first()).or(owners.first()).copied());
        step.filter(|_| !edit.is_about_speed())
    }

    fn findings_cured_by(&mut self, edits: &[usize]) -> Vec<usize> {
        let is_cured =
            |cases: &mut Vec<Case>| cases.len() > 1 && self.trials.survives(edits, cases);
        let cured = self.battery.of_findings.iter_mut().map(is_cured).enumerate();
        cured.filter_map(|(position, is_cured)| is_cured.then_some(position)).collect()
    }
}
