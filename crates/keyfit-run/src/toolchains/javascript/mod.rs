//! JavaScript, in Node.

use keyfit_check::Crash;

use super::{Locating, Toolchain};
use crate::tools::Tool;

static NODE: Tool = Tool::new(&["node", "nodejs"], "KEYFIT_NODE", "Node.js", "16");

pub(super) static JAVASCRIPT: Toolchain = Toolchain {
    file: "solution.js",
    suffix: "",
    harness: || {
        vec![
            ("core.cjs".into(), include_str!("core.cjs")),
            ("probes.cjs".into(), include_str!("probes.cjs")),
            ("process.cjs".into(), include_str!("process.cjs")),
        ]
    },
    compile: &[],
    link: None,
    built_harness: None,
    warming: None,
    compile_trial: None,
    // Node needs the rest of the memory limit for itself.
    start: (Some(&NODE), &["--max-old-space-size=512", "process.cjs"]),
    // The first from Node 22.13, and the second from Node 20.
    walls: &[
        &["--permission", "--allow-fs-read=*", "--allow-fs-write={}"],
        &["--experimental-permission", "--allow-fs-read=*", "--allow-fs-write={}"],
    ],
    options: |_, _| (Vec::new(), None),
    notes: |_, _, _| Vec::new(),
    runs_code_as_it_loads: true,
    deepens_the_stack: false,
    heap_limit: Some(512),
    is_out_of_memory: has_given_up,
    locating: Locating::WithoutLimits,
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
