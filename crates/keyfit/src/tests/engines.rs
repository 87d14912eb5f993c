use super::{Random, WORD_BOUNDARIES, levels, tunings};
use crate::pose::Pose;
use crate::search::{self, Tuning};
use crate::{Grid, Method, Placement, Placements, wrong_cells};

fn fits(key: &Grid, lock: &Grid, mirror: bool, method: Method, tuning: Tuning) -> Vec<Placement> {
    Placements::new(key, lock, mirror, method, tuning).collect()
}

/// Returns whether the lock opens, so that callers can see that they test both answers.
fn assert_engines_agree(key: &Grid, lock: &Grid, mirror: bool) -> bool {
    let expected = fits(key, lock, mirror, Method::Overlap, Tuning::new());
    for tuning in tunings() {
        let case = (key, lock, mirror, tuning);
        assert_eq!(search::first(key, lock, mirror, tuning), expected.first().copied(), "{case:?}");
        assert_eq!(
            search::count(key, lock, mirror, Method::Fast, tuning),
            expected.len() as u64,
            "{case:?}"
        );
        assert_eq!(fits(key, lock, mirror, Method::Fast, tuning), expected, "{case:?}");
    }
    !expected.is_empty()
}

fn assert_on_random_pairs(
    seed: u64,
    cases: usize,
    mut sizes: impl FnMut(&mut Random) -> [usize; 4],
) {
    let mut random = Random::new(seed);
    let mut opened = 0;
    for case in 0..cases {
        let [key_height, key_width, lock_height, lock_width] = sizes(&mut random);
        let key = random.grid(key_height, key_width);
        let lock = random.lock_for(&key, lock_height, lock_width);
        opened += usize::from(assert_engines_agree(&key, &lock, case % 3 == 0));
    }
    assert!((cases / 5..cases * 9 / 10).contains(&opened), "{opened} of {cases} opened");
}

#[test]
fn tiny_rectangles() {
    assert_on_random_pairs(1, 4000, |random| [(); 4].map(|()| 1 + random.below(6)));
}

#[test]
fn contest_sizes_and_just_past_the_small_engine() {
    assert_on_random_pairs(2, 1200, |random| {
        let width = 1 + random.below(26);
        [1 + random.below(width), 1 + random.below(width), 1 + random.below(26), width]
    });
    assert_on_random_pairs(3, 200, |random| [20 + random.below(6); 4]);
}

#[test]
fn rectangles_around_word_boundaries() {
    assert_on_random_pairs(4, 60, |random| [(); 4].map(|()| WORD_BOUNDARIES[random.below(6)]));
    assert_on_random_pairs(5, 200, |random| {
        let mut sides = [(); 4].map(|()| 1 + random.below(5));
        sides[random.below(2)] = WORD_BOUNDARIES[random.below(9)];
        sides[2 + random.below(2)] = WORD_BOUNDARIES[random.below(9)];
        sides
    });
}

#[test]
fn keys_much_larger_than_the_lock() {
    assert_on_random_pairs(6, 40, |random| {
        [
            WORD_BOUNDARIES[random.below(6)],
            WORD_BOUNDARIES[random.below(9)],
            1 + random.below(12),
            1 + random.below(12),
        ]
    });
}

#[test]
fn rows_of_offsets_several_vectors_long() {
    assert_on_random_pairs(13, 60, |random| {
        [1 + random.below(3), 320 + random.below(400), 1 + random.below(3), 1 + random.below(200)]
    });
}

#[test]
fn margins_many_rows_high() {
    assert_on_random_pairs(16, 80, |random| {
        [130 + random.below(200), 1 + random.below(4), 130 + random.below(200), 1 + random.below(4)]
    });
}

#[test]
fn periodic_keys_with_flaws() {
    let (mut random, mut opened) = (Random::new(15), 0);
    for case in 0..120 {
        let (height, width) = (10 + random.below(50), 10 + random.below(140));
        let key = random.wallpaper(height, width);
        let (lock_height, lock_width) = (1 + random.below(height), 1 + random.below(width));
        let window = random.window_of(&key, lock_height, lock_width);
        // Some locks get a solid border.
        let border = random.below(2) * random.below(4);
        let lock =
            Grid::from_fn(window.height() + 2 * border, window.width() + border, |row, col| {
                window.get(row.wrapping_sub(border), col) != Some(true)
            });
        opened += usize::from(assert_engines_agree(&key, &lock.unwrap(), case % 4 == 0));
    }
    assert!((30..110).contains(&opened), "{opened} opened");
}

#[test]
fn locks_without_grooves() {
    let mut random = Random::new(7);
    for case in 0..600 {
        let [key_height, key_width, lock_height, lock_width] =
            [(); 4].map(|()| 1 + random.below(if case % 30 == 0 { 70 } else { 9 }));
        let lock = Grid::from_fn(lock_height, lock_width, |_, _| true).unwrap();
        assert_engines_agree(&random.grid(key_height, key_width), &lock, false);
    }
}

#[test]
fn the_textbook_methods_agree() {
    let mut random = Random::new(8);
    for _ in 0..2000 {
        let [key_height, key_width, lock_height, lock_width] =
            [(); 4].map(|()| 1 + random.below(8));
        let key = random.grid(key_height, key_width);
        let lock = random.lock_for(&key, lock_height, lock_width);
        let [board, overlap] =
            [Method::Board, Method::Overlap].map(|by| fits(&key, &lock, true, by, Tuning::new()));
        assert_eq!(board, overlap, "{key:?} {lock:?}");
    }
}

#[test]
fn the_first_fit_is_exact_even_when_fingerprints_collide() {
    // With base 1 a fingerprint only counts bumps.
    let weak = Tuning {
        use_small: false,
        max_probes: 0,
        period_passes: 1 << 20,
        verify_passes: 0,
        fixed_base: Some(1),
        ..Tuning::new()
    };
    let (mut random, mut collisions) = (Random::new(9), 0);
    for _ in 0..1000 {
        let key = random.grid(7, 6);
        let lock = random.lock_for(&key, 4, 5);
        let expected = fits(&key, &lock, false, Method::Overlap, weak);
        let listed = fits(&key, &lock, false, Method::Fast, weak);
        assert_eq!(listed.first(), expected.first(), "{key:?} {lock:?}");
        collisions += usize::from(listed != expected);
    }
    assert!(collisions > 0);
}

#[test]
fn the_closest_miss_and_its_cells_match_brute_force() {
    let (mut random, mut misses) = (Random::new(10), 0);
    for case in 0..1000 {
        let mut sides = [(); 4].map(|()| 1 + random.below(if case % 20 == 0 { 21 } else { 7 }));
        if case % 25 == 1 {
            sides = [
                1 + random.below(3),
                [2, 63, 64, 65, 130][random.below(5)],
                1 + random.below(3),
                0,
            ];
            sides[3] = [32, 33, 64, 65, 130][random.below(5)];
        }
        let (key, mirror) = (random.grid(sides[0], sides[1]), case % 2 == 0);
        let lock = if case % 3 == 0 {
            random.grid(sides[2], sides[3])
        } else {
            random.lock_for(&key, sides[2], sides[3])
        };

        let posed_rows = |pose: Pose| {
            if pose.mirrored { key.mirrored() } else { key.clone() }.turned(pose.rotation).to_rows()
        };
        let (lock_rows, mut scored) = (lock.to_rows(), Vec::new());
        for pose in Pose::all(mirror) {
            let turned = posed_rows(*pose);
            for row in 1 - turned.len() as i32..lock.height() as i32 {
                for col in 1 - turned[0].len() as i32..lock.width() as i32 {
                    let wrong =
                        sums(&turned, &lock_rows, row, col).filter(|&(_, sum)| sum != 1).count();
                    scored.push((wrong, pose.at(row, col)));
                }
            }
        }
        let (_, any) = scored[random.below(scored.len())];
        let (wrong, turned) = (wrong_cells(&key, &lock, any), posed_rows(Pose::of(any)));
        for (cells, sum) in [(wrong.unfilled, 0), (wrong.collisions, 2)] {
            assert!(
                sums(&turned, &lock_rows, any.row, any.col)
                    .filter(|cell| cell.1 == sum)
                    .map(|cell| cell.0)
                    .eq(cells)
            );
        }

        let (fewest, closest) = scored.into_iter().min().unwrap();
        assert_eq!(
            crate::Solver::new().mirror(mirror).closest(&key, &lock),
            Ok(closest),
            "{key:?} {lock:?}"
        );
        if fewest > 0 {
            misses += 1;
            for level in levels() {
                assert_eq!(
                    search::closest_miss(&key, &lock, mirror, level),
                    Ok(closest),
                    "{key:?} {lock:?}"
                );
            }
        }
    }
    assert!(misses > 300);
}

/// Each lock cell with the sum on it.
fn sums(
    turned: &[Vec<u8>],
    lock: &[Vec<u8>],
    row: i32,
    col: i32,
) -> impl Iterator<Item = ((usize, usize), u8)> {
    lock.iter().enumerate().flat_map(move |(i, cells)| {
        let over = turned.get((i as i32 - row) as usize).map_or(&[][..], Vec::as_slice);
        cells.iter().enumerate().map(move |(j, cell)| {
            ((i, j), cell + over.get((j as i32 - col) as usize).unwrap_or(&0))
        })
    })
}
