//! Puts together what the steps and the search for a fix have shown. A tested fix outranks a verdict.

use keyfit_check::Finding;
use keyfit_fix::{Repair, StepFix};
use keyfit_steps::{Evidence, Fault, Judged, Span, Step, Steps, Verdict, first_few};

pub(crate) fn reconciled(first: &Steps, repair: Option<&Repair>, findings: &[Finding]) -> Steps {
    let mut steps = first.clone();
    let Some(repair) = repair else { return steps };
    let is_whole = repair.fix.is_some() || repair.is_still_slow;
    if first.wrong_method().is_some() {
        if !is_whole {
            return steps;
        }
        steps = Steps { judged: Vec::new(), refuted: Vec::new(), ..steps };
    }
    // Those that mending another step has brought to light, or has cleared.
    for later in repair.later.iter().flat_map(|later| &later.judged) {
        let is_mended = repair.by_step.iter().any(|part| part.step == Some(later.step));
        let is_news = match (steps.verdict_on(later.step), later.verdict) {
            (Verdict::Wrong | Verdict::Right, _) | (_, Verdict::Unknown) => false,
            (_, Verdict::Wrong) => true,
            (Verdict::Suspect, _) => false,
            (_, Verdict::Right) => !is_mended,
            (_, Verdict::Suspect) => true,
        };
        if is_news {
            put(&mut steps.judged, later.clone());
        }
    }

    let is_mended =
        |judged: &Judged| repair.by_step.iter().any(|part| part.step == Some(judged.step));
    let mut spare_evidence = Vec::new();
    if is_whole {
        // The code passes with the other steps as they are. What was held against one of them came from a
        // fault that is mended.
        spare_evidence.extend(
            steps.blamed().filter(|it| !is_mended(it)).filter_map(|it| it.evidence.clone()),
        );
        steps.judged.retain(|judged| judged.verdict == Verdict::Right || is_mended(judged));
        steps.unexplained.clear();
    }
    for part in &repair.by_step {
        let Some(step) = part.step else { continue };
        let known = steps.judged.iter().find(|judged| judged.step == step);
        let evidence = known.and_then(|it| it.evidence.clone());
        let evidence = evidence.or_else(|| spare_evidence.pop().filter(is_of_the_whole_search));
        let span = known.filter(|it| it.verdict == Verdict::Wrong).and_then(|it| it.span.clone());
        put(&mut steps.judged, narrowed(step, part, span, evidence));
    }
    let unexplained =
        steps.unexplained.iter().copied().filter(|&it| !steps.explains(&findings[it]));
    Steps { unexplained: unexplained.collect(), ..steps }
}

/// A step that `part` mends, on the lines that it changes. `marked` is where the fault was seen to be.
fn narrowed(
    step: Step,
    part: &StepFix,
    marked: Option<Span>,
    mut evidence: Option<Evidence>,
) -> Judged {
    let mut lines = part.faulty_lines.clone();
    let has_a_counter = evidence.as_ref().is_some_and(|it| it.scene.counter.is_some());
    let span = match (&part.span, marked) {
        // Code that is missing has no line, so the line that needed it stays marked.
        (None, Some(marked)) => {
            lines = first_few([marked.line].into_iter().chain(lines));
            Some(marked)
        }
        // What the scene says of a counter is about that counter's own loop.
        (_, Some(marked)) if has_a_counter && lines.contains(&marked.line) => Some(marked),
        // A block that is written anew was wrong where the record says.
        (Some(changed), Some(marked))
            if part.replaced.contains(&marked.line) && changed.line != marked.line =>
        {
            lines = first_few([marked.line].into_iter().chain(lines));
            Some(marked)
        }
        (changed, marked) => {
            let has_moved = changed.as_ref().map(|it| it.line) != marked.map(|it| it.line);
            let is_of_one_line = |it: &&mut Evidence| {
                matches!(
                    it.fault,
                    Fault::Crashes { .. } | Fault::WrongShortcut(_) | Fault::NoCaseForNoGrooves
                )
            };
            evidence
                .iter_mut()
                .filter(|it| has_moved && is_of_one_line(it))
                .for_each(|it| it.scene.values.clear());
            changed.clone()
        }
    };
    Judged { step, verdict: Verdict::Wrong, lines, span, evidence }
}

fn put(all: &mut Vec<Judged>, new: Judged) {
    all.retain(|old| old.step != new.step);
    all.push(new);
    all.sort_by_key(|judged| judged.step);
}

/// Whether its sentence holds whichever step is to blame.
fn is_of_the_whole_search(evidence: &Evidence) -> bool {
    !matches!(evidence.fault, Fault::Garbles(_) | Fault::TurnsOffCentre | Fault::WrongShortcut(_))
}
