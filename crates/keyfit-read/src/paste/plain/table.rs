//! Reads the lines of one block, and accounts for all that is in them. These forms are known:
//!
//! - a label before the first row, or one before each row; and a remark after any row;
//! - two grids side by side, under their names;
//! - all rows on one line.

use std::ops::Range;

use super::lines::Lines;
use super::row::{self, RowText, Run, Style};
use crate::packer::Rows;
use crate::paste::block::{Block, Looks, Name};
use crate::paste::names;
use crate::paste::text::Flaw;
use crate::{Problem, cell};

/// `model` is one of the rows. The lines before `floor` belong to an earlier block.
pub(super) fn read(
    lines: &Lines<'_>,
    indices: Range<usize>,
    model: &RowText<'_>,
    floor: usize,
) -> Vec<Block> {
    let above =
        if indices.start > floor { lines.get(indices.start - 1) } else { Default::default() };
    let line = |index| {
        if model.run.style == Style::Drawn && lines.row(index).is_none() {
            lines.get(index).whole
        } else {
            lines.get(index).text
        }
    };
    let texts: Vec<&str> = indices.clone().map(line).collect();
    let first = lines.row(indices.start).map_or(texts[0], |row| row.run.text);
    let last = lines.get(indices.end - 1).whole;
    let span = lines.offset(first)..lines.offset(last) + last.len();

    let is_a_table = lines.get(indices.start).columns.is_some();
    if texts.len() > 1
        && !is_a_table
        && texts[..2]
            .iter()
            .all(|text| RowText::find(text).is_some_and(|row| row.halves().is_some()))
    {
        let refusal = || vec![block(Err((span.start, Problem::SideBySide)), span.clone(), None)];
        return side_by_side(lines, &texts, above.whole, &span).unwrap_or_else(refusal);
    }
    if texts.len() == 1 && model.before.contains(['[', '(', '{']) {
        // That is a flat list, which `lists` has found.
        return Vec::new();
    }
    if texts.len() == 1 && model.run.style == Style::Boolean && lines.has_digits && !is_a_table {
        // That is an answer.
        return Vec::new();
    }
    let mut must_be_square = None;
    let rows = strict_rows(lines, &texts, &mut must_be_square);
    let must_be_square = must_be_square.or_else(|| cells_nearby(lines, &indices, model.run.style));

    let mut found = block(rows, span, must_be_square);
    check_header(&mut found, lines, indices.start, above.text);
    if is_a_table {
        // pandas prints dots in place of the middle of a large table.
        let mut its_lines = (indices.start..=indices.end).map(|index| lines.get(index).whole);
        if let Some(dots) =
            its_lines.find_map(|line| cell::fields(line).find(|field| field.starts_with("..")))
        {
            found.rows = Err(Box::new((lines.offset(dots), Problem::Elided)));
        }
        if above.whole.trim_end().ends_with('\\') {
            found.spoil(found.span.start, Problem::InSlices);
        }
        return vec![found];
    }
    if let (Some(looks), [first, _]) = (&mut found.plain, &texts[..]) {
        looks.may_start_with_size = first.trim() == "1";
    }
    // A lone `#####`, `true` or `2020` is more often something else.
    let is_one_number = model.run.style == Style::Joined || model.run.len < 3;
    let is_noise = found.rows.is_err() && is_one_number && cell::count_in(texts[0]) < 4;
    found.is_doubtful =
        texts.len() == 1 && (is_noise || matches!(model.run.style, Style::Drawn | Style::Boolean));
    vec![found]
}

/// The place of any cells on the line above the block or below it, where no label parts them from it.
/// They don't line up with its own, but a grid that isn't square may have lost them.
fn cells_nearby(lines: &Lines<'_>, indices: &Range<usize>, style: Style) -> Option<usize> {
    // A lone row may be one of a grid with an empty line after each.
    let is_gap = |index| indices.len() == 1 && lines.get(index).whole.trim().is_empty();
    let above = indices.start.wrapping_sub(1 + usize::from(is_gap(indices.start.wrapping_sub(1))));
    let below = indices.end + usize::from(is_gap(indices.end));
    let is_labelled = |index| {
        lines.row(index).is_some_and(|row| {
            row.before.contains(char::is_alphabetic) && lines.is_surely_a_row(index, &row)
        })
    };
    let is_past_a_gap = |near: usize| {
        near.wrapping_add(1) != indices.start
            && near != indices.end
            && lines.row(near).is_some_and(|row| row.is_clean())
    };
    let near = [(above, indices.start), (below, below)]
        .map(|(near, lower)| (!is_labelled(lower) && !is_past_a_gap(near)).then_some(near));
    let texts = near.into_iter().flatten().map(|index| lines.get(index));
    let mut texts = texts.map(|line| if style == Style::Drawn { line.whole } else { line.text });
    texts.find(|text| row::has_cells(text, style)).map(|text| lines.offset(text.trim_start()))
}

fn block(rows: Result<Rows, Flaw>, span: Range<usize>, must_be_square: Option<usize>) -> Block {
    Block { plain: Some(Looks { must_be_square, ..Looks::default() }), ..Block::new(rows, span) }
}

pub(super) fn unreadable(lines: &Lines<'_>, index: usize) -> Block {
    let text = lines.get(index).text.trim();
    let start = lines.offset(text);
    block(Err((start, Problem::BesideGrid)), start..start + text.len(), None)
}

/// `1 0; 1 1`, `10 11` or `[1, 0] [1, 1]`.
pub(super) fn on_one_line(lines: &Lines<'_>, index: usize) -> Option<Block> {
    let row = lines.row(index).filter(|row| row.runs.len() > 1)?;
    let span_of = |run: &Run<'_>| lines.offset(run.text)..lines.offset(run.text) + run.text.len();
    let has_only_marks_between = row.runs.windows(2).all(|two| {
        !lines.text[span_of(&two[0]).end..span_of(&two[1]).start].contains(char::is_alphanumeric)
    });
    let is_a_half = |near: usize| lines.row(near).is_some_and(|other| other.halves().is_some());
    if !has_only_marks_between
        || row.runs.iter().any(|run| run.style != row.run.style || run.cells().is_err())
        || (row.halves().is_some() && is_a_half(index + 1))
    {
        return None;
    }
    let whole = lines.get(index).whole;
    let span = span_of(&row.runs[0]).start..lines.offset(whole) + whole.len();
    let texts: Vec<&str> = row.runs.iter().map(|run| run.text).collect();
    let mut found = block(strict_rows(lines, &texts, &mut None), span.clone(), Some(span.start));
    // As in `[(0, 1), (1, 0)]` that is part of some code, or two sizes that are not alone.
    found.is_doubtful = whole.contains(['(', '[', '{'])
        && found.size().is_none_or(|(height, width)| height != width || height < 3);
    Some(found)
}

fn side_by_side(
    lines: &Lines<'_>,
    texts: &[&str],
    header: &str,
    span: &Range<usize>,
) -> Option<Vec<Block>> {
    let first_role = names::first_of_both(header)?;
    let mut halves: [Vec<&str>; 2] = Default::default();
    for text in texts {
        let row = RowText::find(text).filter(RowText::is_bare)?;
        let is_short = |half: &Vec<&str>| {
            half.first()
                .and_then(|first| RowText::find(first))
                .is_none_or(|first| half.len() < first.run.len)
        };
        match halves.each_ref().map(is_short) {
            [true, true] => {
                halves.iter_mut().zip(row.halves()?).for_each(|(half, text)| half.push(text))
            }
            // The larger grid goes on alone.
            [is_left, _] => {
                halves[usize::from(!is_left)].push(row.halves().is_none().then_some(row.run.text)?)
            }
        }
    }
    let half = |(texts, role): (&Vec<&str>, _)| {
        let unnamed = block(strict_rows(lines, texts, &mut None), span.clone(), Some(span.start));
        Block { name: Name::of(role), is_bound_to_next: role == first_role, ..unnamed }
    };
    Some(halves.iter().zip([first_role, first_role.other()]).map(half).collect())
}

/// Holds a table to its header, and doubts a header that could as well be a row.
fn check_header(found: &mut Block, lines: &Lines<'_>, first: usize, above: &str) {
    let (Some((height, width)), line) = (found.size(), lines.get(first)) else { return };
    let start = found.span.start;
    let cells: Vec<&str> = cell::fields(line.text).take(3).collect();
    let has_delimiters = |text: &str| text.contains([',', '\t', '|', ';']);
    let has_own_header =
        cell::fields(above).count() == width && (has_delimiters(above) || width == 1);
    // pandas names one column `0`, and two `0,1`. It prints them after a blank.
    let is_like_a_header = line.columns.is_none()
        && !has_own_header
        && height > 1
        && lines.row(first).is_some_and(|row| row.is_clean() && !row.is_bracketed())
        && (cells == ["0"] || cells == ["0", "1"]);
    match line.columns {
        Some(stated) if stated != width => {
            found.spoil(start, Problem::WidthUnlikeStated { found: width, stated });
        }
        // The 2 of `0,1,2` could be a slip in the first row of a square.
        _ if line.is_under_bare_numbers && (height, width) == (2, 3) => {
            found.spoil(lines.offset(lines.get(first - 1).whole), Problem::MayBeHeader);
        }
        _ if is_like_a_header && (height, width) == (3, 2) && has_delimiters(line.text) => {
            found.spoil(start, Problem::MayBeHeader);
        }
        _ => {}
    }
    if let Some(looks) = &mut found.plain {
        looks.may_start_with_header = is_like_a_header && height != width;
    }
}

fn strict_rows(
    lines: &Lines<'_>,
    texts: &[&str],
    must_be_square: &mut Option<usize>,
) -> Result<Rows, Flaw> {
    let found: Vec<Option<RowText<'_>>> = texts.iter().map(|text| RowText::find(text)).collect();
    let model = found.iter().flatten().find(|row| row.is_clean()).or(found.iter().flatten().next());
    let model = model.ok_or((lines.offset(texts[0]), Problem::BesideGrid))?;
    let label = found[0].as_ref().map_or("", |first| first.before);
    let mut rows = Rows::default();
    for (number, (text, row)) in texts.iter().zip(&found).enumerate() {
        let start = lines.offset(text);
        let fits =
            |row: &&RowText<'_>| row.is_clean() || (row.run.len == model.run.len && !row.is_bare());
        let Some(row) = row.as_ref().filter(fits) else {
            let slip = row::slip_in(text, model.run.len, model.run.style);
            return Err(
                slip.map_or((start, Problem::BesideGrid), |(at, problem)| (start + at, problem))
            );
        };
        let at = lines.offset(row.run.text);
        let cells = row.run.cells().map_err(|(index, problem)| (at + index, problem))?;
        if row.is_clean() && row.indent() != model.indent() {
            // Whichever of the two rows starts further in has lost its first cell.
            return Err((
                start,
                if row.indent() > model.indent() {
                    Problem::EmptyCell
                } else {
                    Problem::EmptyCellAbove
                },
            ));
        }
        if !row.is_clean() {
            let has_other_cells =
                row.runs.iter().filter(|run| run.len >= cells.len().min(3)).count() > 1;
            let is_odd_label = number > 0
                && row.before.contains(char::is_alphanumeric)
                && !follows_on(label, row.before, number);
            if has_other_cells || is_odd_label {
                return Err((start, Problem::BesideGrid));
            }
            let is_a_name = names::role_of(row.before).is_some()
                && (texts.len() > 1 || !row.before.contains('='));
            let is_numbered = texts.len() > 1
                && label.contains(char::is_numeric)
                && found[1].as_ref().is_some_and(|second| {
                    second.before != label && follows_on(label, second.before, 1)
                });
            if !((is_a_name || is_numbered) && row::trim(row.after).is_empty()) {
                must_be_square.get_or_insert(at);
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
        let number = text
            .rsplit(|c: char| !c.is_ascii_digit())
            .find_map(|digits| digits.parse::<usize>().ok());
        match (words.as_bytes(), number) {
            (&[letter], None) => (String::new(), Some(usize::from(letter))),
            _ => (words, number),
        }
    };
    let ((first_words, first_number), (words, number)) = (parts(first), parts(label));
    first_words == words && number == first_number.map(|first| first.saturating_add(steps))
}
