//! What a solution that has passed does with the largest pair, and where its work goes.
//!
//! Work is counted in *operations*: one for each statement that runs, and one for each cell of a list that
//! a library call or a comprehension makes. A record can't hold a whole search of this size, so a sample
//! of the placements is recorded, and scaled up.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use keyfit_check::cases::{MAX_SIDE, Random};
use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Case, Clock, Outcome};
use keyfit_source::SourceCode;
use keyfit_source::syntax::{Node, Role};

use crate::Sides;
use crate::probes::{Id, Probe, Probes, functions_named, own_code};
use crate::rounds::{ALL, Asked, NONE, OutOfTime, Rounds};
use crate::search::Search;
use crate::value::{Value, items_in, marked};

const LARGEST: Sides = Sides { key: MAX_SIDE, lock: MAX_SIDE };

const SAMPLES: u32 = 16;

/// A change that saves less of the work is not worth making.
const LEAST_SAVING: f64 = 0.2;

#[derive(Clone, Debug)]
pub struct Review {
    pub kind: Option<SearchKind>,
    /// A 20×20 pair that stays shut, on which the rest was counted.
    pub case: Case,
    /// `None` if no placement could be run alone.
    pub placements: Option<u32>,
    pub operations: u64,
    /// With its share of the operations.
    pub costliest_line: (u32, f64),
    /// With the share that it would save.
    pub best_change: Option<(Change, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    SlidesOverABoard,
    SlidesWithoutABoard,
    /// It has a large array, which may be a board or only of a fixed size.
    Slides,
    /// The number of its placements goes by the bumps or the grooves.
    LinesUpBumps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Not to make a fresh board for each placement.
    KeepOneBoard,
    /// To try only the placements that put a bump on the first groove, which are at most so many.
    LineUpWithAGroove(u32),
}

pub fn review(
    source: &SourceCode,
    outcome: &Outcome,
    workshop: &mut impl Workshop,
    clock: &dyn Clock,
) -> Option<Review> {
    let tree = source.tree()?;
    let probes = Probes::write(source.language, &tree)?;
    let mut trial = workshop.build_trial(&probes.text).ok()?;
    let rounds = &mut Rounds::new(&mut trial, &probes, Stopwatch::of_work(clock));
    let search = Search::learn(&probes, rounds, outcome).ok()?;
    measure(&search, rounds).ok()
}

fn measure(search: &Search<'_>, rounds: &mut Rounds<'_>) -> Asked<Review> {
    rounds.sees_whole_lists = true;
    let [dense, sparse] = shut_cases();
    let mut works = [Work::on(&dense, search, rounds)?, Work::on(&sparse, search, rounds)?];
    let goes_by_the_cells = works[0].placements != works[1].placements;
    works.sort_by(|one, other| one.total().total_cmp(&other.total()));
    let [_, heavier] = works;
    let Work { case, placements, by_site, outside } = &heavier;
    let (placements, total) = (*placements, heavier.total());
    let mut by_line: BTreeMap<u32, f64> = BTreeMap::new();
    for (&site, count) in by_site {
        *by_line.entry(search.probes.line(site)).or_default() += count / total;
    }
    let costliest_line =
        by_line.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).ok_or(OutOfTime)?;

    let kind = match placements {
        0 => None,
        _ if goes_by_the_cells => Some(SearchKind::LinesUpBumps),
        _ if has_a_margin(search) => Some(SearchKind::SlidesOverABoard),
        _ if search.has_board() => Some(SearchKind::Slides),
        _ => Some(SearchKind::SlidesWithoutABoard),
    };
    let share_within_rounds = |sites: BTreeSet<Id>| {
        let within = |site| by_site.get(site).unwrap_or(&0.0) - outside.get(site).unwrap_or(&0.0);
        sites.iter().map(within).sum::<f64>() / total
    };
    let probes = search.probes;
    let makers = probes.of_kind(Probe::Statement).filter(|&it| makes_a_board(search, it));
    let copying: BTreeSet<Id> = makers.flat_map(|it| probes.beneath(it)).collect();
    let lined_up = 4 * LARGEST.key_cells().len() as u32;
    let needless = 1.0 - f64::from(lined_up) / f64::from(placements.max(lined_up));
    let changes = [
        (Change::KeepOneBoard, share_within_rounds(copying)),
        (
            Change::LineUpWithAGroove(lined_up),
            needless * share_within_rounds(by_site.keys().copied().collect()),
        ),
    ];
    let worthwhile = changes.into_iter().filter(|&(_, saving)| saving >= LEAST_SAVING);
    Ok(Review {
        kind,
        case: *case,
        placements: Some(placements).filter(|&count| count > 0),
        operations: total as u64,
        costliest_line,
        best_change: worthwhile.max_by(|one, other| one.1.total_cmp(&other.1)),
    })
}

/// Whether a grid has a bump further from its corner than the lock's own cells lie.
fn has_a_margin(search: &Search<'_>) -> bool {
    let Search { probes, baseline, .. } = search;
    let boards = probes.all().filter(|&site| search.holds_a_board(site));
    let values = boards.filter_map(|site| baseline.record.values(site).last());
    let mut bumps =
        values.flat_map(|text| Value::parse(text).grids()).flat_map(|it| marked(&it, 1));
    bumps.any(|(row, col)| row.max(col) >= baseline.case.lock_side() as i64)
}

/// The first is hard for code that goes through the bumps, and the second for code that goes through the
/// lock and stops at the first wrong cell. No count of bumps rules either out.
fn shut_cases() -> [Case; 2] {
    let last = MAX_SIDE - 1;
    let mut bumps = LARGEST.key_cells();
    bumps.retain(|&(row, col)| (row + col) % 2 == 0);
    let mut grooves = bumps.clone();
    grooves.pop();
    let few_bumps = [(last - 1, last), (last, last)];
    [LARGEST.case(&bumps, &grooves), LARGEST.case(&few_bumps, &[(last, last - 2), (last, last)])]
}

/// The operations of each statement.
struct Work {
    case: Case,
    placements: u32,
    by_site: BTreeMap<Id, f64>,
    /// Those of them that belong to no placement.
    outside: BTreeMap<Id, f64>,
}

impl Work {
    fn on(case: &Case, search: &Search<'_>, rounds: &mut Rounds<'_>) -> Asked<Self> {
        let placements = rounds.run(case, NONE)?.reached;
        let outside = operations(search, rounds, case, if placements > 0 { NONE } else { ALL })?;
        let mut by_site = outside.clone();
        let (samples, mut random) = (SAMPLES.min(placements), Random::new(0));
        for _ in 0..samples {
            let round = random.below(placements as usize) as u32;
            for (site, count) in operations(search, rounds, case, round..round + 1)? {
                let of_the_round = (count - outside[&site]).max(0.0);
                *by_site.entry(site).or_default() +=
                    of_the_round * f64::from(placements) / f64::from(samples);
            }
        }
        Ok(Self { case: *case, placements, by_site, outside })
    }

    fn total(&self) -> f64 {
        self.by_site.values().sum()
    }
}

fn operations(
    search: &Search<'_>,
    rounds: &mut Rounds<'_>,
    case: &Case,
    window: Range<u32>,
) -> Asked<BTreeMap<Id, f64>> {
    let (probes, run) = (search.probes, rounds.record(case, window, 1)?);
    if run.is_out_of_fuel {
        return Err(OutOfTime);
    }
    let count = |statement: Id| {
        let is_in_bulk = makes_lists_unseen(probes, probes.node(statement));
        let values = probes.parts(statement, Probe::Value).filter(|_| is_in_bulk);
        let cells: usize = values.flat_map(|it| run.record.values(it)).map(items_in).sum();
        f64::from(run.record.visits(statement)) * cells.max(1) as f64
    };
    Ok(probes.of_kind(Probe::Statement).map(|site| (site, count(site))).collect())
}

/// Whether `statement` fills a list in a way that has no probes, as a library call or a comprehension does.
fn makes_lists_unseen(probes: &Probes<'_>, statement: Node<'_>) -> bool {
    let makes_a_list = |node: Node<'_>| {
        matches!(node.role(), Role::Call | Role::Comprehension | Role::Slice | Role::Sequence)
    };
    // The learner's own function counts for itself, unless it makes its result as it returns it.
    let makes_its_result = |function: usize| {
        let mut returns = probes.tree.node(function).walk().filter(|it| it.is(Role::Return));
        returns.any(|it| it.part(0).is_some_and(makes_a_list))
    };
    let called = functions_named(statement);
    let is_unseen = called.is_empty() || called.into_iter().any(makes_its_result);
    let each_assignment_copies = probes.language.spelling().copy_of_grid_and_row.is_none();
    assigns(statement)
        && is_unseen
        && (each_assignment_copies || own_code(statement).any(makes_a_list))
}

fn makes_a_board(search: &Search<'_>, statement: Id) -> bool {
    let code = search.probes.node(statement);
    let sets_a_variable =
        assigns(code) && !code.expression().part(0).is_some_and(|it| it.is(Role::Subscript));
    sets_a_variable
        && search.probes.parts(statement, Probe::Value).any(|it| search.holds_a_board(it))
}

fn assigns(statement: Node<'_>) -> bool {
    statement.is(Role::Declaration) || statement.expression().is(Role::Assignment)
}
