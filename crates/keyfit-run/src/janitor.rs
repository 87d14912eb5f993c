//! Sees that no process and no temporary file outlives keyfit, after Ctrl-C either.
//!
//! The list is global because the interrupt handler needs it. That handler keeps the lock until the
//! process exits, so nothing new can start behind its back.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crate::system;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

struct Belongings {
    /// Each leads a group of processes.
    children: Vec<u32>,
    /// Children that this process had before, which are not ours to end.
    inherited: Vec<u32>,
    folders: Vec<PathBuf>,
}

static BELONGINGS: Mutex<Belongings> =
    Mutex::new(Belongings { children: Vec::new(), inherited: Vec::new(), folders: Vec::new() });

fn belongings() -> MutexGuard<'static, Belongings> {
    BELONGINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn start() {
    static START: Once = Once::new();
    START.call_once(|| {
        belongings().inherited = system::adopt_orphans();
        // Without a handler, all but the tidying after Ctrl-C still works.
        let _ = ctrlc::set_handler(|| {
            let belongings = belongings();
            belongings.children.iter().copied().for_each(system::kill_group);
            system::kill_children_except(&belongings.inherited);
            belongings.folders.iter().for_each(|folder| remove(folder));
            std::process::exit(INTERRUPTED);
        });
    });
}

pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut belongings = belongings();
    let child = system::in_own_group(command).spawn()?;
    belongings.children.push(child.id());
    Ok(child)
}

/// Ends `child` with its group, which may outlive it, and any process that has left the group.
pub(crate) fn end(child: &mut Child) {
    let mut belongings = belongings();
    system::kill_group(child.id());
    let _ = child.kill();
    let _ = child.wait();
    belongings.children.retain(|&id| id != child.id());
    system::kill_children_except(&[&belongings.children[..], &belongings.inherited].concat());
}

/// A temporary folder.
pub(crate) struct Workspace(PathBuf);

impl Workspace {
    pub(crate) fn new() -> io::Result<Self> {
        start();
        let mut belongings = belongings();
        let path = tempfile::Builder::new().prefix("keyfit-").tempdir()?.keep();
        belongings.folders.push(path.clone());
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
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
