//! Tells the language of some code from the code alone.

use crate::Language;

/// The one language in which `code` is a program. For a draft with errors, that with the most clues.
pub(crate) fn language_of(code: &str) -> Option<Language> {
    let clues_to =
        |language: Language| language.clues.iter().filter(|&clue| code.contains(clue)).count();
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

pub(crate) fn is_program_in(language: Language, code: &str) -> bool {
    let outline = language.outline(code);
    !outline.has_errors() && !outline.functions().is_empty()
}
