//! State that is not reset, not advanced, not undone, or read after it was overwritten.

use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::change::{Change, Side};
use crate::dialect::{Dialect, fill, fresh_name, indentation, with_part};
use crate::proposals::Proposals;
use crate::reading::{changes_variable, choices_at, helpers_like, may_repeat};
use crate::slip::Slip;

/// The body of a statement that runs it again and again.
fn repeated_body(statement: Node<'_>) -> Option<Node<'_>> {
    statement.body().filter(|_| statement.is_statement() && !statement.is(Role::If))
}

/// A loop or a function changes a variable from outside it, and starts with what its last run left.
///
/// ```py
///   filled = 0
///   for top in range(n):
/// +     filled = 0
///       filled += top
/// ```
pub(super) fn not_reset(scope: Node<'_>, out: &mut Proposals<'_>) {
    let body = if scope.is_function() { scope.body() } else { repeated_body(scope) };
    let Some(first) = body.and_then(|body| body.part(0)) else { return };
    for variable in choices_at(scope) {
        if !variable.is_counter
            && !variable.is_parameter
            && changes_variable(scope, &variable.name)
            && let Some(reset) = reset_of(variable, scope, out.dialect)
        {
            out.insert(Slip::NotReset, Side::Before, first, &reset).about(&variable.name);
        }
    }
}

fn reset_of(variable: &Variable, scope: Node<'_>, dialect: &Dialect) -> Option<String> {
    let name = &variable.name;
    let first_value = variable.first_value.map(|value| scope.tree.node(value));
    let is_array = variable.written_type.as_ref().is_some_and(|written| written.ends_with(']'));
    let is_fixed_list =
        is_array || first_value.is_some_and(|value| value.text().contains("Array("));
    Some(match (variable.kind, first_value, dialect.spelling.zero_array) {
        (_, _, Some(zero_array)) if is_array => fill(zero_array, name),
        (_, Some(value), _) if !variable.is_constant && !value.is(Role::Arguments) => {
            dialect.assign(name, value.text())
        }
        (Kind::Number, None, _) => dialect.assign(name, "0"),
        (Kind::List, Some(value), _) if value.is(Role::Sequence) && !is_array => {
            dialect.assign(&fill(dialect.spelling.length, name), "0")
        }
        (Kind::List, ..) if !is_fixed_list => dialect.statement(&format!("{name}.clear()")),
        _ => return None,
    })
}

/// Nothing steps the counter of a `while`.
///
/// ```py
///   turn = 0
///   while turn < 4:
///       key = rotate(key)
/// +     turn += 1
/// ```
pub(super) fn counter_not_advanced(while_loop: Node<'_>, out: &mut Proposals<'_>) {
    let last = while_loop.body().and_then(Node::last_part).filter(|_| while_loop.is(Role::While));
    let Some((condition, last)) = while_loop.condition().zip(last) else { return };
    let is_stuck = |name: &Node<'_>| {
        name.is_number()
            && name.variable().is_some_and(|variable| !variable.is_constant)
            && !changes_variable(while_loop, name.text())
    };
    for counter in condition.names().filter(is_stuck) {
        for step in out.dialect.spelling.step_up_and_down {
            let step = out.dialect.statement(&fill(step, counter.text()));
            out.insert(Slip::NotAdvanced, Side::After, last, &step).about(counter.text());
        }
    }
}

/// The key is added to the board at each placement, and never taken off again.
///
/// ```py
///   for top in range(n):
///       for i in range(m):
///           lock[top][i] += key[0][i]
///       check(lock)
/// +     for i in range(m):
/// +         lock[top][i] -= key[0][i]
/// ```
pub(super) fn not_undone(statement: Node<'_>, out: &mut Proposals<'_>) {
    if !statement.is_statement() || !may_repeat(statement) {
        return;
    }
    let undoings = if statement.is_loop() {
        Vec::from_iter(inverse_of(statement))
    } else {
        inverse_calls(statement, out.dialect)
    };
    for undoing in undoings {
        for later in (1..=3)
            .filter_map(|distance| statement.neighbour(distance))
            .filter(|later| !later.is_jump())
        {
            out.insert(Slip::NotUndone, Side::After, later, &undoing);
        }
    }
}

/// The key is taken off the board by clearing its cells, which clears the lock's with them.
///
/// ```py
///   lock[0][0] += key[0][0]
///   check(lock)
/// - lock[0][0] = 0
/// + lock[0][0] -= key[0][0]
/// ```
pub(super) fn cleared_and_not_undone(clearing: Node<'_>, out: &mut Proposals<'_>) {
    let Some((cell, _)) = clearing
        .sides()
        .filter(|(_, value)| clearing.operator() == "=" && value.literal().is_some())
    else {
        return;
    };
    let is_the_same_cell = |other: &Node<'_>| other.is_target() && other.text() == cell.text();
    let writes =
        clearing.tree.all(Role::Subscript).filter(is_the_same_cell).filter_map(Node::parent);
    for undoing in writes.filter_map(inverse_of) {
        out.replace(Slip::Operator, clearing, &undoing);
    }
}

/// A copy of code that takes from the cells what it added to them.
fn inverse_of(statement: Node<'_>) -> Option<String> {
    const INVERSES: [(&str, &str); 5] =
        [("+=", "-="), ("-=", "+="), ("^=", "^="), ("++", "--"), ("--", "++")];
    let cells = statement.walk().filter(|node| node.is(Role::Subscript) && node.is_target());
    let inverted = |cell: Node<'_>| {
        let token = cell.parent()?.operator_token()?;
        let (_, inverse) = INVERSES.into_iter().find(|(operator, _)| *operator == token.text())?;
        Some(Splice { range: token.range(), text: inverse.into() })
    };
    let splices = Some(cells.filter_map(inverted).collect::<Vec<_>>())
        .filter(|splices| !splices.is_empty())?;
    let copy = apply(&statement.tree.text, statement.range(), splices)?;
    Some(copy.replace(&format!("\n{}", indentation(statement)), "\n"))
}

/// For `attach(board, x, y)`: the same with another helper, with its sign turned, or just again.
fn inverse_calls(statement: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let call = statement.expression();
    let helpers = helpers_like(call);
    let Some(label) = call.label().filter(|_| !helpers.is_empty()) else { return Vec::new() };
    let mut calls: Vec<String> =
        helpers.iter().map(|name| with_part(statement, label, name)).collect();
    for argument in call.arguments() {
        if let Some(sign @ (1 | -1)) = argument.literal() {
            calls.push(with_part(statement, argument, &(-sign).to_string()));
        } else if argument.is(Role::Boolean) {
            calls.push(with_part(
                statement,
                argument,
                dialect.boolean(argument.text() == dialect.boolean(false)),
            ));
        }
    }
    calls
}

/// A helper such as `rotate` is written and never called. It is tried at both ends of each loop.
///
/// ```py
///   def rotate(grid):
///       return grid[::-1]
///   for _ in range(4):
///       check(key)
/// +     key = rotate(key)
/// ```
pub(super) fn never_called(function: Node<'_>, out: &mut Proposals<'_>) {
    let tree = function.tree;
    let Some(name) =
        function.function_name().filter(|&name| !function.is_solution() && name != "main")
    else {
        return;
    };
    if tree.nodes().filter(|node| node.text() == name && node.children().next().is_none()).count()
        > 1
    {
        return;
    }
    let gives_a_value =
        function.body().is_none() || function.walk().any(|node| node.is(Role::Return));
    let gives_a_value =
        if tree.grammar.has_types() { function.return_type().is_some() } else { gives_a_value };
    let parameters: Vec<&str> =
        function.parameters().iter().map(|parameter| &*parameter.name).collect();
    for body in tree
        .statements()
        .filter(|statement| !function.contains(*statement) && !statement.is_function())
        .filter_map(repeated_body)
    {
        let Some((first, last)) = body.part(0).zip(body.last_part()) else { continue };
        // By the parameters' own names, or with any grid as the only argument.
        let visible = tree.variables_at(first.start());
        let has_namesakes =
            parameters.iter().all(|&name| visible.iter().any(|variable| variable.name == name));
        let grids = visible
            .iter()
            .filter(|grid| parameters.len() == 1 && matches!(grid.kind, Kind::Grid | Kind::List));
        for arguments in has_namesakes
            .then(|| parameters.clone())
            .into_iter()
            .chain(grids.map(|grid| vec![&*grid.name]))
        {
            let call = format!("{name}({})", arguments.join(", "));
            let code = match arguments.first() {
                Some(grid) if gives_a_value => out.dialect.assign(grid, &call),
                _ => out.dialect.statement(&call),
            };
            out.insert(Slip::MissingCall, Side::After, last, &code).about(name);
            out.insert(Slip::MissingCall, Side::Before, first, &code).about(name);
        }
    }
}

/// An assignment reads what the one before it has just overwritten, and needs the old value.
///
/// ```py
///   row, col = 0, 1
/// + old = row
///   row = col
/// - col = m - 1 - row
/// + col = m - 1 - old
/// ```
pub(super) fn old_value_lost(statement: Node<'_>, out: &mut Proposals<'_>) {
    let next = statement.neighbour(1).filter(|_| statement.is_statement());
    let [Some((target, _)), Some((_, value))] = [Some(statement), next].map(|statement| {
        let assignment = statement?.expression();
        assignment.sides().filter(|_| assignment.is(Role::Assignment))
    }) else {
        return;
    };
    let reads: Vec<Node<'_>> = value
        .walk()
        .filter(|node| node.role() == target.role() && node.text() == target.text())
        .collect();
    if !reads.is_empty() && !target.is_binding() {
        let old = fresh_name(statement.tree, "old");
        let [new_number, _] = out.dialect.spelling.new_number_and_grid;
        let saving = Change::declare(
            Side::Before,
            statement,
            out.dialect.assign(&format!("{new_number}{old}"), target.text()),
        );
        let changes = std::iter::once(saving)
            .chain(reads.into_iter().map(|read| Change::replace(read, &old)));
        out.offer(Slip::ReadsNewValue, changes).about(target.text());
    }
}
