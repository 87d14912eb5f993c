//! Names a mistake by its behaviour alone. The solution's code is never read.
//!
//! Each known `mistake` has a `model` that answers as a solution with that mistake would. A name is
//! given only if its model agrees with every answer seen, has foretold further wrong answers, and
//! has no rival left. Otherwise `traits` says what the failures have in common.

mod mistake;
mod model;
mod traits;

use std::time::Duration;

pub(crate) use mistake::{Cause, Mistake, Sides};
pub(super) use model::Model;
pub(crate) use traits::Trait;
pub(super) use traits::shared_traits;

use super::Reply;
use super::cases::{Case, Filter, Kind, MIN_SIDE, Schedule, Square};
use super::examiner::{Examiner, Symptom};
use super::run::Obstacle;

/// Wrong answers that each mistake must account for by itself, and how many are sought.
const LEAST_EVIDENCE: usize = 6;
const WANTED_EVIDENCE: usize = 24;

/// Cases looked through for telling ones, and the time for asking those.
const CANDIDATES: usize = 2500;
const ASKING_TIME: Duration = Duration::from_secs(4);

/// Locks up to about this side show every mistake that doesn't need two-digit indices.
const PROBE_SIDE: usize = 7;

/// The one or two mistakes that account for all wrong answers, or none.
///
/// `ignores_grooveless`: the solution fails on locks without grooves for a reason of its own.
pub(super) fn mistakes(examiner: &mut Examiner<'_>, ignores_grooveless: bool) -> Result<Vec<Mistake>, Obstacle> {
    let Some(&(smallest, _)) =
        evidence(examiner, ignores_grooveless).first().filter(|(case, got)| case.opens() != *got)
    else {
        return Ok(Vec::new());
    };
    let singles = Mistake::catalogue();
    let pairs = singles.iter().enumerate().flat_map(|(index, &first)| {
        singles[index + 1..]
            .iter()
            .filter(move |second| first.combines_with(**second))
            .map(move |&second| vec![first, second])
    });
    // Hypotheses with nothing to name, which keep a model that nearly always says one thing honest.
    let constants = [Model::constant(true), Model::constant(false)].map(|model| (Vec::new(), model));
    for hypotheses in [singles.iter().map(|&single| vec![single]).collect::<Vec<_>>(), pairs.collect()] {
        let mut rivals: Vec<(Vec<Mistake>, Model)> =
            hypotheses.into_iter().map(|mistakes| (mistakes.clone(), Model::of(&mistakes))).collect();
        rivals.extend(constants.clone());
        let seen = evidence(examiner, ignores_grooveless);
        rivals.retain(|(_, model)| seen.iter().all(|(case, got)| model.opens(case) == *got));
        tell_apart(examiner, &mut rivals, smallest.grooves.side())?;

        let names =
            |mistakes: &[Mistake]| mistakes.iter().map(|&mistake| Cause::Modelled(mistake).name()).collect::<Vec<_>>();
        if let Some((first, _)) = rivals.first() {
            let is_sole = rivals.iter().all(|(rival, _)| names(rival) == names(first));
            let seen = evidence(examiner, ignores_grooveless);
            let is_shown = |mistake: &Mistake| {
                let others: Vec<Mistake> = first.iter().copied().filter(|other| other != mistake).collect();
                let (own, others) = (Model::of(&[*mistake]), Model::of(&others));
                seen.iter().filter(|(case, got)| own.opens(case) == *got && others.opens(case) != *got).count()
                    >= LEAST_EVIDENCE
            };
            return Ok(if is_sole && first.iter().all(is_shown) { first.clone() } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

/// The answers that a model must agree with, the wrong ones first, as those rule out the most.
fn evidence(examiner: &Examiner<'_>, ignores_grooveless: bool) -> Vec<(Case, bool)> {
    let answers = examiner.replies.iter().filter_map(|(case, reply)| match *reply {
        // Many solutions answer true to a lock without grooves before they search at all.
        Reply::Answer(got) if case.has_grooves() || (!ignores_grooveless && !got && case.opens()) => Some((*case, got)),
        _ => None,
    });
    let mut answers: Vec<_> = answers.collect();
    answers.sort_by_cached_key(|(case, got)| case.opens() == *got);
    answers
}

/// Asks the cases on which the rivals differ, and some of each forecast that they share: a model that
/// nearly always says one thing is put to the test where it says the other.
fn tell_apart(
    examiner: &mut Examiner<'_>,
    rivals: &mut Vec<(Vec<Mistake>, Model)>,
    failing_side: usize,
) -> Result<(), Obstacle> {
    let (deadline, seed) = (examiner.deadline(ASKING_TIME), examiner.settings.seed.wrapping_add(2));
    let joined = Kind::JoinedCoordinates;
    let large = Filter { kind: Some(joined), key_side: Some(MIN_SIDE), ..Filter::up_to(joined.min_lock_side()) };
    let large = Schedule::new(seed, large).take(if failing_side >= joined.min_lock_side() { 100 } else { 0 });
    let small =
        Schedule::new(seed, Filter::up_to((failing_side + 2).clamp(PROBE_SIDE, PROBE_SIDE + 2))).take(CANDIDATES);
    // By whether the forecast is true, and whether it is right.
    let mut asked = [[0; 2]; 2];
    for case in extremes().chain(large.chain(small).map(|(_, case)| case)).filter(Case::has_grooves) {
        let Some(forecast) = rivals.first().filter(|_| !deadline.has_passed()).map(|(_, model)| model.opens(&case))
        else {
            break;
        };
        let alike = &mut asked[usize::from(forecast)][usize::from(forecast == case.opens())];
        let is_wanted = *alike < WANTED_EVIDENCE * rivals[0].0.len();
        if is_wanted || rivals[1..].iter().any(|(_, model)| model.opens(&case) != forecast) {
            *alike += usize::from(is_wanted);
            examiner.ask(&case)?;
            match examiner.replies[&case] {
                Reply::Answer(got) => rivals.retain(|(_, model)| model.opens(&case) == got),
                Reply::Timeout { .. } => rivals.clear(),
                _ => {}
            }
        }
    }
    Ok(())
}

/// Blank and solid grids, on which mistakes that are otherwise alike part ways.
fn extremes() -> impl Iterator<Item = Case> {
    let shapes = |side: usize| {
        let centre = Square::blank(side).with((1, 1), true);
        [Square::blank(side), centre, centre.complement(), Square::blank(side).complement()]
    };
    [3, 4].into_iter().flat_map(move |side| {
        shapes(3).into_iter().flat_map(move |key| shapes(side).map(|grooves| Case { key, grooves }))
    })
}

/// How the solution fails on every lock without grooves, if it does, and not so on all others.
pub(super) fn symptom_without_grooves(examiner: &mut Examiner<'_>) -> Result<Option<Symptom>, Obstacle> {
    let Some((_, symptom)) = examiner.failures().find(|(case, _)| !case.has_grooves() && case.opens()) else {
        return Ok(None);
    };
    let mut is_selective = false;
    for (key_side, lock_side) in [(3, 3), (3, 4), (4, 4)] {
        let (blank, one) = (Square::blank(key_side), Square::blank(key_side).with((1, 1), true));
        for key in [blank, one] {
            if examiner.ask(&Case { key, grooves: Square::blank(lock_side) })? != Some(symptom) {
                return Ok(None);
            }
        }
        is_selective = is_selective
            || examiner.ask(&Case { key: one, grooves: Square::blank(lock_side).with((1, 1), true) })?.is_none();
    }
    let mut without_grooves = examiner.replies.iter().filter(|(case, _)| !case.has_grooves() && case.opens());
    Ok((is_selective && without_grooves.all(|(case, reply)| Symptom::of(case, reply) == Some(symptom)))
        .then_some(symptom))
}

/// The cause of a crash or a timeout, where the cases on which it happens give that away.
pub(super) fn cause_of(examiner: &Examiner<'_>, symptom: Symptom) -> Option<Cause> {
    // A shut lock makes a solution run all its loops to the end.
    let shut = || examiner.replies.iter().filter(|(case, _)| case.has_grooves() && !case.opens());
    let failing = || examiner.failures().filter(move |&(_, seen)| seen == symptom).map(|(case, _)| case);
    let is_uneven = |case: &Case| case.key.side() < case.grooves.side();
    match symptom {
        Symptom::Crash { .. } => {
            let is_exact = failing().all(is_uneven)
                && shut().all(|(case, reply)| is_uneven(case) == (Symptom::of(case, reply) == Some(symptom)));
            let has_both = [true, false]
                .into_iter()
                .all(|uneven| shut().filter(|(case, _)| is_uneven(case) == uneven).count() >= LEAST_EVIDENCE);
            (is_exact && has_both).then_some(Cause::CrashOnUnequalSizes)
        }
        // An endless loop looks the same. Slowness is the likelier once many smaller cases have ended.
        Symptom::Timeout => failing().all(|case| case.grooves.side() > PROBE_SIDE).then_some(Cause::TooSlow),
        _ => None,
    }
}
