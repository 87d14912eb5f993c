//! What is proposed, and how it is written. The search is tested with real toolchains, in keyfit-cli.

#![allow(clippy::disallowed_methods, reason = "only the tests read files")]

use std::ops::Range;

use keyfit_source::Language::{self, Cpp, Java, JavaScript, Kotlin, Python};
use keyfit_source::SourceCode;
use keyfit_source::splice::{Splice, apply};

use crate::edit::Tier;
use crate::material::Material;
use crate::{DiffLine, Patch, leftovers};

/// A right solution in each language, each built in its own way.
fn right(language: Language) -> String {
    let path = format!("../keyfit-source/tests/samples/right.{}", language.extensions[0]);
    std::fs::read_to_string(path).unwrap()
}

fn edited(material: &Material<'_>, edit: usize) -> Option<String> {
    let text = &material.tree.text;
    apply(text, 0..text.len(), material.splices(&[edit]))
}

/// The rule of the cheapest edit that leads back to the right solution, after `old` became `new`.
fn rule_undoing(language: Language, old: &str, new: &str) -> Option<&'static str> {
    let wrong = right(language).replace(old, new);
    assert_ne!(wrong, right(language), "{old} is not in the sample");
    let tree = language.parse(&wrong)?;
    let material = Material::new(language, &tree, &[], &Default::default());
    let undoes = |&edit: &usize| edited(&material, edit) == Some(right(language));
    let edit = material.edits_where(|_| true).into_iter().find(undoes)?;
    Some(material.edits[edit].reason.rule)
}

#[test]
fn each_slip_has_an_edit_that_restores_the_text_exactly() {
    let slips = [
        (Python, "range(1, m + n)", "range(1, m + n - 1)", "off_by_one"),
        (Python, "+= key[i][j]", "+= key[j][i]", "swapped_parts"),
        (Python, "key = rotate(key)", "rotate(key)", "result_dropped"),
        (Python, "[[0] * m for _ in range(m)]", "[[0] * m] * m", "one_row_multiplied"),
        (Python, "\n    return False\n", "\n        return False\n", "moved_out"),
        (Python, "!= 1", "== 0", "wrong_test_of_a_cell"),
        (JavaScript, "turn < 4", "turn < 3", "off_by_one"),
        (JavaScript, "continue;", "break;", "wrong_jump"),
        (JavaScript, "left + j", "left + i", "wrong_variable"),
        (Cpp, "vector<vector<int>> &key)", "vector<vector<int>> key)", "copy_for_reference"),
        (Cpp, "top < n", "top < m", "other_side"),
        (
            Java,
            "r >= 0 && r < m && c >= 0 && c < m",
            "r >= 0 && r <= m && c >= 0 && c <= m",
            "wrong_comparison",
        ),
        (Java, "[m - i - 1]", "[m - i]", "off_by_one"),
        (Kotlin, "1 - m until n", "1 - m until n - 1", "off_by_one"),
        (Kotlin, "turned = rotate(turned)", "turned = rotate(key)", "wrong_variable"),
    ];
    let unexpected: Vec<_> = slips
        .into_iter()
        .map(|(language, old, new, slip)| (language, new, slip, rule_undoing(language, old, new)))
        .filter(|&(.., slip, found)| found != Some(slip))
        .collect();
    assert_eq!(unexpected, []);
}

#[test]
fn likely_edits_keep_the_source_parsable() {
    for language in [Python, JavaScript, Cpp, Java, Kotlin] {
        let tree = language.parse(&right(language)).unwrap();
        let material = Material::new(language, &tree, &[], &Default::default());
        let likely = material.edits_where(|edit| edit.is_within(Tier::Rare));
        assert!(likely.len() > 100, "{language:?}");
        for edited in likely.iter().step_by(3).filter_map(|&edit| edited(&material, edit)) {
            assert!(language.parse(&edited).is_some(), "{edited}");
        }
    }
}

#[test]
fn the_files_own_tests_are_never_edited() {
    let source =
        format!("{}\nprint(solution([[0, 1], [1, 0]], [[1, 1], [1, 0]]))\n", right(Python));
    let tree = Python.parse(&source).unwrap();
    let material = Material::new(Python, &tree, &[], &Default::default());
    let last_line = tree.line_of(source.len() - 1);
    assert!(material.edits.iter().all(|edit| !material.lines_of(edit).contains(&last_line)));
}

#[test]
fn a_patch_counts_the_users_lines_and_keeps_their_ends() {
    let original = SourceCode::read("a.py", "a\r\nb\r\nc\r\nd\r\n", None).unwrap();
    let edits = vec![Splice { range: 2..3, text: "B".into() }, Splice::at(8, "e\n")];
    let patch = Patch::new(&original, &original.edited(edits).unwrap(), Vec::new());
    assert_eq!((&patch.lines[..], &*patch.source), (&[2, 4][..], "a\r\nB\r\nc\r\nd\r\ne\r\n"));
    assert_eq!(
        patch.hunks[0][1..3],
        [DiffLine::Removed(2, "b".into()), DiffLine::Added("B".into())]
    );
    assert_eq!(
        patch.diff,
        "--- a/a.py\n+++ b/a.py\n@@ -1,4 +1,5 @@\n a\r\n-b\r\n+B\r\n c\r\n d\r\n+e\r\n"
    );
}

#[test]
fn a_bound_is_mended_at_its_number_and_not_at_its_counter() {
    let tree = JavaScript.parse(&right(JavaScript).replace("turn < 4", "turn < 3")).unwrap();
    let material = Material::new(JavaScript, &tree, &[], &Default::default());
    let texts =
        material.edits_where(|_| true).into_iter().filter_map(|edit| edited(&material, edit));
    let mut mended =
        texts.filter(|text| text.contains("turn < 4") || text.contains("turn - 1 < 3"));
    assert_eq!(mended.next(), Some(right(JavaScript)));
}

fn diff_of(saved: &str, is_recoded: bool, range: Range<usize>) -> String {
    let mut original = SourceCode::read("a.py", saved, None).unwrap();
    original.saved.is_recoded = is_recoded;
    let edited = original.edited(vec![Splice { range, text: "X".into() }]).unwrap();
    Patch::new(&original, &edited, Vec::new()).diff.replace("--- a/a.py\n+++ b/a.py\n", "")
}

#[test]
fn a_diff_keeps_a_byte_order_mark_and_needs_no_encoding_if_it_can_help_it() {
    assert_eq!(
        diff_of("\u{FEFF}a\nb\n", false, 0..1),
        "@@ -1,2 +1,2 @@\n-\u{FEFF}a\n+\u{FEFF}X\n b\n"
    );
    assert_eq!(diff_of("#홈\na\nb\nc\n#홈\n", true, 7..8), "@@ -2,3 +2,3 @@\n a\n-b\n+X\n c\n");
}

#[test]
fn what_an_edit_leaves_unused_goes_and_what_was_unused_stays() {
    let program =
        |body: &str| format!("function solution(key, lock) {{\n  const spare = 1;\n{body}}}\n");
    let scan = "  for (const row of key) {\n    if (row[0]) JUMP;\n  }\n";
    let counted =
        "  let bumps = 0, m = key.length;\n  for (const row of key) bumps += row[0];\n  outer:\n";
    let original =
        program(&format!("{counted}{}  return m > bumps;\n", scan.replace("JUMP", "break outer")));
    let mended = format!("{}  return m > 0;\n", scan.replace("JUMP", "return false"));
    let edited = SourceCode::read("a.js", &program(&format!("{counted}{mended}")), None).unwrap();
    let tidied = leftovers::tidied(&JavaScript.parse(&original).unwrap(), &edited).unwrap();
    assert_eq!(tidied.program(), program(&format!("  let m = key.length;\n{mended}")));
}

#[test]
fn a_bound_is_written_with_the_learners_name_for_the_padding() {
    let source = right(JavaScript).replace("n = lock.length;", "n = lock.length, pad = m - 1;");
    let starting_at = |start: &str| source.replace("= 1 - m", start);
    let tree = JavaScript.parse(&starting_at("= 0")).unwrap();
    let material = Material::new(JavaScript, &tree, &[], &Default::default());
    let texts =
        material.edits_where(|_| true).into_iter().filter_map(|edit| edited(&material, edit));
    let mut mended =
        texts.filter(|text| [starting_at("= -pad"), starting_at("= 1 - m")].contains(text));
    assert_eq!(mended.next(), Some(starting_at("= -pad")));
}

#[test]
fn a_global_array_can_be_made_larger() {
    let tree = Cpp.parse(&format!("int board[40][40];\n{}", right(Cpp))).unwrap();
    let material = Material::new(Cpp, &tree, &[], &Default::default());
    let larger = material.edits_where(|edit| edit.reason.rule == "fixed_size_too_small");
    assert!(edited(&material, larger[0]).unwrap().starts_with("int board[60][60];"));
}
