//! Makes the verdicts and the findings agree.
//!
//! A finding that no wrong step explains shows that something was missed, so no step is then called
//! right. A cause is only a model that answers alike, so it gives way to a step that was run apart.

use std::sync::Arc;
use std::time::Duration;

use keyfit_check::diagnosis::Cause;
use keyfit_check::{Finding, Outcome, Reply};

use crate::rounds::{Rounds, Said};
use crate::scene::Span;
use crate::search::Search;
use crate::sheet::Sheet;
use crate::watch::Watch;
use crate::{Evidence, Fault, Judged, Method, Plan, Step, Verdict, marks, replay};

#[derive(Clone, Debug, Default)]
pub struct Steps {
    /// Those that the code has, or wrongly lacks. None if it could not be taken apart.
    pub judged: Vec<Judged>,
    /// The positions of the findings that no evidence against a step explains.
    pub unexplained: Vec<usize>,
    /// Of the code as it is, on some cases that it fails, if they were asked for.
    pub watches: Vec<Arc<Opened>>,
    /// The causes that would point the learner to a step that is not to blame.
    pub refuted: Vec<Cause>,
    pub plan: Plan,
    /// The work or the time ran out, so some steps may be unknown for no other reason.
    pub is_cut_short: bool,
    /// All its loops ran, and they are too few to try placements.
    pub lacks_a_search: bool,
    /// With the build. `None` if nothing was run.
    pub took: Option<Duration>,
}

/// A run, and the moment at which it first goes wrong.
#[derive(Debug)]
pub struct Opened {
    pub watch: Watch,
    pub moment: usize,
}

impl Steps {
    /// The findings of `outcome`, without the causes that the steps refute.
    pub fn reconciled(&self, outcome: &Outcome) -> Vec<Finding> {
        let mut findings = outcome.findings.clone();
        for finding in &mut findings {
            finding.cause.take_if(|cause| self.refuted.contains(cause));
        }
        findings
    }

    pub fn wrong_method(&self) -> Option<Method> {
        self.judged.iter().find_map(|judged| match judged.evidence.as_ref()?.fault {
            Fault::Method(method) => Some(method),
            _ => None,
        })
    }

    pub fn verdict_on(&self, step: Step) -> Verdict {
        self.judged.iter().find(|it| it.step == step).map_or(Verdict::Unknown, |it| it.verdict)
    }

    /// Those that are wrong or suspect.
    pub fn blamed(&self) -> impl Iterator<Item = &Judged> {
        self.judged
            .iter()
            .filter(|judged| matches!(judged.verdict, Verdict::Wrong | Verdict::Suspect))
    }

    /// For the steps of an edited copy: gives each line the number that it has in the learner's file.
    pub fn renumber(&mut self, line_for: &dyn Fn(u32) -> u32) {
        self.plan.renumber(line_for);
        for judged in &mut self.judged {
            judged.lines = judged.lines.iter().map(|&line| line_for(line)).collect();
            judged.lines.dedup();
            judged.span.iter_mut().for_each(|span| span.line = line_for(span.line));
            if let Some(Evidence { fault: Fault::Crashes { line }, .. }) = &mut judged.evidence {
                *line = line.map(line_for);
            }
        }
    }

    pub fn explains(&self, finding: &Finding) -> bool {
        is_explained(self.blamed(), finding)
    }

    /// Whether the wrong steps are all that there is to say.
    pub fn explain_all(&self) -> bool {
        self.unexplained.is_empty()
            && self.judged.iter().any(|judged| judged.verdict == Verdict::Wrong)
    }
}

pub(crate) fn settle(mut sheet: Sheet<'_>, rounds: &mut Rounds<'_>, outcome: &Outcome) -> Steps {
    let is_method = |evidence: &Evidence| matches!(evidence.fault, Fault::Method(_));
    if sheet.blamed.values().any(|judged| judged.evidence.as_ref().is_some_and(is_method)) {
        // The other steps would have to be written anew, and no slip is the cause.
        let causes = outcome.findings.iter().filter_map(|finding| finding.cause);
        let is_a_slip = |cause: &Cause| cause.has_a_model() && !describes_a_method(*cause);
        mark(&mut sheet, rounds);
        let judged = sheet.blamed.into_values().collect();
        return Steps { judged, refuted: causes.filter(is_a_slip).collect(), ..Steps::default() };
    }

    outcome.findings.iter().for_each(|finding| blame_missing_shortcut(&mut sheet, finding));
    let (mut unexplained, mut refuted) = (Vec::new(), Vec::new());
    for (position, finding) in outcome.findings.iter().enumerate() {
        let step_of_cause = finding.cause.and_then(step_of);
        if is_explained(sheet.blamed.values(), finding) {
            let blames_another =
                step_of_cause.is_some_and(|step| !sheet.blamed.contains_key(&step));
            refuted.extend(finding.cause.filter(|_| blames_another));
            continue;
        }
        unexplained.push(position);
        let suspects = match finding.reply {
            // The steps are judged by their answers, and not by their speed or their type.
            Reply::Timeout { .. } | Reply::NotBoolean(_) => continue,
            Reply::Crash { line, .. } => {
                line.map(|line| sheet.search.steps_at(line)).unwrap_or_default()
            }
            // A wrong yes comes from the test. A wrong no can come from anywhere.
            Reply::Answer(got) => {
                let has_no_lead = got || sheet.blamed.is_empty();
                step_of_cause.or(has_no_lead.then_some(Step::Test)).into_iter().collect()
            }
        };
        Step::ALL.into_iter().for_each(|step| sheet.doubt(step));
        suspects.into_iter().for_each(|step| sheet.suspect(step, None));
    }
    mark(&mut sheet, rounds);
    let plan = Plan::of(&sheet);
    let mut judged: Vec<_> = Step::ALL.into_iter().filter_map(|step| sheet.take(step)).collect();
    if judged.iter().all(|judged| judged.verdict == Verdict::Unknown) {
        judged.clear();
    }
    Steps { judged, unexplained, refuted, plan, ..Steps::default() }
}

/// Gives each blamed step its lines, and its evidence a scene.
fn mark(sheet: &mut Sheet<'_>, rounds: &mut Rounds<'_>) {
    let search = sheet.search;
    rounds.allow_work_for_the_lines();
    for Judged { step, lines, span, evidence, .. } in sheet.blamed.values_mut() {
        if lines.is_empty() {
            *lines = marks::lines(search, rounds, *step, evidence.as_ref());
        }
        let Some(&likeliest) = lines.first() else { continue };
        if let Some(evidence) = evidence {
            (evidence.scene, *span) =
                replay::scene_of(search, rounds, *step, evidence, likeliest).unwrap_or_default();
        }
        let span = span.get_or_insert_with(|| Span::on(search.probes.tree, likeliest));
        *lines = marks::first_few([span.line].into_iter().chain(lines.iter().copied()));
    }
}

/// One for the case of each evidence, and one for the first finding.
pub(crate) fn watches(
    search: &Search<'_>,
    rounds: &mut Rounds<'_>,
    steps: &Steps,
    outcome: &Outcome,
) -> Vec<Arc<Opened>> {
    rounds.allow_work_for_the_lines();
    let of_evidence = steps.blamed().filter_map(|judged| {
        let evidence = judged.evidence.as_ref().filter(|it| it.has_a_telling_case())?;
        Some((evidence.case, evidence.round_to_show(), judged.span.as_ref()))
    });
    let span = steps.blamed().find_map(|judged| judged.span.as_ref());
    let of_a_finding = outcome.findings.iter().take(1).map(|finding| (finding.case, None, span));
    let mut all: Vec<Arc<Opened>> = Vec::new();
    for (case, round, span) in of_evidence.chain(of_a_finding) {
        let is_new = all.iter().all(|known| known.watch.case != case);
        let Some(run) = is_new.then(|| rounds.record_as_it_is(&case).ok()).flatten() else {
            continue;
        };
        let watch = Watch::of(search, rounds, case, &run);
        let has_crashed = matches!(run.said, Said::Crash { .. });
        let moment = watch.first_wrong(round, span.map(|it| it.line).filter(|_| !has_crashed));
        all.extend(moment.map(|moment| Arc::new(Opened { watch, moment })));
    }
    all
}

fn describes_a_method(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::ShiftsInOwnFrame { .. } | Cause::CollisionsOnlyAmongGrooves | Cause::Always(_)
    )
}

/// A right search needs no special case for a lock without grooves. So one is missed only if no
/// other step is to blame, or if the key is blank and fits anywhere.
fn blame_missing_shortcut(sheet: &mut Sheet<'_>, finding: &Finding) {
    let others = [Step::Setup, Step::Slide, Step::Test, Step::Restore];
    let has_other_blame = others.iter().any(|step| sheet.blamed.contains_key(step));
    if finding.cause != Some(Cause::NoGrooves)
        || (has_other_blame && !finding.case.bumps().is_empty())
    {
        return;
    }
    let lines = match finding.reply {
        Reply::Crash { line: Some(line), .. } => vec![line],
        _ => marks::deciding_lines(sheet.search),
    };
    sheet.wrong_at(Step::Shortcut, lines, Evidence::plain(Fault::NoCaseForNoGrooves, finding.case));
}

fn is_explained<'a>(mut blamed: impl Iterator<Item = &'a Judged>, finding: &Finding) -> bool {
    blamed.any(|judged| judged.evidence.as_ref().is_some_and(|it| can_cause(&it.fault, finding)))
}

fn can_cause(fault: &Fault, finding: &Finding) -> bool {
    let got = match finding.reply {
        Reply::Timeout { .. } | Reply::NotBoolean(_) => return false,
        Reply::Answer(got) => Some(got),
        Reply::Crash { .. } => None,
    };
    match fault {
        Fault::NoCaseForNoGrooves => !finding.case.has_grooves(),
        // In C++, what crashes on one case gives any answer on another.
        Fault::Crashes { .. } | Fault::SlidesOffTheBoard | Fault::Method(_) => true,
        Fault::Poses(poses) => {
            got == Some(false) || (got.is_some() && poses.iter().any(|pose| pose.mirrored))
        }
        Fault::WrongShortcut(answer) => got == Some(*answer),
        Fault::SaysYesUntried => got == Some(true),
        Fault::TurnsOffCentre
        | Fault::MissesOffsets
        | Fault::ShiftedOffsets
        | Fault::LockOffCentre
        | Fault::TooFewTurns(_)
        | Fault::TooFewOffsets(_)
        | Fault::GivesUp
        | Fault::ForgetsAFit => got == Some(false),
        // A test is shown wrong by its first misjudged case, and may also err the other way.
        Fault::Accepts { .. }
        | Fault::RejectsFit
        | Fault::AcceptsTheImpossible
        | Fault::Misplaces
        | Fault::NeverAccepts
        | Fault::NeedsEqualSides
        | Fault::Garbles(_)
        | Fault::LeavesBehind => got.is_some(),
    }
}

/// `None` for a cause that is an observed fact, and no guess at a step.
fn step_of(cause: Cause) -> Option<Step> {
    Some(match cause {
        Cause::NoGrooves | Cause::UnequalSizes | Cause::TooSlow { .. } | Cause::Always(_) => {
            return None;
        }
        Cause::MissingRotations(_)
        | Cause::FlipsForTurns(_)
        | Cause::AlsoMirrors(_)
        | Cause::TurnsByLockSide
        | Cause::TurnRepeatsIndex(_) => Step::Turn,
        Cause::StartsLate(_)
        | Cause::StopsEarly(_)
        | Cause::NoOverhang(_)
        | Cause::SlidesByKeySide(_)
        | Cause::ShiftsInOwnFrame { .. }
        | Cause::AnchorsFirstBump(_) => Step::Slide,
        Cause::ChecksKeySizedArea
        | Cause::OverhangCollides
        | Cause::CollisionsIgnored
        | Cause::GroovesIgnored
        | Cause::CollisionsOnlyAmongGrooves
        | Cause::CollisionSkipsLine { .. }
        | Cause::UncoveredGroovesIgnored { .. }
        | Cause::JoinsCoordinates(_)
        | Cause::CollisionEndsScan(_) => Step::Test,
        Cause::NoSlideOnEqualCounts => Step::Shortcut,
    })
}
