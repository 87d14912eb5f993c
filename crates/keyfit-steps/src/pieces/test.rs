//! The piece that says whether the key fits in one placement.
//!
//! A function may count its rows from the lock or from a board, take the column first, and want any sizes
//! besides. A way to call it is *pinned* if it then accepts two fits, and refuses each at the other's
//! place. Only a pinned way is judged, so that no function is blamed for our misreading of it.

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::cases::Random;
use keyfit_check::{Case, Reply};

use super::bench::{Bench, Frame, Number, Ran, Way, lists_of};
use super::calls::{Argument, BOARD_AFTER, Call, RESULT};
use super::makers::{Boards, SIZES};
use super::{Got, Piece, State, is_empty, is_of_the_skeleton};
use crate::rounds::Asked;
use crate::specimens::{self, Flaws, fits};
use crate::{Sides, Step};

const SIZES_TO_GIVE: [Number; 7] = [
    Number::LockSide,
    Number::KeySide,
    Number::Margin,
    Number::BoardSide,
    Number::LockEnd,
    Number::Grooves,
    Number::Constant(0),
];

/// Beside the row and the column.
const MOST_SIZES: usize = 2;

/// A number of cells, which depends on the sides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    Zero,
    KeyLessOne,
    Key,
    Lock,
    /// The margin of the learner's own board.
    Own,
}

/// A way to call a function, with the board that it is given, and its number for the lock's first row.
#[derive(Clone)]
struct Reading {
    way: Way,
    margin: Width,
    origin: Width,
}

type Specimen = (Case, Placement);

struct Judge<'b, 'a> {
    bench: &'b mut Bench<'a>,
    boards: &'b Boards,
    /// A way that has answered with true or false, given the key and a position.
    unclear: Option<Way>,
}

/// Also returns whether it works on a board.
pub(super) fn judge(
    bench: &mut Bench<'_>,
    boards: &Boards,
    may_accuse: bool,
) -> Asked<(Piece, bool)> {
    let calls = bench.calls.all.iter().enumerate().filter(|(_, call)| !is_empty(call.function));
    let mut groups: Vec<Vec<Reading>> =
        calls.map(|(position, call)| readings(position, call, boards)).collect();
    // Without a slide, `solution` itself is a test of one placement.
    let itself = Reading { way: Way::SOLUTION, margin: Width::Lock, origin: Width::Zero };
    groups.extend(may_accuse.then(|| vec![itself]));
    bench.first_call = boards.call;

    let mut judge = Judge { bench, boards, unclear: None };
    let mut nearest: Option<(Reading, Vec<Specimen>)> = None;
    for group in groups {
        // A helper is wrong already. `solution` could seem right by calling it for one placement only.
        if nearest.is_some() && group.iter().any(|reading| reading.way.call.is_none()) {
            break;
        }
        for reading in judge.worth_judging(group)? {
            let to_beat = nearest.as_ref().map_or(usize::MAX, |(_, known)| known.len());
            let missed = judge.missed(&reading, to_beat)?;
            if missed.is_empty() {
                let spoilt = judge.blame_for_a_changed_board(&reading)?;
                let piece = spoilt.unwrap_or(judge.bench.done(Step::Test, &reading.way));
                return Ok((piece, judge.needs_a_board(&reading)));
            }
            if missed.len() < to_beat && judge.may_blame(&reading) {
                nearest = Some((reading, missed));
            }
        }
    }
    let piece = match (nearest, judge.unclear.clone()) {
        _ if !may_accuse => Piece::missing(Step::Test),
        (Some((reading, missed)), _) => {
            return Ok((judge.accuse(&reading, missed[0])?, judge.needs_a_board(&reading)));
        }
        (None, Some(way)) => Piece { state: State::Unclear, ..judge.bench.done(Step::Test, &way) },
        (None, None) => Piece::missing(Step::Test),
    };
    Ok((piece, true))
}

fn readings(position: usize, call: &Call<'_>, boards: &Boards) -> Vec<Reading> {
    use Width::{Key, KeyLessOne, Lock, Own, Zero};
    let margins: &[Width] = if boards.own.is_some() { &[Own] } else { &[KeyLessOne, Key, Lock] };
    let own = boards.own.as_ref().map(|_| Own);
    let frames: Vec<(Width, Width)> = match call.takes(Argument::Board) {
        true => margins.iter().flat_map(|&margin| [(margin, margin), (margin, Zero)]).collect(),
        false => [Zero, KeyLessOne, Key, Lock].into_iter().chain(own).map(|it| (it, it)).collect(),
    };

    let mut lists = Vec::new();
    let sizes = |count: usize| {
        if count <= MOST_SIZES { lists_of(&SIZES_TO_GIVE, count) } else { Vec::new() }
    };
    for others in call.numbers().checked_sub(2).into_iter().flat_map(sizes) {
        for pair in [[Number::Row, Number::Col], [Number::Col, Number::Row]] {
            lists.extend(
                (0..=others.len()).map(|at| [&others[..at], &pair, &others[at..]].concat()),
            );
        }
    }
    if call.takes(Argument::Board) && !call.takes(Argument::Key) {
        lists.extend(sizes(call.numbers()));
    }
    let in_each_frame = |numbers: Vec<Number>| {
        let way = Way { call: Some(position), numbers };
        frames.iter().map(move |&(margin, origin)| Reading { way: way.clone(), margin, origin })
    };
    lists.into_iter().flat_map(in_each_frame).collect()
}

impl Judge<'_, '_> {
    /// Those readings of one call that are pinned, or that the skeleton's comment asks for.
    fn worth_judging(&mut self, readings: Vec<Reading>) -> Asked<Vec<Reading>> {
        let of_the_skeleton = readings.iter().filter(|it| self.is_as_in_the_skeleton(it));
        let of_the_skeleton: Vec<Reading> = of_the_skeleton.cloned().collect();
        let mut pinned = Vec::new();
        'readings: for reading in readings {
            for pin in pins(&reading.way) {
                let (_, got) = self.ask(&reading, pin)?;
                let takes_the_key = self
                    .bench
                    .call_of(&reading.way)
                    .is_some_and(|it| it.takes(Argument::Key) && it.arguments.len() >= 4);
                if matches!(got, Got::Answer(_)) && takes_the_key {
                    self.unclear = Some(reading.way.clone());
                }
                // It gives a grid or nothing, so it is for another job.
                if matches!(got, Got::Nothing) {
                    break 'readings;
                } else if !is_right(&got, pin) {
                    continue 'readings;
                }
            }
            pinned.push(reading);
        }
        Ok([of_the_skeleton, pinned].concat())
    }

    /// Only the skeleton's test must leave the board alone. Another may be given a new one each time.
    fn blame_for_a_changed_board(&mut self, reading: &Reading) -> Asked<Option<Piece>> {
        if !self.is_as_in_the_skeleton(reading) {
            return Ok(None);
        }
        // A miss, as nothing follows a fit.
        let miss = (SIZES[0].case(&[(0, 0)], &[(1, 1)]), Pose::ALL[0].at(0, 0));
        self.bench.wants_grids = true;
        let (ran, _) = self.ask(reading, miss)?;
        self.bench.wants_grids = false;
        let mut boards = ran.record.values(BOARD_AFTER);
        let has_changed = boards.next() != boards.next();
        let (frame, got) = (self.frame(reading, miss), Got::ChangedBoard);
        Ok(has_changed.then(|| self.bench.wrong(Step::Test, &reading.way, &frame, &ran, got, 0)))
    }

    fn needs_a_board(&self, reading: &Reading) -> bool {
        let call = self.bench.call_of(&reading.way);
        call.is_some_and(|it| !it.takes(Argument::Lock)) && reading.margin != Width::Zero
    }

    fn may_blame(&self, reading: &Reading) -> bool {
        let Some(call) = self.bench.call_of(&reading.way) else { return true };
        let gets_a_strange_board = self.boards.is_unusual && call.takes(Argument::Board);
        let is_misread =
            is_of_the_skeleton(call.function, Step::Test) && !self.is_as_in_the_skeleton(reading);
        !gets_a_strange_board && !is_misread
    }

    fn is_as_in_the_skeleton(&self, reading: &Reading) -> bool {
        self.bench.call_of(&reading.way).is_some_and(|call| {
            is_of_the_skeleton(call.function, Step::Test)
                && call.arguments.starts_with(&[Argument::Board, Argument::Key])
                && reading.way.numbers == [Number::Row, Number::Col, Number::LockSide]
                && reading.origin == reading.margin
        })
    }

    /// The smallest first, and at most `enough`.
    fn missed(&mut self, reading: &Reading, enough: usize) -> Asked<Vec<Specimen>> {
        let mut missed = Vec::new();
        for specimen in specimens_for(&reading.way) {
            if missed.len() < enough && !is_right(&self.ask(reading, specimen)?.1, specimen) {
                missed.push(specimen);
            }
        }
        Ok(missed)
    }

    fn accuse(&mut self, reading: &Reading, (case, placement): Specimen) -> Asked<Piece> {
        let flaws = Flaws::of(&case, placement);
        let case = specimens::lightest(case, placement, |&lighter| {
            let is_alike = Flaws::of(&lighter, placement) == flaws
                && (reading.way.call.is_some() || lighter.opens() == case.opens());
            let specimen = (lighter, placement);
            Ok(is_alike && !is_right(&self.ask(reading, specimen)?.1, specimen))
        })?;
        let (ran, got) = self.ask(reading, (case, placement))?;
        let frame = self.frame(reading, (case, placement));
        // A collision can only be under the key, but a groove may be left anywhere.
        let cells = if flaws.groove_left { case.lock_side().pow(2) } else { 0 };
        Ok(self.bench.wrong(Step::Test, &reading.way, &frame, &ran, got, cells))
    }

    fn ask(&mut self, reading: &Reading, specimen: Specimen) -> Asked<(Ran, Got)> {
        let ran = self.bench.run(&reading.way, &self.frame(reading, specimen))?;
        let got = match (&ran.reply, ran.record.values(RESULT).last()) {
            (Reply::Crash { .. } | Reply::Timeout { .. }, _) => Got::Crash(ran.reply.clone()),
            (&Reply::Answer(answer), _) if reading.way.call.is_none() => Got::Answer(answer),
            (_, Some("T" | "1")) => Got::Answer(true),
            (_, Some("F" | "0")) => Got::Answer(false),
            _ => Got::Nothing,
        };
        Ok((ran, got))
    }

    fn frame(&self, reading: &Reading, (case, placement): Specimen) -> Frame {
        let sides = Sides::of(&case);
        let own = self.boards.own.as_ref().and_then(|own| own.get(&sides));
        let cells = |width| match width {
            Width::Zero => 0,
            Width::KeyLessOne => sides.key - 1,
            Width::Key => sides.key,
            Width::Lock => sides.lock,
            Width::Own => own.map_or(0, |&(margin, _)| margin),
        };
        let margin = cells(reading.margin);
        let own_side = own.filter(|_| reading.margin == Width::Own).map(|&(_, side)| side);
        let board_side = own_side.unwrap_or(sides.lock + 2 * margin);
        Frame { case, margin, board_side, placement, origin: cells(reading.origin) }
    }
}

fn is_right(got: &Got, (case, placement): Specimen) -> bool {
    matches!(*got, Got::Answer(answer) if answer == fits(&case, placement))
}

fn pins(way: &Way) -> Vec<Specimen> {
    let at = |row, col| Pose::ALL[0].at(row, col);
    let bumps = [(0, 0), (0, 1), (1, 1), (2, 2)];
    let fit = |sides: Sides, placement| sides.case(&bumps, &sides.landed(&bumps, placement));
    if way.call.is_none() {
        let shut = SIZES[0].case(&[(1, 1)], &[(0, 0), (2, 2)]);
        return vec![(fit(SIZES[0], at(0, 0)), at(0, 0)), (shut, at(0, 0))];
    }
    let [one, other] = [at(0, 2), at(2, 1)];
    let [first, second] = [one, other].map(|placement| fit(SIZES[1], placement));
    vec![(first, one), (first, other), (second, other), (second, one)]
}

/// A fit and each kind of miss, within the lock and over each edge and corner.
fn specimens_for(way: &Way) -> Vec<Specimen> {
    let (mut all, mut random) = (Vec::new(), Random::new(0));
    for sides in [SIZES[0], SIZES[1], SIZES[3]] {
        let ends = [0, sides.offsets().start, sides.offsets().end - 1];
        let at_the_ends = ends.into_iter().flat_map(|row| ends.map(|col| (row, col)));
        for (row, col) in at_the_ends.chain([(0, 1), (1, -1), (-1, 1), (2, 1)]) {
            let placement = Pose::ALL[0].at(row, col);
            let mut make = |flaws| specimens::with_flaws(sides, placement, flaws, 50, &mut random);
            all.extend(
                Flaws::ALL_KINDS.into_iter().filter_map(|flaws| Some((make(flaws)?, placement))),
            );
        }
    }
    if way.call.is_none() {
        // `solution` lays the key in one place, and may turn it there.
        all.retain(|&(case, placement)| {
            let is_unmoved =
                (placement.row, placement.col) == (0, 0) && case.key_side() == case.lock_side();
            is_unmoved && case.opens() == fits(&case, placement)
        });
    }
    all
}
