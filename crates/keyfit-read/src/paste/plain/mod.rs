//! Grids whose rows are lines, with no brackets around them.
//!
//! A block starts from a line that is surely a row, and takes in every neighbouring line that looks
//! like one. `table` then has to account for all that is in those lines. A line of sizes says where
//! the next blocks end.

mod row;
mod sizes;
mod table;
mod wildcards;

pub(super) use row::is_drawn;
use row::{RowText, Style};
use sizes::Promises;
use wildcards::Wildcards;

use super::tokens::{Kind, Tokens};
use super::{Block, Flaw, add, names};
use crate::{Problem, cell};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Looks {
    /// The place of text beside its cells. That is taken for a remark only if the grid is square.
    pub(super) must_be_square: Option<usize>,
    /// It is two lines, and the first is `1`: a row, or the size of a grid of one cell.
    pub(super) may_start_with_size: bool,
    pub(super) wildcards: Option<Wildcards>,
}

#[derive(Clone, Copy, Default)]
struct Line<'t> {
    whole: &'t str,
    /// Without its comment. It is empty if the line is markup or part of a list.
    text: &'t str,
}

struct Lines<'t> {
    text: &'t str,
    all: Vec<Line<'t>>,
    /// Whether any cell is written as a digit.
    has_digits: bool,
}

/// `lists` are the blocks in brackets, and `wanted` is how many grids make a case.
pub(super) fn blocks(
    tokens: &Tokens<'_>,
    lists: &[Block],
    wanted: usize,
) -> Result<Vec<Block>, Flaw> {
    let lines = Lines::of(tokens, lists);
    let (mut blocks, mut promises) = (Vec::new(), Promises::new(wanted));
    let (mut index, mut floor) = (0, 0);
    while index < lines.all.len() {
        let (found, end) = if let Some((mut block, end)) = table::one_column(&lines, index) {
            promises.check(&mut block);
            (vec![block], end)
        } else if let Some(sizes) = sizes::stated_at(&lines, index, &promises) {
            (promises.make(&lines, index, sizes)?, index + 1)
        } else if let Some(mut block) = table::on_one_line(&lines, index) {
            promises.check(&mut block);
            (vec![block], index + 1)
        } else if let Some(row) = lines.row(index).filter(|row| lines.is_surely_a_row(index, row)) {
            let start =
                (floor..index).rev().take_while(|&above| lines.looks_like(above, &row)).last();
            let start = start.unwrap_or(index);
            let end = lines.end_of_block(start, index, &row, &promises)?;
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
            let own = lines.index_at(block.span.start)..end;
            if let (Some((height, _)), Some(looks)) = (block.size(), &mut block.plain) {
                looks.wildcards = wildcards::in_every_row(&lines, own, height);
            }
            add(&mut blocks, block)?;
        }
        (index, floor) = (end, end);
    }
    blocks.extend(promises.broken(tokens.text.len()));
    Ok(blocks)
}

impl<'t> Lines<'t> {
    fn of(tokens: &Tokens<'t>, lists: &[Block]) -> Self {
        let mut lists = lists.iter().filter(|list| !list.is_doubtful).peekable();
        let (mut all, mut start) = (Vec::new(), 0);
        for own in tokens.list.split_inclusive(|token| token.kind == Kind::Newline) {
            let end = own[own.len() - 1].end();
            let whole = tokens.text[start..end].trim_end_matches('\n');
            while lists.next_if(|list| list.span.end <= start).is_some() {}
            let is_in_a_list = lists.peek().is_some_and(|list| list.span.start < end);
            // A comment between cells is left in, and so is refused.
            let comment = own.iter().rev().take_while(|token| token.is_filler()).last();
            let len = comment.map_or(whole.len(), |token| token.start() - start);
            let is_rule = whole.contains('-')
                && whole.contains(['|', '+'])
                && whole.chars().all(|c| "|-+: ".contains(c));
            if !is_rule {
                all.push(if is_in_a_list {
                    Line { whole: &whole[..0], text: &whole[..0] }
                } else {
                    Line { whole, text: &whole[..len] }
                });
            }
            start = end;
        }
        Self { text: tokens.text, all, has_digits: tokens.text.contains(['0', '1']) }
    }

    /// Past either end, the lines are empty.
    fn get(&self, index: usize) -> Line<'t> {
        self.all.get(index).copied().unwrap_or_default()
    }

    fn row(&self, index: usize) -> Option<RowText<'t>> {
        RowText::find(self.get(index).text)
    }

    fn offset(&self, part: &str) -> usize {
        cell::offset_in(self.text, part)
    }

    /// The line that has the place `at`.
    fn index_at(&self, at: usize) -> usize {
        self.all.partition_point(|line| self.offset(line.whole) <= at).saturating_sub(1)
    }

    fn has_a_row_below(&self, index: usize) -> bool {
        self.row(index + 1).is_some_and(|row| row.is_bare() && self.looks_like(index, &row))
    }

    fn is_surely_a_row(&self, index: usize, row: &RowText<'_>) -> bool {
        let has_its_like = || {
            self.row(index + 1)
                .is_some_and(|below| below.run.len == row.run.len && below.run.cells().is_ok())
        };
        let is_named = || {
            names::role_of(row.before).is_some()
                && (row.run.len > 3 || row::trim(row.after).is_empty())
        };
        row.is_bare()
            || (row.run.len > 1 && row.run.cells().is_ok() && (is_named() || has_its_like()))
    }

    /// Whether a line with more than cells in it may be a row of the grid that `model` is a row of.
    fn looks_like(&self, index: usize, model: &RowText<'_>) -> bool {
        let (width, style, line) = (model.run.len, model.run.style, self.get(index));
        let has_such_a_run = |row: RowText<'_>| {
            // One cell looks like a row only after `key:`, and not after `key` or `Test`.
            let follows_a_name =
                row.before.contains([':', '=']) && names::role_of(row.before).is_some();
            row.run.len == width && (row::has_cells(row.run.text, style) || follows_a_name)
        };
        self.row(index).is_some_and(has_such_a_run)
            || row::slip_in(
                if style == Style::Drawn { line.whole } else { line.text },
                width,
                style,
            )
            .is_some()
    }

    /// `model` is the line at `index`, of the block that begins at `start`.
    fn end_of_block(
        &self,
        start: usize,
        index: usize,
        model: &RowText<'_>,
        promises: &Promises,
    ) -> Result<usize, Flaw> {
        let label = self.row(start).map_or("", |first| first.before);
        for end in index + 1.. {
            let (height, width) = (end - start, model.run.len);
            Problem::check_size(height, width)
                .map_err(|problem| (self.offset(model.run.text), problem))?;
            let row = self.row(end);
            let starts_another = |row: &RowText<'_>| {
                let styles = [row.run.style, model.run.style];
                let is_other_style = styles[0] != styles[1]
                    && (styles.contains(&Style::Drawn)
                        || (styles.contains(&Style::Boolean) && row.is_clean()));
                let is_labelled = row.before.contains(char::is_alphabetic)
                    && !table::follows_on(label, row.before, height);
                is_other_style
                    || (is_labelled && (height == width || names::role_of(row.before).is_some()))
                    || (height == width && row.run.len != width && self.starts_a_square(end))
            };
            let belongs = row.as_ref().is_some_and(RowText::is_bare) || self.looks_like(end, model);
            if !belongs
                || promises.next_height() == Some(height)
                || row.as_ref().is_some_and(starts_another)
                || sizes::stated_at(self, end, promises).is_some()
            {
                return Ok(end);
            }
        }
        unreachable!("the lines past the end are empty")
    }

    fn starts_a_square(&self, index: usize) -> bool {
        let width = |index| self.row(index).filter(RowText::is_clean).map(|row| row.run.len);
        width(index).is_some_and(|side| {
            side > 1 && (1..side).all(|below| width(index + below) == Some(side))
        })
    }
}
