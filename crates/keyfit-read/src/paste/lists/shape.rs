//! What each bracket looks like, from the inside out: a row holds cells, and a grid holds rows.

use crate::cell;
use crate::paste::tokens::{Kind, Tokens, is_word_char};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// `np.int64(1)`.
    Cell,
    Row,
    /// `array([0, 1])`: a row with more brackets around it.
    WrappedRow,
    Grid,
    /// It has rows, but at least as much else as numbers.
    DoubtfulGrid,
    HoldsGrids,
    Empty,
    /// `key[0]`, `int[3]`.
    Subscript,
    Code,
}

/// One thing in a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Cells,
    Row,
    Grids,
    Comma,
    Semicolon,
    Assign,
    /// So many tokens of anything else.
    Junk(usize),
}

/// What the word before a bracket makes of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Callee {
    None,
    /// `listOf(`.
    Constructor,
    /// `np.array(`, `new ArrayList<>(`: around one list, it adds no level.
    Wrapper,
    Conversion,
    Function,
}

pub(super) struct Shapes<'a> {
    pub(super) tokens: &'a Tokens<'a>,
    /// By the position of the opening bracket.
    shapes: Vec<Shape>,
}

impl<'a> Shapes<'a> {
    pub(super) fn new(tokens: &'a Tokens<'a>) -> Self {
        let mut all = Self { tokens, shapes: vec![Shape::Code; tokens.list.len()] };
        for close in (0..tokens.list.len()).filter(|&index| tokens.kind(index) == Kind::Close) {
            all.shapes[tokens.partner(close)] = all.work_out(tokens.partner(close));
        }
        all
    }

    pub(super) fn of(&self, index: usize) -> Shape {
        self.shapes[index]
    }

    fn work_out(&self, open: usize) -> Shape {
        let (opener, callee) = (self.tokens.text_of(open), self.callee(open));
        let count = |wanted| self.parts(open).filter(|&(_, part)| part == wanted).count();
        let (cells, rows) = (count(Part::Cells), count(Part::Row));
        let has_statements =
            count(Part::Assign) > 0 || (count(Part::Semicolon) > 0 && opener != "[");
        let starts_with_a_row = self.parts(open).next().is_some_and(|(_, part)| part == Part::Row);
        let is_code = callee == Callee::Function || (has_statements && !starts_with_a_row);
        let grid = || {
            let (numbers, junk) = self.tally(open);
            if junk > 0 && junk >= numbers { Shape::DoubtfulGrid } else { Shape::Grid }
        };
        let has_comma = || count(Part::Comma) > 0 || self.tokens.text_of(open + 1).contains(',');
        if count(Part::Grids) > 0 {
            // Rows beside a grid are a grid with a bracket too many, unless they are arguments.
            let is_data = rows > 0 && opener != "(" && !is_code && self.tally(open).1 == 0;
            if is_data { Shape::Grid } else { Shape::HoldsGrids }
        } else if is_code {
            Shape::Code
        } else if rows == 1
            && (callee == Callee::Wrapper
                || (opener == "(" && callee == Callee::None && !has_comma()))
        {
            Shape::WrappedRow
        } else if rows == 0 && cells > 0 && self.is_row_with_semicolons(open) {
            Shape::Row
        } else if rows > 0 || (cells > 0 && count(Part::Semicolon) > 0) {
            grid()
        } else if opener == "[" && self.is_subscript(open) {
            Shape::Subscript
        } else if opener == "("
            && matches!(callee, Callee::Conversion | Callee::None)
            && cells == 1
            && !has_comma()
        {
            if self.tally(open) == (1, 0) { Shape::Cell } else { Shape::Code }
        } else if self.parts(open).next().is_none() && callee == Callee::None && opener != "(" {
            Shape::Empty
        } else if cells > 0
            || (opener == "[" && matches!(self.tokens.text_of(open.wrapping_sub(1)), "[" | ","))
        {
            Shape::Row
        } else {
            Shape::Code
        }
    }

    /// A row of OCaml's `[[1; 0]; [1; 1]]`. By itself, `[1; 0]` is MATLAB's column.
    fn is_row_with_semicolons(&self, open: usize) -> bool {
        let tokens = self.tokens;
        let previous = (0..open).rfind(|&index| !tokens.list[index].is_filler());
        let is_among_rows = previous.is_some_and(|at| matches!(tokens.text_of(at), "[" | ";"));
        let is_a_cell = |(index, part): (usize, Part)| {
            part == Part::Semicolon
                || (part == Part::Cells && cell::fields(tokens.text_of(index)).count() == 1)
        };
        is_among_rows && tokens.text_of(open) == "[" && self.parts(open).all(is_a_cell)
    }

    fn callee(&self, open: usize) -> Callee {
        let tokens = self.tokens;
        let is_adjacent = open > 0 && tokens.list[open - 1].end() == tokens.list[open].start();
        if tokens.text_of(open) != "(" || !is_adjacent {
            return Callee::None;
        }
        // In `listOf<List<Int>>(`, the word that matters is not the last.
        let mut depth = 0;
        let name = (open.saturating_sub(16)..open).rev().find(|&index| {
            let text = tokens.text_of(index);
            depth += i32::from(text == ">");
            let is_outside = depth == 0;
            depth -= i32::from(text == "<");
            is_outside
        });
        let Some(name) = name.filter(|&name| tokens.kind(name) == Kind::Word) else {
            return Callee::None;
        };
        let word = tokens.text_of(name).to_ascii_lowercase();
        let is_container = ["array", "list", "vec", "tuple", "matrix", "tensor"]
            .iter()
            .any(|part| word.contains(part));
        let wraps = tokens.text_of(name.wrapping_sub(1)) == "new"
            || tokens.text_of(open + 1) == "["
            || matches!(&*word, "array" | "matrix");
        match word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_') {
            "int" | "uint" | "float" | "bool" => Callee::Conversion,
            _ if is_container && wraps => Callee::Wrapper,
            _ if is_container => Callee::Constructor,
            "of" | "c" | "seq" | "rbind" => Callee::Constructor,
            _ => Callee::Function,
        }
    }

    fn is_subscript(&self, open: usize) -> bool {
        let tokens = self.tokens;
        let (before, after) = (
            &tokens.text[..tokens.list[open].start()],
            &tokens.text[tokens.list[tokens.partner(open)].end()..],
        );
        let follows_subscript = before.ends_with(']')
            && tokens.kind(open - 1) == Kind::Close
            && self.of(tokens.partner(open - 1)) == Shape::Subscript;
        // In Go the type comes after: `[2]int`.
        before.ends_with(|c| is_word_char(c) || c == ')')
            || follows_subscript
            || after.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    /// How many numbers it holds, and how much else.
    fn tally(&self, open: usize) -> (usize, usize) {
        let (mut numbers, mut junk) = (0, 0);
        for (index, part) in self.parts(open) {
            let (more_numbers, more_junk) = match (part, self.tokens.kind(index)) {
                (Part::Row, Kind::Open) => self.tally(index),
                (Part::Row | Part::Cells, _) => {
                    (cell::fields(self.tokens.text_of(index)).take(64).count(), 0)
                }
                (Part::Junk(count), _) => (0, count),
                _ => (0, 0),
            };
            (numbers, junk) = (numbers + more_numbers, junk + more_junk);
        }
        (numbers, junk)
    }

    /// What a bracket holds, each with its token. The type before a list, as in `new int[] {…}`, is
    /// passed over, and so are keyword arguments after the data.
    pub(super) fn parts(&self, open: usize) -> impl Iterator<Item = (usize, Part)> {
        let (tokens, mut next) = (self.tokens, open + 1);
        std::iter::from_fn(move || {
            next = (next..tokens.partner(open)).find(|&index| !tokens.list[index].is_filler())?;
            let is_keyword = tokens.text_of(open) == "("
                && tokens.kind(next - 1) == Kind::Comma
                && tokens.text_of(next + 1) == "=";
            if is_keyword
                && tokens.kind(next - 2) == Kind::Close
                && self.part_at(tokens.partner(next - 2)) == Part::Row
            {
                return None;
            }
            let (first, mut count, mut is_one_type) = (next, 0, true);
            while self.may_be_in_a_type(next) {
                is_one_type &= next == first
                    || tokens.kind(next) != Kind::Word
                    || tokens.kind(next - 1) != Kind::Word
                    || tokens.text_of(next - 1) == "new";
                (next, count) = (self.after(next), count + 1);
            }
            let is_list =
                tokens.kind(next) == Kind::Open && !matches!(self.part_at(next), Part::Junk(_));
            if count > 0 && !(is_list && is_one_type) {
                return Some((first, Part::Junk(count)));
            }
            let position = next;
            next = self.after(position);
            Some((position, self.part_at(position)))
        })
    }

    fn may_be_in_a_type(&self, index: usize) -> bool {
        match self.tokens.kind(index) {
            Kind::Word => true,
            Kind::Symbol => {
                matches!(self.tokens.text_of(index), "." | "::" | "<" | ">" | "!" | "&")
            }
            Kind::Open => self.of(index) == Shape::Subscript,
            _ => false,
        }
    }

    pub(super) fn after(&self, index: usize) -> usize {
        1 + if self.tokens.kind(index) == Kind::Open { self.tokens.partner(index) } else { index }
    }

    fn part_at(&self, index: usize) -> Part {
        let content = self.tokens.text_of(index).trim_matches(['"', '\'']);
        match (self.tokens.kind(index), self.of(index)) {
            (Kind::Numbers, _) | (Kind::Open, Shape::Cell) => Part::Cells,
            (Kind::Open, Shape::Row | Shape::WrappedRow | Shape::Empty) => Part::Row,
            (Kind::Open, Shape::Grid | Shape::HoldsGrids) => Part::Grids,
            (Kind::Quoted, _) if cell::value(content).is_some() => Part::Cells,
            (Kind::Quoted, _) if is_text_row(content) => Part::Row,
            (Kind::Comma, _) => Part::Comma,
            (Kind::Semicolon, _) => Part::Semicolon,
            (Kind::Assign, _) => Part::Assign,
            _ => Part::Junk(1),
        }
    }
}

/// Whether most of a string is cells.
pub(super) fn is_text_row(content: &str) -> bool {
    let marks = || cell::chars(content).filter(|&mark| mark != " " && mark != ",");
    let cells = marks().filter(|mark| cell::value(mark).or(cell::drawn(mark)).is_some()).count();
    !content.contains(['/', '\\', '[']) && cells > 0 && 2 * cells >= marks().count()
}
