//! A solution as the checker sees it: something that replies to cases.

use std::time::Duration;

use keyfit_source::{Language, SourceCode};

use crate::Case;

pub trait Solution {
    /// Why it can't be asked at all. That ends the check, and is no finding.
    type Error;

    /// Asks quickly, with state as fresh as that allows.
    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, Self::Error>;

    /// Asks some of `cases`, on several processors at once, if it can.
    fn ask_side_by_side(&mut self, _cases: &[Case], _limit: Duration) -> Vec<Timed> {
        Vec::new()
    }

    /// Asks in a new process, as plainly as the judge does.
    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, Self::Error> {
        self.ask(case, limit)
    }

    /// `case` has failed when asked quickly, and passed when asked afresh. That is an error if the
    /// quick way of asking is itself to blame, and not state that earlier cases left.
    fn rule_out_own_fault(&mut self, _case: &Case, _limit: Duration) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Adds the line to a crash or a timeout that has none, if there is a slower way to find it.
    fn locate(&mut self, _case: &Case, reply: Reply) -> Reply {
        reply
    }

    /// How many bytes it prints for `case` within `time`, if that can be measured.
    fn printed(&mut self, _case: &Case, _time: Duration) -> Option<u64> {
        None
    }

    /// Whether `case` overflows the stack that its runtime has by default, if it is given more here.
    fn needs_a_deep_stack(&mut self, _case: &Case, _limit: Duration) -> bool {
        false
    }
}

pub struct Timed {
    pub case: Case,
    pub reply: Reply,
    pub took: Duration,
}

/// What a solution did with one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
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
pub enum Crash {
    /// An exception, in the language's own words.
    Thrown(String),
    /// With the limit in MiB, if there was one.
    OutOfMemory(Option<u32>),
    /// `said` is the last thing that it wrote to standard error.
    Exited {
        code: Option<i32>,
        said: String,
    },
    Killed {
        signal: i32,
        said: String,
    },
    /// What Windows has for a signal.
    WindowsException {
        code: u32,
        said: String,
    },
}

impl Crash {
    /// What the program itself said of it.
    pub fn words(&self) -> &str {
        match self {
            Self::Thrown(said)
            | Self::Exited { said, .. }
            | Self::Killed { said, .. }
            | Self::WindowsException { said, .. } => said,
            Self::OutOfMemory(_) => "",
        }
    }
}

/// What is wrong with a source file that can't be given any case.
#[derive(Clone, Debug)]
pub enum LoadError {
    /// The compiler's words, with the user's file name in them; and its name and version.
    DoesNotCompile {
        words: String,
        compiler: Option<String>,
    },
    NoSolution(Language),
    /// The line that opens it.
    UnclosedBrace(u32),
    /// It uses a name such as `numpy.int`, which the judge's version of the library may have.
    LibraryLacks {
        line: Option<u32>,
        name: String,
        /// The library's own, which often say what to write.
        words: String,
    },
    /// The file's top-level code failed.
    Crashes {
        line: Option<u32>,
        how: Crash,
    },
    /// The file's top-level code never ended.
    Hangs,
}

impl LoadError {
    /// From a compiler's words. There is no `solution` if the first error is in the code that calls it.
    pub fn of_compiler(language: Language, words: String) -> Self {
        let first_error = words.lines().find(|line| line.contains("error"));
        if first_error.is_some_and(|line| line.starts_with("keyfit-adapter")) {
            return Self::NoSolution(language);
        }
        // What follows from the learner's error in our code would only confuse them.
        let own: Vec<&str> =
            words.lines().take_while(|line| !line.contains("keyfit-adapter")).collect();
        let words =
            if own.iter().any(|line| line.contains("error")) { own.join("\n") } else { words };
        Self::DoesNotCompile { words, compiler: None }
    }

    /// A missing brace brings errors far from where it is, so it is named in their place.
    pub fn at_its_root(self, source: &SourceCode) -> Self {
        match self {
            Self::DoesNotCompile { .. } | Self::NoSolution(_) => {
                source.unclosed_brace().map_or(self, Self::UnclosedBrace)
            }
            other => other,
        }
    }
}

impl Reply {
    pub fn is_right_for(&self, case: &Case) -> bool {
        matches!(*self, Self::Answer(got) if got == case.opens() || case.is_disputed())
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout { .. })
    }

    /// Whether nothing is known of the process's state afterwards.
    pub fn ends_the_process(&self) -> bool {
        match self {
            Self::Crash { how, .. } => matches!(how, Crash::OutOfMemory(_) | Crash::Exited { .. }),
            other => other.is_timeout(),
        }
    }

    /// Whether the stack or the heap ran out.
    pub fn is_exhaustion(&self) -> bool {
        const STACK_OVERFLOWS: [&str; 3] =
            ["RecursionError", "StackOverflowError", "call stack size"];
        match self {
            Self::Crash { how: Crash::Thrown(message), .. } => {
                STACK_OVERFLOWS.iter().any(|name| message.contains(name))
            }
            Self::Crash { how, .. } => matches!(how, Crash::OutOfMemory(_)),
            _ => false,
        }
    }
}
