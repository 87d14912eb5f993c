//! Rows with something else in place of a cell: a typing error, a missing value or a wildcard.
//! They must be told from a title or a remark, or the grid would lose them in silence.

use super::row::{self, DELIMITERS, RowText, Run, Style};
use crate::cell::{self, SEPARATORS, WILDCARDS};
use crate::role::Role;

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// Whether `line` would be a row like `model` but for some slips.
pub(super) fn is_mistyped_row(line: &str, model: &Run<'_>) -> bool {
    [Some(line), after_bullet(line)].into_iter().flatten().any(|text| has_slips(text, model))
}

fn has_slips(line: &str, model: &Run<'_>) -> bool {
    let fields = fields_of(line, model.style);
    let slips: Vec<&str> =
        fields.iter().copied().filter(|field| !is_cell(field, model.style)).collect();
    if fields.len() != model.len || slips.is_empty() || fields == [""] {
        return false;
    }
    let has_cells = slips.len() < model.len;
    let is_placeholder = |field: &&str| {
        // Alone on its line, an `x` or a dash is a name or a bullet.
        let is_wildcard = *field == "?" || (model.len > 1 && cell::is_wildcard(field));
        let is_typo = has_cells && field.len() <= 1 && !field.contains(['=', ':']);
        is_wildcard || cell::is_missing(field) || (is_typo && model.style == Style::Separated)
    };
    // A line of a sheet with a word in each column is a row, whatever the words are.
    let fills_the_columns = || {
        [',', ';', '\t'].iter().any(|&mark| line.contains(mark) && model.text.contains(mark))
            && slips.iter().all(|field| !field.contains(' ') && Role::in_name(field).is_none())
    };
    let is_a_rule = line.trim().chars().all(|c| c == '-');
    (slips.iter().all(is_placeholder) && !is_a_rule)
        || match model.style {
            Style::Separated => 2 * slips.len() < model.len || fills_the_columns(),
            Style::Joined => 2 * slips.len() <= model.len,
            Style::Drawn => has_cells,
        }
}

/// The first thing in a row that is no cell. It may be an empty field.
pub(super) fn first_in(line: &str, style: Style) -> Option<&str> {
    let first = |text| fields_of(text, style).into_iter().find(|field| !is_cell(field, style));
    after_bullet(line).and_then(first).or(first(line))
}

/// Cuts a line as if it were a row in that style.
fn fields_of(line: &str, style: Style) -> Vec<&str> {
    let inner = line.trim_matches(|c| c != '*' && (SEPARATORS.contains(&c) || "[]".contains(c)));
    match (style, DELIMITERS.into_iter().find(|&mark| inner.contains(mark))) {
        (Style::Joined, _) => cell::chars(inner).collect(),
        (Style::Drawn, None) if !inner.contains(' ') => cell::chars(inner).collect(),
        (_, Some(mark)) => inner.split(mark).map(without_emphasis).collect(),
        (_, None) if inner.is_empty() => vec![inner],
        (_, None) => inner.split_whitespace().collect(),
    }
}

fn without_emphasis(field: &str) -> &str {
    let field = field.trim_matches([' ', '"']);
    if field == "*" { field } else { field.trim_matches('*') }
}

fn is_cell(field: &str, style: Style) -> bool {
    if style == Style::Drawn { cell::drawn(field) } else { cell::value(field) }.is_some()
}

/// Whether `line` has two cells or more, even if mistyped.
pub(super) fn has_cells(line: &str, style: Style) -> bool {
    let cells_in = |field: &str| {
        let count = |marks: &str| field.matches(|c| marks.contains(c)).count();
        // Not a column's name, such as `c1`, nor a date.
        let is_mistyped = count("01") > 1 && 2 * count(cell::LOOKALIKES) > field.chars().count();
        match style {
            Style::Drawn if cell::is_drawn_row(field) => field.chars().count(),
            Style::Drawn => 0,
            _ if cell::value(field).is_some() => 1,
            _ if is_mistyped || cell::has_only_lookalikes(field) => field.len(),
            _ => 0,
        }
    };
    row::words(line).map(cells_in).sum::<usize>() > 1
}

/// A wildcard among or beside a row's cells. One in a label or a remark doesn't count.
pub(super) fn wildcard_in(line: &str) -> Option<&str> {
    // A bullet before a bracket is surely no cell.
    let line = after_bullet(line).filter(|rest| rest.starts_with(BRACKETS)).unwrap_or(line);
    let row = line.contains(WILDCARDS).then(|| RowText::find(line))??;
    // A star counts as a separator, so it hides between the cells or right beside them.
    let start = row.before.trim_end_matches(SEPARATORS).len();
    let end = line.len() - row.after.trim_start_matches(SEPARATORS).len();
    let star = line[start..end].matches('*').next();
    wildcard_without_words(row.before).or(star).or(wildcard_without_words(row.after))
}

/// The first wildcard of a text that has nothing but wildcards and cells.
fn wildcard_without_words(text: &str) -> Option<&str> {
    let mut others = cell::fields(text)
        .flat_map(|field| field.split(BRACKETS))
        .filter(|field| !field.is_empty() && cell::value(field).is_none());
    others.next().filter(|first| cell::is_wildcard(first) && others.all(cell::is_wildcard))
}

fn after_bullet(line: &str) -> Option<&str> {
    ["* ", "- "].into_iter().find_map(|bullet| line.trim_start().strip_prefix(bullet))
}

/// After any bullet, Markdown has only stars. They come in twos, and touch the text that they stress.
pub(super) fn may_be_markdown(line: &str) -> bool {
    let text = after_bullet(line).unwrap_or(line);
    let has_lone_star = text.split([' ', '\t', ',', ';', '|']).any(|field| field == "*");
    text.matches('*').count().is_multiple_of(2)
        && !has_lone_star
        && wildcard_without_words(text).is_none()
}
