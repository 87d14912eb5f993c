//! Proposes the small edits that a tutor might make, each with a cost. The cheapest edit that passes
//! is the fix, so a cost says how far-fetched an edit is: from 10 for the commonest slips to about 50.
//!
//! Each file here knows one family of slips, for all five languages.

mod bounds;
mod conditions;
mod copies;
mod guards;
mod jumps;
mod moves;
mod names;
mod numbers;
mod results;
mod state;
mod sums;
mod traps;
mod turns;
mod twins;

use std::collections::BTreeSet;

use super::change::Change;
use super::dialect::Dialect;
use super::syntax::{Node, Role, Tree};
use super::{Reason, Slip};

/// Changes that are made together, and count as one.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub(super) changes: Vec<Change>,
    pub(super) reason: Reason,
    pub(super) cost: u32,
}

/// Cheapest first, and each only once. `discount` says how much the findings favour an edit.
pub(super) fn propose(
    tree: &Tree,
    dialect: &Dialect,
    discount: impl Fn(&Edit) -> u32,
) -> Vec<Edit> {
    let mut proposals = Proposals { tree, dialect, edits: Vec::new() };
    let families = [
        numbers::propose,
        bounds::propose,
        names::propose,
        conditions::propose,
        guards::propose,
        jumps::propose,
        moves::propose,
        results::propose,
        state::propose,
        copies::propose,
        turns::propose,
        traps::propose,
    ];
    for family in families {
        family(&mut proposals);
    }
    let mut edits = without_repeats(proposals.edits);
    edits.extend(twins::of(tree, &edits));
    for edit in &mut edits {
        edit.cost = edit.cost.saturating_sub(discount(edit));
    }
    without_repeats(edits)
}

fn without_repeats(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = BTreeSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

struct Proposals<'t> {
    tree: &'t Tree,
    dialect: &'t Dialect,
    edits: Vec<Edit>,
}

impl<'t> Proposals<'t> {
    fn add(&mut self, slip: Slip, cost: u32, changes: Vec<Change>, [old, new]: [&str; 2]) {
        let reason = Reason { slip, old: old.to_owned(), new: new.to_owned() };
        self.edits.push(Edit { changes, reason, cost });
    }

    fn replace(&mut self, slip: Slip, cost: u32, node: Node<'_>, text: &str) {
        if text.replace(' ', "") != node.text().replace(' ', "") {
            self.add(slip, cost, vec![Change::replace(node, text)], [node.text(), text]);
        }
    }

    /// The nodes that may be edited: not those of the file's own tests, or of a debug print.
    fn nodes(&self) -> Vec<Node<'t>> {
        let is_test =
            |node: &Node<'_>| node.function_name() == Some("main") || node.has_label(&["solution"]);
        let is_live = |node: &Node<'t>| {
            let is_case_label = node
                .ancestors()
                .take_while(|outer| !outer.is_block())
                .any(|outer| outer.is(Role::Case))
                && !node.is_block();
            let is_declared = node.function().is_some()
                || node
                    .ancestors()
                    .any(|outer| matches!(outer.role(), Role::Declaration | Role::Assignment));
            (is_declared || node.is_function())
                && !is_case_label
                && !node.ancestors().any(|outer| is_test(&outer) || traps::is_print(outer))
        };
        self.tree.nodes().filter(is_live).collect()
    }

    fn all(&self, role: Role) -> Vec<Node<'t>> {
        self.nodes().into_iter().filter(|node| node.is(role)).collect()
    }

    fn statements(&self) -> Vec<Node<'t>> {
        self.nodes()
            .into_iter()
            .filter(|node| node.is_statement() && node.function().is_some())
            .collect()
    }

    /// A name that the file doesn't use yet.
    fn fresh_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| !self.tree.nodes().any(|node| node.text() == name);
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        std::iter::once(wanted.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }
}

/// The nodes with distinct texts, in their order.
fn distinct<'t>(nodes: impl IntoIterator<Item = Node<'t>>) -> Vec<Node<'t>> {
    let mut seen = BTreeSet::new();
    nodes.into_iter().filter(|node| seen.insert(node.text())).collect()
}

/// The text of `whole`, with `part` of it written as `text`.
fn with_part(whole: Node<'_>, part: Node<'_>, text: &str) -> String {
    let source = &whole.tree.text;
    format!("{}{text}{}", &source[whole.start()..part.start()], &source[part.end()..whole.end()])
}

/// Whether code within `scope` assigns to the variable `name`, to a cell of it, or adds to it.
fn changes_variable(scope: Node<'_>, name: &str) -> bool {
    const ADDERS: [&str; 9] = [
        "append",
        "add",
        "push",
        "push_back",
        "emplace_back",
        "insert",
        "extend",
        "put",
        "reverse",
    ];
    scope.names().filter(|own| own.text() == name && !own.is_binding()).any(|own| {
        let is_head = |node: &Node<'_>| node.start() == own.start();
        let mut heads = std::iter::once(own).chain(own.ancestors().take_while(is_head));
        heads.any(|head| head.is_target() || (head.is(Role::Call) && head.has_label(&ADDERS)))
    })
}
