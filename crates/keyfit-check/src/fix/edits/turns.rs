//! A turn that is no quarter turn, in ways that no single number or name puts right.

use super::bounds::sides_at;
use super::{Proposals, distinct, with_part};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::syntax::{Kind, Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        transposes_only(out, node);
        if let Some((target, value)) = node.sides().filter(|_| node.is(Role::Assignment)) {
            overwrites_its_source(out, node, target, value);
        }
        if node.as_cell().is_some() {
            both_indices_anew(out, node);
        }
    }
}

/// A quarter turn is a transpose and one reversal. This adds a reversal, or takes one away.
fn transposes_only(out: &mut Proposals<'_>, node: Node<'_>) {
    let text = node.text();
    match out.tree.language {
        Language::Python if node.is(Role::Subscript) && text.ends_with("[::-1]") => {
            out.replace(Slip::Turn, 16, node, &text[..text.len() - "[::-1]".len()]);
        }
        Language::Python if node.is(Role::Call) && node.has_label(&["reversed"]) => {
            if let [inner] = node.arguments()[..] {
                out.replace(Slip::Turn, 16, node, inner.text());
            }
        }
        Language::Python if node.is(Role::Call) && node.has_label(&["zip"]) => {
            if let [spread] = node.arguments()[..]
                && spread.text().starts_with('*')
            {
                out.replace(
                    Slip::Turn,
                    12,
                    node,
                    &with_part(node, spread, &format!("{}[::-1]", spread.text())),
                );
            }
        }
        // Only a reversal, and no transpose.
        Language::Python
            if node.is(Role::Comprehension) && text.contains("[::-1]") && !text.contains("zip") =>
        {
            if let Some(grid) = node.part(1).and_then(Node::iterated) {
                out.replace(
                    Slip::Turn,
                    18,
                    node,
                    &with_part(node, grid, &format!("zip(*{})", grid.text())),
                );
            }
        }
        Language::Python if node.has_label(&["T"]) && node.is(Role::Member) => {
            out.replace(Slip::Turn, 14, node, &format!("{text}[::-1]"))
        }
        Language::JavaScript if node.is(Role::Call) && node.has_label(&["map"]) => {
            out.replace(Slip::Turn, 18, node, &format!("{text}.reverse()"))
        }
        Language::JavaScript if node.is(Role::Call) && node.has_label(&["reverse"]) => {
            if let Some(inner) = node.receiver() {
                out.replace(Slip::Turn, 18, node, inner.text());
            }
        }
        _ => {}
    }
}

/// `key[j][m - 1 - i] = key[i][j]` reads cells that it has already written.
fn overwrites_its_source(
    out: &mut Proposals<'_>,
    assignment: Node<'_>,
    target: Node<'_>,
    value: Node<'_>,
) {
    let (Some((written, ..)), Some((read, ..))) = (target.as_cell(), value.as_cell()) else {
        return;
    };
    let Some(outer_loop) =
        assignment.loops().nth(1).filter(|own| own.is_statement() && written.text() == read.text())
    else {
        return;
    };
    let original = out.fresh_name("original");
    let copy = out.dialect.declare(&original, &out.dialect.deep_copy(read.text()), true);
    let changes =
        vec![Change::replace(read, &original), Change::declare(Side::Before, outer_loop, copy)];
    out.add(Slip::ReadsNewValue, 15, changes, [read.text(), ""]);
}

/// The subscripts of a turn, written anew as a turn by each of the three angles.
fn both_indices_anew(out: &mut Proposals<'_>, cell: Node<'_>) {
    let Some((_, row, col)) = cell.as_cell() else { return };
    let is_counter = |name: &Node<'_>| {
        name.variable().is_some_and(|own| own.is_counter && own.kind == Kind::Number)
    };
    let counters = distinct(row.names().chain(col.names()).filter(is_counter));
    let counts_backwards = row.is_operation(&["-"]) || col.is_operation(&["-"]);
    let [i, j] = counters[..] else { return };
    for side in sides_at(cell, out.dialect)
        .into_iter()
        .filter(|side| counts_backwards && cell.text().contains(side))
    {
        let back =
            |index: Node<'_>| out.dialect.arithmetic(&format!("{side} - 1 - {}", index.text()));
        for (first, second) in [(i, j), (j, i)] {
            let turns = [
                (second.text().to_owned(), back(first)),
                (back(second), first.text().to_owned()),
                (back(first), back(second)),
            ];
            for (new_row, new_col) in turns {
                let [old, new] = [(row.text(), col.text()), (&new_row, &new_col)]
                    .map(|(row, col)| format!("[{row}][{col}]"));
                out.add(
                    Slip::Turn,
                    27,
                    vec![Change::replace(row, &new_row), Change::replace(col, &new_col)],
                    [&old, &new],
                );
            }
        }
    }
}
