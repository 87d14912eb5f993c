//! Puts together what the steps and the search for a fix have shown. A tested fix outranks a verdict.

use keyfit_fix::Repair;
use keyfit_steps::{Evidence, Fault, Judged, Steps, Verdict};

pub(crate) fn reconciled(first: &Steps, repair: Option<&Repair>) -> Steps {
    let mut steps = first.clone();
    let Some(repair) = repair else { return steps };
    let is_whole = repair.fix.is_some() || repair.is_still_slow;
    if first.wrong_method().is_some() {
        if !is_whole {
            return steps;
        }
        steps = Steps { took: first.took, ..Steps::default() };
    }
    // Those that mending another step has brought to light, or has cleared.
    for later in repair.later.iter().flat_map(|later| &later.judged) {
        let is_mended = repair.by_step.iter().any(|part| part.step == Some(later.step));
        let known = steps.judged.iter().find(|known| known.step == later.step).map(|it| it.verdict);
        let is_news = match (known, later.verdict) {
            (Some(Verdict::Wrong | Verdict::Right), _) | (_, Verdict::Unknown) => false,
            (_, Verdict::Wrong) => true,
            (Some(Verdict::Suspect), _) => false,
            // An edit that was tried but is not shown may have mended it.
            (_, Verdict::Right) => is_whole && !is_mended,
            (_, Verdict::Suspect) => true,
        };
        if is_news {
            put(&mut steps.judged, later.clone());
        }
    }

    let is_mended = |judged: &Judged| repair.by_step.iter().any(|part| part.step == Some(judged.step));
    let mut spare_evidence = Vec::new();
    if is_whole {
        // The code passes with the other steps as they are. What was held against one of them came from a
        // fault that is mended.
        spare_evidence.extend(steps.blamed().filter(|it| !is_mended(it)).filter_map(|it| it.evidence.clone()));
        steps.judged.retain(|judged| judged.verdict == Verdict::Right || is_mended(judged));
        steps.has_other_fault = false;
    }
    for part in &repair.by_step {
        let Some(step) = part.step else { continue };
        let own = steps.judged.iter().find(|judged| judged.step == step).and_then(|it| it.evidence.clone());
        let evidence = own.or_else(|| spare_evidence.pop().filter(is_of_the_whole_search));
        put(&mut steps.judged, Judged { step, verdict: Verdict::Wrong, lines: part.faulty_lines.clone(), evidence });
    }
    steps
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
