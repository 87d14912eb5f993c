//! Builds and runs a learner's solution. These are limits and not a sandbox.
//!
//! A source file is built (`languages`, `build`) together with a harness that answers case after
//! case (`protocol`). `process` runs anything with a time limit, `janitor` sees that nothing
//! outlives keyfit, and `system` holds all that differs between operating systems.

mod build;
mod janitor;
mod languages;
mod process;
mod program;
mod protocol;
mod source_file;
mod system;

use std::ffi::OsString;
use std::io;

pub(crate) use languages::{Language, Tool};
pub(crate) use program::Program;
pub(crate) use source_file::SourceFile;
pub(crate) use system::MEMORY_LIMIT;

use super::Crash;

/// Why a solution could not be run at all.
#[derive(Debug)]
pub(crate) enum Obstacle {
    Unreadable(io::Error),
    UnknownLanguage,
    MissingTool(&'static Tool),
    CannotStart(OsString, io::Error),
    /// The temporary folder can't be made or written.
    NoWorkspace(io::Error),
    /// The compiler's words, with the user's file name in them.
    CompileError(String),
    CompileTimeout,
    NoSolution(Language),
    /// The file's top-level code failed, or never ended, before any case.
    FailsOnLoad {
        line: Option<u32>,
        how: Crash,
    },
    HangsOnLoad,
}
