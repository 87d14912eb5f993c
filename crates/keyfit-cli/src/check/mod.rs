//! Finds the smallest input that breaks a learner's solution, and names the mistake.
//!
//! `search` feeds generated `cases` to the solution through an `examiner`, which remembers every
//! reply. At the first failure, `findings` sorts the failures into faults, has `diagnosis` name
//! them and `shrink` reduce them, and confirms each in a new process. Only `run` knows processes.

pub(crate) mod cases;
pub(crate) mod diagnosis;
mod examiner;
mod findings;
pub(crate) mod run;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use cases::{Case, Kind};
use diagnosis::{Cause, Trait};
use run::Obstacle;
pub(crate) use search::check;

/// What a solution did with one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(bool),
    /// What it returned, as its language shows that.
    NotBoolean(String),
    Crash {
        line: Option<u32>,
        how: Crash,
    },
    Timeout {
        line: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    /// An exception, in the language's own words.
    Thrown(String),
    OutOfMemory,
    /// With the last thing that it wrote to standard error.
    Exited {
        code: Option<i32>,
        said: String,
    },
    Killed {
        signal: i32,
        said: String,
    },
}

impl Reply {
    /// Whether nothing is known of the process's state afterwards.
    fn ends_the_process(&self) -> bool {
        matches!(self, Self::Timeout { .. } | Self::Crash { how: Crash::OutOfMemory | Crash::Exited { .. }, .. })
    }
}

impl Crash {
    fn is_exhaustion(&self) -> bool {
        match self {
            Self::Thrown(message) => {
                ["RecursionError", "StackOverflowError", "call stack size"].iter().any(|name| message.contains(name))
            }
            other => *other == Self::OutOfMemory,
        }
    }
}

/// A solution that can be asked.
pub(crate) trait Subject {
    /// Asks quickly, with state as fresh as that allows.
    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, Obstacle>;

    /// Asks in a new process, as the judge does.
    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, Obstacle>;

    /// Adds the line to a crash or a timeout that has none, if there is a slower way to find it.
    fn locate(&mut self, case: &Case, reply: Reply) -> Reply;
}

pub(crate) struct Settings {
    pub(crate) seed: u64,
    pub(crate) budget: Budget,
    /// For one case.
    pub(crate) limit: Duration,
    /// Cases to run before the generated ones.
    pub(crate) first: Vec<Case>,
}

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    Time(Duration),
    /// A number of generated cases. No step then looks at the clock, other than for the limit.
    Cases(usize),
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Searching { cases: usize, side: usize },
    Diagnosing,
    Shrinking,
    Confirming,
}

#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) case: Case,
    pub(crate) reply: Reply,
    pub(crate) cause: Option<Cause>,
    /// How many of the cases run fail in this way, and what all of those have in common.
    pub(crate) alike: usize,
    pub(crate) traits: Vec<Trait>,
}

/// How a solution answers the disputed case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Always(bool),
    Mixed,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// None for a pass.
    pub(crate) findings: Vec<Finding>,
    /// The distinct cases run, for any purpose.
    pub(crate) cases: usize,
    /// The generated cases run, by kind and by the lock's side.
    pub(crate) kinds: BTreeMap<Kind, usize>,
    pub(crate) sides: BTreeMap<usize, usize>,
    pub(crate) stance: Option<Stance>,
    /// The longest that a case with a 20×20 lock took.
    pub(crate) slowest: Option<Duration>,
    /// From the end of the build.
    pub(crate) took: Duration,
}
