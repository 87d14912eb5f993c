//! Reads the code, without running it, for its search loop and for the lines of each step.
//!
//! `spine` finds the loops of the search. `dissection` walks from `solution` down to the innermost,
//! and gives each statement that it passes to a step, by what `flow` says the statement is made from.
//! `round` does the same within that loop.
//! Nothing here is a verdict: a wrong guess marks a wrong line, or leaves a step unknown.

mod dissection;
mod flow;
mod lines;
mod round;
mod shapes;
mod spine;

use std::collections::BTreeMap;

use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Node, Role, Tree};

use crate::Step;
pub(crate) use lines::Lines;
pub(crate) use spine::{runs_for_each, tail};

#[derive(Default)]
pub(crate) struct Anatomy<'t> {
    lines: BTreeMap<Step, Lines>,
    /// The innermost loops of the search. One pass through the body of one is a *round*.
    pub(crate) rounds: Vec<Round<'t>>,
    /// The statements that turn the key from round to round, if each can be left out as a whole.
    pub(crate) turns: Vec<Node<'t>>,
    pub(crate) shortcuts: Vec<Shortcut<'t>>,
    /// The lines that count the turns, and the number that they seem to say.
    pub(crate) turn_loop: Lines,
    pub(crate) turns_written: Option<i64>,
    /// Those of the functions that turn. A key that is passed by value there stays as it was.
    pub(crate) turn_signatures: Lines,
    /// Whether any loop of the search is not the turn's.
    pub(crate) has_slide: bool,
    /// The lines that move the cells of the key within its own array, from one round to the next.
    pub(crate) shifts: Lines,
    /// Whether the lock is copied into something else before the key comes.
    pub(crate) has_board: bool,
    /// The lines that say yes, and those of the search's loops that jump out of a round.
    pub(crate) decision: Lines,
    pub(crate) exits: Lines,
    /// The lines that make and change what one round hands on to the next.
    pub(crate) leftovers: Lines,
    /// Whether the yes depends on any cell.
    pub(crate) compares_grids: bool,
    /// The lines beside those that decide, which make or compare what the yes depends on.
    pub(crate) comparison: Lines,
    pub(crate) loop_headers: Lines,
    /// Lines that seldom have a fault: a length, a first value, or the last `return` of a function.
    pub(crate) routine: Lines,
}

pub(crate) struct Round<'t> {
    /// A loop, a lambda or a comprehension.
    pub(crate) repeater: Node<'t>,
    /// The statements of its body that later rounds depend on: a turn, or the step of a `while`.
    pub(crate) carried: Vec<Node<'t>>,
    /// If there are several, as for four keys side by side, then each counts as a round.
    pub(crate) tests: Vec<Node<'t>>,
}

/// An `if` that can answer, or skip rounds, without the search.
pub(crate) struct Shortcut<'t> {
    pub(crate) condition: Node<'t>,
    pub(crate) lines: Lines,
}

impl<'t> Anatomy<'t> {
    pub(crate) fn of(tree: &'t Tree) -> Self {
        let mut anatomy =
            Self { loop_headers: lines::loop_headers(tree.node(0)), ..Self::default() };
        let is_routine = |&statement: &Node<'_>| {
            // Where a `return` stands within a loop can be the very fault.
            let is_plain = shapes::has_only_constants(statement)
                && !(statement.is(Role::Return) && statement.outer_statement().is_some());
            shapes::is_plain_length(statement) || is_plain
        };
        let (routine, others): (Vec<_>, Vec<_>) = tree.statements().partition(is_routine);
        let first_lines = |statements: Vec<Node<'_>>| {
            statements.iter().map(|statement| tree.line_of(statement.start())).collect::<Lines>()
        };
        anatomy.routine = &first_lines(routine) - &first_lines(others);
        let paths = spine::deepest(tree);
        paths.iter().for_each(|path| dissection::dissect(path, &paths, &mut anatomy));
        if paths.is_empty() {
            // Nothing ever says yes, so all there is to point at is where the function ends.
            let last = tree.function_named(SOLUTION).and_then(Node::body).and_then(Node::last_part);
            anatomy.decision = last.map(lines::own).unwrap_or_default();
        }
        anatomy
    }

    pub(crate) fn lines(&self, step: Step) -> Lines {
        self.lines.get(&step).cloned().unwrap_or_default()
    }

    /// The steps that `line` belongs to.
    pub(crate) fn steps_at(&self, line: u32) -> Vec<Step> {
        self.lines
            .iter()
            .filter(|(_, lines)| lines.contains(&line))
            .map(|(&step, _)| step)
            .collect()
    }

    fn give(&mut self, step: Step, lines: Lines) {
        self.lines.entry(step).or_default().extend(lines);
    }
}
