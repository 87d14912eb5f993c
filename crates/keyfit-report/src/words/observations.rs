//! Words for the maps of what a solution does, and for what its failures have in common.

use keyfit::Rotation;
use keyfit_check::observe::{FitMap, Flaw, FlawMap, Mark, Pattern, Shared, Trait};

use super::causes::{edge_names, no_fit_at};
use super::{Lang, hints, say};

pub fn fits_title(lang: Lang, map: &FitMap) -> String {
    let (key, lock) = (map.key_side, map.lock_side);
    say!(
        lang,
        "Does it find a fit that is only here? By the row and column of the top-left cell of a {key}×{key} key, on a {lock}×{lock} lock:",
        "열쇠가 맞는 위치가 딱 하나일 때, 코드가 그 위치를 찾는지 놓치는지 표시했습니다. 숫자는 {lock}×{lock} 자물쇠에서 {key}×{key} 열쇠의 왼쪽 위 칸이 놓이는 행과 열입니다.",
    )
}

pub fn flaws_title(lang: Lang, map: &FlawMap) -> String {
    let (key, lock) = (map.key_side, map.marks.len());
    say!(
        lang,
        "Does it notice a flaw that is only here? By the cell of a {lock}×{lock} lock, under a {key}×{key} key:",
        "맞지 않는 칸이 딱 하나일 때, 코드가 그 칸을 찾는지 놓치는지 표시했습니다. 숫자는 {key}×{key} 열쇠를 올려놓은 {lock}×{lock} 자물쇠의 행과 열입니다.",
    )
}

pub fn rotation(lang: Lang, rotation: Rotation) -> String {
    match rotation.degrees() {
        0 => say!(lang, "Not turned", "회전 없음"),
        degrees => say!(lang, "Turned {degrees}°", "{degrees}° 회전"),
    }
}

pub fn flaw(lang: Lang, flaw: Flaw) -> String {
    match flaw {
        Flaw::Collision => say!(lang, "Collision", "돌기끼리 충돌"),
        Flaw::UnfilledGroove => say!(lang, "Unfilled groove", "못 채운 홈"),
    }
}

pub fn mark(lang: Lang, mark: Mark) -> String {
    match mark {
        Mark::Always => say!(lang, "yes", "찾음"),
        Mark::Sometimes => say!(lang, "sometimes", "가끔 놓침"),
        Mark::Never => say!(lang, "no", "놓침"),
        Mark::NoAnswer => say!(lang, "crash, or no answer", "에러 또는 응답 없음"),
        Mark::Untested => say!(lang, "not tested", "확인 못 함"),
    }
}

pub fn pattern(lang: Lang, pattern: &Pattern) -> String {
    let listed = |lines: &[i32]| lines.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
    // In Korean, with its particle.
    let object = |flaw: &Flaw| match flaw {
        Flaw::Collision => say!(lang, "a collision", "충돌을"),
        Flaw::UnfilledGroove => say!(lang, "an unfilled groove", "못 채운 홈을"),
    };
    match pattern {
        Pattern::FindsNoFit => say!(
            lang,
            "It finds none of the fits below.",
            "열쇠가 맞는 위치를 아래에서 하나도 찾지 못합니다."
        ),
        Pattern::NoFitAtRotations(rotations) => no_fit_at(lang, rotations),
        Pattern::NoFitAtRows(rows) => {
            let rows = listed(rows);
            say!(
                lang,
                "It finds no fit with the key's top at row {rows}.",
                "열쇠의 맨 윗줄이 {rows}행에 놓여야 맞는 경우를 찾지 못합니다."
            )
        }
        Pattern::NoFitAtColumns(cols) => {
            let cols = listed(cols);
            say!(
                lang,
                "It finds no fit with the key's left at column {cols}.",
                "열쇠의 맨 왼쪽 줄이 {cols}열에 놓여야 맞는 경우를 찾지 못합니다."
            )
        }
        Pattern::FitsOnlyOnDiagonal => say!(
            lang,
            "It finds a fit only where the key's row equals its column, as if one offset served for both.",
            "행 번호와 열 번호가 같은 위치만 찾습니다. 가로와 세로 이동에 같은 값을 쓰는 것 같습니다.",
        ),
        Pattern::MissesSomeFits { found, all } => say!(
            lang,
            "It reliably finds {found} of the {all} fits below.",
            "아래 {all}곳 중 매번 제대로 찾는 위치는 {found}곳뿐입니다.",
        ),
        Pattern::NeverNotices(flaw) => {
            let flaw = object(flaw);
            say!(
                lang,
                "It never notices {flaw} that is the only flaw.",
                "나머지 칸이 모두 맞으면 {flaw} 항상 놓칩니다."
            )
        }
        Pattern::BlindInRows(flaw, rows) => {
            let (flaw, rows) = (object(flaw), listed(rows));
            say!(
                lang,
                "It overlooks {flaw} in row {rows} of the lock.",
                "자물쇠의 {rows}행에서는 {flaw} 놓칩니다."
            )
        }
        Pattern::BlindInColumns(flaw, cols) => {
            let (flaw, cols) = (object(flaw), listed(cols));
            say!(
                lang,
                "It overlooks {flaw} in column {cols} of the lock.",
                "자물쇠의 {cols}열에서는 {flaw} 놓칩니다."
            )
        }
        Pattern::NoticesOnlyOnDiagonal(flaw) => {
            let flaw = object(flaw);
            say!(
                lang,
                "It notices {flaw} only on the lock's diagonal.",
                "자물쇠의 대각선에서만 {flaw} 찾아냅니다."
            )
        }
        Pattern::SometimesOverlooks(flaw) => {
            let flaw = object(flaw);
            say!(lang, "It sometimes overlooks {flaw}.", "{flaw} 놓칠 때가 있습니다.")
        }
    }
}

pub fn shared(lang: Lang, shared: &Shared) -> String {
    let count = shared.failures;
    let traits = shared
        .traits
        .iter()
        .map(|&one_trait| shared_trait(lang, one_trait))
        .collect::<Vec<_>>()
        .join("; ");
    let sentence = say!(
        lang,
        "In all {count} such failures, {traits}.",
        "이렇게 틀린 케이스 {count}개의 공통점: {traits}."
    );
    if shared.traits.contains(&Trait::KeyIsSmaller) {
        format!("{sentence} {}", hints::sizes(lang))
    } else {
        sentence
    }
}

/// For a finding of which nothing else can be said.
pub fn no_pattern(lang: Lang) -> String {
    say!(
        lang,
        "Its failures follow no pattern that keyfit knows. Run the failing input yourself, and print what your code has at the placement drawn above.",
        "뚜렷한 원인을 찾지 못했습니다. 반례를 직접 실행하면서, 열쇠가 위 그림처럼 놓였을 때의 변수 값을 출력해 보세요.",
    )
}

fn shared_trait(lang: Lang, shared: Trait) -> String {
    let parity =
        |is_odd| if is_odd { say!(lang, "odd", "홀수") } else { say!(lang, "even", "짝수") };
    match shared {
        Trait::Opens(true) => say!(lang, "the lock opens", "자물쇠가 열림"),
        Trait::Opens(false) => say!(lang, "the lock stays shut", "자물쇠가 열리지 않음"),
        Trait::NoGrooves => say!(lang, "the lock has no grooves", "자물쇠에 홈이 없음"),
        Trait::OneGroove => say!(lang, "the lock has just one groove", "자물쇠의 홈이 하나뿐임"),
        Trait::KeyIsSmaller => {
            say!(lang, "the key is smaller than the lock", "열쇠가 자물쇠보다 작음")
        }
        Trait::SameSides => {
            say!(lang, "the key is as large as the lock", "열쇠와 자물쇠의 크기가 같음")
        }
        Trait::LockAtLeast(side) => {
            say!(lang, "the lock's side is at least {side}", "자물쇠의 크기가 {side} 이상임")
        }
        Trait::KeyAtLeast(side) => {
            say!(lang, "the key's side is at least {side}", "열쇠의 크기가 {side} 이상임")
        }
        Trait::LockIsOdd(is_odd) => {
            let parity = parity(is_odd);
            say!(lang, "the lock's side is {parity}", "자물쇠의 크기가 {parity}임")
        }
        Trait::KeyIsOdd(is_odd) => {
            let parity = parity(is_odd);
            say!(lang, "the key's side is {parity}", "열쇠의 크기가 {parity}임")
        }
        Trait::HangsOver(edges) => {
            let edges = edge_names(lang, edges);
            say!(
                lang,
                "the key must hang over the {edges} edge",
                "열쇠가 {edges} 밖으로 나가야 열림"
            )
        }
        Trait::NeedsNoOverhang => {
            say!(lang, "the key must lie wholly on the lock", "열쇠 전체가 자물쇠 안에 놓여야 열림")
        }
        Trait::Needs(rotation) => {
            let degrees = rotation.degrees();
            say!(lang, "the key must be at {degrees}°", "열쇠가 {degrees}°일 때만 열림")
        }
        Trait::MirroredFits => say!(lang, "the mirrored key would fit", "열쇠를 뒤집으면 맞음"),
        Trait::OnlyCollides => say!(
            lang,
            "some placement fills every groove but collides",
            "홈은 다 채우지만 충돌하는 배치가 있음"
        ),
        Trait::OnlyLeavesGrooves => say!(
            lang,
            "the closest placement has no collision but leaves a groove",
            "가장 잘 맞게 놓으면 충돌은 없지만 못 채운 홈이 남음"
        ),
    }
}
