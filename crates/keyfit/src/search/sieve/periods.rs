//! Reduces a template that repeats to its tile.
//!
//! Suppose that each row of the template equals the one p below it, and each column the one q to its
//! right. Then the image matches the template exactly when
//!
//! 1. it matches the *tile*, the template's first p rows and q columns;
//! 2. in those p rows, each cell equals the one q to its right, which copies the tile across; and
//! 3. each cell equals the one p below it, which copies those rows down.
//!
//! The last two say that a rectangle is free of *breaks*, and so are clearances. A flaw in a periodic
//! image is a break, and rules out all the offsets over it at once, however many flaws there are.
//! That pays even where the tile is nearly the whole template (benchmark `lock-pair-key-singles`).

use fearless_simd::Level;

use super::clearance::{Clearance, Forbidden};
use super::template::Template;
use crate::pose::Pose;
use crate::rect::Rect;
use crate::{Grid, Rotation};

/// The tile of a template without a mask, and the clearances that go with it. O(cells / 64 + sides).
pub(super) fn reduce<'a>(
    template: &Template<'a>,
    level: Level,
) -> Option<(Template<'a>, Vec<Clearance>)> {
    let (cells, (height, width)) = (&template.turned().cells, template.size());
    let tile_height = row_period(cells);
    let first_rows = Rect { top: 0, left: 0, height: tile_height, width };
    let tile_width = row_period(&cells.part_posed(first_rows, Pose::turn(Rotation::R90), level));

    let up_to = |end: usize| 0..end as i64;
    let mut clearances = Vec::new();
    if tile_height < height {
        let (rows, cols) = (up_to(height - tile_height), up_to(width));
        clearances.push(Clearance::new(Forbidden::BreaksDown(tile_height), rows, cols));
    }
    if tile_width < width {
        let (rows, cols) = (up_to(tile_height), up_to(width - tile_width));
        clearances.push(Clearance::new(Forbidden::BreaksRight(tile_width), rows, cols));
    }
    (!clearances.is_empty()).then(|| (template.corner(tile_height, tile_width), clearances))
}

/// The least p for which each row equals the one p below it. That is the height if none repeats.
///
/// It is the height less the longest *border*: rows at the top that are also the rows at the bottom.
/// The prefix function of Knuth, Morris and Pratt finds that in two comparisons a row.
fn row_period(grid: &Grid) -> usize {
    // `borders[i]` is the longest border of the rows up to and with `i`.
    let mut borders = vec![0; grid.height()];
    for row in 1..grid.height() {
        let mut border = borders[row - 1];
        borders[row] = loop {
            if grid.row(row) == grid.row(border) {
                break border + 1;
            } else if border == 0 {
                break 0;
            }
            border = borders[border - 1];
        };
    }
    grid.height() - borders[grid.height() - 1]
}
