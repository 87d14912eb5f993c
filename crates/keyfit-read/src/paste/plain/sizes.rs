//! Lines of sizes: `M N` above a pair, and `SIDE` or `HEIGHT WIDTH` above one grid.

use std::collections::VecDeque;

use super::lines::Lines;
use crate::paste::block::{Block, Looks};
use crate::paste::text::Flaw;
use crate::{Problem, cell};

/// One number or two.
type Sizes = (usize, Option<usize>);

/// The grids that sizes have announced and that have not come yet.
pub(super) struct Promises {
    /// How many grids make a case.
    wanted: usize,
    waiting: VecDeque<Promise>,
}

#[derive(Clone, Copy)]
struct Promise {
    line: usize,
    at: usize,
    height: usize,
    width: usize,
    /// It comes from the second number of `3 3`, which may have been a width.
    is_tentative: bool,
}

/// A line of numbers that could be cells, such as `1 1` or `10`, is sizes only if the next row says so.
pub(super) fn stated_at(lines: &Lines<'_>, index: usize, promises: &Promises) -> Option<Sizes> {
    let is_in_a_table = lines.get(index).columns.is_some();
    let sizes @ (first, second) = numbers(lines.get(index).text).filter(|_| !is_in_a_table)?;
    let just_above = promises.only_one_just_above(index);
    let above =
        lines.row(index.wrapping_sub(1)).filter(|row| row.is_clean() && just_above.is_none());
    let (own_width, next_width) = (lines.row(index)?.run.len, next_width(lines, index));
    let announces_the_next = next_width != Some(own_width)
        && (next_width == Some(first) || (second.is_some() && next_width == second));
    let is_sizes = match second {
        Some(_) if sizes == (1, Some(1)) => {
            announces_the_next && promises.waiting.is_empty() && above.is_none()
        }
        Some(_) => announces_the_next || above.is_none_or(|row| row.run.len != own_width),
        // Or it counts the cases, or it is the M or the N of an `M N` on two lines.
        None => {
            let is_n =
                just_above.is_some_and(|m| next_width == Some(m.width) && own_width != m.width);
            announces_the_next
                || is_n
                || (above.is_none_or(|row| row.run.len != own_width) && stated_below(lines, index))
        }
    };
    is_sizes.then_some(sizes)
}

fn stated_below(lines: &Lines<'_>, index: usize) -> bool {
    let width = next_width(lines, index + 1);
    let stated = numbers(lines.get(index).text).map(|numbers| numbers.0);
    numbers(lines.get(index + 1).text).is_some_and(|(first, _)| {
        first > 1 && width > Some(1) && (width == Some(first) || width == stated)
    })
}

fn numbers(line: &str) -> Option<Sizes> {
    let size = |field: &str| {
        let is_size = field.len() <= 12
            && !field.starts_with('0')
            && field.bytes().all(|byte| byte.is_ascii_digit());
        is_size.then(|| field.parse().unwrap_or(usize::MAX))
    };
    match cell::fields(line).take(3).collect::<Vec<_>>()[..] {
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

impl Promises {
    pub(super) fn new(wanted: usize) -> Self {
        Self { wanted, waiting: VecDeque::new() }
    }

    /// The height after which the next block must end, as another may follow at once.
    pub(super) fn next_height(&self) -> Option<usize> {
        self.waiting.front().filter(|_| self.waiting.len() > 1).map(|promise| promise.height)
    }

    /// The promise of a line with one number, if that is the line before `index`.
    fn only_one_just_above(&self, index: usize) -> Option<Promise> {
        self.waiting
            .front()
            .copied()
            .filter(|promise| promise.line + 1 == index && self.waiting.len() == 1)
    }

    /// Takes the sizes at line `index`. Returns a block for any earlier promise that they break.
    pub(super) fn make(
        &mut self,
        lines: &Lines<'_>,
        index: usize,
        sizes: Sizes,
    ) -> Result<Vec<Block>, Flaw> {
        let at = lines.offset(lines.get(index).text.trim_start());
        let promise =
            |height, width| Promise { line: index, at, height, width, is_tentative: false };
        let mut new = match sizes {
            (side, None) => vec![promise(side, side)],
            (height, Some(width))
                if self.wanted == 1
                    || (height != width && next_width(lines, index) == Some(width)) =>
            {
                vec![promise(height, width)]
            }
            (m, Some(n)) => vec![promise(m, m), Promise { is_tentative: m == n, ..promise(n, n) }],
        };
        new.iter()
            .try_for_each(|promise| Problem::check_size(promise.height, promise.width))
            .map_err(|problem| (at, problem))?;
        // One number just above is M, if the next row is that wide, and otherwise a count of cases.
        if self.only_one_just_above(index).is_some()
            && let Some(above) = self.waiting.pop_front()
            && sizes.1.is_none()
            && next_width(lines, index) == Some(above.width)
        {
            new.insert(0, above);
        }
        let broken = self.broken(at).into_iter().collect();
        self.waiting = new.into();
        Ok(broken)
    }

    /// Holds a block to the next promise.
    pub(super) fn check(&mut self, block: &mut Block) {
        let Some(promise) = self.waiting.pop_front() else { return };
        // The stated size vouches for it.
        (block.is_doubtful, block.plain) = (false, Some(Looks::default()));
        match block.size() {
            Some((_, found)) if found != promise.width => {
                block.spoil(
                    block.span.start,
                    Problem::WidthUnlikeStated { found, stated: promise.width },
                );
            }
            Some((found, _)) if found != promise.height => {
                block.spoil(block.span.start, promise.unlike(found))
            }
            _ => {}
        }
    }

    /// A block for a promised grid that has not come by the offset `now`.
    pub(super) fn broken(&self, now: usize) -> Option<Block> {
        let promise = self.waiting.front().filter(|promise| !promise.is_tentative)?;
        let block = Block::new(Err((promise.at, promise.unlike(0))), now..now);
        Some(Block { plain: Some(Looks::default()), ..block })
    }
}

impl Promise {
    fn unlike(self, found: usize) -> Problem {
        Problem::HeightUnlikeStated { found, stated: self.height }
    }
}
