//! A solution with four empty pieces, to start from.

use keyfit_source::Language;
use keyfit_steps::PIECES;

use crate::Lang;
use crate::words::pieces as words;

/// `None` for a language whose pieces can't be judged.
pub fn skeleton(lang: Lang, language: Language) -> Option<String> {
    let mut sections = include_str!("skeletons.txt").split("=== ");
    let section =
        sections.find_map(|it| it.split_once('\n').filter(|it| it.0.trim() == language.name))?;
    let with_its_comment = |line: &str| {
        let Some((sign, name)) = line.split_once('@') else { return format!("{line}\n") };
        let comment = match PIECES.into_iter().find(|step| step.name() == name) {
            Some(step) => words::comment(lang, step),
            None => words::opening_comment(lang),
        };
        comment.lines().map(|sentence| format!("{sign}{sentence}\n")).collect()
    };
    Some(section.1.lines().map(with_its_comment).collect())
}
