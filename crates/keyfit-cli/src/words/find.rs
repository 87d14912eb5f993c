//! The words of `find`.

use std::path::Path;

use keyfit::Grid;
use keyfit::internal::Pose;

use super::{Lang, harmless, say};

pub(crate) fn place(lang: Lang, row: i32, col: i32) -> String {
    say!(lang, "row {row}, col {col}", "{row}행 {col}열")
}

pub(crate) fn pose(lang: Lang, pose: Pose) -> String {
    match (pose.mirrored, pose.rotation.degrees()) {
        (false, 0) => say!(lang, "not turned", "돌리지 않음"),
        (true, 0) => say!(lang, "mirrored, not turned", "좌우로 뒤집기만 함"),
        (false, degrees) => {
            say!(lang, "turned {degrees}° clockwise", "시계 방향으로 {degrees}° 돌림")
        }
        (true, degrees) => say!(
            lang,
            "mirrored, then turned {degrees}° clockwise",
            "좌우로 뒤집은 뒤 시계 방향으로 {degrees}° 돌림"
        ),
    }
}

pub(crate) fn no_match(lang: Lang) -> String {
    say!(lang, "No match.", "일치하는 곳이 없습니다.")
}

pub(crate) fn pattern_is_larger(lang: Lang, pattern: &Grid, image: &Grid) -> String {
    let [pattern, image] =
        [pattern, image].map(|grid| format!("{}×{}", grid.height(), grid.width()));
    say!(
        lang,
        "The pattern ({pattern}) doesn't fit inside the image ({image}). The pattern is the first argument.",
        "패턴({pattern})이 이미지({image}) 안에 들어가지 않습니다. 첫 번째 인자가 패턴입니다.",
    )
}

pub(crate) fn opposite_matches(lang: Lang) -> String {
    say!(
        lang,
        "With 0 and 1 exchanged there is a match. If the picture was read the wrong way round, add or remove --invert.",
        "0과 1을 맞바꾸면 일치하는 곳이 있습니다. 그림의 두 색을 반대로 읽은 것이라면 --invert를 붙이거나 빼세요.",
    )
}

pub(crate) fn mostly_dark(lang: Lang) -> String {
    say!(
        lang,
        "The picture is mostly dark, and dark was read as 1. If its shapes are white on black, add --invert.",
        "그림 대부분이 어두운 색이고, 어두운 색은 1로 읽었습니다. 검은 바탕에 흰 도형이라면 --invert를 붙이세요.",
    )
}

pub(crate) fn dark_cells_matter(lang: Lang) -> String {
    say!(
        lang,
        "The mask's dark pixels are the cells that are compared. If it marks them in white, add --invert.",
        "마스크에서 어둡게 칠한 칸만 비교합니다. 비교할 칸을 흰색으로 표시했다면 --invert를 붙이세요.",
    )
}

pub(crate) fn empty_mask(lang: Lang) -> String {
    say!(
        lang,
        "The mask has no 1, so no cell is compared and every place matches.",
        "마스크에 1이 없어 비교할 칸이 없으므로 모든 자리가 일치합니다.",
    )
}

/// To follow the error of a wildcard in the pattern.
pub(crate) fn use_a_mask(lang: Lang) -> String {
    say!(
        lang,
        "\nFor cells that don't matter, write 0 here, and give a --mask that has 0 for them.",
        "\n어떤 값이든 상관없는 칸은 여기에 0으로 적고, 그 칸이 0인 --mask를 함께 주세요.",
    )
}

pub(crate) fn paste_now(lang: Lang) -> String {
    say!(
        lang,
        "Paste the grid, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).",
        "격자를 붙여 넣고 새 줄에서 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).",
    )
}

pub(crate) fn stdin_twice(lang: Lang) -> String {
    say!(
        lang,
        "only one of PATTERN, IMAGE and --mask can be standard input",
        "PATTERN, IMAGE, --mask 가운데 하나에만 표준 입력을 쓸 수 있습니다",
    )
}

pub(crate) fn not_a_png(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(
        lang,
        "{path} exists and is not a PNG, so it is left as it is. Give --png another name",
        "{path} 파일이 이미 있는데 PNG가 아니어서 덮어쓰지 않습니다. --png에 다른 이름을 지정하세요"
    )
}

pub(crate) fn picture_written(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(lang, "The picture is in {path}", "그림을 저장했습니다: {path}")
}
