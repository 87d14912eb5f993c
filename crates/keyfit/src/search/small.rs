//! The engine for contest sizes: no heap, and a vector lane for each key row.
//!
//! A row of cells is a 32-bit word, with column `j` in bit `j`, so sliding a row is a shift.
//!
//! ```text
//! top = the lock's first row with a groove
//! for each pose:
//!     for each key row y, all at once:            # suppose that it lies on row `top`
//!         candidate A: its first bump is on the first groove of `top`
//!         candidate B: its last bump is on the last groove of `top`
//!         drop a candidate that is wrong on any of four sample rows of the lock
//!     for each candidate left:
//!         compare every row
//! ```
//!
//! Two candidates are enough, because a key that is no wider than the lock can't hang over on both
//! sides. If its left edge is over the lock, so is every cell up to the row's first filled groove.
//! A bump among those would be a collision or an earlier groove, so the row's first bump is on the
//! first groove: candidate A. If its right edge is over the lock, the same holds from the right.

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, f32x8, i32x8, prelude::*, u32x8, u64x4};

use crate::grid::INLINE_ROWS;
use crate::pose::{Pose, offsets};
use crate::{Grid, Placement, bits};

/// Rows of 24 cells fill three vectors, and are exact as `f32`, which finds their highest bit.
const MAX_SIDE: usize = 24;

/// The rows of a grid, eight to a vector, with zeros after the last.
type Rows<S> = [u32x8<S>; 3];

/// A key and a lock that this engine can take.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    key: &'a Grid,
    lock: &'a Grid,
    key_rows: &'a [u64; INLINE_ROWS],
    lock_rows: &'a [u64; INLINE_ROWS],
}

/// Receives runs of fits in order, and may stop the search.
trait Sink {
    fn take(&mut self, pose: Pose, row: i32, cols: Range<i32>) -> ControlFlow<()>;
}

impl Sink for Option<Placement> {
    #[inline(always)]
    fn take(&mut self, pose: Pose, row: i32, cols: Range<i32>) -> ControlFlow<()> {
        if cols.is_empty() {
            return ControlFlow::Continue(());
        }
        *self = Some(pose.at(row, cols.start));
        ControlFlow::Break(())
    }
}

impl Sink for u64 {
    #[inline(always)]
    fn take(&mut self, _: Pose, _: i32, cols: Range<i32>) -> ControlFlow<()> {
        *self += cols.len() as u64;
        ControlFlow::Continue(())
    }
}

impl<'a> Pair<'a> {
    #[inline]
    pub(super) fn new(key: &'a Grid, lock: &'a Grid) -> Option<Self> {
        if key.height().max(key.width()) > lock.width()
            || lock.height().max(lock.width()) > MAX_SIDE
        {
            return None;
        }
        Some(Self { key, lock, key_rows: key.inline_rows()?, lock_rows: lock.inline_rows()? })
    }

    pub(super) fn first(self, mirror: bool, level: Level) -> Option<Placement> {
        let mut first = None;
        let _ = dispatch!(level, simd => self.search(simd, mirror, &mut first));
        first
    }

    pub(super) fn count(self, mirror: bool, level: Level) -> u64 {
        let mut count = 0;
        let _ = dispatch!(level, simd => self.search(simd, mirror, &mut count));
        count
    }

    #[inline(always)]
    fn search<S: Simd>(self, simd: S, mirror: bool, sink: &mut impl Sink) -> ControlFlow<()> {
        let grooves = Grooves::of(simd, self);
        let upright = load_rows(simd, self.key_rows);
        let transposed = transpose(simd, upright);
        let mut key = PosedKey { padded: [0; 160], first_row: 0, height: 0, width: 0 };
        for &pose in Pose::all(mirror) {
            key.set(pose, self.key, if pose.transposes() { transposed } else { upright });
            match &grooves {
                Some(grooves) => grooves.find_fits(simd, &key, pose, sink)?,
                None => find_clear_placements(&key, self.lock, pose, sink)?,
            }
        }
        ControlFlow::Continue(())
    }
}

/// The key in one pose, with enough zero rows around it to be read at any offset.
struct PosedKey {
    padded: [u32; 160],
    first_row: i32,
    height: i32,
    width: i32,
}

impl PosedKey {
    /// `rows` are those of the key, already transposed if the pose asks for that.
    #[inline(always)]
    fn set<S: Simd>(&mut self, pose: Pose, key: &Grid, mut rows: Rows<S>) {
        let (height, width) = pose.size(key.height(), key.width());
        (self.height, self.width, self.first_row) = (height as i32, width as i32, 32);
        let (upside_down, backwards) = pose.reversals_after_transposing();
        if backwards {
            for vector in &mut rows {
                *vector = vector.reverse_bits() >> (32 - width as u32);
            }
        }
        if upside_down {
            rows = [rows[2].reverse(), rows[1].reverse(), rows[0].reverse()];
            self.first_row += (MAX_SIDE - height) as i32;
        }
        for (index, vector) in rows.iter().enumerate() {
            vector.store_slice(&mut self.padded[32 + 8 * index..][..8]);
        }
    }

    /// The 24 rows from `row` on.
    #[inline(always)]
    fn rows_from(&self, row: i32) -> &[u32] {
        // The mask changes nothing but lets the compiler drop its bounds check.
        &self.padded[(self.first_row + row) as usize & 127..][..MAX_SIDE]
    }
}

/// The lock's complement.
struct Grooves<S: Simd> {
    rows: Rows<S>,
    /// All cells of the lock.
    inside: Rows<S>,
    row_mask: u32,
    /// The first row with a groove.
    top: i32,
    /// Lock rows that all candidates are tested on: (distance below `top`, grooves). `top` is first.
    samples: [(i32, u32); 4],
}

impl<S: Simd> Grooves<S> {
    #[inline(always)]
    fn of(simd: S, pair: Pair<'_>) -> Option<Self> {
        let (height, row_mask) =
            (pair.lock.height() as i32, bits::low_mask(pair.lock.width()) as u32);
        let zero = u32x8::splat(simd, 0);
        let (mut rows, mut inside, mut grooved_rows) =
            (load_rows(simd, pair.lock_rows), [zero; 3], 0);
        for index in 0..3 {
            let lanes = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]) + 8 * index as i32;
            inside[index] = lanes.simd_lt(height).select(u32x8::splat(simd, row_mask), zero);
            rows[index] ^= inside[index];
            grooved_rows |= (rows[index].simd_eq(zero).to_bitmask() ^ 0xFF) << (8 * index);
        }
        let (top, last) =
            (grooved_rows.trailing_zeros() as i32, grooved_rows.checked_ilog2()? as i32);
        // The rows just outside the grooves reject the most when the grooves are few.
        let sample =
            |row: i32| (row - top, !pair.lock_rows[row as usize % INLINE_ROWS] as u32 & row_mask);
        let above = if top > 0 { top - 1 } else { (top + 1).min(height - 1) };
        let below = if last + 1 < height { last + 1 } else { (last - 1).max(0) };
        Some(Self {
            rows,
            inside,
            row_mask,
            top,
            samples: [sample(top), sample(last), sample(above), sample(below)],
        })
    }

    #[inline(always)]
    fn find_fits(
        &self,
        simd: S,
        key: &PosedKey,
        pose: Pose,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let top_grooves = self.samples[0].1;
        let (first_groove, last_groove) =
            (top_grooves.trailing_zeros(), 31 - top_grooves.leading_zeros());

        // Bit y: key row y on row `top`, with the key's left edge inside or hanging over.
        let (mut inside, mut hanging) = (0, 0);
        for lane in [0, 8, 16] {
            let bumps = u32x8::from_slice(simd, &key.rows_from(0)[lane..][..8]);
            // A shift that should be negative wraps around, moves every bump out, and so fails.
            let first_bump = highest_bit(lowest_bit_alone(bumps));
            let rightwards = (u32x8::splat(simd, first_groove) - first_bump) & 31;
            let leftwards = (highest_bit(bumps) - last_groove) & 31;
            let (mut wrong_inside, mut wrong_hanging) =
                (u32x8::splat(simd, 0), u32x8::splat(simd, 0));
            for (distance, grooves) in self.samples {
                let bumps = u32x8::from_slice(simd, &key.rows_from(distance)[lane..][..8]);
                wrong_inside |= (bumps << rightwards) ^ grooves;
                wrong_hanging |= (bumps >> leftwards) ^ grooves;
            }
            inside |= (wrong_inside & self.row_mask).simd_eq(0).to_bitmask() << lane;
            hanging |= (wrong_hanging.simd_eq(0) & !leftwards.simd_eq(0)).to_bitmask() << lane;
        }

        while let Some(y) = (inside | hanging).checked_ilog2() {
            let bumps = key.rows_from(y as i32)[0];
            let col = if hanging >> y & 1 == 1 {
                hanging ^= 1 << y;
                last_groove as i32 - (31 - bumps.leading_zeros() as i32)
            } else {
                inside ^= 1 << y;
                first_groove as i32 - bumps.trailing_zeros() as i32
            };
            let row = self.top - y as i32;
            if self.are_filled(simd, key, row, col) {
                sink.take(pose, row, col..col + 1)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn are_filled(&self, simd: S, key: &PosedKey, row: i32, col: i32) -> bool {
        let mut wrong = u32x8::splat(simd, 0);
        for index in 0..3 {
            let bumps = u32x8::from_slice(simd, &key.rows_from(-row)[8 * index..][..8]);
            let slid = (bumps << col.max(0) as u32) >> (-col).max(0) as u32;
            wrong |= (slid & self.inside[index]) ^ self.rows[index];
        }
        wrong.simd_eq(0).all_true()
    }
}

/// For a lock without grooves: the placements at which no bump lies over it.
#[inline(always)]
fn find_clear_placements(
    key: &PosedKey,
    lock: &Grid,
    pose: Pose,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    let lock_width = lock.width() as i32;
    for row in offsets(key.height as usize, lock.height()) {
        let blocked =
            key.rows_from(-row)[..lock.height()].iter().fold(0, |blocked, bumps| blocked | bumps);
        if let Some(last_blocked) = blocked.checked_ilog2() {
            sink.take(pose, row, 1 - key.width..-(last_blocked as i32))?;
            sink.take(pose, row, lock_width - blocked.trailing_zeros() as i32..lock_width)?;
        } else {
            sink.take(pose, row, 1 - key.width..lock_width)?;
        }
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn load_rows<S: Simd>(simd: S, words: &[u64; INLINE_ROWS]) -> Rows<S> {
    let mut rows = [u32x8::splat(simd, 0); 3];
    for (vector, words) in rows.iter_mut().zip(words.chunks_exact(8)) {
        *vector = simd.narrow_u64x4(
            u64x4::from_slice(simd, &words[..4]),
            u64x4::from_slice(simd, &words[4..]),
        );
    }
    rows
}

/// Subtracting 1 clears the lowest set bit and no higher one, so only that bit is in `x & !(x - 1)`.
#[inline(always)]
fn lowest_bit_alone<S: Simd>(lanes: u32x8<S>) -> u32x8<S> {
    lanes & !(lanes - 1)
}

/// The position of each lane's highest bit, for which AVX2 has no instruction. It is the exponent
/// of the number as an `f32`, which is stored above the 23 bits of the fraction, plus 127.
#[inline(always)]
fn highest_bit<S: Simd>(lanes: u32x8<S>) -> u32x8<S> {
    let float: f32x8<S> = lanes.bitcast::<i32x8<S>>().to_float();
    (float.bitcast::<u32x8<S>>() >> 23) - 127
}

/// Transposes 32×32 cells. Each round swaps the top bit of the row index with one bit of the column
/// index, then rotates the row index by interleaving, so only whole vectors are ever paired.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: Rows<S>) -> Rows<S> {
    let mut all = [rows[0], rows[1], rows[2], u32x8::splat(simd, 0)];
    for side in [16_u32, 8, 4, 2, 1] {
        // Runs of `side` ones and zeros: times 2^side + 1, each run is copied into the gap above it.
        let mask = u32::MAX / ((1 << side) + 1);
        for upper in 0..2 {
            let difference = ((all[upper] >> side) ^ all[upper + 2]) & mask;
            all[upper] ^= difference << side;
            all[upper + 2] ^= difference;
        }
        let (first, second) = (all[0].interleave(all[2]), all[1].interleave(all[3]));
        all = [first.0, first.1, second.0, second.1];
    }
    [all[0], all[1], all[2]]
}
