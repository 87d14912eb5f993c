//! The fast path for one large grid as a program writes it: CSV, rows with spaces, JSON's lists.
//!
//! The first row shows the text's [`Layout`]. Every later byte is then known ahead, but for one digit
//! in each cell, and rows are checked and packed 64 bytes at a time. Only one row of the text is held.
//!
//! At the first surprise, all of the text goes to the tolerant reader. What has been passed by then is
//! written anew from the packed rows, so this works on a pipe too.

mod layout;

use std::io::{self, BufRead, BufReader, Read};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use keyfit::Grid;
use layout::Layout;

use crate::error::ReadError;
use crate::gather::Gather;
use crate::packer::{Row, Rows};

#[allow(clippy::large_enum_variant, reason = "there is one for a whole input")]
pub(crate) enum Reading {
    Regular(Grid),
    /// The whole input, from its start.
    Irregular(Box<dyn Read>),
}

pub(crate) fn read(mut bytes: Box<dyn Read>, level: Level) -> Result<Reading, ReadError> {
    let start = layout::read_start(&mut bytes)?;
    let (layout, all) = (Layout::of(&start), io::Cursor::new(start).chain(bytes));
    let Some(layout) = layout else { return Ok(Reading::Irregular(Box::new(all))) };
    // A buffer of this size stays in the processor's cache until it has been packed.
    let mut bytes = BufReader::with_capacity(1 << 17, all);
    let (cells, mut row) = (Cells::new(&layout), Row::default());
    let mut rows = Rows::with_room_for_a_square(layout.width);
    let (mut before, mut text) = (Vec::new(), Vec::new());
    loop {
        layout.write_before_row(rows.height(), &mut before);
        let len = before.len() + layout.row_len();
        let mut pack = |padded: &[u8]| {
            padded.starts_with(&before)
                && dispatch!(level, simd => cells.pack(simd, &padded[before.len()..], &mut row))
        };
        if bytes.buffer().len() >= len + 64 && pack(bytes.buffer()) {
            bytes.consume(len);
        } else {
            // A row at the buffer's end is copied out. So is a surprise, which must be given back.
            let got = (&mut bytes).take(len as u64).read_to_end(&mut text)?;
            text.resize(len + 64, 0);
            if got < len || !pack(&text) {
                text.truncate(got);
                break;
            }
            text.clear();
        }
        rows.push(&row)?;
    }
    (&mut bytes).take(layout::MAX_ENDING as u64 + 1).read_to_end(&mut text)?;
    // The first column of two rows may be an index, which the tolerant reader has a note for.
    let is_complete = rows.height() > 2 && layout.is_the_end(&text);
    let grid = rows.take_grid()?;
    Ok(if is_complete {
        Reading::Regular(grid)
    } else {
        let passed = Rewritten { layout, grid, next_row: 0, text: io::Cursor::default() };
        Reading::Irregular(Box::new(passed.chain(io::Cursor::new(text)).chain(bytes)))
    })
}

/// Reads a row in groups of as many cells as fit in 64 bytes.
struct Cells {
    /// A group as it is when all its cells are 0.
    zeros: [u8; 64],
    gather: Gather,
    per_group: usize,
    /// From one cell's start to the next one's.
    spacing: usize,
    width: usize,
    row_len: usize,
}

impl Cells {
    fn new(layout: &Layout) -> Self {
        let unit = [&layout.zero[..], &layout.separator].concat();
        let spacing = unit.len();
        // A row takes fewer than 64 bits at once.
        let per_group = (64 / spacing).min(63);
        Self {
            zeros: std::array::from_fn(|index| unit[index % spacing]),
            gather: Gather::new(spacing, per_group),
            per_group,
            spacing,
            width: layout.width,
            row_len: layout.row_len(),
        }
    }

    /// Returns whether `text` starts with a row. It must go on for 64 more bytes, of any value.
    #[inline(always)]
    fn pack<S: Simd>(&self, simd: S, text: &[u8], row: &mut Row) -> bool {
        let zeros = u8x64::from_slice(simd, &self.zeros);
        let mut surprises = 0;
        row.clear();
        for first in (0..self.width).step_by(self.per_group) {
            let start = first * self.spacing;
            let bytes = u8x64::from_slice(simd, &text[start..start + 64]);
            // The last group is shorter, and has no separator after it.
            let len = (self.per_group * self.spacing).min(self.row_len - start);
            let in_group = u64::MAX >> (64 - len);
            let bumps = bytes.simd_eq(b'1').to_bitmask() & self.gather.places & in_group;
            surprises |= !(bytes.simd_eq(zeros).to_bitmask() | bumps) & in_group;
            row.push_bits(self.gather.of(bumps), self.per_group.min(self.width - first));
        }
        surprises == 0
    }
}

/// The text that `grid` was read from.
struct Rewritten {
    layout: Layout,
    grid: Grid,
    next_row: usize,
    text: io::Cursor<Vec<u8>>,
}

impl Read for Rewritten {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.text.read(buffer)?;
        if len > 0 || self.next_row == self.grid.height() {
            return Ok(len);
        }
        self.layout.write_row(&self.grid, self.next_row, self.text.get_mut());
        self.text.set_position(0);
        self.next_row += 1;
        self.text.read(buffer)
    }
}
