//! Finds the cells in one line, and what stands beside them.

use std::ops::Range;

use crate::cell::{SEPARATORS, WILDCARDS};
use crate::packer::Row;
use crate::{Problem, cell};

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
const PUNCTUATION: [char; 11] = ['[', ']', '{', '}', '(', ')', ':', '=', '/', '<', '>'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// `0 1 1`.
    Separated,
    /// `011`.
    Joined,
    /// `.##`.
    Drawn,
    /// One `true` or `false`, which is more often a case's answer.
    Boolean,
}

/// Fields that look like cells, with only separators between them. `011` is a run by itself.
#[derive(Clone, Debug)]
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

impl Run<'_> {
    /// An error has its offset in the run.
    pub(super) fn cells(&self) -> Result<Row, (usize, Problem)> {
        let mut row = Row::default();
        match self.style {
            Style::Joined => {
                return cell::unseparated_row(self.text)
                    .map_err(|(at, c)| (at, Problem::not_a_cell(&c.to_string())));
            }
            Style::Drawn => {
                for (at, c) in self.text.char_indices().filter(|(_, c)| !SEPARATORS.contains(c)) {
                    let value = cell::of_char(c).filter(|_| !c.is_ascii_digit());
                    row.push(value.ok_or_else(|| (at, Problem::not_a_cell(&c.to_string())))?);
                }
            }
            Style::Separated | Style::Boolean => {
                // Between tabs, `1,1` is one number.
                let mut between_tabs = self.text.split('\t').map(trim);
                if let Some(number) = between_tabs.find(|field| field.contains(','))
                    && number.len() < self.text.len()
                    && cell::fields(number).count() == 2
                {
                    return Err((cell::offset_in(self.text, number), Problem::not_a_cell(number)));
                }
                cell::take_fields(self.text, &mut row)?;
            }
        }
        Ok(row)
    }
}

impl<'t> RowText<'t> {
    pub(super) fn find(line: &'t str) -> Option<Self> {
        let mut runs = runs_in(line);
        let run = runs.iter().rev().max_by_key(|run| run.len)?.clone();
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
        let delimiter = DELIMITERS.into_iter().find(|&mark| self.run.text.contains(mark));
        delimiter.map_or(0, |mark| self.before.matches(mark).count())
    }

    /// The rows of two grids, if the line has two runs or one gap that is wider than the others.
    pub(super) fn halves(&self) -> Option<[&'t str; 2]> {
        match &self.runs[..] {
            [left, right] if left.style == right.style => Some([left.text, right.text]),
            [only]
                if only.len >= 4
                    && only.style != Style::Joined
                    && cell::fields(only.text).all(|field| field.len() == 1) =>
            {
                let ends: Vec<usize> = cell::fields(only.text)
                    .map(|field| cell::offset_in(only.text, field))
                    .collect();
                let gap = |index: &usize| ends[*index] - ends[index - 1];
                let widest = (2..ends.len() - 1).max_by_key(gap)?;
                let stands_out =
                    (1..ends.len()).all(|other| other == widest || gap(&other) < gap(&widest));
                stands_out.then(|| only.text.split_at(ends[widest]).into())
            }
            _ => None,
        }
    }
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(SEPARATORS)
}

/// A row of `#` and `.`, or one that nearly is: a typing error must not pass for a comment.
pub(in crate::paste) fn is_drawn(line: &str) -> bool {
    line.trim_start().chars().take(3).any(is_drawn_cell) && {
        let (drawn, all) = drawn_marks(line);
        // `.1.` is a row of digits, with dots for cells that don't matter.
        let has_wildcards = line.contains(['0', '1']) && line.matches('.').count() == drawn;
        drawn == all || (3 * drawn >= 2 * all && is_evenly_spaced(line, all) && !has_wildcards)
    }
}

fn is_drawn_cell(c: char) -> bool {
    !c.is_ascii_digit() && cell::of_char(c).is_some()
}

/// How many of a line's marks are drawn cells, and how many it has.
fn drawn_marks(line: &str) -> (usize, usize) {
    let marks = || line.chars().filter(|c| !SEPARATORS.contains(c));
    (marks().filter(|&c| is_drawn_cell(c)).count(), marks().count())
}

fn is_evenly_spaced(line: &str, marks: usize) -> bool {
    [1, marks].contains(&cell::fields(line).count())
}

fn runs_in(line: &str) -> Vec<Run<'_>> {
    if is_drawn(line) {
        return vec![Run { text: trim(line), style: Style::Drawn, len: drawn_marks(line).1 }];
    }
    let mut spans: Vec<(Range<usize>, Style, usize)> = Vec::new();
    // In `1 0; 1 1` a semicolon ends a row, and in `1;0` or `1; 0` only a cell.
    let ends_rows = line.contains(';')
        && line
            .split(';')
            .filter(|piece| cell::fields(piece).filter(|field| looks_like_cells(field)).count() > 1)
            .count()
            > 1;
    let fields = line.split(|c| SEPARATORS.contains(&c) || PUNCTUATION.contains(&c));
    for field in fields.filter(|field| looks_like_cells(field)) {
        let start = cell::offset_in(line, field);
        let is_joined =
            field.len() > 1 && cell::value(field).is_none() && !field.contains(['.', '-', '+']);
        let continues = |end: usize| {
            let gap = &line[end..start];
            let has_empty_field = DELIMITERS.iter().any(|&mark| gap.matches(mark).count() > 1);
            trim(gap).is_empty() && !has_empty_field && !(ends_rows && gap.contains(';'))
        };
        match spans.last_mut() {
            Some((span, style, len))
                if !is_joined && *style != Style::Joined && continues(span.end) =>
            {
                (span.end, *style, *len) = (start + field.len(), Style::Separated, *len + 1);
            }
            _ if is_joined => spans.push((start..start + field.len(), Style::Joined, field.len())),
            _ if cell::is_boolean(field) => {
                spans.push((start..start + field.len(), Style::Boolean, 1))
            }
            _ => spans.push((start..start + field.len(), Style::Separated, 1)),
        }
    }
    spans.into_iter().map(|(span, style, len)| Run { text: &line[span], style, len }).collect()
}

/// A cell or a row of them, a number, or a mistyped one: `llO`, `1x1`.
fn looks_like_cells(field: &str) -> bool {
    let count = |marks: &[u8]| field.bytes().filter(|byte| marks.contains(byte)).count();
    let is_number = || field.parse::<f64>().is_ok() && field.contains(|c: char| c.is_ascii_digit());
    matches!(field, "0" | "1")
        || (!field.is_empty()
            && (count(b"01lIOo") == field.len()
                || (2 * count(b"01") > field.len()
                    && field.is_ascii()
                    && field.matches('-').count() < 2)
                || cell::value(field).is_some()
                || is_number()))
}

/// If `line` would be a row of that width and style but for some slip, the place and the slip.
pub(super) fn slip_in(line: &str, width: usize, style: Style) -> Option<(usize, Problem)> {
    let not_a_cell = |text: &str| (cell::offset_in(line, text), Problem::not_a_cell(text));
    if style == Style::Drawn {
        let (drawn, all) = drawn_marks(line);
        let is_like = drawn > 0 && all == width && is_evenly_spaced(line, all);
        return is_like.then(|| Run { text: line, style, len: all }.cells().err())?;
    }
    if let Some(wildcard) = wildcard_in(line, width) {
        return Some(not_a_cell(wildcard));
    }
    if style == Style::Joined {
        let field = trim(line);
        let is_like =
            field.chars().count() == width && 2 * field.matches(['0', '1']).count() >= width;
        let (at, c) = is_like.then(|| cell::unseparated_row(field).err())??;
        return Some(not_a_cell(&field[at..at + c.len_utf8()]));
    }
    let inner = line.trim_matches(|c| SEPARATORS.contains(&c) || "[]".contains(c));
    let fields: Vec<&str> = match DELIMITERS.into_iter().find(|&mark| inner.contains(mark)) {
        Some(delimiter) => inner.split(delimiter).map(trim).collect(),
        None => inner.split_whitespace().collect(),
    };
    let others: Vec<&str> =
        fields.iter().copied().filter(|field| cell::value(field).is_none()).collect();
    let is_like = 2 * others.len() < width
        || (others.len() < width && others.iter().copied().all(stands_for_a_cell));
    let &first = others.first().filter(|_| is_like && fields.len() == width)?;
    Some(if first.is_empty() {
        (cell::offset_in(line, first), Problem::EmptyCell)
    } else {
        not_a_cell(first)
    })
}

/// The first wildcard of a row such as `x1x` or `? ? ?`, as people write a pattern.
fn wildcard_in(line: &str, width: usize) -> Option<&str> {
    let marks: String = line.chars().filter(|c| !SEPARATORS.contains(c)).take(width + 1).collect();
    // `---` is a rule, and `1.` a cell or the number of an item.
    let is_a_row = marks.len() == width
        && marks.chars().all(|c| c == '0' || c == '1' || WILDCARDS.contains(&c))
        && marks.contains(['0', '1', '?', 'x', 'X'])
        && !["0.", "1.", "x", "X"].contains(&&*marks)
        && is_evenly_spaced(line, width);
    line.matches(WILDCARDS).next().filter(|_| is_a_row)
}

/// A slip of one character, or a spreadsheet's mark for a missing value. Neither is a caption's word.
fn stands_for_a_cell(field: &str) -> bool {
    let is_missing =
        ["n/a", "na", "nan", "null", "none"].iter().any(|word| field.eq_ignore_ascii_case(word));
    match field.len() {
        ..=1 => field != "=" && field != ":",
        _ => is_missing || field.starts_with(['#', '=']) || cell::is_ellipsis(field),
    }
}

/// Whether `line` has two cells or more, even if mistyped.
pub(super) fn has_cells(line: &str, style: Style) -> bool {
    if style == Style::Drawn {
        return drawn_marks(line).0 > 2
            || cell::fields(line).any(|field| field.len() > 1 && field.chars().all(is_drawn_cell));
    }
    // It may be a rule, or a row of wildcards.
    if trim(line).is_empty() && line.matches('*').count() > 1 {
        return true;
    }
    let fields = line.split(|c| SEPARATORS.contains(&c) || PUNCTUATION.contains(&c));
    let is_mostly_cells = |field: &&str| {
        let lookalikes = field.matches(['0', '1', 'l', 'I', 'O', 'o']).count();
        // Not a column's name, such as `c1`, nor a date.
        let is_mistyped = cell::count_in(field) > 1 && 2 * lookalikes > field.chars().count();
        lookalikes == field.len() || is_mistyped || cell::value(field).is_some()
    };
    let cells_in = |field: &str| if cell::is_boolean(field) { 1 } else { field.len() };
    fields.filter(is_mostly_cells).map(cells_in).sum::<usize>() > 1
}

/// Whether a line is too full of cells to be anything else, whatever its form.
pub(super) fn is_full_of_cells(line: &str) -> bool {
    let cells = cell::count_in(line);
    cells >= 6
        && !line.contains(['[', '{'])
        && 2 * cells > line.matches(char::is_alphanumeric).count()
}
