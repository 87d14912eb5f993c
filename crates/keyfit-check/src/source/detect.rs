//! Tells what a file is: by its name if that says, and otherwise by its content.

use super::outline::Outline;
use super::{NoProgram, markdown};
use crate::Language::{self, Cpp, Java, JavaScript, Kotlin, Python};

/// Extensions of languages that only a program of the user's own can run. Some of these would pass
/// for one of ours.
const FOREIGN: &str = "c cs dart go php rb rs scala swift ts";

/// Text that hardly occurs in the other languages.
const CLUES: [(Language, &[&str]); 5] = [
    (Python, &["def ", " in range(", "return False", "return True", "elif "]),
    (JavaScript, &["function ", ") =>", "===", "!==", "console.log"]),
    (Cpp, &["#include", "vector<", "using namespace", "bool "]),
    (Java, &["boolean ", "import java", "System.out", "new int["]),
    (Kotlin, &["fun ", "IntArray", "): Boolean"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Code(Language),
    /// Markdown, with code in fences.
    Post,
    Notebook,
}

pub(super) fn kind_of(name: &str, text: &str, chosen: Option<Language>) -> Result<Kind, NoProgram> {
    let name = name.to_ascii_lowercase();
    // Windows's Notepad saves `sol.py` as `sol.py.txt`.
    let bare_name = name.strip_suffix(".txt").unwrap_or(&name);
    let extension = bare_name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if let Some(language) = Language::of_extension(extension) {
        return Ok(Kind::Code(chosen.unwrap_or(language)));
    }
    if extension == "ipynb"
        || (text.trim_start().starts_with('{') && text.contains("\"cell_type\""))
    {
        return Ok(Kind::Notebook);
    }
    if chosen.is_none() && FOREIGN.split(' ').any(|foreign| foreign == extension) {
        return Err(NoProgram::UnknownLanguage);
    }
    // A program may have a fence in a comment.
    let is_program = || Language::ALL.into_iter().any(|language| is_program_in(language, text));
    if markdown::has_fence(text) && (matches!(extension, "md" | "markdown") || !is_program()) {
        return Ok(Kind::Post);
    }
    chosen.or_else(|| language_of(text)).map(Kind::Code).ok_or(NoProgram::UnknownLanguage)
}

/// The one language in which `code` is a program. For a draft with errors, that with the most clues.
pub(super) fn language_of(code: &str) -> Option<Language> {
    // The grammar of C++ takes much of JavaScript, with `function` and `let` as types. Real C++ has a clue.
    let is_possible = |language| language != Cpp || clues_to(Cpp, code) > 0;
    let parsed: Vec<Language> = Language::ALL
        .into_iter()
        .filter(|&language| is_possible(language) && is_program_in(language, code))
        .collect();
    if let [only] = parsed[..] {
        return Some(only);
    }
    let candidates = if parsed.is_empty() { &Language::ALL[..] } else { &parsed };
    let mut scores: Vec<(usize, Language)> =
        candidates.iter().map(|&language| (clues_to(language, code), language)).collect();
    scores.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    (scores[0].0 > scores[1].0).then_some(scores[0].1)
}

fn clues_to(language: Language, code: &str) -> usize {
    let own = CLUES.iter().filter(|(owner, _)| *owner == language).flat_map(|(_, clues)| *clues);
    own.filter(|&clue| code.contains(clue)).count()
}

fn is_program_in(language: Language, code: &str) -> bool {
    let outline = Outline::new(language, code);
    !outline.has_errors() && !outline.functions().is_empty()
}
