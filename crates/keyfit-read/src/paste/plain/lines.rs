//! A text as lines, and which of them look like rows.

use super::row::{self, RowText, Style};
use crate::cell;
use crate::paste::block::Block;
use crate::paste::names;
use crate::paste::tokens::{Kind, Tokens};

#[derive(Clone, Copy, Default)]
pub(super) struct Line<'t> {
    pub(super) whole: &'t str,
    /// Without its comment. It is empty if the line is markup or part of a list.
    pub(super) text: &'t str,
    /// For a row of a table: how many its header names. `text` is then without the index.
    pub(super) columns: Option<usize>,
    /// It is the first row of a table that has a header of numbers and no index.
    pub(super) is_under_bare_numbers: bool,
}

pub(super) struct Lines<'t> {
    pub(super) text: &'t str,
    pub(super) all: Vec<Line<'t>>,
    /// Whether any cell is written as a digit.
    pub(super) has_digits: bool,
}

impl<'t> Lines<'t> {
    pub(super) fn of(tokens: &Tokens<'t>, lists: &[Block]) -> Self {
        let mut lists = lists.iter().filter(|list| !list.is_doubtful).peekable();
        let (mut all, mut start) = (Vec::new(), 0);
        for line in tokens.list.split_inclusive(|token| token.kind == Kind::Newline) {
            let end = line[line.len() - 1].end();
            let whole = tokens.text[start..end].trim_end_matches('\n');
            while lists.next_if(|list| list.span.end <= start).is_some() {}
            let is_in_a_list = lists.peek().is_some_and(|list| list.span.start < end);
            // A comment between cells is left in, and so is refused.
            let comment = line.iter().rev().take_while(|token| token.is_filler()).last();
            let len = comment.map_or(whole.len(), |token| token.start() - start);
            let has_columns = whole.contains(['|', '+'])
                || whole.split_whitespace().filter(|stretch| stretch.len() > 1).count() > 1;
            let is_rule = whole.contains(['-', '='])
                && has_columns
                && whole.chars().all(|c| "|-=+: ".contains(c));
            if !is_rule {
                let (whole, len) = if is_in_a_list { (&whole[..0], 0) } else { (whole, len) };
                all.push(Line { whole, text: &whole[..len], ..Line::default() });
            }
            start = end;
        }
        Self { text: tokens.text, all, has_digits: tokens.text.contains(['0', '1']) }
    }

    /// Past either end, the lines are empty.
    pub(super) fn get(&self, index: usize) -> Line<'t> {
        self.all.get(index).copied().unwrap_or_default()
    }

    pub(super) fn row(&self, index: usize) -> Option<RowText<'t>> {
        RowText::find(self.get(index).text)
    }

    pub(super) fn offset(&self, part: &str) -> usize {
        cell::offset_in(self.text, part)
    }

    /// The line that has the place `at`.
    pub(super) fn index_at(&self, at: usize) -> usize {
        self.all.partition_point(|line| self.offset(line.whole) <= at).saturating_sub(1)
    }

    pub(super) fn has_a_row_below(&self, index: usize) -> bool {
        self.row(index + 1).is_some_and(|row| row.is_bare() && self.looks_like(index, &row))
    }

    pub(super) fn is_surely_a_row(&self, index: usize, row: &RowText<'_>) -> bool {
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
    pub(super) fn looks_like(&self, index: usize, model: &RowText<'_>) -> bool {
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

    pub(super) fn starts_a_square(&self, index: usize) -> bool {
        let width = |index| self.row(index).filter(RowText::is_clean).map(|row| row.run.len);
        width(index).is_some_and(|side| {
            side > 1 && (1..side).all(|below| width(index + below) == Some(side))
        })
    }
}
