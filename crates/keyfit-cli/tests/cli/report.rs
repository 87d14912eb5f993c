//! What the report of `check` shows: cards, drawings, warnings and code to paste.

use std::process::Command;

use crate::fix::right;
use crate::sweeps::steps::untidy;
use crate::{Folder, KEYFIT, data, has_tools, run};

fn sample(name: &str) -> String {
    data("solutions/wrong").join(name).to_str().unwrap().to_owned()
}

#[test]
fn the_report_matches_its_snapshots() {
    let reports = [
        ("check", "two_mistakes_three_rotations_and_no_grooves.py", &[][..]),
        ("collision", "picture_hides_the_collision.py", &["--no-steps", "--details"]),
        ("steps", "../../../../../bench/corpus/need-set.py", &["--no-fix"]),
        ("method", "collision_only_in_groove_box.py", &["--no-fix"]),
    ];
    for (snapshot, file, flags) in reports.into_iter().filter(|_| has_tools(&["python3"])) {
        for lang in ["en", "ko"] {
            let args = ["check", "--count", "300", "--lang", lang, &sample(file)];
            let path = data(&format!("snapshots/{snapshot}.{lang}.txt"));
            snapbox::assert_data_eq!(
                run(&[&args, flags].concat()).out,
                snapbox::Data::read_from(&path, None).raw()
            );
        }
    }
}

#[test]
fn json_has_the_collision_that_was_overlooked() {
    if has_tools(&["python3"]) {
        let file = sample("collision_after_the_last_groove.py");
        let report = run(&["check", "--json", "--no-fix", "--count", "300", &file]).json();
        let finding = &report["findings"][0];
        let at = ["rotation", "row", "col"].map(|name| finding["placement"][name].to_string());
        let drawn = run(&["explain", "--json", &finding.to_string(), "--at", &at.join(",")]).json();
        assert_eq!(finding["collisions"].as_array().unwrap().len(), 1);
        assert_eq!(
            (&finding["collisions"], &finding["unfilled"]),
            (&drawn["collisions"], &drawn["unfilled"])
        );
    }
}

#[test]
fn a_program_gets_its_cause_and_its_own_input() {
    if has_tools(&["sh"]) {
        let never_half_turned = "\"$0\" solve --all --json | grep -qE 'rotation.:(0|90|270)' && echo true || echo false";
        let report =
            run(&["check", "--count", "300", "--exec", "sh", "-c", never_half_turned, KEYFIT]).out;
        assert!(
            report.contains("(missing-rotation)") && report.contains("input:\n{\"key\""),
            "{report}"
        );
    }
}

#[test]
fn three_faults_are_told_in_their_variables_and_in_fifty_lines() {
    if has_tools(&["javac", "java"]) {
        let (folder, name) = (Folder::new(), "ThreeOneLineFaults.java");
        let report =
            run(&["check", "--count", "400", "--limit", "60", &folder.file(name, untidy(name))])
                .out;
        let (faults, fixes) = report.split_once("\nFix for").unwrap();
        for told in
            ["`x` stops at 3, and this fit needs 4", "`tmp[3][2]` is 2", "is 2 and no longer 1"]
        {
            assert!(faults.contains(told), "{told} in {report}");
        }
        assert!(faults.lines().count() <= 50 && fixes.contains("shallow copy"), "{report}");
    }
}

#[test]
fn a_page_needs_one_failing_file_and_replaces_only_a_page() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let file = folder.file("a.py", "def solution(key, lock):\n    return True\n");
        run(&["check", &folder.path(""), "--html", &folder.path("a.html")])
            .assert_error("one file");
        let notes = folder.file("notes.html", "mine");
        run(&["check", &file, "--html", &notes]).assert_error("not a page that keyfit wrote");
        assert_eq!(std::fs::read_to_string(notes).unwrap(), "mine");
    }
}

#[test]
fn a_pass_warns_of_varying_answers_and_heavy_printing() {
    if !has_tools(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    // The textbook solution would spend most of this test on the essential cases.
    let quick = std::fs::read_to_string(data("solutions/right/one_big_integer.py")).unwrap();
    let start = "-> bool:\n";
    let mark = folder.path("ran");
    let wrong_once = format!(
        "{start}    import os\n    if not os.path.exists({mark:?}):\n        return open({mark:?}, 'w').close()\n"
    );
    let file = folder.file("varies.py", quick.replace(start, &wrong_once));
    let report = run(&["check", "--json", "--count", "5", &file]);
    assert_eq!((report.code, &report.json()["unrepeated"]), (0, &1.into()));
    std::fs::remove_file(&mark).unwrap();
    assert!(run(&["check", "--count", "5", &file]).out.contains("Its answers vary"));

    let printing = format!("{start}    print('#' * 200_000)\n");
    let file = folder.file("prints.py", quick.replace(start, &printing));
    let report = run(&["check", "--count", "5", &file]);
    assert!(report.code == 0 && report.out.contains("at least 200 kB"), "{report:?}");
}

#[test]
fn the_call_to_paste_compiles_and_prints_the_wrong_answer() {
    let files = [
        ("g++", "cpp", "main.cpp", &[&["g++", "main.cpp"][..], &["./a.out"]][..]),
        ("javac", "java", "Main.java", &[&["javac", "Main.java"], &["java", "Main"]]),
    ];
    for (_, extension, name, commands) in files.into_iter().filter(|file| has_tools(&[file.0])) {
        let (folder, wrong) = (Folder::new(), right(extension).replace("t < 4", "t < 3"));
        let file = folder.file(name, &wrong);
        let report = run(&["check", "--no-steps", "--details", "--count", "300", &file]).out;
        let call =
            report.split("To run it yourself:\n").nth(1).unwrap().split("\n\n").next().unwrap();
        let pasted = match extension {
            "java" => format!("class Main {{ public static void main(String[] a) {{ {call} }} }}"),
            _ => call.to_owned(),
        };
        folder.file(name, wrong + &pasted);
        let outputs = commands.iter().map(|words| {
            let program = words[0].replace("./", &folder.path(""));
            Command::new(program).args(&words[1..]).current_dir(folder.path("")).output().unwrap()
        });
        assert_eq!(outputs.collect::<Vec<_>>()[1].stdout, b"false\n", "{call}");
    }
}

#[test]
fn a_timeout_leads_with_its_line_and_its_growth_and_has_no_drawing() {
    if has_tools(&["python3"]) {
        let hangs = right("py")
            .replace("    for _ in range(4):", "    while n > 12: pass\n    for _ in range(4):");
        let folder = Folder::new();
        let report = run(&["check", "--no-fix", "--limit", "1", &folder.file("s.py", hangs)]).out;
        let position = |words| report.find(words).unwrap_or_else(|| panic!("{words} in {report}"));
        assert!(
            position(" 24 | while n > 12") < position("time by size: 3×3")
                && position("time by size") < position("Return")
        );
        assert!(!report.contains("Lock"), "{report}");
    }
}

#[test]
fn the_call_to_paste_gives_the_lock_first_if_the_function_takes_it_so() {
    if has_tools(&["python3"]) {
        let folder = Folder::new();
        let file = folder.file("a.py", "def opens(lock, key):\n    return False\n");
        let report = run(&["check", "--no-steps", "--details", "--count", "100", &file]).out;
        assert!(report.contains("print(opens([[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[0,"), "{report}");
    }
}
