//! The functions and names of some code. Unlike the tree of `fix`, it puts up with syntax errors.

use std::collections::BTreeSet;

use tree_sitter::{Node, Parser, Tree};

use crate::Language;

const FUNCTIONS: [&str; 4] = [
    "function_definition",
    "function_declaration",
    "generator_function_declaration",
    "method_declaration",
];
const LAMBDAS: [&str; 3] = ["lambda", "arrow_function", "function_expression"];
const CLASSES: [&str; 5] = [
    "class_definition",
    "class_declaration",
    "class_specifier",
    "struct_specifier",
    "object_declaration",
];

pub(super) struct Outline<'a> {
    pub(super) language: Language,
    pub(super) text: &'a str,
    tree: Tree,
}

/// A function that is not within another.
pub(super) struct Function<'t> {
    pub(super) node: Node<'t>,
    pub(super) name: &'t str,
    /// Each as it is written, with its type.
    pub(super) parameters: Vec<&'t str>,
    pub(super) class: Option<Node<'t>>,
}

impl<'a> Outline<'a> {
    pub(super) fn new(language: Language, text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&language.grammar()).expect("the grammars are built with the parser");
        let tree = parser.parse(text, None).expect("the parser has a language and no time limit");
        Self { language, text, tree }
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn has_errors(&self) -> bool {
        self.root().has_error()
    }

    pub(super) fn text_of(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's field, or nothing.
    pub(super) fn field(&self, node: Node<'_>, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    /// The names within `node`, other than those of fields.
    pub(super) fn names_in(&self, node: Node<'_>) -> BTreeSet<&'a str> {
        within(node).filter(is_name).map(|name| self.text_of(name)).collect()
    }

    /// In the order of the text.
    pub(super) fn functions(&self) -> Vec<Function<'_>> {
        let (mut functions, mut end_of_last) = (Vec::new(), 0);
        for node in within(self.root()) {
            let is_function = FUNCTIONS.contains(&node.kind()) || is_lambda(node);
            if is_function && node.start_byte() >= end_of_last {
                end_of_last = node.end_byte();
                functions.extend(self.function(node));
            }
        }
        functions
    }

    fn function<'t>(&'t self, node: Node<'t>) -> Option<Function<'t>> {
        let header = match self.language {
            Language::Cpp => within(node).find(|inner| inner.kind() == "function_declarator")?,
            _ => node,
        };
        let name = match node.parent().filter(|_| is_lambda(node)) {
            Some(parent) if parent.kind() != "export_statement" => {
                ["name", "left"].iter().find_map(|field| parent.child_by_field_name(field))
            }
            _ => ["name", "declarator"].iter().find_map(|field| header.child_by_field_name(field)),
        };
        let is_list = |child: &Node<'_>| {
            (child.kind().ends_with("parameters") || child.kind() == "parameter_list")
                && child.kind() != "type_parameters"
        };
        let parameters = parts(header).find(is_list).into_iter().flat_map(parts);
        let mut ancestors = std::iter::successors(node.parent(), Node::parent);
        Some(Function {
            node,
            name: self.text_of(name?),
            parameters: parameters.map(|parameter| self.text_of(parameter)).collect(),
            class: ancestors.find(|outer| CLASSES.contains(&outer.kind())),
        })
    }
}

pub(super) fn is_lambda(node: Node<'_>) -> bool {
    node.is_named() && LAMBDAS.contains(&node.kind())
}

pub(super) fn is_name(node: &Node<'_>) -> bool {
    node.kind().contains("identifier")
        && node.child_count() == 0
        && !matches!(node.kind(), "property_identifier" | "field_identifier")
}

/// From 1.
pub(super) fn line_of(node: Node<'_>) -> u32 {
    node.start_position().row as u32 + 1
}

/// The children that are neither punctuation nor comments.
pub(super) fn parts(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let children: Vec<_> = node.named_children(&mut node.walk()).collect();
    children.into_iter().filter(|child| !child.is_extra() || child.is_error())
}

/// `node` and all within it, in the order of the text.
pub(super) fn within(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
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
