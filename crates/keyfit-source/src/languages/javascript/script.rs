//! Adapts JavaScript: takes out the file's own tests, and makes a script of a module.
//!
//! A top-level statement is a test if it calls `solution` or reads input, itself or through a
//! function, or if it uses a variable that a test has set. All other statements stay, so a file that
//! Node can't load fails here too.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::adapter::Adapter;
use crate::syntax::Role;
use crate::syntax::outline::{Outline, is_name, parts, within};
use crate::{SOLUTION, SourceNote};

const READS_INPUT: [&str; 3] = ["stdin", "readFileSync", "createInterface"];

/// The modules of Node that solutions import.
const BUILT_IN: &str =
    "assert buffer console events fs module os path perf_hooks process readline url util";

/// A top-level statement, or one variable of a declaration.
struct Item<'t> {
    node: Node<'t>,
    declares: BTreeSet<&'t str>,
    mentions: BTreeSet<&'t str>,
    /// It defines a function or a class, and so runs nothing yet.
    is_definition: bool,
}

pub(super) fn adapt(adapter: &mut Adapter<'_>, entry: &str) {
    let outline = adapter.outline;
    let items = items(outline);
    let (testing, is_test) = find_tests(outline, &items, entry);
    let mut used = BTreeSet::new();
    for (item, is_test) in items.iter().zip(is_test) {
        if is_test {
            take_out(adapter, item.node);
            adapter.note(SourceNote::SkippedTests);
        } else if item.declares.contains(entry) || item.declares.is_disjoint(&testing) {
            used.extend(item.mentions.difference(&item.declares));
        }
    }
    for item in
        items.iter().filter(|item| !item.declares.is_empty() && item.declares.is_disjoint(&used))
    {
        if imported_module(outline, item.node).is_some_and(|module| !is_built_in(module)) {
            take_out(adapter, item.node);
            adapter.note(SourceNote::SkippedImports);
        }
    }
    make_a_script(adapter);
}

fn items<'t>(outline: &'t Outline<'_>) -> Vec<Item<'t>> {
    let statements = parts(outline.root()).filter_map(|statement| match statement.kind() {
        "export_statement" => statement.child_by_field_name("declaration"),
        _ => Some(statement),
    });
    let nodes = statements.flat_map(|statement| match statement.kind() {
        "lexical_declaration" | "variable_declaration" => parts(statement).collect(),
        _ => vec![statement],
    });
    let item = |node: Node<'t>| {
        let assignment = parts(node).find(|part| part.kind() == "assignment_expression");
        let (target, value) = match assignment.filter(|_| node.kind() == "expression_statement") {
            Some(sides) => (sides.child_by_field_name("left"), sides.child_by_field_name("right")),
            None if node.kind() == "import_statement" => (Some(node), None),
            None => (node.child_by_field_name("name"), node.child_by_field_name("value")),
        };
        // `a.b = …` declares nothing.
        let target = target.filter(|target| !target.kind().ends_with("_expression"));
        Item {
            node,
            declares: target.map(|target| outline.names_in(target)).unwrap_or_default(),
            mentions: outline.names_in(node),
            is_definition: node.kind().ends_with("_declaration")
                || node.kind() == "import_statement"
                || value.is_some_and(|value| outline.plays(value, Role::Lambda)),
        }
    };
    nodes.map(item).collect()
}

/// The names of the functions that test, and for each item whether it is a test.
fn find_tests<'t>(
    outline: &'t Outline<'_>,
    items: &[Item<'t>],
    entry: &'t str,
) -> (BTreeSet<&'t str>, Vec<bool>) {
    let starts_a_test = |item: &Item<'_>, testing: &BTreeSet<&str>| {
        within(item.node).any(|node| match node.kind() {
            "call_expression" => testing.contains(outline.field(node, "function")),
            "property_identifier" => READS_INPUT.contains(&outline.text_of(node)),
            _ => false,
        })
    };
    let mut testing = BTreeSet::from([entry]);
    while let Some(next) = items.iter().find(|item| {
        item.is_definition && !item.declares.is_subset(&testing) && starts_a_test(item, &testing)
    }) {
        testing.extend(&next.declares);
    }

    let mut unset = BTreeSet::new();
    let is_test = |item: &Item<'t>| {
        let runs_now =
            !item.is_definition && !item.declares.contains(entry) && !item.node.has_error();
        let is_test =
            runs_now && (starts_a_test(item, &testing) || uses_at_once(outline, item, &unset));
        unset.extend(item.declares.iter().copied().filter(|_| is_test));
        is_test
    };
    let verdicts = items.iter().map(is_test).collect();
    (testing, verdicts)
}

/// Whether it uses one of `names` outside any callback, in which the name may be a parameter's.
fn uses_at_once(outline: &Outline<'_>, item: &Item<'_>, names: &BTreeSet<&str>) -> bool {
    let in_callback = |node: Node<'_>| {
        std::iter::successors(Some(node), Node::parent)
            .any(|outer| outline.plays(outer, Role::Lambda))
    };
    !item.mentions.is_disjoint(names)
        && within(item.node).any(|node| {
            is_name(&node) && names.contains(outline.text_of(node)) && !in_callback(node)
        })
}

/// A variable stays declared, in case a function assigns to it.
fn take_out(adapter: &mut Adapter<'_>, node: Node<'_>) {
    match node.child_by_field_name("value").filter(|_| node.kind() == "variable_declarator") {
        // An empty array can be taken apart by any pattern.
        Some(value) => adapter.replace(value.byte_range(), "[]"),
        None => adapter.replace(node.byte_range(), ";"),
    }
}

/// The quoted name in an `import`, or in a variable's `require`.
fn imported_module<'t>(outline: &'t Outline<'_>, node: Node<'_>) -> Option<&'t str> {
    let is_import =
        node.kind() == "import_statement" || outline.field(node, "value").starts_with("require(");
    let name = within(node).find(|inner| is_import && inner.kind() == "string")?;
    Some(outline.text_of(name))
}

fn is_built_in(quoted: &str) -> bool {
    let root = quoted.trim_matches(['"', '\'']).split('/').next().unwrap_or("");
    root.starts_with("node:") || BUILT_IN.split(' ').any(|name| name == root)
}

/// `keyfit_import` and `keyfit_meta` come from the harness.
fn make_a_script(adapter: &mut Adapter<'_>) {
    let outline = adapter.outline;
    for statement in parts(outline.root()).filter(|statement| !statement.has_error()) {
        match statement.kind() {
            "import_statement" => {
                adapter.replace(statement.byte_range(), &as_declarations(outline, statement))
            }
            "export_statement" => drop_export(adapter, statement),
            _ => continue,
        }
        adapter.note(SourceNote::Module);
    }
    for meta in within(outline.root()).filter(|&node| outline.text_of(node) == "import.meta") {
        adapter.replace(meta.byte_range(), "keyfit_meta");
    }
}

fn as_declarations(outline: &Outline<'_>, import: Node<'_>) -> String {
    let module = format!("keyfit_import({})", outline.field(import, "source"));
    let mut code = format!("{module};");
    for clause in parts(import).filter(|part| part.kind() == "import_clause").flat_map(parts) {
        let pattern = match clause.kind() {
            "identifier" => format!("{{ default: {} }}", outline.text_of(clause)),
            "namespace_import" => outline.names_in(clause).into_iter().collect(),
            _ => {
                let binding = |specifier: Node<'_>| {
                    parts(specifier)
                        .map(|name| outline.text_of(name))
                        .collect::<Vec<_>>()
                        .join(": ")
                };
                format!("{{ {} }}", parts(clause).map(binding).collect::<Vec<_>>().join(", "))
            }
        };
        code += &format!(" const {pattern} = {module};");
    }
    code
}

fn drop_export(adapter: &mut Adapter<'_>, export: Node<'_>) {
    let unnamed = export
        .child_by_field_name("value")
        .filter(|&value| adapter.outline.plays(value, Role::Lambda));
    let has_solution = || adapter.outline.names_in(adapter.outline.root()).contains(SOLUTION);
    match (export.child_by_field_name("declaration"), unnamed) {
        (Some(declaration), _) => {
            adapter.replace(export.start_byte()..declaration.start_byte(), "")
        }
        (_, Some(function)) if !has_solution() => {
            adapter.replace(export.start_byte()..function.start_byte(), "const solution = ");
        }
        _ => adapter.replace(export.byte_range(), ";"),
    }
}
