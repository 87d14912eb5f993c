//! The places that a piece of code may change, and which of them a probe can safely look at.

use std::collections::BTreeSet;

use keyfit_source::Language;
use keyfit_source::syntax::{Kind, Node, Role, Variable};

use super::functions_named;

/// The nodes of `code`, without those of the blocks within it.
pub(crate) fn own_code(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut end_of_block = 0;
    code.walk().filter(move |node| {
        if node.is_block() && node.start() >= end_of_block {
            end_of_block = node.end();
        }
        node.start() >= end_of_block
    })
}

/// The variable of which `place` is a part: `board` in `board[r][c]`, and `this.board` in `this.board[r]`.
pub(crate) fn root(place: Node<'_>) -> Option<Node<'_>> {
    let is_self = |node: Node<'_>| matches!(node.text(), "this" | "self");
    match place.role() {
        Role::Name => Some(place).filter(|name| !is_self(*name) && name.text() != "_"),
        Role::Member if place.part(0).is_some_and(is_self) => Some(place),
        Role::Member | Role::Subscript | Role::Parentheses | Role::Unary => root(place.part(0)?),
        _ => None,
    }
}

/// What one statement, or the head of a loop, assigns to or declares. A call that stands alone is there
/// for what it does to its receiver or to its arguments, so those count too.
pub(super) fn changed_by(statement: Node<'_>) -> Vec<Node<'_>> {
    let is_local_to_an_expression = |place: Node<'_>| {
        let mut between = place.ancestors().take_while(|&outer| outer != statement);
        let binding = root(place).and_then(Node::variable).map(|it| place.tree.node(it.binding));
        let is_from_outside = binding.is_some_and(|it| !statement.contains(it));
        let is_a_scope = |outer: Node<'_>| {
            matches!(outer.role(), Role::Lambda | Role::Comprehension | Role::Parameters)
        };
        between.any(is_a_scope) && !(is_from_outside && place.is(Role::Subscript))
    };
    let is_set = |place: &Node<'_>| place.is_target() || place.is_binding();
    let mut places: Vec<Node<'_>> = own_code(statement).filter(is_set).collect();
    places.retain(|&place| root(place).is_some() && !is_local_to_an_expression(place));

    let call = statement.expression();
    if call.is(Role::Call) && !is_a_print(call) {
        let arguments = call.arguments().into_iter().enumerate();
        let arguments = arguments.filter(|&(position, _)| may_change_its_argument(call, position));
        let given = call.receiver().into_iter().chain(arguments.map(|(_, it)| it)).filter_map(root);
        // `Arrays` in `Arrays.fill(row, 0)` is no variable.
        let can_change = |given: &Node<'_>| {
            given.is(Role::Member) || given.variable().is_some_and(|it| it.kind != Kind::Number)
        };
        places.extend(given.filter(can_change));
    }
    places
}

/// A library's function may. The learner's own can't unless it writes to the parameter or hands it on.
fn may_change_its_argument(call: Node<'_>, position: usize) -> bool {
    let changes_it = |function: Node<'_>| {
        let Some(parameter) = function.parameters().get(position).map(|it| &it.name) else {
            return false;
        };
        let is_changed = |place: Node<'_>| {
            let call = place.ancestors().take(2).find(|outer| outer.is(Role::Call));
            let is_for_its_effect = call.is_some_and(|it| {
                it.statement().map(Node::expression) == Some(it) && !is_a_print(it)
            });
            (place.is_target() || is_for_its_effect)
                && root(place).is_some_and(|it| it.text() == parameter)
        };
        let is_gone_through = |part: Node<'_>| {
            part.iterated().is_some_and(|it| it.text() == parameter)
                && part.walk().any(|it| it.is_target() && root(it) != Some(it))
        };
        function.walk().any(|part| is_changed(part) || is_gone_through(part))
    };
    let mut own = call.tree.functions_called_by(call.label().map_or("", Node::text)).peekable();
    own.peek().is_none() || own.any(changes_it)
}

fn is_a_print(call: Node<'_>) -> bool {
    call.has_label(call.tree.grammar.library.printers)
}

/// The variables that `code` may change, each once, with the global ones that its functions may.
pub(crate) fn changed_within(code: Node<'_>) -> Vec<Node<'_>> {
    let tree = code.tree;
    let is_global = |name: &Node<'_>| {
        name.variable().is_some_and(|it| tree.node(it.binding).function().is_none())
            || name.function().is_some_and(|function| says_global(function, name.text()))
    };
    let (mut changed, mut read, mut unread) = (Vec::new(), BTreeSet::new(), vec![code]);
    while let Some(next) = unread.pop() {
        for statement in next.walk().filter(|node| node.is_statement() && !node.is_function()) {
            let roots = changed_by(statement).into_iter().filter_map(root);
            changed.extend(roots.filter(|name| next == code || is_global(name)));
            let new_functions =
                functions_named(statement).into_iter().filter(|&it| read.insert(it));
            unread.extend(new_functions.filter_map(|function| tree.node(function).body()));
        }
    }
    let mut names = BTreeSet::new();
    changed.retain(|place| names.insert(place.text()));
    changed
}

fn says_global(function: Node<'_>, name: &str) -> bool {
    function.walk().any(|node| node.token(&["global", "nonlocal"]).is_some() && node.mentions(name))
}

/// Those of `changed_within` that are there before `code`, and so after it.
pub(super) fn outliving(code: Node<'_>) -> Vec<Node<'_>> {
    let is_there_before = |place: &Node<'_>| {
        let visible = code.tree.variables_at(code.start());
        let is_it = |known: &&Variable| {
            let is_the_same = place.variable().is_some_and(|it| it.binding == known.binding);
            known.name == place.text() && (is_the_same || !code.tree.grammar.has_types())
        };
        place.is(Role::Member) || visible.iter().any(is_it)
    };
    changed_within(code).into_iter().filter(is_there_before).collect()
}

/// After a loop that has `changed` some variables: the other grids that its function names.
pub(super) fn grids_beside<'t>(statement: Node<'t>, changed: &[Node<'t>]) -> Vec<Node<'t>> {
    let writes_a_cell = |part: Node<'_>| part.is_target() && part.as_cell().is_some();
    let is_in_a_lambda = statement.ancestors().any(|outer| outer.is(Role::Lambda));
    if changed.is_empty()
        || !statement.is_loop()
        || is_in_a_lambda
        || !statement.walk().any(writes_a_cell)
    {
        return Vec::new();
    }
    let visible = statement.tree.variables_at(statement.start());
    let is_another_grid = |name: &Node<'t>| {
        let is_a_grid =
            name.kind() == Kind::Grid || name.is_in(Role::Subscript) && name.is_first_part();
        let is_visible = name
            .variable()
            .is_some_and(|it| visible.iter().any(|other| other.binding == it.binding));
        is_a_grid && is_visible && changed.iter().all(|it| it.text() != name.text())
    };
    statement.function().into_iter().flat_map(Node::names).filter(is_another_grid).collect()
}

/// Whether the first that `code` does with the variable is to give it a new value, as with a counter that
/// is declared at the top of its function.
pub(super) fn is_set_afresh(code: Node<'_>, name: &str) -> bool {
    let Some(first) = code.walk().find(|node| node.text() == name) else { return false };
    let is_overwritten = |assignment: Node<'_>| {
        let reads_it = assignment.last_part().is_some_and(|value| value.mentions(name));
        assignment.operator() == "=" && !reads_it
    };
    let assignment = first.ancestors().find(|outer| outer.is(Role::Assignment));
    first.is_binding() || (first.is_target() && assignment.is_some_and(is_overwritten))
}

/// Whether the compiler would refuse to read it unless it is surely set by then.
pub(super) fn lacks_a_first_value(language: Language, name: Node<'_>) -> bool {
    let checks_the_flow =
        language.trials().schema.as_ref().is_some_and(|schema| schema.surely_returning.is_some());
    name.variable().filter(|_| checks_the_flow).is_some_and(|variable| {
        let binding = name.tree.node(variable.binding);
        let is_unpacked = binding.is_in(Role::Pattern)
            && binding.statement().is_some_and(|statement| statement.text().contains('='));
        let is_given = variable.is_parameter || variable.is_counter || is_unpacked;
        variable.first_value.is_none() && !is_given && binding.function().is_some()
    })
}

/// C++ can hand no array to a template if its length is a variable.
pub(super) fn has_a_variable_length(name: Node<'_>) -> bool {
    let binding = name.variable().map(|variable| name.tree.node(variable.binding));
    let patterns = binding.iter().flat_map(|name| name.ancestors());
    let lengths =
        patterns.filter(|outer| outer.is(Role::Pattern)).filter_map(|it| it.child_in("size"));
    let is_variable = |part: Node<'_>| {
        let is_local = |it: &Variable| name.tree.node(it.binding).function().is_some();
        part.variable().is_some_and(|it| !it.is_constant || is_local(it))
    };
    lengths.flat_map(Node::names).any(is_variable)
}
