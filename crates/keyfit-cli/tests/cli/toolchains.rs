//! Which tools are taken, and what is said of unfit ones. Shell scripts stand in for them.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::fix::{right, with_slips};
use crate::steps::names_called;
use crate::{Folder, Run, data, finish, has_tools, keyfit};

fn script(folder: &Folder, name: &str, body: &str) -> String {
    let path = folder.file(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn check(folder: &Folder, name: &str, source: &str, (variable, value): (&str, &str)) -> Run {
    finish(folder.short_check(&folder.file(name, source), "5").env(variable, value), "")
}

#[test]
fn a_stub_or_an_old_tool_is_not_the_learners_fault() {
    let folder = Folder::new();
    for tool in ["jdk/bin/javac", "jdk/bin/java"] {
        script(&folder, tool, "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    }
    let old_gcc = script(&folder, "g++", "[ $1 = --version ] && echo 'g++ (tdm64-1) 4.9.2'");
    let old_python = script(&folder, "python", "[ $1 = --version ] && echo 'Python 2.7.18' >&2");

    let result = check(&folder, "S.java", &right("java"), ("JAVA_HOME", &folder.path("jdk")));
    result.assert_error("doesn't work");
    result.assert_error("Unable to locate");
    check(&folder, "s.cpp", &right("cpp"), ("KEYFIT_CXX", &old_gcc))
        .assert_error("too old: version 4.9.2");
    check(&folder, "s.py", &right("py"), ("KEYFIT_PYTHON", &old_python))
        .assert_error("too old: version 2.7.18");
}

#[test]
fn java_comes_from_beside_javac() {
    if has_tools(&["javac"]) {
        let folder = Folder::new();
        script(&folder, "bin/java", "exit 1");
        let path = format!("{}:{}", folder.path("bin"), std::env::var("PATH").unwrap());
        assert_eq!(check(&folder, "S.java", &right("java"), ("PATH", &path)).code, 0);
    }
}

#[test]
fn an_active_virtual_environment_comes_before_path() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let args = ["-m", "venv", "--without-pip", &folder.path("own")];
        assert!(std::process::Command::new("python3").args(args).status().unwrap().success());
        let source = format!("import sys\nassert sys.prefix.endswith('own')\n{}", right("py"));
        assert_eq!(check(&folder, "s.py", &source, ("VIRTUAL_ENV", &folder.path("own"))).code, 0);
    }
}

#[test]
fn a_feature_that_this_node_lacks_is_no_finding() {
    if has_tools(&["node"]) {
        let folder = Folder::new();
        let older = folder.file("older.cjs", "delete Array.prototype.toReversed;");
        let source = right("js").replace("reverse()", "toReversed()");
        check(&folder, "s.js", &source, ("NODE_OPTIONS", &format!("--require {older}")))
            .assert_error("too old for `toReversed`");
    }
}

#[test]
fn a_clang_without_its_headers_gives_way_to_gcc() {
    if has_tools(&["g++"]) {
        let folder = Folder::new();
        let lacks_headers =
            "[ $1 = --version ] && echo 'clang 18.1' && exit; echo 'cstddef not found' >&2; exit 1";
        let clang = script(&folder, "bin/clang++", lacks_headers);
        let path = format!("{}:{}", folder.path("bin"), std::env::var("PATH").unwrap());
        assert_eq!(check(&folder, "s.cpp", &right("cpp"), ("PATH", &path)).code, 0);
        check(&folder, "s.cpp", &right("cpp"), ("KEYFIT_CXX", &clang))
            .assert_error("no fault of your solution");
    }
}

#[test]
fn an_overrun_of_a_vector_is_caught_with_either_library() {
    let source = fs::read_to_string(data("attempts/overruns-a-vector.cpp")).unwrap();
    let folder = Folder::new();
    let rows = [("g++", "exec g++ \"$@\""), ("clang++", "exec clang++ -stdlib=libc++ \"$@\"")];
    for (name, body) in rows.into_iter().filter(|row| has_tools(&[row.0])) {
        let mut command =
            keyfit(&["check", "--json", "--count", "400", &folder.file("s.cpp", &source)]);
        let report = finish(command.env("KEYFIT_CXX", script(&folder, name, body)), "").json();
        assert_eq!(report["fix"]["source"], source.replace("c <= m", "c < m"), "{name}: {report}");
        assert!(["", "test"].contains(&&*names_called(&report, "wrong")), "{name}: {report}");
    }
}

#[test]
fn a_tool_behind_a_launcher_still_gives_steps() {
    if has_tools(&["javac", "java"]) {
        let folder = Folder::new();
        let launcher = script(&folder, "launch", "exec java \"$@\"");
        let file = folder.file("S.java", with_slips(&right("java"), &[("t < 4", "t < 3")]));
        let mut command = keyfit(&["check", "--json", "--no-fix", "--count", "400", &file]);
        let report = finish(command.env("KEYFIT_JAVA", launcher), "").json();
        assert_eq!(names_called(&report, "wrong"), "turn", "{report}");
    }
}
