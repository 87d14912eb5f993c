//! Groups the failures seen by their cause, and makes a shrunk, confirmed finding of each group.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::diagnosis::{self, Cause, Model};
use crate::examiner::{Examiner, Symptom};
use crate::shrink::{Attempt, shrink};
use crate::{Case, Finding, Progress, Reply};

const MAX_FINDINGS: usize = 3;

/// Shrinking one finding ends after this long, or this many runs of the solution.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const SHRINK_RUNS: usize = 5000;

/// Each run that hangs or nearly does costs real time, so a timeout is shrunk by few steps, and only when small.
const SHRINK_SLOW_RUNS: usize = 50;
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
    fn failures<E>(&self, examiner: &Examiner<'_, E>) -> Vec<Case> {
        let held = examiner
            .failures()
            .filter(|&(case, symptom)| self.shows_as(symptom) && self.may_hold(case));
        held.map(|(case, _)| *case).collect()
    }
}

/// `confirmed` is a failure that a new process has repeated. It is reported if no other holds up.
pub(crate) fn establish<E>(
    examiner: &mut Examiner<'_, E>,
    confirmed: Option<(Case, Reply)>,
) -> Result<Vec<Finding>, E> {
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
        findings.push(finding_of(examiner, (case, reply), None, vec![case]));
    }
    findings.sort_by_key(|finding| finding.case);
    Ok(findings)
}

/// The smallest of the given cases for each symptom. No other case is run.
pub(crate) fn among_given<E>(examiner: &mut Examiner<'_, E>) -> Result<Vec<Finding>, E> {
    let (mut findings, mut seen) = (Vec::new(), BTreeSet::new());
    for case in BTreeSet::from_iter(&examiner.settings.first) {
        if examiner.ask(case)?.is_some_and(|symptom| !seen.contains(&symptom))
            && let Some(reply) = examiner.confirm(case)?
            && seen.insert(Symptom::of(case, &reply).expect("a confirmed case has failed"))
        {
            findings.push(finding_of(examiner, (*case, reply), None, vec![*case]));
        }
        // After a timeout, each larger case might take the whole limit too.
        if findings.len() == MAX_FINDINGS || seen.contains(&Symptom::Timeout) {
            break;
        }
    }
    Ok(findings)
}

fn finding_of<E>(
    examiner: &mut Examiner<'_, E>,
    (case, reply): (Case, Reply),
    cause: Option<Cause>,
    failures: Vec<Case>,
) -> Finding {
    let reply = examiner.solution.locate(&case, reply);
    let finding = Finding { case, reply, cause, suspect: None, failures };
    Finding { suspect: diagnosis::suspected_placement(&finding), ..finding }
}

/// Two models with one name, such as two effects of mixing up M and N, are taken for one mistake.
fn repeats(old: &Finding, new: &Finding) -> bool {
    let name = |finding: &Finding| finding.cause.map(Cause::name);
    old.case == new.case || (name(old).is_some() && name(old) == name(new))
}

fn groups<E>(examiner: &mut Examiner<'_, E>) -> Result<Vec<Group>, E> {
    (examiner.on_progress)(Progress::Diagnosing);
    let without_grooves = diagnosis::symptom_without_grooves(examiner)?;
    let model = diagnosis::explain_wrong_answers(examiner, without_grooves.is_some())?;
    let is_modelled = |symptom| model.is_some() && WRONG_ANSWERS.contains(&symptom);
    let unexplained: BTreeSet<Symptom> = examiner
        .failures()
        .filter(|(case, _)| case.has_grooves() || without_grooves.is_none())
        .filter_map(|(_, symptom)| (!is_modelled(symptom)).then_some(symptom))
        .collect();

    // Locks without grooves are a finding of their own only if no wider mistake accounts for them.
    let mut groups = Vec::new();
    if let Some(symptom) = without_grooves {
        let mut failures =
            examiner.failures().filter(|(case, _)| !case.has_grooves() && case.opens());
        let is_foretold = is_modelled(symptom)
            && model.is_some_and(|model| failures.all(|(case, _)| !model.opens(case)));
        if !is_foretold && !unexplained.contains(&symptom) {
            let (symptoms, cause) = ([symptom].into(), Some(Cause::NoGrooves));
            groups.push(Group { symptoms, cause, models: None, has_grooves: Some(false) });
        }
    }
    // A lock without grooves would be the smallest case of many groups, and a misleading one.
    let has_grooves = without_grooves.map(|_| true);

    for cause in model.into_iter().flat_map(Model::causes) {
        let models = model.map(|model| (Model::of(&[cause]), model.without(cause)));
        groups.push(Group {
            symptoms: WRONG_ANSWERS.into(),
            cause: Some(cause),
            models,
            has_grooves,
        });
    }
    groups.extend(unexplained_groups(examiner, unexplained, has_grooves)?);
    Ok(groups)
}

/// Unless something parts them, failures are taken to come from one mistake: all of them if they
/// need unequal sizes, and otherwise the wrong answers in both directions.
fn unexplained_groups<E>(
    examiner: &mut Examiner<'_, E>,
    mut symptoms: BTreeSet<Symptom>,
    has_grooves: Option<bool>,
) -> Result<Vec<Group>, E> {
    let group_of = |symptoms| Group { symptoms, has_grooves, ..Group::default() };
    let has_timeouts = symptoms.remove(&Symptom::Timeout);
    let mut groups = vec![group_of(symptoms.clone())];
    let failures = groups[0].failures(examiner);
    if diagnosis::needs_unequal_sizes(examiner, &failures)? {
        groups[0].cause = Some(Cause::UnequalSizes);
    } else {
        let (wrong, others): (BTreeSet<_>, _) =
            symptoms.into_iter().partition(|symptom| WRONG_ANSWERS.contains(symptom));
        groups = vec![group_of(wrong)];
        groups.extend(others.into_iter().map(|symptom| group_of([symptom].into())));
    }
    if has_timeouts {
        let cause = diagnosis::cause_of_timeouts(examiner);
        groups.push(Group { cause, ..group_of([Symptom::Timeout].into()) });
    }
    Ok(groups)
}

fn finding<E>(examiner: &mut Examiner<'_, E>, group: &Group) -> Result<Option<Finding>, E> {
    // Taken before shrinking: the cases met there resemble one another, and would seem to share
    // more than they do.
    let failures = group.failures(examiner);
    let Some(&found) = failures.first() else { return Ok(None) };

    for case in BTreeSet::from([shrunk(examiner, group, found)?, found]) {
        if let Some(reply) = examiner.confirm(&case)? {
            // A suspected timeout may turn out to be a wrong answer, which belongs to another group.
            let belongs = Symptom::of(&case, &reply).is_some_and(|symptom| group.shows_as(symptom));
            return Ok(belongs.then(|| finding_of(examiner, (case, reply), group.cause, failures)));
        }
    }
    Ok(None)
}

fn shrunk<E>(examiner: &mut Examiner<'_, E>, group: &Group, found: Case) -> Result<Case, E> {
    let is_timeout = group.shows_as(Symptom::Timeout);
    if is_timeout && found.lock_side() > SHRINK_HANGS_SIDE {
        return Ok(found);
    }
    (examiner.on_progress)(Progress::Shrinking);
    let deadline = examiner.stopwatch.deadline(SHRINK_TIME);
    let most_runs = if is_timeout { SHRINK_SLOW_RUNS } else { SHRINK_RUNS };
    let (mut runs, mut hangs, mut stop) = (0, 0, None);
    let smallest = shrink(found, &mut |case| {
        let is_new = !examiner.has_asked(case);
        let is_spent =
            examiner.stopwatch.has_passed(deadline) || runs >= most_runs || hangs >= SHRINK_HANGS;
        // With nothing left to ask, the shrinker soon runs out of candidates.
        if stop.is_some() || (is_new && is_spent) {
            return Attempt::Passes;
        }
        if !group.may_hold(case) {
            return Attempt::Free;
        }
        let symptom = examiner.ask(case).map_err(|stopped| stop = Some(stopped)).unwrap_or(None);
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
