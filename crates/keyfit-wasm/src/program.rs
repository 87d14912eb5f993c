//! A solution that the host runs. It answers in the lines of [`keyfit_check::protocol`].

use std::time::Duration;

use keyfit_check::fix::{Rejection, Switch, Trial, Workshop};
use keyfit_check::protocol::{self, Message};
use keyfit_check::{Case, Language, LoadError, MemoryLimits, Reply, Solution, SourceNote};
use serde_json::{Value, json};

use crate::host;

pub(crate) enum Unrunnable {
    Load(LoadError),
    Lacks(String),
}

pub(crate) struct Program {
    /// The host's name for it.
    id: u32,
    language: Language,
    pub(crate) notes: Vec<SourceNote>,
}

pub(crate) struct Builder {
    pub(crate) language: Language,
    pub(crate) built: u32,
}

impl Builder {
    pub(crate) fn program(&mut self, text: &str, is_trial: bool) -> Result<Program, Unrunnable> {
        self.built += 1;
        let language = self.language;
        let mut program = Program { id: self.built, language, notes: Vec::new() };
        program.notes = match program.call("build", json!({"text": text, "isTrial": is_trial})) {
            Message::Ready { notes, .. } => Ok(notes),
            Message::Lacks(feature) => return Err(Unrunnable::Lacks(feature)),
            Message::Missing => Err(LoadError::NoSolution(language)),
            Message::Syntax(words) => Err(LoadError::of_compiler(language, words)),
            Message::Reply(Reply::Crash { line, how }) => Err(LoadError::Crashes { line, how }),
            Message::Reply(_) | Message::Spent => Err(LoadError::Hangs),
        }
        .map_err(Unrunnable::Load)?;
        Ok(program)
    }
}

impl Program {
    fn raw_call(&self, name: &str, details: Value) -> String {
        host::ask(&json!({"call": name, "id": self.id, "details": details}))
    }

    fn call(&self, name: &str, details: Value) -> Message {
        // The host caps WebAssembly's memory. JavaScript's heap is the browser's own affair.
        let limits = MemoryLimits {
            heap: None,
            process: (self.language != Language::JavaScript).then_some(1024),
        };
        let line = self.raw_call(name, details);
        protocol::parse(&line, limits, String::new)
            .unwrap_or(Message::Reply(Reply::NotBoolean(line)))
    }

    fn reply(&self, name: &str, request: String, limit: Duration) -> Result<Reply, Unrunnable> {
        match self.call(name, json!({"request": request, "limit": limit.as_millis() as u64})) {
            Message::Reply(reply) => Ok(reply),
            Message::Lacks(feature) => Err(Unrunnable::Lacks(feature)),
            _ => Ok(Reply::NotBoolean(String::new())),
        }
    }
}

impl Solution for Program {
    type Error = Unrunnable;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, Unrunnable> {
        self.reply("ask", protocol::request(case, &[], 0), limit)
    }

    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, Unrunnable> {
        self.reply("askAfresh", protocol::request(case, &[], 0), limit)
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

    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> Reply {
        let reply = self.reply("ask", protocol::request(case, switches, fuel), limit);
        reply.unwrap_or(Reply::NotBoolean(String::new()))
    }
}

impl Workshop for Builder {
    type Built = Program;
    type Trial = Program;

    fn build(&mut self, text: &str) -> Option<Program> {
        self.program(text, false).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<Program, Rejection> {
        self.program(text, true).map_err(|error| match error {
            Unrunnable::Load(LoadError::DoesNotCompile { words, .. }) => {
                Rejection::of(&words, "solution")
            }
            _ => Rejection::default(),
        })
    }
}
