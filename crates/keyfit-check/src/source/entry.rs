//! Finds the function to call: `solution`, or else the one function that takes two grids.

use super::outline::{Function, Outline, is_name, line_of, parts, within};
use super::{Adapter, SOLUTION, SourceNote};
use crate::Language;

pub(super) struct Entry<'t> {
    pub(super) name: &'t str,
    pub(super) callee: String,
    /// Whether the code has a function that could be this problem's solution.
    pub(super) is_found: bool,
    pub(super) is_sure: bool,
    /// The lines on which it is defined.
    lines: Vec<u32>,
}

pub(super) fn find<'t>(outline: &'t Outline<'_>) -> Entry<'t> {
    let mut functions = outline.functions();
    let is_on_the_jvm = matches!(outline.language, Language::Java | Language::Kotlin);
    functions.retain(|function| is_on_the_jvm || function.class.is_none());

    let has_the_name = outline.names_in(outline.root()).contains(SOLUTION);
    let other = if has_the_name { None } else { only_function_of_grids(outline, &functions) };
    let name = other.map_or(SOLUTION, |function| function.name);
    let definitions: Vec<_> = functions.iter().filter(|function| function.name == name).collect();
    let of_two = definitions.iter().rfind(|function| function.parameters.len() == 2);
    // A draft's `solution` may be too broken to be parsed as a function.
    let is_draft = definitions.is_empty() && has_the_name && outline.has_errors();
    Entry {
        name,
        callee: receiver(outline, of_two.copied()) + name,
        is_found: of_two.is_some() || is_draft,
        is_sure: other.map_or(of_two.is_some() || is_draft, takes_key_and_lock),
        lines: definitions.iter().map(|function| line_of(function.node)).collect(),
    }
}

pub(super) fn adapt(adapter: &mut Adapter<'_>, entry: &Entry<'_>) {
    let outline = adapter.outline;
    if entry.lines.len() > 1 && !outline.language.is_compiled() {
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
        .filter(|function| may_take_grids(outline, function) && !is_helper(function))
        .collect();
    if candidates.len() > 1 {
        candidates.retain(|function| takes_key_and_lock(function));
    }
    candidates.pop().filter(|last| candidates.iter().all(|other| other.name == last.name))
}

fn may_take_grids(outline: &Outline<'_>, function: &Function<'_>) -> bool {
    let [first, second] = function.parameters[..] else { return false };
    let may_be_grid = |parameter: &str| match outline.language {
        Language::Java => parameter.matches('[').count() == 2,
        Language::Kotlin => parameter.contains("Array<IntArray>"),
        // No types to go by, or a C++ alias. Something must be indexed twice.
        _ => takes_key_and_lock(function) || outline.text.contains("]["),
    };
    let is_the_other_way_round = is_lock(first) && is_key(second);
    may_be_grid(first) && may_be_grid(second) && !is_the_other_way_round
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
fn receiver(outline: &Outline<'_>, function: Option<&Function<'_>>) -> String {
    let class = function.and_then(|function| function.class);
    let own_name = class.and_then(|class| parts(class).find(is_name));
    let name = own_name.map_or("Solution", |name| outline.text_of(name));
    match (outline.language, class) {
        (Language::Java, _) => format!("new {name}()."),
        (Language::Kotlin, Some(class)) if class.kind() == "object_declaration" => {
            format!("{name}.")
        }
        (Language::Kotlin, Some(_)) => format!("{name}()."),
        _ => String::new(),
    }
}
