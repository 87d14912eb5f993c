//! The verdicts, on a search that is simulated and so needs no toolchain. The text is that of a right
//! solution, and only gives the steps their lines.

use std::convert::Infallible;
use std::ops::Range;
use std::time::Duration;

use keyfit::internal::Pose;
use keyfit::{Placement, Rotation, WrongCells};
use keyfit_check::protocol::{FIRST_ROUND, ROUNDS_END, Switch, TrialReply};
use keyfit_check::workshop::{Rejection, Trial, Unconfined, Workshop};
use keyfit_check::{Budget, Case, Outcome, Reply, Settings, Solution};
use keyfit_source::SourceCode;

use crate::anatomy::Anatomy;
use crate::gates::{Gated, NO_TURN};
use crate::rounds::first_where;
use crate::{Fault, Sides, Step, Steps, Verdict, judge_steps};

const TEXT: &str = include_str!("../../keyfit-source/tests/samples/right.py");

#[derive(Clone, Copy)]
struct Search {
    turns: usize,
    /// How many offsets it lacks at the end of the slide.
    short_by: i32,
    accepts: fn(&WrongCells) -> bool,
}

const RIGHT: Search = Search {
    turns: 4,
    short_by: 0,
    accepts: |wrong| wrong.collisions.is_empty() && wrong.unfilled.is_empty(),
};

const IGNORES_COLLISIONS: Search = Search { accepts: |wrong| wrong.unfilled.is_empty(), ..RIGHT };

impl Search {
    fn run(self, case: &Case, window: Range<usize>, skips_the_turn: bool) -> TrialReply {
        let all = Sides::of(case).offsets();
        let offsets = all.start..all.end - self.short_by;
        let mut placements: Vec<Placement> = Vec::new();
        for &rotation in &Rotation::ALL[..self.turns] {
            let pose = Pose::turn(if skips_the_turn { Rotation::R0 } else { rotation });
            for row in offsets.clone() {
                placements.extend(offsets.clone().map(|col| pose.at(row, col)));
            }
        }
        let (key, lock) = (case.key(), case.lock());
        let says_yes =
            |&round: &usize| (self.accepts)(&keyfit::wrong_cells(&key, &lock, placements[round]));
        let first = (window.start..window.end.min(placements.len())).find(says_yes);
        let rounds = first.map_or(placements.len(), |round| round + 1) as u32;
        TrialReply { reply: Reply::Answer(first.is_some()), rounds }
    }

    fn judged(mut self) -> (Outcome, Steps) {
        let limit = Duration::from_secs(10);
        let settings = Settings { seed: 0, budget: Budget::Cases(300), limit, first: Vec::new() };
        let clock = &|| Duration::ZERO;
        let Ok(outcome) = keyfit_check::check(&mut self, clock, &settings, &mut |_| {});
        let source = SourceCode::read("a.py", TEXT, None).unwrap();
        let steps = judge_steps(&source, &outcome, &mut self, clock, &settings);
        (outcome, steps)
    }
}

impl Solution for Search {
    type Error = Infallible;

    fn ask(&mut self, case: &Case, _: Duration) -> Result<Reply, Infallible> {
        Ok(self.run(case, 0..usize::MAX, false).reply)
    }
}

impl Trial for Search {
    fn replace(&mut self, _: &str) -> bool {
        false
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], _: u32, _: Duration) -> TrialReply {
        let setting = |site| {
            switches
                .iter()
                .find(|switch| switch.site == site)
                .map_or(0, |switch| switch.alternative)
        };
        self.run(case, setting(FIRST_ROUND)..setting(ROUNDS_END), setting(NO_TURN) == 1)
    }
}

impl Workshop for Search {
    type Built = Self;
    type Trial = Self;

    fn confine(&mut self, _: &SourceCode, _: &Outcome) -> Result<(), Unconfined> {
        Ok(())
    }

    fn build(&mut self, _: &str) -> Option<Self> {
        Some(*self)
    }

    fn build_trial(&mut self, _: &str) -> Result<Self, Rejection> {
        Ok(*self)
    }
}

fn called(steps: &Steps, verdict: Verdict) -> Vec<Step> {
    steps
        .judged
        .iter()
        .filter(|judged| judged.verdict == verdict)
        .map(|judged| judged.step)
        .collect()
}

fn fault_of(steps: &Steps, step: Step) -> &Fault {
    let judged = steps.judged.iter().find(|judged| judged.step == step).unwrap();
    &judged.evidence.as_ref().unwrap().fault
}

#[test]
fn each_fault_is_found_behind_the_others() {
    for chosen in 1..8 {
        let [turn, slide, test] = [1, 2, 4].map(|bit| chosen & bit != 0);
        let search = Search {
            turns: if turn { 3 } else { 4 },
            short_by: slide.into(),
            ..if test { IGNORES_COLLISIONS } else { RIGHT }
        };
        let (_, steps) = search.judged();
        let faults = [(Step::Turn, turn), (Step::Slide, slide), (Step::Test, test)];
        let faulty: Vec<Step> = faults.into_iter().filter(|row| row.1).map(|row| row.0).collect();
        assert_eq!(called(&steps, Verdict::Wrong), faulty);
        assert!(steps.explain_all() && called(&steps, Verdict::Unknown).is_empty(), "{steps:?}");
    }
}

#[test]
fn the_evidence_is_what_the_search_did() {
    let (_, steps) = Search { turns: 3, ..RIGHT }.judged();
    assert_eq!(fault_of(&steps, Step::Turn), &Fault::Poses(Pose::all(false)[..3].to_vec()));

    let (_, steps) = Search { short_by: 1, ..RIGHT }.judged();
    let tried = (-2..2).flat_map(|row| (-2..2).map(move |col| (row, col))).collect();
    assert_eq!(fault_of(&steps, Step::Slide), &Fault::MissesOffsets(Some(tried)));

    let (_, steps) = IGNORES_COLLISIONS.judged();
    assert_eq!(
        fault_of(&steps, Step::Test),
        &Fault::Accepts { collision: true, groove_left: false }
    );
}

#[test]
fn a_refuted_cause_is_left_out_and_the_outcome_keeps_it() {
    let (outcome, steps) = Search { turns: 3, ..RIGHT }.judged();
    let cause = outcome.findings[0].cause.unwrap();
    assert_eq!(steps.reconciled(&outcome)[0].cause, Some(cause));
    let refuting = Steps { refuted: vec![cause], ..steps };
    assert_eq!(refuting.reconciled(&outcome)[0].cause, None);
}

#[test]
fn the_gated_copy_parses_and_knows_the_learners_lines() {
    let source = SourceCode::read("a.py", TEXT, None).unwrap();
    let tree = source.tree().unwrap();
    let gated = Gated::write(source.language, &tree, &Anatomy::of(&tree)).unwrap();
    assert!(source.language.parse(&gated.text).is_some());
    assert_eq!(gated.text.matches("keyfit_round()").count(), 1);
    let line_of_the_test =
        |text: &str| 1 + text.lines().position(|line| line.contains("if check(")).unwrap() as u32;
    assert_ne!(line_of_the_test(&gated.text), line_of_the_test(TEXT));
    assert_eq!(gated.original_line(line_of_the_test(&gated.text)), Some(line_of_the_test(TEXT)));
}

#[test]
fn the_first_round_is_found_by_halving() {
    for wanted in 3..40 {
        assert_eq!(first_where(3..40, |round| Ok(round >= wanted)).unwrap(), wanted);
    }
}
