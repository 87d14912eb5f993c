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

fn marked_in(report: &Value) -> BTreeSet<u64> {
    report["steps"].as_array().unwrap().iter().flat_map(lines_of).collect()
}

/// No step has many lines, a right one has none, and one that is wrong has a faulty line or a fault's name.
#[track_caller]
fn assert_nothing_false(
    name: &str,
    report: &Value,
    faulty_lines: &BTreeSet<u64>,
    faulty_steps: &[&Value],
) {
    for step in report["steps"].as_array().unwrap() {
        let (lines, is_named) = (lines_of(step), faulty_steps.contains(&&step["step"]));
        let is_true = match step["verdict"].as_str().unwrap() {
            "right" => lines.is_empty() && !is_named,
            "wrong" => is_named || !lines.is_disjoint(faulty_lines),
            _ => true,
        };
        assert!(is_true && lines.len() <= 3, "{name}: {step} in {report}");
    }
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
    let names = ["b35.java", "e04.java", "e28.py", "e16.cpp"];
    for name in names.into_iter().filter(|_| has_tools(&["javac", "java", "python3", "g++"])) {
        let report = report_on(&folder.file(name, untidy(name)));
        assert_eq!(report["wrong_method"], false, "{name}: {report}");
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

/// The fault is chosen by the seed, among the places where a bound, a count or a test of a cell can slip.
#[test]
fn a_fault_put_into_each_right_sample_is_marked() {
    const SLIPS: [(&str, &str); 9] = [
        ("range(4)", "range(3)"),
        ("< 4", "< 3"),
        ("until 4", "until 3"),
        ("repeat(4)", "repeat(3)"),
        ("!= 1", "== 0"),
        ("= 1 - m", "= 2 - m"),
        ("range(1, m + n)", "range(2, m + n)"),
        ("top < n", "top < n - 1"),
        ("collides = true", "collides = false"),
    ];
    let samples =
        [("py", "python3"), ("js", "node"), ("cpp", "g++"), ("java", "javac"), ("kt", "kotlinc")];
    let (folder, mut random) = (Folder::new(), keyfit_check::cases::Random::new(0));
    for (extension, _) in samples.into_iter().filter(|(_, tool)| has_tools(&[tool])) {
        let source = right(extension);
        let places: Vec<_> = SLIPS
            .iter()
            .flat_map(|&(old, new)| source.match_indices(old).map(move |(at, _)| (at, old, new)))
            .collect();
        let (at, old, new) = places[random.below(places.len())];
        let name = format!("Slip.{extension}");
        let report = report_on(
            &folder.file(&name, [&source[..at], new, &source[at + old.len()..]].concat()),
        );
        let line = BTreeSet::from([source[..at].lines().count() as u64]);
        assert!(
            marked_in(&report).is_superset(&line) && report["wrong_method"] == false,
            "{name} {line:?}: {report}"
        );
        assert_nothing_false(&name, &report, &line, &[]);
    }
}

#[test]
fn each_fault_is_found_behind_the_others() {
    let slips = [
        ("turn", "turn < 4", "turn < 3"),
        ("slide", "top < n", "top < n - 1"),
        ("test", "collides = true", "collides = false"),
    ];
    let folder = Folder::new();
    for chosen in (1..8).filter(|_| has_tools(&["node"])) {
        let faults: Vec<_> =
            (0..3).filter(|bit| chosen >> bit & 1 == 1).map(|bit| slips[bit]).collect();
        let source =
            with_slips(&right("js"), &faults.iter().map(|it| (it.1, it.2)).collect::<Vec<_>>());
        let report = report_on(&folder.file("a.js", source));
        assert_eq!(
            names_called(&report, "wrong"),
            faults.iter().map(|it| it.0).collect::<Vec<_>>().join(" ")
        );
        assert_eq!(names_called(&report, "unknown"), "", "{report}");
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
        let told = run(&["check", "--no-fix", "--details", "--count", "400", &file]).out;
        assert!(told.contains("restore ✗") && !told.contains("missing-rotation"), "{told}");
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
        let rows: Vec<&str> = report.lines().skip(1).take(2).collect();
        assert!(rows[0].contains("wrong slide, test  lines 22-23, 25"), "{report}");
        assert!(rows[1].contains("wrong method"), "{report}");
    }
}
