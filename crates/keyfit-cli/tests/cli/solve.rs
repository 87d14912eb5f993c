use std::io::{BufRead, BufReader, Write};

use crate::{Folder, KEY, LOCK, finish, keyfit, run};

const OPENS: &str = r#"{"key":[[1]],"lock":[[0]]}"#;
const SHUT: &str = r#"{"key":[[0]],"lock":[[0]]}"#;

#[test]
fn every_method_gives_the_same_words_and_json() {
    for method in ["fast", "overlap", "board"] {
        let words = run(&["solve", KEY, LOCK, "--method", method]);
        assert_eq!(
            (words.code, &*words.out, &*words.err),
            (0, "true  key turned 90° clockwise, top-left cell at row 1, col 1\n", "")
        );
        let first = r#"{"rotation":90,"mirrored":false,"row":1,"col":1}"#;
        let second = r#"{"rotation":180,"mirrored":true,"row":1,"col":1}"#;
        assert_eq!(
            run(&[
                "solve", KEY, LOCK, "--json", "--count", "--all", "--mirror", "--method", method,
                "--lang", "ko"
            ])
            .out,
            format!(
                "{{\"opens\":true,\"placement\":{first},\"count\":2,\"placements\":[{first},{second}]}}\n"
            ),
        );
    }
    let shut = run(&["solve", SHUT, "--json", "--all"]);
    assert_eq!(
        (shut.code, &*shut.out),
        (1, "{\"opens\":false,\"placement\":null,\"placements\":[]}\n")
    );
}

#[test]
fn the_disputed_case_points_to_its_option() {
    let strict = run(&["solve", "[[1,1]]", "[[1,1]]"]);
    assert!(
        strict.code == 1
            && strict.out.starts_with("false")
            && strict.err.contains("--allow-outside")
    );
    let lenient = run(&["solve", "[[1,1]]", "[[1,1]]", "--allow-outside", "--json", "--count"]);
    assert_eq!(
        (
            &*lenient.err,
            lenient.json()["placement"]["col"].as_i64(),
            lenient.json()["count"].as_i64()
        ),
        ("", Some(-2), Some(1))
    );
}

#[test]
fn a_bad_line_keeps_its_place() {
    let batch = format!("{OPENS}\n{{\"key\":[[2]],\"lock\":[[0]]}}\n{SHUT}\n");
    let json = finish(&mut keyfit(&["solve", "--json", "--lang=ko"]), &batch);
    let error =
        r#"{"error":"line 2, column 10: found `2`; expected a cell, 0 or 1","line":2,"column":10}"#;
    assert_eq!((json.code, json.out.lines().count(), json.out.lines().nth(1)), (2, 3, Some(error)));
    let words = finish(&mut keyfit(&["solve", "-"]), &batch);
    assert_eq!(
        words.out.lines().map(|line| &line[..5]).collect::<Vec<_>>(),
        ["true ", "error", "false"]
    );
    words.assert_error("<stdin>:2:10");
}

#[test]
fn the_caret_stands_under_the_place_after_hangul_and_control_characters() {
    let bad = finish(&mut keyfit(&["solve"]), "\x1b[2J]\t열쇠 = [[1,2]]\n자물쇠 = [[0]]");
    assert_eq!(bad.out, "");
    bad.assert_error("\n 1 | ␛[2J] 열쇠 = [[1,2]]\n   |                  ^\n");
    let long = finish(
        &mut keyfit(&["solve"]),
        &format!("[[{}7,{}0]] [[0]]", "1,".repeat(500), "1,".repeat(500)),
    );
    assert!(
        long.err.contains(":1:1003:") && long.err.lines().all(|line| line.chars().count() <= 80),
        "{long:?}"
    );
}

#[test]
fn files_of_different_kinds_make_a_pair() {
    let folder = Folder::new();
    let key = folder.file("내 열쇠 [1].pbm", b"P4\n3 3\n\x00\x80\x60");
    let lock = folder.file("자물쇠.csv", "제목\r\n1;1;1\r\n1;1;0\r\n1;0;1\r\n");
    assert_eq!(run(&["solve", &key, &lock]).out, run(&["solve", KEY, LOCK]).out);
    assert!(run(&["solve", &lock, &key]).err.contains("names suggest"));
    assert_eq!(run(&["solve", &format!("lock = {LOCK}"), &format!("key = {KEY}")]).code, 0);
    run(&["solve", &folder.file("cut.pbm", b"P4\n3 3\n\x00"), LOCK]).assert_error("cut off");
    run(&["solve", OPENS, LOCK]).assert_error("second grid");
    run(&["solve", &folder.path("")]).assert_error("folder");
}

#[test]
fn a_missing_file_is_not_a_bad_literal() {
    for name in ["case.json", "[카카오] 열쇠 (1).txt", "grids[0][1].txt", "data (1)", "01"] {
        run(&["solve", name]).assert_error(&format!("{name}: no such file"));
    }
}

#[test]
fn a_textbook_method_refuses_a_large_pair() {
    let large = format!("{}\n", "1".repeat(300)).repeat(300);
    finish(&mut keyfit(&["solve", "--method", "board"]), &format!("{large}\n{large}"))
        .assert_error("past its limit");
}

#[test]
fn each_answer_comes_before_the_next_line_is_written() {
    let mut child = keyfit(&["solve"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in [(OPENS, "true"), (SHUT, "false")] {
        writeln!(child.stdin.as_ref().unwrap(), "{case}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (key, lock) =
        (format!("[[{}0]]", "0,".repeat(9999)), format!("[{}[1]]", "[1],".repeat(4999)));
    for args in [&["solve", "--all", "--json", &key, &lock][..], &["gen", "--count", "1000000000"]]
    {
        let mut child = keyfit(args).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn help_and_usage_errors_come_in_both_languages() {
    for command in ["solve", "explain", "check", "gen", "completions"] {
        assert!(run(&[command, "--help"]).out.contains("Example"));
        let korean = finish(keyfit(&[command, "-h"]).env("LC_ALL", "ko_KR.UTF-8"), "").out;
        assert!(
            korean.contains("예시")
                && !["Usage", "Options", "default", "Print"]
                    .iter()
                    .any(|word| korean.contains(word)),
            "{korean}"
        );
    }
    run(&["solve", "--jsn"]).assert_error("Did you mean `--json`?");
    run(&["solve", "--method", "x", "--lang", "ko"])
        .assert_error("가능한 값: fast, overlap, board");
    run(&[]).assert_error("Commands");
    assert!(run(&["completions", "bash"]).out.contains("--allow-outside"));
}

#[test]
fn no_color_is_honoured() {
    let has_colour = |no_color: &str| {
        finish(
            keyfit(&["explain", KEY, LOCK]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color),
            "",
        )
        .out
        .contains('\x1b')
    };
    assert!(has_colour("") && !has_colour("1"));
}
