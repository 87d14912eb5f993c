//! Tells a step when its time is up: by the clock, or by estimated work if the run must be repeatable.

use std::time::Duration;

use crate::{Budget, Case, Clock, Reply};

/// The pace at which work is turned into time: between those of a slow and a fast interpreter.
const STEPS_PER_SECOND: f64 = 12e6;

/// What it costs to fill the stack or the heap, or to wait for a case that hangs.
const COST_OF_RUNNING_AWAY: Duration = Duration::from_millis(250);

/// What it costs to start a new process.
const COST_OF_A_RESTART: Duration = Duration::from_millis(50);

/// A reading of the [`Stopwatch`].
#[derive(Clone, Copy)]
pub struct Deadline(Duration);

pub struct Stopwatch<'a> {
    /// `None` under a budget of cases.
    clock: Option<&'a dyn Clock>,
    estimated: Duration,
    /// Every step that could ask more cases is out of time at once.
    pub(crate) is_spent: bool,
}

impl<'a> Stopwatch<'a> {
    pub fn new(clock: &'a dyn Clock, budget: Budget) -> Self {
        Self {
            clock: matches!(budget, Budget::Time(_)).then_some(clock),
            estimated: Duration::ZERO,
            is_spent: false,
        }
    }

    pub fn deadline(&self, after: Duration) -> Deadline {
        Deadline(self.now() + after)
    }

    pub fn has_passed(&self, deadline: Deadline) -> bool {
        self.is_spent || self.now() >= deadline.0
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
        self.clock.map_or(self.estimated, Clock::now)
    }
}
