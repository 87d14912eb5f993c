//! Several solutions at once.

use serde_json::{Value, json};

use crate::fix::right;
use crate::{Folder, Run, finish, has_tools, keyfit};

fn study_group() -> Folder {
    let folder = Folder::new();
    folder.file("a/풀이.py", right("py"));
    folder.file("b.py", right("py").replace("range(4)", "range(3)"));
    folder.file("c.md", format!("```\n{}```", right("py").replace("m - 1 - i", "m - i")));
    folder.file("other_problem.py", "def solution(n): return n");
    folder.file("README.md", "# 스터디");
    folder.file(".git/hidden.py", right("py"));
    folder
}

fn check(folder: &Folder, args: &[&str]) -> Run {
    finish(keyfit(&[&["check"], args].concat()).current_dir(folder.path("")), "")
}

fn lines(result: &Run) -> Vec<Value> {
    result.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_folder_ends_with_one_table() {
    if has_tools(&["python3"]) {
        let result = check(&study_group(), &[".", "--count", "50", "--no-fix"]);
        let table = "\
File         Verdict  Cause       Line
./a/풀이.py  PASS
./b.py       FAIL     wrong turn  line 24
./c.md       FAIL     wrong turn  lines 4-8, 25-26
";
        assert!(result.out.replace('\\', "/").ends_with(table), "{}", result.out);
        assert!(result.code == 1 && result.err.contains("other_problem.py"), "{result:?}");
    }
}

#[test]
fn findings_are_gathered_and_can_be_run_alone() {
    if !has_tools(&["python3"]) {
        return;
    }
    let folder = study_group();
    let files = ["b.py", "missing.py", "a/풀이.py", "b.py", "c.md"];
    let result = check(
        &folder,
        &[&files[..], &["--json", "--count", "50", "--no-fix", "--save", "all"]].concat(),
    );
    let verdicts: Vec<_> =
        lines(&result).iter().map(|line| json!([line["file"], line["verdict"]])).collect();
    let expected =
        files.iter().zip(["fail", "error", "pass", "fail", "fail"]).map(|row| json!(row));
    assert_eq!((result.code, verdicts), (2, expected.collect()));
    assert_eq!(std::fs::read_to_string(folder.path("all")).unwrap().lines().count(), 2);

    let again = lines(&check(&folder, &["a", "b.py", "--json", "--cases", "all", "--only-cases"]));
    assert_eq!(
        json!([again[0]["verdict"], again[0]["cases"], again[1]["cases"]]),
        json!(["pass", 2, 2])
    );
    assert_eq!(again[1]["findings"][0]["lock"], lines(&result)[0]["findings"][0]["lock"]);

    folder.file("none", "");
    check(&folder, &["b.py", "--cases", "none", "--only-cases"]).assert_error("would run nothing");
    folder.file("empty/notes.txt", "");
    check(&folder, &["empty"]).assert_error("no solution");
}
