//! Guesses what kind of value each variable and expression has.
//!
//! A wrong guess only makes an edit that fails or doesn't compile.

use super::grammar::look_up;
use super::{Kind, Node, Role, SOLUTION, Tree, Variable};

/// A kind may come from another variable or function, and that one's from a third.
const ROUNDS: usize = 4;

pub(super) fn infer_kinds(tree: &mut Tree) {
    for round in 0..ROUNDS {
        // How a variable is used is the weakest evidence, so the first rounds go without.
        let trusts_use = round >= ROUNDS / 2 && tree.grammar.guesses_by_use;
        for index in 0..tree.variables.len() {
            let variable = &tree.variables[index];
            let by_use = || if trusts_use { kind_by_use(tree, variable) } else { None };
            tree.variables[index].kind = match kind_by_origin(tree, variable) {
                Kind::List if variable.written_type.is_none() => {
                    by_use().filter(|&kind| kind == Kind::Grid).unwrap_or(Kind::List)
                }
                Kind::Unknown => by_use().unwrap_or(Kind::Unknown),
                kind => kind,
            };
        }
    }
}

fn kind_of_type(tree: &Tree, name: &str) -> Kind {
    let name = name.replace(' ', "").replace("std::", "");
    let is_collection = name.contains(['[', '<']) || name.ends_with("Array");
    look_up(tree.grammar.types, &name).unwrap_or(if is_collection {
        Kind::List
    } else {
        Kind::Unknown
    })
}

fn kind_by_origin(tree: &Tree, variable: &Variable) -> Kind {
    let name = tree.node(variable.binding);
    let by_type = variable
        .written_type
        .as_deref()
        .map_or(Kind::Unknown, |written| kind_of_type(tree, written));
    if by_type != Kind::Unknown {
        return by_type;
    }
    if let Some(value) = variable.first_value {
        return tree.node(value).kind();
    }
    let home = name.ancestors().find(|node| {
        matches!(
            node.role(),
            Role::EachLoop | Role::ForClause | Role::Lambda | Role::Function | Role::Declaration
        )
    });
    let kind = home.and_then(|home| match home.role() {
        Role::EachLoop | Role::ForClause => kind_of_counter(name, home),
        Role::Lambda | Role::Function => kind_of_parameter(name, home),
        _ => None,
    });
    kind.unwrap_or(Kind::Unknown)
}

fn kind_of_counter<'t>(name: Node<'t>, each_loop: Node<'t>) -> Option<Kind> {
    let source = each_loop.iterated()?;
    Some(match source.kind() {
        _ if source.is_range() || source.has_label(&["indices"]) => Kind::Number,
        _ if source.has_label(&["enumerate"]) && name.is_first_part() => Kind::Number,
        Kind::Grid => Kind::List,
        _ if source.is_row() => Kind::Number,
        _ => Kind::Unknown,
    })
}

fn kind_of_parameter<'t>(name: Node<'t>, function: Node<'t>) -> Option<Kind> {
    let position =
        function.parameters().iter().position(|parameter| parameter.binding == name.index)?;
    match function.function_name() {
        Some(SOLUTION) => Some(Kind::Grid),
        Some(function_name) => {
            let calls = name.tree.all(Role::Call).filter(|call| call.has_label(&[function_name]));
            let mut given =
                calls.filter_map(|call| call.arguments().get(position).map(|value| value.kind()));
            given.find(|&kind| kind != Kind::Unknown)
        }
        None => {
            let call = function.ancestors().find(|node| node.is(Role::Call))?;
            let callee = call.label().map_or("", Node::text);
            let is_index = (name.tree.grammar.library.gives_index)(callee, position);
            let receiver = call.receiver().map(|list| list.first_value().unwrap_or(list));
            (is_index || receiver.is_some_and(Node::is_range)).then_some(Kind::Number)
        }
    }
}

fn kind_by_use(tree: &Tree, variable: &Variable) -> Option<Kind> {
    let is_use =
        |name: &Node<'_>| name.variable().is_some_and(|used| used.binding == variable.binding);
    // Finding the variable of a name is slow, so that is left for the names within its scope.
    let in_scope = tree.all(Role::Name).filter(|name| variable.scope.contains(&name.start()));
    let uses: Vec<Node<'_>> = in_scope.filter(is_use).collect();
    let is_indexed_twice = |name: &Node<'_>| {
        name.ancestors().take(2).any(|cell| cell.as_cell().is_some_and(|(grid, ..)| grid == *name))
    };
    if uses.iter().any(is_indexed_twice) {
        Some(Kind::Grid)
    } else {
        uses.iter().any(|name| name.is_used_as_number()).then_some(Kind::Number)
    }
}

impl<'t> Node<'t> {
    pub fn kind(self) -> Kind {
        let inner_kind = |node: Option<Self>| node.map_or(Kind::Unknown, Self::kind);
        match self.role() {
            Role::Number if self.literal().is_some() => Kind::Number,
            Role::Boolean => Kind::Boolean,
            Role::Text => Kind::Text,
            Role::Name => self.variable().map_or(Kind::Unknown, |variable| variable.kind),
            _ if self.is_negation() || self.is_comparison() || self.is_logical() => Kind::Boolean,
            Role::Parentheses | Role::Unary => inner_kind(self.part(0)),
            Role::Ternary => inner_kind(self.last_part()),
            Role::Binary => self.kind_of_operation(),
            Role::Subscript
                if self.walk().any(|node| node.is(Role::Slice) && node.parent() == Some(self)) =>
            {
                inner_kind(self.part(0))
            }
            Role::Subscript
                if self.as_cell().is_some_and(|(grid, ..)| grid.kind() == Kind::Grid) =>
            {
                Kind::Number
            }
            Role::Subscript if self.is_row() => Kind::List,
            Role::Sequence | Role::Comprehension => Kind::List,
            Role::Call | Role::Member => self.kind_of_call(),
            _ => Kind::Unknown,
        }
    }

    fn kind_of_operation(self) -> Kind {
        let kinds: Vec<Kind> = self.parts().into_iter().map(Self::kind).collect();
        match kinds[..] {
            _ if self.is_range() => Kind::List,
            _ if kinds.contains(&Kind::Text) => Kind::Text,
            _ if kinds.contains(&Kind::List) || kinds.contains(&Kind::Grid) => Kind::List,
            _ if self.operator() == "to" => Kind::Unknown,
            [Kind::Number, Kind::Number] => Kind::Number,
            _ if kinds.contains(&Kind::Number) && self.tree.grammar.guesses_by_use => Kind::Number,
            _ => Kind::Unknown,
        }
    }

    fn kind_of_call(self) -> Kind {
        let Some(label) = self.label().map(Self::text) else { return Kind::Unknown };
        let first_argument =
            self.arguments().first().map_or(Kind::Unknown, |argument| argument.kind());
        let receiver = self.receiver().map_or(Kind::Unknown, Self::kind);
        if let Some(function) = self.tree.function_named(label).filter(|_| self.is(Role::Call)) {
            return function.kind_returned();
        }
        let library = &self.tree.grammar.library;
        let picks_one = library.min_and_max.contains(&label);
        let copied = [receiver, first_argument]
            .into_iter()
            .find(|kind| matches!(kind, Kind::Grid | Kind::List));
        let item = self.children().find(|child| child.is(Role::Lambda)).and_then(Self::last_part);
        if let Some(kind) = copied.filter(|_| library.shallow_copies.contains(&label)) {
            return kind;
        }
        match look_up(library.results, label) {
            _ if library.lengths.contains(&label) => Kind::Number,
            _ if picks_one && self.arguments().len() == 2 => first_argument,
            // `Array(n) { … }` is a grid only if its lambda makes rows.
            Some(Kind::Grid) if item.is_some_and(|item| item.kind() != Kind::List) => Kind::List,
            listed => listed.unwrap_or(Kind::Unknown),
        }
    }

    /// Of a function. Only what needs no other function is looked at, so recursion can't loop here.
    pub fn kind_returned(self) -> Kind {
        if let Some(written) = self.return_type() {
            return kind_of_type(self.tree, written);
        }
        let returns =
            self.walk().filter(|node| node.is(Role::Return) && node.function() == Some(self));
        let values = returns.filter_map(|statement| statement.part(0));
        let is_plain =
            |value: &Self| value.is_comparison() || !value.walk().any(|node| node.is(Role::Call));
        values
            .filter(is_plain)
            .map(Self::kind)
            .find(|&kind| kind != Kind::Unknown)
            .unwrap_or(Kind::Unknown)
    }

    /// Of a function or a lambda.
    pub fn parameters(self) -> Vec<&'t Variable> {
        let is_its_parameter = |variable: &&Variable| {
            let mut around = self.tree.node(variable.binding).ancestors();
            variable.is_parameter
                && around.find(|node| node.is(Role::Function) || node.is(Role::Lambda))
                    == Some(self)
        };
        self.tree
            .variables
            .iter()
            .filter(is_its_parameter)
            .filter(|variable| variable.name != "self")
            .collect()
    }

    /// What a loop or a `for` clause goes through.
    pub fn iterated(self) -> Option<Self> {
        let keyword = self
            .token(&["in", "of", ":"])
            .filter(|_| matches!(self.role(), Role::EachLoop | Role::ForClause))?;
        self.parts().into_iter().find(|part| part.start() > keyword.start())
    }

    /// Of the variable that a name stands for.
    pub fn first_value(self) -> Option<Self> {
        Some(self.tree.node(self.variable()?.first_value?))
    }

    pub fn is_range(self) -> bool {
        let bare = self.bare();
        bare.is_operation(&["until", "..", "..<", "downTo", "step"])
            || (bare.is(Role::Call) && bare.has_label(&["range"]))
    }

    /// The grid or the list whose length this is: the `key` of `len(key)`.
    pub fn measured(self) -> Option<Self> {
        let is_length = self.has_label(self.tree.grammar.library.lengths) && !self.is(Role::Label);
        self.receiver().or(self.arguments().first().copied()).filter(|_| is_length)
    }

    fn is_row(self) -> bool {
        self.is(Role::Subscript) && self.part(0).is_some_and(|grid| grid.kind() == Kind::Grid)
    }

    /// Whether its kind, or else its place, makes it a number.
    pub fn is_number(self) -> bool {
        match self.kind() {
            Kind::Unknown => self.tree.grammar.guesses_by_use && self.is_used_as_number(),
            kind => kind == Kind::Number,
        }
    }

    fn is_used_as_number(self) -> bool {
        let Some(parent) = self.parent().filter(|_| {
            !matches!(self.role(), Role::Token | Role::Label | Role::Slice | Role::Other)
        }) else {
            return false;
        };
        match parent.role() {
            Role::Subscript => !self.is_first_part(),
            Role::Slice => true,
            Role::Arguments => parent.parent().is_some_and(Self::is_range),
            Role::Binary if parent.is_logical() || parent.is_operation(&["in", "not in"]) => false,
            Role::Binary => {
                let has_number = parent.parts().iter().any(|side| side.kind() == Kind::Number);
                has_number || parent.is_used_as_number() && parent.is_operation(&["+", "-", "*"])
            }
            _ => false,
        }
    }
}
