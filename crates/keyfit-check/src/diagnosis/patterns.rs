//! The causes that need no model: the cases on which a symptom shows give them away.

use std::time::Duration;

use super::{Cause, LEAST_EVIDENCE};
use crate::Case;
use crate::cases::{Filter, MAX_SIDE, SMALL_SIDE, Schedule, Square};
use crate::examiner::{Examiner, Symptom};

/// In bytes a second.
const PRINTING_THAT_SLOWS: u64 = 1_000_000;

/// On a smaller lock, output without end comes from a loop without end.
const LEAST_SIDE_SLOWED_BY_PRINTING: usize = 6;

/// For [`needs_unequal_sizes`].
const EXPECTED_FAILURES: usize = 10;
const LEAST_EQUAL_CASES: usize = 100;
const REFUTING_TIME: Duration = Duration::from_millis(700);

/// How the solution fails on every lock without grooves, if it does, and not so on all others.
pub(crate) fn symptom_without_grooves<E>(
    examiner: &mut Examiner<'_, E>,
) -> Result<Option<Symptom>, E> {
    let opens_without_grooves = |case: &Case| !case.has_grooves() && case.opens();
    let Some((_, symptom)) = examiner.failures().find(|(case, _)| opens_without_grooves(case))
    else {
        return Ok(None);
    };
    let mut passes_with_a_groove = false;
    for case in probes_of_grooves() {
        if case.has_grooves() {
            passes_with_a_groove = passes_with_a_groove || examiner.ask(&case)?.is_none();
        } else if examiner.ask(&case)? != Some(symptom) {
            return Ok(None);
        }
    }
    let always_fails = examiner
        .results()
        .all(|(case, seen)| !opens_without_grooves(case) || seen == Some(symptom));
    Ok((passes_with_a_groove && always_fails).then_some(symptom))
}

/// In three sizes: two locks without grooves, and one with a groove.
pub(crate) fn probes_of_grooves() -> impl Iterator<Item = Case> {
    [(3, 3), (3, 4), (4, 4)].into_iter().flat_map(|(key_side, lock_side)| {
        let [one_bump, one_groove] =
            [key_side, lock_side].map(|side| Square::blank(side).with((1, 1), true));
        let no_grooves = Square::blank(lock_side);
        [(Square::blank(key_side), no_grooves), (one_bump, no_grooves), (one_bump, one_groove)]
            .map(|(key, grooves)| Case { key, grooves })
    })
}

/// `TooSlow` only if no small case has timed out. Otherwise it may be an endless loop.
pub(crate) fn cause_of_timeouts<E>(examiner: &mut Examiner<'_, E>) -> Option<Cause> {
    let (&smallest, _) = examiner.failures().find(|&(_, symptom)| symptom == Symptom::Timeout)?;
    if smallest.lock_side() < LEAST_SIDE_SLOWED_BY_PRINTING {
        return None;
    }
    let printing = examiner.heavy_printing(&smallest).filter(|&bytes| bytes >= PRINTING_THAT_SLOWS);
    (smallest.lock_side() > SMALL_SIDE || printing.is_some()).then_some(Cause::TooSlow { printing })
}

/// Whether `failures`, smallest first, come only from a key that is smaller than the lock.
///
/// If it seems so, this tries to refute it with pairs of equal sides that are as large. It takes so
/// many that several would fail, if they failed as often as the others.
pub(crate) fn needs_unequal_sizes<E>(
    examiner: &mut Examiner<'_, E>,
    failures: &[Case],
) -> Result<bool, E> {
    let is_unequal = |case: &Case| case.key_side() < case.lock_side();
    if failures.len() < LEAST_EVIDENCE || !failures.iter().all(is_unequal) {
        return Ok(false);
    }
    let least_side = failures[0].lock_side();
    let is_as_large = |case: &&Case| case.lock_side() >= least_side;
    let unequal =
        examiner.replies.keys().filter(is_as_large).filter(|case| is_unequal(case)).count();
    let wanted = (EXPECTED_FAILURES * unequal / failures.len()).max(LEAST_EQUAL_CASES);

    let equal_cases = |side: usize| {
        let filter = Filter { generator: None, key_side: Some(side), lock_sides: side..=side };
        Schedule::new(examiner.settings.seed.wrapping_add(5), filter).cases()
    };
    let pairs = equal_cases(least_side).zip(equal_cases((least_side + 1).min(MAX_SIDE)));
    let deadline = examiner.stopwatch.deadline(REFUTING_TIME);
    let mut passed =
        examiner.replies.keys().filter(is_as_large).filter(|case| !is_unequal(case)).count();
    for case in pairs.flat_map(<[Case; 2]>::from).filter(Case::has_grooves) {
        if passed >= wanted || examiner.stopwatch.has_passed(deadline) {
            break;
        }
        if examiner.ask(&case)?.is_some() {
            return Ok(false);
        }
        passed += 1;
    }
    Ok(passed >= wanted)
}
