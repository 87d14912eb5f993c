//! Slips that come from how C++ works.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::proposals::Proposals;
use crate::reading::changes_variable;
use crate::slip::Slip;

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
/// ```
pub(super) fn copy_for_reference(name: Node<'_>, out: &mut Proposals<'_>) {
    let Some((variable, whole)) = changed_variable(name) else { return };
    let is_in_each_loop = name.ancestors().take(3).any(|outer| outer.is(Role::EachLoop));
    let is_copied = (variable.is_parameter && variable.kind != Kind::Number) || is_in_each_loop;
    if is_copied && whole.token(&["&"]).is_none() {
        out.replace(Slip::ChangesCopy, whole, &format!("&{}", whole.text())).about(name.text());
    }
}

/// A reference is changed, where only a copy should be.
///
/// ```cpp
/// - auto &board = lock;
/// + auto board = lock;
///   board[0][0] += 1;
/// ```
pub(super) fn reference_for_copy(name: Node<'_>, out: &mut Proposals<'_>) {
    if let Some((_, whole)) = changed_variable(name)
        && let Some(sign) = whole.token(&["&"])
    {
        out.replace(Slip::SharedRows, sign, "").about(whole.text());
    }
}

/// A local variable starts with whatever was in its memory.
///
/// ```cpp
/// - int board[60][60];
/// + int board[60][60] = {};
///   board[0][0] += 1;
/// ```
pub(super) fn uninitialised(name: Node<'_>, out: &mut Proposals<'_>) {
    let Some((variable, whole)) = changed_variable(name).filter(|_| name.function().is_some())
    else {
        return;
    };
    let zero = match variable.kind {
        _ if variable.first_value.is_some() || variable.is_parameter || variable.is_counter => {
            return;
        }
        _ if whole.text().ends_with(']') => "{}",
        Kind::Number => "0",
        Kind::Boolean => "false",
        _ => return,
    };
    out.replace(Slip::NotReset, whole, &format!("{} = {zero}", whole.text())).about(name.text());
}

/// `size()` is unsigned, and makes a huge number of a negative one beside it.
///
/// ```cpp
/// - for (int top = 1 - m; top < lock.size(); top++) {}
/// + for (int top = 1 - m; top < (int)lock.size(); top++) {}
/// ```
pub(super) fn unsigned_size(size: Node<'_>, out: &mut Proposals<'_>) {
    if size.measured().is_some()
        && !size.is_callee()
        && (size.is_in(Role::Binary) || size.is_in(Role::Unary))
    {
        out.replace(Slip::Unsigned, size, &format!("(int){}", size.text()));
    }
}

/// `memset` and `memcpy` count bytes, and not cells.
///
/// ```cpp
/// - memset(board, 0, n * n);
/// + memset(board, 0, sizeof(board));
/// ```
pub(super) fn wrong_byte_count(call: Node<'_>, out: &mut Proposals<'_>) {
    if let [array, _, size] = call.arguments()[..]
        && call.is_call_of(&["memset", "memcpy"])
    {
        out.replace(Slip::Value, size, &format!("sizeof({})", array.text()));
    }
}
