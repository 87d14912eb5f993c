//! A call that doesn't match its helper, and a name that stands for nothing where it is used.

use std::collections::BTreeSet;

use keyfit_source::splice::apply;
use keyfit_source::syntax::{Node, Role};

use crate::change::Change;
use crate::proposals::Proposals;
use crate::purpose::Purpose;
use crate::reading::helper_called;

const ARGUMENTS: &Purpose = &Purpose::new(
    "The arguments don't match what the function takes: {old} should be {new}.",
    "함수의 매개변수와 넘기는 인자가 맞지 않습니다: {old} → {new}",
);
const OUT_OF_SCOPE: &Purpose = &Purpose::new(
    "{old} belongs to another function, and must be passed to this one.",
    "{old} 변수는 다른 함수의 것이라서 인자로 넘겨받아야 합니다.",
);
const MISSPELT: &Purpose = &Purpose::new(
    "A name is misspelt: {old} should be {new}.",
    "이름을 잘못 적었습니다: {old} → {new}",
);

/// A name is taken for a misspelling of another if this many letters make the difference.
const MAX_TYPOS: usize = 2;

/// `list` is in parentheses, and gets `item` at its end.
fn with_one_more(list: Node<'_>, item: &str) -> Change {
    let comma = if list.parts().is_empty() { "" } else { ", " };
    let end = list.last_part().map_or(list.end() - 1, Node::end);
    Change::Replace { start: end, end, text: format!("{comma}{item}") }
}

fn list_of(node: Node<'_>, role: Role) -> Option<Node<'_>> {
    node.children().find(|child| child.is(role) && child.text().ends_with(')'))
}

/// A helper is given more arguments than it takes, or fewer. The call gets those that it does take:
/// the variables with their names, or else the first ones.
///
/// ```py
///   def fits(key):
///       return key == lock
/// - return fits(m, key)
/// + return fits(key)
/// ! def fits(key): return key == lock
/// ! fits(lock)
/// ```
pub(super) fn wrong_arguments(call: Node<'_>, out: &mut Proposals<'_>) {
    let Some((helper, list)) = helper_called(call).zip(list_of(call, Role::Arguments)) else {
        return;
    };
    let mut taken: Vec<&str> =
        helper.parameters().iter().map(|parameter| &*parameter.name).collect();
    taken.retain(|&name| name != "self");
    let given: Vec<&str> = call.arguments().into_iter().map(Node::text).collect();
    if given.len() == taken.len() {
        return;
    }
    let visible = call.tree.variables_at(call.start());
    let are_visible =
        taken.iter().all(|&name| visible.iter().any(|variable| variable.name == name));
    let mut choices = Vec::from_iter(are_visible.then(|| taken.clone()));
    if given.len() > taken.len() {
        choices.extend(given.windows(taken.len().max(1)).map(|some| some[..taken.len()].to_vec()));
    } else {
        let with_one_more = |name| (0..=given.len()).map(move |at| (at, name));
        for (at, name) in visible.iter().map(|variable| &*variable.name).flat_map(with_one_more) {
            choices.push([&given[..at], &[name], &given[at..]].concat());
        }
        choices.retain(|arguments| arguments.len() == taken.len());
    }
    for (rank, arguments) in choices.iter().enumerate() {
        let change = Change::replace(list, format!("({})", arguments.join(", ")));
        let new = apply(&call.tree.text, call.range(), change.splices(call.tree, out.dialect));
        out.offer(ARGUMENTS, [change])
            .quoting(call.text(), &new.unwrap_or_default())
            .rarer_if(rank > 0);
    }
}

/// A helper uses a variable of its caller, which it can't see. That becomes a parameter.
///
/// ```py
/// - def fits(key):
/// + def fits(key, top):
///       return key[top] == lock[top]
///   def search():
///       for top in range(m):
/// -         fits(key)
/// +         fits(key, top)
/// ! def fits(top): return key[top] == lock[top]
/// ! fits(0)
/// ```
pub(super) fn out_of_scope(helper: Node<'_>, out: &mut Proposals<'_>) {
    let tree = helper.tree;
    let Some(parameters) = list_of(helper, Role::Parameters).filter(|_| !tree.grammar.has_types())
    else {
        return;
    };
    let calls: Vec<Node<'_>> =
        tree.all(Role::Call).filter(|&call| helper_called(call) == Some(helper)).collect();
    let is_seen_by_callers = |name: &&str| {
        calls.iter().all(|call| {
            tree.variables_at(call.start()).iter().any(|variable| variable.name == *name)
        })
    };
    let unbound = helper.names().filter(|name| name.variable().is_none()).map(Node::text);
    let needed: Vec<&str> =
        unbound.filter(is_seen_by_callers).collect::<BTreeSet<_>>().into_iter().collect();
    if !needed.is_empty() && !calls.is_empty() {
        let (names, lists) =
            (needed.join(", "), calls.iter().filter_map(|&call| list_of(call, Role::Arguments)));
        out.offer(OUT_OF_SCOPE, lists.chain([parameters]).map(|list| with_one_more(list, &names)))
            .about(&names);
    }
}

/// A name that stands for nothing is a letter or two from one that does.
///
/// ```js
/// - return key.lenght === n;
/// + return key.length === n;
/// ! const side = key.length;
/// ```
pub(super) fn misspelt(name: Node<'_>, out: &mut Proposals<'_>) {
    let (tree, spelling) = (name.tree, out.dialect.spelling);
    let may_be_unbound = name.is(Role::Label) || (name.is(Role::Name) && name.variable().is_none());
    if tree.grammar.has_types()
        || !may_be_unbound
        || name.text().len() <= MAX_TYPOS
        || tree.function_named(name.text()).is_some()
    {
        return;
    }
    let labels = tree.all(Role::Label).map(Node::text);
    let functions = tree.nodes().filter_map(Node::function_name);
    let variables = tree.variables_at(name.start()).into_iter().map(|variable| &*variable.name);
    let built_in = [spelling.length.trim_matches(['{', '}', '.', '(', ')'])]
        .into_iter()
        .chain(spelling.false_and_true)
        .chain(tree.grammar.library.changers.iter().copied());
    let known: BTreeSet<&str> = labels.chain(functions).chain(variables).chain(built_in).collect();
    let most = if name.text().len() > 2 * MAX_TYPOS { MAX_TYPOS } else { 1 };
    for other in
        known.into_iter().filter(|other| strsim::damerau_levenshtein(name.text(), other) <= most)
    {
        out.replace(MISSPELT, name, other);
    }
}
