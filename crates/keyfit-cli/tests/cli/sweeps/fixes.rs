//! The fixes of the programs in `attempts` and of some in the corpus.

use std::fs;

use serde_json::{Value, json};

use crate::fix::{assert_restored, report_on, right, with_slips};
use crate::sweeps::steps::untidy;
use crate::{data, has_tools};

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

/// In each, the mended line stands in or under the `if` that tests a placement.
#[test]
fn an_edit_beside_the_test_is_filed_under_its_own_step() {
    if has_tools(&["python3", "node", "javac", "java"]) {
        assert_fixed("s.py", &untidy("d42.py"), &[("slide", "garo = -M")]);
        let turn = ("turn", "line.push(key[m - 1 - j][i]);");
        let copy = ("test", "const temp = board.map((row) => [...row]);");
        assert_fixed("s.js", &untidy("d18.js"), &[turn, copy]);
        let turn = ("turn", "if(check(merge(key4, lock, i, j))) return true;");
        let test = ("test", "for(int j=m; j<=m+n-1; j++){");
        assert_fixed("S.java", &untidy("d14.java"), &[turn, test]);
    }
}

/// `d47.js` would also pass if its `break` looked at another cell, and `b25.js` with `hole==-1` in its shortcut.
#[test]
fn no_edit_only_keeps_a_branch_from_doing_harm() {
    if has_tools(&["node"]) {
        let edits =
            [("setup", "const size = N * 3;"), ("test", "if (board[i][j] === 2) return 0;")];
        assert_fixed("s.js", &untidy("d47.js"), &edits);
        let written_out = [(
            "inside(x+i,y+j)",
            "big[x+i][y+j]==0 && Math.min(x+i,y+j)>=len && Math.max(x+i,y+j)<len*2",
        )];
        let report = report_on("s.js", &with_slips(&untidy("b25.js"), &written_out), &[]);
        assert!(!report["step_fixes"].to_string().contains("+    if(hole"), "{report}");
    }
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
