//! Slips that come from how Python works.

use keyfit_source::syntax::{Kind, Node, Role, Variable};
use keyfit_steps::Step;

use crate::dialect::{grouped, with_part};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::choices_at;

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
);
const COVERS: &Purpose = &Purpose::new(
    "To cover the grooves is not enough, as no bump may meet one of the lock's: {old} should be {new}.",
    "홈을 모두 덮는 것만으로는 부족합니다. 자물쇠의 돌기와 만나는 돌기도 없어야 합니다: {old} → {new}",
);
const SOME_ITEMS: &Purpose = &Purpose::new(
    "The loop leaves out some items, and each needs a try: {old} should be {new}.",
    "일부만 반복합니다. 모든 항목을 확인해야 합니다: {old} → {new}",
)
.with(Effect::Supplies(Step::Slide));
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

/// A set of bumps need only cover the grooves, so a bump may also lie on one of the lock's.
///
/// ```py
///   grooves, bumps = set(), set()
/// - return grooves.issubset(bumps)
/// + return grooves == bumps
/// ! return m - n
/// ```
pub(super) fn covering_is_enough(test: Node<'_>, out: &mut Proposals<'_>) {
    let (grooves, bumps) = match (test.sides(), test.receiver(), &test.arguments()[..]) {
        (_, Some(one), &[other]) if test.is_call_of(&["issubset"]) => (one, other),
        (_, Some(one), &[other]) if test.is_call_of(&["issuperset"]) => (other, one),
        (Some((one, other)), ..) if test.is_operation(&["<=", "-"]) => (one, other),
        (Some((one, other)), ..) if test.is_operation(&[">="]) => (other, one),
        _ => return,
    };
    if grooves.is_number() || bumps.is_number() {
        return;
    }
    let [grooves, bumps] = [grooves, bumps].map(grouped);
    if test.is_operation(&["-"]) {
        out.replace(COVERS, test, &format!("{grooves} ^ {bumps}"));
        return;
    }
    out.replace(COVERS, test, &out.dialect.compare(&grooves, "==", &bumps));
    let may_be_a_set =
        |it: &&Variable| matches!(it.kind, Kind::List | Kind::Unknown) && !test.mentions(&it.name);
    for others in choices_at(test).into_iter().filter(may_be_a_set) {
        out.replace(COVERS, test, &format!("{} and not ({bumps} & {})", test.text(), others.name));
    }
}

/// A loop goes through only some of the bumps, or of the turns.
///
/// ```py
/// - for row in key[:1]:
/// + for row in key:
///       pass
/// ! rows = key[:1]
/// ```
pub(super) fn only_a_slice(each_loop: Node<'_>, out: &mut Proposals<'_>) {
    if let Some(slice) = each_loop.iterated().filter(|it| it.is(Role::Subscript))
        && let [list, range] = slice.parts()[..]
        && range.is(Role::Slice)
    {
        out.replace(SOME_ITEMS, slice, list.text());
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
