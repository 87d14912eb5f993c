//! Slips that come from how Python works.

use keyfit_source::syntax::{Node, Role};

use crate::dialect::with_part;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::signs;

const ONE_ROW: &Purpose = &Purpose::new(
    "{old} repeats one and the same row, so a change to one row shows in all.",
    "{old} 부분은 같은 행 하나를 반복해서, 한 행을 바꾸면 모든 행이 바뀝니다.",
);
const ITERATOR: &Purpose = &Purpose::new(
    "{old} can be gone through only once, and has no subscripts.",
    "{old} 결과는 한 번만 순회할 수 있고 인덱스로 읽을 수도 없습니다.",
);
const TURN: &Purpose = &Purpose::new(
    "This is no quarter turn: {old} should be {new}.",
    "제대로 회전하지 않습니다: {old} → {new}",
)
.likely_after(&[signs::wrong_pose]);
const SLOW_COPY: &Purpose = &Purpose::new(
    "{old} is slow, and copying the rows does the same.",
    "{old} 호출은 느립니다. 한 행씩 복사해도 결과는 같습니다.",
)
.with(Effect::SpeedsUp);

/// Multiplying a list of one row gives that same row many times.
///
/// ```py
/// - board = [[0] * n] * n
/// + board = [[0] * n for _ in range(n)]
/// ! row = [0] * n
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
        out.replace(ONE_ROW, product, &format!("[{row} for _ in range({})]", count.bare().text()));
    }
}

/// An iterator is kept as if it were a list, though it has no subscripts and is used up once read.
///
/// ```py
/// - key = zip(*key[::-1])
/// + key = list(zip(*key[::-1]))
/// ! for row in zip(*key): pass
/// ```
pub(super) fn iterator_kept(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_kept = node.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Assignment | Role::Return | Role::Comprehension)
            || parent.parent().is_some_and(|call| call.has_label(&["append"]))
    });
    let text = node.text();
    if is_kept && node.is_call_of(&["zip", "map", "filter", "reversed", "product"]) {
        out.replace(ITERATOR, node, &format!("list({text})"));
    } else if is_kept && node.is(Role::Comprehension) && text.starts_with('(') {
        out.replace(ITERATOR, node, &format!("[{}]", &text[1..text.len() - 1]));
    }
}

/// A quarter turn is a transpose and one reversal, and the reversal is missing.
///
/// ```py
/// - key = list(zip(*key))
/// + key = list(zip(*key[::-1]))
/// ! rows = list(zip(key, lock))
/// ```
pub(super) fn zip_without_reversal(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [spread] = call.arguments()[..]
        && call.is_call_of(&["zip"])
        && spread.text().starts_with('*')
    {
        out.replace(TURN, call, &with_part(call, spread, &format!("{}[::-1]", spread.text())));
    }
}

/// `deepcopy` is too slow to call for each placement.
///
/// ```py
/// - board = copy.deepcopy(lock)
/// + board = [row[:] for row in lock]
/// ! board = copy.copy(lock)
/// ```
pub(super) fn slow_deepcopy(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [grid] = call.arguments()[..]
        && call.is_call_of(&["deepcopy"])
    {
        out.replace(SLOW_COPY, call, &out.dialect.deep_copy(grid.text()));
    }
}
