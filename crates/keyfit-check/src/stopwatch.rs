//! Tells a step when its time is up: by the clock, or by estimated work if the run must be repeatable.

use std::time::Duration;

use crate::{Budget, Case, Clock, Reply};

/// The pace at which work is turned into time: between those of a slow and a fast interpreter.
const STEPS_PER_SECOND: f64 = 12e6;

/// What it costs to fill the stack or the heap, or to wait for a case that hangs.
const COST_OF_RUNNING_AWAY: Duration = Duration::from_millis(250);

/// What it costs to start a new process.
const COST_OF_A_RESTART: Duration = Duration::from_millis(50);

/// Estimates are for a textbook solution, and one that prints much can take a hundred times as long.
/// So under a budget of cases, the clock too ends a step: at twice its time, and this much more.
const GRACE: Duration = Duration::from_secs(8);

/// Readings of the [`Stopwatch`], of which the first to be reached counts.
#[derive(Clone, Copy)]
pub struct Deadline {
    by_estimate: Duration,
    by_clock: Duration,
}

pub struct Stopwatch<'a> {
    clock: &'a dyn Clock,
    is_repeatable: bool,
    estimated: Duration,
    /// The time on the clock that doesn't count.
    paused: Duration,
    /// Every step that could ask more cases is out of time at once.
    pub(crate) is_spent: bool,
}

impl<'a> Stopwatch<'a> {
    pub fn new(clock: &'a dyn Clock, budget: Budget) -> Self {
        Self {
            clock,
            is_repeatable: !matches!(budget, Budget::Time(_)),
            estimated: Duration::ZERO,
            paused: Duration::ZERO,
            is_spent: false,
        }
    }

    /// It goes by work whatever the budget is, so that a busy machine changes no result.
    pub fn of_work(clock: &'a dyn Clock) -> Self {
        Self::new(clock, Budget::Cases(0))
    }

    pub fn deadline(&self, after: Duration) -> Deadline {
        if self.is_repeatable {
            Deadline {
                by_estimate: self.estimated + after,
                by_clock: self.now() + 2 * after + GRACE,
            }
        } else {
            Deadline { by_estimate: Duration::MAX, by_clock: self.now() + after }
        }
    }

    pub fn has_passed(&self, deadline: Deadline) -> bool {
        self.is_spent || self.estimated >= deadline.by_estimate || self.now() >= deadline.by_clock
    }

    pub fn work_until(&self, deadline: Deadline) -> Duration {
        deadline.by_estimate.saturating_sub(self.estimated)
    }

    /// Does `work` without counting its time.
    pub fn pause_for<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = self.clock.now();
        let result = work();
        self.paused += self.clock.now() - start;
        result
    }

    pub fn charge(&mut self, estimate: Duration) {
        self.estimated += estimate;
    }

    /// Counts the work of one run of a solution.
    pub fn charge_for(&mut self, case: &Case, reply: &Reply) {
        self.estimated += Duration::from_secs_f64(case.steps() as f64 / STEPS_PER_SECOND);
        if reply.is_timeout() || reply.is_exhaustion() {
            self.estimated += COST_OF_RUNNING_AWAY;
        } else if reply.ends_the_process() {
            self.estimated += COST_OF_A_RESTART;
        }
    }

    fn now(&self) -> Duration {
        self.clock.now() - self.paused
    }
}
