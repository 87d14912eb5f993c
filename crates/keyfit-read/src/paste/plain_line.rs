//! Tells what one line outside all brackets is: a row, sizes, or something else.

use crate::packer::Row;
use crate::{Problem, Role, cell};

pub(super) enum Line {
    /// Nothing but separators.
    Blank,
    /// A Markdown fence or a table's rule, which neither ends a grid nor replaces a label.
    Markup,
    /// Two numbers that can't be cells.
    Sizes(usize, usize),
    Row(PlainRow),
    /// For the token reader.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Digits,
    Drawn,
    /// In one pair of brackets, as `print(row)` gives.
    Bracketed,
    /// One `true` or `false`, which is more often a case's answer.
    LoneBoolean,
}

pub(super) struct PlainRow {
    /// The cells, or what is wrong and at which byte of the line.
    pub(super) cells: Result<Row, (usize, Problem)>,
    /// The byte at which the first cell stands.
    pub(super) start: usize,
    /// Empty fields before the first cell: a table need not start in a sheet's first column.
    pub(super) indent: usize,
    pub(super) style: Style,
    /// A name at the start of the line.
    pub(super) role: Option<Role>,
}

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

/// `open_width` is that of the grid which this line would continue.
pub(super) fn classify(line: &str, open_width: Option<usize>) -> Line {
    let plain =
        |cells, start, style| Line::Row(PlainRow { cells, start, indent: 0, style, role: None });
    let trimmed = line.trim_matches(|c| SEPARATORS.contains(&c) || c == '"');
    if trimmed.is_empty() {
        return Line::Blank;
    }
    if open_width.is_none()
        && let Some((first, second)) = sizes(trimmed)
    {
        return Line::Sizes(first, second);
    }
    if let Some(row) = tidy_row(line) {
        return plain(Ok(row), 0, Style::Digits);
    }
    let is_fence = line
        .trim_start()
        .strip_prefix("```")
        .is_some_and(|rest| rest.chars().all(|c| c.is_alphabetic() || "+# ".contains(c)));
    if is_fence && open_width.is_some() {
        return Line::Blank;
    }
    if is_fence || (line.contains('|') && line.chars().all(|c| "|-: ".contains(c))) {
        return Line::Markup;
    }
    if let Some(cells) = drawn_row(trimmed, open_width) {
        let start = offset_in(line, trimmed);
        return plain(
            cells.map_err(|(index, problem)| (start + index, problem)),
            start,
            Style::Drawn,
        );
    }
    separated_row(line, open_width).map_or(Line::Other, Line::Row)
}

/// Where `part`, a slice of `line`, starts.
fn offset_in(line: &str, part: &str) -> usize {
    part.as_ptr() as usize - line.as_ptr() as usize
}

fn sizes(text: &str) -> Option<(usize, usize)> {
    let size = |field: &str| {
        let is_size = !field.starts_with('0') && field.bytes().all(|byte| byte.is_ascii_digit());
        is_size.then(|| field.parse().unwrap_or(usize::MAX))
    };
    let mut fields =
        text.split(|c| SEPARATORS.contains(&c) || c == '"').filter(|field| !field.is_empty());
    let sizes = (size(fields.next()?)?, size(fields.next()?)?);
    (fields.next().is_none() && sizes != (1, 1)).then_some(sizes)
}

/// The fast path: only 0 and 1, with one kind of separator or none.
fn tidy_row(line: &str) -> Option<Row> {
    let bytes = line.trim_end_matches(' ').as_bytes();
    let separator = *bytes.get(1)?;
    if !SEPARATORS.contains(&separator.into()) {
        return cell::unseparated_row(line).ok().filter(|_| bytes[0].is_ascii_digit());
    }
    let mut row = Row::default();
    for field in
        bytes[cell::take_separated(bytes, separator, &mut row)..].split(|&byte| byte == separator)
    {
        match field {
            [digit @ (b'0' | b'1')] | [b' ', digit @ (b'0' | b'1')] => row.push(*digit == b'1'),
            _ => return None,
        }
    }
    Some(row)
}

/// A row of `#` and `.`, or one that nearly is: a typing error must not pass for a comment.
fn drawn_row(text: &str, open_width: Option<usize>) -> Option<Result<Row, (usize, Problem)>> {
    let is_drawn = |c: char| !c.is_ascii_digit() && cell::of_char(c).is_some();
    let marks = || text.char_indices().filter(|(_, c)| !SEPARATORS.contains(c) && *c != '"');
    let (all, drawn) =
        marks().fold((0, 0), |(all, drawn), (_, c)| (all + 1, drawn + usize::from(is_drawn(c))));
    let is_evenly_spaced = all == text.chars().count()
        || 2 * all - 1 == text.chars().count() && text.split(SEPARATORS).count() == all;
    let nearly = is_evenly_spaced
        && (3 * drawn >= 2 * all
            || open_width == Some(all) && drawn > 0 && !text.contains(['0', '1']));
    (drawn == all || nearly).then(|| {
        let mut row = Row::default();
        for (index, c) in marks() {
            row.push(
                cell::of_char(c)
                    .filter(|_| is_drawn(c))
                    .ok_or_else(|| (index, Problem::not_a_cell(&c.to_string())))?,
            );
        }
        Ok(row)
    })
}

fn separated_row(line: &str, open_width: Option<usize>) -> Option<PlainRow> {
    let mut text = [" #", "\t#", " //"]
        .iter()
        .fold(line, |text, marker| text.split(marker).next().unwrap_or(text));
    let name_len = text.find(|c: char| !c.is_alphabetic() && c != '"').unwrap_or(text.len());
    let role = Role::in_name(&text[..name_len]);
    if role.is_some() {
        text = text[name_len..].strip_prefix([':', ' ', '\t', ',', ';'])?;
    }
    let unwrapped = unwrap_brackets(text);
    text = unwrapped.unwrap_or(text);
    let is_comment = text
        .trim_start()
        .strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(char::is_uppercase));
    let parentheses = ['(', ')'].map(|c| text.matches(c).count());
    let is_code = text.contains(['[', ']', '{', '}']) || !matches!(parentheses, [0, 0] | [1, 1]);
    if is_comment || is_code || ["//", "/*", " = ", ": "].iter().any(|mark| text.contains(mark)) {
        return None;
    }

    let delimiter =
        [',', ';', '|', '\t'].into_iter().find(|&c| text.trim_matches(SEPARATORS).contains(c));
    let text = text.trim_end_matches(|c| SEPARATORS.contains(&c));
    let text = if delimiter.is_none() { text.trim_start_matches(SEPARATORS) } else { text };
    let mut fields: Vec<&str> = Vec::new();
    for field in text.split(|c| Some(c) == delimiter) {
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        fields.extend(
            field.is_empty().then_some(field).into_iter().chain(field.split_ascii_whitespace()),
        );
    }
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    let indent = fields.iter().position(|field| !field.is_empty())?;
    let fields = &fields[indent..];

    let cells = match fields {
        [field] if cell::value(field).is_none() => joined_cells(line, field, open_width)?,
        _ => separate_cells(line, fields, open_width)?,
    };
    // After a name, only a clean row is a row: `key 1` and `lock 3 3` are captions.
    if role.is_some() && !cells.as_ref().is_ok_and(|row| row.len() > 1) {
        return None;
    }
    let style = match fields {
        _ if unwrapped.is_some() => Style::Bracketed,
        [field] if cell::is_boolean(field) => Style::LoneBoolean,
        _ => Style::Digits,
    };
    let indent = indent + usize::from(role.is_some() && delimiter.is_some());
    Some(PlainRow { cells, start: offset_in(line, fields[0]), indent, style, role })
}

fn unwrap_brackets(text: &str) -> Option<&str> {
    let text = text.trim().trim_end_matches(',');
    let text = text.strip_prefix("- ").unwrap_or(text);
    let inner = [('[', ']'), ('{', '}'), ('(', ')')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    // Strings in brackets are rows of their own, and `(1)` numbers an example.
    (!inner.contains(['"', '\'', ';', '(']) && (text.starts_with('[') || inner.contains(',')))
        .then_some(inner)
}

type Cells = Result<Row, (usize, Problem)>;

fn is_numeric(field: &str) -> bool {
    cell::value(field).is_some()
        || field.replace(',', ".").parse::<f64>().is_ok()
            && field.contains(|c: char| c.is_ascii_digit())
}

/// A slip of one character, or a spreadsheet's mark for a missing value. Neither is a title's word.
fn stands_for_a_cell(field: &str) -> bool {
    let is_missing =
        ["n/a", "na", "nan", "null", "none"].iter().any(|mark| field.eq_ignore_ascii_case(mark));
    field.len() <= 1 || is_missing || field.starts_with('#')
}

/// One field: a row without separators, if enough of it is digits.
fn joined_cells(line: &str, field: &str, open_width: Option<usize>) -> Option<Cells> {
    let (len, digits) = (field.chars().count(), field.bytes().filter(u8::is_ascii_digit).count());
    if is_numeric(field) && digits < len {
        return Some(Err((offset_in(line, field), Problem::not_a_cell(field))));
    }
    let is_title = !field.is_ascii()
        || field.contains(['/', '(', '=', ':', '#'])
        || field.matches('-').count() > 1
        || Role::in_name(field).is_some();
    let is_row = !is_title
        && (2 * field.matches(['0', '1']).count() > len
            || digits == len
            || digits > 0 && open_width == Some(len));
    is_row.then(|| {
        cell::unseparated_row(field).map_err(|(index, c)| {
            (offset_in(line, field) + index, Problem::not_a_cell(&c.to_string()))
        })
    })
}

/// Several fields: a row, if most look like cells or if they continue a grid of their width.
fn separate_cells(line: &str, fields: &[&str], open_width: Option<usize>) -> Option<Cells> {
    let numeric = fields.iter().filter(|field| is_numeric(field)).count();
    let near_cells = numeric
        + fields.iter().filter(|field| stands_for_a_cell(field) && !is_numeric(field)).count();
    let continues = open_width == Some(fields.len())
        && fields.iter().all(|field| Role::in_name(field).is_none());
    if numeric == 0 || (2 * near_cells <= fields.len() && !continues) {
        return None;
    }
    let mut row = Row::default();
    for field in fields {
        match cell::value(field) {
            Some(is_bump) => row.push(is_bump),
            None if field.is_empty() => {
                return Some(Err((offset_in(line, field), Problem::EmptyCell)));
            }
            None if *field == "..." => return Some(Err((offset_in(line, field), Problem::Elided))),
            None => return Some(Err((offset_in(line, field), Problem::not_a_cell(field)))),
        }
    }
    Some(Ok(row))
}
