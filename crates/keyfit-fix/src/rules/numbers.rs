//! Slips in arithmetic: off by one, a term too many or too few, a wrong sign or grouping.

use keyfit_source::syntax::{Node, Role};

use crate::change::Change;
use crate::dialect::with_part;
use crate::edit::Edit;
use crate::proposals::Proposals;
use crate::reading::sides::sides_at;
use crate::reading::sums::{Sum, fitted, is_sum};
use crate::reading::{choices_at, is_bound, slip_at};
use crate::slip::Slip;

/// The sum that `node` is, if it is a number that is read, and not just one term of a longer sum.
fn whole_sum(node: Node<'_>) -> Option<Sum> {
    let is_a_term = node.parent().is_some_and(|parent| is_sum(parent) || parent.is(Role::Unary));
    let is_step_of_slice = node.parent().is_some_and(|slice| {
        slice.is(Role::Slice)
            && slice.text()[..node.start() - slice.start()].matches(':').count() == 2
    });
    let is_plain =
        !matches!(node.role(), Role::Parentheses | Role::Subscript | Role::Ternary | Role::Label);
    let is_read =
        !node.is_callee() && !node.is_target() && !node.is_binding() && !node.is_statement();
    (is_plain && is_read && !is_a_term && !is_step_of_slice && node.is_number())
        .then(|| Sum::of(node))
}

/// Proposes `sum` in place of `node`.
fn offer<'a>(node: Node<'_>, sum: &Sum, out: &'a mut Proposals<'_>) -> &'a mut Edit {
    out.replace(slip_at(node), node, &sum.in_place_of(node, out.dialect))
}

/// The variables at `node` that hold numbers, and that it doesn't use.
fn unused_numbers(node: Node<'_>) -> Vec<&str> {
    let numbers = choices_at(node).into_iter().filter(|variable| variable.is_plain_number());
    numbers.map(|number| &*number.name).filter(|name| !node.mentions(name)).collect()
}

/// A number is one too large or one too small, most often the bound of a loop.
///
/// ```py
/// - for top in range(1 - m, n - 1):
/// + for top in range(1 - m, n):
///       pass
/// ```
pub(super) fn off_by_one(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(sum) = whole_sum(node) else { return };
    // An angle is off by a quarter turn. `range(0, 271, 90)` would pass too, but nobody means it.
    let step = if matches!(node.literal(), Some(90 | 180 | 270 | 360)) { 90 } else { 1 };
    let is_factor = node.parent().is_some_and(|parent| parent.is_operation(&["*"]));
    let is_plain_value = slip_at(node) == Slip::Value && !sum.has_constant();
    // `i < 4` is what one writes, and not `i - 1 < 3`.
    let is_compared = node.parent().is_some_and(Node::is_comparison);
    let is_the_counter = is_compared && node.is_first_part() && node.is(Role::Name);
    // `-(m - 1)`, and not `-(m - 2) - 1`.
    let has_a_constant_within = !sum.has_constant()
        && node.walk().any(|inner| {
            inner != node
                && is_sum(inner)
                && inner.is_in(Role::Parentheses)
                && Sum::of(inner).has_constant()
        });
    for by in [step, -step] {
        // A 0 or a 1 is most often meant as the other.
        let leaves_0_and_1 = matches!((node.literal(), by), (Some(1), 1) | (Some(0), -1));
        // `0 until m`, and not `0..m - 1`.
        let needs_the_other_range = by < 0
            && !sum.has_constant()
            && !node.is_first_part()
            && node.parent().is_some_and(|range| range.is_operation(&[".."]));
        let is_unnatural = needs_the_other_range
            || leaves_0_and_1
            || is_factor
            || is_plain_value
            || is_the_counter
            || has_a_constant_within;
        offer(node, &sum.shifted(by), out).rarer_if(!is_bound(node)).rarer_if(is_unnatural);
    }
}

/// A constant is off by two, as when it has the wrong sign or the padding of both edges is forgotten.
///
/// ```py
/// - side = n + 2 * m - 4
/// + side = n + 2 * m - 2
/// ```
pub(super) fn off_by_two(node: Node<'_>, out: &mut Proposals<'_>) {
    if let Some(sum) = whole_sum(node).filter(Sum::has_constant) {
        offer(node, &sum.shifted(2), out);
        offer(node, &sum.shifted(-2), out);
    }
}

/// A term is added where it should be subtracted, or the other way round.
///
/// ```py
///   top = 1
/// - cell = key[0 + top][0]
/// + cell = key[0 - top][0]
/// ```
pub(super) fn wrong_sign(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(sum) = whole_sum(node) else { return };
    let is_lone = sum.terms.len() == 1 && !sum.terms[0].is_negative;
    if is_lone && (node.literal().is_some() || slip_at(node) == Slip::Index) {
        return;
    }
    for position in 0..sum.terms.len() {
        let edit = offer(node, &sum.with_sign_flipped(position), out);
        edit.rarer_if(!is_bound(node)).rarer_if(slip_at(node) == Slip::Value).rarer_if(is_lone);
    }
}

/// A sum has a term too many, or a product a factor.
///
/// ```py
/// - for top in range(n + m):
/// + for top in range(n):
///       pass
/// ```
pub(super) fn extra_term(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(sum) = whole_sum(node) else { return };
    if sum.terms.len() > 1 || sum.terms[0].is_negative {
        for position in 0..sum.terms.len() {
            offer(node, &sum.without(position), out).rarer_if(!is_bound(node));
        }
    } else if node.is_operation(&["*", "/", "//", "%"]) {
        for kept in node.parts() {
            out.replace(slip_at(node), node, kept.text()).rarer_if(!is_bound(node));
        }
    }
}

/// A sum lacks a variable, or the padding around the lock, which is one less than the key's side.
///
/// ```py
/// - for top in range(n):
/// + for top in range(n + m - 1):
///       pass
/// ```
pub(super) fn missing_term(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_factor = node.parent().is_some_and(|parent| parent.is_operation(&["*"]));
    let Some(sum) = whole_sum(node).filter(|_| node.literal().is_none() && !is_factor) else {
        return;
    };
    let (mut added, mut subtracted) = (Vec::new(), Vec::new());
    for name in unused_numbers(node) {
        added.push(sum.plus(false, name));
        subtracted.push(sum.plus(true, name));
    }
    for side in sides_at(node, out.dialect) {
        added.extend([sum.plus(false, &side), sum.plus(false, &side).shifted(-1)]);
        subtracted.push(sum.plus(true, &side).shifted(1));
    }
    for sum in added {
        offer(node, &sum, out).rarer_if(slip_at(node) == Slip::Value);
    }
    for sum in subtracted {
        offer(node, &sum, out).rarer_if(!is_bound(node));
    }
}

/// An index runs forwards where it should run backwards, or the other way round. That makes a turn
/// a transpose or a mirror image.
///
/// ```py
///   for i in range(m):
/// -     cell = key[i][0]
/// +     cell = key[m - 1 - i][0]
/// ```
pub(super) fn counted_from_the_other_end(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(sum) = whole_sum(node).filter(|_| !is_bound(node)) else { return };
    let mut others = Vec::new();
    if matches!(node.role(), Role::Name | Role::Member) {
        for side in sides_at(node, out.dialect).iter().filter(|side| *side != node.text()) {
            let backwards = out.dialect.arithmetic(&format!("{side} - 1 - {}", node.text()));
            others.push(fitted(node, &backwards));
        }
    } else if sum.terms.len() > 1 {
        let subtracted =
            sum.terms.iter().filter(|term| term.is_negative && term.constant().is_none());
        others.extend(subtracted.map(|term| term.text.clone()));
    }
    for other in others {
        out.replace(slip_at(node), node, &other).rarer_if(slip_at(node) == Slip::Value);
    }
}

/// Parentheses are missing or too many, so the operators group otherwise than meant.
///
/// ```py
/// - full = 1 << n - 1
/// + full = (1 << n) - 1
/// ```
pub(super) fn wrong_grouping(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some((left, right)) = node.sides().filter(|_| node.is(Role::Binary)) else { return };
    let text = |from: Node<'_>, to: Node<'_>| &node.tree.text[from.start()..to.end()];
    let between = |from: Node<'_>, to: Node<'_>| &node.tree.text[from.end()..to.start()];
    // A comparison within a condition, and a sum within a comparison, are plainly meant as one piece.
    let may_regroup = |inner: Node<'_>| {
        inner.is(Role::Binary)
            && inner.operator() != node.operator()
            && node.is_logical() == inner.is_logical()
            && !(node.is_comparison() && inner.is_operation(&["+", "-", "*"]))
            && !node.is_range()
    };
    // Everyone knows that a product binds more tightly than a sum.
    let unlikeliness = if is_sum(node) { 2 } else { 0 };
    if let Some((first, middle)) = left.sides().filter(|_| may_regroup(left)) {
        let regrouped =
            format!("{}{}({})", first.text(), between(first, middle), text(middle, right));
        out.replace(Slip::Precedence, node, &regrouped).rarer_by(unlikeliness);
    }
    if let Some((middle, last)) = right.sides().filter(|_| may_regroup(right)) {
        let regrouped = format!("({}){}{}", text(left, middle), between(middle, last), last.text());
        out.replace(Slip::Precedence, node, &regrouped).rarer_by(unlikeliness);
    }
    for side in
        [left, right].into_iter().filter(|side| side.is(Role::Parentheses) && is_sum(side.bare()))
    {
        out.replace(Slip::Precedence, node, &with_part(node, side, side.bare().text())).rarer_by(1);
    }
}

/// A cell is read or written without the offsets of the placement.
///
/// ```py
///   top, left = 1, 2
/// - cell = lock[m][n]
/// + cell = lock[m + top][n + left]
/// ```
pub(super) fn missing_offsets(cell: Node<'_>, out: &mut Proposals<'_>) {
    let Some((_, row, col)) =
        cell.as_cell().filter(|(_, row, col)| row.is_number() && col.is_number())
    else {
        return;
    };
    // The two offsets are declared one after the other.
    for offsets in unused_numbers(cell).windows(2) {
        for is_negative in [false, true] {
            let [new_row, new_col] =
                [(row, offsets[0]), (col, offsets[1])].map(|(index, offset)| {
                    Sum::of(index).plus(is_negative, offset).in_place_of(index, out.dialect)
                });
            let changes = [Change::replace(row, &new_row), Change::replace(col, new_col)];
            out.offer(Slip::Index, changes).quoting(row.text(), &new_row);
        }
    }
}
