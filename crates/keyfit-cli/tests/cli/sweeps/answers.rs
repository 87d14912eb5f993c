//! Every sample solution, on real toolchains, with a fixed number of cases.

use std::path::Path;

use serde_json::Value;

use crate::{data, finish, has_tools, keyfit, run};

const AT_THE_LIMITS: [&str; 3] = ["compared_by_is", "from_17", "when_crowded"];

/// `kind:cause:NxM:line`, as in `expected.tsv`.
fn summary(finding: &Value) -> [String; 4] {
    let side = |grid: &str| finding[grid].as_array().unwrap().len();
    [
        finding["kind"].as_str().unwrap().into(),
        finding["cause"].as_str().unwrap_or("-").into(),
        format!("{}x{}", side("lock"), side("key")),
        finding["line"].as_u64().map_or("-".into(), |line| line.to_string()),
    ]
}

fn is_as_expected(folder: &str, path: &Path) -> Result<(), String> {
    let name = format!("{folder}/{}", path.file_name().unwrap().to_str().unwrap());
    let table = std::fs::read_to_string(data("solutions/expected.tsv")).unwrap();
    let expected =
        table.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix('\t')).unwrap_or("");
    let count = match folder {
        "right" => "100",
        // Only the essential cases are left to find these.
        _ if AT_THE_LIMITS.iter().any(|sample| name.contains(sample)) => "100",
        "unruly" => "1",
        _ => "10000",
    };
    // Far from what any of the files takes, so that the machine's speed decides nothing.
    let limit = match folder {
        _ if !expected.starts_with("timeout") => "60",
        // Its small cases must end in time.
        "wrong" if expected.contains("too-slow") => "2",
        _ => "0.5",
    };
    let before = std::fs::read(path).unwrap();
    let file = path.to_str().unwrap();
    let result = run(&["check", "--json", "--no-steps", "--count", count, "--limit", limit, file]);
    let findings = result.json()["findings"].as_array().unwrap().clone();

    let agrees = |(finding, expected): (&Value, &str)| {
        summary(finding)
            .iter()
            .zip(expected.split(':'))
            .all(|(got, part)| part == "*" || got == part)
    };
    let is_right = match folder {
        "right" => result.code == 0,
        "blind" => result.code == 1 && findings.iter().all(|finding| finding["cause"].is_null()),
        _ => {
            result.code == 1
                && findings.len() == expected.split(' ').count()
                && findings.iter().zip(expected.split(' ')).all(agrees)
        }
    };
    let is_true = |finding: &Value| {
        finish(&mut keyfit(&["solve", "--method", "board", "--json"]), &finding.to_string()).json()
            ["opens"]
            == finding["expected"]
    };
    let is_sound = findings.iter().all(is_true);
    if is_right && is_sound && std::fs::read(path).unwrap() == before {
        Ok(())
    } else {
        Err(format!("{name}: {result:?}"))
    }
}

fn assert_all(folders: &[&str], extension: &str, tools: &[&str]) {
    if !has_tools(tools) {
        return;
    }
    let has_numpy = || {
        std::process::Command::new("python3")
            .args(["-c", "import numpy"])
            .output()
            .unwrap()
            .status
            .success()
    };
    let mut results = Vec::new();
    for folder in folders {
        for path in std::fs::read_dir(data("solutions").join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let needs_numpy =
                String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("import numpy");
            if path.extension().is_some_and(|ending| ending == extension)
                && (!needs_numpy || has_numpy() || has_tools(&["NumPy for python3"]))
            {
                results.push(is_as_expected(folder, &path));
            }
        }
    }
    let failures: Vec<&str> =
        results.iter().filter_map(|result| result.as_ref().err().map(String::as_str)).collect();
    assert!(!results.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

const ALL: [&str; 4] = ["right", "wrong", "blind", "unruly"];

#[test]
fn python_right_and_unruly() {
    assert_all(&["right", "unruly"], "py", &["python3"]);
}

#[test]
fn python_wrong_and_blind() {
    assert_all(&["wrong", "blind"], "py", &["python3"]);
}

#[test]
fn javascript() {
    assert_all(&ALL, "js", &["node"]);
}

#[test]
fn cpp() {
    assert_all(&ALL, "cpp", &["g++"]);
}

#[test]
fn java() {
    assert_all(&ALL, "java", &["javac", "java"]);
}

#[test]
fn kotlin() {
    assert_all(&ALL, "kt", &["kotlinc", "javac", "java"]);
}
