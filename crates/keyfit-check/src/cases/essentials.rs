//! The cases at the limits, which every pass and every fix has run, whatever the seed and the budget.
//!
//! A typical solution in Python answers only two cases of 20×20 a second, so chance would seldom bring
//! these. Each costs every user that time, so the list has no two cases for one purpose.

use keyfit::Rotation;
use keyfit::internal::offsets;

use super::random::Random;
use super::{Case, Generator, MAX_SIDE, MIN_SIDE, Square, keys};

/// Smallest first.
pub(crate) fn essentials() -> Vec<Case> {
    let random = &mut Random::new(0);
    let mut cases = Vec::new();
    for (generator, key_side, lock_side) in [
        (Generator::JoinedCoordinates, 4, 12),
        (Generator::SlideEnds, 9, 17),
        (Generator::Slow, MIN_SIDE, MAX_SIDE),
        (Generator::Slow, MAX_SIDE, MAX_SIDE),
        (Generator::NoGrooves, MAX_SIDE, MAX_SIDE),
    ] {
        cases.push(generator.generate(key_side, lock_side, random));
    }
    for key_side in [MIN_SIDE, MAX_SIDE] {
        cases.extend(corners(key_side, random));
    }
    for (edge, own_rotation) in Rotation::ALL.into_iter().enumerate() {
        // The smallest key meets each edge in one rotation, and the largest in all four.
        cases.push(at_an_edge(MIN_SIDE, edge, own_rotation, random));
        cases.extend(Rotation::ALL.map(|rotation| at_an_edge(MAX_SIDE, edge, rotation, random)));
    }
    cases.push(one_bump_and_one_groove());
    cases.extend(crowded_cases());
    cases.sort();
    cases
}

/// The first offset and the last, at which one line of the key lies on the lock.
fn ends(key_side: usize) -> [i32; 2] {
    let all = offsets(key_side, MAX_SIDE);
    [all.start, all.end - 1]
}

/// Each fits only with one cell on a corner of the lock. It does so in every rotation, as it must: a
/// key with a flat corner would also fit further in, where that corner and the next bump overlap.
fn corners(key_side: usize, random: &mut Random) -> [Case; 4] {
    let is_on_the_rim = |index: usize| index == 0 || index == key_side - 1;
    let rim = Square::from_fn(key_side, |row, col| is_on_the_rim(row) || is_on_the_rim(col));
    let key = keys::noise(key_side, 50, random).union(&rim);
    let [first, last] = ends(key_side);
    [(first, first), (first, last), (last, first), (last, last)]
        .map(|(row, col)| Case { key, grooves: key.placed(MAX_SIDE, row, col) })
}

/// Its only fit has one line of the key on the top, bottom, left or right edge, for `edge` 0 to 3.
fn at_an_edge(key_side: usize, edge: usize, rotation: Rotation, random: &mut Random) -> Case {
    let [first, last] = ends(key_side);
    loop {
        let along = random.between(first, last);
        let (row, col) = [(first, along), (last, along), (along, first), (along, last)][edge];
        let key = keys::noise(key_side, 50, random);
        let case = Case { key, grooves: key.turned(rotation).placed(MAX_SIDE, row, col) };
        if case.has_grooves() && case.fits().len() == 1 {
            return case;
        }
    }
}

fn one_bump_and_one_groove() -> Case {
    let only = |cell| Square::blank(MAX_SIDE).with(cell, true);
    Case { key: only((12, 17)), grooves: only((10, 11)) }
}

/// Nearly all cells are bumps in the key and grooves in the lock. That overflows a narrow count, and
/// is the most work for a search that pairs each bump with each groove.
fn crowded_cases() -> [Case; 4] {
    let solid = Square::solid(MAX_SIDE);
    let key = solid.with((3, 8), false).with((14, 5), false);
    let fit = key.placed(MAX_SIDE, 1, -1);
    [
        Case { key: solid, grooves: solid },
        Case { key, grooves: fit },
        // One collision, in the last row.
        Case { key, grooves: fit.with((MAX_SIDE - 1, 9), false) },
        crowded(MAX_SIDE),
    ]
}

/// Shut for want of one bump, though the key collides nowhere.
pub(crate) fn crowded(side: usize) -> Case {
    let solid = Square::solid(side);
    Case { key: solid.with((side / 2, side / 2), false), grooves: solid }
}

#[cfg(test)]
mod tests;
