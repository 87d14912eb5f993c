//! Slips in arithmetic: off by one, a term too few, an index that runs the wrong way, or a wrong grouping.

use keyfit_source::syntax::{Node, Role};

use crate::dialect::with_part;
use crate::edit::Edit;
use crate::proposals::Proposals;
use crate::purpose::Purpose;
use crate::reading::sides::sides_at;
use crate::reading::sums::{Sum, fitted, is_sum};
use crate::reading::{choices_at, distinct, is_bound, may_repeat};

const RANGE: &Purpose = &Purpose::new(
    "The loop's range is wrong: {old} should be {new}.",
    "반복 범위가 잘못되었습니다: {old} → {new}",
);
const INDEX: &Purpose = &Purpose::new(
    "The index points at the wrong cell: {old} should be {new}.",
    "인덱스가 엉뚱한 칸을 가리킵니다: {old} → {new}",
);
const VALUE: &Purpose =
    &Purpose::new("A value is wrong: {old} should be {new}.", "값이 잘못되었습니다: {old} → {new}");
const PRECEDENCE: &Purpose = &Purpose::new(
    "The operators group otherwise than meant: {old} should be {new}.",
    "연산자 우선순위 때문에 뜻이 달라집니다: {old} → {new}",
);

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

/// What a wrong number is called at this place: a bound, an index, or else a value.
fn purpose_at(node: Node<'_>) -> &'static Purpose {
    let mut around =
        std::iter::once(node).chain(node.ancestors()).take_while(|inner| !inner.is_statement());
    if is_bound(node) {
        RANGE
    } else if around.any(|inner| inner.is_in(Role::Subscript) && !inner.is_first_part()) {
        INDEX
    } else {
        VALUE
    }
}

/// Proposes `sum` in place of `node`.
fn offer<'a>(node: Node<'_>, sum: &Sum, out: &'a mut Proposals<'_>) -> &'a mut Edit {
    out.replace(purpose_at(node), node, &sum.in_place_of(node, out.dialect))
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
/// ! rows = key[::-1]
/// ```
pub(super) fn off_by_one(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(sum) = whole_sum(node) else { return };
    // An angle is off by a quarter turn. `range(0, 271, 90)` would pass too, but nobody means it.
    let step = if matches!(node.literal(), Some(90 | 180 | 270 | 360)) { 90 } else { 1 };
    let is_factor = node.parent().is_some_and(|parent| parent.is_operation(&["*"]));
    let is_plain_value = purpose_at(node) == VALUE && !sum.has_constant();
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
    let is_its_use = |name: Node<'_>| is_bound(name) && name.first_value() == Some(node);
    let names_a_bound =
        is_sum(node) && node.function().is_some_and(|it| it.names().any(is_its_use));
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
        offer(node, &sum.shifted(by), out)
            .rarer_if(!is_bound(node) && !names_a_bound)
            .rarer_if(is_unnatural);
    }
}

/// Two numbers should be alike and aren't: the bounds of the loops over rows and over columns, or the first
/// value of a counter and the one that it is set back to.
///
/// ```py
///   for top in range(n + m * 2):
/// -     for left in range(n):
/// +     for left in range(n + m * 2):
///           pass
/// ! for top in range(n + m):
/// !     for left in range(n + m): pass
/// ```
pub(super) fn unlike_its_fellow(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_assigned = |it: Node<'_>| {
        !it.is_first_part()
            && (it.is_in(Role::Declarator) || it.parent().is_some_and(|it| it.operator() == "="))
    };
    let is_one = |it: Node<'_>| {
        let is_a_counter = it.variable().is_some_and(|variable| variable.is_counter);
        (is_bound(it) || is_assigned(it)) && !is_a_counter && whole_sum(it).is_some()
    };
    let Some(function) = node.function().filter(|_| is_one(node)) else { return };
    let line_of = |it: Node<'_>| node.tree.line_of(it.start());
    let is_a_fellow = |&model: &Node<'_>| {
        let is_its_like = match is_bound(node) {
            true => is_bound(model) && line_of(model).abs_diff(line_of(node)) <= 2,
            false => {
                !is_bound(model)
                    && node.literal().is_some()
                    && node.statement().is_some_and(may_repeat)
            }
        };
        let is_computed = model.is(Role::Binary) || model.is(Role::Unary);
        is_computed && is_its_like && is_one(model) && model.is_valid_at(node.start())
    };
    for model in distinct(function.walk().filter(is_a_fellow)) {
        out.replace(purpose_at(node), node, model.text()).rarer_if(!is_bound(node));
    }
}

/// A sum lacks a variable, or the padding around the lock, which is one less than the key's side.
///
/// ```py
/// - for top in range(n):
/// + for top in range(n + m - 1):
///       pass
/// ! turns = 4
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
        offer(node, &sum, out).rarer_if(purpose_at(node) == VALUE);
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
/// ! for i in range(m): pass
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
        out.replace(purpose_at(node), node, &other).rarer_if(purpose_at(node) == VALUE);
    }
}

/// Parentheses are missing or too many, so the operators group otherwise than meant.
///
/// ```py
/// - full = 1 << n - 1
/// + full = (1 << n) - 1
/// ! fits = m + 1 < n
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
        out.replace(PRECEDENCE, node, &regrouped).rarer_by(unlikeliness);
    }
    if let Some((middle, last)) = right.sides().filter(|_| may_regroup(right)) {
        let regrouped = format!("({}){}{}", text(left, middle), between(middle, last), last.text());
        out.replace(PRECEDENCE, node, &regrouped).rarer_by(unlikeliness);
    }
    for side in
        [left, right].into_iter().filter(|side| side.is(Role::Parentheses) && is_sum(side.bare()))
    {
        out.replace(PRECEDENCE, node, &with_part(node, side, side.bare().text())).rarer_by(1);
    }
}
