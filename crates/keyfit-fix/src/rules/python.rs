//! Slips that come from how Python works.

use keyfit_source::syntax::{Node, Role};

use crate::change::Side;
use crate::dialect::with_part;
use crate::proposals::Proposals;
use crate::slip::Slip;

/// Multiplying a list of one row gives that same row many times.
///
/// ```py
/// - board = [[0] * n] * n
/// + board = [[0] * n for _ in range(n)]
/// ```
pub(super) fn one_row_multiplied(product: Node<'_>, out: &mut Proposals<'_>) {
    if let Some((list, count)) =
        product.sides().filter(|(list, _)| product.is_operation(&["*"]) && list.is(Role::Sequence))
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
            product,
            &format!("[{row} for _ in range({})]", count.bare().text()),
        );
    }
}

/// An iterator is kept as if it were a list, though it has no subscripts and is used up once read.
///
/// ```py
/// - key = zip(*key[::-1])
/// + key = list(zip(*key[::-1]))
/// ```
pub(super) fn iterator_kept(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_kept = node.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Assignment | Role::Return | Role::Comprehension)
            || parent.parent().is_some_and(|call| call.has_label(&["append"]))
    });
    let text = node.text();
    if is_kept && node.is_call_of(&["zip", "map", "filter", "reversed", "product"]) {
        out.replace(Slip::Iterator, node, &format!("list({text})"));
    } else if is_kept && node.is(Role::Comprehension) && text.starts_with('(') {
        out.replace(Slip::Iterator, node, &format!("[{}]", &text[1..text.len() - 1]));
    }
}

/// `zip` gives tuples, which can't be assigned to and never equal a list.
///
/// ```py
/// - key = list(zip(*key[::-1]))
/// + key = [list(row) for row in zip(*key[::-1])]
/// ```
pub(super) fn zip_gives_tuples(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [rows] = call.arguments()[..]
        && call.is_call_of(&["list"])
        && rows.is_call_of(&["zip"])
    {
        out.replace(Slip::Identity, call, &format!("[list(row) for row in {}]", rows.text()));
    }
}

/// A quarter turn is a transpose and one reversal, and the reversal is missing.
///
/// ```py
/// - key = list(zip(*key))
/// + key = list(zip(*key[::-1]))
/// ```
pub(super) fn zip_without_reversal(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [spread] = call.arguments()[..]
        && call.is_call_of(&["zip"])
        && spread.text().starts_with('*')
    {
        out.replace(
            Slip::Turn,
            call,
            &with_part(call, spread, &format!("{}[::-1]", spread.text())),
        );
    }
}

/// A second reversal makes a mirror image of a turn.
///
/// ```py
/// - key = list(zip(*key[::-1]))[::-1]
/// + key = list(zip(*key[::-1]))
/// ```
pub(super) fn extra_reversal(node: Node<'_>, out: &mut Proposals<'_>) {
    let sliced = node.text().strip_suffix("[::-1]").filter(|_| node.is(Role::Subscript));
    let passed =
        node.arguments().first().map(|list| list.text()).filter(|_| node.is_call_of(&["reversed"]));
    if let Some(unreversed) = sliced.or(passed) {
        out.replace(Slip::Turn, node, unreversed);
    }
}

/// Only the upper bound of an index is tested, and a negative one counts from the end.
///
/// ```py
///   row = m - n
/// - if row < n:
/// + if 0 <= row < n:
///       pass
/// ```
pub(super) fn no_lower_bound(test: Node<'_>, out: &mut Proposals<'_>) {
    if test.is_operation(&["<", "<="]) && test.sides().is_some() {
        let chained = out.dialect.compare("0", "<=", test.text());
        out.replace(Slip::MissingRangeCheck, test, &chained).about(&chained);
    }
}

/// An assignment in a function makes a local variable, where an outer one is meant.
///
/// ```py
///   def turn():
/// +     nonlocal key
///       key = key[::-1]
/// ```
pub(super) fn missing_global(name: Node<'_>, out: &mut Proposals<'_>) {
    let Some(outer) =
        name.hidden_variable().filter(|_| name.variable().is_some_and(|local| !local.is_counter))
    else {
        return;
    };
    let keyword =
        if name.tree.node(outer.binding).function().is_some() { "nonlocal" } else { "global" };
    if let Some(first) = name.function().and_then(Node::body).and_then(|body| body.part(0)) {
        out.insert(Slip::Shadowed, Side::Before, first, &format!("{keyword} {}", outer.name))
            .about(name.text());
    }
}

/// Cells are summed to see whether each is 1, so the 2 of a collision makes up for a groove's 0.
///
/// ```py
/// - filled = sum(lock[0])
/// + filled = lock[0].count(1)
/// ```
pub(super) fn summed_and_not_counted(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [cells] = call.arguments()[..]
        && call.is_call_of(&["sum"])
        && matches!(cells.role(), Role::Name | Role::Subscript)
    {
        out.replace(Slip::Operator, call, &format!("{}.count(1)", cells.text()));
    }
}

/// `deepcopy` is too slow to call for each placement.
///
/// ```py
/// - board = copy.deepcopy(lock)
/// + board = [row[:] for row in lock]
/// ```
pub(super) fn slow_deepcopy(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [grid] = call.arguments()[..]
        && call.is_call_of(&["deepcopy"])
    {
        out.replace(Slip::SlowCopy, call, &out.dialect.deep_copy(grid.text()));
    }
}
