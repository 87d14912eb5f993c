//! A result that is not returned, not kept, or returned or overwritten too soon.

use super::Proposals;
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::syntax::{Kind, Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for statement in out.statements() {
        dropped(out, statement);
        not_fed_back(out, statement);
        decided_by_one_try(out, statement);
    }
    let is_code = |node: &Node<'_>| node.is(Role::Function) || node.is(Role::Lambda);
    for function in out.nodes().into_iter().filter(is_code) {
        missing_return(out, function);
    }
    for statement in out.all(Role::Return) {
        returns_a_constant(out, statement);
    }
}

/// The variables that hold a grid or a list, that `call` is made on, and that may be assigned to.
fn inputs_of(call: Node<'_>) -> Vec<Node<'_>> {
    let is_assignable = |name: &Node<'_>| {
        name.variable().is_some_and(|own| {
            !own.is_constant && !own.is_counter && !matches!(own.kind, Kind::Number | Kind::Boolean)
        })
    };
    let fields = call
        .arguments()
        .into_iter()
        .filter(|argument| argument.is(Role::Member) && !argument.is_number());
    super::distinct(fields.chain(call.names().filter(is_assignable)))
}

/// `rotate(key)` as a statement, for `key = rotate(key)`.
fn dropped(out: &mut Proposals<'_>, statement: Node<'_>) {
    let (dialect, value) = (out.dialect, statement.expression());
    if !matches!(value.role(), Role::Call | Role::Binary | Role::Comprehension | Role::Subscript)
        || value.body().is_some() && dialect.language == Language::Kotlin
    {
        return;
    }
    let has_value = !dialect.language.is_compiled() || value.kind() != Kind::Unknown;
    if value.is_operation(&["==", "==="]) {
        if let Some(token) = value.operator_token() {
            out.replace(Slip::Operator, 10, token, "=");
        }
    } else if has_value && value.kind() != Kind::Boolean {
        for input in inputs_of(value) {
            out.add(
                Slip::ResultDropped,
                11,
                vec![Change::replace(statement, dialect.assign(input.text(), value.text()))],
                [value.text(), input.text()],
            );
        }
    }
    if has_value && (value.kind() == Kind::Boolean || statement.neighbour(1).is_none()) {
        let succeeds = dialect.only_if(value.text(), &dialect.return_value(dialect.boolean(true)));
        for code in [dialect.return_value(value.text()), succeeds] {
            out.add(
                Slip::MissingReturn,
                13,
                vec![Change::replace_statement(statement, &code)],
                ["", value.text()],
            );
        }
    }
}

/// `turned = rotate(key)` in a loop always turns the original.
fn not_fed_back(out: &mut Proposals<'_>, statement: Node<'_>) {
    let assigned =
        statement.expression().sides().filter(|_| statement.expression().operator() == "=");
    let declared = statement
        .names()
        .find(|name| name.is_binding())
        .filter(|_| statement.is(Role::Declaration));
    let Some((target, value)) = assigned.or_else(|| declared.zip(declared?.first_value())) else {
        return;
    };
    if statement.outer_statement().is_none()
        && statement.function().is_some_and(|own| own.function_name() == Some("solution"))
    {
        return;
    }
    let is_a_grid = target.is(Role::Name) && !matches!(target.kind(), Kind::Number | Kind::Boolean);
    // The new grid may be filled by the statements after its declaration.
    let places = [
        Some(statement),
        statement.parent().and_then(Node::last_part).filter(|last| !last.is_jump()),
    ];
    let grids = out.tree.variables_at(statement.start());
    for grid in grids
        .iter()
        .filter(|own| is_a_grid && !own.is_constant && !own.is_counter && own.name != target.text())
    {
        let is_input =
            value.mentions(&grid.name) && !matches!(grid.kind, Kind::Number | Kind::Boolean);
        if !is_input && grid.kind != Kind::Grid {
            continue;
        }
        for place in places.into_iter().flatten() {
            let change =
                Change::insert(Side::After, place, out.dialect.assign(&grid.name, target.text()));
            out.add(
                Slip::ResultDropped,
                if is_input { 18 } else { 24 },
                vec![change],
                [target.text(), &grid.name],
            );
        }
    }
}

/// `answer = fits(…)` or `return fits(…)` in a loop, where one failed try must not decide.
fn decided_by_one_try(out: &mut Proposals<'_>, statement: Node<'_>) {
    if statement.outer_statement().is_none() {
        return;
    }
    let dialect = out.dialect;
    let is_a_test = |value: &Node<'_>| {
        !value.is(Role::Boolean)
            && (value.kind() == Kind::Boolean
                || (value.is(Role::Call)
                    && value.kind() == Kind::Unknown
                    && !dialect.language.is_compiled()))
    };
    let assigned = statement
        .expression()
        .sides()
        .filter(|(_, value)| statement.expression().operator() == "=" && is_a_test(value));
    let returned = statement.part(0).filter(|value| statement.is(Role::Return) && is_a_test(value));
    let Some(value) = assigned.map(|(_, value)| value).or(returned) else { return };
    for (test, outcome) in [(value.text().to_owned(), true), (dialect.not(value), false)] {
        let (slip, action) = match assigned {
            Some((flag, _)) => {
                (Slip::Overwritten, dialect.assign(flag.text(), dialect.boolean(outcome)))
            }
            None => (Slip::ReturnsEarly, dialect.return_value(dialect.boolean(outcome))),
        };
        let mut changes =
            vec![Change::replace_statement(statement, &dialect.only_if(&test, &action))];
        out.add(slip, 13, changes.clone(), [assigned.map_or("", |(flag, _)| flag.text()), ""]);
        // With the early return gone, the function may need one at its end.
        let last = statement.function().and_then(Node::body).and_then(Node::last_part);
        if let Some(last) = last.filter(|last| returned.is_some() && !last.is(Role::Return)) {
            changes.push(Change::insert(
                Side::After,
                last,
                dialect.return_value(dialect.boolean(!outcome)),
            ));
            out.add(slip, 15, changes, ["", ""]);
        }
    }
}

fn missing_return(out: &mut Proposals<'_>, function: Node<'_>) {
    let dialect = out.dialect;
    let may_lack_one = !dialect.language.is_compiled()
        || (dialect.language == Language::Cpp && function.return_type().is_some());
    let Some(last) = function
        .body()
        .and_then(Node::last_part)
        .filter(|last| may_lack_one && !last.is(Role::Return))
    else {
        return;
    };
    let is_local = |binding: usize| function.contains(out.tree.node(binding));
    let locals = out
        .tree
        .variables_at(last.end() - 1)
        .into_iter()
        .filter(|own| is_local(own.binding) && !own.is_counter);
    let values = [false, true]
        .map(|value| dialect.boolean(value))
        .into_iter()
        .chain(locals.rev().map(|own| &*own.name));
    for value in values {
        out.add(
            Slip::MissingReturn,
            12,
            vec![Change::insert(Side::After, last, dialect.return_value(value))],
            ["", value],
        );
    }
}

/// `return 1` for `return True`, or the template's `return answer` beside a flag that is never used.
fn returns_a_constant(out: &mut Proposals<'_>, statement: Node<'_>) {
    let dialect = out.dialect;
    let Some(value) = statement.part(0) else {
        if !dialect.language.is_compiled() {
            for outcome in [false, true] {
                out.replace(
                    Slip::WrongJump,
                    14,
                    statement,
                    &dialect.return_value(dialect.boolean(outcome)),
                );
            }
        }
        return;
    };
    let spelled = value.text().trim_matches(['"', '\'']).to_lowercase();
    if let Some(outcome) = [("1", true), ("true", true), ("0", false), ("false", false)]
        .into_iter()
        .find(|(text, _)| *text == spelled)
    {
        if !dialect.language.is_compiled() {
            out.replace(Slip::Value, 12, value, dialect.boolean(outcome.1));
        }
        for flag in
            out.tree.variables_at(value.start()).into_iter().filter(|own| own.kind == Kind::Boolean)
        {
            out.replace(Slip::Variable, 15, value, &flag.name);
        }
    } else if value.is(Role::Name) && value.kind() == Kind::Boolean {
        for outcome in [false, true] {
            out.replace(Slip::Value, 20, value, dialect.boolean(outcome));
        }
    }
}
