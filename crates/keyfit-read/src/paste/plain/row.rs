//! Finds the cells in one line, and what stands beside them.

use crate::cell::{self, SEPARATORS};
use crate::packer::Row;

/// The separators of which two in a row leave an empty field.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// `0 1 1`.
    Separated,
    /// `011`.
    Joined,
    /// `.##`.
    Drawn,
}

/// Fields that look like cells, with only separators between them. `011` is a run by itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run<'t> {
    pub(super) text: &'t str,
    pub(super) style: Style,
    pub(super) len: usize,
}

/// A line with some run in it.
pub(super) struct RowText<'t> {
    pub(super) before: &'t str,
    /// The longest.
    pub(super) run: Run<'t>,
    pub(super) after: &'t str,
    /// All those of two cells or more.
    pub(super) runs: Vec<Run<'t>>,
}

impl<'t> Run<'t> {
    /// An error is the text that is no cell.
    pub(super) fn cells(&self) -> Result<Row, &'t str> {
        let mut row = Row::default();
        // Between tabs, `1,1` is one number.
        let is_decimal = |field: &&str| field.contains(',') && cell::fields(field).count() == 2;
        if self.style != Style::Separated {
            cell::fields(self.text).try_for_each(|field| row.take_chars(field))?;
        } else if self.text.contains('\t')
            && let Some(number) = self.text.split('\t').map(trim).find(is_decimal)
        {
            return Err(number);
        } else {
            row.take_fields(self.text)?;
        }
        Ok(row)
    }
}

impl<'t> RowText<'t> {
    pub(super) fn find(line: &'t str) -> Option<Self> {
        let mut runs = runs_in(line);
        let run = *runs.iter().rev().max_by_key(|run| run.len)?;
        let start = cell::offset_in(line, run.text);
        runs.retain(|run| run.len > 1);
        Some(Self { before: &line[..start], after: &line[start + run.text.len()..], run, runs })
    }

    /// In one pair of brackets, as `print(row)` gives. `(1)` numbers an example.
    pub(super) fn is_bracketed(&self) -> bool {
        let brackets = (trim(self.before).trim_start_matches("- "), trim(self.after));
        brackets == ("[", "]") || (self.run.len > 1 && matches!(brackets, ("(", ")") | ("{", "}")))
    }

    /// Whether the run is all there is.
    pub(super) fn is_clean(&self) -> bool {
        self.is_bracketed() || (trim(self.before).is_empty() && trim(self.after).is_empty())
    }

    /// Whether it has nothing but numbers and separators.
    pub(super) fn is_bare(&self) -> bool {
        self.is_clean()
            || [self.before, self.after].into_iter().flat_map(cell::fields).all(looks_like_cells)
    }

    /// The empty fields before the first cell: a table need not start in a sheet's first column.
    pub(super) fn indent(&self) -> usize {
        // Before `110` or `1 1 0`, a tab only indents the text.
        let counts = |mark: char| self.run.len == 1 || self.run.text.contains(mark);
        self.before.matches(|c| DELIMITERS.contains(&c) && counts(c)).count()
    }

    /// The rows of two grids, if the line has two runs or one gap that is wider than the others.
    pub(super) fn halves(&self) -> Option<[&'t str; 2]> {
        let text = match &self.runs[..] {
            [left, right] if left.style == right.style => return Some([left.text, right.text]),
            [only] if cell::fields(only.text).all(|field| field.len() == 1) => only.text,
            _ => return None,
        };
        let starts: Vec<usize> =
            cell::fields(text).map(|field| cell::offset_in(text, field)).collect();
        let gap = |index: &usize| starts[*index] - starts[index - 1];
        let widest = (2..starts.len().saturating_sub(1)).max_by_key(gap)?;
        let stands_out =
            (1..starts.len()).all(|other| other == widest || gap(&other) < gap(&widest));
        stands_out.then(|| text.split_at(starts[widest]).into())
    }
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(SEPARATORS)
}

/// The fields of a line, parted by brackets and other punctuation too.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    const PUNCTUATION: [char; 11] = ['[', ']', '{', '}', '(', ')', ':', '=', '/', '<', '>'];
    line.split(|c| SEPARATORS.contains(&c) || PUNCTUATION.contains(&c))
}

/// Whether the text between two cells has an empty field.
pub(super) fn skips_a_field(gap: &str) -> bool {
    gap.len() > 1 && DELIMITERS.iter().any(|&mark| gap.matches(mark).count() > 1)
}

fn runs_in(line: &str) -> Vec<Run<'_>> {
    if cell::is_drawn_row(line) {
        let len = cell::fields(line).flat_map(str::chars).count();
        return vec![Run { text: trim(line), style: Style::Drawn, len }];
    }
    // In `1 0; 1 1` a semicolon ends a row, and in `1;0` or `1; 0` only a cell.
    let is_a_row =
        |piece: &&str| cell::fields(piece).filter(|field| looks_like_cells(field)).nth(1).is_some();
    let semicolons_end_rows = line.split(';').filter(is_a_row).count() > 1;
    let joins = |gap: &str| {
        trim(gap).is_empty() && !skips_a_field(gap) && !(semicolons_end_rows && gap.contains(';'))
    };
    let (mut runs, mut last_end): (Vec<Run<'_>>, _) = (Vec::new(), 0);
    for text in words(line).filter(|field| looks_like_cells(field)) {
        let start = cell::offset_in(line, text);
        let gap = &line[last_end..start];
        last_end = start + text.len();
        if text.len() > 1 && cell::value(text).is_none() && !text.contains(['.', '-', '+']) {
            runs.push(Run { text, style: Style::Joined, len: text.len() });
        } else if let Some(run) = runs.last_mut()
            && run.style == Style::Separated
            && joins(gap)
        {
            (run.text, run.len) = (&line[cell::offset_in(line, run.text)..last_end], run.len + 1);
        } else {
            runs.push(Run { text, style: Style::Separated, len: 1 });
        }
    }
    runs
}

/// A cell or a row of them, a number, or a mistyped one: `llO`, `1x1`.
fn looks_like_cells(field: &str) -> bool {
    let is_number = || field.parse::<f64>().is_ok() && field.contains(|c: char| c.is_ascii_digit());
    // Two dashes make a date.
    let is_mostly_cells = || {
        2 * cell::count_in(field) > field.len()
            && field.is_ascii()
            && field.matches('-').count() < 2
    };
    !field.is_empty()
        && (cell::has_only_lookalikes(field)
            || is_mostly_cells()
            || cell::value(field).is_some()
            || is_number())
}
