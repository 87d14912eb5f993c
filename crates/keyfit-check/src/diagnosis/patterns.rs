//! The causes that need no model: the cases on which a symptom shows give them away.

use super::{Cause, LEAST_EVIDENCE};
use crate::Case;
use crate::cases::{SMALL_SIDE, Square};
use crate::examiner::{Examiner, Symptom};
use crate::solution::Stopped;

/// How the solution fails on every lock without grooves, if it does, and not so on all others.
pub(crate) fn symptom_without_grooves(
    examiner: &mut Examiner<'_>,
) -> Result<Option<Symptom>, Stopped> {
    let opens_without_grooves = |case: &Case| !case.has_grooves() && case.opens();
    let Some((_, symptom)) = examiner.failures().find(|(case, _)| opens_without_grooves(case))
    else {
        return Ok(None);
    };
    let mut passes_with_a_groove = false;
    for (key_side, lock_side) in [(3, 3), (3, 4), (4, 4)] {
        let [one_bump, one_groove] =
            [key_side, lock_side].map(|side| Square::blank(side).with((1, 1), true));
        for key in [Square::blank(key_side), one_bump] {
            if examiner.ask(&Case { key, grooves: Square::blank(lock_side) })? != Some(symptom) {
                return Ok(None);
            }
        }
        if !passes_with_a_groove {
            passes_with_a_groove =
                examiner.ask(&Case { key: one_bump, grooves: one_groove })?.is_none();
        }
    }
    let always_fails = examiner
        .results()
        .all(|(case, seen)| !opens_without_grooves(case) || seen == Some(symptom));
    Ok((passes_with_a_groove && always_fails).then_some(symptom))
}

/// The cause of a crash or a timeout.
pub(crate) fn cause_of(examiner: &Examiner<'_>, symptom: Symptom) -> Option<Cause> {
    match symptom {
        Symptom::Crash { .. } => {
            needs_unequal_sizes(examiner, symptom).then_some(Cause::CrashOnUnequalSizes)
        }
        // An endless loop looks the same. Slowness is the likelier once many small cases have ended.
        Symptom::Timeout => {
            let mut timeouts = examiner.failures().filter(|&(_, seen)| seen == symptom);
            timeouts.all(|(case, _)| case.lock_side() > SMALL_SIDE).then_some(Cause::TooSlow)
        }
        _ => None,
    }
}

/// Whether `symptom` never shows when M = N, and always does when M < N and the lock stays shut. A
/// shut lock makes a solution run all its loops to the end.
fn needs_unequal_sizes(examiner: &Examiner<'_>, symptom: Symptom) -> bool {
    let (mut equal_passes, mut unequal_failures) = (0, 0);
    for (case, seen) in examiner.results() {
        let is_shut = case.has_grooves() && !case.opens();
        let is_unequal = case.key_side() < case.lock_side();
        match (is_unequal, seen == Some(symptom)) {
            (false, true) => return false,
            (true, false) if is_shut => return false,
            (false, false) if is_shut => equal_passes += 1,
            (true, true) if is_shut => unequal_failures += 1,
            _ => {}
        }
    }
    equal_passes >= LEAST_EVIDENCE && unequal_failures >= LEAST_EVIDENCE
}
