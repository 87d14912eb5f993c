//! A process that ends the solutions if keyfit is killed, when keyfit itself can do nothing.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// Each line lists the process groups that are running. The input ends when keyfit does.
const SCRIPT: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

pub(crate) struct Watchdog(Child);

impl Watchdog {
    /// `None` on Windows, which needs none, and where there is no shell.
    pub(crate) fn start() -> Option<Self> {
        let mut command = cfg!(unix).then(|| Command::new("/bin/sh"))?;
        command.args(["-c", SCRIPT]).env_clear();
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // Whatever kills keyfit's whole group must spare it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().ok().map(Self)
    }

    pub(crate) fn id(&self) -> u32 {
        self.0.id()
    }

    pub(crate) fn watch(&mut self, groups: impl Iterator<Item = u32>) {
        let line: String = groups.map(|group| format!("{group} ")).chain(["\n".into()]).collect();
        if let Some(input) = &mut self.0.stdin {
            // If it has gone, all else still works.
            let _ = input.write_all(line.as_bytes());
        }
    }
}
