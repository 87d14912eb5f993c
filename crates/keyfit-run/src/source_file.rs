//! A solution in a source file, asked through its language's harness.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use keyfit_check::protocol::{self, Message, Switch, TrialReply};
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Crash, LoadError, MemoryLimits, Reply, Solution};
use keyfit_source::{SourceCode, SourceNote};

use crate::build::Build;
use crate::lines::Lines;
use crate::process::{Limits, Process, Wait};
use crate::setup::Setup;
use crate::toolchains::{Locating, Toolchain};
use crate::{RunError, system};

/// How often a case must fail in the harness, and pass without it, before the harness is blamed.
const ROUNDS_TO_BLAME_THE_HARNESS: usize = 5;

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
    /// The file's top level has failed when it was run again in one process.
    needs_a_process_for_each_case: bool,
    /// What building and loading the file took that the judge would not do.
    pub notes: Vec<SourceNote>,
}

struct Harness {
    process: Process,
    cases_left: usize,
    notes: Vec<SourceNote>,
}

impl SourceFile {
    /// Builds the file and loads it once, so that a file that can't be run is known at once.
    /// `folder` is where its helpers may be.
    pub fn new(source: &SourceCode, folder: &Path, limit: Duration) -> Result<Self, RunError> {
        let (setup, text) = (Setup::new(source, folder)?, &source.text);
        let file = Build::first(&setup, text).and_then(|build| Self::load(build, text, limit));
        file.map_err(|error| match setup.blame(error) {
            RunError::Load(error) => error.at_its_root(source).into(),
            other => other,
        })
    }

    pub(crate) fn load(build: Build, text: &str, limit: Duration) -> Result<Self, RunError> {
        let mut file = Self {
            running: None,
            load_limit: limit.max(LOAD_LIMIT),
            may_print: PRINTING_WORDS.iter().any(|word| text.contains(word)),
            needs_a_process_for_each_case: false,
            notes: (build.setup.toolchain.notes)(text, &build.setup.folder, &build.setup.options),
            build,
        };
        let mut harness = file.start_as_usual()?;
        file.notes.append(&mut harness.notes);
        file.running = Some(harness);
        Ok(file)
    }

    pub(crate) fn build(&self) -> &Build {
        &self.build
    }

    fn toolchain(&self) -> &'static Toolchain {
        self.build.setup.toolchain
    }

    fn usual_command(&self) -> Command {
        self.build.sweep();
        self.build.start_command()
    }

    fn start_as_usual(&self) -> Result<Harness, RunError> {
        self.start(self.usual_command(), Limits::Solution)
    }

    fn start(&self, command: Command, limits: Limits) -> Result<Harness, RunError> {
        self.when_ready(self.build.spawn(command, limits)?)
    }

    fn when_ready(&self, mut process: Process) -> Result<Harness, RunError> {
        process.lines = Some(Lines::such_that(protocol::is_message));
        match next_message(&mut process, self.load_limit) {
            Message::Ready { answers_once, notes } => {
                let is_once = answers_once || self.needs_a_process_for_each_case;
                Ok(Harness {
                    process,
                    notes,
                    cases_left: if is_once { 1 } else { CASES_PER_PROCESS },
                })
            }
            Message::Missing => Err(LoadError::NoSolution(self.build.setup.language).into()),
            Message::Syntax { words, .. } => Err(self.build.compile_error(&words)),
            Message::Lacks(feature) => Err(RunError::NodeLacks(feature)),
            Message::Unloadable(error) => Err(error.into()),
            Message::Reply(TrialReply { reply: Reply::Crash { line, how }, .. }) => {
                Err(LoadError::Crashes { line, how: self.with_heap_limit(how) }.into())
            }
            Message::Reply(_) | Message::Spent => Err(LoadError::Hangs.into()),
        }
    }

    /// Turns a crash from lack of memory into `OutOfMemory`, with the limits that applied.
    fn with_heap_limit(&self, crash: Crash) -> Crash {
        let Toolchain { heap_limit, is_out_of_memory, .. } = *self.toolchain();
        if matches!(crash, Crash::OutOfMemory(_)) || is_out_of_memory(&crash) {
            return Crash::OutOfMemory(MemoryLimits { heap: heap_limit, ..system::MEMORY_LIMITS });
        }
        crash
    }

    fn reply_in(&self, message: Message) -> Result<Reply, RunError> {
        Ok(self.trial_reply_in(message)?.reply)
    }

    fn trial_reply_in(&self, message: Message) -> Result<TrialReply, RunError> {
        match message {
            Message::Reply(TrialReply { reply: Reply::Crash { line, how }, rounds, record }) => {
                let reply = Reply::Crash { line, how: self.with_heap_limit(how) };
                Ok(TrialReply { reply, rounds, record })
            }
            Message::Reply(reply) => Ok(reply),
            Message::Lacks(feature) => Err(RunError::NodeLacks(feature)),
            Message::Unloadable(error) => Err(error.into()),
            _ => Ok(TrialReply::failure()),
        }
    }

    fn ask_running(&mut self, request: &str, limit: Duration) -> Result<TrialReply, RunError> {
        let mut harness = self.running.take().map_or_else(|| self.start_as_usual(), Ok)?;
        let mut message = harness.ask(request, limit);
        if matches!(message, Message::Spent) {
            // One that has lasted for several cases may do so again.
            self.needs_a_process_for_each_case |= harness.cases_left + 2 >= CASES_PER_PROCESS;
            drop(harness);
            message = self.start_as_usual()?.ask(request, limit);
        } else if harness.cases_left > 0 {
            self.running = Some(harness);
        }
        self.trial_reply_in(message)
    }

    /// Runs the case again in a way that tells the line, with a debugging build if there is one.
    fn rerun_to_locate(&self, case: &Case) -> Option<(Reply, String)> {
        let (mut command, limits) = match self.toolchain().locating {
            Locating::AsUsual => (self.usual_command(), Limits::Solution),
            Locating::WithoutLimits => (self.usual_command(), Limits::None),
            Locating::DebugBuild { compile, start } => {
                self.build.run_steps(&[compile]).ok()?;
                (self.build.command(start), Limits::None)
            }
        };
        command.env("KEYFIT_LOCATE", "1").env("SWIFT_BACKTRACE", "enable=yes,color=no").env(
            "ASAN_OPTIONS",
            "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:hard_rss_limit_mb=1024",
        );
        let mut harness = self.start(command, limits).ok()?;
        let reply = self.reply_in(harness.ask(&request_for(case), LOCATE_LIMIT)).ok()?;
        harness.process.end();
        Some((reply, harness.process.errors()))
    }
}

impl Harness {
    fn ask(&mut self, request: &str, limit: Duration) -> Message {
        self.cases_left -= 1;
        self.process.send(request);
        let message = next_message(&mut self.process, limit);
        if self.is_used_up_after(&message) {
            self.cases_left = 0;
        }
        message
    }

    fn is_used_up_after(&self, message: &Message) -> bool {
        self.process.has_ended()
            || matches!(message, Message::Reply(TrialReply { reply, .. }) if reply.ends_the_process())
    }
}

fn request_for(case: &Case) -> String {
    protocol::request(case, &[], 0)
}

fn next_message(process: &mut Process, limit: Duration) -> Message {
    match process.next_line(limit) {
        Wait::Line(line) => protocol::parse(&line, system::MEMORY_LIMITS, || process.last_words())
            .unwrap_or(Message::Reply(Reply::NotBoolean(line).into())),
        Wait::Ended(status) => {
            Message::Reply(Reply::Crash { line: None, how: process.crash(status) }.into())
        }
        Wait::TimedOut => Message::Reply(Reply::Timeout { line: None }.into()),
    }
}

impl Solution for SourceFile {
    type Error = RunError;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        Ok(self.ask_running(&request_for(case), limit)?.reply)
    }

    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        let mut command = self.usual_command();
        command.env("KEYFIT_PLAIN", "1");
        let mut process = self.build.spawn(command, Limits::Solution)?;
        process.send(&request_for(case));
        process.close_input();
        let mut harness = self.when_ready(process)?;
        self.reply_in(next_message(&mut harness.process, limit))
    }

    fn rule_out_own_fault(&mut self, case: &Case, limit: Duration) -> Result<(), RunError> {
        for _ in 0..ROUNDS_TO_BLAME_THE_HARNESS {
            let in_harness =
                self.reply_in(self.start_as_usual()?.ask(&request_for(case), limit))?;
            if in_harness.is_right_for(case) || !self.ask_afresh(case, limit)?.is_right_for(case) {
                return Ok(());
            }
        }
        Err(RunError::HarnessInterferes)
    }

    fn locate(&mut self, case: &Case, mut reply: Reply) -> Reply {
        let has_debug_build = matches!(self.toolchain().locating, Locating::DebugBuild { .. });
        let line = match &mut reply {
            Reply::Timeout { line: line @ None } => line,
            Reply::Crash { line: line @ None, .. } if has_debug_build => line,
            _ => return reply,
        };
        *line = self.rerun_to_locate(case).and_then(|(located, errors)| match located {
            Reply::Timeout { line: Some(line) } => Some(line),
            // The innermost frame in the solution.
            _ => errors.lines().find_map(|frame| {
                let number = frame.rsplit_once(self.toolchain().file)?.1.strip_prefix(':')?;
                number.split(':').next()?.trim().parse().ok().filter(|&line| line > 0)
            }),
        });
        reply
    }

    fn printed(&mut self, case: &Case, time: Duration) -> Option<u64> {
        let mut command = self.may_print.then(|| self.usual_command())?;
        command.env("KEYFIT_KEEP_OUTPUT", "1");
        let mut harness = self.start(command, Limits::Solution).ok()?;
        harness.ask(&request_for(case), time);
        Some(harness.process.printed)
    }

    fn needs_a_deep_stack(&mut self, case: &Case, limit: Duration) -> bool {
        let overflows = || {
            let mut command = self.usual_command();
            command.env("KEYFIT_USUAL_STACK", "1");
            let message =
                self.start(command, Limits::Solution).ok()?.ask(&request_for(case), limit);
            Some(self.reply_in(message).ok()?.is_exhaustion())
        };
        self.toolchain().deepens_the_stack && overflows().unwrap_or(false)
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
        let message = next_message(&mut harness.process, self.load_limit);
        if matches!(message, Message::Spent) || harness.is_used_up_after(&message) {
            self.running = None;
        }
        matches!(message, Message::Ready { .. } | Message::Spent)
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> TrialReply {
        let reply = self.ask_running(&protocol::request(case, switches, fuel), limit);
        reply.unwrap_or(TrialReply::failure())
    }
}
