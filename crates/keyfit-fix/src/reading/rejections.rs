//! The ways in which code that has found a wrong cell can make the whole placement fail.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use super::{decision_of, joinable};
use crate::change::{Change, Side};
use crate::dialect::{Dialect, fresh_name};

/// A `return` that says no, if `statement` is in a helper that can.
pub(crate) fn by_returning(statement: Node<'_>, dialect: &Dialect) -> Option<String> {
    let helper = statement.function().filter(|function| !function.is_solution())?;
    // A helper that returns numbers may already have one that means no. It returns that from within its loops.
    let is_its_no = |it: &Node<'_>| {
        it.is(Role::Return)
            && it.loops().next().is_some()
            && it.part(0).and_then(Node::literal).is_some()
    };
    // One that ends in `return 1`, or in `return ok` after `ok = 1`, says no with 0. Any other counts.
    let last_value = helper.body()?.last_part().and_then(|last| last.part(0));
    let says_no_with_0 = last_value.is_some_and(|value| {
        matches!(value.literal(), Some(0 | 1))
            || value.first_value().and_then(Node::literal) == Some(1)
    });
    match helper.kind_returned() {
        Kind::Boolean => Some(dialect.return_boolean(false)),
        Kind::Number => Some(match helper.walk().find(is_its_no) {
            Some(own) => own.text().to_owned(),
            None => dialect.return_value(if says_no_with_0 { "0" } else { "-1" }),
        }),
        _ => None,
    }
}

/// For each flag that the code has, the statement that changes it from its first value.
pub(crate) fn by_own_flags(statement: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let tree = statement.tree;
    let visible = tree.variables_at(statement.start());
    let flags = visible.iter().filter(|flag| flag.kind == Kind::Boolean && !flag.is_constant);
    let is_given = |flag: &Variable, value: bool| {
        let mut assignments = tree
            .all(Role::Assignment)
            .filter(|it| it.loops().next().is_some())
            .filter_map(Node::sides);
        assignments
            .any(|(name, new)| name.text() == flag.name && new.text() == dialect.boolean(value))
    };
    let starts_true = |flag: &Variable| match flag.first_value {
        Some(value) => tree.node(value).text() == dialect.boolean(true),
        None => is_given(flag, false),
    };
    flags.map(|flag| dialect.assign(&flag.name, dialect.boolean(!starts_true(flag)))).collect()
}

/// The statement that sets a new flag. With it come the changes that declare the flag before the scan
/// of the cells, and that let it overrule the decision after the scan.
pub(crate) fn by_a_new_flag(
    statement: Node<'_>,
    dialect: &Dialect,
) -> Option<(String, [Change; 2])> {
    let (scan, decider) = scan_and_decider(statement)?;
    let flag = fresh_name(statement.tree, "collided");
    let declaration =
        dialect.assign(&format!("{}{flag}", dialect.spelling.new_flag), dialect.boolean(false));
    let changes = [
        Change::declare(Side::Before, scan, declaration),
        overruled(decider, &flag, true, dialect)?,
    ];
    Some((dialect.assign(&flag, dialect.boolean(true)), changes))
}

/// The innermost loop around `code` that a decision soon follows, and that decision. One that only leaves
/// an outer loop decides nothing.
pub(crate) fn scan_and_decider(code: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let only_breaks =
        |it: Node<'_>| it.body().and_then(|it| it.part(0)).is_some_and(|it| it.is(Role::Break));
    code.loops().filter_map(Node::statement).find_map(|scan| {
        let mut later = (1..=3).filter_map(|distance| scan.neighbour(distance));
        Some((scan, later.find(|&next| decision_of(next).is_some() && !only_breaks(next))?))
    })
}

/// Makes `decider` say no whenever `flag` has the value `of_a_flaw`.
pub(crate) fn overruled(
    decider: Node<'_>,
    flag: &str,
    of_a_flaw: bool,
    dialect: &Dialect,
) -> Option<Change> {
    let (condition, spelling) = (decision_of(decider)?, dialect.spelling);
    let says_no = decider.body().and_then(Node::last_part).is_some_and(|last| {
        last.is(Role::Continue)
            || last.part(0).is_some_and(|value| value.text() == dialect.boolean(false))
    });
    let joint = if says_no { spelling.or } else { spelling.and };
    let not = if says_no == of_a_flaw { "" } else { spelling.not };
    Some(Change::replace(condition, format!("{}{joint}{not}{flag}", joinable(condition, joint))))
}
