//! The search: cases until one fails or the budget ends.

use std::time::{Duration, Instant};

use super::cases::{Case, Filter, Kind, MAX_SIDE, Schedule, Square};
use super::examiner::{Examiner, Symptom};
use super::run::Obstacle;
use super::{Budget, Progress, Reply, Report, Settings, Stance, Subject, findings};

/// After the first failure, the search goes on this far among small cases, for other faults and for
/// evidence.
const FOLLOW_UP_CASES: usize = 500;
const FOLLOW_UP_TIME: Duration = Duration::from_millis(800);
const FOLLOW_UP_SIDE: usize = 7;
/// Failures that each need a new process.
const FOLLOW_UP_COSTLY: usize = 5;

pub(crate) fn check(
    subject: &mut dyn Subject,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Report, Obstacle> {
    let start = Instant::now();
    let mut search = Search { examiner: Examiner::new(subject, settings, on_progress), report: Report::default() };
    search.run()?;
    let Search { mut examiner, mut report } = search;
    if !report.findings.iter().any(|finding| matches!(finding.reply, Reply::Timeout { .. })) {
        report.stance = stance(&mut examiner)?;
    }
    Ok(Report { cases: examiner.replies.len(), slowest: examiner.slowest, took: start.elapsed(), ..report })
}

struct Search<'a> {
    examiner: Examiner<'a>,
    report: Report,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Obstacle> {
        let settings = self.examiner.settings;
        let (deadline, count) = match settings.budget {
            Budget::Time(time) => (self.examiner.deadline(time), usize::MAX),
            Budget::Cases(count) => (self.examiner.deadline(Duration::ZERO), count),
        };
        let given = settings.first.iter().map(|case| (None, *case));
        let scheduled =
            Schedule::new(settings.seed, Filter::up_to(MAX_SIDE)).take(count).take_while(|_| !deadline.has_passed());
        for (kind, case) in given.chain(scheduled.map(|(kind, case)| (Some(kind), case))) {
            if self.finds_fault(kind, &case)? {
                return Ok(());
            }
        }
        for (kind, case) in Schedule::essentials(settings.seed) {
            let is_covered = |seen: &Case| {
                seen.grooves.side() >= case.grooves.side()
                    && seen.key.side() >= case.key.side()
                    && seen.opens() == case.opens()
            };
            if !self.examiner.replies.keys().rev().any(is_covered) && self.finds_fault(Some(kind), &case)? {
                return Ok(());
            }
        }
        // Either answer is accepted here, but a crash is not.
        for case in disputed_cases() {
            if self.finds_fault(None, &case)? {
                break;
            }
        }
        Ok(())
    }

    /// Runs one case. If it really fails, fills in the findings.
    fn finds_fault(&mut self, kind: Option<Kind>, case: &Case) -> Result<bool, Obstacle> {
        if let Some(kind) = kind.filter(|_| !self.examiner.replies.contains_key(case)) {
            *self.report.kinds.entry(kind).or_default() += 1;
            *self.report.sides.entry(case.grooves.side()).or_default() += 1;
        }
        // A round that confirms nothing replaces a suspected timeout by a real reply, which the next judges.
        loop {
            (self.examiner.on_progress)(Progress::Searching {
                cases: self.examiner.replies.len(),
                side: case.grooves.side(),
            });
            let confirmed = match self.examiner.ask(case)? {
                None => return Ok(false),
                // Confirming takes the whole limit, so it is left until the case has been shrunk.
                Some(Symptom::Timeout) => None,
                Some(_) => {
                    let Some(reply) = self.examiner.confirm(case)? else { return Ok(false) };
                    self.follow_up(case)?;
                    Some((*case, reply))
                }
            };
            self.report.findings = findings::establish(&mut self.examiner, confirmed)?;
            if !self.report.findings.is_empty() {
                return Ok(true);
            }
        }
    }

    fn follow_up(&mut self, failed: &Case) -> Result<(), Obstacle> {
        let deadline = self.examiner.deadline(FOLLOW_UP_TIME);
        let settings = self.examiner.settings;
        let side = failed.grooves.side();
        // A fault that needs a large lock shows only among cases about as large.
        let filter = Filter {
            lock_sides: if side > FOLLOW_UP_SIDE { side - 2..=side } else { Filter::up_to(FOLLOW_UP_SIDE).lock_sides },
            ..Filter::up_to(side)
        };
        let cases = if side > FOLLOW_UP_SIDE { FOLLOW_UP_CASES / 10 } else { FOLLOW_UP_CASES };
        let generated = Schedule::new(settings.seed.wrapping_add(1), filter).take(cases).map(|(_, case)| case);
        let mut costly = 0;
        for case in settings.first.iter().copied().chain(generated) {
            if deadline.has_passed()
                || costly >= FOLLOW_UP_COSTLY
                || self.examiner.ask(&case)? == Some(Symptom::Timeout)
            {
                break;
            }
            costly += usize::from(self.examiner.replies[&case].ends_the_process());
        }
        Ok(())
    }
}

/// With keys as large as the lock and smaller, since some solutions go by size.
fn disputed_cases() -> [Case; 3] {
    [(3, 3), (3, 4), (3, 7)].map(|(key_side, lock_side)| Case {
        key: Square::blank(key_side).complement(),
        grooves: Square::blank(lock_side),
    })
}

fn stance(examiner: &mut Examiner<'_>) -> Result<Option<Stance>, Obstacle> {
    let mut answers = Vec::new();
    for case in disputed_cases() {
        examiner.ask(&case)?;
        match examiner.replies[&case] {
            Reply::Answer(answer) => answers.push(answer),
            _ => return Ok(None),
        }
    }
    answers.dedup();
    Ok(Some(if let [answer] = answers[..] { Stance::Always(answer) } else { Stance::Mixed }))
}
