//! One recorded run on a shut case, and two more that differ only in the key and only in the lock. A
//! value that differs in one of those is made from that grid.

use std::ops::BitOr;

use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::Random;
use keyfit_source::syntax::{Node, Role};

use crate::Sides;
use crate::geometry::{Cell, points};
use crate::probes::{Id, Probe, Probes, Site};
use crate::record::Record;
use crate::rounds::{ALL, Asked, Recorded, Rounds, Said};
use crate::value::{Shape, Value};

/// The first at which the code doesn't crash is taken. Some code works only if M = N, or only if N is odd.
const SIZES: [Sides; 3] =
    [Sides { key: 3, lock: 4 }, Sides { key: 4, lock: 4 }, Sides { key: 3, lock: 5 }];

/// Of each site. That is more than the rounds of any usual search at those sizes.
pub(crate) const VISITS: usize = 450;

/// A shortcut may answer one case after little work, so the busiest of this many is taken.
const TRIES: usize = 2;

/// A run with so many times the visits of another has come to code that the other never did.
const BUSIER: u64 = 5;

/// A search may be written out for each rotation, and each copy has a yes of its own.
const MOST_YESES: usize = 5;

/// Which of the two grids a value is made from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) key: bool,
    pub(crate) lock: bool,
}

impl Origin {
    pub(crate) const NEITHER: Self = Self { key: false, lock: false };
    pub(crate) const KEY: Self = Self { key: true, lock: false };
    pub(crate) const LOCK: Self = Self { key: false, lock: true };
    pub(crate) const BOTH: Self = Self { key: true, lock: true };
}

impl BitOr for Origin {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { key: self.key || other.key, lock: self.lock || other.lock }
    }
}

pub(crate) struct Baseline {
    /// Its bumps, and its grooves, have eight different poses.
    pub(crate) case: Case,
    pub(crate) said: Said,
    pub(crate) record: Record,
    /// The search ran to its end.
    pub(crate) is_whole: bool,
    with_another_key: Record,
    with_another_lock: Record,
}

impl Baseline {
    pub(super) fn take(probes: &Probes<'_>, rounds: &mut Rounds<'_>) -> Asked<Self> {
        let random = &mut Random::new(0);
        let mut chosen = None;
        for sides in SIZES {
            let (has_ended, visits, case) =
                busiest(probes, rounds, || shut_case(sides, random, Like::None))?;
            if has_ended {
                // A wrong shortcut may let the search run only if the bumps are as many as the grooves.
                let equal = shut_case(sides, &mut Random::new(0), Like::InItsCounts);
                let is_busier =
                    rounds.record(&equal, ALL, 1)?.record.all_visits() > BUSIER * visits;
                chosen = Some(if is_busier { equal } else { case });
                break;
            }
            chosen.get_or_insert(case);
        }
        let case = chosen.expect("there are some sizes");
        let sides = Sides::of(&case);
        let mut other = |like| busiest(probes, rounds, || shut_case(sides, random, like));
        let (.., other_key) = other(Like::InItsLock(case))?;
        let (.., other_lock) = other(Like::InItsKey(case))?;
        let Recorded { said, record, .. } = rounds.record(&case, ALL, VISITS)?;
        Ok(Self {
            case,
            said,
            record,
            is_whole: said == Said::No,
            with_another_key: rounds.record(&other_key, ALL, VISITS)?.record,
            with_another_lock: rounds.record(&other_lock, ALL, VISITS)?.record,
        })
    }

    pub(crate) fn origin(&self, site: Id) -> Origin {
        Origin {
            key: !self.record.agrees_with(&self.with_another_key, site),
            lock: !self.record.agrees_with(&self.with_another_lock, site),
        }
    }

    pub(crate) fn has_ever_run(&self, site: Id) -> bool {
        [&self.record, &self.with_another_key, &self.with_another_lock]
            .into_iter()
            .any(|record| record.has_run(site))
    }

    /// For each shape in a value seen at `site`: the pose that it is of the grid that it is made from.
    pub(crate) fn poses_in(&self, site: Id, value: &str) -> Vec<Option<Pose>> {
        let (cells, mark) = match self.origin(site) {
            Origin::KEY => (self.case.bumps(), 1),
            Origin::LOCK => (self.case.grooves(), 0),
            _ => return Vec::new(),
        };
        let known = Shape::poses_of(&cells);
        let pose_of = |shape| known.iter().position(|pose| *pose == shape).map(|at| Pose::ALL[at]);
        Value::parse(value).shapes(mark).into_iter().map(pose_of).collect()
    }

    /// All that were ever seen at `site`.
    pub(crate) fn poses_at(&self, site: Id) -> Vec<Pose> {
        let values: std::collections::BTreeSet<&str> = self.record.values(site).collect();
        values.into_iter().flat_map(|value| self.poses_in(site, value)).flatten().collect()
    }
}

/// Of a few cases: whether its run ended without a crash, its visits, and the case.
fn busiest(
    probes: &Probes<'_>,
    rounds: &mut Rounds<'_>,
    mut next: impl FnMut() -> Case,
) -> Asked<(bool, u64, Case)> {
    let tries = (0..TRIES).map(|_| {
        let case = next();
        let Recorded { said, record, .. } = run_to_the_end(probes, rounds, &case)?;
        Ok((!matches!(said, Said::Crash { .. }), record.all_visits(), case))
    });
    Ok(tries.collect::<Asked<Vec<_>>>()?.into_iter().max().expect("there are some tries"))
}

/// A weak test accepts many a shut case, and so ends the search early. So from then on the statements that
/// said yes are left out.
fn run_to_the_end(probes: &Probes<'_>, rounds: &mut Rounds<'_>, case: &Case) -> Asked<Recorded> {
    let mut run = rounds.record(case, ALL, 1)?;
    for _ in 0..MOST_YESES {
        let has_said_yes = |&site: &Id| run.record.has_run(site) && may_say_yes(probes, site);
        let yeses: Vec<Id> = probes.all().filter(has_said_yes).collect();
        if run.said != Said::Yes || yeses.is_empty() {
            break;
        }
        rounds.yeses.extend(yeses);
        run = rounds.record(case, ALL, 1)?;
    }
    Ok(run)
}

/// Whether it returns or stores a plain `true` in a branch, or is the jump beside one that does.
fn may_say_yes(probes: &Probes<'_>, site: Id) -> bool {
    let Site { probe, node, can_skip, .. } = probes.site(site);
    let gives_true = |statement: Node<'_>| {
        let is_a_return = statement.is(Role::Return);
        let value = statement.expression().last_part().map_or("", |it| it.bare().text());
        let is_true = value.eq_ignore_ascii_case("true") || (is_a_return && value == "1");
        is_true && (is_a_return || statement.expression().is(Role::Assignment))
    };
    let branch = node.parent().filter(|block| block.is_in(Role::If) || block.is_in(Role::Else));
    let is_beside_one = branch.is_some_and(|block| block.parts().into_iter().any(gives_true));
    probe == Probe::Statement && can_skip && is_beside_one && (gives_true(node) || node.is_jump())
}

/// How a new case is to resemble another, from which it differs in the other grid.
#[derive(Clone, Copy)]
pub(super) enum Like {
    None,
    /// It has as many bumps as grooves.
    InItsCounts,
    InItsKey(Case),
    InItsLock(Case),
}

/// Most have more bumps than grooves, as a shortcut may ask.
pub(super) fn shut_case(sides: Sides, random: &mut Random, like: Like) -> Case {
    let count = match like {
        Like::None => sides.key * sides.key / 2 + 1,
        Like::InItsCounts => sides.key,
        Like::InItsKey(other) | Like::InItsLock(other) => other.bumps().len(),
    };
    loop {
        let new_bumps = random.pick_some(sides.key_cells(), count);
        let new_grooves = random.pick_some(sides.lock_cells(), sides.key);
        // The new grid differs in its first cell, so that even a run that ends at once shows it.
        let starts_alike = |new: &[Cell], old: Vec<Cell>| new.iter().min() == old.first();
        let (bumps, grooves) = match like {
            Like::None | Like::InItsCounts => (new_bumps, new_grooves),
            Like::InItsKey(other) if starts_alike(&new_grooves, other.grooves()) => continue,
            Like::InItsKey(other) => (other.bumps(), new_grooves),
            Like::InItsLock(other) if starts_alike(&new_bumps, other.bumps()) => continue,
            Like::InItsLock(other) => (new_bumps, other.grooves()),
        };
        let case = sides.case(&bumps, &grooves);
        // Grooves that no key could cover at once may be refused before any search.
        let Shape(in_the_corner) = Shape::of(points(grooves.clone()));
        let is_within_reach =
            in_the_corner.iter().all(|&(row, col)| row.max(col) < sides.key as i64);
        let shows_poses = Shape::has_eight_poses(&bumps) && Shape::has_eight_poses(&grooves);
        if shows_poses && is_within_reach && !case.opens() {
            return case;
        }
    }
}
