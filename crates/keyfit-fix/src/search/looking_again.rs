//! Mends some faults in a copy, and judges the steps of that copy. Faults that hid each other then come apart.

use std::time::Duration;

use keyfit_check::workshop::Workshop;
use keyfit_check::{Budget, Outcome, Progress, Settings};
use keyfit_steps::{Step, Steps, Verdict, judge_steps};
use similar::{DiffTag, TextDiff};

use super::Search;
use super::queue::Branch;
use crate::change::Change;
use crate::purpose::Effect;

/// For the findings of a copy, which has failed some small case already.
const CASES_FOR_A_LOOK: usize = 200;
const WORK_FOR_A_LOOK: Duration = Duration::from_secs(2);

impl<W: Workshop> Search<'_, W> {
    /// A *look* judges the steps of an edited copy, and needs a build.
    fn most_looks(&self) -> usize {
        if self.material.dialect.language.builds_slowly { 1 } else { 2 }
    }

    /// For each edit of `fix` whose step was not seen to be wrong: a look with all the other edits made.
    pub(super) fn looks_at_the_hidden_faults(&mut self, fix: &[usize]) -> Vec<Steps> {
        if let [only] = *fix {
            self.take_the_step_from(only, self.steps);
            return Vec::new();
        }
        let is_hidden =
            |&&edit: &&usize| self.step_of(edit).is_some() && !self.mends_a_wrong_step(edit);
        let hidden: Vec<usize> =
            fix.iter().filter(is_hidden).take(self.most_looks()).copied().collect();
        let look_at = |edit: usize| {
            let others: Vec<usize> = fix.iter().copied().filter(|&other| other != edit).collect();
            self.steps_after(&others).inspect(|look| self.take_the_step_from(edit, look))
        };
        hidden.into_iter().filter_map(look_at).collect()
    }

    /// `look` is at code whose only fault is the one that `edit` mends.
    fn take_the_step_from(&mut self, position: usize, look: &Steps) {
        let edit = &self.material.edits[position];
        let owners = look.plan.steps_at(edit.changes[0].line(self.material.tree));
        // Code that runs at the wrong time stands among the lines of some other step.
        let is_misplaced =
            edit.effect() == Effect::Usual && edit.changes.last().is_some_and(Change::only_adds);
        let wrong = look.blamed().filter(|it| it.verdict == Verdict::Wrong).map(|it| it.step);
        let step = wrong
            .filter(|step| is_misplaced || owners.contains(step))
            .min_by_key(|step| !owners.contains(step));
        self.seen_alone
            .extend(step.filter(|_| !edit.is_about_speed()).map(|step| (position, step)));
    }

    /// Without a fix: the best branch whose edits a look bears out, or else one that it grew from.
    pub(super) fn best_part_of_a_fix(&mut self) -> Option<(Vec<usize>, Steps)> {
        let is_blamed = |step: Option<Step>| self.steps.blamed().any(|it| Some(it.step) == step);
        let starts_well =
            |branch: &Branch| branch.edits.first().is_some_and(|&it| is_blamed(self.step_of(it)));
        let mut at = self.best_branch(starts_well)?;
        for _ in 0..self.most_looks() {
            let edits = self.branches[at].edits.clone();
            if let Some(look) = self.steps_after(&edits).filter(|look| self.bears_out(look, at)) {
                return Some((edits, look));
            }
            at = self.branches[at].parent.filter(|&it| !self.branches[it].edits.is_empty())?;
        }
        None
    }

    /// Whether the edits of a branch have mended their steps, and spoilt no other. The next check then blames
    /// none of them, so the advice can't lead in a circle.
    fn bears_out(&self, look: &Steps, at: usize) -> bool {
        let Branch { edits, grades, .. } = &self.branches[at];
        let is_mended = |step: Step| match (self.steps.verdict_on(step), look.verdict_on(step)) {
            (Verdict::Right, _) => false,
            (_, Verdict::Right) => true,
            // A test can't be shown right while the slide keeps it from the edges.
            (Verdict::Wrong, Verdict::Unknown) => {
                step != Step::Test || !self.panel.says_yes_wrongly(grades)
            }
            _ => false,
        };
        edits.iter().all(|&edit| self.step_of(edit).is_some_and(is_mended))
            && !look.blamed().any(|it| self.plan.right.contains(&it.step))
    }

    /// As the learner's next check would judge them, but with the lines of their file. `None` if nothing shows.
    fn steps_after(&mut self, edits: &[usize]) -> Option<Steps> {
        (self.on_progress)(Progress::JudgingSteps);
        self.trials.allow(WORK_FOR_A_LOOK);
        self.trials.load(edits).then_some(())?;
        let mut cases = [&self.panel.cases[..], &self.battery.all].concat();
        let settings = Settings {
            budget: Budget::Cases(CASES_FOR_A_LOOK),
            first: vec![self.trials.first_failure(&mut cases)?],
            ..*self.verifier.settings
        };
        let outcome =
            keyfit_check::check(&mut self.trials, self.verifier.clock, &settings, &mut |_| {});
        let steps = self.judged(edits, &outcome.ok()?)?;
        let has_a_lead = steps.blamed().next().is_some() && steps.wrong_method().is_none();
        has_a_lead.then_some(steps)
    }

    /// Code that crashes before its search shows which lines are which step only once it is fixed.
    pub(super) fn learn_the_steps_from(&mut self, fix: &[usize]) {
        let is_needed = !self.plan.knows_the_steps() && !self.verifier.outcome.is_only_slow();
        if is_needed && let Some(steps) = self.judged(fix, self.verifier.outcome) {
            self.plan = steps.plan;
            self.plan.right.clear();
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
}
