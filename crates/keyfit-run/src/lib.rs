//! Builds and runs a solution, within limits that are not a sandbox. It holds all that the checker
//! needs of the operating system. **Internal to keyfit:** any release may change it.
//!
//! There are two kinds of [`Solution`](keyfit_check::Solution), and either may fail with a [`RunError`]:
//!
//! - A [`SourceFile`] is built by its language's *toolchain*, together with a *harness* that answers
//!   case after case (`toolchains`, `build`, [`keyfit_check::protocol`]).
//! - A [`Program`] is any command, run once for each case.
//!
//! A [`Workbench`] builds changed copies of a source file, and runs them behind a `wall`.
//!
//! ```no_run
//! use std::time::Duration;
//!
//! let text = "def solution(key, lock): pass";
//! let source = keyfit_source::SourceCode::read("mine.py", text, None).unwrap();
//! let solution = keyfit_run::SourceFile::new(&source, ".".as_ref(), Duration::from_secs(10));
//! ```
//!
//! Beneath them, `process` runs anything with a time limit, `janitor` sees that nothing outlives
//! keyfit, and `system` holds all that differs between operating systems.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod build;
mod janitor;
mod lines;
mod process;
mod program;
mod source_file;
mod system;
#[cfg(all(test, unix))]
mod tests;
mod toolchains;
mod tools;
mod wall;
mod warm;
mod workbench;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use keyfit_check::LoadError;
pub use program::Program;
pub use source_file::SourceFile;
pub use toolchains::tool_settings;
pub use tools::Tool;
pub use workbench::Workbench;

/// Why a solution could not be run at all.
#[derive(Debug)]
pub enum RunError {
    /// The solution itself is to blame.
    Load(LoadError),
    MissingTool(&'static Tool),
    /// It is too old. Or, without a `version`, it doesn't even tell that, as with the stubs of macOS and Windows.
    UnfitTool {
        tool: &'static Tool,
        path: PathBuf,
        version: Option<String>,
        said: String,
    },
    /// The solution uses something that the judge's Node has and this one lacks.
    NodeLacks(String),
    /// A case fails every time in our harness, and never when the file is run plainly.
    HarnessInterferes,
    CannotStart(OsString, io::Error),
    /// The temporary folder can't be made or written.
    NoWorkspace(io::Error),
    CompileTimeout,
}

impl From<LoadError> for RunError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::NoWorkspace(error)
    }
}
