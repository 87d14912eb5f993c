//! Runs candidates on small cases.

use std::collections::BTreeSet;
use std::time::Duration;

use keyfit_check::protocol::{STARTS_A_ROUND, Switch, TrialReply};
use keyfit_check::stopwatch::{Deadline, Stopwatch};
use keyfit_check::workshop::{Trial, Workshop};
use keyfit_check::{Case, Reply, Solution, share_of_the_limit};

use crate::fuel;
use crate::material::Material;
use crate::schema::Schema;

/// How often a schema is built again without what the compiler refused.
const MAX_BUILDS: usize = 5;

/// For the few endless candidates that fuel doesn't end.
const LEAST_LIMIT: Duration = Duration::from_millis(300);

/// A larger case is never moved before this many smaller ones.
const QUICK_FIRST: usize = 3;

/// What loading a candidate, and asking any case, are taken to cost.
const COST_OF_LOADING: Duration = Duration::from_micros(1200);
const COST_OF_ASKING: Duration = Duration::from_micros(250);

pub(crate) struct Trials<'a, T> {
    material: &'a Material<'a>,
    trial: T,
    /// For a compiled language.
    schema: Option<Schema<'a>>,
    switches: Vec<Switch>,
    /// The solution's own time limit.
    limit: Duration,
    pub(crate) stopwatch: Stopwatch<'a>,
    /// After it, every case counts as failed without being asked.
    deadline: Deadline,
    /// The candidate that is loaded has passed a case.
    has_passed_one: bool,
    pub(crate) asked: BTreeSet<Case>,
}

impl<'a, T: Trial> Trials<'a, T> {
    pub(crate) fn build(
        material: &'a Material<'a>,
        workshop: &mut impl Workshop<Trial = T>,
        limit: Duration,
        stopwatch: Stopwatch<'a>,
    ) -> Option<Self> {
        let mut schema = Schema::new(material);
        let trial = match &mut schema {
            Some(schema) => build_schema(schema, workshop)?,
            None => workshop.build_trial(&material.with_fuel(&[])?).ok()?,
        };
        Some(Self {
            material,
            trial,
            schema,
            switches: Vec::new(),
            limit,
            deadline: stopwatch.deadline(Duration::ZERO),
            stopwatch,
            has_passed_one: false,
            asked: BTreeSet::new(),
        })
    }

    /// From now on.
    pub(crate) fn allow(&mut self, work: Duration) {
        self.deadline = self.stopwatch.deadline(work);
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.stopwatch.has_passed(self.deadline)
    }

    /// Whether it is the clock that has run out, and not the work.
    pub(crate) fn is_late(&self) -> bool {
        self.is_out_of_time() && !self.stopwatch.work_until(self.deadline).is_zero()
    }

    pub(crate) fn survives(&mut self, candidate: &[usize], cases: &mut [Case]) -> bool {
        self.load(candidate) && self.first_failure(cases).is_none()
    }

    /// Whether the edit can be tried here at all.
    pub(crate) fn holds(&self, edit: usize) -> bool {
        self.schema.as_ref().is_none_or(|schema| schema.holds(edit))
    }

    /// Makes `candidate` the program that is asked. Returns whether that is possible.
    pub(crate) fn load(&mut self, candidate: &[usize]) -> bool {
        self.has_passed_one = false;
        let Some(text) = self.material.with_fuel(candidate) else { return false };
        match &self.schema {
            Some(schema) => {
                schema.switches_for(candidate).map(|switches| self.switches = switches).is_some()
            }
            None => {
                self.stopwatch.charge(COST_OF_LOADING);
                self.trial.replace(&text)
            }
        }
    }

    /// That of the candidate that is loaded.
    pub(crate) fn reply_to(&mut self, case: &Case) -> Reply {
        match self.ask(case).reply {
            // Fuel ends nearly every endless candidate. So once a case has passed, the machine may be to blame.
            Reply::Timeout { .. } if self.has_passed_one => self.ask(case).reply,
            reply => {
                self.has_passed_one |= reply.is_right_for(case);
                reply
            }
        }
    }

    /// How many placements the candidate tries for a shut `case`, if its search runs to the end.
    pub(crate) fn rounds_of(&mut self, candidate: &[usize], case: &Case) -> Option<u32> {
        self.load(candidate).then_some(())?;
        self.switches.push(Switch { site: fuel::ROUND_SITE, alternative: STARTS_A_ROUND });
        let TrialReply { reply, rounds, .. } = self.ask(case);
        self.switches.pop();
        reply.is_right_for(case).then_some(rounds)
    }

    fn ask(&mut self, case: &Case) -> TrialReply {
        if self.is_out_of_time() {
            return TrialReply::failure();
        }
        let limit = share_of_the_limit(self.limit, case, LEAST_LIMIT);
        let fuel = fuel::allowance(self.material.dialect.language, case);
        let answer = self.trial.ask(case, &self.switches, fuel, limit);
        self.stopwatch.charge(COST_OF_ASKING);
        self.stopwatch.charge_for(case, &answer.reply);
        self.asked.insert(*case);
        answer
    }

    /// Of the candidate that is loaded. That case moves to the front, as it will probably stop the next
    /// candidate too.
    pub(crate) fn first_failure(&mut self, cases: &mut [Case]) -> Option<Case> {
        let failing = cases.iter().position(|case| !self.reply_to(case).is_right_for(case))?;
        let is_quicker = |case: &&Case| case.lock_side() < cases[failing].lock_side();
        let front = cases[..failing].iter().take(QUICK_FIRST).take_while(is_quicker).count();
        cases[front..=failing].rotate_right(1);
        Some(cases[front])
    }
}

/// The candidate that is loaded. Its lines are not the learner's, so a crash has none.
impl<T: Trial> Solution for Trials<'_, T> {
    type Error = OutOfWork;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, OutOfWork> {
        match Trials::ask(self, case).reply {
            _ if self.is_out_of_time() => Err(OutOfWork),
            Reply::Crash { how, .. } => Ok(Reply::Crash { line: None, how }),
            reply => Ok(reply),
        }
    }
}

pub(crate) struct OutOfWork;

fn build_schema<W: Workshop>(schema: &mut Schema<'_>, workshop: &mut W) -> Option<W::Trial> {
    for _ in 0..MAX_BUILDS {
        match workshop.build_trial(&schema.write()) {
            Ok(trial) => return Some(trial),
            Err(rejection) if schema.leave_out(&rejection.lines) => {}
            Err(_) => break,
        }
    }
    None
}
