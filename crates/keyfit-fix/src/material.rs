//! The source, and all that is proposed for it. A *candidate* is some edits, by their positions here.

use std::collections::BTreeSet;

use keyfit_check::Finding;
use keyfit_source::Language;
use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{Node, Role, Tree};
use keyfit_steps::Steps;

use crate::change::{Change, Side};
use crate::dialect::Dialect;
use crate::edit::{Edit, TIER_STEP, Tier};
use crate::priors::Priors;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::{focus, fuel, rules, twins};

/// The search would never come to a dearer edit, and a compiler would still have to build it.
const DEAREST: u32 = Tier::LastResort as u32 + 2 * TIER_STEP;

/// A trap is no proposal, and is never shown. It only tests other edits.
const TRAP: &Purpose = &Purpose::new("", "");

pub(crate) struct Material<'t> {
    pub(crate) tree: &'t Tree,
    pub(crate) dialect: Dialect,
    pub(crate) fuel: Vec<Splice>,
    /// The traps, so that a schema has room for them, and then the proposals by their cost.
    pub(crate) edits: Vec<Edit>,
    /// The `if` of each trap.
    traps: Vec<Node<'t>>,
    /// The edits that remove a statement, each with that statement.
    pub(crate) removals: Vec<(usize, Node<'t>)>,
}

impl<'t> Material<'t> {
    pub(crate) fn new(
        language: Language,
        tree: &'t Tree,
        findings: &[Finding],
        steps: &Steps,
    ) -> Self {
        let dialect = Dialect::of(language, tree);
        let nodes = focus::nodes(tree, steps);
        let mut proposals = Proposals::new(&dialect);
        let mut traps = Vec::new();
        for &test in nodes.iter().filter(|node| node.is(Role::If)) {
            if let Some(first) = test.body().and_then(|branch| branch.part(0)) {
                proposals.insert(TRAP, Side::Before, first, &fuel::trap(&dialect));
                traps.push(test);
            }
        }
        let edits =
            [proposals.edits, ranked_edits(tree, &nodes, &dialect, findings, steps)].concat();
        let removed_by = |(position, edit): (usize, &Edit)| {
            (edit.effect() == Effect::RemovesAStatement).then_some(())?;
            Some((position, tree.covering(&edit.changes[0].range(tree)).statement()?))
        };
        let removals = edits.iter().enumerate().filter_map(removed_by).collect();
        let of_a_round = steps.plan.condition_of_a_round.map(|index| tree.node(index));
        Self {
            tree,
            fuel: fuel::splices(tree, &dialect, of_a_round),
            dialect,
            edits,
            traps,
            removals,
        }
    }

    /// The edit that makes the branch of `test` fail when it is taken, if that is an `if`.
    pub(crate) fn trap_in(&self, test: Node<'_>) -> Option<usize> {
        self.traps.iter().position(|&it| it == test)
    }

    /// The cheapest first.
    pub(crate) fn edits_where(&self, is_wanted: impl Fn(&Edit) -> bool) -> Vec<usize> {
        (self.traps.len()..self.edits.len())
            .filter(|&index| is_wanted(&self.edits[index]))
            .collect()
    }

    /// Whether `edit` does nothing but move or change `statement`, so that removing that is a rival to it.
    pub(crate) fn only_rewrites(&self, edit: usize, statement: Node<'_>) -> bool {
        let changes = &self.edits[edit].changes;
        let replaces_only = |is_wanted: &dyn Fn(Node<'_>) -> bool| {
            changes.iter().all(|change| {
                matches!(change, Change::Replace { .. })
                    && is_wanted(self.tree.covering(&change.range(self.tree)))
            })
        };
        let is_of = |owner: Node<'_>| replaces_only(&|place| place.statement() == Some(owner));
        if changes[0] == Change::remove(statement) {
            return true;
        }
        if !statement.is(Role::If) {
            return is_of(statement);
        }
        // A wrong shortcut is worth mending, in its answer or in its comparison. But a test that can go
        // altogether is not mended by looking at another cell.
        let is_in_an_index = |place: Node<'_>| place.ancestors().any(|it| it.is(Role::Subscript));
        let looks_elsewhere = is_of(statement) && replaces_only(&is_in_an_index);
        let branch = statement.body().map(Node::parts).unwrap_or_default();
        looks_elsewhere || matches!(branch[..], [only] if !only.is_jump() && is_of(only))
    }

    pub(crate) fn lines_of(&self, edit: &Edit) -> BTreeSet<u32> {
        edit.changes.iter().map(|change| change.line(self.tree)).collect()
    }

    pub(crate) fn splices(&self, candidate: &[usize]) -> Vec<Splice> {
        let changes = candidate.iter().flat_map(|&edit| &self.edits[edit].changes);
        changes.flat_map(|change| change.splices(self.tree, &self.dialect)).collect()
    }

    pub(crate) fn with_fuel(&self, candidate: &[usize]) -> Option<String> {
        apply(
            &self.tree.text,
            0..self.tree.text.len(),
            fuel::added_to(self.splices(candidate), &self.fuel),
        )
    }
}

/// What the rules propose, and the twins of that, the cheapest first.
fn ranked_edits(
    tree: &Tree,
    nodes: &[Node<'_>],
    dialect: &Dialect,
    findings: &[Finding],
    steps: &Steps,
) -> Vec<Edit> {
    let mut edits = rules::propose(tree, nodes, dialect);
    edits = cheapest_of_each(edits);
    edits.extend(twins::of(tree, &edits));
    let priors = Priors::new(tree, findings, steps);
    edits.retain(|edit| {
        edit.effect() == Effect::ReplacesTheTurn || !priors.does_away_with_a_side(edit)
    });
    edits.iter_mut().for_each(|edit| priors.weigh(edit));
    edits.retain(|edit| edit.cost <= DEAREST || edit.is_about_speed());
    cheapest_of_each(edits)
}

/// Sorts by cost. Where several edits make the same changes, only the first stays.
fn cheapest_of_each(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = BTreeSet::new();
    edits.retain(|edit| {
        // To remove the only print is also to remove a statement, and the search needs to know of both.
        seen.insert((edit.is_about_speed(), BTreeSet::from_iter(edit.changes.clone())))
    });
    edits
}
