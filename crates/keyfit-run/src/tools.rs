//! The programs that the user must have, and how they are found.

use std::path::PathBuf;

use crate::RunError;

/// A program that the user must have.
#[derive(Debug)]
pub struct Tool {
    /// Tried in order, on PATH.
    pub names: &'static [&'static str],
    /// The environment variable that names another.
    pub setting: &'static str,
    /// What to install.
    pub product: &'static str,
}

pub(crate) static PYTHON: Tool =
    Tool { names: &["python3", "python", "py"], setting: "KEYFIT_PYTHON", product: "Python 3" };
pub(crate) static NODE: Tool =
    Tool { names: &["node", "nodejs"], setting: "KEYFIT_NODE", product: "Node.js" };
pub(crate) static CXX: Tool =
    Tool { names: &["g++", "clang++", "c++"], setting: "KEYFIT_CXX", product: "GCC (g++), Clang" };
pub(crate) static JAVAC: Tool = Tool { names: &["javac"], setting: "KEYFIT_JAVAC", product: "JDK" };
pub(crate) static JAVA: Tool = Tool { names: &["java"], setting: "KEYFIT_JAVA", product: "JDK" };
pub(crate) static KOTLINC: Tool =
    Tool { names: &["kotlinc"], setting: "KEYFIT_KOTLINC", product: "Kotlin (kotlinc)" };

impl Tool {
    /// Every program that may be this tool, the preferred first. A setting overrides PATH.
    pub(crate) fn candidates(&self) -> Vec<PathBuf> {
        let found = match std::env::var_os(self.setting).filter(|setting| !setting.is_empty()) {
            Some(setting) => vec![which::which(setting)],
            None => self.names.iter().map(which::which).collect(),
        };
        found.into_iter().flatten().flat_map(std::path::absolute).collect()
    }

    pub(crate) fn find(&'static self) -> Result<PathBuf, RunError> {
        self.candidates().into_iter().next().ok_or(RunError::MissingTool(self))
    }
}
