//! The source, and all that is proposed for it. A *candidate* is some edits, by their positions here.

use std::collections::BTreeSet;

use keyfit_check::Finding;
use keyfit_source::Language;
use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{Node, Role, Tree};
use keyfit_steps::Plan;

use crate::change::{Change, Side};
use crate::dialect::Dialect;
use crate::edit::{Edit, TIER_STEP, Tier};
use crate::priors::Priors;
use crate::purpose::Effect;
use crate::{focus, fuel, rules, twins};

/// The search would never come to a dearer edit, and a compiler would still have to build it.
const DEAREST: u32 = Tier::LastResort as u32 + TIER_STEP;

pub(crate) struct Material<'t> {
    pub(crate) tree: &'t Tree,
    pub(crate) dialect: Dialect,
    pub(crate) fuel: Vec<Splice>,
    /// The traps, so that a schema has room for them, and then the proposals by their cost.
    pub(crate) edits: Vec<Edit>,
    traps: usize,
    pub(crate) removals: Vec<Removal<'t>>,
}

/// A statement that could be removed.
pub(crate) struct Removal<'t> {
    statement: Node<'t>,
    pub(crate) edit: usize,
    /// For an `if`: an edit that makes its branch fail when it is taken. That is no proposal, and
    /// only tests other edits.
    pub(crate) trap: Option<usize>,
}

impl<'t> Material<'t> {
    pub(crate) fn new(
        language: Language,
        tree: &'t Tree,
        findings: &[Finding],
        plan: &Plan,
    ) -> Self {
        let dialect = Dialect::of(language, tree);
        let proposed = ranked_edits(tree, &dialect, findings, plan);
        let (mut traps, mut removals) = (Vec::new(), Vec::new());
        for (index, edit) in proposed
            .iter()
            .enumerate()
            .filter(|(_, edit)| edit.effect() == Effect::RemovesAStatement)
        {
            let Some(statement) = tree.covering(&edit.changes[0].range(tree)).statement() else {
                continue;
            };
            let first_in_branch = statement
                .body()
                .and_then(|branch| branch.part(0))
                .filter(|_| statement.is(Role::If));
            let trap = first_in_branch.map(|first| {
                traps.push(Edit {
                    changes: vec![Change::insert(Side::Before, first, fuel::trap(&dialect))],
                    ..edit.clone()
                });
                traps.len() - 1
            });
            removals.push(Removal { statement, edit: index, trap });
        }
        removals.iter_mut().for_each(|removal| removal.edit += traps.len());
        Self {
            tree,
            fuel: fuel::splices(
                tree,
                &dialect,
                plan.condition_of_a_round.map(|index| tree.node(index)),
            ),
            dialect,
            traps: traps.len(),
            edits: [traps, proposed].concat(),
            removals,
        }
    }

    /// The cheapest first.
    pub(crate) fn edits_where(&self, is_wanted: impl Fn(&Edit) -> bool) -> Vec<usize> {
        (self.traps..self.edits.len()).filter(|&index| is_wanted(&self.edits[index])).collect()
    }

    /// Whether `edit` moves the statement of `removal`, or changes it alone. A changed condition
    /// doesn't count: a wrong shortcut may well be worth mending.
    pub(crate) fn only_rewrites(&self, edit: usize, removal: &Removal<'_>) -> bool {
        let changes = &self.edits[edit].changes;
        let is_within = |change: &Change| {
            matches!(change, Change::Replace { .. })
                && self.tree.covering(&change.range(self.tree)).statement()
                    == Some(removal.statement)
        };
        changes[0] == Change::remove(removal.statement)
            || (removal.trap.is_none() && changes.iter().all(is_within))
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
fn ranked_edits(tree: &Tree, dialect: &Dialect, findings: &[Finding], plan: &Plan) -> Vec<Edit> {
    let mut edits = rules::propose(tree, &focus::nodes(tree, plan), dialect);
    edits = cheapest_of_each(edits);
    edits.extend(twins::of(tree, &edits));
    let priors = Priors::new(tree, findings, plan);
    edits.retain(|edit| {
        edit.effect() == Effect::ReplacesTheTurn || !priors.does_away_with_a_side(edit)
    });
    edits.iter_mut().for_each(|edit| edit.cost = priors.cost_of(edit));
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
