//! Finds the variables: where each is introduced, and where it can be used.

use std::ops::Range;

use super::grammar::{Constants, Declaring};
use super::{Kind, Node, Role, Tree};

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    /// The index of the name that introduces it, and of its first value if it is given one there.
    pub binding: usize,
    pub first_value: Option<usize>,
    /// The text in which it can be used.
    pub scope: Range<usize>,
    pub kind: Kind,
    /// Its type as written, without spaces, `const` and `&`.
    pub written_type: Option<String>,
    /// A loop or a lambda gives it one value after another.
    pub is_counter: bool,
    pub is_parameter: bool,
    pub is_constant: bool,
}

pub(super) fn find(tree: &Tree) -> Vec<Variable> {
    let mut variables: Vec<Variable> = Vec::new();
    for name in tree.all(Role::Name) {
        let Some((owner, pattern)) = binder(name) else { continue };
        // Only the first assignment to a name introduces a variable.
        let is_known = |known: &Variable| {
            let is_shared = tree.grammar.declaring != Declaring::ByAssigningInEachFunction
                || tree.node(known.binding).function() == name.function();
            known.name == name.text() && known.scope.contains(&name.start()) && is_shared
        };
        if !owner.is(Role::Assignment) || !variables.iter().any(is_known) {
            variables.push(variable(name, owner, pattern));
        }
    }
    variables
}

/// If `name` introduces a variable: the node that does so, and the whole pattern that `name` is in.
fn binder(name: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let mut pattern = name;
    while pattern.is_in(Role::Pattern) && pattern.field() != "size" {
        pattern = pattern.parent()?;
    }
    let owner = pattern.parent()?;
    let declares = matches!(pattern.field(), "name" | "declarator") || pattern.is(Role::Pattern);
    let binds = match owner.role() {
        Role::Parameters => true,
        Role::Parameter => declares || pattern.is_first_part(),
        Role::Lambda => matches!(pattern.field(), "parameter" | "parameters"),
        Role::Declarator => pattern.is_first_part(),
        Role::Declaration => declares,
        Role::EachLoop | Role::ForClause => {
            pattern.start() < owner.token(&["in", "of", ":"])?.start()
        }
        Role::Assignment => {
            pattern.is_first_part() && owner.operator() == "=" && !name.tree.grammar.has_types()
        }
        _ => false,
    };
    binds.then_some((owner, pattern))
}

fn variable<'t>(name: Node<'t>, owner: Node<'t>, pattern: Node<'t>) -> Variable {
    let grammar = name.tree.grammar;
    let declaration =
        if owner.is(Role::Declarator) { owner.parent().unwrap_or(owner) } else { owner };
    let is_parameter = matches!(owner.role(), Role::Parameters | Role::Parameter | Role::Lambda);
    let home = home_of(name, declaration, is_parameter);
    let is_hoisted = name.function().is_none() && !is_parameter && grammar.hoists_globals;
    let start = match owner.role() {
        Role::ForClause => home.start(),
        Role::EachLoop => owner.body().map_or(owner.end(), Node::start),
        _ if is_hoisted && !home.is(Role::CountingLoop) => home.start(),
        _ if is_parameter => name.end(),
        _ => owner.end(),
    };
    let says_constant = |child: Node<'_>| {
        child.start() < name.start()
            && child.text().split_whitespace().any(|word| ["const", "final", "val"].contains(&word))
    };
    let is_counter =
        home.is_loop() || home.is(Role::Comprehension) || (is_parameter && !home.is_function());
    let scope = start..home.end();
    let captures_it =
        |lambda: Node<'_>| scope.contains(&lambda.start()) && lambda.mentions(name.text());
    let is_constant_anyway = match grammar.constants {
        Constants::NoOthers => false,
        Constants::LocalsThatALambdaUses => {
            name.function().is_some() && name.tree.all(Role::Lambda).any(captures_it)
        }
        Constants::ParametersAndCounters => is_parameter || is_counter,
    };
    Variable {
        name: name.text().to_owned(),
        binding: name.index,
        first_value: first_value(name, owner, pattern).map(|value| value.index),
        scope,
        kind: Kind::Unknown,
        written_type: written_type(name, declaration, pattern),
        is_counter,
        is_parameter,
        is_constant: declaration.children().any(says_constant) || is_constant_anyway,
    }
}

/// The node at whose end a variable ends.
fn home_of<'t>(name: Node<'t>, declaration: Node<'t>, is_parameter: bool) -> Node<'t> {
    let is_code = |node: &Node<'_>| node.is(Role::Function) || node.is(Role::Lambda);
    let home = match declaration.role() {
        // A function may be declared without a body.
        _ if is_parameter => {
            name.ancestors().find(|node| is_code(node) || node.is(Role::Declaration))
        }
        Role::EachLoop => Some(declaration),
        Role::Assignment if declaration.is_in(Role::CountingLoop) => declaration.parent(),
        Role::Assignment => name.ancestors().find(is_code),
        // The value of a lambda may come after its block.
        _ => declaration.parent().map(|block| block.parent().filter(is_code).unwrap_or(block)),
    };
    home.unwrap_or(name.tree.node(0))
}

fn first_value<'t>(name: Node<'t>, owner: Node<'t>, pattern: Node<'t>) -> Option<Node<'t>> {
    let gives_value = matches!(owner.role(), Role::Declarator | Role::Assignment)
        || owner.token(&["="]).is_some();
    let value = owner.last_part().filter(|&value| gives_value && value != pattern)?;
    let names: Vec<Node<'_>> = pattern.names().filter(|part| binder(*part).is_some()).collect();
    match value.parts() {
        _ if names.len() == 1 => Some(value),
        values if value.is(Role::Sequence) && values.len() == names.len() => {
            Some(values[names.iter().position(|&part| part == name)?])
        }
        _ => None,
    }
}

fn written_type<'t>(name: Node<'t>, declaration: Node<'t>, pattern: Node<'t>) -> Option<String> {
    let trailing = name.neighbour(1).filter(|next| next.is(Role::Type));
    let written =
        declaration.child_in("type").or(trailing).filter(|_| name.tree.grammar.has_types());
    let base = written.map(Node::text).filter(|&base| !matches!(base, "auto" | "var"))?;
    // The brackets may follow the name: `int board[60][60]`, `int board[][]`.
    let suffix =
        name.neighbour(1).filter(|next| next.text().starts_with("[]")).map_or("", Node::text);
    let dimensions = pattern.text().matches('[').count() + suffix.matches('[').count();
    Some(base.replace([' ', '&'], "").replace("std::", "") + &"[]".repeat(dimensions))
}

impl Variable {
    /// Whether it holds a number that can stand wherever an `int` does.
    pub fn is_plain_number(&self) -> bool {
        self.kind == Kind::Number
            && matches!(
                self.written_type.as_deref(),
                None | Some("int" | "Int" | "Integer" | "size_t")
            )
    }
}

impl Tree {
    /// The variables that can be used at `offset`, without those that others hide there.
    pub fn variables_at(&self, offset: usize) -> Vec<&Variable> {
        let mut visible: Vec<&Variable> =
            self.variables.iter().filter(|variable| variable.scope.contains(&offset)).collect();
        visible.sort_by_key(|variable| (variable.name.as_str(), variable.scope.len()));
        visible.dedup_by_key(|variable| variable.name.as_str());
        visible.sort_by_key(|variable| variable.binding);
        visible
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }
}

impl<'t> Node<'t> {
    /// The variable that a name stands for, or introduces.
    pub fn variable(self) -> Option<&'t Variable> {
        let namesakes = self
            .tree
            .variables
            .iter()
            .filter(|variable| self.is(Role::Name) && variable.name == self.text());
        let in_scope = namesakes.filter(|variable| {
            variable.binding == self.index || variable.scope.contains(&self.start())
        });
        in_scope.min_by_key(|variable| (variable.binding != self.index, variable.scope.len()))
    }

    /// If it introduces a local variable: the outer one of the same name that this hides.
    pub fn hidden_variable(self) -> Option<&'t Variable> {
        let inner =
            self.variable().filter(|inner| inner.binding == self.index && !inner.is_parameter)?;
        self.tree.variables.iter().find(|outer| {
            outer.name == inner.name
                && outer.binding != inner.binding
                && outer.scope.contains(&self.start())
        })
    }

    /// Whether it is a name that introduces a variable.
    pub fn is_binding(self) -> bool {
        self.variable().is_some_and(|variable| variable.binding == self.index)
    }

    /// Whether each variable that it takes from outside itself has a namesake at `offset`.
    pub fn is_valid_at(self, offset: usize) -> bool {
        let visible = self.tree.variables_at(offset);
        let from_outside = self
            .names()
            .filter_map(Self::variable)
            .filter(|variable| !self.contains(self.tree.node(variable.binding)));
        from_outside.into_iter().all(|variable| {
            visible.iter().any(|there| there.name == variable.name && there.kind == variable.kind)
        })
    }
}
