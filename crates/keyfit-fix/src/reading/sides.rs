//! The sides of the key and the lock, as the learner's code can say them.

use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Kind, Node, Role};

use super::distinct;
use crate::dialect::{Dialect, fill};

const MAX_SIDES: usize = 3;

/// The ways to say the side of a grid at `node`: the learner's variables, or else its length.
pub(crate) fn sides_at(node: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let tree = node.tree;
    let visible = tree.variables_at(node.start());
    let numbers =
        visible.iter().filter(|variable| variable.kind == Kind::Number && !variable.is_counter);
    let mut sides: Vec<String> = numbers
        .map(|number| number.name.clone())
        .filter(|name| dialect.names_of_sides.contains(name))
        .collect();
    // `self.n = len(lock)`, in a method of the same class.
    let class = node.ancestors().find(|outer| outer.is(Role::Class));
    let assignments = class.into_iter().flat_map(Node::walk).filter_map(Node::sides);
    let fields = assignments.filter(|(field, value)| {
        field.is(Role::Member) && field.is_target() && value.measured().is_some()
    });
    sides.extend(fields.map(|(field, _)| field.text().to_owned()));
    if sides.len() < 2 {
        let first_values = visible.iter().filter_map(|variable| variable.first_value);
        let named: Vec<&str> =
            first_values.filter_map(|value| tree.node(value).measured()).map(Node::text).collect();
        // Without types, a helper's parameter may be known only by having the name of one of `solution`'s.
        let given = tree.function_named(SOLUTION).map(Node::parameters).unwrap_or_default();
        let unnamed = visible.iter().filter(|grid| {
            let is_a_grid = grid.kind == Kind::Grid || given.iter().any(|it| it.name == grid.name);
            is_a_grid && grid.is_parameter && !named.contains(&&*grid.name)
        });
        sides.extend(unnamed.map(|grid| fill(dialect.spelling.length, &grid.name)));
    }
    sides.truncate(MAX_SIDES);
    sides
}

/// The numbers at `node` that may be the width of the margin around the lock, to go by their names.
pub(crate) fn margins_at(node: Node<'_>) -> Vec<&str> {
    let is_a_margin = |it: &Node<'_>| {
        let name = it.label().unwrap_or(*it).text().to_lowercase();
        matches!(it.role(), Role::Name | Role::Member)
            && ["pad", "margin", "off", "gap", "base", "start"]
                .iter()
                .any(|word| name.starts_with(word))
            && matches!(it.kind(), Kind::Number | Kind::Unknown)
            && it.is_valid_at(node.start())
    };
    let margins = distinct(node.tree.nodes().filter(is_a_margin));
    margins.into_iter().take(MAX_SIDES).map(Node::text).collect()
}

/// `formulas` with the sides at `node` for `M` and `N`, in each order, as a name doesn't say
/// which is which.
pub(crate) fn with_sides<const COUNT: usize>(
    formulas: [&str; COUNT],
    node: Node<'_>,
    dialect: &Dialect,
) -> Vec<[String; COUNT]> {
    let sides = sides_at(node, dialect);
    let mut filled = Vec::new();
    for key in &sides {
        for lock in sides.iter().filter(|lock| *lock != key || sides.len() == 1) {
            let padding = name_of(&format!("{key}-1"), node);
            let part = |letter: char| match letter {
                'M' => key.clone(),
                'N' => lock.clone(),
                'P' => padding.unwrap_or_default().into(),
                other => other.to_string(),
            };
            filled.push(formulas.map(|formula| {
                let formula = padding.map_or(formula.into(), |_| with_padding_named(formula));
                dialect.arithmetic(&formula).chars().map(part).collect()
            }));
        }
    }
    filled
}

/// The variable at `node` whose first value is `value`, which is written without spaces.
fn name_of<'t>(value: &str, node: Node<'t>) -> Option<&'t str> {
    let has_it = |first: usize| node.tree.node(first).text().replace(' ', "") == value;
    let visible = node.tree.variables_at(node.start());
    let is_before = |binding: usize| node.tree.node(binding).statement() != node.statement();
    let found = visible
        .into_iter()
        .find(|variable| variable.first_value.is_some_and(has_it) && is_before(variable.binding));
    found.map(|variable| &*variable.name)
}

/// With `P` for M - 1.
fn with_padding_named(formula: &str) -> String {
    formula.replace("(M - 1)", "P").replace("M - 1", "P").replace("1 - M", "-P")
}

/// The formulas of [`with_sides`] as one list, each with its position among those given.
pub(crate) fn by_rank<const COUNT: usize>(filled: Vec<[String; COUNT]>) -> Vec<(usize, String)> {
    let mut ranked: Vec<_> =
        filled.into_iter().flat_map(|formulas| formulas.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked
}
