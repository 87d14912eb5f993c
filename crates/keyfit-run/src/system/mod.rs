//! All that differs between operating systems. Where a system lacks a means, it goes without.
//!
//! | | Linux | Other Unix | Windows |
//! |---|---|---|---|
//! | Ends a solution's children | all | those in its group | all, by a job object |
//! | Ends them if keyfit is killed | by a `watchdog` | the same | the job ends with keyfit |
//! | Limits memory | yes | only a runtime's own heap | the same |
//! | Allows for a busy machine | yes | by the second run alone | the same |
//! | Has a wall for changed copies | `landlock` | `seatbelt`, on macOS | none |

#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(not(target_os = "linux"), path = "seatbelt.rs")]
mod confinement;
mod hooks;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "not_linux.rs")]
mod kernel;
mod watchdog;

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub(crate) use confinement::spawn_confined;
pub(crate) use hooks::{limit, prepare_windows};
pub(crate) use kernel::{adopt_orphans, kill_children_except, usage};
use keyfit_check::Crash;
use process_wrap::std::{ChildWrapper, CommandWrap};
pub(crate) use watchdog::Watchdog;

/// Only Linux enforces it.
const MEMORY_LIMIT_MIB: u32 = 1024;

pub(crate) const MEMORY_LIMIT: Option<u32> =
    if cfg!(target_os = "linux") { Some(MEMORY_LIMIT_MIB) } else { None };

/// Of a process and its descendants.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) processor_time: Duration,
    pub(crate) is_runnable: bool,
}

/// Killing the child then kills all that it has started, and Ctrl-C reaches keyfit alone.
pub(crate) fn spawn_as_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
        use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
    }
    command.spawn()
}

/// `said` is the last thing that the process wrote to standard error.
pub(crate) fn crash(status: ExitStatus, said: String) -> Crash {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Crash::Killed { signal, said };
    }
    // On Windows, a process that an exception ends has that exception's code, whose top bits are set.
    const ERROR_SEVERITY: u32 = 0xC000_0000;
    match status.code().map(i32::cast_unsigned) {
        Some(code)
            if cfg!(windows) && (ERROR_SEVERITY..ERROR_SEVERITY + 0x1000).contains(&code) =>
        {
            Crash::WindowsException { code, said }
        }
        _ => Crash::Exited { code: status.code(), said },
    }
}
