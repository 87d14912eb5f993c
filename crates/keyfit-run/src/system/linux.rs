//! What Linux tells of processes, and lets a parent do about them.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::Usage;

/// The unit of the times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Makes this process the parent of any descendant that loses its own. Returns its children so far.
pub(crate) fn adopt_orphans() -> Vec<u32> {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    children(std::process::id())
}

/// The children of those killed become ours in turn, so it repeats until none is left.
pub(crate) fn kill_children_except(spared: &[u32]) {
    loop {
        let strays = children(std::process::id()).into_iter().filter(|id| !spared.contains(id));
        let strays = strays.filter_map(|id| Pid::from_raw(id as i32));
        let killed: Vec<Pid> =
            strays.filter(|&stray| process::kill_process(stray, Signal::KILL).is_ok()).collect();
        let reaped =
            killed.into_iter().flat_map(|id| process::waitpid(Some(id), WaitOptions::empty()));
        if reaped.count() == 0 {
            return;
        }
    }
}

pub(crate) fn usage(child: u32) -> Option<Usage> {
    let mut usage = Usage { processor_time: Duration::ZERO, is_runnable: false };
    let mut ids = vec![child];
    while let Some(id) = ids.pop() {
        // Its own user and system times, and those of the children that it has waited for.
        let fields = stat(format!("/proc/{id}").into());
        let ticks: u32 =
            fields.iter().skip(11).take(4).flat_map(|ticks| ticks.parse::<u32>()).sum();
        usage.processor_time += CLOCK_TICK * ticks;
        usage.is_runnable |= threads(id)
            .any(|thread| stat(thread).first().is_some_and(|state| state == "R" || state == "D"));
        ids.extend(children(id));
    }
    Some(usage)
}

/// The fields of `stat` from the state on. The name before it may hold anything.
fn stat(folder: PathBuf) -> Vec<String> {
    let text = fs::read_to_string(folder.join("stat")).unwrap_or_default();
    text.rsplit(')').next().unwrap_or("").split_whitespace().map(str::to_owned).collect()
}

fn threads(id: u32) -> impl Iterator<Item = PathBuf> {
    entries(format!("/proc/{id}/task")).map(|thread| thread.path())
}

fn entries(folder: String) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn children(id: u32) -> Vec<u32> {
    if fs::exists("/proc/thread-self/children").unwrap_or(false) {
        let lists: String =
            threads(id).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect();
        return lists.split_whitespace().flat_map(str::parse).collect();
    }
    // Some kernels are built without those lists.
    let all = entries("/proc".into()).filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    all.filter(|other: &u32| stat(format!("/proc/{other}").into()).get(1) == Some(&id.to_string()))
        .collect()
}
