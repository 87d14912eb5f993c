//! The public interface, as a program that depends on it sees it.

use keyfit::{Error, Finder, Grid, Method, Placement, Rotation, Solver};

const METHODS: [Method; 3] = [Method::Fast, Method::Overlap, Method::Board];

fn filled(height: usize, width: usize, bump: bool) -> Grid {
    Grid::from_fn(height, width, |_, _| bump).unwrap()
}

fn opening_pairs(key_side: usize, lock_side: usize) -> usize {
    let all = |side: usize| -> Vec<Grid> {
        let grid = |cells: u32| {
            Grid::from_fn(side, side, |row, col| cells >> (row * side + col) & 1 == 1).unwrap()
        };
        (0..1 << (side * side)).map(grid).collect()
    };
    let (keys, locks) = (all(key_side), all(lock_side));
    locks
        .iter()
        .map(|lock| keys.iter().filter(|key| keyfit::solve(key, lock).is_some()).count())
        .sum()
}

#[test]
fn all_3x3_pairs() {
    assert_eq!(opening_pairs(3, 3), 20_438);
}

#[test]
fn all_3x3_keys_on_all_4x4_locks() {
    assert_eq!(opening_pairs(3, 4), 37_932);
}

#[test]
fn the_disputed_case_opens_only_when_the_key_may_stay_outside() {
    let (key, lock) = (filled(2, 3, true), filled(3, 3, true));
    for method in METHODS {
        let strict = Solver::new().method(method);
        assert_eq!((strict.first(&key, &lock), strict.count(&key, &lock)), (Ok(None), Ok(0)));

        let (lenient, outside) = (strict.allow_outside(true), Placement::new(Rotation::R0, -2, -3));
        assert_eq!(lenient.first(&key, &lock), Ok(Some(outside)));
        assert_eq!(lenient.closest(&key, &lock), Ok(outside));
        assert_eq!(lenient.placements(&key, &lock).unwrap().collect::<Vec<_>>(), [outside]);
        assert_eq!(lenient.count(&key, &lock), Ok(1));

        let blank = filled(1, 1, false);
        assert_eq!(lenient.placements(&blank, &lock).unwrap().count(), 36);
        assert_eq!(lenient.count(&blank, &lock), Ok(36));
        assert_eq!(lenient.first(&blank, &blank), Ok(None));
    }
}

#[test]
fn billions_of_fits_are_counted_and_listed_lazily() {
    let (key, lock) = (filled(1, 60_000, false), filled(30_000, 1, true));
    assert_eq!(Solver::new().count(&key, &lock), Ok(2 * (60_000 * 30_000 + 89_999)));
    let second = Solver::new().placements(&key, &lock).unwrap().nth(1);
    assert_eq!(second, Some(Placement::new(Rotation::R0, 0, -59_998)));
}

#[test]
fn many_overlapping_fits_are_counted() {
    assert_eq!(
        Solver::new().count(&filled(600, 600, true), &filled(300, 300, false)),
        Ok(4 * 301 * 301)
    );
}

#[test]
fn contest_sizes_are_solved_without_allocating() {
    let key: Vec<Vec<u8>> =
        (0..20).map(|row| (0..20).map(|col| u8::from(row * col % 3 == 1)).collect()).collect();
    let opposite: Vec<Vec<u8>> =
        key.iter().map(|row| row.iter().map(|cell| 1 - cell).collect()).collect();
    for (lock, opens) in
        [(opposite, true), (vec![vec![1; 20]; 20], true), (vec![vec![0; 20]; 20], false)]
    {
        let allocations =
            allocation_counter::measure(|| assert_eq!(keyfit::solution(&key, &lock), Ok(opens)));
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn bad_grids_are_refused_with_the_place() {
    let message = |rows: &[Vec<i32>]| Grid::from_rows(rows).unwrap_err().to_string();
    assert_eq!(message(&[vec![0, 1], vec![1]]), "row 1 has 1 cells, but row 0 has 2");
    assert_eq!(
        message(&[vec![0, 1], vec![-1, 1]]),
        "the cell at row 1, column 0 is neither 0 nor 1"
    );
    assert_eq!(message(&[vec![0, 256]]), "the cell at row 0, column 1 is neither 0 nor 1");
    assert_eq!(Grid::from_rows::<Vec<u8>, u8>(&[]), Err(Error::Empty));
    assert_eq!(Grid::from_rows(&[[0_u8; 0]]), Err(Error::Empty));
    assert!(matches!(
        Grid::from_cells(2, 2, &[0; 3]),
        Err(Error::BufferLength { found: 3, expected: 4, .. })
    ));
    assert!(matches!(
        Grid::from_words(1, 65, vec![0]),
        Err(Error::BufferLength { found: 1, expected: 2, .. })
    ));
}

#[test]
fn limits_are_exact() {
    assert_eq!(Grid::check_size(65_536, 16_384), Ok(()));
    for (height, width) in [(65_537, 1), (65_536, 16_385), (usize::MAX, usize::MAX)] {
        assert!(matches!(Grid::from_fn(height, width, |_, _| true), Err(Error::TooLarge { .. })));
    }
    let large = filled(513, 513, true);
    for method in [Method::Overlap, Method::Board] {
        assert!(matches!(
            Solver::new().method(method).first(&large, &large),
            Err(Error::TooSlow { .. })
        ));
    }
    assert!(matches!(
        Solver::new().closest(&large, &large),
        Err(Error::TooLargeForClosest { side: 513, .. })
    ));
}

#[test]
fn a_placement_far_from_the_lock_leaves_every_groove_unfilled() {
    let far = Placement::new(Rotation::R90, i32::MIN, i32::MAX);
    assert_eq!(
        keyfit::wrong_cells(&filled(2, 2, true), &filled(1, 2, false), far).unfilled,
        [(0, 0), (0, 1)]
    );
}

#[test]
fn a_symmetric_pattern_is_found_once_in_each_place() {
    let image = filled(600, 500, true);
    let count = |pattern: &Grid| Finder::new(pattern).mirror(true).count(&image);
    assert_eq!(count(&filled(300, 300, true)), 301 * 201);
    assert_eq!(count(&filled(100, 200, true)), 501 * 301 + 401 * 401);
    // These fit only one way round, and not at all.
    assert_eq!(count(&filled(1, 600, true)), 500);
    assert_eq!(count(&filled(501, 501, true)), 0);
}

#[test]
fn cells_outside_the_mask_do_not_make_a_pose_new() {
    let pattern = Grid::from_rows(&[[1, 0], [0, 1]]).unwrap();
    let nothing = filled(2, 2, false);
    assert_eq!(Finder::new(&pattern).mask(&nothing).unwrap().count(&filled(3, 3, true)), 4);
}

#[test]
fn a_mask_of_another_size_is_refused() {
    let (pattern, mask) = (filled(2, 3, true), filled(3, 2, true));
    let error = Finder::new(&pattern).mask(&mask).unwrap_err();
    assert_eq!(error.to_string(), "the mask is 3x2, but the pattern is 2x3");
}

#[test]
fn searches_can_move_between_threads() {
    fn shareable<T: Send + Sync + Unpin>(search: T) -> T {
        search
    }
    let cell = filled(1, 1, true);
    let mut matches = shareable(Finder::new(&cell).find(&cell));
    assert_eq!(matches.next(), Some(Placement::new(Rotation::R0, 0, 0)));
    assert_eq!([matches.next(), matches.next()], [None, None]);
    assert_eq!(shareable(Solver::new().placements(&cell, &cell).unwrap()).next(), None);
}
