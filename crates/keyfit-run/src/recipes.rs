//! How each language is built and started, as data.

use keyfit_check::Language;

use crate::tools::{CXX, JAVA, JAVAC, KOTLINC, NODE, PYTHON, Tool};

/// The heap of Java and of Node, which is given to them in [`START_JVM`] and [`JAVASCRIPT_RECIPE`]. They
/// need the rest of the memory limit for themselves.
const HEAP_MIB: u32 = 512;

/// How a language is built and started.
///
/// In a command, the first word is the tool, and file names are within the temporary folder.
pub(crate) struct Recipe {
    /// The name of the solution's copy.
    pub(crate) file: &'static str,
    /// Each file's name and text.
    pub(crate) harness: &'static [(&'static str, &'static str)],
    /// Text put after the solution. Text before it would move its lines.
    pub(crate) suffix: &'static str,
    /// Steps that may run side by side, and then one that needs them all.
    pub(crate) compile: &'static [Step],
    pub(crate) link: Option<Step>,
    /// In place of the first step, for a trial of edits.
    pub(crate) compile_trial: Option<Step>,
    pub(crate) start: Step,
    /// In MiB, if the language has a heap with a limit of its own.
    pub(crate) heap_limit: Option<u32>,
    /// A slower build that can tell the line of a crash, and how to start that.
    pub(crate) debug: Option<(Step, Step)>,
}

/// A tool and its arguments. Without a tool, the first argument is a program that was just built.
pub(crate) type Step = (Option<&'static Tool>, &'static [&'static str]);

const JVM_HARNESS: &[(&str, &str)] =
    &[("KeyfitHarness.java", include_str!("harness/KeyfitHarness.java"))];

/// Without performance data, a JVM leaves nothing in the system's temporary folder.
const COMPILE_JVM_HARNESS: Step = (
    Some(&JAVAC),
    &[
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-nowarn",
        "-d",
        "harness",
        "KeyfitHarness.java",
    ],
);

const START_JVM: Step = (
    Some(&JAVA),
    &[
        "-XX:-UsePerfData",
        "-XX:+UseSerialGC",
        "-XX:-OmitStackTraceInFastThrow",
        // Classes with static fields are defined anew for each case, and javac has just made them.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-Xmx512m",
        "-Xms32m",
        "-cp",
        "harness",
        "KeyfitHarness",
    ],
);

const PYTHON_RECIPE: Recipe = Recipe {
    heap_limit: None,
    file: "solution.py",
    harness: &[
        ("keyfit_harness.py", include_str!("harness/keyfit_harness.py")),
        ("keyfit_loader.py", include_str!("harness/keyfit_loader.py")),
    ],
    suffix: "",
    compile: &[],
    compile_trial: None,
    link: None,
    start: (Some(&PYTHON), &["-B", "-X", "utf8", "keyfit_harness.py"]),
    debug: None,
};

const JAVASCRIPT_RECIPE: Recipe = Recipe {
    heap_limit: Some(HEAP_MIB),
    file: "solution.js",
    harness: &[("harness.cjs", include_str!("harness/harness.cjs"))],
    suffix: "",
    compile: &[],
    compile_trial: None,
    link: None,
    start: (Some(&NODE), &["--max-old-space-size=512", "harness.cjs"]),
    debug: None,
};

const CPP_RECIPE: Recipe = Recipe {
    heap_limit: None,
    file: "solution.cpp",
    harness: &[
        ("harness.cpp", include_str!("harness/harness.cpp")),
        ("snapshot.h", include_str!("harness/snapshot.h")),
    ],
    suffix: include_str!("harness/adapter.cpp"),
    // Apart, so that the harness's headers don't clash with the solution's names.
    compile: &[
        (Some(&CXX), &["-O2", "-w", "-Dmain=keyfit_unused_main", "-c", "solution.cpp"]),
        (Some(&CXX), &["-std=gnu++11", "-w", "-c", "harness.cpp"]),
    ],
    compile_trial: Some((
        Some(&CXX),
        &[
            "-w",
            "-Dmain=keyfit_unused_main",
            // So that no edit passes by the luck of undefined behaviour. This needs no library.
            "-D_GLIBCXX_ASSERTIONS",
            "-fsanitize=bounds,return",
            "-fsanitize-undefined-trap-on-error",
            "-c",
            "solution.cpp",
        ],
    )),
    link: Some((Some(&CXX), &["harness.o", "solution.o", "-o", "solution.exe"])),
    start: (None, &["solution.exe"]),
    debug: Some((
        (
            Some(&CXX),
            &[
                "-g",
                "-w",
                "-fsanitize=address",
                "-D_GLIBCXX_ASSERTIONS",
                "-Dmain=keyfit_unused_main",
                "harness.o",
                "solution.cpp",
                "-o",
                "debug.exe",
            ],
        ),
        (None, &["debug.exe"]),
    )),
};

const JAVA_RECIPE: Recipe = Recipe {
    heap_limit: Some(HEAP_MIB),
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
                "-Xmaxerrs",
                "500",
                "-d",
                "classes",
                "Solution.java",
            ],
        ),
        COMPILE_JVM_HARNESS,
    ],
    compile_trial: None,
    link: None,
    start: START_JVM,
    debug: None,
};

const KOTLIN_RECIPE: Recipe = Recipe {
    heap_limit: Some(HEAP_MIB),
    file: "Solution.kt",
    harness: JVM_HARNESS,
    suffix: "",
    compile: &[
        (
            Some(&KOTLINC),
            &[
                "-J-XX:-UsePerfData",
                // The compiler ends before the JVM's optimiser has paid for itself.
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-nowarn",
                "-include-runtime",
                "-no-reflect",
                "-d",
                "classes.jar",
                "Solution.kt",
            ],
        ),
        COMPILE_JVM_HARNESS,
    ],
    compile_trial: None,
    link: None,
    start: START_JVM,
    debug: None,
};

impl Recipe {
    pub(crate) fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &PYTHON_RECIPE,
            Language::JavaScript => &JAVASCRIPT_RECIPE,
            Language::Cpp => &CPP_RECIPE,
            Language::Java => &JAVA_RECIPE,
            Language::Kotlin => &KOTLIN_RECIPE,
        }
    }
}
