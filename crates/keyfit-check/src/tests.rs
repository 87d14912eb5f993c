//! The search, the diagnosis and the shrinker, on solutions that are plain functions.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use keyfit::Rotation::{self, R0, R90, R180, R270};

use crate::cases::{Filter, Generator, MAX_SIDE, Schedule, Square};
use crate::diagnosis::{Cause, Edges, Model, PoseSet, catalogue};
use crate::shrink::{Attempt, lightest_first, shrink};
use crate::{
    Budget, Case, Crash, DisputedAnswer, Finding, Growth, Outcome, Reply, Settings, Solution,
    Timed, check, first_failure,
};

/// Answers by a function of the case and of whether the process is new.
pub(crate) struct Fake<F>(pub(crate) F);

impl<F: FnMut(&Case, bool) -> Reply> Solution for Fake<F> {
    type Error = Infallible;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, Infallible> {
        Ok(self.0(case, false))
    }

    fn ask_afresh(&mut self, case: &Case, _: Duration) -> Result<Reply, Infallible> {
        Ok(self.0(case, true))
    }
}

pub(crate) fn settings(budget: Budget) -> Settings {
    Settings { seed: 0, budget, limit: Duration::from_secs(10), first: Vec::new() }
}

/// The clock stands still.
fn checked_within(budget: Budget, solution: impl FnMut(&Case, bool) -> Reply) -> Outcome {
    let Ok(outcome) =
        check(&mut Fake(solution), &|| Duration::ZERO, &settings(budget), &mut |_| {});
    outcome
}

pub(crate) fn checked(solution: impl FnMut(&Case, bool) -> Reply) -> Outcome {
    checked_within(Budget::Cases(4000), solution)
}

fn three_rotations() -> Cause {
    Cause::MissingRotations(PoseSet::of(&[R0, R90, R180], &[]))
}

fn causes(answer: impl Fn(&Case) -> bool) -> Vec<Option<&'static str>> {
    checked(|case, _| Reply::Answer(answer(case)))
        .findings
        .iter()
        .map(|finding| finding.cause.map(Cause::name))
        .collect()
}

fn cases(count: usize) -> impl Iterator<Item = (Generator, Case)> {
    Schedule::new(0, Filter::up_to(MAX_SIDE)).take(count)
}

#[test]
fn a_model_without_causes_is_right() {
    assert!(cases(1500).all(|(_, case)| Model::of(&[]).opens(&case) == case.opens()));
}

#[test]
fn every_modelled_cause_is_found_and_named() {
    for cause in catalogue() {
        let model = Model::of(&[cause]);
        // The shortcut keeps a lock without grooves from being a fault of its own.
        let found = causes(|case| !case.has_grooves() || model.opens(case));
        assert_eq!(found, [Some(cause.name())], "{cause:?}");
    }
}

#[test]
fn three_faults_are_reported_apart() {
    let late = Cause::StartsLate(Edges { top: true, left: true, ..Edges::default() });
    let model = Model::of(&[late, three_rotations()]);
    let found = causes(|case| case.has_grooves() && model.opens(case));
    assert_eq!(found, ["no-grooves", "slide-starts-late", "missing-rotation"].map(Some));
}

#[test]
fn a_constant_answer_is_one_finding() {
    assert_eq!(causes(|_| true), [Some("always-true")]);
    assert_eq!(causes(|_| false), [Some("always-false")]);
}

#[test]
fn an_unknown_cause_that_errs_both_ways_is_one_finding() {
    assert_eq!(causes(|case| case.opens() != (case.weight() % 5 == 4)), [None]);
}

#[test]
fn failures_that_need_a_smaller_key_are_named_so() {
    let found = causes(|case| {
        case.opens() && (case.key_side() == case.lock_side() || case.weight() % 2 == 0)
    });
    assert_eq!(found, [Some("sizes-mixed-up")]);
}

#[test]
fn an_overlooked_collision_is_in_the_placement_that_is_drawn() {
    for cause in [
        Cause::CollisionsIgnored,
        Cause::CollisionsOnlyAmongGrooves,
        Cause::CollisionSkipsLine { by_columns: false },
    ] {
        let outcome = checked(|case, _| Reply::Answer(Model::of(&[cause]).opens(case)));
        let Finding { case, suspect, .. } = outcome.findings[0];
        let wrong = keyfit::wrong_cells(&case.key(), &case.lock(), suspect.unwrap());
        assert!(!wrong.collisions.is_empty() && wrong.unfilled.is_empty(), "{cause:?}");
    }
}

#[test]
fn what_no_model_explains_gets_no_name() {
    let nearly = Model::of(&[three_rotations()]);
    assert_eq!(
        causes(|case| if case.key.side() == 4 { case.opens() } else { nearly.opens(case) }),
        [None]
    );
}

#[test]
fn only_a_new_process_can_accuse() {
    let leftover_state = checked(|case, is_new| Reply::Answer(case.opens() || !is_new));
    let busy_machine = checked(|case, is_new| {
        if is_new || case.weight() != 17 || case.grooves.side() != 3 {
            Reply::Answer(case.opens())
        } else {
            Reply::Timeout { line: None }
        }
    });
    assert!(leftover_state.findings.is_empty() && busy_machine.findings.is_empty());
    assert_eq!((leftover_state.unrepeated, busy_machine.unrepeated), (1, 0));
}

#[test]
fn a_false_suspicion_of_a_timeout_adds_no_finding() {
    let outcome = checked(|case, is_new| {
        if is_new || case.grooves.side() == 3 {
            Reply::Answer(false)
        } else {
            Reply::Timeout { line: None }
        }
    });
    assert_eq!(outcome.findings.len(), 1);
}

#[test]
fn either_answer_to_the_disputed_case_passes() {
    for (least_side, answer) in [
        (3, DisputedAnswer::Always(true)),
        (4, DisputedAnswer::Mixed),
        (21, DisputedAnswer::Always(false)),
    ] {
        let outcome = checked(|case, _| {
            Reply::Answer(
                case.opens() || (!case.has_grooves() && case.grooves.side() >= least_side),
            )
        });
        assert_eq!((outcome.findings.len(), outcome.disputed), (0, Some(answer)));
    }
}

#[test]
fn the_largest_size_is_reached_on_any_budget() {
    let outcome = checked_within(Budget::Cases(0), |case, _| {
        Reply::Answer(case.opens() || case.key_side() == MAX_SIDE)
    });
    // The lightest shut pair of that size has no bump and one groove, which may be anywhere.
    let Case { key, grooves } = outcome.findings[0].case;
    assert_eq!((key, grooves.side(), grooves.count()), (Square::blank(MAX_SIDE), MAX_SIDE, 1));
}

#[test]
fn a_stall_changes_nothing_wherever_it_comes() {
    let model = Model::of(&[three_rotations()]);
    let summary = |budget, stalling_run| {
        let mut runs = 0;
        let outcome = checked_within(budget, |case, is_new| {
            runs += usize::from(!is_new);
            if !is_new && runs == stalling_run {
                Reply::Timeout { line: None }
            } else {
                Reply::Answer(model.opens(case))
            }
        });
        let findings: Vec<_> =
            outcome.findings.iter().map(|finding| (finding.case, finding.cause)).collect();
        (outcome.cases, findings)
    };
    for budget in [Budget::Cases(4000), Budget::Time(Duration::from_secs(1))] {
        let undisturbed = summary(budget, 0);
        assert_eq!(undisturbed.1[0].1, Some(three_rotations()));
        for stalling_run in (1..undisturbed.0).step_by(37) {
            assert_eq!(summary(budget, stalling_run), undisturbed, "{stalling_run}");
        }
    }
}

#[test]
fn a_count_bounds_the_runs_of_a_solution_that_fills_its_stack() {
    let outcome = checked(|case, _| match case.weight() {
        ..6 => Reply::Answer(case.opens()),
        _ => Reply::Crash { line: None, how: Crash::Thrown("java.lang.StackOverflowError".into()) },
    });
    assert!(outcome.findings[0].failures.len() < 10, "{outcome:?}");
}

#[test]
fn a_square_is_posed_as_a_grid_is() {
    for (_, case) in cases(100) {
        for pose in keyfit::internal::Pose::ALL {
            assert_eq!(case.key.posed(pose).to_grid(), pose.apply(&case.key()));
        }
    }
}

#[test]
fn shrinking_reaches_the_weight_of_the_lightest_3x3_failure() {
    let square = |bits: usize| Square::from_fn(3, |row, col| bits >> (3 * row + col) & 1 == 1);
    let mut all: Vec<Case> =
        (0..1 << 18).map(|bits| Case { key: square(bits), grooves: square(bits >> 9) }).collect();
    all.sort_by_key(Case::weight);
    for cause in [
        Cause::AlsoMirrors(PoseSet::of(&Rotation::ALL, &Rotation::ALL)),
        Cause::MissingRotations(PoseSet::of(&[R90, R180, R270], &[])),
        Cause::CollisionSkipsLine { by_columns: true },
    ] {
        let fails = |case: &Case| Model::of(&[cause]).opens(case) != case.opens();
        let (_, large) =
            cases(5000).find(|(_, case)| case.grooves.side() > 8 && fails(case)).unwrap();
        let shrunk =
            shrink(large, &mut |case| if fails(case) { Attempt::Fails } else { Attempt::Free });
        let lightest = all.iter().find(|case| fails(case)).unwrap();
        assert_eq!((shrunk.grooves.side(), shrunk.weight()), (3, lightest.weight()), "{cause:?}");
    }
}

#[test]
fn generated_cases_are_legal_undisputed_and_cover_every_kind_and_size() {
    let all: Vec<_> = cases(8000).collect();
    assert!(all.iter().all(
        |(_, case)| Case::new(&case.key(), &case.lock()) == Some(*case) && !case.is_disputed()
    ));
    assert!(all[..20].iter().all(|(_, case)| case.grooves.side() <= 7));
    assert!((3..=MAX_SIDE).all(|side| all.iter().any(|(_, case)| case.grooves.side() == side)));
    for (generator, name) in Generator::ALL {
        assert!(generator.name() == name && all.iter().any(|(made_by, _)| *made_by == generator));
    }
    assert!((2500..5500).contains(&all.iter().filter(|(_, case)| case.opens()).count()));
}

#[test]
fn the_lightest_cases_are_each_listed_once_by_weight() {
    let all: Vec<Case> = lightest_first((3, 3)).collect();
    assert!(all.is_sorted_by_key(Case::weight));
    assert_eq!((all.len(), std::collections::BTreeSet::from_iter(all).len()), (1 << 18, 1 << 18));
}

#[test]
fn sixteen_times_as_long_at_twice_the_side_is_the_fourth_power() {
    let growth = |quick| {
        Growth(vec![(4, Duration::from_millis(quick)), (8, Duration::from_millis(16 * quick))])
    };
    assert_eq!((growth(10).power().map(f64::round), growth(1).power()), (Some(4.0), None));
}

/// Each case takes a second on its clock. It may also answer several at once.
struct Slow<'a> {
    time: &'a Cell<Duration>,
    fetches: bool,
    fetched: usize,
}

impl Slow<'_> {
    /// It is wrong only when nearly all of a 20×20 lock is grooves.
    fn reply_to(case: &Case) -> Reply {
        Reply::Answer(case.opens() != (case.grooves().len() == MAX_SIDE * MAX_SIDE))
    }
}

impl Solution for Slow<'_> {
    type Error = Infallible;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, Infallible> {
        self.time.set(self.time.get() + Duration::from_secs(1));
        Ok(Self::reply_to(case))
    }

    fn ask_side_by_side(&mut self, cases: &[Case], _: Duration) -> Vec<Timed> {
        let took = Duration::from_secs(1);
        let cases = cases.iter().rev().filter(|_| self.fetches);
        let all: Vec<_> =
            cases.map(|&case| Timed { case, reply: Self::reply_to(&case), took }).collect();
        self.fetched += all.len();
        all
    }
}

#[test]
fn cases_that_are_asked_side_by_side_change_no_result() {
    let [alone, together] = [false, true].map(|fetches| {
        let time = &Cell::default();
        let mut solution = Slow { time, fetches, fetched: 0 };
        let Ok((asked, failure)) =
            first_failure(&mut solution, &|| time.get(), &settings(Budget::Cases(1)));
        assert_eq!(solution.fetched > 30, fetches);
        (asked, failure.unwrap(), time.get())
    });
    assert_eq!((alone.0, alone.1), (together.0, together.1));
    assert!(together.2 + Duration::from_secs(30) < alone.2);
}
