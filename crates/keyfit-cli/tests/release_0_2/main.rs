//! What release 0.2 added for programs. Later releases add tests beside these and never edit them,
//! so this folder shares no code or data with the other tests.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const RIGHT: &str = include_str!("right.py");
const SOME_CASES: [&str; 4] = ["--count", "300", "--limit", "60"];

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, contents).unwrap();
        }
        Self(folder)
    }

    /// The exit code, and the JSON on each line of standard output.
    fn run_with(&self, args: &[&str], input: &str) -> (i32, Vec<Value>) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_keyfit"));
        command.args(args).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        (output.status.code().unwrap(), lines.map(Result::unwrap).collect())
    }

    fn run(&self, args: &[&str]) -> (i32, Vec<Value>) {
        self.run_with(args, "")
    }

    fn check(&self, args: &[&str]) -> (i32, Vec<Value>) {
        self.run(&[&["check", "--json"], &SOME_CASES[..], args].concat())
    }
}

/// The named fields of each object. An object may have gained others.
fn fields(objects: &[Value], names: &str) -> Value {
    let of_one = |object: &Value| -> Value {
        names.split(' ').map(|name| object.get(name).expect(name).clone()).collect()
    };
    objects.iter().map(of_one).collect()
}

fn has_python() -> bool {
    let is_there = Command::new("python3").arg("--version").output().is_ok();
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "python3 is needed in CI");
        std::io::stderr().write_all(b"SKIPPED a test of release 0.2: needs python3\n").unwrap();
    }
    is_there
}

fn with_three_turns() -> String {
    RIGHT.replace("range(4)", "range(3)")
}

#[test]
fn find() {
    let folder = Folder::with(&[]);
    let find = |args: &[&str]| {
        let (code, matches) = folder.run_with(&[&["find", "--json"], args].concat(), "1101/1011");
        (code, fields(&matches, "rotation mirrored row col"))
    };
    let both = json!([[0, false, 0, 0], [180, false, 0, 2]]);
    assert_eq!(find(&["11/10", "-"]), (0, both));
    assert_eq!(find(&["11/10", "-", "--no-turn"]), (0, json!([[0, false, 0, 0]])));
    assert_eq!(find(&["00/00", "-"]), (1, json!([])));
    assert_eq!(find(&["00/00", "-", "--mask", "111/111"]), (2, json!([])));
}

#[test]
fn options_of_find() {
    let folder = Folder::with(&[]);
    let count = |args: &[&str]| folder.run(&[&["find", "--count"], args].concat());
    assert_eq!(count(&["[[1,1,0]]", "[[0,1,1]]", "--no-turn", "--mirror"]), (0, vec![json!(1)]));
    assert_eq!(count(&["00/00", "001/011", "--mask", "11/10"]), (0, vec![json!(1)]));
    let (code, lines) = count(&["00/00", "001/011", "--json"]);
    assert_eq!((code, fields(&lines, "count")), (1, json!([[0]])));
    assert_eq!(count(&["11/10", "1101/1011", "--png", "found.png"]), (0, vec![json!(2)]));
    assert!(std::fs::read(folder.0.path().join("found.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn tones_of_a_picture() {
    let folder = Folder::with(&[("grey.pgm", b"P2 4 1 255\n0 60 120 250\n")]);
    let ones = |flags: &[&str]| {
        folder.run(&[&["find", "--count", "[[1]]", "grey.pgm", "--threshold"], flags].concat()).1
    };
    assert_eq!([ones(&["200"]), ones(&["200", "--invert"])], [[json!(3)], [json!(1)]]);
    for command in ["solve", "explain"] {
        let args = [command, "--json", "[[1]]", "grey.pgm", "--threshold", "30", "--invert"];
        assert_eq!(fields(&folder.run(&args).1, "opens"), json!([[true]]));
    }
}

#[test]
fn the_json_of_a_fix() {
    if !has_python() {
        return;
    }
    let folder = Folder::with(&[("s.py", with_three_turns().as_bytes())]);
    let (code, reports) = folder.check(&["s.py"]);
    let pinned = json!([["s.py", "fail", [], 0]]);
    assert_eq!((code, fields(&reports, "file verdict partial_fixes unrepeated")), (1, pinned));
    let fix = &reports[0]["fix"];
    assert_eq!((&fix["lines"], &fix["source"]), (&json!([24]), &json!(RIGHT)));
    assert!(fix["diff"].as_str().unwrap().contains("\n+    for _ in range(4):\n"));
    assert!(fix["cases"].is_u64() && reports[0]["fix_seconds"].is_f64());

    let (_, unfixed) = folder.check(&["s.py", "--no-fix"]);
    assert_eq!(fields(&unfixed, "fix partial_fixes fix_seconds"), json!([[null, [], null]]));
}

#[test]
fn the_json_of_a_partial_fix() {
    if !has_python() {
        return;
    }
    // No edit reaches into a string.
    let crash = "len(key), eval('len(lock) + 0 // (len(lock) - 4)')";
    let source = with_three_turns().replace("len(key), len(lock)", crash);
    let (_, reports) = Folder::with(&[("s.py", source.as_bytes())]).check(&["s.py"]);
    let partial = &reports[0]["partial_fixes"][0];
    assert_eq!((&reports[0]["fix"], &partial["lines"]), (&Value::Null, &json!([24])));
    assert!(partial["diff"].is_string() && partial["source"].is_string());
    let cured = &reports[0]["findings"][partial["findings"][0].as_u64().unwrap() as usize];
    assert_eq!(cured["kind"], "wrong-answer");
}

#[test]
fn the_cells_of_a_notebook() {
    if has_python() {
        let sources = ["import os", &RIGHT.replace("m - 1 - i", "m - i")];
        let cells = sources.map(|source| json!({"cell_type": "code", "source": source}));
        let notebook = json!({"cells": cells}).to_string();
        let (_, reports) = Folder::with(&[("n.ipynb", notebook.as_bytes())]).check(&["n.ipynb"]);
        assert_eq!(fields(&[reports[0]["findings"][0].clone()], "cell line"), json!([[2, 6]]));
        assert_eq!(fields(&[reports[0]["fix"].clone()], "cells lines"), json!([[[2], [6]]]));
    }
}

#[test]
fn folders_and_several_files() {
    if !has_python() {
        return;
    }
    let post = format!("```python\n{}```\n", with_three_turns());
    let folder =
        Folder::with(&[("group/a.py", RIGHT.as_bytes()), ("group/b/post.md", post.as_bytes())]);
    let (code, reports) = folder.check(&["group", "--no-fix", "--save", "saved.jsonl"]);
    assert_eq!((code, fields(&reports, "verdict")), (1, json!([["pass"], ["fail"]])));
    assert!(reports[1]["file"].as_str().unwrap().ends_with("post.md"));

    let only_saved = ["--cases", "saved.jsonl", "--only-cases"];
    let (code, reports) =
        folder.run(&[&["check", "--json", "group/a.py", "missing.py"], &only_saved[..]].concat());
    let pinned = json!([["group/a.py", "pass", 1], ["missing.py", "error", 0]]);
    assert_eq!((code, fields(&reports, "file verdict cases")), (2, pinned));
}

#[test]
fn a_paste_and_its_language() {
    let folder = Folder::with(&[]);
    for name in ["python", "java", "kotlin", "cpp", "javascript", "py", "C++", "kt", "js"] {
        // A name that is refused gives no JSON.
        assert_eq!(fields(&folder.check(&["--as", name, "none"]).1, "verdict"), json!([["error"]]));
    }
    if has_python() {
        let args = ["check", "--json", "--count", "5", "--limit", "60", "--as", "python", "-"];
        let (code, reports) = folder.run_with(&args, RIGHT);
        assert_eq!((code, fields(&reports, "verdict")), (0, json!([["pass"]])));
    }
}
