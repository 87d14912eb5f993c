//! Puts together the code cells of a Jupyter notebook that its solution needs.

mod needs;

use serde_json::Value;

use crate::splice::{self, Splice};
use crate::syntax::outline::within;
use crate::written::Written;
use crate::{Language, Layout, NoProgram, SOLUTION, SourceNote, detect, entry};

struct Cell {
    number: u32,
    shown: String,
    /// Without magics.
    code: String,
}

pub(crate) fn code_of(text: &str, chosen: Option<Language>) -> Result<Written, NoProgram> {
    let notebook: Value =
        serde_json::from_str(text).map_err(|error| NoProgram::BrokenNotebook(error.to_string()))?;
    let cells = code_cells(&notebook);
    let with_solution = |cell: &Cell| {
        let language = chosen.or_else(|| detect::language_of(&cell.code))?;
        let outline = language.outline(&cell.code);
        let entry = entry::find(language, &outline);
        entry.is_found.then_some(((entry.name == SOLUTION, entry.is_sure), cell.number, language))
    };
    // Of those that are equally likely to be this problem's, the last.
    let found = cells.iter().filter_map(with_solution).max_by_key(|&(rank, ..)| rank);
    let (_, main, language) = found.ok_or(NoProgram::NoSolution)?;
    let needed = needs::cells_needed(&cells, main, language);

    let (mut code, mut layout, mut skipped) = (String::new(), Layout::default(), Vec::new());
    for cell in cells {
        if needed.contains(&cell.number) {
            layout.cells.push((code.lines().count() as u32 + 1, cell.number));
            layout.shown += &cell.shown;
            code += &cell.code;
        } else {
            skipped.push(cell.number);
        }
    }
    let note = (!skipped.is_empty()).then_some(SourceNote::SkippedCells(skipped));
    Ok(Written { language, code, layout, notes: note.into_iter().collect() })
}

fn code_cells(notebook: &Value) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (number, cell) in (1..).zip(notebook["cells"].as_array().into_iter().flatten()) {
        // The format allows one string, or a list of lines.
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or("").to_owned(),
        };
        if cell["cell_type"] == "code" && !source.trim().is_empty() {
            let shown: String = source.lines().flat_map(|line| [line, "\n"]).collect();
            cells.push(Cell { number, code: without_display(&without_magics(&shown)), shown });
        }
    }
    cells
}

/// IPython's own lines, such as `%time …`, `!pip …` and `len?`, become `pass`.
fn without_magics(cell: &str) -> String {
    // A line of plain Python may start with the operator `%`.
    if !Language::Python.outline(cell).has_errors() {
        return cell.to_owned();
    }
    let is_command = |text: &str| {
        let name = text.trim_start().strip_prefix(['%', '!']).unwrap_or("").trim_start();
        name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '%')
    };
    let is_name = |text: &str| text.trim().chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
    let is_magic = |line: &str| {
        is_command(line)
            || line.split_once('=').is_some_and(|(left, right)| is_name(left) && is_command(right))
            || (line.contains('?') && is_name(line.trim().trim_matches('?')))
    };
    let plain = |line: &str| {
        let indentation = &line[..line.len() - line.trim_start().len()];
        if is_magic(line) { format!("{indentation}pass\n") } else { format!("{line}\n") }
    };
    cell.lines().map(plain).collect()
}

/// Only a notebook has `display`, which prints.
fn without_display(cell: &str) -> String {
    let outline = Language::Python.outline(cell);
    let statements = within(outline.root()).filter(|node| node.kind() == "expression_statement");
    let displays =
        statements.filter(|&statement| outline.text_of(statement).starts_with("display("));
    let blanked = displays.map(|statement| {
        let line_ends = "\n".repeat(outline.text_of(statement).matches('\n').count());
        Splice { range: statement.byte_range(), text: format!("pass{line_ends}") }
    });
    let is_its_own = outline.functions().iter().any(|function| function.name == "display");
    splice::apply(cell, 0..cell.len(), blanked.filter(|_| !is_its_own).collect())
        .unwrap_or_else(|| cell.into())
}
