//! Finds the one or two mistakes that account for all of a solution's wrong answers.
//!
//! ```text
//! for the models of one mistake, and if none of those is left, of two:
//!     drop each that disagrees with an answer seen
//!     ask new cases: those on which the rest differ, and some of each forecast that they share
//!     accept the first that is left, if all that are left have the same names
//!         and each of its mistakes accounts for several wrong answers by itself
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use super::catalogue::catalogue;
use super::{LEAST_EVIDENCE, Model};
use crate::cases::{Filter, SMALL_SIDE, Schedule, Square};
use crate::examiner::Examiner;
use crate::{Case, Reply};

/// For each mistake, how many cases of each kind of forecast are asked.
const WANTED_EVIDENCE: usize = 24;

/// Cases looked through for telling ones, and the time for asking those.
const SMALL_CANDIDATES: usize = 2500;
const LARGE_CANDIDATES: usize = 100;
const ASKING_TIME: Duration = Duration::from_secs(4);

/// Asking also ends after this many timeouts, which cost time and tell nothing about the answers.
const MAX_TIMEOUTS: usize = 3;

struct Answer {
    case: Case,
    got: bool,
}

impl Answer {
    fn is_wrong(&self) -> bool {
        self.got != self.case.opens()
    }
}

/// `ignores_grooveless`: the solution fails on locks without grooves for a reason of its own.
pub(crate) fn explain_wrong_answers<E>(
    examiner: &mut Examiner<'_, E>,
    ignores_grooveless: bool,
) -> Result<Option<Model>, E> {
    let smallest_wrong = evidence(examiner, ignores_grooveless).into_iter().find(Answer::is_wrong);
    let Some(smallest_wrong) = smallest_wrong else { return Ok(None) };

    for make_hypotheses in [single_causes, pairs_of_causes] {
        let mut rivals = make_hypotheses();
        let answers = evidence(examiner, ignores_grooveless);
        rivals.retain(|rival| answers.iter().all(|answer| rival.opens(&answer.case) == answer.got));
        tell_apart(examiner, &mut rivals, smallest_wrong.case.lock_side())?;
        if !rivals.is_empty() {
            return Ok(winner(&rivals, &evidence(examiner, ignores_grooveless)));
        }
    }
    Ok(None)
}

fn single_causes() -> Vec<Model> {
    catalogue().into_iter().map(|cause| Model::of(&[cause])).collect()
}

fn pairs_of_causes() -> Vec<Model> {
    let causes = catalogue();
    let mut pairs = Vec::new();
    for (index, &first) in causes.iter().enumerate() {
        let partners = causes[index + 1..].iter().filter(|&&second| first.combines_with(second));
        pairs.extend(partners.map(|&second| Model::of(&[first, second])));
    }
    pairs
}

fn winner(rivals: &[Model], answers: &[Answer]) -> Option<Model> {
    let first = *rivals.first()?;
    let names = |model: &Model| model.causes().map(|cause| cause.name()).collect::<Vec<_>>();
    let is_unrivalled = rivals.iter().all(|rival| names(rival) == names(&first));
    // Each mistake must account for enough answers that the other doesn't.
    let is_supported = first.causes().all(|cause| {
        let (alone, rest) = (Model::of(&[cause]), first.without(cause));
        let is_own_doing =
            |Answer { case, got }: &&Answer| alone.opens(case) == *got && rest.opens(case) != *got;
        answers.iter().filter(is_own_doing).count() >= LEAST_EVIDENCE
    });
    (is_unrivalled && is_supported).then_some(first)
}

/// The answers that a model must agree with. The wrong ones come first, as they rule out the most.
fn evidence<E>(examiner: &Examiner<'_, E>, ignores_grooveless: bool) -> Vec<Answer> {
    let mut answers = Vec::new();
    for (&case, reply) in &examiner.replies {
        let Reply::Answer(got) = *reply else { continue };
        // Many solutions answer true to a lock without grooves before they search at all. So only a
        // wrong false says anything about the search.
        let is_wrong_false = !got && case.opens();
        if case.has_grooves() || (is_wrong_false && !ignores_grooveless) {
            answers.push(Answer { case, got });
        }
    }
    answers.sort_by_cached_key(|answer| !answer.is_wrong());
    answers
}

/// Asks the cases on which the rivals differ, and drops the rivals that were wrong. It also asks some
/// cases of each forecast, so a model that nearly always says one thing is tested where it doesn't.
fn tell_apart<E>(
    examiner: &mut Examiner<'_, E>,
    rivals: &mut Vec<Model>,
    failing_side: usize,
) -> Result<(), E> {
    let deadline = examiner.stopwatch.deadline(ASKING_TIME);
    // By forecast: what the favourite says that the solution will answer, and the right answer.
    let mut asked: BTreeMap<(bool, bool), usize> = BTreeMap::new();
    let mut timeouts = 0;
    for case in candidates(examiner.settings.seed.wrapping_add(2), failing_side) {
        let Some((favourite, others)) = rivals.split_first() else { break };
        if examiner.stopwatch.has_passed(deadline) || timeouts >= MAX_TIMEOUTS {
            break;
        }
        let answer = favourite.opens(&case);
        let asked_alike = asked.entry((answer, case.opens())).or_default();
        if *asked_alike < WANTED_EVIDENCE * favourite.causes().count() {
            *asked_alike += 1;
        } else if others.iter().all(|other| other.opens(&case) == answer) {
            continue;
        }
        match *examiner.reply_to(&case)? {
            Reply::Answer(got) => rivals.retain(|rival| rival.opens(&case) == got),
            Reply::Timeout { .. } => timeouts += 1,
            _ => {}
        }
    }
    Ok(())
}

/// Cases with grooves among which the telling ones are sought.
fn candidates(seed: u64, failing_side: usize) -> impl Iterator<Item = Case> {
    // Only joined coordinates need a large lock.
    let filter = Filter::of_joined_coordinates();
    let large_count = if failing_side >= filter.min_lock_side() { LARGE_CANDIDATES } else { 0 };
    let large = Schedule::new(seed, filter).cases().take(large_count);

    let small_filter = Filter::up_to((failing_side + 2).clamp(SMALL_SIDE, SMALL_SIDE + 2));
    let small = Schedule::new(seed, small_filter).cases().take(SMALL_CANDIDATES);
    extremes().into_iter().chain(large).chain(small).filter(Case::has_grooves)
}

/// Blank and solid grids, on which mistakes that are otherwise alike part ways.
pub(crate) fn extremes() -> Vec<Case> {
    let shapes = |side: usize| {
        let one_cell = Square::blank(side).with((1, 1), true);
        [Square::blank(side), one_cell, one_cell.complement(), Square::solid(side)]
    };
    let mut cases = Vec::new();
    for lock_side in [3, 4] {
        for key in shapes(3) {
            cases.extend(shapes(lock_side).map(|grooves| Case { key, grooves }));
        }
    }
    cases
}
