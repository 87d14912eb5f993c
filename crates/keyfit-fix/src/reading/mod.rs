//! What several rules need to know of the learner's code.

pub(crate) mod rejections;
pub(crate) mod sides;
pub(crate) mod sums;

use std::collections::BTreeSet;

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::dialect::grouped;

/// An edit chooses among at most this many variables.
const MAX_CHOICES: usize = 32;

/// The variables at `node` that an edit may bring in: the parameters, and the others declared last.
pub(crate) fn choices_at(node: Node<'_>) -> Vec<&Variable> {
    let visible = node.tree.variables_at(node.start());
    let first_kept = visible.len().saturating_sub(MAX_CHOICES);
    let kept = visible
        .into_iter()
        .enumerate()
        .filter(|(at, variable)| *at >= first_kept || variable.is_parameter);
    kept.map(|(_, variable)| variable).collect()
}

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

/// Whether a statement may run again and again: it is within another, or in a helper.
pub(crate) fn may_repeat(statement: Node<'_>) -> bool {
    statement.outer_statement().is_some() || !statement.function().is_some_and(Node::is_solution)
}

/// The names of the learner's helpers that take as many arguments as `call` gives, if it calls one.
pub(crate) fn helpers_like(call: Node<'_>) -> Vec<&str> {
    let calls_a_helper = helper_called(call).is_some();
    let functions = call.tree.nodes().filter(|node| calls_a_helper && node.is_function());
    functions
        .filter(|function| !function.is_solution() && !function.contains(call))
        .filter(|function| function.parameters().len() == call.arguments().len())
        .filter_map(Node::function_name)
        .collect()
}

/// The condition of an `if` or a ternary, or the truth value that a `return` gives.
pub(crate) fn decision_of(node: Node<'_>) -> Option<Node<'_>> {
    let returned =
        node.part(0).filter(|value| node.is(Role::Return) && value.kind() == Kind::Boolean);
    node.condition().filter(|_| !node.is_loop()).or(returned)
}

/// The text of `condition`, ready to be joined to another by `joint`.
pub(crate) fn joinable(condition: Node<'_>, joint: &str) -> String {
    let has_other_joint = condition.is_logical() && condition.operator() != joint.trim();
    if has_other_joint { grouped(condition) } else { condition.text().to_owned() }
}

/// The learner's own function that `call` calls.
pub(crate) fn helper_called(call: Node<'_>) -> Option<Node<'_>> {
    call.tree.function_named(call.label().filter(|_| call.is(Role::Call))?.text())
}
