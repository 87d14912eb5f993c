//! Finds the function to call: `solution`, or else the one function that takes two grids.

use crate::adapter::Adapter;
use crate::syntax::outline::{Function, Outline, is_name, line_of, parts, within};
use crate::syntax::{Kind, Role, Tree};
use crate::{Language, SOLUTION, SourceNote};

pub(crate) struct Entry<'t> {
    pub(crate) name: &'t str,
    pub(crate) callee: String,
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
        callee: receiver(language, outline, of_two.copied()) + name,
        is_found: of_two.is_some() || is_draft,
        is_sure: match of_two {
            Some(function) if other.is_none() => {
                takes_key_and_lock(function) || is_a_test_of_grids(language, outline, function)
            }
            Some(function) => takes_key_and_lock(function),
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
        }
        adapter.note(SourceNote::OtherName(entry.name.to_owned()));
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
        .filter(|function| may_take_grids(language, outline, function) && !is_helper(function))
        .collect();
    if candidates.len() > 1 {
        candidates.retain(|function| takes_key_and_lock(function));
    }
    candidates.pop().filter(|last| candidates.iter().all(|other| other.name == last.name))
}

fn may_take_grids(language: Language, outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let [first, second] = function.parameters[..] else { return false };
    let may_be_grid = |parameter: &str| match language.is_grid_parameter {
        Some(is_grid) => is_grid(parameter),
        // With no type to go by, something must at least be indexed twice.
        None => takes_key_and_lock(function) || outline.text.contains("]["),
    };
    let is_the_other_way_round = is_lock(first) && is_key(second);
    may_be_grid(first) && may_be_grid(second) && !is_the_other_way_round
}

/// For a `solution` whose parameters have been renamed. Other problems ask for a number or a list.
fn is_a_test_of_grids(language: Language, outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let says_so = outline.field(function.node, "return_type").starts_with("Bool");
    let answers_yes_or_no = |tree: Tree| {
        let Some(solution) = tree.function_named(function.name) else { return false };
        let returns = solution
            .walk()
            .filter(|node| node.is(Role::Return) && node.function() == Some(solution));
        let mut values =
            returns.filter_map(|statement| statement.part(0)).chain(solution.last_part());
        solution.kind_returned() == Kind::Boolean
            || values.any(|value| value.kind() == Kind::Boolean)
    };
    may_take_grids(language, outline, function)
        && (says_so || language.parse(outline.text).is_some_and(answers_yes_or_no))
}

fn takes_key_and_lock(function: &Function<'_>) -> bool {
    matches!(function.parameters[..], [first, second] if is_key(first) && is_lock(second))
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
