//! The wrong operator, or a test the wrong way round.

use keyfit_source::Language;
use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::change::Change;
use crate::dialect::{Dialect, fill, fresh_name_at, with_part};
use crate::proposals::Proposals;
use crate::purpose::Purpose;
use crate::reading::{choices_at, is_bound};

const LOOP_TEST: &Purpose = &Purpose::new(
    "The loop's range is wrong: {old} should be {new}.",
    "반복 범위가 잘못되었습니다: {old} → {new}",
);
const COMPARISON: &Purpose = &Purpose::new(
    "The test is wrong: {old} should be {new}.",
    "조건이 잘못되었습니다: {old} → {new}",
);
const OPERATOR: &Purpose = &Purpose::new(
    "The operation is wrong: {old} should be {new}.",
    "연산이 잘못되었습니다: {old} → {new}",
);
const TRUTH_VALUE: &Purpose = &Purpose::new(
    "The truth value is the wrong way round: {old} should be {new}.",
    "참과 거짓이 반대입니다: {old} → {new}",
);
const SUMMED: &Purpose = &Purpose::new(
    "In a sum, a collision's 2 makes up for a groove's 0. Count the cells that are 1, and don't add up {old}.",
    "합만 보면 충돌한 칸의 2가 빈 홈의 0을 메워 버립니다. {old} 값을 더하지 말고 1인 칸의 개수를 세어야 합니다.",
);
const INVERTED: &Purpose = &Purpose::new(
    "The test is the wrong way round: {old} should be {new}.",
    "조건이 반대입니다: {old} → {new}",
);

/// The operators that most languages share, each with those that it is mistaken for, the likeliest
/// first. A language adds its own.
const CONFUSED_OPERATORS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "!=", "==", ">="]),
    ("<=", &["<", "==", ">=", ">", "!="]),
    (">", &[">=", "<", "!=", "==", "<="]),
    (">=", &[">", "==", "<=", "<", "!="]),
    ("==", &["!=", ">=", "<=", ">", "<"]),
    ("!=", &["==", "<", ">", "<=", ">="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["*", "^"]),
    ("*", &["+"]),
    ("|", &["^", "+", "&"]),
    ("^", &["|", "+", "&"]),
    ("&", &["^", "|", "+"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("/", &["%"]),
    ("%", &["/"]),
    // `^=` would make a test pass that only sums the cells, and leave that fault in it.
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("=", &["+=", "^=", "-=", "|="]),
    ("|=", &["^=", "+=", "="]),
    ("^=", &["+=", "|=", "="]),
    ("++", &["--"]),
    ("--", &["++"]),
];

/// Functions and methods that are mistaken for one another.
const OPPOSITES: [[&str; 2]; 9] = [
    ["any", "all"],
    ["some", "every"],
    ["anyMatch", "allMatch"],
    ["min", "max"],
    ["minOf", "maxOf"],
    ["issubset", "issuperset"],
    ["first", "last"],
    ["append", "extend"],
    ["slice", "splice"],
];

fn mistaken_for(token: Node<'_>, dialect: &Dialect) -> &'static [&'static str] {
    let mut rows = dialect.spelling.confused_operators.iter().chain(CONFUSED_OPERATORS);
    let row = rows.find(|(operator, _)| token.is(Role::Token) && *operator == token.text());
    row.map_or(&[], |(_, others)| others)
}

fn is_on_numbers(operation: Node<'_>) -> bool {
    operation.parts().iter().any(|part| part.is_number())
}

/// A comparison or a range has the wrong operator, most often one that includes its end or doesn't.
///
/// ```js
/// - for (let top = 0; top < n + m; top++) {}
/// + for (let top = 0; top <= n + m; top++) {}
/// ! const sum = key[0][0] + 1;
/// ```
pub(super) fn wrong_comparison(token: Node<'_>, out: &mut Proposals<'_>) {
    let Some(test) = token.parent().filter(|test| test.is_comparison() || test.is_range()) else {
        return;
    };
    let is_of_a_loop = test.is_range() || is_bound(token);
    // `i < 4` says more plainly than `i <= 3` that there are four, so `off_by_one` goes first.
    let is_a_count =
        is_of_a_loop && test.last_part().and_then(Node::literal).is_some_and(|limit| limit > 1);
    let has_no_order = test.tree.grammar.has_types()
        && !is_on_numbers(test)
        && matches!(token.text(), "==" | "!=");
    // A loop that counts up to a lower bound never runs, which passes only by doing nothing.
    let header =
        test.parent().filter(|owner| owner.is(Role::CountingLoop) && test.field() == "condition");
    let never_runs = |other: &str| {
        let steps_by = |signs: [&str; 2]| {
            header.is_some_and(|header| {
                header.parts().iter().any(|part| signs.contains(&part.operator()))
            })
        };
        (other.starts_with('>') && steps_by(["++", "+="]))
            || (other.starts_with('<') && steps_by(["--", "-="]))
            || (other == "==" && header.is_some())
    };
    let others: Vec<&str> = mistaken_for(token, out.dialect)
        .iter()
        .copied()
        .filter(|other| !never_runs(other))
        .collect();
    for (rank, &other) in
        others.iter().take(if has_no_order { 1 } else { others.len() }).enumerate()
    {
        let (change, new) = match test.sides().filter(|_| test.is_range()) {
            Some((start, end)) => {
                let gap = if other.starts_with(char::is_alphabetic) { " " } else { "" };
                let range = format!("{}{gap}{other}{gap}{}", start.text(), end.text());
                (Change::replace(test, &range), range)
            }
            None => (Change::replace(token, other), with_part(test, token, other)),
        };
        let edit = out.offer(if is_of_a_loop { LOOP_TEST } else { COMPARISON }, [change]);
        edit.quoting(test.text(), &new)
            .rarer_by(rank)
            .rarer_if(is_a_count || (is_of_a_loop && rank > 0));
    }
}

/// Any other operator is mistaken for one like it.
///
/// ```py
/// - lock[0][0] |= key[0][0]
/// + lock[0][0] += key[0][0]
/// ! rows = key + lock
/// ```
pub(super) fn wrong_operator(token: Node<'_>, out: &mut Proposals<'_>) {
    let is_operation =
        |node: &Node<'_>| matches!(node.role(), Role::Binary | Role::Assignment | Role::Step);
    let Some(operation) = token
        .parent()
        .filter(|node| is_operation(node) && !node.is_comparison() && !node.is_range())
    else {
        return;
    };
    let is_sum_or_product = operation.is_operation(&["+", "*"]);
    let is_first_value =
        operation.part(0).is_some_and(Node::is_binding) || operation.is_in(Role::CountingLoop);
    let is_hopeless = match token.text() {
        "=" => {
            let sets_to_0 = operation.last_part().and_then(Node::literal) == Some(0);
            is_first_value || sets_to_0 || !is_on_numbers(operation)
        }
        _ => is_sum_or_product && (is_bound(operation) || !is_on_numbers(operation)),
    };
    for (rank, other) in
        mistaken_for(token, out.dialect).iter().enumerate().filter(|_| !is_hopeless)
    {
        // To take the key off a board that it was never put on passes only by accident.
        let adds_to_a_cell = |it: &Node<'_>| {
            it.operator() == "+=" && it.part(0).is_some_and(|target| target.as_cell().is_some())
        };
        let additions = || token.tree.all(Role::Assignment).filter(adds_to_a_cell).count();
        if *other == "-=" && adds_to_a_cell(&operation) && additions() == 1 {
            continue;
        }
        // Sums are everywhere, and seldom wrong in this way.
        out.replace(OPERATOR, token, other).rarer_by(rank + if is_sum_or_product { 3 } else { 0 });
    }
}

/// A cell is tested for only one of the two ways in which it can be wrong. This changes the operator
/// and its constant together.
///
/// ```py
/// - if key[0][0] + lock[0][0] == 0:
/// + if key[0][0] + lock[0][0] != 1:
///       return False
/// ! while m < 2: pass
/// ```
pub(super) fn wrong_test_of_a_cell(test: Node<'_>, out: &mut Proposals<'_>) {
    let Some((cell, constant)) = test.sides().filter(|_| test.is_comparison() && !is_bound(test))
    else {
        return;
    };
    if matches!(constant.literal(), Some(0..=2)) {
        for (operator, value) in [("!=", "1"), ("==", "1"), ("==", "0"), ("!=", "0"), ("==", "2")] {
            let new = out.dialect.compare(cell.text(), operator, value);
            out.replace(COMPARISON, test, &new).rarer_by(if value == "1" { 0 } else { 2 });
        }
    }
}

/// A row is searched for a collision's 2 and not for a groove's 0, or the other way round.
///
/// ```py
/// - if 0 in lock[0]:
/// + if 0 in lock[0] or 2 in lock[0]:
///       return False
/// ! if lock[0][0] == 0: return False
/// ```
pub(super) fn only_one_flaw_looked_for(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(flaw @ (0 | 2)) = node.literal() else { return };
    let is_sought = node.ancestors().take(2).any(|it| {
        it.is_operation(&["in", "not in", "!in"])
            || it.is_call_of(&["includes", "indexOf", "contains", "count"])
    });
    let is_a_whole_test = |it: &Node<'_>| {
        let outer = it.parent().filter(|outer| outer.is_comparison() || outer.is_negation());
        outer.is_none() && (it.is_comparison() || it.is_negation() || it.is(Role::Call))
    };
    let Some(test) = node.ancestors().find(is_a_whole_test).filter(|_| is_sought) else { return };
    let other = with_part(test, node, &(2 - flaw).to_string());
    for joint in [out.dialect.spelling.or, out.dialect.spelling.and] {
        out.replace(COMPARISON, test, &format!("{}{joint}{other}", test.text()));
    }
}

/// It is content with some filled groove, where all must be.
///
/// ```py
///   grooves, filled = n * n - sum(map(sum, lock)), 0
/// - return filled > 0
/// + return filled == grooves
/// ! return m == n
/// ```
pub(super) fn some_for_all(test: Node<'_>, out: &mut Proposals<'_>) {
    let Some((count, least)) = test.sides().filter(|_| !is_bound(test)) else { return };
    let asks_for_some = matches!(
        (test.operator(), least.literal()),
        (">" | "!=" | "!==", Some(0)) | (">=", Some(1))
    );
    if !asks_for_some || !count.is(Role::Name) {
        return;
    }
    let may_be_a_total =
        |it: &&Variable| matches!(it.kind, Kind::Number | Kind::Unknown) && !it.is_counter;
    let variables = choices_at(test);
    let mut totals: Vec<String> =
        variables.iter().copied().filter(may_be_a_total).map(|it| it.name.clone()).collect();
    totals.retain(|name| name != count.text());
    let grids = variables.iter().filter(|it| it.is_parameter && it.kind != Kind::Number);
    totals
        .extend(grids.filter_map(|it| Some(fill(out.dialect.spelling.count_of_zeros?, &it.name))));
    for total in totals {
        out.replace(COMPARISON, test, &out.dialect.compare(count.text(), "==", &total));
    }
}

/// A cell is taken for a truth value, so a 2 passes as a 1 does.
///
/// ```py
/// - if not lock[0][0] + key[0][0]:
/// + if lock[0][0] + key[0][0] != 1:
///       return False
/// ! if not m > n: return False
/// ```
pub(super) fn cell_for_a_truth(test: Node<'_>, out: &mut Proposals<'_>) {
    let asks_for_all = |call: Node<'_>| call.is_call_of(&["all", "every"]);
    let is_what_is_asked = |holder: Node<'_>| {
        let value = if holder.is(Role::Lambda) { holder.last_part() } else { holder.part(0) };
        let repeats = matches!(holder.role(), Role::Lambda | Role::Comprehension);
        repeats && value == Some(test) && holder.ancestors().take(2).any(asks_for_all)
    };
    if let [row] = test.arguments()[..]
        && test.is_call_of(&["all"])
        && matches!(row.role(), Role::Name | Role::Subscript)
    {
        let cell = fresh_name_at(test, "cell");
        let each =
            format!("{} for {cell} in {}", out.dialect.compare(&cell, "==", "1"), row.text());
        out.replace(COMPARISON, test, &with_part(test, row, &each));
    }
    let (cell, operator) = match test.part(0) {
        Some(cell) if test.is_negation() => (cell.bare(), "!="),
        _ if test.parent().is_some_and(is_what_is_asked) => (test, "=="),
        _ => return,
    };
    let is_a_cell = cell.as_cell().is_some() || cell.is_operation(&["+"]);
    if is_a_cell || (cell.is(Role::Name) && cell == test) {
        out.replace(COMPARISON, test, &out.dialect.compare(cell.text(), operator, "1"));
    }
}

/// Cells are summed to see whether each is 1, so the 2 of a collision makes up for a groove's 0.
///
/// ```py
/// - total += lock[0][0]
/// + if lock[0][0] == 1:
/// +     total += 1
/// ! lock[0][0] += key[0][0]
/// ! filled = sum(cell == 1 for cell in lock[0])
/// ```
pub(super) fn summed_and_not_counted(node: Node<'_>, out: &mut Proposals<'_>) {
    let (sum, dialect) = (node.expression(), out.dialect);
    if let Some((total, cell)) =
        sum.sides().filter(|_| node.is_statement() && sum.operator() == "+=")
        && total.is(Role::Name)
        && (cell.is(Role::Name) || cell.walk().any(|part| part.as_cell().is_some()))
    {
        let count = dialect.statement(&fill(dialect.spelling.step_up_and_down[0], total.text()));
        let counting = dialect.only_if(&dialect.compare(cell.text(), "==", "1"), &count);
        out.offer(SUMMED, [Change::replace_statement(node, &counting)]).about(cell.text());
    } else if node.is_call_of(&["sum"]) && dialect.language == Language::Python {
        // Python's own `sum` of a list, or NumPy's of an array.
        let (cells, counting) = match (node.receiver(), &node.arguments()[..]) {
            (None, &[cells]) if matches!(cells.role(), Role::Name | Role::Subscript) => {
                (cells, format!("{}.count(1)", cells.text()))
            }
            (Some(cells), []) => (cells, format!("({} == 1).sum()", cells.text())),
            _ => return,
        };
        out.replace(SUMMED, node, &counting).about(cells.text());
    }
}

/// A function is mistaken for its opposite, or for one with a name like its own.
///
/// ```py
/// - return any(cell == 1 for cell in lock[0])
/// + return all(cell == 1 for cell in lock[0])
/// ! filled = sum(lock[0])
/// ```
pub(super) fn opposite_function(label: Node<'_>, out: &mut Proposals<'_>) {
    for pair in
        OPPOSITES.iter().filter(|pair| label.is(Role::Label) && pair.contains(&label.text()))
    {
        out.replace(OPERATOR, label, if pair[0] == label.text() { pair[1] } else { pair[0] });
    }
}

/// A test or a truth value is the wrong way round.
///
/// ```py
/// - if not any(lock[0]):
/// + if any(lock[0]):
///       return True
/// ! if key[0][0] == 1: pass
/// ```
pub(super) fn inverted(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_condition = node.ancestors().take(2).any(|outer| outer.condition() == Some(node));
    let is_operand =
        node.parent().is_some_and(Node::is_logical) && !node.is(Role::Token) && !node.is_logical();
    let is_tested =
        is_condition || is_operand || (node.is_in(Role::Return) && node.kind() == Kind::Boolean);
    if node.is(Role::Boolean) {
        out.replace(
            TRUTH_VALUE,
            node,
            out.dialect.boolean(node.text() == out.dialect.boolean(false)),
        );
    } else if let Some(operand) = node.part(0).filter(|_| node.is_negation()) {
        out.replace(INVERTED, node, operand.text());
    } else if is_tested && !node.is_comparison() && !node.is(Role::Parentheses) {
        out.replace(INVERTED, node, &out.dialect.not(node));
    }
}
