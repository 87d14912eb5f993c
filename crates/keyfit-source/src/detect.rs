//! Tells the language of some code from the code alone.

use crate::Language;

/// C# and Go, which would otherwise pass for a draft in a language that keyfit knows.
const CLUES_TO_OTHERS: [&str; 4] = ["using System;", "int[,]", "] @lock", "[][]int"];

/// The one language in which `code` is a program. For a draft with errors, that with the most clues.
pub(crate) fn language_of(code: &str) -> Option<Language> {
    if CLUES_TO_OTHERS.iter().any(|clue| code.contains(clue)) {
        return None;
    }
    let clues_to = |language| clues_in(code, language);
    let mut candidates = Language::ALL.to_vec();
    candidates.retain(|&language| {
        (!language.needs_a_clue || clues_to(language) > 0) && is_program_in(language, code)
    });
    match candidates[..] {
        [only] => return Some(only),
        [] => candidates = Language::ALL.to_vec(),
        _ => {}
    }
    candidates.sort_by_key(|&language| std::cmp::Reverse(clues_to(language)));
    (clues_to(candidates[0]) > clues_to(candidates[1])).then_some(candidates[0])
}

/// The language of code that is no program in the one that its file's name says, and is one in another.
pub(crate) fn other_than(named: Language, code: &str) -> Option<Language> {
    if clues_in(code, named) > 0 && is_program_in(named, code) {
        return None;
    }
    let is_plainly_in = |other: Language| {
        other != named
            && is_program_in(other, code)
            && clues_in(code, other) > clues_in(code, named)
    };
    language_of(code).filter(|&other| is_plainly_in(other))
}

pub(crate) fn is_program_in(language: Language, code: &str) -> bool {
    let outline = language.outline(code);
    !outline.has_errors() && !outline.functions().is_empty()
}

fn clues_in(code: &str, language: Language) -> usize {
    language.clues.iter().filter(|&clue| code.contains(clue)).count()
}
