//! The verdicts on the steps of a solution.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::fix::{right, with_slips};
use crate::sweeps::steps::attempt;
use crate::{Folder, has_tools, run};

pub(crate) fn report_on(path: &str) -> Value {
    run(&["check", "--json", "--no-fix", "--count", "400", "--limit", "60", path]).json()
}

pub(crate) fn steps_called<'a>(
    report: &'a Value,
    verdict: &'a str,
) -> impl Iterator<Item = &'a Value> {
    report["steps"].as_array().unwrap().iter().filter(move |step| step["verdict"] == verdict)
}

pub(crate) fn names_called(report: &Value, verdict: &str) -> String {
    let names: Vec<_> =
        steps_called(report, verdict).map(|step| step["step"].as_str().unwrap()).collect();
    names.join(" ")
}

pub(crate) fn lines_of(step: &Value) -> BTreeSet<u64> {
    step["lines"].as_array().unwrap().iter().map(|line| line.as_u64().unwrap()).collect()
}

pub(crate) fn marked_in(report: &Value) -> BTreeSet<u64> {
    report["steps"].as_array().unwrap().iter().flat_map(lines_of).collect()
}

/// No step has many lines, a right one has none, and one that is wrong has a faulty line or a fault's name.
#[track_caller]
pub(crate) fn assert_nothing_false(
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
