//! A *block*: whatever in a text is, or was meant to be, a grid.

use std::ops::Range;

use super::text::Flaw;
use crate::packer::Rows;
use crate::{Problem, Role};

/// With the limit on tokens, this bounds the memory that is needed beside the text.
const MAX_BLOCKS: usize = 100_000;

#[derive(Debug)]
pub(super) struct Block {
    pub(super) rows: Result<Rows, Box<Flaw>>,
    pub(super) span: Range<usize>,
    pub(super) name: Name,
    /// For rows without brackets around them.
    pub(super) plain: Option<Looks>,
    /// It may well be code or decoration, so it counts only if grids are lacking.
    pub(super) is_doubtful: bool,
    /// It shares a call, an object or a line with the next one and with no other.
    pub(super) is_bound_to_next: bool,
    /// The place of code that may change it, such as `.T`.
    pub(super) operation: Option<usize>,
}

impl Block {
    pub(super) fn new(rows: Result<Rows, Flaw>, span: Range<usize>) -> Self {
        let rows = rows.map_err(Box::new);
        Self {
            rows,
            span,
            name: Name::None,
            plain: None,
            is_doubtful: false,
            is_bound_to_next: false,
            operation: None,
        }
    }

    /// Records a flaw that shows only from outside. An earlier one stays.
    pub(super) fn spoil(&mut self, at: usize, problem: Problem) {
        if self.rows.is_ok() {
            self.rows = Err(Box::new((at, problem)));
        }
    }

    /// Its height and width, if it has no flaw.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        self.rows.as_ref().ok().map(|rows| (rows.height(), rows.width()))
    }
}

/// What the words around a block call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    None,
    /// `is_field`: the whole name of an object's field, as in `"key":`.
    Role {
        role: Role,
        is_field: bool,
    },
    /// A name that is neither, as in `directions =`.
    Other {
        is_field: bool,
    },
}

impl Name {
    pub(super) fn of(role: Role) -> Self {
        Self::Role { role, is_field: false }
    }

    pub(super) fn role(self) -> Option<Role> {
        if let Self::Role { role, .. } = self { Some(role) } else { None }
    }

    pub(super) fn field(self) -> Option<Role> {
        if let Self::Role { role, is_field: true } = self { Some(role) } else { None }
    }
}

/// What is unsure about rows without brackets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Looks {
    /// The place of text beside its cells. That is taken for a remark only if the grid is square.
    pub(super) must_be_square: Option<usize>,
    /// It is two lines, and the first is `1`: a row, or the size of a grid of one cell.
    pub(super) may_start_with_size: bool,
    /// Its first row is `0` or `0 1`, as pandas names the columns of a narrow table.
    pub(super) may_start_with_header: bool,
    pub(super) wildcards: Option<Wildcards>,
}

/// Marks such as `*` and `?` that every row has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wildcards {
    /// The place of the first.
    pub(super) at: usize,
    pub(super) first: char,
    /// They can all be read as bullets and emphasis.
    pub(super) may_be_markdown: bool,
}

/// Adds a block. An error ends all reading.
pub(super) fn add(blocks: &mut Vec<Block>, block: Block) -> Result<(), Flaw> {
    match block.rows {
        Err(flaw) if matches!(flaw.1, Problem::TooLarge { .. }) => Err(*flaw),
        _ if blocks.len() == MAX_BLOCKS => {
            Err((block.span.start, Problem::TooManyGrids { limit: MAX_BLOCKS }))
        }
        _ => {
            blocks.push(block);
            Ok(())
        }
    }
}
