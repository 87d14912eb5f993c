//! A solution that is a program of its own: one run for each case.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use keyfit_check::formats::ProgramInput;
use keyfit_check::{Case, Reply, Solution};

use crate::RunError;
use crate::lines::Lines;
use crate::process::{Limits, Process, Wait};

pub struct Program {
    program: OsString,
    args: Vec<OsString>,
    pub input: ProgramInput,
}

impl Program {
    pub fn new(program: OsString, args: Vec<OsString>, input: ProgramInput) -> Self {
        Self { program, args, input }
    }

    fn start(&self, case: &Case) -> Result<Process, RunError> {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        // On a large machine, a JVM or NumPy would take more than the memory limit just to start.
        for (name, value) in [("JAVA_TOOL_OPTIONS", "-Xms32m"), ("OPENBLAS_NUM_THREADS", "1")] {
            if std::env::var_os(name).is_none() {
                command.env(name, value);
            }
        }
        let mut process = Process::spawn(command, Limits::Solution)?;
        process.lines = Some(Lines::such_that(|line| answer_in(line).is_some()));
        process.send(&self.input.write(case));
        Ok(process)
    }
}

/// A line that starts with `true` or `false` is an answer. Others are the program's own business.
fn answer_in(line: &str) -> Option<bool> {
    line.split_whitespace().next()?.to_ascii_lowercase().parse().ok()
}

impl Solution for Program {
    type Error = RunError;

    fn ask(&mut self, case: &Case, limit: Duration) -> Result<Reply, RunError> {
        let mut process = self.start(case)?;
        let Wait::Ended(status) = process.finish(limit) else {
            return Ok(Reply::Timeout { line: None });
        };
        let output = process.output();
        let answer = process.lines.as_ref().and_then(|lines| answer_in(lines.wanted.back()?));
        Ok(match (answer, status.code()) {
            // Exit code 1 may mean "no", as it does for `keyfit solve`.
            (Some(answer), Some(0)) | (Some(answer @ false), Some(1)) => Reply::Answer(answer),
            (None, Some(0)) => Reply::NotBoolean(
                output.trim().lines().next_back().unwrap_or("").chars().take(200).collect(),
            ),
            _ => Reply::Crash { line: None, how: process.crash(status) },
        })
    }

    fn printed(&mut self, case: &Case, time: Duration) -> Option<u64> {
        let mut process = self.start(case).ok()?;
        process.finish(time);
        Some(process.printed)
    }
}
