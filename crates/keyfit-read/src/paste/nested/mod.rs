//! Nested lists in any brackets, with any code around them.

mod closing;

use super::Found;
use super::frame::{Bracket, Frame};
use super::label::Label;
use super::token::Token;
use crate::cursor::Cursor;
use crate::error::Place;
use crate::packer::{Row, Rows};
use crate::{Problem, ReadError, cell};

const MAX_DEPTH: usize = 64;

/// Code has any number of things that look a little like grids. Only the first few can matter.
const MAX_DOUBTFUL: usize = 16;

/// A text with more faulty grids than this is noise, and only its first error is told.
const MAX_FAULTS: usize = 1000;

pub(super) struct Nest {
    /// The text outside all brackets, then each open bracket.
    frames: Vec<Frame>,
    pub(super) found: Vec<Found>,
    doubtful: usize,
    errors: usize,
    /// The last token closed a row or a grid.
    follows_data: bool,
    /// The last token closed a subscript, so a `[` opens another.
    follows_subscript: bool,
}

impl Nest {
    pub(super) fn new() -> Self {
        let outside = Frame::new(' ', Place::default(), Bracket::Code, &Label::default(), 0);
        Self {
            frames: vec![outside],
            found: Vec::new(),
            doubtful: 0,
            errors: 0,
            follows_data: false,
            follows_subscript: false,
        }
    }

    pub(super) fn is_outside(&self) -> bool {
        self.frames.len() == 1
    }

    pub(super) fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the outermost frame is never closed")
    }

    /// Takes the token `text`, at which `cursor` stands. An error ends all reading.
    pub(super) fn feed(
        &mut self,
        token: Token,
        text: &str,
        place: Place,
        cursor: &Cursor,
    ) -> Result<(), ReadError> {
        let follows_data = std::mem::take(&mut self.follows_data);
        let follows_subscript = std::mem::take(&mut self.follows_subscript);
        match token {
            Token::Open(opener) => self.open(opener, place, follows_subscript, cursor)?,
            Token::Close(closer) => self.close(closer, place, follows_data, cursor),
            Token::Comma => {
                self.top().comma(place);
                self.top().label.comma();
            }
            Token::Semicolon => self.semicolon(place),
            Token::Assign(sign) => self.assign(sign, place, cursor),
            Token::Number if text.contains('/') && !self.top().has_data() => {
                self.slashed_rows(text, place, cursor)
            }
            Token::Number => {
                self.top().number(place, text);
                self.top().label.value();
            }
            Token::Word if cell::is_boolean(text) => self.top().number(place, text),
            Token::Word => {
                self.top().junk(place, text, true);
                self.top().label.word(text, false);
            }
            Token::Quoted => self.quoted(text, place),
            Token::Ellipsis => self.top().note_flaw(place, Problem::Elided),
            Token::Symbol('*') if follows_data && self.repeats_a_grid(cursor) => {
                self.found
                    .last_mut()
                    .into_iter()
                    .for_each(|found| found.spoil(cursor.error(place, Problem::Repeated)));
            }
            // Markdown escapes brackets, and Python continues lines.
            Token::Symbol('\\') | Token::Blank | Token::Comment(_) => {
                self.follows_data = follows_data
            }
            Token::Symbol(symbol) => {
                self.top().junk(place, text, false);
                self.top().label.symbol(symbol);
            }
        }
        let top = self.top();
        if top.cells.len() > keyfit::Grid::MAX_SIDE {
            return Err(
                cursor.error(place, Problem::TooLarge { height: 1, width: top.cells.len() })
            );
        }
        match top.flaw.take_if(|(_, problem)| problem.is_past_a_limit()) {
            Some((place, problem)) => Err(cursor.error(place, problem)),
            None => self.check_faults(),
        }
    }

    /// Gives up on a text that is noise.
    pub(super) fn check_faults(&self) -> Result<(), ReadError> {
        let mut errors = self
            .found
            .iter()
            .filter(|found| !found.is_doubtful)
            .filter_map(|found| found.rows.as_ref().err());
        (self.errors > MAX_FAULTS)
            .then(|| errors.next())
            .flatten()
            .map_or(Ok(()), |first| Err(ReadError::clone(first)))
    }

    pub(super) fn end_line(&mut self) {
        self.follows_data = false;
        self.top().label.end_line();
        if self.top().kind == Bracket::Code {
            self.top().take_callee();
        }
    }

    /// Ends the text, reporting the brackets that are still open.
    pub(super) fn finish(&mut self, cursor: &Cursor) {
        self.abandon_to(1, cursor);
    }

    /// Records a grid at the current depth, which uses up the words before it.
    pub(super) fn push(&mut self, found: Found) {
        self.top().note_field(found.name);
        self.errors += usize::from(found.rows.is_err() && !found.is_doubtful);
        self.doubtful += usize::from(found.is_doubtful);
        // The type in `let key: [[Int]] =` must not use up the name.
        if !found.is_doubtful {
            self.top().label.spend();
        }
        if !found.is_doubtful || self.doubtful <= MAX_DOUBTFUL {
            self.found.push(found);
        }
    }

    fn open(
        &mut self,
        opener: char,
        place: Place,
        follows_subscript: bool,
        cursor: &Cursor,
    ) -> Result<(), ReadError> {
        if self.frames.len() > MAX_DEPTH {
            return Err(cursor.error(place, Problem::TooDeep { limit: MAX_DEPTH }));
        }
        let (found_before, previous) = (self.found.len(), cursor.previous_char().unwrap_or(' '));
        let touches_word = previous.is_alphanumeric() || previous == '_';
        let parent = self.top();
        let callee = parent.take_callee();
        let kind = match (opener, callee) {
            ('[', _) if touches_word || follows_subscript => Bracket::Subscript,
            ('(', Some(Bracket::Code)) if touches_word || previous == '>' => Bracket::Code,
            ('(', Some(callee)) if callee != Bracket::Code => callee,
            _ => Bracket::List,
        };
        let frame = Frame::new(opener, place, kind, &parent.label, found_before);
        self.frames.push(frame);
        Ok(())
    }

    fn assign(&mut self, sign: char, place: Place, cursor: &Cursor) {
        if self.top().kind != Bracket::Code
            && self.top().rows_seen > 0
            && self.top().opener != '('
            && sign == '='
        {
            // The next statement has begun, so this grid lacks its end.
            let label = std::mem::take(&mut self.top().label);
            self.abandon_to(self.frames.len() - 1, cursor);
            self.top().label = label;
        }
        let top = self.top();
        top.begin_value(place, sign);
        top.label.assign(sign, top.opener == '{');
    }

    fn semicolon(&mut self, place: Place) {
        let is_in_list =
            self.frames.len() > 2 && self.frames[self.frames.len() - 2].kind == Bracket::List;
        let top = self.top();
        top.label = Label::default();
        if !top.has_data() || top.has_junk() {
            top.take_callee();
            top.kind = if top.rows_seen == 0 { Bracket::Code } else { top.kind };
        } else if top.cells.len() > 0 && !is_in_list {
            top.split_row();
        } else {
            top.comma(place);
        }
    }

    fn quoted(&mut self, text: &str, place: Place) {
        let (inner, top) = (&text[1..text.len() - 1], self.top());
        let cells =
            inner.chars().filter(|&c| c.is_ascii_digit() || cell::of_char(c).is_some()).count();
        if cell::value(inner).is_some() || cells == 1 && inner.len() == 1 {
            let drawn = inner.chars().next().and_then(cell::of_char).filter(|_| inner.len() == 1);
            top.number(place, drawn.map_or(inner, |is_bump| if is_bump { "1" } else { "0" }));
        } else if 2 * cells > inner.chars().count() && top.takes_data() {
            match cell::unseparated_row(inner) {
                Ok(row) => top.text_row(place, row, None),
                Err((index, c)) => {
                    let flaw = (place.after(&text[..=index]), Problem::not_a_cell(&c.to_string()));
                    top.text_row(place, Row::default(), Some(flaw));
                }
            }
        } else {
            top.junk(place, text, false);
            top.label.word(inner, true);
        }
    }

    /// A whole grid in one token, such as `010/111`.
    fn slashed_rows(&mut self, text: &str, place: Place, cursor: &Cursor) {
        let (mut rows, mut start) = (Rows::default(), place);
        let result = text.split('/').try_for_each(|part| {
            let here = start;
            start = here.after(part).after("/");
            let row = cell::unseparated_row(part).map_err(|(index, c)| {
                cursor.error(here.after(&part[..index]), Problem::not_a_cell(&c.to_string()))
            })?;
            rows.push(&row).map_err(|problem| cursor.error(here, problem))
        });
        // A date or a score, such as 2020/01/11, is no grid.
        let found = Found::new(result.map(|()| rows), place, self.top().label.name());
        self.push(Found { is_doubtful: found.rows.is_err(), is_plain: true, ..found });
    }

    fn repeats_a_grid(&mut self, cursor: &Cursor) -> bool {
        let factor = cursor.rest()[1..].trim_start_matches(' ');
        let is_product = factor.starts_with(|c: char| c.is_ascii_digit())
            || (factor.starts_with(char::is_alphabetic) && cursor.previous_char() == Some(' '));
        is_product && self.top().rows_seen == 0
    }
}
