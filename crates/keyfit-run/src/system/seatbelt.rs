//! The wall on macOS. Other systems lack its launcher, so there the process fails to start.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

const LAUNCHER: &str = "/usr/bin/sandbox-exec";

/// A later rule overrides an earlier one. Paths come as parameters, so that none is read as a rule.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* file-write* process-exec)
(allow file-write* (subpath (param "FOLDER")) (literal "/dev/null"))
(allow process-exec (subpath (param "PROGRAMS")))"#;

/// Hands `command` to `spawn`, so that its process can write only in `folder`.
pub(crate) fn spawn_confined<T>(
    command: Command,
    folder: &Path,
    may_start_programs: bool,
    spawn: impl FnOnce(Command) -> io::Result<T>,
) -> io::Result<T> {
    let programs = Path::new(if may_start_programs { "/".as_ref() } else { command.get_program() });
    let mut confined = Command::new(LAUNCHER);
    for (name, path) in [("FOLDER=", folder), ("PROGRAMS=", programs)] {
        let mut parameter = OsString::from(name);
        // The sandbox sees real paths, and the temporary folder is behind a link.
        parameter.push(path.canonicalize()?);
        confined.arg("-D").arg(parameter);
    }
    confined.args(["-p", PROFILE]).arg(command.get_program()).args(command.get_args());
    confined.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    confined.current_dir(folder);
    spawn(confined)
}
