//! Asks the solution, remembers each reply, and judges it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::cases::{Case, MAX_SIDE};
use super::run::Obstacle;
use super::{Budget, Progress, Reply, Settings, Subject};

/// The least time after which a case is suspected of hanging.
const FIRST_PATIENCE: Duration = Duration::from_millis(250);

/// A way of failing. Failures with the same symptom count as one fault unless a diagnosis parts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symptom {
    Wrong { got: bool },
    Crash { line: Option<u32> },
    NotBoolean,
    Timeout,
}

impl Symptom {
    pub(super) fn of(case: &Case, reply: &Reply) -> Option<Self> {
        match *reply {
            Reply::Answer(got) => (got != case.opens() && !case.is_disputed()).then_some(Self::Wrong { got }),
            Reply::NotBoolean(_) => Some(Self::NotBoolean),
            // The stack or the heap can run out on any line.
            Reply::Crash { ref how, .. } if how.is_exhaustion() => Some(Self::Crash { line: None }),
            Reply::Crash { line, .. } => Some(Self::Crash { line }),
            Reply::Timeout { .. } => Some(Self::Timeout),
        }
    }
}

/// When a step must end. Under a budget of cases, never.
#[derive(Clone, Copy)]
pub(super) struct Deadline(Option<Instant>);

impl Deadline {
    pub(super) fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub(super) struct Examiner<'a> {
    subject: &'a mut dyn Subject,
    pub(super) settings: &'a Settings,
    pub(super) on_progress: &'a mut dyn FnMut(Progress),
    /// Smallest first.
    pub(super) replies: BTreeMap<Case, Reply>,
    pub(super) slowest: Option<Duration>,
    patience: Duration,
    /// State has leaked from case to case, so each now gets its own process.
    is_isolating: bool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(
        subject: &'a mut dyn Subject,
        settings: &'a Settings,
        on_progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        Self {
            subject,
            settings,
            on_progress,
            replies: BTreeMap::new(),
            slowest: None,
            patience: FIRST_PATIENCE,
            is_isolating: false,
        }
    }

    pub(super) fn deadline(&self, after: Duration) -> Deadline {
        Deadline(matches!(self.settings.budget, Budget::Time(_)).then(|| Instant::now() + after))
    }

    /// How `case` fails, if it does. A timeout here is only a suspicion.
    pub(super) fn ask(&mut self, case: &Case) -> Result<Option<Symptom>, Obstacle> {
        if !self.replies.contains_key(case) {
            // The work grows with the fourth power of the side. Four times that leaves room.
            let share = 4.0 * (case.grooves.side() as f64 / MAX_SIDE as f64).powi(4);
            let limit = self.settings.limit.mul_f64(share).max(self.patience).min(self.settings.limit);
            let start = Instant::now();
            let reply =
                if self.is_isolating { self.subject.ask_afresh(case, limit) } else { self.subject.ask(case, limit) }?;
            if case.grooves.side() == MAX_SIDE && !matches!(reply, Reply::Timeout { .. }) {
                self.slowest = self.slowest.max(Some(start.elapsed()));
            }
            self.replies.insert(*case, reply);
        }
        Ok(Symptom::of(case, &self.replies[case]))
    }

    /// The reply of a new process with the whole time limit, if that fails too.
    pub(super) fn confirm(&mut self, case: &Case) -> Result<Option<Reply>, Obstacle> {
        (self.on_progress)(Progress::Confirming);
        let reply = self.subject.ask_afresh(case, self.settings.limit)?;
        let symptom = Symptom::of(case, &reply);
        match self.replies.insert(*case, reply.clone()) {
            Some(Reply::Timeout { .. }) if symptom != Some(Symptom::Timeout) => {
                self.patience = (self.patience * 4).min(self.settings.limit);
                self.replies.retain(|_, reply| !matches!(reply, Reply::Timeout { .. }));
            }
            Some(_) if symptom.is_none() => {
                // Any other failure so far may be as false as this one.
                self.is_isolating = true;
                self.replies.retain(|case, reply| Symptom::of(case, reply).is_none());
            }
            _ => {}
        }
        Ok(symptom.map(|_| reply))
    }

    pub(super) fn locate(&mut self, case: &Case, reply: Reply) -> Reply {
        self.subject.locate(case, reply)
    }

    /// The cases that have failed, smallest first.
    pub(super) fn failures(&self) -> impl Iterator<Item = (&Case, Symptom)> {
        self.replies.iter().filter_map(|(case, reply)| Some((case, Symptom::of(case, reply)?)))
    }
}
