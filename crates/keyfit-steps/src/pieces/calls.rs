//! Adds to `solution` the code that calls one of the file's functions, and shows what came of it.
//!
//! ```text
//! def solution(key, lock):
//!     n = len(lock)                  # The learner's own start, which may set what a helper needs
//!     if on[CALL] > 0:
//!         board = …                  # The lock within a margin, perhaps with the key laid on it
//!         for i in range(2):         # A test may need the setup to fill a global board first
//!             if on[FIRST_CALL + i] == 1: see(RESULT, rotate(key))
//!             if on[FIRST_CALL + i] == 2: see(RESULT, fits(board, key, on[NUMBERS], on[NUMBERS + 1]))
//!         see(KEY, key)              # A turn may work in place
//!         return False
//! ```
//!
//! Each way to hand out the grids is a call of its own. The numbers are switches, so one build serves all.

use keyfit_check::protocol::SITES;
use keyfit_source::languages::fill;
use keyfit_source::syntax::{Kind, Node, Role, Tree, Variable};
use keyfit_source::{Language, SOLUTION};

use super::gives_up;
use crate::probes::{Id, changed_within};

/// The last sites are ours. These are switches. `CALL` counts from 1, and 0 runs the learner's `solution`.
pub(super) const FIRST_CALL: Id = SITES - 33;
pub(super) const CALL: Id = FIRST_CALL + 1;
pub(super) const BOARD_SIDE: Id = CALL + 1;
pub(super) const MARGIN: Id = CALL + 2;
/// How many rows of the lock are copied to the board, and of the key laid on it at the row and the column.
pub(super) const LOCK_ROWS: Id = CALL + 3;
pub(super) const KEY_ROWS: Id = CALL + 4;
pub(super) const ROW: Id = CALL + 5;
pub(super) const COL: Id = CALL + 6;
pub(super) const NUMBERS: Id = CALL + 7;
/// A switch can't be negative, so each of the numbers is sent with this much added.
pub(super) const BIAS: i64 = 100;

/// These show values: the board after a call, the result, and then the key, the lock and each global
/// that a function may change.
pub(super) const BOARD_AFTER: Id = CALL + 16;
pub(super) const RESULT: Id = CALL + 17;

const MOST_NUMBERS: usize = 5;
const BOARD: &str = "keyfit_board";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Argument {
    Key,
    Lock,
    Board,
    Number,
}

pub(super) struct Call<'t> {
    pub(super) function: Node<'t>,
    pub(super) arguments: Vec<Argument>,
}

impl Call<'_> {
    pub(super) fn takes(&self, argument: Argument) -> bool {
        self.arguments.contains(&argument)
    }

    pub(super) fn numbers(&self) -> usize {
        self.arguments.iter().filter(|&&it| it == Argument::Number).count()
    }
}

pub(super) struct Calls<'t> {
    language: Language,
    pub(super) solution: Node<'t>,
    /// Where the code is added, and the indentation there.
    offset: usize,
    indent: &'t str,
    pub(super) all: Vec<Call<'t>>,
    /// The lines that make those calls.
    added: Vec<String>,
}

impl<'t> Calls<'t> {
    pub(super) fn to_each_function(language: Language, tree: &'t Tree) -> Option<Self> {
        let solution = tree.function_named(SOLUTION).filter(|it| it.parameters().len() == 2)?;
        let body = solution.body()?;
        let start_of_the_search = body.parts().into_iter().find(|&it| !only_prepares(it, solution));
        let end = body.last_part().map_or(body.start() + 1, Node::end);
        let offset = start_of_the_search.map_or(end, Node::start);
        let first_line = tree.text[..body.part(0).unwrap_or(body).start()].rsplit('\n').next()?;
        let indent = &first_line[..first_line.len() - first_line.trim_start().len()];

        let class_of = |function: Node<'t>| function.ancestors().find(|it| it.is(Role::Class));
        let left_alone = tree.functions_to_leave_alone();
        let can_be_called = |function: &Node<'t>| {
            let is_ours = |name| name == SOLUTION || name == "main" || left_alone.contains(&name);
            function.function_name().is_some_and(|name| !is_ours(name))
                && function.function().is_none_or(|outer| outer == solution)
                && class_of(*function).is_none_or(|class| Some(class) == class_of(solution))
        };
        let all = tree.nodes().filter(can_be_called).flat_map(|function| {
            let lists = argument_lists(language, function);
            lists.into_iter().map(move |arguments| Call { function, arguments })
        });
        let calls =
            Self { language, solution, offset, indent, all: all.collect(), added: Vec::new() };
        Some(Self { added: calls.lines_to_add(), ..calls })
    }

    pub(super) fn program(&self) -> String {
        let (before, after) = self.solution.tree.text.split_at(self.offset);
        let line_break = format!("\n{}", self.indent);
        [before, &self.added.join(&line_break), after].join(&line_break)
    }

    /// The learner's number for a line of the program. `None` for one that was added.
    pub(super) fn original_line(&self, line: u32) -> Option<u32> {
        let split = self.solution.tree.line_of(self.offset);
        let moved_back = || line.checked_sub(self.added.len() as u32 + 1).filter(|&it| it >= split);
        if line <= split { Some(line) } else { moved_back() }
    }

    /// Returns whether there were any.
    pub(super) fn drop_those_at(&mut self, lines: &[u32]) -> bool {
        let first = self.solution.tree.line_of(self.offset) as usize + 1;
        let mut lines_of_calls = (first + self.lines_before_the_calls().len()) as u32..;
        let count = self.all.len();
        self.all.retain(|_| lines_of_calls.next().is_some_and(|line| !lines.contains(&line)));
        self.added = self.lines_to_add();
        self.all.len() < count
    }

    fn lines_to_add(&self) -> Vec<String> {
        let spelling = self.language.spelling();
        let close = if spelling.has_braces { "}" } else { "" };
        let globals = self.all.iter().flat_map(|call| changed_within(call.function));
        let mut globals: Vec<&str> =
            globals.filter(|it| self.is_a_global_list(*it)).map(Node::text).collect();
        globals.sort_unstable();
        globals.dedup();
        let changed = self.grids().into_iter().chain(globals);

        let mut lines = self.lines_before_the_calls();
        lines.extend((1..).zip(&self.all).map(|(number, call)| self.line_of_a_call(number, call)));
        lines.push(format!("  {}; {close}", self.see(BOARD_AFTER, BOARD)));
        lines.extend(
            (RESULT + 1..SITES).zip(changed).map(|(site, it)| format!(" {};", self.see(site, it))),
        );
        lines.push(format!(" return {}; {close}", spelling.false_and_true[0]));
        lines
    }

    fn lines_before_the_calls(&self) -> Vec<String> {
        let (spelling, [key, lock]) = (self.language.spelling(), self.grids());
        let [side, margin, row, col] = [BOARD_SIDE, MARGIN, ROW, COL].map(|site| self.switch(site));
        // The file may do without `using namespace std`.
        let blank = fill(spelling.blank_grid, &side).replace("vector<", "std::vector<");
        let (open, close_two) = if spelling.has_braces { (" {", "} }") } else { (":", "") };
        let count = |counter, end: &str| {
            fill(spelling.counting_loop, end).replace("{counter}", counter) + open
        };
        let mut lines = vec![
            self.only_if(&format!("{} > 0", self.switch(CALL))) + open,
            format!(" {}{BOARD} = {blank};", spelling.new_number_and_grid[1]),
        ];
        for (grid, rows, top, left) in
            [(lock, LOCK_ROWS, &margin, &margin), (key, KEY_ROWS, &row, &col)]
        {
            lines.extend([
                format!(" {}", count("keyfit_r", &self.switch(rows))),
                format!("  {}", count("keyfit_c", &self.switch(rows))),
                format!("   {BOARD}[keyfit_r + {top}][keyfit_c + {left}] += {grid}[keyfit_r][keyfit_c]; {close_two}"),
            ]);
        }
        lines.push(format!(" {}", count("keyfit_i", "2")));
        lines
    }

    fn line_of_a_call(&self, number: usize, call: &Call<'_>) -> String {
        let ([key, lock], mut switches) = (self.grids(), NUMBERS..);
        let argument = |argument: &Argument| match argument {
            Argument::Key => key.to_owned(),
            Argument::Lock => lock.to_owned(),
            Argument::Board => BOARD.to_owned(),
            Argument::Number => format!("{} - {BIAS}", self.switch(switches.next().unwrap_or(0))),
        };
        let arguments: Vec<String> = call.arguments.iter().map(argument).collect();
        let code =
            format!("{}({})", call.function.function_name().unwrap_or(""), arguments.join(", "));
        let is_void = call.function.child_in("type").is_some_and(|it| it.text() == "void");
        let statement = if is_void { code } else { self.see(RESULT, &code) };
        let chosen = fill(self.language.trials().switch, &format!("{FIRST_CALL} + keyfit_i"));
        let colon = if self.language.spelling().has_braces { "" } else { ":" };
        format!("  {}{colon} {statement};", self.only_if(&format!("{chosen} == {number}")))
    }

    fn is_a_global_list(&self, name: Node<'_>) -> bool {
        let is_global = |it: &&Variable| {
            let is_outside = name.tree.node(it.binding).function().is_none();
            it.name == name.text() && is_outside && it.kind != Kind::Number
        };
        name.tree.variables_at(self.offset).iter().any(is_global)
    }

    /// What `solution` calls the key and the lock.
    fn grids(&self) -> [&'t str; 2] {
        let parameters = self.solution.parameters();
        [&parameters[0].name, &parameters[1].name]
    }

    fn switch(&self, site: Id) -> String {
        fill(self.language.trials().switch, &site.to_string())
    }

    fn see(&self, site: Id, value: &str) -> String {
        fill(&self.language.trials().see_index.replace("{site}", &site.to_string()), value)
    }

    fn only_if(&self, condition: &str) -> String {
        let has_braces = self.language.spelling().has_braces;
        if has_braces { format!("if ({condition})") } else { format!("if {condition}") }
    }
}

/// Whether a statement of `solution` defines a function, or else calls none, returns nothing, and leaves
/// the two grids as they were given.
fn only_prepares(statement: Node<'_>, solution: Node<'_>) -> bool {
    let calls_the_file = |node: Node<'_>| {
        let name = node.label().filter(|_| node.is(Role::Call));
        name.is_some_and(|name| node.tree.function_named(name.text()).is_some())
    };
    let [key, lock] = [0, 1].map(|position| &solution.parameters()[position].name);
    // A library call that is given the lock only copies from it.
    let is_a_grid = |name: &Node<'_>| {
        let is_an_argument = name.ancestors().any(|outer| outer.is(Role::Arguments));
        name.text() == key || (name.text() == lock && !is_an_argument)
    };
    let ends_or_calls = |node: Node<'_>| node.is(Role::Return) || calls_the_file(node);
    let does_more = gives_up(statement)
        || statement.walk().any(ends_or_calls)
        || changed_within(statement).iter().any(is_a_grid);
    statement.walk().any(Node::is_function) || !does_more
}

/// Each grid is given at most once.
fn argument_lists(language: Language, function: Node<'_>) -> Vec<Vec<Argument>> {
    use Argument::{Board, Key, Lock, Number};
    let mut lists = vec![Vec::new()];
    for parameter in function.parameters() {
        let choices: &[Argument] = match parameter.kind {
            // This only spares runs.
            Kind::Grid | Kind::Unknown if parameter.name == "key" => &[Key],
            Kind::Number => &[Number],
            Kind::List if language.is_compiled() => &[],
            Kind::Unknown if !language.is_compiled() => &[Key, Board, Lock, Number],
            Kind::Grid | Kind::List | Kind::Unknown => &[Key, Board, Lock],
            Kind::Boolean | Kind::Text => &[],
        };
        let longer = |list: &Vec<Argument>| {
            let unused = choices.iter().filter(|&it| *it == Number || !list.contains(it));
            unused.map(|&it| [&list[..], &[it]].concat()).collect::<Vec<_>>()
        };
        lists = lists.iter().flat_map(longer).collect();
        lists.retain(|list| list.iter().filter(|&&it| it == Number).count() <= MOST_NUMBERS);
    }
    lists
}
