//! Copies a solution into a temporary folder and compiles it there.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use keyfit_check::LoadError;
use keyfit_source::languages::fill;

use crate::janitor::{Child, Workspace};
use crate::process::{Limits, Process, Wait};
use crate::setup::Setup;
use crate::toolchains::Step;
use crate::wall::Wall;
use crate::{RunError, system};

pub(crate) const COMPILE_LIMIT: Duration = Duration::from_secs(180);

/// In bytes. Kotlin's jar is the largest thing that a build makes.
const ROOM_FOR_A_BUILD: usize = 8 << 20;

/// A solution, built. Its clones share the folder.
#[derive(Clone)]
pub(crate) struct Build {
    pub(crate) setup: Setup,
    workspace: Rc<Workspace>,
    /// All that was in the folder once it was built.
    own_files: BTreeSet<PathBuf>,
}

impl Build {
    /// Builds the user's own text with the usual options, or else with the second choice.
    pub(crate) fn first(setup: &Setup, text: &str) -> Result<Self, RunError> {
        let build = |options| {
            let mut setup = setup.clone();
            setup.options = options;
            let build = Self::unbuilt(setup, text)?;
            build.run_steps(build.setup.toolchain.compile)?;
            build.linked()
        };
        let (usual, second) = (setup.toolchain.options)(text, &setup.folder);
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

    /// A folder with the sources.
    pub(crate) fn unbuilt(setup: Setup, text: &str) -> Result<Self, RunError> {
        let workspace = Rc::new(Workspace::new().map_err(RunError::NoWorkspace)?);
        let build = Self { setup, workspace, own_files: BTreeSet::new() };
        build.write_files(text).map_err(RunError::NoWorkspace)?;
        Ok(build)
    }

    pub(crate) fn linked(self) -> Result<Self, RunError> {
        self.run_steps(self.setup.toolchain.link.as_slice())?;
        Ok(Self { own_files: self.files(), ..self })
    }

    fn files(&self) -> BTreeSet<PathBuf> {
        fs::read_dir(self.folder())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect()
    }

    /// Removes what earlier runs have made, as the judge starts each run in a clean folder.
    pub(crate) fn sweep(&self) {
        for stray in self.files().difference(&self.own_files) {
            let _ = fs::remove_file(stray).or_else(|_| fs::remove_dir_all(stray));
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.workspace.path()
    }

    fn write_files(&self, source: &str) -> io::Result<()> {
        let toolchain = self.setup.toolchain;
        for (name, text) in (toolchain.harness)() {
            let path = self.workspace.path().join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        self.replace_source(&[source, "\n\n", toolchain.suffix].concat())
    }

    pub(crate) fn replace_source(&self, text: &str) -> io::Result<()> {
        fs::write(self.workspace.path().join(self.setup.toolchain.file), text)
    }

    /// The command that starts the harness. It is for [`Self::spawn`].
    pub(crate) fn start_command(&self) -> Command {
        let mut options = Vec::new();
        if let Some(Wall::OfTheRuntime(templates)) = self.setup.wall {
            let folder = self.folder().to_string_lossy();
            options.extend(templates.iter().map(|option| fill(option, &folder).into()));
        }
        self.command_with(self.setup.toolchain.start, &options)
    }

    /// Runs the solution, behind the system's wall if it has that.
    pub(crate) fn spawn(&self, command: Command, limits: Limits) -> Result<Process, RunError> {
        Process::spawn_by(command, limits, |command| match self.setup.wall {
            Some(Wall::OfTheSystem { may_start_programs }) => {
                system::spawn_confined(command, self.folder(), may_start_programs, Child::spawn)
            }
            Some(Wall::OfTheRuntime(_)) | None => Child::spawn(command),
        })
    }

    pub(crate) fn command(&self, step: Step) -> Command {
        let compiles_the_solution = step.1.contains(&self.setup.toolchain.file);
        self.command_with(step, if compiles_the_solution { &self.setup.options } else { &[] })
    }

    /// `options` go before the step's own arguments.
    fn command_with(&self, (tool, args): Step, options: &[OsString]) -> Command {
        let folder = self.workspace.path();
        let mut command = match tool {
            Some(tool) => Command::new(self.setup.path_of(tool)),
            None => Command::new(folder.join(args[0])),
        };
        command.args(options).args(&args[usize::from(tool.is_none())..]).current_dir(folder);
        // Temporary files go into the build folder, so that they are deleted with it.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env("KEYFIT_FOLDER", &self.setup.folder);
        // NumPy would reserve memory for a thread on each core, and run into the limit.
        command.env("OPENBLAS_NUM_THREADS", "1").env("PYTHONHASHSEED", "0");
        // Swift would take a second to print the stack at each crash.
        command.env("SWIFT_BACKTRACE", "enable=no");
        system::use_utf8(&mut command);
        if let Some(tool) = tool {
            (tool.prepare)(&mut command);
        }
        command
    }

    /// Runs compilers side by side.
    pub(crate) fn run_steps(&self, steps: &[Step]) -> Result<(), RunError> {
        let processes: Result<Vec<Process>, RunError> =
            steps.iter().map(|&step| Process::spawn(self.command(step), Limits::None)).collect();
        for mut process in processes? {
            match process.finish(COMPILE_LIMIT) {
                Wait::Ended(status) if status.success() => {}
                Wait::Ended(_) => {
                    self.check_for_room().map_err(RunError::NoWorkspace)?;
                    return Err(self.compile_error(&(process.errors() + &process.output())));
                }
                _ => return Err(RunError::CompileTimeout),
            }
        }
        Ok(())
    }

    /// A compiler that can't write its output fails just as it does on wrong code.
    fn check_for_room(&self) -> io::Result<()> {
        let probe = self.folder().join("room");
        let written = fs::write(&probe, vec![1; ROOM_FOR_A_BUILD]);
        written.and(fs::remove_file(probe))
    }

    pub(crate) fn compile_error(&self, words: &str) -> RunError {
        let file = self.setup.toolchain.file;
        let in_full = self.workspace.path().join(file);
        let words =
            words.replace(&*in_full.to_string_lossy(), file).replace(file, &self.setup.name);
        LoadError::of_compiler(self.setup.language, words).into()
    }
}
