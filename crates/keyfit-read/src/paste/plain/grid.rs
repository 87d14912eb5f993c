//! Reads the lines of one block, and accounts for all that is in them. These forms are known:
//!
//! - a label before the first row, or one before each row; and a remark after any row;
//! - two grids side by side, under their names;
//! - all rows on one line.

use std::ops::Range;

use super::lines::Lines;
use super::row::{self, RowText, Run, Style};
use super::{doubts, slips};
use crate::cell;
use crate::error::Problem;
use crate::packer::Rows;
use crate::paste::block::{Block, Name};
use crate::paste::names;
use crate::paste::text::Flaw;

/// `model` is one of the rows.
pub(super) fn read(lines: &Lines<'_>, indices: Range<usize>, model: &RowText<'_>) -> Vec<Block> {
    let Run { style, len, text } = model.run;
    let texts: Vec<&str> = indices.clone().map(|index| lines.text_for(index, style)).collect();
    let first = lines.row(indices.start).map_or(texts[0], |row| row.run.text);
    let span = lines.offset(first)..lines.span(lines.get(indices.end - 1).whole).end;
    let is_a_table = lines.get(indices.start).columns.is_some();
    let has_halves = |text: &&str| RowText::find(text).is_some_and(|row| row.halves().is_some());
    if texts.len() > 1 && !is_a_table && texts[..2].iter().all(has_halves) {
        let header = lines.get(indices.start.wrapping_sub(1)).whole;
        let refusal = Block::plain(Err((span.start, Problem::SideBySide)), span.clone());
        return side_by_side(lines, &texts, header, &span).unwrap_or(vec![refusal]);
    }
    if texts.len() == 1 && model.before.contains(['[', '(', '{']) {
        // That is a flat list, which `lists` has found.
        return Vec::new();
    }
    let mut block = block_of(lines, &texts, span);
    // A lone `#####`, `true` or `2020` is more often something else.
    let is_one_number = style == Style::Joined || len < 3;
    let is_noise = block.rows.is_err() && is_one_number && cell::count_in(texts[0]) < 4;
    block.is_doubtful = texts.len() == 1
        && !is_a_table
        && (is_noise || style == Style::Drawn || cell::is_boolean(text));
    doubts::about_wildcards(&mut block, lines, &texts);
    doubts::about_surroundings(&mut block, lines, indices, style);
    vec![block]
}

/// `1 0; 1 1`, `10 11` or `[1, 0] [1, 1]`.
pub(super) fn on_one_line(lines: &Lines<'_>, index: usize) -> Option<Block> {
    let line = lines.get(index);
    let row = lines.row(index).filter(|row| row.runs.len() > 1 && line.columns.is_none())?;
    let are_parted_by_marks = |two: &[Run<'_>]| {
        let [left, right] = [two[0], two[1]].map(|run| cell::offset_in(line.text, run.text));
        let gap = &line.text[left + two[0].text.len()..right];
        !gap.contains(char::is_alphanumeric) && !row::skips_a_field(gap)
    };
    let is_a_half = |near: usize| lines.row(near).is_some_and(|other| other.halves().is_some());
    if !row.runs.windows(2).all(are_parted_by_marks)
        || row.runs.iter().any(|run| run.style != row.run.style || run.cells().is_err())
        || (is_a_half(index) && is_a_half(index + 1))
    {
        return None;
    }
    let texts: Vec<&str> = row.runs.iter().map(|run| run.text).collect();
    let mut block = square_of(lines, &texts, lines.offset(texts[0])..lines.span(line.whole).end);
    // As in `[(0, 1), (1, 0)]` that is part of some code, or two sizes that are not alone.
    block.is_doubtful = line.whole.contains(['(', '[', '{']) && block.square_side() < Some(3);
    doubts::about_wildcards(&mut block, lines, &[line.text]);
    Some(block)
}

fn side_by_side(
    lines: &Lines<'_>,
    texts: &[&str],
    header: &str,
    span: &Range<usize>,
) -> Option<Vec<Block>> {
    let first_role = names::first_of_both(header)?;
    let mut halves: [Vec<&str>; 2] = Default::default();
    let is_short = |half: &Vec<&str>| {
        let first = half.first().and_then(|first| RowText::find(first));
        first.is_none_or(|first| half.len() < first.run.len)
    };
    for text in texts {
        let row = RowText::find(text).filter(RowText::is_bare)?;
        match (halves.each_ref().map(is_short), row.halves()) {
            ([true, true], Some([left, right])) => {
                halves[0].push(left);
                halves[1].push(right);
            }
            // The larger grid goes on alone.
            ([true, false], None) if row.is_clean() => halves[0].push(row.run.text),
            ([false, true], None) if row.is_clean() => halves[1].push(row.run.text),
            _ => return None,
        }
    }
    let [mut first, mut second] = halves.map(|texts| square_of(lines, &texts, span.clone()));
    (first.name, second.name) = (Name::Role(first_role), Name::Role(first_role.other()));
    first.is_bound_to_next = true;
    Some(vec![first, second])
}

fn square_of(lines: &Lines<'_>, texts: &[&str], span: Range<usize>) -> Block {
    let mut block = block_of(lines, texts, span);
    block.spoil_unless_square((block.span.start, Problem::BesideGrid));
    block
}

fn block_of(lines: &Lines<'_>, texts: &[&str], span: Range<usize>) -> Block {
    let mut block = Block::plain(Ok(Rows::default()), span);
    block.rows = strict_rows(lines, texts, &mut block).map_err(Box::new);
    block
}

/// Any text beside the cells that is neither a name nor a row's number is a doubt about `block`.
fn strict_rows(lines: &Lines<'_>, texts: &[&str], block: &mut Block) -> Result<Rows, Flaw> {
    let found: Vec<Option<RowText<'_>>> = texts.iter().map(|text| RowText::find(text)).collect();
    let model = found.iter().flatten().find(|row| row.is_clean()).or(found.iter().flatten().next());
    let model = model.ok_or((lines.offset(texts[0]), Problem::BesideGrid))?;
    let label_of =
        |number: usize| found.get(number).and_then(Option::as_ref).map_or("", |row| row.before);
    let are_numbered =
        label_of(0).contains(char::is_numeric) && follows_on(label_of(0), label_of(1), 1);
    let mut rows = Rows::default();
    for (number, (text, row)) in texts.iter().zip(&found).enumerate() {
        let unplaced = (lines.offset(text), Problem::BesideGrid);
        let fits =
            |row: &&RowText<'_>| row.is_clean() || (row.run.len == model.run.len && !row.is_bare());
        let Some(row) = row.as_ref().filter(fits) else {
            let is_a_row = row.as_ref().is_none_or(RowText::is_bare)
                || slips::is_mistyped_row(text, &model.run);
            let slip = slips::first_in(text, model.run.style).filter(|_| is_a_row);
            return Err(slip.map_or(unplaced, |slip| lines.not_a_cell(slip)));
        };
        let at = lines.offset(row.run.text);
        let cells = row.run.cells().map_err(|slip| lines.not_a_cell(slip))?;
        if row.is_clean() && row.indent() != model.indent() {
            // Whichever of the two rows starts further in has an empty first cell.
            let further_in = if row.indent() > model.indent() { row } else { model };
            return Err((lines.offset(further_in.before), Problem::EmptyCell));
        }
        if !row.is_clean() {
            let has_other_cells =
                row.runs.iter().filter(|run| run.len >= cells.len().min(3)).count() > 1;
            let is_odd_label = number > 0
                && row.before.contains(char::is_alphanumeric)
                && !follows_on(label_of(0), row.before, number);
            if has_other_cells || is_odd_label {
                return Err(unplaced);
            }
            let is_a_name = names::role_of(row.before).is_some()
                && (texts.len() > 1 || !row.before.contains('='));
            if !((is_a_name || are_numbered) && row::trim(row.after).is_empty()) {
                block.spoil_unless_square((at, Problem::BesideGrid));
            }
        }
        rows.push(&cells).map_err(|problem| (at, problem))?;
    }
    Ok(rows)
}

/// Whether `label` is that of the row so many `steps` after the one with `first`: the same words,
/// with any number or single letter counted on.
pub(super) fn follows_on(first: &str, label: &str, steps: usize) -> bool {
    let parts = |text: &str| {
        let words: String = text.chars().filter(|c| c.is_alphabetic()).collect();
        let mut numbers = text.rsplit(|c: char| !c.is_ascii_digit());
        match (words.as_bytes(), numbers.find_map(|digits| digits.parse::<usize>().ok())) {
            (&[letter], None) => (String::new(), Some(usize::from(letter))),
            (_, number) => (words, number),
        }
    };
    let ((first_words, first_number), (words, number)) = (parts(first), parts(label));
    first_words == words && number == first_number.map(|first| first.saturating_add(steps))
}
