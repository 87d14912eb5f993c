//! Sorts the failures seen into distinct faults, and makes a shrunk, confirmed finding of each.

use std::collections::BTreeSet;
use std::time::Duration;

use super::cases::Case;
use super::diagnosis::{self, Cause, Model};
use super::examiner::{Examiner, Symptom};
use super::run::Obstacle;
use super::shrink::{Attempt, shrink};
use super::{Finding, Progress, Reply};

const MAX_FINDINGS: usize = 3;

/// Shrinking one finding ends after this long, or this many runs of the solution.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const SHRINK_RUNS: usize = 5000;

/// Each run that hangs costs real time, so a timeout is shrunk by few steps, and only when small.
const SHRINK_HANGS: usize = 8;
const SHRINK_HANGS_SIDE: usize = 8;

/// The failures that have one cause.
struct Fault {
    /// `None` for any wrong answer.
    symptom: Option<Symptom>,
    cause: Option<Cause>,
    /// With a named mistake: its model, and that of the solution's other mistake.
    models: Option<(Model, Model)>,
    /// Whether its cases have grooves, where that tells it from another fault.
    has_grooves: Option<bool>,
}

impl Fault {
    /// Whether `case` could show this fault. It costs no run of the solution.
    fn may_show_on(&self, case: &Case) -> bool {
        let opens = case.opens();
        self.has_grooves.is_none_or(|has_grooves| has_grooves == case.has_grooves())
            && self.symptom != Some(Symptom::Wrong { got: opens })
            && self.models.is_none_or(|(own, other)| own.opens(case) != opens && other.opens(case) == opens)
    }

    fn shows_as(&self, symptom: Symptom) -> bool {
        self.symptom.map_or(matches!(symptom, Symptom::Wrong { .. }), |own| own == symptom)
    }

    fn failures(&self, examiner: &Examiner<'_>) -> Vec<Case> {
        examiner
            .failures()
            .filter(|&(case, symptom)| self.shows_as(symptom) && self.may_show_on(case))
            .map(|(case, _)| *case)
            .collect()
    }
}

/// `confirmed` is a failure that a new process has repeated. It is reported if no other holds up.
pub(super) fn establish(
    examiner: &mut Examiner<'_>,
    confirmed: Option<(Case, Reply)>,
) -> Result<Vec<Finding>, Obstacle> {
    let mut findings: Vec<Finding> = Vec::new();
    for fault in faults(examiner)? {
        if findings.len() < MAX_FINDINGS {
            let finding = finding(examiner, &fault)?;
            findings.extend(finding.filter(|new| findings.iter().all(|old| old.case != new.case)));
        }
    }
    if let Some((case, reply)) = confirmed.filter(|_| findings.is_empty()) {
        findings.push(Finding {
            reply: examiner.locate(&case, reply),
            case,
            cause: None,
            alike: 1,
            traits: Vec::new(),
        });
    }
    Ok(findings)
}

fn faults(examiner: &mut Examiner<'_>) -> Result<Vec<Fault>, Obstacle> {
    (examiner.on_progress)(Progress::Diagnosing);
    let without_grooves = diagnosis::symptom_without_grooves(examiner)?;
    let has_grooves = without_grooves.map(|_| true);
    let mut faults = Vec::new();
    if let Some(symptom) = without_grooves {
        faults.push(Fault {
            symptom: Some(symptom),
            cause: Some(Cause::NoGrooves),
            models: None,
            has_grooves: Some(false),
        });
    }

    let mistakes = diagnosis::mistakes(examiner, without_grooves.is_some())?;
    for &mistake in &mistakes {
        let others: Vec<_> = mistakes.iter().copied().filter(|&other| other != mistake).collect();
        let models = Some((Model::of(&[mistake]), Model::of(&others)));
        faults.push(Fault { symptom: None, cause: Some(Cause::Modelled(mistake)), models, has_grooves });
    }

    let unexplained = |&(case, symptom): &(&Case, Symptom)| {
        (case.has_grooves() || without_grooves.is_none())
            && (mistakes.is_empty() || !matches!(symptom, Symptom::Wrong { .. }))
    };
    let symptoms: BTreeSet<Symptom> = examiner.failures().filter(unexplained).map(|(_, symptom)| symptom).collect();
    let fault = |symptom| Fault {
        symptom: Some(symptom),
        cause: diagnosis::cause_of(examiner, symptom),
        models: None,
        has_grooves,
    };
    faults.extend(symptoms.into_iter().map(fault));
    Ok(faults)
}

fn finding(examiner: &mut Examiner<'_>, fault: &Fault) -> Result<Option<Finding>, Obstacle> {
    let mut failures = fault.failures(examiner);
    let Some(&found) = failures.first() else { return Ok(None) };
    let shrunk = shrunk(examiner, fault, found)?;
    let (case, reply) = match examiner.confirm(&shrunk)? {
        Some(reply) => (shrunk, reply),
        None if shrunk == found => return Ok(None),
        None => match examiner.confirm(&found)? {
            Some(reply) => (found, reply),
            None => return Ok(None),
        },
    };
    // A suspected timeout may turn out to be a wrong answer, which is another fault's business.
    if !Symptom::of(&case, &reply).is_some_and(|symptom| fault.shows_as(symptom)) {
        return Ok(None);
    }
    // The cases met while shrinking resemble one another, and would seem to share more than they do.
    let alike = failures.len();
    failures.push(case);
    let traits = if fault.cause.is_none() { diagnosis::shared_traits(&failures, examiner) } else { Vec::new() };
    Ok(Some(Finding { reply: examiner.locate(&case, reply), case, cause: fault.cause, alike, traits }))
}

fn shrunk(examiner: &mut Examiner<'_>, fault: &Fault, found: Case) -> Result<Case, Obstacle> {
    if fault.symptom == Some(Symptom::Timeout) && found.grooves.side() > SHRINK_HANGS_SIDE {
        return Ok(found);
    }
    (examiner.on_progress)(Progress::Shrinking);
    let (deadline, known) = (examiner.deadline(SHRINK_TIME), examiner.replies.len());
    let (mut hangs, mut obstacle) = (0, None);
    let smallest = shrink(found, |case| {
        if !fault.may_show_on(case) {
            return Attempt::Free;
        }
        let is_new = !examiner.replies.contains_key(case);
        if is_new && (deadline.has_passed() || examiner.replies.len() - known >= SHRINK_RUNS || hangs >= SHRINK_HANGS) {
            return Attempt::Stop;
        }
        match examiner.ask(case) {
            Ok(symptom) => {
                hangs += usize::from(is_new && symptom == Some(Symptom::Timeout));
                match symptom {
                    Some(symptom) if fault.shows_as(symptom) => Attempt::Fails,
                    _ if is_new => Attempt::Passes,
                    _ => Attempt::Free,
                }
            }
            Err(error) => {
                obstacle = Some(error);
                Attempt::Stop
            }
        }
    });
    obstacle.map_or(Ok(smallest), Err)
}
