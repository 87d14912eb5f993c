use super::{Random, WORD_BOUNDARIES, levels};
use crate::pose::Pose;
use crate::rect::Rect;
use crate::{Error, Grid};

fn noise() -> impl Iterator<Item = Grid> {
    let sides = || [1, 2, 20, 577].into_iter().chain(WORD_BOUNDARIES);
    let mut random = Random::new(11);
    sides().flat_map(move |height| sides().map(move |width| (height, width))).map(
        move |(height, width)| Grid::from_fn(height, width, |_, _| random.below(2) == 0).unwrap(),
    )
}

#[test]
fn every_pose_matches_the_index_formula() {
    for grid in noise() {
        for &pose in Pose::all(true) {
            let from_right =
                |row, col| grid.get(row, if pose.mirrored { grid.width() - 1 - col } else { col });
            let mut expected =
                Grid::from_fn(grid.height(), grid.width(), |i, j| from_right(i, j).unwrap())
                    .unwrap();
            for _ in 0..pose.rotation.degrees() / 90 {
                let (height, width) = (expected.height(), expected.width());
                expected =
                    Grid::from_fn(width, height, |i, j| expected.get(height - 1 - j, i).unwrap())
                        .unwrap();
            }
            for level in levels() {
                assert_eq!(grid.posed(pose, level), expected, "{pose:?} {level:?}");
            }
        }
    }
}

#[test]
fn a_posed_part_is_that_part_of_the_posed_grid() {
    let mut random = Random::new(14);
    for grid in noise() {
        let (top, left) = (random.below(grid.height()), random.below(grid.width()));
        let height = 1 + random.below(grid.height() - top);
        let part = Rect { top, left, height, width: 1 + random.below(grid.width() - left) };
        for &pose in Pose::all(true) {
            let (whole, moved) = (pose.apply(&grid), part.posed(pose, grid.size()));
            assert_eq!(pose.inverse().apply(&whole), grid);
            let cell = |row, col| whole.get(moved.top + row, moved.left + col).unwrap();
            let expected = Grid::from_fn(moved.height, moved.width, cell).unwrap();
            for level in levels() {
                assert_eq!(grid.part_posed(part, pose, level), expected, "{part:?} {pose:?}");
            }
        }
    }
}

#[test]
fn every_way_in_builds_the_same_grid_and_names_the_same_bad_cell() {
    let mut random = Random::new(12);
    for grid in noise() {
        let (height, width, mut rows) = (grid.height(), grid.width(), grid.to_rows());
        assert_eq!(Grid::from_rows(&rows).as_ref(), Ok(&grid));
        let mut dirty = grid.words().to_vec();
        *dirty.last_mut().unwrap() |= !crate::bits::tail_mask(width);
        assert_eq!(Grid::from_words(height, width, dirty).as_ref(), Ok(&grid));
        for level in levels() {
            for bump in [1, 255] {
                let cells: Vec<u8> = rows.concat().iter().map(|cell| cell * bump).collect();
                assert_eq!(
                    Grid::from_bytes(level, height, width, &cells, bump).as_ref(),
                    Ok(&grid)
                );
            }
        }

        let (row, col) = (random.below(height), random.below(width));
        rows[row][col] = [2, 128, 255][random.below(3)];
        assert_eq!(Grid::from_rows(&rows), Err(Error::BadCell { row, col }));
        for level in levels() {
            assert_eq!(
                Grid::from_bytes(level, height, width, &rows.concat(), 1),
                Err(Error::BadCell { row, col })
            );
        }
    }
}
