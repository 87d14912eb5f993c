//! Checks a solution where it can't be built, as in a browser.
//!
//! The learner gets a copy of their file with a fixed set of cases in it, runs that once, and brings
//! back one line. [`program`] makes the copy, and [`judge`] reads the line:
//!
//! ```text
//! KEYFIT1:MARK:ANSWERS:CRASH_LINE:CRASH_CLASS:SUM:END
//! ```
//!
//! `MARK` identifies the code and the cases. `ANSWERS` has a letter for each two cases that were
//! run, in order; see `reply_of`. The crash is that of the first case that threw. `SUM` is the JVM's
//! hash of all before it, so a line that was cut or changed is refused.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use keyfit_source::SourceCode;

use crate::cases::{Filter, Generator, MAX_SIDE, SMALL_SIDE, Schedule};
use crate::examiner::Examiner;
use crate::solution::Stopped;
use crate::{Budget, Case, Crash, Outcome, Reply, Settings, Solution, diagnosis, findings};

/// After this long, a small case counts as hanging. The templates have the same figure.
pub const LIMIT: Duration = Duration::from_secs(3);

const TAG: &str = "KEYFIT1";
const SMALL_CASES: usize = 900;
const LARGE_CASES: usize = 60;

/// Stands in `CRASH_CLASS` if static fields could not be reset between cases.
const SHARED_STATE: &str = "shared";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotFound,
    Damaged,
    OfOtherCode,
    /// Its failures may come from what earlier cases left.
    SharedState,
    /// The time ran out before the small cases did.
    TooFewCases,
}

/// Smallest first, so that a slow solution gets through the most of them.
fn cases() -> Vec<Case> {
    let small = Schedule::new(0, Filter::up_to(SMALL_SIDE)).cases().take(SMALL_CASES);
    let large = Filter { lock_sides: SMALL_SIDE + 1..=MAX_SIDE, ..Filter::up_to(MAX_SIDE) };
    let large = Schedule::new(0, large).cases().take(LARGE_CASES);
    let joined = Filter {
        generator: Some(Generator::JoinedCoordinates),
        key_side: Some(3),
        ..Filter::up_to(12)
    };
    let joined = Schedule::new(0, joined).cases().take(LARGE_CASES / 2);
    let essential = Schedule::essentials(0).map(|(_, case)| case);
    let fixed = diagnosis::probes_of_grooves().chain(diagnosis::extremes()).chain(essential);
    small.chain(large).chain(joined).chain(fixed).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Both sides and then the cells, six to a character, each as its distance from `(`. That range has
/// no character that any language treats specially in a string, but for `\`, which `~` stands for.
fn encoded(cases: &[Case]) -> String {
    let mut text = String::new();
    for case in cases {
        let cells = [case.key().to_rows(), case.lock().to_rows()].concat().concat();
        let packed =
            cells.chunks(6).map(|six| six.iter().rev().fold(0, |bits, cell| bits << 1 | cell));
        let sides = [case.key_side() as u8, case.lock_side() as u8];
        text.extend(sides.into_iter().chain(packed).map(|value| char::from(b'(' + value)));
    }
    text.replace('\\', "~")
}

/// The JVM's `String.hashCode`.
fn hash(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

fn mark(source: &SourceCode, cases: &[Case]) -> String {
    format!("{:x}", hash(&(source.text.trim_end().to_owned() + &encoded(cases))))
}

/// `None` if no `solution` of two parameters is found.
pub fn program(source: &SourceCode) -> Option<String> {
    let cases = cases();
    let data = encoded(&cases);
    let lines: Vec<_> = data.as_bytes().chunks(1000).map(String::from_utf8_lossy).collect();
    keyfit_source::self_test::added_to(
        source,
        &mark(source, &cases),
        &lines.join("\" +\n        \""),
    )
}

/// `output` is anything that holds the line.
pub fn judge(source: &SourceCode, output: &str) -> Result<Outcome, BadLine> {
    // A console may have wrapped it.
    let output: String = output.split_whitespace().collect();
    let line = &output[output.rfind(TAG).ok_or(BadLine::NotFound)?..];
    let (fields, sum) = line
        .split_once(":END")
        .and_then(|(before, _)| before.rsplit_once(':'))
        .ok_or(BadLine::Damaged)?;
    let [_, line_mark, answers, crash_line, crash_class] =
        fields.split(':').collect::<Vec<_>>()[..]
    else {
        return Err(BadLine::Damaged);
    };
    let cases = cases();
    if sum.parse() != Ok(hash(fields)) {
        return Err(BadLine::Damaged);
    }
    if line_mark != mark(source, &cases) {
        return Err(BadLine::OfOtherCode);
    }

    let (crash_class, is_shared) =
        crash_class.strip_suffix(SHARED_STATE).map_or((crash_class, false), |class| (class, true));
    let crash = Reply::Crash {
        line: crash_line.parse().ok().filter(|&line| line > 0),
        how: Crash::Thrown(crash_class.into()),
    };
    let digits =
        answers.bytes().map(|letter| letter.wrapping_sub(b'a')).flat_map(|two| [two / 5, two % 5]);
    let replies: BTreeMap<Case, Reply> = cases
        .iter()
        .zip(digits)
        .map_while(|(case, digit)| Some((*case, reply_of(digit, &crash)?)))
        .collect();
    let has_failed = replies.iter().any(|(case, reply)| !reply.is_right_for(case));
    match (has_failed, is_shared) {
        (true, true) => Err(BadLine::SharedState),
        (false, _) if replies.len() < SMALL_CASES / 2 => Err(BadLine::TooFewCases),
        _ => outcome_of(replies).map_err(|Stopped| BadLine::TooFewCases),
    }
}

/// A letter from `a` on is two digits in base 5, and each is the reply to one case.
fn reply_of(digit: u8, crash: &Reply) -> Option<Reply> {
    match digit {
        0 | 1 => Some(Reply::Answer(digit == 1)),
        2 => Some(crash.clone()),
        3 => Some(Reply::Timeout { line: None }),
        _ => None,
    }
}

/// Gives the replies that were brought back, and can give no other.
struct Recorded<'a>(&'a BTreeMap<Case, Reply>);

impl Solution for Recorded<'_> {
    type Error = Stopped;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, Stopped> {
        self.0.get(case).cloned().ok_or(Stopped)
    }
}

/// The findings, with whatever cause these replies prove by themselves.
fn outcome_of(replies: BTreeMap<Case, Reply>) -> Result<Outcome, Stopped> {
    let first = replies.keys().copied().collect();
    let settings = Settings { seed: 0, budget: Budget::OnlyFirst, limit: LIMIT, first };
    let (solution, on_progress) = (&mut Recorded(&replies), &mut |_| {});
    let mut examiner = Examiner::new(solution, &|| Duration::ZERO, &settings, on_progress);
    examiner.replies = replies.clone();
    examiner.stopwatch.is_spent = true;
    let findings = match findings::establish(&mut examiner, None) {
        Ok(findings) if !findings.is_empty() => findings,
        _ => findings::among_given(&mut examiner)?,
    };
    let mut outcome = Outcome { findings, cases: replies.len(), ..Outcome::default() };
    replies.keys().for_each(|case| *outcome.by_side.entry(case.lock_side()).or_default() += 1);
    Ok(outcome)
}
