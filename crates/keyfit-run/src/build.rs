//! Copies a solution into a temporary folder and compiles it there.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use keyfit_check::{Language, LoadError, SourceCode};

use crate::janitor::Workspace;
use crate::process::{Limits, Process, Wait};
use crate::recipes::{Recipe, Step};
use crate::tools::{KOTLINC, PYTHON, Tool};
use crate::{RunError, system};

const COMPILE_LIMIT: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Check,
    /// A trial of edits, which is built for speed of compiling.
    Trial,
}

/// A solution, built.
pub(crate) struct Build {
    pub(crate) language: Language,
    /// The user's own name for the file.
    name: String,
    /// By each tool's setting.
    tools: BTreeMap<&'static str, PathBuf>,
    workspace: Workspace,
}

impl Build {
    pub(crate) fn new(source: &SourceCode, purpose: Purpose) -> Result<Self, RunError> {
        let language = source.language;
        let recipe = Recipe::of(language);
        let workspace = Workspace::new().map_err(RunError::NoWorkspace)?;
        let mut tools = BTreeMap::new();
        for tool in recipe.compile.iter().chain([&recipe.start]).filter_map(|step| step.0) {
            tools.insert(
                tool.setting,
                if tool.setting == PYTHON.setting { find_python()? } else { tool.find()? },
            );
        }
        let build = Self { language, name: source.name.clone(), tools, workspace };

        let source = if language == Language::Java {
            without_public_classes(&source.text)
        } else {
            source.text.clone()
        };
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
        Recipe::of(self.language)
    }

    fn write_files(&self, recipe: &Recipe, source: &str) -> io::Result<()> {
        let folder = self.workspace.path();
        fs::write(folder.join(recipe.file), [source, "\n\n", recipe.suffix].concat())?;
        fs::write(folder.join(recipe.harness.0), recipe.harness.1)?;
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
            Some(tool) => Command::new(&self.tools[tool.setting]),
            None => Command::new(folder.join(args[0])),
        };
        command.args(&args[usize::from(tool.is_none())..]).current_dir(folder);
        // What tools and solutions put aside goes with the folder.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        // NumPy would reserve memory for a thread on each core, and run into the limit.
        command.env("OPENBLAS_NUM_THREADS", "1").env("PYTHONHASHSEED", "0");
        system::use_utf8(&mut command);
        if let Some(prefix) = tool.and_then(|tool| self.conda_prefix(tool)) {
            command.env("CONDA_PREFIX", prefix);
        }
        command
    }

    /// conda's `kotlinc` finds itself by this variable, which is set only in an active environment.
    fn conda_prefix(&self, tool: &Tool) -> Option<PathBuf> {
        let program = self
            .tools
            .get(tool.setting)
            .filter(|_| tool.setting == KOTLINC.setting)?
            .canonicalize()
            .ok()?;
        program.ancestors().find(|folder| folder.join("conda-meta").is_dir()).map(Path::to_path_buf)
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
        let first_error = words.lines().find(|line| line.contains("error"));
        if first_error.is_some_and(|line| line.starts_with("keyfit-adapter")) {
            return LoadError::NoSolution(self.language).into();
        }
        let file = self.recipe().file;
        let in_full = self.workspace.path().join(file);
        let words = words.replace(&*in_full.to_string_lossy(), file).replace(file, &self.name);
        LoadError::DoesNotCompile(words).into()
    }
}

/// The interpreter itself. A version manager's shim is slow and depends on the current folder, and
/// Windows has a `python3` that only opens its store.
fn find_python() -> Result<PathBuf, RunError> {
    let itself = |candidate: PathBuf| {
        let mut command = Command::new(candidate);
        command.args(["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"]);
        let mut process = Process::spawn(command, Limits::None).ok()?;
        matches!(process.finish(COMPILE_LIMIT), Wait::Ended(status) if status.success())
            .then(|| process.output().trim().into())
    };
    PYTHON.candidates().into_iter().find_map(itself).ok_or(RunError::MissingTool(&PYTHON))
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
