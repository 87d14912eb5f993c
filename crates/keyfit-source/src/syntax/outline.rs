//! The functions and names of some code. Unlike a [`Tree`](super::Tree), it puts up with syntax errors.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Grammar, Role};

pub(crate) struct Outline<'a> {
    grammar: &'static Grammar,
    pub(crate) text: &'a str,
    tree: tree_sitter::Tree,
}

/// A function that is not within another.
pub(crate) struct Function<'t> {
    pub(crate) node: Node<'t>,
    pub(crate) name: &'t str,
    /// Each as it is written, with its type.
    pub(crate) parameters: Vec<&'t str>,
    pub(crate) class: Option<Node<'t>>,
}

impl<'a> Outline<'a> {
    pub(crate) fn new(grammar: &'static Grammar, text: &'a str) -> Self {
        Self { grammar, text, tree: grammar.parse(text) }
    }

    pub(crate) fn plays(&self, node: Node<'_>, role: Role) -> bool {
        node.is_named() && self.grammar.role_of(node.kind()) == role
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.root().has_error()
    }

    pub(crate) fn text_of(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's field, or nothing.
    pub(crate) fn field(&self, node: Node<'_>, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    /// The names within `node`, other than those of fields.
    pub(crate) fn names_in(&self, node: Node<'_>) -> BTreeSet<&'a str> {
        within(node).filter(is_name).map(|name| self.text_of(name)).collect()
    }

    /// In the order of the text.
    pub(crate) fn functions(&self) -> Vec<Function<'_>> {
        let (mut functions, mut end_of_last) = (Vec::new(), 0);
        for node in within(self.root()) {
            let is_function = || self.plays(node, Role::Function) || self.plays(node, Role::Lambda);
            if node.start_byte() >= end_of_last && is_function() {
                end_of_last = node.end_byte();
                functions.extend(self.function(node));
            }
        }
        functions
    }

    fn function<'t>(&'t self, node: Node<'t>) -> Option<Function<'t>> {
        // In the manner of C, the name and the parameters may be inside a declarator.
        let header = match node.child_by_field_name("declarator") {
            Some(outer) => within(outer).find(|inner| inner.kind() == "function_declarator")?,
            None => node,
        };
        let name = match node.parent().filter(|_| self.plays(node, Role::Lambda)) {
            Some(parent) if parent.kind() != "export_statement" => {
                ["name", "left"].iter().find_map(|field| parent.child_by_field_name(field))
            }
            _ => ["name", "declarator"].iter().find_map(|field| header.child_by_field_name(field)),
        };
        let list = parts(header).find(|&part| self.plays(part, Role::Parameters));
        // Some grammars have no node for the list.
        let unlisted = parts(header).filter(|&part| self.plays(part, Role::Parameter));
        let parameters = list.into_iter().flat_map(parts).chain(unlisted);
        let mut ancestors = std::iter::successors(node.parent(), Node::parent);
        Some(Function {
            node,
            name: self.text_of(name?),
            parameters: parameters.map(|parameter| self.text_of(parameter)).collect(),
            class: ancestors.find(|&outer| self.plays(outer, Role::Class)),
        })
    }
}

pub(crate) fn is_name(node: &Node<'_>) -> bool {
    node.kind().contains("identifier")
        && node.child_count() == 0
        && !matches!(node.kind(), "property_identifier" | "field_identifier")
}

/// From 1.
pub(crate) fn line_of(node: Node<'_>) -> u32 {
    node.start_position().row as u32 + 1
}

/// The children that are neither punctuation nor comments.
pub(crate) fn parts(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let children: Vec<_> = node.named_children(&mut node.walk()).collect();
    children.into_iter().filter(|child| !child.is_extra() || child.is_error())
}

/// `node` and all within it, in the order of the text.
pub(crate) fn within(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = node.walk();
    std::iter::successors(Some(node), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}
