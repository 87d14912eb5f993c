//! Says where an input's error is: the file, and the line with a caret.

use keyfit_read::{Problem, ReadError};
use keyfit_report::words::read::problem;
use unicode_width::UnicodeWidthStr;

use super::{Lang, harmless, say, shown};
use crate::source::{Argument, Source};

pub(crate) fn source_name(lang: Lang, source: &Source) -> String {
    match source {
        Source::Stdin => say!(lang, "<stdin>", "<표준 입력>"),
        Source::File(path) => shown(path),
        Source::Literal { argument: Argument::Mask, .. } => "<--mask>".into(),
        Source::Literal { argument: Argument::At(position), .. } => {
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
    if let Problem::NotTwoToned { threshold, .. } = error.problem {
        return say!(
            lang,
            "{name}: {problem}. To read it anyway, add --threshold {threshold}: pixels darker than that are then 1",
            "{name}: {problem}. 이대로 읽으려면 --threshold {threshold} 옵션을 붙이세요. 그보다 어두운 픽셀을 1로 읽습니다",
        );
    }
    if error.problem == Problem::MissingFile && name.chars().all(|c| "01.#/, ".contains(c)) {
        return say!(
            lang,
            "{name}: {problem}. To give the grid itself, write it as a list, such as \"[[0,1,0]]\"",
            "{name}: {problem}. 격자를 직접 적으려면 \"[[0,1,0]]\"처럼 배열로 적으세요",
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
