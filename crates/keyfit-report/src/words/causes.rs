//! What to look for in the code, for each cause; and what failures without one have in common.

use keyfit::Rotation;
use keyfit::internal::Pose;
use keyfit_check::diagnosis::{Cause, Edges, Mistake, Trait};
use keyfit_check::{Finding, Reply};

use super::{Lang, say};

pub fn of(lang: Lang, finding: &Finding) -> String {
    let mut sentences = vec![match (finding.cause, &finding.reply) {
        (Some(cause), _) => format!("{} ({})", advice(lang, cause), cause.name()),
        (None, Reply::NotBoolean(_)) => say!(
            lang,
            "The result must be true or false. See that every path ends in a return of one of them.",
            "결과는 true나 false여야 합니다. 모든 경로가 둘 중 하나를 반환하는지 확인하세요.",
        ),
        (None, Reply::Timeout { .. }) => say!(
            lang,
            "Unknown. On an input this small, look for a loop that never ends or a search that revisits its states.",
            "알 수 없습니다. 입력이 작으니 끝나지 않는 반복문이나 같은 상태를 다시 방문하는 탐색이 있는지 보세요.",
        ),
        (None, Reply::Crash { .. }) => {
            say!(
                lang,
                "Unknown; start from the message above.",
                "알 수 없습니다. 위의 오류 메시지부터 살펴보세요."
            )
        }
        (None, Reply::Answer(_)) => say!(
            lang,
            "Unknown: no known mistake gives just these answers.",
            "알 수 없습니다. 알려진 실수 가운데 답이 똑같이 나오는 것이 없습니다."
        ),
    }];
    if !finding.traits.is_empty() {
        let count = finding.alike;
        let traits = finding
            .traits
            .iter()
            .map(|&shared| shared_trait(lang, shared))
            .collect::<Vec<_>>()
            .join("; ");
        sentences.push(say!(
            lang,
            "In all {count} such failures, {traits}.",
            "이렇게 실패한 케이스 {count}개의 공통점: {traits}."
        ));
    }
    sentences.join(" ")
}

fn advice(lang: Lang, cause: Cause) -> String {
    match cause {
        Cause::Modelled(modelled) => mistake(lang, modelled),
        Cause::NoGrooves => say!(
            lang,
            "A lock without grooves isn't handled. It opens wherever the key touches it without a collision; look for code \
             that assumes a first groove, or that succeeds only on filling one.",
            "홈이 하나도 없는 자물쇠를 처리하지 못합니다. 이런 자물쇠는 돌기가 부딪히지 않게 걸치기만 하면 열립니다. 홈이 \
             적어도 하나 있다고 가정하거나, 홈을 채운 순간에만 성공으로 보는 코드를 찾아보세요.",
        ),
        Cause::CrashOnUnequalSizes => say!(
            lang,
            "It crashes only when the key is smaller than the lock. Look for the lock's side N used to index or turn the key, \
             or the key's side M used to size the board.",
            "열쇠가 자물쇠보다 작을 때만 오류가 납니다. 열쇠를 돌리거나 읽을 때 자물쇠 크기 N을 쓰거나, 판의 크기에 열쇠 \
             크기 M을 쓴 곳을 찾아보세요.",
        ),
        Cause::TooSlow => say!(
            lang,
            "Small cases end in time and this large one doesn't. Look for a deep copy of the board at each placement, or a \
             search without a visited set.",
            "작은 입력은 제때 끝나지만 큰 입력에서는 너무 느립니다. 위치마다 판 전체를 깊은 복사하거나, 방문 체크 없이 \
             탐색하는 곳을 찾아보세요.",
        ),
    }
}

fn mistake(lang: Lang, mistake: Mistake) -> String {
    match mistake {
        Mistake::MissingRotations(tried) => {
            let missing =
                Rotation::ALL.into_iter().filter(|&rotation| !tried.contains(Pose::turn(rotation)));
            let missing: Vec<String> =
                missing.map(|rotation| format!("{}°", rotation.degrees())).collect();
            let hint = match missing.len() {
                1 => say!(
                    lang,
                    "See that the loop checks all four rotations.",
                    "반복문이 네 방향을 모두 검사하는지 확인하세요."
                ),
                _ => say!(
                    lang,
                    "See that each turn starts from the key as last turned, and that its result is kept.",
                    "매번 원래 열쇠가 아니라 직전에 돌린 열쇠를 돌리는지, 돌린 결과를 저장하는지 확인하세요.",
                ),
            };
            let missing = missing.join(", ");
            say!(
                lang,
                "The key is never tried at {missing} clockwise. {hint}",
                "시계 방향으로 {missing} 돌린 열쇠를 맞춰 보지 않습니다. {hint}"
            )
        }
        Mistake::FlipsForTurns(_) => say!(
            lang,
            "The turn is really a transpose or a flip. A clockwise turn is turned[i][j]\u{A0}=\u{A0}key[M-1-j][i].",
            "회전이 아니라 전치나 뒤집기를 하고 있습니다. 시계 방향 회전은 turned[i][j]\u{A0}=\u{A0}key[M-1-j][i]입니다.",
        ),
        Mistake::AlsoMirrors(_) => say!(
            lang,
            "The mirrored key is tried too. A key is turned but never flipped over: look for a reverse or a transpose by itself.",
            "뒤집은 열쇠까지 맞춰 보고 있습니다. 열쇠는 돌릴 수만 있습니다. 뒤집기나 전치를 따로 하는 곳을 찾아보세요.",
        ),
        Mistake::StartsLate(edges) | Mistake::StopsEarly(edges) => {
            let edges = edge_names(lang, edges);
            let end = match mistake {
                Mistake::StartsLate(_) => say!(lang, "starts one late", "한 칸 늦게 시작"),
                _ => say!(lang, "stops one early", "한 칸 일찍 종료"),
            };
            say!(
                lang,
                "The slide {end}: the key is never tried with just one line of cells over the lock's {edges} edge. Offsets \
                 must run from -(M-1) to N-1, both included.",
                "열쇠의 이동이 {end}됩니다. 자물쇠의 {edges} 끝에 한 줄만 걸치는 위치를 검사하지 않습니다. 이동 범위는 \
                 -(M-1)부터 N-1까지(양 끝 포함)여야 합니다.",
            )
        }
        Mistake::NoOverhang(edges) => {
            let edges = edge_names(lang, edges);
            say!(
                lang,
                "The key never hangs over the lock's {edges} edge. Offsets must run from -(M-1) to N-1, both included.",
                "열쇠가 자물쇠의 {edges} 밖으로 나가는 위치를 검사하지 않습니다. 이동 범위는 -(M-1)부터 N-1까지(양 끝 포함)여야 합니다.",
            )
        }
        Mistake::SlidesByKeySide(_) => say!(
            lang,
            "The slide's length goes by the key's side M, so it falls short on a larger lock. The last offset must be N-1.",
            "이동 범위를 열쇠 크기 M으로 정해서 자물쇠가 더 크면 끝까지 가지 못합니다. 마지막 위치는 N-1이어야 합니다.",
        ),
        Mistake::ChecksKeySizedArea => say!(
            lang,
            "Only the lock's top-left M×M cells are checked. The check must loop over all N×N.",
            "자물쇠의 왼쪽 위 M×M 칸만 검사합니다. N×N 전체를 검사해야 합니다.",
        ),
        Mistake::TurnsByLockSide => say!(
            lang,
            "The key's coordinates are turned with the lock's side N, which also moves them. Turn with M-1, not N-1.",
            "열쇠의 좌표를 자물쇠 크기 N으로 회전해서 위치까지 밀립니다. N-1이 아니라 M-1로 회전하세요.",
        ),
        Mistake::OverhangCollides => say!(
            lang,
            "Bumps beyond the lock's edge count as collisions. They don't matter: skip them, and check only the lock's area.",
            "자물쇠 밖으로 나간 돌기를 충돌로 처리합니다. 밖으로 나간 부분은 상관없으니 건너뛰고 자물쇠 영역만 검사하세요.",
        ),
        Mistake::CollisionsIgnored => say!(
            lang,
            "A bump on a bump isn't rejected. Each lock cell must sum to exactly 1: look for a test that lets 2 through, or an OR.",
            "돌기끼리 부딪혀도 걸러 내지 않습니다. 모든 칸의 합은 정확히 1이어야 합니다. 2도 통과시키는 조건이나 OR 연산을 찾아보세요.",
        ),
        Mistake::CollisionsOnlyAmongGrooves => say!(
            lang,
            "Collisions are seen only within the rectangle around the grooves. If the key is cropped, or shifted until bumps \
             fall off it, those bumps still lie on the lock.",
            "홈을 둘러싼 사각형 안에서만 충돌을 봅니다. 열쇠를 잘라 내거나 밀어서 버린 돌기도 실제로는 자물쇠 위에 놓입니다.",
        ),
        Mistake::CollisionSkipsLine { .. } => say!(
            lang,
            "A collision skips the rest of its row or column, but the placement still counts. Look for a break that leaves \
             only the inner loop.",
            "충돌이 나면 그 줄의 나머지만 건너뛰고 배치는 그대로 인정합니다. 안쪽 반복문만 빠져나가는 break를 찾아보세요.",
        ),
        Mistake::UncoveredGroovesIgnored { .. } => say!(
            lang,
            "Only the part of the lock where the key lies is checked. Grooves that the key doesn't cover must fail the placement too.",
            "열쇠가 놓인 부분만 검사합니다. 열쇠가 닿지 않은 곳에 홈이 남아도 실패로 봐야 합니다.",
        ),
        Mistake::GroovesIgnored => say!(
            lang,
            "Only collisions are rejected, and an unfilled groove passes. Each lock cell must sum to exactly 1: look for a test that lets 0 through.",
            "충돌만 걸러 내고 빈 홈은 그대로 통과시킵니다. 모든 칸의 합은 정확히 1이어야 합니다. 0도 통과시키는 조건을 찾아보세요.",
        ),
        Mistake::ShiftsInOwnFrame { .. } => say!(
            lang,
            "The key is shifted within its own M×M array, so bumps fall off it. Leave the key whole and move its offset.",
            "열쇠를 자기 M×M 배열 안에서 밀어서 돌기가 사라집니다. 열쇠는 그대로 두고 놓는 위치만 바꾸세요.",
        ),
        Mistake::JoinsCoordinates(_) => say!(
            lang,
            "Row and column are joined into one string, so (1,\u{A0}10) and (11,\u{A0}0) are the same cell. Put a separator \
             between them, or use a pair.",
            "행과 열을 문자열로 그냥 이어 붙여서 (1,\u{A0}10)과 (11,\u{A0}0)이 같은 칸이 됩니다. 구분자를 넣거나 좌표 쌍을 쓰세요.",
        ),
    }
}

fn edge_names(lang: Lang, edges: Edges) -> String {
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
        Trait::MirroredFits => say!(lang, "the mirrored key would fit", "뒤집은 열쇠라면 맞음"),
        Trait::OnlyCollides => say!(
            lang,
            "the closest placement fills every groove but collides",
            "가장 가까운 배치가 홈은 다 채우지만 충돌함"
        ),
        Trait::OnlyLeavesGrooves => say!(
            lang,
            "the closest placement has no collision but leaves a groove",
            "가장 가까운 배치에 충돌은 없지만 빈 홈이 남음"
        ),
    }
}
