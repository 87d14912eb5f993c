//! What is in the editor, or is to be put there.

use keyfit_report::page::in_both;
use keyfit_report::words;
use keyfit_source::{Language, NoProgram, PostedSolution, SourceCode, SourceNote};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Done, failure};

/// Without a language, that is told from the text.
#[derive(Deserialize)]
pub(crate) struct Code {
    text: String,
    language: Option<String>,
}

impl Code {
    pub(crate) fn read(&self) -> Result<SourceCode, Value> {
        let language = self.language.as_deref().and_then(Language::named);
        SourceCode::read("solution", &self.text, language).map_err(|problem| no_program(&problem))
    }

    /// Its language, a post's solutions, and the user's own part of a self-test.
    pub(crate) fn describe(&self) -> Done {
        let own = keyfit_source::self_test::removed_from(&self.text);
        let source = self.read()?;
        Ok(json!({
            "language": source.language.name, "program": source.text,
            "choices": choices(&source, &self.text), "withoutSelfTest": own,
        }))
    }
}

/// The program in a dropped file, and what a check of that program alone would no longer say.
pub(crate) fn open(name: &str, bytes: &[u8]) -> Done {
    let contents = keyfit_read::decode_whole(bytes);
    let source = SourceCode::read(name, &contents, None).map_err(|problem| no_program(&problem))?;
    let text = source.program();
    let later = SourceCode::read("solution", &text, Some(source.language));
    let later_notes = later.map(|later| later.notes).unwrap_or_default();
    let notes = |lang| {
        let only_now = source.notes.iter().filter(|note| !later_notes.contains(note));
        let without_choice = only_now.filter(|note| !is_a_choice(note));
        without_choice.map(|note| words::source::note(lang, note, &source.layout)).collect()
    };
    Ok(json!({
        "text": text, "language": source.language.name,
        "notes": in_both(notes), "choices": choices(&source, &contents),
    }))
}

fn is_a_choice(note: &SourceNote) -> bool {
    matches!(note, SourceNote::OneOfSeveral(_))
}

/// Empty unless `text` is a post with several solutions.
fn choices(source: &SourceCode, text: &str) -> Vec<Value> {
    if !source.notes.iter().any(is_a_choice) {
        return Vec::new();
    }
    let choice = |PostedSolution { line, language, program }| json!({"line": line, "language": language.name, "text": program});
    let text = text.replace("\r\n", "\n").replace('\u{A0}', " ");
    keyfit_source::solutions_in_post(&text).into_iter().map(choice).collect()
}

pub(crate) fn no_program(problem: &NoProgram) -> Value {
    failure(|lang| match problem {
        NoProgram::UnknownLanguage => words::page::unknown_language(lang),
        _ => words::source::no_program(lang, &words::page::your_code(lang), problem),
    })
}
