//! A rectangle of cells within a grid.

use crate::pose::Pose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Rect {
    pub(crate) fn cell(row: usize, col: usize) -> Self {
        Self { top: row, left: col, height: 1, width: 1 }
    }

    /// One past the last row.
    pub(crate) fn bottom(self) -> usize {
        self.top + self.height
    }

    /// One past the last column.
    pub(crate) fn right(self) -> usize {
        self.left + self.width
    }

    /// Where this rectangle ends up when the grid around it, of the given size, takes `pose`.
    pub(crate) fn posed(self, pose: Pose, (grid_height, grid_width): (usize, usize)) -> Self {
        let top = if pose.reverses_rows() { grid_height - self.bottom() } else { self.top };
        let left = if pose.reverses_cols() { grid_width - self.right() } else { self.left };
        if pose.transposes() {
            Self { top: left, left: top, height: self.width, width: self.height }
        } else {
            Self { top, left, ..self }
        }
    }
}
