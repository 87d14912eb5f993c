//! The stages of a check, in the one order that the command and the site both follow.
//!
//! | Stage | Tells | From |
//! |---|---|---|
//! | Answers | *what* goes wrong: the findings, each with a *cause* if the answers prove one | `keyfit-check` |
//! | Steps | *where* it goes wrong: the *faults* | `keyfit-steps` |
//! | Pieces | what is done and what is next, if the file is unfinished or its method is wrong | `keyfit-steps` |
//! | Fix | what mends it: the *edits* | `keyfit-fix` |
//! | Review | where the work goes, after a pass | `keyfit-steps` |
//!
//! Each stage adds to a [`Checked`], and changes nothing that an earlier one put there.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use keyfit_check::formats::ProgramInput;
use keyfit_check::workshop::{Unconfined, Workshop};
use keyfit_check::{
    Budget, Case, Clock, Finding, Outcome, Progress, Reply, Settings, Solution, share_of_the_limit,
};
use keyfit_fix::{Fix, Repair, find_fix};
use keyfit_source::{Callee, Language, Layout, SourceCode};
use keyfit_steps::{Pieces, Review, State, Steps, first_few, judge_pieces, judge_steps, review};

/// For a small case, of which the answer is only shown.
const LEAST_LIMIT: Duration = Duration::from_secs(1);

/// What is checked.
pub enum Subject<'a, W> {
    /// With the workshop that builds changed copies of it.
    Code(&'a SourceCode, &'a mut W),
    /// A program of which only the answers are seen.
    Program(ProgramInput),
}

/// The stages that may follow the answers.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub steps: bool,
    /// It builds on the steps.
    pub fix: bool,
    /// Whole runs to step through, which build on the steps too.
    pub watches: bool,
    pub review: bool,
}

/// A front end, which may show each result as it comes.
pub trait Listener {
    fn progress(&mut self, progress: Progress);

    /// These two are called for a pass too.
    fn has_answers(&mut self, checked: &Checked);
    fn has_steps(&mut self, checked: &Checked);
}

/// How a case is handed to the solution.
pub enum Handover {
    Call(Language, Callee),
    Input(ProgramInput),
}

/// All that is known of a solution. A stage that has not run has left its field empty.
pub struct Checked {
    pub handover: Handover,
    pub layout: Layout,
    /// The time limit for one case.
    pub limit: Duration,
    pub outcome: Outcome,
    /// Why no changed copy was run.
    pub unconfined: Option<Unconfined>,
    /// Before any fix was tried. People are told [`Self::steps`].
    first_steps: Steps,
    pieces: Option<Pieces>,
    pub repair: Option<Repair>,
    /// With the time that the solution itself took on its case.
    pub(crate) review: Option<(Review, Duration)>,
    lacks_a_solution: bool,
    /// What the solution itself says to the cases of the evidence, which were found with parts of it left out.
    replies: BTreeMap<Case, Reply>,
}

pub fn check<S: Solution, W: Workshop>(
    solution: &mut S,
    subject: Subject<'_, W>,
    wanted: Wanted,
    settings: &Settings,
    clock: &dyn Clock,
    listener: &mut dyn Listener,
) -> Result<Checked, S::Error> {
    let outcome =
        keyfit_check::check(solution, clock, settings, &mut |step| listener.progress(step))?;
    let (mut checked, code) = match subject {
        Subject::Code(source, workshop) => {
            (Checked::of_code(source, settings.limit, outcome), Some((source, workshop)))
        }
        Subject::Program(input) => {
            (Checked::new(Handover::Input(input), Layout::default(), settings.limit, outcome), None)
        }
    };
    listener.has_answers(&checked);

    let goes_on =
        (!checked.is_pass() || wanted.review) && !matches!(settings.budget, Budget::OnlyFirst);
    let mut code =
        code.filter(|(source, _)| goes_on && wanted.steps && source.language.can_be_changed());
    // A slow runtime needs that much longer to get through the same work.
    let slowdown = code.as_ref().map_or(1.0, |(_, workshop)| workshop.slowdown());
    let slowed_clock = &|| clock.now().div_f64(slowdown);
    if let Some((source, workshop)) = code.take_if(|_| checked.is_pass()) {
        listener.progress(Progress::JudgingSteps);
        let is_confined = workshop.confine(source, &checked.outcome).is_ok();
        let review = is_confined.then(|| review(source, &checked.outcome, workshop, slowed_clock));
        checked.review = review.flatten().and_then(|review| {
            let start = clock.now();
            let reply = solution.ask(&review.case, settings.limit).ok()?;
            (reply.is_right_for(&review.case) || reply.is_timeout())
                .then(|| (review, clock.now() - start))
        });
    }
    if let Some((source, workshop)) = &mut code {
        listener.progress(Progress::JudgingSteps);
        checked.unconfined = workshop.confine(source, &checked.outcome).err();
        if checked.unconfined.is_none() {
            checked.first_steps =
                judge_steps(source, &checked.outcome, *workshop, slowed_clock, wanted.watches);
            checked.pieces = judge_pieces(source, &checked.first_steps, *workshop, slowed_clock);
        }
    }
    checked.ask_the_evidence(solution);
    listener.has_steps(&checked);

    let on_progress = &mut |step| listener.progress(step);
    let is_beyond_a_fix = checked.pieces.as_ref().is_some_and(|pieces| pieces.is_beyond_a_fix);
    let may_fix = wanted.fix && checked.unconfined.is_none() && !is_beyond_a_fix;
    if let Some((source, workshop)) = code.filter(|_| may_fix) {
        let Checked { outcome, first_steps: steps, .. } = &checked;
        checked.repair =
            Some(find_fix(source, outcome, steps, workshop, slowed_clock, settings, on_progress));
    }
    checked.ask_the_evidence(solution);
    Ok(checked)
}

impl Checked {
    fn new(handover: Handover, layout: Layout, limit: Duration, outcome: Outcome) -> Self {
        Self {
            handover,
            layout,
            limit,
            outcome,
            unconfined: None,
            first_steps: Steps::default(),
            pieces: None,
            repair: None,
            review: None,
            lacks_a_solution: false,
            replies: BTreeMap::new(),
        }
    }

    fn of_code(source: &SourceCode, limit: Duration, outcome: Outcome) -> Self {
        let handover = Handover::Call(source.language, source.callee.clone());
        let checked = Self::new(handover, source.layout.clone(), limit, outcome);
        Self { lacks_a_solution: source.lacks_a_solution, ..checked }
    }

    /// For answers that were brought from elsewhere, so that nothing more can be run.
    pub fn of_a_self_test(source: &SourceCode, outcome: Outcome) -> Self {
        Self::of_code(source, keyfit_check::self_test::LIMIT, outcome)
    }

    /// The findings stand even if the solution can't be run any more.
    fn ask_the_evidence(&mut self, solution: &mut impl Solution) {
        for evidence in self.steps().blamed().filter_map(|judged| judged.evidence.as_ref()) {
            let (case, limit) =
                (evidence.case, share_of_the_limit(self.limit, &evidence.case, LEAST_LIMIT));
            if self.reply_to(&case).is_none() && evidence.has_a_telling_case() {
                let reply = solution.ask(&case, limit).ok().filter(|reply| !reply.is_timeout());
                self.replies.extend(reply.map(|reply| (case, reply)));
            }
        }
    }

    pub(crate) fn reply_to(&self, case: &Case) -> Option<&Reply> {
        let finding = self.outcome.findings.iter().find(|finding| finding.case == *case);
        finding.map(|it| &it.reply).or(self.outcome.replies.get(case)).or(self.replies.get(case))
    }

    pub fn is_pass(&self) -> bool {
        self.outcome.findings.is_empty()
    }

    /// As people are told them: without a cause that points to a step that is not to blame.
    pub fn findings(&self) -> Vec<Finding> {
        self.steps().reconciled(&self.outcome)
    }

    /// With all that the search for a fix has shown of them.
    pub fn steps(&self) -> Steps {
        crate::verdicts::reconciled(&self.first_steps, self.repair.as_ref(), &self.outcome.findings)
    }

    /// A fix that passes shows that the file was whole after all.
    pub fn pieces(&self) -> Option<&Pieces> {
        self.pieces.as_ref().filter(|_| self.fix().is_none())
    }

    /// Not if that would hide a crash, which no placeholder and no wrong piece accounts for.
    pub fn unfinished(&self) -> Option<&Pieces> {
        let has_crashed =
            self.outcome.findings.iter().any(|it| matches!(it.reply, Reply::Crash { .. }));
        self.pieces().filter(|pieces| {
            let has_a_wrong_one = pieces.all.iter().any(|it| matches!(it.state, State::Wrong(_)));
            pieces.is_unfinished && (!has_crashed || pieces.is_beyond_a_fix || has_a_wrong_one)
        })
    }

    /// What the judge calls, if the file has only helpers. The answers are then not the learner's own.
    pub fn missing_signature(&self) -> Option<&'static str> {
        let Handover::Call(language, _) = self.handover else { return None };
        self.lacks_a_solution.then_some(language.definition().signature)
    }

    /// It has no `solution`, and nothing was found that is a piece of one.
    pub fn is_for_another_problem(&self) -> bool {
        let mut states =
            self.pieces.iter().flat_map(|pieces| &pieces.all).map(|piece| &piece.state);
        self.lacks_a_solution && states.all(|state| matches!(state, State::Missing))
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.repair.as_ref()?.fix.as_ref()
    }

    /// Those of the steps that are blamed, of a crash and of a timeout, in order.
    pub fn marked_lines(&self) -> Vec<u32> {
        if let Some(pieces) = self.unfinished() {
            let lines = pieces.all.iter().flat_map(|piece| match &piece.state {
                State::Wrong(miss) => first_few(miss.lines.iter().copied()),
                _ => Vec::new(),
            });
            return lines.collect::<BTreeSet<u32>>().into_iter().collect();
        }
        let failing = self.outcome.findings.iter().filter_map(|finding| match finding.reply {
            Reply::Crash { line, .. } | Reply::Timeout { line } => line,
            Reply::Answer(_) | Reply::NotBoolean(_) => None,
        });
        let steps = self.steps();
        let parts = self
            .repair
            .iter()
            .flat_map(|repair| &repair.by_step)
            .filter(|part| part.step.is_none());
        let of_no_step = parts.flat_map(|part| part.faulty_lines.clone());
        let lines: BTreeSet<u32> = failing
            .chain(of_no_step)
            .chain(steps.blamed().flat_map(|judged| judged.lines.clone()))
            .collect();
        lines.into_iter().collect()
    }
}
