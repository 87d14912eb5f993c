//! Grids in brackets, and those written with slashes. `shape` says which brackets look like a grid,
//! and each of those is then read strictly.

mod operation;
mod shape;

use shape::{Part, Shape, Shapes, is_text_row};

use super::block::{Block, add};
use super::text::Flaw;
use super::tokens::{Kind, Tokens};
use crate::packer::{Row, Rows};
use crate::{Problem, cell};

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
    let is_a_sound_list = tokens.kind(index) == Kind::Open && rows.is_ok() && !tokens.is_json;
    let operation = is_a_sound_list.then(|| operation::on(shapes, index)).flatten();
    Some(Block { is_doubtful, operation, ..Block::new(rows, span) })
}

/// `01/10`, or the same with `\n` in a string. `written` is a slice of `text`.
fn slashed(text: &str, written: &str) -> Option<Result<Rows, Flaw>> {
    let separator = ["/", "\\n"].into_iter().find(|separator| written.contains(separator))?;
    let lines = written.trim_end_matches("\\n").split(separator);
    lines.clone().all(|line| line.len() == 1 || is_text_row(line)).then(|| {
        let mut rows = Rows::default();
        for line in lines {
            let at = cell::offset_in(text, line);
            rows.push(&text_row(line, at)?).map_err(|problem| (at, problem))?;
        }
        // A slip may have ended the token early, as in `01/10/x1`.
        let start = cell::offset_in(text, written);
        let (before, after) = (&text[..start], &text[start + written.len()..]);
        let ends_it = |c: char| cell::SEPARATORS.contains(&c) || "()[]{}=:".contains(c);
        let stands_alone = before.chars().next_back().is_none_or(ends_it)
            && after.chars().next().is_none_or(ends_it);
        let is_square = rows.height() == rows.width();
        let is_a_piece = grid_goes_on(before.chars().rev()) || grid_goes_on(after.chars());
        if (stands_alone || is_square) && !is_a_piece {
            Ok(rows)
        } else {
            Err((start, Problem::BesideGrid))
        }
    })
}

/// Whether a slashed token is only a piece of a grid, as `10/11` is of `1?10/11?0`. `beside` are the
/// characters on one side of it, the nearest first.
fn grid_goes_on(beside: impl Iterator<Item = char>) -> bool {
    let mut is_in_another_row = false;
    for c in beside {
        match c {
            '0' | '1' => return true,
            '/' => is_in_another_row = true,
            _ if !cell::WILDCARDS.contains(&c) => return false,
            _ if is_in_another_row => return true,
            // It may be a full stop or emphasis. What comes after it will tell.
            _ => {}
        }
    }
    false
}

fn text_row(content: &str, at: usize) -> Result<Row, Flaw> {
    let mut row = Row::default();
    // Between fields it would be passed over as Markdown, which a string doesn't have.
    if let Some(index) = content.find('*') {
        return Err((at + index, Problem::not_a_cell("*")));
    }
    if content.trim().contains([' ', ',']) {
        return cell::take_fields(content, &mut row)
            .map(|()| row)
            .map_err(|(index, problem)| (at + index, problem));
    }
    cell::unseparated_row(content)
        .map_err(|(index, c)| (at + index, Problem::not_a_cell(&c.to_string())))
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
            Part::Cells if has_row_brackets => return Err((at, Problem::LooseCell)),
            Part::Cells => {
                take_cells(shapes, index, &mut loose.get_or_insert((at, Row::default())).1)?
            }
            Part::Semicolon => loose.take().map_or(Ok(()), |(at, row)| push(at, &row))?,
            _ if matches!(text, "*" | "for") => return Err((at, Problem::Repeated)),
            _ if has_row_brackets && !cell::is_ellipsis(text) => {
                return Err((at, Problem::not_a_row(text)));
            }
            _ => return Err((at, Problem::not_a_cell(text))),
        }
    }
    loose.map_or(Ok(()), |(at, row)| push(at, &row))?;
    Ok(rows)
}

fn row(shapes: &Shapes<'_>, index: usize) -> Result<Row, Flaw> {
    let tokens = shapes.tokens;
    if tokens.kind(index) == Kind::Quoted {
        return text_row(
            tokens.text_of(index).trim_matches(['"', '\'']),
            tokens.list[index].start() + 1,
        );
    }
    let mut cells = Row::default();
    for item in items(shapes, index) {
        match item? {
            (inner, Part::Row) => cells = row(shapes, inner)?,
            (_, Part::Semicolon) if shapes.of(index) == Shape::Row => {}
            (position, Part::Cells) if shapes.of(index) != Shape::WrappedRow => {
                take_cells(shapes, position, &mut cells)?
            }
            (position, _) => {
                return Err((
                    tokens.list[position].start(),
                    Problem::not_a_cell(tokens.text_of(position)),
                ));
            }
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
    cell::take_fields(text, row)
        .map_err(|(index, problem)| (cell::offset_in(tokens.text, text) + index, problem))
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
    // MATLAB joins the columns of `[[1; 0], [0; 1]]` into one grid.
    let is_a_column = rows.width() == 1 && tokens.kind(open + 2) == Kind::Semicolon;
    if is_a_column && tokens.text_of(open.wrapping_sub(1)) == "[" {
        return Err((tokens.list[open].start(), Problem::Repeated));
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
