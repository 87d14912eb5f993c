//! Contest sizes: `solve` and `closest` beside two plain methods, as ratios within one run.
//!
//! Every timed call has its answer checked. There are too many pairs for the branch predictor to
//! learn, and the median of several rounds is reported.

#![allow(clippy::disallowed_types, reason = "a benchmark needs the clock")]

use std::hint::black_box;
use std::time::Instant;

use keyfit::{Grid, Method, Rotation, Solver};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SIDE: usize = 20;
const PAIRS: usize = 3000;

struct Case {
    key: Grid,
    lock: Grid,
    opens: bool,
}

impl Case {
    fn new(key: Grid, lock: Grid) -> Self {
        let opens = Solver::new().method(Method::Overlap).first(&key, &lock).unwrap().is_some();
        Self { key, lock, opens }
    }
}

/// Keys of density 0.1, 0.5 and 0.9, each with a lock made to fit. Every second lock then has one
/// cell under the key flipped.
fn mix(below: &mut impl FnMut(usize) -> usize) -> Vec<Case> {
    let case = |index: usize| {
        let key = Grid::from_fn(SIDE, SIDE, |_, _| below(10) < [1, 5, 9][index % 3]).unwrap();
        let turned = key.turned(Rotation::ALL[below(4)]);
        let [row, col] = [(); 2].map(|()| below(2 * SIDE - 1) as isize - (SIDE as isize - 1));
        let flipped =
            [row, col].map(|offset| offset.max(0) as usize + below(SIDE - offset.unsigned_abs()));
        let lock = Grid::from_fn(SIDE, SIDE, |i, j| {
            let over = turned.get(i.wrapping_add_signed(-row), j.wrapping_add_signed(-col));
            (over != Some(true)) != (index % 2 == 1 && [i, j] == flipped)
        });
        Case::new(key, lock.unwrap())
    };
    (0..PAIRS).map(case).collect()
}

/// The usual fast contest solution: a bitmask a row, tried at every offset with an early exit.
fn bitmask_sweep(key: &[u64; SIDE], grooves: &[u64; SIDE]) -> bool {
    let mut key = *key;
    for _ in 0..4 {
        for down in 0..2 * SIDE - 1 {
            for right in 0..2 * SIDE - 1 {
                let row_fits = |row: usize| {
                    let bumps = key.get((row + SIDE - 1).wrapping_sub(down)).copied().unwrap_or(0);
                    (bumps << right >> (SIDE - 1)) & ((1 << SIDE) - 1) == grooves[row]
                };
                if (0..SIDE).all(row_fits) {
                    return true;
                }
            }
        }
        key = std::array::from_fn(|i| (0..SIDE).map(|j| (key[SIDE - 1 - j] >> i & 1) << j).sum());
    }
    false
}

fn row_masks(grid: &Grid, value: bool) -> [u64; SIDE] {
    std::array::from_fn(|i| (0..SIDE).map(|j| u64::from(grid.get(i, j) == Some(value)) << j).sum())
}

fn nanoseconds<T>(cases: &[T], rounds: usize, is_right: impl Fn(&T) -> bool) -> f64 {
    let round = |_| {
        let start = Instant::now();
        assert!(cases.iter().all(|case| is_right(black_box(case))));
        start.elapsed().as_secs_f64() * 1e9 / cases.len() as f64
    };
    let mut times: Vec<f64> = (0..rounds).map(round).collect();
    times.sort_by(f64::total_cmp);
    times[rounds / 2]
}

fn board_time(cases: &[Case]) -> f64 {
    let board = Solver::new().method(Method::Board);
    nanoseconds(cases, 1, |case| {
        board.first(&case.key, &case.lock).unwrap().is_some() == case.opens
    })
}

fn closest_time(cases: &[Case]) -> f64 {
    let expected = |case: &Case| {
        let offsets = || 1 - SIDE as i32..SIDE as i32;
        let all = Rotation::ALL.into_iter().flat_map(|rotation| {
            offsets().flat_map(move |row| {
                offsets().map(move |col| keyfit::Placement::new(rotation, row, col))
            })
        });
        all.min_by_key(|&placement| keyfit::wrong_cells(&case.key, &case.lock, placement).len())
    };
    let cases: Vec<_> = cases[..300].iter().map(|case| (case, expected(case))).collect();
    nanoseconds(&cases, 51, |(case, expected)| {
        Solver::new().closest(&case.key, &case.lock).ok() == *expected
    })
}

fn report(work: &str, ours: f64, peer: &str, theirs: f64) {
    let ratio = theirs / ours;
    println!("| {work} | {ours:.0} ns | {peer}, {:.1} µs | {ratio:.0}× |", theirs / 1e3);
}

fn main() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(60059);
    let mut below = |end: usize| (random.next_u64() % end as u64) as usize;
    let mix = mix(&mut below);
    let mut noise = || Grid::from_fn(SIDE, SIDE, |_, _| below(2) == 0).unwrap();
    let unrelated: Vec<Case> = (0..300).map(|_| Case::new(noise(), noise())).collect();
    let masks: Vec<_> = mix
        .iter()
        .map(|case| (row_masks(&case.key, true), row_masks(&case.lock, false), case.opens))
        .collect();

    let solve =
        nanoseconds(&mix, 301, |case| keyfit::solve(&case.key, &case.lock).is_some() == case.opens);
    let sweep =
        nanoseconds(&masks, 11, |(key, grooves, opens)| bitmask_sweep(key, grooves) == *opens);
    let board = board_time(&mix);
    println!("| Work | keyfit | Peer | Ratio |\n|---|---|---|---|");
    report("`solve`, 20×20 mix", solve, "`board`", board);
    report("`solve`, 20×20 mix", solve, "row bitmasks", sweep);
    report("`closest`, 20×20 mix", closest_time(&mix), "`board`", board);
    report(
        "`closest`, unrelated 20×20 grids",
        closest_time(&unrelated),
        "`board`",
        board_time(&unrelated),
    );
}
