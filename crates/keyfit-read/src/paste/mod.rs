//! The tolerant reader: grids as they stand in code, prose, tables and spreadsheets.
//!
//! `scanner` walks the text. It hands lines that are bare rows to `plain`, and tokens to `nested`,
//! which follows the brackets. Both report each grid as a [`Found`], named by the words that
//! `label` saw before it. `pairing` then decides which of them count and which belong together.

mod frame;
mod label;
mod nested;
mod pairing;
mod plain;
mod plain_line;
mod scanner;
mod token;

use std::io;

use super::cursor::Cursor;
use super::error::Place;
use super::packer::Rows;
use super::{LoneGrid, Note, Pair, Problem, ReadError, Role};
use label::Name;
use scanner::Extent;

/// Something that is, or was meant to be, a grid.
#[derive(Debug)]
struct Found {
    rows: Result<Rows, Box<ReadError>>,
    place: Place,
    end_line: u64,
    name: Name,
    is_plain: bool,
    /// It may well be code or decoration, so it counts only if grids are lacking.
    is_doubtful: bool,
    /// It shares a call, an object or a line with the next one and with no other.
    is_bound_to_next: bool,
    /// The role of the first column of the table that it stands in.
    first_column: Option<Role>,
}

impl Found {
    fn new(rows: Result<Rows, ReadError>, place: Place, name: Name) -> Self {
        let rows = rows.map_err(Box::new);
        Self {
            rows,
            place,
            end_line: place.line,
            name,
            is_plain: false,
            is_doubtful: false,
            is_bound_to_next: false,
            first_column: None,
        }
    }

    /// Records an error that showed only after the grid's end. An earlier one stays.
    fn spoil(&mut self, error: ReadError) {
        if self.rows.is_ok() {
            self.rows = Err(Box::new(error));
        }
    }
}

/// Every case of a whole text.
pub(super) fn read_pairs(cursor: &mut Cursor) -> Vec<Result<Pair, ReadError>> {
    cases(cursor, Extent::Whole { grids: 2 })
}

/// Every case of the current line, and at least one: a line of a batch keeps its place.
pub(super) fn read_line(cursor: &mut Cursor) -> Vec<Result<Pair, ReadError>> {
    cases(cursor, Extent::Line)
}

/// The only grid of a whole text.
pub(super) fn read_grid(cursor: &mut Cursor) -> Result<LoneGrid, ReadError> {
    let (found, notes) = grids(cursor, Extent::Whole { grids: 1 })?;
    pairing::only_grid(found, notes, cursor)
}

fn cases(cursor: &mut Cursor, extent: Extent) -> Vec<Result<Pair, ReadError>> {
    match grids(cursor, extent) {
        Ok((found, notes)) => pairing::pair_up(found, notes, cursor),
        Err(error) => vec![Err(error)],
    }
}

/// The grids that count: at least one.
fn grids(cursor: &mut Cursor, extent: Extent) -> Result<(Vec<Found>, Vec<Note>), ReadError> {
    let start = cursor.place();
    let (mut found, comments) = scanner::scan(cursor, extent)?;
    let mut notes = Vec::new();
    if found.iter().all(|found| found.is_doubtful) && !comments.is_empty() {
        let commented =
            scanner::scan(&mut Cursor::new(Box::new(io::Cursor::new(comments))), extent);
        if let Ok((commented, _)) = commented
            && commented.iter().any(|found| !found.is_doubtful && found.rows.is_ok())
        {
            found = commented;
            notes.push(Note::FromComments);
        }
    }
    let found = pairing::select(found, extent.grids(), &mut notes);
    if found.is_empty() {
        return Err(cursor.error(start, Problem::NoGrid));
    }
    Ok((found, notes))
}
