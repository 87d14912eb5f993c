//! Says where an input's error is: the file, and the line with a caret.

use keyfit_read::{Problem, ReadError};
use keyfit_report::words::read::problem;
use unicode_width::UnicodeWidthStr;

use super::{Lang, harmless, say};
use crate::source::Source;

fn source_name(lang: Lang, source: &Source) -> String {
    match source {
        Source::Stdin => say!(lang, "<stdin>", "<표준 입력>"),
        Source::File(path) => harmless(&path.to_string_lossy()),
        Source::Literal { position, .. } => {
            say!(lang, "<argument {position}>", "<{position}번째 인자>")
        }
    }
}

/// `file:3:7: cause`, then the line with a caret under the place.
pub(crate) fn in_full(lang: Lang, source: &Source, error: &ReadError) -> String {
    let (name, problem) = (source_name(lang, source), problem(lang, &error.problem));
    if error.problem == Problem::OnlyASolution {
        let file = if let Source::File(_) = source { &name } else { "-" };
        return say!(
            lang,
            "{name}: {problem}. To test it, run: keyfit check {file}",
            "{name}: {problem}. 풀이를 검사하려면 다음을 실행하세요: keyfit check {file}",
        );
    }
    let Some(place) = error.place else { return format!("{name}: {problem}") };
    let mut text = format!("{name}:{}:{}: {problem}", place.line, place.column);
    if let Some(excerpt) =
        error.excerpt.as_ref().filter(|excerpt| excerpt.before.len() + excerpt.after.len() > 0)
    {
        let (line, before, after) =
            (place.line.to_string(), harmless(&excerpt.before), harmless(&excerpt.after));
        text += &format!(
            "\n {line} | {before}{after}\n {} | {}^",
            " ".repeat(line.len()),
            " ".repeat(before.width())
        );
    }
    text
}
