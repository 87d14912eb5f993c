//! Words that several commands share, and those of `solve`.

use std::io;
use std::path::Path;

use keyfit::Error;
use keyfit_report::words::common::system_error;

use super::{Lang, counted, grouped, harmless, say};

pub(crate) fn error_label(lang: Lang) -> String {
    say!(lang, "error", "오류")
}

pub(crate) fn note_label(lang: Lang) -> String {
    say!(lang, "note", "참고")
}

pub(crate) fn pairs_done(lang: Lang, pairs: usize) -> String {
    let (english, number) = (counted(pairs, "pair"), grouped(pairs));
    say!(lang, "{english} answered", "{number}쌍 풀이 완료")
}

pub(crate) fn nothing_to_read(lang: Lang, command: &str) -> String {
    say!(
        lang,
        "no grids were given. Type one of these:\n  \
         keyfit {command} \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"\n  \
         keyfit {command} case.txt\n  \
         keyfit {command} -        then paste, and end with Ctrl-D (Windows: Ctrl-Z, Enter)",
        "열쇠와 자물쇠가 없습니다. 다음 중 하나처럼 입력하세요.\n  \
         keyfit {command} \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"\n  \
         keyfit {command} case.txt\n  \
         keyfit {command} -        붙여 넣은 뒤 Ctrl-D (Windows는 Ctrl-Z, Enter)",
    )
}

pub(crate) fn paste_now(lang: Lang) -> String {
    say!(
        lang,
        "Paste the key and the lock, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).",
        "열쇠와 자물쇠를 붙여 넣고 새 줄에서 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).",
    )
}

pub(crate) fn stdin_twice(lang: Lang) -> String {
    say!(
        lang,
        "standard input can't be both KEY and LOCK. Give one `-` to read a pair from it",
        "표준 입력을 KEY와 LOCK에 함께 쓸 수 없습니다. 한 쌍을 읽으려면 `-` 하나만 주세요",
    )
}

pub(crate) fn refusal(lang: Lang, error: &Error) -> String {
    match error {
        Error::TooSlow { method, steps, limit, .. } => {
            let (steps, limit) = (grouped(steps), grouped(limit));
            say!(
                lang,
                "the {method} method could take {steps} steps on this pair, past its limit of {limit}. Leave out --method",
                "{method} 방법으로는 이 입력을 푸는 데 최대 {steps}단계가 걸려 한도({limit}단계)를 넘습니다. --method 없이 실행하세요",
            )
        }
        Error::MaskSize { found, expected, .. } => {
            let [found, expected] =
                [found, expected].map(|(height, width)| format!("{height}×{width}"));
            say!(
                lang,
                "the mask is {found}; expected {expected}, the size of the pattern",
                "마스크 크기가 {found}입니다. 패턴과 같은 {expected} 크기여야 합니다",
            )
        }
        other => say!(lang, "the search was refused: {other}", "탐색할 수 없습니다: {other}"),
    }
}

pub(crate) fn cannot_write(lang: Lang, path: Option<&Path>, error: &io::Error) -> String {
    let reason = system_error(lang, error.kind(), &error.to_string());
    let target = path.map_or_else(
        || say!(lang, "standard output", "표준 출력"),
        |path| harmless(&path.to_string_lossy()),
    );
    say!(lang, "can't write {target}: {reason}", "{target}에 쓸 수 없습니다: {reason}")
}

pub(crate) fn would_overwrite_input(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(
        lang,
        "{path} is also an input, and would be overwritten",
        "{path} 파일은 입력으로도 쓰이므로 덮어쓸 수 없습니다"
    )
}

pub(crate) fn not_our_page(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(
        lang,
        "{path} exists and is not a page that keyfit wrote, so it is left as it is. Give --html another name",
        "{path} 파일이 이미 있는데 keyfit이 만든 페이지가 아니어서 덮어쓰지 않습니다. --html에 다른 이름을 지정하세요"
    )
}

pub(crate) fn allow_outside_hint(lang: Lang) -> String {
    say!(
        lang,
        "With --allow-outside, keyfit says true.",
        "--allow-outside를 붙이면 keyfit도 true로 답합니다."
    )
}
