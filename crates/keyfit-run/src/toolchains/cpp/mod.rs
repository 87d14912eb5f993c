//! C++.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use keyfit_source::SourceNote;

use super::{Locating, Options, Toolchain};
use crate::tools::{self, Tool};

/// For headers that solutions include and that a compiler may lack. The compiler looks here last, so
/// a real one always comes first.
const FALLBACK_FOLDER: &str = "fallback";

/// Visual Studio's own, which solutions include without needing them.
const EMPTY_HEADERS: &str = include_str!("empty-headers.txt");

/// MinGW's libraries are seldom on PATH, and Windows gives a stack of only 1 or 2 MiB, where the
/// judge's system gives 8.
const LINK_FLAGS: &[&str] =
    if cfg!(windows) { &["-static", "-Wl,--stack,8388608"] } else { &["-ldl", "-pthread"] };

const WITHOUT_MAIN: &str = "-Dmain=keyfit_unused_main";

const GCC_FIRST: Tool = Tool {
    prepare,
    program_behind: Some(if_it_has_its_headers),
    ..Tool::new(&["g++", "clang++", "c++"], "KEYFIT_CXX", "Clang, GCC (g++)", "9")
};

/// The judge has Clang. But the one for Windows mostly lacks the POSIX headers that the harness needs.
static COMPILER: Tool =
    if cfg!(windows) { GCC_FIRST } else { Tool { names: &["clang++", "g++", "c++"], ..GCC_FIRST } };

/// GCC comes with its address sanitizer, and Clang's is often a package of its own.
static LOCATOR: Tool = GCC_FIRST;

/// A function that ends without its `return` stops the program there, and doesn't run on into other code.
const TRAP_A_MISSING_RETURN: [&str; 2] =
    ["-fsanitize=return", "-fsanitize-undefined-trap-on-error"];

const CHECK_INDICES: [&str; 2] = ["-include", "checks.h"];

pub(super) static CPP: Toolchain = Toolchain {
    file: "solution.cpp",
    suffix: include_str!("adapter.cpp"),
    harness,
    // Apart, so that the harness's headers don't clash with the solution's names.
    compile: &[
        (
            Some(&COMPILER),
            &[
                "-O2",
                "-w",
                WITHOUT_MAIN,
                TRAP_A_MISSING_RETURN[0],
                TRAP_A_MISSING_RETURN[1],
                "-c",
                "solution.cpp",
            ],
        ),
        (Some(&COMPILER), &["-std=gnu++11", "-w", "-c", "process.cpp"]),
    ],
    link: Some((Some(&COMPILER), &["process.o", "solution.o", "-o", "solution.exe"])),
    built_harness: Some("process.o"),
    warming: None,
    compile_trial: Some((
        Some(&COMPILER),
        &[
            "-w",
            WITHOUT_MAIN,
            // So that no edit passes by the luck of undefined behaviour. This needs no library.
            CHECK_INDICES[0],
            CHECK_INDICES[1],
            "-fsanitize=bounds,return",
            "-fsanitize-undefined-trap-on-error",
            "-c",
            "solution.cpp",
        ],
    )),
    start: (None, &["solution.exe"]),
    walls: &[],
    options,
    notes,
    runs_code_as_it_loads: true,
    deepens_the_stack: false,
    heap_limit: None,
    is_out_of_memory: |_| false,
    locating: Locating::DebugBuild {
        compile: (
            Some(&LOCATOR),
            &[
                "-g",
                "-w",
                TRAP_A_MISSING_RETURN[0],
                TRAP_A_MISSING_RETURN[1],
                "-fsanitize=address",
                CHECK_INDICES[0],
                CHECK_INDICES[1],
                WITHOUT_MAIN,
                "process.o",
                "solution.cpp",
                "-o",
                "debug.exe",
            ],
        ),
        start: (None, &["debug.exe"]),
    },
};

fn harness() -> Vec<(String, &'static str)> {
    let mut files = vec![
        ("checks.h".into(), include_str!("checks.h")),
        ("core.h".into(), include_str!("core.h")),
        ("process.cpp".into(), include_str!("process.cpp")),
        ("snapshot.h".into(), include_str!("snapshot.h")),
        (format!("{FALLBACK_FOLDER}/bits/stdc++.h"), include_str!("stdc++.h")),
    ];
    files.extend(EMPTY_HEADERS.lines().map(|name| (format!("{FALLBACK_FOLDER}/{name}"), "")));
    files
}

/// A Clang that is installed without a C++ library tells its version, and compiles nothing.
fn if_it_has_its_headers(compiler: &Path) -> Result<PathBuf, String> {
    let mut command = Command::new(compiler);
    command.args(["-E", "-x", "c++", "-include", "cstddef", "-"]);
    tools::output_of(command).map(|_| compiler.into())
}

fn prepare(command: &mut Command) {
    if command.get_args().any(|argument| argument == "-o") {
        command.args(LINK_FLAGS);
    }
    // MinGW can't use a temporary folder with Hangul in its path, so it is given a relative one.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
}

/// C++20 has new names, such as `ranges` and `numbers`, that may clash with a global. A compiler may
/// delete an endless loop that does nothing, and only the later ones can be told not to.
fn options(_: &str, folder: &Path) -> (Options, Option<Options>) {
    let with = |flags: &[&str]| {
        let words = flags.iter().chain(&["-idirafter", FALLBACK_FOLDER, "-iquote"]);
        words.map(OsString::from).chain([folder.into()]).collect()
    };
    (with(&["-std=gnu++20", "-fno-finite-loops"]), Some(with(&["-std=gnu++17"])))
}

fn notes(text: &str, folder: &Path, _: &Options) -> Vec<SourceNote> {
    let (emptied, others): (Vec<_>, Vec<_>) =
        included(text).partition(|name| EMPTY_HEADERS.lines().any(|empty| empty == *name));
    let uses_neighbour =
        others.iter().any(|name| name.contains('.') && folder.join(name).is_file());
    let skipped = (!emptied.is_empty()).then_some(SourceNote::SkippedImports);
    skipped.into_iter().chain(uses_neighbour.then_some(SourceNote::UsesNeighbour)).collect()
}

/// The name in each `#include`.
fn included(source: &str) -> impl Iterator<Item = &str> {
    let directives = source.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    directives
        .filter_map(|rest| rest.trim_start().strip_prefix("include")?.split(['<', '>', '"']).nth(1))
}
