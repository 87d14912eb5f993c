//! A text as lines, and which of them look like rows.

use std::ops::Range;

use super::row::{self, RowText, Run, Style};
use super::slips;
use crate::cell;
use crate::error::Problem;
use crate::paste::block::Block;
use crate::paste::names;
use crate::paste::text::Flaw;
use crate::paste::tokens::{Kind, Tokens};

#[derive(Clone, Copy, Default)]
pub(super) struct Line<'t> {
    pub(super) whole: &'t str,
    /// Without its comment, and without a table's headings. Empty for markup and within a list.
    pub(super) text: &'t str,
    /// For a row of a table: how many cells it must have.
    pub(super) columns: Option<usize>,
}

pub(super) struct Lines<'t> {
    text: &'t str,
    pub(super) all: Vec<Line<'t>>,
    has_digits: bool,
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
            if !is_a_tables_rule(whole) {
                let (whole, len) = if is_in_a_list { (&whole[..0], 0) } else { (whole, len) };
                all.push(Line { whole, text: &whole[..len], columns: None });
            }
            start = end;
        }
        Self { text: tokens.text, all, has_digits: tokens.text.contains(['0', '1']) }
    }

    /// Past either end, the lines are empty.
    pub(super) fn get(&self, index: usize) -> Line<'t> {
        self.all.get(index).copied().unwrap_or_default()
    }

    /// What may be cells in a line. A mistyped row of a drawing can look like a comment.
    pub(super) fn text_for(&self, index: usize, style: Style) -> &'t str {
        let Line { whole, text, .. } = self.get(index);
        if style == Style::Drawn && !cell::is_drawn_row(text) { whole } else { text }
    }

    pub(super) fn row(&self, index: usize) -> Option<RowText<'t>> {
        let line = self.get(index);
        // Where cells are digits, a lone `true` is a case's answer.
        let is_an_answer = |row: &RowText<'_>| {
            self.has_digits && line.columns.is_none() && cell::is_boolean(row.run.text)
        };
        RowText::find(line.text).filter(|row| !is_an_answer(row))
    }

    pub(super) fn offset(&self, part: &str) -> usize {
        cell::offset_in(self.text, part)
    }

    pub(super) fn span(&self, part: &str) -> Range<usize> {
        self.offset(part)..self.offset(part) + part.len()
    }

    pub(super) fn not_a_cell(&self, part: &str) -> Flaw {
        (self.offset(part), Problem::not_a_cell(part))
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
            || self.get(index).columns.is_some()
            || (row.run.len > 1 && row.run.cells().is_ok() && (is_named() || has_its_like()))
    }

    /// Whether a line with more than cells in it may be a row of the grid that `model` is a row of.
    pub(super) fn looks_like(&self, index: usize, model: &Run<'_>) -> bool {
        let has_such_a_run = |row: RowText<'_>| {
            // One cell looks like a row only after `key:`, and not after `key` or `Test`.
            let follows_a_name =
                row.before.contains([':', '=']) && names::role_of(row.before).is_some();
            row.run.len == model.len
                && (slips::has_cells(row.run.text, model.style) || follows_a_name)
        };
        self.get(index).columns.is_some()
            || self.row(index).is_some_and(has_such_a_run)
            || slips::is_mistyped_row(self.text_for(index, model.style), model)
    }

    pub(super) fn starts_a_square(&self, index: usize) -> bool {
        let width = |index| self.row(index).filter(RowText::is_clean).map(|row| row.run.len);
        width(index).is_some_and(|side| {
            side > 1 && (1..side).all(|below| width(index + below) == Some(side))
        })
    }
}

/// `|---|---|`, `+---+---+` or `=== ===`. A rule without columns may part two grids, and stays.
fn is_a_tables_rule(line: &str) -> bool {
    let stretches = line.split_whitespace().filter(|stretch| stretch.len() > 1);
    line.chars().all(|c| "|-=+: ".contains(c))
        && line.contains(['-', '='])
        && (line.contains(['|', '+']) || stretches.count() > 1)
}
