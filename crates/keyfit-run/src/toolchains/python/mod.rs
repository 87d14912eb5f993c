//! Python.

use std::path::{Path, PathBuf};

use super::Toolchain;
use crate::tools::{self, Tool};

static INTERPRETER: Tool = Tool {
    homes: &["VIRTUAL_ENV", "CONDA_PREFIX"],
    program_behind: Some(interpreter_behind),
    ..Tool::new(&["python3", "python", "py"], "KEYFIT_PYTHON", "Python 3", "3.8")
};

pub(super) static PYTHON: Toolchain = Toolchain {
    file: "solution.py",
    harness: || {
        embedded![
            "keyfit_core.py",
            "keyfit_loader.py",
            "keyfit_probes.py",
            "keyfit_process.py",
            "keyfit_wall.py"
        ]
    },
    start: (Some(&INTERPRETER), "-B -X utf8 keyfit_process.py"),
    walls: &["-X keyfit_wall"],
    ..Toolchain::PLAIN
};

/// The interpreter itself, if it is new enough. A version manager's shim is slow and depends on the
/// current folder, and Windows has a `python3` that only opens its store.
fn interpreter_behind(python: &Path) -> Result<PathBuf, String> {
    let script = "import sys; print(sys.version, sys.executable, sep='|')";
    let output = tools::output_of(python, &["-I", "-X", "utf8", "-c", script])?;
    let (version, executable) = output.trim().rsplit_once('|').unwrap_or_default();
    let is_fit =
        tools::version_in(version).is_some_and(|version| INTERPRETER.is_new_enough(version));
    if is_fit { Ok(executable.into()) } else { Err(output) }
}
