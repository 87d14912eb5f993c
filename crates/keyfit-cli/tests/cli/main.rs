//! The command, end to end.

mod check;
#[cfg(target_os = "linux")]
mod control;
mod explain;
mod files;
mod find;
mod fix;
mod group;
mod kept_files;
mod learn;
mod promises;
mod readme;
mod report;
mod solve;
mod steps;
/// These go through whole folders of programs. `scripts/test sweeps` runs them, and CI does.
mod sweeps {
    mod answers;
    mod fixes;
    pub(crate) mod steps;
}
#[cfg(unix)]
mod toolchains;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const KEYFIT: &str = env!("CARGO_BIN_EXE_keyfit");
const KEY: &str = "[[0,0,0],[1,0,0],[0,1,1]]";
const LOCK: &str = "[[1,1,1],[1,1,0],[1,0,1]]";

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    fn assert_error(&self, words: &str) {
        assert!(self.code == 2 && self.err.contains(words), "{self:?} lacks {words:?}");
    }
}

/// In English, whatever the machine's locale.
fn keyfit(args: &[&str]) -> Command {
    let mut command = Command::new(KEYFIT);
    command.args(args).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &[&str]) -> Run {
    finish(&mut keyfit(args), "")
}

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::create_dir_all(Path::new(&self.path(name)).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// A check of `file`, which is its last argument, on `count` generated cases and two at the limits, one of them shut. It is for a
    /// test of how a file is run, as the essential cases would take most of its time.
    fn short_check(&self, file: &str, count: &str) -> Command {
        let largest = |kind| {
            run(&["gen", "--size", "20", "--key-size", "20", "--count", "1", "--kind", kind]).out
        };
        let cases = run(&["gen", "--count", count]).out + &largest("slow") + &largest("corner");
        let cases = self.file("cases.jsonl", cases);
        keyfit(&["check", "--cases", &cases, "--only-cases", "--limit", "60", file])
    }
}

/// Whether the tools are there. If not, says that the test is skipped; in CI that is a failure.
fn has_tools(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else { return true };
    assert!(std::env::var_os("CI").is_none(), "{missing} is needed in CI");
    // Not eprintln, which the test runner hides.
    let notice =
        format!("SKIPPED {}: needs {missing}\n", std::thread::current().name().unwrap_or(""));
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}
