//! Rows that are shared where they should be copied, and copies changed in place of the original.

use super::{Proposals, changes_variable};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::Change;
use crate::fix::syntax::{Kind, Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    if out.tree.language == Language::Cpp {
        for name in out.all(Role::Name).into_iter().filter(|name| name.is_binding()) {
            reference_or_copy(out, name);
        }
        return;
    }
    for node in out.nodes() {
        shallow_copy(out, node);
        no_copy(out, node);
        one_row_repeated(out, node);
    }
}

/// What `node` is a shallow copy of.
fn copied_by(node: Node<'_>) -> Option<Node<'_>> {
    let arguments = node.arguments();
    match node.role() {
        Role::Subscript if node.text().replace(' ', "").ends_with("[:]") => node.part(0),
        Role::Sequence if node.text().starts_with("[...") && node.parts().len() == 1 => {
            node.part(0)?.part(0)
        }
        Role::Call
            if node.has_label(&[
                "copy", "clone", "copyOf", "slice", "concat", "toList", "list", "from",
            ]) =>
        {
            arguments.first().copied().filter(|first| !first.is_number()).or(node.receiver())
        }
        _ => None,
    }
}

fn shallow_copy(out: &mut Proposals<'_>, node: Node<'_>) {
    let may_be_grid =
        |grid: &Node<'_>| grid.kind() == Kind::Grid || !out.tree.language.is_compiled();
    if let Some(grid) = copied_by(node).filter(may_be_grid) {
        out.replace(Slip::SharedRows, 11, node, &out.dialect.deep_copy(grid.text()));
    }
    if let [grid] = node.arguments()[..]
        && node.is(Role::Call)
        && node.has_label(&["deepcopy"])
    {
        out.replace(Slip::SlowCopy, 40, node, &out.dialect.deep_copy(grid.text()));
    }
}

/// A grid or a row that is assigned, passed or stored as it is.
fn no_copy(out: &mut Proposals<'_>, node: Node<'_>) {
    let Some(parent) =
        node.parent().filter(|_| matches!(node.role(), Role::Name | Role::Subscript))
    else {
        return;
    };
    let cost = match parent.role() {
        Role::Assignment | Role::Declarator | Role::Declaration if !node.is_first_part() => 14,
        Role::Comprehension if node.is_first_part() => 14,
        Role::Lambda if parent.last_part() == Some(node) => 14,
        Role::Arguments
            if !parent
                .parent()
                .is_some_and(|call| call.has_label(&["len", "range", "enumerate"])) =>
        {
            24
        }
        // `reverse` works in place.
        Role::Member
            if parent.has_label(&["reverse"]) && out.tree.language == Language::JavaScript =>
        {
            14
        }
        _ => return,
    };
    let is_row = node.kind() == Kind::List
        && (node.is(Role::Subscript)
            || node
                .variable()
                .is_some_and(|own| own.is_counter || !out.tree.language.is_compiled()));
    let is_unknown =
        node.kind() == Kind::Unknown && !out.tree.language.is_compiled() && !node.is_number();
    if node.kind() == Kind::Grid || is_unknown {
        out.replace(Slip::SharedRows, cost, node, &out.dialect.deep_copy(node.text()));
    }
    if is_row || is_unknown {
        out.replace(Slip::SharedRows, cost, node, &out.dialect.row_copy(node.text()));
    }
}

/// `[[0] * n] * n`, and `Array(n).fill(Array(n).fill(0))`.
fn one_row_repeated(out: &mut Proposals<'_>, node: Node<'_>) {
    if let Some((list, count)) =
        node.sides().filter(|(list, _)| node.is_operation(&["*"]) && list.is(Role::Sequence))
        && let [row] = list.parts()[..]
        && !row.is_number()
    {
        let row = if row.is(Role::Name) {
            out.dialect.row_copy(row.text())
        } else {
            row.text().to_owned()
        };
        out.replace(
            Slip::SharedRows,
            10,
            node,
            &format!("[{row} for _ in range({})]", count.bare().text()),
        );
    }
    if let (Some(array), [row]) = (node.receiver(), &node.arguments()[..])
        && node.is(Role::Call)
        && node.has_label(&["fill"])
        && !row.is_number()
        && out.tree.language == Language::JavaScript
    {
        let row = if row.is(Role::Name) {
            out.dialect.row_copy(row.text())
        } else {
            row.text().to_owned()
        };
        out.replace(
            Slip::SharedRows,
            10,
            node,
            &format!("Array.from({}, () => {row})", array.text()),
        );
    }
}

/// C++: a parameter or a loop variable that is changed, with a `&` too few or too many.
fn reference_or_copy(out: &mut Proposals<'_>, name: Node<'_>) {
    let Some(variable) = name.variable().filter(|own| !own.is_constant) else { return };
    let scope = out.tree.covering(&variable.scope);
    let is_handed_on = scope.names().filter(|own| own.text() == name.text()).any(|own| {
        own.ancestors().take(4).any(|call| call.has_label(&["reverse", "swap", "fill", "sort"]))
    });
    let is_in_each_loop = name.ancestors().take(3).any(|outer| outer.is(Role::EachLoop));
    let is_solutions_own =
        variable.is_parameter && name.function().and_then(Node::function_name) == Some("solution");
    if is_solutions_own || !is_handed_on && !changes_variable(scope, name.text()) {
        return;
    }
    let whole = name
        .ancestors()
        .take_while(|outer| outer.is(Role::Pattern) && !outer.text().contains('('))
        .last()
        .unwrap_or(name);
    match whole.token(&["&"]) {
        Some(sign) => out.add(
            Slip::SharedRows,
            16,
            vec![Change::replace(sign, "")],
            [whole.text(), name.text()],
        ),
        None if (variable.is_parameter && variable.kind != Kind::Number) || is_in_each_loop => {
            out.add(
                Slip::ChangesCopy,
                12,
                vec![Change::replace(whole, format!("&{}", whole.text()))],
                [name.text(), ""],
            );
        }
        None => {}
    }
}
