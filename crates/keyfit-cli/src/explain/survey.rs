//! Every placement's wrong cells, counted in the order in which the textbook methods visit them.

use keyfit::{Grid, Placement, Rotation};
use serde::Serialize;

/// The key in one pose, at all its offsets.
#[derive(Serialize)]
pub(crate) struct PoseSurvey {
    rotation: u16,
    mirrored: bool,
    cells: Vec<Vec<u8>>,
    /// The row and the column of the key from which cell (i, j) of `cells` comes.
    origin: [Index; 2],
    /// For each offset, row by row from the one where only the corners meet.
    collisions: Vec<usize>,
    unfilled: Vec<usize>,
}

/// `i` or `j`, counted from the start or from the end.
#[derive(Clone, Copy, Serialize)]
struct Index {
    name: char,
    reversed: bool,
}

pub(crate) fn survey(key: &Grid, lock: &Grid, mirror: bool) -> Vec<PoseSurvey> {
    let poses = [false, true]
        .into_iter()
        .filter(|&mirrored| mirror || !mirrored)
        .flat_map(|mirrored| Rotation::ALL.map(|rotation| Placement::new(rotation, 0, 0).with_mirrored(mirrored)));
    poses.map(|pose| survey_pose(key, lock, pose)).collect()
}

fn survey_pose(key: &Grid, lock: &Grid, pose: Placement) -> PoseSurvey {
    let turned = super::held(key, pose);
    let (mut collisions, mut unfilled) = (Vec::new(), Vec::new());
    for row in 1 - turned.height() as i32..lock.height() as i32 {
        for col in 1 - turned.width() as i32..lock.width() as i32 {
            let wrong = keyfit::wrong_cells(&turned, lock, Placement::new(Rotation::R0, row, col));
            collisions.push(wrong.collisions.len());
            unfilled.push(wrong.unfilled.len());
        }
    }
    let [(row, row_reversed), (col, col_reversed)] = match pose.rotation {
        Rotation::R0 => [('i', false), ('j', false)],
        Rotation::R90 => [('j', true), ('i', false)],
        Rotation::R180 => [('i', true), ('j', true)],
        Rotation::R270 => [('j', false), ('i', true)],
    };
    let origin =
        [Index { name: row, reversed: row_reversed }, Index { name: col, reversed: col_reversed != pose.mirrored }];
    PoseSurvey {
        rotation: pose.rotation.degrees(),
        mirrored: pose.mirrored,
        cells: turned.to_rows(),
        origin,
        collisions,
        unfilled,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_origin_formula_leads_back_to_the_cell() {
        for bump in 0..6 {
            let key = Grid::from_fn(2, 3, |row, col| row * 3 + col == bump).unwrap();
            for pose in survey(&key, &key, true) {
                let i = pose.cells.iter().position(|row| row.contains(&1)).unwrap();
                let j = pose.cells[i].iter().position(|&cell| cell == 1).unwrap();
                let follow = |index: Index, len: usize| {
                    let value = if index.name == 'i' { i } else { j };
                    if index.reversed { len - 1 - value } else { value }
                };
                assert_eq!(follow(pose.origin[0], 2) * 3 + follow(pose.origin[1], 3), bump);
            }
        }
    }
}
