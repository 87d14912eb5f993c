//! The verdicts on the steps of a solution.

use std::collections::BTreeSet;
use std::process::Stdio;

use serde_json::Value;

use crate::fix::{right, with_slips};
use crate::{Folder, data, finish, has_tools, run};

fn report_on(path: &str) -> Value {
    run(&["check", "--json", "--no-fix", "--count", "400", "--limit", "60", path]).json()
}

fn steps_called<'a>(report: &'a Value, verdict: &'a str) -> impl Iterator<Item = &'a Value> {
    report["steps"].as_array().unwrap().iter().filter(move |step| step["verdict"] == verdict)
}

pub(crate) fn names_called(report: &Value, verdict: &str) -> String {
    let names: Vec<_> =
        steps_called(report, verdict).map(|step| step["step"].as_str().unwrap()).collect();
    names.join(" ")
}

fn lines_of(step: &Value) -> BTreeSet<u64> {
    step["lines"].as_array().unwrap().iter().map(|line| line.as_u64().unwrap()).collect()
}

fn attempt(name: &str) -> String {
    data("../../../bench/corpus").join(name).to_str().unwrap().to_owned()
}

/// Each row has an attempt, the steps that are wrong, and those that are right.
fn assert_attempts(tools: &[&str], rows: &[(&str, &str, &str)]) {
    if !has_tools(tools) {
        return;
    }
    let labels = std::fs::read_to_string(attempt("labels.jsonl")).unwrap();
    for &(name, wrong, right) in rows {
        let label: Value = labels
            .lines()
            .find(|line| line.contains(&format!("\"{name}\"")))
            .unwrap()
            .parse()
            .unwrap();
        let report = report_on(&attempt(name));
        assert_eq!(names_called(&report, "wrong"), wrong, "{name}: {report}");
        assert_eq!(names_called(&report, "right"), right, "{name}: {report}");
        assert_eq!(report["wrong_method"], label["wrong_method"], "{name}");
        let marked: BTreeSet<u64> = steps_called(&report, "wrong").flat_map(lines_of).collect();
        for fault in label["faults"].as_array().unwrap() {
            assert!(!marked.is_disjoint(&lines_of(fault)), "{name}: {fault} is not in {marked:?}");
        }
    }
}

#[test]
fn python_attempts() {
    let rows = [
        ("need-set.py", "slide test", "setup turn shortcut"),
        ("key-list.py", "turn", "setup slide test"),
        ("try-except.py", "test", "turn restore"),
        ("expand-copy.py", "restore", "setup turn slide test"),
        ("point-sets.py", "shortcut", ""),
        ("normalize.py", "test", ""),
        ("cut-pattern.py", "test", ""),
        ("bfs-states.py", "slide", ""),
        ("paper.py", "test", ""),
    ];
    assert_attempts(&["python3"], &rows);
}

#[test]
fn javascript_attempts() {
    let rows = [
        ("while-loops.js", "slide", "turn"),
        ("range-some.js", "slide test", ""),
        ("positions.js", "test", ""),
        ("push-shift.js", "slide", ""),
    ];
    assert_attempts(&["node"], &rows);
}

#[test]
fn cpp_attempts() {
    let rows = [
        ("pair-vector.cpp", "test", "setup turn slide shortcut"),
        ("struct-puzzle.cpp", "test", ""),
        ("global-tables.cpp", "turn", "setup slide test restore"),
    ];
    assert_attempts(&["g++"], &rows);
}

#[test]
fn java_attempts() {
    let rows = [
        ("four-calls.java", "turn slide", "setup test"),
        ("node-list.java", "shortcut", "setup turn slide test"),
        ("overlay.java", "slide", ""),
    ];
    assert_attempts(&["javac", "java"], &rows);
}

#[test]
fn kotlin_attempts() {
    assert_attempts(&["kotlinc", "javac", "java"], &[("sequence.kt", "slide", "setup turn test")]);
}

/// A right solution passes, and so its steps are never judged. A wrong shortcut brings them to trial.
#[test]
fn no_step_of_a_right_solution_is_blamed() {
    const MENDED_FILES: usize = 14;
    let mut tried = 0;
    let mends = std::fs::read_to_string(attempt("mends.diff")).unwrap();
    for mend in mends.split("\ndiff ").filter(|_| has_tools(&["python3", "patch"])) {
        let path = attempt(mend.lines().next().unwrap());
        if !path.ends_with(".py") || !std::fs::exists(&path).unwrap() || tried == MENDED_FILES {
            continue;
        }
        let mut patch = std::process::Command::new("patch");
        patch.args(["-s", "-o", "-", &path]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let source = finish(&mut patch, &format!("{mend}\n")).out;
        let start = "def solution(key, lock):\n";
        if !source.contains(&format!("{start}    ")) {
            continue;
        }
        let shortcut = format!("{start}    if sum(map(sum, key)) == 1:\n        return False\n");
        let folder = Folder::new();
        let report = report_on(&folder.file("wrong.py", source.replace(start, &shortcut)));
        assert_eq!(names_called(&report, "wrong"), "shortcut", "{path:?}: {report}");
        assert!(
            steps_called(&report, "unknown").all(|step| lines_of(step).is_empty()),
            "{path:?}: {report}"
        );
        tried += 1;
    }
    assert!(tried == MENDED_FILES || !has_tools(&["python3", "patch"]));
}

#[test]
fn a_turn_about_the_wrong_pivot_is_not_taken_for_a_short_slide() {
    let source = "def solution(key, lock):
    m, n = len(key), len(lock)
    teeth = {(r, c) for r in range(m) for c in range(m) if key[r][c]}
    gaps = {(r, c) for r in range(n) for c in range(n) if not lock[r][c]}
    for _ in range(4):
        for down in range(1 - m, n):
            for right in range(1 - m, n):
                laid = {(r + down, c + right) for r, c in teeth}
                if gaps == {(r, c) for r, c in laid if 0 <= r < n and 0 <= c < n}:
                    return True
        teeth = {(c, m // 2 * 2 - r) for r, c in teeth}
    return False
";
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let report = report_on(&folder.file("pivot.py", source));
        assert_eq!(names_called(&report, "wrong"), "turn", "{report}");
    }
}

#[test]
fn a_board_left_changed_is_not_called_a_missing_rotation() {
    if has_tools(&["python3"]) {
        let undone = with_slips(&right("py"), &[("-= key[i][j]", "-= 0")]);
        let folder = Folder::new();
        let file = folder.file("kept.py", undone);
        let report = report_on(&file);
        assert_eq!(names_called(&report, "wrong"), "restore", "{report}");
        let told = run(&["check", "--no-fix", "--count", "400", &file]).out;
        assert!(told.contains("Restore") && !told.contains("missing-rotation"), "{told}");
        // JSON has what the answers show, whatever the steps say.
        let alone = run(&["check", "--json", "--no-steps", "--count", "400", &file]).json();
        assert_eq!(report["findings"], alone["findings"]);
    }
}

#[test]
fn a_test_that_never_meets_an_edge_is_not_called_right() {
    let slips = [("range(1, m + n)", "range(m, n + 1)")];
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let report = report_on(&folder.file("inside.py", with_slips(&right("py"), &slips)));
        assert_eq!(names_called(&report, "wrong"), "slide", "{report}");
        assert!(names_called(&report, "unknown").contains("test"), "{report}");
    }
}

#[test]
fn a_search_may_recur_or_collect_its_results() {
    let test = "def fits(key, lock, top, left):
    under = lambda r, c: key[r][c] if 0 <= r < len(key) and 0 <= c < len(key) else 0
    cells = range(len(lock))
    return all(lock[r][c] + under(r - top, c - left) == 1 for r in cells for c in cells)
";
    let drops_the_recursion = "def solution(key, lock):
    return search(key, lock, 0)
def search(key, lock, depth):
    if depth == 4:
        return False
    for top in range(1 - len(key), len(lock)):
        for left in range(1 - len(key), len(lock)):
            if fits(key, lock, top, left):
                return True
    turned = list(zip(*key[::-1]))
    search(turned, lock, depth + 1)
    return False
";
    let collects = "def solution(key, lock):
    results = []
    for _ in range(4):
        key = list(zip(*key[::-1]))
        for top in range(len(lock)):
            for left in range(1 - len(key), len(lock)):
                results.append(fits(key, lock, top, left))
    return True in results
";
    let folder = Folder::new();
    let rows = [(drops_the_recursion, "turn"), (collects, "slide")];
    for (search, wrong) in rows.into_iter().filter(|_| has_tools(&["python3"])) {
        let report = report_on(&folder.file("a.py", format!("{test}{search}")));
        assert_eq!(names_called(&report, "wrong"), wrong, "{report}");
    }
}

/// Each helper calls the two before it, so there are trillions of ways down through them.
#[test]
fn a_web_of_helpers_is_read_once() {
    let helper = |number: i32| {
        let [last, other] = [number - 1, number - 2].map(|earlier| earlier.max(0));
        format!(
            "def helper{number}(a):\n    return helper{last}(a) + helper{other}(a) if a < 0 else a\n"
        )
    };
    let start = "def solution(key, lock):\n";
    let slips = [("range(4)", "range(3)"), (start, &format!("{start}    helper60(0)\n"))];
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let source = (0..=60).map(helper).collect::<String>() + &with_slips(&right("py"), &slips);
        assert_eq!(names_called(&report_on(&folder.file("a.py", source)), "wrong"), "turn");
    }
}

#[test]
fn a_folder_has_the_steps_in_its_table() {
    if has_tools(&["python3"]) {
        let files = ["need-set.py", "cut-pattern.py"].map(attempt);
        let report = run(&["check", "--no-fix", "--count", "400", &files[0], &files[1]]).out;
        let rows: Vec<&str> = report.lines().rev().skip(2).take(2).collect();
        assert!(rows[1].contains("wrong slide, test  lines 19, 22-26"), "{report}");
        assert!(rows[0].contains("wrong method"), "{report}");
    }
}
