//! Swift.

use super::{Locating, Toolchain};
use crate::tools::Tool;

static SWIFTC: Tool = Tool::new(&["swiftc"], "KEYFIT_SWIFTC", "Swift (swiftc)", "6.0");

/// Only in this file may there be statements outside a function.
const FILE: &str = "main.swift";
const HARNESS: &str = "KeyfitHarness.swift";

pub(super) static SWIFT: Toolchain = Toolchain {
    file: FILE,
    // As a value, it may have any labels for its arguments.
    suffix: "#sourceLocation(file: \"keyfit-adapter\", line: 1)\nkeyfitServe(solution)\n",
    harness: || vec![(HARNESS.into(), include_str!("KeyfitHarness.swift"))],
    // Without this configuration, an optimised program crashes with no message.
    compile: &[(
        Some(&SWIFTC),
        &[
            "-O",
            "-assert-config",
            "Debug",
            "-suppress-warnings",
            FILE,
            HARNESS,
            "-o",
            "solution.exe",
        ],
    )],
    link: None,
    built_harness: None,
    warming: None,
    compile_trial: None,
    start: (None, &["solution.exe"]),
    walls: &[],
    options: |_, _| (Vec::new(), None),
    notes: |_, _, _| Vec::new(),
    runs_code_as_it_loads: true,
    deepens_the_stack: false,
    heap_limit: None,
    is_out_of_memory: |_| false,
    locating: Locating::DebugBuild {
        compile: (Some(&SWIFTC), &["-g", "-suppress-warnings", FILE, HARNESS, "-o", "debug.exe"]),
        start: (None, &["debug.exe"]),
    },
};
