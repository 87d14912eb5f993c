//! Asks the solution, remembers each reply, and judges it.
//!
//! Asking is quick and a little unsure: one process answers many cases, and a small case gets only a
//! share of the time limit. So a failure is only suspected until [`Examiner::confirm`] has run it
//! again in a new process with the whole limit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::cases::{MAX_SIDE, essentials};
use crate::stopwatch::Stopwatch;
use crate::{Budget, Case, Clock, Progress, Reply, Settings, Solution, Timed};

/// The least time after which a case is suspected of hanging.
const FIRST_PATIENCE: Duration = Duration::from_millis(250);

/// The time of a second try at such a case, under a budget of time.
const SECOND_PATIENCE: Duration = Duration::from_secs(1);

/// For a 20×20 case. The essential ones then take long enough to be worth more processes.
const SLOW: Duration = Duration::from_millis(50);

/// In bytes. A few debug prints of a 20×20 grid stay well below it.
const HEAVY_PRINTING: u64 = 100_000;

/// A way of failing. Failures with the same symptom are one finding unless a diagnosis parts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symptom {
    Wrong { got: bool },
    Crash { line: Option<u32> },
    NotBoolean,
    Timeout,
}

impl Symptom {
    /// `None` if the reply is right.
    pub(crate) fn of(case: &Case, reply: &Reply) -> Option<Self> {
        match *reply {
            _ if reply.is_right_for(case) => None,
            Reply::Answer(got) => Some(Self::Wrong { got }),
            Reply::NotBoolean(_) => Some(Self::NotBoolean),
            // The stack or the heap can run out on any line.
            Reply::Crash { .. } if reply.is_exhaustion() => Some(Self::Crash { line: None }),
            Reply::Crash { line, .. } => Some(Self::Crash { line }),
            Reply::Timeout { .. } => Some(Self::Timeout),
        }
    }
}

/// The work grows with the fourth power of the side. Four times that share of `limit` leaves room.
pub fn share_of_the_limit(limit: Duration, case: &Case, least: Duration) -> Duration {
    let share = 4.0 * (case.lock_side() as f64 / MAX_SIDE as f64).powi(4);
    limit.mul_f64(share).max(least).min(limit)
}

/// `E` is why the solution can't be asked at all, which ends every step.
pub(crate) struct Examiner<'a, E> {
    pub(crate) solution: &'a mut dyn Solution<Error = E>,
    pub(crate) clock: &'a dyn Clock,
    pub(crate) settings: &'a Settings,
    pub(crate) on_progress: &'a mut dyn FnMut(Progress),
    pub(crate) stopwatch: Stopwatch<'a>,
    /// Smallest first.
    pub(crate) replies: BTreeMap<Case, Reply>,
    pub(crate) slowest: Option<Duration>,
    /// Failures other than timeouts that a new process did not repeat.
    pub(crate) unrepeated: usize,
    patience: Duration,
    /// A case has timed out twice, so later timeouts get no second try.
    has_seen_a_hang: bool,
    /// Cases that have timed out in a new process with the whole limit.
    confirmed_timeouts: BTreeSet<Case>,
    /// State has leaked from case to case, so each now gets its own process.
    is_isolating: bool,
    /// Replies that were fetched before their turn. Each counts only once its case is asked, so that the
    /// machine's speed changes nothing.
    fetched: Option<Vec<Timed>>,
}

impl<'a, E> Examiner<'a, E> {
    pub(crate) fn new(
        solution: &'a mut dyn Solution<Error = E>,
        clock: &'a dyn Clock,
        settings: &'a Settings,
        on_progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        Self {
            solution,
            clock,
            settings,
            on_progress,
            stopwatch: Stopwatch::new(clock, settings.budget),
            replies: BTreeMap::new(),
            slowest: None,
            unrepeated: 0,
            patience: FIRST_PATIENCE,
            has_seen_a_hang: false,
            confirmed_timeouts: BTreeSet::new(),
            is_isolating: false,
            fetched: None,
        }
    }

    /// How `case` seems to fail, if it does.
    pub(crate) fn ask(&mut self, case: &Case) -> Result<Option<Symptom>, E> {
        Ok(Symptom::of(case, self.reply_to(case)?))
    }

    pub(crate) fn reply_to(&mut self, case: &Case) -> Result<&Reply, E> {
        if !self.has_asked(case) {
            let limit = share_of_the_limit(self.settings.limit, case, self.patience);
            let mut reply = self.run(case, limit, self.is_isolating)?;
            if reply.is_timeout() && !self.has_seen_a_hang {
                reply = self.second_try(case, limit)?.unwrap_or(reply);
            }
            self.stopwatch.charge_for(case, &reply);
            self.replies.insert(*case, reply);
        }
        Ok(&self.replies[case])
    }

    pub(crate) fn has_asked(&self, case: &Case) -> bool {
        self.replies.contains_key(case)
    }

    /// Gives a case that timed out longer, in case the machine had stalled. Under a budget of cases
    /// that is the whole limit, so that no stall changes which cases are run.
    fn second_try(&mut self, case: &Case, first_limit: Duration) -> Result<Option<Reply>, E> {
        let limit = match self.settings.budget {
            Budget::Cases(_) | Budget::OnlyFirst => self.settings.limit,
            Budget::Time(_) if first_limit < SECOND_PATIENCE => {
                SECOND_PATIENCE.min(self.settings.limit)
            }
            Budget::Time(_) => return Ok(None),
        };
        let reply = self.run(case, limit, true)?;
        if reply.is_timeout() {
            self.has_seen_a_hang = true;
        } else {
            self.grow_patience();
        }
        Ok(Some(reply))
    }

    fn grow_patience(&mut self) {
        self.patience = (self.patience * 4).min(self.settings.limit);
    }

    fn run(&mut self, case: &Case, limit: Duration, is_afresh: bool) -> Result<Reply, E> {
        let fetched = if is_afresh { None } else { self.take_the_fetched(case) };
        let start = self.clock.now();
        let reply = match &fetched {
            Some(timed) => timed.reply.clone(),
            None if is_afresh => self.solution.ask_afresh(case, limit)?,
            None => self.solution.ask(case, limit)?,
        };
        if !reply.is_timeout() && case.lock_side() == MAX_SIDE {
            let took = fetched.map_or(self.clock.now() - start, |timed| timed.took);
            self.slowest = self.slowest.max(Some(took));
        }
        if reply.is_timeout() && is_afresh && limit == self.settings.limit {
            self.confirmed_timeouts.insert(*case);
        }
        Ok(reply)
    }

    /// A slow solution gets the rest of the essential cases side by side.
    fn take_the_fetched(&mut self, case: &Case) -> Option<Timed> {
        if self.fetched.is_none() && self.slowest > Some(SLOW) && case.lock_side() == MAX_SIDE {
            let from_here: Vec<Case> =
                essentials().into_iter().skip_while(|it| it != case).collect();
            from_here.first()?;
            self.fetched = Some(self.solution.ask_side_by_side(&from_here, self.settings.limit));
        }
        let fetched = self.fetched.as_mut()?;
        Some(fetched.swap_remove(fetched.iter().position(|timed| timed.case == *case)?))
    }

    /// The reply of a new process with the whole time limit, if that fails too.
    pub(crate) fn confirm(&mut self, case: &Case) -> Result<Option<Reply>, E> {
        (self.on_progress)(Progress::Confirming);
        let reply = if self.confirmed_timeouts.contains(case) {
            Reply::Timeout { line: None }
        } else {
            self.run(case, self.settings.limit, true)?
        };
        let fails = Symptom::of(case, &reply).is_some();
        match self.replies.insert(*case, reply.clone()) {
            Some(suspected) if suspected.is_timeout() && !reply.is_timeout() => {
                // The other timeouts may be as false as this one.
                self.grow_patience();
                self.replies.retain(|_, reply| !reply.is_timeout());
            }
            Some(_) if !fails => {
                if !self.is_isolating {
                    self.solution.rule_out_own_fault(case, self.settings.limit)?;
                }
                // The other failures may be as false as this one.
                self.is_isolating = true;
                self.unrepeated += 1;
                self.replies.retain(|case, reply| Symptom::of(case, reply).is_none());
            }
            _ => {}
        }
        Ok(fails.then_some(reply))
    }

    /// The bytes that it prints for `case` within a second, if that is very many.
    pub(crate) fn heavy_printing(&mut self, case: &Case) -> Option<u64> {
        self.solution.printed(case, Duration::from_secs(1)).filter(|&bytes| bytes >= HEAVY_PRINTING)
    }

    /// Every case asked, smallest first, and how it failed if it did.
    pub(crate) fn results(&self) -> impl Iterator<Item = (&Case, Option<Symptom>)> {
        self.replies.iter().map(|(case, reply)| (case, Symptom::of(case, reply)))
    }

    /// The cases that have failed, smallest first.
    pub(crate) fn failures(&self) -> impl Iterator<Item = (&Case, Symptom)> {
        self.results().filter_map(|(case, symptom)| Some((case, symptom?)))
    }
}
