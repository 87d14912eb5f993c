//! One open bracket, and what has been seen inside it.
//!
//! Nothing is known of a bracket when it opens. It is a row if it turns out to hold cells, a grid
//! if it holds rows, and otherwise only something around grids.

use super::label::{Label, Name};
use crate::error::Place;
use crate::packer::{Row, Rows};
use crate::{Problem, cell};

pub(super) type Flaw = (Place, Problem);

/// What the words before a bracket make of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bracket {
    #[default]
    List,
    /// `listOf(`, `np.array(`. `is_new`: `new ArrayList<>(`, which wraps a list without nesting it.
    Constructor { is_new: bool },
    /// `np.int64(`, around one cell.
    Conversion,
    /// `key[0]`, `int[3]`.
    Subscript,
    /// A call, an object or a block of code: never a row or a grid itself.
    Code,
}

/// Tokens since the last separator that are no data. They are forgiven if a bracket follows, as
/// `new int[]` is in `{new int[]{0, 1}}`.
#[derive(Debug)]
struct Prefix {
    place: Place,
    first: String,
    tokens: usize,
    /// It is only `[]`, an empty row unless a bracket follows.
    is_empty_list: bool,
    has_new: bool,
    is_in_type_arguments: bool,
    /// What a parenthesis after it would be.
    callee: Bracket,
}

/// How much in a bracket is numbers and how much is not. Mostly not means code.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    numbers: usize,
    junk: usize,
}

impl Tally {
    pub(super) fn is_code(self) -> bool {
        self.junk > 0 && self.junk >= self.numbers
    }
}

#[derive(Debug, Default)]
pub(super) struct Frame {
    pub(super) opener: char,
    pub(super) place: Place,
    pub(super) kind: Bracket,
    /// The name that stood before the bracket, and whether by `=` or `:`.
    pub(super) name: Name,
    pub(super) is_assigned: bool,
    /// How many grids had been found when it opened.
    pub(super) found_before: usize,
    pub(super) label: Label,
    pub(super) cells: Row,
    pub(super) rows: Rows,
    pub(super) rows_seen: usize,
    pub(super) flaw: Option<Flaw>,
    pub(super) tally: Tally,
    /// Only keyword arguments follow, as `dtype=int` does.
    is_sealed: bool,
    pub(super) has_comma: bool,
    /// Its first row while that may be all it holds, with that row's bracket.
    pub(super) only_row: Option<(Row, char)>,
    /// Semicolons part its rows.
    pub(super) splits_rows: bool,
    /// Whether it has had a field `key`, and a field `lock`.
    fields: [bool; 2],
    is_object: bool,
    first_cell: Place,
    prefix: Option<Prefix>,
    has_item: bool,
}

impl Frame {
    pub(super) fn new(
        opener: char,
        place: Place,
        kind: Bracket,
        before: &Label,
        found_before: usize,
    ) -> Self {
        Self {
            opener,
            place,
            kind,
            name: before.name(),
            is_assigned: before.is_assigned(),
            found_before,
            ..Self::default()
        }
    }

    pub(super) fn takes_data(&self) -> bool {
        self.kind != Bracket::Code && !self.is_sealed
    }

    pub(super) fn has_data(&self) -> bool {
        self.kind != Bracket::Code && (self.cells.len() > 0 || self.rows_seen > 0)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.kind != Bracket::Code && !self.has_item && !self.has_comma
    }

    /// A block of code, whose end a paste often lacks.
    pub(super) fn is_block(&self) -> bool {
        self.opener == '{' && self.kind == Bracket::Code && !self.is_object
    }

    /// `array([0, 1])` is a row, where `listOf(listOf(0, 1))` and `([0, 1],)` are grids.
    pub(super) fn wraps_one_row(&self) -> bool {
        let wraps = |&(_, opener): &(Row, char)| match self.kind {
            Bracket::Constructor { is_new } => is_new || opener == '[',
            _ => self.opener == '(' && !self.has_comma,
        };
        self.cells.len() == 0 && self.only_row.as_ref().is_some_and(wraps)
    }

    pub(super) fn note_field(&mut self, name: Name) {
        if let Name::Role { role, is_field: true } = name {
            self.fields[role as usize] = true;
        }
    }

    pub(super) fn has_both_fields(&self) -> bool {
        self.fields == [true; 2]
    }

    /// Takes an `=` or a `:`, which no row or grid has.
    pub(super) fn begin_value(&mut self, place: Place, sign: char) {
        self.is_object |= sign == ':'
            && self.kind != Bracket::Code
            && self.prefix.as_ref().is_some_and(|prefix| prefix.tokens == 1);
        if self.rows_seen > 0 && self.opener == '(' {
            self.is_sealed = true;
        } else if self.rows_seen > 0
            || (self.opener == '[' && self.kind == Bracket::List && self.cells.len() > 1)
        {
            return self.junk(place, &sign.to_string(), false);
        } else {
            self.kind = Bracket::Code;
        }
        self.prefix = None;
    }

    pub(super) fn has_junk(&self) -> bool {
        self.prefix.is_some() || self.tally.junk > 0
    }

    pub(super) fn note_flaw(&mut self, place: Place, problem: Problem) {
        let is_first = self.flaw.as_ref().is_none_or(|(earlier, _)| place.offset < earlier.offset);
        if self.takes_data() && (is_first || problem.is_past_a_limit()) {
            self.flaw = Some((place, problem));
        }
    }

    /// Takes the words before a bracket, and says what a parenthesis after them is.
    pub(super) fn take_callee(&mut self) -> Option<Bracket> {
        self.prefix.take().map(|prefix| match prefix.callee {
            Bracket::Constructor { .. } => Bracket::Constructor { is_new: prefix.has_new },
            callee => callee,
        })
    }

    pub(super) fn junk(&mut self, place: Place, text: &str, is_word: bool) {
        let prefix = self.prefix.get_or_insert_with(|| Prefix {
            place,
            first: text.chars().take(32).collect(),
            tokens: 0,
            is_empty_list: false,
            has_new: false,
            is_in_type_arguments: false,
            callee: Bracket::List,
        });
        prefix.tokens += 1;
        prefix.is_empty_list = false;
        prefix.has_new |= text == "new";
        // In `listOf<Int>(`, the word that matters is not the last.
        prefix.is_in_type_arguments = text == "<" || (prefix.is_in_type_arguments && text != ">");
        if is_word && !prefix.is_in_type_arguments {
            prefix.callee = callee(text);
        }
    }

    pub(super) fn empty_list(&mut self, place: Place) {
        self.junk(place, "[]", false);
        if let Some(prefix) = &mut self.prefix {
            prefix.is_empty_list = prefix.tokens == 1;
        }
    }

    /// Counts the prefix against this bracket, since no bracket followed it.
    pub(super) fn settle(&mut self) {
        let Some(prefix) = self.prefix.take().filter(|_| self.takes_data()) else { return };
        if prefix.is_empty_list {
            return self.row(prefix.place, Row::default(), '[', None, Tally::default());
        }
        self.has_item = true;
        self.tally.junk += prefix.tokens;
        let problem = if self.rows_seen > 0 { Problem::not_a_row } else { Problem::not_a_cell };
        let is_repetition = self.rows_seen > 0 && matches!(&*prefix.first, "*" | "for");
        self.note_flaw(
            prefix.place,
            if is_repetition { Problem::Repeated } else { problem(&prefix.first) },
        );
    }

    pub(super) fn comma(&mut self, place: Place) {
        self.settle();
        if !self.has_item {
            self.note_flaw(place, Problem::EmptyCell);
        }
        (self.has_item, self.has_comma) = (false, true);
    }

    /// A number or a boolean, which should be a cell.
    pub(super) fn number(&mut self, place: Place, text: &str) {
        self.settle();
        if !self.takes_data() {
            return;
        }
        if self.cells.len() == 0 {
            self.first_cell = place;
        }
        let value = cell::value(text);
        if value.is_none() {
            self.note_flaw(place, Problem::not_a_cell(text));
        }
        self.cells.push(value == Some(true));
        self.tally.numbers += 1;
        self.has_item = true;
    }

    /// Takes a run of further cells from `bytes`, right after a cell. Returns the bytes taken.
    pub(super) fn more_cells(&mut self, bytes: &[u8]) -> usize {
        let skip = match bytes {
            [b',', b' ', ..] => 2,
            [b',' | b' ', ..] => 1,
            _ => return 0,
        };
        let before = self.cells.len();
        let taken = if self.takes_data() {
            cell::take_separated(&bytes[skip..], bytes[0], &mut self.cells)
        } else {
            0
        };
        if taken == 0 {
            return 0;
        }
        self.tally.numbers += self.cells.len() - before;
        self.has_comma |= bytes[0] == b',';
        // The last separator is left to be read as a token.
        skip + taken - if bytes[0] == b',' && bytes[skip + taken - 1] == b' ' { 2 } else { 1 }
    }

    pub(super) fn row(
        &mut self,
        place: Place,
        row: Row,
        opener: char,
        flaw: Option<Flaw>,
        tally: Tally,
    ) {
        if !self.takes_data() {
            return;
        }
        match flaw {
            Some((place, problem)) => self.note_flaw(place, problem),
            None if self.flaw.is_some() => {}
            None => self.rows.push(&row).unwrap_or_else(|problem| self.note_flaw(place, problem)),
        }
        self.tally = Tally {
            numbers: self.tally.numbers + tally.numbers,
            junk: self.tally.junk + tally.junk,
        };
        self.only_row = (self.rows_seen == 0).then_some((row, opener));
        self.rows_seen += 1;
        self.has_item = true;
    }

    /// A row written as a string, such as `"0110"`.
    pub(super) fn text_row(&mut self, place: Place, row: Row, flaw: Option<Flaw>) {
        self.settle();
        let tally = Tally { numbers: row.len().max(1), junk: 0 };
        self.row(place, row, '"', flaw, tally);
    }

    /// Ends a row at a semicolon, as in `[0 1; 1 1]`.
    pub(super) fn split_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        self.splits_rows = true;
        self.row(self.first_cell, cells, ';', None, Tally::default());
    }

    /// Notes a grid, or something that holds grids, as an item.
    pub(super) fn holds_grids(&mut self) {
        self.has_item = true;
    }

    /// Notes cells that stand between rows.
    pub(super) fn reject_loose_cells(&mut self) {
        self.is_sealed = false;
        if self.cells.len() > 0 {
            self.note_flaw(self.first_cell, Problem::LooseCell);
        }
    }
}

fn callee(word: &str) -> Bracket {
    let word = word.to_ascii_lowercase();
    let is_type = |name: &str| {
        word.strip_prefix(name)
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || c == '_'))
    };
    if ["int", "uint", "float", "bool"].into_iter().any(is_type) {
        Bracket::Conversion
    } else if ["array", "list", "vec", "tuple", "matrix", "tensor"]
        .iter()
        .any(|part| word.contains(part))
        || matches!(&*word, "of" | "c" | "seq" | "rbind")
    {
        Bracket::Constructor { is_new: false }
    } else {
        Bracket::Code
    }
}
