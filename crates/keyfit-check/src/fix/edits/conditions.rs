//! The wrong operator, a test the wrong way round, or a part of one too many.

use super::bounds::is_bound;
use super::{Proposals, with_part};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::Change;
use crate::fix::syntax::{Kind, Node, Role};

/// Each operator, and those that it is mistaken for, the likeliest first.
const OPERATORS: [(&str, &str); 33] = [
    ("<", "<= > != == >="),
    ("<=", "< == >= > !="),
    (">", ">= < != == <="),
    (">=", "> == <= < !="),
    ("==", "!= >= <= > <"),
    ("!=", "== < > <= >="),
    ("===", "!== >= <= > <"),
    ("!==", "=== < > <= >="),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("+", "* ^"),
    ("*", "+"),
    ("|", "^ + &"),
    ("^", "| + &"),
    ("&", "^ | +"),
    ("<<", ">>"),
    (">>", "<<"),
    ("/", "%"),
    ("%", "/"),
    ("//", "%"),
    ("+=", "-= = ^="),
    ("-=", "+= ="),
    ("=", "+= ^= -= |="),
    ("|=", "^= += ="),
    ("^=", "+= |= ="),
    ("++", "--"),
    ("--", "++"),
    ("until", ".."),
    ("..<", ".."),
    ("..", "until"),
    ("is", "=="),
];

/// Functions and methods that are mistaken for one another.
const OPPOSITES: [(&str, &str); 9] = [
    ("any", "all"),
    ("some", "every"),
    ("anyMatch", "allMatch"),
    ("min", "max"),
    ("minOf", "maxOf"),
    ("issubset", "issuperset"),
    ("first", "last"),
    ("append", "extend"),
    ("slice", "splice"),
];

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        another_operator(out, node);
        another_test_of_a_cell(out, node);
        inverted(out, node);
        if let Some(sign) = node
            .condition()
            .filter(|own| own.is(Role::Assignment))
            .and_then(|own| own.token(&["="]))
        {
            out.replace(Slip::Operator, 10, sign, "==");
        }
        if let Some((left, right)) = node.sides().filter(|_| node.is_logical()) {
            for (kept, dropped) in [(left, right), (right, left)] {
                out.add(
                    Slip::ExtraCondition,
                    22,
                    vec![Change::replace(node, kept.text())],
                    [dropped.text(), ""],
                );
            }
            one_test_for_both_cells(out, node, left.bare(), right.bare());
        }
    }
    for label in out.all(Role::Label) {
        let opposite = |&(one, other): &(&'static str, &'static str)| {
            [(one, other), (other, one)].into_iter().find(|pair| pair.0 == label.text())
        };
        if let Some((_, opposite)) = OPPOSITES.iter().find_map(opposite) {
            out.replace(Slip::Operator, 15, label, opposite);
        }
    }
}

fn another_operator(out: &mut Proposals<'_>, node: Node<'_>) {
    if !matches!(node.role(), Role::Binary | Role::Assignment | Role::Step) {
        return;
    }
    let is_on_numbers = node.parts().iter().any(|part| part.is_number());
    let is_typed = matches!(out.tree.language, Language::Java | Language::Kotlin);
    for token in node.children().filter(|child| child.is(Role::Token)) {
        let others = match token.text() {
            "=" if !node.part(0).is_some_and(|target| !target.is_binding() && is_on_numbers)
                || node.is_in(Role::CountingLoop) =>
            {
                ""
            }
            "==" if is_typed && !is_on_numbers => "!=",
            "!=" if is_typed && !is_on_numbers => "==",
            "+" | "*" if !is_on_numbers || is_bound(node) => "",
            "/" if out.tree.language == Language::Python => "// %",
            "in" if out.tree.language == Language::Python => "not·in",
            "not in" | "!in" => "in",
            "in" => "!in",
            "or" | "and" | "xor" if out.tree.language == Language::Kotlin => "xor or and +",
            own => OPERATORS
                .iter()
                .find(|(operator, _)| *operator == own)
                .map_or("", |(_, others)| others),
        };
        for (rank, other) in (0..).zip(others.split_whitespace()) {
            offer_operator(out, node, token, &other.replace('·', " "), rank);
        }
    }
}

fn offer_operator(
    out: &mut Proposals<'_>,
    node: Node<'_>,
    token: Node<'_>,
    operator: &str,
    rank: u32,
) {
    if out.tree.language == Language::Kotlin && matches!(operator, "^" | "^=" | "|=") {
        return;
    }
    // `i < 4` says more plainly than `i <= 3` that there are four.
    let has_constant_limit =
        node.last_part().and_then(Node::literal).is_some_and(|limit| limit > 1);
    let (slip, cost) = match node.role() {
        _ if node.is_range() || (node.is_comparison() && is_bound(token)) => {
            (Slip::Bound, if has_constant_limit { 11 } else { 9 } + 8 * rank)
        }
        _ if node.is_comparison() => (Slip::Comparison, 11 + 3 * rank),
        _ if node.is_logical() => (Slip::Operator, 13),
        Role::Binary if matches!(token.text(), "+" | "*") => (Slip::Operator, 28 + 4 * rank),
        _ => (Slip::Operator, 15 + 4 * rank),
    };
    let new = match (node.sides(), operator) {
        (Some((start, end)), "until") => format!("{} until {}", start.text(), end.text()),
        (Some((start, end)), "..") => format!("{}..{}", start.text(), end.text()),
        _ => with_part(node, token, operator),
    };
    let change = if node.is_range() {
        Change::replace(node, &new)
    } else {
        Change::replace(token, operator)
    };
    if slip == Slip::Operator || !node.is_comparison() && !node.is_range() {
        out.add(slip, cost, vec![change], [token.text(), operator]);
    } else {
        out.add(slip, cost, vec![change], [node.text(), &new]);
    }
}

/// `sum == 0` or `sum > 1` for `sum != 1`: the operator and its constant together.
fn another_test_of_a_cell(out: &mut Proposals<'_>, node: Node<'_>) {
    let Some((cell, constant)) = node.sides().filter(|_| node.is_comparison() && !is_bound(node))
    else {
        return;
    };
    if constant.literal().is_some_and(|value| (0..=2).contains(&value)) {
        for (operator, value, cost) in
            [("!=", "1", 10), ("==", "1", 10), ("==", "0", 18), ("!=", "0", 20), ("==", "2", 20)]
        {
            let strict = if out.tree.language == Language::JavaScript { "=" } else { "" };
            let gap =
                if node.text().contains(&format!(" {} ", node.operator())) { " " } else { "" };
            let test = format!("{}{gap}{operator}{strict}{gap}{value}", cell.text());
            out.replace(Slip::Comparison, cost, node, &test);
        }
    }
}

/// `key == 0 && lock == 0` for `key + lock != 1`.
fn one_test_for_both_cells(
    out: &mut Proposals<'_>,
    node: Node<'_>,
    left: Node<'_>,
    right: Node<'_>,
) {
    let cell_of = |test: Node<'_>| {
        let (cell, constant) = test.sides().filter(|_| test.is_comparison())?;
        (cell.is_number() && matches!(constant.literal(), Some(0 | 1)))
            .then(|| cell.text().to_owned())
    };
    if let (Some(first), Some(second)) = (cell_of(left), cell_of(right)) {
        for operator in ["==", "!="] {
            out.replace(
                Slip::Comparison,
                20,
                node,
                &out.dialect.compare(&first, operator, &second),
            );
        }
    }
}

fn inverted(out: &mut Proposals<'_>, node: Node<'_>) {
    if node.is(Role::Boolean) {
        let was_true = node.text().eq_ignore_ascii_case("true");
        out.replace(Slip::Value, 14, node, out.dialect.boolean(!was_true));
    } else if let Some(operand) = node.part(0).filter(|_| node.is_negation()) {
        out.replace(Slip::Inverted, 15, node, operand.text());
    } else if !node.is_comparison() && !node.is(Role::Parentheses) && is_tested(node) {
        out.replace(Slip::Inverted, 16, node, &out.dialect.not(node));
    }
}

/// Whether its truth decides something.
fn is_tested(node: Node<'_>) -> bool {
    let is_condition = node.ancestors().take(2).any(|outer| outer.condition() == Some(node));
    let is_operand =
        node.parent().is_some_and(Node::is_logical) && !node.is(Role::Token) && !node.is_logical();
    is_condition || is_operand || (node.is_in(Role::Return) && node.kind() == Kind::Boolean)
}
