//! How a model judges one placement, with or without a mistake in that.

use keyfit::Placement;
use keyfit::internal::Pose;

use super::Cause;
use super::cause::{Lookup, ScanOrder};
use crate::cases::Square;

/// Whether the solution takes `key`, which is already turned, to fit at `placement`.
pub(super) fn accepts(
    cause: Option<Cause>,
    key: &Square,
    grooves: &Square,
    placement: Placement,
) -> bool {
    let Placement { row, col, .. } = placement;
    let side = grooves.side();
    let bumps = key.placed(side, row, col);
    let Some(cause) = cause else { return bumps == *grooves };

    let fills_every_groove = grooves.is_within(&bumps);
    let is_right_within = |area: Square| bumps.intersection(&area) == grooves.intersection(&area);
    match cause {
        Cause::ChecksKeySizedArea => is_right_within(Square::solid(key.side()).placed(side, 0, 0)),
        Cause::UncoveredGroovesIgnored { rows, columns } => {
            let is_under_key = |index: usize, start: i32| {
                (start..start + key.side() as i32).contains(&(index as i32))
            };
            let is_checked =
                |i, j| (!rows || is_under_key(i, row)) && (!columns || is_under_key(j, col));
            is_right_within(Square::from_fn(side, is_checked))
        }
        Cause::OverhangCollides => bumps == *grooves && bumps.count() == key.count(),
        Cause::GroovesIgnored => bumps.is_within(grooves),
        Cause::CollisionsIgnored => fills_every_groove,
        Cause::CollisionsOnlyAmongGrooves => {
            fills_every_groove && is_right_within(bounding_box(grooves))
        }
        Cause::CollisionSkipsLine { by_columns } => {
            fills_every_groove && grooves_come_first_in_each_line(&bumps, grooves, by_columns)
        }
        Cause::CollisionEndsScan(order) if fills_every_groove => {
            let on_the_lock = scanned_bumps(key, side, placement, order).into_iter().flatten();
            on_the_lock.take_while(|&(i, j)| grooves.get(i, j)).count() == grooves.count()
        }
        Cause::AnchorsFirstBump(order) if bumps == *grooves => {
            scanned_bumps(key, side, placement, order).first().is_none_or(Option::is_some)
        }
        Cause::JoinsCoordinates(lookup) => accepts_joined(lookup, &bumps, grooves),
        _ => bumps == *grooves,
    }
}

/// For each bump of the turned key, in `order`: the lock cell under it, unless it hangs over.
fn scanned_bumps(
    key: &Square,
    lock_side: usize,
    placement: Placement,
    order: ScanOrder,
) -> Vec<Option<(usize, usize)>> {
    let pose = if order.before_turning { Pose::of(placement) } else { Pose::default() };
    let reversed_if =
        |is_reversed: bool, index: usize| if is_reversed { key.side() - 1 - index } else { index };
    let mut bumps = key.set_cells();
    bumps.sort_by_key(|&(i, j)| {
        // The three steps of the pose, undone.
        let (i, j) = if pose.transposes() { (j, i) } else { (i, j) };
        let (i, j) = (reversed_if(pose.reverses_rows(), i), reversed_if(pose.reverses_cols(), j));
        if order.by_columns { (j, i) } else { (i, j) }
    });
    let on_lock = |index: usize, offset: i32| {
        index.checked_add_signed(offset as isize).filter(|&index| index < lock_side)
    };
    bumps
        .into_iter()
        .map(|(i, j)| on_lock(i, placement.row).zip(on_lock(j, placement.col)))
        .collect()
}

fn grooves_come_first_in_each_line(bumps: &Square, grooves: &Square, by_columns: bool) -> bool {
    let collisions = bumps.minus(grooves);
    grooves.set_cells().into_iter().all(|(row, col)| {
        if by_columns {
            (0..row).all(|above| !collisions.get(above, col))
        } else {
            (0..col).all(|before| !collisions.get(row, before))
        }
    })
}

fn bounding_box(square: &Square) -> Square {
    let cells = square.set_cells();
    let span = |axis: fn(&(usize, usize)) -> usize| {
        let (first, last) = (cells.iter().map(axis).min(), cells.iter().map(axis).max());
        first.zip(last).map_or(0..0, |(first, last)| first..last + 1)
    };
    let (rows, cols) = (span(|cell| cell.0), span(|cell| cell.1));
    Square::from_fn(square.side(), |row, col| rows.contains(&row) && cols.contains(&col))
}

fn accepts_joined(lookup: Lookup, bumps: &Square, grooves: &Square) -> bool {
    let (bump_set, groove_set) = (joined(bumps), joined(grooves));
    match lookup {
        Lookup::Sets => bump_set == groove_set,
        Lookup::CountsGrooves => {
            bump_set.is_within(&groove_set) && bumps.count() == grooves.count()
        }
        Lookup::CountsSet => bump_set.is_within(&groove_set) && bumps.count() == groove_set.count(),
        Lookup::Collisions => {
            let lock_bump_set = joined(&grooves.complement());
            bump_set == groove_set && bump_set.is_within(&lock_bump_set.complement())
        }
        Lookup::Filling => bump_set == groove_set && bumps.is_within(grooves),
    }
}

/// The set of cells once (1, 10 + x) has become the same as (11, x), as both are written `11x`.
fn joined(square: &Square) -> Square {
    let mut set = *square;
    if square.side() >= 12 {
        for x in (0..square.side() - 10).filter(|x| square.get(1, 10 + x)) {
            set = set.with((1, 10 + x), false).with((11, x), true);
        }
    }
    set
}
