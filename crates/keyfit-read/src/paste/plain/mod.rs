//! Grids whose rows are lines, with no brackets around them.
//!
//! A block starts from a line that is surely a row, and takes in every neighbouring line that looks
//! like one. `grid` then has to account for all that is in those lines. Before that, `table` takes
//! off any header and index. A line of `sizes` says where the next blocks end.

mod doubts;
mod grid;
mod lines;
mod row;
mod sizes;
mod slips;
mod table;

use lines::Lines;
use row::{RowText, Style};
use sizes::Announced;

use super::block::{Block, add};
use super::names;
use super::text::Flaw;
use super::tokens::Tokens;
use crate::cell;
use crate::error::Problem;

/// `lists` are the blocks in brackets, and `wanted` is how many grids make a case.
pub(super) fn blocks(
    tokens: &Tokens<'_>,
    lists: &[Block],
    wanted: usize,
) -> Result<Vec<Block>, Flaw> {
    let mut lines = Lines::of(tokens, lists);
    lines.all = table::without_headings(&lines.all);
    let (mut blocks, mut announced) = (Vec::new(), Announced::default());
    // The lines before `floor` belong to earlier blocks.
    let (mut index, mut floor) = (0, 0);
    while index < lines.all.len() {
        let (found, end) = if let Some((sizes, end)) = sizes::stated_at(&lines, index, wanted) {
            blocks.extend(announced.missing(lines.offset(lines.get(index).text)));
            announced = sizes.checked()?;
            (Vec::new(), end)
        } else if let Some(block) = grid::on_one_line(&lines, index) {
            (vec![block], index + 1)
        } else if let Some(row) = lines.row(index).filter(|row| lines.is_surely_a_row(index, row)) {
            let above = (floor..index).rev().take_while(|&above| lines.looks_like(above, &row.run));
            let start = above.last().unwrap_or(index);
            let end = end_of_block(&lines, start, index, &row, announced.next_height())?;
            (grid::read(&lines, start..end, &row), end)
        } else if is_unreadable(&lines, index) {
            let span = lines.span(lines.get(index).text.trim());
            (vec![Block::plain(Err((span.start, Problem::BesideGrid)), span)], index + 1)
        } else {
            index += 1;
            continue;
        };
        for mut block in found {
            announced.check(&mut block);
            add(&mut blocks, block)?;
        }
        (index, floor) = (end, end);
    }
    blocks.extend(announced.missing(tokens.text.len()));
    Ok(blocks)
}

/// `model` is the line at `index`, of the block that begins at `start`.
fn end_of_block(
    lines: &Lines<'_>,
    start: usize,
    index: usize,
    model: &RowText<'_>,
    stated_height: Option<usize>,
) -> Result<usize, Flaw> {
    let label = lines.row(start).map_or("", |first| first.before);
    let mut end = index + 1;
    loop {
        let (height, width) = (end - start, model.run.len);
        Problem::check_size(height, width)
            .map_err(|problem| (lines.offset(model.run.text), problem))?;
        let row = lines.row(end);
        let starts_another = |row: &RowText<'_>| {
            let is_labelled = row.before.contains(char::is_alphabetic)
                && !grid::follows_on(label, row.before, height);
            (row.run.style == Style::Drawn) != (model.run.style == Style::Drawn)
                || (is_labelled && (height == width || names::role_of(row.before).is_some()))
                || (height == width && row.run.len != width && lines.starts_a_square(end))
        };
        let belongs =
            row.as_ref().is_some_and(RowText::is_bare) || lines.looks_like(end, &model.run);
        if !belongs
            || stated_height == Some(height)
            || row.as_ref().is_some_and(starts_another)
            || sizes::stated_at(lines, end, 1).is_some()
        {
            return Ok(end);
        }
        end += 1;
    }
}

/// Whether a line is too full of cells to be anything but a grid, though it has no known form.
fn is_unreadable(lines: &Lines<'_>, index: usize) -> bool {
    let line = lines.get(index).text;
    let cells = cell::count_in(line);
    let is_first_row_of =
        |below: RowText<'_>| below.is_bare() && lines.looks_like(index, &below.run);
    cells >= 6
        && !line.contains(['[', '{'])
        && 2 * cells > line.matches(char::is_alphanumeric).count()
        && !lines.row(index + 1).is_some_and(is_first_row_of)
}
