//! Finds the search: the loops that a `true` must come out of to become the answer.
//!
//! It follows the yes backwards from each result of `solution`: through flags, through the
//! conditions that guard it, and into the learner's own functions.

use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Node, Role, Tree};

use super::flow::{callee, root_name};

/// One for the turn, and two for the slide. A deeper loop goes over cells.
const MAX_LOOPS: usize = 3;

/// Far more than a learner's code has. It ends the walk through flags that feed one another.
const MAX_PATHS: usize = 400;

/// The way from `solution` to one place where a yes arises.
#[derive(Clone)]
pub(super) struct Path<'t> {
    /// A node in each function on the way: the call of the next, and in the last the yes.
    pub(super) hops: Vec<Node<'t>>,
    /// What repeats around them, the outermost first. See [`repeats`].
    pub(super) loops: Vec<Node<'t>>,
}

/// The paths with the most loops. There are several if the search is written out more than once.
pub(super) fn deepest(tree: &Tree) -> Vec<Path<'_>> {
    let mut walk = Walk { paths: Vec::new(), flags: Vec::new() };
    if let Some(solution) = tree.function_named(SOLUTION) {
        results(solution).into_iter().for_each(|result| walk.result(result, &[]));
    }
    let most = walk.paths.iter().map(|path| path.loops.len()).max();
    walk.paths.retain(|path| Some(path.loops.len()) == most);
    // A path that goes on into the test says nothing more of the search than its start does.
    let mut paths: Vec<Path<'_>> = Vec::new();
    for mut path in walk.paths {
        let round = path.loops.last().copied();
        let last_hop =
            path.hops.iter().position(|&hop| round.is_none_or(|round| round.contains(hop)));
        path.hops.truncate(last_hop.map_or(1, |position| position + 1));
        if paths.iter().all(|known| known.hops != path.hops) {
            paths.push(path);
        }
    }
    paths
}

/// Whether it is a loop, or what `any`, `some` or `forEach` is given.
pub(super) fn repeats(node: Node<'_>) -> bool {
    let library = &node.tree.grammar.library;
    let is_given_to = |names| given_to(node).is_some_and(|call| call.has_label(names));
    match node.role() {
        Role::Lambda => is_given_to(library.asks_for_any) || is_given_to(library.runs_for_each),
        Role::Comprehension => is_given_to(library.asks_for_any),
        _ => node.is_loop(),
    }
}

/// The call that has `argument` among its arguments, or after them.
pub(super) fn given_to(argument: Node<'_>) -> Option<Node<'_>> {
    let holder = argument.parent()?;
    let call = if holder.is(Role::Arguments) { holder.parent()? } else { holder };
    call.is(Role::Call).then_some(call)
}

/// The expression that a function, a lambda or a comprehension ends in without a `return`.
pub(crate) fn tail(code: Node<'_>) -> Option<Node<'_>> {
    if code.is(Role::Comprehension) {
        return code.part(0);
    }
    let is_expression =
        |last: &Node<'_>| !last.is_block() && !matches!(last.role(), Role::Parameters | Role::Type);
    code.last_part().filter(is_expression)
}

/// What a function or a lambda may give. A `return` in one of its loops' lambdas counts too: in some
/// languages it does return, and in the others the learner thought so.
fn results(code: Node<'_>) -> Vec<Node<'_>> {
    let is_its_own = |statement: &Node<'_>| {
        let mut between = statement.ancestors().take_while(|&outer| outer != code);
        between.all(|outer| {
            !matches!(outer.role(), Role::Function | Role::Lambda) || runs_for_each(outer)
        })
    };
    let returns = code.walk().filter(|node| node.is(Role::Return)).filter(is_its_own);
    returns.filter_map(Node::last_part).chain(tail(code)).collect()
}

pub(crate) fn runs_for_each(lambda: Node<'_>) -> bool {
    given_to(lambda).is_some_and(|call| call.has_label(lambda.tree.grammar.library.runs_for_each))
}

fn is_literal(node: Node<'_>, value: bool) -> bool {
    // In C++, 1 and 0 are as good.
    let (word, number) = if value { ("true", "1") } else { ("false", "0") };
    node.bare().text().eq_ignore_ascii_case(word)
        || (node.tree.grammar.has_types() && node.bare().text() == number)
}

struct Walk<'t> {
    paths: Vec<Path<'t>>,
    /// The flags that are being followed.
    flags: Vec<&'t str>,
}

impl<'t> Walk<'t> {
    /// `value` is returned or stored, and if it is true then so is the answer. `calls` led here.
    fn result(&mut self, value: Node<'t>, calls: &[Node<'t>]) {
        if is_literal(value, false) || self.paths.len() > MAX_PATHS {
            return;
        }
        let hops = [calls, &[value]].concat();
        let loops = hops.iter().flat_map(|&hop| loops_around(hop)).take(MAX_LOOPS).collect();
        self.paths.push(Path { hops, loops });
        self.value(value, calls);
        guards(value).into_iter().for_each(|guard| self.value(guard, calls));
    }

    fn value(&mut self, value: Node<'t>, calls: &[Node<'t>]) {
        let value = value.bare();
        let is_test_for_true = || {
            value.is_operation(&["==", "===", "is"])
                && value.parts().into_iter().any(|side| is_literal(side, true))
        };
        if let Some(tally) = tally_of_yeses(value).filter(|_| calls.is_empty()) {
            return additions_to(tally).into_iter().for_each(|added| self.result(added, calls));
        }
        match value.role() {
            Role::Call => self.call(value, calls),
            Role::Name | Role::Member => self.flag(value, calls),
            _ if value.is_logical() || value.is(Role::Ternary) || is_test_for_true() => {
                value.parts().into_iter().for_each(|part| self.value(part, calls));
            }
            _ => {}
        }
    }

    fn call(&mut self, call: Node<'t>, calls: &[Node<'t>]) {
        if let Some(function) = callee(call) {
            let deeper = [calls, &[call]].concat();
            if !deeper.iter().any(|&earlier| function.contains(earlier)) {
                results(function).into_iter().for_each(|result| self.result(result, &deeper));
            }
            return;
        }
        let searches = call.children().chain(call.arguments()).filter(|&given| repeats(given));
        searches.flat_map(results).for_each(|result| self.result(result, calls));
    }

    fn flag(&mut self, flag: Node<'t>, calls: &[Node<'t>]) {
        let Some(name) = root_name(flag).filter(|name| !self.flags.contains(name)) else { return };
        self.flags.push(name);
        let values = values_given_to(flag, name);
        for &value in &values {
            if starts_a_test_of_all(value, &values) {
                continue;
            }
            if let Some(route) = route(flag.function(), value, MAX_LOOPS) {
                self.result(value, &[calls, &route].concat());
            }
        }
        self.flags.pop();
    }
}

/// A flag that is set without a condition, and cleared within the same loop, asks about all cells.
fn starts_a_test_of_all<'t>(value: Node<'t>, all_values: &[Node<'t>]) -> bool {
    let Some(&around) = loops_around(value).last() else { return false };
    let is_guarded = guards(value).into_iter().any(|guard| around.contains(guard));
    let is_cleared =
        all_values.iter().any(|&other| is_literal(other, false) && around.contains(other));
    is_literal(value, true) && is_cleared && !is_guarded
}

/// Within its function, the outermost first.
fn loops_around(node: Node<'_>) -> Vec<Node<'_>> {
    let within = node.ancestors().take_while(|outer| !outer.is_function());
    // The `else` of a loop runs once, after it.
    let is_after =
        |outer: Node<'_>| outer.children().any(|part| part.is(Role::Else) && part.contains(node));
    let mut loops: Vec<_> = within.filter(|&outer| repeats(outer) && !is_after(outer)).collect();
    loops.reverse();
    loops
}

/// The conditions that must hold for `node` to run, the innermost first.
pub(super) fn guards(node: Node<'_>) -> Vec<Node<'_>> {
    let within = node.ancestors().take_while(|outer| !outer.is_function());
    let branches = within.filter(|outer| matches!(outer.role(), Role::If | Role::Else));
    let taken = branches.filter(|branch| branch.body().is_some_and(|body| body.contains(node)));
    taken.filter_map(Node::condition).collect()
}

/// Of a local variable in its own function, and of any other anywhere.
fn values_given_to<'t>(flag: Node<'t>, name: &str) -> Vec<Node<'t>> {
    let home = flag.variable().and_then(|variable| flag.tree.node(variable.binding).function());
    let places = home.unwrap_or(flag.tree.node(0)).walk();
    let stores = places.filter(|node| {
        matches!(node.role(), Role::Assignment | Role::Declarator | Role::Declaration)
            && node.parts().len() > 1
            && node.operator() != "&="
    });
    let is_to_flag = |store: &Node<'t>| {
        let target = store.parts().into_iter().rev().skip(1).find(|part| !part.is(Role::Type));
        target.and_then(root_name) == Some(name)
    };
    stores.filter(is_to_flag).filter_map(Node::last_part).collect()
}

/// The variable in `any(results)`, `True in results`, `results.includes(true)` or `count > 0`.
fn tally_of_yeses(value: Node<'_>) -> Option<Node<'_>> {
    let asks_for_any =
        value.is_call_of(value.tree.grammar.library.asks_for_any) && !value.walk().any(repeats);
    let looks_for_true = (value.is(Role::Call) || value.is_operation(&["in"]))
        && callee(value).is_none()
        && value.walk().any(|part| part.is(Role::Boolean) && is_literal(part, true));
    let is_positive =
        value.is_operation(&[">", "!=", "!=="]) && value.last_part()?.literal() == Some(0);
    value.names().next().filter(|_| asks_for_any || looks_for_true || is_positive)
}

/// What is appended to a list, or the statements that raise a count.
fn additions_to(tally: Node<'_>) -> Vec<Node<'_>> {
    let is_it = |place: Option<Node<'_>>| place.and_then(root_name) == Some(tally.text());
    let added = |node| match Node::role(node) {
        Role::Call
            if node.has_label(tally.tree.grammar.library.changers) && is_it(node.receiver()) =>
        {
            node.arguments().pop()
        }
        Role::Assignment | Role::Step
            if matches!(node.operator(), "+=" | "++") && is_it(node.part(0)) =>
        {
            Some(node)
        }
        _ => None,
    };
    tally.function().into_iter().flat_map(Node::walk).filter_map(added).collect()
}

/// The calls that lead from `function` to the function of `target`.
fn route<'t>(function: Option<Node<'t>>, target: Node<'t>, depth: usize) -> Option<Vec<Node<'t>>> {
    if target.function() == function {
        return Some(Vec::new());
    }
    let calls = function?.walk().filter(|call| depth > 0 && call.function() == function);
    calls.into_iter().find_map(|call| {
        let rest = route(Some(callee(call)?), target, depth - 1)?;
        Some([vec![call], rest].concat())
    })
}
