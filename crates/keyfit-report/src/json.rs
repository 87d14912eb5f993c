//! The JSON that programs read. It is the same in every language, and later releases only add to it.

use std::time::Duration;

use keyfit::Placement;
use keyfit_check::{DisputedAnswer, Finding, Reply};
use keyfit_fix::Patch;
use keyfit_source::{Layout, Place};
use keyfit_steps::{Judged, PIECES, State, Step, Steps, Verdict};
use serde::Serialize;

use crate::blocks::drawing_of;
use crate::explain::Explanation;
use crate::pipeline::Checked;
use crate::{Lang, words};

#[derive(Serialize)]
pub struct JsonPlacement {
    rotation: u16,
    mirrored: bool,
    row: i32,
    col: i32,
}

impl From<Placement> for JsonPlacement {
    fn from(placement: Placement) -> Self {
        let Placement { mirrored, row, col, .. } = placement;
        Self { rotation: placement.rotation.degrees(), mirrored, row, col }
    }
}

#[derive(Serialize)]
pub struct JsonExplanation<'a> {
    opens: bool,
    placement: JsonPlacement,
    fits: bool,
    collisions: &'a [(usize, usize)],
    unfilled: &'a [(usize, usize)],
}

impl<'a> From<&'a Explanation> for JsonExplanation<'a> {
    fn from(explanation: &'a Explanation) -> Self {
        Self {
            opens: explanation.first.is_some(),
            placement: explanation.shown.into(),
            fits: explanation.fits,
            collisions: &explanation.wrong.collisions,
            unfilled: &explanation.wrong.unfilled,
        }
    }
}

#[derive(Default, Serialize)]
pub struct JsonReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    verdict: &'static str,
    cases: usize,
    findings: Vec<JsonFinding>,
    steps: Vec<JsonStep>,
    wrong_method: bool,
    pieces: Vec<JsonPiece>,
    fix: Option<JsonFix>,
    step_fixes: Vec<JsonStepFix>,
    partial_fixes: Vec<JsonPartialFix>,
    unrepeated: usize,
    disputed: Option<&'static str>,
    slowest_seconds: Option<f64>,
    search_seconds: f64,
    steps_seconds: Option<f64>,
    fix_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct JsonFinding {
    kind: &'static str,
    key: Vec<Vec<u8>>,
    lock: Vec<Vec<u8>>,
    expected: bool,
    got: Option<bool>,
    cause: Option<&'static str>,
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<u32>,
    message: Option<String>,
    placement: JsonPlacement,
    collisions: Vec<(usize, usize)>,
    unfilled: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct JsonLines {
    lines: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<u32>,
}

#[derive(Serialize)]
struct JsonStep {
    step: &'static str,
    verdict: &'static str,
    #[serde(flatten)]
    lines: JsonLines,
}

#[derive(Serialize)]
struct JsonPiece {
    piece: &'static str,
    state: &'static str,
}

#[derive(Serialize)]
struct JsonPatch {
    #[serde(flatten)]
    lines: JsonLines,
    diff: String,
    source: String,
}

#[derive(Serialize)]
struct JsonFix {
    #[serde(flatten)]
    patch: JsonPatch,
    cases: usize,
}

#[derive(Serialize)]
struct JsonStepFix {
    step: Option<&'static str>,
    #[serde(flatten)]
    patch: JsonPatch,
}

#[derive(Serialize)]
struct JsonPartialFix {
    #[serde(flatten)]
    patch: JsonPatch,
    findings: Vec<usize>,
}

impl JsonLines {
    fn new(lines: &[u32], layout: &Layout) -> Self {
        let places = lines.iter().map(|&line| layout.place(line));
        Self {
            lines: places.clone().map(|place| place.line).collect(),
            cells: places.filter_map(|place| place.cell).collect(),
        }
    }
}

impl JsonStep {
    fn new(judged: &Judged, layout: &Layout) -> Self {
        let lines = JsonLines::new(&judged.lines, layout);
        Self { step: judged.step.name(), verdict: judged.verdict.name(), lines }
    }
}

impl JsonPiece {
    /// The pieces of a whole file are its steps. `None` for one of which nothing is known.
    fn new(checked: &Checked, steps: &Steps, piece: Step) -> Option<Self> {
        let verdict_on = |step| steps.judged.iter().find(|it| it.step == step).map(|it| it.verdict);
        let found =
            checked.pieces().and_then(|pieces| pieces.all.iter().find(|it| it.step == piece));
        // It is the test that must leave the board as it was.
        let is_blamed = verdict_on(piece) == Some(Verdict::Wrong)
            || (piece == Step::Test && verdict_on(Step::Restore) == Some(Verdict::Wrong));
        let needs_no_board =
            piece == Step::Setup && verdict_on(piece).is_none() && !steps.judged.is_empty();
        let state = match found.map(|it| &it.state) {
            _ if is_blamed && checked.unfinished().is_none() => "wrong",
            Some(State::Done) => "done",
            Some(State::Wrong(_)) => "wrong",
            Some(State::Missing | State::Unclear) => "missing",
            None if checked.is_pass() || verdict_on(piece) == Some(Verdict::Right) => "done",
            None if needs_no_board && verdict_on(Step::Test) == Some(Verdict::Right) => "done",
            None => return None,
        };
        Some(Self { piece: piece.name(), state })
    }
}

impl JsonPatch {
    fn new(patch: &Patch, layout: &Layout) -> Self {
        Self {
            lines: JsonLines::new(&patch.lines, layout),
            diff: patch.diff.clone(),
            source: patch.source.clone(),
        }
    }
}

impl JsonReport {
    pub fn new(checked: &Checked) -> Self {
        let (Checked { outcome, layout, .. }, steps) = (checked, checked.steps());
        let (repair, fix) = (checked.repair.as_ref(), checked.fix());
        let parts = repair.iter().flat_map(|repair| &repair.by_step);
        Self {
            file: None,
            verdict: if outcome.findings.is_empty() { "pass" } else { "fail" },
            cases: outcome.cases,
            // A cause is what the answers show, so it is the same with the steps and without.
            findings: outcome
                .findings
                .iter()
                .map(|finding| JsonFinding::new(finding, checked))
                .collect(),
            steps: steps.judged.iter().map(|judged| JsonStep::new(judged, layout)).collect(),
            wrong_method: steps.wrong_method().is_some(),
            pieces: PIECES
                .into_iter()
                .filter_map(|step| JsonPiece::new(checked, &steps, step))
                .collect(),
            fix: fix
                .map(|fix| JsonFix { patch: JsonPatch::new(&fix.patch, layout), cases: fix.cases }),
            step_fixes: parts
                .clone()
                .map(|part| JsonStepFix {
                    step: part.step.map(Step::name),
                    patch: JsonPatch::new(&part.patch, layout),
                })
                .collect(),
            partial_fixes: parts
                .filter(|part| !part.cures.is_empty())
                .map(|partial| JsonPartialFix {
                    patch: JsonPatch::new(&partial.patch, layout),
                    findings: partial.cures.clone(),
                })
                .collect(),
            unrepeated: outcome.unrepeated,
            disputed: outcome.disputed.map(|answer| match answer {
                DisputedAnswer::Always(true) => "opens",
                DisputedAnswer::Always(false) => "shut",
                DisputedAnswer::Mixed => "mixed",
            }),
            slowest_seconds: outcome.slowest.map(seconds),
            search_seconds: seconds(outcome.took),
            steps_seconds: steps.took.map(seconds),
            fix_seconds: repair.map(|repair| seconds(repair.took)),
            error: None,
        }
    }

    /// For a solution that could not be run. `reason` is in English.
    pub fn error(reason: String) -> Self {
        Self { verdict: "error", error: Some(reason), ..Self::default() }
    }
}

/// To the millisecond.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

impl JsonFinding {
    fn new(finding: &Finding, checked: &Checked) -> Self {
        let Finding { case, reply, cause, .. } = finding;
        let (kind, got, line) = match *reply {
            Reply::Answer(got) => ("wrong-answer", Some(got), None),
            Reply::NotBoolean(_) => ("not-boolean", None, None),
            Reply::Crash { line, .. } => ("crash", None, line),
            Reply::Timeout { line } => ("timeout", None, line),
        };
        let place: Option<Place> = line.map(|line| checked.layout.place(line));
        let Explanation { shown, wrong, .. } = drawing_of(case, finding.suspect);
        let message = || {
            words::check::reply(Lang::En, reply, checked.limit, &checked.layout)
                .replace('\u{A0}', " ")
        };
        Self {
            kind,
            key: case.key().to_rows(),
            lock: case.lock().to_rows(),
            expected: case.opens(),
            got,
            cause: cause.map(|cause| cause.name()),
            line: place.map(|place| place.line),
            cell: place.and_then(|place| place.cell),
            message: got.is_none().then(message),
            placement: shown.into(),
            collisions: wrong.collisions,
            unfilled: wrong.unfilled,
        }
    }
}
