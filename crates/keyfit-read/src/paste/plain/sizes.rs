//! Lines of sizes: `M N` above a pair, and `SIDE` or `HEIGHT WIDTH` above one grid.

use std::collections::VecDeque;

use super::lines::Lines;
use crate::cell;
use crate::error::{Problem, Size};
use crate::paste::block::Block;
use crate::paste::text::Flaw;

/// The grids that a line of sizes has announced, and that have not come yet.
#[derive(Default)]
pub(super) struct Announced {
    at: usize,
    waiting: VecDeque<Size>,
    /// `3 3` is either two sides, or the height and the width of one grid.
    is_last_optional: bool,
}

/// The sizes at line `index`, and the line after them. `wanted` is how many grids make a case.
pub(super) fn stated_at(
    lines: &Lines<'_>,
    index: usize,
    wanted: usize,
) -> Option<(Announced, usize)> {
    let (first, second) = numbers_at(lines, index)?;
    let own_width = lines.row(index)?.run.len;
    let above = lines.row(index.wrapping_sub(1)).filter(|row| row.is_clean());
    let is_like_above = above.as_ref().is_some_and(|row| row.run.len == own_width);
    // Numbers that could be cells, such as `1 1` or `10`, are sizes only if the next row says so.
    let width = next_width(lines, index);
    let announces_the_next = width != Some(own_width) && is_among(width, (first, second));
    let is_sizes = match (first, second) {
        (1, Some(1)) => announces_the_next && above.is_none(),
        (_, Some(_)) => announces_the_next || !is_like_above,
        (_, None) => announces_the_next,
    };
    // One number above sizes is the M of `M N`, or else it counts the cases.
    let width_below = next_width(lines, index + 1).filter(|&width| width > 1);
    let below = numbers_at(lines, index + 1).filter(|_| second.is_none() && !is_like_above);
    let (sizes, end) = match below.filter(|&(side, _)| side > 1) {
        Some((n, None)) if width_below == Some(first) && width != width_below => {
            ((first, Some(n)), index + 2)
        }
        Some(sizes) if is_among(width_below, sizes) => (sizes, index + 2),
        _ => (is_sizes.then_some((first, second))?, index + 1),
    };
    let waiting = match sizes {
        (side, None) => vec![(side, side)],
        (m, Some(n)) if wanted == 1 || (m != n && next_width(lines, end - 1) == Some(n)) => {
            vec![(m, n)]
        }
        (m, Some(n)) => vec![(m, m), (n, n)],
    };
    let at = lines.offset(lines.get(index).text.trim_start());
    let is_last_optional = matches!(waiting[..], [key, lock] if key == lock);
    Some((Announced { at, waiting: waiting.into(), is_last_optional }, end))
}

fn is_among(width: Option<usize>, (first, second): (usize, Option<usize>)) -> bool {
    width.is_some_and(|width| width == first || Some(width) == second)
}

fn numbers_at(lines: &Lines<'_>, index: usize) -> Option<(usize, Option<usize>)> {
    let size = |field: &str| {
        let is_size = field.len() <= 12
            && !field.starts_with('0')
            && field.bytes().all(|byte| byte.is_ascii_digit());
        is_size.then(|| field.parse().unwrap_or(usize::MAX))
    };
    let line = Some(lines.get(index)).filter(|line| line.columns.is_none())?;
    match cell::fields(line.text).take(3).collect::<Vec<_>>()[..] {
        [side] => Some((size(side)?, None)),
        [first, second] => Some((size(first)?, Some(size(second)?))),
        _ => None,
    }
}

/// Of the next row, past an empty line and a label.
fn next_width(lines: &Lines<'_>, index: usize) -> Option<usize> {
    (index + 1..index + 4)
        .find_map(|below| lines.row(below).filter(|row| row.is_clean()))
        .map(|row| row.run.len)
}

impl Announced {
    pub(super) fn checked(self) -> Result<Self, Flaw> {
        for &(height, width) in &self.waiting {
            Problem::check_size(height, width).map_err(|problem| (self.at, problem))?;
        }
        Ok(self)
    }

    /// The height after which the next block must end, as another may follow at once.
    pub(super) fn next_height(&self) -> Option<usize> {
        self.waiting.front().filter(|_| self.waiting.len() > 1).map(|&(height, _)| height)
    }

    /// Holds a block to the next size, which settles any doubt about it.
    pub(super) fn check(&mut self, block: &mut Block) {
        if let Some(size) = self.waiting.pop_front() {
            (block.is_doubtful, block.flaw_unless_square) = (false, None);
            block.guesses.clear();
            block.hold_to_size(size);
        }
    }

    /// A block for a grid that has not come by the offset `now`.
    pub(super) fn missing(&self, now: usize) -> Option<Block> {
        let is_needed = self.waiting.len() > usize::from(self.is_last_optional);
        let &size = self.waiting.front().filter(|_| is_needed)?;
        Some(Block::plain(Err((self.at, Problem::MissingGrid(size))), now..now))
    }
}
