//! Small questions about the form of one statement or loop.

use keyfit_source::syntax::{Kind, Node, Role};

use super::flow::{Names, callee, is_leaf, is_only_measured, reads, writes};
use super::lines::is_idle;
use super::spine::given_to;

/// The statements of a block, without prints and without definitions of functions.
pub(super) fn statements_of(block: Option<Node<'_>>) -> Vec<Node<'_>> {
    // The function is the statement, or the value of the variable that the statement declares.
    let defines = |statement: Node<'_>| {
        let values = statement.children().flat_map(Node::children);
        statement.is_function() || values.into_iter().any(Node::is_function)
    };
    let mut statements = block.map(Node::parts).unwrap_or_default();
    statements.retain(|&statement| !is_idle(statement) && !defines(statement));
    statements
}

/// Whether it can leave the block that it is in.
pub(super) fn has_jump(statement: Node<'_>) -> bool {
    statement.walk().filter(|node| node.is_jump()).any(|jump| {
        let catches =
            |outer: Node<'_>| outer.is(Role::Lambda) || (outer.is_loop() && !jump.is(Role::Return));
        !jump.ancestors().take_while(|&outer| statement.contains(outer)).any(catches)
    })
}

/// As `m = len(key)` is.
pub(super) fn is_plain_length(statement: Node<'_>) -> bool {
    let is_more = |node: Node<'_>| {
        let is_other_name = node.is(Role::Name)
            && !node.is_target()
            && !node.is_binding()
            && !is_only_measured(node);
        node.is(Role::Binary) || is_other_name || callee(node).is_some()
    };
    statement.names().any(is_only_measured) && is_leaf(statement) && !statement.walk().any(is_more)
}

/// As the first `count = 0` and `return true` do.
pub(super) fn has_only_constants(statement: Node<'_>) -> bool {
    let is_computed =
        |node: Node<'_>| matches!(node.role(), Role::Call | Role::Subscript | Role::Step);
    let declares_or_returns = statement.is(Role::Return) || statement.walk().any(Node::is_binding);
    is_leaf(statement)
        && declares_or_returns
        && reads(statement).is_empty()
        && !statement.walk().any(is_computed)
        && !statement.names().any(is_only_measured)
}

/// As `key = rotate(key)` does.
pub(super) fn rewrites(statement: Node<'_>) -> bool {
    is_leaf(statement) && !reads(statement).is_disjoint(&writes(statement))
}

/// Whether it gives a value to a variable of that kind, other than the counter of a loop.
pub(super) fn sets_a(kind: Kind, statement: Node<'_>) -> bool {
    let set = statement.names().filter(|name| name.is_target() || name.is_binding());
    set.filter_map(Node::variable).any(|variable| variable.kind == kind && !variable.is_counter)
}

/// As the condition of `if (found) break` does.
pub(super) fn tests_only_flags(condition: Node<'_>) -> bool {
    condition.names().all(|name| name.kind() == Kind::Boolean)
        && !condition.walk().any(|node| node.is(Role::Call))
}

/// Whether a function returns a constant, whatever it is given.
pub(super) fn is_a_stub(function: Node<'_>) -> bool {
    let returns: Vec<_> = function.walk().filter(|node| node.is(Role::Return)).collect();
    matches!(returns[..], [only] if only.outer_statement().is_none() && has_only_constants(only))
}

/// Whether `statement` changes what the condition of `repeater` tests.
pub(super) fn steps(statement: Node<'_>, repeater: Node<'_>) -> bool {
    repeater.condition().is_some_and(|condition| !writes(statement).is_disjoint(&reads(condition)))
}

/// What says how often `level` repeats. It is a loop, a lambda, or one `for` of a comprehension.
pub(super) fn header(level: Node<'_>) -> Vec<Node<'_>> {
    match given_to(level).filter(|_| level.is(Role::Lambda)) {
        Some(call) => {
            let is_argument =
                |node: &Node<'_>| node.is_in(Role::Arguments) && node.end() <= level.start();
            call.receiver()
                .map_or_else(|| call.walk().filter(is_argument).collect(), |list| vec![list])
        }
        None => level
            .parts()
            .into_iter()
            .filter(|part| !part.is_block() && !part.is(Role::Else))
            .collect(),
    }
}

/// The variables that `level` gives one value after another.
pub(super) fn counters(level: Node<'_>) -> Names<'_> {
    match level.role() {
        Role::Lambda if level.parameters().is_empty() => ["it"].into(),
        Role::Lambda => {
            level.parameters().into_iter().map(|parameter| parameter.name.as_str()).collect()
        }
        Role::While => {
            let tested = level.condition().map(reads).unwrap_or_default();
            writes(level).intersection(&tested).copied().collect()
        }
        _ => {
            let is_in_the_list =
                |name: Node<'_>| level.iterated().is_some_and(|list| list.contains(name));
            let names = header(level)
                .into_iter()
                .flat_map(Node::names)
                .filter(|&name| !is_in_the_list(name));
            names.filter(|name| name.is_target() || name.is_binding()).map(Node::text).collect()
        }
    }
}

/// The `a`, `b` and `c` of `a || b || c`.
pub(super) fn alternatives(condition: Node<'_>) -> Vec<Node<'_>> {
    if condition.bare().is_operation(&["||", "or"]) {
        return condition.bare().parts().into_iter().flat_map(alternatives).collect();
    }
    vec![condition]
}

/// The branches within `code` that each serve one rotation: the cases of a `switch`, or a run of
/// tests such as `direction == 2`.
pub(super) fn branches_by_rotation(code: Node<'_>) -> Vec<Node<'_>> {
    let picks_one = |node: &Node<'_>| {
        let compared = node
            .condition()
            .filter(|condition| condition.is_operation(&["==", "==="]))
            .and_then(Node::sides);
        let is_counter = |name: Node<'_>| {
            name.variable().is_some_and(|variable| variable.is_counter || variable.is_parameter)
        };
        node.is(Role::Case)
            || compared.is_some_and(|(name, number)| is_counter(name) && number.literal().is_some())
    };
    let branches: Vec<_> = code.walk().filter(picks_one).collect();
    if branches.len() >= 3 { branches } else { Vec::new() }
}

/// Where the search calls itself for the next turn: that call, or the `if` that ends the recursion.
pub(super) fn steers_a_recursion<'t>(statement: Node<'t>, hop: Node<'t>) -> bool {
    let Some(function) = statement.function().filter(|_| !statement.contains(hop)) else {
        return false;
    };
    let recurs = |code: Node<'t>| code.walk().any(|call| callee(call) == Some(function));
    recurs(statement) || (recurs(function) && statement.is(Role::If) && has_jump(statement))
}
