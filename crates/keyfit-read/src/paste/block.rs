//! A *block*: whatever in a text is, or was meant to be, a grid.

use std::ops::Range;

use super::text::Flaw;
use crate::error::{Problem, Size};
use crate::note::Note;
use crate::packer::Rows;
use crate::role::Role;

/// With the limit on tokens, this bounds the memory that is needed beside the text.
const MAX_BLOCKS: usize = 100_000;

/// An offset in the text, and the note to give about its line.
pub(super) type Guess = (usize, fn(u64) -> Note);

#[derive(Debug)]
pub(super) struct Block {
    pub(super) rows: Result<Rows, Box<Flaw>>,
    pub(super) span: Range<usize>,
    pub(super) name: Name,
    /// Its rows have no brackets around them.
    pub(super) is_plain: bool,
    /// It may well be code or decoration, so it counts only if grids are lacking.
    pub(super) is_doubtful: bool,
    /// It shares a call, an object or a line with the next one and with no other.
    pub(super) is_bound_to_next: bool,
    /// Text that may have been cells. Only a square shows that none was lost.
    pub(super) flaw_unless_square: Option<Box<Flaw>>,
    pub(super) guesses: Vec<Guess>,
}

impl Block {
    pub(super) fn new(rows: Result<Rows, Flaw>, span: Range<usize>) -> Self {
        Self {
            rows: rows.map_err(Box::new),
            span,
            name: Name::None,
            is_plain: false,
            is_doubtful: false,
            is_bound_to_next: false,
            flaw_unless_square: None,
            guesses: Vec::new(),
        }
    }

    pub(super) fn plain(rows: Result<Rows, Flaw>, span: Range<usize>) -> Self {
        Self { is_plain: true, ..Self::new(rows, span) }
    }

    /// Records a flaw that shows only from outside. An earlier one stays.
    pub(super) fn spoil(&mut self, flaw: Flaw) {
        if self.rows.is_ok() {
            self.rows = Err(Box::new(flaw));
        }
    }

    pub(super) fn spoil_unless_square(&mut self, flaw: Flaw) {
        self.flaw_unless_square.get_or_insert(Box::new(flaw));
    }

    pub(super) fn hold_to_size(&mut self, stated: Size) {
        if let Some(found) = self.size().filter(|&found| found != stated) {
            self.spoil((self.span.start, Problem::UnlikeStated { found, stated }));
        }
    }

    /// `None` if it has a flaw.
    pub(super) fn size(&self) -> Option<Size> {
        self.rows.as_ref().ok().map(|rows| (rows.height(), rows.width()))
    }

    pub(super) fn square_side(&self) -> Option<usize> {
        self.size().and_then(|(height, width)| (height == width).then_some(width))
    }
}

/// What the words around a block call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    None,
    Role(Role),
    /// The whole name of an object's field, as in `"key":`.
    Field(Role),
    /// A name that is neither, as in `directions =`.
    Other,
    OtherField,
}

impl Name {
    pub(super) fn role(self) -> Option<Role> {
        if let Self::Role(role) | Self::Field(role) = self { Some(role) } else { None }
    }
}

/// Adds a block. An error ends all reading.
pub(super) fn add(blocks: &mut Vec<Block>, block: Block) -> Result<(), Flaw> {
    match block.rows {
        Err(flaw) if matches!(flaw.1, Problem::TooLarge(_)) => return Err(*flaw),
        _ if blocks.len() == MAX_BLOCKS => {
            return Err((block.span.start, Problem::TooManyGrids(MAX_BLOCKS)));
        }
        _ => blocks.push(block),
    }
    Ok(())
}
