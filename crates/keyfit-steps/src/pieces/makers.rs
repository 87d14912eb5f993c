//! The two pieces that make a grid: the turn, and the board.

use std::collections::BTreeMap;

use keyfit::Rotation;
use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::Random;
use keyfit_check::protocol::SITES;

use super::bench::{Bench, Frame, Number, Ran, Way, lists_of};
use super::calls::{Argument, Call, RESULT};
use super::{Got, Piece, is_empty, is_of_the_skeleton};
use crate::geometry::{Cell, point, points};
use crate::probes::Probe;
use crate::rounds::Asked;
use crate::value::{Shape, Value, marked};
use crate::{Sides, Step};

/// The smallest first. The last catches a size or a margin that is written out.
pub(super) const SIZES: [Sides; 5] = [
    Sides { key: 3, lock: 3 },
    Sides { key: 3, lock: 5 },
    Sides { key: 4, lock: 4 },
    Sides { key: 4, lock: 6 },
    Sides { key: 20, lock: 20 },
];

const MOST_NUMBERS: usize = 3;

type Rows = Vec<Vec<i64>>;

/// How near a grid is to what was wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Unrelated,
    /// It is plainly meant as the piece.
    Meant,
    /// A board with the lock on it, and a margin of only so many cells.
    Narrow(usize),
    Right,
}

/// What one way makes of one case.
struct Made {
    frame: Frame,
    ran: Ran,
    nearness: Nearness,
    /// The nearest of the grids that came out.
    grid: Option<Rows>,
    /// The same, of the function's own variables.
    nearness_within: Nearness,
    /// Of those variables that held nothing but zeros.
    blank_sides: Vec<usize>,
}

/// The learner's own right board, at each size: its margin and its side.
#[derive(Default)]
pub(super) struct Boards {
    pub(super) own: Option<BTreeMap<Sides, (usize, usize)>>,
    /// It holds something other than the lock among zeros, so a test may rightly fail on a board of ours.
    pub(super) is_unusual: bool,
    /// The position of the call that makes it.
    pub(super) call: Option<usize>,
}

pub(super) fn turn(bench: &mut Bench<'_>, may_accuse: bool) -> Asked<Piece> {
    let numbers = [Number::KeySide, Number::Constant(1), Number::Constant(90)];
    let ways = ways(bench, &numbers, |call| !call.takes(Argument::Lock))?;
    let mut nearest = Vec::new();
    for rotation in [Rotation::R90, Rotation::R270] {
        let grade = |_: &Way, case: &Case, rows: &Rows| grade_a_turn(case, rows, rotation);
        nearest.extend(best_way(bench, Step::Turn, &ways, &grade)?);
    }
    // Of equals, `max_by_key` takes the last.
    let best = nearest.into_iter().rev().max_by_key(|(way, all)| rank(way, all));
    Ok(best.map_or(Piece::missing(Step::Turn), |best| piece(bench, Step::Turn, &best, may_accuse)))
}

pub(super) fn setup(bench: &mut Bench<'_>, may_accuse: bool) -> Asked<(Piece, Boards)> {
    let numbers = [Number::KeySide, Number::LockSide, Number::Margin, Number::BoardSide];
    let ways = ways(bench, &numbers, |_| true)?;
    let Some(best) = best_way(bench, Step::Setup, &ways, &grade_a_board)? else {
        return Ok((Piece::missing(Step::Setup), Boards::default()));
    };
    let piece = piece(bench, Step::Setup, &best, may_accuse);
    if !piece.is_done() {
        return Ok((piece, Boards::default()));
    }
    let (way, all) = best;
    let (mut own, mut is_unusual) = (BTreeMap::new(), false);
    for (case, rows) in all.iter().filter_map(|made| Some((&made.frame.case, made.grid.as_ref()?)))
    {
        let (top, left) = find_the_lock(case, rows).unwrap_or_default();
        let sum: i64 = rows.iter().flatten().map(|cell| cell.abs()).sum();
        is_unusual |= top != left || sum as usize != case.lock_side().pow(2) - case.grooves().len();
        own.insert(Sides::of(case), (top, rows.len()));
    }
    // With numbers to give, it is the caller who chooses the margin.
    let is_fixed = way.numbers.is_empty();
    Ok((
        piece,
        Boards { own: is_fixed.then_some(own), is_unusual, call: way.call.filter(|_| is_fixed) },
    ))
}

/// The functions come before `solution`, which may only hold what they gave it.
fn ways(
    bench: &mut Bench<'_>,
    numbers: &[Number],
    is_wanted: fn(&Call<'_>) -> bool,
) -> Asked<Vec<Way>> {
    let frame = Frame::narrowest(SIZES[3].case(&[(0, 0), (1, 1)], &[(0, 0), (0, 5)]));
    let own_run = bench.run(&Way::SOLUTION, &frame)?;
    let mut ways = Vec::new();
    for (position, call) in bench.calls.all.iter().enumerate() {
        let can_be_tried = !call.takes(Argument::Board) && call.numbers() <= MOST_NUMBERS;
        if can_be_tried && is_wanted(call) && !is_empty(call.function) {
            let mut lists = lists_of(numbers, call.numbers());
            lists.retain(|list| !gives_a_key_the_lock_side(call, list));
            // If the learner calls it, their numbers say what it is meant to be given.
            let given = bench.numbers_given(call, &own_run.record);
            let is_as_given = |list: &Vec<Number>| {
                Some(list.iter().map(|&it| frame.value_of(it)).collect()) == given
            };
            if lists.iter().any(is_as_given) {
                lists.retain(is_as_given);
            }
            ways.extend(lists.into_iter().map(|numbers| Way { call: Some(position), numbers }));
        }
    }
    ways.push(Way::SOLUTION);
    Ok(ways)
}

/// Such a way is not tried. A board that is sized by `key_length` alone is too small, and would seem right
/// if we gave that parameter the lock's side.
fn gives_a_key_the_lock_side(call: &Call<'_>, numbers: &[Number]) -> bool {
    let parameters = call.function.parameters().into_iter().zip(&call.arguments);
    let of_numbers = parameters.filter(|(_, argument)| **argument == Argument::Number);
    of_numbers.zip(numbers).any(|((parameter, _), &number)| {
        number == Number::LockSide && parameter.name.to_lowercase().contains("key")
    })
}

/// The first way that is right, or else the nearest of those that are meant as the piece.
fn best_way(
    bench: &mut Bench<'_>,
    step: Step,
    ways: &[Way],
    grade: &dyn Fn(&Way, &Case, &Rows) -> Nearness,
) -> Asked<Option<(Way, Vec<Made>)>> {
    let cases = cases_for(step);
    let mut best: Option<(Way, Vec<Made>)> = None;
    for way in ways {
        let is_given_the_side_at_most = [Number::KeySide].starts_with(&way.numbers);
        let mut is_meant = is_called_as_in_the_skeleton(bench, way, step);
        // At these sides the grids can be told apart, and a shifted key is unlikely to look turned.
        for case in cases.iter().filter(|case| Sides::of(case) == SIZES[3]) {
            let sample = make(bench, way, case, grade)?;
            is_meant |= sample.nearness > Nearness::Unrelated
                || sample.nearness_within == Nearness::Right
                || (fails_on_a_new_grid(&sample, step)
                    && way.call.is_some()
                    && is_given_the_side_at_most);
        }
        if !is_meant {
            continue;
        }
        // A whole `solution` needs more fuel for the largest case than a piece does.
        let is_in_reach = |case: &&Case| way.call.is_some() || case.lock_side() < 20;
        let all = cases.iter().filter(is_in_reach).map(|case| make(bench, way, case, grade));
        let all: Vec<Made> = all.collect::<Asked<_>>()?;
        if all.iter().all(|made| made.nearness == Nearness::Right) {
            return Ok(Some((way.clone(), all)));
        }
        if best.as_ref().is_none_or(|(known, made)| rank(way, &all) > rank(known, made)) {
            best = Some((way.clone(), all));
        }
    }
    Ok(best)
}

/// Whether it made a blank grid of the size that the piece needs, and then crashed.
fn fails_on_a_new_grid(made: &Made, step: Step) -> bool {
    let Sides { key, lock } = Sides::of(&made.frame.case);
    let has_the_size = |&side: &usize| if step == Step::Turn { side == key } else { side > lock };
    made.ran.crash().is_some() && made.blank_sides.iter().any(has_the_size)
}

fn rank(way: &Way, all: &[Made]) -> (bool, bool, usize, usize) {
    let count =
        |is_counted: fn(Nearness) -> bool| all.iter().filter(|it| is_counted(it.nearness)).count();
    let right = count(|it| it == Nearness::Right);
    (right == all.len(), way.call.is_some(), right, count(|it| it > Nearness::Meant))
}

fn is_called_as_in_the_skeleton(bench: &Bench<'_>, way: &Way, step: Step) -> bool {
    bench.call_of(way).is_some_and(|call| {
        is_of_the_skeleton(call.function, step)
            && [Argument::Key, Argument::Lock].starts_with(&call.arguments)
    })
}

fn make(
    bench: &mut Bench<'_>,
    way: &Way,
    case: &Case,
    grade: &dyn Fn(&Way, &Case, &Rows) -> Nearness,
) -> Asked<Made> {
    let frame = Frame::narrowest(*case);
    let ran = bench.run(way, &frame)?;
    let (probes, function) = (bench.probes, bench.function_of(way));
    let variables = probes.of_kind(Probe::Value).filter(|&it| bench.is_within(it, function));
    let grids_at = |sites: Vec<usize>| -> Vec<Rows> {
        let texts = sites.into_iter().flat_map(|site| ran.record.values(site));
        texts.flat_map(|text| Value::parse(text).grids()).collect()
    };
    let nearest = |grids: Vec<Rows>| {
        grids
            .into_iter()
            .map(|rows| (grade(way, case, &rows), rows))
            .max_by_key(|(nearness, _)| *nearness)
    };
    let own_grids = grids_at(variables.collect());
    let blanks = own_grids.iter().filter(|rows| rows.iter().flatten().all(|&cell| cell == 0));
    let blank_sides = blanks.map(Vec::len).collect();
    let within = nearest(own_grids);
    // Backwards, so that of equals the result is the last, and is taken.
    let out = if way.call.is_some() {
        nearest(grids_at((RESULT..SITES).rev().collect()))
    } else {
        within.clone()
    };
    let nearness_of =
        |found: &Option<(Nearness, Rows)>| found.as_ref().map_or(Nearness::Unrelated, |it| it.0);
    let (nearness, nearness_within) = (nearness_of(&out), nearness_of(&within));
    let has_a_result = ran.record.values(RESULT).any(|text| !Value::parse(text).grids().is_empty());
    let grid = out.filter(|_| nearness > Nearness::Unrelated || has_a_result).map(|it| it.1);
    Ok(Made { frame, ran, nearness, grid, nearness_within, blank_sides })
}

fn piece(bench: &Bench<'_>, step: Step, (way, all): &(Way, Vec<Made>), may_accuse: bool) -> Piece {
    // A grid of zeros says little about what went wrong.
    let is_blank = |rows: &Rows| rows.iter().flatten().all(|&cell| cell == 0);
    let wrong = all.iter().filter(|made| made.nearness != Nearness::Right);
    let Some(made) = wrong.min_by_key(|made| made.grid.as_ref().is_some_and(is_blank)) else {
        return bench.done(step, way);
    };
    // `solution` may have ended before it came to the piece.
    if !may_accuse || (way.call.is_none() && made.nearness == Nearness::Unrelated) {
        return Piece::missing(step);
    }
    let got = made.ran.crash().unwrap_or(match (made.grid.clone(), made.nearness) {
        (None, _) => Got::Nothing,
        (Some(rows), Nearness::Narrow(margin)) => Got::NarrowBoard(rows, margin),
        (Some(rows), _) => Got::Grid(rows),
    });
    let Sides { key, lock } = Sides::of(&made.frame.case);
    let side = if step == Step::Turn { key } else { lock };
    bench.wrong(step, way, &made.frame, &made.ran, got, side * side)
}

/// None opens, so that `solution` goes through all its turns. A lock starts with a bump, so that a board
/// shows what stands for one.
fn cases_for(step: Step) -> Vec<Case> {
    // The fewest bumps whose eight poses all differ.
    let mut cases = vec![SIZES[0].case(&[(0, 0), (0, 1)], &[(0, 1), (1, 1), (1, 2)])];
    let mut random = Random::new(0);
    for sides in
        SIZES.into_iter().flat_map(|sides| [sides; 3]).skip(if step == Step::Turn { 0 } else { 3 })
    {
        let mut some_of = |mut cells: Vec<Cell>| {
            cells.retain(|_| random.percent(50));
            cells
        };
        let mut draw = || {
            let mut grooves = some_of(sides.lock_cells());
            grooves.retain(|&cell| cell != (0, 0));
            sides.case(&some_of(sides.key_cells()), &grooves)
        };
        let is_telling = |case: &Case| {
            !case.opens()
                && Shape::has_eight_poses(&case.bumps())
                && Shape::has_eight_poses(&case.grooves())
        };
        cases.extend(std::iter::repeat_with(&mut draw).find(is_telling));
    }
    cases
}

fn grade_a_turn(case: &Case, rows: &Rows, rotation: Rotation) -> Nearness {
    let (frame, bumps) = (Sides { key: case.key_side(), lock: case.key_side() }, case.bumps());
    let turned = points(frame.landed(&bumps, Pose::turn(rotation).at(0, 0)));
    if rows.iter().all(|row| row.len() == 2) {
        // A list of points may be turned about any pivot.
        let is_right =
            Shape::of(rows.iter().map(|point| (point[0], point[1]))) == Shape::of(turned);
        return if is_right { Nearness::Right } else { Nearness::Unrelated };
    }
    // The array may be larger than the key, as one of a fixed size is.
    let cells = marked(rows, 1);
    if cells == turned {
        return Nearness::Right;
    }
    // To copy a grid, to shift the key and to swap its ones and zeros are other jobs.
    let is_just = |moved: Vec<Cell>| {
        moved.len() == cells.len() && moved.iter().all(|&cell| cells.contains(&point(cell)))
    };
    let is_shifted = || {
        let mut placements = frame.placements(Pose::ALL[0]);
        placements.any(|at| is_just(frame.landed(&bumps, at)) || is_just(frame.wrapped(&bumps, at)))
    };
    let is_given_or_inverted =
        [case.bumps(), case.grooves()].map(points).contains(&marked(rows, 0));
    let has_its_size = rows.len() == frame.key && rows.iter().all(|row| row.len() == frame.key);
    if has_its_size && !is_given_or_inverted && !cells.is_empty() && !is_shifted() {
        Nearness::Meant
    } else {
        Nearness::Unrelated
    }
}

fn grade_a_board(way: &Way, case: &Case, rows: &Rows) -> Nearness {
    let (side, needed) = (case.lock_side(), case.key_side() - 1);
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    // Given a board's side where it wants the key's, a function with too small a margin would seem right.
    let misuses_the_side =
        way.numbers.contains(&Number::BoardSide) && rows.len() != side + 2 * needed;
    // An array of a fixed size is as large as a board, and may hold just the key or the lock.
    let is_in_the_corner = |&(row, col): &(i64, i64)| row.max(col) < side as i64;
    let has_no_margin = marked(rows, 1).iter().all(is_in_the_corner);
    if rows.len().min(width) <= side || has_no_margin || misuses_the_side {
        return Nearness::Unrelated;
    }
    let Some((top, left)) = find_the_lock(case, rows) else { return Nearness::Meant };
    let margin = top.min(left).min(rows.len() - top - side).min(width - left - side);
    if margin >= needed { Nearness::Right } else { Nearness::Narrow(margin) }
}

/// Any two values may stand for its bumps and its grooves.
fn find_the_lock(case: &Case, rows: &Rows) -> Option<Cell> {
    let (cells, grooves) = (Sides::of(case).lock_cells(), case.grooves());
    let lies_at = |&(top, left): &Cell| {
        let at = |(row, col): Cell| rows.get(top + row)?.get(left + col);
        let (bump, groove) = (at((0, 0)), at(grooves[0]));
        let wanted = |cell| if grooves.contains(&cell) { groove } else { bump };
        bump != groove && cells.iter().all(|&cell| at(cell).is_some() && at(cell) == wanted(cell))
    };
    (0..rows.len()).flat_map(|top| (0..rows[top].len()).map(move |left| (top, left))).find(lies_at)
}
