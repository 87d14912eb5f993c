//! Finds the one or two mistakes that account for all of a solution's wrong answers.
//!
//! ```text
//! for the hypotheses of one mistake, and if none of those is left, of two:
//!     drop each whose model disagrees with an answer seen
//!     ask new cases: those on which the rest differ, and some of each forecast that they share
//!     accept the first that is left, if all that are left have the same names
//!         and each of its mistakes accounts for several wrong answers by itself
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use super::catalogue::catalogue;
use super::{Cause, LEAST_EVIDENCE, Model};
use crate::cases::{Filter, Generator, MIN_SIDE, SMALL_SIDE, Schedule, Square};
use crate::examiner::Examiner;
use crate::solution::Stopped;
use crate::{Case, Reply};

/// For each mistake, how many cases of each kind of forecast are asked.
const WANTED_EVIDENCE: usize = 24;

/// Cases looked through for telling ones, and the time for asking those.
const SMALL_CANDIDATES: usize = 2500;
const LARGE_CANDIDATES: usize = 100;
const ASKING_TIME: Duration = Duration::from_secs(4);

/// Asking also ends after this many timeouts, which cost time and tell nothing about the answers.
const MAX_TIMEOUTS: usize = 3;

/// What may be wrong with a solution.
#[derive(Clone)]
pub(crate) struct Hypothesis {
    causes: Vec<Cause>,
    model: Model,
}

impl Hypothesis {
    fn of(causes: &[Cause]) -> Self {
        Self { causes: causes.to_vec(), model: Model::of(causes) }
    }

    pub(crate) fn model(&self) -> Model {
        self.model
    }

    /// Each mistake, and the model of the solution without it.
    pub(crate) fn each_with_the_rest(&self) -> impl Iterator<Item = (Cause, Model)> {
        self.causes.iter().map(|&cause| {
            let rest: Vec<Cause> =
                self.causes.iter().copied().filter(|&other| other != cause).collect();
            (cause, Model::of(&rest))
        })
    }

    fn names(&self) -> Vec<&'static str> {
        self.causes.iter().map(|&cause| cause.name()).collect()
    }

    fn agrees_with(&self, answers: &[Answer]) -> bool {
        answers.iter().all(|answer| self.model.opens(&answer.case) == answer.got)
    }

    /// Whether each mistake accounts for enough answers that the other doesn't.
    fn is_supported_by(&self, answers: &[Answer]) -> bool {
        let is_supported = |(cause, rest): (Cause, Model)| {
            let alone = Model::of(&[cause]);
            let is_own_doing = |Answer { case, got }: &&Answer| {
                alone.opens(case) == *got && rest.opens(case) != *got
            };
            answers.iter().filter(is_own_doing).count() >= LEAST_EVIDENCE
        };
        self.each_with_the_rest().all(is_supported)
    }
}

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
pub(crate) fn explain_wrong_answers(
    examiner: &mut Examiner<'_>,
    ignores_grooveless: bool,
) -> Result<Option<Hypothesis>, Stopped> {
    let smallest_wrong = evidence(examiner, ignores_grooveless).into_iter().find(Answer::is_wrong);
    let Some(smallest_wrong) = smallest_wrong else { return Ok(None) };

    for make_hypotheses in [single_causes, pairs_of_causes] {
        let mut rivals = make_hypotheses();
        let answers = evidence(examiner, ignores_grooveless);
        rivals.retain(|rival| rival.agrees_with(&answers));
        tell_apart(examiner, &mut rivals, smallest_wrong.case.lock_side())?;
        if !rivals.is_empty() {
            return Ok(winner(rivals, &evidence(examiner, ignores_grooveless)));
        }
    }
    Ok(None)
}

fn single_causes() -> Vec<Hypothesis> {
    catalogue().into_iter().map(|cause| Hypothesis::of(&[cause])).collect()
}

fn pairs_of_causes() -> Vec<Hypothesis> {
    let causes = catalogue();
    let mut pairs = Vec::new();
    for (index, &first) in causes.iter().enumerate() {
        let partners = causes[index + 1..].iter().filter(|&&second| first.combines_with(second));
        pairs.extend(partners.map(|&second| Hypothesis::of(&[first, second])));
    }
    pairs
}

fn winner(rivals: Vec<Hypothesis>, answers: &[Answer]) -> Option<Hypothesis> {
    let first = rivals.first()?;
    let is_unrivalled = rivals.iter().all(|rival| rival.names() == first.names());
    (is_unrivalled && first.is_supported_by(answers)).then(|| first.clone())
}

/// The answers that a model must agree with. The wrong ones come first, as they rule out the most.
fn evidence(examiner: &Examiner<'_>, ignores_grooveless: bool) -> Vec<Answer> {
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

/// What a model says that the solution will answer, and whether that would be right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Forecast {
    answer: bool,
    is_right: bool,
}

/// Asks the cases on which the rivals differ, and drops the rivals that were wrong. It also asks some
/// cases of each forecast, so a model that nearly always says one thing is tested where it doesn't.
fn tell_apart(
    examiner: &mut Examiner<'_>,
    rivals: &mut Vec<Hypothesis>,
    failing_side: usize,
) -> Result<(), Stopped> {
    let deadline = examiner.stopwatch.deadline(ASKING_TIME);
    let mut asked: BTreeMap<Forecast, usize> = BTreeMap::new();
    let mut timeouts = 0;
    for case in candidates(examiner.settings.seed.wrapping_add(2), failing_side) {
        let Some((favourite, others)) = rivals.split_first() else { break };
        if examiner.stopwatch.has_passed(deadline) || timeouts >= MAX_TIMEOUTS {
            break;
        }
        let answer = favourite.model.opens(&case);
        let asked_alike =
            asked.entry(Forecast { answer, is_right: answer == case.opens() }).or_default();
        if *asked_alike < WANTED_EVIDENCE * favourite.causes.len() {
            *asked_alike += 1;
        } else if others.iter().all(|other| other.model.opens(&case) == answer) {
            continue;
        }
        match *examiner.reply_to(&case)? {
            Reply::Answer(got) => rivals.retain(|rival| rival.model.opens(&case) == got),
            Reply::Timeout { .. } => timeouts += 1,
            _ => {}
        }
    }
    Ok(())
}

/// Cases with grooves among which the telling ones are sought.
fn candidates(seed: u64, failing_side: usize) -> impl Iterator<Item = Case> {
    // Only joined coordinates need a large lock.
    let joined = Generator::JoinedCoordinates;
    let large_filter = Filter {
        generator: Some(joined),
        key_side: Some(MIN_SIDE),
        ..Filter::up_to(joined.min_lock_side())
    };
    let large_count = if failing_side >= joined.min_lock_side() { LARGE_CANDIDATES } else { 0 };
    let large = Schedule::new(seed, large_filter).cases().take(large_count);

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
