//! The things for which no safe interface exists.

#![allow(unsafe_code)]

use std::process::Command;

/// Has the child set its own limits before it becomes the program. If they were set from outside,
/// the program would run for a moment without them.
#[cfg(target_os = "linux")]
pub(crate) fn limit(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // Data and not address space, of which the JVM and Node reserve far more than they use.
    const LIMITS: [(Resource, u64); 3] = [
        (Resource::Data, (super::MEMORY_LIMIT_MIB as u64) << 20),
        (Resource::Fsize, 256 << 20),
        (Resource::Core, 0),
    ];
    let set_limits = || {
        for (resource, most) in LIMITS {
            // The maximum stays, as C++'s harness adds the stack of each thread to the limit of data.
            // This fails only if the limit is lower already.
            let _ = setrlimit(resource, Rlimit { current: Some(most), ..getrlimit(resource) });
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls. It takes no lock and
    // allocates nothing.
    unsafe { command.pre_exec(set_limits) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn limit(_: &mut Command) {}

/// Windows ends a process as soon as its handler of a closing console returns. The `ctrlc` crate's
/// handler returns at once and leaves the work to another thread, which would be too late.
///
/// Windows may also show a dialog for each solution that crashes, and wait for a click.
#[cfg(windows)]
pub(crate) fn prepare_windows() {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };

    extern "system" fn handler(event: u32) -> i32 {
        // Logging off and shutting down have the higher numbers.
        if event >= CTRL_CLOSE_EVENT {
            crate::janitor::tidy_and_exit();
        }
        0
    }

    // SAFETY: the handler lives as long as the process.
    unsafe {
        SetConsoleCtrlHandler(Some(handler), 1);
        // Children inherit this.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    }
}

/// Elsewhere a closing terminal sends a signal, as Ctrl-C does.
#[cfg(not(windows))]
pub(crate) fn prepare_windows() {}
