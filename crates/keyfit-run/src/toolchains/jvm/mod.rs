//! Java and Kotlin, which share one harness.

use std::path::{Path, PathBuf};
use std::process::Command;

use keyfit_source::SourceNote;

use super::{Options, Step, Toolchain, Warming};
use crate::tools::Tool;

const JDK: Tool = Tool {
    homes: &["JAVA_HOME"],
    version_flag: "-version",
    prepare: tune_compiler,
    ..Tool::new(&["javac"], "KEYFIT_JAVAC", "JDK", "11")
};
static JAVAC: Tool = JDK;
/// Another `java` may be too old for the classes that this `javac` makes.
static JVM: Tool = Tool {
    names: &["java"],
    setting: "KEYFIT_JAVA",
    beside: Some(&JAVAC),
    prepare: |command| _ = command.args(JVM_FLAGS.split(' ')),
    ..JDK
};
static KOTLINC: Tool = Tool {
    version_flag: "-version",
    prepare: |command| {
        name_conda_environment(command);
        tune_compiler(command);
    },
    ..Tool::new(&["kotlinc"], "KEYFIT_KOTLINC", "Kotlin (kotlinc)", "2.0")
};

/// Without performance data, a JVM leaves nothing in the system's temporary folder. It skips the check
/// of bytecode, which a compiler's classes and its output don't need, and which takes a tenth of a build.
const JVM_FLAGS: &str = "-XX:-UsePerfData -XX:+UseSerialGC -XX:+IgnoreUnrecognizedVMOptions \
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

/// A compiler ends before the JVM's optimiser has paid for itself.
const COMPILER_FLAGS: &str =
    "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8";

const COMPILE_HARNESS: Step = (
    Some(&JAVAC),
    "-nowarn -proc:none -d harness KeyfitHarness.java KeyfitProbes.java KeyfitCompiler.java",
);

const ON_THE_JVM: Toolchain = Toolchain {
    harness: || embedded!["KeyfitHarness.java", "KeyfitProbes.java", "KeyfitCompiler.java"],
    built_harness: Some("harness"),
    // The JVM needs the rest of the memory limit for itself.
    start: (
        Some(&JVM),
        "-XX:-OmitStackTraceInFastThrow -Xmx512m -Xms32m -cp harness KeyfitHarness",
    ),
    // A method that holds many edits is huge, and worth only the quick compiler.
    trial_options: "-XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods",
    runs_code_as_it_loads: false,
    deepens_the_stack: true,
    heap_limit: Some(512),
    ..Toolchain::PLAIN
};

pub(super) static JAVA: Toolchain = Toolchain {
    file: "Solution.java",
    // javac makes no folder for a file without a class.
    harness: || [(ON_THE_JVM.harness)(), vec![("classes/empty".into(), "")]].concat(),
    compile: &[
        (Some(&JAVAC), "-encoding UTF-8 -g -nowarn -Xmaxerrs 500 -d classes Solution.java"),
        COMPILE_HARNESS,
    ],
    warming: Some(Warming {
        start: (Some(&JVM), "-XX:TieredStopAtLevel=1 -Xss8m KeyfitCompiler javac"),
        libraries: |_| Some(Vec::new()),
    }),
    options: with_neighbours_second,
    notes: |_, _, options| {
        if options.is_empty() { Vec::new() } else { vec![SourceNote::UsesNeighbour] }
    },
    ..ON_THE_JVM
};

pub(super) static KOTLIN: Toolchain = Toolchain {
    file: "Solution.kt",
    compile: &[
        (Some(&KOTLINC), "-nowarn -include-runtime -no-reflect -d classes.jar Solution.kt"),
        COMPILE_HARNESS,
    ],
    warming: Some(Warming {
        start: (
            Some(&JVM),
            "-XX:TieredStopAtLevel=1 -Xss8m KeyfitCompiler org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        ),
        libraries: kotlin_compiler,
    }),
    ..ON_THE_JVM
};

/// A compiler's launcher hands what follows `-J` to its JVM.
fn tune_compiler(command: &mut Command) {
    let flags = JVM_FLAGS.split(' ').chain(COMPILER_FLAGS.split(' '));
    command.args(flags.map(|flag| format!("-J{flag}")));
}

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
