//! A solution's source as one kind of tree, whatever its language.
//!
//! tree-sitter parses, `grammars` says which [`Role`] each of its nodes plays, and `lower` evens
//! out what differs between the languages. `variables` then finds what each name stands for.

mod grammars;
mod lower;
mod node;
mod values;
mod variables;

use std::ops::Range;

pub(super) use node::Node;
pub(super) use values::Kind;
pub(super) use variables::Variable;

use crate::Language;

/// What a node is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Class,
    Function,
    Lambda,
    Parameters,
    Parameter,
    Type,
    /// Statements. Every body and every branch is one, with or without braces.
    Block(Fence),
    /// `for (start; condition; step)`.
    CountingLoop,
    /// `for x in xs`.
    EachLoop,
    While,
    If,
    /// `else` or `elif`, in the grammars that have a node for it.
    Else,
    Case,
    Return,
    Break,
    Continue,
    ExpressionStatement,
    Declaration,
    /// One variable of a declaration, with its first value.
    Declarator,
    /// What surrounds the names that are being bound: `&row`, `[r, c]`.
    Pattern,
    Assignment,
    /// `i++`.
    Step,
    Comprehension,
    /// The `for x in xs` of a comprehension.
    ForClause,
    Ternary,
    Binary,
    Unary,
    Parentheses,
    Call,
    Arguments,
    Subscript,
    Slice,
    Member,
    /// A tuple or a list, written out.
    Sequence,
    /// A variable.
    Name,
    /// Any other name: of a function, a field or a keyword argument.
    Label,
    Number,
    Boolean,
    Text,
    /// A keyword, an operator or a bracket.
    Token,
    Other,
}

/// What holds the statements of a block together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fence {
    Braces,
    /// Indentation, a `case` label, or the braces of a Kotlin lambda.
    Surroundings,
    /// Nothing: a second statement would need braces, or in Python a line of its own.
    None,
}

struct NodeData {
    role: Role,
    /// tree-sitter's name for the node's place in its parent, or nothing.
    field: &'static str,
    range: Range<usize>,
    parent: Option<usize>,
    children: Vec<usize>,
}

pub(super) struct Tree {
    pub(super) language: Language,
    pub(super) text: String,
    /// The root first, and each node before those within it.
    nodes: Vec<NodeData>,
    variables: Vec<Variable>,
}

impl Tree {
    /// `None` if the grammar doesn't understand all of the text.
    pub(super) fn parse(language: Language, text: &str) -> Option<Self> {
        let nodes = lower::nodes(language, text)?;
        let mut tree = Self { language, text: text.to_owned(), nodes, variables: Vec::new() };
        tree.variables = variables::find(&tree);
        values::infer_kinds(&mut tree);
        Some(tree)
    }

    pub(super) fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// In the order of the text.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| self.node(index))
    }

    pub(super) fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(role))
    }

    pub(super) fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is_statement() && node.function().is_some())
    }

    /// The last function or lambda of that name, as a later definition replaces an earlier one.
    pub(super) fn function_named(&self, name: &str) -> Option<Node<'_>> {
        self.nodes().filter(|node| node.function_name() == Some(name)).last()
    }

    /// The smallest node that holds all of `range`.
    pub(super) fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let covers = |node: &Node<'_>| node.start() <= range.start && range.end <= node.end();
        let mut smallest = self.node(0);
        while let Some(child) = smallest.children().find(covers) {
            smallest = child;
        }
        smallest
    }

    /// From 1.
    pub(super) fn line_of(&self, offset: usize) -> u32 {
        1 + self.text[..offset].matches('\n').count() as u32
    }
}
