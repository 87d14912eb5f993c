//! The programs that the user must have: how they are found, and whether they are fit for use.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::RunError;
use crate::process::{Limits, Process, Wait};

const ANSWER_LIMIT: Duration = Duration::from_secs(60);

/// A program that the user must have.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tool {
    /// Tried in order.
    pub names: &'static [&'static str],
    /// The environment variable that names another.
    pub setting: &'static str,
    /// What to install.
    pub product: &'static str,
    /// The oldest version that is tested.
    pub oldest: &'static str,
    /// Variables that name an installation, which comes before PATH.
    homes: &'static [&'static str],
    version_flag: &'static str,
}

pub(crate) static PYTHON: Tool = Tool {
    names: &["python3", "python", "py"],
    setting: "KEYFIT_PYTHON",
    product: "Python 3",
    oldest: "3.8",
    homes: &["VIRTUAL_ENV", "CONDA_PREFIX"],
    version_flag: "--version",
};
pub(crate) static NODE: Tool = Tool {
    names: &["node", "nodejs"],
    setting: "KEYFIT_NODE",
    product: "Node.js",
    oldest: "16",
    homes: &[],
    version_flag: "--version",
};
pub(crate) static CXX: Tool = Tool {
    names: &["g++", "clang++", "c++"],
    setting: "KEYFIT_CXX",
    product: "GCC (g++), Clang",
    oldest: "9",
    homes: &[],
    version_flag: "--version",
};
pub(crate) static JAVAC: Tool = Tool {
    names: &["javac"],
    setting: "KEYFIT_JAVAC",
    product: "JDK",
    oldest: "11",
    homes: &["JAVA_HOME"],
    version_flag: "-version",
};
pub(crate) static JAVA: Tool = Tool { names: &["java"], setting: "KEYFIT_JAVA", ..JAVAC };
pub(crate) static KOTLINC: Tool = Tool {
    names: &["kotlinc"],
    setting: "KEYFIT_KOTLINC",
    product: "Kotlin (kotlinc)",
    oldest: "2.0",
    homes: &[],
    version_flag: "-version",
};

impl Tool {
    pub(crate) fn find(&'static self) -> Result<PathBuf, RunError> {
        let candidates = self.candidates();
        let first = candidates.first().ok_or(RunError::MissingTool(self))?;
        if *self != PYTHON {
            return Ok(first.clone());
        }
        candidates
            .iter()
            .find_map(|python| interpreter_behind(python))
            .ok_or_else(|| self.version(first, "").err().unwrap_or(RunError::MissingTool(self)))
    }

    /// Every program that may be this tool, the preferred first. A setting overrides all else.
    fn candidates(&self) -> Vec<PathBuf> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        if let Some(setting) = variable(self.setting) {
            return located(setting).into_iter().collect();
        }
        let homes = self.homes.iter().filter_map(|&home| variable(home)).map(PathBuf::from);
        let mut folders: Vec<_> =
            homes.flat_map(|home| [home.join("bin"), home.join("Scripts"), home]).collect();
        if *self == JAVA {
            // Another `java` may be too old for the classes that this `javac` makes.
            let javac = JAVAC.candidates().into_iter().next();
            let real = javac.as_ref().and_then(|javac| javac.canonicalize().ok());
            let beside = real.filter(|_| cfg!(unix)).into_iter().chain(javac);
            folders.splice(..0, beside.map(|javac| javac.with_file_name("")));
        }
        let in_folders =
            folders.iter().flat_map(|folder| self.names.iter().map(|name| folder.join(name)));
        in_folders.chain(self.names.iter().map(PathBuf::from)).filter_map(located).collect()
    }

    /// Its name and version, such as `javac 17.0.15`, or why it is unfit. Asking takes time, so that
    /// is done only once a build has failed. `failure` is what the tool said then.
    pub(crate) fn version(&'static self, path: &Path, failure: &str) -> Result<String, RunError> {
        let mut command = command_for(path);
        command.arg(self.version_flag);
        let mut process = Process::spawn(command, Limits::None)?;
        let works = matches!(process.finish(ANSWER_LIMIT), Wait::Ended(status) if status.success());
        let said = process.output() + &process.errors();
        let Some(version) = version_in(&said).filter(|_| works) else {
            return Err(RunError::BrokenTool { tool: self, path: path.into(), said });
        };
        if numbers(version) < numbers(self.oldest) {
            let (version, said) = (version.to_owned(), failure.to_owned());
            return Err(RunError::OldTool { tool: self, path: path.into(), version, said });
        }
        Ok(format!("{} {version}", path.file_stem().unwrap_or_default().to_string_lossy()))
    }
}

pub(crate) fn command_for(program: &Path) -> Command {
    let mut command = Command::new(program);
    // conda's `kotlinc` finds itself by this variable, which is set only in an active environment.
    if program.file_stem().is_some_and(|name| name == "kotlinc")
        && let Ok(real) = program.canonicalize()
        && let Some(prefix) = real.ancestors().find(|folder| folder.join("conda-meta").is_dir())
    {
        command.env("CONDA_PREFIX", prefix);
    }
    command
}

fn located(program: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(program).ok()?).ok()
}

/// The interpreter itself, if it is new enough. A version manager's shim is slow and depends on the
/// current folder, and Windows has a `python3` that only opens its store.
fn interpreter_behind(python: &Path) -> Option<PathBuf> {
    let mut command = Command::new(python);
    command.args([
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.version, sys.executable, sep='|')",
    ]);
    let mut process = Process::spawn(command, Limits::None).ok()?;
    let works = matches!(process.finish(ANSWER_LIMIT), Wait::Ended(status) if status.success());
    let output = process.output();
    let is_new_enough = numbers(version_in(&output)?) >= numbers(PYTHON.oldest);
    (works && is_new_enough).then_some(output.trim().rsplit('|').next()?.into())
}

/// The first number with a dot in it. A JDK's first release has none, as in `javac 21`.
fn version_in(text: &str) -> Option<&str> {
    let line = text
        .lines()
        .find(|line| !line.starts_with("Picked up") && line.contains(char::is_numeric))?;
    let pieces = line.split(|c: char| !c.is_ascii_digit() && c != '.');
    let mut numbers = pieces.map(|piece| piece.trim_matches('.')).filter(|piece| !piece.is_empty());
    numbers.clone().find(|number| number.contains('.')).or_else(|| numbers.next())
}

fn numbers(version: &str) -> Vec<u32> {
    version.split('.').flat_map(str::parse).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_found_in_what_tools_print() {
        for (printed, version) in [
            ("g++.exe (x86_64-win32-seh-rev0, Built by MinGW-W64 project) 8.1.0", Some("8.1.0")),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", Some("15.0.0")),
            ("Picked up JAVA_TOOL_OPTIONS: -Dx=9.9\njavac 1.8.0_472", Some("1.8.0")),
            ("javac 21", Some("21")),
            ("openjdk version \"21\" 2023-09-19", Some("21")),
            ("Unable to locate a Java Runtime.", None),
            ("v24.16.0", Some("24.16.0")),
        ] {
            assert_eq!(super::version_in(printed), version);
        }
    }
}
