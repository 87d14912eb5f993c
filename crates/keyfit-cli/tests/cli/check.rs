//! The options of `check` and `gen`, and files that can't be run.

use std::fs;

use crate::fix::{right, with_slips};
use crate::steps::names_called;
use crate::{Folder, KEYFIT, data, finish, has_tools, keyfit, run};

const ALWAYS_FALSE: &str = "def solution(key, lock):\n    return False\n";

#[test]
fn a_seed_gives_the_same_cases_everywhere() {
    let cases = run(&["gen", "--seed", "7", "--count", "3000"]).out;
    let sample: String = cases.lines().step_by(250).flat_map(|line| [line, "\n"]).collect();
    snapbox::assert_data_eq!(
        sample,
        snapbox::Data::read_from(&data("snapshots/gen.txt"), None).raw()
    );
    assert_ne!(cases, run(&["gen", "--seed", "8", "--count", "3000"]).out);

    let answers = finish(&mut keyfit(&["solve", "--method", "overlap"]), &cases).out;
    assert!(
        cases
            .lines()
            .map(|case| case.ends_with("true}"))
            .eq(answers.lines().map(|answer| answer.starts_with("true")))
    );
}

#[test]
fn gen_keeps_to_its_kind_and_size() {
    let case =
        run(&["gen", "--kind", "no-grooves", "--size", "5", "--key-size", "4", "--count", "1"])
            .json();
    assert_eq!(
        (case["key"].as_array().unwrap().len(), &case["lock"]),
        (4, &serde_json::json!(vec![[1; 5]; 5]))
    );
    run(&["gen", "--kind", "joined-coordinates", "--size", "11"]).assert_error("at least 12");
    run(&["gen", "--size", "21"]).assert_error("from 3 to 20");
}

#[test]
fn a_program_is_checked_in_either_input_form() {
    let passed = run(&["check", "--count", "60", "--exec", KEYFIT, "solve", "--lang", "ko"]);
    assert!(
        passed.code == 0 && passed.out.contains("no proof") && passed.out.contains("20×20"),
        "{passed:?}"
    );
    let mirrored = run(&[
        "check", "--json", "--count", "300", "--plain", "--exec", KEYFIT, "solve", "--mirror",
    ]);
    assert_eq!(mirrored.json()["findings"][0]["cause"], "mirrored-key");
    assert_eq!(
        run(&["check", "--json", "--exec", KEYFIT, "--version"]).json()["findings"][0]["kind"],
        "not-boolean"
    );
    run(&["check", "--exec", "no such program"]).assert_error("can't start");
}

#[test]
fn a_programs_answer_may_be_followed_by_any_amount_of_output() {
    if has_tools(&["sh"]) {
        let script = "\"$0\" solve; yes filler | head -n 30000";
        let folder = Folder::new();
        let mut command = folder.short_check("--exec", "5");
        assert_eq!(finish(command.args(["sh", "-c", script, KEYFIT]), "").code, 0);
    }
}

#[test]
fn a_failure_that_only_the_harness_causes_is_our_error() {
    if has_tools(&["node"]) {
        let needs_a_real_console =
            right("js").replace("return true", "return console.log() === undefined");
        let folder = Folder::new();
        run(&["check", &folder.file("s.js", needs_a_real_console)]).assert_error("keyfit's fault");
    }
}

#[test]
fn skipped_test_calls_are_mentioned() {
    let folder = Folder::new();
    let files = [
        ("python3", "s.py", ALWAYS_FALSE),
        ("node", "s.js", "function solution() { return false; }\n"),
    ];
    for (_, name, source) in files.into_iter().filter(|file| has_tools(&[file.0])) {
        let mentions = |source: &str| {
            finish(&mut folder.short_check(&folder.file(name, source), "1"), "")
                .err
                .contains("was skipped")
        };
        assert!(!mentions(source) && mentions(&format!("{source}solution([[1]], [[0]])")));
    }
}

#[test]
fn saving_keeps_what_the_file_held_and_adds_each_case_once() {
    if !has_tools(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let old = "{\"key\":[[1]],\"lock\":[[0]],\"note\":\"내 메모\"}\r\n{\"key\": broken";
    let (solution, saved) = (folder.file("s.py", ALWAYS_FALSE), folder.file("saved.jsonl", old));
    for _ in 0..2 {
        assert_eq!(
            run(&["check", "--no-steps", &solution, "--count", "20", "--save", &saved]).code,
            1
        );
        let new = "{\"key\":[[0,0,0],[0,0,0],[0,0,0]],\"lock\":[[1,1,1],[1,1,1],[1,1,1]],\"expected\":true}";
        assert_eq!(fs::read_to_string(&saved).unwrap(), format!("{old}\n{new}\n"));
    }
    run(&["check", &solution, "--save", &solution]).assert_error("also an input");
    run(&["check", &solution, "--save", &folder.file("notes.txt", "notes")])
        .assert_error("not JSON Lines");
    run(&["check", &solution, "--cases", &saved]).assert_error("saved.jsonl:2:");
}

#[test]
fn a_file_that_cannot_be_run_says_why_at_its_own_lines() {
    let files = [
        ("python3", "내 풀이.py", "\n\ndef solution(key, lock:\n", "\"내 풀이.py\", line 3"),
        ("python3", "a.py", "def solve(n): pass", "def solution(key, lock)"),
        (
            "python3",
            "b.py",
            "\nimport no_such_module\nno_such_module.f()",
            "line 2: ModuleNotFoundError",
        ),
        ("node", "a.js", "\n\nfunction solution(a b) {}", "a.js:3"),
        ("node", "c.js", "function solution() {}\nundefinedName();", "line 2: ReferenceError"),
        (
            "python3",
            "c.py",
            "def solution(k, l): pass\nsolution(1, 2)\nN = 1 / 0",
            "line 3: ZeroDiv",
        ),
        ("node", "b.js", "function solve() {}", "no `solution`"),
        ("g++", "a b.cpp", "\n\nbool solution() { return x; }", "a b.cpp:3:"),
        ("g++", "b.cpp", "int main() {}", "no `solution`"),
        (
            "g++",
            "c.cpp",
            "bool solution(int a, int b) {\n  if (a) {\n    return true;\n}\n",
            "`{` on line 2",
        ),
        ("javac", "A.java", "class A {\n// 한글\nint x = y; }", "A.java:3:"),
        ("javac", "B.java", "class B {}", "no `solution`"),
    ];
    let folder = Folder::new();
    for (_, name, source, words) in files.into_iter().filter(|file| has_tools(&[file.0])) {
        run(&["check", &folder.file(name, source)]).assert_error(words);
    }
    run(&["check", &folder.path("none.py")]).assert_error("no such file");
    run(&["check", &folder.file("a.go", "")]).assert_error("--exec");
    let without_tools = finish(
        keyfit(&["check", "--json", &folder.file("C.java", "")])
            .env("PATH", "")
            .env_remove("KEYFIT_JAVAC")
            .env_remove("JAVA_HOME"),
        "",
    );
    without_tools.assert_error("Install JDK");
    assert_eq!(without_tools.json()["verdict"], "error");
}

#[test]
fn running_out_of_memory_names_the_limit_that_was_reached() {
    let files = [
        (
            "javac",
            "Hog.java",
            "class S { boolean solution(int[][] k, int[][] l) { return new byte[600 << 20].length > 0; } }",
        ),
        (
            "node",
            "hog.js",
            "function solution() { for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5)); }",
        ),
    ];
    let folder = Folder::new();
    for (_, name, source) in files.into_iter().filter(|file| has_tools(&[file.0])) {
        let mut command = folder.short_check(&folder.file(name, source), "1");
        let report = finish(command.arg("--json"), "").json();
        let message = report["findings"][0]["message"].as_str().unwrap();
        assert!(message.ends_with("out of memory (the limit is 512 MiB)"), "{message}");
    }
}

fn readme_example() -> String {
    crate::data("../../../examples/wrong_solution.py").to_str().unwrap().to_owned()
}

#[test]
fn no_changed_copy_overwrites_a_file() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let notes = folder.file("notes.txt", "mine");
        let source = fs::read_to_string(data("attempts/switched-off-write.py")).unwrap();
        let file = folder.file("a.py", source.replace("lock-notes.txt", &notes));
        let result = run(&["check", "--json", "--count", "300", &file]);
        assert!(result.code == 1 && result.json()["fix_seconds"].is_f64(), "{result:?}");
        assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    }
}

#[test]
fn code_that_names_the_outside_keeps_its_steps() {
    let python = "import logging, os, sys, unittest\nfrom math import *\nsys.stdin = open('input.txt')\n\
        logging.basicConfig(filename='debug.log')\nif __name__ == '__main__':\n    unittest.main()\n";
    let script =
        "const fs = require('fs');\nif (require.main === module) fs.writeFileSync('out', '');\n";
    let rows = [
        ("python3", "py", python, ("range(4)", "range(3)")),
        ("node", "js", script, ("turn < 4", "turn < 3")),
    ];
    let folder = Folder::new();
    for (_, extension, top, slip) in rows.into_iter().filter(|row| has_tools(&[row.0])) {
        let source = top.to_owned() + &with_slips(&right(extension), &[slip]);
        let file = folder.file(&format!("a.{extension}"), source);
        let report = run(&["check", "--json", "--no-fix", "--count", "300", &file]).json();
        assert_eq!(names_called(&report, "wrong"), "turn", "{report}");
    }
}

#[test]
fn a_name_that_the_installed_library_lacks_is_no_wrong_answer() {
    let rows = [
        (
            "import fractions\ndef solution(key, lock):\n    return fractions.gcd(1, 2)\n",
            "line 3",
            "fractions.gcd",
        ),
        (
            "\nfrom time import clock\ndef solution(key, lock):\n    return clock()\n",
            "line 2",
            "time.clock",
        ),
    ];
    let folder = Folder::new();
    for (source, line, name) in rows.into_iter().filter(|_| has_tools(&["python3"])) {
        let result = run(&["check", &folder.file("a.py", source)]);
        result.assert_error(&format!("{line}: the library that is installed here has no `{name}`"));
    }
    if has_tools(&["python3"]) {
        let own_slip = folder.file("b.py", "def solution(key, lock):\n    return key.size\n");
        assert_eq!(run(&["check", "--no-steps", &own_slip]).code, 1);
    }
}

#[test]
fn a_failure_keeps_its_exit_code_when_the_reader_has_gone() {
    let file = readme_example();
    for more in [&[][..], &["--json"], &[&file[..]]].into_iter().filter(|_| has_tools(&["python3"]))
    {
        let args = [&["check", "--no-fix", "--no-steps", "--count", "100", &file], more].concat();
        let mut child = keyfit(&args).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(child.wait().unwrap().code(), Some(1), "{more:?}");
    }
}

#[test]
fn no_budget_is_too_small_to_find_a_common_slip() {
    for budget in
        [["--count", "0"], ["--time", "0.001"]].into_iter().filter(|_| has_tools(&["python3"]))
    {
        let result =
            run(&["check", "--no-fix", "--no-steps", budget[0], budget[1], &readme_example()]);
        assert_eq!(result.code, 1, "{result:?}");
        assert_eq!(result.err.contains("raised to 100"), budget[0] == "--count");
    }
}

#[test]
fn an_error_on_a_line_that_only_says_input_is_reported() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let file = folder.file("a.py", format!("input_size = lenn('abc')\n{}", right("py")));
        run(&["check", &file]).assert_error("lenn");
    }
}

#[test]
fn a_compile_error_does_not_quote_our_adapter() {
    if has_tools(&["g++"]) {
        let folder = Folder::new();
        let result = run(&[
            "check",
            &folder.file("a.cpp", "bool solution(Grid key, Grid lock) { return true; }"),
        ]);
        result.assert_error("a.cpp:1:");
        assert!(
            !result.err.contains("keyfit-adapter") && !result.err.contains("keyfit_"),
            "{result:?}"
        );
    }
}
