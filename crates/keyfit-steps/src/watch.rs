//! A record as the moments of a run, in the learner's own lines and names. A page steps through them.

use std::collections::BTreeMap;

use keyfit_check::Case;
use keyfit_source::syntax::{Node, Role};

use crate::probes::{Id, Probe, root};
use crate::record::Event;
use crate::rounds::{Recorded, Rounds};
use crate::search::Search;
use crate::value::Value;

/// A comprehension reads many cells on one line. So many make a moment.
const CELLS_IN_A_MOMENT: usize = 3;

#[derive(Clone, Debug)]
pub struct Watch {
    pub case: Case,
    pub variables: Vec<Watched>,
    pub moments: Vec<Moment>,
    /// The run went on after the last moment.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched {
    pub name: String,
    /// The number of its function. `None` for a global variable or a field.
    pub function: Option<usize>,
}

/// One line has run.
#[derive(Clone, Debug)]
pub struct Moment {
    pub line: u32,
    pub function: usize,
    pub start: Option<Start>,
    /// Each has the position of its variable.
    pub values: Vec<(usize, Value)>,
    pub cells: Vec<Touch>,
    site: Id,
    /// How many rounds had begun by then.
    pub(crate) rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Call,
    Turn,
    Placement,
}

/// A cell that was read or written. The indices are as the code gave them, and may lie outside.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub variable: usize,
    pub row: i64,
    pub col: i64,
    pub written: Option<i64>,
}

impl Watch {
    pub(crate) fn of(search: &Search<'_>, rounds: &Rounds<'_>, case: Case, run: &Recorded) -> Self {
        let record = &run.record;
        let is_cut = run.is_out_of_fuel || record.all_visits() > record.events.len() as u64;
        let watch = Self { case, variables: Vec::new(), moments: Vec::new(), is_cut };
        let (indices, positions, placements) =
            (BTreeMap::new(), BTreeMap::new(), search.innermost());
        let mut reader =
            Reader { search, watch, indices, positions, placements, rounds: 0, is_begun: true };
        for event in &record.events {
            reader.read(event, rounds.starts_a_round(event.site));
        }
        reader.watch
    }

    /// In `round`, if the run comes to it: the last time that `line` runs there, or else the round's start.
    /// Without a round it is the last time that `line` runs at all, and without that the end.
    pub(crate) fn first_wrong(&self, round: Option<u32>, line: Option<u32>) -> Option<usize> {
        let is_in_the_round = |moment: &Moment| Some(moment.rounds) == round.map(|round| round + 1);
        let is_on_the_line = |moment: &Moment| Some(moment.line) == line;
        let touches_a_two =
            |moment: &Moment| moment.cells.iter().any(|cell| cell.written == Some(2));
        let first = |is_wanted: &dyn Fn(&Moment) -> bool| self.moments.iter().position(is_wanted);
        let last = |is_wanted: &dyn Fn(&Moment) -> bool| self.moments.iter().rposition(is_wanted);
        let collision = first(&|it| is_in_the_round(it) && touches_a_two(it))
            .and_then(|at| self.moments[at].cells.last());
        let reads_it = |moment: &Moment| {
            moment
                .cells
                .iter()
                .any(|cell| collision.is_some_and(|it| (it.row, it.col) == (cell.row, cell.col)))
        };
        first(&|it| is_in_the_round(it) && is_on_the_line(it) && reads_it(it))
            .or_else(|| last(&|it| is_in_the_round(it) && is_on_the_line(it)))
            .or_else(|| first(&is_in_the_round))
            .or_else(|| last(&is_on_the_line))
            .or(self.moments.len().checked_sub(1))
    }

    /// The last value of each variable, up to and with a moment. A cell that was written since is left out.
    pub(crate) fn values_at(&self, moment: usize) -> BTreeMap<usize, &Value> {
        let values = self.moments[..=moment].iter().flat_map(|moment| &moment.values);
        values.map(|(variable, value)| (*variable, value)).collect()
    }
}

struct Reader<'a, 't> {
    search: &'a Search<'t>,
    watch: Watch,
    /// The last value of each index, and the position of each variable, by the index of its node.
    indices: BTreeMap<usize, i64>,
    positions: BTreeMap<usize, usize>,
    placements: Vec<Id>,
    rounds: u32,
    /// False between the values that a pass starts with and the pass's own event, which share one moment.
    is_begun: bool,
}

impl<'t> Reader<'_, 't> {
    fn read(&mut self, Event { site, value }: &Event, starts_a_round: bool) {
        let probes = self.search.probes;
        let (node, owner) = (probes.node(*site), probes.site(*site).within.unwrap_or(*site));
        self.rounds += u32::from(starts_a_round);
        match probes.site(*site).probe {
            Probe::Statement => self.begin(*site),
            Probe::Pass => {
                self.come_to(*site);
                self.is_begun = true;
                let start = self.start_of(*site);
                self.with_the_moment(|moment| moment.start = start);
            }
            // It is a part of its `if`, unless it has a line of its own.
            Probe::Condition
                if self.watch.moments.last().is_some_and(|it| it.line == probes.line(*site)) => {}
            Probe::Condition => self.begin(*site),
            Probe::Index => self.index(node, owner, value),
            Probe::Value | Probe::Glance => {
                self.come_to(owner);
                self.value(node, Value::parse(value));
            }
        }
        let rounds = self.rounds;
        self.with_the_moment(|moment| moment.rounds = rounds);
    }

    fn with_the_moment(&mut self, change: impl FnOnce(&mut Moment)) {
        if let Some(moment) = self.watch.moments.last_mut() {
            change(moment);
        }
    }

    fn begin(&mut self, site: Id) {
        let probes = self.search.probes;
        self.is_begun = !probes.is(site, Probe::Pass);
        self.watch.moments.push(Moment {
            line: probes.line(site),
            function: probes.function_of(site).index,
            start: None,
            values: Vec::new(),
            cells: Vec::new(),
            site,
            rounds: self.rounds,
        });
    }

    /// Goes on with the moment of `site`, or comes back to it from a function or a loop.
    fn come_to(&mut self, site: Id) {
        let is_a_new_pass = self.search.probes.is(site, Probe::Pass) && self.is_begun;
        if is_a_new_pass || self.watch.moments.last().is_none_or(|moment| moment.site != site) {
            self.begin(site);
        }
    }

    fn start_of(&self, pass: Id) -> Option<Start> {
        let level = self.search.levels.iter().find(|level| level.pass == pass);
        match level.map(|level| level.dimensions) {
            _ if self.search.probes.node(pass).is_function() => Some(Start::Call),
            Some(0) => Some(Start::Turn),
            _ => self.placements.contains(&pass).then_some(Start::Placement),
        }
    }

    fn variable(&mut self, name: Node<'t>) -> usize {
        let variables = &mut self.watch.variables;
        *self.positions.entry(name.index).or_insert_with(|| {
            let binding = name.variable().map(|variable| name.tree.node(variable.binding));
            let function = binding.and_then(Node::function).map(|function| function.index);
            let watched = Watched { name: name.text().to_owned(), function };
            variables.iter().position(|known| *known == watched).unwrap_or_else(|| {
                variables.push(watched);
                variables.len() - 1
            })
        })
    }

    /// `None` unless it is a cell of a grid that has a name, and both its indices are known.
    fn touch(&mut self, cell: Node<'t>) -> Option<Touch> {
        let (grid, row, col) = cell.as_cell().filter(|(grid, ..)| root(*grid) == Some(*grid))?;
        let [row, col] = [row, col].map(|it| it.literal().or(self.indices.get(&it.index).copied()));
        Some(Touch { row: row?, col: col?, variable: self.variable(grid), written: None })
    }

    fn index(&mut self, index: Node<'t>, owner: Id, value: &str) {
        let Ok(number) = value.parse() else { return };
        self.indices.insert(index.index, number);
        // The column comes last, unless it is a constant and so has no probe.
        let is_complete = |cell: &Node<'_>| {
            cell.as_cell()
                .is_some_and(|(_, row, col)| col == index || (row == index && col.is(Role::Number)))
        };
        let cell = index.ancestors().take(2).find(is_complete);
        let Some(touch) = cell.and_then(|cell| self.touch(cell)) else { return };
        let line = self.search.probes.line(owner);
        if self
            .watch
            .moments
            .last()
            .is_none_or(|it| it.line != line || it.cells.len() == CELLS_IN_A_MOMENT)
        {
            self.begin(owner);
            self.is_begun = true;
        }
        self.with_the_moment(|moment| moment.cells.push(touch));
    }

    fn value(&mut self, place: Node<'t>, value: Value) {
        if root(place) == Some(place) {
            let variable = self.variable(place);
            return self.with_the_moment(|moment| moment.values.push((variable, value)));
        }
        let written = match value {
            Value::Number(number) => Some(number),
            Value::Truth(truth) => Some(truth.into()),
            _ => None,
        };
        if let Some(touch) = self.touch(place) {
            self.with_the_moment(|moment| moment.cells.push(Touch { written, ..touch }));
        }
    }
}
