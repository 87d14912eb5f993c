//! Reports as the site takes them. `web/app/types.js` has the same shapes.

use keyfit::{Grid, Placement};
use keyfit_fix::DiffLine;
use serde_json::{Value, json};

use crate::Lang;
use crate::advice::{Advice, ChangeReport};
use crate::check::{FindingReport, Report, Snippet, SnippetBody};
use crate::explain::{CellState, Explanation};
use crate::steps::{EvidenceReport, OffsetMap, StepReport};
use crate::words::explain::{self as words, Panel};

/// So that the page can change its language without asking again.
pub fn in_both(make: impl Fn(Lang) -> Value) -> Value {
    json!({"en": make(Lang::En), "ko": make(Lang::Ko)})
}

pub fn report(lang: Lang, report: &Report) -> Value {
    let Report { is_pass, verdict, summary, steps, after_steps, findings, notes, warnings } =
        report;
    let findings: Vec<Value> = findings.iter().map(|found| finding(lang, found)).collect();
    json!({
        "isPass": is_pass, "verdict": verdict, "summary": summary,
        "steps": steps.iter().map(|judged| step(lang, judged)).collect::<Vec<_>>(), "afterSteps": after_steps,
        "findings": findings, "notes": notes, "warnings": warnings,
    })
}

fn step(lang: Lang, step: &StepReport) -> Value {
    let StepReport { name, verdict, place, word, sentence, evidence: shown } = step;
    json!({
        "name": name, "verdict": format!("{verdict:?}").to_lowercase(), "place": place,
        "word": word, "sentence": sentence, "evidence": shown.as_ref().map(|shown| evidence(lang, shown)),
    })
}

fn evidence(lang: Lang, evidence: &EvidenceReport) -> Value {
    let EvidenceReport { caption, keys, drawing: drawn, offsets, lesson, replay, case } = evidence;
    let key = |(title, grid): &(String, Grid)| json!({"title": title, "cells": bare(grid, CellState::Filled)});
    let replay = replay.as_ref().map(|replay| {
        json!({
            "placements": replay.placements.iter().copied().map(position).collect::<Vec<_>>(),
            "endsAtTheFault": replay.ends_at_the_fault,
        })
    });
    json!({
        "caption": caption, "keys": keys.iter().map(key).collect::<Vec<_>>(),
        "drawing": drawn.as_ref().map(|drawn| drawing(lang, drawn)),
        "offsets": offsets.as_ref().map(offset_map),
        // The last paragraph is a command, and the page has a button for that.
        "lesson": lesson.split_last().map(|(_, idea)| idea),
        "pair": {"key": case.key().to_rows(), "lock": case.lock().to_rows()},
        "replay": replay,
    })
}

fn finding(lang: Lang, finding: &FindingReport) -> Value {
    let FindingReport { title, facts, drawing: drawn, caption, needs_no_drawing, to_copy } =
        finding;
    json!({
        "title": title, "facts": facts, "caption": caption,
        "drawing": drawing(lang, drawn), "needsNoDrawing": needs_no_drawing,
        "toCopy": to_copy.iter().map(snippet).collect::<Vec<_>>(),
    })
}

fn position(placement: Placement) -> [i32; 4] {
    [placement.rotation.degrees().into(), placement.row, placement.col, placement.mirrored.into()]
}

fn drawing(lang: Lang, drawing: &Explanation) -> Value {
    let Explanation { key, lock, shown, .. } = drawing;
    let panels = [
        (Panel::Key, bare(key, CellState::Filled)),
        (Panel::Lock, bare(lock, CellState::Bump)),
        (Panel::Overlay(*shown), overlay(drawing)),
    ];
    let legend = CellState::ALL.into_iter().filter_map(|state| {
        let (_, value) = panels[2].1.iter().flatten().flatten().find(|cell| cell.0 == state)?;
        Some(json!({"cell": [state, value], "words": words::legend(lang, state)}))
    });
    let panel = |(panel, cells): &(Panel, Cells)| json!({"title": words::title(lang, *panel), "cells": cells});
    json!({
        "panels": panels.iter().map(panel).collect::<Vec<_>>(),
        "legend": legend.collect::<Vec<_>>(),
        "keyOutline": [shown.row.max(0), shown.col.max(0), key.height()],
        "lockOutline": [(-shown.row).max(0), (-shown.col).max(0), lock.height()],
        "pair": {"key": key.to_rows(), "lock": lock.to_rows()},
        "at": position(*shown),
    })
}

/// Each cell's state and value, where there is a cell.
type Cells = Vec<Vec<Option<(CellState, u8)>>>;

fn bare(grid: &Grid, bump: CellState) -> Cells {
    let cell = |&value: &u8| Some((if value == 1 { bump } else { CellState::Groove }, value));
    grid.to_rows().iter().map(|row| row.iter().map(cell).collect()).collect()
}

fn overlay(drawing: &Explanation) -> Cells {
    let (rows, cols) = drawing.extent();
    let cell = |row, col| {
        let (key, lock) = drawing.cells_at(row, col);
        Some((
            CellState::of(key, lock)?,
            u8::from(key == Some(true)) + u8::from(lock == Some(true)),
        ))
    };
    rows.map(|row| cols.clone().map(|col| cell(row, col)).collect()).collect()
}

fn snippet(snippet: &Snippet) -> Value {
    let fields = match &snippet.body {
        SnippetBody::Fields(fields) => json!(fields),
        SnippetBody::Code(text) | SnippetBody::Input(text) => json!([["", text]]),
    };
    json!({"heading": snippet.heading, "fields": fields})
}

pub fn advice(advice: &Advice) -> Value {
    let leads = advice.leads.as_ref().map(|it| json!({"title": it.title, "paragraphs": it.paragraphs}));
    let changes: Vec<Value> = advice.changes.iter().map(change).collect();
    json!({"changes": changes, "together": advice.together, "leads": leads})
}

fn change(ChangeReport { title, reasons, hunks, proof }: &ChangeReport) -> Value {
    let line = |line: &DiffLine| match line {
        DiffLine::Kept(number, code) => json!(["kept", number, code]),
        DiffLine::Removed(number, code) => json!(["removed", number, code]),
        DiffLine::Added(code) => json!(["added", null, code]),
    };
    let hunks: Vec<Vec<Value>> = hunks.iter().map(|hunk| hunk.iter().map(line).collect()).collect();
    json!({"title": title, "reasons": reasons, "hunks": hunks, "proof": proof})
}

fn offset_map(OffsetMap { question, first_index, is_tried, legend }: &OffsetMap) -> Value {
    json!({"question": question, "firstIndex": first_index, "isTried": is_tried, "legend": legend})
}
