//! A child process with a time limit, whose output takes bounded memory. It knows nothing of grids.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use keyfit_check::Crash;

use crate::janitor::Child;
use crate::lines::Lines;
use crate::{RunError, system};

/// Of each stream, this much of the end is kept. Of standard error, as much of the start too.
const KEPT_BYTES: usize = 1 << 15;

/// How often a silent process is looked at.
const TICK: Duration = Duration::from_millis(20);

/// On a busy machine, a process that is waiting for a processor gets up to this many times its limit.
const MAX_STRETCH: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limits {
    /// For compilers.
    None,
    Solution,
}

pub(crate) enum Wait {
    Line(String),
    Ended(ExitStatus),
    TimedOut,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Dropping it ends the process and all that it has started.
pub(crate) struct Process {
    child: Child,
    /// Closed once both streams are.
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
    /// The lines of output that the caller wants, however much else is printed.
    pub(crate) lines: Option<Lines>,
    /// All the bytes of output so far, kept or not.
    pub(crate) printed: u64,
    pub(crate) has_ended: bool,
    /// If it has ended by itself.
    status: Option<ExitStatus>,
}

impl Process {
    pub(crate) fn spawn(command: Command, limits: Limits) -> Result<Self, RunError> {
        Self::spawn_by(command, limits, Child::spawn)
    }

    /// `spawn` may confine it.
    pub(crate) fn spawn_by(
        mut command: Command,
        limits: Limits,
        spawn: impl FnOnce(Command) -> io::Result<Child>,
    ) -> Result<Self, RunError> {
        if limits == Limits::Solution {
            system::limit(&mut command);
        }
        let program = command.get_program().to_owned();
        let mut child = spawn(command).map_err(|error| RunError::CannotStart(program, error))?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Chunk::Output, sender.clone());
        forward(child.stderr.take(), Chunk::Errors, sender);
        Ok(Self {
            child,
            chunks,
            output: Vec::new(),
            errors: Vec::new(),
            lines: None,
            printed: 0,
            has_ended: false,
            status: None,
        })
    }

    /// Writes less than a pipe holds. If the process is gone, waiting for it will say so.
    pub(crate) fn send(&mut self, text: &str) {
        let _ = self.child.stdin.as_mut().map(|stdin| stdin.write_all(text.as_bytes()));
    }

    pub(crate) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// Closes its input and waits for its end.
    pub(crate) fn finish(&mut self, limit: Duration) -> Wait {
        self.close_input();
        self.wait(limit, |_| None)
    }

    /// Waits for the next of `lines`.
    pub(crate) fn next_line(&mut self, limit: Duration) -> Wait {
        let take = |process: &mut Self| process.lines.as_mut()?.wanted.pop_front();
        if let Some(line) = take(self) {
            return Wait::Line(line);
        }
        match self.wait(limit, take) {
            Wait::Ended(status) => take(self).map_or(Wait::Ended(status), Wait::Line),
            other => other,
        }
    }

    /// Waits until `take` gives a line, the process ends, or it has had `limit` to run in.
    fn wait(&mut self, limit: Duration, take: impl Fn(&mut Self) -> Option<String>) -> Wait {
        if let Some(status) = self.status {
            return Wait::Ended(status);
        }
        let start = Instant::now();
        let (mut looked_at, mut first_usage) = (start, None);
        loop {
            let mut is_closed = false;
            match self.chunks.recv_timeout(TICK) {
                Ok(chunk) => {
                    self.keep(chunk);
                    if let Some(line) = take(self) {
                        return Wait::Line(line);
                    }
                    if looked_at.elapsed() < TICK {
                        continue;
                    }
                }
                Err(error) => is_closed = error == RecvTimeoutError::Disconnected,
            }
            looked_at = Instant::now();
            self.status = self.child.status();
            if let Some(status) = self.status {
                self.end();
                return Wait::Ended(status);
            }
            if is_closed {
                // It is about to end, unless it has closed its streams and gone on.
                std::thread::sleep((start.elapsed() / 50).min(TICK));
            }
            if start.elapsed() >= TICK && first_usage.is_none() {
                first_usage = system::usage(self.child.id);
            }
            if start.elapsed() >= limit
                && (start.elapsed() >= limit * MAX_STRETCH || !self.is_starved(limit, first_usage))
            {
                return Wait::TimedOut;
            }
        }
    }

    /// Whether it wants to run but has had less than `limit` of a processor.
    fn is_starved(&self, limit: Duration, before: Option<system::Usage>) -> bool {
        let usages = before.zip(system::usage(self.child.id));
        usages.is_some_and(|(before, now)| {
            now.is_runnable && now.processor_time.saturating_sub(before.processor_time) < limit
        })
    }

    /// Ends the process and all that it has started, and reads what they had written.
    pub(crate) fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            self.child.end();
            // Something out of reach may still hold the pipes.
            let deadline = Instant::now() + Duration::from_secs(1);
            while let Some(left) = deadline.checked_duration_since(Instant::now())
                && let Ok(chunk) = self.chunks.recv_timeout(left)
            {
                self.keep(chunk);
            }
            self.lines.iter_mut().for_each(Lines::end_line);
        }
    }

    fn keep(&mut self, chunk: Chunk) {
        if let Chunk::Output(bytes) = &chunk {
            self.printed += bytes.len() as u64;
            self.lines.iter_mut().for_each(|lines| lines.feed(bytes));
        }
        let (kept, bytes, head) = match chunk {
            Chunk::Output(bytes) => (&mut self.output, bytes, 0),
            Chunk::Errors(bytes) => (&mut self.errors, bytes, KEPT_BYTES),
        };
        kept.extend_from_slice(&bytes);
        if kept.len() > head + 2 * KEPT_BYTES {
            kept.drain(head..kept.len() - KEPT_BYTES);
        }
    }

    pub(crate) fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub(crate) fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors).into()
    }

    /// The last line on standard error.
    pub(crate) fn last_words(&self) -> String {
        self.errors().trim().lines().next_back().unwrap_or("").trim().chars().take(300).collect()
    }

    /// How a process that ended with `status` crashed.
    pub(crate) fn crash(&self, status: ExitStatus) -> Crash {
        system::crash(status, self.last_words())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn forward(
    stream: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    let Some(mut stream) = stream else { return };
    std::thread::spawn(move || {
        let mut buffer = vec![0; KEPT_BYTES];
        while let Ok(len @ 1..) = stream.read(&mut buffer) {
            if sender.send(wrap(buffer[..len].to_vec())).is_err() {
                break;
            }
        }
    });
}
