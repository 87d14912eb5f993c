//! Copies a solution into a temporary folder and compiles it there.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use keyfit_check::LoadError;
use keyfit_source::languages::fill;
use keyfit_source::{Language, SourceCode};

use crate::janitor::{Child, Workspace};
use crate::process::{Limits, Process, Wait};
use crate::toolchains::{Options, Step, Toolchain};
use crate::wall::Wall;
use crate::{RunError, Tool, system};

pub(crate) const COMPILE_LIMIT: Duration = Duration::from_secs(180);

/// In bytes. Kotlin's jar is the largest thing that a build makes.
const ROOM_FOR_A_BUILD: usize = 8 << 20;

/// A solution in its folder, and the tools and options that it is built with. Its clones share the folder.
#[derive(Clone)]
pub(crate) struct Build {
    pub(crate) language: Language,
    pub(crate) toolchain: &'static Toolchain,
    /// The user's own name for the file, and the folder in which its helpers may be.
    pub(crate) name: String,
    pub(crate) home: PathBuf,
    /// Each tool and where it is, by its setting.
    tools: BTreeMap<&'static str, (&'static Tool, PathBuf)>,
    /// For the command that compiles the solution.
    pub(crate) options: Options,
    /// The user's own file runs without one.
    pub(crate) wall: Option<Wall>,
    /// It holds probes or many edits, and answers only small cases.
    pub(crate) is_a_trial: bool,
    workspace: Rc<Workspace>,
    /// All that was in the folder once it was built.
    own_files: BTreeSet<PathBuf>,
}

impl Build {
    /// Finds the tools. Its folder is still empty.
    pub(crate) fn new(source: &SourceCode, home: &Path) -> Result<Self, RunError> {
        let toolchain = Toolchain::of(source.language);
        let mut tools = BTreeMap::new();
        for tool in toolchain.tools() {
            if !tools.contains_key(tool.setting) {
                tools.insert(tool.setting, (tool, tool.find()?));
            }
        }
        Ok(Self {
            language: source.language,
            toolchain,
            name: source.name.clone(),
            home: std::path::absolute(home).unwrap_or_else(|_| home.into()),
            tools,
            options: Vec::new(),
            wall: None,
            is_a_trial: false,
            workspace: Rc::new(Workspace::new()?),
            own_files: BTreeSet::new(),
        })
    }

    /// Builds the user's own text with the usual options, or else with the second choice.
    pub(crate) fn compiled(&self, text: &str) -> Result<Self, RunError> {
        let build = |options| {
            let build = Self { options, ..self.with_text(text)? };
            build.run_steps(self.toolchain.compile)?;
            build.linked()
        };
        let (usual, second) = (self.toolchain.options)(text, &self.home);
        match (build(usual.clone()), second) {
            (Err(RunError::Load(LoadError::DoesNotCompile { words, compiler })), Some(second)) => {
                // If both fail, the first error is shown, unless it is only about an unknown option.
                let mut only_usual = usual.iter().filter(|option| !second.contains(option));
                let is_about_an_option =
                    only_usual.any(|option| words.contains(&*option.to_string_lossy()));
                build(second).map_err(|error| match error {
                    RunError::Load(LoadError::DoesNotCompile { .. }) if !is_about_an_option => {
                        LoadError::DoesNotCompile { words, compiler }.into()
                    }
                    other => other,
                })
            }
            (result, _) => result,
        }
    }

    /// A new folder, with `text` and the sources of the harness.
    pub(crate) fn with_text(&self, text: &str) -> io::Result<Self> {
        let build = Self { workspace: Rc::new(Workspace::new()?), ..self.clone() };
        for (name, contents) in (self.toolchain.harness)() {
            let path = build.folder().join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, contents)?;
        }
        build.replace_source(&[text, "\n\n", self.toolchain.suffix].concat())?;
        Ok(build)
    }

    pub(crate) fn replace_source(&self, text: &str) -> io::Result<()> {
        fs::write(self.folder().join(self.toolchain.file), text)
    }

    pub(crate) fn linked(self) -> Result<Self, RunError> {
        self.run_steps(self.toolchain.link.as_slice())?;
        Ok(Self { own_files: self.files(), ..self })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.workspace.0
    }

    fn files(&self) -> BTreeSet<PathBuf> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    /// The command that starts the harness, for [`Self::spawn`]. What earlier runs have made is removed,
    /// as the judge starts each run in a clean folder.
    pub(crate) fn clean_start(&self) -> Command {
        for stray in self.files().difference(&self.own_files) {
            let _ = fs::remove_file(stray).or_else(|_| fs::remove_dir_all(stray));
        }
        let of_a_trial =
            self.toolchain.trial_options.split_whitespace().filter(|_| self.is_a_trial);
        let mut options: Vec<OsString> = of_a_trial.map(OsString::from).collect();
        if let Some(Wall::OfTheRuntime(templates)) = self.wall {
            let folder = self.folder().to_string_lossy();
            options.extend(templates.split(' ').map(|option| fill(option, &folder).into()));
        }
        self.command_with(self.toolchain.start, &options)
    }

    /// Runs the solution, behind the system's wall if it has that.
    pub(crate) fn spawn(&self, command: Command, limits: Limits) -> Result<Process, RunError> {
        Process::spawn_by(command, limits, |command| match self.wall {
            Some(Wall::OfTheSystem { may_start_programs }) => {
                system::spawn_confined(command, self.folder(), may_start_programs, Child::spawn)
            }
            Some(Wall::OfTheRuntime(_)) | None => Child::spawn(command),
        })
    }

    pub(crate) fn command(&self, step: Step) -> Command {
        let compiles_the_solution = step.1.contains(self.toolchain.file);
        self.command_with(step, if compiles_the_solution { &self.options } else { &[] })
    }

    /// `options` go before the step's own arguments.
    fn command_with(&self, (tool, args): Step, options: &[OsString]) -> Command {
        let folder = self.folder();
        let mut command = Command::new(tool.map_or(folder.join(args), |tool| self.path_of(tool)));
        // Temporary files go into the build folder, so that they are deleted with it.
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env("KEYFIT_FOLDER", &self.home);
        // NumPy would reserve memory for a thread on each core, and run into the limit.
        command.env("OPENBLAS_NUM_THREADS", "1").env("PYTHONHASHSEED", "0");
        // Swift would take a second to print the stack at each crash.
        command.env("SWIFT_BACKTRACE", "enable=no");
        if cfg!(target_os = "linux") {
            // Under the C locale, javac can't write a class with a Korean name.
            command.env("LC_ALL", "C.UTF-8");
        }
        if tool.is_none() {
            // Or else each fork of a C++ harness would look up the library's functions again.
            command.env("LD_BIND_NOW", "1");
        }
        if let Some(tool) = tool {
            (tool.prepare)(&mut command);
            let link_flags = tool.link_flags.split_whitespace().filter(|_| args.contains(" -o "));
            command.args(options).args(args.split(' ')).args(link_flags);
        }
        command
    }

    /// A tool that only locates crashes is looked for when it is needed.
    pub(crate) fn path_of(&self, tool: &'static Tool) -> PathBuf {
        match self.tools.get(tool.setting) {
            Some((known, path)) if known.names == tool.names => path.clone(),
            _ => tool.find().unwrap_or_default(),
        }
    }

    /// Runs compilers side by side.
    pub(crate) fn run_steps(&self, steps: &[Step]) -> Result<(), RunError> {
        let processes: Result<Vec<Process>, RunError> =
            steps.iter().map(|&step| Process::spawn(self.command(step), Limits::None)).collect();
        for mut process in processes? {
            match process.finish(COMPILE_LIMIT) {
                Wait::Ended(status) if status.success() => {}
                Wait::Ended(_) => {
                    // A compiler that can't write its output fails just as it does on wrong code.
                    let probe = self.folder().join("room");
                    fs::write(&probe, vec![1; ROOM_FOR_A_BUILD]).and(fs::remove_file(probe))?;
                    return Err(self.compile_error(&(process.errors() + &process.output())));
                }
                _ => return Err(RunError::CompileTimeout),
            }
        }
        Ok(())
    }

    pub(crate) fn compile_error(&self, words: &str) -> RunError {
        let file = self.toolchain.file;
        let in_full = self.folder().join(file);
        let words = words.replace(&*in_full.to_string_lossy(), file).replace(file, &self.name);
        LoadError::of_compiler(self.language, words).into()
    }

    /// A failure to compile or load is the learner's only if the tools are sound.
    pub(crate) fn blame(&self, mut error: LoadError) -> Result<LoadError, RunError> {
        let failure = match &error {
            LoadError::DoesNotCompile { words, .. } => words.clone(),
            LoadError::Crashes { .. } => String::new(),
            _ => return Ok(error),
        };
        let mut versions = BTreeMap::new();
        for (tool, path) in self.tools.values() {
            versions.insert(tool.setting, tool.version(path, &failure)?);
        }
        let Toolchain { compile, start, runs_code_as_it_loads, .. } = self.toolchain;
        match (&mut error, start.0) {
            (LoadError::DoesNotCompile { compiler, .. }, _) => {
                let tool = compile.first().unwrap_or(start).0;
                *compiler = tool.and_then(|tool| versions.remove(tool.setting));
            }
            (LoadError::Crashes { how, .. }, Some(tool)) if !runs_code_as_it_loads => {
                return Err(tool.unfit(&self.path_of(tool), None, how.words()));
            }
            _ => {}
        }
        Ok(error)
    }
}
