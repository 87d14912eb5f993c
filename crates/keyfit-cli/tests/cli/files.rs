//! No command spoils a user's file, and each reads what the others wrote.

use std::fs::{self, File};

use crate::{Folder, KEY, KEYFIT, LOCK, finish, keyfit, run};

const SOLUTION: &str = "def solution(key, lock):\n    return False\n";
const CASE: &str = "{\"key\":[[1]],\"lock\":[[0]]}\n";

#[test]
fn a_page_replaces_only_one_of_ours() {
    let folder = Folder::new();
    for (name, text) in [
        ("mine.py", SOLUTION),
        ("cases.html", CASE),
        ("notes", "메모"),
        ("mine.html", "<!doctype html><title>keyfit</title>"),
    ] {
        let path = folder.file(name, text);
        run(&["explain", KEY, LOCK, "--html", &path]).assert_error("not a page that keyfit wrote");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    let input = folder.file("in.txt", CASE);
    let status =
        keyfit(&["explain", "--html", &input]).stdin(File::open(&input).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&status.stderr).contains("also an input"));
    for _ in 0..2 {
        assert_eq!(run(&["explain", KEY, LOCK, "--html", &folder.file("empty", "")]).code, 0);
        assert_eq!(run(&["explain", KEY, LOCK, "--html", &folder.path("page")]).code, 0);
    }
}

#[test]
fn cases_are_added_only_to_a_case_file() {
    let folder = Folder::new();
    for text in
        ["{\"name\":\"app\"}\n", "{\"key\":\"a\",\"lock\":true}\n", &format!("{CASE}{{\"a\":1}}\n")]
    {
        let path = folder.file("package.json", text);
        run(&["check", "--save", &path, "--exec", KEYFIT, "--version"])
            .assert_error("not JSON Lines");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn runs_that_save_at_once_lose_no_case() {
    let folder = Folder::new();
    let cases = run(&["gen", "--kind", "unrelated", "--size", "9", "--count", "24"]).out;
    let start = |(number, case)| {
        let given = folder.file(&format!("given/{number}"), case);
        let args = ["check", "--cases", &given, "--only-cases", "--save", &folder.path("all")];
        keyfit(&args).args(["--json", "--exec", KEYFIT, "--version"]).spawn().unwrap()
    };
    for mut child in cases.lines().enumerate().map(start).collect::<Vec<_>>() {
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
    let sorted =
        |text: &str| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(&fs::read_to_string(folder.path("all")).unwrap()), sorted(&cases));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn a_saved_report_is_read_as_its_cases() {
    let check = |flags: &[&str]| {
        run(&[&["check"], flags, &["--exec", KEYFIT, "solve", "--mirror"]].concat()).out
    };
    let solve = |text: &str| finish(&mut keyfit(&["solve"]), text).out;
    let folder = Folder::new();
    let saved = folder.path("saved");
    let again = |flag| check(&["--cases", &saved, "--only-cases", flag]);
    for report in
        [check(&["--count", "300", "--save", &saved]), again("--json"), again("--lang=ko")]
    {
        assert_eq!(solve(&report.repeat(2)), "false  no placement opens the lock\n", "{report}");
    }
}

#[test]
fn a_solution_in_place_of_grids_is_pointed_to_check() {
    let folder = Folder::new();
    run(&["explain", &folder.file("mine.py", SOLUTION)]).assert_error("keyfit check");
    finish(&mut keyfit(&["solve"]), SOLUTION).assert_error("keyfit check -");
}
