//! Ways to get around a [`Tree`], and the parts of each kind of node.

use std::ops::Range;

use super::{NodeData, Role, SOLUTION, Tree};

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree,
    pub index: usize,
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

    pub fn role(self) -> Role {
        self.data().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub fn field(self) -> &'static str {
        self.data().field
    }

    pub fn range(self) -> Range<usize> {
        self.data().range.clone()
    }

    pub fn start(self) -> usize {
        self.data().range.start
    }

    pub fn end(self) -> usize {
        self.data().range.end
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    pub fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| self.tree.node(index))
    }

    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.data().children.iter().map(move |&index| self.tree.node(index))
    }

    /// Itself, and every node within it.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        let later = (self.index + 1..self.tree.nodes.len()).map(move |index| self.tree.node(index));
        let within = later.take_while(move |node| node.data().parent >= Some(self.index));
        std::iter::once(self).chain(within)
    }

    /// The children that aren't tokens.
    pub fn parts(self) -> Vec<Self> {
        self.children().filter(|child| !child.is(Role::Token)).collect()
    }

    pub fn part(self, position: usize) -> Option<Self> {
        self.children().filter(|child| !child.is(Role::Token)).nth(position)
    }

    pub fn last_part(self) -> Option<Self> {
        self.children().rfind(|child| !child.is(Role::Token))
    }

    pub fn is_first_part(self) -> bool {
        self.parent().and_then(|parent| parent.part(0)) == Some(self)
    }

    pub fn child_in(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    pub fn token(self, words: &[&str]) -> Option<Self> {
        self.children().find(|child| child.is(Role::Token) && words.contains(&child.text()))
    }

    /// The names of the variables within it.
    pub fn names(self) -> impl Iterator<Item = Self> {
        self.walk().filter(|node| node.is(Role::Name))
    }

    pub fn mentions(self, name: &str) -> bool {
        self.names().any(|used| used.text() == name)
    }
}

/// Expressions.
impl<'t> Node<'t> {
    /// What is inside any parentheses.
    pub fn bare(self) -> Self {
        match self.part(0) {
            Some(inner) if self.is(Role::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    /// The first operator of an operation or an assignment, or nothing.
    pub fn operator(self) -> &'t str {
        self.operator_token().map_or("", Self::text)
    }

    pub fn operator_token(self) -> Option<Self> {
        let has_one =
            matches!(self.role(), Role::Binary | Role::Unary | Role::Assignment | Role::Step);
        self.children().find(|child| has_one && child.is(Role::Token))
    }

    /// The two sides of an operation or an assignment.
    pub fn sides(self) -> Option<(Self, Self)> {
        match self.parts()[..] {
            [left, right] if matches!(self.role(), Role::Binary | Role::Assignment) => {
                Some((left, right))
            }
            _ => None,
        }
    }

    pub fn is_operation(self, operators: &[&str]) -> bool {
        self.is(Role::Binary) && operators.contains(&self.operator())
    }

    pub fn is_comparison(self) -> bool {
        self.is_operation(&[
            "<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "!in", "is",
        ])
    }

    pub fn is_logical(self) -> bool {
        self.is_operation(&["and", "or", "&&", "||"])
    }

    pub fn is_negation(self) -> bool {
        self.is(Role::Unary) && matches!(self.operator(), "!" | "not")
    }

    /// The value of a whole number as it is written.
    pub fn literal(self) -> Option<i64> {
        matches!(self.role(), Role::Number | Role::Unary).then(|| self.text().parse().ok())?
    }

    /// The name of the function that a call calls, or of the field that is read.
    pub fn label(self) -> Option<Self> {
        match self.role() {
            Role::Label => Some(self),
            Role::Member => self.last_part(),
            Role::Call => self.child_in("name").or_else(|| self.part(0)?.label()),
            _ => None,
        }
    }

    pub fn has_label(self, names: &[&str]) -> bool {
        self.label().is_some_and(|label| names.contains(&label.text()))
    }

    pub fn is_call_of(self, names: &[&str]) -> bool {
        self.is(Role::Call) && self.has_label(names)
    }

    /// Whether it is the `a.size` of `a.size()`.
    pub fn is_callee(self) -> bool {
        self.is(Role::Member) && self.is_in(Role::Call) && self.field() != "object"
    }

    /// The `a` of `a.f()` or `a.b`.
    pub fn receiver(self) -> Option<Self> {
        match self.role() {
            Role::Member => self.part(0),
            Role::Call if self.child_in("name").is_some() => self.child_in("object"),
            Role::Call => self.part(0)?.receiver(),
            _ => None,
        }
    }

    pub fn arguments(self) -> Vec<Self> {
        let list = self.children().find(|child| child.is(Role::Arguments));
        list.map(Self::parts).unwrap_or_default()
    }

    /// The grid, the row and the column of `grid[row][col]`.
    pub fn as_cell(self) -> Option<(Self, Self, Self)> {
        match self.parts()[..] {
            _ if !self.is(Role::Subscript) => None,
            [grid, row, col] => Some((grid, row, col)),
            [line, col] if line.is(Role::Subscript) => Some((line.part(0)?, line.part(1)?, col)),
            _ => None,
        }
    }

    /// Whether it is assigned to, or stepped.
    pub fn is_target(self) -> bool {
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
    pub fn is_block(self) -> bool {
        matches!(self.role(), Role::Block(_))
    }

    pub fn is_statement(self) -> bool {
        !self.is(Role::Token) && self.parent().is_some_and(Self::is_block)
    }

    /// Itself, or the nearest statement around it.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statement around a statement, within the same function.
    pub fn outer_statement(self) -> Option<Self> {
        let outer = self.ancestors().find(|node| node.is_statement() || node.is_function())?;
        (!outer.is_function()).then_some(outer)
    }

    /// The statement `distance` places later in the same block, or earlier if that is negative.
    pub fn neighbour(self, distance: isize) -> Option<Self> {
        let siblings = &self.parent().filter(|_| !self.is(Role::Token))?.data().children;
        let position = siblings.binary_search(&self.index).ok()?;
        let node = |&index: &usize| self.tree.node(index);
        let is_a_part = |sibling: &Self| !sibling.is(Role::Token);
        match usize::try_from(distance) {
            Ok(later) => siblings[position..].iter().map(node).filter(is_a_part).nth(later),
            Err(_) => siblings[..=position]
                .iter()
                .rev()
                .map(node)
                .filter(is_a_part)
                .nth(distance.unsigned_abs()),
        }
    }

    /// The expression of a statement that is only that.
    pub fn expression(self) -> Self {
        self.part(0).filter(|_| self.is(Role::ExpressionStatement)).unwrap_or(self)
    }

    pub fn is_jump(self) -> bool {
        matches!(self.role(), Role::Return | Role::Break | Role::Continue)
    }

    pub fn is_loop(self) -> bool {
        matches!(self.role(), Role::CountingLoop | Role::EachLoop | Role::While)
    }

    /// The loops around it that `break` could leave, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let within =
            self.ancestors().take_while(|node| !node.is(Role::Function) && !node.is(Role::Lambda));
        within.filter(|node| node.is_loop())
    }

    /// The statements of a function or a loop, or the first branch of an `if`. For a call such as
    /// `repeat(4) { … }`, those of its lambda.
    pub fn body(self) -> Option<Self> {
        let node = self.expression();
        let lambda =
            || node.children().chain(node.arguments()).find(|child| child.is(Role::Lambda));
        match node.role() {
            Role::Call => lambda()?.body(),
            _ => node.children().find(|child| child.is_block()),
        }
    }

    pub fn condition(self) -> Option<Self> {
        let condition = match self.role() {
            Role::If | Role::Else | Role::While | Role::CountingLoop => self.child_in("condition"),
            // In `a if test else b` it has no name, and stands in the middle.
            Role::Ternary => self.child_in("condition").or_else(|| self.part(1)),
            _ => None,
        };
        condition.map(Self::bare)
    }

    /// A function, or a lambda that has a name.
    pub fn is_function(self) -> bool {
        self.function_name().is_some()
    }

    pub fn function_name(self) -> Option<&'t str> {
        let name = match self.role() {
            Role::Function => {
                // A method's name is a label.
                let is_a_name = |node: &Self| matches!(node.role(), Role::Name | Role::Label);
                self.child_in("name")
                    .or_else(|| self.child_in("declarator")?.walk().find(is_a_name))
            }
            Role::Lambda if self.is_in(Role::Declarator) => self.parent()?.part(0),
            _ => None,
        };
        name.map(Self::text)
    }

    /// The nearest function around it.
    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The type that a function says it returns, in the languages that say so.
    pub fn return_type(self) -> Option<&'t str> {
        let after_parameters = self.children().skip_while(|child| !child.is(Role::Parameters));
        let trailing = after_parameters.take(3).find(|child| child.is(Role::Type));
        let written = self.child_in("type").or(trailing).filter(|_| self.tree.grammar.has_types());
        written.map(Self::text).filter(|&name| !matches!(name, "void" | "Unit"))
    }

    pub fn is_solution(self) -> bool {
        self.function_name() == Some(SOLUTION)
    }
}
