//! Files of saved cases: JSON Lines of `key`, `lock` and `expected`.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use keyfit_check::cases::Case;
use keyfit_check::formats;
use keyfit_read::{Pairs, ReadError, Role};
use keyfit_report::Lang;
use serde_json::Value;

use super::{Stop, console, files};
use crate::source::Source;
use crate::words::{counted, read::in_full, say, shown};

fn stop(lang: Lang, path: &Path, error: &ReadError) -> Stop {
    Stop::Error(in_full(lang, &Source::File(path.into()), error))
}

/// The cases within the contest's limits. Any form that `solve` reads will do.
pub(super) fn read(lang: Lang, path: &Path) -> Result<Vec<Case>, Stop> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0) {
        return Ok(Vec::new());
    }
    let (mut cases, mut skipped, mut notes) = (Vec::new(), 0, console::Notes::default());
    for pair in Source::File(path.into()).pairs().map_err(|error| stop(lang, path, &error))? {
        let pair = pair.map_err(|error| stop(lang, path, &error))?;
        notes.tell(lang, &pair.notes);
        match Case::new(&pair.key, &pair.lock) {
            Some(case) => cases.push(case),
            None => skipped += 1,
        }
    }
    if skipped > 0 {
        let english = counted(skipped, "case");
        let note = say!(
            lang,
            "Skipped {english} outside the contest's limits (squares, 3 ≤ M ≤ N ≤ 20).",
            "문제의 제한(정사각형, 3 ≤ M ≤ N ≤ 20)을 벗어난 케이스 {skipped}개는 건너뜁니다.",
        );
        console::note(lang, &note);
    }
    Ok(cases)
}

/// What a file to be added to holds: its text and its cases. It need not exist.
pub(super) fn existing(lang: Lang, path: &Path) -> Result<(String, Vec<Case>), Stop> {
    let refusal = || {
        let path = shown(path);
        Stop::Error(say!(
            lang,
            "{path} exists and is not JSON Lines of `key` and `lock` in UTF-8, so cases can't be added to it",
            "{path} 파일이 이미 있는데 케이스 파일(`key`와 `lock`이 든 UTF-8 JSON Lines)이 아니어서 케이스를 덧붙일 수 없습니다",
        ))
    };
    let bytes = match fs::metadata(path) {
        // A device or a pipe holds nothing that could be kept.
        Ok(file) if !file.is_file() && !file.is_dir() => Vec::new(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        _ => fs::read(path).map_err(|error| stop(lang, path, &error.into()))?,
    };
    let text =
        String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(refusal)?;
    if text.trim().is_empty() {
        return Ok((text, Vec::new()));
    }
    // A line that is no JSON may be a case that was cut off. Any other JSON is something else.
    let mut values = text
        .lines()
        .flat_map(|line| serde_json::from_str(line.trim_start_matches('\u{FEFF}')))
        .peekable();
    let has_grid = |value: &Value, role| {
        let mut fields = value.as_object().into_iter().flatten();
        fields.any(|(name, grid)| Role::in_name(name) == Some(role) && grid.is_array())
    };
    let is_a_case = |value: Value| has_grid(&value, Role::Key) && has_grid(&value, Role::Lock);
    if values.peek().is_none() || !values.all(is_a_case) {
        return Err(refusal());
    }
    let pairs =
        Source::File(path.into()).pairs().ok().filter(Pairs::is_json_lines).ok_or_else(refusal)?;
    Ok((text, pairs.flatten().filter_map(|pair| Case::new(&pair.key, &pair.lock)).collect()))
}

/// Adds the cases that the file lacks, and counts them. Its own lines stay byte for byte, even ones that can't be read.
pub(super) fn add(
    lang: Lang,
    path: &Path,
    cases: impl Iterator<Item = Case>,
) -> Result<usize, Stop> {
    let _lock = files::Lock::on(path);
    let (mut text, known) = existing(lang, path)?;
    let mut known = BTreeSet::from_iter(known);
    let new: Vec<Case> = cases.filter(|&case| known.insert(case)).collect();
    if !new.is_empty() {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text.extend(new.iter().map(formats::case_file_line));
        files::write(lang, path, text.as_bytes())?;
    }
    Ok(new.len())
}

pub(super) fn say_saved(lang: Lang, path: &Path, count: usize) {
    let (path, cases) = (shown(path), counted(count, "new case"));
    console::say(&say!(
        lang,
        "Saved {cases} in {path}.",
        "{path}에 새 케이스 {count}개를 저장했습니다.",
    ));
}
