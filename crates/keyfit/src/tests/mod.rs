//! Tests that need the inside: every engine, at every instruction level, against the references.

mod engines;
mod grids;

use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Grid;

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
