//! The search for a fix, on real toolchains.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::steps::untidy;
use crate::{Folder, data, finish, has_tools, keyfit, run};

/// A right solution, to put slips into.
pub(crate) fn right(extension: &str) -> String {
    fs::read_to_string(data(&format!("../../keyfit-source/tests/samples/right.{extension}")))
        .unwrap()
}

pub(crate) fn with_slips(source: &str, slips: &[(&str, &str)]) -> String {
    slips.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn report_on(name: &str, source: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    let file = folder.file(name, source);
    let result =
        run(&[&["check", "--json", "--count", "400", "--limit", "60", &file], flags].concat());
    assert_eq!(
        (result.code, fs::read_to_string(&file).unwrap()),
        (1, source.to_owned()),
        "{result:?}"
    );
    result.json()
}

/// The fix must give back the right solution, to the byte.
fn assert_restored(name: &str, right: &str, slips: &[(&str, &str)], lines: &[u32]) {
    let fix = &report_on(name, &with_slips(right, slips), &[])["fix"];
    assert_eq!((&fix["source"], &fix["lines"]), (&json!(right), &json!(lines)), "{}", fix["diff"]);
    assert!(fix["cases"].as_u64().unwrap() > 900);
}

#[test]
fn python_with_two_mistakes_and_windows_line_ends() {
    if has_tools(&["python3"]) {
        let slips = [("in range(4)", "in range(3)"), ("!= 1", "== 0")];
        assert_restored("풀이.py", &right("py").replace('\n', "\r\n"), &slips, &[13, 24]);
    }
}

#[test]
fn javascript_with_twins() {
    if has_tools(&["node"]) {
        let slips = [("top < n", "top < m"), ("left < n", "left < m")];
        assert_restored("s.js", &right("js"), &slips, &[6, 7]);
    }
}

#[test]
fn cpp_that_turns_a_copy() {
    if has_tools(&["g++"]) {
        assert_restored("s.cpp", &right("cpp"), &[(">> &key)", ">> key)")], &[4]);
    }
}

#[test]
fn java_that_crashes() {
    if has_tools(&["javac", "java"]) {
        assert_restored("S.java", &right("java"), &[("[m - i - 1]", "[m - i]")], &[7]);
    }
}

#[test]
fn kotlin_whose_turns_do_not_add_up() {
    if has_tools(&["kotlinc", "javac", "java"]) {
        assert_restored("S.kt", &right("kt"), &[("rotate(turned)", "rotate(key)")], &[22]);
    }
}

#[test]
fn a_wrong_shortcut_is_removed_and_not_disabled() {
    if has_tools(&["python3"]) {
        let sizes = "    m, n = len(key), len(lock)\n";
        let shortcut =
            format!("{sizes}    if sum(map(sum, lock)) == n * n - 1:\n        return False\n");
        assert_restored("s.py", &right("py"), &[(sizes, &shortcut)], &[20, 21]);
    }
}

/// The lines that a diff adds, without their indentation.
fn added_by(patch: &Value) -> String {
    let added =
        patch["diff"].as_str().unwrap().lines().skip(2).filter_map(|line| line.strip_prefix('+'));
    added.map(str::trim).collect::<Vec<_>>().join(" ")
}

/// `expected` has each step that is edited, and the code that it gets.
#[track_caller]
fn assert_edits(report: &Value, expected: &[(&str, &str)]) {
    let parts = report["step_fixes"].as_array().unwrap().iter();
    let edits: Vec<_> =
        parts.map(|part| (part["step"].as_str().unwrap_or(""), added_by(part))).collect();
    assert_eq!(
        edits,
        expected.iter().map(|&(step, code)| (step, code.into())).collect::<Vec<_>>(),
        "{report}"
    );
}

/// Returns the fixed source.
#[track_caller]
fn assert_fixed(name: &str, source: &str, expected: &[(&str, &str)]) -> String {
    let report = report_on(name, source, &[]);
    assert_edits(&report, expected);
    report["fix"]["source"].as_str().unwrap().to_owned()
}

fn attempt(name: &str) -> String {
    fs::read_to_string(data("attempts").join(name)).unwrap()
}

#[test]
fn no_edit_makes_up_for_a_fault_elsewhere() {
    if has_tools(&["python3", "javac", "java"]) {
        let pivot = "teeth = swing(teeth, (m - 1) / 2)";
        assert_fixed("s.py", &attempt("wrong-pivot.py"), &[("turn", pivot)]);
        assert_fixed("S.java", &attempt("lock-offset.java"), &[("setup", "int margin = m - 1;")]);
    }
}

#[test]
fn needless_code_is_removed_with_what_only_it_used() {
    if has_tools(&["python3", "node"]) {
        let fixed =
            assert_fixed("s.js", &attempt("mirror-too.js"), &[("turn", "key = quarterTurn(key);")]);
        assert!(!fixed.contains("flipOver"), "{fixed}");
        let source = with_slips(
            &attempt("shortcut-hidden.py"),
            &[("    if teeth < gaps:\n        return False\n", "")],
        );
        let fixed = &report_on("s.py", &source, &[])["fix"]["source"];
        let has = |word| fixed.as_str().unwrap().contains(word);
        assert!(!has("teeth") && !has("gaps") && !has("else:"), "{fixed}");
    }
}

#[test]
fn three_faults_get_an_edit_each() {
    if has_tools(&["g++"]) {
        let edits = [
            ("turn", "for (int c = 0; c < m; c++) next[m - 1 - c][r] = grid[r][c];"),
            (
                "slide",
                "for (int top = 1 - m; top < n; top++) for (int left = 1 - m; left < n; left++)",
            ),
            ("test", "if (lock[y][x] != 1) return false;"),
        ];
        assert_fixed("s.cpp", &attempt("three-faults.cpp"), &edits);
    }
}

/// Each row has an untidy program, and the lines that its fix must change.
fn assert_fixed_on(tools: &[&str], rows: &[(&str, &[u32])]) {
    for &(name, lines) in rows.iter().filter(|_| has_tools(tools)) {
        let report = report_on(name, &untidy(name), &[]);
        assert_eq!(report["fix"]["lines"], json!(lines), "{name}: {report}");
    }
}

/// `c28.java` has two faults in one step, and `e44.js` says no to everything until one of three is mended.
#[test]
fn faults_that_hide_each_other_are_mended_one_after_another() {
    assert_fixed_on(&["javac", "java"], &[("c28.java", &[25, 26, 45, 50])]);
    assert_fixed_on(&["node"], &[("e44.js", &[33, 35, 36, 40])]);
}

/// `e25.java` would also pass if its collisions were never noticed, and `e24.js` with both indices shifted.
#[test]
fn what_is_missing_is_added_and_nothing_is_bent_to_make_up_for_it() {
    assert_fixed_on(&["javac", "java"], &[("e25.java", &[53])]);
    assert_fixed_on(&["node"], &[("e24.js", &[40]), ("c11.js", &[20, 37, 38])]);
}

#[test]
fn cpp_with_a_goto_or_with_loop_macros() {
    assert_fixed_on(&["g++"], &[("e40.cpp", &[17]), ("b55.cpp", &[21, 28, 29])]);
}

#[test]
fn a_collision_that_only_continues_gets_a_flag_and_a_static_initialiser_may_loop() {
    if has_tools(&["g++"]) {
        let initialiser =
            "int made() { int sum = 0; while (sum < 9) sum++; return sum; }\nint table = made();\n";
        let report = report_on("s.cpp", &(attempt("collision-goes-on.cpp") + initialiser), &[]);
        assert!(
            added_by(&report["fix"]).ends_with("if (plugged == gaps && !collided) return true;"),
            "{report}"
        );
    }
}

#[test]
fn a_typo_is_mended_where_the_key_is_added_and_where_it_is_taken_off() {
    if has_tools(&["python3"]) {
        let both = "field[top + r][left + c] += key[r][c] field[top + r][left + c] -= key[r][c]";
        assert_fixed("s.py", &attempt("twin-typo.py"), &[("test", both)]);
    }
}

#[test]
fn calls_and_names_that_crash() {
    if has_tools(&["python3"]) {
        assert_fixed("s.py", &attempt("extra-argument.py"), &[("test", "if level():")]);
        assert_restored("s.py", &right("py"), &[("if check(board,", "if check(borad,")], &[31]);
        let without_n = [("check(board, m, n)", "check(board, m)")];
        assert_restored("s.py", &right("py"), &without_n, &[10, 31]);
    }
}

#[test]
fn java_whose_turn_is_lost_or_whose_points_are_never_equal() {
    let points = "import java.util.*;
class Solution {
    static class Point {
        int row, col;
        Point(int row, int col) { this.row = row; this.col = col; }
    }
    boolean fits(Set<Point> bumps, int[][] lock, int top, int left) {
        for (int r = 0; r < lock.length; r++)
            for (int c = 0; c < lock.length; c++)
                if (bumps.contains(new Point(r - top, c - left)) == (lock[r][c] == 1)) return false;
        return true;
    }
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        Set<Point> bumps = new HashSet<>();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < m; c++)
                if (key[r][c] == 1) bumps.add(new Point(r, c));
        for (int turn = 0; turn < 4; turn++) {
            for (int top = 1 - m; top < n; top++)
                for (int left = 1 - m; left < n; left++)
                    if (fits(bumps, lock, top, left)) return true;
            Set<Point> turned = new HashSet<>();
            for (Point bump : bumps) turned.add(new Point(bump.col, m - 1 - bump.row));
            bumps = turned;
        }
        return false;
    }
}
";
    if has_tools(&["javac", "java"]) {
        let rows = "for (int row = 0; row < key.length; row++) { key[row] = temp[row]; }";
        assert_fixed("S.java", &attempt("void-rotate.java"), &[("turn", rows)]);
        let report = report_on("S.java", points, &[]);
        assert!(added_by(&report["fix"]).contains("Objects.hash(row, col)"), "{report}");
    }
}

#[test]
fn a_garbled_turn_is_replaced_in_the_learners_names() {
    if has_tools(&["python3"]) {
        let garbled = [(
            "for j in range(m):\n            ret[j][m - 1 - i] = key[i][j]",
            "for j in range(i):\n            ret[i * j % m][0] = key[0][j]",
        )];
        assert_restored("s.py", &right("py"), &garbled, &[5, 6]);
    }
}

#[test]
fn an_edit_to_one_of_two_steps_is_no_fix_and_is_not_undone_next_time() {
    if has_tools(&["python3"]) {
        let report = report_on("s.py", &attempt("no-overhang-and-no-collision.py"), &[]);
        assert_edits(
            &report,
            &[("test", "if key[r][c] == 1 and lock[top + r][left + c] == 1: return -1")],
        );
        assert_eq!(report["fix"], Value::Null);
        let next =
            report_on("s.py", report["step_fixes"][0]["source"].as_str().unwrap(), &["--no-fix"]);
        let wrong =
            next["steps"].as_array().unwrap().iter().filter(|step| step["verdict"] == "wrong");
        assert_eq!(wrong.map(|step| &step["step"]).collect::<Vec<_>>(), ["slide"], "{next}");
    }
}

#[test]
fn a_solution_that_is_wrong_and_slow_from_one_print_gets_both_edits() {
    if has_tools(&["node"]) {
        let scan = "        let filled = 0,";
        let print = format!("        console.log(Array(n > 12 ? 1e6 : 1).fill(n).join());\n{scan}");
        let folder = Folder::new();
        let file = folder
            .file("s.js", with_slips(&right("js"), &[("turn < 4", "turn < 3"), (scan, &print)]));
        let report = run(&["check", "--json", "--count", "400", "--limit", "3", &file]).json();
        assert_eq!(report["fix"]["source"], right("js"), "{report}");
    }
}

#[test]
fn a_diff_applies_from_the_folder_of_the_check() {
    type Saving = fn(&str) -> Vec<u8>;
    let (slip, mended) = ("/* 회전 */ turn < 3", "/* 회전 */ turn < 4");
    let source = |turn: &str| with_slips(&right("js"), &[("turn < 4", turn)]);
    let files: [(&str, Saving); 3] = [
        ("week 1/내 풀이.js", |text| text.trim_end().into()),
        ("marked.js", |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into()),
        ("한글/old.js", |text| encoding_rs::EUC_KR.encode(text).0.into()),
    ];
    for (name, saved) in files.into_iter().filter(|_| has_tools(&["node", "git", "patch"])) {
        let folder = Folder::new();
        let wrong = saved(&source(slip));
        let file = folder.file(name, &wrong);
        let mut check = keyfit(&["check", "--json", "--count", "400", "--limit", "60", &file]);
        let diff = finish(check.current_dir(folder.path("")), "").json()["fix"]["diff"]
            .as_str()
            .unwrap()
            .to_owned();
        folder.file("fix.diff", if name.ends_with("old.js") { saved(&diff) } else { diff.into() });
        for tool in
            [&["git", "apply", "fix.diff"][..], &["patch", "--binary", "-p1", "-i", "fix.diff"]]
        {
            folder.file(name, &wrong);
            let applied = Command::new(tool[0])
                .args(&tool[1..])
                .current_dir(folder.path(""))
                .output()
                .unwrap();
            assert_eq!(fs::read(&file).unwrap(), saved(&source(mended)), "{name}: {applied:?}");
        }
    }
}

#[test]
fn findings_stand_without_a_search_and_without_a_parse() {
    if has_tools(&["g++"]) {
        let wrong = with_slips(&right("cpp"), &[("t < 4", "t < 3")]);
        let behind_a_macro = format!("#define END }}\n{}END\n", wrong.strip_suffix("}\n").unwrap());
        for (source, flags) in [(&wrong, &["--no-fix"][..]), (&behind_a_macro, &[])] {
            let report = report_on("s.cpp", source, flags);
            assert_eq!(report["findings"][0]["cause"], "missing-rotation");
            assert_eq!(
                (&report["fix"], report["fix_seconds"].is_null()),
                (&Value::Null, !flags.is_empty())
            );
        }
    }
}
