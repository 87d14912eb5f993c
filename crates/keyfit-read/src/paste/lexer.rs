//! Cuts a text into tokens.

use super::text::Flaw;
use super::tokens::{Kind, Token, Tokens, is_word_char};
use super::{brackets, names};
use crate::cell;
use crate::error::Problem;

const MAX_TOKENS: usize = 2_000_000;

pub(super) fn tokens_of(text: &str, is_json: bool) -> Result<Tokens<'_>, Flaw> {
    let tokens = Tokens { text, is_json, list: Vec::new() };
    let mut lexer =
        Lexer { tokens, depth: 0, open_quote: None, has_input: false, is_in_output: false };
    let mut at = 0;
    while at < text.len() {
        let (kind, len) = lexer.next(at)?;
        if lexer.tokens.list.len() == MAX_TOKENS {
            return Err((at, Problem::TooManyTokens(MAX_TOKENS)));
        }
        lexer.tokens.list.extend(kind.map(|kind| Token::new(kind, at..at + len)));
        at += len;
    }
    brackets::match_up(&mut lexer.tokens)?;
    Ok(lexer.tokens)
}

struct Lexer<'t> {
    tokens: Tokens<'t>,
    depth: usize,
    /// The quotes around a string that holds grids, which is read as if it had none.
    open_quote: Option<&'t str>,
    has_input: bool,
    is_in_output: bool,
}

/// A token's kind and length. Without a kind, the text is passed over.
type Lexed = (Option<Kind>, usize);

impl<'t> Lexer<'t> {
    fn next(&mut self, at: usize) -> Result<Lexed, Flaw> {
        let (before, rest) = self.tokens.text.split_at(at);
        let previous = before.chars().next_back().unwrap_or('\n');
        if previous == '\n'
            && !self.tokens.is_json
            && let Some(lexed) = self.whole_line(rest)
        {
            return Ok(lexed);
        }
        if let Some(quote) = self.open_quote.take_if(|quote| rest.starts_with(*quote)) {
            return Ok((None, quote.len()));
        }
        if let Some(end) = self.comment_ending(rest, previous) {
            let len = match end {
                "\n" => Some(line_of(rest).len()),
                _ => rest[2..].find(end).map(|inside| 2 + inside + end.len()),
            };
            let opener = || rest.chars().take_while(char::is_ascii_punctuation).take(4).collect();
            let len = len.ok_or_else(|| (at, Problem::Unclosed(opener())))?;
            return Ok((Some(Kind::Comment), len));
        }
        let mut chars = rest.chars();
        let (first, second) = (chars.next().unwrap_or(' '), chars.next().unwrap_or(' '));
        let (kind, len) = match first {
            '\n' if self.tokens.is_json => return Ok((None, 1)),
            ' ' | '\t' | '\\' => return Ok((None, 1)),
            '\n' => {
                self.open_quote.take_if(|quote| quote.len() == 1);
                (Kind::Newline, 1)
            }
            '[' | '{' | '(' => {
                self.depth += 1;
                (Kind::Open, 1)
            }
            ']' | '}' | ')' => {
                self.depth = self.depth.saturating_sub(1);
                (Kind::Close, 1)
            }
            ',' => (Kind::Comma, 1),
            ';' => (Kind::Semicolon, 1),
            ':' | '=' if second == first => (Kind::Symbol, 2),
            ':' | '=' => (Kind::Assign, 1),
            '<' if rest.starts_with("<- ") => (Kind::Assign, 2),
            '.' if rest.starts_with("...") => (Kind::Symbol, 3),
            '"' | '\'' if previous == '\\' && !self.tokens.is_json => return Ok((None, 1)),
            '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                self.open_quote = Some(&rest[..3]);
                return Ok((None, 3));
            }
            '"' => return Ok(self.string(rest)),
            '\'' if !is_word_char(previous) => return Ok(self.string(rest)),
            _ if number_len(rest) > 0 && !is_word_char(previous) => self.numbers(rest),
            _ if is_word_char(first) => (Kind::Word, word_len(rest)),
            _ => (Kind::Symbol, first.len_utf8()),
        };
        self.has_input |= matches!(kind, Kind::Numbers | Kind::Slashed);
        Ok((Some(kind), len))
    }

    fn whole_line(&mut self, rest: &str) -> Option<Lexed> {
        let line = line_of(rest);
        // In the judge's pane, what stands from `출력 〉` to the next test is the solution's printing.
        let has_heading = |heading: &str| {
            line.strip_prefix(heading)
                .is_some_and(|rest| rest.trim_start().starts_with(['〉', '>']))
        };
        self.is_in_output = (self.is_in_output || (has_heading("출력") && self.has_input))
            && !has_heading("입력값");
        let fence_label = line.trim_start().strip_prefix("```");
        let is_fence = fence_label
            .is_some_and(|label| label.chars().all(|c| c.is_alphabetic() || "+# ".contains(c)));
        let is_cells = self.depth == 0
            && !line.contains("\"\"\"")
            && line
                .bytes()
                .all(|byte| matches!(byte, b'0' | b'1' | b',' | b';' | b'|' | b'"' | b' ' | b'\t'));
        let kind = match line {
            "" => return None,
            _ if self.is_in_output || is_fence => Kind::Markup,
            _ if cell::is_slashed_drawing(line.trim()) => Kind::Slashed,
            _ if is_cells || (cell::is_drawn_row(line) && line.trim() != "...") => Kind::BareRow,
            _ => return None,
        };
        Some((Some(kind), line.len()))
    }

    /// If a comment starts here, the text that ends it.
    fn comment_ending(&self, rest: &str, previous: char) -> Option<&'static str> {
        // Python's `grid[n // 2]`: more brackets close on the rest of the line than open there.
        let is_division = || {
            let line = line_of(&rest[..rest.floor_char_boundary(200)]);
            let count = |marks: [char; 2]| line.matches(marks).count();
            self.depth > 0 && count([')', ']']) > count(['(', '['])
        };
        // Triple quotes start a docstring, unless they are assigned or passed, or start with cells.
        let is_value = || {
            let starts_its_line =
                self.tokens.list.last().is_none_or(|last| last.kind == Kind::Newline);
            let last = self.tokens.list.iter().rposition(|token| !token.is_filler());
            rest[3..].trim_start().starts_with(['0', '1'])
                || !starts_its_line
                || last.is_some_and(|last| matches!(self.tokens.text_of(last), "=" | "(" | ","))
        };
        match rest.as_bytes() {
            // Not `C#`, nor `Case #1`, nor a spreadsheet's error.
            [b'#', ..] if is_word_char(previous) || starts_with_a_sheet_error(rest) => None,
            [b'#', b'0'..=b'9', ..] if previous != '\n' => None,
            [b'#', ..] => Some("\n"),
            [b'/', b'/', ..] if previous != ':' && !is_division() => Some("\n"),
            [b'-', b'-', b' ', ..] if previous == '\n' => Some("\n"),
            [b'/', b'*', ..] if !is_word_char(previous) => Some("*/"),
            [b'<', b'!', b'-', b'-', ..] => Some("-->"),
            [b'"', b'"', b'"', ..] if !is_value() => Some("\"\"\""),
            [b'\'', b'\'', b'\'', ..] if !is_value() => Some("'''"),
            _ => None,
        }
    }

    fn string(&mut self, rest: &'t str) -> Lexed {
        let Some(len) = quoted_len(rest).filter(|_| self.open_quote.is_none()) else {
            return (None, 1);
        };
        // A string may hold grids, as in CSV or a shell, unless it is a field such as `"note": "…"`.
        let marks: Vec<u8> = rest[..len].bytes().filter(|&byte| byte != b' ').collect();
        let has_lists = marks.windows(2).any(|two| matches!(two, b"[[" | b"{{"));
        let count = self.tokens.list.len();
        let is_a_remark = count >= 2
            && self.depth > 0
            && self.tokens.text_of(count - 1) == ":"
            && names::role_of(self.tokens.text_of(count - 2)).is_none();
        if has_lists
            && !is_a_remark
            && !(self.tokens.is_json && rest[..len].contains(char::is_alphabetic))
        {
            self.open_quote = Some(&rest[..1]);
            return (None, 1);
        }
        (Some(Kind::Quoted), len)
    }

    fn numbers(&self, rest: &str) -> (Kind, usize) {
        let mut end = number_len(rest);
        if rest[..end].contains('/') {
            return (Kind::Slashed, end);
        }
        let is_blank = |c: char| c == ' ' || c == '\t' || (c == '\n' && self.tokens.is_json);
        loop {
            let after_blanks = rest[end..].trim_start_matches(is_blank);
            let next =
                after_blanks.strip_prefix(',').unwrap_or(after_blanks).trim_start_matches(is_blank);
            let (start, len) = (rest.len() - next.len(), number_len(next));
            if start == end || len == 0 || next[..len].contains('/') {
                return (Kind::Numbers, end);
            }
            end = start + len;
        }
    }
}

fn starts_with_a_sheet_error(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}

fn line_of(rest: &str) -> &str {
    &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
}

fn word_len(text: &str) -> usize {
    text.find(|c| !is_word_char(c)).unwrap_or(text.len())
}

/// The length of the number or the boolean that `text` starts with, or 0.
fn number_len(text: &str) -> usize {
    let bytes = text.as_bytes();
    let continues = |index: usize| match bytes[index] {
        b'+' | b'-' => bytes[index - 1].eq_ignore_ascii_case(&b'e'),
        b'/' => bytes.get(index + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
    };
    match bytes {
        [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', b'0'..=b'9', ..] => {
            (1..bytes.len()).find(|&index| !continues(index)).unwrap_or(bytes.len())
        }
        [b't' | b'T' | b'f' | b'F', ..] if cell::is_boolean(&text[..word_len(text)]) => {
            word_len(text)
        }
        _ => 0,
    }
}

/// The length of a string that closes on its own line.
fn quoted_len(text: &str) -> Option<usize> {
    let (bytes, mut index) = (text.as_bytes(), 1);
    loop {
        index += memchr::memchr3(bytes[0], b'\\', b'\n', bytes.get(index..)?)?;
        match bytes[index] {
            b'\\' if bytes.get(index + 1) != Some(&b'\n') => index += 2,
            byte => return (byte == bytes[0]).then_some(index + 1),
        }
    }
}
