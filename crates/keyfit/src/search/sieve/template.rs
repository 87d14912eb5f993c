//! What the sieve looks for.

use std::sync::OnceLock;

use fearless_simd::Level;

use crate::pose::Pose;
use crate::rect::Rect;
use crate::{Grid, bits};

/// What starting on a row costs, in words. It keeps the sums honest for narrow grids.
const ROW_OVERHEAD: usize = 2;

/// What reading so many rows and columns costs. The sieve weighs its methods in these words.
pub(super) fn cost_of((height, width): (usize, usize)) -> u64 {
    height as u64 * (width.div_ceil(64) + ROW_OVERHEAD) as u64
}

/// The cells that the image must have: a pattern, or the opposite of a lock's groove box.
///
/// It is a part of some grid, in a pose. Single cells are looked up where they are. The whole is
/// turned only when an offset has to be verified, which most poses never need.
pub(crate) struct Template<'a> {
    source: &'a Grid,
    /// Which cells of `source` matter. Without it, all do.
    source_mask: Option<&'a Grid>,
    part: Rect,
    is_inverted: bool,
    pose: Pose,
    level: Level,
    turned: OnceLock<Box<Turned>>,
}

/// A template's cells, spelt out.
#[derive(PartialEq)]
pub(super) struct Turned {
    /// Zero where they don't matter.
    pub(super) cells: Grid,
    /// Which cells matter. Without a mask it is one row, which stands for every row.
    mask: Grid,
    /// The rows in which any cell matters, from the top.
    pub(super) rows: Vec<usize>,
}

/// A cell of a template, and the value that the image must have under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) value: bool,
}

impl Cell {
    /// From the image's word under the template's corner to its word under this cell, if the corner
    /// is at the start of a word.
    pub(super) fn word_in(self, image: &Grid) -> usize {
        self.row * image.stride() + self.col / 64
    }
}

impl<'a> Template<'a> {
    /// `mask` has the pattern's size.
    pub(crate) fn of_pattern(
        pattern: &'a Grid,
        mask: Option<&'a Grid>,
        pose: Pose,
        level: Level,
    ) -> Self {
        Self {
            source: pattern,
            source_mask: mask,
            part: pattern.rect(),
            is_inverted: false,
            pose,
            level,
            turned: OnceLock::new(),
        }
    }

    /// The key cells that the groove box needs: a bump for each groove, and none for each bump.
    pub(crate) fn of_lock(lock: &'a Grid, grooves: Rect, pose: Pose, level: Level) -> Self {
        Self { part: grooves, is_inverted: true, ..Self::of_pattern(lock, None, pose, level) }
    }

    /// The first `height` rows and `width` columns of this template.
    pub(super) fn corner(&self, height: usize, width: usize) -> Self {
        let part = self.in_source(Rect { top: 0, left: 0, height, width });
        Self { part, turned: OnceLock::new(), ..*self }
    }

    /// Its height and width.
    pub(crate) fn size(&self) -> (usize, usize) {
        self.pose.size(self.part.height, self.part.width)
    }

    pub(super) fn has_mask(&self) -> bool {
        self.source_mask.is_some()
    }

    /// How many cells matter.
    pub(super) fn cell_count(&self) -> usize {
        self.source_mask.map_or(self.part.height * self.part.width, Grid::bumps)
    }

    /// The cell at `row`, `col`, if it matters. O(1).
    pub(super) fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        let Rect { top, left, .. } = self.in_source(Rect::cell(row, col));
        let matters = self.source_mask.is_none_or(|mask| mask.get(top, left) == Some(true));
        let value = self.source.get(top, left)? != self.is_inverted;
        matters.then_some(Cell { row, col, value })
    }

    /// All the cells that matter.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut matching = Vec::new();
        for (row, value) in (0..self.part.height).flat_map(|row| [(row, true), (row, false)]) {
            self.cells_with_value(row, value, &mut matching);
            cells.extend(bits::ones_in(&matching).map(|col| self.cell_of_part(row, col, value)));
        }
        cells
    }

    /// Up to `count` cells of each value, from all over the template. O(cells / 64).
    ///
    /// The rarer value gets its share too, and is often what tells the template from the image.
    pub(super) fn samples(&self, count: usize) -> Vec<Cell> {
        let Rect { height, width, .. } = self.part;
        let mut samples = Vec::with_capacity(2 * count);
        let mut matching = Vec::new();
        for (index, value) in (0..count).flat_map(|index| [(index, true), (index, false)]) {
            // Each pair comes from its own band of rows, and near the diagonal if it can.
            let mut band = index * height / count..((index + 1) * height).div_ceil(count);
            let diagonal = ((index + 1) * width).div_ceil(count);
            samples.extend(band.find_map(|row| {
                self.cells_with_value(row, value, &mut matching);
                let any = bits::first_one(&matching)?;
                let col = bits::last_below(&matching, diagonal, true).unwrap_or(any);
                Some(self.cell_of_part(row, col, value))
            }));
        }
        samples
    }

    /// Whether both want the same cells. Most that differ are told apart without being turned.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        let is_in_other = |cell: Cell| other.cell(cell.row, cell.col) == Some(cell);
        self.size() == other.size()
            && self.samples(8).into_iter().all(is_in_other)
            && self.turned() == other.turned()
    }

    /// O(cells / 64) the first time.
    pub(super) fn turned(&self) -> &Turned {
        self.turned.get_or_init(|| {
            let turn = |grid: &Grid| grid.part_posed(self.part, self.pose, self.level);
            let mut cells = turn(self.source);
            if self.is_inverted {
                cells.invert();
            }
            let mask = self.source_mask.map(turn).inspect(|mask| cells.clear_outside(mask));
            let mask = mask.unwrap_or_else(|| Grid::row_of_bumps(cells.width()));
            let mut turned = Turned { cells, mask, rows: Vec::new() };
            let matters = |&row: &usize| !self.has_mask() || bits::any(turned.mask_row(row));
            turned.rows = (0..turned.cells.height()).filter(matters).collect();
            Box::new(turned)
        })
    }

    /// Where a rectangle of the template lies in `source`.
    fn in_source(&self, rect: Rect) -> Rect {
        let within = rect.posed(self.pose.inverse(), self.size());
        Rect { top: self.part.top + within.top, left: self.part.left + within.left, ..within }
    }

    /// `row` and `col` count within `part`, before it is turned.
    fn cell_of_part(&self, row: usize, col: usize, value: bool) -> Cell {
        let posed = Rect::cell(row, col).posed(self.pose, (self.part.height, self.part.width));
        Cell { row: posed.top, col: posed.left, value }
    }

    /// Sets a bit in `matching` for each cell in a row of `part` that matters and wants `value`.
    fn cells_with_value(&self, row: usize, value: bool, matching: &mut Vec<u64>) {
        let (row, left) = (self.part.top + row, self.part.left as i64);
        let flip = bits::flip_for(value != self.is_inverted);
        matching.resize(self.part.width.div_ceil(64), 0);
        bits::combine_with(matching, self.source.row(row), left, |_, cells| cells ^ flip);
        if let Some(mask) = self.source_mask {
            bits::combine_with(matching, mask.row(row), left, |cells, mask| cells & mask);
        }
        bits::clear_padding(matching, self.part.width);
    }
}

impl Turned {
    /// What reading it once costs.
    pub(super) fn cost(&self) -> u64 {
        cost_of((self.rows.len(), self.cells.width()))
    }

    /// The cells of `row` that matter.
    #[inline(always)]
    pub(super) fn mask_row(&self, row: usize) -> &[u64] {
        self.mask.row(row.min(self.mask.height() - 1))
    }
}
