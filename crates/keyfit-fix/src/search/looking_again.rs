//! Mends one fault in a copy, and judges the steps of that copy. Faults that hid each other then come apart.

use std::time::Duration;

use keyfit_check::workshop::Workshop;
use keyfit_check::{Budget, Outcome, Progress, Settings};
use keyfit_steps::{Step, Steps, judge_steps};
use similar::{DiffTag, TextDiff};

use super::{Mend, Search};

/// Each needs a build. A language that builds slowly gets only one.
const MOST_LOOKS: usize = 3;

/// For the findings of a copy, which has failed some small case already.
const CASES_FOR_A_LOOK: usize = 200;
const WORK_FOR_A_LOOK: Duration = Duration::from_secs(2);

impl<W: Workshop> Search<'_, W> {
    /// Keeps the edits that the tasks have found, and takes new tasks from the copy that has them. Returns
    /// whether it did.
    pub(super) fn look_again(&mut self) -> bool {
        let most = if self.material.dialect.language.builds_slowly { 1 } else { MOST_LOOKS };
        if self.mends.iter().all(Vec::is_empty) || self.looks == most || self.trials.is_late() {
            return false;
        }
        self.looks += 1;
        (self.on_progress)(Progress::JudgingSteps);
        let steps = self.steps_after(&self.all_edits());
        let has_spoilt_one =
            |steps: &Steps| steps.blamed().any(|it| self.plan.right.contains(&it.step));
        let Some(steps) = steps.filter(|steps| !has_spoilt_one(steps)) else {
            return false;
        };
        for (task, edits) in self.plan.tasks.iter().zip(std::mem::take(&mut self.mends)) {
            let mend = Mend { steps: task.blamed.clone(), was_certain: task.is_certain, edits };
            self.kept.extend((!mend.edits.is_empty()).then_some(mend));
        }
        self.battery.exercise_by(&steps.plan);
        self.mends = vec![Vec::new(); steps.plan.tasks.len()];
        self.plan = steps.plan.clone();
        self.later.push(steps);
        true
    }

    /// As the learner's next check would judge them, but with the lines of their file. `None` if nothing shows.
    fn steps_after(&mut self, edits: &[usize]) -> Option<Steps> {
        let clock = self.verifier.clock;
        let mut cases = self.battery.whole();
        let work_left = self.trials.allow(WORK_FOR_A_LOOK);
        let has_a_failure = !self.trials.survives(edits, &mut cases);
        let settings = Settings {
            budget: Budget::Cases(CASES_FOR_A_LOOK),
            first: cases.into_iter().take(1).collect(),
            ..*self.verifier.settings
        };
        let outcome = has_a_failure
            .then(|| keyfit_check::check(&mut self.trials, clock, &settings, &mut |_| {}));
        self.trials.allow(work_left);
        let steps = self.judged(edits, &outcome?.ok()?)?;
        let has_a_lead = steps.blamed().next().is_some() && steps.wrong_method().is_none();
        has_a_lead.then_some(steps)
    }

    /// Code that crashes before its search shows which lines are which step only once it is fixed.
    pub(super) fn learn_the_steps_from(&mut self, fix: &[usize]) {
        let is_needed = !self.first_plan.knows_the_steps()
            && !self.plan.knows_the_steps()
            && !self.verifier.outcome.is_only_slow();
        if is_needed && let Some(steps) = self.judged(fix, self.verifier.outcome) {
            (self.plan, self.mends) = (steps.plan, Vec::new());
            self.plan.tasks.clear();
        }
    }

    fn judged(&mut self, edits: &[usize], outcome: &Outcome) -> Option<Steps> {
        let (source, clock) = (self.verifier.source, self.verifier.clock);
        let edited = source.edited(self.material.splices(edits))?;
        let mut steps = judge_steps(&edited, outcome, self.verifier.workshop, clock, false);
        let diff = TextDiff::from_lines(&source.text, &edited.text);
        steps.renumber(&|line| {
            let index = line as usize - 1;
            let piece = diff.ops().iter().find(|piece| piece.new_range().contains(&index));
            piece.map_or(line, |piece| {
                let (old, further) = (piece.old_range(), index - piece.new_range().start);
                let is_added = piece.tag() == DiffTag::Insert;
                (if is_added { old.start.max(1) } else { (old.start + further + 1).min(old.end) })
                    as u32
            })
        });
        Some(steps)
    }

    /// The steps that the last look still blamed.
    pub(super) fn left(&self) -> Vec<Step> {
        self.later
            .last()
            .iter()
            .flat_map(|steps| steps.blamed())
            .map(|judged| judged.step)
            .collect()
    }
}
