//! Copies a solution into a temporary folder and compiles it there.

use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use keyfit_check::{Language, LoadError};

use crate::janitor::Workspace;
use crate::process::{Limits, Process, Wait};
use crate::recipes::{Recipe, Step};
use crate::setup::Setup;
use crate::{RunError, headers, system, tools};

const COMPILE_LIMIT: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Check,
    /// A trial of edits, which is built for speed of compiling.
    Trial,
}

/// A solution, built.
pub(crate) struct Build {
    pub(crate) setup: Setup,
    workspace: Workspace,
}

impl Build {
    pub(crate) fn new(setup: Setup, text: &str, purpose: Purpose) -> Result<Self, RunError> {
        let (language, recipe) = (setup.language, Recipe::of(setup.language));
        let build = Self { setup, workspace: Workspace::new().map_err(RunError::NoWorkspace)? };
        let source =
            if language == Language::Java { without_public_classes(text) } else { text.to_owned() };
        build.write_files(recipe, &source).map_err(RunError::NoWorkspace)?;
        let mut steps = recipe.compile.to_vec();
        if let Some(step) = recipe.compile_trial.filter(|_| purpose == Purpose::Trial) {
            steps[0] = step;
        }
        build.run_steps(&steps)?;
        build.run_steps(recipe.link.as_slice())?;
        Ok(build)
    }

    pub(crate) fn recipe(&self) -> &'static Recipe {
        Recipe::of(self.setup.language)
    }

    fn write_files(&self, recipe: &Recipe, source: &str) -> io::Result<()> {
        let folder = self.workspace.path();
        fs::write(folder.join(recipe.file), [source, "\n\n", recipe.suffix].concat())?;
        recipe.harness.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        if self.setup.language == Language::Cpp {
            headers::write_into(folder)?;
        }
        // Older versions of javac don't make their output folders.
        ["harness", "classes"]
            .into_iter()
            .try_for_each(|output| fs::create_dir(folder.join(output)))
    }

    /// For the languages that are not compiled.
    pub(crate) fn replace_source(&self, text: &str) -> io::Result<()> {
        fs::write(self.workspace.path().join(self.recipe().file), text)
    }

    pub(crate) fn command(&self, (tool, args): Step) -> Command {
        let folder = self.workspace.path();
        let mut command = match tool {
            Some(tool) => tools::command_for(&self.setup.tools[tool]),
            None => Command::new(folder.join(args[0])),
        };
        if args.contains(&self.recipe().file) {
            command.args(&self.setup.options);
        }
        command.args(&args[usize::from(tool.is_none())..]).current_dir(folder);
        let is_cpp_compiler = tool == Some(&tools::CXX);
        if is_cpp_compiler && args.contains(&"-o") {
            command.args(system::LINK_FLAGS);
        }
        // What tools and solutions put aside goes with the folder. MinGW can't use a temporary folder
        // with Hangul in its path, so it is given none.
        let temporary = if is_cpp_compiler { ".".as_ref() } else { folder };
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
        command.env("KEYFIT_FOLDER", &self.setup.folder);
        // NumPy would reserve memory for a thread on each core, and run into the limit.
        command.env("OPENBLAS_NUM_THREADS", "1").env("PYTHONHASHSEED", "0");
        system::use_utf8(&mut command);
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
                    return Err(self.compile_error(&(process.errors() + &process.output())));
                }
                _ => return Err(RunError::CompileTimeout),
            }
        }
        Ok(())
    }

    pub(crate) fn compile_error(&self, words: &str) -> RunError {
        let file = self.recipe().file;
        let in_full = self.workspace.path().join(file);
        let words =
            words.replace(&*in_full.to_string_lossy(), file).replace(file, &self.setup.name);
        LoadError::of_compiler(self.setup.language, words).into()
    }
}

/// Blanks the `public` of each class, which javac allows only in a file of the class's own name.
fn without_public_classes(source: &str) -> String {
    let mut pieces = source.split("public");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let next = piece
            .split_whitespace()
            .find(|word| !["final", "abstract", "strictfp", "sealed"].contains(word));
        let is_word = piece.starts_with(char::is_whitespace)
            && !result.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        result += if is_word && matches!(next, Some("class" | "interface" | "enum" | "record")) {
            "      "
        } else {
            "public"
        };
        result += piece;
    }
    result
}
