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
            asked: BTreeSet::new(),
        })
    }

    /// From now on. Returns how much was left.
    pub(crate) fn allow(&mut self, work: Duration) -> Duration {
        let left = self.stopwatch.work_until(self.deadline);
        self.deadline = self.stopwatch.deadline(work);
        left
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.stopwatch.has_passed(self.deadline)
    }

    /// Whether it is the clock that has run out, and not the work.
    pub(crate) fn is_late(&self) -> bool {
        self.is_out_of_time() && !self.stopwatch.work_until(self.deadline).is_zero()
    }

    pub(crate) fn survives(&mut self, candidate: &[usize], cases: &mut [Case]) -> bool {
        self.load(candidate) && self.passes_all(cases)
    }

    /// Whether the edit can be tried here at all.
    pub(crate) fn holds(&self, edit: usize) -> bool {
        self.schema.as_ref().is_none_or(|schema| schema.holds(edit))
    }

    /// Makes `candidate` the program that is asked. Returns whether that is possible.
    pub(crate) fn load(&mut self, candidate: &[usize]) -> bool {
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

    pub(crate) fn passes(&mut self, case: &Case) -> bool {
        self.ask(case).reply.is_right_for(case)
    }

    /// How many placements the candidate tries for `case`. 0 if that can't be seen.
    pub(crate) fn rounds_of(&mut self, candidate: &[usize], case: &Case) -> u32 {
        if !self.load(candidate) {
            return 0;
        }
        self.switches.push(Switch { site: fuel::ROUND_SITE, alternative: STARTS_A_ROUND });
        let rounds = self.ask(case).rounds;
        self.switches.pop();
        rounds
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

    /// Whether all of `cases` pass. One that fails moves to the front, as it will probably stop the
    /// next candidate too.
    fn passes_all(&mut self, cases: &mut [Case]) -> bool {
        let fails = |(position, case): (usize, &Case)| {
            let reply = self.ask(case).reply;
            let may_have_stalled = reply.is_timeout() && position > QUICK_FIRST;
            // An endless candidate seldom gets this far, so the machine may be to blame.
            if may_have_stalled { !self.passes(case) } else { !reply.is_right_for(case) }
        };
        let Some(failing) = cases.iter().enumerate().position(fails) else { return true };
        let quicker = cases[..failing]
            .iter()
            .take(QUICK_FIRST)
            .take_while(|case| case.lock_side() < cases[failing].lock_side());
        let front = quicker.count();
        cases[front..=failing].rotate_right(1);
        false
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
