//! Java and Kotlin, which share one harness.

use std::path::{Path, PathBuf};
use std::process::Command;

use keyfit_source::SourceNote;

use super::{Locating, Options, Step, Toolchain, Warming};
use crate::tools::Tool;

const JDK: Tool = Tool {
    homes: &["JAVA_HOME"],
    version_flag: "-version",
    ..Tool::new(&["javac"], "KEYFIT_JAVAC", "JDK", "11")
};
static JAVAC: Tool = JDK;
/// Another `java` may be too old for the classes that this `javac` makes.
static JVM: Tool = Tool { names: &["java"], setting: "KEYFIT_JAVA", beside: Some(&JAVAC), ..JDK };
static KOTLINC: Tool = Tool {
    version_flag: "-version",
    prepare: name_conda_environment,
    ..Tool::new(&["kotlinc"], "KEYFIT_KOTLINC", "Kotlin (kotlinc)", "2.0")
};

/// Without performance data, a JVM leaves nothing in the system's temporary folder.
const LEAVE_NOTHING: &str = "-J-XX:-UsePerfData";
/// A compiler ends before the JVM's optimiser has paid for itself.
const START_QUICKLY: &str = "-J-XX:TieredStopAtLevel=1";

const COMPILE_HARNESS: Step = (
    Some(&JAVAC),
    &[
        LEAVE_NOTHING,
        START_QUICKLY,
        "-nowarn",
        "-d",
        "harness",
        "KeyfitHarness.java",
        "KeyfitProbes.java",
        "KeyfitCompiler.java",
    ],
);

macro_rules! keeping_warm {
    ($compiler:literal) => {
        (
            Some(&JVM),
            &[
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xss8m",
                "KeyfitCompiler",
                $compiler,
            ],
        )
    };
}

const ON_THE_JVM: Toolchain = Toolchain {
    file: "",
    suffix: "",
    // Older versions of javac don't make their output folders, so each gets an empty file.
    harness: || {
        let harness = ("KeyfitHarness.java".into(), include_str!("KeyfitHarness.java"));
        let compiler = ("KeyfitCompiler.java".into(), include_str!("KeyfitCompiler.java"));
        let probes = ("KeyfitProbes.java".into(), include_str!("KeyfitProbes.java"));
        vec![harness, probes, compiler, ("harness/empty".into(), ""), ("classes/empty".into(), "")]
    },
    compile: &[],
    link: None,
    built_harness: Some("harness"),
    warming: None,
    compile_trial: None,
    start: (
        Some(&JVM),
        &[
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:-OmitStackTraceInFastThrow",
            // Skip the check of bytecode. Classes may be loaded anew for each case, and javac's need none.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            // The JVM needs the rest of the memory limit for itself.
            "-Xmx512m",
            "-Xms32m",
            "-cp",
            "harness",
            "KeyfitHarness",
        ],
    ),
    walls: &[],
    options: |_, _| (Vec::new(), None),
    notes: |_, _, _| Vec::new(),
    runs_code_as_it_loads: false,
    deepens_the_stack: true,
    heap_limit: Some(512),
    is_out_of_memory: |_| false,
    locating: Locating::AsUsual,
};

pub(super) static JAVA: Toolchain = Toolchain {
    file: "Solution.java",
    compile: &[
        (
            Some(&JAVAC),
            &[
                LEAVE_NOTHING,
                START_QUICKLY,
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
        COMPILE_HARNESS,
    ],
    warming: Some(Warming { start: keeping_warm!("javac"), libraries: |_| Some(Vec::new()) }),
    options: with_neighbours_second,
    notes: |_, _, options| {
        if options.is_empty() { Vec::new() } else { vec![SourceNote::UsesNeighbour] }
    },
    ..ON_THE_JVM
};

pub(super) static KOTLIN: Toolchain = Toolchain {
    file: "Solution.kt",
    compile: &[
        (
            Some(&KOTLINC),
            &[
                LEAVE_NOTHING,
                START_QUICKLY,
                "-J-XX:+UseSerialGC",
                "-nowarn",
                "-include-runtime",
                "-no-reflect",
                "-d",
                "classes.jar",
                "Solution.kt",
            ],
        ),
        COMPILE_HARNESS,
    ],
    warming: Some(Warming {
        start: keeping_warm!("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"),
        libraries: kotlin_compiler,
    }),
    ..ON_THE_JVM
};

/// As JetBrains, Homebrew and conda lay it out.
fn kotlin_compiler(launcher: &Path) -> Option<Vec<PathBuf>> {
    let real = launcher.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(launcher.into());
    let home = real.parent()?.parent()?;
    let places = ["lib", "libexec/lib", "libexec/kotlin/lib"]
        .map(|folder| home.join(folder).join("kotlin-compiler.jar"));
    places.into_iter().find(|jar| jar.is_file()).map(|jar| vec![jar])
}

/// The file's folder is searched only if a first build fails, because a `Queue.java` there would take
/// the place of the library's class.
fn with_neighbours_second(text: &str, folder: &Path) -> (Options, Option<Options>) {
    let package = text.lines().find(|line| line.trim_start().starts_with("package "));
    let depth = package.map_or(0, |line| 1 + line.matches('.').count());
    let root = folder.ancestors().nth(depth);
    (Vec::new(), root.map(|root| vec!["-sourcepath".into(), root.into()]))
}

/// conda's `kotlinc` finds itself by this variable, which is set only in an active environment.
fn name_conda_environment(command: &mut Command) {
    if let Ok(real) = Path::new(command.get_program()).canonicalize()
        && let Some(prefix) = real.ancestors().find(|folder| folder.join("conda-meta").is_dir())
    {
        command.env("CONDA_PREFIX", prefix);
    }
}
