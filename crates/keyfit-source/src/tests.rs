//! What is made of each kind of file. That the results run is tested in keyfit-cli.

#![allow(clippy::disallowed_methods, reason = "only the tests read files")]

use serde_json::json;

use crate::Language::{self, Cpp, Java, JavaScript, Kotlin, Python, Swift};
use crate::splice::Splice;
use crate::{NoProgram, Place, SourceCode, SourceNote};

const SAMPLES: [(Language, &str); 6] = [
    (Python, include_str!("../tests/samples/right.py")),
    (JavaScript, include_str!("../tests/samples/right.js")),
    (Cpp, include_str!("../tests/samples/right.cpp")),
    (Java, include_str!("../tests/samples/right.java")),
    (Kotlin, include_str!("../tests/samples/right.kt")),
    (Swift, include_str!("../tests/samples/right.swift")),
];

fn read(name: &str, text: &str) -> SourceCode {
    SourceCode::read(name, text, None).unwrap()
}

/// `source` with the first `old` of its program changed to `new`.
fn edited(source: &SourceCode, old: &str, new: &str) -> Option<SourceCode> {
    let start = source.text.find(old).unwrap();
    source.edited(vec![Splice { range: start..start + old.len(), text: new.into() }])
}

#[test]
fn the_language_is_told_from_the_content_even_of_a_broken_draft() {
    for (language, text) in SAMPLES {
        let draft = text.replacen(')', "", 1);
        for (name, text) in [("풀이", text), ("60059.자물쇠와 열쇠", text), ("notes.txt", &draft)]
        {
            let source = read(name, text);
            assert_eq!((source.language, &*source.text), (language, text), "{name}");
        }
    }
    let also_cpp = "function solution(key, lock) {\n  let x = 1 +* 2;\n}\n";
    assert_eq!(read("a", also_cpp).language, JavaScript);
    assert_eq!(read("sol.PY.txt", "").language, Python);
    assert_eq!(SourceCode::read("a.py", "", Some(Java)).unwrap().language, Java);
    let go = "package main
func solution(key [][]int, lock [][]int) bool { return true }";
    for (name, text) in [("a.go", go), ("a", "자물쇠와 열쇠"), ("a.ts", SAMPLES[1].1)] {
        assert_eq!(SourceCode::read(name, text, None).unwrap_err(), NoProgram::UnknownLanguage);
    }
    assert_eq!(SourceCode::read("a.py", "d\0e\0f\0", None).unwrap_err(), NoProgram::NotText);
}

#[test]
fn a_post_gives_its_last_solution_with_its_helpers_at_their_own_lines() {
    let post = "# 풀이\n```\ndef solution(key, lock): return False\n```\n\
        1. 회전\n   ```python\n   def turn(key):\n       return key\n   ```\n\
        ```python\ndef unused(): oops(\n```\n\
        > ```java\n> def solution(key, lock):\n>     return turn(key) == lock\n> ```\n\
        ```\n[[0, 1], [1, 0]]\n```\n";
    let source = read("README.md", post);
    assert_eq!((source.language, &source.notes[..]), (Python, &[SourceNote::OneOfSeveral(14)][..]));
    let code: Vec<_> =
        (1..).zip(source.text.lines()).filter(|(_, line)| !line.is_empty()).collect();
    let solution = [(14, "def solution(key, lock):"), (15, "    return turn(key) == lock")];
    assert_eq!(code, [[(7, "def turn(key):"), (8, "    return key")], solution].concat());

    let fixed = edited(&source, "== lock", "!= lock").unwrap();
    assert_eq!(fixed.layout.shown(), post.replace("== lock", "!= lock"));
    assert_eq!(
        fixed.program(),
        "def turn(key):\n    return key\ndef solution(key, lock):\n    return turn(key) != lock\n"
    );
    assert_eq!(
        SourceCode::read("a.md", "```\nx = 1\n```", None).unwrap_err(),
        NoProgram::NoSolution
    );
}

#[test]
fn a_notebook_gives_the_cells_that_its_solution_needs_without_their_magics() {
    let code = |source| json!({"cell_type": "code", "source": source});
    let cells = [
        json!({"cell_type": "markdown", "source": "def solution(key, lock):"}),
        code(json!(["! pip install numpy\n", "files = !ls\n", "len?\n", "TABLE = []"])),
        code(json!("%%bash\nls -l | wc -l > out 2>&1")),
        code(json!("from google.colab import drive\nkey = drive.mount(board)")),
        code(json!("def fill(): TABLE.append(1)")),
        code(json!("fill()")),
        code(json!(
            "%%time\ndef solution(key, lock):\n    display(\n        key)\n    return last(TABLE)"
        )),
        code(json!("def last(items): return items[-1]")),
        code(json!("def solution(numbers, target): return last(TABLE)")),
        code(json!("solution(TABLE, 3)")),
    ];
    let source = read("a", &json!({"cells": cells}).to_string());
    let expected = "pass\npass\npass\nTABLE = []\ndef fill(): TABLE.append(1)\nfill()\n\
        pass\ndef solution(key, lock):\n    pass\n\n    return last(TABLE)\ndef last(items): return items[-1]\n";
    assert_eq!(source.text, expected);
    assert_eq!(source.notes, [SourceNote::SkippedCells(vec![3, 4, 9, 10])]);
    assert_eq!(source.layout.place(11), Place { cell: Some(7), line: 5 });
    assert!(matches!(SourceCode::read("a.ipynb", "{", None), Err(NoProgram::BrokenNotebook(_))));
}

#[test]
fn the_one_function_of_two_grids_is_taken_under_any_name() {
    for (language, text) in SAMPLES {
        let renamed = text.replace("solution", "opens");
        let source = SourceCode::read("", &renamed, Some(language)).unwrap();
        assert_eq!(
            (&*source.text, &source.notes[..]),
            (text, &[SourceNote::OtherName("opens".into())][..])
        );
        let edited = edited(&source, "return ", "return  ").unwrap();
        assert_eq!(edited.program(), renamed.replacen("return ", "return  ", 1));
    }
    for unclear in [
        "def add(a, b): pass",
        "def f(key, lock): return True\ndef g(key, lock): return True",
        "def spin(size, key):\n  key[0][0] = key[size - 1][0]",
        "def is_inside(size, grid):\n  return grid[0][0] < size - 1",
        "def lay(key, lock):\n  lock[0][0] += key[0][0]",
        "def pad(key, lock):\n  return [[0] * len(key) + row for row in lock]",
    ] {
        let source = read("a.py", unclear);
        assert!(source.lacks_a_solution && source.text.starts_with(unclear), "{unclear}");
    }
}

#[test]
fn an_entry_that_takes_the_lock_first_is_given_it_first() {
    let rows = [
        (
            "a.py",
            "def f(lock, key): return f(lock[1:], key)",
            "def solution(key, lock): return solution(key, lock[1:])",
        ),
        (
            "a.js",
            "const f = (lock, key) => key < lock;",
            "const solution = (key, lock) => key < lock;",
        ),
        (
            "a.cpp",
            "bool f(Grid lock, Grid& key) { return 1; }",
            "bool solution(Grid& key, Grid lock) { return 1; }",
        ),
        (
            "a.java",
            "class A { boolean f(int[][] lock, int[][] key) { return f(lock, null); } }",
            "class A { boolean solution(int[][] key, int[][] lock) { return solution(null, lock); } }",
        ),
        (
            "a.kt",
            "fun f(lock: Array<IntArray>, key: Array<IntArray>): Boolean = f(lock, lock + key)\n",
            "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean = solution(lock + key, lock)\n",
        ),
    ];
    for (name, written, run) in rows {
        let source = read(name, written);
        assert_eq!((&*source.text, source.callee.takes_the_lock_first), (run, true));
        assert!(source.notes.contains(&SourceNote::LockFirst("f".into())));
    }
    // The judge gives its `solution` the key first, whatever the parameters are called.
    assert!(!read("a.py", "def solution(lock, key): return True").callee.takes_the_lock_first);
}

#[test]
fn a_call_goes_through_the_class_that_has_the_solution() {
    let method = "fun solution(key: Array<IntArray>, lock: Array<IntArray>) = true\n";
    for (name, text, callee) in [
        ("a.java", "class 풀이 { boolean f(int[][] k, int[][] l) {} }".into(), "new 풀이().f"),
        ("a.kt", format!("class Solution {{\n{method}}}\n"), "Solution().solution"),
        ("a.kt", format!("object Main {{\n{method}}}\n"), "Main.solution"),
        ("a.kt", method.into(), "solution"),
    ] {
        assert_eq!(read(name, &text).callee.expression, callee);
    }
}

#[test]
fn javascript_loses_its_tests_and_nothing_else() {
    let lines = [
        ("import { expect } from 'chai';", ";"),
        ("const input = require('fs').readFileSync(0), TURNS = 4;", "const input = [], TURNS = 4;"),
        ("const [a, b] = input.split(' ');", "const [a, b] = [];"),
        ("const range = [1, 2].map((a) => a);", "const range = [1, 2].map((a) => a);"),
        (
            "export const solution = memo((k, l) => solution(l, k));",
            "const solution = memo((k, l) => solution(l, k));",
        ),
        (
            "function main() { expect(solution(a, b)); }",
            "function main() { expect(solution(a, b)); }",
        ),
        ("main();", ";"),
        (
            "solution.cache = undefinedName(`solution()`);",
            "solution.cache = undefinedName(`solution()`);",
        ),
    ];
    let source = read("a.js", &lines.map(|line| line.0).join("\n"));
    assert_eq!(source.text, lines.map(|line| line.1).join("\n"));
    assert_eq!(
        source.notes,
        [SourceNote::SkippedTests, SourceNote::SkippedImports, SourceNote::Module]
    );
}

#[test]
fn a_second_definition_is_noted() {
    let source = read("a.py", "def solution(key, lock): pass\n\ndef solution(key, lock): pass\n");
    assert_eq!(source.notes, [SourceNote::DefinedTwice(vec![1, 3])]);
}

#[test]
fn an_edit_never_touches_what_the_user_did_not_write() {
    let source = read("a.java", "boolean solution(int[][] key, int[][] lock) { return true; }");
    assert!(edited(&source, "Solution", "Other").is_none());
    assert_eq!(
        edited(&source, "true", "false").unwrap().program(),
        source.program().replace("true", "false")
    );
}

#[test]
fn a_java_class_loses_its_public_and_a_string_does_not() {
    let java = "public final class A { public boolean solution() { f(\"public class B\"); } }";
    assert_eq!(read("a.java", java).text, java.replacen("public", "      ", 1));
}

/// A kind of node that a grammar's table lacks becomes `Other`, and no compiler says so.
#[test]
fn each_grammar_gives_the_roles_that_steps_and_edits_need() {
    use crate::syntax::Role::*;
    for &language in Language::ALL.iter().filter(|language| language.can_be_changed()) {
        let path = format!("tests/samples/right.{}", language.extensions[0]);
        let tree = language.parse(&std::fs::read_to_string(path).unwrap()).unwrap();
        for role in
            [Function, If, Return, Assignment, Binary, Call, Subscript, Name, Number, Boolean]
        {
            assert!(tree.all(role).next().is_some(), "{language:?} lacks {role:?}");
        }
        assert_eq!(tree.function_named("solution").unwrap().parameters().len(), 2, "{language:?}");
        for repeater in tree.nodes().filter(|node| node.is_loop()) {
            let says_how_often = repeater.condition().or(repeater.iterated()).is_some();
            assert!(says_how_often && repeater.body().is_some(), "{}", repeater.text());
        }
    }
}

fn door_in(name: &str, code: &str) -> Option<String> {
    Some(read(name, code).tree().expect(code).first_door()?.0.to_owned())
}

fn script(top: &str, body: &str) -> (&'static str, String) {
    ("a.js", format!("{top}\nfunction solution(key, lock) {{ {body} }}"))
}

fn cpp(top: &str, body: &str) -> (&'static str, String) {
    ("a.cpp", format!("#include <fstream>\n{top}\nbool solution(int key, int lock) {{ {body} }}"))
}

fn java(members: &str, body: &str) -> (&'static str, String) {
    let solution = format!("boolean solution(int[][] key, int[][] lock) {{ {body} }}");
    (
        "A.java",
        format!("package a.b.c.d.e.f;\nimport java.io.File;\nclass A {{ {members}\n{solution} }}"),
    )
}

fn kotlin(top: &str, body: &str) -> (&'static str, String) {
    ("a.kt", format!("{top}\nfun solution(key: Int, lock: Int): Boolean {{\n{body}\n}}\n"))
}

#[test]
fn each_door_that_the_solution_can_reach_is_found() {
    let rows = [
        (script("const fs = require('fs');", "fs.rmSync('x');"), "require"),
        (script("function f(require) { return require; }", "f(1); require('fs');"), "require"),
        (script("", "process.kill(1);"), "kill"),
        (cpp("", "std::remove(\"x\");"), "remove"),
        (cpp("", "ofstream out(\"x\");"), "ofstream"),
        (cpp("#define WIPE system(\"x\")", "WIPE;"), "system"),
        (cpp("void wipe() { unlink(\"x\"); }\n#define WIPE wipe()", "WIPE;"), "unlink"),
        (cpp("bool f() { bool system = true; return system; }", "f(); system(\"x\");"), "system"),
        (cpp("struct Log { ~Log() { fopen(\"x\", \"w\"); } };", "Log log;"), "fopen"),
        (java("", "return new File(\"x\").delete();"), "File"),
        (java("", "return new java.io.File(\"x\").delete();"), "File"),
        (java("void f() { new PrintWriter(\"x\"); } void g() { f(); }", "g();"), "PrintWriter"),
        (java("A() { new FileWriter(\"x\"); }", "return true;"), "FileWriter"),
        (kotlin("import java.io.File", "return File(\"x\").delete()"), "File"),
        (kotlin("import java.io.File as F", "return F(\"x\").delete()"), "File"),
    ];
    for ((name, code), door) in rows {
        assert_eq!(door_in(name, &code).as_deref(), Some(door), "{code}");
    }
}

#[test]
fn ordinary_code_and_code_out_of_reach_have_no_door() {
    let rows = [
        script("if (require.main === module) console.log('fetch');", "return true;"),
        script("const save = () => require('fs');", "const kill = 1; return kill;"),
        cpp(
            "#pragma GCC optimize(\"O3\")\n#define Y(p) p.first",
            "return pow(2, key) && malloc(1);",
        ),
        cpp("int main() { freopen(\"in\", \"r\", stdin); }", "bool open = key; return open;"),
        cpp("bool open(int a) { return a; }", "remove(v.begin(), v.end(), 0); return open(1);"),
        java("public static void main(String[] a) { new File(\"in\"); }", "list.remove(0);"),
        java("", "PrintWriter out = new PrintWriter(System.out);"),
        kotlin("", "val a = booleanArrayOf(true); return Array(1, init = { true })[0]"),
    ];
    for (name, code) in rows {
        assert_eq!(door_in(name, &code), None, "{code}");
    }
}

#[test]
fn a_function_that_leads_to_a_door_is_left_alone() {
    let helpers = "void wipe() { unlink(\"x\"); } void tidy() { wipe(); } void turn() {}";
    let (name, code) = cpp(helpers, "return true;");
    assert_eq!(read(name, &code).tree().unwrap().functions_to_leave_alone(), ["tidy", "wipe"]);
}

#[test]
fn a_loop_macro_is_written_out_on_its_own_line() {
    let head =
        "#define rep(i, n) for (int i = 0; i < (n); i++)\nbool solution(int key, int lock) {\n";
    let code = format!("{head}  rep(r, max(key, 2)) rep (c,lock) puts(\"rep(a, b)\");\n}}\n");
    let source = SourceCode::read("a.cpp", &code, None).unwrap();
    let loops = "for (int r = 0; r < (max(key, 2)); r++) for (int c = 0; c < (lock); c++)";
    assert_eq!(source.text, format!("{head}  {loops} puts(\"rep(a, b)\");\n}}\n"));
    assert!(source.language.parse(&source.text).is_some());

    // An argument can be edited, and the macro's own text can't.
    let [bound, comparison] = ["lock); c", " c++"].map(|text| source.text.find(text).unwrap());
    let edit = crate::splice::Splice { range: bound..bound + "lock".len(), text: "key".into() };
    assert_eq!(source.edited(vec![edit]).unwrap().program(), code.replace("(c,lock)", "(c,key)"));
    assert!(source.is_as_written(bound) && !source.is_as_written(comparison));
}

#[test]
fn code_from_a_blog_or_under_another_languages_name_is_read_as_the_clean_file() {
    let python = SAMPLES[0].1;
    let from_a_blog = read("a.py", &python.replace("    ", "\u{A0} \u{A0} "));
    assert_eq!(
        (&*from_a_blog.text, &from_a_blog.notes[..]),
        (python, &[SourceNote::NoBreakSpaces][..])
    );

    let indented: String = python.lines().map(|line| format!("    {line}\n")).collect();
    let post = read("a.md", &format!("전부 돌려 본다.\n\n{indented}\n끝."));
    assert_eq!(post.text.strip_prefix("\n\n").unwrap().trim_end(), python.trim_end());

    for (named, _) in SAMPLES {
        for (language, text) in SAMPLES {
            let source = read(&format!("a.{}", named.extensions[0]), text);
            let note = (named != language).then_some(SourceNote::OtherLanguage(language));
            assert_eq!(
                (source.language, source.notes),
                (language, Vec::from_iter(note)),
                "{named:?}"
            );
        }
    }
}

#[test]
fn a_missing_brace_is_found_by_the_line_that_opened_it() {
    for (language, text) in SAMPLES.into_iter().filter(|(language, _)| language.has_braces()) {
        let unclosed =
            |text: &str| SourceCode::read("", text, Some(language)).unwrap().unclosed_brace();
        assert_eq!(unclosed(&format!("// {{\n{text}")), None);
        let (lines, mut open): (Vec<&str>, _) = (text.lines().collect(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            if line.ends_with('{') {
                open.push(index as u32 + 1);
            } else if line.trim() == "}" {
                let without = [&lines[..index], &lines[index + 1..]].concat().join("\n");
                assert_eq!(unclosed(&without), open.pop(), "{without}");
            }
        }
    }
}

#[test]
fn only_an_initialised_array_of_variable_size_is_noted() {
    let is_noted = |body: &str| {
        let top = "#define SIDE 60\nconst int PAD = 20, ALL = 3 * PAD;\nint M;\n";
        !read("a.cpp", &format!("{top}bool solution(V key, V lock) {{ {body} }}")).notes.is_empty()
    };
    let refused = ["int a[M][M] = {0};", "const int m = key.size(); int a[SIDE][m] = {};"];
    let taken = ["int a[M][M];", "int a[SIDE][ALL + 1] = {0};", "int a[] = {M, M};"];
    assert_eq!((refused.map(is_noted), taken.map(is_noted)), ([true; 2], [false; 3]));
}

#[test]
fn another_problems_solution_is_told_from_one_with_renamed_parameters() {
    for (language, text) in SAMPLES {
        let renamed = text.replace("key", "first").replace("lock", "second");
        assert!(
            SourceCode::read("", &renamed, Some(language)).unwrap().is_surely_a_solution,
            "{language:?}"
        );
    }
    for (name, text) in [
        ("a.py", "def solution(numbers, target):\n    return len(numbers) > target"),
        ("a.py", "def solution(keymap, targets):\n    return [keymap[0][0]]"),
        (
            "a.js",
            "function solution(board, moves) { let n = 0; while (true) n += board[0][0]; return n; }",
        ),
        (
            "a.cpp",
            "int solution(vector<vector<int>> board, vector<int> moves) { return board[0][0]; }",
        ),
        ("A.java", "class Solution { int solution(int[][] board, int[][] table) { return 0; } }"),
        ("a.swift", "func solution(_ numbers: [Int], _ target: Int) -> Int { return 0 }"),
    ] {
        assert!(!read(name, text).is_surely_a_solution, "{text}");
    }
}
