//! Slips that come from how JavaScript works.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::Change;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};

const ONE_ROW: &Purpose = &Purpose::new(
    "{old} puts one and the same row in every place, so a change to one row shows in all.",
    "{old} 부분은 모든 자리에 같은 행 하나를 넣어서, 한 행을 바꾸면 모든 행이 바뀝니다.",
);
const IN_OR_OF: &Purpose = &Purpose::new(
    "`in` gives the indices, as strings, and `of` the items: {old} should be {new}.",
    "`in`은 인덱스를 문자열로 주고 `of`는 값을 줍니다: {old} → {new}",
);
const ALWAYS_TRUE: &Purpose = &Purpose::new(
    "An array counts as true even when it is empty: {old} should be {new}.",
    "배열은 비어 있어도 참으로 취급됩니다: {old} → {new}",
);
const UNDEFINED: &Purpose = &Purpose::new(
    "Beyond the grid, {old} is undefined and not 0.",
    "배열 밖에서는 {old} 값이 0이 아니라 undefined입니다.",
);
const CALLBACK_RETURN: &Purpose = &Purpose::new(
    "A `return` inside `forEach` leaves only the callback, and not the function around it.",
    "`forEach` 안의 `return` 문은 콜백만 끝낼 뿐 바깥 함수를 끝내지 못합니다.",
)
.with(Effect::MendsTheTestFromOutside);

/// `fill` puts one and the same row in every place.
///
/// ```js
/// - const board = Array(n).fill(Array(n).fill(0));
/// + const board = Array.from(Array(n), () => Array(n).fill(0));
/// ! const row = Array(n).fill(0);
/// ```
pub(super) fn one_row_filled_in(call: Node<'_>, out: &mut Proposals<'_>) {
    if let (Some(array), &[row]) = (call.receiver(), &call.arguments()[..])
        && call.is_call_of(&["fill"])
        && !row.is_number()
    {
        let row = if row.is(Role::Name) {
            out.dialect.row_copy(row.text())
        } else {
            row.text().to_owned()
        };
        out.replace(ONE_ROW, call, &format!("Array.from({}, () => {row})", array.text()));
    }
}

/// `for … in` gives the indices, as strings, and `for … of` the items.
///
/// ```js
/// - for (const top in [-1, 0, 1]) {}
/// + for (const top of [-1, 0, 1]) {}
/// ! for (let top = 0; top < n; top++) {}
/// ```
pub(super) fn in_for_of(each_loop: Node<'_>, out: &mut Proposals<'_>) {
    if let Some(keyword) = each_loop.token(&["in", "of"]).filter(|_| each_loop.is(Role::EachLoop)) {
        out.replace(IN_OR_OF, keyword, if keyword.text() == "in" { "of" } else { "in" });
    }
}

/// An array is true even when it is empty.
///
/// ```js
///   const wrong = lock.filter((row) => row[0]);
/// - if (!wrong) return true;
/// + if (wrong.length === 0) return true;
/// ! if (!lock[0][0]) return true;
/// ```
pub(super) fn list_for_a_truth(test: Node<'_>, out: &mut Proposals<'_>) {
    let is_tested = test.ancestors().take(2).any(|outer| outer.condition() == Some(test));
    let (list, operator) = match test.part(0) {
        Some(list) if test.is_negation() => (list, "=="),
        _ if is_tested => (test, ">"),
        _ => return,
    };
    let is_filtered = list.first_value().unwrap_or(list).is_call_of(&["filter"]);
    if is_filtered || list.kind() == Kind::List {
        let length = format!("{}.length", list.text());
        out.replace(ALWAYS_TRUE, test, &out.dialect.compare(&length, operator, "0"));
    }
}

/// Beyond the grid, `?.` gives `undefined`, which is not 0.
///
/// ```js
/// - const sum = lock[0][0] + key[m]?.[0];
/// + const sum = lock[0][0] + (key[m]?.[0] ?? 0);
/// ! const sum = lock[0][0] + key[0][0];
/// ```
pub(super) fn undefined_beyond_the_grid(cell: Node<'_>, out: &mut Proposals<'_>) {
    let is_only_the_row = cell.is_in(Role::Subscript) && cell.is_first_part();
    if cell.is(Role::Subscript)
        && cell.text().contains("?.")
        && !cell.is_target()
        && !is_only_the_row
    {
        let or_zero = format!("{} ?? 0", cell.text());
        out.replace(
            UNDEFINED,
            cell,
            &if cell.is_in(Role::Binary) { format!("({or_zero})") } else { or_zero },
        );
    }
}

/// A `return` inside `forEach` leaves only the callback. Each such `forEach` becomes a loop.
///
/// ```js
/// - key.forEach((row, i) => {
/// + for (const [i, row] of key.entries()) {
///       if (row[0] === lock[i][0]) return false;
/// - });
/// + }
/// ! key.forEach((row) => { if (row[0]) return; });
/// ```
pub(super) fn return_in_for_each(statement: Node<'_>, out: &mut Proposals<'_>) {
    let loses_a_return = |statement: &Node<'_>| {
        statement.is_statement()
            && statement.expression().has_label(&["forEach"])
            && statement.walk().any(|inner| inner.is(Role::Return) && inner.part(0).is_some())
    };
    if loses_a_return(&statement)
        && let Some(loops) =
            statement.walk().filter(loses_a_return).map(as_a_loop).collect::<Option<Vec<_>>>()
    {
        out.offer(CALLBACK_RETURN, loops.concat());
    }
}

fn as_a_loop(statement: Node<'_>) -> Option<Vec<Change>> {
    let call = statement.expression();
    let (list, body) = (call.receiver()?.text(), call.body()?);
    let lambda = *call.arguments().first()?;
    // An item may be taken apart, as in `({ y, x })`.
    let parameters =
        lambda.part(0).map(|it| if it.is(Role::Parameters) { it.parts() } else { vec![it] })?;
    let header = match parameters.iter().map(|it| it.text()).collect::<Vec<_>>()[..] {
        [item] => format!("for (const {item} of {list}) "),
        [item, index] => format!("for (const [{index}, {item}] of {list}.entries()) "),
        _ => return None,
    };
    let mut changes = vec![
        Change::Replace { start: statement.start(), end: body.start(), text: header },
        Change::Replace { start: body.end(), end: statement.end(), text: String::new() },
    ];
    // A bare `return` meant "on to the next item".
    for skip in body.walk().filter(|inner| inner.is(Role::Return) && inner.part(0).is_none()) {
        if skip.ancestors().find(|outer| outer.is(Role::Lambda)) == body.parent() {
            changes.push(Change::replace(skip, skip.text().replace("return", "continue")));
        }
    }
    Some(changes)
}
