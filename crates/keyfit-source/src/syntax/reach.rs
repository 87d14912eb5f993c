//! The code that a call of `solution` can reach, and the *doors* in it: the names from a library that
//! lead to a file, a program or the network.
//!
//! Doors matter only where a changed copy can't be confined as it runs. They guard against accidents,
//! and not against a file that is written to deceive.

use std::collections::BTreeSet;

use super::{Node, Role, SOLUTION, Tree};

impl Tree {
    /// The indices of the functions that `solution` or the code outside all functions names, of those
    /// that these name, and so on.
    pub fn functions_reached(&self) -> BTreeSet<usize> {
        let outside =
            self.nodes().filter(|node| node.function().is_none() && !names_a_function(*node));
        self.functions_reached_from(outside.flat_map(words_of).chain([SOLUTION]).collect())
    }

    fn functions_reached_from<'t>(&'t self, mut named: BTreeSet<&'t str>) -> BTreeSet<usize> {
        let mut unreached: Vec<Node<'_>> = self.nodes().filter(|node| node.is_function()).collect();
        let mut reached = BTreeSet::new();
        let is_called = |function: Node<'_>, named: &BTreeSet<&str>| match function.function_name()
        {
            // No harness calls it.
            Some("main") => named.contains("main"),
            name => {
                name.is_some_and(|name| named.contains(name)) || may_be_called_unnamed(function)
            }
        };
        while let Some(position) =
            unreached.iter().position(|&function| is_called(function, &named))
        {
            let function = unreached.swap_remove(position);
            named.extend(function.walk().flat_map(words_of));
            reached.insert(function.index);
        }
        reached
    }

    /// The first door that `solution` can reach, and its line.
    pub fn first_door(&self) -> Option<(&str, u32)> {
        let reached = self.functions_reached();
        let can_run = |node: &Node<'_>| {
            node.function().is_none_or(|function| reached.contains(&function.index))
        };
        let (door, node) =
            self.nodes().filter(can_run).find_map(|node| Some((door_at(node)?, node)))?;
        Some((door, self.line_of(node.start())))
    }

    /// The functions that no edit may begin to call: `solution` doesn't reach them, and they reach a door.
    pub fn functions_to_leave_alone(&self) -> Vec<&str> {
        let has_a_door =
            |&function: &usize| self.node(function).walk().any(|node| door_at(node).is_some());
        let with_doors: BTreeSet<usize> =
            self.functions.values().copied().filter(has_a_door).collect();
        let reached = self.functions_reached();
        let leads_out = |name: &str| {
            !with_doors.is_empty()
                && !self.functions_reached_from([name].into()).is_disjoint(&with_doors)
        };
        let unreached = self.functions.iter().filter(|(_, function)| !reached.contains(function));
        unreached.map(|(name, _)| name.as_str()).filter(|name| leads_out(name)).collect()
    }
}

/// A constructor, an operator or an `equals` is called without its name. Any method of a helper class
/// is taken for one.
fn may_be_called_unnamed(function: Node<'_>) -> bool {
    let Some(class) = function.ancestors().find(|outer| outer.is(Role::Class)) else {
        return false;
    };
    let is_a_constructor = class.child_in("name").map(Node::text) == function.function_name();
    let is_the_users_program =
        |inner: Node<'_>| inner.is_solution() || inner.function_name() == Some("main");
    is_a_constructor || !class.walk().any(is_the_users_program)
}

/// Whether it is the `f` of `const f = () => …`, which stands outside its lambda.
fn names_a_function(name: Node<'_>) -> bool {
    name.neighbour(1).is_some_and(Node::is_function) && name.is_in(Role::Declarator)
}

/// A name is one word. The body of a macro is a single node with many.
fn words_of(node: Node<'_>) -> impl Iterator<Item = &str> {
    let is_leaf = node.children().next().is_none();
    let is_code = matches!(node.role(), Role::Name | Role::Label | Role::Type | Role::Other);
    let is_quoted =
        node.is(Role::Other) && (node.is_in(Role::Text) || node.text().starts_with(['<', '"']));
    let text = if is_leaf && is_code && !is_quoted { node.text() } else { "" };
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn door_at(node: Node<'_>) -> Option<&str> {
    let tree = node.tree;
    let is_listed =
        |word: &str| tree.grammar.library.doors.split_whitespace().any(|door| door == word);
    let door = words_of(node).find(|word| is_listed(word))?;

    let is_the_users_own = node.variable().is_some() || tree.function_named(door).is_some();
    // Naming a class there doesn't use it. One that is given another name can't be followed, though.
    let import = node.ancestors().find(|outer| outer.token(&["import", "package"]).is_some());
    let is_only_imported = import.is_some_and(|import| import.token(&["as"]).is_none());
    // Such as `new PrintWriter(System.out)`.
    let statement = node.statement().map_or("", Node::text);
    let is_a_harmless_use = tree
        .grammar
        .library
        .harmless_uses
        .iter()
        .any(|&(name, text)| name == door && statement.contains(text));
    (!is_the_users_own && !is_only_imported && !is_a_harmless_use).then_some(door)
}
