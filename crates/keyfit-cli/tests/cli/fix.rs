//! The search for a fix, on real toolchains.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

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

pub(crate) fn report_on(name: &str, source: &str, flags: &[&str]) -> Value {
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
pub(crate) fn assert_restored(name: &str, right: &str, slips: &[(&str, &str)], lines: &[u32]) {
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
fn a_misspelt_property_is_mended() {
    if has_tools(&["node"]) {
        assert_restored("s.js", &right("js"), &[("key.length", "key.lenght")], &[2]);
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
