//! What keyfit and a harness say to each other, over the harness's standard input and output.
//!
//! A request is one line: `M N`, the cells of the key and of the lock as two runs of digits, the
//! fuel, the number of switches, and the site and the alternative of each. The last three matter only
//! in a trial of edits. There the request `reload` makes Python or JavaScript read its file again.
//!
//! A reply is one line, `@keyfit WORD NUMBER TEXT`. Any other output is the solution's, and is ignored.
//!
//! | Word | Meaning |
//! |---|---|
//! | `ready` | Loaded. `NUMBER` is 1 if the harness can answer only once, or 2 if it skipped test calls. |
//! | `missing`, `syntax` | No `solution`; or a syntax error, with `\n` written as a tab in `TEXT`. |
//! | `true`, `false`, `other` | The result. `other` is not a boolean, and `TEXT` shows it. |
//! | `thrown`, `memory` | An exception, at line `NUMBER` or 0. |
//! | `exit`, `signal` | The solution's process ended. `TEXT` is the signal, or the code if known. |
//! | `stuck` | With `KEYFIT_LOCATE` set: after half a second the solution is at line `NUMBER`. |
//!
//! The solution's output goes nowhere, unless `KEYFIT_KEEP_OUTPUT` is set so that it can be measured.

use keyfit::Grid;
use keyfit_check::fix::Switch;
use keyfit_check::{Case, Crash, Reply};

use crate::system;

const MARK: &str = "@keyfit ";

pub(crate) const RELOAD: &str = "reload\n";

pub(crate) fn request(case: &Case, switches: &[Switch], fuel: u32) -> String {
    let (key, lock) = (case.key(), case.lock());
    let digits = |grid: &Grid| grid.to_string().replace('\n', "");
    let settings: String =
        switches.iter().map(|switch| format!(" {} {}", switch.site, switch.alternative)).collect();
    let (key_side, lock_side, count) = (key.height(), lock.height(), switches.len());
    format!("{key_side} {lock_side} {} {} {fuel} {count}{settings}\n", digits(&key), digits(&lock))
}

pub(crate) enum Message {
    Ready { answers_once: bool, skipped_tests: bool },
    Missing,
    Syntax(String),
    Reply(Reply),
}

/// The first whole reply in `output`. `said` gives the last words on standard error.
pub(crate) fn parse(output: &str, said: impl Fn() -> String) -> Option<Message> {
    let (line, _) = output.split_once(MARK)?.1.split_once('\n')?;
    let mut parts = line.trim_end_matches('\r').splitn(3, ' ');
    let (word, number, text) =
        (parts.next()?, parts.next()?.parse::<u32>().ok()?, parts.next().unwrap_or(""));
    let line = Some(number).filter(|&line| line > 0);
    Some(Message::Reply(match word {
        "ready" => {
            return Some(Message::Ready { answers_once: number == 1, skipped_tests: number == 2 });
        }
        "missing" => return Some(Message::Missing),
        "syntax" => return Some(Message::Syntax(text.replace('\t', "\n"))),
        "true" | "false" => Reply::Answer(word == "true"),
        "other" => Reply::NotBoolean(text.to_owned()),
        "thrown" => Reply::Crash { line, how: Crash::Thrown(text.to_owned()) },
        "memory" => Reply::Crash { line, how: system::out_of_memory() },
        "exit" => {
            Reply::Crash { line, how: Crash::Exited { code: text.parse().ok(), said: said() } }
        }
        "signal" => {
            Reply::Crash { line, how: Crash::Killed { signal: text.parse().ok()?, said: said() } }
        }
        "stuck" => Reply::Timeout { line },
        _ => return None,
    }))
}
