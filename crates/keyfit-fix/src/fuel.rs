//! Makes a candidate that would never end fail within microseconds, and not by a timeout.
//!
//! Each loop that may be endless, and each recursive function, calls a helper that the harness
//! provides. It takes its argument from the *fuel* of the case and returns true, or fails if there
//! isn't as much left.

use keyfit_check::Case;
use keyfit_check::protocol::FIRST_FREE_SITE;
use keyfit_source::Language;
use keyfit_source::splice::Splice;
use keyfit_source::syntax::{Node, Role, Tree};

use crate::dialect::{Dialect, fill};

/// The probe that counts a candidate's rounds.
pub(crate) const ROUND_SITE: usize = FIRST_FREE_SITE;

/// More than any case is given.
const ALL_FUEL: u32 = 2_000_000_000;

/// The fuel for one case: several times the steps of a textbook solution. It is less in a language
/// whose `for` spends fuel only as it starts.
pub(crate) fn allowance(language: Language, case: &Case) -> u32 {
    let rounds_per_step = if language.trials().meters_each_loops { 20 } else { 100 };
    (case.steps() * rounds_per_step).min(u64::from(ALL_FUEL / 2)) as u32
}

fn spend(language: Language, amount: u32) -> String {
    fill(language.trials().spend, &amount.to_string())
}

/// A statement that fails whenever it is reached.
pub(crate) fn trap(dialect: &Dialect) -> String {
    dialect.statement(&spend(dialect.language, ALL_FUEL))
}

/// Puts `spend(1) and` before each condition that is tested again and again. The condition of a round
/// also counts the rounds.
pub(crate) fn splices(tree: &Tree, dialect: &Dialect, of_a_round: Option<Node<'_>>) -> Vec<Splice> {
    let calls_itself = |function: &Node<'_>| {
        function.function_name().is_some_and(|name| {
            function.walk().any(|call| call.is(Role::Call) && call.has_label(&[name]))
        })
    };
    let first_tests = tree
        .nodes()
        .filter(calls_itself)
        .filter_map(|function| function.walk().find(|node| node.is(Role::If)));
    let mut conditions: Vec<Node<'_>> = tree
        .nodes()
        .filter(|node| node.is_loop())
        .chain(first_tests)
        .filter_map(Node::condition)
        .collect();
    // Nothing can be put before an assignment or a declaration.
    let is_a_value = |condition: &Node<'_>| {
        !matches!(condition.role(), Role::Assignment | Role::Declaration | Role::Other)
    };
    conditions.retain(|condition| is_a_value(condition) && Some(*condition) != of_a_round);
    if dialect.language.trials().meters_each_loops && !conditions.is_empty() {
        conditions.extend(tree.all(Role::EachLoop).filter_map(Node::iterated));
    }
    let splice = |condition: Node<'_>| {
        Splice::at(condition.start(), spend(dialect.language, 1) + dialect.spelling.and)
    };
    let count = fill(dialect.language.trials().at, &ROUND_SITE.to_string()) + dialect.spelling.and;
    let counting =
        of_a_round.filter(is_a_value).map(|condition| Splice::at(condition.start(), count));
    conditions.into_iter().map(splice).chain(counting).collect()
}

/// `edits` with those of `fuel` that don't fall inside one of them.
pub(crate) fn added_to(edits: Vec<Splice>, fuel: &[Splice]) -> Vec<Splice> {
    let is_inside = |offset: usize| {
        edits.iter().any(|edit| edit.range.start < offset && offset < edit.range.end)
    };
    let kept: Vec<Splice> =
        fuel.iter().filter(|splice| !is_inside(splice.range.start)).cloned().collect();
    [edits, kept].concat()
}
