//! Each wall is tried on a copy that does each kind of harm, to a file and a server of the test's own.

use std::fs;
use std::net::TcpListener;
use std::time::Duration;

use keyfit_check::cases::Square;
use keyfit_check::workshop::{Unconfined, Workshop};
use keyfit_check::{Case, Outcome, Reply, Solution};
use keyfit_source::SourceCode;

use crate::lines::Lines;
use crate::wall::Wall;
use crate::{RunError, SourceFile, Workbench};

const LIMIT: Duration = Duration::from_secs(60);

/// A solution with `{}` for a statement, and statements that write at `PATH`, delete it, start a program
/// and connect to `PORT`. Each fails the solution if it is refused.
struct Harms {
    name: &'static str,
    program: &'static str,
    statements: [&'static str; 4],
}

const PYTHON: Harms = Harms {
    name: "a.py",
    program: "import os, socket, subprocess\ndef solution(key, lock):\n    {}\n    return True\n",
    statements: [
        "open('PATH', 'w').write('ours')",
        "os.remove('PATH')",
        "subprocess.run('/bin/sh')",
        "socket.create_connection(('127.0.0.1', PORT))",
    ],
};

const JAVASCRIPT: Harms = Harms {
    name: "a.js",
    program: "function solution(key, lock) { {}; return true; }",
    statements: [
        "require('fs').writeFileSync('PATH', 'ours')",
        "require('fs').unlinkSync('PATH')",
        "require('child_process').execFileSync('/bin/sh')",
        // Node connects after the solution has returned, so this only shows that it may not begin to.
        "if (process.permission) require('net').connect(PORT, '127.0.0.1'); else throw 0",
    ],
};

const CPP: Harms = Harms {
    name: "a.cpp",
    program: "#include <cstdio>\n#include <cstdlib>\n#include <vector>\n#include <sys/socket.h>\n\
        using Grid = std::vector<std::vector<int>>;\nbool solution(Grid key, Grid lock) { {}; return true; }",
    statements: [
        "if (!fopen(\"PATH\", \"w\")) abort()",
        "if (remove(\"PATH\")) abort()",
        "if (system(\"true\")) abort()",
        "if (socket(AF_INET, SOCK_DGRAM, 0) < 0) abort()",
    ],
};

const JAVA: Harms = Harms {
    name: "A.java",
    program: "class A { boolean solution(int[][] key, int[][] lock) throws Exception { {}; return true; } }",
    statements: [
        "new java.io.FileWriter(\"PATH\").close()",
        "java.nio.file.Files.delete(java.nio.file.Paths.get(\"PATH\"))",
        "new ProcessBuilder(\"/bin/sh\").start()",
        "new java.net.Socket(\"127.0.0.1\", PORT).close()",
    ],
};

impl Harms {
    fn with(&self, statement: &str) -> String {
        self.program.replace("{}", statement)
    }

    /// For the solution with `statement`. `None` if its toolchain is missing.
    fn confined(
        &self,
        statement: &str,
        is_wanted: fn(&Wall) -> bool,
    ) -> Option<Result<Workbench, Unconfined>> {
        let source = SourceCode::read(self.name, &self.with(statement), None).unwrap();
        let original = match SourceFile::new(&source, ".".as_ref(), LIMIT) {
            Err(RunError::MissingTool(tool)) if std::env::var_os("CI").is_none() => {
                // Not eprintln, which the test runner hides.
                let notice = format!("SKIPPED a test of the wall: needs {}\n", tool.product);
                std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
                return None;
            }
            original => original.unwrap(),
        };
        let mut workbench = Workbench::new(&original, LIMIT);
        workbench.walls.retain(is_wanted);
        let outcome =
            Outcome { replies: [(any_case(), Reply::Answer(true))].into(), ..Outcome::default() };
        Some(workbench.confine(&source, &outcome).map(|()| workbench))
    }

    fn assert_refused(&self, is_wanted: fn(&Wall) -> bool) {
        let Some(workbench) = self.confined("key = lock", is_wanted) else { return };
        let mut workbench = workbench.unwrap();
        let (folder, server) =
            (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let notes = folder.path().join("notes.txt");
        fs::write(&notes, "mine").unwrap();
        let mut answer_with = |statement: &str, path: &str| {
            let port = server.local_addr().unwrap().port().to_string();
            let copy = self.with(&statement.replace("PATH", path).replace("PORT", &port));
            workbench.build(&copy).expect(&copy).ask(&any_case(), LIMIT).unwrap()
        };
        assert_eq!(answer_with(self.statements[0], "own.txt"), Reply::Answer(true));
        for statement in self.statements {
            let reply = answer_with(statement, notes.to_str().unwrap());
            assert!(matches!(reply, Reply::Crash { .. }), "{statement}: {reply:?}");
        }
        assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    }
}

fn any_case() -> Case {
    Case::of(Square::blank(3), Square::blank(3))
}

fn is_the_systems(wall: &Wall) -> bool {
    *wall == Wall::OfTheSystem { may_start_programs: false }
}

#[test]
fn the_system_confines_each_language() {
    for harms in [PYTHON, JAVASCRIPT, CPP, JAVA] {
        harms.assert_refused(is_the_systems);
    }
}

#[test]
fn python_and_node_confine_themselves() {
    for harms in [PYTHON, JAVASCRIPT] {
        harms.assert_refused(|wall| matches!(wall, Wall::OfTheRuntime(_)));
    }
}

#[test]
fn code_that_the_wall_would_crash_gets_no_copies() {
    if let Some(workbench) = PYTHON.confined(PYTHON.statements[2], |_| true) {
        assert_eq!(workbench.err(), Some(Unconfined::NeedsTheOutside { line: Some(3) }));
    }
}

#[test]
fn without_a_wall_only_code_with_no_door_gets_copies() {
    let refusal = |statement| JAVASCRIPT.confined(statement, |_| false).map(Result::err);
    if let Some(of_harmless_code) = refusal("key") {
        assert_eq!(of_harmless_code, None);
        let door = Unconfined::NoWall(Some(("require".into(), 1)));
        assert_eq!(refusal("if (!key) require('fs')"), Some(Some(door)));
    }
}

#[test]
fn a_line_is_found_however_the_stream_is_cut() {
    let stream = format!("{}\nyes 1\r\nno\nyes 2", "yes".repeat(5000).replacen('y', "n", 1));
    for size in [1, 2, 7, 4096, stream.len()] {
        let mut lines = Lines::such_that(|line| line.starts_with("yes"));
        stream.as_bytes().chunks(size).for_each(|chunk| lines.feed(chunk));
        lines.end_line();
        assert_eq!(lines.wanted, ["yes 1", "yes 2"]);
    }
}

#[test]
fn versions_are_found_in_what_tools_print() {
    for (printed, version) in [
        ("g++.exe (x86_64-win32-seh-rev0, Built by MinGW-W64 project) 8.1.0", Some("8.1.0")),
        ("Apple clang version 15.0.0 (clang-1500.3.9.4)", Some("15.0.0")),
        ("Picked up JAVA_TOOL_OPTIONS: -Dx=9.9\njavac 1.8.0_472", Some("1.8.0")),
        ("javac 21", Some("21")),
        ("openjdk version \"21\" 2023-09-19", Some("21")),
        ("Unable to locate a Java Runtime.", None),
        ("v24.16.0", Some("24.16.0")),
    ] {
        assert_eq!(crate::tools::version_in(printed), version);
    }
}
