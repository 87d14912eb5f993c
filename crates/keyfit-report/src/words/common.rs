//! Words for placements and answers.

use std::io;

use keyfit::Placement;

use super::{Lang, grouped, harmless, say};

pub fn placement(lang: Lang, placement: Placement) -> String {
    let (degrees, row, col) = (placement.rotation.degrees(), placement.row, placement.col);
    let turn = match (placement.mirrored, degrees) {
        (false, 0) => say!(lang, "key not turned", "회전 없음"),
        (true, 0) => say!(lang, "key mirrored, not turned", "회전 없이 좌우만 뒤집음"),
        (false, _) => {
            say!(lang, "key turned {degrees}° clockwise", "시계 방향으로 {degrees}° 회전")
        }
        (true, _) => say!(
            lang,
            "key mirrored, then turned {degrees}° clockwise",
            "좌우로 뒤집은 뒤 시계 방향으로 {degrees}° 회전"
        ),
    };
    say!(
        lang,
        "{turn}, top-left cell at row {row}, col {col}",
        "{turn}, 왼쪽 위 칸은 {row}행 {col}열"
    )
}

pub fn outside_placement(lang: Lang) -> String {
    say!(
        lang,
        "no grooves to fill, and the key stays off the lock",
        "채울 홈이 없어 열쇠를 자물쇠 밖에 둠"
    )
}

pub fn no_placement(lang: Lang) -> String {
    say!(lang, "no placement opens the lock", "어떻게 놓아도 자물쇠가 열리지 않음")
}

pub fn placement_count(lang: Lang, count: u64) -> String {
    let (plural, count) = (if count == 1 { "" } else { "s" }, grouped(count));
    say!(lang, "{count} placement{plural} in all", "여는 방법은 모두 {count}가지")
}

pub fn disputed_case(lang: Lang) -> String {
    say!(
        lang,
        "This lock has no grooves, and the key collides wherever it touches it. keyfit says false; some accepted \
         solutions say true.",
        "이 자물쇠에는 홈이 없고, 열쇠를 어디에 걸쳐도 돌기끼리 부딪힙니다. keyfit은 false로 보지만, true를 반환하고도 \
         통과한 풀이도 있습니다.",
    )
}

/// The system's reason, in Korean too where it is a common one.
pub fn system_error(lang: Lang, kind: io::ErrorKind, text: &str) -> String {
    match kind {
        io::ErrorKind::NotFound => {
            say!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다")
        }
        io::ErrorKind::PermissionDenied => say!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => say!(lang, "it is a folder", "파일이 아니라 폴더입니다"),
        io::ErrorKind::StorageFull => say!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        _ => harmless(text),
    }
}
