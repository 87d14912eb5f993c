//! Runs one function in one way.

use std::time::Duration;

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::protocol::{FIRST_FREE_SITE, MORE_ITEMS, SITES, Switch, VISITS_TO_RECORD};
use keyfit_check::stopwatch::{Deadline, Stopwatch};
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Clock, Reply};
use keyfit_source::syntax::{Node, Role};

use super::calls::{self, Argument, Call, Calls};
use super::{Got, Miss, Piece, State};
use crate::probes::{Id, Probe, Probes, own_code};
use crate::record::Record;
use crate::rounds::{Asked, OutOfTime};
use crate::value::Value;
use crate::{Sides, Step};

const COST_OF_A_RUN: Duration = Duration::from_micros(500);
const COST_OF_A_VISIT: Duration = Duration::from_nanos(500);
const RUN_LIMIT: Duration = Duration::from_secs(2);

/// Enough to make a board of 100×100, and little enough to end an endless loop soon.
const FUEL: u32 = 100_000;

/// A turn in a loop shows all its rotations within so many.
const VISITS: usize = 5;

/// What a number that a function takes may stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    /// Of the key's top-left cell.
    Row,
    Col,
    KeySide,
    LockSide,
    Margin,
    BoardSide,
    /// The margin and the lock's side together.
    LockEnd,
    Grooves,
    Constant(i64),
}

/// A call, and the meaning of each of its numbers.
#[derive(Clone)]
pub(super) struct Way {
    /// Its position. `None` for the learner's own `solution`.
    pub(super) call: Option<usize>,
    pub(super) numbers: Vec<Number>,
}

impl Way {
    pub(super) const SOLUTION: Self = Self { call: None, numbers: Vec::new() };

    /// Whether the function is told where the key goes. If not, it gets a board with the key already on it.
    pub(super) fn has_a_position(&self) -> bool {
        self.numbers.contains(&Number::Row)
    }
}

/// A case, the board that goes with it, and a place for the key.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) case: Case,
    pub(super) margin: usize,
    pub(super) board_side: usize,
    pub(super) placement: Placement,
    /// The function's own number for the lock's first row and column.
    pub(super) origin: usize,
}

impl Frame {
    pub(super) fn narrowest(case: Case) -> Self {
        let margin = case.key_side() - 1;
        let (board_side, placement) = (case.lock_side() + 2 * margin, Pose::ALL[0].at(0, 0));
        Self { case, margin, board_side, placement, origin: margin }
    }

    pub(super) fn value_of(&self, number: Number) -> i64 {
        let Sides { key, lock } = Sides::of(&self.case);
        let size = match number {
            Number::Row => return self.origin as i64 + i64::from(self.placement.row),
            Number::Col => return self.origin as i64 + i64::from(self.placement.col),
            Number::Constant(constant) => return constant,
            Number::KeySide => key,
            Number::LockSide => lock,
            Number::Margin => self.margin,
            Number::BoardSide => self.board_side,
            Number::LockEnd => self.margin + lock,
            Number::Grooves => self.case.grooves().len(),
        };
        size as i64
    }
}

/// Each list of `length` items of `choices`, in which an item may come again.
pub(super) fn lists_of(choices: &[Number], length: usize) -> Vec<Vec<Number>> {
    let longer = |list: &Vec<Number>| {
        choices.iter().map(|&it| [&list[..], &[it]].concat()).collect::<Vec<_>>()
    };
    (0..length).fold(vec![Vec::new()], |lists, _| lists.iter().flat_map(longer).collect())
}

pub(super) struct Ran {
    pub(super) reply: Reply,
    pub(super) record: Record,
}

impl Ran {
    pub(super) fn crash(&self) -> Option<Got> {
        let has_crashed = matches!(self.reply, Reply::Crash { .. } | Reply::Timeout { .. });
        has_crashed.then(|| Got::Crash(self.reply.clone()))
    }
}

pub(super) struct Bench<'a> {
    trial: &'a mut dyn Trial,
    pub(super) probes: &'a Probes<'a>,
    pub(super) calls: &'a Calls<'a>,
    /// Whether a record holds whole grids. Runs are quicker if it has only the start of each value.
    pub(super) wants_grids: bool,
    /// The position of a call to make before each other.
    pub(super) first_call: Option<usize>,
    stopwatch: Stopwatch<'a>,
    deadline: Deadline,
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        trial: &'a mut dyn Trial,
        probes: &'a Probes<'a>,
        calls: &'a Calls<'a>,
        clock: &'a dyn Clock,
        work: Duration,
    ) -> Self {
        let stopwatch = Stopwatch::of_work(clock);
        Self {
            trial,
            probes,
            calls,
            wants_grids: true,
            first_call: None,
            deadline: stopwatch.deadline(work),
            stopwatch,
        }
    }

    pub(super) fn call_of(&self, way: &Way) -> Option<&'a Call<'a>> {
        self.calls.all.get(way.call?)
    }

    pub(super) fn function_of(&self, way: &Way) -> Node<'a> {
        self.call_of(way).map_or(self.calls.solution, |call| call.function)
    }

    pub(super) fn can_call(&mut self) -> Asked<bool> {
        let nothing = Way { call: Some(self.calls.all.len()), numbers: Vec::new() };
        let frame = Frame::narrowest(Sides { key: 3, lock: 4 }.case(&[(0, 0)], &[(1, 1)]));
        let ran = self.run(&nothing, &frame)?;
        Ok(ran.crash().is_none() && ran.record.has_run(calls::BOARD_AFTER))
    }

    pub(super) fn run(&mut self, way: &Way, frame: &Frame) -> Asked<Ran> {
        if self.stopwatch.has_passed(self.deadline) {
            return Err(OutOfTime);
        }
        self.stopwatch.charge(COST_OF_A_RUN);
        let has_a_board = self.call_of(way).is_some_and(|call| call.takes(Argument::Board));
        let if_a_board = |size: usize| if has_a_board { size } else { 0 };
        let on_the_board = |offset: i32| frame.margin.saturating_add_signed(offset as isize);
        let settings = [
            (VISITS_TO_RECORD, if self.wants_grids { VISITS } else { 2 }),
            (MORE_ITEMS, self.wants_grids.into()),
            (calls::FIRST_CALL, self.first_call.map_or(0, |position| position + 1)),
            (calls::CALL, way.call.map_or(0, |position| position + 1)),
            (calls::BOARD_SIDE, if_a_board(frame.board_side)),
            (calls::MARGIN, frame.margin),
            (calls::LOCK_ROWS, if_a_board(frame.case.lock_side())),
            (
                calls::KEY_ROWS,
                if way.has_a_position() { 0 } else { if_a_board(frame.case.key_side()) },
            ),
            (calls::ROW, on_the_board(frame.placement.row)),
            (calls::COL, on_the_board(frame.placement.col)),
        ];
        let numbers = way.numbers.iter().map(|&it| (frame.value_of(it) + calls::BIAS) as usize);
        let settings = settings.into_iter().chain((calls::NUMBERS..).zip(numbers));
        let switches: Vec<_> =
            settings.map(|(site, alternative)| Switch { site, alternative }).collect();

        let mut answer = self.trial.ask(&frame.case, &switches, FUEL, RUN_LIMIT);
        let record = Record::parse(&answer.record, FIRST_FREE_SITE..SITES);
        if let Reply::Crash { line, .. } = &mut answer.reply {
            *line = line.and_then(|it| self.calls.original_line(self.probes.original_line(it)?));
        }
        let spent = record.fuel_spent(self.probes);
        self.stopwatch.charge(COST_OF_A_VISIT * spent);
        // The JVM spends a unit even on a statement that it then fails in.
        if spent >= FUEL - 2 {
            answer.reply = Reply::Timeout { line: None };
        }
        Ok(Ran { reply: answer.reply, record })
    }

    /// In the learner's file. `None` for code that was added.
    pub(super) fn line_of(&self, code: Node<'_>) -> Option<u32> {
        self.calls.original_line(self.probes.tree.line_of(code.start()))
    }

    pub(super) fn is_within(&self, site: Id, function: Node<'_>) -> bool {
        self.line_of(self.probes.node(site)).is_some()
            && self.probes.function_of(site).function_name() == function.function_name()
    }

    /// Those that `call`'s function was first given in a run. `None` if it wasn't called.
    pub(super) fn numbers_given(&self, call: &Call<'_>, record: &Record) -> Option<Vec<i64>> {
        let probes = self.probes;
        let is_its_start = |&site: &Id| {
            probes.is(site, Probe::Pass)
                && probes.node(site).function_name() == call.function.function_name()
        };
        let parameters = probes.parts(probes.all().find(is_its_start)?, Probe::Value);
        let numbers = parameters.zip(&call.arguments).filter(|(_, it)| **it == Argument::Number);
        numbers.map(|(site, _)| record.values(site).next()?.parse().ok()).collect()
    }

    pub(super) fn done(&self, step: Step, way: &Way) -> Piece {
        let function = self.call_of(way).and_then(|call| call.function.function_name());
        Piece { step, state: State::Done, function: function.map(String::from) }
    }

    /// `cells` is how many its loops should have gone over.
    pub(super) fn wrong(
        &self,
        step: Step,
        way: &Way,
        frame: &Frame,
        ran: &Ran,
        got: Got,
        cells: usize,
    ) -> Piece {
        let function = self.function_of(way);
        let mut lines = match ran.reply {
            Reply::Crash { line: Some(line), .. } => vec![line],
            _ => self.telling_lines(function, &ran.record, &got, cells),
        };
        lines.extend(lines.is_empty().then(|| function.tree.line_of(function.start())));
        let placement = (step == Step::Test).then_some(frame.placement);
        let miss = Miss { lines, call: self.as_code(way, frame), case: frame.case, placement, got };
        Piece { state: State::Wrong(Box::new(miss)), ..self.done(step, way) }
    }

    /// The lines of `function` that ran and decide what comes out, the likeliest first.
    fn telling_lines(
        &self,
        function: Node<'_>,
        record: &Record,
        got: &Got,
        cells: usize,
    ) -> Vec<u32> {
        let probes = self.probes;
        let is_plain = |&site: &Id| match probes.site(site).probe {
            Probe::Statement => {
                !probes.node(site).children().any(Node::is_block) && !probes.node(site).is_loop()
            }
            probe => probe == Probe::Condition,
        };
        let ran =
            probes.all().filter(|&site| record.has_run(site) && self.is_within(site, function));
        let ran: Vec<Id> = ran.filter(is_plain).collect();
        let those_with = |is_wanted: fn(Node<'_>) -> bool| -> Vec<Id> {
            ran.iter().copied().filter(|&site| own_code(probes.node(site)).any(is_wanted)).collect()
        };
        let on_cells = those_with(|it| it.as_cell().is_some());
        let on_sizes = those_with(|it| it.is_operation(&["+", "-", "*"]));
        let sites = match got {
            Got::Nothing => ran.last().into_iter().copied().collect(),
            Got::NarrowBoard(..) => on_sizes,
            // The fault of rows that are shared, among themselves or with the board, is where they are made.
            _ if got.has_equal_rows() || matches!(got, Got::ChangedBoard) => {
                let makes_a_grid = |&site: &Id| {
                    let values = probes.parts(site, Probe::Value).flat_map(|it| record.values(it));
                    values.take(1).any(|text| Value::parse(text).rows().is_some())
                };
                let writes = those_with(|it| it.as_cell().is_some() && it.is_target());
                ran.iter().copied().find(makes_a_grid).into_iter().chain(writes).collect()
            }
            // A test decides last, after its guards and after it has laid the key.
            Got::Answer(_) => {
                let is_a_decision =
                    |&site: &Id| own_code(probes.node(site)).any(Node::is_comparison);
                [ran.iter().rev().copied().filter(is_a_decision).collect(), on_cells.clone()]
                    .concat()
            }
            _ => [
                on_cells.clone(),
                on_sizes,
                those_with(|it| it.is(Role::Call) && it.measured().is_none()),
            ]
            .concat(),
        };
        // Loops that pass over too few cells are likelier than what they do to each.
        let is_short = |&&site: &&Id| (record.visits(site) as usize) < cells;
        let is_a_test = matches!(got, Got::Answer(_));
        let short = if is_a_test { sites.first() } else { on_cells.first() }
            .filter(is_short)
            .filter(|_| matches!(got, Got::Grid(_) | Got::Answer(true)));
        let loops = short.into_iter().flat_map(|&site| probes.node(site).loops());
        let nodes = loops.chain(sites.iter().copied().map(|site| probes.node(site)));
        nodes.filter_map(|it| self.line_of(it)).collect()
    }

    fn as_code(&self, way: &Way, frame: &Frame) -> String {
        let function = self.function_of(way);
        let arguments =
            self.call_of(way).map_or(&[Argument::Key, Argument::Lock][..], |it| &it.arguments);
        let mut numbers = way.numbers.iter().map(|&number| frame.value_of(number));
        let shown =
            arguments.iter().zip(function.parameters()).map(
                |(argument, parameter)| match argument {
                    Argument::Key => "key".to_owned(),
                    Argument::Lock => "lock".to_owned(),
                    Argument::Board => "board".to_owned(),
                    Argument::Number => {
                        format!("{}={}", parameter.name, numbers.next().unwrap_or(0))
                    }
                },
            );
        format!(
            "{}({})",
            function.function_name().unwrap_or(""),
            shown.collect::<Vec<_>>().join(", ")
        )
    }
}
