//! The part of a file for which edits are proposed. It is bounded, so that a file ten times as long costs
//! at most ten times as much.

use std::collections::BTreeSet;

use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Node, Role, Tree};
use keyfit_steps::Steps;

use crate::reading::is_print;

/// Twice what a long solution has. Of more, those nearest to the marked lines are taken.
const MAX_STATEMENTS: usize = 150;

/// In the order of the text.
pub(crate) fn nodes<'t>(tree: &'t Tree, steps: &Steps) -> Vec<Node<'t>> {
    let line_of = |node: Node<'_>| tree.line_of(node.start());
    let reached = tree.functions_reached();
    let is_reached =
        |node: Node<'_>| node.function().is_none_or(|function| reached.contains(&function.index));
    let is_a_unit = |node: Node<'_>| node.is_statement() || node.is_function();

    let marked: BTreeSet<u32> = steps.blamed().flat_map(|judged| &judged.lines).copied().collect();
    let distance = |node: Node<'_>| marked.iter().map(|line| line.abs_diff(line_of(node))).min();
    let mut units: Vec<Node<'t>> =
        tree.nodes().filter(|&node| is_a_unit(node) && is_reached(node)).collect();
    units.sort_by_cached_key(|&unit| distance(unit));
    let beyond: BTreeSet<usize> =
        units.iter().skip(MAX_STATEMENTS).map(|unit| unit.index).collect();

    let is_in_focus = |node: Node<'t>| {
        let unit = std::iter::once(node).chain(node.ancestors()).find(|&outer| is_a_unit(outer));
        is_reached(node) && unit.is_none_or(|unit| !beyond.contains(&unit.index))
    };
    tree.nodes()
        .filter(|&node| (node.is_solution() || is_in_focus(node)) && may_be_edited(node))
        .collect()
}

/// Not the file's own tests, debug prints, imports, or the label of a `case`.
fn may_be_edited(node: Node<'_>) -> bool {
    // The solution's class may itself stand within `main`.
    let is_main =
        |outer: Node<'_>| outer.function_name() == Some("main") && node.function() == Some(outer);
    let is_test = |outer: Node<'_>| is_main(outer) || outer.has_label(&[SOLUTION]);
    let mut up_to_a_block = node.ancestors().take_while(|outer| !outer.is_block());
    let is_case_label = !node.is_block() && up_to_a_block.any(|outer| outer.is(Role::Case));
    let is_global = std::iter::once(node)
        .chain(node.ancestors())
        .any(|outer| matches!(outer.role(), Role::Declaration | Role::Assignment));
    (node.is_function() || node.is(Role::Class) || node.function().is_some() || is_global)
        && !is_case_label
        && !node.ancestors().any(|outer| is_test(outer) || is_print(outer))
}
