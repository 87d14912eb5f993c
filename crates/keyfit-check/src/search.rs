//! The search: cases until one fails or the budget ends.

use std::time::Duration;

use crate::cases::{Filter, MAX_SIDE, SMALL_SIDE, Schedule, Square, essentials};
use crate::examiner::{Examiner, Symptom};
use crate::{
    Budget, Case, Clock, DisputedAnswer, Finding, Growth, LEAST_CASES, Outcome, Progress, Reply,
    Settings, Solution, findings,
};

/// After the first failure the search goes on this far, for other mistakes and for evidence.
const FOLLOW_UP_CASES: usize = 500;
const FOLLOW_UP_TIME: Duration = Duration::from_millis(800);
/// It also ends after this many failures that each need a new process.
const FOLLOW_UP_RESTARTS: usize = 5;

type Failure = (Case, Reply);

/// Looks for cases on which `solution` fails.
pub fn check<S: Solution>(
    solution: &mut S,
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, S::Error> {
    let start = clock.now();
    let mut examiner = Examiner::new(solution, clock, settings, on_progress);
    let mut outcome = match settings.budget {
        Budget::OnlyFirst => {
            Outcome { findings: findings::among_given(&mut examiner)?, ..Outcome::default() }
        }
        _ => search(&mut examiner)?,
    };
    // A shut lock makes a solution run all its loops to the end.
    let largest_shut = examiner.replies.keys().rfind(|case| !case.opens()).copied();
    if let Some(case) = largest_shut.filter(|_| outcome.findings.is_empty()) {
        outcome.heavy_printing = examiner.heavy_printing(&case);
        outcome.needs_a_deep_stack = examiner.solution.needs_a_deep_stack(&case, settings.limit);
    }
    Ok(Outcome {
        cases: examiner.replies.len(),
        slowest: examiner.slowest,
        unrepeated: examiner.unrepeated,
        replies: examiner.replies,
        took: clock.now() - start,
        ..outcome
    })
}

/// The same search as [`check`], which ends at the first confirmed failure and makes nothing of it.
/// Returns the cases asked, and that one with its reply.
pub fn first_failure<S: Solution>(
    solution: &mut S,
    clock: &dyn Clock,
    settings: &Settings,
) -> Result<(Vec<Case>, Option<Failure>), S::Error> {
    let (on_progress, mut failure) = (&mut |_| {}, None);
    let mut examiner = Examiner::new(solution, clock, settings, on_progress);
    for case in cases_to_try(settings, clock) {
        if examiner.ask(&case)?.is_some()
            && let Some(reply) = examiner.confirm(&case)?
        {
            failure = Some((case, reply));
            break;
        }
    }
    Ok((examiner.replies.into_keys().collect(), failure))
}

/// All that a pass has run, in order.
fn cases_to_try(settings: &Settings, clock: &dyn Clock) -> impl Iterator<Item = Case> {
    let mut start = None;
    let mut is_within_the_budget = move |made: usize| match settings.budget {
        Budget::Time(time) => *start.get_or_insert(clock.now()) + time > clock.now(),
        Budget::Cases(count) => made < count,
        Budget::OnlyFirst => false,
    };
    let scheduled = Schedule::new(settings.seed, Filter::up_to(MAX_SIDE))
        .cases()
        .enumerate()
        .take_while(move |&(made, _)| is_within_the_budget(made) || made < LEAST_CASES)
        .map(|(_, case)| case);
    // Either answer to a disputed case is accepted, but a crash is not.
    settings.first.iter().copied().chain(scheduled).chain(essentials()).chain(disputed_cases())
}

fn search<E>(examiner: &mut Examiner<'_, E>) -> Result<Outcome, E> {
    let mut outcome = Outcome::default();
    for case in cases_to_try(examiner.settings, examiner.clock) {
        outcome.findings = findings_from(examiner, &case)?;
        if !outcome.findings.is_empty() {
            break;
        }
    }
    match outcome.findings.iter().find(|finding| finding.reply.is_timeout()) {
        Some(timeout) => outcome.growth = Growth::measure(examiner, &timeout.case)?,
        None => outcome.disputed = disputed_answer(examiner)?,
    }
    Ok(outcome)
}

/// Runs one case. There are findings only if it really fails.
fn findings_from<E>(examiner: &mut Examiner<'_, E>, case: &Case) -> Result<Vec<Finding>, E> {
    let mut findings = Vec::new();
    // If a suspected timeout proves false, the next round judges the case's real reply.
    while findings.is_empty() {
        let cases = examiner.replies.len();
        (examiner.on_progress)(Progress::Searching { cases, side: case.lock_side() });
        let confirmed = match examiner.ask(case)? {
            None => break,
            // Confirming takes the whole limit, so it is left until the case has been shrunk.
            Some(Symptom::Timeout) => None,
            Some(_) => {
                let Some(reply) = examiner.confirm(case)? else { break };
                follow_up(examiner, case.lock_side())?;
                Some((*case, reply))
            }
        };
        findings = findings::establish(examiner, confirmed)?;
    }
    Ok(findings)
}

/// `side` is that of the lock that has failed.
fn follow_up<E>(examiner: &mut Examiner<'_, E>, side: usize) -> Result<(), E> {
    let (filter, count) = if side <= SMALL_SIDE {
        (Filter::up_to(SMALL_SIDE), FOLLOW_UP_CASES)
    } else {
        // A mistake that needs a large lock shows only among cases about as large.
        (Filter { lock_sides: side - 2..=side, ..Filter::up_to(side) }, FOLLOW_UP_CASES / 10)
    };
    let settings = examiner.settings;
    let generated = Schedule::new(settings.seed.wrapping_add(1), filter).cases().take(count);

    let deadline = examiner.stopwatch.deadline(FOLLOW_UP_TIME);
    let mut restarts = 0;
    for case in settings.first.iter().copied().chain(generated) {
        if examiner.stopwatch.has_passed(deadline) || restarts >= FOLLOW_UP_RESTARTS {
            break;
        }
        let reply = examiner.reply_to(&case)?;
        if reply.is_timeout() {
            break;
        }
        restarts += usize::from(reply.ends_the_process());
    }
    Ok(())
}

/// With keys as large as the lock and smaller, since some solutions go by size.
fn disputed_cases() -> [Case; 3] {
    [3, 4, 7].map(|lock_side| Case { key: Square::solid(3), grooves: Square::blank(lock_side) })
}

fn disputed_answer<E>(examiner: &mut Examiner<'_, E>) -> Result<Option<DisputedAnswer>, E> {
    let mut answers = Vec::new();
    for case in disputed_cases() {
        let Reply::Answer(answer) = *examiner.reply_to(&case)? else { return Ok(None) };
        answers.push(answer);
    }
    answers.dedup();
    Ok(Some(match answers[..] {
        [answer] => DisputedAnswer::Always(answer),
        _ => DisputedAnswer::Mixed,
    }))
}
