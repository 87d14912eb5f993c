//! A whole text with plain punctuation, and places in it.

use std::cell::OnceCell;

use serde::de::IgnoredAny;

use crate::error::{Excerpt, Place, Problem, ReadError};

/// A problem, and its offset in the text.
pub(super) type Flaw = (usize, Problem);

/// Characters quoted on either side of a place.
const EXCERPT_SIDE: usize = 36;

pub(crate) struct Text {
    pub(super) body: String,
    /// A JSON parser takes it, so it has no comments, no prose and no bare rows.
    pub(super) is_json: bool,
    first_line: u64,
    line_ends: OnceCell<Vec<u32>>,
}

impl Text {
    /// `first_line` is the number of its first line in the input.
    pub(crate) fn new(mut body: String, first_line: u64) -> Self {
        if body.contains('\r') {
            body = with_line_feeds(&body);
        }
        if body.contains('\x1B') {
            body = without_colours(&body);
        }
        let is_json = body.trim_start().starts_with(['[', '{'])
            && serde_json::from_str::<IgnoredAny>(&body).is_ok();
        if !is_json && !body.is_ascii() {
            body = body.chars().filter_map(plain).collect();
        }
        if !is_json {
            body = with_decimal_points(body);
        }
        let body = cases_of_a_report(&body).unwrap_or(body);
        Self { body, is_json, first_line, line_ends: OnceCell::new() }
    }

    pub(super) fn line_of(&self, offset: usize) -> u64 {
        let find_ends =
            || memchr::memchr_iter(b'\n', self.body.as_bytes()).map(|end| end as u32).collect();
        let ends: &Vec<u32> = self.line_ends.get_or_init(find_ends);
        self.first_line + ends.partition_point(|&end| (end as usize) < offset) as u64
    }

    pub(super) fn error(&self, (offset, problem): Flaw) -> ReadError {
        // An offset may come from the copy in which only the comments are left.
        let (before, after) = self.body.split_at(self.body.floor_char_boundary(offset));
        let before = before.rsplit('\n').next().unwrap_or("");
        let side = |chars: &mut dyn Iterator<Item = char>| -> Vec<char> {
            let shown = chars.take_while(|&c| c != '\n').enumerate().take(EXCERPT_SIDE + 1);
            shown.map(|(index, c)| if index == EXCERPT_SIDE { '…' } else { c }).collect()
        };
        let excerpt = Excerpt {
            before: side(&mut before.chars().rev()).into_iter().rev().collect(),
            after: side(&mut after.chars()).into_iter().collect(),
        };
        let place = Place { line: self.line_of(offset), column: before.chars().count() as u64 + 1 };
        ReadError { problem, place: Some(place), excerpt: Some(Box::new(excerpt)) }
    }

    pub(super) fn defines_a_solution(&self) -> bool {
        let mut mentions = memchr::memmem::find_iter(self.body.as_bytes(), "solution");
        mentions.any(|start| {
            let before = self.body[..start].trim_end_matches(' ');
            ["def", "function", "const", "fun", "func", "bool", "boolean"]
                .iter()
                .any(|word| before.ends_with(word))
        })
    }
}

/// `\r\r\n` is one line end too, as a CSV writer on Windows makes it of `\r\n`.
fn with_line_feeds(text: &str) -> String {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.flat_map(|line| ["\n", line]).skip(1).collect()
}

/// A terminal's log has codes such as `ESC [1;32m`, whose brackets would never close.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1B[");
    let mut kept = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.trim_start_matches(|c| matches!(c, '0'..='9' | ';')).strip_prefix('m') {
            Some(after_code) => kept += after_code,
            None => kept.extend(["\x1B[", piece]),
        }
    }
    kept
}

/// A report of `check` shows each case several times. This keeps only the lines for the judge's
/// form, and those only once.
fn cases_of_a_report(body: &str) -> Option<String> {
    const FIELDS: [&str; 3] = ["  key     [[", "  lock    [[", "  Return  "];
    let is_report = body.contains(FIELDS[2])
        && body.lines().any(|line| line.starts_with("FAIL  ") || line.starts_with("실패  "));
    let lines: Vec<&str> = is_report.then(|| body.lines().collect())?;
    let (mut kept, mut seen) = (vec![""; lines.len()], std::collections::BTreeSet::new());
    for (index, form) in lines.windows(FIELDS.len()).enumerate() {
        if form.iter().zip(FIELDS).all(|(line, field)| line.starts_with(field)) && seen.insert(form)
        {
            kept[index..index + 2].copy_from_slice(&form[..2]);
        }
    }
    Some(kept.join("\n"))
}

/// Makes `1.0` of each `1,0` in the lines that have only such numbers, after any index. Tabs between
/// them show that the comma is no separator. Semicolons or blanks show it if the next line agrees, as
/// `1,0; 0,0` alone is two rows.
fn with_decimal_points(body: String) -> String {
    let is_decimal = |field: &str| {
        let zeros = field
            .trim_matches('"')
            .strip_prefix(['0', '1'])
            .and_then(|rest| rest.strip_prefix(','));
        zeros.is_some_and(|zeros| !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0'))
    };
    let has_only_decimals = |line: &&str| {
        let mut fields = line.split(['\t', ';', ' ']).filter(|field| !field.is_empty());
        let first = fields.next().filter(|first| is_decimal(first) || first.parse::<u32>().is_ok());
        first.and(fields.next()).is_some_and(is_decimal) && fields.all(is_decimal)
    };
    if !body.lines().any(|line| has_only_decimals(&line)) {
        return body;
    }
    let lines: Vec<&str> = body.split('\n').collect();
    let groups =
        lines.chunk_by(|above, below| has_only_decimals(above) && has_only_decimals(below));
    let rewritten = groups.map(|group| match group {
        [line] if !(has_only_decimals(line) && line.contains('\t')) => (*line).to_owned(),
        _ => group.join("\n").replace(',', "."),
    });
    rewritten.collect::<Vec<_>>().join("\n")
}

/// The ASCII character that a blog or a word processor replaced, or `None` for an invisible one.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2018}' | '\u{2019}' => '\'',
        '\u{201C}' | '\u{201D}' => '"',
        '\u{2013}' | '\u{2212}' => '-',
        // The lines of a table that is drawn with boxes become Markdown's.
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '─' | '━' | '═' | '╌' | '┄' => '-',
        '\u{2500}'..='\u{257F}' => '+',
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    })
}
