//! Finds the function to call: `solution`, or else the one function that takes two grids.

use tree_sitter::Node;

use crate::adapter::Adapter;
use crate::syntax::outline::{Function, Outline, is_name, line_of, parts, within};
use crate::syntax::{self, Kind, Role, Tree};
use crate::{Language, SOLUTION, SourceNote};

/// How the user's own code would call the solution.
#[derive(Clone, Debug)]
pub struct Callee {
    /// Such as `new Solution().solution`.
    pub expression: String,
    pub takes_the_lock_first: bool,
}

pub(crate) struct Entry<'t> {
    pub(crate) name: &'t str,
    pub(crate) callee: Callee,
    /// Whether the code has a function that could be this problem's solution.
    pub(crate) is_found: bool,
    /// Whether that is no other problem's.
    pub(crate) is_sure: bool,
    /// The lines on which it is defined.
    lines: Vec<u32>,
}

pub(crate) fn find<'t>(language: Language, outline: &'t Outline<'_>) -> Entry<'t> {
    let mut functions = outline.functions();
    functions.retain(|function| language.receiver.is_some() || function.class.is_none());

    let has_the_name = outline.names_in(outline.root()).contains(SOLUTION);
    let other =
        if has_the_name { None } else { only_function_of_grids(language, outline, &functions) };
    let name = other.map_or(SOLUTION, |function| function.name);
    let definitions: Vec<_> = functions.iter().filter(|function| function.name == name).collect();
    let of_two = definitions.iter().rfind(|function| function.parameters.len() == 2);
    // A draft's `solution` may be too broken to be parsed as a function.
    let is_draft = definitions.is_empty() && has_the_name && outline.has_errors();
    Entry {
        name,
        callee: Callee {
            expression: receiver(language, outline, of_two.copied()) + name,
            takes_the_lock_first: other.is_some_and(takes_lock_and_key),
        },
        is_found: of_two.is_some() || is_draft,
        is_sure: match of_two {
            Some(function) if other.is_none() => {
                takes_key_and_lock(function) || is_a_test_of_grids(language, outline, function)
            }
            Some(function) => names_both_grids(function),
            None => is_draft && is_key(outline.text) && is_lock(outline.text),
        },
        lines: definitions.iter().map(|function| line_of(function.node)).collect(),
    }
}

pub(crate) fn adapt(language: Language, adapter: &mut Adapter<'_>, entry: &Entry<'_>) {
    let outline = adapter.outline;
    if entry.lines.len() > 1 && !language.is_compiled() {
        adapter.note(SourceNote::DefinedTwice(entry.lines.clone()));
    }
    if entry.name != SOLUTION {
        let names = within(outline.root()).filter(is_name);
        for name in names.filter(|&name| outline.text_of(name) == entry.name) {
            adapter.replace(name.byte_range(), SOLUTION);
            if entry.callee.takes_the_lock_first {
                swap_the_grids_after(name, adapter);
            }
        }
        adapter.note(SourceNote::OtherName(entry.name.to_owned()));
    }
    if entry.callee.takes_the_lock_first {
        adapter.note(SourceNote::LockFirst(entry.name.to_owned()));
    }
}

/// Returns whether it has: only to a file that has functions, and no word of a solution.
pub(crate) fn add_an_empty_solution(
    language: Language,
    adapter: &mut Adapter<'_>,
    entry: &Entry<'_>,
) -> bool {
    let outline = adapter.outline;
    let functions = outline.functions();
    let has_only_helpers = !entry.is_found && !outline.names_in(outline.root()).contains(SOLUTION);
    let can_be_judged = has_only_helpers && language.can_be_changed() && !outline.has_errors();
    let Some(first) = functions.first().filter(|_| can_be_judged) else { return false };
    // A method goes beside the others, on a line that is there already.
    let (place, gap) = match language.receiver {
        Some(_) => {
            let is_in_the_judges_class = |it: &&Function<'_>| {
                it.class.is_some_and(|class| outline.field(class, "name") == "Solution")
            };
            (functions.iter().find(is_in_the_judges_class).unwrap_or(first).node.end_byte(), "; ")
        }
        None => (outline.text.len(), "\n"),
    };
    adapter.replace(place..place, &format!("{gap}{}", language.trials().empty_solution));
    true
}

/// Swaps the two parameters of a definition, or the two arguments of a call.
fn swap_the_grids_after(name: Node<'_>, adapter: &mut Adapter<'_>) {
    let outline = adapter.outline;
    let is_a_list = |node: &Node<'_>| {
        outline.plays(*node, Role::Parameters) || outline.plays(*node, Role::Arguments)
    };
    // The list of `f = (a, b) => …` is one level further in than that of `f(a, b)`.
    let next = name.next_named_sibling();
    let Some(list) = next.into_iter().chain(next.into_iter().flat_map(parts)).find(is_a_list)
    else {
        return;
    };
    if let [first, second] = parts(list).collect::<Vec<_>>()[..] {
        for (place, other) in [(first, second), (second, first)] {
            // `replace` keeps the place's own line ends.
            adapter.replace(place.byte_range(), &outline.text_of(other).replace('\n', " "));
        }
    }
}

fn only_function_of_grids<'f, 't>(
    language: Language,
    outline: &Outline<'_>,
    functions: &'f [Function<'t>],
) -> Option<&'f Function<'t>> {
    // A caller with fewer parameters is a `main` or a test.
    let is_helper = |function: &Function<'_>| {
        functions.iter().any(|caller| {
            caller.name != function.name
                && caller.parameters.len() >= 2
                && outline.names_in(caller.node).contains(function.name)
        })
    };
    let mut candidates: Vec<_> = functions
        .iter()
        .filter(|function| may_be_the_solution(language, outline, function) && !is_helper(function))
        .collect();
    if candidates.len() > 1 {
        candidates.retain(|function| names_both_grids(function));
    }
    candidates.pop().filter(|last| candidates.iter().all(|other| other.name == last.name))
}

/// An unfinished file has helpers that nothing calls yet, such as `spin(size, key)`. They answer no
/// question, or don't take two grids.
fn may_be_the_solution(language: Language, outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let is_named_for_both =
        names_both_grids(function) && may_take_grids(language, outline, function);
    let Some(tree) = language.parse(outline.text) else {
        return is_named_for_both || is_a_test_of_grids(language, outline, function);
    };
    let Some(parsed) = tree.function_named(function.name) else { return is_named_for_both };
    let takes_a_number = parsed.parameters().iter().any(|parameter| parameter.kind == Kind::Number);
    let results = results_of(parsed);
    // `pad(key, lock)` gives a board, and `lay(key, lock)` nothing.
    let gives_a_list = results.iter().any(|kind| matches!(kind, Kind::Grid | Kind::List));
    let may_answer = !results.is_empty() && !gives_a_list;
    may_answer
        && !takes_a_number
        && (is_named_for_both || is_a_test_of_grids(language, outline, function))
}

/// The kinds of what a function returns.
fn results_of(function: syntax::Node<'_>) -> Vec<Kind> {
    let is_its_return =
        |node: &syntax::Node<'_>| node.is(Role::Return) && node.function() == Some(function);
    let returned = function.walk().filter(is_its_return).filter_map(|statement| statement.part(0));
    // Such as that of `(key, lock) => …`.
    let sole_expression = function.last_part().filter(|body| !body.is_block());
    let declared = function.return_type().map(|_| function.kind_returned());
    returned.chain(sole_expression).map(syntax::Node::kind).chain(declared).collect()
}

fn may_take_grids(language: Language, outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let [first, second] = function.parameters[..] else { return false };
    let may_be_grid = |parameter: &str| match language.is_grid_parameter {
        Some(is_grid) => is_grid(parameter),
        // With no type to go by, something must at least be indexed twice.
        None => names_both_grids(function) || outline.text.contains("]["),
    };
    may_be_grid(first) && may_be_grid(second)
}

/// For a `solution` whose parameters have been renamed. Other problems ask for a number or a list.
fn is_a_test_of_grids(language: Language, outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let says_so = outline.field(function.node, "return_type").starts_with("Bool");
    let answers_yes_or_no = |tree: Tree| {
        let results = tree.function_named(function.name).map(results_of);
        results.is_some_and(|kinds| kinds.contains(&Kind::Boolean))
    };
    may_take_grids(language, outline, function)
        && (says_so || language.parse(outline.text).is_some_and(answers_yes_or_no))
}

fn takes_key_and_lock(function: &Function<'_>) -> bool {
    matches!(function.parameters[..], [first, second] if is_key(first) && is_lock(second))
}

fn takes_lock_and_key(function: &Function<'_>) -> bool {
    !takes_key_and_lock(function)
        && matches!(function.parameters[..], [first, second] if is_lock(first) && is_key(second))
}

fn names_both_grids(function: &Function<'_>) -> bool {
    takes_key_and_lock(function) || takes_lock_and_key(function)
}

fn is_key(parameter: &str) -> bool {
    parameter.to_lowercase().contains("key") || parameter.contains("열쇠")
}

fn is_lock(parameter: &str) -> bool {
    parameter.to_lowercase().contains("lock") || parameter.contains("자물쇠")
}

/// What goes before the function's name to call it from outside its class.
fn receiver(language: Language, outline: &Outline<'_>, function: Option<&Function<'_>>) -> String {
    let class = function.and_then(|function| function.class);
    let name = class.and_then(|class| parts(class).find(is_name));
    let name = name.map_or("Solution", |name| outline.text_of(name));
    language
        .receiver
        .map_or("", |receiver| receiver(class.map(|class| class.kind())))
        .replace("{}", name)
}
