//! Swift.

use super::{Locating, Toolchain};
use crate::tools::Tool;

static SWIFTC: Tool = Tool::new(&["swiftc"], "KEYFIT_SWIFTC", "Swift (swiftc)", "6.0");

pub(super) static SWIFT: Toolchain = Toolchain {
    // Only in this file may there be statements outside a function.
    file: "main.swift",
    // As a value, it may have any labels for its arguments.
    suffix: "#sourceLocation(file: \"keyfit-adapter\", line: 1)\nkeyfitServe(solution)\n",
    harness: || embedded!["KeyfitHarness.swift"],
    // Without this configuration, an optimised program crashes with no message.
    compile: &[(
        Some(&SWIFTC),
        "-O -assert-config Debug -suppress-warnings main.swift KeyfitHarness.swift -o solution.exe",
    )],
    locating: Locating::DebugBuild((
        Some(&SWIFTC),
        "-g -suppress-warnings main.swift KeyfitHarness.swift -o debug.exe",
    )),
    ..Toolchain::PLAIN
};
