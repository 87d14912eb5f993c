//! Slips that come from how C++ works.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::proposals::Proposals;
use crate::purpose::Purpose;
use crate::reading::changes_variable;

const CHANGES_COPY: &Purpose = &Purpose::new(
    "Only a local {old} is changed, and the original stays as it was.",
    "여기서 바꾸는 {old} 변수는 따로 만든 것이라 원본은 그대로입니다.",
);
const BYTE_COUNT: &Purpose = &Purpose::new(
    "This function counts bytes, and not cells: {old} should be {new}.",
    "이 함수는 칸 수가 아니라 바이트 수를 받습니다: {old} → {new}",
);

/// If `name` introduces a variable that is later changed: the name with any `&` or `[…]` around it.
fn changed_variable(name: Node<'_>) -> Option<(&Variable, Node<'_>)> {
    let variable = name.variable().filter(|variable| name.is_binding() && !variable.is_constant)?;
    let scope = name.tree.covering(&variable.scope);
    let is_handed_on = scope.names().filter(|used| used.text() == name.text()).any(|used| {
        used.ancestors().take(4).any(|call| call.has_label(&["reverse", "swap", "fill", "sort"]))
    });
    let patterns =
        name.ancestors().take_while(|outer| outer.is(Role::Pattern) && !outer.text().contains('('));
    let is_the_judges = variable.is_parameter && name.function().is_some_and(Node::is_solution);
    let is_changed = is_handed_on || changes_variable(scope, name.text());
    (is_changed && !is_the_judges).then(|| (variable, patterns.last().unwrap_or(name)))
}

/// A parameter or a loop's variable is a copy, so changing it leaves the original as it was.
///
/// ```cpp
/// - for (auto row : key) row[0] = 1;
/// + for (auto &row : key) row[0] = 1;
/// ! for (auto row : key) n += row[0];
/// ```
pub(super) fn copy_for_reference(name: Node<'_>, out: &mut Proposals<'_>) {
    let Some((variable, whole)) = changed_variable(name) else { return };
    let is_in_each_loop = name.ancestors().take(3).any(|outer| outer.is(Role::EachLoop));
    let is_copied = (variable.is_parameter && variable.kind != Kind::Number) || is_in_each_loop;
    if is_copied && whole.token(&["&"]).is_none() {
        out.replace(CHANGES_COPY, whole, &format!("&{}", whole.text())).about(name.text());
    }
}

/// `memset` and `memcpy` count bytes, and not cells.
///
/// ```cpp
/// - memset(board, 0, n * n);
/// + memset(board, 0, sizeof(board));
/// ! memset(board, 0, sizeof(board));
/// ```
pub(super) fn wrong_byte_count(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [array, _, size] = call.arguments()[..]
        && call.is_call_of(&["memset", "memcpy"])
    {
        out.replace(BYTE_COUNT, size, &format!("sizeof({})", array.text()));
    }
}
