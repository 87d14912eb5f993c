//! A compiler that stays running from one edited copy to the next. One on the JVM spends most of a
//! single build on loading itself.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use crate::build::{Build, COMPILE_LIMIT};
use crate::lines::Lines;
use crate::process::{Limits, Process, Wait};
use crate::toolchains::Step;

pub(crate) struct WarmCompiler {
    /// Before `_home`, so that the process ends before its folder goes.
    process: Process,
    _home: Build,
}

impl WarmCompiler {
    /// `home` has the built harness.
    pub(crate) fn start(home: Build) -> Option<Self> {
        let toolchain = home.toolchain;
        let warming = toolchain.warming.as_ref()?;
        let mut class_path = (warming.libraries)(&home.path_of(toolchain.compile[0].0?))?;
        class_path.extend(toolchain.built_harness.map(PathBuf::from));
        let mut command = home.command(warming.start);
        command.env("CLASSPATH", std::env::join_paths(class_path).ok()?);
        let mut process = Process::spawn(command, Limits::None).ok()?;
        process.lines = Some(Lines::such_that(|line| matches!(line, "compiled" | "refused")));
        Some(Self { process, _home: home })
    }

    /// Does what `step` would do in the build's folder. The error has the compiler's words. `None` if
    /// it has broken down.
    pub(crate) fn compile(&mut self, build: &Build, (_, args): Step) -> Option<Result<(), String>> {
        let log = build.folder().join("compiler.txt");
        let mut words: Vec<OsString> = vec![log.clone().into()];
        words.extend(build.options.iter().cloned());
        let mut previous = "";
        for arg in args.split(' ') {
            let is_a_path = arg == build.toolchain.file || previous == "-d";
            words.push(if is_a_path { build.folder().join(arg).into() } else { arg.into() });
            previous = arg;
        }
        let words: Vec<&str> = words.iter().map(|word| word.to_str()).collect::<Option<_>>()?;
        self.process.send(&(words.join("\t") + "\n"));
        match self.process.next_line(COMPILE_LIMIT) {
            Wait::Line(line) if line == "compiled" => Some(Ok(())),
            Wait::Line(_) => Some(Err(String::from_utf8_lossy(&fs::read(log).ok()?).into())),
            _ => None,
        }
    }
}
