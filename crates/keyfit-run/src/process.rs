//! A child process with a time limit, whose output takes bounded memory. It knows nothing of grids.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use keyfit_check::Crash;

use crate::{RunError, janitor, system};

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
    /// The output is what was waited for.
    Satisfied,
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
    /// All the bytes of output so far, kept or not.
    pub(crate) printed: u64,
    has_ended: bool,
}

impl Process {
    pub(crate) fn spawn(mut command: Command, limits: Limits) -> Result<Self, RunError> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = janitor::spawn(&mut command)
            .map_err(|error| RunError::CannotStart(command.get_program().into(), error))?;
        if limits == Limits::Solution {
            system::limit(&child);
        }
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Chunk::Output, sender.clone());
        forward(child.stderr.take(), Chunk::Errors, sender);
        Ok(Self {
            child,
            chunks,
            output: Vec::new(),
            errors: Vec::new(),
            printed: 0,
            has_ended: false,
        })
    }

    /// Writes less than a pipe holds. If the process is gone, waiting for it will say so.
    pub(crate) fn send(&mut self, text: &str) {
        let _ = self.child.stdin.as_mut().map(|stdin| stdin.write_all(text.as_bytes()));
    }

    /// Closes its input and waits for its end.
    pub(crate) fn finish(&mut self, limit: Duration) -> Wait {
        self.child.stdin = None;
        self.wait(limit, |_| false)
    }

    /// Waits until the output satisfies, the process ends, or it has had `limit` to run in.
    pub(crate) fn wait(&mut self, limit: Duration, is_enough: impl Fn(&str) -> bool) -> Wait {
        let start = Instant::now();
        let (mut looked_at, mut first_usage) = (start, None);
        loop {
            let mut is_closed = false;
            match self.chunks.recv_timeout(TICK) {
                Ok(chunk) => {
                    // Only where a line may have ended is it worth looking.
                    if self.keep(chunk) && self.child.stdin.is_some() && is_enough(&self.output()) {
                        return Wait::Satisfied;
                    }
                    if looked_at.elapsed() < TICK {
                        continue;
                    }
                }
                Err(error) => is_closed = error == RecvTimeoutError::Disconnected,
            }
            looked_at = Instant::now();
            if let Ok(Some(status)) = self.child.try_wait() {
                self.end();
                return Wait::Ended(status);
            }
            if is_closed {
                // It is about to end, unless it has closed its streams and gone on.
                std::thread::sleep((start.elapsed() / 50).min(TICK));
            }
            if start.elapsed() >= TICK && first_usage.is_none() {
                first_usage = system::usage(&self.child);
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
        let usages = before.zip(system::usage(&self.child));
        usages.is_some_and(|(before, now)| {
            now.is_runnable && now.processor_time.saturating_sub(before.processor_time) < limit
        })
    }

    /// Ends the process and all that it has started, and reads what they had written.
    pub(crate) fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            janitor::end(&mut self.child);
            // Something out of reach may still hold the pipes.
            let deadline = Instant::now() + Duration::from_secs(1);
            while let Some(Ok(chunk)) = deadline
                .checked_duration_since(Instant::now())
                .map(|left| self.chunks.recv_timeout(left))
            {
                self.keep(chunk);
            }
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Returns whether the chunk was output with a line's end in it.
    fn keep(&mut self, chunk: Chunk) -> bool {
        if let Chunk::Output(bytes) = &chunk {
            self.printed += bytes.len() as u64;
        }
        let (kept, bytes, head) = match chunk {
            Chunk::Output(bytes) => (&mut self.output, bytes, 0),
            Chunk::Errors(bytes) => (&mut self.errors, bytes, KEPT_BYTES),
        };
        kept.extend_from_slice(&bytes);
        if kept.len() > head + 2 * KEPT_BYTES {
            kept.drain(head..kept.len() - KEPT_BYTES);
        }
        head == 0 && bytes.contains(&b'\n')
    }

    pub(crate) fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub(crate) fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors).into()
    }

    pub(crate) fn forget_output(&mut self) {
        self.output.clear();
    }

    /// The last line on standard error.
    pub(crate) fn last_words(&self) -> String {
        self.errors().trim().lines().next_back().unwrap_or("").trim().chars().take(300).collect()
    }

    /// How a process that ended with `status` crashed.
    pub(crate) fn crash(&self, status: ExitStatus) -> Crash {
        match system::signal(status) {
            _ if self.errors().contains("out of memory") => system::out_of_memory(),
            Some(signal) => Crash::Killed { signal, said: self.last_words() },
            None => Crash::Exited { code: status.code(), said: self.last_words() },
        }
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
