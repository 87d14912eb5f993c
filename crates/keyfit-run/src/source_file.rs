//! A solution in a source file, asked through its language's harness.

use std::path::Path;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use keyfit_check::protocol::{self, Message, Switch, TrialReply};
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Crash, LoadError, Reply, Solution, Timed};
use keyfit_source::{SourceCode, SourceNote};

use crate::build::Build;
use crate::lines::Lines;
use crate::process::{Limits, Process, Wait};
use crate::toolchains::{Locating, Toolchain};
use crate::{RunError, system};

/// How often a case must fail in the harness, and pass without it, before the harness is blamed.
const ROUNDS_TO_BLAME_THE_HARNESS: usize = 5;

/// The least time that a harness gets to start and to run the file's top-level code.
const LOAD_LIMIT: Duration = Duration::from_secs(10);

/// A harness is replaced after this many cases, which ends whatever the solution has left running.
const CASES_PER_PROCESS: usize = 1000;

/// A trial is asked thousands of tiny cases, and each new process has to warm up again.
const CASES_PER_TRIAL_PROCESS: usize = 50_000;

/// Each may fill the limit of memory.
const MOST_SIDE_BY_SIDE: usize = 4;

const LOCATE_LIMIT: Duration = Duration::from_secs(5);

/// A file with none of these is not run again to measure its output.
const PRINTING_WORDS: [&str; 6] = ["print", "cout", "put", "console", "stdout", "System.out"];

pub struct SourceFile {
    /// Before `build`, so that the process ends before its folder goes.
    running: Option<Harness>,
    pub(crate) build: Build,
    load_limit: Duration,
    may_print: bool,
    /// The file's top level has failed when it was run again in one process.
    needs_a_process_for_each_case: bool,
    /// What building and loading the file took that the judge would not do.
    pub notes: Vec<SourceNote>,
}

struct Harness {
    toolchain: &'static Toolchain,
    process: Process,
    cases_left: usize,
    notes: Vec<SourceNote>,
}

impl Harness {
    fn exchange(&mut self, request: &str, limit: Duration) -> Message {
        self.process.send(request);
        let message = next_message(self.toolchain, &mut self.process, limit);
        let is_fatal = matches!(&message, Message::Reply(trial) if trial.reply.ends_the_process());
        if is_fatal || self.process.has_ended {
            self.cases_left = 0;
        }
        message
    }

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        Ok(reply_in(self.exchange(&request_for(case), limit))?.reply)
    }

    /// Takes one case after another, until none is left or any has failed.
    fn work_through(mut self, cases: &Mutex<&[Case]>, limit: Duration) -> Vec<Timed> {
        let mut done = Vec::new();
        while let Some(&case) = cases.lock().ok().and_then(|mut it| it.split_off_first()) {
            let start = Instant::now();
            let Message::Reply(TrialReply { reply, .. }) =
                self.exchange(&request_for(&case), limit)
            else {
                break;
            };
            let has_failed = !reply.is_right_for(&case);
            // The processes share a folder, so any other failure may be the doing of another.
            if !has_failed || reply.is_timeout() {
                done.push(Timed { case, reply, took: start.elapsed() });
            }
            if has_failed {
                cases.lock().into_iter().for_each(|mut left| *left = &[]);
            }
        }
        done
    }
}

fn next_message(toolchain: &Toolchain, process: &mut Process, limit: Duration) -> Message {
    let memory = toolchain.heap_limit.or(system::MEMORY_LIMIT);
    let reply = match process.next_line(limit) {
        Wait::Line(line) => return protocol::parse(&line, memory, || process.last_words()),
        Wait::Ended(status) => {
            let how = process.crash(status);
            let is_out_of_memory = (toolchain.is_out_of_memory)(&how);
            let how = if is_out_of_memory { Crash::OutOfMemory(memory) } else { how };
            Reply::Crash { line: None, how }
        }
        Wait::TimedOut => Reply::Timeout { line: None },
    };
    Message::Reply(reply.into())
}

impl SourceFile {
    /// Builds the file and loads it once, so that a file that can't be run is known at once.
    /// `folder` is where its helpers may be.
    pub fn new(source: &SourceCode, folder: &Path, limit: Duration) -> Result<Self, RunError> {
        let (plan, text) = (Build::new(source, folder)?, &source.text);
        match plan.compiled(text).and_then(|build| Self::load(build, text, limit)) {
            Err(RunError::Load(error)) => Err(plan.blame(error)?.at_its_root(source).into()),
            other => other,
        }
    }

    pub(crate) fn load(build: Build, text: &str, limit: Duration) -> Result<Self, RunError> {
        let mut file = Self {
            running: None,
            load_limit: limit.max(LOAD_LIMIT),
            may_print: PRINTING_WORDS.iter().any(|word| text.contains(word)),
            needs_a_process_for_each_case: false,
            notes: (build.toolchain.notes)(text, &build.home, &build.options),
            build,
        };
        let mut harness = file.start_as_usual()?;
        file.notes.append(&mut harness.notes);
        file.running = Some(harness);
        Ok(file)
    }

    fn cases_per_process(&self) -> usize {
        if self.build.is_a_trial { CASES_PER_TRIAL_PROCESS } else { CASES_PER_PROCESS }
    }

    fn start_as_usual(&self) -> Result<Harness, RunError> {
        self.when_ready(self.build.spawn(self.build.clean_start(), Limits::Solution)?)
    }

    /// Starts a harness in one of the modes that the protocol has a variable for.
    fn spawn_with(&self, variable: &str) -> Result<Process, RunError> {
        let mut command = self.build.clean_start();
        command.env(variable, "1");
        self.build.spawn(command, Limits::Solution)
    }

    fn when_ready(&self, mut process: Process) -> Result<Harness, RunError> {
        process.lines = Some(Lines::such_that(protocol::is_message));
        match next_message(self.build.toolchain, &mut process, self.load_limit) {
            Message::Ready { answers_once, notes } => {
                let is_once = answers_once || self.needs_a_process_for_each_case;
                let cases_left = if is_once { 1 } else { self.cases_per_process() };
                Ok(Harness { toolchain: self.build.toolchain, process, notes, cases_left })
            }
            Message::Missing => Err(LoadError::NoSolution(self.build.language).into()),
            Message::Syntax { words, .. } => Err(self.build.compile_error(&words)),
            Message::Lacks(feature) => Err(RunError::NodeLacks(feature)),
            Message::Unloadable(error) => Err(error.into()),
            Message::Reply(TrialReply { reply: Reply::Crash { line, how }, .. }) => {
                Err(LoadError::Crashes { line, how }.into())
            }
            Message::Reply(_) | Message::Spent => Err(LoadError::Hangs.into()),
        }
    }

    fn ask_running(&mut self, request: &str, limit: Duration) -> Result<TrialReply, RunError> {
        let mut harness = self.running.take().map_or_else(|| self.start_as_usual(), Ok)?;
        harness.cases_left -= 1;
        let mut message = harness.exchange(request, limit);
        if matches!(message, Message::Spent) {
            // A harness that has lasted for several cases may do so again.
            let cases_asked = self.cases_per_process() - harness.cases_left;
            self.needs_a_process_for_each_case |= cases_asked <= 2;
            drop(harness);
            message = self.start_as_usual()?.exchange(request, limit);
        } else if harness.cases_left > 0 {
            self.running = Some(harness);
        }
        reply_in(message)
    }

    /// Runs the case again in a way that tells the line, with a debugging build if there is one.
    fn rerun_to_locate(&self, case: &Case) -> Option<(Reply, String)> {
        let (mut command, limits) = match self.build.toolchain.locating {
            Locating::AsUsual => (self.build.clean_start(), Limits::Solution),
            Locating::WithoutLimits => (self.build.clean_start(), Limits::None),
            Locating::DebugBuild(compile) => {
                self.build.run_steps(&[compile]).ok()?;
                (self.build.command((None, "debug.exe")), Limits::None)
            }
        };
        command.env("KEYFIT_LOCATE", "1").env("SWIFT_BACKTRACE", "enable=yes,color=no").env(
            "ASAN_OPTIONS",
            "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:hard_rss_limit_mb=1024",
        );
        let mut harness = self.when_ready(self.build.spawn(command, limits).ok()?).ok()?;
        let reply = harness.ask(case, LOCATE_LIMIT).ok()?;
        harness.process.end();
        Some((reply, harness.process.errors()))
    }
}

fn request_for(case: &Case) -> String {
    protocol::request(case, &[], 0)
}

fn reply_in(message: Message) -> Result<TrialReply, RunError> {
    match message {
        Message::Reply(reply) => Ok(reply),
        Message::Lacks(feature) => Err(RunError::NodeLacks(feature)),
        Message::Unloadable(error) => Err(error.into()),
        _ => Ok(TrialReply::failure()),
    }
}

impl Solution for SourceFile {
    type Error = RunError;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        Ok(self.ask_running(&request_for(case), limit)?.reply)
    }

    fn ask_side_by_side(&mut self, cases: &[Case], limit: Duration) -> Vec<Timed> {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_SIDE_BY_SIDE);
        let lasts = |harness: &Harness| harness.cases_left >= cases.len();
        let started = (0..cores).map_while(|_| self.start_as_usual().ok().filter(lasts));
        let cases = &Mutex::new(cases);
        thread::scope(|scope| {
            let work = |harness: Harness| scope.spawn(move || harness.work_through(cases, limit));
            let threads: Vec<_> = started.map(work).collect();
            threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
        })
    }

    fn ask_afresh(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        let mut process = self.spawn_with("KEYFIT_PLAIN")?;
        process.send(&request_for(case));
        process.close_input();
        let mut harness = self.when_ready(process)?;
        Ok(reply_in(next_message(self.build.toolchain, &mut harness.process, limit))?.reply)
    }

    fn rule_out_own_fault(&mut self, case: &Case, limit: Duration) -> Result<(), RunError> {
        for _ in 0..ROUNDS_TO_BLAME_THE_HARNESS {
            let in_harness = self.start_as_usual()?.ask(case, limit)?;
            if in_harness.is_right_for(case) || !self.ask_afresh(case, limit)?.is_right_for(case) {
                return Ok(());
            }
        }
        Err(RunError::HarnessInterferes)
    }

    fn locate(&mut self, case: &Case, mut reply: Reply) -> Reply {
        let has_debug_build = matches!(self.build.toolchain.locating, Locating::DebugBuild(_));
        let line = match &mut reply {
            Reply::Timeout { line: line @ None } => line,
            Reply::Crash { line: line @ None, .. } if has_debug_build => line,
            _ => return reply,
        };
        *line = self.rerun_to_locate(case).and_then(|(located, errors)| match located {
            Reply::Timeout { line: Some(line) } => Some(line),
            // The innermost frame in the solution.
            _ => errors.lines().find_map(|frame| {
                let number = frame.rsplit_once(self.build.toolchain.file)?.1.strip_prefix(':')?;
                number.split(':').next()?.trim().parse().ok().filter(|&line| line > 0)
            }),
        });
        reply
    }

    fn printed(&mut self, case: &Case, time: Duration) -> Option<u64> {
        let process = self.may_print.then(|| self.spawn_with("KEYFIT_KEEP_OUTPUT"))?;
        let mut harness = self.when_ready(process.ok()?).ok()?;
        harness.exchange(&request_for(case), time);
        Some(harness.process.printed)
    }

    fn needs_a_deep_stack(&mut self, case: &Case, limit: Duration) -> bool {
        let with_the_usual_stack = || {
            let mut harness = self.when_ready(self.spawn_with("KEYFIT_USUAL_STACK")?)?;
            harness.ask(case, limit)
        };
        self.build.toolchain.deepens_the_stack
            && with_the_usual_stack().is_ok_and(|reply| reply.is_exhaustion())
    }
}

impl Trial for SourceFile {
    fn replace(&mut self, text: &str) -> bool {
        if self.build.replace_source(text).is_err() {
            return false;
        }
        // A new harness reads the file anyway.
        let Some(mut harness) = self.running.take() else { return true };
        let message = harness.exchange(protocol::RELOAD, self.load_limit);
        if harness.cases_left > 0 && !matches!(message, Message::Spent) {
            self.running = Some(harness);
        }
        matches!(message, Message::Ready { .. } | Message::Spent)
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], fuel: u32, limit: Duration) -> TrialReply {
        let reply = self.ask_running(&protocol::request(case, switches, fuel), limit);
        reply.unwrap_or(TrialReply::failure())
    }
}
