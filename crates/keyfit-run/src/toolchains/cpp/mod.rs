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
const LINK_FLAGS: &str =
    if cfg!(windows) { "-static -Wl,--stack,8388608" } else { "-ldl -pthread" };

const GCC_FIRST: Tool = Tool {
    prepare,
    link_flags: LINK_FLAGS,
    program_behind: Some(if_it_has_its_headers),
    ..Tool::new(&["g++", "clang++", "c++"], "KEYFIT_CXX", "Clang, GCC (g++)", "9")
};

/// The judge has Clang. But the one for Windows mostly lacks the POSIX headers that the harness needs.
static COMPILER: Tool =
    if cfg!(windows) { GCC_FIRST } else { Tool { names: &["clang++", "g++", "c++"], ..GCC_FIRST } };

/// GCC comes with its address sanitizer, and Clang's is often a package of its own.
static LOCATOR: Tool = GCC_FIRST;

/// For every build of the solution. A function that ends without its `return` stops the program there,
/// and doesn't run on into other code. That needs no library.
const SOLUTION_FLAGS: &str =
    "-w -Dmain=keyfit_unused_main -fsanitize=return -fsanitize-undefined-trap-on-error";

pub(super) static CPP: Toolchain = Toolchain {
    file: "solution.cpp",
    suffix: include_str!("adapter.cpp"),
    harness,
    // Apart, so that the harness's headers don't clash with the solution's names.
    compile: &[
        (Some(&COMPILER), "-O2 -c solution.cpp"),
        (Some(&COMPILER), "-std=gnu++11 -w -c process.cpp"),
    ],
    link: Some((Some(&COMPILER), "process.o solution.o -o solution.exe")),
    built_harness: Some("process.o"),
    // Indices are checked, so that no edit passes by the luck of undefined behaviour.
    compile_trial: Some((Some(&COMPILER), "-include checks.h -fsanitize=bounds -c solution.cpp")),
    options,
    notes,
    locating: Locating::DebugBuild((
        Some(&LOCATOR),
        "-g -fsanitize=address -include checks.h process.o solution.cpp -o debug.exe",
    )),
    ..Toolchain::PLAIN
};

fn harness() -> Vec<(String, &'static str)> {
    let mut files = embedded!["checks.h", "core.h", "process.cpp", "snapshot.h"];
    files.push((format!("{FALLBACK_FOLDER}/bits/stdc++.h"), include_str!("stdc++.h")));
    files.extend(EMPTY_HEADERS.lines().map(|name| (format!("{FALLBACK_FOLDER}/{name}"), "")));
    files
}

/// A Clang that is installed without a C++ library tells its version, and compiles nothing.
fn if_it_has_its_headers(compiler: &Path) -> Result<PathBuf, String> {
    tools::output_of(compiler, &["-E", "-x", "c++", "-include", "cstddef", "-"])?;
    Ok(compiler.into())
}

fn prepare(command: &mut Command) {
    // MinGW can't use a temporary folder with Hangul in its path, so it is given a relative one.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
}

/// C++20 has new names, such as `ranges` and `numbers`, that may clash with a global. A compiler may
/// delete an endless loop that does nothing, and only the later ones can be told not to.
fn options(_: &str, folder: &Path) -> (Options, Option<Options>) {
    let with = |standard: &str| {
        let flags = format!("{standard} {SOLUTION_FLAGS} -idirafter {FALLBACK_FOLDER} -iquote");
        flags.split(' ').map(OsString::from).chain([folder.into()]).collect()
    };
    (with("-std=gnu++20 -fno-finite-loops"), Some(with("-std=gnu++17")))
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
