//! What there is to say about one pair, as data: the placement to show, its wrong cells, and why.

mod cell_state;
mod survey;
mod viewer;

use std::ops::Range;

pub use cell_state::CellState;
use keyfit::internal::{Pose, offsets};
use keyfit::{Grid, Placement, Solver, WrongCells};
pub use viewer::{ViewerData, ViewerSettings};

/// The longest side that is drawn.
pub const MAX_SIDE: usize = 64;

#[derive(Debug)]
pub struct Explanation {
    pub key: Grid,
    pub lock: Grid,
    /// The first placement that opens the lock.
    pub first: Option<Placement>,
    /// The one asked for, or else the first, or else the closest.
    pub shown: Placement,
    pub is_chosen: bool,
    /// Whether `shown` opens the lock.
    pub fits: bool,
    /// The key as `shown` holds it.
    pub turned: Grid,
    pub wrong: WrongCells,
    /// Why the lock stays shut, where that is simple.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TooFewBumps {
        grooves: usize,
        bumps: usize,
    },
    /// The rectangle around the grooves is larger than the key, whichever way that is turned.
    GroovesTooSpread {
        height: usize,
        width: usize,
    },
    OnlyMirroredFits,
    /// No grooves, and a collision wherever the key touches the lock.
    Disputed,
}

impl Explanation {
    pub fn new(
        key: Grid,
        lock: Grid,
        solver: Solver,
        chosen: Option<Placement>,
    ) -> Result<Self, keyfit::Error> {
        let first = solver.first(&key, &lock)?;
        let shown = match chosen.or(first) {
            Some(placement) => placement,
            None => solver.closest(&key, &lock)?,
        };
        let wrong = keyfit::wrong_cells(&key, &lock, shown);
        // Off the lock, a placement fits only where the solver itself has left the key outside.
        let may_be_outside = first.is_some_and(|first| !overlaps(&key, &lock, first));
        Ok(Self {
            first,
            shown,
            is_chosen: chosen.is_some(),
            fits: wrong.is_empty() && (overlaps(&key, &lock, shown) || may_be_outside),
            turned: Pose::of(shown).apply(&key),
            wrong,
            reason: if first.is_none() { reason(&key, &lock)? } else { None },
            key,
            lock,
        })
    }

    /// The key's cell and the lock's at a row and a column of the lock, where they have one. A key
    /// that is off the lock may be any distance away, and is left out.
    pub fn cells_at(&self, row: i32, col: i32) -> (Option<bool>, Option<bool>) {
        let at =
            |grid: &Grid, row: i32, col: i32| grid.get(row.try_into().ok()?, col.try_into().ok()?);
        let key_cell =
            self.overlaps().then(|| at(&self.turned, row - self.shown.row, col - self.shown.col));
        (key_cell.flatten(), at(&self.lock, row, col))
    }

    /// The rows and the columns that the lock and the key on it take up.
    pub fn extent(&self) -> (Range<i32>, Range<i32>) {
        let Self { lock, turned, shown, .. } = self;
        let extent = |start: i32, key_len: usize, lock_len: usize| match self.overlaps() {
            true => start.min(0)..(start + key_len as i32).max(lock_len as i32),
            false => 0..lock_len as i32,
        };
        (
            extent(shown.row, turned.height(), lock.height()),
            extent(shown.col, turned.width(), lock.width()),
        )
    }

    /// Whether the key as shown covers any lock cell.
    pub fn overlaps(&self) -> bool {
        overlaps(&self.key, &self.lock, self.shown)
    }
}

fn overlaps(key: &Grid, lock: &Grid, placement: Placement) -> bool {
    let (height, width) = Pose::of(placement).size(key.height(), key.width());
    offsets(height, lock.height()).contains(&placement.row)
        && offsets(width, lock.width()).contains(&placement.col)
}

fn reason(key: &Grid, lock: &Grid) -> Result<Option<Reason>, keyfit::Error> {
    let (grooves, bumps) = (lock.grooves(), key.bumps());
    let is_groove = |row, col| lock.get(row, col) == Some(false);
    let height = span(lock.height(), |row| (0..lock.width()).any(|col| is_groove(row, col)));
    let width = span(lock.width(), |col| (0..lock.height()).any(|row| is_groove(row, col)));
    let (key_short, key_long) = (key.height().min(key.width()), key.height().max(key.width()));
    Ok(if grooves == 0 {
        Some(Reason::Disputed)
    } else if grooves > bumps {
        Some(Reason::TooFewBumps { grooves, bumps })
    } else if height.min(width) > key_short || height.max(width) > key_long {
        Some(Reason::GroovesTooSpread { height, width })
    } else {
        Solver::new().mirror(true).first(key, lock)?.map(|_| Reason::OnlyMirroredFits)
    })
}

/// The distance from the first index that passes to the last, both included.
fn span(len: usize, passes: impl Fn(usize) -> bool) -> usize {
    (0..len)
        .find(|&index| passes(index))
        .zip((0..len).rfind(|&index| passes(index)))
        .map_or(0, |(first, last)| last + 1 - first)
}
