//! What there is to say about one pair, as data: the placement to show, its wrong cells, and why.

mod survey;

use keyfit::{Grid, Placement, Solver, WrongCells};

pub(crate) use survey::{PoseSurvey, survey};

/// The longest side that is drawn.
pub(crate) const MAX_SIDE: usize = 64;

#[derive(Debug)]
pub(crate) struct Explanation<'a> {
    pub(crate) key: &'a Grid,
    pub(crate) lock: &'a Grid,
    /// The first placement that opens the lock.
    pub(crate) first: Option<Placement>,
    /// The one asked for, or else the first, or else the closest.
    pub(crate) shown: Placement,
    pub(crate) is_chosen: bool,
    /// Whether `shown` opens the lock.
    pub(crate) fits: bool,
    /// The key as `shown` holds it.
    pub(crate) turned: Grid,
    pub(crate) wrong: WrongCells,
    /// Why the lock stays shut, where that is simple.
    pub(crate) reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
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

impl<'a> Explanation<'a> {
    pub(crate) fn new(
        key: &'a Grid,
        lock: &'a Grid,
        solver: Solver,
        chosen: Option<Placement>,
    ) -> Result<Self, keyfit::Error> {
        let first = solver.first(key, lock)?;
        let shown = chosen.or(first).map_or_else(|| solver.closest(key, lock), Ok)?;
        let mut explanation = Self {
            key,
            lock,
            first,
            shown,
            is_chosen: chosen.is_some(),
            fits: false,
            turned: held(key, shown),
            wrong: keyfit::wrong_cells(key, lock, shown),
            reason: if first.is_none() { reason(key, lock)? } else { None },
        };
        // Off the lock, a placement fits only where the solver itself has left the key outside.
        let may_be_outside = first.is_some_and(|first| !overlaps(&held(key, first), lock, first));
        explanation.fits = explanation.wrong.is_empty() && (explanation.overlaps() || may_be_outside);
        Ok(explanation)
    }

    /// Whether the key as shown covers any lock cell.
    pub(crate) fn overlaps(&self) -> bool {
        overlaps(&self.turned, self.lock, self.shown)
    }
}

fn held(key: &Grid, placement: Placement) -> Grid {
    if placement.mirrored { key.mirrored().turned(placement.rotation) } else { key.turned(placement.rotation) }
}

fn overlaps(turned: &Grid, lock: &Grid, placement: Placement) -> bool {
    (1 - turned.height() as i32..lock.height() as i32).contains(&placement.row)
        && (1 - turned.width() as i32..lock.width() as i32).contains(&placement.col)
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
