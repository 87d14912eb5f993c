//! Nothing outlives `check`.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::{Folder, finish, has_tools, keyfit};

/// Starts a child in its own group and one that leaves it, and records all three process ids.
fn spawner(record: &str, then: &str) -> String {
    format!(
        "import os, subprocess, tempfile
def solution(key, lock):
    if not os.path.exists({record:?}):
        tempfile.mkstemp()
        children = [subprocess.Popen(['sleep', '600'], start_new_session=new).pid for new in (False, True)]
        with open({record:?} + '.new', 'w') as file:
            print(os.getpid(), *children, file=file)
        os.rename({record:?} + '.new', {record:?})
    {then}
"
    )
}

fn assert_nothing_is_left(record: &str, scratch: &Folder) {
    let ids = fs::read_to_string(record).unwrap();
    let alive: Vec<&str> =
        ids.split_whitespace().filter(|id| fs::exists(format!("/proc/{id}")).unwrap()).collect();
    assert_eq!((ids.split_whitespace().count(), alive), (3, vec![]));
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
}

#[test]
fn after_a_verdict() {
    if has_tools(&["python3"]) {
        let (folder, scratch) = (Folder::new(), Folder::new());
        let solution = folder.file("s.py", spawner(&folder.path("ids"), "return False"));
        assert_eq!(
            finish(
                keyfit(&["check", "--count", "20", &solution]).env("TMPDIR", scratch.path("")),
                ""
            )
            .code,
            1
        );
        assert_nothing_is_left(&folder.path("ids"), &scratch);
    }
}

#[test]
fn after_a_signal() {
    for signal in [Signal::INT, Signal::TERM].into_iter().filter(|_| has_tools(&["python3"])) {
        let (folder, scratch) = (Folder::new(), Folder::new());
        let solution = folder.file("s.py", spawner(&folder.path("ids"), "while True: pass"));
        let mut child =
            keyfit(&["check", &solution]).env("TMPDIR", scratch.path("")).spawn().unwrap();
        while !fs::exists(folder.path("ids")).unwrap() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(130), &b""[..]));
        assert_nothing_is_left(&folder.path("ids"), &scratch);
    }
}

#[test]
fn a_looping_solution_ends_when_keyfit_is_killed() {
    if has_tools(&["python3"]) {
        let (folder, scratch) = (Folder::new(), Folder::new());
        let pipe = folder.path("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // It writes to a module, so it runs in a fork of the harness.
        let source = format!(
            "import sys\ndef solution(key, lock):\n    sys.held = open({pipe:?}, 'w')\n    while True: pass\n"
        );
        let mut child = keyfit(&["check", &folder.file("s.py", source)])
            .env("TMPDIR", scratch.path(""))
            .spawn()
            .unwrap();
        let held = fs::File::open(&pipe).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        // The pipe ends only when the solution does.
        assert_eq!(std::io::read_to_string(held).unwrap(), "");
    }
}

#[test]
fn a_program_has_its_memory_limit_from_its_first_instruction() {
    let script = "grep -q 'data size *1073741824' /proc/self/limits && exec \"$0\" solve";
    let result = finish(
        &mut keyfit(&["check", "--count", "200", "--exec", "sh", "-c", script, crate::KEYFIT]),
        "",
    );
    assert!(result.code == 0 && !result.out.contains("vary"), "{result:?}");
}
