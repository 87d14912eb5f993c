//! How each language is built and started. Each has a folder with its [`Toolchain`] and its *harness*:
//! the program that loads a solution and answers case after case.
//!
//! A harness has a core, which the site uses too, and a part for running as a process of its own.

/// Files of the toolchain's folder, each with its name.
macro_rules! embedded {
    ($($name:literal),*) => { vec![$(($name.into(), include_str!($name))),*] };
}

mod cpp;
mod javascript;
mod jvm;
mod python;
mod swift;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use keyfit_check::Crash;
use keyfit_source::{Language, SourceNote};

use crate::tools::Tool;

/// File names are within the temporary folder.
pub(crate) struct Toolchain {
    /// The name of the solution's copy.
    pub(crate) file: &'static str,
    /// Text put after the solution. Text before it would move its lines.
    pub(crate) suffix: &'static str,
    /// The name and the text of each file that goes beside it.
    pub(crate) harness: fn() -> Vec<(String, &'static str)>,
    /// The steps that build the solution and the harness, side by side, and then one that needs both.
    pub(crate) compile: &'static [Step],
    pub(crate) link: Option<Step>,
    /// The file or the folder that the second step makes. Edited copies of a solution share it.
    pub(crate) built_harness: Option<&'static str>,
    pub(crate) warming: Option<Warming>,
    /// In place of the first step, for a trial of edits.
    pub(crate) compile_trial: Option<Step>,
    /// For the start of a trial.
    pub(crate) trial_options: &'static str,
    pub(crate) start: Step,
    /// The ways to have the runtime itself confine a solution: options for `start`, with `{}` for the
    /// folder in which it may write.
    pub(crate) walls: &'static [&'static str],
    /// The options for compiling a text that the user keeps in a folder: the usual ones, and any
    /// to try if those fail.
    pub(crate) options: fn(&str, &Path) -> (Options, Option<Options>),
    /// What that text needed with those options, and the judge lacks.
    pub(crate) notes: fn(&str, &Path, &Options) -> Vec<SourceNote>,
    /// If not, a crash before the first case is the fault of the tool that starts it.
    pub(crate) runs_code_as_it_loads: bool,
    /// Whether the harness gives a solution more stack than its runtime would.
    pub(crate) deepens_the_stack: bool,
    /// In MiB, if the language has a heap with a limit of its own.
    pub(crate) heap_limit: Option<u32>,
    /// Whether the process ended in the way that it does when its memory runs out.
    pub(crate) is_out_of_memory: fn(&Crash) -> bool,
    pub(crate) locating: Locating,
}

/// A tool and its arguments, parted by spaces. Without a tool, it names a program that was just built.
pub(crate) type Step = (Option<&'static Tool>, &'static str);

pub(crate) type Options = Vec<OsString>;

/// How a case is run again, to learn the line at which it hangs or crashes.
pub(crate) enum Locating {
    AsUsual,
    /// It needs a second thread, which may not start under the memory limit.
    WithoutLimits,
    /// The step makes `debug.exe`, which prints its stack as it crashes. In C++ that takes the address
    /// sanitizer, which reserves terabytes and so must watch its memory itself.
    DebugBuild(Step),
}

impl Toolchain {
    /// For the fields that a toolchain has no use for.
    const PLAIN: Self = Self {
        file: "",
        suffix: "",
        harness: Vec::new,
        compile: &[],
        link: None,
        built_harness: None,
        warming: None,
        compile_trial: None,
        start: (None, "solution.exe"),
        trial_options: "",
        walls: &[],
        options: |_, _| (Vec::new(), None),
        notes: |_, _, _| Vec::new(),
        runs_code_as_it_loads: true,
        deepens_the_stack: false,
        heap_limit: None,
        is_out_of_memory: |_| false,
        locating: Locating::AsUsual,
    };

    pub(crate) fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &python::PYTHON,
            Language::JavaScript => &javascript::JAVASCRIPT,
            Language::Cpp => &cpp::CPP,
            Language::Java => &jvm::JAVA,
            Language::Kotlin => &jvm::KOTLIN,
            Language::Swift => &swift::SWIFT,
        }
    }

    pub(crate) fn tools(&self) -> impl Iterator<Item = &'static Tool> {
        self.compile.iter().chain([&self.start]).filter_map(|step| step.0)
    }
}

/// The environment variables that name tools.
pub fn tool_settings() -> Vec<&'static str> {
    let tools = Language::ALL.iter().flat_map(|&language| Toolchain::of(language).tools());
    tools.map(|tool| tool.setting).collect::<BTreeSet<_>>().into_iter().collect()
}

/// How a toolchain's compiler is kept running. `KeyfitCompiler.java` has the protocol.
pub(crate) struct Warming {
    pub(crate) start: Step,
    /// What it needs on its class path beside the harness, from where the compiler's launcher is.
    /// `None` if that can't be found.
    pub(crate) libraries: fn(&Path) -> Option<Vec<PathBuf>>,
}
