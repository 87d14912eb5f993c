//! Words that several commands share, and those of `solve`.

use std::io;
use std::path::Path;

use keyfit::{Error, Placement};

use super::{Lang, counted, grouped, harmless, say};

pub(crate) fn error_label(lang: Lang) -> String {
    say!(lang, "error", "오류")
}

pub(crate) fn note_label(lang: Lang) -> String {
    say!(lang, "note", "참고")
}

pub(crate) fn placement(lang: Lang, placement: Placement) -> String {
    let placing = placing(lang, placement);
    say!(lang, "{placing}", "{placing} 놓음")
}

/// In Korean this lacks its verb, whose ending depends on the sentence.
pub(super) fn placing(lang: Lang, placement: Placement) -> String {
    let (degrees, row, col) = (placement.rotation.degrees(), placement.row, placement.col);
    let turn = match (placement.mirrored, degrees) {
        (false, 0) => say!(lang, "key not turned", "열쇠를 돌리지 않고"),
        (true, 0) => say!(lang, "key mirrored, not turned", "열쇠를 좌우로 뒤집기만 하고"),
        (false, _) => say!(lang, "key turned {degrees}° clockwise", "열쇠를 시계 방향으로 {degrees}° 돌리고"),
        (true, _) => say!(
            lang,
            "key mirrored, then turned {degrees}° clockwise",
            "열쇠를 좌우로 뒤집은 뒤 시계 방향으로 {degrees}° 돌리고"
        ),
    };
    say!(lang, "{turn}, top-left cell at row {row}, col {col}", "{turn} 왼쪽 위 칸을 {row}행 {col}열에")
}

pub(crate) fn outside_placement(lang: Lang) -> String {
    say!(lang, "no grooves to fill, and the key stays off the lock", "채울 홈이 없어 열쇠를 자물쇠 밖에 둠")
}

pub(crate) fn no_placement(lang: Lang) -> String {
    say!(lang, "no placement opens the lock", "어떻게 놓아도 자물쇠가 열리지 않음")
}

pub(crate) fn placement_count(lang: Lang, count: u64) -> String {
    let (plural, count) = (if count == 1 { "" } else { "s" }, grouped(count));
    say!(lang, "{count} placement{plural} in all", "여는 방법은 모두 {count}가지")
}

pub(crate) fn disputed_case(lang: Lang) -> String {
    say!(
        lang,
        "This lock has no grooves, and the key collides wherever it touches it. keyfit says false; some accepted \
         solutions say true, as keyfit does with --allow-outside.",
        "이 자물쇠에는 홈이 없고, 열쇠를 어디에 걸쳐도 돌기끼리 부딪힙니다. keyfit의 답은 false지만 true로 답하고 \
         통과한 풀이도 있습니다. --allow-outside를 주면 true로 답합니다.",
    )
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
                "{method} 방법으로는 이 쌍에 최대 {steps}단계가 걸려 한도({limit}단계)를 넘습니다. --method 없이 실행하세요",
            )
        }
        other => say!(lang, "the search was refused: {other}", "탐색할 수 없습니다: {other}"),
    }
}

/// The system's reason, in Korean too where it is a common one.
pub(crate) fn system_error(lang: Lang, kind: io::ErrorKind, text: &str) -> String {
    match kind {
        io::ErrorKind::NotFound => say!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => say!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => say!(lang, "it is a folder", "파일이 아니라 폴더입니다"),
        io::ErrorKind::StorageFull => say!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        _ => harmless(text),
    }
}

pub(crate) fn cannot_write(lang: Lang, path: Option<&Path>, error: &io::Error) -> String {
    let reason = system_error(lang, error.kind(), &error.to_string());
    let target =
        path.map_or_else(|| say!(lang, "standard output", "표준 출력"), |path| harmless(&path.to_string_lossy()));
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
