//! The verdicts on programs of the corpus.

use std::collections::BTreeSet;
use std::process::Stdio;

use serde_json::Value;

use crate::steps::{
    assert_nothing_false, lines_of, marked_in, names_called, report_on, steps_called,
};
use crate::{Folder, data, finish, has_tools, run};

pub(crate) fn attempt(name: &str) -> String {
    data("../../../bench/corpus").join(name).to_str().unwrap().to_owned()
}

/// One of the programs in the corpus's `untidy.txt`.
pub(crate) fn untidy(name: &str) -> String {
    let all = format!("\n{}", std::fs::read_to_string(attempt("untidy.txt")).unwrap());
    let rest = all.split_once(&format!("\nfile {name}\n")).unwrap().1;
    format!("{}\n", rest.split("\nfile ").next().unwrap().trim_end())
}

fn labels() -> Vec<Value> {
    let text = std::fs::read_to_string(attempt("labels.jsonl")).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn label_of(name: &str) -> Value {
    labels().into_iter().find(|label| label["name"] == name).unwrap()
}

/// Each has a habit of real code. The rest of `untidy.txt` is scored by `bench/run corpus`.
#[test]
fn untidy_programs_get_a_faulty_line_and_nothing_false() {
    let names = "counters_beside_loops.js dropped_result.js no_slide_while_turns.js shifted_never_tested.js \
        three_faults_right_rotate.js endless_while_slide.py flat_three_turns.py last_return_true.py \
        prints_verdict.py recursive_shift.py sound_method_four_slips.py turn_result_dropped.py";
    let folder = Folder::new();
    for name in names.split_whitespace().filter(|_| has_tools(&["python3", "node"])) {
        let (label, report) = (label_of(name), report_on(&folder.file(name, untidy(name))));
        let faults = label["faults"].as_array().unwrap();
        let faulty_lines = faults.iter().flat_map(lines_of).collect();
        assert!(!marked_in(&report).is_disjoint(&faulty_lines), "{name}: {report}");
        assert_eq!(report["wrong_method"], label["wrong_method"], "{name}");
        assert_nothing_false(
            name,
            &report,
            &faulty_lines,
            &faults.iter().map(|it| &it["step"]).collect::<Vec<_>>(),
        );
    }
}

/// They answer as code does that shifts the key within its array, compares whole patterns, or has no test.
#[test]
fn a_bound_a_shortcut_or_an_idle_loop_is_no_wrong_method() {
    let folder = Folder::new();
    let names = ["b35.java", "e04.java", "e28.py", "e16.cpp", "d57.cpp"];
    for name in names.into_iter().filter(|_| has_tools(&["javac", "java", "python3", "g++"])) {
        let report = report_on(&folder.file(name, untidy(name)));
        assert_eq!(report["wrong_method"], false, "{name}: {report}");
    }
}

/// Its one loop counts both offsets and the turns, which `hoejeon` holds.
#[test]
fn a_counter_of_turns_is_not_said_to_slide_too_little() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let text = run(&["check", "--no-fix", &folder.file("s.py", untidy("d42.py"))]).out;
        assert!(text.contains("The slide leaves out some positions."), "{text}");
        assert!(!text.contains("`hoejeon`"), "{text}");
    }
}

#[test]
fn a_key_that_rolls_round_its_frame_is_not_taken_for_a_whole_pattern() {
    if has_tools(&["g++"]) {
        let folder = Folder::new();
        let report = report_on(&folder.file("a.cpp", untidy("c18.cpp")));
        assert_eq!(
            (&report["wrong_method"], names_called(&report, "wrong")),
            (&true.into(), "slide".into())
        );
    }
}

/// The one slides by a search in a string, and the other tries four placements in each pass of its loops.
#[test]
fn a_search_of_another_shape_is_not_misread() {
    let folder = Folder::new();
    for name in ["b53.cpp", "b56.cpp"].into_iter().filter(|_| has_tools(&["g++"])) {
        let report = report_on(&folder.file(name, untidy(name)));
        assert_eq!(names_called(&report, "wrong"), "", "{name}: {report}");
        assert!(!report["pieces"].to_string().contains("missing"), "{name}: {report}");
    }
}

/// In `c11.js` an edit that fails spoils the turn. In `c34.cpp` two arrays have different sizes.
#[test]
fn an_edit_that_fails_changes_no_other_result() {
    let folder = Folder::new();
    let check =
        |name| run(&["check", "--json", "--count", "400", &folder.file(name, untidy(name))]).json();
    if has_tools(&["node", "g++"]) {
        assert_eq!(names_called(&check("c11.js"), "wrong"), "slide test");
        assert_eq!(check("c34.cpp")["fix"]["lines"], serde_json::json!([35, 50, 52]));
    }
}

/// Each could also be made to pass by an edit to a right line.
#[test]
fn the_fix_is_on_the_faulty_line() {
    let names =
        "class_swapped_restore.py shortcut_false.js movelock_padding.py anyall_key.py b19.js";
    let folder = Folder::new();
    for name in names.split(' ').filter(|_| has_tools(&["python3", "node"])) {
        let file = folder.file(name, untidy(name));
        let report = run(&["check", "--json", "--count", "400", "--limit", "60", &file]).json();
        let fault = &label_of(name)["faults"][0];
        assert_eq!(
            (&report["fix"]["lines"], marked_in(&report)),
            (&fault["lines"], lines_of(fault)),
            "{name}: {report}"
        );
    }
}

/// Each row has an attempt, the steps that are wrong, and those that are right.
fn assert_attempts(tools: &[&str], rows: &[(&str, &str, &str)]) {
    if !has_tools(tools) {
        return;
    }
    for &(name, wrong, right) in rows {
        let label = label_of(name);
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
        ("try-except.py", "test", "turn"),
        ("expand-copy.py", "restore", ""),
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
        ("global-tables.cpp", "turn", "setup slide test"),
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
