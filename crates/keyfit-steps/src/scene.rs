//! What happened at a fault, in the learner's own variables and values.

use keyfit_source::syntax::{Node, Role, Tree};

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The counters of the search in the round that goes wrong, or else the numbers on the line that does.
    pub values: Vec<(String, i64)>,
    /// A counter of the slide or of the turn that doesn't go far enough.
    pub counter: Option<Counter>,
    /// A cell that shows the fault: one that sums two bumps, or that a placement has left changed.
    pub cell: Option<NamedCell>,
    /// What `solution` calls its second grid.
    pub lock: String,
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub name: String,
    pub least: i64,
    pub most: i64,
    /// What it would have to be, for the placement that is never tried.
    pub needed: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct NamedCell {
    /// As the code would say it: `board[2][4]`.
    pub name: String,
    pub value: i64,
    pub before: Option<i64>,
}

/// A piece of one line.
#[derive(Clone, Debug)]
pub struct Span {
    pub line: u32,
    /// In bytes from the start of the line.
    pub column: usize,
    /// Empty for the whole line.
    pub text: String,
}

impl Span {
    pub fn of(tree: &Tree, range: std::ops::Range<usize>) -> Self {
        let start_of_line = tree.text[..range.start].rfind('\n').map_or(0, |end| end + 1);
        let text =
            Some(&tree.text[range.clone()]).filter(|text| !text.contains('\n')).unwrap_or("");
        Self {
            line: tree.line_of(range.start),
            column: range.start - start_of_line,
            text: text.into(),
        }
    }

    /// The condition of an `if` that starts there, or else all of the line.
    pub(crate) fn on(tree: &Tree, line: u32) -> Self {
        let condition = tree
            .all(Role::If)
            .find(|it| tree.line_of(it.start()) == line)
            .and_then(Node::condition);
        condition
            .map_or(Self { line, column: 0, text: String::new() }, |it| Self::of(tree, it.range()))
    }
}
