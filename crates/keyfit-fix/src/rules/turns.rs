//! A turn that is no quarter turn, in ways that no single number or name puts right.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::{Change, Side};
use crate::dialect::fresh_name;
use crate::proposals::Proposals;
use crate::reading::distinct;
use crate::reading::sides::sides_at;
use crate::slip::Slip;

/// A grid is turned within itself, and so reads cells that it has already written.
///
/// ```py
/// + original = [row[:] for row in key]
///   for i in range(m):
///       for j in range(m):
/// -         key[j][m - 1 - i] = key[i][j]
/// +         key[j][m - 1 - i] = original[i][j]
/// ```
pub(super) fn turned_in_place(assignment: Node<'_>, out: &mut Proposals<'_>) {
    let Some((target, value)) = assignment.sides().filter(|_| assignment.is(Role::Assignment))
    else {
        return;
    };
    let Some(((written, ..), (read, ..))) = target.as_cell().zip(value.as_cell()) else { return };
    if let Some(outer_loop) = assignment
        .loops()
        .nth(1)
        .filter(|outer| outer.is_statement() && written.text() == read.text())
    {
        let original = fresh_name(assignment.tree, "original");
        let [_, new_grid] = out.dialect.spelling.new_number_and_grid;
        let copy = out
            .dialect
            .assign(&format!("{new_grid}{original}"), &out.dialect.deep_copy(read.text()));
        let changes =
            [Change::replace(read, &original), Change::declare(Side::Before, outer_loop, copy)];
        out.offer(Slip::ReadsNewValue, changes).about(read.text());
    }
}

/// Both subscripts of a turn are wrong. They are written anew, as a turn by each of the three angles.
///
/// ```py
///   for i in range(m):
///       for j in range(m):
/// -         lock[i][j] = key[m - i][m - j]
/// +         lock[i][j] = key[m - 1 - j][i]
/// ```
pub(super) fn wrong_formula(cell: Node<'_>, out: &mut Proposals<'_>) {
    let Some((_, row, col)) =
        cell.as_cell().filter(|(_, row, col)| row.is_operation(&["-"]) || col.is_operation(&["-"]))
    else {
        return;
    };
    let is_counter = |name: &Node<'_>| {
        name.variable().is_some_and(|variable| variable.is_counter && variable.kind == Kind::Number)
    };
    let [i, j] = distinct(row.names().chain(col.names()).filter(is_counter))[..] else { return };
    for side in sides_at(cell, out.dialect).into_iter().filter(|side| cell.text().contains(side)) {
        for (first, second) in [(i.text(), j.text()), (j.text(), i.text())] {
            let [first_back, second_back] = [first, second]
                .map(|index| out.dialect.arithmetic(&format!("{side} - 1 - {index}")));
            for (new_row, new_col) in
                [(second, &*first_back), (&second_back, first), (&first_back, &second_back)]
            {
                let old = format!("[{}][{}]", row.text(), col.text());
                let changes = [Change::replace(row, new_row), Change::replace(col, new_col)];
                out.offer(Slip::Turn, changes).quoting(&old, &format!("[{new_row}][{new_col}]"));
            }
        }
    }
}
