//! State that is not advanced, not undone, or read after it was overwritten.

use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{Kind, Node, Role};
use keyfit_steps::Step;

use crate::change::{Change, Side};
use crate::dialect::{Dialect, fill, fresh_name, indentation, with_part};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::{changes_variable, choices_at, helpers_like, may_repeat};

const NOT_ADVANCED: &Purpose = &Purpose::new(
    "Nothing advances {old}, so the loop doesn't end.",
    "{old} 값을 바꾸지 않아 반복문이 끝나지 않습니다.",
);
const NOT_RESET: &Purpose = &Purpose::new(
    "{old} is not set back, so each round starts with what the last one left.",
    "{old} 값을 처음으로 되돌리지 않아서 앞에서 쓰던 값이 그대로 남습니다.",
);
const NOT_UNDONE: &Purpose = &Purpose::new(
    "The key is put on the board and never taken off, so it is still there at the next placement.",
    "판에 더한 열쇠를 다시 빼지 않아서 다음 위치를 검사할 때도 남아 있습니다.",
)
.with(Effect::Supplies(Step::Restore));
const CLEARED: &Purpose = &Purpose::new(
    "Clearing a cell also erases the lock under the key: {old} should be {new}.",
    "칸을 지우면 열쇠 아래의 자물쇠까지 지워집니다: {old} → {new}",
);
const READS_NEW_VALUE: &Purpose = &Purpose::new(
    "{old} is overwritten while its old value is still needed.",
    "{old} 값을 덮어쓴 뒤에 원래 값을 읽으려고 합니다.",
);

/// Nothing steps the counter of a `while`.
///
/// ```py
///   turn = 0
///   while turn < 4:
///       key = rotate(key)
/// +     turn += 1
/// ! while m < 4: m += 1
/// ```
pub(super) fn counter_not_advanced(while_loop: Node<'_>, out: &mut Proposals<'_>) {
    let last = while_loop.body().and_then(Node::last_part).filter(|_| while_loop.is(Role::While));
    let Some((condition, last)) = while_loop.condition().zip(last) else { return };
    let is_stuck = |name: &Node<'_>| {
        name.is_number()
            && name.variable().is_some_and(|variable| !variable.is_constant)
            && !changes_variable(while_loop, name.text())
    };
    for counter in condition.names().filter(is_stuck) {
        for step in out.dialect.spelling.step_up_and_down {
            let step = out.dialect.statement(&fill(step, counter.text()));
            out.insert(NOT_ADVANCED, Side::After, last, &step).about(counter.text());
        }
    }
}

/// An inner loop goes on from the count that it had reached in the outer loop's last round.
///
/// ```py
///   filled = 0
///   for top in range(n):
/// +     filled = 0
///       while filled < n:
///           filled += 1
/// ! for top in range(n):
/// !     filled = 0
/// !     while filled < n: filled += 1
/// ```
pub(super) fn not_reset(inner: Node<'_>, out: &mut Proposals<'_>) {
    let Some(outer) = inner.outer_statement().filter(|it| inner.is_loop() && it.is_loop()) else {
        return;
    };
    for variable in choices_at(inner) {
        let is_beside = |name: &Node<'_>| name.text() == variable.name && !inner.contains(*name);
        let first_value = variable.first_value.map(|value| inner.tree.node(value));
        if let Some(first_value) = first_value.filter(|value| value.is_valid_at(inner.start()))
            && matches!(variable.kind, Kind::Number | Kind::Boolean)
            && changes_variable(inner, &variable.name)
            && !outer.names().filter(is_beside).any(|name| name.is_target() || name.is_binding())
        {
            let reset = out.dialect.assign(&variable.name, first_value.text());
            out.insert(NOT_RESET, Side::Before, inner, &reset).about(&variable.name);
        }
    }
}

/// The key is added to the board at each placement, and never taken off again.
///
/// ```py
///   for top in range(n):
///       for i in range(m):
///           lock[top][i] += key[0][i]
///       check(lock)
/// +     for i in range(m):
/// +         lock[top][i] -= key[0][i]
/// ! lock[0][0] += key[0][0]
/// ```
pub(super) fn not_undone(statement: Node<'_>, out: &mut Proposals<'_>) {
    if !statement.is_statement() || !may_repeat(statement) {
        return;
    }
    let undoings = if statement.is_loop() {
        Vec::from_iter(inverse_of(statement))
    } else {
        inverse_calls(statement, out.dialect)
    };
    for undoing in undoings {
        for later in (1..=3)
            .filter_map(|distance| statement.neighbour(distance))
            .filter(|later| !later.is_jump())
        {
            out.insert(NOT_UNDONE, Side::After, later, &undoing);
        }
    }
}

/// The key is taken off the board by clearing its cells, which clears the lock's with them.
///
/// ```py
///   lock[0][0] += key[0][0]
///   check(lock)
/// - lock[0][0] = 0
/// + lock[0][0] -= key[0][0]
/// ! lock[0][0] = 0
/// ```
pub(super) fn cleared_and_not_undone(clearing: Node<'_>, out: &mut Proposals<'_>) {
    let Some((cell, _)) = clearing
        .sides()
        .filter(|(_, value)| clearing.operator() == "=" && value.literal().is_some())
    else {
        return;
    };
    let is_the_same_cell = |other: &Node<'_>| other.is_target() && other.text() == cell.text();
    let writes =
        clearing.tree.all(Role::Subscript).filter(is_the_same_cell).filter_map(Node::parent);
    for undoing in writes.filter_map(inverse_of) {
        out.replace(CLEARED, clearing, &undoing);
    }
}

/// A copy of code that takes from the cells what it added to them.
fn inverse_of(statement: Node<'_>) -> Option<String> {
    const INVERSES: [(&str, &str); 5] =
        [("+=", "-="), ("-=", "+="), ("^=", "^="), ("++", "--"), ("--", "++")];
    let cells = statement.walk().filter(|node| node.is(Role::Subscript) && node.is_target());
    let inverted = |cell: Node<'_>| {
        let token = cell.parent()?.operator_token()?;
        let (_, inverse) = INVERSES.into_iter().find(|(operator, _)| *operator == token.text())?;
        Some(Splice { range: token.range(), text: inverse.into() })
    };
    let splices = Some(cells.filter_map(inverted).collect::<Vec<_>>())
        .filter(|splices| !splices.is_empty())?;
    let copy = apply(&statement.tree.text, statement.range(), splices)?;
    Some(copy.replace(&format!("\n{}", indentation(statement)), "\n"))
}

/// For `attach(board, x, y)`: the same with another helper, with its sign turned, or just again.
fn inverse_calls(statement: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let call = statement.expression();
    let helpers = helpers_like(call);
    let Some(label) = call.label().filter(|_| !helpers.is_empty()) else { return Vec::new() };
    let mut calls: Vec<String> =
        helpers.iter().map(|name| with_part(statement, label, name)).collect();
    for argument in call.arguments() {
        if let Some(sign @ (1 | -1)) = argument.literal() {
            calls.push(with_part(statement, argument, &(-sign).to_string()));
        } else if argument.is(Role::Boolean) {
            calls.push(with_part(
                statement,
                argument,
                dialect.boolean(argument.text() == dialect.boolean(false)),
            ));
        }
    }
    calls
}

/// An assignment reads what the one before it has just overwritten, and needs the old value.
///
/// ```py
///   row, col = 0, 1
/// + old = row
///   row = col
/// - col = m - 1 - row
/// + col = m - 1 - old
/// ! m = n
/// ! n = 0
/// ```
pub(super) fn old_value_lost(statement: Node<'_>, out: &mut Proposals<'_>) {
    let next = statement.neighbour(1).filter(|_| statement.is_statement());
    let [Some((target, _)), Some((_, value))] = [Some(statement), next].map(|statement| {
        let assignment = statement?.expression();
        assignment.sides().filter(|_| assignment.is(Role::Assignment))
    }) else {
        return;
    };
    let reads: Vec<Node<'_>> = value
        .walk()
        .filter(|node| node.role() == target.role() && node.text() == target.text())
        .collect();
    if !reads.is_empty() && !target.is_binding() {
        let old = fresh_name(statement.tree, "old");
        let [new_number, _] = out.dialect.spelling.new_number_and_grid;
        let saving = Change::declare(
            Side::Before,
            statement,
            out.dialect.assign(&format!("{new_number}{old}"), target.text()),
        );
        let changes = std::iter::once(saving)
            .chain(reads.into_iter().map(|read| Change::replace(read, &old)));
        out.offer(READS_NEW_VALUE, changes).about(target.text());
    }
}
