//! State that is not reset, not advanced, not undone, or read after it was overwritten.

use super::{Proposals, changes_variable, with_part};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::dialect::{dedented, indentation};
use crate::fix::syntax::{Kind, Node, Role, Variable};
use crate::splice::{Splice, apply};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        if node.is_function()
            || (node.is_statement() && node.body().is_some() && !node.is(Role::If))
        {
            not_reset(out, node);
        }
        if node.is(Role::While) {
            not_advanced(out, node);
        }
        if node.is_function() {
            never_called(out, node);
        }
    }
    for statement in out.statements() {
        not_undone(out, statement);
        reads_the_new_value(out, statement);
    }
}

/// `scope` is a loop or a function that changes a variable from outside it.
fn not_reset(out: &mut Proposals<'_>, scope: Node<'_>) {
    let Some(first) = scope.body().and_then(|body| body.part(0)) else { return };
    let outside = out.tree.variables_at(scope.start());
    for variable in outside
        .into_iter()
        .filter(|own| !own.is_counter && !own.is_parameter && changes_variable(scope, &own.name))
    {
        if let Some(reset) = reset_of(out, variable) {
            out.add(
                Slip::NotReset,
                22,
                vec![Change::insert(Side::Before, first, reset)],
                ["", &variable.name],
            );
        }
    }
}

fn reset_of(out: &Proposals<'_>, variable: &Variable) -> Option<String> {
    let (dialect, name) = (out.dialect, &variable.name);
    let first_value = variable.first_value.map(|value| out.tree.node(value));
    let is_c_array = dialect.language == Language::Cpp
        && variable.written_type.as_ref().is_some_and(|own| own.ends_with(']'));
    Some(match (variable.kind, first_value) {
        _ if is_c_array && dialect.language == Language::Cpp => {
            format!("for (auto &row : {name}) for (auto &cell : row) cell = 0;")
        }
        (_, Some(value)) if !variable.is_constant && !matches!(value.role(), Role::Arguments) => {
            dialect.assign(name, value.text())
        }
        (Kind::Number, None) => dialect.assign(name, "0"),
        (Kind::List, _)
            if dialect.language == Language::JavaScript && first_value?.is(Role::Sequence) =>
        {
            dialect.assign(&format!("{name}.length"), "0")
        }
        (Kind::List, _)
            if !variable.written_type.as_ref().is_some_and(|own| own.ends_with(']'))
                && !first_value.is_some_and(|value| value.text().contains("Array(")) =>
        {
            dialect.statement(&format!("{name}.clear()"))
        }
        _ => return None,
    })
}

/// A `while` whose counter nothing steps.
fn not_advanced(out: &mut Proposals<'_>, while_loop: Node<'_>) {
    let (Some(condition), Some(last)) =
        (while_loop.condition(), while_loop.body().and_then(Node::last_part))
    else {
        return;
    };
    let is_stuck = |name: &Node<'_>| {
        name.is_number()
            && name.variable().is_some_and(|own| !own.is_constant)
            && !changes_variable(while_loop, name.text())
    };
    for counter in condition.names().filter(is_stuck) {
        for sign in ["+", "-"] {
            let step = match out.dialect.language {
                Language::Python => out.dialect.compare(counter.text(), &format!("{sign}="), "1"),
                _ => format!("{}{sign}{sign}", counter.text()),
            };
            out.add(
                Slip::NotAdvanced,
                11,
                vec![Change::insert(Side::After, last, out.dialect.statement(&step))],
                ["", counter.text()],
            );
        }
    }
}

/// The key is added to the board at each placement, and never taken off again.
fn not_undone(out: &mut Proposals<'_>, statement: Node<'_>) {
    if statement.outer_statement().is_none()
        && statement.function().is_some_and(|own| own.function_name() == Some("solution"))
    {
        return;
    }
    let undoings = if statement.is_loop() {
        inverted_loop(statement).into_iter().collect()
    } else {
        inverted_calls(out, statement)
    };
    for undoing in undoings {
        for (distance, later) in
            (1..=3).filter_map(|distance| Some((distance as u32, statement.neighbour(distance)?)))
        {
            if !later.is_jump() {
                out.add(
                    Slip::NotUndone,
                    17 + distance,
                    vec![Change::insert(Side::After, later, &undoing)],
                    ["", ""],
                );
            }
        }
    }
}

/// A copy of a loop that takes from the cells what it added to them.
fn inverted_loop(statement: Node<'_>) -> Option<String> {
    let is_on_a_cell = |node: &Node<'_>| {
        node.part(0).is_some_and(|target| target.is(Role::Subscript) && target.is_target())
    };
    let inverse = |token: Node<'_>| {
        let pairs = [("+=", "-="), ("-=", "+="), ("^=", "^="), ("++", "--"), ("--", "++")];
        let (_, inverse) = pairs.into_iter().find(|(own, _)| *own == token.text())?;
        Some(Splice { range: token.range(), text: inverse.into() })
    };
    let splices: Vec<Splice> = statement
        .walk()
        .filter(is_on_a_cell)
        .filter_map(Node::operator_token)
        .filter_map(inverse)
        .collect();
    let copy =
        apply(&statement.tree.text, statement.range(), (!splices.is_empty()).then_some(splices)?)?;
    Some(copy.replace(&format!("\n{}", indentation(statement)), "\n"))
}

/// For `attach(board, x, y)`: the same with another function, with its sign turned, or just again.
fn inverted_calls(out: &Proposals<'_>, statement: Node<'_>) -> Vec<String> {
    let call = statement.expression();
    let Some(label) = call
        .label()
        .filter(|label| call.is(Role::Call) && out.tree.function_named(label.text()).is_some())
    else {
        return Vec::new();
    };
    let takes_as_many = |function: &Node<'_>| {
        function.is_function() && function.parameters().len() == call.arguments().len()
    };
    let others = out
        .tree
        .nodes()
        .filter(takes_as_many)
        .filter_map(Node::function_name)
        .filter(|&name| name != "solution");
    let mut calls: Vec<String> = others.map(|name| with_part(statement, label, name)).collect();
    for argument in call.arguments() {
        if let Some(sign) = argument.literal().filter(|sign| sign.unsigned_abs() == 1) {
            calls.push(with_part(statement, argument, &(-sign).to_string()));
        } else if argument.is(Role::Boolean) {
            calls.push(with_part(
                statement,
                argument,
                out.dialect.boolean(argument.text() != out.dialect.boolean(true)),
            ));
        }
    }
    calls
}

/// A function of one grid or none, such as `rotate`, that nothing calls.
fn never_called(out: &mut Proposals<'_>, function: Node<'_>) {
    let Some(name) = function.function_name().filter(|&name| name != "solution" && name != "main")
    else {
        return;
    };
    let parameters = function.parameters();
    if out
        .tree
        .nodes()
        .filter(|node| node.text() == name && node.children().next().is_none())
        .count()
        > 1
    {
        return;
    }
    let returns_value = function.return_type().is_some()
        || !out.dialect.language.is_compiled()
            && (function.body().is_none() || function.walk().any(|node| node.is(Role::Return)));
    let loops =
        out.statements().into_iter().filter(|own| !function.contains(*own) && !own.is(Role::If));
    for body in loops.filter_map(Node::body) {
        let (Some(first), Some(last)) = (body.part(0), body.last_part()) else { continue };
        let visible = out.tree.variables_at(first.start());
        let is_visible = |wanted: &str| visible.iter().any(|own| own.name == wanted);
        // By the parameters' own names, or with any grid as the only argument.
        let mut argument_lists: Vec<Vec<&str>> = Vec::new();
        if parameters.iter().all(|parameter| is_visible(&parameter.name)) {
            argument_lists.push(parameters.iter().map(|parameter| &*parameter.name).collect());
        }
        let grids = visible
            .iter()
            .filter(|own| parameters.len() == 1 && matches!(own.kind, Kind::Grid | Kind::List));
        argument_lists.extend(grids.map(|grid| vec![&*grid.name]));
        for arguments in argument_lists {
            let call = format!("{name}({})", arguments.join(", "));
            let code = match arguments.first() {
                Some(grid) if returns_value => out.dialect.assign(grid, &call),
                _ => out.dialect.statement(&call),
            };
            for (side, beside) in [(Side::After, last), (Side::Before, first)] {
                out.add(
                    Slip::MissingCall,
                    16,
                    vec![Change::insert(side, beside, &code)],
                    ["", name],
                );
            }
        }
    }
}

/// `x = y; y = m - 1 - x;`, where the second line needs the old `x`.
fn reads_the_new_value(out: &mut Proposals<'_>, statement: Node<'_>) {
    let assignment_of = |statement: Node<'_>| statement.expression().is(Role::Assignment);
    let Some(next) =
        statement.neighbour(1).filter(|&next| assignment_of(next) && assignment_of(statement))
    else {
        return;
    };
    let (Some((target, _)), Some((_, value))) =
        (statement.expression().sides(), next.expression().sides())
    else {
        return;
    };
    let reads: Vec<Node<'_>> = value
        .walk()
        .filter(|node| node.role() == target.role() && node.text() == target.text())
        .collect();
    if reads.is_empty() || target.is_binding() {
        return;
    }
    let old = out.fresh_name("old");
    let mut changes = vec![Change::declare(
        Side::Before,
        statement,
        out.dialect.declare(&old, &dedented(target, target), false),
    )];
    changes.extend(reads.into_iter().map(|read| Change::replace(read, &old)));
    out.add(Slip::ReadsNewValue, 16, changes, [target.text(), ""]);
}
