//! Walks a text once, a line and then a token at a time, and sets its comments aside.

use super::Found;
use super::label::Name;
use super::nested::Nest;
use super::plain::Plain;
use super::plain_line::{self, Line};
use super::token::{self, Token};
use crate::cursor::Cursor;
use crate::error::Place;
use crate::{Problem, ReadError, Role};

/// The longest line of bare cells: the widest grid, with 64 bytes to a cell.
const MAX_PLAIN_LINE: usize = 1 << 22;

/// No token that matters is longer: a string may hold a whole row.
const LOOKAHEAD: usize = 1 << 18;

/// How much comment is kept, in case it holds the only grids.
const MAX_COMMENTS: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// A whole text, of which one grid or pairs are wanted.
    Whole { grids: usize },
    /// One line of a batch.
    Line,
}

impl Extent {
    pub(super) fn grids(self) -> usize {
        match self {
            Self::Whole { grids } => grids,
            Self::Line => 2,
        }
    }
}

/// The grids outside comments, and the comments at their own lines and columns.
pub(super) fn scan(cursor: &mut Cursor, extent: Extent) -> Result<(Vec<Found>, String), ReadError> {
    let mut scanner = Scanner {
        nest: Nest::new(),
        plain: Plain::new(extent.grids()),
        comment: None,
        open_quote: None,
        comments: String::new(),
        comments_end: Place { line: 1, column: 1, ..Place::default() },
        first_column: None,
        is_in_printed_output: false,
    };
    if extent == Extent::Line {
        scanner.tokens(cursor)?;
        scanner.comments.clear();
    } else {
        while scanner.line(cursor)? {
            cursor.next_line();
        }
    }
    if let Some(error) = cursor.take_read_error() {
        return Err(error);
    }
    if let Some((place, end)) = scanner.comment {
        return Err(cursor.error(place, Problem::UnclosedComment(end)));
    }
    scanner.plain.finish(&mut scanner.nest, cursor);
    scanner.nest.finish(cursor);
    Ok((scanner.nest.found, scanner.comments))
}

struct Scanner {
    nest: Nest,
    plain: Plain,
    /// Where the open comment began, and the text that ends it.
    comment: Option<(Place, &'static str)>,
    /// The quotes around a string that holds grids, which is read as if it had none.
    open_quote: Option<&'static str>,
    comments: String,
    comments_end: Place,
    /// From the header of the table being read.
    first_column: Option<Role>,
    is_in_printed_output: bool,
}

impl Scanner {
    /// Reads a line up to its end. Returns false when there is none.
    fn line(&mut self, cursor: &mut Cursor) -> Result<bool, ReadError> {
        cursor.fill_line(MAX_PLAIN_LINE);
        if cursor.rest().is_empty() {
            return Ok(false);
        }
        let start = cursor.place();
        self.follow_judges_pane(cursor.rest());
        let kind = match cursor.rest_of_line() {
            _ if self.is_in_printed_output => Line::Markup,
            _ if !self.nest.is_outside() || self.comment.is_some() => Line::Other,
            line if cursor.has_whole_line() => plain_line::classify(line, self.plain.open_width()),
            line if line.contains(['[', '{', '(']) => Line::Other,
            line if line.contains('\0') => return Err(Problem::NotText.into()),
            _ => return Err(cursor.error(start, Problem::LineTooLong { limit: MAX_PLAIN_LINE })),
        };
        match kind {
            Line::Markup => {}
            Line::Sizes(first, second) => self.plain.sizes(first, second, start, cursor)?,
            Line::Row(row) => self.plain.row(row, start, &mut self.nest, cursor)?,
            Line::Blank => self.plain.end_block(&mut self.nest, cursor),
            Line::Other => {
                self.plain.end_block(&mut self.nest, cursor);
                self.tokens(cursor)?;
            }
        }
        self.nest.check_faults().map(|()| true)
    }

    /// In the judge's pane, what stands from `출력 〉` to the next test is the solution's own printing.
    fn follow_judges_pane(&mut self, line: &str) {
        let has_heading = |heading: &str| {
            line.strip_prefix(heading)
                .is_some_and(|rest| rest.trim_start().starts_with(['〉', '>']))
        };
        if has_heading("출력") {
            self.is_in_printed_output = !self.nest.found.is_empty();
        } else if has_heading("입력값") {
            self.is_in_printed_output = false;
        }
    }

    fn tokens(&mut self, cursor: &mut Cursor) -> Result<(), ReadError> {
        let (line, started_outside) = (cursor.place().line, self.nest.is_outside());
        loop {
            cursor.fill_line(LOOKAHEAD);
            if cursor.rest().is_empty() || cursor.rest().starts_with('\n') {
                break;
            }
            let place = cursor.place();
            let len = match self.comment {
                Some((_, end)) => self.comment_text(end, place, cursor),
                None => self.token(place, cursor)?,
            };
            cursor.advance(len);
        }
        self.comment.take_if(|(_, end)| *end == "\n");
        self.open_quote.take_if(|quote| quote.len() == 1);
        if started_outside && self.nest.is_outside() {
            self.end_outside_line(line);
        }
        self.nest.end_line();
        Ok(())
    }

    /// Reads one token, and returns its length.
    fn token(&mut self, place: Place, cursor: &Cursor) -> Result<usize, ReadError> {
        let rest = cursor.rest();
        if let Some(quote) = self.open_quote.take_if(|quote| rest.starts_with(*quote)) {
            return Ok(quote.len());
        }
        let (token, mut len) = token::next(rest, cursor.previous_char());
        let text = &rest[..len];
        match token {
            Token::Symbol('\0') => return Err(Problem::NotText.into()),
            Token::Quoted | Token::Symbol('"' | '\'') if self.open_quote.is_some() => return Ok(1),
            Token::Quoted if self.holds_grids(text) => {
                self.open_quote = Some(if text.starts_with('"') { "\"" } else { "'" });
                return Ok(1);
            }
            Token::Comment(quotes @ ("\"\"\"" | "'''")) if self.nest.top().label.awaits_value() => {
                self.open_quote = Some(quotes)
            }
            Token::Comment(_) if text == "//" && self.is_division(rest) => {}
            Token::Comment(end) => self.comment = Some((place, end)),
            _ => self.nest.feed(token, text, place, cursor)?,
        }
        if token == Token::Number {
            len += self.nest.top().more_cells(&rest.as_bytes()[len..]);
        }
        if self.nest.is_outside() {
            self.first_column = self.nest.top().label.header().or(self.first_column);
        }
        Ok(len)
    }

    /// Whether a string holds grids, as a CSV field or a shell argument may. A note in an object doesn't.
    fn holds_grids(&mut self, text: &str) -> bool {
        let is_other_field = self.nest.top().label.name() == Name::Other { is_field: true };
        let mut marks = text.bytes().filter(|&byte| byte != b' ').peekable();
        !is_other_field
            && std::iter::from_fn(|| Some([marks.next()?, *marks.peek()?]))
                .any(|two| matches!(&two, b"[[" | b"{{"))
    }

    /// Python's `grid[n // 2]`.
    fn is_division(&mut self, rest: &str) -> bool {
        let after = rest.bytes().take(200).take_while(|&byte| byte != b'\n');
        let unopened: i32 = after
            .map(|byte| i32::from(b")]".contains(&byte)) - i32::from(b"([".contains(&byte)))
            .sum();
        !self.nest.is_outside() && self.nest.top().opener != '{' && unopened > 0
    }

    /// Reads on in a comment, and returns the length read.
    fn comment_text(&mut self, end: &str, place: Place, cursor: &Cursor) -> usize {
        let rest = cursor.rest();
        let stop = memchr::memchr2_iter(b'\n', end.as_bytes()[0], rest.as_bytes())
            .find(|&index| rest[index..].starts_with('\n') || rest[index..].starts_with(end));
        // The window may end within the closing text.
        let unfinished = if cursor.has_whole_line() {
            rest.len()
        } else {
            rest.floor_char_boundary(rest.len() - end.len())
        };
        let text = &rest[..stop.unwrap_or(unfinished)];
        self.keep_comment(text, place);
        self.name_by_comment(text, place.line);
        if end != "\n" && stop.is_some() && rest[text.len()..].starts_with(end) {
            self.comment = None;
            return text.len() + end.len();
        }
        text.len()
    }

    fn keep_comment(&mut self, text: &str, place: Place) {
        let lines = (place.line - self.comments_end.line) as usize;
        let spaces =
            (place.column - if lines == 0 { self.comments_end.column } else { 1 }) as usize;
        if self.comments.len() + lines + spaces + text.len() <= MAX_COMMENTS {
            self.comments
                .extend(std::iter::repeat_n('\n', lines).chain(std::iter::repeat_n(' ', spaces)));
            // Markers such as the stars down the side of a block comment.
            let body = text.trim_start_matches([' ', '*', '/', '#']);
            self.comments.extend(std::iter::repeat_n(' ', text.len() - body.len()));
            self.comments.push_str(body);
            self.comments_end = place.after(text);
        }
    }

    /// A comment of one word names the grid that it trails, or else the next.
    fn name_by_comment(&mut self, text: &str, line: u64) {
        let mut words =
            text.split(|c: char| !c.is_alphabetic() && c != '_').filter(|word| word.len() > 1);
        let Some(role) = words.next().filter(|_| words.next().is_none()).and_then(Role::in_name)
        else {
            return;
        };
        if text.contains(['[', '{']) {
            return;
        }
        let is_leading = self.comment.is_some_and(|(_, end)| end != "\n");
        match &mut self.nest.found[..] {
            [.., before, _] if before.place.line == line && !is_leading => {}
            [.., last] if last.end_line == line && !is_leading => {
                last.name = if last.name == Name::None { Name::of(role) } else { last.name };
            }
            _ => self.nest.top().label.mention(role),
        }
    }

    /// Two grids alone on a line belong together, in the order of the table's header if there is one.
    fn end_outside_line(&mut self, line: u64) {
        let on_line =
            self.nest.found.iter().rev().take_while(|found| found.place.line == line).count();
        let start = self.nest.found.len() - on_line;
        // Names after their grids: `[[…]] <- lock`, `[[…]] is the lock and [[…]] the key`.
        match (self.nest.top().label.remark(), &mut self.nest.found[start..]) {
            (Some(role), [only]) if only.name == Name::None && !only.is_doubtful => {
                only.name = Name::of(role);
                self.nest.top().label.spend();
            }
            (Some(role), [first, second])
                if first.name == Name::None && second.name == Name::of(role.other()) =>
            {
                (first.name, second.name) = (second.name, Name::of(role));
                self.nest.top().label.spend();
            }
            _ => {}
        }
        if let [first, second] = &mut self.nest.found[start..]
            && !first.is_doubtful
            && !second.is_doubtful
            && (first.name.role().is_none() || first.name.role() != second.name.role())
            && !first.is_bound_to_next
        {
            first.is_bound_to_next = true;
            first.first_column = self.first_column;
        }
    }
}
