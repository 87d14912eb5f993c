//! All that differs between operating systems. Where a system lacks a means, it goes without.
//!
//! | | Linux | Other Unix | Windows |
//! |---|---|---|---|
//! | Ends a solution's children | all | those in its group | those still in its tree |
//! | Limits memory | yes | only Java's and Node's heaps | the same |
//! | Allows for a busy machine | yes | by the second run alone | the same |

use std::time::Duration;

use keyfit_check::{Crash, MemoryLimits};

pub(crate) use family::{in_own_group, kill_group, signal};
pub(crate) use kernel::{adopt_orphans, kill_children_except, limit, usage, use_utf8};

/// Only Linux enforces it.
const MEMORY_LIMIT_MIB: u32 = 1024;

pub(crate) fn out_of_memory() -> Crash {
    let process = cfg!(target_os = "linux").then_some(MEMORY_LIMIT_MIB);
    Crash::OutOfMemory(MemoryLimits { heap: None, process })
}

/// Of a process and its descendants.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) processor_time: Duration,
    pub(crate) is_runnable: bool,
}

#[cfg(unix)]
mod family {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, ExitStatus};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
        command.process_group(0)
    }

    pub(crate) fn kill_group(leader: u32) {
        let _ = Pid::from_raw(leader as i32).map(|leader| kill_process_group(leader, Signal::KILL));
    }

    pub(crate) fn signal(status: ExitStatus) -> Option<i32> {
        status.signal()
    }
}

#[cfg(windows)]
mod family {
    use std::os::windows::process::CommandExt;
    use std::process::{Command, ExitStatus};

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP)
    }

    pub(crate) fn kill_group(leader: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
    }

    pub(crate) fn signal(_: ExitStatus) -> Option<i32> {
        None
    }
}

#[cfg(target_os = "linux")]
mod kernel {
    use std::fs;
    use std::path::PathBuf;
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

    use super::{MEMORY_LIMIT_MIB, Usage};

    const MEMORY_LIMIT: u64 = (MEMORY_LIMIT_MIB as u64) << 20;
    const FILE_LIMIT: u64 = 1 << 28;

    /// The unit of the times in `/proc`.
    const CLOCK_TICK: Duration = Duration::from_millis(10);

    /// Limits data and not address space, of which Java and Node reserve far more than they use.
    pub(crate) fn limit(child: &Child) {
        for (resource, most) in
            [(Resource::Data, MEMORY_LIMIT), (Resource::Fsize, FILE_LIMIT), (Resource::Core, 0)]
        {
            let _ = process::prlimit(
                Some(Pid::from_child(child)),
                resource,
                Rlimit { current: Some(most), maximum: Some(most) },
            );
        }
    }

    /// Under the C locale, javac can't write a class with a Korean name.
    pub(crate) fn use_utf8(command: &mut Command) {
        command.env("LC_ALL", "C.UTF-8");
    }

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
            let killed: Vec<Pid> = strays
                .filter(|&stray| process::kill_process(stray, Signal::KILL).is_ok())
                .collect();
            if killed
                .into_iter()
                .filter(|&stray| process::waitpid(Some(stray), WaitOptions::empty()).is_ok())
                .count()
                == 0
            {
                return;
            }
        }
    }

    pub(crate) fn usage(child: &Child) -> Option<Usage> {
        let mut usage = Usage { processor_time: Duration::ZERO, is_runnable: false };
        let mut ids = vec![child.id()];
        while let Some(id) = ids.pop() {
            // Its own user and system times, and those of the children that it has waited for.
            let ticks: u32 = stat(format!("/proc/{id}").into())
                .iter()
                .skip(11)
                .take(4)
                .flat_map(|ticks| ticks.parse::<u32>())
                .sum();
            usage.processor_time += CLOCK_TICK * ticks;
            usage.is_runnable |= threads(id).any(|thread| {
                stat(thread).first().is_some_and(|state| state == "R" || state == "D")
            });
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
        fs::read_dir(format!("/proc/{id}/task"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|thread| thread.path())
    }

    fn children(id: u32) -> Vec<u32> {
        if fs::exists("/proc/thread-self/children").unwrap_or(false) {
            let lists: String = threads(id)
                .flat_map(|thread| fs::read_to_string(thread.join("children")))
                .collect();
            return lists.split_whitespace().flat_map(str::parse).collect();
        }
        // Some kernels are built without those lists.
        let all = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        all.filter(|other: &u32| {
            stat(format!("/proc/{other}").into()).get(1) == Some(&id.to_string())
        })
        .collect()
    }
}

#[cfg(not(target_os = "linux"))]
mod kernel {
    use std::process::{Child, Command};

    pub(crate) fn limit(_: &Child) {}

    pub(crate) fn use_utf8(_: &mut Command) {}

    pub(crate) fn adopt_orphans() -> Vec<u32> {
        Vec::new()
    }

    pub(crate) fn kill_children_except(_: &[u32]) {}

    pub(crate) fn usage(_: &Child) -> Option<super::Usage> {
        None
    }
}
