//! A solution that the host runs. It answers in the lines of [`keyfit_check::protocol`].

use std::time::Duration;

use keyfit_check::protocol::{self, Message, Switch, TrialReply};
use keyfit_check::workshop::{Rejection, Trial, Unconfined, Workshop};
use keyfit_check::{Case, LoadError, Outcome, Reply, Solution};
use keyfit_source::{Language, SourceCode, SourceNote};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host;

pub(crate) enum Unrunnable {
    /// With the lines to blame.
    Load(LoadError, Vec<usize>),
    Lacks(String),
}

impl From<LoadError> for Unrunnable {
    fn from(error: LoadError) -> Self {
        let line = match error {
            LoadError::LibraryLacks { line, .. } => line,
            _ => None,
        };
        Self::Load(error, line.into_iter().map(|line| line as usize).collect())
    }
}

/// What the page says of the runtime that it has for a language. See `web/app/languages.js`.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Runtime {
    /// How many times slower it is than the reference, as `web/app/sandbox/pace.js` has measured.
    pub(crate) slowdown: f64,
    memory_limit: Option<u32>,
}

pub(crate) struct Program {
    /// The host's name for it.
    id: u32,
    runtime: Runtime,
    pub(crate) notes: Vec<SourceNote>,
}

pub(crate) struct Builder {
    pub(crate) language: Language,
    pub(crate) runtime: Runtime,
    pub(crate) built: u32,
}

impl Builder {
    pub(crate) fn program(&mut self, text: &str, is_trial: bool) -> Result<Program, Unrunnable> {
        self.built += 1;
        let language = self.language;
        let program = Program { id: self.built, runtime: self.runtime, notes: Vec::new() };
        let (error, line) = match program.call("build", json!({"text": text, "isTrial": is_trial}))
        {
            Message::Ready { notes, .. } => return Ok(Program { notes, ..program }),
            Message::Lacks(feature) => return Err(Unrunnable::Lacks(feature)),
            Message::Unloadable(error) => return Err(error.into()),
            Message::Missing => (LoadError::NoSolution(language), None),
            Message::Syntax { line, words } => (LoadError::of_compiler(language, words), line),
            Message::Reply(TrialReply { reply: Reply::Crash { line, how }, .. }) => {
                (LoadError::Crashes { line, how }, line)
            }
            Message::Reply(_) | Message::Spent => (LoadError::Hangs, None),
        };
        let lines = match (&error, line) {
            (LoadError::DoesNotCompile { words, .. }, None) => {
                Rejection::of(words, "solution").lines
            }
            _ => line.into_iter().map(|line| line as usize).collect(),
        };
        Err(Unrunnable::Load(error, lines))
    }
}

impl Program {
    fn raw_call(&self, name: &str, details: Value) -> String {
        host::ask(&json!({"call": name, "id": self.id, "details": details}))
    }

    fn call(&self, name: &str, details: Value) -> Message {
        protocol::parse(&self.raw_call(name, details), self.runtime.memory_limit, String::new)
    }

    fn reply(
        &self,
        name: &str,
        request: String,
        limit: Duration,
    ) -> Result<TrialReply, Unrunnable> {
        match self.call(name, json!({"request": request, "limit": limit.as_millis() as u64})) {
            Message::Reply(reply) => Ok(reply),
            Message::Lacks(feature) => Err(Unrunnable::Lacks(feature)),
            Message::Unloadable(error) => Err(error.into()),
            _ => Ok(TrialReply::failure()),
        }
    }
}

impl Solution for Program {
    type Error = Unrunnable;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, Unrunnable> {
        Ok(self.reply("ask", protocol::request(case, &[], 0), limit)?.reply)
    }

    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, Unrunnable> {
        Ok(self.reply("askAfresh", protocol::request(case, &[], 0), limit)?.reply)
    }

    fn locate(&mut self, case: &Case, mut reply: Reply) -> Reply {
        if let Reply::Crash { line: line @ None, .. } = &mut reply {
            *line = self
                .raw_call("locate", json!({"request": protocol::request(case, &[], 0)}))
                .parse()
                .ok();
        }
        reply
    }

    fn printed(&mut self, case: &Case, time: Duration) -> Option<u64> {
        let details =
            json!({"request": protocol::request(case, &[], 0), "limit": time.as_millis() as u64});
        self.raw_call("printed", details).parse().ok()
    }
}

impl Trial for Program {
    fn replace(&mut self, text: &str) -> bool {
        matches!(self.call("build", json!({"text": text, "isTrial": true})), Message::Ready { .. })
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> TrialReply {
        let reply = self.reply("ask", protocol::request(case, switches, fuel), limit);
        reply.unwrap_or(TrialReply::failure())
    }
}

impl Workshop for Builder {
    type Built = Program;
    type Trial = Program;

    /// Every program runs in a sandboxed frame already.
    fn confine(&mut self, _: &SourceCode, _: &Outcome) -> Result<(), Unconfined> {
        Ok(())
    }

    fn slowdown(&self) -> f64 {
        self.runtime.slowdown
    }

    fn build(&mut self, text: &str) -> Option<Program> {
        self.program(text, false).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<Program, Rejection> {
        self.program(text, true).map_err(|error| match error {
            Unrunnable::Load(_, lines) => Rejection { lines },
            Unrunnable::Lacks(_) => Rejection::default(),
        })
    }
}
