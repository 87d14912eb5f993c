//! Puts the code cells of a Jupyter notebook together.

use serde_json::Value;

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
        entry::find(language, &language.outline(&cell.code))
            .is_found
            .then_some((cell.number, language))
    };
    let named_so = cells.iter().rev().filter(|cell| cell.code.contains(SOLUTION));
    let found = named_so.chain(cells.iter().rev()).find_map(with_solution);
    let (main, language) = found.ok_or(NoProgram::NoSolution)?;

    let (mut code, mut layout, mut skipped) = (String::new(), Layout::default(), Vec::new());
    for cell in cells {
        let outline = language.outline(&cell.code);
        let is_another_problems = outline
            .functions()
            .iter()
            .any(|function| function.name == SOLUTION && function.parameters.len() != 2);
        if cell.number != main && (outline.has_errors() || is_another_problems) {
            skipped.push(cell.number);
        } else {
            layout.cells.push((code.lines().count() as u32 + 1, cell.number));
            layout.shown += &cell.shown;
            code += &cell.code;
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
            cells.push(Cell { number, code: without_magics(&shown), shown });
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
        let name = text.trim_start().strip_prefix(['%', '!']).unwrap_or("");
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
