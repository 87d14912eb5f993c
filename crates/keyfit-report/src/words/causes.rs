//! For each cause, what the solution was seen to do. That is fact; `hints` has the guesses.

use keyfit::Rotation;
use keyfit::internal::Pose;
use keyfit_check::diagnosis::{Cause, Edges};

use super::{Lang, bytes, say};

/// With the cause's name.
pub fn behaviour(lang: Lang, cause: Cause) -> String {
    format!("{} ({})", sentences(lang, cause), cause.name())
}

pub fn sentences(lang: Lang, cause: Cause) -> String {
    match cause {
        Cause::NoGrooves => say!(
            lang,
            "It fails on every lock without grooves. Such a lock opens wherever the key touches it without a collision.",
            "홈이 하나도 없는 자물쇠에서 항상 틀립니다. 이런 자물쇠는 돌기가 부딪히지 않게 걸치기만 하면 열립니다.",
        ),
        Cause::UnequalSizes => say!(
            lang,
            "It fails only when the key is smaller than the lock (M\u{A0}<\u{A0}N).",
            "열쇠가 자물쇠보다 작을 때(M\u{A0}<\u{A0}N)만 틀립니다.",
        ),
        Cause::TooSlow { printing: None } => say!(
            lang,
            "Small cases end in time, and this large one doesn't.",
            "작은 입력은 제때 끝나지만 큰 입력에서는 너무 느립니다.",
        ),
        Cause::TooSlow { printing: Some(printed) } => {
            let printed = bytes(printed);
            say!(
                lang,
                "It is too slow on this large case, and prints {printed} in its first second there.",
                "큰 입력에서 너무 느립니다. 처음 1초 동안 출력한 양만 {printed}입니다.",
            )
        }
        Cause::MissingRotations(tried) => {
            let missing =
                Rotation::ALL.into_iter().filter(|&rotation| !tried.contains(Pose::turn(rotation)));
            no_fit_at(lang, &missing.collect::<Vec<_>>())
        }
        Cause::FlipsForTurns(_) => say!(
            lang,
            "It takes some fits of the mirrored key, and misses some of the real one.",
            "열쇠를 뒤집어야 맞는 경우를 통과시키기도 하고, 돌려서 맞는 경우를 놓치기도 합니다.",
        ),
        Cause::AlsoMirrors(_) => say!(
            lang,
            "It also takes fits of the mirrored key. A key is turned, but never flipped over.",
            "열쇠를 뒤집어야 맞는 경우까지 통과시킵니다. 열쇠는 돌릴 수만 있고 뒤집을 수는 없습니다.",
        ),
        Cause::TurnRepeatsIndex(broken) => {
            let degrees = broken.rotation.degrees();
            say!(
                lang,
                "At {degrees}° clockwise it tries a grid that is not the turned key. The other three rotations are right.",
                "열쇠를 시계 방향으로 {degrees}° 돌릴 때 엉뚱한 모양이 나옵니다. 나머지 세 방향은 맞습니다.",
            )
        }
        Cause::StartsLate(edges) => {
            let edges = edge_names(lang, edges);
            say!(
                lang,
                "The slide starts one late: it misses each fit with just one line of the key over the lock's {edges} edge.",
                "이동을 한 칸 늦게 시작해서, 열쇠가 자물쇠의 {edges} 끝에 한 줄만 걸치는 위치를 놓칩니다.",
            )
        }
        Cause::StopsEarly(edges) => {
            let edges = edge_names(lang, edges);
            say!(
                lang,
                "The slide stops one early: it misses each fit with just one line of the key over the lock's {edges} edge.",
                "이동을 한 칸 일찍 끝내서, 열쇠가 자물쇠의 {edges} 끝에 한 줄만 걸치는 위치를 놓칩니다.",
            )
        }
        Cause::NoOverhang(edges) => {
            let edges = edge_names(lang, edges);
            say!(
                lang,
                "It misses each fit in which the key hangs over the lock's {edges} edge.",
                "열쇠가 자물쇠의 {edges} 밖으로 나가야 맞는 경우를 모두 놓칩니다.",
            )
        }
        Cause::SlidesByKeySide(_) => say!(
            lang,
            "On a lock larger than the key, the slide ends before the lock does.",
            "자물쇠가 열쇠보다 크면 열쇠를 자물쇠 끝까지 움직이지 않습니다.",
        ),
        Cause::ChecksKeySizedArea => say!(
            lang,
            "Only the lock's top-left M×M cells affect its answer.",
            "자물쇠의 왼쪽 위 M×M 칸만 검사합니다.",
        ),
        Cause::TurnsByLockSide => say!(
            lang,
            "On a lock larger than the key, the slide of the turned key is off by N-M cells.",
            "자물쇠가 열쇠보다 크면 돌린 열쇠의 이동 범위가 N-M칸 밀립니다.",
        ),
        Cause::OverhangCollides => say!(
            lang,
            "It rejects each placement with a bump beyond the lock's edge. Such bumps don't matter.",
            "열쇠의 돌기가 자물쇠 밖으로 나가면 실패로 처리합니다. 밖으로 나간 돌기는 자물쇠를 여는 데 영향을 주지 않습니다.",
        ),
        Cause::CollisionsIgnored => say!(
            lang,
            "It accepts a placement that fills every groove, even if bumps collide.",
            "홈만 다 채워지면 돌기가 부딪혀도 통과시킵니다.",
        ),
        Cause::CollisionsOnlyAmongGrooves => say!(
            lang,
            "It notices a collision only within the rectangle around the grooves.",
            "홈을 감싸는 직사각형 안에서만 충돌을 찾아냅니다.",
        ),
        Cause::CollisionSkipsLine { .. } => say!(
            lang,
            "It notices a collision only if a groove comes after it in the same row or column.",
            "돌기가 부딪혀도 같은 줄 뒤쪽에 홈이 없으면 그냥 넘어갑니다.",
        ),
        Cause::CollisionEndsScan(_) => say!(
            lang,
            "It overlooks a collision that comes after the last groove.",
            "마지막 홈을 채운 뒤에 나오는 충돌을 놓칩니다.",
        ),
        Cause::UncoveredGroovesIgnored { .. } => say!(
            lang,
            "It overlooks grooves that the key doesn't cover.",
            "열쇠가 덮지 않은 곳에 홈이 남아 있어도 그냥 넘어갑니다.",
        ),
        Cause::GroovesIgnored => say!(
            lang,
            "It accepts a placement without a collision, even if grooves stay unfilled.",
            "돌기만 부딪히지 않으면 못 채운 홈이 있어도 통과시킵니다.",
        ),
        Cause::ShiftsInOwnFrame { .. } => say!(
            lang,
            "It answers as if the bumps that leave the key's own M×M square were gone.",
            "열쇠를 옮길 때 M×M 배열 밖으로 밀려난 돌기를 없는 셈 칩니다.",
        ),
        Cause::JoinsCoordinates(_) => say!(
            lang,
            "It takes (1,\u{A0}10) and (11,\u{A0}0) for the same cell.",
            "(1,\u{A0}10)과 (11,\u{A0}0)을 같은 칸으로 봅니다.",
        ),
        Cause::AnchorsFirstBump(_) => say!(
            lang,
            "It misses each fit in which the key's first bump lies beyond the lock.",
            "열쇠의 첫 번째 돌기가 자물쇠 밖에 놓여야 맞는 경우를 모두 놓칩니다.",
        ),
        Cause::NoSlideOnEqualCounts => say!(
            lang,
            "When the key has as many bumps as the lock has grooves, it doesn't slide the key.",
            "열쇠의 돌기 수와 자물쇠의 홈 수가 같으면 열쇠를 움직여 보지 않습니다.",
        ),
        Cause::Always(answer) => say!(
            lang,
            "Its answer was {answer} for every lock with grooves that was tried.",
            "자물쇠에 홈이 있으면 어떤 입력을 넣어 봐도 {answer}만 반환했습니다.",
        ),
    }
}

pub(super) fn no_fit_at(lang: Lang, rotations: &[Rotation]) -> String {
    if rotations == [Rotation::R0] {
        return say!(
            lang,
            "It finds no fit with the key not turned.",
            "회전 없이(0°) 맞는 경우를 찾지 못합니다."
        );
    }
    let angles: Vec<String> =
        rotations.iter().map(|rotation| format!("{}°", rotation.degrees())).collect();
    let angles = angles.join(", ");
    say!(
        lang,
        "It finds no fit with the key turned {angles} clockwise.",
        "열쇠를 시계 방향으로 {angles} 돌려야 맞는 경우를 찾지 못합니다.",
    )
}

pub(super) fn edge_names(lang: Lang, edges: Edges) -> String {
    let all = [
        (edges.top, say!(lang, "top", "위쪽")),
        (edges.left, say!(lang, "left", "왼쪽")),
        (edges.bottom, say!(lang, "bottom", "아래쪽")),
        (edges.right, say!(lang, "right", "오른쪽")),
    ];
    let names: Vec<String> =
        all.into_iter().filter(|(is_meant, _)| *is_meant).map(|(_, name)| name).collect();
    let names = names.join(&say!(lang, " or ", "이나 "));
    if edges.of_turned_lock {
        say!(lang, "{names} (as your code turns it)", "{names}(코드에서 돌린 방향 기준)")
    } else {
        names
    }
}

/// For a table. In English, the name in JSON is clear enough.
pub fn in_short(lang: Lang, cause: Cause) -> String {
    let korean = match cause {
        Cause::NoGrooves => "홈 없는 자물쇠",
        Cause::TooSlow { .. } => "너무 느림",
        Cause::MissingRotations(_) => "빠진 회전",
        Cause::FlipsForTurns(_) => "회전 대신 뒤집기",
        Cause::AlsoMirrors(_) => "뒤집은 열쇠도 시도",
        Cause::StartsLate(_) => "한 칸 늦게 시작",
        Cause::StopsEarly(_) => "한 칸 덜 이동",
        Cause::NoOverhang(_) => "걸치는 위치를 놓침",
        Cause::UnequalSizes
        | Cause::SlidesByKeySide(_)
        | Cause::ChecksKeySizedArea
        | Cause::TurnsByLockSide => "M과 N 혼동",
        Cause::OverhangCollides => "바깥 돌기를 충돌로 봄",
        Cause::GroovesIgnored => "홈을 검사하지 않음",
        Cause::CollisionsIgnored => "충돌을 검사하지 않음",
        Cause::CollisionsOnlyAmongGrooves => "홈 근처만 충돌 검사",
        Cause::CollisionSkipsLine { .. } => "충돌해도 한 줄만 건너뜀",
        Cause::UncoveredGroovesIgnored { .. } => "열쇠 밖의 홈을 놓침",
        Cause::ShiftsInOwnFrame { .. } => "옮길 때 돌기가 사라짐",
        Cause::JoinsCoordinates(_) => "좌표를 이어 붙임",
        Cause::CollisionEndsScan(_) => "마지막 홈 뒤의 충돌",
        Cause::AnchorsFirstBump(_) => "첫 돌기만 맞춰 봄",
        Cause::TurnRepeatsIndex(_) => "잘못된 회전",
        Cause::NoSlideOnEqualCounts => "개수가 같으면 이동 생략",
        Cause::Always(true) => "항상 true",
        Cause::Always(false) => "항상 false",
    };
    if lang == Lang::Ko { korean } else { cause.name() }.to_owned()
}
