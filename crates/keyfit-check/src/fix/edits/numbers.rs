//! Slips in arithmetic: off by one, a term too many or too few, a wrong sign or grouping.

use super::bounds::{is_bound, sides_at};
use super::sums::{Sum, fitted, is_sum};
use super::{Proposals, distinct};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::Change;
use crate::fix::dialect::grouped;
use crate::fix::syntax::{Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    let sums: Vec<Node<'_>> = out.nodes().into_iter().filter(|&node| is_whole_sum(node)).collect();
    for &node in &sums {
        off_by_some(out, node);
        wrong_terms(out, node);
        missing_term(out, node);
        counted_from_the_other_end(out, node);
        not_clipped(out, node);
        written_otherwise_elsewhere(out, node, &sums);
    }
    for node in out.all(Role::Binary) {
        regrouped(out, node);
        missing_mask(out, node);
    }
    for cell in out.all(Role::Subscript) {
        missing_offsets(out, cell);
    }
}

/// A number that is read, and is not just one term of a longer sum.
fn is_whole_sum(node: Node<'_>) -> bool {
    let is_part_of_one =
        node.parent().is_some_and(|parent| is_sum(parent) || parent.is(Role::Unary));
    let is_step_of_slice = node.parent().is_some_and(|slice| {
        slice.is(Role::Slice)
            && slice.text()[..node.start() - slice.start()].matches(':').count() == 2
    });
    let is_plain = !is_step_of_slice
        && !matches!(
            node.role(),
            Role::Parentheses | Role::Subscript | Role::Ternary | Role::Label
        );
    is_plain
        && !is_part_of_one
        && !is_callee(node)
        && node.is_number()
        && !node.is_target()
        && !node.is_binding()
        && !node.is_statement()
}

/// The `a.size` of `a.size()`.
pub(super) fn is_callee(node: Node<'_>) -> bool {
    node.is(Role::Member) && node.is_in(Role::Call) && node.field() != "object"
}

/// What a wrong number is called at this place, and what the simplest edit of it costs.
pub(super) fn place_of(node: Node<'_>) -> (Slip, u32) {
    let mut around =
        std::iter::once(node).chain(node.ancestors()).take_while(|inner| !inner.is_statement());
    if is_bound(node) {
        (Slip::Bound, 10)
    } else if around.any(|inner| inner.is_in(Role::Subscript) && !inner.is_first_part()) {
        (Slip::Index, 14)
    } else {
        (Slip::Value, 16)
    }
}

fn offer(out: &mut Proposals<'_>, node: Node<'_>, sum: &Sum, extra_cost: u32) {
    let (slip, cost) = place_of(node);
    out.replace(slip, cost + extra_cost, node, &sum.in_place_of(node, out.dialect));
}

fn off_by_some(out: &mut Proposals<'_>, node: Node<'_>) {
    let sum = Sum::of(node);
    // `range(0, 271, 90)` would pass too, but nobody means it.
    if node.literal().is_some_and(|degrees| degrees % 90 == 0 && (90..=360).contains(&degrees)) {
        for by in [90, -90] {
            offer(out, node, &sum.shifted(by), 0);
        }
        return;
    }
    // Changing a constant that is there is likelier than adding one.
    let has_constant = sum.shifted(1).terms.len() <= sum.terms.len();
    let is_factor = node.parent().is_some_and(|parent| parent.is_operation(&["*"]));
    let extra_cost = 2 * u32::from(!has_constant) + 2 * u32::from(is_factor);
    // A 0 or a 1 is most often meant as the other.
    offer(out, node, &sum.shifted(1), extra_cost + if node.literal() == Some(1) { 3 } else { 0 });
    offer(out, node, &sum.shifted(-1), extra_cost + if node.literal() == Some(0) { 4 } else { 0 });
    if has_constant {
        for by in [2, -2] {
            offer(out, node, &sum.shifted(by), 16);
        }
    }
}

fn wrong_terms(out: &mut Proposals<'_>, node: Node<'_>) {
    let sum = Sum::of(node);
    if sum.terms.len() > 1 || sum.terms[0].is_negative {
        for position in 0..sum.terms.len() {
            offer(out, node, &sum.without(position), 8);
            offer(out, node, &sum.with_sign_flipped(position), 6);
        }
    } else if node.literal().is_none() && place_of(node).0 != Slip::Index {
        offer(out, node, &sum.with_sign_flipped(0), 10);
    }
    if let Some((left, right)) = node.sides().filter(|_| node.is_operation(&["*", "/", "//", "%"]))
    {
        let (slip, cost) = place_of(node);
        for kept in [left, right] {
            out.replace(slip, cost + 10, node, kept.text());
        }
    }
}

/// The variables at `node` that hold numbers.
fn numbers_at(node: Node<'_>) -> Vec<&str> {
    let visible = node.tree.variables_at(node.start()).into_iter();
    visible.filter(|variable| variable.is_plain_number()).map(|variable| &*variable.name).collect()
}

fn missing_term(out: &mut Proposals<'_>, node: Node<'_>) {
    if node.literal().is_some() || node.parent().is_some_and(|parent| parent.is_operation(&["*"])) {
        return;
    }
    let (sum, sides) = (Sum::of(node), sides_at(node, out.dialect));
    for name in numbers_at(node).into_iter().filter(|name| !node.mentions(name)) {
        offer(out, node, &sum.plus(false, name), 18);
        offer(out, node, &sum.plus(true, name), 22);
    }
    // The padding around the lock is one less than the key's side.
    for side in sides {
        offer(out, node, &sum.plus(false, &side), 18);
        offer(out, node, &sum.plus(false, &side).shifted(-1), 19);
        offer(out, node, &sum.plus(true, &side).shifted(1), 23);
    }
}

/// `i` for `m - 1 - i`, or the other way round.
fn counted_from_the_other_end(out: &mut Proposals<'_>, node: Node<'_>) {
    let (slip, cost) = place_of(node);
    let sum = Sum::of(node);
    if slip == Slip::Bound {
        return;
    }
    if matches!(node.role(), Role::Name | Role::Member) {
        for side in sides_at(node, out.dialect).iter().filter(|side| *side != node.text()) {
            let mirrored = out.dialect.arithmetic(&format!("{side} - 1 - {}", node.text()));
            out.replace(slip, cost + 6, node, &fitted(node, &mirrored));
        }
    } else if sum.terms.len() > 1 {
        for term in
            sum.terms.iter().filter(|term| term.is_negative && term.text.parse::<i64>().is_err())
        {
            out.replace(slip, cost + 7, node, &term.text);
        }
    }
}

/// A range that follows the key's offset must stop at the lock's edge: `max(0, top)`.
fn not_clipped(out: &mut Proposals<'_>, node: Node<'_>) {
    let follows_an_offset = node
        .names()
        .filter_map(Node::variable)
        .any(|own| own.is_plain_number() && (own.is_counter || own.is_parameter));
    let is_an_end = node.is_in(Role::Slice)
        || (is_bound(node)
            && !(node.is_first_part() && node.parent().is_some_and(Node::is_comparison)));
    if !follows_an_offset || !is_an_end || node.has_label(&["min", "max"]) {
        return;
    }
    let [min, max] = match out.tree.language {
        Language::Python | Language::Cpp => ["min", "max"],
        Language::Java | Language::JavaScript => ["Math.min", "Math.max"],
        Language::Kotlin => ["minOf", "maxOf"],
    };
    out.replace(Slip::Bound, 22, node, &format!("{max}(0, {})", node.text()));
    for side in sides_at(node, out.dialect) {
        out.replace(Slip::Bound, 23, node, &format!("{min}({side}, {})", node.text()));
    }
}

/// The right expression often stands elsewhere in the file, most of all in the loop beside this one.
fn written_otherwise_elsewhere<'t>(out: &mut Proposals<'t>, node: Node<'t>, sums: &[Node<'t>]) {
    let (slip, cost) = place_of(node);
    if node.is_in(Role::Binary) && node.parent().is_some_and(Node::is_number) {
        return;
    }
    let line = out.tree.line_of(node.start());
    let mut others: Vec<Node<'_>> = sums
        .iter()
        .copied()
        .filter(|other| other.is(Role::Binary) && !other.contains(node) && !node.contains(*other))
        .collect();
    let is_short = |other: Node<'_>| other.names().count() <= 3 && !other.text().contains('/');
    others.retain(|&other| {
        place_of(other).0 == slip && is_short(other) && other.is_valid_at(node.start())
    });
    others.sort_by_key(|other| out.tree.line_of(other.start()).abs_diff(line));
    for other in distinct(others) {
        let is_beside = slip == Slip::Bound && out.tree.line_of(other.start()).abs_diff(line) <= 2;
        out.replace(slip, cost + if is_beside { 4 } else { 20 }, node, &fitted(node, other.text()));
    }
}

/// `1 << n - 1` for `(1 << n) - 1`, and `2 * m - 1` for `2 * (m - 1)`.
fn regrouped(out: &mut Proposals<'_>, node: Node<'_>) {
    let Some((left, right)) = node.sides() else { return };
    let text = |from: Node<'_>, to: Node<'_>| &node.tree.text[from.start()..to.end()];
    let between = |from: Node<'_>, to: Node<'_>| &node.tree.text[from.end()..to.start()];
    // A comparison inside a longer condition is plainly meant as one piece.
    let may_regroup = |inner: Node<'_>| {
        inner.is(Role::Binary)
            && node.is_logical() == inner.is_logical()
            && inner.operator() != node.operator()
    };
    let makes_sense = |inner: Node<'_>| {
        may_regroup(inner)
            && !(node.is_comparison() && inner.is_operation(&["+", "-", "*"]))
            && !node.is_range()
    };
    if let Some((first, middle)) = left.sides().filter(|_| makes_sense(left)) {
        let regrouped =
            format!("{}{}({})", first.text(), between(first, middle), text(middle, right));
        out.replace(Slip::Precedence, 20, node, &regrouped);
    }
    if let Some((middle, last)) = right.sides().filter(|_| makes_sense(right)) {
        let regrouped = format!("({}){}{}", text(left, middle), between(middle, last), last.text());
        out.replace(Slip::Precedence, 20, node, &regrouped);
    }
    for side in
        [left, right].into_iter().filter(|side| side.is(Role::Parentheses) && is_sum(side.bare()))
    {
        out.replace(Slip::Precedence, 24, node, &super::with_part(node, side, side.bare().text()));
    }
}

/// `board[i][j]` for `board[x + i][y + j]`.
fn missing_offsets(out: &mut Proposals<'_>, cell: Node<'_>) {
    let Some((_, row, col)) =
        cell.as_cell().filter(|(_, row, col)| row.is_number() && col.is_number())
    else {
        return;
    };
    let unused: Vec<&str> =
        numbers_at(cell).into_iter().filter(|name| !cell.mentions(name)).collect();
    // The two offsets are declared one after the other.
    for offsets in unused.windows(2) {
        for is_negative in [false, true] {
            let moved = |index: Node<'_>, offset| {
                Sum::of(index).plus(is_negative, offset).in_place_of(index, out.dialect)
            };
            let (new_row, new_col) = (moved(row, offsets[0]), moved(col, offsets[1]));
            let changes = vec![Change::replace(row, &new_row), Change::replace(col, new_col)];
            out.add(Slip::Index, 28, changes, [row.text(), &new_row]);
        }
    }
}

/// Bits that were shifted past the lock's edge are still in the row.
fn missing_mask(out: &mut Proposals<'_>, node: Node<'_>) {
    let is_mask = |value: Node<'_>| {
        value.is_operation(&["-"])
            && value.walk().any(|inner| inner.is_operation(&["<<", "shl", "**"]))
    };
    let and = if out.tree.language == Language::Kotlin { "and" } else { "&" };
    for mask in out.tree.variables_at(node.start()) {
        if !mask.first_value.is_some_and(|value| is_mask(out.tree.node(value)))
            || node.mentions(&mask.name)
        {
            continue;
        }
        let shifted = Some(node).filter(|node| node.is_operation(&["<<", "shl"]));
        let operands =
            node.parts().into_iter().filter(|_| node.is_operation(&["^", "|", "&", "+", "xor"]));
        for bits in operands.chain(shifted) {
            out.replace(Slip::Value, 22, bits, &format!("({} {and} {})", grouped(bits), mask.name));
        }
    }
}
