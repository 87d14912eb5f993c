//! Several solutions at once.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::fix::{right, with_slips};
use crate::{Folder, Run, finish, has_tools, keyfit};

/// A right solution that takes a moment for the essential cases, where the usual one takes seconds.
fn quick_solution() -> String {
    let source = include_str!("../solutions/right/one_big_integer.py");
    let header = "(k: List[List[int]], l: List[List[int]]) -> bool:";
    with_slips(source, &[(header, "(key, lock):\n    k, l = key, lock")])
}

fn study_group() -> Folder {
    let folder = Folder::new();
    folder.file("a/풀이.py", quick_solution());
    folder.file("b.py", right("py").replace("range(4)", "range(3)"));
    folder.file("c.md", format!("```\n{}```", right("py").replace("m - 1 - i", "m - i")));
    folder.file("other_problem.py", "def solution(numbers, target): return len(numbers)");
    folder.file("README.md", "# 스터디");
    folder.file(".git/hidden.py", right("py"));
    folder
}

fn check(folder: &Folder, args: &[&str]) -> Run {
    finish(keyfit(&[&["check"], args].concat()).current_dir(folder.path("")), "")
}

fn lines(result: &Run) -> Vec<Value> {
    result.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_folder_starts_with_one_table_that_has_the_unfinished_files() {
    if has_tools(&["python3"]) {
        let folder = study_group();
        folder.file("d.py", "def rotate(key):\n    return list(zip(*key[::-1]))\n");
        let result = check(&folder, &[".", "--count", "50", "--no-fix"]);
        let table = "\
File         Verdict     Cause                       Line
./a/풀이.py  PASS
./b.py       FAIL        wrong turn                  line 24
./c.md       FAIL        crash                       line 7
./d.py       UNFINISHED  no solution(key, lock) yet

4 solutions: 1 passed, 2 failed, 1 could not be run.
";
        assert!(result.out.replace('\\', "/").starts_with(table), "{}", result.out);
        assert!(result.code == 1 && result.err.contains("other_problem.py"), "{result:?}");
    }
}

#[test]
fn findings_are_gathered_and_can_be_run_alone() {
    if !has_tools(&["python3"]) {
        return;
    }
    let folder = study_group();
    let files = ["b.py", "missing.py", "a/풀이.py", "b.py", "c.md"];
    let result = check(
        &folder,
        &[&files[..], &["--json", "--count", "50", "--no-steps", "--save", "all"]].concat(),
    );
    let verdicts: Vec<_> =
        lines(&result).iter().map(|line| json!([line["file"], line["verdict"]])).collect();
    let expected =
        files.iter().zip(["fail", "error", "pass", "fail", "fail"]).map(|row| json!(row));
    assert_eq!((result.code, verdicts), (2, expected.collect()));
    assert_eq!(std::fs::read_to_string(folder.path("all")).unwrap().lines().count(), 2);

    let again = lines(&check(&folder, &["a", "b.py", "--json", "--cases", "all", "--only-cases"]));
    assert_eq!(
        json!([again[0]["verdict"], again[0]["cases"], again[1]["cases"]]),
        json!(["pass", 2, 2])
    );
    assert_eq!(again[1]["findings"][0]["lock"], lines(&result)[0]["findings"][0]["lock"]);

    folder.file("none", "");
    check(&folder, &["b.py", "--cases", "none", "--only-cases"]).assert_error("would run nothing");
    folder.file("empty/notes.txt", "");
    check(&folder, &["empty"]).assert_error("no solution");
}

#[test]
fn the_table_can_stand_alone_and_a_named_file_is_always_checked() {
    if has_tools(&["python3"]) {
        let flags = ["--table", "--count", "100", "--no-fix", "--markdown"];
        let result =
            check(&study_group(), &[&["other_problem.py", "none|<b>.py"][..], &flags].concat());
        let table = "\
| File | Verdict | Cause | Line |
|---|---|---|---|
| `other_problem.py` | FAIL | not a boolean |  |
| `none\\|<b>.py` | ERROR | could not be run |  |

2 solutions: 0 passed, 1 failed, 1 could not be run.

";
        assert_eq!((result.code, &*result.out), (2, table));
    }
}

#[test]
fn markdown_keeps_the_learners_text_as_text() {
    if !has_tools(&["python3"]) {
        return;
    }
    let hostile = "<img src=x> *a* [b](c) @someone ` <i>d</i> `` | ```";
    let crash =
        format!("    assert len(key) < 4, '{hostile}'\n    for _ in range(3):  # {hostile}");
    let folder = Folder::new();
    folder.file("`<u>.py", quick_solution().replace("    for _ in range(4):", &crash));
    let markdown = check(&folder, &[".", "--markdown", "--count", "100"]).out;
    let events = Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let mut shown = String::new();
    for event in events {
        match event {
            Event::Html(html) | Event::InlineHtml(html) => {
                assert!(html.contains("details>"), "{html}")
            }
            Event::Start(tag @ (Tag::Link { .. } | Tag::Emphasis)) => {
                panic!("{tag:?} in {markdown}")
            }
            Event::Text(text) | Event::Code(text) => shown += &text,
            _ => {}
        }
    }
    assert!(
        shown.contains("AssertionError: <img src=x> *a* [b](c) @\u{2060}someone"),
        "{markdown}"
    );
    assert!(shown.contains(&format!("+    for _ in range(4):  # {hostile}")), "{markdown}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_has_been_found() {
    if has_tools(&["python3", "kill"]) {
        let folder = study_group();
        let mut command = keyfit(&["check", "b.py", "a/풀이.py", "--time", "600", "--save", "all"]);
        let mut child = command.current_dir(folder.path("")).spawn().unwrap();
        // The right solution would go on for ten minutes.
        while !std::fs::exists(folder.path("all")).unwrap() {
            assert!(child.try_wait().unwrap().is_none(), "it has ended, and saved nothing");
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!(std::fs::read_to_string(folder.path("all")).unwrap().lines().count(), 1);
    }
}
