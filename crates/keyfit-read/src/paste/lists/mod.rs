//! Grids in brackets, and those written with slashes. `shape` says which brackets look like a grid,
//! and each of those is then read strictly.

mod operation;
mod shape;

use shape::{Part, Shape, Shapes, is_text_row};

use super::block::{Block, add};
use super::text::Flaw;
use super::tokens::{Kind, Tokens};
use crate::cell;
use crate::error::Problem;
use crate::note::Note;
use crate::packer::{Row, Rows};

pub(super) fn blocks(tokens: &Tokens<'_>) -> Result<Vec<Block>, Flaw> {
    let shapes = Shapes::new(tokens);
    let (mut blocks, mut index) = (Vec::new(), 0);
    while index < tokens.list.len() {
        let Some(block) = block_at(&shapes, index) else {
            index += 1;
            continue;
        };
        // A doubtful one may be a slice or a call, with a real grid in it.
        index = if block.is_doubtful && shapes.of(index) != Shape::DoubtfulGrid {
            index + 1
        } else {
            shapes.after(index)
        };
        add(&mut blocks, block)?;
    }
    Ok(blocks)
}

fn block_at(shapes: &Shapes<'_>, index: usize) -> Option<Block> {
    let tokens = shapes.tokens;
    let span = tokens.list[index].start()..tokens.list[shapes.after(index) - 1].end();
    let (start, text) = (span.start, tokens.text_of(index));
    let (rows, is_doubtful) = match (tokens.kind(index), shapes.of(index)) {
        (Kind::Open, shape @ (Shape::Grid | Shape::DoubtfulGrid)) => {
            let rows = grid(shapes, index).and_then(|rows| check_around(shapes, index, rows));
            (rows, shape == Shape::DoubtfulGrid)
        }
        (Kind::Open, Shape::Row) if text != "(" => (Err((start, Problem::NotNested)), true),
        (Kind::Open, Shape::WrappedRow) => (Err((start, Problem::NotNested)), true),
        (Kind::Open, Shape::Empty) if tokens.kind(index.wrapping_sub(1)) == Kind::Assign => {
            (Err((start, Problem::EmptyGrid)), true)
        }
        (Kind::Slashed | Kind::Quoted, _) => {
            let written = text.trim().trim_matches(['"', '\'']);
            let rows = slashed(tokens.text, written)?;
            // The `0/1` of "a 0/1 grid", or a date.
            let is_date = written.starts_with("20") && written.len() <= "2020/01/01".len();
            let has_few_digits = cell::count_in(written) < 4;
            let is_doubtful = match &rows {
                Ok(rows) => rows.width() == 1 && has_few_digits,
                Err(_) => is_date || has_few_digits,
            };
            (rows, is_doubtful)
        }
        _ => return None,
    };
    let mut block = Block { is_doubtful, ..Block::new(rows, span) };
    if tokens.kind(index) == Kind::Open
        && block.rows.is_ok()
        && let Some(at) = operation::on(shapes, index).filter(|_| !tokens.is_json)
    {
        block.guesses.push((at, Note::OperationIgnored));
    }
    Some(block)
}

/// `01/10`, or the same with `\n` in a string. `written` is a slice of `text`.
fn slashed(text: &str, written: &str) -> Option<Result<Rows, Flaw>> {
    let separator = ["/", "\\n"].into_iter().find(|separator| written.contains(separator))?;
    let lines = written.trim_end_matches("\\n").split(separator);
    lines.clone().all(|line| line.len() == 1 || is_text_row(line)).then(|| {
        let mut rows = Rows::default();
        for line in lines {
            let at = cell::offset_in(text, line);
            rows.push(&text_row(text, line)?).map_err(|problem| (at, problem))?;
        }
        // A slip may have cut the token short, as in `01/10/x1`. Stars alone may be emphasis.
        let start = cell::offset_in(text, written);
        let goes_on = |c: &char| c.is_alphanumeric() || *c == '/' || cell::WILDCARDS.contains(c);
        let before = text[..start].chars().rev().take_while(goes_on);
        let after = text[start + written.len()..].chars().take_while(goes_on);
        let beside: String = before.chain(after).take(64).collect();
        let is_a_piece = beside.contains(['0', '1', '/']);
        let stands_alone = beside.chars().all(|c| c == '*');
        if !is_a_piece && (stands_alone || rows.height() == rows.width()) {
            Ok(rows)
        } else {
            Err((start, Problem::BesideGrid))
        }
    })
}

/// The cells of a string, which is a slice of `text`.
fn text_row(text: &str, content: &str) -> Result<Row, Flaw> {
    let mut row = Row::default();
    let taken = match content.matches('*').next() {
        // Between fields it would be passed over as Markdown, which a string doesn't have.
        Some(star) => Err(star),
        None if content.trim().contains([' ', ',']) => row.take_fields(content),
        None => row.take_chars(content),
    };
    taken.map(|()| row).map_err(|slip| not_a_cell(text, slip))
}

fn not_a_cell(text: &str, part: &str) -> Flaw {
    (cell::offset_in(text, part), Problem::not_a_cell(part))
}

fn grid(shapes: &Shapes<'_>, open: usize) -> Result<Rows, Flaw> {
    let tokens = shapes.tokens;
    let has_row_brackets = shapes.parts(open).any(|(_, part)| part == Part::Row);
    let mut rows = Rows::default();
    // In `[0 1; 1 1]`: the row so far, and where it starts.
    let mut loose: Option<(usize, Row)> = None;
    let mut push = |at, row: &Row| rows.push(row).map_err(|problem| (at, problem));
    for item in items(shapes, open) {
        let (index, part) = item?;
        let (at, text) = (tokens.list[index].start(), tokens.text_of(index));
        match part {
            Part::Row => push(at, &row(shapes, index)?)?,
            Part::Cells if !has_row_brackets => {
                take_cells(shapes, index, &mut loose.get_or_insert((at, Row::default())).1)?
            }
            Part::Semicolon => loose.take().map_or(Ok(()), |(at, row)| push(at, &row))?,
            _ if matches!(text, "*" | "for") => return Err((at, Problem::Repeated)),
            _ if has_row_brackets => return Err((at, Problem::not_a_row(text))),
            _ => return Err((at, Problem::not_a_cell(text))),
        }
    }
    loose.map_or(Ok(()), |(at, row)| push(at, &row))?;
    Ok(rows)
}

fn row(shapes: &Shapes<'_>, index: usize) -> Result<Row, Flaw> {
    let tokens = shapes.tokens;
    if tokens.kind(index) == Kind::Quoted {
        return text_row(tokens.text, tokens.text_of(index).trim_matches(['"', '\'']));
    }
    let mut cells = Row::default();
    for item in items(shapes, index) {
        match item? {
            (inner, Part::Row) => cells = row(shapes, inner)?,
            (_, Part::Semicolon) if shapes.of(index) == Shape::Row => {}
            (position, Part::Cells) if shapes.of(index) != Shape::WrappedRow => {
                take_cells(shapes, position, &mut cells)?
            }
            (position, _) => return Err(not_a_cell(tokens.text, tokens.text_of(position))),
        }
    }
    Ok(cells)
}

fn take_cells(shapes: &Shapes<'_>, index: usize, row: &mut Row) -> Result<(), Flaw> {
    let tokens = shapes.tokens;
    let in_brackets =
        (tokens.kind(index) == Kind::Open).then(|| shapes.parts(index).next()).flatten();
    let text =
        tokens.text_of(in_brackets.map_or(index, |(inner, _)| inner)).trim_matches(['"', '\'']);
    row.take_fields(text).map_err(|slip| not_a_cell(tokens.text, slip))
}

/// The parts of a bracket but its commas, each of which must follow something.
fn items(shapes: &Shapes<'_>, open: usize) -> impl Iterator<Item = Result<(usize, Part), Flaw>> {
    let mut previous = Part::Comma;
    shapes.parts(open).filter_map(move |(index, part)| {
        match (std::mem::replace(&mut previous, part), part) {
            (Part::Comma, Part::Comma) => {
                Some(Err((shapes.tokens.list[index].start(), Problem::EmptyCell)))
            }
            (_, Part::Comma) => None,
            _ => Some(Ok((index, part))),
        }
    })
}

/// Refuses a grid that code goes on to lengthen, or beside which one more row stands.
fn check_around(shapes: &Shapes<'_>, open: usize, rows: Rows) -> Result<Rows, Flaw> {
    let (tokens, after) = (shapes.tokens, shapes.after(open));
    let has_operand = matches!(tokens.kind(after + 1), Kind::Numbers | Kind::Word | Kind::Open);
    if matches!(tokens.text_of(after), "*" | "+") && has_operand {
        return Err((tokens.list[after].start(), Problem::Repeated));
    }
    let is_between = |index: &usize| matches!(tokens.kind(*index), Kind::Comma | Kind::Newline);
    let earlier = (0..open).rev().take(3).find(|index| !is_between(index));
    let earlier = earlier
        .filter(|&index| tokens.kind(index) == Kind::Close)
        .map(|close| tokens.partner(close));
    let later = (after..tokens.list.len()).take(3).find(|index| !is_between(index));
    // A row that starts its own line may be one of a grid that was printed row by row.
    let is_stray = |&bracket: &usize| {
        let follows_rows = tokens.kind(bracket.wrapping_sub(1)) == Kind::Newline
            && [bracket.wrapping_sub(2), shapes.after(bracket) + 1].iter().any(|&near| {
                let near =
                    if tokens.kind(near) == Kind::Close { tokens.partner(near) } else { near };
                tokens.kind(near) == Kind::Open && shapes.of(near) == Shape::Row
            });
        shapes.of(bracket) == Shape::Row
            && tokens.text_of(bracket) == tokens.text_of(open)
            && !follows_rows
            && row(shapes, bracket).is_ok_and(|row| row.len() == rows.width() && row.len() > 1)
    };
    match [earlier, later].into_iter().flatten().find(is_stray) {
        Some(stray) => Err((tokens.list[stray].start(), Problem::BesideGrid)),
        None => Ok(rows),
    }
}
