//! Asks the probes, and records for each place how the solution did.

use std::ops::Range;
use std::time::Duration;

use keyfit::Rotation;
use keyfit::internal::{Pose, offsets};

use super::probes::{self, Flaw, Sides};
use crate::Reply;
use crate::cases::Random;
use crate::examiner::Examiner;
use crate::solution::Stopped;

/// The cases for each place.
const FIT_PROBES: usize = 2;
const FLAW_PROBES: usize = 5;

/// A map that takes longer is left out.
const TIME_FOR_A_MAP: Duration = Duration::from_secs(6);

/// How the solution did on the cases of one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Always,
    Sometimes,
    Never,
    /// It crashed, hung or returned no boolean, on one of them at least.
    NoAnswer,
    /// There was no case that would tell.
    Untested,
}

impl Mark {
    /// `right` is the reply that counts as success.
    fn of(replies: &[Reply], right: bool) -> Self {
        match replies.iter().filter(|&reply| *reply == Reply::Answer(right)).count() {
            _ if replies.is_empty() => Self::Untested,
            _ if replies.iter().any(|reply| !matches!(reply, Reply::Answer(_))) => Self::NoAnswer,
            0 => Self::Never,
            count if count == replies.len() => Self::Always,
            _ => Self::Sometimes,
        }
    }

    fn is_wrong(self) -> bool {
        matches!(self, Self::Sometimes | Self::Never | Self::NoAnswer)
    }
}

#[derive(Debug)]
pub struct FitMap {
    pub key_side: usize,
    pub lock_side: usize,
    /// Of the rows, and of the columns.
    pub offsets: Range<i32>,
    /// For each rotation, the marks by row and column.
    pub turns: Vec<(Rotation, Vec<Vec<Mark>>)>,
}

#[derive(Debug)]
pub struct FlawMap {
    pub flaw: Flaw,
    pub key_side: usize,
    /// By the lock's row and column.
    pub marks: Vec<Vec<Mark>>,
}

pub(super) fn of_fits(
    examiner: &mut Examiner<'_>,
    sides: Sides,
) -> Result<Option<FitMap>, Stopped> {
    let mut random = Random::new(examiner.settings.seed);
    let deadline = examiner.stopwatch.deadline(TIME_FOR_A_MAP);
    let all = offsets(sides.0, sides.1);
    let mut turns = Vec::new();
    for rotation in Rotation::ALL {
        let mut marks = Vec::new();
        for (row, col) in all.clone().flat_map(|row| all.clone().map(move |col| (row, col))) {
            if examiner.stopwatch.has_passed(deadline) {
                return Ok(None);
            }
            let mut replies = Vec::new();
            for case in (0..FIT_PROBES).filter_map(|_| {
                probes::with_one_fit(sides, Pose::turn(rotation).at(row, col), &mut random)
            }) {
                replies.push(examiner.reply_to(&case)?.clone());
            }
            marks.push(Mark::of(&replies, true));
        }
        turns.push((rotation, in_rows(&marks, all.len())));
    }
    let marks = || turns.iter().flat_map(|(_, rows)| rows.iter().flatten());
    // A solution that crashes everywhere has told all there is in its message.
    let is_telling = marks().any(|mark| mark.is_wrong())
        && marks().any(|mark| !matches!(mark, Mark::NoAnswer | Mark::Untested));
    Ok(is_telling.then_some(FitMap { key_side: sides.0, lock_side: sides.1, offsets: all, turns }))
}

/// Both maps, or none if the solution notices everything.
pub(super) fn of_flaws(examiner: &mut Examiner<'_>, sides: Sides) -> Result<Vec<FlawMap>, Stopped> {
    let mut random = Random::new(examiner.settings.seed);
    let deadline = examiner.stopwatch.deadline(TIME_FOR_A_MAP);
    let (key_side, lock_side) = sides;
    let mut maps = Vec::new();
    for flaw in [Flaw::Collision, Flaw::UnfilledGroove] {
        let mut marks = Vec::new();
        for cell in (0..lock_side).flat_map(|row| (0..lock_side).map(move |col| (row, col))) {
            if examiner.stopwatch.has_passed(deadline) {
                return Ok(Vec::new());
            }
            let mut replies = Vec::new();
            for [opening, flawed] in (0..FLAW_PROBES)
                .filter_map(|_| probes::with_one_flaw(sides, flaw, cell, &mut random))
            {
                // A `false` says that the flaw was noticed only if it is `true` without the flaw.
                if *examiner.reply_to(&opening)? == Reply::Answer(true) {
                    replies.push(examiner.reply_to(&flawed)?.clone());
                }
            }
            marks.push(Mark::of(&replies, false));
        }
        maps.push(FlawMap { flaw, key_side, marks: in_rows(&marks, lock_side) });
    }
    let is_telling = maps.iter().any(|map| map.marks.iter().flatten().any(|mark| mark.is_wrong()));
    Ok(if is_telling { maps } else { Vec::new() })
}

fn in_rows(marks: &[Mark], width: usize) -> Vec<Vec<Mark>> {
    marks.chunks(width).map(<[Mark]>::to_vec).collect()
}
