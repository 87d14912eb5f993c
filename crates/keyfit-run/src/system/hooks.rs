//! The things for which no safe interface exists.

#![allow(unsafe_code)]

use std::process::Command;

/// Has the child set its own limits before it becomes the program. If they were set from outside,
/// the program would run for a moment without them.
#[cfg(target_os = "linux")]
pub(crate) fn limit(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, setrlimit};

    // Data and not address space, of which Java and Node reserve far more than they use.
    const LIMITS: [(Resource, u64); 3] = [
        (Resource::Data, (super::MEMORY_LIMIT_MIB as u64) << 20),
        (Resource::Fsize, 256 << 20),
        (Resource::Core, 0),
    ];
    let set_limits = || {
        for (resource, most) in LIMITS {
            // This fails only if the limit is lower already.
            let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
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
    const CTRL_CLOSE_EVENT: u32 = 2;
    /// `SEM_FAILCRITICALERRORS` and `SEM_NOGPFAULTERRORBOX`. Children inherit them.
    const NO_DIALOGS: u32 = 0x1 | 0x2;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
        fn SetErrorMode(mode: u32) -> u32;
    }

    extern "system" fn handler(event: u32) -> i32 {
        // Logging off and shutting down have the higher numbers.
        if event >= CTRL_CLOSE_EVENT {
            crate::janitor::tidy_and_exit();
        }
        0
    }

    // SAFETY: the declarations match Windows's, and the handler lives as long as the process.
    unsafe {
        SetConsoleCtrlHandler(handler, 1);
        SetErrorMode(NO_DIALOGS);
    }
}

/// Elsewhere a closing terminal sends a signal, as Ctrl-C does.
#[cfg(not(windows))]
pub(crate) fn prepare_windows() {}
