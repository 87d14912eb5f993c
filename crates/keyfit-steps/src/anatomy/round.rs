//! Gives each statement of a round to a step, and finds those that must run even when it doesn't.

use keyfit_source::syntax::{Kind, Node, Role};

use super::dissection::Dissection;
use super::flow::{Names, Origin, callee, functions_called, is_leaf, reads, writes};
use super::shapes::{self, has_jump, statements_of};
use super::spine::{guards, runs_for_each, tail};
use super::{Round, lines};
use crate::Step;

/// What a round has done with the key so far.
#[derive(Default)]
struct Progress<'t> {
    /// The variables that the key has been laid on.
    stamped: Names<'t>,
    /// Those of them that have been looked at since. To write one again is to take the key out.
    inspected: Names<'t>,
}

impl<'t> Dissection<'_, 't> {
    /// `hop` is the yes within it, or the call that leads to the yes.
    pub(super) fn round(&mut self, repeater: Node<'t>, hop: Node<'t>) {
        let mut statements = statements_of(repeater.children().find(|child| child.is_block()));
        let carried = self.carried(&statements, hop);
        carried.iter().for_each(|&statement| self.beside_the_search(statement, false));
        statements.retain(|statement| !carried.contains(statement));
        statements.extend(tail(repeater).filter(|_| !repeater.is_loop()));

        let yeses: Vec<_> = self
            .all_paths
            .iter()
            .flat_map(|path| path.hops.last())
            .copied()
            .filter(|&yes| repeater.contains(yes))
            .collect();
        if self.anatomy.rounds.iter().all(|known| known.repeater != repeater) {
            self.anatomy.rounds.push(Round { repeater, carried, tests: tests(repeater, &yeses) });
        }
        // In most languages a `return` there leaves only the lambda, and so the yes is lost.
        if runs_for_each(repeater) {
            self.anatomy.give(Step::Test, [repeater.tree.line_of(repeater.start())].into());
        }
        let says_yes = |statement: &Node<'t>| yeses.iter().any(|&yes| statement.contains(yes));
        let leaves_the_loop = |jump: &Node<'t>| {
            jump.is(Role::Return) || (jump.is(Role::Break) && jump.loops().next() == Some(repeater))
        };
        let exits = repeater.walk().filter(leaves_the_loop).filter(|jump| !says_yes(jump));
        self.anatomy.exits.extend(exits.flat_map(lines::own));

        let end = statements.iter().rposition(says_yes).map_or(statements.len(), |last| last + 1);
        let (deciding, after) = statements.split_at(end);
        self.find_leftovers(repeater, &statements);
        self.try_placement(deciding, true);
        deciding.last().into_iter().for_each(|&last| self.decide(last));
        for &statement in after.iter().filter(|&&statement| !has_jump(statement)) {
            self.anatomy.give(Step::Restore, lines::with_callees(statement));
        }
    }

    /// A variable from outside the round, which the round both changes and reads.
    fn find_leftovers(&mut self, repeater: Node<'t>, statements: &[Node<'t>]) {
        let (tree, read) = (repeater.tree, reads(repeater));
        let leaves =
            statements.iter().flat_map(|statement| statement.walk()).filter(|&node| is_leaf(node));
        let outer = tree.variables_at(repeater.start());
        for leaf in leaves {
            let written = writes(leaf);
            for variable in outer.iter().filter(|variable| {
                written.contains(&*variable.name) && read.contains(&*variable.name)
            }) {
                self.anatomy.leftovers.insert(tree.line_of(tree.node(variable.binding).start()));
                self.anatomy.leftovers.extend(lines::own(leaf));
            }
        }
    }

    /// A turn, what that needs, and the step of a `while`.
    fn carried(&self, statements: &[Node<'t>], hop: Node<'t>) -> Vec<Node<'t>> {
        let (mut carried, mut needed) = (Vec::new(), Names::new());
        for &statement in statements.iter().rev() {
            let (origin, written) = (self.origins.of(statement), writes(statement));
            let is_a_step =
                self.loops.iter().any(|&(repeater, _)| shapes::steps(statement, repeater))
                    && !origin.has(Origin::LOCK);
            let changes_the_key =
                written.iter().any(|name| self.origins.named(name).is_key_alone());
            let ignores_the_placement = !origin.has(Origin::LOCK) && origin.counters() <= 1;
            let serves_later_rounds =
                ignores_the_placement && (changes_the_key || !written.is_disjoint(&needed));
            // It turns the lock, or moves a key that has been padded to the lock's size.
            let changes_a_grid = shapes::rewrites(statement)
                && origin.has_cells()
                && origin.counters() == 0
                && !shapes::sets_a(Kind::Number, statement)
                && written.iter().any(|name| self.origins.named(name).has_cells());
            if !statement.contains(hop)
                && !has_jump(statement)
                && (is_a_step || serves_later_rounds || changes_a_grid)
            {
                needed.extend(reads(statement));
                carried.insert(0, statement);
            }
        }
        carried
    }

    /// The statements of a round, up to its yes. `may_enter`: those of a function that is the whole
    /// test are taken one by one too.
    fn try_placement(&mut self, statements: &[Node<'t>], may_enter: bool) {
        let mut progress = Progress::default();
        for &statement in statements {
            let (origin, written) = (self.origins.of(statement), writes(statement));
            let prepares = statements.last() != Some(&statement) && !has_jump(statement);
            let is_fresh = progress.stamped.is_empty();
            let calls: Vec<_> =
                statement.walk().filter_map(|call| Some((call, callee(call)?))).collect();
            self.anatomy.compares_grids |= origin.has(Origin::KEY) && calls.is_empty();

            if prepares && !written.is_disjoint(&progress.inspected) {
                self.anatomy.give(Step::Restore, lines::with_callees(statement));
            } else if prepares
                && origin.is_key_alone()
                && origin.counters() == 1
                && !statement.is_loop()
            {
                self.anatomy.give(Step::Turn, lines::with_callees(statement));
            } else if prepares && is_fresh && makes_a_board(statement, origin) {
                self.board(statement);
            } else if let [(call, function)] = calls[..]
                && may_enter
                && is_fresh
                && origin.has(Origin::KEY)
                && origin.has(Origin::LOCK)
                && function.body().is_some()
                && !function.contains(call)
            {
                self.anatomy.give(Step::Test, lines::own(statement));
                let inside = self.origins.entering(call, function);
                let outside = std::mem::replace(&mut self.origins, inside);
                self.try_placement(&statements_of(function.body()), false);
                self.origins = outside;
            } else {
                self.part_of_the_test(statement, origin, &progress);
            }

            let looked_at = reads(statement).into_iter().filter(|name| !written.contains(name));
            progress.inspected.extend(looked_at.filter(|name| progress.stamped.contains(name)));
            if origin.has(Origin::KEY) && origin.counters() > 0 {
                progress.stamped.extend(&written);
            }
            self.origins.absorb(statement);
        }
    }

    fn part_of_the_test(&mut self, statement: Node<'t>, origin: Origin, progress: &Progress<'t>) {
        self.anatomy.give(Step::Test, lines::with_callees(statement));
        // The key may be turned as it is read, by other subscripts for each rotation.
        let all_code = functions_called(statement).into_iter().chain([statement]);
        self.anatomy.give(
            Step::Turn,
            all_code.flat_map(shapes::branches_by_rotation).flat_map(lines::own).collect(),
        );
        let skips_some_offsets =
            has_jump(statement) && !origin.has_cells() && origin.counters() > 0;
        if skips_some_offsets {
            self.anatomy.give(Step::Slide, lines::own(statement));
        }
        // An `else` that takes the key out again.
        let otherwise = statement.part(2).filter(|_| statement.is(Role::If));
        if let Some(branch) =
            otherwise.filter(|&branch| !writes(branch).is_disjoint(&progress.stamped))
        {
            self.anatomy.give(Step::Restore, lines::with_callees(branch));
        }
    }

    /// The statement that says yes.
    pub(super) fn decide(&mut self, statement: Node<'t>) {
        self.anatomy.decision.extend(lines::own(statement));
        guards(statement).into_iter().chain([statement]).for_each(|code| self.compare(code));
        if self.loops.is_empty() {
            self.anatomy.give(Step::Test, lines::with_callees(statement));
        }
        // A recursion that is given a new grid each time, and not an offset.
        for function in functions_called(statement).into_iter().chain(statement.function()) {
            let given = function
                .walk()
                .filter(|&call| callee(call) == Some(function))
                .flat_map(Node::arguments);
            let made = given
                .filter(|&argument| callee(argument).is_some() && argument.kind() != Kind::Number);
            let keys: Vec<_> =
                made.filter(|&argument| self.origins.of(argument).is_key_alone()).collect();
            self.anatomy.shifts.extend(keys.into_iter().flat_map(lines::with_callees));
        }
    }

    /// Code on which the yes depends.
    pub(super) fn compare(&mut self, code: Node<'t>) {
        let asked = code.walk().find_map(callee);
        let origin = self.origins.of(code);
        self.anatomy.compares_grids |= origin.has_cells() && !asked.is_some_and(shapes::is_a_stub);
        self.anatomy
            .comparison
            .extend(asked.and_then(Node::body).into_iter().chain([code]).flat_map(lines::own));
    }
}

/// Whether it makes a grid that has nothing of the key or of the placement.
fn makes_a_board(statement: Node<'_>, origin: Origin) -> bool {
    let allocates = statement
        .walk()
        .any(|node| matches!(node.role(), Role::Call | Role::Subscript | Role::Comprehension))
        || shapes::sets_a(Kind::Grid, statement);
    let is_a_grid =
        (allocates || origin.has(Origin::LOCK)) && !shapes::sets_a(Kind::Number, statement);
    is_a_grid
        && !origin.has(Origin::KEY)
        && origin.counters() == 0
        && !shapes::is_plain_length(statement)
}

/// The conditions in a round that each say yes on their own.
fn tests<'t>(repeater: Node<'t>, yeses: &[Node<'t>]) -> Vec<Node<'t>> {
    let condition_of = |&yes: &Node<'t>| match yes.role() {
        Role::Boolean => {
            guards(yes).into_iter().take_while(|&guard| repeater.contains(guard)).last()
        }
        _ => yes.is_logical().then_some(yes),
    };
    let mut found: Vec<_> =
        yeses.iter().filter_map(condition_of).flat_map(shapes::alternatives).collect();
    // A flag that an earlier test has set is not a test of its own.
    found.retain(|&condition| !shapes::tests_only_flags(condition));
    found.sort_by_key(|condition| condition.index);
    found.dedup();
    found
}
