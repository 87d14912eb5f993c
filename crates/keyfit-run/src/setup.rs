//! What one user's file and all its edited versions are built with: which tools, and which options.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use keyfit_check::LoadError;
use keyfit_source::{Language, SourceCode};

use crate::RunError;
use crate::toolchains::{Options, Toolchain};
use crate::tools::Tool;
use crate::wall::Wall;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) language: Language,
    pub(crate) toolchain: &'static Toolchain,
    /// The user's own name for the file, and the folder in which its helpers may be.
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    /// Each tool and where it is, by its setting.
    tools: BTreeMap<&'static str, (&'static Tool, PathBuf)>,
    /// For the command that compiles the solution.
    pub(crate) options: Options,
    /// The user's own file runs without one.
    pub(crate) wall: Option<Wall>,
}

impl Setup {
    pub(crate) fn new(source: &SourceCode, folder: &Path) -> Result<Self, RunError> {
        let toolchain = Toolchain::of(source.language);
        let mut tools = BTreeMap::new();
        for tool in toolchain.tools() {
            tools.insert(tool.setting, (tool, tool.find()?));
        }
        Ok(Self {
            language: source.language,
            toolchain,
            name: source.name.clone(),
            folder: std::path::absolute(folder).unwrap_or_else(|_| folder.into()),
            tools,
            options: Vec::new(),
            wall: None,
        })
    }

    /// A tool that only locates crashes is looked for when it is needed.
    pub(crate) fn path_of(&self, tool: &'static Tool) -> PathBuf {
        match self.tools.get(tool.setting) {
            Some((known, path)) if known.names == tool.names => path.clone(),
            _ => tool.find().unwrap_or_default(),
        }
    }

    /// A failure to compile or load is the learner's only if the tools are sound.
    pub(crate) fn blame(&self, error: RunError) -> RunError {
        let failure = match &error {
            RunError::Load(LoadError::DoesNotCompile { words, .. }) => words.as_str(),
            RunError::Load(LoadError::Crashes { .. }) => "",
            _ => return error,
        };
        let mut versions = BTreeMap::new();
        for (tool, path) in self.tools.values() {
            match tool.version(path, failure) {
                Ok(version) => versions.insert(tool.setting, version),
                Err(unfit) => return unfit,
            };
        }
        let Toolchain { compile, start, runs_code_as_it_loads, .. } = self.toolchain;
        match (error, start.0) {
            (RunError::Load(LoadError::DoesNotCompile { words, .. }), _) => {
                let tool = compile.first().unwrap_or(start).0;
                let compiler = tool.and_then(|tool| versions.remove(tool.setting));
                LoadError::DoesNotCompile { words, compiler }.into()
            }
            (RunError::Load(LoadError::Crashes { how, .. }), Some(tool))
                if !runs_code_as_it_loads =>
            {
                RunError::BrokenTool { tool, path: self.path_of(tool), said: how.words().into() }
            }
            (other, _) => other,
        }
    }
}
