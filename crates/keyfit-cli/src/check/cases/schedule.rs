//! The order of generated cases: small before large, with a share of the work for every size.
//!
//! Work is estimated and never timed, so a seed gives the same sequence on every machine.

use std::ops::RangeInclusive;

use super::random::Random;
use super::{Case, Kind, MAX_SIDE, MIN_SIDE};

/// Lock sides, and their percentage of the work.
const TIERS: [(RangeInclusive<usize>, u64); 5] = [(3..=4, 18), (5..=7, 22), (8..=13, 26), (14..=19, 16), (20..=20, 18)];

/// What any case costs, in the steps of a textbook solution.
const OVERHEAD: u64 = 500;

/// What each case adds to that. Only a fast solution gets far down the sequence, and for it large
/// cases cost little more than small ones, so it gets more of them.
const OVERHEAD_GROWTH: u64 = 4;

/// Limits on what is generated.
#[derive(Clone, Debug)]
pub(crate) struct Filter {
    pub(crate) kind: Option<Kind>,
    pub(crate) key_side: Option<usize>,
    pub(crate) lock_sides: RangeInclusive<usize>,
}

impl Filter {
    pub(crate) fn up_to(lock_side: usize) -> Self {
        Self { kind: None, key_side: None, lock_sides: MIN_SIDE..=lock_side }
    }

    /// The smallest lock that the kind and the key allow.
    pub(crate) fn min_lock_side(&self) -> usize {
        self.kind.map_or(MIN_SIDE, Kind::min_lock_side).max(self.key_side.unwrap_or(MIN_SIDE))
    }
}

/// An endless sequence of cases, or none if the filter allows none.
pub(crate) struct Schedule {
    filter: Filter,
    random: Random,
    tiers: Vec<Tier>,
    made: u64,
}

struct Tier {
    sides: RangeInclusive<usize>,
    share: u64,
    spent: u64,
    /// Its place in the cycle of kinds.
    turn: usize,
}

impl Schedule {
    pub(crate) fn new(seed: u64, filter: Filter) -> Self {
        let least = filter.min_lock_side().max(*filter.lock_sides.start());
        let tier = |(sides, share): (RangeInclusive<usize>, u64)| {
            let sides = least.max(*sides.start())..=*filter.lock_sides.end().min(sides.end());
            // A tier starts in debt by one of its cases, so that the small ones come first.
            Tier { spent: work(*sides.end(), *sides.end()), sides, share, turn: 0 }
        };
        let tiers = TIERS.into_iter().map(tier).filter(|tier| !tier.sides.is_empty()).collect();
        Self { filter, random: Random::new(seed), tiers, made: 0 }
    }

    /// What every pass has covered, however slow the solution: each tier of large locks, and the
    /// largest size both shut and opening.
    pub(crate) fn essentials(seed: u64) -> [(Kind, Case); 4] {
        let mut random = Random::new(seed);
        [
            (Kind::JoinedCoordinates, 4, 12),
            (Kind::SlideEnds, 9, 17),
            (Kind::Rotation, MAX_SIDE, MAX_SIDE),
            (Kind::Slow, MAX_SIDE, MAX_SIDE),
        ]
        .map(|(kind, key_side, lock_side)| (kind, kind.generate(key_side, lock_side, &mut random)))
    }
}

fn work(key_side: usize, lock_side: usize) -> u64 {
    ((key_side + lock_side).pow(2) * (key_side.pow(2) + lock_side.pow(2))) as u64
}

impl Iterator for Schedule {
    type Item = (Kind, Case);

    fn next(&mut self) -> Option<(Kind, Case)> {
        let tier = self.tiers.iter_mut().min_by_key(|tier| tier.spent / tier.share)?;
        let kinds: Vec<Kind> =
            Kind::ALL.iter().map(|&(kind, _)| kind).filter(|kind| kind.min_lock_side() <= *tier.sides.end()).collect();
        let kind = self.filter.kind.unwrap_or(kinds[tier.turn % kinds.len()]);
        tier.turn += 1;

        let least = kind.min_lock_side().max(*tier.sides.start());
        let lock_side = self.random.between(least as i32, *tier.sides.end() as i32) as usize;
        let any = self.random.between(MIN_SIDE as i32, lock_side as i32) as usize;
        let usual = self.random.pick(&[MIN_SIDE, any, any, any, (lock_side - 1).max(MIN_SIDE), lock_side, lock_side]);
        let key_side =
            self.filter.key_side.unwrap_or(if kind == Kind::Slow && tier.turn == 1 { lock_side } else { usual });

        self.made += 1;
        tier.spent +=
            work(key_side, lock_side) + OVERHEAD + (OVERHEAD_GROWTH * self.made).min(work(MAX_SIDE, MAX_SIDE));
        Some((kind, kind.generate(key_side, lock_side, &mut self.random)))
    }
}
