//! Parts the edits by step. Where they are no whole fix, each part must first be shown to mend its step.

use std::collections::BTreeMap;
use std::time::Duration;

use keyfit_check::Case;
use keyfit_check::workshop::Workshop;
use keyfit_steps::{Span, Step, Steps, Verdict, first_few};

use super::{Ending, Search};
use crate::priors::lines_reading;
use crate::purpose::Effect;
use crate::{Repair, StepFix};

/// For learning which findings each part cures.
const TIME_FOR_CURES: Duration = Duration::from_secs(1);

impl<W: Workshop> Search<'_, W> {
    pub(super) fn results(&mut self, ending: Ending) -> Repair {
        let mut repair =
            Repair { tried: self.tried, is_cut_short: self.trials.is_late(), ..Repair::default() };
        let (edits, later) = match ending {
            Ending::Fixed(candidate, fix) => {
                repair.fix = Some(*fix);
                self.learn_the_steps_from(&candidate);
                let looks = self.looks_at_the_hidden_faults(&candidate);
                (candidate, looks)
            }
            Ending::StillSlow(candidate) => {
                repair.is_still_slow = true;
                (candidate, Vec::new())
            }
            Ending::NoFix => {
                let is_worth_a_look = !repair.is_cut_short && self.steps.wrong_method().is_none();
                let part = is_worth_a_look.then(|| self.best_part_of_a_fix()).flatten();
                let (edits, look) = part.unzip();
                repair.left = look.iter().flat_map(Steps::blamed).map(|it| it.step).collect();
                (edits.unwrap_or_default(), Vec::from_iter(look))
            }
        };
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
        Repair { later, ..repair }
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

    /// Of the steps that have its line, the one that is most to blame. `None` if it is for speed, or none is known.
    pub(super) fn step_of(&self, position: usize) -> Option<Step> {
        let edit = &self.material.edits[position];
        let line = edit.changes[0].line(self.material.tree);
        let blamed = |step: Step| self.steps.blamed().find(|it| it.step == step);
        let mut owners = match edit.effect() {
            _ if self.seen_alone.contains_key(&position) => {
                return Some(self.seen_alone[&position]);
            }
            Effect::SpeedsUp => return None,
            Effect::Supplies(step) if edit.only_adds() || blamed(step).is_some() => vec![step],
            Effect::MendsTheTestFromOutside => vec![Step::Test],
            _ => self.plan.steps_at(line),
        };
        // A number or a list that is worked out beforehand serves the steps that read it.
        let readers: Vec<Step> = lines_reading(self.material.tree, &edit.changes[0])
            .into_iter()
            .flat_map(|line| self.plan.steps_at(line))
            .collect();
        if owners.contains(&Step::Setup) && !readers.is_empty() && !readers.contains(&Step::Setup) {
            owners = readers;
        }
        // A constant at the top of the file is in no step, and may serve any.
        if owners.is_empty() {
            owners.extend(self.steps.blamed().map(|it| it.step));
        }
        owners.into_iter().min_by_key(|&step| {
            let is_wrong = self.steps.verdict_on(step) == Verdict::Wrong;
            let is_marked = blamed(step).is_some_and(|it| it.lines.contains(&line));
            let (is_blamed, is_right) = (blamed(step).is_some(), self.plan.right.contains(&step));
            // False sorts first.
            (!is_wrong, !is_marked, !is_blamed, is_right)
        })
    }

    fn findings_cured_by(&mut self, edits: &[usize]) -> Vec<usize> {
        let is_cured =
            |cases: &mut Vec<Case>| cases.len() > 1 && self.trials.survives(edits, cases);
        let cured = self.battery.of_findings.iter_mut().map(is_cured).enumerate();
        cured.filter_map(|(position, is_cured)| is_cured.then_some(position)).collect()
    }
}
