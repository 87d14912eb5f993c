//! A statement too many, or one in the wrong block.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::change::{Change, Side, else_before};
use crate::dialect::dedented;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::is_print;

const MISPLACED: &Purpose = &Purpose::new(
    "{old} is in the wrong place, so it runs at the wrong time.",
    "위치가 잘못되어 엉뚱한 때에 실행됩니다: {old}",
);
const EXTRA_STATEMENT: &Purpose = &Purpose::new(
    "This code spoils the result, and is not needed: {old}",
    "필요 없는 코드가 있어서 답이 틀립니다: {old}",
)
.with(Effect::RemovesAStatement);
const EXTRA_CONDITION: &Purpose = &Purpose::new(
    "The condition {old} doesn't belong here.",
    "여기에 있으면 안 되는 조건입니다: {old}",
)
.with(Effect::RemovesACondition);
const PRINTING: &Purpose =
    &Purpose::new("The printing takes the time.", "출력하는 데 시간이 너무 많이 걸립니다.")
        .with(Effect::SpeedsUp);

/// The most levels that a statement is moved in or out.
const MAX_LEVELS: usize = 4;

/// The most statements that it is moved past.
const MAX_DISTANCE: isize = 12;

/// Statements of one block that move together.
#[derive(Clone, Copy)]
struct Run<'t> {
    first: Node<'t>,
    last: Node<'t>,
    /// Each longer run from the same statement is one tier rarer.
    rank: usize,
}

impl<'t> Run<'t> {
    /// A statement by itself, with the next one or two, and with all that follow it.
    fn all_from(first: Node<'t>) -> Vec<Self> {
        let rest = first.parent().and_then(Node::last_part);
        let mut lasts: Vec<_> =
            (0..3).filter_map(|distance| first.neighbour(distance)).chain(rest).collect();
        lasts.dedup();
        let runs = lasts.into_iter().enumerate().map(|(rank, last)| Self { first, last, rank });
        runs.filter(|run| first.is_statement() && can_go(first, run.last)).collect()
    }

    fn contains(self, node: Node<'_>) -> bool {
        self.first.start() <= node.start() && node.end() <= self.last.end()
    }

    fn statements(self) -> impl Iterator<Item = Node<'t>> {
        (0..)
            .map_while(move |distance| self.first.neighbour(distance))
            .take_while(move |&next| self.contains(next))
    }

    /// Proposes to move it, if it makes sense at the new place. That is `tiers` rarer than the rule.
    fn offer(self, side: Side, beside: Node<'_>, tiers: usize, out: &mut Proposals<'_>) {
        let is_unreachable =
            if side == Side::After { beside.is_jump() } else { self.last.is_jump() };
        let declares = self.statements().any(|statement| statement.is(Role::Declaration));
        if beside.is_statement()
            && !is_unreachable
            && self.works_at(side, beside)
            && (!declares || self.stays_in_reach(side, beside))
        {
            let mut changes = [
                Change::Remove { first: self.first.index, last: self.last.index },
                Change::Insert {
                    beside: beside.index,
                    side,
                    code: dedented(self.first, self.last),
                    declares,
                },
            ];
            // A `return` takes the place of one that it would leave unreachable.
            let displaced =
                beside.neighbour(1).filter(|it| side == Side::After && it.is(Role::Return));
            if let Some(displaced) = displaced.filter(|_| self.last.is(Role::Return)) {
                changes[1] = Change::replace_statement(displaced, &dedented(self.first, self.last));
            }
            out.offer(MISPLACED, changes).about(first_line(self.first)).rarer_by(tiers + self.rank);
        }
    }

    /// Whether the variables that it uses, and a loop for each of its jumps, are at the new place.
    fn works_at(self, side: Side, beside: Node<'_>) -> bool {
        // At the neighbour's start. At its end, its loop variables would still seem to be in scope.
        let visible = beside.tree.variables_at(beside.start());
        let is_there = |variable: &Variable| {
            let binding = beside.tree.node(variable.binding);
            let is_from_neighbour =
                side == Side::After && binding.statement() == Some(beside) && !beside.is_loop();
            self.contains(binding)
                || is_from_neighbour
                || visible.iter().any(|there| there.name == variable.name)
        };
        let needs_a_loop = |node: Node<'_>| {
            matches!(node.role(), Role::Break | Role::Continue)
                && !node.loops().any(|outer| self.contains(outer))
        };
        self.statements().flat_map(Node::names).filter_map(Node::variable).all(is_there)
            && (beside.loops().next().is_some()
                || !self.statements().flat_map(Node::walk).any(needs_a_loop))
    }

    /// Whether every use of the variables that it declares is still in their scope afterwards.
    fn stays_in_reach(self, side: Side, beside: Node<'_>) -> bool {
        let tree = beside.tree;
        let start = if side == Side::Before { beside.start() } else { beside.end() };
        let new_scope = start..beside.parent().map_or(start, Node::end);
        let is_use = |name: &Node<'_>| {
            !self.contains(*name)
                && name
                    .variable()
                    .is_some_and(|variable| self.contains(tree.node(variable.binding)))
        };
        tree.all(Role::Name).filter(is_use).all(|name| new_scope.contains(&name.start()))
    }
}

/// Whether taking these statements away leaves no block empty. An `else` may go with them.
fn can_go(first: Node<'_>, last: Node<'_>) -> bool {
    first.neighbour(-1).is_some()
        || last.neighbour(1).is_some()
        || first.parent().and_then(else_before).is_some()
}

fn first_line(statement: Node<'_>) -> &str {
    statement.text().lines().next().unwrap_or("").trim_end_matches([' ', '{', ':', ';'])
}

/// Statements are inside a block and belong after it, or before it.
///
/// ```py
///   for i in range(m):
///       key[i].reverse()
/// -     return False
/// + return False
/// ! key.reverse()
/// ```
pub(super) fn moved_out(statement: Node<'_>, out: &mut Proposals<'_>) {
    for run in Run::all_from(statement) {
        // A wrong indentation catches the statements at the end of a block. Others are far rarer.
        let after = if run.last.neighbour(1).is_none() { 0 } else { 3 };
        let before = if run.first.neighbour(-1).is_none() { 1 } else { 3 };
        let outers =
            std::iter::successors(statement.outer_statement(), |outer| outer.outer_statement());
        for (level, outer) in outers.take(MAX_LEVELS).enumerate() {
            run.offer(Side::After, outer, after + level / 2, out);
            run.offer(Side::Before, outer, before + level / 2, out);
        }
    }
}

/// Statements belong at the end of the block before them. Or they set something up once, and should
/// do so at the start of each round of a later loop.
///
/// ```py
/// - filled = 0
///   for top in range(n):
/// +     filled = 0
///       filled += top
/// ! key.reverse()
/// ```
pub(super) fn moved_in(statement: Node<'_>, out: &mut Proposals<'_>) {
    let is_a_side = || {
        statement.names().filter_map(Node::variable).any(|variable| {
            statement.contains(statement.tree.node(variable.binding))
                && variable.kind == Kind::Number
        }) && statement.walk().any(|node| node.measured().is_some())
    };
    let sets_up = statement.is_loop()
        || matches!(
            statement.expression().role(),
            Role::Declaration | Role::Assignment | Role::Call
        );
    for run in Run::all_from(statement) {
        let inwards =
            std::iter::successors(statement.neighbour(-1), |host| host.body()?.last_part());
        for (level, last) in inwards.skip(1).take(MAX_LEVELS).enumerate() {
            run.offer(Side::After, last, level / 2, out);
        }
        let later = (1..=MAX_DISTANCE)
            .map_while(|distance| run.last.neighbour(distance))
            .filter(|_| sets_up && !is_a_side());
        for host in
            later.flat_map(Node::walk).filter(|node| node.is_statement() && !node.is(Role::If))
        {
            let level = host
                .ancestors()
                .filter(|outer| outer.is_statement() && outer.start() > run.last.start())
                .count();
            if let Some(first) =
                host.body().and_then(|body| body.part(0)).filter(|_| level < MAX_LEVELS)
            {
                run.offer(Side::Before, first, 1 + level / 2, out);
            }
        }
    }
}

/// Two statements are in the wrong order.
///
/// ```py
/// - key.reverse()
///   take_off(key)
/// + key.reverse()
/// ! key.reverse()
/// ! take_off(lock)
/// ```
pub(super) fn in_the_wrong_order(statement: Node<'_>, out: &mut Proposals<'_>) {
    let shares_a_variable =
        |next: &Node<'_>| statement.names().any(|it| !it.is_number() && next.mentions(it.text()));
    let next = statement.neighbour(1).filter(|_| statement.is_statement() && !statement.is_jump());
    if let Some(next) = next.filter(shares_a_variable) {
        Run { first: statement, last: statement, rank: 0 }.offer(Side::After, next, 0, out);
    }
}

/// A statement spoils the result, and nothing needs it. A wrong shortcut is the commonest.
///
/// ```py
/// - if m < n:
/// -     return False
///   return True
/// ! side = n + m
/// ```
pub(super) fn extra_statement(statement: Node<'_>, out: &mut Proposals<'_>) {
    let is_needed_later = |name: Node<'_>| {
        name.statement() == Some(statement)
            && name.is_binding()
            && name.variable().is_some_and(|variable| variable.scope.end > statement.end())
    };
    // The helper would be left to do nothing, and it is then its call that should go.
    let is_a_helpers_only_loop = || {
        statement.function().is_some_and(|helper| {
            let mut loops = helper.walk().filter(|inner| inner.is_loop());
            statement.is_loop()
                && !helper.is_solution()
                && loops.all(|inner| statement.contains(inner))
        })
    };
    if statement.is_statement()
        && can_go(statement, statement)
        && !is_a_helpers_only_loop()
        && !statement.names().any(is_needed_later)
    {
        out.offer(EXTRA_STATEMENT, [Change::remove(statement)]).about(first_line(statement));
    }
}

/// A special case is wrong, and the general one under `else` would do for all.
///
/// ```py
/// - if m == n:
/// -     return key == lock
/// - else:
/// -     return search(key, lock)
/// + return search(key, lock)
/// ! if m == n: return False
/// ```
pub(super) fn extra_special_case(test: Node<'_>, out: &mut Proposals<'_>) {
    let [_, _, branch] = test.parts()[..] else { return };
    let block = if branch.is_block() { Some(branch) } else { branch.body() };
    let general = block
        .filter(|&block| test.is(Role::If) && test.is_statement() && else_before(block).is_some());
    if let Some((first, last)) = general.and_then(|block| block.part(0).zip(block.last_part())) {
        let change = Change::replace_statement(test, &dedented(first, last));
        out.offer(EXTRA_STATEMENT, [change]).about(first_line(test));
    }
}

/// The same, in an expression: a mirror image is made at one of the turns, say.
///
/// ```py
/// - key = mirror(key) if m == 3 else rotate(key)
/// + key = rotate(key)
/// ! key = rotate(key)
/// ```
pub(super) fn extra_choice(choice: Node<'_>, out: &mut Proposals<'_>) {
    let Some(condition) = choice.condition().filter(|_| choice.is(Role::Ternary)) else { return };
    let mut arms = choice.parts();
    arms.retain(|part| part.bare() != condition);
    if let [first, second] = arms[..] {
        for (kept, dropped) in [(second, first), (first, second)] {
            out.replace(EXTRA_CONDITION, choice, kept.text())
                .about(condition.text())
                .rarer_if(dropped == second);
        }
    }
}

/// Debug prints take the time. They all go at once, with the loops that hold nothing else.
///
/// ```py
/// - for row in key:
/// -     print(row)
///   return True
/// ! shown = str(key)
/// ```
pub(super) fn debug_prints(function: Node<'_>, out: &mut Proposals<'_>) {
    fn only_prints(statement: Node<'_>) -> bool {
        let inner =
            statement.body().filter(|_| statement.is_loop()).map(Node::parts).unwrap_or_default();
        is_print(statement.expression())
            || (!inner.is_empty() && inner.into_iter().all(only_prints))
    }
    if function.is_solution() {
        let is_in_main = |statement: Node<'_>| {
            statement.function().and_then(Node::function_name) == Some("main")
        };
        let prints = function
            .tree
            .statements()
            .filter(|&statement| only_prints(statement) && !is_in_main(statement));
        let outermost = prints.filter(|print| !print.outer_statement().is_some_and(only_prints));
        out.offer(PRINTING, outermost.map(Change::remove));
    }
}
