//! The search: cases until one fails or the budget ends.

use std::time::Duration;

use crate::cases::{Filter, Generator, MAX_SIDE, SMALL_SIDE, Schedule, Square, essentials};
use crate::examiner::{Examiner, Symptom};
use crate::solution::{Guarded, Stopped};
use crate::{
    Budget, Case, Clock, DisputedAnswer, LEAST_CASES, Outcome, Progress, Reply, Settings, Solution,
    findings, growth,
};

/// After the first failure the search goes on this far, for other mistakes and for evidence.
const FOLLOW_UP_CASES: usize = 500;
const FOLLOW_UP_TIME: Duration = Duration::from_millis(800);
/// It also ends after this many failures that each need a new process.
const FOLLOW_UP_RESTARTS: usize = 5;

/// Looks for cases on which `solution` fails.
pub fn check<S: Solution>(
    solution: &mut S,
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, S::Error> {
    Guarded::run(solution, |solution| {
        let start = clock.now();
        let examiner = Examiner::new(solution, clock, settings, on_progress);
        let mut search =
            Search { examiner, outcome: Outcome::default(), is_diagnosing: true, failure: None };
        let is_only_first = matches!(settings.budget, Budget::OnlyFirst);
        if is_only_first {
            search.outcome.findings = findings::among_given(&mut search.examiner)?;
        } else {
            search.run()?;
        }

        let Search { mut examiner, mut outcome, .. } = search;
        if outcome.findings.is_empty() {
            // A shut lock makes a solution run all its loops to the end.
            let largest_shut = examiner.replies.keys().rfind(|case| !case.opens()).copied();
            outcome.heavy_printing = largest_shut.and_then(|case| examiner.heavy_printing(&case));
            outcome.needs_a_deep_stack =
                largest_shut.is_some_and(|case| examiner.needs_a_deep_stack(&case));
        }
        let timeout = outcome.findings.iter().find(|finding| finding.reply.is_timeout());
        if let Some(timeout) = timeout.filter(|_| !is_only_first) {
            outcome.growth = growth::measure(&mut examiner, &timeout.case)?;
        }
        if !outcome.has_timeout() && !is_only_first {
            outcome.disputed = disputed_answer(&mut examiner)?;
        }
        Ok(Outcome {
            cases: examiner.replies.len(),
            slowest: examiner.slowest,
            unrepeated: examiner.unrepeated,
            replies: examiner.replies,
            took: clock.now() - start,
            ..outcome
        })
    })
}

/// The same search as [`check`], which ends at the first confirmed failure and makes nothing of it.
/// Returns the cases asked, and that one with its reply.
pub fn first_failure<S: Solution>(
    solution: &mut S,
    clock: &dyn Clock,
    settings: &Settings,
) -> Result<(Vec<Case>, Option<Failure>), S::Error> {
    Guarded::run(solution, |solution| {
        let on_progress = &mut |_| {};
        let examiner = Examiner::new(solution, clock, settings, on_progress);
        let mut search =
            Search { examiner, outcome: Outcome::default(), is_diagnosing: false, failure: None };
        search.run()?;
        Ok((search.examiner.replies.into_keys().collect(), search.failure))
    })
}

type Failure = (Case, Reply);

struct Search<'a> {
    examiner: Examiner<'a>,
    outcome: Outcome,
    /// If not, the first failure is only noted.
    is_diagnosing: bool,
    failure: Option<Failure>,
}

impl Search<'_> {
    /// Goes through the stages until one has findings.
    fn run(&mut self) -> Result<(), Stopped> {
        let given = &self.examiner.settings.first;
        let _has_findings = self.try_each(given)?
            || self.try_scheduled()?
            || self.try_the_least()?
            || self.try_each_generated(essentials())?
            // Either answer is accepted here, but a crash is not.
            || self.try_each(&disputed_cases())?;
        Ok(())
    }

    fn try_each(&mut self, cases: &[Case]) -> Result<bool, Stopped> {
        for case in cases {
            if self.try_case(case)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_scheduled(&mut self) -> Result<bool, Stopped> {
        let settings = self.examiner.settings;
        let (deadline, count) = match settings.budget {
            Budget::Time(time) => (Some(self.examiner.stopwatch.deadline(time)), usize::MAX),
            Budget::Cases(count) => (None, count),
            Budget::OnlyFirst => (None, 0),
        };
        for (generator, case) in Schedule::new(settings.seed, Filter::up_to(MAX_SIDE)).take(count) {
            if deadline.is_some_and(|deadline| self.examiner.stopwatch.has_passed(deadline)) {
                break;
            }
            if self.try_generated(generator, &case)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first cases of the schedule, which a very small budget didn't reach.
    fn try_the_least(&mut self) -> Result<bool, Stopped> {
        let schedule = Schedule::new(self.examiner.settings.seed, Filter::up_to(MAX_SIDE));
        self.try_each_generated(schedule.take(LEAST_CASES))
    }

    fn try_each_generated(
        &mut self,
        cases: impl IntoIterator<Item = (Generator, Case)>,
    ) -> Result<bool, Stopped> {
        for (generator, case) in cases {
            if self.try_generated(generator, &case)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_generated(&mut self, generator: Generator, case: &Case) -> Result<bool, Stopped> {
        if !self.examiner.has_asked(case) {
            *self.outcome.by_generator.entry(generator).or_default() += 1;
            *self.outcome.by_side.entry(case.lock_side()).or_default() += 1;
        }
        self.try_case(case)
    }

    /// Runs one case. If it really fails, fills in the findings and returns true.
    fn try_case(&mut self, case: &Case) -> Result<bool, Stopped> {
        // If a suspected timeout proves false, the next round judges the case's real reply.
        loop {
            let cases = self.examiner.replies.len();
            (self.examiner.on_progress)(Progress::Searching { cases, side: case.lock_side() });
            let confirmed = match self.examiner.ask(case)? {
                None => return Ok(false),
                Some(_) if !self.is_diagnosing => {
                    self.failure = self.examiner.confirm(case)?.map(|reply| (*case, reply));
                    return Ok(self.failure.is_some());
                }
                // Confirming takes the whole limit, so it is left until the case has been shrunk.
                Some(Symptom::Timeout) => None,
                Some(_) => {
                    let Some(reply) = self.examiner.confirm(case)? else { return Ok(false) };
                    self.follow_up(case)?;
                    Some((*case, reply))
                }
            };
            self.outcome.findings = findings::establish(&mut self.examiner, confirmed)?;
            if !self.outcome.findings.is_empty() {
                return Ok(true);
            }
        }
    }

    fn follow_up(&mut self, failed: &Case) -> Result<(), Stopped> {
        let side = failed.lock_side();
        let (filter, count) = if side <= SMALL_SIDE {
            (Filter::up_to(SMALL_SIDE), FOLLOW_UP_CASES)
        } else {
            // A mistake that needs a large lock shows only among cases about as large.
            (Filter { lock_sides: side - 2..=side, ..Filter::up_to(side) }, FOLLOW_UP_CASES / 10)
        };
        let settings = self.examiner.settings;
        let generated = Schedule::new(settings.seed.wrapping_add(1), filter).cases().take(count);

        let deadline = self.examiner.stopwatch.deadline(FOLLOW_UP_TIME);
        let mut restarts = 0;
        for case in settings.first.iter().copied().chain(generated) {
            if self.examiner.stopwatch.has_passed(deadline) || restarts >= FOLLOW_UP_RESTARTS {
                break;
            }
            let reply = self.examiner.reply_to(&case)?;
            if reply.is_timeout() {
                break;
            }
            restarts += usize::from(reply.ends_the_process());
        }
        Ok(())
    }
}

/// With keys as large as the lock and smaller, since some solutions go by size.
fn disputed_cases() -> [Case; 3] {
    [3, 4, 7].map(|lock_side| Case { key: Square::solid(3), grooves: Square::blank(lock_side) })
}

fn disputed_answer(examiner: &mut Examiner<'_>) -> Result<Option<DisputedAnswer>, Stopped> {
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
