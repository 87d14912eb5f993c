//! Grids whose rows are lines, with no brackets around them.
//!
//! A block starts from a line that is surely a row, and takes in every neighbouring line that looks
//! like one. `table` then has to account for all that is in those lines. A line of sizes says where
//! the next blocks end.

mod headings;
mod lines;
mod row;
mod sizes;
mod table;
mod wildcards;

use lines::Lines;
pub(super) use row::is_drawn;
use row::{RowText, Style};
use sizes::Promises;

use super::block::{Block, add};
use super::names;
use super::text::Flaw;
use super::tokens::Tokens;
use crate::Problem;

/// `lists` are the blocks in brackets, and `wanted` is how many grids make a case.
pub(super) fn blocks(
    tokens: &Tokens<'_>,
    lists: &[Block],
    wanted: usize,
) -> Result<Vec<Block>, Flaw> {
    let mut lines = Lines::of(tokens, lists);
    headings::take_off(&mut lines);
    let (mut blocks, mut promises) = (Vec::new(), Promises::new(wanted));
    let (mut index, mut floor) = (0, 0);
    while index < lines.all.len() {
        let (found, end) = if let Some(sizes) = sizes::stated_at(&lines, index, &promises) {
            (promises.make(&lines, index, sizes)?, index + 1)
        } else if let Some(mut block) = table::on_one_line(&lines, index) {
            promises.check(&mut block);
            (vec![block], index + 1)
        } else if let Some(row) = lines.row(index).filter(|row| lines.is_surely_a_row(index, row)) {
            let start =
                (floor..index).rev().take_while(|&above| lines.looks_like(above, &row)).last();
            let start = start.unwrap_or(index);
            let end = end_of_block(&lines, start, index, &row, &promises)?;
            let mut found = table::read(&lines, start..end, &row, floor);
            found.iter_mut().for_each(|block| promises.check(block));
            (found, end)
        } else if row::is_full_of_cells(lines.get(index).text) && !lines.has_a_row_below(index) {
            (vec![table::unreadable(&lines, index)], index + 1)
        } else {
            index += 1;
            continue;
        };
        for mut block in found {
            let its_lines = lines.index_at(block.span.start)..end;
            if let (Some((height, _)), Some(looks)) = (block.size(), &mut block.plain) {
                looks.wildcards = wildcards::in_every_row(&lines, its_lines, height);
            }
            add(&mut blocks, block)?;
        }
        (index, floor) = (end, end);
    }
    blocks.extend(promises.broken(tokens.text.len()));
    Ok(blocks)
}

/// `model` is the line at `index`, of the block that begins at `start`.
fn end_of_block(
    lines: &Lines<'_>,
    start: usize,
    index: usize,
    model: &RowText<'_>,
    promises: &Promises,
) -> Result<usize, Flaw> {
    let label = lines.row(start).map_or("", |first| first.before);
    for end in index + 1.. {
        let (height, width) = (end - start, model.run.len);
        Problem::check_size(height, width)
            .map_err(|problem| (lines.offset(model.run.text), problem))?;
        let row = lines.row(end);
        let starts_another = |row: &RowText<'_>| {
            let styles = [row.run.style, model.run.style];
            let is_other_style = styles[0] != styles[1]
                && (styles.contains(&Style::Drawn)
                    || (styles.contains(&Style::Boolean) && row.is_clean()));
            let is_labelled = row.before.contains(char::is_alphabetic)
                && !table::follows_on(label, row.before, height);
            is_other_style
                || (is_labelled && (height == width || names::role_of(row.before).is_some()))
                || (height == width && row.run.len != width && lines.starts_a_square(end))
        };
        let belongs = row.as_ref().is_some_and(RowText::is_bare) || lines.looks_like(end, model);
        if !belongs
            || promises.next_height() == Some(height)
            || row.as_ref().is_some_and(starts_another)
            || sizes::stated_at(lines, end, promises).is_some()
        {
            return Ok(end);
        }
    }
    unreachable!("the lines past the end are empty")
}
