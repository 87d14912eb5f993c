//! Checks a solution where it can't be built, as in a browser.
//!
//! The learner gets a copy of their file with a fixed set of cases in it, runs that once, and brings
//! back one line. [`program`] makes the copy, and [`judge`] reads the line:
//!
//! ```text
//! KEYFIT1:MARK:ANSWERS:CRASH_LINE:CRASH_CLASS:SUM:END
//! ```
//!
//! `MARK` identifies the code and the cases. `ANSWERS` has a character for each two cases that were
//! run, in order; see `replies_in`. The crash is that of the first case that threw. `SUM` is the JVM's
//! hash of all before it, so a line that was cut or changed is refused.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use keyfit_source::SourceCode;

use crate::cases::{Filter, MAX_SIDE, SMALL_SIDE, Schedule, essentials};
use crate::examiner::Examiner;
use crate::{Budget, Case, Crash, Outcome, Reply, Settings, Solution, diagnosis, findings};

/// After this long on one case, the test ends. The templates have the same figure.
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
    /// The time ran out before the cases that a pass needs did.
    TooFewCases,
    /// No case failed, but one with a lock of this side went past [`LIMIT`]. The judge allows more.
    GaveUpAt(usize),
}

/// A pass needs all of these: the small cases, smallest first, and then the essential ones.
fn needed_cases() -> Vec<Case> {
    let small = Schedule::new(0, Filter::up_to(SMALL_SIDE)).cases().take(SMALL_CASES);
    let probes = diagnosis::probes_of_grooves();
    BTreeSet::from_iter(small.chain(probes).chain(essentials())).into_iter().collect()
}

/// The needed cases, and then those that are run if there is time.
fn cases() -> Vec<Case> {
    let needed = needed_cases();
    let large = Filter { lock_sides: SMALL_SIDE + 1..=MAX_SIDE, ..Filter::up_to(MAX_SIDE) };
    let large = Schedule::new(0, large).cases().take(LARGE_CASES);
    let joined = Schedule::new(0, Filter::of_joined_coordinates()).cases().take(LARGE_CASES / 2);
    let mut further = BTreeSet::from_iter(large.chain(joined).chain(diagnosis::extremes()));
    further.retain(|case| needed.binary_search(case).is_err());
    needed.into_iter().chain(further).collect()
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
    let (replies, gave_up_at) = replies_in(answers, &cases, &crash);
    let has_failed = replies.iter().any(|(case, reply)| !reply.is_right_for(case));
    let has_all_needed = needed_cases().iter().all(|case| replies.contains_key(case));
    match (has_failed, gave_up_at) {
        (true, _) if is_shared => Err(BadLine::SharedState),
        (false, Some(side)) => Err(BadLine::GaveUpAt(side)),
        (false, None) if !has_all_needed => Err(BadLine::TooFewCases),
        _ => outcome_of(replies),
    }
}

/// Each character is a digit in base 36, and so two in base 6. Each of those is the reply to one
/// case. Also gives the side of a lock on which the test gave up, where that proves no timeout.
fn replies_in(
    answers: &str,
    cases: &[Case],
    first_crash: &Reply,
) -> (BTreeMap<Case, Reply>, Option<usize>) {
    const CRASHED: u32 = 2;
    const GAVE_UP: u32 = 3;
    const CRASHED_OTHERWISE: u32 = 5;

    let pairs = answers.chars().filter_map(|character| character.to_digit(36));
    let mut replies = BTreeMap::new();
    for (case, digit) in cases.iter().zip(pairs.flat_map(|pair| [pair / 6, pair % 6])) {
        let reply = match digit {
            0 | 1 => Reply::Answer(digit == 1),
            CRASHED => first_crash.clone(),
            // The line doesn't say how, and the first crash fails the solution anyway.
            CRASHED_OTHERWISE => continue,
            GAVE_UP if case.lock_side() <= SMALL_SIDE => Reply::Timeout { line: None },
            GAVE_UP => return (replies, Some(case.lock_side())),
            _ => break,
        };
        replies.insert(*case, reply);
    }
    (replies, None)
}

/// Gives the replies that were brought back, and can give no other.
struct Recorded<'a>(&'a BTreeMap<Case, Reply>);

impl Solution for Recorded<'_> {
    type Error = BadLine;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, BadLine> {
        self.0.get(case).cloned().ok_or(BadLine::TooFewCases)
    }
}

/// The findings, with whatever cause these replies prove by themselves.
fn outcome_of(replies: BTreeMap<Case, Reply>) -> Result<Outcome, BadLine> {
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
    Ok(Outcome { findings, cases: replies.len(), replies: examiner.replies, ..Outcome::default() })
}
