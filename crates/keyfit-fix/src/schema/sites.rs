//! Widens each change to a piece of code that can be swapped at run time.

use keyfit_source::languages;
use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{self, Fence, Node, Role, Tree};

use crate::change::{Change, Side};
use crate::edit::Edit;
use crate::fuel;
use crate::material::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub(super) node: usize,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// An expression that is read.
    Value,
    /// A statement that declares nothing for those after it.
    Statement,
    /// A block with its braces, for a change to what is declared in it.
    Block,
    /// The gap beside a statement.
    Gap(Side),
}

impl Site {
    /// Whether switching this site makes the setting of `other` meaningless.
    pub(super) fn hides(self, other: Self, tree: &Tree) -> bool {
        let is_gap = |site: Self| matches!(site.kind, Kind::Gap(_));
        let is_within = tree.node(self.node).contains(tree.node(other.node));
        self == other || (!is_gap(self) && is_within && !(is_gap(other) && self.node == other.node))
    }
}

/// The code that each site of `edit` gets. `None` if it changes something outside any function.
pub(super) fn alternatives_for(
    material: &Material<'_>,
    syntax: &languages::Schema,
    edit: &Edit,
) -> Option<Vec<(Site, String)>> {
    let tree = material.tree;
    let mut placed: Vec<(Site, &Change)> = Vec::new();
    for change in &edit.changes {
        placed.extend(sites_of(tree, syntax, change)?.into_iter().map(|site| (site, change)));
    }
    let is_outermost =
        |site: &Site| !placed.iter().any(|(other, _)| other != site && other.hides(*site, tree));
    let mut outermost: Vec<Site> = Vec::new();
    for site in placed.iter().map(|(site, _)| *site).filter(is_outermost) {
        if !outermost.contains(&site) {
            outermost.push(site);
        }
    }
    let alternative = |site: Site| {
        let mut changes: Vec<&Change> = placed
            .iter()
            .filter(|(inner, _)| site.hides(*inner, tree))
            .map(|(_, change)| *change)
            .collect();
        changes.dedup();
        Some((site, code_at(tree.node(site.node), site.kind, &changes, material)?))
    };
    outermost.into_iter().map(alternative).collect()
}

fn code_at(
    node: Node<'_>,
    kind: Kind,
    changes: &[&Change],
    material: &Material<'_>,
) -> Option<String> {
    let Material { tree, dialect, fuel, .. } = material;
    match (kind, changes) {
        (Kind::Gap(_), [Change::Insert { code, .. }]) => Some(code.clone()),
        (Kind::Gap(_), _) => None,
        (Kind::Statement, [Change::Remove { .. }]) => Some(String::new()),
        _ => {
            let splices = changes.iter().flat_map(|change| change.splices(tree, dialect)).collect();
            // Fuel at the very start of a site is spent outside it.
            let is_inside = |splice: &&Splice| {
                node.start() < splice.range.start && splice.range.start < node.end()
            };
            let inner_fuel: Vec<Splice> = fuel.iter().filter(is_inside).cloned().collect();
            apply(&tree.text, node.range(), fuel::added_to(splices, &inner_fuel))
        }
    }
}

fn sites_of(tree: &Tree, syntax: &languages::Schema, change: &Change) -> Option<Vec<Site>> {
    let site = |node: Node<'_>, kind| Site { node: node.index, kind };
    let sites = match *change {
        Change::Insert { beside, side, declares: false, .. } => {
            vec![site(tree.node(beside), Kind::Gap(side))]
        }
        Change::Insert { beside, .. } => vec![block_around(tree.node(beside))?],
        Change::Remove { first, last } => {
            let run = (0..).map_while(|distance| tree.node(first).neighbour(distance));
            let run: Vec<Node<'_>> = run.take_while(|statement| statement.index <= last).collect();
            if run.iter().any(|statement| statement.is(Role::Declaration)) {
                vec![block_around(tree.node(first))?]
            } else {
                run.into_iter().map(|statement| site(statement, Kind::Statement)).collect()
            }
        }
        Change::Replace { start, end, .. } => {
            let smallest = tree.covering(&(start..end));
            // A token or a name may be all of a larger node, such as a statement without its `;`.
            let mut around = std::iter::once(smallest)
                .chain(smallest.ancestors())
                .take_while(|node| !node.is_function());
            let found = around.find(|node| {
                node.is_statement()
                    || node.is(Role::Block(Fence::Braces))
                    || is_swappable_value(*node, syntax)
            })?;
            vec![match found.role() {
                Role::Declaration => block_around(found)?,
                Role::Block(_) => site(found, Kind::Block),
                _ => site(found, if found.is_statement() { Kind::Statement } else { Kind::Value }),
            }]
        }
    };
    sites.iter().all(|site| tree.node(site.node).function().is_some()).then_some(sites)
}

fn block_around(node: Node<'_>) -> Option<Site> {
    let block = node.ancestors().find(|outer| outer.is(Role::Block(Fence::Braces)))?;
    Some(Site { node: block.index, kind: Kind::Block })
}

/// Whether `(switch ? new : node)` can stand in the place of `node`.
fn is_swappable_value(node: Node<'_>, syntax: &languages::Schema) -> bool {
    use Role::{Binary, Boolean, Call, Member, Name, Number, Subscript, Ternary, Text, Unary};
    let Some(parent) = node.parent() else { return false };
    let is_value = matches!(
        node.role(),
        Name | Number | Boolean | Text | Binary | Unary | Call | Subscript | Member | Ternary
    );
    let is_callee = node.is(Member) && parent.is(Call) && node.field() != "object";
    let is_for_its_effect = parent.is(Role::ExpressionStatement)
        || (parent.is(Role::CountingLoop) && node.field() != "condition");
    let mut around = node.ancestors().take_while(|outer| !outer.is_block());
    let must_be_fixed = around.any(|outer| {
        matches!(outer.role(), Role::Pattern | Role::Type | Role::Case | Text) || is_constant(outer)
    });
    let starts_statement =
        node.statement().is_some_and(|statement| statement.start() == node.start());
    let changes_type = node.kind() != syntax::Kind::Boolean && (syntax.changes_type)(node.text());
    // C++ can't choose between two types, such as arrays of two sizes, and tells of only one such error at a time.
    let may_have_any_type = !matches!(node.kind(), syntax::Kind::Number | syntax::Kind::Boolean);
    is_value
        && !(is_callee
            || (may_have_any_type && syntax.cast.is_some())
            || is_for_its_effect
            || must_be_fixed
            || starts_statement
            || changes_type
            || node.is_target()
            || node.is_binding())
}

/// Such a value may be the size of an array, or the label of a `case`.
fn is_constant(declaration: Node<'_>) -> bool {
    let is_literal = !declaration.names().any(|name| !name.is_binding());
    let says_so =
        declaration.children().any(|word| matches!(word.text(), "const" | "constexpr" | "final"));
    declaration.is(Role::Declaration) && says_so && is_literal
}
