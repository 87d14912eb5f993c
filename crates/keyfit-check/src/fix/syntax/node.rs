//! Ways to get around a [`Tree`], and the parts of each kind of node.

use std::ops::Range;

use super::{NodeData, Role, Tree};
use crate::Language;

#[derive(Clone, Copy)]
pub(in crate::fix) struct Node<'t> {
    pub(in crate::fix) tree: &'t Tree,
    pub(in crate::fix) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// Any node.
impl<'t> Node<'t> {
    fn data(self) -> &'t NodeData {
        &self.tree.nodes[self.index]
    }

    pub(in crate::fix) fn role(self) -> Role {
        self.data().role
    }

    pub(in crate::fix) fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub(in crate::fix) fn field(self) -> &'static str {
        self.data().field
    }

    pub(in crate::fix) fn range(self) -> Range<usize> {
        self.data().range.clone()
    }

    pub(in crate::fix) fn start(self) -> usize {
        self.data().range.start
    }

    pub(in crate::fix) fn end(self) -> usize {
        self.data().range.end
    }

    pub(in crate::fix) fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    pub(in crate::fix) fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub(in crate::fix) fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| self.tree.node(index))
    }

    pub(in crate::fix) fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    /// From its parent outwards.
    pub(in crate::fix) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub(in crate::fix) fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.data().children.iter().map(move |&index| self.tree.node(index))
    }

    /// Itself, and every node within it.
    pub(in crate::fix) fn walk(self) -> impl Iterator<Item = Self> {
        let later = (self.index + 1..self.tree.nodes.len()).map(move |index| self.tree.node(index));
        let within = later.take_while(move |node| node.data().parent >= Some(self.index));
        std::iter::once(self).chain(within)
    }

    /// The children that aren't tokens.
    pub(in crate::fix) fn parts(self) -> Vec<Self> {
        self.children().filter(|child| !child.is(Role::Token)).collect()
    }

    pub(in crate::fix) fn part(self, position: usize) -> Option<Self> {
        self.children().filter(|child| !child.is(Role::Token)).nth(position)
    }

    pub(in crate::fix) fn last_part(self) -> Option<Self> {
        self.children().rfind(|child| !child.is(Role::Token))
    }

    pub(in crate::fix) fn is_first_part(self) -> bool {
        self.parent().and_then(|parent| parent.part(0)) == Some(self)
    }

    pub(in crate::fix) fn child_in(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    pub(in crate::fix) fn token(self, words: &[&str]) -> Option<Self> {
        self.children().find(|child| child.is(Role::Token) && words.contains(&child.text()))
    }

    /// The names of the variables within it.
    pub(in crate::fix) fn names(self) -> impl Iterator<Item = Self> {
        self.walk().filter(|node| node.is(Role::Name))
    }

    pub(in crate::fix) fn mentions(self, name: &str) -> bool {
        self.names().any(|own| own.text() == name)
    }
}

/// Expressions.
impl<'t> Node<'t> {
    /// What is inside any parentheses.
    pub(in crate::fix) fn bare(self) -> Self {
        match self.part(0) {
            Some(inner) if self.is(Role::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    /// The first operator of an operation or an assignment, or nothing.
    pub(in crate::fix) fn operator(self) -> &'t str {
        self.operator_token().map_or("", Self::text)
    }

    pub(in crate::fix) fn operator_token(self) -> Option<Self> {
        let has_one =
            matches!(self.role(), Role::Binary | Role::Unary | Role::Assignment | Role::Step);
        self.children().find(|child| has_one && child.is(Role::Token))
    }

    /// The two sides of an operation or an assignment.
    pub(in crate::fix) fn sides(self) -> Option<(Self, Self)> {
        match self.parts()[..] {
            [left, right] if matches!(self.role(), Role::Binary | Role::Assignment) => {
                Some((left, right))
            }
            _ => None,
        }
    }

    pub(in crate::fix) fn is_operation(self, operators: &[&str]) -> bool {
        self.is(Role::Binary) && operators.contains(&self.operator())
    }

    pub(in crate::fix) fn is_comparison(self) -> bool {
        self.is_operation(&[
            "<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "!in", "is",
        ])
    }

    pub(in crate::fix) fn is_logical(self) -> bool {
        self.is_operation(&["and", "or", "&&", "||"])
    }

    pub(in crate::fix) fn is_negation(self) -> bool {
        self.is(Role::Unary) && matches!(self.operator(), "!" | "not")
    }

    /// The value of a whole number as it is written.
    pub(in crate::fix) fn literal(self) -> Option<i64> {
        matches!(self.role(), Role::Number | Role::Unary).then(|| self.text().parse().ok())?
    }

    /// The name of the function that a call calls, or of the field that is read.
    pub(in crate::fix) fn label(self) -> Option<Self> {
        match self.role() {
            Role::Label => Some(self),
            Role::Member => self.last_part(),
            Role::Call => self.child_in("name").or_else(|| self.part(0)?.label()),
            _ => None,
        }
    }

    pub(in crate::fix) fn has_label(self, names: &[&str]) -> bool {
        self.label().is_some_and(|label| names.contains(&label.text()))
    }

    /// The `a` of `a.f()` or `a.b`.
    pub(in crate::fix) fn receiver(self) -> Option<Self> {
        match self.role() {
            Role::Member => self.part(0),
            Role::Call if self.tree.language == Language::Java => self.child_in("object"),
            Role::Call => self.part(0)?.receiver(),
            _ => None,
        }
    }

    pub(in crate::fix) fn arguments(self) -> Vec<Self> {
        let list = self.children().find(|child| child.is(Role::Arguments));
        list.map(Self::parts).unwrap_or_default()
    }

    /// The grid, the row and the column of `grid[row][col]`.
    pub(in crate::fix) fn as_cell(self) -> Option<(Self, Self, Self)> {
        match self.parts()[..] {
            _ if !self.is(Role::Subscript) => None,
            [grid, row, col] => Some((grid, row, col)),
            [line, col] if line.is(Role::Subscript) => Some((line.part(0)?, line.part(1)?, col)),
            _ => None,
        }
    }

    /// Whether it is assigned to, or stepped.
    pub(in crate::fix) fn is_target(self) -> bool {
        match self.parent().map(Self::role) {
            Some(Role::Assignment) => self.is_first_part(),
            Some(Role::Step) => true,
            Some(Role::Pattern) => self.field() != "size",
            Some(Role::Sequence) => self.parent().is_some_and(Self::is_target),
            _ => false,
        }
    }
}

/// Statements and functions.
impl<'t> Node<'t> {
    pub(in crate::fix) fn is_block(self) -> bool {
        matches!(self.role(), Role::Block(_))
    }

    pub(in crate::fix) fn is_statement(self) -> bool {
        !self.is(Role::Token) && self.parent().is_some_and(Self::is_block)
    }

    /// Itself, or the nearest statement around it.
    pub(in crate::fix) fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statement around a statement, within the same function.
    pub(in crate::fix) fn outer_statement(self) -> Option<Self> {
        let outer = self.ancestors().find(|node| node.is_statement() || node.is_function())?;
        (!outer.is_function()).then_some(outer)
    }

    /// The statement `distance` places later in the same block, or earlier if that is negative.
    pub(in crate::fix) fn neighbour(self, distance: isize) -> Option<Self> {
        let siblings = self.parent()?.parts();
        let position = siblings.iter().position(|&sibling| sibling == self)?;
        siblings.get(position.checked_add_signed(distance)?).copied()
    }

    /// The expression of a statement that is only that.
    pub(in crate::fix) fn expression(self) -> Self {
        self.part(0).filter(|_| self.is(Role::ExpressionStatement)).unwrap_or(self)
    }

    pub(in crate::fix) fn is_jump(self) -> bool {
        matches!(self.role(), Role::Return | Role::Break | Role::Continue)
    }

    pub(in crate::fix) fn is_loop(self) -> bool {
        matches!(self.role(), Role::CountingLoop | Role::EachLoop | Role::While)
    }

    /// The loops around it that `break` could leave, the innermost first.
    pub(in crate::fix) fn loops(self) -> impl Iterator<Item = Self> {
        let within =
            self.ancestors().take_while(|node| !node.is(Role::Function) && !node.is(Role::Lambda));
        within.filter(|node| node.is_loop())
    }

    /// The statements of a function or a loop, or the first branch of an `if`. For a call such as
    /// `repeat(4) { … }`, those of its lambda.
    pub(in crate::fix) fn body(self) -> Option<Self> {
        let node = self.expression();
        let lambda =
            || node.children().chain(node.arguments()).find(|child| child.is(Role::Lambda));
        match node.role() {
            Role::Call => lambda()?.body(),
            _ => node.children().find(|child| child.is_block()),
        }
    }

    pub(in crate::fix) fn condition(self) -> Option<Self> {
        let condition = match self.role() {
            Role::Ternary if self.tree.language == Language::Python => self.part(1),
            Role::If | Role::Else | Role::While | Role::CountingLoop | Role::Ternary => {
                self.child_in("condition")
            }
            _ => None,
        };
        condition.map(Self::bare)
    }

    /// A function, or a lambda that has a name.
    pub(in crate::fix) fn is_function(self) -> bool {
        self.function_name().is_some()
    }

    pub(in crate::fix) fn function_name(self) -> Option<&'t str> {
        let name = match self.role() {
            Role::Function => {
                self.child_in("name").or_else(|| self.child_in("declarator")?.names().next())
            }
            Role::Lambda if self.is_in(Role::Declarator) => self.parent()?.part(0),
            _ => None,
        };
        name.map(Self::text)
    }

    /// The nearest function around it.
    pub(in crate::fix) fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The type that a function says it returns, in the languages that say so.
    pub(in crate::fix) fn return_type(self) -> Option<&'t str> {
        let after_parameters = self.children().skip_while(|child| !child.is(Role::Parameters));
        let written = match self.tree.language {
            Language::Kotlin => after_parameters.take(3).find(|child| child.is(Role::Type)),
            _ => self.child_in("type"),
        };
        written.map(Self::text).filter(|&name| !matches!(name, "void" | "Unit"))
    }
}
