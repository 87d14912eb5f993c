//! Every placement's wrong cells, counted in the order in which the textbook methods visit them.

use std::ops::Range;

use keyfit::internal::{Pose, offsets};
use keyfit::{Grid, Placement, Rotation};
use serde::Serialize;

/// The key in one pose, at all its offsets.
#[derive(Serialize)]
pub(super) struct PoseSurvey {
    rotation: u16,
    mirrored: bool,
    /// The indices of the poses that a quarter turn, or mirroring, leads to.
    clockwise: usize,
    anticlockwise: usize,
    flipped: usize,
    cells: Vec<Vec<u8>>,
    /// The row and the column of the key from which cell (i, j) of `cells` comes.
    origin: [Index; 2],
    /// The offsets at which the key touches the lock.
    rows: Range<i32>,
    cols: Range<i32>,
    /// For each of those, row by row.
    collisions: Vec<usize>,
    unfilled: Vec<usize>,
    /// The unfilled grooves that the key doesn't reach.
    uncovered: Vec<usize>,
}

/// `i` or `j`, counted from the start or from the end.
#[derive(Clone, Copy, Serialize)]
struct Index {
    name: char,
    reversed: bool,
}

pub(super) fn survey(key: &Grid, lock: &Grid, mirror: bool) -> Vec<PoseSurvey> {
    Pose::all(mirror).iter().map(|&pose| survey_pose(key, lock, pose)).collect()
}

fn survey_pose(key: &Grid, lock: &Grid, pose: Pose) -> PoseSurvey {
    let turned = pose.apply(key);
    let (rows, cols) =
        (offsets(turned.height(), lock.height()), offsets(turned.width(), lock.width()));
    let (mut collisions, mut unfilled, mut uncovered) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows.clone() {
        for col in cols.clone() {
            let wrong = keyfit::wrong_cells(&turned, lock, Placement::new(Rotation::R0, row, col));
            collisions.push(wrong.collisions.len());
            unfilled.push(wrong.unfilled.len());
            let is_covered = |&&(lock_row, lock_col): &&(usize, usize)| {
                (0..turned.height() as i32).contains(&(lock_row as i32 - row))
                    && (0..turned.width() as i32).contains(&(lock_col as i32 - col))
            };
            uncovered.push(wrong.unfilled.len() - wrong.unfilled.iter().filter(is_covered).count());
        }
    }
    let (row_name, col_name) = if pose.transposes() { ('j', 'i') } else { ('i', 'j') };
    PoseSurvey {
        rotation: pose.rotation.degrees(),
        mirrored: pose.mirrored,
        clockwise: pose.turned_by(1).index(),
        anticlockwise: pose.turned_by(3).index(),
        flipped: Pose { mirrored: !pose.mirrored, ..pose }.index(),
        cells: turned.to_rows(),
        origin: [
            Index { name: row_name, reversed: pose.reverses_rows() },
            Index { name: col_name, reversed: pose.reverses_cols() },
        ],
        rows,
        cols,
        collisions,
        unfilled,
        uncovered,
    }
}

#[cfg(test)]
mod tests;
