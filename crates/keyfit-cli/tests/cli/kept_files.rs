//! Solutions as learners keep them.

use serde_json::json;

use crate::fix::{right, with_slips};
use crate::{Folder, finish, has_tools, run};

/// Each of `notes` must be said. The first of `files` is the solution.
#[track_caller]
fn assert_passes(files: &[(&str, &str)], notes: &[&str]) {
    let folder = Folder::new();
    let paths: Vec<_> = files.iter().map(|(name, text)| folder.file(name, text)).collect();
    let result = finish(&mut folder.short_check(&paths[0], "20"), "");
    let is_noted = notes.iter().all(|note| result.err.contains(note));
    assert!(result.code == 0 && is_noted && !result.out.contains("vary"), "{result:?}");
}

/// `source` in two, parted where `start` begins.
fn parted<'a>(source: &'a str, start: &str) -> (&'a str, &'a str) {
    source.split_at(source.find(start).unwrap())
}

#[test]
fn python_with_a_helper_another_name_and_test_imports() {
    if has_tools(&["python3"]) {
        let source = right("py").replace("solution", "solve");
        let (helpers, main_file) = parted(&source, "def solve");
        let main_file = format!(
            "import no_such_tests\nfrom 도우미 import *\nimport copy\n{main_file}\
             @no_such_tests.mark\ndef test_it(): assert solve([[1]], [[0]])\ncopy.deepcopy(1)\n"
        );
        let files = [("sol.py.txt", &*main_file), ("도우미.py", helpers), ("copy.py", "oops(")];
        assert_passes(&files, &["`solve`", "another file", "Imports"]);
    }
}

#[test]
fn a_javascript_module_with_a_helper() {
    if has_tools(&["node"]) {
        let main_file = format!(
            "import assert, {{ ok as isOk }} from 'node:assert';\nimport {{ test }} from 'vitest';\n\
             import * as turns from './turns.cjs';\nisOk(import.meta.url && assert.equal);\n\
             export default {}\ntest('it', () => solution([], []));",
            right("js").replace("turn < 4", "turn < turns.TURNS")
        );
        let files = [("s.mjs", &*main_file), ("turns.cjs", "exports.TURNS = 4;")];
        assert_passes(&files, &["module", "another file", "Imports", "skipped"]);
    }
}

#[test]
fn cpp_20_with_headers_of_its_own_and_of_visual_studio() {
    if has_tools(&["g++"]) {
        let source = right("cpp");
        let (helpers, main_file) = parted(&source, "bool solution");
        let main_file = format!(
            "#include \"stdafx.h\"\n#include \"회전.h\"\nconstinit int n = 0;\n{main_file}"
        );
        assert_passes(&[("풀이", &main_file), ("회전.h", helpers)], &["another file", "Imports"]);
    }
}

#[test]
fn java_with_junit_or_a_helper_or_no_class() {
    if !has_tools(&["javac", "java"]) {
        return;
    }
    let source = right("java");
    let methods = source.trim_start_matches("class Solution {").trim_end().trim_end_matches('}');
    let with_tests = format!(
        "package study.week1;\nimport javafx.util.Pair;\nimport org.junit.jupiter.api.*;\n\
         import static org.junit.Assert.assertTrue;\n@DisplayName(\"자물쇠\") class Solution extends Base {{\n\
         @Test void opens() {{ assertTrue(solution(null, null)); }}\n{methods}}}"
    );
    let files = [
        ("study/week1/S.java", &*with_tests),
        ("study/week1/Base.java", "package study.week1; class Base {}"),
    ];
    assert_passes(&files, &["Imports", "another file"]);
    assert_passes(
        &[("S.java", &format!("import java.util.*;\nstatic int n;{methods}"))],
        &["no class"],
    );
}

#[test]
fn a_paste_is_told_by_its_content_or_by_as() {
    if has_tools(&["python3"]) {
        let check = |flags: &[&str], text: &str| {
            finish(Folder::new().short_check("-", "5").args(flags), text)
        };
        assert_eq!(check(&[], &right("py")).code, 0);
        check(&[], "solution = max").assert_error("--as");
        assert_eq!(check(&["--as", "python"], "solution = max").code, 1);
    }
}

#[test]
fn lines_are_those_that_the_user_sees() {
    if !has_tools(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let wrong = right("py").replace("m - 1 - i", "m - i");
    let check = |name, text: String, flags: &[&str]| {
        run(&[&["check", "--json", "--count", "20", &folder.file(name, text)], flags].concat())
    };

    let post = check(
        "post.md",
        format!("# 풀이\r\n\r\n```py\r\n{}```\r\n", wrong.replace('\n', "\r\n")),
        &[],
    )
    .json();
    assert_eq!((&post["findings"][0]["line"], &post["fix"]["lines"]), (&json!(9), &json!([9])));
    assert!(post["fix"]["source"].as_str().unwrap().starts_with("def rotate(key):\r\n"));

    let notebook = |last: &str| {
        let cell = |source| json!({"cell_type": "code", "source": source});
        json!({"cells": [cell("%load_ext x\nimport os"), cell(last)]}).to_string()
    };
    // The cells of a fix are among the promises.
    let finding = &check("n.ipynb", notebook(&wrong), &["--no-steps"]).json()["findings"][0];
    assert_eq!(json!([finding["cell"], finding["line"]]), json!([2, 6]));
    assert!(finding["message"].as_str().unwrap().starts_with("cell 2, line 6: IndexError"));
    check("n.ipynb", notebook("def solution(key, lock):\n  if key\n"), &[])
        .assert_error("cell 2, line 2");
}

#[test]
fn each_run_has_a_clean_folder() {
    if has_tools(&["python3"]) {
        assert_passes(&[("s.py", &format!("import os\nos.mkdir('out')\n{}", right("py")))], &[]);
    }
}

#[test]
fn cpp_with_hundreds_of_threads() {
    if has_tools(&["g++"]) {
        let sides = "    int m = key.size(), n = lock.size();\n";
        let threads = format!(
            "{sides}    vector<thread> all;\n    while (n == 20 && all.size() < 400) all.emplace_back([] {{}});\n    for (auto &one : all) one.join();\n"
        );
        assert_passes(
            &[(
                "s.cpp",
                &format!("#include <thread>\n{}", with_slips(&right("cpp"), &[(sides, &threads)])),
            )],
            &[],
        );
    }
}

#[test]
fn java_with_a_static_pool_of_threads_and_a_deep_recursion() {
    if has_tools(&["javac", "java"]) {
        let members = "class Solution {
static java.util.concurrent.ThreadPoolExecutor pool = new java.util.concurrent.ScheduledThreadPoolExecutor(16);
static { pool.prestartAllCoreThreads(); }
int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }";
        let slips = [
            ("class Solution {", members),
            ("t < 4", "t < 4 + deep(lock.length == 20 ? 200000 : 0) * 0"),
        ];
        let folder = Folder::new();
        let file = folder.file("S.java", with_slips(&right("java"), &slips));
        let result = finish(&mut folder.short_check(&file, "30"), "");
        assert!(
            result.code == 0
                && result.out.contains("default stack")
                && !result.out.contains("vary"),
            "{result:?}"
        );
    }
}

#[test]
fn a_crash_is_given_its_true_reason() {
    let lacks_a_return = with_slips(&right("cpp"), &[("void turn", "int turn")]);
    let undefined = "function solution(key, lock) {\n  return difference(key, lock);\n}";
    let rows = [
        ("g++", "s.cpp", &*lacks_a_return, "without a `return`"),
        ("node", "s.js", undefined, "line 2: ReferenceError: difference is not defined"),
    ];
    let folder = Folder::new();
    for (_, name, source, reason) in rows.into_iter().filter(|row| has_tools(&[row.0])) {
        let report =
            run(&["check", "--json", "--no-steps", "--count", "100", &folder.file(name, source)])
                .json();
        assert!(report["findings"][0]["message"].as_str().unwrap().contains(reason), "{report}");
    }
}
