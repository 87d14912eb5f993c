//! Rows that are shared where they should be copied, and copies whose change is lost.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::Change;
use crate::dialect::{fill, fresh_name_at};
use crate::proposals::Proposals;
use crate::slip::Slip;

/// What `node` is a shallow copy of.
fn copied_by(node: Node<'_>) -> Option<Node<'_>> {
    match node.role() {
        Role::Subscript if node.text().replace(' ', "").ends_with("[:]") => node.part(0),
        Role::Sequence if node.text().starts_with("[...") && node.parts().len() == 1 => {
            node.part(0)?.part(0)
        }
        Role::Call if node.has_label(node.tree.grammar.library.shallow_copies) => {
            node.arguments().first().copied().filter(|first| !first.is_number()).or(node.receiver())
        }
        _ => None,
    }
}

/// A copy of a grid still shares its rows with the original.
///
/// ```py
/// - board = lock.copy()
/// + board = [row[:] for row in lock]
/// ```
pub(super) fn shallow_copy(node: Node<'_>, out: &mut Proposals<'_>) {
    let may_be_grid = |grid: &Node<'_>| grid.kind() == Kind::Grid || !node.tree.grammar.has_types();
    if let Some(grid) = copied_by(node).filter(may_be_grid) {
        out.replace(Slip::SharedRows, node, &out.dialect.deep_copy(grid.text()));
    }
}

/// A grid or a row is assigned, passed or stored as it is, and then changed under one of its names.
///
/// ```py
/// - board = lock
/// + board = [row[:] for row in lock]
/// ```
pub(super) fn no_copy(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(parent) =
        node.parent().filter(|_| matches!(node.role(), Role::Name | Role::Subscript))
    else {
        return;
    };
    let is_only_read_by =
        |call: Node<'_>| call.measured().is_some() || call.has_label(&["range", "enumerate"]);
    let is_kept = match parent.role() {
        Role::Assignment | Role::Declarator | Role::Declaration => !node.is_first_part(),
        Role::Comprehension => node.is_first_part(),
        Role::Lambda => parent.last_part() == Some(node),
        Role::Arguments => !parent.parent().is_some_and(is_only_read_by),
        // It works in place, and its result is then kept.
        Role::Member => {
            parent.has_label(&["reverse"])
                && parent.statement().is_none_or(|whole| whole.start() != node.start())
        }
        _ => false,
    };
    if !is_kept {
        return;
    }
    let has_types = node.tree.grammar.has_types();
    let is_unknown = node.kind() == Kind::Unknown && !has_types && !node.is_number();
    let may_be_row = node.is(Role::Subscript)
        || node.variable().is_some_and(|list| list.is_counter || !has_types);
    let copies = [
        (node.kind() == Kind::Grid, out.dialect.deep_copy(node.text())),
        (node.kind() == Kind::List && may_be_row, out.dialect.row_copy(node.text())),
    ];
    for (_, copy) in copies.iter().filter(|(suits, _)| *suits || is_unknown) {
        out.replace(Slip::SharedRows, node, copy).rarer_by(if parent.is(Role::Arguments) {
            2
        } else {
            0
        });
    }
}

/// An assignment to a parameter changes only the function's name for the caller's grid. Its rows are
/// assigned to instead.
///
/// ```js
///   function rotate(grid) {
///       const turned = grid.map((row) => [...row]);
/// -     grid = turned;
/// +     for (let row = 0; row < grid.length; row++) {
/// +         grid[row] = turned[row];
/// +     }
///   }
/// ```
pub(super) fn parameter_rebound(statement: Node<'_>, out: &mut Proposals<'_>) {
    let assignment = statement.expression();
    let Some((name, value)) =
        assignment.sides().filter(|_| statement.is_statement() && assignment.operator() == "=")
    else {
        return;
    };
    if !name
        .variable()
        .is_some_and(|variable| variable.is_parameter && variable.kind != Kind::Number)
    {
        return;
    }
    let (dialect, grid) = (out.dialect, name.text());
    if let Some(all_rows) = dialect.spelling.all_items {
        out.replace(Slip::ChangesCopy, name, &fill(all_rows, grid));
    } else if value.is(Role::Name) && dialect.spelling.copy_of_grid_and_row.is_some() {
        let row = fresh_name_at(statement, "row");
        let copy = dialect.assign(&format!("{grid}[{row}]"), &format!("{}[{row}]", value.text()));
        let code = dialect.for_each_below(&row, &fill(dialect.spelling.length, grid), &copy);
        out.offer(Slip::ChangesCopy, [Change::replace_statement(statement, &code)]).about(grid);
    }
}
