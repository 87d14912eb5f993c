//! The search, the diagnosis and the shrinker, on solutions that are plain functions.

use std::time::Duration;

use super::cases::{Case, Filter, Kind, MAX_SIDE, Schedule, Square};
use super::diagnosis::{Cause, Mistake, Model, Sides, Trait};
use super::run::Obstacle;
use super::shrink::{Attempt, shrink};
use super::{Budget, Reply, Report, Settings, Stance, Subject, check};

/// Answers by a function of the case and of whether the process is new.
struct Fake<F>(F);

impl<F: FnMut(&Case, bool) -> Reply> Subject for Fake<F> {
    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, Obstacle> {
        Ok(self.0(case, false))
    }

    fn ask_afresh(&mut self, case: &Case, _: Duration) -> Result<Reply, Obstacle> {
        Ok(self.0(case, true))
    }

    fn locate(&mut self, _: &Case, reply: Reply) -> Reply {
        reply
    }
}

fn checked(solution: impl FnMut(&Case, bool) -> Reply) -> Report {
    let settings = Settings { seed: 0, budget: Budget::Cases(4000), limit: Duration::from_secs(10), first: Vec::new() };
    check(&mut Fake(solution), &settings, &mut |_| {}).unwrap()
}

fn causes(answer: impl Fn(&Case) -> bool) -> Vec<Option<&'static str>> {
    checked(|case, _| Reply::Answer(answer(case)))
        .findings
        .iter()
        .map(|finding| finding.cause.map(Cause::name))
        .collect()
}

fn cases(count: usize) -> impl Iterator<Item = (Kind, Case)> {
    Schedule::new(0, Filter::up_to(MAX_SIDE)).take(count)
}

#[test]
fn a_model_without_mistakes_is_right() {
    assert!(cases(1500).all(|(_, case)| Model::of(&[]).opens(&case) == case.opens()));
}

#[test]
fn every_modelled_mistake_is_found_and_named() {
    for mistake in Mistake::catalogue() {
        let model = Model::of(&[mistake]);
        // The shortcut keeps a lock without grooves from being a fault of its own.
        let found = causes(|case| !case.has_grooves() || model.opens(case));
        assert_eq!(found, [Some(Cause::Modelled(mistake).name())], "{mistake:?}");
    }
}

#[test]
fn three_faults_are_reported_apart() {
    let late = Mistake::StartsLate(Sides { top: true, left: true, ..Sides::default() });
    let model = Model::of(&[late, Mistake::MissingRotations(0b0111)]);
    let found = causes(|case| case.has_grooves() && model.opens(case));
    assert_eq!(found, ["no-grooves", "missing-rotation", "slide-starts-late"].map(Some));
}

#[test]
fn what_no_model_explains_gets_no_name() {
    assert_eq!(causes(|_| true), [None]);
    assert_eq!(causes(|_| false), [None]);
    let nearly = Model::of(&[Mistake::MissingRotations(0b0111)]);
    assert_eq!(causes(|case| if case.key.side() == 4 { case.opens() } else { nearly.opens(case) }), [None]);
}

#[test]
fn unexplained_failures_are_told_by_what_they_share() {
    let report =
        checked(|case, _| Reply::Answer(case.opens() && (case.key.side() % 2 == 1 || case.grooves.count() != 1)));
    let traits = &report.findings[0].traits;
    assert!(traits.contains(&Trait::OneGroove) && traits.contains(&Trait::KeyIsOdd(false)), "{traits:?}");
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
}

#[test]
fn a_false_suspicion_of_a_timeout_adds_no_finding() {
    let report =
        checked(
            |case, is_new| {
                if is_new || case.grooves.side() == 3 { Reply::Answer(false) } else { Reply::Timeout { line: None } }
            },
        );
    assert_eq!(report.findings.len(), 1);
}

#[test]
fn either_answer_to_the_disputed_case_passes() {
    for (least_side, stance) in [(3, Stance::Always(true)), (4, Stance::Mixed), (21, Stance::Always(false))] {
        let report = checked(|case, _| {
            Reply::Answer(case.opens() || (!case.has_grooves() && case.grooves.side() >= least_side))
        });
        assert_eq!((report.findings.len(), report.stance), (0, Some(stance)));
    }
}

#[test]
fn the_largest_size_is_reached_on_any_budget() {
    let settings = Settings { seed: 5, budget: Budget::Cases(0), limit: Duration::from_secs(10), first: Vec::new() };
    let mut solution = Fake(|case: &Case, _| Reply::Answer(case.opens() || case.key.side() == MAX_SIDE));
    let report = check(&mut solution, &settings, &mut |_| {}).unwrap();
    assert_eq!(
        report.findings[0].case,
        Case {
            key: Square::blank(MAX_SIDE),
            grooves: Square::blank(MAX_SIDE).with(report.findings[0].case.grooves.set_cells()[0], true)
        }
    );
}

#[test]
fn shrinking_reaches_the_weight_of_the_lightest_3x3_failure() {
    let square = |bits: usize| Square::from_fn(3, |row, col| bits >> (3 * row + col) & 1 == 1);
    let mut all: Vec<Case> = (0..1 << 18).map(|bits| Case { key: square(bits), grooves: square(bits >> 9) }).collect();
    all.sort_by_key(Case::weight);
    for mistake in [
        Mistake::AlsoMirrors(0xFF),
        Mistake::MissingRotations(0b1110),
        Mistake::CollisionSkipsLine { by_columns: true },
    ] {
        let fails = |case: &Case| Model::of(&[mistake]).opens(case) != case.opens();
        let (_, large) = cases(5000).find(|(_, case)| case.grooves.side() > 8 && fails(case)).unwrap();
        let shrunk = shrink(large, |case| if fails(case) { Attempt::Fails } else { Attempt::Free });
        let lightest = all.iter().find(|case| fails(case)).unwrap();
        assert_eq!((shrunk.grooves.side(), shrunk.weight()), (3, lightest.weight()), "{mistake:?}");
    }
}

#[test]
fn generated_cases_are_legal_undisputed_and_cover_every_kind_and_size() {
    let all: Vec<_> = cases(8000).collect();
    assert!(all.iter().all(|(_, case)| Case::new(&case.key(), &case.lock()) == Some(*case) && !case.is_disputed()));
    assert!(all[..20].iter().all(|(_, case)| case.grooves.side() <= 7));
    assert!((3..=MAX_SIDE).all(|side| all.iter().any(|(_, case)| case.grooves.side() == side)));
    for (kind, name) in Kind::ALL {
        assert!(kind.name() == name && all.iter().any(|(made_by, _)| *made_by == kind));
    }
    assert!((2500..5500).contains(&all.iter().filter(|(_, case)| case.opens()).count()));
}
