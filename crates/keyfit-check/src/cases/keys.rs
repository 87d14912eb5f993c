//! The shapes that generated keys take.

use keyfit::Rotation;

use super::Square;
use super::random::Random;

/// Mostly noise, and sometimes one of the shapes on which shortcuts go wrong.
pub(crate) fn any(side: usize, random: &mut Random) -> Square {
    match random.below(12) {
        0 => sparse(side, random),
        1 => dense(side, random),
        2 => patterned(side, random),
        3 => with_margins(side, random),
        _ => {
            let density = random.pick(&[15, 30, 50, 50, 70, 85]);
            noise(side, density, random)
        }
    }
}

pub(crate) fn noise(side: usize, density: usize, random: &mut Random) -> Square {
    Square::from_fn(side, |_, _| random.percent(density))
}

/// Up to four bumps, which favour the edges.
pub(crate) fn sparse(side: usize, random: &mut Random) -> Square {
    let bumps = 1 + random.below(4);
    let mut index =
        || if random.percent(40) { random.pick(&[0, side - 1]) } else { random.below(side) };
    (0..bumps).fold(Square::blank(side), |key, _| key.with((index(), index()), true))
}

pub(crate) fn dense(side: usize, random: &mut Random) -> Square {
    if random.percent(40) { Square::blank(side) } else { sparse(side, random) }.complement()
}

/// Symmetric, repeating or triangular, perhaps with one flaw: many placements nearly fit.
pub(crate) fn patterned(side: usize, random: &mut Random) -> Square {
    let seed = noise(side, 30, random);
    let union = |left: Square, right: Square| left.union(&right);
    let (tall, wide, cut) =
        (1 + random.below(3), 1 + random.below(3), 1 + random.below(2 * side - 2));
    let pattern = match random.below(7) {
        0 => union(seed, seed.mirrored()),
        1 => union(seed, seed.turned(Rotation::R180)),
        2 => union(seed, seed.mirrored().turned(Rotation::R90)),
        3 => Rotation::ALL.into_iter().map(|rotation| seed.turned(rotation)).fold(seed, union),
        4 => Square::from_fn(side, |row, col| row + col < cut),
        5 => Square::from_fn(side, |row, col| (row * tall + col) % (wide + 1) == 0),
        _ => Square::from_fn(side, |row, col| !seed.get(row % tall, col % wide)),
    };
    let (row, col) = (random.below(side), random.below(side));
    pattern
        .with((row, col), pattern.get(row, col) != random.percent(35))
        .turned(random.pick(&Rotation::ALL))
}

/// A rectangle of noise or of bumps with empty rows and columns around it.
fn with_margins(side: usize, random: &mut Random) -> Square {
    let (inside, density) = (rectangle(side, random), random.pick(&[60, 100]));
    noise(side, density, random).intersection(&inside)
}

pub(crate) fn rectangle(side: usize, random: &mut Random) -> Square {
    let mut range = || {
        let ends = [random.below(side), random.below(side)];
        ends[0].min(ends[1])..=ends[0].max(ends[1])
    };
    let (rows, cols) = (range(), range());
    Square::from_fn(side, |row, col| rows.contains(&row) && cols.contains(&col))
}
