//! One change to a source, and how it is written into the text without upsetting the layout.

use std::ops::Range;

use keyfit_source::splice::Splice;
use keyfit_source::syntax::{Fence, Node, Role, Tree};

use crate::dialect::{Dialect, indentation, indented};

/// Statements are given by their index in the [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Replace {
        start: usize,
        end: usize,
        text: String,
    },
    /// `code` is whole statements, not indented.
    Insert {
        beside: usize,
        side: Side,
        code: String,
        declares: bool,
    },
    /// The statements from `first` through `last`, of one block.
    Remove {
        first: usize,
        last: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Before,
    After,
}

impl Change {
    pub(crate) fn replace(node: Node<'_>, text: impl Into<String>) -> Self {
        Self::Replace { start: node.start(), end: node.end(), text: text.into() }
    }

    /// `code` may have several lines, and is not indented.
    pub(crate) fn replace_statement(statement: Node<'_>, code: &str) -> Self {
        Self::replace(statement, indented(code, indentation(statement)))
    }

    pub(crate) fn insert(side: Side, beside: Node<'_>, code: impl Into<String>) -> Self {
        Self::Insert { beside: beside.index, side, code: code.into(), declares: false }
    }

    /// An insertion of code that declares a variable for the statements after it.
    pub(crate) fn declare(side: Side, beside: Node<'_>, code: impl Into<String>) -> Self {
        Self::Insert { beside: beside.index, side, code: code.into(), declares: true }
    }

    pub(crate) fn remove(statement: Node<'_>) -> Self {
        Self::Remove { first: statement.index, last: statement.index }
    }

    /// Takes `item` out of a list of two or more, with one comma.
    pub(crate) fn remove_item(item: Node<'_>) -> Option<Self> {
        let (start, end) = match (item.neighbour(-1), item.neighbour(1)) {
            (_, Some(next)) => (item.start(), next.start()),
            (Some(before), None) => (before.end(), item.end()),
            (None, None) => return None,
        };
        Some(Self::Replace { start, end, text: String::new() })
    }

    /// The text that it changes. For an insertion that is empty.
    pub(crate) fn range(&self, tree: &Tree) -> Range<usize> {
        match *self {
            Self::Replace { start, end, .. } => start..end,
            Self::Insert { beside, side: Side::Before, .. } => {
                tree.node(beside).start()..tree.node(beside).start()
            }
            Self::Insert { beside, side: Side::After, .. } => {
                tree.node(beside).end()..tree.node(beside).end()
            }
            Self::Remove { first, last } => tree.node(first).start()..tree.node(last).end(),
        }
    }

    /// The line on which it starts, or on which the statement beside an insertion does.
    pub(crate) fn line(&self, tree: &Tree) -> u32 {
        match *self {
            Self::Insert { beside, .. } => tree.line_of(tree.node(beside).start()),
            _ => tree.line_of(self.range(tree).start),
        }
    }

    pub(crate) fn only_adds(&self) -> bool {
        matches!(self, Self::Insert { .. })
    }

    /// Whether it writes what is there already, but for spaces.
    pub(crate) fn changes_nothing(&self, tree: &Tree) -> bool {
        let Self::Replace { start, end, text } = self else { return false };
        tree.text[*start..*end].replace(' ', "") == text.replace(' ', "")
    }

    pub(crate) fn splices(&self, tree: &Tree, dialect: &Dialect) -> Vec<Splice> {
        match self {
            Self::Replace { start, end, text } => {
                vec![Splice { range: *start..*end, text: text.clone() }]
            }
            Self::Insert { beside, side, code, .. } => {
                insertion(tree.node(*beside), *side, code, dialect)
            }
            Self::Remove { first, last } => {
                vec![removal(tree.node(*first), tree.node(*last), dialect)]
            }
        }
    }
}

fn starts_its_line(node: Node<'_>) -> bool {
    node.tree.text[..node.start()].trim_end_matches([' ', '\t']).ends_with('\n')
}

/// Where the line of `node` ends, if nothing but a comment follows `node` on it.
fn end_of_its_line(node: Node<'_>, dialect: &Dialect) -> Option<usize> {
    let rest = node.tree.text[node.end()..].split('\n').next()?;
    let after = rest.trim_start_matches([' ', '\t', ';']);
    (after.is_empty() || after.starts_with(dialect.spelling.comment))
        .then_some(node.end() + rest.len())
}

fn insertion(beside: Node<'_>, side: Side, code: &str, dialect: &Dialect) -> Vec<Splice> {
    if let Some(block) = beside.parent().filter(|block| block.is(Role::Block(Fence::None))) {
        return insertion_in_unfenced(block, side, code, dialect);
    }
    let indent = indentation(beside);
    let code = indented(code, indent);
    vec![match side {
        Side::Before => Splice::at(beside.start(), format!("{code}\n{indent}")),
        Side::After => Splice::at(
            end_of_its_line(beside, dialect).unwrap_or(beside.end()),
            format!("\n{indent}{code}"),
        ),
    }]
}

/// The block gets braces, or in Python lines of its own.
fn insertion_in_unfenced(
    block: Node<'_>,
    side: Side,
    code: &str,
    dialect: &Dialect,
) -> Vec<Splice> {
    let outer = indentation(block.parent().unwrap_or(block));
    let inner = if starts_its_line(block) {
        indentation(block).to_owned()
    } else {
        format!("{outer}{}", dialect.indent)
    };
    let (open, close) = if dialect.spelling.has_braces {
        (format!(" {{\n{inner}"), format!("\n{outer}}}"))
    } else {
        (format!("\n{inner}"), String::new())
    };
    let code = indented(code, &inner);
    let (before, after) = match side {
        Side::Before => (format!("{open}{code}\n{inner}"), close),
        Side::After => (open, format!("\n{inner}{code}{close}")),
    };
    let header_end = block.tree.text[..block.start()].trim_end().len();
    vec![Splice { range: header_end..block.start(), text: before }, Splice::at(block.end(), after)]
}

fn removal(first: Node<'_>, last: Node<'_>, dialect: &Dialect) -> Splice {
    let tree = first.tree;
    let is_whole_block = first.neighbour(-1).is_none() && last.neighbour(1).is_none();
    let range = first.start()..last.end();
    if let Some(block) = first.parent().filter(|_| is_whole_block) {
        if let Some(keyword) = else_before(block) {
            let start = tree.text[..keyword.start()].trim_end().len();
            return Splice { range: start..block.end(), text: String::new() };
        }
        if !dialect.spelling.has_braces {
            return Splice { range, text: "pass".into() };
        }
        if block.is(Role::Block(Fence::None)) {
            return Splice { range, text: "{}".into() };
        }
    }
    let range = match end_of_its_line(last, dialect) {
        // From the end of the line before, so that an insertion after that line doesn't overlap.
        Some(end) if starts_its_line(first) => first.start() - indentation(first).len() - 1..end,
        _ => range,
    };
    Splice { range, text: String::new() }
}

/// The `else` that a block is the branch of.
pub(crate) fn else_before(block: Node<'_>) -> Option<Node<'_>> {
    let owner = block.parent().filter(|owner| matches!(owner.role(), Role::If | Role::Else))?;
    owner.token(&["else"]).filter(|keyword| keyword.start() < block.start())
}
