//! Reports as the site takes them. `web/app/types.js` has the same shapes.

use keyfit::{Grid, Placement};
use keyfit_fix::DiffLine;
use keyfit_steps::{Moment, Opened, Start, Touch};
use serde_json::{Value, json};

use crate::Lang;
use crate::blocks::{self, Block, Quote};
use crate::explain::{CellState, Explanation};
use crate::pipeline::Checked;
use crate::words::explain::{self as words, Panel};

/// So that the page can change its language without asking again.
pub fn in_both(make: impl Fn(Lang) -> Value) -> Value {
    json!({"en": make(Lang::En), "ko": make(Lang::Ko)})
}

pub fn report(lang: Lang, blocks: &[Block]) -> Value {
    blocks.iter().map(|one| block(lang, one)).collect()
}

fn block(lang: Lang, block: &Block) -> Value {
    let named = |name: &dyn std::fmt::Debug| format!("{name:?}").to_lowercase();
    match block {
        Block::Verdict { is_pass, word, summary } => {
            json!({"is": "verdict", "isPass": is_pass, "word": word, "summary": summary})
        }
        Block::Steps(steps, unknown) => {
            let steps: Value = steps
                .iter()
                .map(|(name, verdict, word)| json!([name, named(verdict), word]))
                .collect();
            json!({"is": "steps", "steps": steps, "unknown": unknown})
        }
        Block::Text(tone, text) => json!({"is": "text", "tone": named(tone), "text": text}),
        Block::Card { topic, title, blocks } => {
            json!({"is": "card", "topic": named(topic), "title": title, "blocks": report(lang, blocks)})
        }
        Block::Fold { title, blocks } => {
            json!({"is": "fold", "title": title, "blocks": report(lang, blocks)})
        }
        Block::Quote(Quote { lines, underlined: (marked, bytes), label }) => {
            let line =
                |(position, (number, code)): (usize, &(u32, String))| match position == *marked {
                    true => {
                        json!([number, code[..bytes.start], code[bytes.clone()], code[bytes.end..]])
                    }
                    false => json!([number, code, "", ""]),
                };
            json!({"is": "quote", "lines": lines.iter().enumerate().map(line).collect::<Value>(), "label": label})
        }
        Block::Drawing(drawn, title) => {
            json!({"is": "drawing", "drawing": drawing(lang, drawn, title)})
        }
        Block::Keys(keys) => {
            let key = |(title, grid): &(String, Grid)| json!({"title": title, "cells": bare(grid, CellState::Filled)});
            json!({"is": "keys", "keys": keys.iter().map(key).collect::<Value>()})
        }
        Block::Form { heading, fields, got } => {
            json!({"is": "form", "heading": heading, "fields": fields, "got": got})
        }
        Block::Code { heading, text, .. } => {
            json!({"is": "form", "heading": heading, "fields": [["", text]], "got": ""})
        }
        Block::Diff(lines) => {
            json!({"is": "diff", "lines": lines.iter().map(diff_line).collect::<Value>()})
        }
        Block::Watch(position, sentence) => {
            json!({"is": "watch", "position": position, "sentence": sentence})
        }
        Block::Apply { source, is_all } => {
            json!({"is": "apply", "source": source, "isAll": is_all})
        }
    }
}

fn diff_line(line: &DiffLine) -> Value {
    match line {
        DiffLine::Kept(number, code) => json!(["kept", number, code]),
        DiffLine::Removed(number, code) => json!(["removed", number, code]),
        DiffLine::Added(code) => json!(["added", null, code]),
    }
}

fn position(placement: Placement) -> [i32; 4] {
    [placement.rotation.degrees().into(), placement.row, placement.col, placement.mirrored.into()]
}

fn drawing(lang: Lang, drawing: &Explanation, title: &str) -> Value {
    let Explanation { key, lock, shown, .. } = drawing;
    let panels = [
        (words::title(lang, Panel::Key), bare(key, CellState::Filled)),
        (words::title(lang, Panel::Lock), bare(lock, CellState::Bump)),
        (with_the_pose(lang, title, *shown), overlay(drawing)),
    ];
    let legend = CellState::ALL.into_iter().filter_map(|state| {
        let (_, value) = panels[2].1.iter().flatten().flatten().find(|cell| cell.0 == state)?;
        Some(json!({"cell": [state, value], "words": words::legend(lang, state)}))
    });
    let panel = |(title, cells): &(String, Cells)| json!({"title": title, "cells": cells});
    json!({
        "panels": panels.iter().map(panel).collect::<Vec<_>>(),
        "legend": legend.collect::<Vec<_>>(),
        "keyOutline": [shown.row.max(0), shown.col.max(0), key.height()],
        "lockOutline": [(-shown.row).max(0), (-shown.col).max(0), lock.height()],
        "pair": {"key": key.to_rows(), "lock": lock.to_rows()},
        "at": position(*shown),
    })
}

fn with_the_pose(lang: Lang, title: &str, shown: Placement) -> String {
    let is_as_given = !shown.mirrored && shown.rotation.degrees() == 0;
    if is_as_given {
        title.into()
    } else {
        format!("{title} ({})", words::title(lang, Panel::Turned(shown)))
    }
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

/// The runs that the report has buttons for, by their positions. `web/watch/run.js` reads them.
pub fn watches(checked: &Checked) -> Value {
    fn sentences(blocks: Vec<Block>) -> Vec<(usize, String)> {
        let of_one = |block| match block {
            Block::Watch(position, sentence) => vec![(position, sentence)],
            Block::Card { blocks, .. } => sentences(blocks),
            _ => Vec::new(),
        };
        blocks.into_iter().flat_map(of_one).collect()
    }
    let [english, korean] =
        [Lang::En, Lang::Ko].map(|lang| sentences(blocks::report(lang, checked)));
    let (steps, code) = (checked.steps(), checked.layout.shown());
    let lines =
        (1..).zip(code.lines()).map(|(line, text)| json!([checked.layout.place(line).line, text]));
    let lines: Value = lines.collect();
    let run = |((position, en), (_, ko)): ((usize, String), (usize, String))| {
        let Opened { watch, moment } = &*steps.watches[position];
        json!({
            "position": position, "sentence": {"en": en, "ko": ko}, "lines": lines,
            "variables": watch.variables.iter().map(|it| json!([it.name, it.function])).collect::<Value>(),
            "moments": watch.moments.iter().map(moment_of).collect::<Value>(),
            "opensAt": moment, "isCut": watch.is_cut,
        })
    };
    english.into_iter().zip(korean).map(run).collect()
}

/// As a list, since a run has tens of thousands.
fn moment_of(Moment { line, function, start, values, cells, .. }: &Moment) -> Value {
    let start = start.map_or("", |start| match start {
        Start::Call => "call",
        Start::Turn => "turn",
        Start::Placement => "placement",
    });
    let value = |(variable, value): &(usize, keyfit_steps::Value)| json!([variable, seen(value)]);
    let cell =
        |&Touch { variable, row, col, written }: &Touch| json!([variable, row, col, written]);
    json!([
        line,
        function,
        start,
        values.iter().map(value).collect::<Value>(),
        cells.iter().map(cell).collect::<Value>()
    ])
}

/// Null for what the probe could not write.
fn seen(value: &keyfit_steps::Value) -> Value {
    match value {
        keyfit_steps::Value::Number(number) => json!(number),
        keyfit_steps::Value::Truth(truth) => json!(truth),
        keyfit_steps::Value::List(items) if value.is_plain() => items.iter().map(seen).collect(),
        _ => Value::Null,
    }
}
