//! Gathers bare rows into grids, which blank lines, labels or stated sizes part.

use std::collections::VecDeque;

use super::Found;
use super::label::Name;
use super::nested::Nest;
use super::plain_line::{PlainRow, Style};
use crate::cursor::Cursor;
use crate::error::Place;
use crate::packer::Rows;
use crate::{Problem, ReadError, Role};

pub(super) struct Plain {
    /// How many grids a line of sizes speaks of: `M N` for two squares, or `HEIGHT WIDTH` for one.
    grids: usize,
    block: Option<Block>,
    /// The grids that the last sizes promised and that have not begun.
    promised: VecDeque<Promise>,
    /// The promise that the line just before fulfilled, if that was the last.
    just_kept: Option<Promise>,
}

#[derive(Clone, Copy)]
struct Promise {
    place: Place,
    height: usize,
    width: usize,
    name: Name,
}

impl Promise {
    fn unlike_height(self, found: usize) -> Problem {
        Problem::HeightUnlikeHeader { line: self.place.line, found, expected: self.height }
    }
}

/// Consecutive rows.
struct Block {
    found: Found,
    style: Style,
    indent: usize,
    /// Of the first row that could be read.
    width: Option<usize>,
    lines: usize,
    promise: Option<Promise>,
    /// It is `1 1` so far, which may yet turn out to be sizes.
    may_be_sizes: bool,
}

impl Plain {
    pub(super) fn new(grids: usize) -> Self {
        Self { grids, block: None, promised: VecDeque::new(), just_kept: None }
    }

    /// The width of the grid that a next row would continue; 0 if that is unknown.
    pub(super) fn open_width(&self) -> Option<usize> {
        self.block
            .as_ref()
            .map(|block| block.width.unwrap_or(0))
            .or(self.promised.front().map(|next| next.width))
    }

    pub(super) fn sizes(
        &mut self,
        first: usize,
        second: usize,
        place: Place,
        cursor: &Cursor,
    ) -> Result<(), ReadError> {
        let promise = |height, width, name| Promise { place, height, width, name };
        self.promised = match self.grids {
            1 => [promise(first, second, Name::None)].into(),
            _ => [
                promise(first, first, Name::of(Role::Key)),
                promise(second, second, Name::of(Role::Lock)),
            ]
            .into(),
        };
        self.just_kept = None;
        let mut sizes =
            self.promised.iter().map(|promise| Problem::check_size(promise.height, promise.width));
        sizes.try_for_each(|size| size.map_err(|problem| cursor.error(place, problem)))
    }

    /// Takes `row`, which is the line at `line_start`. An error ends all reading.
    pub(super) fn row(
        &mut self,
        row: PlainRow,
        line_start: Place,
        nest: &mut Nest,
        cursor: &Cursor,
    ) -> Result<(), ReadError> {
        let line = cursor.rest_of_line();
        let (place, width) = (
            line_start.after(&line[..row.start]),
            row.cells.as_ref().ok().map(|cells| cells.len()),
        );
        if let Some(kept) =
            self.just_kept.filter(|_| row.style != Style::LoneBoolean && row.role.is_none())
        {
            let error = cursor.error(place, kept.unlike_height(kept.height + 1));
            nest.found.last_mut().into_iter().for_each(|last| last.spoil(error.clone()));
            return Ok(());
        }
        if let Some(block) = self
            .block
            .take_if(|block| block.may_be_sizes && width == Some(1) && row.style == Style::Digits)
        {
            self.sizes(1, 1, block.found.place, cursor)?;
        }
        if self.block.as_ref().is_some_and(|block| block.ends_before(&row)) {
            self.end_block(nest, cursor);
        }

        let block = self.block.get_or_insert_with(|| {
            let promise = self.promised.pop_front();
            let named = row
                .role
                .map(Name::of)
                .or(Some(nest.top().label.name()).filter(|name| name.role().is_some()));
            let name = named.or(promise.map(|promise| promise.name)).unwrap_or_default();
            let found = Found { is_plain: true, ..Found::new(Ok(Rows::default()), place, name) };
            Block {
                found,
                style: row.style,
                indent: row.indent,
                width: None,
                lines: 0,
                promise,
                may_be_sizes: false,
            }
        });
        block.lines += 1;
        block.width = block.width.or(width);
        block.may_be_sizes =
            block.lines == 1 && block.promise.is_none() && line.split_whitespace().eq(["1", "1"]);
        if let Err((index, problem)) = block.add(row) {
            let is_fatal = problem.is_past_a_limit();
            let error = cursor.error(line_start.after(&line[..index]), problem);
            if is_fatal {
                return Err(error);
            }
            block.found.spoil(error);
        }
        if let Some(promise) = block.promise.filter(|promise| promise.height == block.lines) {
            self.end_block(nest, cursor);
            self.just_kept = Some(promise).filter(|_| self.promised.is_empty());
        }
        Ok(())
    }

    pub(super) fn end_block(&mut self, nest: &mut Nest, cursor: &Cursor) {
        self.just_kept = None;
        let Some(Block { mut found, style, lines, promise, .. }) = self.block.take() else {
            return;
        };
        match promise {
            Some(promise) if lines < promise.height => {
                found.spoil(cursor.error(found.place, promise.unlike_height(lines)))
            }
            Some(_) => {}
            None if lines == 1 => {
                if style == Style::Bracketed {
                    found.spoil(cursor.error(found.place, Problem::NotNested));
                }
                // A lone `#####`, `...`, `[0, 1]` or `true` is more often something else.
                found.is_doubtful = style != Style::Digits && found.name == Name::None;
            }
            None => {}
        }
        nest.push(found);
    }

    /// Ends the text, reporting a promised grid that never came.
    pub(super) fn finish(&mut self, nest: &mut Nest, cursor: &Cursor) {
        self.end_block(nest, cursor);
        if let Some(promise) = self.promised.front() {
            let error = cursor.error(promise.place, promise.unlike_height(0));
            nest.push(Found {
                is_plain: true,
                ..Found::new(Err(error), promise.place, Name::None)
            });
        }
    }
}

impl Block {
    fn ends_before(&self, row: &PlainRow) -> bool {
        let is_renamed = row.role.is_some() && row.role != self.found.name.role();
        let styles = [self.style, row.style];
        is_renamed
            || (self.style != row.style
                && (styles.contains(&Style::Drawn) || styles.contains(&Style::LoneBoolean)))
    }

    fn add(&mut self, row: PlainRow) -> Result<(), (usize, Problem)> {
        let cells = row.cells?;
        if row.indent != self.indent && row.role.is_none() {
            // Whichever of the two rows starts further in has lost its first cell.
            return Err((
                0,
                if row.indent > self.indent { Problem::EmptyCell } else { Problem::EmptyCellAbove },
            ));
        }
        if let Some(promise) = self.promise.filter(|promise| promise.width != cells.len()) {
            let (line, found, expected) = (promise.place.line, cells.len(), promise.width);
            return Err((row.start, Problem::WidthUnlikeHeader { line, found, expected }));
        }
        self.found
            .rows
            .as_mut()
            .map_or(Ok(()), |rows| rows.push(&cells).map_err(|problem| (row.start, problem)))
    }
}
