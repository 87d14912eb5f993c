//! The search for a fix, on real toolchains.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, data, has_tools, run};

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
    let result = run(&[
        &["check", "--json", "--no-steps", "--count", "2000", "--limit", "60", &file],
        flags,
    ]
    .concat());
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

#[test]
fn an_edit_that_cures_one_of_two_findings_is_no_fix() {
    if has_tools(&["python3"]) {
        // No small edit mends a crash that comes from within a string.
        let sizes = "    m, n = len(key), len(lock)\n";
        let crash = "    m, n = len(key), eval('len(lock) + 0 // (len(lock) - 4)')\n";
        let source = with_slips(&right("py"), &[("in range(4)", "in range(3)"), (sizes, crash)]);
        let report = report_on("s.py", &source, &[]);
        let partial = &report["partial_fixes"][0];
        assert_eq!((&report["fix"], &partial["lines"]), (&Value::Null, &json!([24])), "{report}");
        let cured = &report["findings"][partial["findings"][0].as_u64().unwrap() as usize];
        assert_eq!(cured["kind"], "wrong-answer");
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

#[test]
fn the_edits_of_one_rule_can_be_listed_without_running_anything() {
    let folder = Folder::new();
    let file = folder.file("wrong.py", with_slips(&right("py"), &[("range(4)", "range(3)")]));
    let listed = run(&["edits", &file, "--rule", "off_by_one"]);
    assert!(listed.code == 0 && listed.out.contains("range(4)"), "{listed:?}");
}
