//! Nested lists in any brackets, with any code around them.

use super::Found;
use super::frame::{Frame, Kind};
use super::label::{Label, Name};
use super::token::{Token, closer_of};
use crate::input::cursor::Cursor;
use crate::input::fault::Place;
use crate::input::packer::{Row, Rows};
use crate::input::{Fault, Problem, cell};

const MAX_DEPTH: usize = 64;

/// Code has any number of things that look a little like grids. Only the first few can matter.
const MAX_DOUBTFUL: usize = 16;

pub(super) struct Nest {
    /// The text outside all brackets, then each open bracket.
    frames: Vec<Frame>,
    pub(super) found: Vec<Found>,
    doubtful: usize,
    /// The last token closed a row or a grid.
    follows_data: bool,
    /// The last token closed a subscript, so a `[` opens another.
    follows_subscript: bool,
}

impl Nest {
    pub(super) fn new() -> Self {
        let outside = Frame::new(' ', Place::default(), Kind::Code, &Label::default(), 0);
        Self { frames: vec![outside], found: Vec::new(), doubtful: 0, follows_data: false, follows_subscript: false }
    }

    pub(super) fn is_outside(&self) -> bool {
        self.frames.len() == 1
    }

    pub(super) fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the outermost frame is never closed")
    }

    /// Takes the token `text`, at which `cursor` stands. An error ends all reading.
    pub(super) fn feed(&mut self, token: Token, text: &str, place: Place, cursor: &Cursor) -> Result<(), Fault> {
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
            Token::Number if text.contains('/') && !self.top().has_data() => self.slashed_rows(text, place, cursor),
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
                self.found.last_mut().into_iter().for_each(|found| found.spoil(cursor.fault(place, Problem::Repeated)));
            }
            // Markdown escapes brackets, and Python continues lines.
            Token::Symbol('\\') | Token::Blank | Token::Comment(_) => self.follows_data = follows_data,
            Token::Symbol(symbol) => {
                self.top().junk(place, text, false);
                self.top().label.symbol(symbol);
            }
        }
        let top = self.top();
        if top.cells.len() > keyfit::Grid::MAX_SIDE {
            return Err(cursor.fault(place, Problem::TooLarge { height: 1, width: top.cells.len() }));
        }
        match top.flaw.take_if(|(_, problem)| problem.is_past_a_limit()) {
            Some((place, problem)) => Err(cursor.fault(place, problem)),
            None => Ok(()),
        }
    }

    pub(super) fn end_line(&mut self) {
        self.follows_data = false;
        self.top().label.end_line();
        if self.top().kind == Kind::Code {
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
        self.doubtful += usize::from(found.is_doubtful);
        // The type in `let key: [[Int]] =` must not use up the name.
        if !found.is_doubtful {
            self.top().label.spend();
        }
        if !found.is_doubtful || self.doubtful <= MAX_DOUBTFUL {
            self.found.push(found);
        }
    }

    fn open(&mut self, opener: char, place: Place, follows_subscript: bool, cursor: &Cursor) -> Result<(), Fault> {
        if self.frames.len() > MAX_DEPTH {
            return Err(cursor.fault(place, Problem::TooDeep { limit: MAX_DEPTH }));
        }
        let (found_before, previous) = (self.found.len(), cursor.previous_char().unwrap_or(' '));
        let touches_word = previous.is_alphanumeric() || previous == '_';
        let parent = self.top();
        let callee = parent.take_callee();
        let kind = match (opener, callee) {
            ('[', _) if touches_word || follows_subscript => Kind::Subscript,
            ('(', Some(Kind::Code)) if touches_word || previous == '>' => Kind::Code,
            ('(', Some(callee)) if callee != Kind::Code => callee,
            _ => Kind::List,
        };
        let frame = Frame::new(opener, place, kind, &parent.label, found_before);
        self.frames.push(frame);
        Ok(())
    }

    fn close(&mut self, closer: char, place: Place, follows_data: bool, cursor: &Cursor) {
        match self.frames[1..].iter().rposition(|frame| closer_of(frame.opener) == closer) {
            Some(index) => self.abandon_to(index + 2, cursor),
            None if self.top().has_data() => self.top().note_flaw(place, Problem::Unopened(closer)),
            // A paste may start within a call or a block, but not within a list.
            None if closer == ']' && (follows_data || !self.found.is_empty()) || closer == '}' && follows_data => {
                let fault = cursor.fault(place, Problem::Unopened(closer));
                return match self.found.iter_mut().rfind(|found| !found.is_doubtful) {
                    Some(last) => last.spoil(fault),
                    None => self.push(Found::new(Err(fault), place, Name::None)),
                };
            }
            None => return,
        }
        let Some(mut frame) = self.frames.pop() else { return };
        frame.settle();
        if frame.splits_rows && frame.cells.len() > 0 {
            frame.split_row();
        }
        let holds_grids = self.found[frame.found_before..].iter().any(|found| !found.is_doubtful);
        if frame.kind != Kind::Code && frame.rows_seen > 0 && !frame.wraps_one_row() {
            self.close_grid(frame, holds_grids, place, cursor);
        } else if holds_grids {
            self.close_around_grids(&frame, cursor);
        } else {
            self.close_row(frame, cursor);
        }
    }

    fn close_grid(&mut self, mut frame: Frame, holds_grids: bool, end: Place, cursor: &Cursor) {
        frame.reject_loose_cells();
        if holds_grids {
            // `[[0, 1], [[1, 0]]]`, or a bracket that the next grid's bracket closed by mistake.
            let inner = self.found[frame.found_before].place;
            if frame.opener == '(' || frame.tally.is_code() {
                return self.close_around_grids(&frame, cursor);
            }
            frame.note_flaw(inner, Problem::not_a_cell(&frame.opener.to_string()));
        }
        self.found.truncate(frame.found_before);
        let rows = frame.flaw.map_or(Ok(frame.rows), |(place, problem)| Err(cursor.fault(place, problem)));
        let is_doubtful = frame.tally.is_code() && !matches!(frame.name, Name::Role { is_field: true, .. });
        self.push(Found { is_doubtful, end_line: end.line, ..Found::new(rows, frame.place, frame.name) });
        self.top().holds_grids();
        self.follows_data = !is_doubtful;
    }

    /// Closes a call, an object or a list of grids.
    fn close_around_grids(&mut self, frame: &Frame, cursor: &Cursor) {
        let is_field = |found: &Found| matches!(found.name, Name::Role { is_field: true, .. });
        let mut inside = self.found.split_off(frame.found_before);
        // An object with the fields `key` and `lock` may have any others.
        let has_both_fields = frame.has_both_fields();
        inside.retain(|found| !found.is_doubtful && (!has_both_fields || is_field(found)));
        if has_both_fields && inside.len() > 2 {
            let again = inside[if inside[0].name == inside[1].name { 1 } else { 2 }].place;
            inside.truncate(2);
            inside[0].spoil(cursor.fault(again, Problem::ExtraField));
        }
        match &mut inside[..] {
            // `key = np.array([[…]])`, `"key": {"rows": [[…]]}`.
            [only]
                if only.name == Name::None
                    || (only.name.role().is_none() && frame.is_assigned && frame.name.role().is_some()) =>
            {
                only.name = frame.name;
            }
            [first, _] => first.is_bound_to_next = true,
            _ => {}
        }
        if let [only] = &inside[..] {
            self.top().note_field(only.name);
        }
        self.found.append(&mut inside);
        self.top().label.spend();
        self.top().holds_grids();
    }

    /// Closes a row, or something with no data in it.
    fn close_row(&mut self, mut frame: Frame, cursor: &Cursor) {
        let place = frame.place;
        let is_empty = frame.is_empty();
        let only_cell = frame.cells.only_cell().filter(|_| frame.flaw.is_none() && !frame.has_comma);
        self.follows_subscript = frame.kind == Kind::Subscript;
        if let Some(is_bump) =
            only_cell.filter(|_| frame.opener == '(' && matches!(frame.kind, Kind::Conversion | Kind::List))
        {
            return self.top().number(place, if is_bump { "1" } else { "0" });
        }
        let is_row_of_junk = frame.kind == Kind::List && !is_empty && frame.opener == '[' && self.top().opener == '[';
        let is_row = is_row_of_junk || frame.has_data() && !matches!(frame.kind, Kind::Subscript | Kind::Conversion);
        if is_row && self.top().takes_data() {
            let row = frame.only_row.take().map_or(frame.cells, |(row, _)| row);
            self.top().row(place, row, frame.opener, frame.flaw, frame.tally);
            self.follows_data = true;
            return;
        }
        // `key = [0, 1]` or `key = []`: worth a word if no better grid turns up.
        let is_type = cursor.rest()[1..].starts_with(|c: char| c == '[' || c.is_alphabetic());
        if (is_row || is_empty && !is_type && (frame.opener == '[' || frame.is_assigned))
            && frame.kind == Kind::List
            && frame.opener != '('
            && !self.top().takes_data()
        {
            let fault = cursor.fault(place, if is_row { Problem::NotNested } else { Problem::EmptyGrid });
            let is_doubtful = !matches!(frame.name, Name::Role { is_field: true, .. });
            self.push(Found { is_doubtful, ..Found::new(Err(fault), place, frame.name) });
            self.follows_data = is_row;
        } else if is_empty && frame.kind == Kind::List {
            self.top().empty_list(place);
        } else {
            self.top().junk(place, &frame.opener.to_string(), false);
            // `case["lock"] =`, or a heading such as `[lock]`.
            if let Some(role) = frame.label.name().role().filter(|_| frame.opener != '{' && frame.kind != Kind::Code) {
                self.top().label.mention(role);
            }
        }
    }

    /// Gives up on the innermost brackets until `depth` frames remain. The innermost that held data
    /// is reported, in place of any grids inside that had not yet made a pair.
    fn abandon_to(&mut self, depth: usize, cursor: &Cursor) {
        let mut fault = None;
        while self.frames.len() > depth {
            let Some(frame) = self.frames.pop() else { return };
            let holds_grids =
                !frame.is_block() && self.found[frame.found_before..].iter().any(|found| !found.is_doubtful);
            let is_data = frame.has_data() && !frame.tally.is_code() && (frame.opener != '(' || frame.rows_seen > 0);
            if is_data || holds_grids || (fault.is_some() && !frame.is_block()) {
                let unclosed = || cursor.fault(frame.place, Problem::Unclosed(frame.opener));
                let fault = fault.get_or_insert_with(unclosed).clone();
                let mut inside = self.found.split_off(frame.found_before).into_iter();
                let mut pairs = Vec::new();
                while let Some(first) = inside.next() {
                    if first.is_bound_to_next {
                        pairs.extend([first].into_iter().chain(inside.next()));
                    }
                }
                self.found.append(&mut pairs);
                self.push(Found::new(Err(fault), frame.place, frame.name));
            }
        }
    }

    fn assign(&mut self, sign: char, place: Place, cursor: &Cursor) {
        if self.top().kind != Kind::Code && self.top().rows_seen > 0 && self.top().opener != '(' && sign == '=' {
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
        let is_in_list = self.frames.len() > 2 && self.frames[self.frames.len() - 2].kind == Kind::List;
        let top = self.top();
        top.label = Label::default();
        if !top.has_data() || top.has_junk() {
            top.take_callee();
            top.kind = if top.rows_seen == 0 { Kind::Code } else { top.kind };
        } else if top.cells.len() > 0 && !is_in_list {
            top.split_row();
        } else {
            top.comma(place);
        }
    }

    fn quoted(&mut self, text: &str, place: Place) {
        let (inner, top) = (&text[1..text.len() - 1], self.top());
        let cells = inner.chars().filter(|&c| c.is_ascii_digit() || cell::of_char(c).is_some()).count();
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
            let row = cell::unseparated_row(part)
                .map_err(|(index, c)| cursor.fault(here.after(&part[..index]), Problem::not_a_cell(&c.to_string())))?;
            rows.push(&row).map_err(|problem| cursor.fault(here, problem))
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
