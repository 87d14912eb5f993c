//! Reads the lines of one block, and accounts for all that is in them. These forms are known:
//!
//! - a header that numbers the columns, and a first column that numbers the rows;
//! - a label before the first row, or one before each row; and a remark after any row;
//! - a table of one column, as pandas prints or saves it;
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

    if texts.len() > 1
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
    if texts.len() == 1 && model.run.style == Style::Boolean && lines.has_digits {
        // That is an answer.
        return Vec::new();
    }
    let mut must_be_square = None;
    let rows = without_headings(lines, &texts, above.text, &mut must_be_square)
        .and_then(|texts| strict_rows(lines, &texts, &mut must_be_square));
    let must_be_square = must_be_square.or_else(|| cells_nearby(lines, &indices, model.run.style));

    let mut found = block(rows, span, must_be_square);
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

/// A table of one column under the header at `index`, and the line after it.
///
/// Its first rows are `0 x` and `1 y`, which pass for two cells each. What gives it away is the header,
/// which leaves room for the index: it follows a delimiter, or stands right above the last column.
pub(super) fn one_column(lines: &Lines<'_>, index: usize) -> Option<(Block, usize)> {
    let header = lines.get(index).text.trim_end();
    let after_delimiter = |text: &str| text.trim_start_matches('"').starts_with([',', ';', '\t']);
    let is_saved = after_delimiter(header);
    if !(is_saved || header.starts_with("   ")) || cell::fields(header).count() != 1 {
        return None;
    }
    let cell_of_row = |number: usize| {
        let text = lines.get(index + 1 + number).text.trim_end();
        let cell = text.trim_start_matches('"').strip_prefix(&number.to_string())?;
        let is_in_line = match is_saved {
            true => after_delimiter(cell),
            false => cell.starts_with("  ") && text.len() == header.len(),
        };
        (is_in_line && cell::fields(cell).count() == 1).then(|| row::trim(cell))
    };
    let cells: Vec<&str> = (0..).map_while(cell_of_row).collect();
    let last = cells.last().filter(|_| cell::value(cells[0]).is_some())?;
    let span = lines.offset(header)..lines.offset(last) + last.len();
    let end = index + 1 + cells.len();
    let cells_below = row::has_cells(lines.get(end).text, Style::Separated);
    let must_be_square = cells_below.then(|| lines.offset(lines.get(end).text));
    Some((block(strict_rows(lines, &cells, &mut None), span, must_be_square), end))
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

/// The lines without a header of numbers, and without a first column of numbers.
fn without_headings<'t>(
    lines: &Lines<'_>,
    texts: &[&'t str],
    above: &str,
    must_be_square: &mut Option<usize>,
) -> Result<Vec<&'t str>, Flaw> {
    let start = lines.offset(texts[0]);
    let header: Vec<&str> =
        RowText::find(texts[0]).map(|row| cell::fields(row.run.text).collect()).unwrap_or_default();
    let has_header = texts.len() > 1 && counts_up(&header) && header.len() > 1;
    let body = if has_header { &texts[1..] } else { texts };
    let first_fields: Vec<&str> =
        body.iter().map(|text| cell::fields(text).next().unwrap_or("")).collect();
    let widths = [above, texts[texts.len() - 1]].map(|text| cell::fields(text).count());

    if has_header && header.iter().all(|field| cell::value(field).is_some()) {
        // It is `0 1`. With two more rows, or their numbers, it could be either.
        let is_table = texts[0].contains([',', '\t', '|', ';']) || widths[1] == 3;
        let could_be_header =
            is_table && body.len() == 2 && (widths[1] == 2 || counts_up(&first_fields));
        let is_bracketed = RowText::find(texts[0]).is_some_and(|row| row.is_bracketed());
        let has_own_header = widths[0] == widths[1] && above.contains([',', '\t', '|', ';']);
        return if could_be_header && !is_bracketed && !has_own_header {
            Err((start, Problem::MayBeHeader))
        } else {
            Ok(texts.to_vec())
        };
    }
    let has_corner = above.trim_start_matches([' ', '"']).starts_with([',', '\t', ';'])
        && widths[0] + 1 == widths[1];
    let has_words_above = widths[0] > 1 && (widths[0]..=widths[0] + 1).contains(&widths[1]);
    let could_be_cells = first_fields.iter().all(|field| cell::value(field).is_some());
    let has_index = counts_up(&first_fields)
        && if has_header {
            widths[1] == header.len() + 1
        } else {
            has_corner || (has_words_above && !could_be_cells)
        };
    if has_header != has_index && !has_corner {
        *must_be_square = Some(start);
    }
    let without_index =
        |(text, index): (&&'t str, &str)| &text[cell::offset_in(text, index) + index.len()..];
    Ok(if has_index {
        body.iter().zip(first_fields).map(without_index).collect()
    } else {
        body.to_vec()
    })
}

/// Whether they are 0, 1, 2… or 1, 2, 3…
fn counts_up(fields: &[&str]) -> bool {
    (0..2).any(|first| {
        fields.iter().zip(first..).all(|(field, number): (_, usize)| field.parse() == Ok(number))
    })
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
