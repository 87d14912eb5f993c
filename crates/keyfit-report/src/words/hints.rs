//! What in the code may be behind a finding. These are guesses, shown only where there is no fix.

use keyfit_check::diagnosis::Cause;
use keyfit_check::{Finding, Reply};

use super::{Lang, say};

pub fn for_finding(lang: Lang, finding: &Finding) -> Option<String> {
    Some(match (finding.cause, &finding.reply) {
        (Some(cause), _) => for_cause(lang, cause),
        (None, Reply::Answer(_)) => return None,
        (None, Reply::NotBoolean(_)) => say!(
            lang,
            "Some path may end without returning true or false.",
            "true나 false를 반환하지 않고 함수가 끝나는 경우가 없는지 확인해 보세요.",
        ),
        (None, Reply::Timeout { .. }) => say!(
            lang,
            "On an input this small, it may be a loop that never ends, or a search that revisits its states.",
            "입력이 작은데도 끝나지 않습니다. 무한 루프에 빠졌거나 같은 상태를 계속 다시 방문하는 것은 아닌지 확인해 보세요.",
        ),
        (None, Reply::Crash { .. }) => say!(
            lang,
            "Run the failing input yourself, and print the values that the code uses where it crashes.",
            "반례를 직접 실행하면서 오류가 나는 곳에서 쓰는 값을 출력해 보세요.",
        ),
    })
}

pub(super) fn sizes(lang: Lang) -> String {
    say!(
        lang,
        "Check where you use each of M and N: in the board's size, the copy of the lock, the turn and the slide.",
        "M과 N을 바꿔 쓴 곳이 없는지 확인해 보세요. 판의 크기, 자물쇠를 복사하는 곳, 회전, 이동 범위에서 자주 틀립니다.",
    )
}

fn for_cause(lang: Lang, cause: Cause) -> String {
    match cause {
        Cause::NoGrooves => say!(
            lang,
            "The code may assume that there is a first groove, or succeed only at the moment it fills one.",
            "홈이 적어도 하나는 있다고 가정했거나, 홈을 채울 때만 성공 여부를 검사하는 것은 아닌지 확인해 보세요.",
        ),
        Cause::TooSlow { printing: Some(_) } => say!(
            lang,
            "The printing is the likely reason. Take it out before you submit.",
            "출력 때문에 느릴 가능성이 큽니다. 제출 전에 출력문을 지우세요.",
        ),
        Cause::TooSlow { printing: None } => say!(
            lang,
            "It may make a deep copy of the board for each placement, or search without a visited set.",
            "위치마다 판 전체를 깊은 복사로 새로 만들거나, 방문 체크 없이 탐색하지 않는지 확인해 보세요.",
        ),
        Cause::MissingRotations(_) => say!(
            lang,
            "The loop over the rotations may have too few rounds, or a return or a break may end it early. Or the turned key may not be kept for the next round.",
            "회전 반복문이 네 번 다 도는지, return이나 break로 일찍 끝나지는 않는지 확인해 보세요. 돌린 열쇠를 다음 회전에 이어서 쓰지 않는 경우도 많습니다.",
        ),
        Cause::FlipsForTurns(_) | Cause::AlsoMirrors(_) => say!(
            lang,
            "A turn may be only a transpose or a flip, or rows and columns may be swapped where the key or the lock is copied or read. A clockwise turn is turned[i][j]\u{A0}=\u{A0}key[M-1-j][i].",
            "회전 대신 전치나 뒤집기만 했거나, 열쇠나 자물쇠를 복사하고 읽는 곳에서 행과 열이 바뀌었을 수 있습니다. 시계 방향 회전은 turned[i][j]\u{A0}=\u{A0}key[M-1-j][i]입니다.",
        ),
        Cause::TurnRepeatsIndex(_) => say!(
            lang,
            "The formula for that rotation may use one index twice.",
            "그 방향으로 돌리는 식에 같은 인덱스를 두 번 썼을 수 있습니다.",
        ),
        Cause::StartsLate(_) | Cause::StopsEarly(_) | Cause::NoOverhang(_) => say!(
            lang,
            "The slide's bounds, or the padding around the lock, may be too small. The key's top-left cell must go from -(M-1) to N-1, both included.",
            "이동 범위나 자물쇠 둘레의 여백이 모자라지 않은지 확인해 보세요. 열쇠의 왼쪽 위 칸은 -(M-1)부터 N-1까지(양 끝 포함) 움직여야 합니다.",
        ),
        Cause::UnequalSizes
        | Cause::SlidesByKeySide(_)
        | Cause::ChecksKeySizedArea
        | Cause::TurnsByLockSide => sizes(lang),
        Cause::OverhangCollides => say!(
            lang,
            "A range check may reject the placement where it should skip the cell, or the padding may count as part of the lock.",
            "범위를 벗어난 칸을 건너뛰지 않고 실패로 처리하거나, 여백까지 자물쇠로 보고 검사하지 않는지 확인해 보세요.",
        ),
        Cause::CollisionsIgnored => say!(
            lang,
            "Each lock cell must sum to exactly 1. A test may let 2 through, or an OR may hide it.",
            "열쇠를 더했을 때 자물쇠의 모든 칸이 정확히 1이어야 합니다. 값이 2인 칸까지 통과시키거나, OR 연산을 써서 충돌이 가려지지 않는지 확인해 보세요.",
        ),
        Cause::GroovesIgnored => say!(
            lang,
            "Each lock cell must sum to exactly 1. A test may let 0 through.",
            "열쇠를 더했을 때 자물쇠의 모든 칸이 정확히 1이어야 합니다. 값이 0인 칸까지 통과시키지 않는지 확인해 보세요.",
        ),
        Cause::CollisionsOnlyAmongGrooves | Cause::ShiftsInOwnFrame { .. } => say!(
            lang,
            "The key may be cropped, or shifted within its own array. The bumps that are lost that way still lie on the lock.",
            "열쇠의 일부만 잘라 쓰거나 열쇠 배열 안에서 칸을 밀지 않는지 확인해 보세요. 그러다 사라진 돌기도 실제로는 자물쇠 위에 놓입니다.",
        ),
        Cause::CollisionSkipsLine { .. } | Cause::CollisionEndsScan(_) => say!(
            lang,
            "After a collision, a break may end the scan while the count of filled grooves still decides. The collision itself must fail the placement.",
            "충돌했을 때 break로 빠져나온 뒤 채운 홈의 수만 비교하지 않는지 확인해 보세요. 한 칸이라도 부딪히면 그 배치는 실패로 처리해야 합니다.",
        ),
        Cause::UncoveredGroovesIgnored { .. } => say!(
            lang,
            "The check may loop over the key's cells only. It must cover the whole lock, or count the grooves filled.",
            "열쇠가 놓인 칸만 검사하는 것은 아닌지 확인해 보세요. 자물쇠 전체를 검사하거나, 채운 홈의 수를 세어야 합니다.",
        ),
        Cause::JoinsCoordinates(_) => say!(
            lang,
            "Row and column may be joined into one string without a separator.",
            "행과 열을 구분자 없이 문자열로 이어 붙였을 수 있습니다.",
        ),
        Cause::AnchorsFirstBump(_) => say!(
            lang,
            "The code may line up only one bump with a groove. Any bump can be the one that fills it.",
            "돌기 하나만 홈에 맞춰 보는 것은 아닌지 확인해 보세요. 어느 돌기가 그 홈에 들어갈지 모르니 모두 맞춰 봐야 합니다.",
        ),
        Cause::NoSlideOnEqualCounts => say!(
            lang,
            "There may be a shortcut for equal counts. The key must be slid in that case too.",
            "돌기와 홈의 개수가 같을 때를 따로 처리하지 않았는지 확인해 보세요. 개수가 같아도 열쇠를 움직여 봐야 합니다.",
        ),
        Cause::Always(_) => say!(
            lang,
            "The result of the check may never reach the return: the template's answer left as it was, a result thrown away, a list tested for truth, or a test that can go only one way.",
            "검사 결과가 반환값에 반영되지 않는 것 같습니다. 기본 코드의 answer를 그대로 반환하는지, 함수의 결과를 버리는지, 배열 자체를 참·거짓으로 쓰는지, 조건이 항상 참이거나 항상 거짓인지 확인해 보세요.",
        ),
    }
}
