//! A solution's source as one kind of tree, whatever its language.
//!
//! tree-sitter parses, the language's [`Grammar`] says which [`Role`] each of its nodes plays, and
//! `lower` evens out what differs between languages. `variables` then finds what each name stands
//! for, and `values` what [`Kind`] of value it holds.

pub(crate) mod draft;
pub(crate) mod grammar;
mod lower;
mod node;
pub(crate) mod outline;
mod reach;
mod role;
mod values;
mod variables;

use std::collections::BTreeMap;
use std::ops::Range;

pub use grammar::{Grammar, Library};
pub use node::Node;
pub use role::{Fence, Kind, Role};
pub use variables::Variable;

/// The name that the judge calls.
pub const SOLUTION: &str = "solution";

struct NodeData {
    role: Role,
    /// tree-sitter's name for the node's place in its parent, or nothing.
    field: &'static str,
    range: Range<usize>,
    parent: Option<usize>,
    children: Vec<usize>,
}

pub struct Tree {
    pub grammar: &'static Grammar,
    pub text: String,
    /// The root first, and each node before those within it.
    nodes: Vec<NodeData>,
    /// Of each line but the first.
    line_starts: Vec<usize>,
    variables: Vec<Variable>,
    /// The functions and the named lambdas, by name. A later one replaces an earlier one.
    functions: BTreeMap<String, usize>,
    /// All of them, by the word that calls them. For a constructor that is the name of its class.
    called_by: BTreeMap<String, Vec<usize>>,
}

impl Tree {
    /// `None` if the grammar doesn't understand all of the text.
    pub fn parse(grammar: &'static Grammar, text: &str) -> Option<Self> {
        let nodes = lower::nodes(grammar, text)?;
        let mut tree = Self {
            grammar,
            text: text.to_owned(),
            nodes,
            line_starts: text.match_indices('\n').map(|(end, _)| end + 1).collect(),
            variables: Vec::new(),
            functions: BTreeMap::new(),
            called_by: BTreeMap::new(),
        };
        tree.functions = tree
            .nodes()
            .filter_map(|node| Some((node.function_name()?.to_owned(), node.index)))
            .collect();
        let mut called_by: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (word, function) in tree.nodes().filter_map(|it| Some((word_that_calls(it)?, it))) {
            called_by.entry(word.to_owned()).or_default().push(function.index);
        }
        tree.called_by = called_by;
        tree.variables = variables::find(&tree);
        values::infer_kinds(&mut tree);
        Some(tree)
    }

    pub fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// In the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| self.node(index))
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(role))
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is_statement() && node.function().is_some())
    }

    pub fn function_named(&self, name: &str) -> Option<Node<'_>> {
        self.functions.get(name).map(|&index| self.node(index))
    }

    pub fn functions_called_by(&self, word: &str) -> impl Iterator<Item = Node<'_>> + use<'_> {
        self.called_by.get(word).into_iter().flatten().map(|&index| self.node(index))
    }

    /// The smallest node that holds all of `range`.
    pub fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let covers = |node: &Node<'_>| node.start() <= range.start && range.end <= node.end();
        let mut smallest = self.node(0);
        while let Some(child) = smallest.children().find(covers) {
            smallest = child;
        }
        smallest
    }

    /// From 1.
    pub fn line_of(&self, offset: usize) -> u32 {
        1 + self.line_starts.partition_point(|&start| start <= offset) as u32
    }
}

fn word_that_calls(function: Node<'_>) -> Option<&str> {
    match function.function_name()? {
        "__init__" | "constructor" => {
            let class = function.ancestors().find(|outer| outer.is(Role::Class))?;
            Some(class.child_in("name")?.text())
        }
        name => Some(name),
    }
}
