//! Groups the failures seen by their cause, and makes a shrunk, confirmed finding of each group.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::diagnosis::{self, Cause, Hypothesis, Model};
use crate::examiner::{Examiner, Symptom};
use crate::shrink::{Attempt, shrink};
use crate::solution::Stopped;
use crate::{Case, Finding, Progress, Reply};

const MAX_FINDINGS: usize = 3;

/// Shrinking one finding ends after this long, or this many runs of the solution.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const SHRINK_RUNS: usize = 5000;

/// Each run that hangs costs real time, so a timeout is shrunk by few steps, and only when small.
const SHRINK_HANGS: usize = 8;
const SHRINK_HANGS_SIDE: usize = 8;

/// The failures that have one cause.
struct Group {
    /// `None` for any wrong answer.
    symptom: Option<Symptom>,
    cause: Option<Cause>,
    /// With a named mistake: its model, and that of the solution's other mistake.
    models: Option<(Model, Model)>,
    /// Whether its cases have grooves, where that tells it from another group.
    has_grooves: Option<bool>,
}

impl Group {
    /// Whether a failure of `case` could belong here. It costs no run of the solution.
    fn may_hold(&self, case: &Case) -> bool {
        let opens = case.opens();
        let is_own_doing =
            |(own, other): (Model, Model)| own.opens(case) != opens && other.opens(case) == opens;
        self.has_grooves.is_none_or(|has_grooves| has_grooves == case.has_grooves())
            && self.symptom != Some(Symptom::Wrong { got: opens })
            && self.models.is_none_or(is_own_doing)
    }

    fn shows_as(&self, symptom: Symptom) -> bool {
        match self.symptom {
            Some(own) => own == symptom,
            None => matches!(symptom, Symptom::Wrong { .. }),
        }
    }

    /// Smallest first.
    fn failures(&self, examiner: &Examiner<'_>) -> Vec<Case> {
        let own = examiner
            .failures()
            .filter(|&(case, symptom)| self.shows_as(symptom) && self.may_hold(case));
        own.map(|(case, _)| *case).collect()
    }
}

/// `confirmed` is a failure that a new process has repeated. It is reported if no other holds up.
pub(crate) fn establish(
    examiner: &mut Examiner<'_>,
    confirmed: Option<(Case, Reply)>,
) -> Result<Vec<Finding>, Stopped> {
    let mut findings: Vec<Finding> = Vec::new();
    for group in groups(examiner)? {
        if findings.len() < MAX_FINDINGS
            && let Some(new) = finding(examiner, &group)?
            && findings.iter().all(|old| old.case != new.case)
        {
            findings.push(new);
        }
    }
    if let Some((case, reply)) = confirmed.filter(|_| findings.is_empty()) {
        let reply = examiner.locate(&case, reply);
        findings.push(Finding { case, reply, cause: None, alike: 1, traits: Vec::new() });
    }
    Ok(findings)
}

fn groups(examiner: &mut Examiner<'_>) -> Result<Vec<Group>, Stopped> {
    (examiner.on_progress)(Progress::Diagnosing);
    let mut groups = Vec::new();

    let without_grooves = diagnosis::symptom_without_grooves(examiner)?;
    if without_grooves.is_some() {
        let cause = Some(Cause::NoGrooves);
        groups.push(Group {
            symptom: without_grooves,
            cause,
            models: None,
            has_grooves: Some(false),
        });
    }
    // Those failures are then no part of any other group.
    let has_grooves = without_grooves.map(|_| true);

    let hypothesis = diagnosis::explain_wrong_answers(examiner, without_grooves.is_some())?;
    for (mistake, others) in hypothesis.iter().flat_map(Hypothesis::each_with_the_rest) {
        let models = Some((Model::of(&[mistake]), others));
        groups.push(Group {
            symptom: None,
            cause: Some(Cause::Modelled(mistake)),
            models,
            has_grooves,
        });
    }

    let is_grouped = |case: &Case, symptom: Symptom| {
        (without_grooves.is_some() && !case.has_grooves())
            || (hypothesis.is_some() && matches!(symptom, Symptom::Wrong { .. }))
    };
    let left_over = examiner.failures().filter(|&(case, symptom)| !is_grouped(case, symptom));
    let symptoms: BTreeSet<Symptom> = left_over.map(|(_, symptom)| symptom).collect();
    for symptom in symptoms {
        let cause = diagnosis::cause_of(examiner, symptom);
        groups.push(Group { symptom: Some(symptom), cause, models: None, has_grooves });
    }
    Ok(groups)
}

fn finding(examiner: &mut Examiner<'_>, group: &Group) -> Result<Option<Finding>, Stopped> {
    // Taken before shrinking: the cases met there resemble one another, and would seem to share
    // more than they do.
    let mut failures = group.failures(examiner);
    let alike = failures.len();
    let Some(&found) = failures.first() else { return Ok(None) };

    let shrunk = shrunk(examiner, group, found)?;
    let Some((case, reply)) = first_confirmed(examiner, [shrunk, found])? else { return Ok(None) };
    // A suspected timeout may turn out to be a wrong answer, which belongs to another group.
    if !Symptom::of(&case, &reply).is_some_and(|symptom| group.shows_as(symptom)) {
        return Ok(None);
    }
    failures.push(case);
    let traits = match group.cause {
        Some(_) => Vec::new(),
        None => diagnosis::shared_traits(&failures, examiner),
    };
    let reply = examiner.locate(&case, reply);
    Ok(Some(Finding { case, reply, cause: group.cause, alike, traits }))
}

fn first_confirmed(
    examiner: &mut Examiner<'_>,
    cases: [Case; 2],
) -> Result<Option<(Case, Reply)>, Stopped> {
    for case in BTreeSet::from(cases) {
        if let Some(reply) = examiner.confirm(&case)? {
            return Ok(Some((case, reply)));
        }
    }
    Ok(None)
}

fn shrunk(examiner: &mut Examiner<'_>, group: &Group, found: Case) -> Result<Case, Stopped> {
    if group.symptom == Some(Symptom::Timeout) && found.lock_side() > SHRINK_HANGS_SIDE {
        return Ok(found);
    }
    (examiner.on_progress)(Progress::Shrinking);
    let deadline = examiner.stopwatch.deadline(SHRINK_TIME);
    let (mut runs, mut hangs, mut stop) = (0, 0, None);
    let smallest = shrink(found, |case| {
        if !group.may_hold(case) {
            return Attempt::Free;
        }
        let is_new = !examiner.has_asked(case);
        let is_spent =
            examiner.stopwatch.has_passed(deadline) || runs >= SHRINK_RUNS || hangs >= SHRINK_HANGS;
        if is_new && is_spent {
            return Attempt::Stop;
        }
        let Ok(symptom) = examiner.ask(case).map_err(|stopped| stop = Some(stopped)) else {
            return Attempt::Stop;
        };
        runs += usize::from(is_new);
        hangs += usize::from(is_new && symptom == Some(Symptom::Timeout));
        match symptom {
            Some(symptom) if group.shows_as(symptom) => Attempt::Fails,
            _ if is_new => Attempt::Passes,
            _ => Attempt::Free,
        }
    });
    stop.map_or(Ok(smallest), Err)
}
