//! What several rules need to know of the learner's code.

pub(crate) mod sides;
pub(crate) mod sums;

use std::collections::BTreeSet;

use keyfit_source::syntax::{Kind, Node, Role};

use crate::dialect::Dialect;
use crate::slip::Slip;

/// The nodes with distinct texts, in their order.
pub(crate) fn distinct<'t>(nodes: impl IntoIterator<Item = Node<'t>>) -> Vec<Node<'t>> {
    let mut seen = BTreeSet::new();
    nodes.into_iter().filter(|node| seen.insert(node.text())).collect()
}

/// Whether code within `scope` assigns to the variable `name`, to a cell of it, or adds to it.
pub(crate) fn changes_variable(scope: Node<'_>, name: &str) -> bool {
    let changers = scope.tree.grammar.library.changers;
    scope.names().filter(|used| used.text() == name && !used.is_binding()).any(|used| {
        // `board`, `board[i]`, `board[i].append(…)`: all that start with the name.
        let around = used.ancestors().take_while(|outer| outer.start() == used.start());
        std::iter::once(used)
            .chain(around)
            .any(|head| head.is_target() || head.is_call_of(changers))
    })
}

pub(crate) fn is_print(node: Node<'_>) -> bool {
    let printers = node.tree.grammar.library.printers;
    let stream = || std::iter::successors(Some(node), |chain| Some(chain.sides()?.0)).last();
    let is_printer = |stream: Node<'_>| printers.contains(&stream.label().unwrap_or(stream).text());
    node.is_call_of(printers) || (node.is_operation(&["<<"]) && stream().is_some_and(is_printer))
}

/// Whether it is in the header of a loop, or in a range.
pub(crate) fn is_bound(node: Node<'_>) -> bool {
    let is_header = |outer: &Node<'_>| {
        !outer.is_block() && !matches!(outer.role(), Role::Subscript | Role::Lambda)
    };
    let mut around = node.ancestors().take_while(is_header);
    around.any(|outer| outer.is_loop() || outer.is_range() || outer.is_call_of(&["repeat"]))
}

/// What a wrong number is called at this place: a bound, an index, or else a value.
pub(crate) fn slip_at(node: Node<'_>) -> Slip {
    let mut around =
        std::iter::once(node).chain(node.ancestors()).take_while(|inner| !inner.is_statement());
    if is_bound(node) {
        Slip::Bound
    } else if around.any(|inner| inner.is_in(Role::Subscript) && !inner.is_first_part()) {
        Slip::Index
    } else {
        Slip::Value
    }
}

/// Whether a statement may run again and again: it is within another, or in a helper.
pub(crate) fn may_repeat(statement: Node<'_>) -> bool {
    statement.outer_statement().is_some() || !statement.function().is_some_and(Node::is_solution)
}

/// The names of the learner's helpers that take as many arguments as `call` gives, if it calls one.
pub(crate) fn helpers_like(call: Node<'_>) -> Vec<&str> {
    let calls_a_helper = call.is(Role::Call)
        && call.label().is_some_and(|label| call.tree.function_named(label.text()).is_some());
    let functions = call.tree.nodes().filter(|node| calls_a_helper && node.is_function());
    functions
        .filter(|function| !function.is_solution() && !function.contains(call))
        .filter(|function| function.parameters().len() == call.arguments().len())
        .filter_map(Node::function_name)
        .collect()
}

/// The statements with which code at `statement` could say that the placement doesn't fit.
pub(crate) fn rejections(statement: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let tree = statement.tree;
    let mut ways = match statement
        .function()
        .filter(|function| !function.is_solution())
        .map(Node::kind_returned)
    {
        Some(Kind::Boolean) => vec![dialect.return_boolean(false)],
        Some(Kind::Number) => vec![dialect.return_value("-1")],
        _ => Vec::new(),
    };
    let visible = tree.variables_at(statement.start());
    for flag in visible.iter().filter(|flag| flag.kind == Kind::Boolean && !flag.is_constant) {
        let starts_true =
            flag.first_value.is_some_and(|value| tree.node(value).text() == dialect.boolean(true));
        ways.push(dialect.assign(&flag.name, dialect.boolean(!starts_true)));
    }
    // With neither, a `break` can spoil the count of filled grooves, so that it never comes out right.
    if let Some(scan) =
        statement.loops().next().filter(|_| ways.is_empty() && statement.is(Role::Break))
    {
        let numbers = tree
            .variables_at(scan.start())
            .into_iter()
            .filter(|variable| variable.kind == Kind::Number);
        let counts = numbers.filter(|number| changes_variable(scan, &number.name));
        ways.extend(counts.map(|count| dialect.assign(&count.name, "-1")));
    }
    ways
}
