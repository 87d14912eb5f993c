//! The order of generated cases: small before large, with a share of the work for every size.
//!
//! Work is estimated and never timed, so a seed gives the same sequence on every machine.

use std::ops::RangeInclusive;

use super::random::Random;
use super::{Case, Generator, MAX_SIDE, MIN_SIDE, SMALL_SIDE};

/// The classes of size, by the lock's side. Each gets its share of the work.
pub const TIERS: [RangeInclusive<usize>; 5] =
    [MIN_SIDE..=4, 5..=SMALL_SIDE, 8..=13, 14..=19, MAX_SIDE..=MAX_SIDE];

/// In percent, for each tier.
const SHARES: [u64; 5] = [18, 22, 26, 16, 18];

/// What any case costs, in the steps of a textbook solution.
pub(super) const OVERHEAD: u64 = 500;

/// The overhead grows by this with each case. Only a fast solution gets far down the sequence, and for it large
/// cases cost little more than small ones, so it gets more of them.
const OVERHEAD_GROWTH: u64 = 4;

/// Limits on what is generated.
#[derive(Clone, Debug)]
pub struct Filter {
    pub generator: Option<Generator>,
    pub key_side: Option<usize>,
    pub lock_sides: RangeInclusive<usize>,
}

impl Filter {
    pub fn up_to(lock_side: usize) -> Self {
        Self { generator: None, key_side: None, lock_sides: MIN_SIDE..=lock_side }
    }

    /// The smallest size at which rows and columns can be joined into the same string.
    pub(crate) fn of_joined_coordinates() -> Self {
        let joined = Generator::JoinedCoordinates;
        let smallest = Self::up_to(joined.min_lock_side());
        Self { generator: Some(joined), key_side: Some(MIN_SIDE), ..smallest }
    }

    /// The smallest lock that the generator and the key allow.
    pub fn min_lock_side(&self) -> usize {
        self.generator
            .map_or(MIN_SIDE, Generator::min_lock_side)
            .max(self.key_side.unwrap_or(MIN_SIDE))
    }
}

/// An endless sequence of cases, or none if the filter allows none.
pub struct Schedule {
    filter: Filter,
    random: Random,
    tiers: Vec<Tier>,
    made: u64,
}

struct Tier {
    sides: RangeInclusive<usize>,
    share: u64,
    spent: u64,
    /// Its place in the cycle of generators.
    turn: usize,
}

impl Schedule {
    pub fn new(seed: u64, filter: Filter) -> Self {
        let least = filter.min_lock_side().max(*filter.lock_sides.start());
        let tier = |(sides, share): (RangeInclusive<usize>, u64)| {
            let sides = least.max(*sides.start())..=*filter.lock_sides.end().min(sides.end());
            // A tier starts in debt by one of its cases, so that the small ones come first.
            Tier { spent: work(*sides.end(), *sides.end()), sides, share, turn: 0 }
        };
        let tiers =
            TIERS.into_iter().zip(SHARES).map(tier).filter(|tier| !tier.sides.is_empty()).collect();
        Self { filter, random: Random::new(seed), tiers, made: 0 }
    }

    /// The cases without their generators.
    pub fn cases(self) -> impl Iterator<Item = Case> {
        self.map(|(_, case)| case)
    }
}

/// The offsets, times the cells that are looked at for each.
pub(super) fn work(key_side: usize, lock_side: usize) -> u64 {
    ((key_side + lock_side).pow(2) * (key_side.pow(2) + lock_side.pow(2))) as u64
}

impl Iterator for Schedule {
    type Item = (Generator, Case);

    fn next(&mut self) -> Option<(Generator, Case)> {
        let tier = self.tiers.iter_mut().min_by_key(|tier| tier.spent / tier.share)?;
        let generators: Vec<Generator> = Generator::ALL
            .iter()
            .map(|&(generator, _)| generator)
            .filter(|generator| generator.min_lock_side() <= *tier.sides.end())
            .collect();
        let generator = self.filter.generator.unwrap_or(generators[tier.turn % generators.len()]);
        tier.turn += 1;

        let least = generator.min_lock_side().max(*tier.sides.start());
        let lock_side = self.random.between(least as i32, *tier.sides.end() as i32) as usize;
        let any = self.random.between(MIN_SIDE as i32, lock_side as i32) as usize;
        let just_below = (lock_side - 1).max(MIN_SIDE);
        let usual = self.random.pick(&[MIN_SIDE, any, any, any, just_below, lock_side, lock_side]);
        // A tier begins with its slowest case.
        let is_the_slowest = generator == Generator::Slow && tier.turn == 1;
        let key_side =
            self.filter.key_side.unwrap_or(if is_the_slowest { lock_side } else { usual });

        self.made += 1;
        tier.spent += work(key_side, lock_side)
            + OVERHEAD
            + (OVERHEAD_GROWTH * self.made).min(work(MAX_SIDE, MAX_SIDE));
        Some((generator, generator.generate(key_side, lock_side, &mut self.random)))
    }
}
