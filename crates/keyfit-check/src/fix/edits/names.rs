//! The wrong variable, or two things in each other's place.

use super::bounds::{measured, sides_at};
use super::numbers::{is_callee, place_of};
use super::sums::{Sum, fitted, is_sum};
use super::{Proposals, distinct};
use crate::fix::Slip;
use crate::fix::change::Change;
use crate::fix::syntax::{Kind, Node, Role, Variable};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for name in out.all(Role::Name) {
        another_variable(out, name);
    }
    for node in out.nodes() {
        a_side_in_its_place(out, node);
        swapped_parts(out, node);
        another_function_or_a_field(out, node);
    }
    for member in out.all(Role::Member) {
        another_field(out, member);
    }
    for statement in out.statements() {
        swapped_names(out, statement);
    }
}

/// Whether either can stand where the other does.
fn are_alike(own: &Variable, other: &Variable, is_compiled: bool) -> bool {
    match (own.kind, other.kind) {
        (Kind::List | Kind::Unknown, _) if is_compiled => {
            own.written_type.is_some() && own.written_type == other.written_type
        }
        (Kind::Grid, Kind::Grid) if is_compiled => {
            own.written_type.is_none()
                || other.written_type.is_none()
                || own.written_type == other.written_type
        }
        (Kind::Number, Kind::Number) => own.is_plain_number() == other.is_plain_number(),
        (own, other) if own == other => true,
        (Kind::Unknown, _)
        | (_, Kind::Unknown)
        | (Kind::Grid, Kind::List)
        | (Kind::List, Kind::Grid) => !is_compiled,
        _ => false,
    }
}

fn another_variable(out: &mut Proposals<'_>, name: Node<'_>) {
    let is_compiled = out.tree.language.is_compiled();
    if name.is_binding() && (is_compiled || !name.is_in(Role::Assignment)) {
        return;
    }
    let sides = sides_at(name, out.dialect);
    for other in out.tree.variables_at(name.start()) {
        let is_alike =
            name.variable().map_or(!is_compiled, |own| are_alike(own, other, is_compiled));
        if !is_alike || (name.is_target() && other.is_constant) || would_cancel(name, &other.name) {
            continue;
        }
        let cost = match name.variable() {
            _ if sides.contains(&other.name) && sides.iter().any(|side| side == name.text()) => 12,
            // A misspelt name.
            None => 22,
            Some(own) if own.kind != other.kind => 34,
            Some(own) if own.kind != Kind::Number => 17,
            Some(own)
                if own.is_counter == other.is_counter && own.is_parameter == other.is_parameter =>
            {
                18
            }
            Some(_) => 26,
        };
        out.replace(Slip::Variable, cost, name, &other.name);
    }
}

/// Whether writing `other` for `name` gives something like `n - n`.
fn would_cancel(name: Node<'_>, other: &str) -> bool {
    let Some(whole) = name.ancestors().take_while(|&outer| is_sum(outer)).last() else {
        return false;
    };
    let terms = Sum::of(whole).terms;
    let sign_of =
        |text: &str| terms.iter().find(|term| term.text == text).map(|term| term.is_negative);
    sign_of(name.text()).zip(sign_of(other)).is_some_and(|(own, others)| own != others)
}

/// Another of the learner's functions, and a field where a plain name stands.
fn another_function_or_a_field(out: &mut Proposals<'_>, node: Node<'_>) {
    if let Some(label) = node
        .label()
        .filter(|label| node.is(Role::Call) && out.tree.function_named(label.text()).is_some())
    {
        let could_be_meant = |function: &Node<'_>| {
            function.is_function()
                && !function.contains(node)
                && function.parameters().len() == node.arguments().len()
        };
        for name in out
            .tree
            .nodes()
            .filter(could_be_meant)
            .filter_map(Node::function_name)
            .filter(|&name| name != "solution")
        {
            out.replace(Slip::Variable, 22, label, name);
        }
    } else if node.is(Role::Name)
        && node.function().is_some()
        && (!node.is_binding() || node.is_in(Role::Assignment))
    {
        let is_own_field = |member: &Node<'_>| {
            member.has_label(&[node.text()])
                && member.receiver().is_some_and(|owner| matches!(owner.text(), "self" | "this"))
        };
        if let Some(field) = out.tree.all(Role::Member).find(is_own_field) {
            out.replace(Slip::Variable, 16, node, field.text());
        }
    }
}

/// A constant such as the example's 3 where a side belongs, or the wrong length.
fn a_side_in_its_place(out: &mut Proposals<'_>, node: Node<'_>) {
    let is_length = measured(node).is_some() && !is_callee(node);
    let is_example_size = node.literal().is_some_and(|value| value >= 2);
    let is_side = node.is(Role::Name)
        && node.is_number()
        && !node.is_target()
        && !node.is_binding()
        && !node.variable().is_some_and(|own| own.is_counter);
    if !is_length && !is_example_size && !is_side {
        return;
    }
    let (slip, _) = place_of(node);
    for side in sides_at(node, out.dialect).into_iter().filter(|side| !would_cancel(node, side)) {
        out.replace(slip, if is_example_size { 22 } else { 19 }, node, &side);
        if node.literal() == Some(2) {
            let last = out.dialect.arithmetic(&format!("{side} - 1"));
            out.replace(slip, 23, node, &fitted(node, &last));
        }
    }
}

/// Two subscripts, arguments, items or operands, each in the other's place.
fn swapped_parts(out: &mut Proposals<'_>, node: Node<'_>) {
    let (parts, cost) = match node.role() {
        Role::Subscript => (
            node.as_cell().map_or(Vec::new(), |(_, row, col)| vec![row, col]),
            13 + u32::from(node.is_target()),
        ),
        Role::Arguments => (node.parts(), 15),
        Role::Sequence if node.parts().len() <= 4 => (node.parts(), 18),
        Role::Pattern if !out.tree.language.is_compiled() => (node.parts(), 18),
        Role::Binary if node.is_operation(&["-", "/", "//", "%", "<<", ">>"]) => (node.parts(), 17),
        Role::Ternary => (
            node.parts().into_iter().filter(|part| Some(part.bare()) != node.condition()).collect(),
            20,
        ),
        Role::Assignment
            if node.operator() == "="
                && node.parts().iter().all(|side| side.is(Role::Subscript)) =>
        {
            (node.parts(), 22)
        }
        _ => return,
    };
    for (position, &first) in parts.iter().enumerate() {
        for &second in &parts[position + 1..] {
            let could_be_confused =
                first.kind() == second.kind() || !out.tree.language.is_compiled();
            if could_be_confused && first.text() != second.text() {
                let changes = vec![
                    Change::replace(first, second.text()),
                    Change::replace(second, first.text()),
                ];
                let [old, new] = [[first, second], [second, first]]
                    .map(|[one, other]| format!("{}\n{}", one.text(), other.text()));
                out.add(Slip::Swapped, cost, changes, [&old, &new]);
            }
        }
    }
}

/// `p.x` for `p.y`.
fn another_field<'t>(out: &mut Proposals<'t>, member: Node<'t>) {
    let is_field = |node: &Node<'_>| !is_callee(*node) && measured(*node).is_none();
    let (Some(owner), Some(label)) =
        (member.receiver().filter(|_| is_field(&member)), member.label())
    else {
        return;
    };
    let owner_type =
        |owner: Node<'t>| owner.variable().and_then(|variable| variable.written_type.as_deref());
    let has_like_owner = |other: &Node<'t>| {
        other.receiver().is_some_and(|own| {
            own.text() == owner.text()
                || (owner_type(own).is_some() && owner_type(own) == owner_type(owner))
        })
    };
    let others =
        out.tree.all(Role::Member).filter(is_field).filter(has_like_owner).filter_map(Node::label);
    for other in distinct(others) {
        out.replace(Slip::Variable, 18, member, &super::with_part(member, label, other.text()));
    }
}

/// Two variables mixed up throughout one line: `turned[i][m - 1 - j]` for `turned[j][m - 1 - i]`.
fn swapped_names(out: &mut Proposals<'_>, statement: Node<'_>) {
    let is_own = |node: &Node<'_>| node.statement() == Some(statement);
    let is_scope = |node: &Node<'_>| {
        *node == statement
            || node.as_cell().is_some()
            || node.is_in(Role::Assignment)
            || node.is_in(Role::Declarator)
    };
    for scope in statement.walk().filter(is_own).filter(is_scope) {
        let uses: Vec<Node<'_>> =
            scope.names().filter(|name| is_own(name) && !name.is_binding()).collect();
        let variables: Vec<&Variable> =
            distinct(uses.iter().copied()).into_iter().filter_map(Node::variable).collect();
        for (position, first) in variables.iter().enumerate() {
            let is_its_like = |second: &&&Variable| {
                first.kind == second.kind
                    && first.is_counter == second.is_counter
                    && matches!(first.kind, Kind::Number | Kind::Grid)
            };
            for second in variables[position + 1..].iter().filter(is_its_like) {
                let partner = |name: &Node<'_>| match name.text() {
                    text if text == first.name => Some(Change::replace(*name, &second.name)),
                    text if text == second.name => Some(Change::replace(*name, &first.name)),
                    _ => None,
                };
                let [old, new] = [[first, second], [second, first]]
                    .map(|[one, other]| format!("{}\n{}", one.name, other.name));
                out.add(Slip::Swapped, 21, uses.iter().filter_map(partner).collect(), [&old, &new]);
            }
        }
    }
}
