//! Finds out how one user's file is built: with which tools, and which options.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use keyfit_check::{Language, LoadError, SourceCode, SourceNote};

use crate::build::{Build, Purpose};
use crate::recipes::Recipe;
use crate::tools::{JAVA, Tool};
use crate::{RunError, headers};

/// What the file and all its edited versions are built with.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) language: Language,
    /// The user's own name for the file, and the folder in which its helpers may be.
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    pub(crate) tools: BTreeMap<&'static Tool, PathBuf>,
    /// For the command that compiles the solution.
    pub(crate) options: Vec<OsString>,
}

impl Setup {
    pub(crate) fn new(source: &SourceCode, folder: &Path) -> Result<Self, RunError> {
        let recipe = Recipe::of(source.language);
        let needed = recipe.compile.iter().chain([&recipe.start]).filter_map(|step| step.0);
        let tools: Result<_, RunError> = needed.map(|tool| Ok((tool, tool.find()?))).collect();
        Ok(Self {
            language: source.language,
            name: source.name.clone(),
            folder: std::path::absolute(folder).unwrap_or_else(|_| folder.into()),
            tools: tools?,
            options: Vec::new(),
        })
    }

    /// Builds `text` with the usual options, or else with the second choice.
    pub(crate) fn first_build(&self, text: &str) -> Result<Build, RunError> {
        let build = |options| Build::new(Self { options, ..self.clone() }, text, Purpose::Check);
        let (usual, second) = self.choices(text);
        match (build(usual), second) {
            (Err(RunError::Load(LoadError::DoesNotCompile { words, compiler })), Some(second)) => {
                let is_unknown_standard = words.contains("-std=");
                build(second).map_err(|error| match error {
                    RunError::Load(LoadError::DoesNotCompile { .. }) if !is_unknown_standard => {
                        LoadError::DoesNotCompile { words, compiler }.into()
                    }
                    other => other,
                })
            }
            (result, _) => result,
        }
    }

    fn choices(&self, text: &str) -> (Vec<OsString>, Option<Vec<OsString>>) {
        match self.language {
            // C++20 has new names, such as `ranges` and `numbers`, that may clash with a global.
            Language::Cpp => {
                let in_standard = |flag: &str| {
                    let words =
                        [flag, "-idirafter", headers::FOLDER, "-iquote"].map(OsString::from);
                    words.into_iter().chain([self.folder.clone().into()]).collect()
                };
                (in_standard("-std=gnu++20"), Some(in_standard("-std=gnu++17")))
            }
            // Not at first: a `Queue.java` beside the file would take the place of the library's.
            Language::Java => {
                let package = text.lines().find(|line| line.trim_start().starts_with("package "));
                let depth = package.map_or(0, |line| 1 + line.matches('.').count());
                let root = self.folder.ancestors().nth(depth);
                (Vec::new(), root.map(|root| vec!["-sourcepath".into(), root.into()]))
            }
            _ => (Vec::new(), None),
        }
    }

    /// What building `text` needed that the judge lacks.
    pub(crate) fn notes(&self, text: &str) -> Vec<SourceNote> {
        let included = headers::included(text).filter(|_| self.language == Language::Cpp);
        let (of_studio, others): (Vec<_>, Vec<_>) =
            included.partition(|name| headers::is_of_visual_studio(name));
        let uses_neighbour = (self.language == Language::Java && !self.options.is_empty())
            || others.iter().any(|name| name.contains('.') && self.folder.join(name).is_file());
        let skipped = (!of_studio.is_empty()).then_some(SourceNote::SkippedImports);
        skipped.into_iter().chain(uses_neighbour.then_some(SourceNote::UsesNeighbour)).collect()
    }

    /// A failure to compile or load is the learner's only if the tools are sound.
    pub(crate) fn blame(&self, error: RunError) -> RunError {
        let failure = match &error {
            RunError::Load(LoadError::DoesNotCompile { words, .. }) => words.as_str(),
            RunError::Load(LoadError::Crashes { .. }) => "",
            _ => return error,
        };
        let mut versions = BTreeMap::new();
        for (&tool, path) in &self.tools {
            match tool.version(path, failure) {
                Ok(version) => versions.insert(tool, version),
                Err(unfit) => return unfit,
            };
        }
        match (error, self.tools.get(&JAVA)) {
            (RunError::Load(LoadError::DoesNotCompile { words, .. }), _) => {
                let recipe = Recipe::of(self.language);
                let tool = recipe.compile.first().unwrap_or(&recipe.start).0;
                let compiler = tool.and_then(|tool| versions.remove(tool));
                LoadError::DoesNotCompile { words, compiler }.into()
            }
            // The JVM's harness runs none of the solution's code as it loads.
            (RunError::Load(LoadError::Crashes { how, .. }), Some(java)) => {
                RunError::BrokenTool { tool: &JAVA, path: java.clone(), said: how.words().into() }
            }
            (other, _) => other,
        }
    }
}
