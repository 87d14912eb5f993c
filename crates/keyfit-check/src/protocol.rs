//! What keyfit and a harness say to each other: over the harness's standard input and output, or in
//! a browser by messages.
//!
//! A request is one line: `M N`, the cells of the key and of the lock as two runs of digits, the
//! fuel, the number of switches, and the site and the alternative of each. The last three matter only
//! in a *trial*, which is a changed copy of the solution. There the request `reload` makes Python or
//! JavaScript read its file again.
//!
//! A harness has room for [`SITES`] sites, and gives a trial two *probes*:
//!
//! - `keyfit_at(site)` says whether the code at that site is to run, by the bits of its setting. A site
//!   that [starts a round](STARTS_A_ROUND) spends one unit of fuel and adds one to site 2. The round is
//!   *open* if the old count was at least site 0 and less than site 1.
//! - `keyfit_see(site, value)` returns the value.
//!
//! If site 3 is set, they write a *record*, and each `keyfit_at` spends fuel. It has words that end in a
//! space, for that many visits of each site and up to [`RECORD_BYTES`] in all:
//!
//! | Word | Meaning |
//! |---|---|
//! | `7` | The code at site 7 ran, or a round began there |
//! | `7=[[0,1,],-2,T,c97,?,]` | The value seen there. A truth value is `T` or `F`, a character is `c` and its code, a string or an object is the list of its parts, and anything else is `?`. A list has its first [`MOST_ITEMS`] items, or eight times as many if site 4 is set, and lies in at most two others. |
//! | `7*120` | At the end, and never left out: site 7 had 120 visits |
//!
//! A reply is one line, `@keyfit WORD NUMBER TEXT`, and then any record after the character U+001E. Any
//! other output is the solution's, and is ignored.
//!
//! | Word | Meaning |
//! |---|---|
//! | `ready` | Loaded. `NUMBER` is the sum of 1 if it can answer only once, and the bits in `NOTES`. |
//! | `spent` | The file can't be run again in this process, or has left too much running. The request needs a new one. |
//! | `lacks` | The solution has used the feature `TEXT`, which this Node or this browser doesn't have. |
//! | `absent` | At line `NUMBER` it has used a name that its library lacks. `TEXT` is that name, and the error. |
//! | `missing`, `syntax` | No `solution`; or a syntax error at line `NUMBER` or 0, with `\n` written as a tab in `TEXT`. |
//! | `true`, `false`, `other` | The result. `other` is not a boolean, and `TEXT` shows it. `NUMBER` is what site 2 holds. |
//! | `thrown`, `memory` | An exception, at line `NUMBER` or 0. |
//! | `exit`, `signal` | The solution's process ended. `TEXT` is the signal, or the code if known. |
//! | `stuck` | With `KEYFIT_LOCATE` set: after half a second the solution is at line `NUMBER`. |
//!
//! The code that calls `solution` is compiled under the file name `keyfit-adapter`. A first error there
//! is reported as a missing `solution`.
//!
//! The solution's output goes nowhere, unless `KEYFIT_KEEP_OUTPUT` is set so that it can be measured.
//! `KEYFIT_FOLDER` is where the user keeps the file. With `KEYFIT_PLAIN` set there is one request,
//! and the harness does as little as it can: it loads once, doesn't fork, and leaves JavaScript its
//! real input and output. With `KEYFIT_USUAL_STACK` set, the JVM gives the solution its default stack.

use keyfit::Grid;
use keyfit_source::SourceNote;

use crate::{Case, Crash, LoadError, Reply};

const MARK: &str = "@keyfit ";

const NOTES: [(u32, SourceNote); 3] = [
    (2, SourceNote::SkippedTests),
    (4, SourceNote::UsesNeighbour),
    (8, SourceNote::SkippedImports),
];

/// Chooses an alternative at one site of a program that holds many edits. Alternative 0 is the code
/// as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub site: usize,
    pub alternative: usize,
}

pub const SITES: usize = 4096;

/// The sites that the probes read, and the first that they leave to others.
pub const FIRST_ROUND: usize = 0;
pub const ROUNDS_END: usize = 1;
pub const VISITS_TO_RECORD: usize = 3;
pub const MORE_ITEMS: usize = 4;
pub const FIRST_FREE_SITE: usize = 5;

/// The bits of a probe's setting.
pub const STARTS_A_ROUND: usize = 1;
pub const NEEDS_AN_OPEN_ROUND: usize = 2;
pub const NEVER_RUNS: usize = 4;

pub const RECORD_BYTES: usize = 1_500_000;
pub const MOST_ITEMS: usize = 16;

pub const RELOAD: &str = "reload\n";

pub fn request(case: &Case, switches: &[Switch], fuel: u32) -> String {
    let (key, lock) = (case.key(), case.lock());
    let digits = |grid: &Grid| grid.to_string().replace('\n', "");
    let settings: String =
        switches.iter().map(|switch| format!(" {} {}", switch.site, switch.alternative)).collect();
    let (key_side, lock_side, count) = (key.height(), lock.height(), switches.len());
    format!("{key_side} {lock_side} {} {} {fuel} {count}{settings}\n", digits(&key), digits(&lock))
}

pub struct TrialReply {
    pub reply: Reply,
    /// How many rounds it began, if it returned.
    pub rounds: u32,
    /// Empty unless one was asked for.
    pub record: String,
}

impl TrialReply {
    /// For a program that doesn't even load, which has failed like any other.
    pub fn failure() -> Self {
        Reply::NotBoolean(String::new()).into()
    }
}

impl From<Reply> for TrialReply {
    fn from(reply: Reply) -> Self {
        Self { reply, rounds: 0, record: String::new() }
    }
}

pub enum Message {
    Ready { answers_once: bool, notes: Vec<SourceNote> },
    Spent,
    Lacks(String),
    Unloadable(LoadError),
    Missing,
    Syntax { line: Option<u32>, words: String },
    Reply(TrialReply),
}

pub fn is_message(line: &str) -> bool {
    line.starts_with(MARK)
}

/// `memory` is the limit in MiB, and `said` gives the last words on standard error. A line that makes no
/// sense is taken for the solution's answer.
pub fn parse(line: &str, memory: Option<u32>, said: impl Fn() -> String) -> Message {
    message_in(line, memory, said)
        .unwrap_or_else(|| Message::Reply(Reply::NotBoolean(line.into()).into()))
}

fn message_in(line: &str, memory: Option<u32>, said: impl Fn() -> String) -> Option<Message> {
    let (line, record) = line.split_once('\u{1E}').unwrap_or((line, ""));
    let mut parts = line.strip_prefix(MARK)?.splitn(3, ' ');
    let (word, number, text) =
        (parts.next()?, parts.next()?.parse::<u32>().ok()?, parts.next().unwrap_or(""));
    let line = Some(number).filter(|&line| line > 0);
    let reply = match word {
        "ready" => {
            let notes =
                NOTES.into_iter().filter(|(bit, _)| number & bit != 0).map(|(_, note)| note);
            return Some(Message::Ready { answers_once: number & 1 != 0, notes: notes.collect() });
        }
        "spent" => return Some(Message::Spent),
        "lacks" => return Some(Message::Lacks(text.to_owned())),
        "absent" => {
            let (name, words) = text.split_once(' ')?;
            let (name, words) = (name.to_owned(), words.to_owned());
            return Some(Message::Unloadable(LoadError::LibraryLacks { line, name, words }));
        }
        "missing" => return Some(Message::Missing),
        "syntax" => return Some(Message::Syntax { line, words: text.replace('\t', "\n") }),
        "true" | "false" => Reply::Answer(word == "true"),
        "other" => Reply::NotBoolean(text.to_owned()),
        "thrown" => Reply::Crash { line, how: Crash::Thrown(text.to_owned()) },
        "memory" => Reply::Crash { line, how: Crash::OutOfMemory(memory) },
        "exit" => {
            Reply::Crash { line, how: Crash::Exited { code: text.parse().ok(), said: said() } }
        }
        "signal" => {
            Reply::Crash { line, how: Crash::Killed { signal: text.parse().ok()?, said: said() } }
        }
        "stuck" => Reply::Timeout { line },
        _ => return None,
    };
    let has_returned = matches!(reply, Reply::Answer(_) | Reply::NotBoolean(_));
    let rounds = if has_returned { number } else { 0 };
    Some(Message::Reply(TrialReply { reply, rounds, record: record.to_owned() }))
}
