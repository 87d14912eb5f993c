//! Builds edited versions of a source file, each in a folder of its own.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use keyfit_check::LoadError;
use keyfit_check::workshop::{Rejection, Workshop};

use crate::build::Build;
use crate::setup::Setup;
use crate::toolchains::Step;
use crate::warm::WarmCompiler;
use crate::{RunError, SourceFile};

/// What an edited version is called in a compiler's errors.
const NAME: &str = "keyfit-edited";

pub struct Workbench {
    setup: Setup,
    /// The time limit for one case.
    limit: Duration,
    /// Where the user's own file was built.
    original: PathBuf,
    /// Started for the first build. The inner `None` is for a compiler that can't be kept running.
    warm: Option<Option<WarmCompiler>>,
}

impl Workbench {
    /// It builds as `original` was built, for as long as that lives.
    pub fn new(original: &SourceFile, limit: Duration) -> Self {
        let mut setup = original.setup().clone();
        setup.name = NAME.into();
        Self { setup, limit, original: original.folder().into(), warm: None }
    }

    fn load(&mut self, text: &str, compile: Option<Step>) -> Result<SourceFile, RunError> {
        let build = self.with_the_harness(text)?;
        if let Some(step) = compile {
            self.compile(&build, step)?;
        }
        SourceFile::load(build.linked()?, text, self.limit)
    }

    fn with_the_harness(&self, text: &str) -> Result<Build, RunError> {
        let build = Build::unbuilt(self.setup.clone(), text)?;
        if let Some(name) = self.setup.toolchain.built_harness {
            copy(&self.original.join(name), &build.folder().join(name))
                .map_err(RunError::NoWorkspace)?;
        }
        Ok(build)
    }

    fn compile(&mut self, build: &Build, step: Step) -> Result<(), RunError> {
        if self.warm.is_none() {
            self.warm = Some(WarmCompiler::start(self.with_the_harness("")?));
        }
        match self.warm.iter_mut().flatten().find_map(|warm| warm.compile(build, step)) {
            Some(result) => result.map_err(|words| build.compile_error(&words)),
            None => {
                self.warm = Some(None);
                build.run_steps(&[step])
            }
        }
    }

    fn usual_step(&self) -> Option<Step> {
        self.setup.toolchain.compile.first().copied()
    }
}

/// A file, or the files of a folder into one that exists.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(name))
    })
}

impl Workshop for Workbench {
    type Built = SourceFile;
    type Trial = SourceFile;

    fn build(&mut self, text: &str) -> Option<SourceFile> {
        self.load(text, self.usual_step()).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<SourceFile, Rejection> {
        let step = self.setup.toolchain.compile_trial.or(self.usual_step());
        self.load(text, step).map_err(|error| match error {
            RunError::Load(LoadError::DoesNotCompile { words, .. }) => Rejection::of(&words, NAME),
            _ => Rejection::default(),
        })
    }
}
