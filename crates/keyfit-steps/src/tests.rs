//! What needs no toolchain. The command's tests judge real solutions.

use std::time::Duration;

use keyfit::internal::Pose;
use keyfit_check::cases::Random;
use keyfit_check::protocol::{FIRST_ROUND, ROUNDS_END, Switch, TrialReply};
use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Reply};
use keyfit_source::SourceCode;

use crate::probes::{Probe, Probes};
use crate::record::Record;
use crate::replay::value_for;
use crate::rounds::{Rounds, first_where};
use crate::value::{Shape, Value};
use crate::{Sides, exercises};

const SAMPLES: [(&str, &str); 5] = [
    ("a.py", include_str!("../../keyfit-source/tests/samples/right.py")),
    ("a.js", include_str!("../../keyfit-source/tests/samples/right.js")),
    ("a.java", include_str!("../../keyfit-source/tests/samples/right.java")),
    ("a.cpp", include_str!("../../keyfit-source/tests/samples/right.cpp")),
    ("a.kt", include_str!("../../keyfit-source/tests/samples/right.kt")),
];

#[test]
fn the_copy_has_each_kind_of_probe_and_knows_the_learners_lines() {
    for (name, text) in SAMPLES {
        let source = SourceCode::read(name, text, None).unwrap();
        let tree = source.tree().unwrap();
        let probes = Probes::write(source.language, &tree).unwrap();
        for kind in [Probe::Statement, Probe::Pass, Probe::Condition, Probe::Value, Probe::Index] {
            assert!(probes.all().any(|site| probes.is(site, kind)), "{name} has no {kind:?}");
        }
        let returns = |text: &str| -> Vec<u32> {
            let is_a_return = |(_, line): &(u32, &str)| {
                line.to_lowercase().trim_end_matches(';').ends_with("return true")
            };
            (1..).zip(text.lines()).filter(is_a_return).map(|(number, _)| number).collect()
        };
        let found: Vec<u32> =
            returns(&probes.text).into_iter().filter_map(|it| probes.original_line(it)).collect();
        assert!(!found.is_empty(), "{name}");
        assert_eq!(found, returns(&source.text), "{name}");
    }
}

#[test]
fn a_copy_with_fewer_probes_has_the_same_lines() {
    for (name, text) in &SAMPLES[..2] {
        let source = SourceCode::read(name, text, None).unwrap();
        let tree = source.tree().unwrap();
        let probes = Probes::write(source.language, &tree).unwrap();
        let lean = probes.text_with_only([probes.all().start].into()).unwrap();
        assert!(
            source.language.parse(&lean).is_some() && source.language.parse(&probes.text).is_some()
        );
        assert_eq!(lean.lines().count(), probes.text.lines().count());
        assert_eq!(
            (lean.matches("keyfit_at(").count(), lean.matches("keyfit_see").count()),
            (1, 0)
        );
    }
}

#[test]
fn a_record_passes_over_what_is_no_word_of_its_own() {
    let record = Record::parse("5 6=[1,] hello 99 5 6=[2,] =3 5*40 6*2 7*x ", 4..8);
    assert_eq!(record.values(6).collect::<Vec<_>>(), ["[1,]", "[2,]"]);
    assert_eq!([5, 6, 7, 99].map(|site| record.visits(site)), [40, 2, 0, 0]);
    assert!(record.agrees_with(&Record::parse("6=[1,] ", 4..8), 6));
    assert!(!record.agrees_with(&Record::parse("6=[2,] ", 4..8), 6));
}

#[test]
fn a_grid_and_a_list_of_points_show_the_same_shape() {
    let poses = Shape::poses_of(&[(0, 0), (0, 1), (0, 2), (1, 0)]);
    for text in [
        "[[0,0,0,],[1,1,1,],[1,0,0,],]",
        "[[F,F,F,],[T,T,T,],[T,F,F,],]",
        "[[-3,5,],[-3,6,],[-3,7,],[-2,5,],]",
    ] {
        assert_eq!(Value::parse(text).shapes(1), [poses[0].clone()], "{text}");
    }
    let both = Value::parse("[[[1,1,1,],[1,0,0,],],[[0,1,1,],[0,0,1,],[0,0,1,],],]").shapes(1);
    assert_eq!(both, poses[..2]);
    for broken in ["", "]", "[[", "[c97,]", "]][,,"] {
        assert_eq!(Value::parse(broken).shapes(1), [], "{broken}");
    }
}

#[test]
fn a_counter_is_followed_forwards_and_backwards_and_never_guessed() {
    let at = |row, col| Pose::ALL[0].at(row, col);
    assert_eq!(value_for(&[(0, at(-2, 0)), (1, at(-1, 0)), (1, at(-1, 1))], at(2, 0)), Some(4));
    assert_eq!(value_for(&[(0, at(0, 2)), (1, at(0, 1)), (0, at(1, 2))], at(0, -2)), Some(4));
    assert_eq!(value_for(&[(0, at(0, 0))], at(2, 0)), None);
    assert_eq!(value_for(&[(0, at(0, 0)), (5, at(1, 1))], at(2, 0)), None);
}

#[test]
fn the_first_round_is_found_by_halving() {
    for wanted in 3..40 {
        assert_eq!(first_where(3..40, |round| Ok(round >= wanted)).unwrap(), wanted);
    }
}

/// Has 100 rounds, of which some accept each case.
struct Search {
    accepting: fn(&Case) -> Vec<u32>,
    stops_at_a_yes: bool,
}

impl Trial for Search {
    fn replace(&mut self, _: &str) -> bool {
        true
    }

    fn ask(&mut self, case: &Case, switches: &[Switch], _: u32, _: Duration) -> TrialReply {
        let [start, end] = [FIRST_ROUND, ROUNDS_END]
            .map(|site| switches.iter().find(|it| it.site == site).unwrap().alternative as u32);
        let yes = (self.accepting)(case).into_iter().find(|it| (start..end).contains(it));
        let rounds = yes.filter(|_| self.stops_at_a_yes).map_or(100, |round| round + 1);
        TrialReply { rounds, ..Reply::Answer(yes.is_some()).into() }
    }
}

#[test]
fn a_sweep_finds_the_rounds_that_accept_when_each_is_asked_alone() {
    fn seed(case: &Case) -> u32 {
        (3 * case.grooves()[0].0 + case.grooves()[0].1) as u32
    }
    let in_step: fn(&Case) -> Vec<u32> = |case| (0..4).map(|turn| 25 * turn + seed(case)).collect();
    let at_random: fn(&Case) -> Vec<u32> = |case| {
        let mut random = Random::new(seed(case).into());
        (0..100).filter(|_| random.percent(5 * seed(case) as usize)).collect()
    };
    let source = SourceCode::read(SAMPLES[0].0, SAMPLES[0].1, None).unwrap();
    let tree = source.tree().unwrap();
    let probes = Probes::write(source.language, &tree).unwrap();
    let (sides, candidates) =
        (Sides { key: 3, lock: 3 }, Vec::from_iter((0..100).filter(|it| it % 37 != 2)));
    for (accepting, stops_at_a_yes) in
        [(in_step, true), (in_step, false), (at_random, true), (at_random, false)]
    {
        let mut search = Search { accepting, stops_at_a_yes };
        let mut rounds = Rounds::new(&mut search, &probes, Stopwatch::of_work(&|| Duration::ZERO));
        for case in sides.lock_cells().into_iter().map(|groove| sides.case(&[], &[groove])) {
            let mut expected = accepting(&case);
            expected.retain(|round| candidates.contains(round));
            assert_eq!(rounds.accepting(&case, &candidates).unwrap(), expected);
        }
    }
}

#[test]
fn each_group_of_exercises_has_one_answer_and_an_edge_needs_no_particular_turn() {
    let groups = exercises();
    let answers = |group: &Vec<Case>| {
        let mut all: Vec<bool> = group.iter().map(Case::opens).collect();
        all.dedup();
        all
    };
    let expected = [false, false, true, true, true, false, true, true].map(|opens| vec![opens]);
    assert_eq!(groups.iter().map(answers).collect::<Vec<_>>(), expected);
    assert!(groups[2].iter().all(|turned| turned.fits().len() == 1));
    for fits in groups[3][..8].iter().map(Case::fits) {
        let is_at_one_offset = fits.iter().all(|it| (it.row, it.col) == (fits[0].row, fits[0].col));
        assert!(fits.len() == 4 && is_at_one_offset, "{fits:?}");
    }
}
