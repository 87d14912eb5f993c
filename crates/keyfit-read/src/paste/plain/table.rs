//! Takes the header and the index off a table, which are known by their structure:
//!
//! - a *header* has distinct names for the columns: all words, or all numbers that rise;
//! - an *index* is a first column that the header leaves room for, or whose numbers count on past 1.
//!
//! What is left of the rows is read as any other rows are.

use std::collections::BTreeSet;

use super::lines::Line;
use super::row::{RowText, Style};
use crate::cell;

/// How a table's lines are split. A blank stands for any stretch of blanks.
const DELIMITERS: [char; 5] = [',', '\t', ';', '|', ' '];

/// What programs put above an index.
const INDEX_NAMES: [&str; 6] = ["..", "unnamed: 0", "id", "index", "row", "행"];

/// The lines that stand for a table, and how many it had.
type Table<'t> = (Vec<Line<'t>>, usize);

pub(super) fn without_headings<'t>(lines: &[Line<'t>]) -> Vec<Line<'t>> {
    let (mut kept, mut index) = (Vec::with_capacity(lines.len()), 0);
    while let Some(&line) = lines.get(index) {
        let (above, rest) = (index.checked_sub(1).map_or("", |at| lines[at].text), &lines[index..]);
        let table = DELIMITERS.into_iter().find_map(|delimiter| {
            with_a_header(rest, delimiter).or_else(|| with_only_an_index(above, rest, delimiter))
        });
        let (table, len) = table.unwrap_or((vec![line], 1));
        kept.extend(table);
        index += len;
    }
    kept
}

fn with_a_header<'t>(lines: &[Line<'t>], delimiter: char) -> Option<Table<'t>> {
    let is_cell = |field| cell::value(field).is_some();
    let line = lines[0].text;
    // An empty row may follow a header, and pandas prints the name of an index on a line of its own.
    let first = (1..lines.len().min(3)).find(|&at| cell::fields(lines[at].text).any(is_cell))?;
    let (first_row, between) = (lines[first].text, if first > 1 { lines[1].text } else { "" });
    let index_names = filled_fields(between, delimiter).len();
    let is_a_row = cell::fields(line).take(3).filter_map(cell::value).count() == 3;
    if is_a_row || !first_row.contains(delimiter) {
        return None;
    }
    let header = Header::of(line, first_row, delimiter, index_names == 1)?;
    let (columns, in_first_row) = (header.names.len(), filled_fields(first_row, delimiter));
    let emptied = Line { text: &line[..0], ..lines[0] };
    let is_aligned = delimiter != ' ' || line.trim_end().len() == first_row.trim_end().len();
    if (in_first_row.len() == columns + 1 || (header.has_corner && delimiter != ' '))
        && index_names <= 1
        && let index = Index::of(&lines[first..], columns, delimiter)
        && header.leaves_room_for(&index.labels, is_aligned)
    {
        return Some(([vec![emptied], index.rows].concat(), first + index.len));
    }
    let is_over_cells = in_first_row.iter().all(|&field| is_cell(field));
    let names_each_cell = is_over_cells && in_first_row.len() == columns;
    let names_blanks_too = is_over_cells
        && in_first_row.len() < columns
        && fields(line, delimiter).count() == fields(first_row, delimiter).count();
    let is_sure = counts_up(&header.names)
        || (header.are_words && header.is_unmistakable && (names_each_cell || names_blanks_too));
    if is_sure && columns > 2 {
        // Without an index, an empty row below the header may be one of the grid.
        let above = if first > 1 { Line { text: between, ..emptied } } else { emptied };
        return Some((vec![above, Line { columns: Some(columns), ..lines[first] }], first + 1));
    }
    // Other words could be a title. They go only so that they are not taken for a mistyped row.
    (header.are_words && names_each_cell && columns > 1).then_some((vec![emptied], 1))
}

/// As `to_csv(header=False)` writes it.
fn with_only_an_index<'t>(above: &str, lines: &[Line<'t>], delimiter: char) -> Option<Table<'t>> {
    let first_label = cell::fields(lines[0].text).next()?;
    let labels = lines.iter().take(6).filter_map(|line| cell::fields(line.text).next());
    if !matches!(labels.take(3).collect::<Vec<_>>()[..], ["0", "1", "2"] | ["1", "2", "3"]) {
        return None;
    }
    let fields = filled_fields(lines[0].text, delimiter);
    let is_mid_grid = filled_fields(above, delimiter).len() == fields.len()
        && cell::fields(above).next().is_some_and(|label| label.parse::<usize>().is_ok());
    if is_mid_grid || !fields.iter().skip(1).any(|field| cell::value(field).is_some()) {
        return None;
    }
    let index = Index::of(lines, fields.len() - 1, delimiter);
    // The 2 of `0, 1, 2` could be a slip in a square.
    let may_be_a_slip = first_label == "0" && [index.rows.len(), fields.len()] == [3, 3];
    (index.labels.len() > 2 && counts_up(&index.labels) && !may_be_a_slip)
        .then_some((index.rows, index.len))
}

struct Header<'t> {
    /// Without that of the index, if it is known to be one.
    names: Vec<&'t str>,
    are_words: bool,
    /// It has a blank or a name above an index.
    has_corner: bool,
    /// Only a table has such a head, so a column more than it names is an index.
    is_unmistakable: bool,
}

impl<'t> Header<'t> {
    fn of(line: &'t str, row: &str, delimiter: char, has_index_name: bool) -> Option<Self> {
        // pandas ends a header with a backslash if more columns follow below.
        let mut names = filled_fields(line.trim_end_matches([' ', '\\']), delimiter);
        let indent = |line| fields(line, delimiter).take_while(|field| field.is_empty()).count();
        let mut has_corner =
            if delimiter == ' ' { line.starts_with("  ") } else { indent(line) > indent(row) };
        let is_over_first_column = names.len() == filled_fields(row, delimiter).len();
        let is_printed = delimiter == ' ' && line.contains("  ");
        if is_over_first_column && starts_with_a_corner(&names, has_index_name, is_printed) {
            has_corner = true;
            names.remove(0);
        }
        let has_cells = |row: RowText<'_>| row.runs.iter().any(|run| run.style == Style::Separated);
        let are_words = are_distinct_words(&names) && !RowText::find(line).is_some_and(has_cells);
        // R saves any name in quotes.
        let are_as_in_r =
            are_words && names.len() > 1 && (is_a_series(&names) || line.starts_with('"'));
        let is_unmistakable =
            are_as_in_r || (has_corner && has_index_name) || (!are_words && names.len() > 2);
        (are_words || rising(&names).is_some()).then_some(Self {
            names,
            are_words,
            has_corner,
            is_unmistakable,
        })
    }

    /// `is_aligned`: the header is not printed, or it ends where the first row does.
    fn leaves_room_for(&self, labels: &[&str], is_aligned: bool) -> bool {
        if !labels.iter().all(|label| cell::value(label).is_some()) {
            let are_labels = rising(labels).is_some() || are_distinct_words(labels);
            return are_labels && (self.has_corner || self.is_unmistakable);
        }
        // `,0,1` over `1,0,1` has lost a cell, and an indented title is no header.
        let starts_alike = self.are_words || self.names[0] == "1" || labels.first() == Some(&"0");
        let is_under_a_corner = self.has_corner && starts_alike && is_aligned;
        // Only R leaves out the corner beside words, and it counts from 1.
        let may_lack_a_corner = self.has_corner || !self.are_words || labels == ["1"];
        counts_up(labels) && (is_under_a_corner || (self.is_unmistakable && may_lack_a_corner))
    }
}

/// Whether the first name stands above an index, and not above cells.
fn starts_with_a_corner(names: &[&str], has_index_name: bool, is_printed: bool) -> bool {
    let [corner, _, ..] = *names else { return false };
    // `key 1` is a label, `size 2 3` a caption, and `x 0 1` may be a mistyped row.
    let are_numbers = rising(&names[1..]).is_some_and(|all| all.len() > 2 || all[0] == 0);
    let is_a_name = cell::fields(corner).all(is_a_word) && !cell::has_only_lookalikes(corner);
    INDEX_NAMES.contains(&&*corner.to_lowercase())
        || (is_a_name && are_numbers && !["x", "X", "ㅇ"].contains(&corner))
        || (is_a_name && has_index_name && (are_numbers || is_printed))
}

/// `V1 V2 V3` or `a b c`.
fn is_a_series(names: &[&str]) -> bool {
    let stems = names.iter().map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
    BTreeSet::from_iter(stems).len() == 1 || names.iter().all(|name| name.len() == 1)
}

/// Rows whose first field is taken for a label.
#[derive(Default)]
struct Index<'t> {
    labels: Vec<&'t str>,
    rows: Vec<Line<'t>>,
    /// How many lines they take, with the empty ones between them.
    len: usize,
}

impl<'t> Index<'t> {
    fn of(lines: &[Line<'t>], columns: usize, delimiter: char) -> Self {
        let mut index = Self::default();
        for (position, line) in lines.iter().enumerate() {
            let fields = filled_fields(line.text, delimiter);
            let Some((&label, cells)) = fields.split_first() else { continue };
            // A row with a slip or a remark still has the next number.
            let is_next = index.labels.last().is_none_or(|&last| is_next_number(last, label));
            let is_cell = |field: &&str| cell::value(field).is_some() || cell::is_missing(field);
            let has_blanks = cells.len() < columns && cells.iter().all(is_cell);
            let fits = (cells.len() == columns || has_blanks) && cells.iter().any(is_cell);
            // After an empty line, a `1` may as well start another grid.
            let goes_on = match position - index.len {
                0 => is_next || fits,
                _ => is_next && fits && (label != "1" || index.labels == ["0"]),
            };
            if !goes_on {
                break;
            }
            // A row without a number among numbered ones, such as a total, stays whole and is refused.
            let is_number = |label: &str| label.parse::<usize>().is_ok();
            let mut text = line.text;
            if is_number(label) || !index.labels.first().is_some_and(|first| is_number(first)) {
                text = text[cell::offset_in(text, label) + label.len()..]
                    .trim_start_matches(['*', '"']);
                index.labels.push(label);
            }
            index.rows.push(Line { text, columns: Some(columns), ..*line });
            index.len = position + 1;
        }
        index
    }
}

/// A delimiter in quotes parts nothing. Markdown may have the headings in bold.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_in_quotes = false;
    let parts = move |c| {
        is_in_quotes ^= c == '"';
        c == delimiter && !is_in_quotes
    };
    line.split(parts).map(|field| field.trim_matches([' ', '\t', '"', '*', '`']))
}

fn filled_fields(line: &str, delimiter: char) -> Vec<&str> {
    fields(line, delimiter).filter(|field| !field.is_empty()).collect()
}

/// Whether a field is neither cells, nor a number, nor what stands for a cell.
fn is_a_word(field: &str) -> bool {
    let is_a_mark = field.len() == 1 && !field.contains(char::is_alphabetic);
    let is_cells = cell::fields(field).all(|part| cell::value(part).is_some());
    !(is_a_mark || is_cells || cell::is_missing(field) || field.parse::<f64>().is_ok())
}

/// A wide sheet has the columns `II`, `IO` and even `NA`, so one clear word is enough.
fn are_distinct_words(fields: &[&str]) -> bool {
    let is_name = |field: &&str| is_a_word(field) || field.bytes().all(|c| c.is_ascii_uppercase());
    let is_clear = |field: &&str| fields.len() == 1 || !cell::has_only_lookalikes(field);
    fields.iter().any(|field| is_a_word(field) && is_clear(field))
        && fields.iter().all(is_name)
        && BTreeSet::from_iter(fields).len() == fields.len()
}

/// The numbers, if each is greater than the one before. pandas may print dots in place of some.
fn rising(fields: &[&str]) -> Option<Vec<usize>> {
    let shown = fields.iter().filter(|field| !field.starts_with(".."));
    let number = |field: &&str| field.parse().ok().filter(|n: &usize| n.to_string() == *field);
    let numbers: Vec<usize> = shown.map(number).collect::<Option<_>>()?;
    (!numbers.is_empty() && numbers.is_sorted_by(|a, b| a < b)).then_some(numbers)
}

/// Whether fields are 0, 1, 2… or 1, 2, 3…
fn counts_up(fields: &[&str]) -> bool {
    matches!(fields, ["0" | "1", ..]) && fields.is_sorted_by(|a, b| is_next_number(a, b))
}

fn is_next_number(last: &str, next: &str) -> bool {
    last.parse::<u32>().is_ok_and(|last| (u64::from(last) + 1).to_string() == next)
}
