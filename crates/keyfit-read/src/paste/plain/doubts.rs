//! The ways in which sound rows may still be the wrong grid. Each ends in an error or a note.

use std::ops::Range;

use super::lines::Lines;
use super::row::{self, DELIMITERS, RowText, Style};
use super::slips;
use crate::cell;
use crate::error::Problem;
use crate::note::Note;
use crate::paste::block::Block;

/// With a wildcard in every row, the cells that are left look like a sound, narrower grid: a `*`
/// passes for Markdown, and a `?` beside the cells for a remark.
pub(super) fn about_wildcards(block: &mut Block, lines: &Lines<'_>, texts: &[&str]) {
    let wildcards: Option<Vec<&str>> = texts.iter().map(|text| slips::wildcard_in(text)).collect();
    let Some(flaw) = wildcards.map(|wildcards| lines.not_a_cell(wildcards[0])) else { return };
    if texts.iter().all(|text| slips::may_be_markdown(text)) {
        block.guesses.push((flaw.0, Note::TakenForMarkdown));
        block.flaw_unless_square = Some(Box::new(flaw));
    } else {
        block.spoil(flaw);
    }
}

pub(super) fn about_surroundings(
    block: &mut Block,
    lines: &Lines<'_>,
    indices: Range<usize>,
    style: Style,
) {
    if let Some(text) = cells_nearby(lines, &indices, style) {
        block.spoil_unless_square((lines.offset(text.trim_start()), Problem::BesideGrid));
    }
    // MATLAB and R print a wide matrix in slices, and pandas ends such a header with a backslash.
    let starts_a_slice = |line: &str| {
        let is_of_r = line.starts_with("[,") && !line.starts_with("[,1]");
        let is_of_pandas = line.ends_with('\\') && lines.get(indices.start).columns.is_some();
        is_of_pandas
            || ((line.starts_with("Columns ") || is_of_r) && line.contains(char::is_numeric))
    };
    if (1..=2).any(|up| starts_a_slice(lines.get(indices.start.wrapping_sub(up)).whole.trim())) {
        block.spoil((block.span.start, Problem::InSlices));
    }
    about_blanks(block, lines, &indices);
    match lines.get(indices.start).columns {
        Some(columns) => about_a_table(block, lines, &indices, columns),
        None => about_headings(block, lines, indices.start),
    }
}

/// A line with cells right above the block or below it, where no label parts them from it.
fn cells_nearby<'t>(lines: &Lines<'t>, indices: &Range<usize>, style: Style) -> Option<&'t str> {
    // A lone row may be one of a grid with an empty line after each. `pairs` joins the clean ones.
    let past_any_gap = |near: usize, further: usize| {
        let is_gap = indices.len() == 1 && lines.get(near).whole.trim().is_empty();
        let is_clean = lines.row(further).is_some_and(|row| row.is_clean());
        if is_gap && !is_clean { further } else { near }
    };
    let above = past_any_gap(indices.start.wrapping_sub(1), indices.start.wrapping_sub(2));
    let below = past_any_gap(indices.end, indices.end + 1);
    let is_labelled = |index| {
        lines.row(index).is_some_and(|row| {
            row.before.contains(char::is_alphabetic) && lines.is_surely_a_row(index, &row)
        })
    };
    let unparted = [(above, is_labelled(indices.start)), (below, is_labelled(below))];
    let near = unparted.into_iter().filter(|&(_, is_parted)| !is_parted);
    near.map(|(index, _)| lines.text_for(index, style)).find(|text| slips::has_cells(text, style))
}

/// Empty cells around a grid are mostly the rest of the sheet. But they may be its grooves if it has
/// no other, or what it lacks for a square.
fn about_blanks(block: &mut Block, lines: &Lines<'_>, indices: &Range<usize>) {
    let Ok(rows) = &block.rows else { return };
    let is_blank_row = |index| {
        let text = lines.get(index).text;
        text.contains(DELIMITERS) && row::trim(text).is_empty()
    };
    let clean_rows =
        || indices.clone().filter_map(|index| lines.row(index)).filter(RowText::is_clean);
    // A table's rows still have the delimiter that followed their index.
    let is_a_table = lines.get(indices.start).columns.is_some();
    let after_index = usize::from(is_a_table);
    let is_blank = |edge: &str| edge.contains([',', ';', '\t']) || row::skips_a_field(edge);
    let has_blank_column = |row: RowText<'_>| {
        !row.is_bracketed()
            && (is_blank(row.after) || row.before.get(after_index..).is_some_and(is_blank))
    };
    // Spaces may be the blanks, and then the rows start in different columns.
    let is_staggered = || {
        clean_rows()
            .zip(clean_rows().skip(1))
            .any(|(upper, lower)| upper.before.len() != lower.before.len())
    };
    let has_blank_row = is_blank_row(indices.start.wrapping_sub(1)) || is_blank_row(indices.end);
    let (height, width, is_solid) = (rows.height(), rows.width(), rows.is_solid());
    if ((is_solid || height < width) && has_blank_row)
        || ((is_solid || width < height) && clean_rows().any(has_blank_column))
        || (is_solid && !is_a_table && is_staggered())
    {
        block.guesses.push((block.span.start, Note::BlanksLeftOut));
    }
}

fn about_a_table(block: &mut Block, lines: &Lines<'_>, indices: &Range<usize>, columns: usize) {
    let header = lines.get(indices.start.wrapping_sub(1)).whole;
    // pandas prints dots in place of the middle of a large table.
    let mut fields =
        (indices.start..=indices.end).flat_map(|index| cell::fields(lines.get(index).whole));
    if let Some(dots) = fields.find(|field| field.starts_with("..")) {
        block.rows = Err(Box::new((lines.offset(dots), Problem::Elided)));
    }
    block.hold_to_size((indices.len(), columns));
    // The 2 of `0,1,2` could be a slip in the first row of a square.
    let first = lines.get(indices.start);
    let has_index = lines.offset(first.text) > lines.offset(first.whole);
    if indices.len() == 2 && !has_index && cell::fields(header).eq(["0", "1", "2"]) {
        block.spoil((lines.offset(header), Problem::MayBeHeader));
    }
}

/// The size, the header or the index of a very small grid has only 0 and 1, and looks like cells.
fn about_headings(block: &mut Block, lines: &Lines<'_>, first: usize) {
    let row = lines.row(first).filter(|row| row.is_clean() && !row.is_bracketed());
    let (Some((height, width)), Some(row)) = (block.size(), row) else { return };
    let (start, above) = (block.span.start, lines.get(first.wrapping_sub(1)).whole);
    let (cells, names_above) = (cell::fields(row.run.text), cell::fields(above).count());
    let is_delimited = lines.get(first).text.contains(DELIMITERS);
    let has_own_header = names_above == width && (above.contains(DELIMITERS) || width == 1);
    // pandas names one column `0`, and two `0,1`.
    if width <= 2 && height > width && !has_own_header && cells.eq(["0", "1"][..width].to_vec()) {
        if (height, width) == (3, 2) && is_delimited {
            block.spoil((start, Problem::MayBeHeader));
        }
        block.guesses.push((start, Note::MayBeHeader));
    }
    if height == 2 && row.run.text == "1" {
        block.guesses.push((start, Note::MayBeSize));
    }
    // pandas numbers two rows 0 and 1. R puts no name above the number of its one row.
    let starts_with = |index, cell| cell::fields(lines.get(index).text).next() == Some(cell);
    let is_from_a_program = is_delimited || row.run.text.contains("  ");
    let may_be_numbered = match height {
        1 => names_above + 1 == width && !above.contains(':'),
        2 => starts_with(first, "0") && starts_with(first + 1, "1") && is_from_a_program,
        _ => false,
    };
    if may_be_numbered && width > 2 {
        block.guesses.push((start, Note::MayBeIndex));
    }
}
