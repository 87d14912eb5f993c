//! The programs that the user must have: how they are found, and whether they are fit for use.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::RunError;
use crate::process::{Limits, Process, Wait};

const ANSWER_LIMIT: Duration = Duration::from_secs(60);

/// Gives the real program behind a launcher or a shim, or what a program that is unfit has said.
type TryOut = fn(&Path) -> Result<PathBuf, String>;

/// A program that the user must have.
#[derive(Debug)]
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
    pub(crate) homes: &'static [&'static str],
    /// It is first looked for in the folder of this other tool.
    pub(crate) beside: Option<&'static Tool>,
    /// A candidate for which it fails is skipped.
    pub(crate) program_behind: Option<TryOut>,
    pub(crate) version_flag: &'static str,
    /// They go last in a step that has `-o`.
    pub(crate) link_flags: &'static str,
    /// Adjusts each command of this tool, before it gets its other arguments.
    pub(crate) prepare: fn(&mut Command),
}

impl Tool {
    pub(crate) const fn new(
        names: &'static [&'static str],
        setting: &'static str,
        product: &'static str,
        oldest: &'static str,
    ) -> Self {
        Self {
            names,
            setting,
            product,
            oldest,
            homes: &[],
            beside: None,
            program_behind: None,
            version_flag: "--version",
            link_flags: "",
            prepare: |_| {},
        }
    }

    pub(crate) fn find(&'static self) -> Result<PathBuf, RunError> {
        let candidates = self.candidates();
        let first = candidates.first().ok_or(RunError::MissingTool(self))?;
        let Some(program_behind) = self.program_behind else { return Ok(first.clone()) };
        program_behind(first).or_else(|said| {
            if let Some(other) = candidates[1..].iter().find_map(|other| program_behind(other).ok())
            {
                return Ok(other);
            }
            self.version(first, &said)?;
            Err(self.unfit(first, None, &said))
        })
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
        if let Some(other) = self.beside.and_then(|other| other.candidates().into_iter().next()) {
            let behind_links = other.canonicalize().ok().filter(|_| cfg!(unix));
            let siblings = behind_links.into_iter().chain([other]);
            folders.splice(..0, siblings.map(|sibling| sibling.with_file_name("")));
        }
        let in_folders =
            folders.iter().flat_map(|folder| self.names.iter().map(|name| folder.join(name)));
        in_folders.chain(self.names.iter().map(PathBuf::from)).filter_map(located).collect()
    }

    /// Its name and version, such as `node 20.1.0`, or why it is unfit. Asking takes time, so that
    /// is done only once a build has failed. `failure` is what the tool said then.
    pub(crate) fn version(&'static self, path: &Path, failure: &str) -> Result<String, RunError> {
        let mut command = Command::new(path);
        (self.prepare)(&mut command);
        command.arg(self.version_flag);
        let mut process = Process::spawn(command, Limits::None)?;
        let works = matches!(process.finish(ANSWER_LIMIT), Wait::Ended(status) if status.success());
        let said = process.output() + &process.errors();
        let version = version_in(&said).filter(|_| works).ok_or(self.unfit(path, None, &said))?;
        if !self.is_new_enough(version) {
            return Err(self.unfit(path, Some(version), failure));
        }
        Ok(format!("{} {version}", path.file_stem().unwrap_or_default().to_string_lossy()))
    }

    pub(crate) fn unfit(&'static self, path: &Path, version: Option<&str>, said: &str) -> RunError {
        let (path, version, said) = (path.into(), version.map(String::from), said.into());
        RunError::UnfitTool { tool: self, path, version, said }
    }

    pub(crate) fn is_new_enough(&self, version: &str) -> bool {
        numbers(version) >= numbers(self.oldest)
    }
}

fn located(program: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(program).ok()?).ok()
}

/// What a quick command prints if it succeeds, and else its errors.
pub(crate) fn output_of(program: &Path, args: &[&str]) -> Result<String, String> {
    let mut command = Command::new(program);
    command.args(args);
    let mut process = Process::spawn(command, Limits::None).map_err(|_| String::new())?;
    match process.finish(ANSWER_LIMIT) {
        Wait::Ended(status) if status.success() => Ok(process.output()),
        _ => Err(process.errors()),
    }
}

/// The first number with a dot in it. Some tools give only a whole number.
pub(crate) fn version_in(text: &str) -> Option<&str> {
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
