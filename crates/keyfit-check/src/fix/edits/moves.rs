//! A statement too many, or one in the wrong block or order.

use super::Proposals;
use crate::fix::Slip;
use crate::fix::change::{Change, Side, else_before};
use crate::fix::dialect::dedented;
use crate::fix::syntax::{Node, Role};

/// The most levels that a statement is moved in or out.
const MAX_LEVELS: u32 = 4;

pub(super) fn propose(out: &mut Proposals<'_>) {
    for statement in out.statements() {
        only_its_else(out, statement);
        if !can_go(statement, statement) {
            continue;
        }
        let outlives_it = |name: Node<'_>| {
            name.is_binding() && name.variable().is_some_and(|own| own.scope.end > statement.end())
        };
        if !statement.names().any(|name| name.statement() == Some(statement) && outlives_it(name)) {
            let is_test =
                statement.is(Role::If) || statement.parent().and_then(else_before).is_some();
            out.add(
                Slip::ExtraStatement,
                if is_test { 23 } else { 25 },
                vec![Change::remove(statement)],
                [first_line(statement), ""],
            );
        }
        // By itself, with the next one or two, or with all that follow it.
        let rest = statement.parent().and_then(Node::last_part);
        let mut lasts: Vec<Node<'_>> =
            (0..3).filter_map(|distance| statement.neighbour(distance)).chain(rest).collect();
        lasts.dedup();
        for (extra_cost, last) in
            (0..).step_by(3).zip(lasts).filter(|&(_, last)| can_go(statement, last))
        {
            let run = Run { first: statement, last, extra_cost };
            outwards(out, &run);
            inwards(out, &run);
        }
        past_its_neighbours(out, &Run { first: statement, last: statement, extra_cost: 0 });
    }
}

/// A special case that is wrong, where the general one under `else` would do for all.
fn only_its_else(out: &mut Proposals<'_>, test: Node<'_>) {
    let [_, _, branch] = test.parts()[..] else { return };
    let block = if branch.is_block() { Some(branch) } else { branch.body() };
    let block = block.filter(|&block| test.is(Role::If) && else_before(block).is_some());
    if let Some((first, last)) = block.and_then(|block| block.part(0).zip(block.last_part())) {
        out.add(
            Slip::ExtraStatement,
            24,
            vec![Change::replace_statement(test, &dedented(first, last))],
            [first_line(test), ""],
        );
    }
}

/// Statements that move together.
struct Run<'t> {
    first: Node<'t>,
    last: Node<'t>,
    extra_cost: u32,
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

fn offer(out: &mut Proposals<'_>, run: &Run<'_>, side: Side, beside: Node<'_>, cost: u32) {
    let Run { first, last, extra_cost } = *run;
    let statements: Vec<Node<'_>> = (0..)
        .map_while(|distance| first.neighbour(distance))
        .take_while(|own| own.start() <= last.start())
        .collect();
    let is_own = |node: Node<'_>| first.start() <= node.start() && node.end() <= last.end();
    // Just inside the neighbour's end, its own loop variables would still seem to be in scope.
    let offset = beside.start();
    let visible = out.tree.variables_at(offset);
    let is_there = |name: Node<'_>| {
        name.variable().is_none_or(|own| {
            let binding = out.tree.node(own.binding);
            is_own(binding)
                || visible.iter().any(|there| there.name == own.name)
                || (side == Side::After && binding.statement() == Some(beside) && !beside.is_loop())
        })
    };
    let needs_a_loop = |node: Node<'_>| {
        matches!(node.role(), Role::Break | Role::Continue) && !node.loops().any(is_own)
    };
    let mut nodes = statements.iter().flat_map(|statement| statement.walk());
    let is_valid = statements.iter().flat_map(|statement| statement.names()).all(is_there)
        && (beside.loops().next().is_some() || !nodes.any(needs_a_loop));
    let is_unreachable = if side == Side::After { beside.is_jump() } else { last.is_jump() };
    if !is_valid || is_unreachable || !beside.is_statement() {
        return;
    }
    let declares = statements.iter().any(|statement| statement.is(Role::Declaration));
    if declares && !stays_in_reach(out, &statements, side, beside) {
        return;
    }
    let changes = vec![
        Change::Remove { first: first.index, last: last.index },
        Change::Insert { beside: beside.index, side, code: dedented(first, last), declares },
    ];
    out.add(Slip::Misplaced, cost + extra_cost, changes, [first_line(first), ""]);
}

/// Whether every use of the variables that `statements` declare is still in their scope afterwards.
fn stays_in_reach(
    out: &Proposals<'_>,
    statements: &[Node<'_>],
    side: Side,
    beside: Node<'_>,
) -> bool {
    let is_moved = |node: Node<'_>| statements.iter().any(|statement| statement.contains(node));
    let start = if side == Side::Before { beside.start() } else { beside.end() };
    let new_scope = start..beside.parent().map_or(start, Node::end);
    let is_use = |name: &Node<'_>| {
        !is_moved(*name) && name.variable().is_some_and(|own| is_moved(out.tree.node(own.binding)))
    };
    out.tree.all(Role::Name).filter(is_use).all(|name| new_scope.contains(&name.start()))
}

fn outwards(out: &mut Proposals<'_>, run: &Run<'_>) {
    let outers =
        std::iter::successors(run.first.outer_statement(), |outer| outer.outer_statement());
    for (level, outer) in (0..MAX_LEVELS).zip(outers) {
        // A statement at the end of its block is the one that a wrong indentation catches.
        let (is_first, is_last) =
            (run.first.neighbour(-1).is_none(), run.last.neighbour(1).is_none());
        offer(out, run, Side::After, outer, if is_last { 15 } else { 28 } + 2 * level);
        offer(out, run, Side::Before, outer, if is_first { 20 } else { 30 } + 2 * level);
    }
}

/// To the end of the statement before it, or to the start of a loop after it.
fn inwards(out: &mut Proposals<'_>, run: &Run<'_>) {
    let mut host = run.first.neighbour(-1);
    for level in 0..MAX_LEVELS {
        host = host.and_then(Node::body).and_then(Node::last_part);
        if let Some(beside) = host {
            offer(out, run, Side::After, beside, 16 + 2 * level);
        }
    }
    let later = (1..).map_while(|distance| run.last.neighbour(distance));
    for statement in
        later.flat_map(Node::walk).filter(|node| node.is_statement() && !node.is(Role::If))
    {
        let depth = statement
            .ancestors()
            .filter(|outer| outer.is_statement() && outer.start() > run.last.start())
            .count() as u32;
        let first_inside = statement.body().and_then(|body| body.part(0));
        if let Some(beside) =
            first_inside.filter(|_| depth < MAX_LEVELS && sets_something_up(run.first))
        {
            offer(out, run, Side::Before, beside, 19 + depth);
        }
    }
}

/// Whether it gives a variable a value, or calls a function for its effect.
fn sets_something_up(statement: Node<'_>) -> bool {
    let is_a_side = statement.walk().any(|node| super::bounds::measured(node).is_some())
        && !statement.text().contains('[')
        && !statement.text().contains("rray");
    !is_a_side
        && (statement.is_loop()
            || matches!(
                statement.expression().role(),
                Role::Declaration | Role::Assignment | Role::Call
            ))
}

fn past_its_neighbours(out: &mut Proposals<'_>, run: &Run<'_>) {
    let is_setup = |statement: Node<'_>| statement.is(Role::Declaration) || statement.is_function();
    for distance in 1..=2 {
        if let Some(later) =
            run.first.neighbour(distance).filter(|&later| !is_setup(later) || !is_setup(run.first))
        {
            offer(out, run, Side::After, later, 19 + 3 * distance as u32);
        }
    }
    if let Some(earlier) = run.first.neighbour(-2).filter(|_| !is_setup(run.first)) {
        offer(out, run, Side::Before, earlier, 26);
    }
}
