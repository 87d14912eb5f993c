//! Sees that no process and no temporary file outlives keyfit, after Ctrl-C either.
//!
//! The list is global because the interrupt handler needs it. That handler keeps the lock until the
//! process exits, so nothing new can start behind its back.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use process_wrap::std::ChildWrapper;

use crate::system::{self, Watchdog};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

struct Belongings {
    /// By their ids. Each leads a group of processes.
    children: BTreeMap<u32, Box<dyn ChildWrapper>>,
    /// The watchdog, and children that this process had before. They are not ours to end.
    spared: Vec<u32>,
    watchdog: Option<Watchdog>,
    folders: Vec<PathBuf>,
}

static BELONGINGS: LazyLock<Mutex<Belongings>> = LazyLock::new(|| {
    // Without a handler, all but the tidying after Ctrl-C still works.
    let _ = ctrlc::set_handler(|| tidy_and_exit());
    system::prepare_windows();
    let mut spared = system::adopt_orphans();
    let watchdog = Watchdog::start();
    spared.extend(watchdog.as_ref().map(Watchdog::id));
    Mutex::new(Belongings { children: BTreeMap::new(), spared, watchdog, folders: Vec::new() })
});

fn belongings() -> MutexGuard<'static, Belongings> {
    BELONGINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn tidy_and_exit() -> ! {
    let mut belongings = belongings();
    while let Some(&id) = belongings.children.keys().next() {
        belongings.end(id);
    }
    belongings.folders.iter().for_each(|folder| remove(folder));
    std::process::exit(INTERRUPTED);
}

impl Belongings {
    /// Ends a child with its group, which may outlive it, and any process that has left the group.
    fn end(&mut self, id: u32) {
        let Some(mut child) = self.children.remove(&id) else { return };
        let _ = child.start_kill();
        // The child itself may have left its group.
        let _ = child.inner_mut().kill();
        self.tell_watchdog();
        let running = self.children.keys().copied();
        system::kill_children_except(&running.chain(self.spared.clone()).collect::<Vec<_>>());
    }

    fn tell_watchdog(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.watch(self.children.keys().copied());
        }
    }
}

/// A child process, which the janitor keeps.
pub(crate) struct Child {
    pub(crate) id: u32,
    pub(crate) stdin: Option<ChildStdin>,
    pub(crate) stdout: Option<ChildStdout>,
    pub(crate) stderr: Option<ChildStderr>,
}

impl Child {
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut belongings = belongings();
        let mut child = system::spawn_as_group(command)?;
        let handle = Self {
            id: child.id(),
            stdin: child.stdin().take(),
            stdout: child.stdout().take(),
            stderr: child.stderr().take(),
        };
        belongings.children.insert(handle.id, child);
        belongings.tell_watchdog();
        Ok(handle)
    }

    /// How it has ended, if it has. Its own children may live on.
    pub(crate) fn status(&self) -> Option<ExitStatus> {
        belongings().children.get_mut(&self.id)?.inner_mut().try_wait().ok()?
    }

    pub(crate) fn end(&self) {
        belongings().end(self.id);
    }
}

/// A temporary folder.
pub(crate) struct Workspace(pub(crate) PathBuf);

impl Workspace {
    pub(crate) fn new() -> io::Result<Self> {
        let mut belongings = belongings();
        let path = tempfile::Builder::new().prefix("keyfit-").tempdir()?.keep();
        belongings.folders.push(path.clone());
        Ok(Self(path))
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let mut belongings = belongings();
        remove(&self.0);
        belongings.folders.retain(|folder| *folder != self.0);
    }
}

/// A process that has just been killed may hold its files a moment longer.
fn remove(folder: &Path) {
    for _ in 0..20 {
        if std::fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}
