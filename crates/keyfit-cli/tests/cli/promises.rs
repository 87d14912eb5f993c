//! What the released versions offer to programs. A new release adds to these tests, and none is ever
//! loosened. So they share no samples with the other tests.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{KEYFIT, data, has_tools};

const RIGHT: &str = include_str!("../promises/right.py");
const SOME_CASES: [&str; 4] = ["--count", "300", "--limit", "60"];
const OPENS: &str = "000/100/011 111/110/101";
const OPENS_IF_MIRRORED: &str = "000/001/100 011/110/111";
const DISPUTED: &str = "111/111/111 111/111/111";

fn own_file(name: &str) -> String {
    data("promises").join(name).to_str().unwrap().to_owned()
}

/// The exit code and standard output.
fn run_with(args: &[&str], input: &str, variables: &[(&str, &str)]) -> (i32, String) {
    let mut command = Command::new(KEYFIT);
    command.args(args).envs(variables.iter().copied());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn run(args: &[&str]) -> (i32, String) {
    run_with(args, "", &[])
}

/// Whether `actual` has all of `pinned`. An object may have gained fields.
fn has_all_of(actual: &Value, pinned: &Value) -> bool {
    match (actual, pinned) {
        (Value::Object(actual), Value::Object(pinned)) => pinned
            .iter()
            .all(|(name, value)| actual.get(name).is_some_and(|own| has_all_of(own, value))),
        (Value::Array(actual), Value::Array(pinned)) => {
            actual.len() == pinned.len() && actual.iter().zip(pinned).all(|(a, b)| has_all_of(a, b))
        }
        _ => actual == pinned,
    }
}

#[track_caller]
fn assert_json((code, output): (i32, String), pinned_code: i32, pinned: Value) -> Value {
    let actual: Value = serde_json::from_str(&output).unwrap();
    assert!(code == pinned_code && has_all_of(&actual, &pinned), "exit {code}: {actual}");
    actual
}

fn has_python() -> bool {
    has_tools(&["python3"])
}

fn write(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

fn placement(rotation: u16, mirrored: bool, row: i32, col: i32) -> Value {
    json!({"rotation": rotation, "mirrored": mirrored, "row": row, "col": col})
}

#[test]
fn the_command_is_a_rust_function() {
    let code = |args: &[&str]| -> u8 { keyfit_cli::run(args.iter().map(std::ffi::OsString::from)) };
    assert_eq!(code(&["keyfit", "solve", OPENS]), 0);
    assert_eq!(code(&["keyfit", "solve", OPENS_IF_MIRRORED]), 1);
    assert_eq!(code(&["keyfit", "no-such-command"]), 2);
}

#[test]
fn options_of_every_command() {
    for args in [&["--help"][..], &["-h"], &["--version"], &["-V"], &["solve", "-h"]] {
        assert_eq!(run(args).0, 0, "{args:?}");
    }
    for lang in ["en", "ko"] {
        assert!(run(&["--lang", lang, "solve", OPENS]).1.starts_with("true"));
        assert!(run(&["solve", DISPUTED, "--lang", lang]).1.starts_with("false"));
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell]).1.contains("keyfit"));
    }
    assert_eq!(run(&[]).0, 2);
}

#[test]
fn solve() {
    let fit = placement(90, false, 1, 1);
    for method in ["fast", "overlap", "board"] {
        let result = run(&["solve", "--json", "--count", "--all", "--method", method, OPENS]);
        let pinned = json!({"opens": true, "placement": fit, "count": 1, "placements": [fit]});
        assert_json(result, 0, pinned);
    }
    let apart = run(&["solve", "--json", "[[0,0,0],[1,0,0],[0,1,1]]", "111/110/101"]);
    assert_json(apart, 0, json!({"placement": fit}));
    assert_json(run_with(&["solve", "--json", "-"], OPENS, &[]), 0, json!({"placement": fit}));
    let shut = run(&["solve", "--json", OPENS_IF_MIRRORED]);
    assert_json(shut, 1, json!({"opens": false, "placement": null}));
    let mirrored = run(&["solve", "--json", "--mirror", OPENS_IF_MIRRORED]);
    assert_json(mirrored, 0, json!({"placement": placement(0, true, -1, 0)}));
    let outside = run(&["solve", "--json", "--allow-outside", DISPUTED]);
    assert_json(outside, 0, json!({"placement": placement(0, false, -3, -3)}));
}

#[test]
fn a_bad_line_of_a_batch_keeps_its_place() {
    let batch = "{\"key\":[[1]],\"lock\":[[0]]}\n{\"key\":[[2]],\"lock\":[[0]]}\n";
    let (code, output) = run_with(&["solve", "--json"], batch, &[]);
    let second = output.lines().nth(1).unwrap().to_owned();
    assert!(assert_json((code, second), 2, json!({"line": 2, "column": 10}))["error"].is_string());
    assert!(run_with(&["solve"], batch, &[]).1.lines().nth(1).unwrap().starts_with("error"));
}

#[test]
fn explain() {
    let pinned = json!({
        "opens": true, "placement": placement(0, false, 0, 1), "fits": false,
        "collisions": [[0, 1]], "unfilled": [[0, 0]],
    });
    assert_json(run(&["explain", "[[1]]", "[[0,1]]", "--at", "0,0,1", "--json"]), 0, pinned);
    let chosen = run(&["explain", OPENS_IF_MIRRORED, "--json", "--at", "0,-1,0,mirrored"]);
    assert_json(chosen, 1, json!({"opens": false, "placement": placement(0, true, -1, 0)}));

    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let rules = ["--mirror", "--allow-outside", "--method", "overlap"];
    let args = [&["explain", OPENS_IF_MIRRORED, "--html", page.to_str().unwrap()], &rules[..]];
    assert_eq!(run(&args.concat()).0, 0);
    assert!(std::fs::read_to_string(page).unwrap().starts_with("<!doctype html>"));
}

#[test]
fn generate() {
    let kinds = "slow rotation joined-coordinates slide-ends collision no-grooves uncovered-groove \
        corner mirror full-overlap unfilled-groove sparse moved-groove wraparound dense \
        cropped-key symmetry unrelated";
    for kind in kinds.split_whitespace() {
        let sizes = ["--size", "12", "--key-size", "4"];
        let args = [&["gen", "--seed", "3", "--count", "1", "--kind", kind], &sizes[..]];
        let case: Value = serde_json::from_str(&run(&args.concat()).1).unwrap();
        let side = |grid: &str| case[grid].as_array().unwrap().len();
        assert_eq!((side("key"), side("lock"), case["expected"].is_boolean()), (4, 12, true));
    }
    assert_eq!(run(&["gen"]).1.lines().count(), 100);
}

#[test]
fn a_pass_and_an_error_of_check() {
    let args = ["check", "--json", "--time", "0.1", "--seed", "1", "--limit", "60"];
    let result = run(&[&args[..], &["--exec", KEYFIT, "solve"]].concat());
    let pass =
        assert_json(result, 0, json!({"verdict": "pass", "findings": [], "disputed": "shut"}));
    assert!(pass["cases"].is_u64());
    assert!(pass["slowest_seconds"].is_f64() && pass["search_seconds"].is_f64());

    let args = ["check", "--json", "--count", "0", "--exec", KEYFIT, "solve", "--allow-outside"];
    assert_json(run(&args), 0, json!({"disputed": "opens"}));

    let pinned = json!({
        "verdict": "error", "cases": 0, "findings": [], "disputed": null, "slowest_seconds": null,
    });
    assert!(assert_json(run(&["check", "--json", "missing.py"]), 2, pinned)["error"].is_string());
}

#[test]
fn each_kind_of_finding() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let kinds = [
        ("return False", json!({"kind": "wrong-answer", "got": false, "message": null})),
        ("return None", json!({"kind": "not-boolean", "got": null, "message": "None"})),
        ("raise OSError('x')", json!({"kind": "crash", "got": null, "line": 2, "cause": null})),
        ("while True: pass", json!({"kind": "timeout", "got": null, "line": 2})),
    ];
    for (body, pinned) in kinds {
        let file = write(&folder, "s.py", &format!("def solution(key, lock):\n    {body}\n"));
        let limit = if pinned["kind"] == "timeout" { "0.2" } else { "60" };
        let result = run(&["check", "--json", "--count", "20", "--limit", limit, &file]);
        let report = assert_json(result, 1, json!({"verdict": "fail", "findings": [pinned]}));
        let finding = &report["findings"][0];
        let answer = run_with(&["solve", "--json"], &finding.to_string(), &[]).1;
        assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["opens"], finding["expected"]);
    }
}

#[test]
fn each_cause() {
    if !has_python() {
        return;
    }
    let causes = "no-grooves collision-ignored collision-only-near-grooves collision-skips-row \
        grooves-ignored uncovered-grooves slide-starts-late slide-stops-early no-overhang \
        overhang-collides missing-rotation transpose-for-turn mirrored-key sizes-mixed-up \
        shift-loses-bumps joined-coordinates too-slow";
    let folder = tempfile::tempdir().unwrap();
    let file = write(&folder, "s.py", &format!("exec(open({:?}).read())", own_file("mistakes.py")));
    for cause in causes.split_whitespace() {
        let (count, limit) = if cause == "too-slow" { ("0", "1") } else { ("10000", "60") };
        let args = ["check", "--json", "--count", count, "--limit", limit, &file];
        let result = run_with(&args, "", &[("MISTAKE", cause)]);
        assert_json(result, 1, json!({"findings": [{"cause": cause}]}));
    }
}

#[test]
fn the_variables_that_name_tools() {
    let folder = tempfile::tempdir().unwrap();
    let tools = [("PYTHON", "s.py"), ("NODE", "s.js"), ("CXX", "s.cpp"), ("JAVAC", "S.java")];
    for (tool, name) in tools.into_iter().chain([("KOTLINC", "S.kt")]) {
        let variable = format!("KEYFIT_{tool}");
        let file = write(&folder, name, "");
        let result = run_with(&["check", "--json", &file], "", &[(&variable, "no-such-tool")]);
        let report = assert_json(result, 2, json!({"verdict": "error"}));
        assert!(report["error"].as_str().unwrap().contains(&variable), "{report}");
    }
}

#[test]
fn both_inputs_of_a_program() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let case = write(&folder, "case.txt", OPENS);
    // It records its first input and crashes on all later ones, so the check ends soon.
    let recorder = "import sys; open(sys.argv[1], 'x').write(sys.stdin.read()); print(True)";
    let json = "{\"key\":[[0,0,0],[1,0,0],[0,1,1]],\"lock\":[[1,1,1],[1,1,0],[1,0,1]]}\n";
    let plain = "3 3\n0 0 0\n1 0 0\n0 1 1\n1 1 1\n1 1 0\n1 0 1\n";
    for (flag, pinned) in [("--json", json), ("--plain", plain)] {
        let record = folder.path().join(flag);
        let program = ["--exec", "python3", "-S", "-c", recorder, record.to_str().unwrap()];
        let args = [&["check", "--count", "0", "--cases", &case, flag], &program[..]];
        assert_eq!(run(&args.concat()).0, 1);
        assert_eq!(std::fs::read_to_string(record).unwrap(), pinned);
    }
}

/// Release 0.1 wrote `saved.jsonl` with `check --save`.
#[test]
fn a_case_file_opens_whole_and_is_added_to() {
    let saved = own_file("saved.jsonl");
    let text = std::fs::read_to_string(&saved).unwrap();
    let field = |lines: &str, name: &str| -> Vec<Value> {
        lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()[name].take())
            .collect()
    };
    assert_eq!(field(&text, "expected"), [true, true, false]);
    assert_eq!(field(&run(&["solve", "--json", &saved]).1, "opens"), [true, true, false]);
    assert_eq!(run(&["explain", &saved, "--case", "3"]).0, 1);

    // Only the last saved case tells the mirrored key from the real one.
    let args = ["check", "--json", "--count", "0", "--cases", &saved];
    let result = run(&[&args[..], &["--exec", KEYFIT, "solve", "--mirror"]].concat());
    assert_json(result, 1, json!({"findings": [{"cause": "mirrored-key"}]}));

    let folder = tempfile::tempdir().unwrap();
    let first_two: String = text.split_inclusive('\n').take(2).collect();
    let copy = write(&folder, "copy.jsonl", &first_two);
    let args = ["check", "--count", "300", "--save", &copy, "--exec", KEYFIT, "solve", "--mirror"];
    assert_eq!(run(&args).0, 1);
    let added_to = std::fs::read_to_string(copy).unwrap();
    assert!(added_to.starts_with(&first_two));
    assert_eq!(field(&added_to, "expected"), [true, true, false]);
}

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
        let mut command = Command::new(KEYFIT);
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

#[test]
fn the_json_of_the_steps() {
    if !has_python() {
        return;
    }
    let folder = Folder::with(&[("s.py", with_three_turns().as_bytes())]);
    let (_, reports) = folder.check(&["s.py"]);
    let steps = reports[0]["steps"].as_array().unwrap();
    let verdicts = fields(steps, "step verdict");
    assert!(verdicts.as_array().unwrap().contains(&json!(["slide", "right"])), "{verdicts}");
    let turn = steps.iter().find(|step| step["step"] == "turn").unwrap();
    assert!(turn["verdict"] == "wrong" && turn["lines"].as_array().unwrap().contains(&json!(24)));
    assert!(reports[0]["wrong_method"] == false && reports[0]["steps_seconds"].is_f64());
    let step_fixes = reports[0]["step_fixes"].as_array().unwrap();
    assert_eq!(fields(step_fixes, "step lines source"), json!([["turn", [24], RIGHT]]));

    let (_, without) = folder.check(&["s.py", "--no-steps"]);
    assert_eq!(fields(&without, "steps steps_seconds fix"), json!([[[], null, null]]));
    assert_eq!(fields(&folder.check(&["--as", "swift", "none"]).1, "verdict"), json!([["error"]]));
}
