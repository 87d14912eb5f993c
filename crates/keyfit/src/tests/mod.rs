//! Tests that need the inside: every engine, at every instruction level, against the references.

mod engines;
mod finder;
mod grids;

use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Grid;
use crate::pose::Pose;
use crate::search::Tuning;

/// Every instruction level that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has levels in between")]
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
    }
    levels
}

/// Settings that between them reach every engine and every fallback.
fn tunings() -> Vec<Tuning> {
    const NEVER: u64 = 1 << 20;
    let mut tunings = Vec::new();
    for level in levels() {
        let large = Tuning { level, use_small: false, offsets_per_probe: 1, ..Tuning::new() };
        let no_periods = Tuning { period_passes: NEVER, ..large };
        tunings.extend([
            Tuning { level, ..Tuning::new() },
            large,
            Tuning { max_probes: 2, verify_passes: NEVER, max_sorted_fits: 0, ..no_periods },
            Tuning { max_probes: 4, period_passes: 0, prefer_runs: true, ..large },
            Tuning { max_probes: 3, period_passes: 1, verify_passes: 1, ..large },
            Tuning { max_probes: 0, verify_passes: 0, prefer_runs: true, ..no_periods },
        ]);
    }
    tunings
}

const WORD_BOUNDARIES: [usize; 9] = [31, 32, 33, 63, 64, 65, 255, 256, 257];

struct Random(Xoshiro256PlusPlus);

impl Random {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    /// Noise of some density, or a repeated tile, which makes many placements nearly fit.
    fn grid(&mut self, height: usize, width: usize) -> Grid {
        let percent = [0, 2, 10, 50, 50, 90, 98, 100][self.below(8)];
        if self.below(3) > 0 {
            return Grid::from_fn(height, width, |_, _| self.below(100) < percent).unwrap();
        }
        let (tile_height, tile_width, tile) =
            (1 + self.below(3), 1 + self.below(3), self.below(512));
        let defects = self.below(3);
        Grid::from_fn(height, width, |row, col| {
            (tile >> (row % tile_height * 3 + col % tile_width) & 1 == 1)
                != (self.below(height * width) < defects)
        })
        .unwrap()
    }

    /// A tile that is repeated, each band of it further to the side, with some cells flipped.
    fn wallpaper(&mut self, height: usize, width: usize) -> Grid {
        let sides = [1, 1, 2, 3, 7, 64, 70];
        let (tile_height, tile_width) = (sides[self.below(5)], sides[self.below(7)]);
        let tile: Vec<bool> = (0..tile_height * tile_width).map(|_| self.below(2) == 0).collect();
        let (shear, flaws) = (self.below(2), [0, 1, 3, 20][self.below(4)]);
        Grid::from_fn(height, width, |row, col| {
            let col_in_tile = (col + shear * (row / tile_height)) % tile_width;
            tile[row % tile_height * tile_width + col_in_tile]
                != (self.below(height * width) < flaws)
        })
        .unwrap()
    }

    /// Some part of `grid` in some pose. Now and then one cell is flipped.
    fn window_of(&mut self, grid: &Grid, height: usize, width: usize) -> Grid {
        let top = self.below(grid.height() - height + 1);
        let left = self.below(grid.width() - width + 1);
        let flipped = self.below(4 * height * width);
        let cell = |row, col| {
            (grid.get(top + row, left + col) == Some(true)) != (row * width + col == flipped)
        };
        let window = Grid::from_fn(height, width, cell).unwrap();
        Pose::ALL[self.below(5)].apply(&window)
    }

    /// A lock that `key` opens, or misses by one cell; now and then an unrelated one.
    fn lock_for(&mut self, key: &Grid, height: usize, width: usize) -> Grid {
        if self.below(6) == 0 {
            return self.grid(height, width);
        }
        let key = if self.below(4) == 0 { key.mirrored() } else { key.clone() };
        let key = key.turned(crate::Rotation::ALL[self.below(4)]);
        let (down, right) =
            (self.below(height + key.height() - 1), self.below(width + key.width() - 1));
        let flipped = self.below(2 * height * width);
        Grid::from_fn(height, width, |row, col| {
            let over = key.get(
                (row + key.height() - 1).wrapping_sub(down),
                (col + key.width() - 1).wrapping_sub(right),
            );
            (over != Some(true)) != (row * width + col == flipped)
        })
        .unwrap()
    }
}
