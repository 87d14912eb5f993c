//! JavaScript, in Node.

use keyfit_check::Crash;

use super::{Locating, Toolchain};
use crate::tools::Tool;

static NODE: Tool = Tool::new(&["node", "nodejs"], "KEYFIT_NODE", "Node.js", "16");

pub(super) static JAVASCRIPT: Toolchain = Toolchain {
    file: "solution.js",
    harness: || embedded!["core.cjs", "probes.cjs", "process.cjs"],
    // Node needs the rest of the memory limit for itself.
    start: (Some(&NODE), "--max-old-space-size=512 process.cjs"),
    // The first from Node 22.13, and the second from Node 20.
    walls: &[
        "--permission --allow-fs-read=* --allow-fs-write={}",
        "--experimental-permission --allow-fs-read=* --allow-fs-write={}",
    ],
    heap_limit: Some(512),
    is_out_of_memory: has_given_up,
    locating: Locating::WithoutLimits,
    ..Toolchain::PLAIN
};

/// Whatever else goes wrong in a script is thrown, and the harness catches it. When the engine can't
/// allocate, it aborts or traps on purpose.
fn has_given_up(crash: &Crash) -> bool {
    const SIGILL: i32 = 4;
    const SIGTRAP: i32 = 5;
    const SIGABRT: i32 = 6;
    /// Windows has no such signals, so there Node exits as a shell reports an abort.
    const ABORTED: i32 = 128 + SIGABRT;
    matches!(
        crash,
        Crash::Killed { signal: SIGILL | SIGTRAP | SIGABRT, .. }
            | Crash::Exited { code: Some(ABORTED), .. }
    )
}
