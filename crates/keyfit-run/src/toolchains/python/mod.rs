//! Python.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Locating, Toolchain};
use crate::tools::{self, Tool};

static INTERPRETER: Tool = Tool {
    homes: &["VIRTUAL_ENV", "CONDA_PREFIX"],
    program_behind: Some(interpreter_behind),
    ..Tool::new(&["python3", "python", "py"], "KEYFIT_PYTHON", "Python 3", "3.8")
};

pub(super) static PYTHON: Toolchain = Toolchain {
    file: "solution.py",
    suffix: "",
    harness: || {
        vec![
            ("keyfit_core.py".into(), include_str!("keyfit_core.py")),
            ("keyfit_loader.py".into(), include_str!("keyfit_loader.py")),
            ("keyfit_probes.py".into(), include_str!("keyfit_probes.py")),
            ("keyfit_process.py".into(), include_str!("keyfit_process.py")),
            ("keyfit_wall.py".into(), include_str!("keyfit_wall.py")),
        ]
    },
    compile: &[],
    link: None,
    built_harness: None,
    warming: None,
    compile_trial: None,
    start: (Some(&INTERPRETER), &["-B", "-X", "utf8", "keyfit_process.py"]),
    walls: &[&["-X", "keyfit_wall"]],
    options: |_, _| (Vec::new(), None),
    notes: |_, _, _| Vec::new(),
    runs_code_as_it_loads: true,
    deepens_the_stack: false,
    heap_limit: None,
    is_out_of_memory: |_| false,
    locating: Locating::AsUsual,
};

/// The interpreter itself, if it is new enough. A version manager's shim is slow and depends on the
/// current folder, and Windows has a `python3` that only opens its store.
fn interpreter_behind(python: &Path) -> Result<PathBuf, String> {
    let mut command = Command::new(python);
    command.args([
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.version, sys.executable, sep='|')",
    ]);
    let output = tools::output_of(command)?;
    let (version, executable) = output.trim().rsplit_once('|').unwrap_or_default();
    let is_fit =
        tools::version_in(version).is_some_and(|version| INTERPRETER.is_new_enough(version));
    if is_fit { Ok(executable.into()) } else { Err(output) }
}
