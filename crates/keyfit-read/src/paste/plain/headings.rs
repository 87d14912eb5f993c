//! Takes the header and the index off a table, which are known by their structure:
//!
//! - a *header* has distinct names for the columns: all words, or all numbers that rise;
//! - an *index* is a first column that has no name in it, or whose numbers count on past 1.
//!
//! What is left of the rows is read as any other rows are.

use super::lines::{Line, Lines};
use crate::cell;

/// How a table's lines are split. `None` is at blanks.
const DELIMITERS: [Option<u8>; 5] = [Some(b','), Some(b'\t'), Some(b';'), Some(b'|'), None];

pub(super) fn take_off(lines: &mut Lines<'_>) {
    let mut index = 0;
    while index + 1 < lines.all.len() {
        let (first, below) = (lines.all[index].text, &lines.all[index + 1..]);
        let table = may_be_a_header(first, below[0].text).then(|| {
            DELIMITERS.into_iter().find_map(|delimiter| Table::of(first, below, delimiter))
        });
        index += 1;
        let Some(Table { width, rows, is_numbered }) = table.flatten() else { continue };
        lines.all[index - 1].text = &first[..0];
        for (line, text) in lines.all[index..].iter_mut().zip(&rows) {
            *line = Line { text, columns: Some(width), ..*line };
        }
        lines.all[index].is_under_bare_numbers = is_numbered;
        index += rows.len();
    }
}

/// It saves splitting most lines.
fn may_be_a_header(line: &str, below: &str) -> bool {
    let last_field = below.trim_end_matches(cell::SEPARATORS).rsplit(cell::SEPARATORS).next();
    let is_a_row = cell::fields(line).take(3).filter_map(cell::value).count() == 3;
    !line.is_empty() && !is_a_row && last_field.and_then(cell::value).is_some()
}

struct Table<'t> {
    width: usize,
    /// Without their index.
    rows: Vec<&'t str>,
    /// It has no index, and its header is `0,1,2` or the like.
    is_numbered: bool,
}

impl<'t> Table<'t> {
    fn of(line: &str, below: &[Line<'t>], delimiter: Option<u8>) -> Option<Self> {
        if delimiter.is_some_and(|delimiter| !below[0].text.contains(char::from(delimiter))) {
            return None;
        }
        let header = Header::of(line, below[0].text, delimiter)?;
        header.with_an_index(line, below).or_else(|| header.without_an_index(below))
    }
}

struct Header {
    delimiter: Option<u8>,
    names: Vec<String>,
    /// The names as numbers, if they all are.
    numbers: Option<Vec<usize>>,
    /// It leaves room above an index.
    has_corner: bool,
}

impl Header {
    fn of(line: &str, first_row: &str, delimiter: Option<u8>) -> Option<Self> {
        // pandas ends a header with a backslash if more columns follow below.
        let all = fields(line.trim_end_matches([' ', '\\']), delimiter);
        let indent = |fields: &[String]| fields.iter().take_while(|field| field.is_empty()).count();
        let mut has_corner = match delimiter {
            Some(_) => indent(&all) > indent(&fields(first_row, delimiter)),
            None => line.starts_with("  "),
        };
        let mut names: Vec<String> = all.into_iter().filter(|name| !name.is_empty()).collect();
        // The index may have a name, as in `id,0,1,2`. reStructuredText has dots there.
        if let [corner, others @ ..] = &names[..]
            && is_a_corner(corner)
            && rising(others).is_some_and(|numbers| numbers.len() > 2 || numbers[0] == 0)
        {
            has_corner = true;
            names.remove(0);
        }
        let numbers = rising(&names);
        let is_sound = !names.is_empty() && (numbers.is_some() || are_distinct_words(&names));
        is_sound.then_some(Self { delimiter, names, numbers, has_corner })
    }

    fn with_an_index<'t>(&self, line: &str, below: &[Line<'t>]) -> Option<Table<'t>> {
        let columns = self.names.len();
        let in_first_row = self.cells_of(below[0].text).len();
        // Or the first of the words names the index.
        let is_named = in_first_row == columns && self.numbers.is_none() && !self.has_corner;
        if !(in_first_row == columns + 1 || (is_named && columns > 1)) {
            return None;
        }
        let width = in_first_row - 1;
        let (mut labels, mut rows): (Vec<String>, Vec<&str>) = Default::default();
        for Line { text, .. } in below {
            let cells = self.cells_of(text);
            let Some(label) = cells.first() else { break };
            let next = labels.last().and_then(|last| last.parse::<usize>().ok()?.checked_add(1));
            // A row with a slip or a remark still has the next number.
            let is_next = next.is_some() && label.parse().ok() == next;
            let has_cells = cells[1..].iter().any(|field| cell::value(field).is_some());
            if !(is_next || (cells.len() == width + 1 && has_cells)) {
                break;
            }
            rows.push(text.split_once(label)?.1.trim_start_matches('*'));
            labels.push(label.clone());
        }

        let first_label = labels.first()?;
        let numbers = rising(&labels);
        let counts = numbers.as_deref().is_some_and(counts_up);
        let are_all_cells = |names: &[String]| names.iter().all(|name| cell::value(name).is_some());
        let is_sure = if self.numbers.is_some() && columns > 2 {
            numbers.is_some() || (self.has_corner && are_distinct_words(&labels))
        } else if are_all_cells(&labels) {
            // `,0,1` over `1,0,1` has lost a cell, and an indented title is no header.
            let starts_alike =
                self.numbers.as_ref().is_none_or(|names| names[0] == 1 || first_label == "0");
            let is_aligned = below[0].text.trim_end().len() == line.trim_end().len();
            self.has_corner && counts && starts_alike && (self.delimiter.is_some() || is_aligned)
        } else if self.has_corner {
            numbers.is_some() || are_distinct_words(&labels)
        } else {
            // The 2 of `0, 1, 2` could be a slip, under a title.
            self.numbers.is_none() && counts && (rows.len() > 3 || rows.len() == width)
        };
        is_sure.then_some(Table { width, rows, is_numbered: false })
    }

    fn without_an_index<'t>(&self, below: &[Line<'t>]) -> Option<Table<'t>> {
        let width = self.names.len();
        // Other words are passed over as a title is. Two numbers are a row, or sizes.
        let is_like_cells = |name: &String| cell::count_in(name) > 1 || name == "O";
        let is_a_name = |name: &String| name.starts_with(char::is_alphabetic);
        let is_header = match &self.numbers {
            Some(numbers) => width > 2 && counts_up(numbers),
            None => {
                width > 2
                    && self.names.iter().all(is_a_name)
                    && self.names.iter().any(is_like_cells)
            }
        };
        let texts = below.iter().map(|line| line.text);
        let is_a_row = |text: &&str| cell::fields(text).filter_map(cell::value).count() == width;
        let rows: Vec<&str> = texts.take_while(|text| is_header && is_a_row(text)).collect();
        (!rows.is_empty()).then_some(Table { width, rows, is_numbered: self.numbers.is_some() })
    }

    fn cells_of(&self, line: &str) -> Vec<String> {
        let mut cells = fields(line, self.delimiter);
        cells.retain(|field| !field.is_empty());
        cells
    }
}

fn fields(line: &str, delimiter: Option<u8>) -> Vec<String> {
    let Some(delimiter) = delimiter else {
        return line.split_whitespace().map(|field| field.trim_matches('"').to_owned()).collect();
    };
    // Markdown and boxes have a border before the first field.
    let line = line.trim_start().strip_prefix('|').unwrap_or(line);
    let mut settings = csv::ReaderBuilder::new();
    settings.delimiter(delimiter).has_headers(false).trim(csv::Trim::All);
    let record = settings.from_reader(line.as_bytes()).records().next().and_then(Result::ok);
    // Markdown may have the headings in bold.
    record.iter().flatten().map(|field| field.trim_matches(['*', '`']).to_owned()).collect()
}

fn is_a_word(field: &str) -> bool {
    !cell::fields(field).all(|part| cell::value(part).is_some())
        && !field.chars().all(|c| c.is_ascii_digit() || "lIOo.-".contains(c) && field.len() > 1)
}

/// The name of an index, and neither a label with a row's first cell nor a mistyped cell.
fn is_a_corner(field: &str) -> bool {
    let has_no_cell = cell::fields(field).all(is_a_word);
    ["..", "Unnamed: 0"].contains(&field) || (has_no_cell && field.chars().count() > 1)
}

fn are_distinct_words(fields: &[String]) -> bool {
    let distinct: std::collections::BTreeSet<&String> = fields.iter().collect();
    distinct.len() == fields.len() && fields.iter().all(|field| is_a_word(field))
}

/// The numbers, if each is greater than the one before. pandas may print dots in place of some.
fn rising(fields: &[String]) -> Option<Vec<usize>> {
    let shown = fields.iter().filter(|field| !field.starts_with(".."));
    let number = |field: &String| field.parse().ok().filter(|n: &usize| n.to_string() == *field);
    let numbers: Vec<usize> = shown.map(number).collect::<Option<_>>()?;
    (!numbers.is_empty() && numbers.is_sorted_by(|a, b| a < b)).then_some(numbers)
}

/// Whether numbers that rise are 0, 1, 2… or 1, 2, 3…
fn counts_up(numbers: &[usize]) -> bool {
    numbers[0] <= 1 && numbers[numbers.len() - 1] == numbers[0] + numbers.len() - 1
}
