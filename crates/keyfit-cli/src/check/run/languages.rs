//! The languages and their toolchains, as data.

use std::path::{Path, PathBuf};

use super::Obstacle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    JavaScript,
    Cpp,
    Java,
    Kotlin,
}

/// A program that the user must have.
#[derive(Debug)]
pub(crate) struct Tool {
    /// Tried in order, on PATH.
    pub(crate) names: &'static [&'static str],
    /// The environment variable that names another.
    pub(crate) setting: &'static str,
    /// What to install.
    pub(crate) product: &'static str,
}

pub(super) static PYTHON: Tool =
    Tool { names: &["python3", "python", "py"], setting: "KEYFIT_PYTHON", product: "Python 3" };
pub(super) static NODE: Tool = Tool { names: &["node", "nodejs"], setting: "KEYFIT_NODE", product: "Node.js" };
pub(super) static CXX: Tool =
    Tool { names: &["g++", "clang++", "c++"], setting: "KEYFIT_CXX", product: "GCC (g++), Clang" };
pub(super) static JAVAC: Tool = Tool { names: &["javac"], setting: "KEYFIT_JAVAC", product: "JDK" };
pub(super) static JAVA: Tool = Tool { names: &["java"], setting: "KEYFIT_JAVA", product: "JDK" };
pub(super) static KOTLINC: Tool = Tool { names: &["kotlinc"], setting: "KEYFIT_KOTLINC", product: "Kotlin (kotlinc)" };

impl Tool {
    /// Every program that may be this tool, the preferred first. A setting overrides PATH.
    pub(super) fn candidates(&self) -> Vec<PathBuf> {
        let found = match std::env::var_os(self.setting).filter(|setting| !setting.is_empty()) {
            Some(setting) => vec![which::which(setting)],
            None => self.names.iter().map(which::which).collect(),
        };
        found.into_iter().flatten().flat_map(std::path::absolute).collect()
    }

    pub(super) fn find(&'static self) -> Result<PathBuf, Obstacle> {
        self.candidates().into_iter().next().ok_or(Obstacle::MissingTool(self))
    }
}

/// How a language is recognised, built and started.
///
/// In a command, the first word is the tool, and file names are within the temporary folder.
pub(super) struct Recipe {
    language: Language,
    extensions: &'static [&'static str],
    /// The name of the solution's copy.
    pub(super) file: &'static str,
    pub(super) harness: (&'static str, &'static str),
    /// Text put after the solution. Text before it would move its lines.
    pub(super) suffix: &'static str,
    /// Steps that may run side by side, and then one that needs them all.
    pub(super) compile: &'static [Step],
    pub(super) link: Option<Step>,
    pub(super) start: Step,
    /// A slower build that can tell the line of a crash, and how to start that.
    pub(super) debug: Option<(Step, Step)>,
}

/// A tool and its arguments. Without a tool, the first argument is a program that was just built.
pub(super) type Step = (Option<&'static Tool>, &'static [&'static str]);

const JVM_HARNESS: (&str, &str) = ("KeyfitHarness.java", include_str!("harness/KeyfitHarness.java"));

/// Without performance data, a JVM leaves nothing in the system's temporary folder.
const COMPILE_JVM_HARNESS: Step = (
    Some(&JAVAC),
    &["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-d", "harness", "KeyfitHarness.java"],
);

const START_JVM: Step = (
    Some(&JAVA),
    &[
        "-XX:-UsePerfData",
        "-XX:+UseSerialGC",
        "-XX:-OmitStackTraceInFastThrow",
        "-Xmx512m",
        "-Xms32m",
        "-cp",
        "harness",
        "KeyfitHarness",
    ],
);

const RECIPES: [Recipe; 5] = [
    Recipe {
        language: Language::Python,
        extensions: &["py"],
        file: "solution.py",
        harness: ("keyfit_harness.py", include_str!("harness/keyfit_harness.py")),
        suffix: "",
        compile: &[],
        link: None,
        start: (Some(&PYTHON), &["-B", "-X", "utf8", "keyfit_harness.py"]),
        debug: None,
    },
    Recipe {
        language: Language::JavaScript,
        extensions: &["js", "mjs", "cjs"],
        file: "solution.js",
        harness: ("harness.cjs", include_str!("harness/harness.cjs")),
        suffix: "",
        compile: &[],
        link: None,
        start: (Some(&NODE), &["--max-old-space-size=512", "harness.cjs"]),
        debug: None,
    },
    Recipe {
        language: Language::Cpp,
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "solution.cpp",
        harness: ("harness.cpp", include_str!("harness/harness.cpp")),
        suffix: include_str!("harness/adapter.cpp"),
        // Apart, so that the harness's headers don't clash with the solution's names.
        compile: &[
            (Some(&CXX), &["-std=gnu++17", "-O2", "-w", "-Dmain=keyfit_unused_main", "-c", "solution.cpp"]),
            (Some(&CXX), &["-std=gnu++17", "-w", "-c", "harness.cpp"]),
        ],
        link: Some((Some(&CXX), &["solution.o", "harness.o", "-o", "solution.exe"])),
        start: (None, &["solution.exe"]),
        debug: Some((
            (
                Some(&CXX),
                &[
                    "-std=gnu++17",
                    "-g",
                    "-w",
                    "-fsanitize=address",
                    "-D_GLIBCXX_ASSERTIONS",
                    "-Dmain=keyfit_unused_main",
                    "solution.cpp",
                    "harness.o",
                    "-o",
                    "debug.exe",
                ],
            ),
            (None, &["debug.exe"]),
        )),
    },
    Recipe {
        language: Language::Java,
        extensions: &["java"],
        file: "Solution.java",
        harness: JVM_HARNESS,
        suffix: "",
        compile: &[
            (
                Some(&JAVAC),
                &[
                    "-J-XX:-UsePerfData",
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-Dfile.encoding=UTF-8",
                    "-J-Dstderr.encoding=UTF-8",
                    "-encoding",
                    "UTF-8",
                    "-g",
                    "-nowarn",
                    "-d",
                    "classes",
                    "Solution.java",
                ],
            ),
            COMPILE_JVM_HARNESS,
        ],
        link: None,
        start: START_JVM,
        debug: None,
    },
    Recipe {
        language: Language::Kotlin,
        extensions: &["kt"],
        file: "Solution.kt",
        harness: JVM_HARNESS,
        suffix: "",
        compile: &[
            (
                Some(&KOTLINC),
                &["-J-XX:-UsePerfData", "-nowarn", "-include-runtime", "-d", "classes.jar", "Solution.kt"],
            ),
            COMPILE_JVM_HARNESS,
        ],
        link: None,
        start: START_JVM,
        debug: None,
    },
];

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        RECIPES.iter().find(|recipe| recipe.extensions.contains(&&*extension)).map(|recipe| recipe.language)
    }

    pub(super) fn recipe(self) -> &'static Recipe {
        &RECIPES[self as usize]
    }
}
