//! Which cells a solution needs. To take one too many does less harm than to leave one out.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Cell;
use crate::syntax::outline::{Outline, is_name, parts, within};
use crate::{Language, SOLUTION};

type Names = BTreeSet<String>;

struct Reading {
    number: u32,
    /// Its functions, classes and imports.
    defines: Names,
    /// The variables that its top level assigns to.
    assigns: Names,
    /// All its names but the parameters and the local variables of its functions.
    uses: Names,
    /// It changes the interpreter, or brings in names without saying which.
    affects_all: bool,
}

/// The numbers of `main` and of the cells that it depends on.
pub(super) fn cells_needed(cells: &[Cell], main: u32, language: Language) -> BTreeSet<u32> {
    let read = |cell: &Cell| {
        let outline = language.outline(&cell.code);
        (cell.number == main || !outline.has_errors()).then(|| Reading::of(cell.number, &outline))
    };
    let (mut taken, mut others): (Vec<_>, Vec<_>) =
        cells.iter().filter_map(read).partition(|cell| cell.number == main);
    // An earlier try may have the helpers, and is then replaced. A later `solution` would replace ours.
    others.retain(|cell| cell.number < main || !cell.defines.contains(SOLUTION));
    while let Some(position) = others.iter().rposition(|cell| cell.serves(&taken)) {
        taken.push(others.remove(position));
    }
    taken.iter().map(|cell| cell.number).collect()
}

impl Reading {
    fn of(number: u32, outline: &Outline<'_>) -> Self {
        let (mut defines, mut assigns, mut uses) = (Names::new(), Names::new(), Names::new());
        let owned = |names: BTreeSet<&str>| names.into_iter().map(String::from).collect::<Names>();
        for part in parts(outline.root()) {
            let definition = part.child_by_field_name("definition").unwrap_or(part);
            let (names, bound) = (owned(outline.names_in(part)), owned(bound_in(outline, part)));
            if part.kind().contains("import") {
                defines.extend(names);
            } else if let Some(name) = definition.child_by_field_name("name") {
                defines.insert(outline.text_of(name).into());
                uses.extend(&names - &bound);
            } else {
                assigns.extend(bound);
                uses.extend(names);
            }
        }
        defines.extend(outline.functions().iter().map(|function| function.name.to_owned()));
        let affects_all = ["import *", "setrecursionlimit", "#include"]
            .iter()
            .any(|words| outline.text.contains(words));
        Self { number, defines, assigns, uses, affects_all }
    }

    fn serves(&self, taken: &[Self]) -> bool {
        let all =
            |names: fn(&Self) -> &Names| taken.iter().flat_map(names).cloned().collect::<Names>();
        let (used, defined) = (all(|cell| &cell.uses), all(|cell| &cell.defines));
        let lacking = &used - &defined;
        let supplies = !self.defines.is_disjoint(&lacking) || !self.assigns.is_disjoint(&lacking);
        // A table may be filled in a cell of its own, directly or by a helper. A cell that calls `solution` is a test.
        let globals = &all(|cell| &cell.assigns) & &used;
        let fills_a_global = !globals.is_empty()
            && !self.uses.is_disjoint(&(&globals | &defined))
            && !self.uses.contains(SOLUTION);
        supplies || fills_a_global || self.affects_all
    }
}

/// The parameters within `code`, and the names that it assigns to without calling them `global`.
fn bound_in<'a>(outline: &Outline<'a>, code: Node<'_>) -> BTreeSet<&'a str> {
    let is_a_list_of_names =
        |node: &Node<'_>| node.kind().contains("pattern") || node.kind().ends_with("parameters");
    let is_bound = |name: &Node<'_>| {
        let Some(parent) = name.parent() else { return false };
        let target = ["left", "name"].iter().find_map(|field| parent.child_by_field_name(field));
        let assigns =
            ["assignment", "for_", "declarator"].iter().any(|kind| parent.kind().contains(kind));
        is_a_list_of_names(&parent) || (assigns && target == Some(*name))
    };
    let bound: BTreeSet<&str> =
        within(code).filter(is_name).filter(is_bound).map(|name| outline.text_of(name)).collect();
    let globals = within(code)
        .filter(|node| node.kind() == "global_statement")
        .flat_map(|node| outline.names_in(node));
    &bound - &globals.collect()
}
