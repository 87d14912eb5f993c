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
#[derive(Default)]
struct Group {
    /// How its cases fail.
    symptoms: BTreeSet<Symptom>,
    cause: Option<Cause>,
    /// With a named mistake: its model, and that of the solution's other mistake.
    models: Option<(Model, Model)>,
    /// Whether its cases have grooves, where that matters.
    has_grooves: Option<bool>,
}

const WRONG_ANSWERS: [Symptom; 2] = [Symptom::Wrong { got: false }, Symptom::Wrong { got: true }];

impl Group {
    /// Whether a failure of `case` could belong here. It costs no run of the solution.
    fn may_hold(&self, case: &Case) -> bool {
        let opens = case.opens();
        let is_own_doing = |(mistaken, other): (Model, Model)| {
            mistaken.opens(case) != opens && other.opens(case) == opens
        };
        self.has_grooves.is_none_or(|has_grooves| has_grooves == case.has_grooves())
            && self.symptoms.iter().any(|&symptom| symptom != Symptom::Wrong { got: opens })
            && self.models.is_none_or(is_own_doing)
    }

    fn shows_as(&self, symptom: Symptom) -> bool {
        self.symptoms.contains(&symptom)
    }

    /// Smallest first.
    fn failures(&self, examiner: &Examiner<'_>) -> Vec<Case> {
        let held = examiner
            .failures()
            .filter(|&(case, symptom)| self.shows_as(symptom) && self.may_hold(case));
        held.map(|(case, _)| *case).collect()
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
            && findings.iter().all(|old| !repeats(old, &new))
        {
            findings.push(new);
        }
    }
    if let Some((case, reply)) = confirmed.filter(|_| findings.is_empty()) {
        findings.push(as_it_is(examiner, case, reply));
    }
    findings.sort_by_key(|finding| finding.case);
    Ok(findings)
}

/// The smallest of the given cases for each symptom. No other case is run.
pub(crate) fn among_given(examiner: &mut Examiner<'_>) -> Result<Vec<Finding>, Stopped> {
    let (mut findings, mut seen) = (Vec::new(), BTreeSet::new());
    for case in BTreeSet::from_iter(&examiner.settings.first) {
        if examiner.ask(case)?.is_some_and(|symptom| !seen.contains(&symptom))
            && let Some(reply) = examiner.confirm(case)?
            && seen.insert(Symptom::of(case, &reply).expect("a confirmed case has failed"))
        {
            findings.push(as_it_is(examiner, *case, reply));
        }
        // After a timeout, each larger case might take the whole limit too.
        if findings.len() == MAX_FINDINGS || seen.contains(&Symptom::Timeout) {
            break;
        }
    }
    Ok(findings)
}

fn as_it_is(examiner: &mut Examiner<'_>, case: Case, reply: Reply) -> Finding {
    let suspect = diagnosis::suspected_placement(&case, &reply, None, &[]);
    let reply = examiner.locate(&case, reply);
    Finding { case, reply, cause: None, suspect, failures: vec![case] }
}

/// Two models with one name, such as two effects of mixing up M and N, are taken for one mistake.
fn repeats(old: &Finding, new: &Finding) -> bool {
    let name = |finding: &Finding| finding.cause.map(Cause::name);
    old.case == new.case || (name(old).is_some() && name(old) == name(new))
}

fn groups(examiner: &mut Examiner<'_>) -> Result<Vec<Group>, Stopped> {
    (examiner.on_progress)(Progress::Diagnosing);
    let without_grooves = diagnosis::symptom_without_grooves(examiner)?;
    let hypothesis = diagnosis::explain_wrong_answers(examiner, without_grooves.is_some())?;
    let unexplained =
        unexplained_symptoms(examiner, hypothesis.is_some(), without_grooves.is_some());

    // Locks without grooves are a finding of their own only if no wider mistake accounts for them.
    let mut groups = Vec::new();
    if let Some(symptom) = without_grooves {
        let mut failures =
            examiner.failures().filter(|(case, _)| !case.has_grooves() && case.opens());
        let is_foretold = hypothesis.as_ref().is_some_and(|hypothesis| {
            WRONG_ANSWERS.contains(&symptom)
                && failures.all(|(case, _)| !hypothesis.model().opens(case))
        });
        if !is_foretold && !unexplained.contains(&symptom) {
            let cause = Some(Cause::NoGrooves);
            groups.push(Group {
                symptoms: [symptom].into(),
                cause,
                models: None,
                has_grooves: Some(false),
            });
        }
    }
    // A lock without grooves would be the smallest case of many groups, and a misleading one.
    let has_grooves = without_grooves.map(|_| true);

    for (cause, others) in hypothesis.iter().flat_map(Hypothesis::each_with_the_rest) {
        let (cause, models) = (Some(cause), Some((Model::of(&[cause]), others)));
        groups.push(Group { symptoms: WRONG_ANSWERS.into(), cause, models, has_grooves });
    }
    groups.extend(unexplained_groups(examiner, unexplained, has_grooves)?);
    Ok(groups)
}

fn unexplained_symptoms(
    examiner: &Examiner<'_>,
    has_hypothesis: bool,
    fails_without_grooves: bool,
) -> BTreeSet<Symptom> {
    let is_explained = |case: &Case, symptom| {
        (fails_without_grooves && !case.has_grooves())
            || (has_hypothesis && WRONG_ANSWERS.contains(&symptom))
    };
    examiner
        .failures()
        .filter(|&(case, symptom)| !is_explained(case, symptom))
        .map(|(_, symptom)| symptom)
        .collect()
}

/// Unless something parts them, failures are taken to come from one mistake: all of them if they
/// need unequal sizes, and otherwise the wrong answers in both directions.
fn unexplained_groups(
    examiner: &mut Examiner<'_>,
    mut symptoms: BTreeSet<Symptom>,
    has_grooves: Option<bool>,
) -> Result<Vec<Group>, Stopped> {
    let group_of = |symptoms| Group { symptoms, has_grooves, ..Group::default() };
    let has_timeouts = symptoms.remove(&Symptom::Timeout);
    let mut groups = vec![group_of(symptoms.clone())];
    let failures = groups[0].failures(examiner);
    if diagnosis::needs_unequal_sizes(examiner, &failures)? {
        groups[0].cause = Some(Cause::UnequalSizes);
    } else {
        let (wrong, others): (BTreeSet<_>, _) =
            symptoms.into_iter().partition(|symptom| WRONG_ANSWERS.contains(symptom));
        groups = [wrong]
            .into_iter()
            .chain(others.into_iter().map(|symptom| [symptom].into()))
            .map(group_of)
            .collect();
    }
    if has_timeouts {
        groups.push(Group {
            cause: diagnosis::cause_of_timeouts(examiner),
            ..group_of([Symptom::Timeout].into())
        });
    }
    Ok(groups)
}

fn finding(examiner: &mut Examiner<'_>, group: &Group) -> Result<Option<Finding>, Stopped> {
    // Taken before shrinking: the cases met there resemble one another, and would seem to share
    // more than they do.
    let failures = group.failures(examiner);
    let Some(&found) = failures.first() else { return Ok(None) };

    let shrunk = shrunk(examiner, group, found)?;
    let Some((case, reply)) = first_confirmed(examiner, [shrunk, found])? else { return Ok(None) };
    // A suspected timeout may turn out to be a wrong answer, which belongs to another group.
    if !Symptom::of(&case, &reply).is_some_and(|symptom| group.shows_as(symptom)) {
        return Ok(None);
    }
    let suspect = diagnosis::suspected_placement(
        &case,
        &reply,
        group.models.map(|(model, _)| model),
        &failures,
    );
    let reply = examiner.locate(&case, reply);
    Ok(Some(Finding { case, reply, cause: group.cause, suspect, failures }))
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
    if group.shows_as(Symptom::Timeout) && found.lock_side() > SHRINK_HANGS_SIDE {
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
