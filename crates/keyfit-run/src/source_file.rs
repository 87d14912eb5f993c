//! A solution in a source file, asked through its language's harness.

use std::process::Command;
use std::time::Duration;

use keyfit_check::fix::{Switch, Trial};
use keyfit_check::{Case, Crash, LoadError, Reply, Solution, SourceCode};

use crate::RunError;
use crate::build::{Build, Purpose};
use crate::process::{Limits, Process, Wait};
use crate::protocol::{self, Message};

/// The least time that a harness gets to start and to run the file's top-level code.
const LOAD_LIMIT: Duration = Duration::from_secs(10);

/// A harness is replaced after this many cases, which ends whatever the solution has left running.
const CASES_PER_PROCESS: usize = 1000;

const LOCATE_LIMIT: Duration = Duration::from_secs(5);

/// A file with none of these is not run again to measure its output.
const PRINTING_WORDS: [&str; 6] = ["print", "cout", "put", "console", "stdout", "System.out"];

pub struct SourceFile {
    /// Before `build`, so that the process ends before its folder goes.
    running: Option<Harness>,
    build: Build,
    load_limit: Duration,
    may_print: bool,
}

struct Harness {
    process: Process,
    cases_left: usize,
    skipped_tests: bool,
}

impl SourceFile {
    /// Builds the file and loads it once, so that a file that can't be run is known at once.
    pub fn new(source: &SourceCode, limit: Duration) -> Result<Self, RunError> {
        Self::build(source, limit, Purpose::Check)
    }

    pub(crate) fn build(
        source: &SourceCode,
        limit: Duration,
        purpose: Purpose,
    ) -> Result<Self, RunError> {
        let may_print = PRINTING_WORDS.iter().any(|word| source.text.contains(word));
        let build = Build::new(source, purpose)?;
        let mut file = Self { running: None, build, load_limit: limit.max(LOAD_LIMIT), may_print };
        file.running = Some(file.start(file.usual_command(), Limits::Solution)?);
        Ok(file)
    }

    /// Whether loading left out top-level code that the judge would run. Ask before any case.
    pub fn skipped_tests(&self) -> bool {
        self.running.as_ref().is_some_and(|harness| harness.skipped_tests)
    }

    fn usual_command(&self) -> Command {
        self.build.command(self.build.recipe().start)
    }

    fn start(&self, command: Command, limits: Limits) -> Result<Harness, RunError> {
        let mut process = Process::spawn(command, limits)?;
        match next_message(&mut process, self.load_limit) {
            Message::Ready { answers_once, skipped_tests } => Ok(Harness {
                process,
                skipped_tests,
                cases_left: if answers_once { 1 } else { CASES_PER_PROCESS },
            }),
            Message::Missing => Err(LoadError::NoSolution(self.build.language).into()),
            Message::Syntax(words) => Err(self.build.compile_error(&words)),
            Message::Reply(Reply::Crash { line, how }) => {
                Err(LoadError::Crashes { line, how: self.with_heap_limit(how) }.into())
            }
            Message::Reply(_) => Err(LoadError::Hangs.into()),
        }
    }

    fn with_heap_limit(&self, mut crash: Crash) -> Crash {
        if let Crash::OutOfMemory(limits) = &mut crash {
            limits.heap = self.build.recipe().heap_limit;
        }
        crash
    }

    fn ask_through(&self, harness: &mut Harness, request: &str, limit: Duration) -> Reply {
        match harness.ask(request, limit) {
            Reply::Crash { line, how } => Reply::Crash { line, how: self.with_heap_limit(how) },
            other => other,
        }
    }

    fn ask_running(&mut self, request: &str, limit: Duration) -> Result<Reply, RunError> {
        let harness = self.running.take().filter(|harness| harness.cases_left > 0);
        let mut harness =
            harness.map_or_else(|| self.start(self.usual_command(), Limits::Solution), Ok)?;
        let reply = self.ask_through(&mut harness, request, limit);
        self.running = Some(harness).filter(|harness| harness.cases_left > 0);
        Ok(reply)
    }

    /// Runs the case again in a way that tells the line, with a debugging build if there is one.
    fn rerun_to_locate(&self, case: &Case) -> Option<(Reply, String)> {
        let (mut command, limits) = match self.build.recipe().debug {
            // The address sanitizer reserves terabytes, so it must watch its memory itself.
            Some((compile, start)) => self
                .build
                .run_steps(&[compile])
                .ok()
                .map(|()| (self.build.command(start), Limits::None))?,
            None => (self.usual_command(), Limits::Solution),
        };
        command.env("KEYFIT_LOCATE", "1").env(
            "ASAN_OPTIONS",
            "handle_abort=1:handle_sigill=1:detect_leaks=0:hard_rss_limit_mb=1024",
        );
        let mut harness = self.start(command, limits).ok()?;
        let reply = harness.ask(&plain_request(case), LOCATE_LIMIT);
        harness.process.end();
        Some((reply, harness.process.errors()))
    }
}

impl Harness {
    fn ask(&mut self, request: &str, limit: Duration) -> Reply {
        self.cases_left -= 1;
        self.process.send(request);
        let reply = match next_message(&mut self.process, limit) {
            Message::Reply(reply) => reply,
            _ => Reply::NotBoolean(String::new()),
        };
        if reply.ends_the_process() || self.process.has_ended() {
            self.cases_left = 0;
        }
        reply
    }
}

fn plain_request(case: &Case) -> String {
    protocol::request(case, &[], 0)
}

fn next_message(process: &mut Process, limit: Duration) -> Message {
    let wait = process.wait(limit, |output| protocol::parse(output, String::new).is_some());
    let message =
        protocol::parse(&process.output(), || process.last_words()).unwrap_or_else(|| {
            Message::Reply(match wait {
                Wait::Ended(status) => Reply::Crash { line: None, how: process.crash(status) },
                _ => Reply::Timeout { line: None },
            })
        });
    process.forget_output();
    message
}

impl Solution for SourceFile {
    type Error = RunError;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        self.ask_running(&plain_request(case), limit)
    }

    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        let mut harness = self.start(self.usual_command(), Limits::Solution)?;
        Ok(self.ask_through(&mut harness, &plain_request(case), limit))
    }

    fn locate(&mut self, case: &Case, mut reply: Reply) -> Reply {
        let has_debug_build = self.build.recipe().debug.is_some();
        let line = match &mut reply {
            Reply::Timeout { line: line @ None } => line,
            Reply::Crash { line: line @ None, .. } if has_debug_build => line,
            _ => return reply,
        };
        *line = self.rerun_to_locate(case).and_then(|(located, errors)| match located {
            Reply::Timeout { line: Some(line) } => Some(line),
            // The sanitizer's innermost frame in the solution.
            _ => {
                errors.lines().filter(|line| line.trim_start().starts_with('#')).find_map(|frame| {
                    let number =
                        frame.rsplit_once(self.build.recipe().file)?.1.strip_prefix(':')?;
                    number.split(':').next()?.trim().parse().ok()
                })
            }
        });
        reply
    }

    fn printed(&mut self, case: &Case, time: Duration) -> Option<u64> {
        let mut command = self.may_print.then(|| self.usual_command())?;
        command.env("KEYFIT_KEEP_OUTPUT", "1");
        let mut harness = self.start(command, Limits::Solution).ok()?;
        harness.ask(&plain_request(case), time);
        Some(harness.process.printed)
    }
}

impl Trial for SourceFile {
    fn replace(&mut self, text: &str) -> bool {
        if self.build.replace_source(text).is_err() {
            return false;
        }
        // A new harness reads the file anyway.
        let Some(harness) = &mut self.running else { return true };
        harness.process.send(protocol::RELOAD);
        match next_message(&mut harness.process, self.load_limit) {
            Message::Ready { .. } => true,
            Message::Reply(reply) if reply.ends_the_process() || harness.process.has_ended() => {
                self.running = None;
                false
            }
            _ => false,
        }
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> Reply {
        // A candidate that doesn't even load has failed like any other.
        let reply = self.ask_running(&protocol::request(case, switches, fuel), limit);
        reply.unwrap_or(Reply::NotBoolean(String::new()))
    }
}
