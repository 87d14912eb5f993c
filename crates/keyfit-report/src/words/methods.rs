//! Words for a wrong method: what the code does, why that can't work, and the right idea.

use keyfit_steps::Method;

use super::{Lang, say};

pub fn what_it_does(lang: Lang, method: Method) -> String {
    match method {
        Method::Rectangle => say!(
            lang,
            "It cuts out the rectangle around the grooves, and looks for that in the key.",
            "홈을 감싸는 직사각형만 잘라 내어 열쇠 안에서 찾습니다."
        ),
        Method::ShiftsInArray => say!(
            lang,
            "It moves the key by shifting the cells within its own array.",
            "열쇠 배열 안에서 칸을 밀어서 열쇠를 옮깁니다."
        ),
        Method::WholeShapes => say!(
            lang,
            "It compares the pattern of the bumps with that of the grooves, wherever those are.",
            "홈의 위치는 보지 않고 돌기의 모양과 홈의 모양만 비교합니다."
        ),
        Method::Counts => say!(
            lang,
            "It compares only the number of bumps with the number of grooves.",
            "돌기의 개수와 홈의 개수만 비교합니다."
        ),
        Method::NoSlide => say!(
            lang,
            "It is unfinished: the key is laid on the lock in one place, and never slides.",
            "아직 미완성입니다. 열쇠를 자물쇠의 한 자리에만 대 보고 옮기지 않습니다."
        ),
        Method::NoTest => say!(
            lang,
            "It is unfinished: the answer never comes from laying the key on the lock and comparing their cells.",
            "아직 미완성입니다. 열쇠를 자물쇠에 대고 칸을 비교하는 부분이 없습니다."
        ),
    }
}

pub fn why_it_fails(lang: Lang, method: Method) -> String {
    match method {
        Method::Rectangle => say!(
            lang,
            "The bumps outside that rectangle land on the lock too, unless they hang over its edge. No small edit mends this.",
            "직사각형 밖에 있는 열쇠 돌기도 자물쇠 위에 놓이면 부딪힙니다. 몇 줄 고쳐서는 해결되지 않습니다."
        ),
        Method::ShiftsInArray => say!(
            lang,
            "A bump that leaves the array is lost, or comes back on the other side. A real key keeps its shape. No small edit mends this.",
            "배열 밖으로 밀려난 돌기는 사라지거나 반대쪽에서 나타납니다. 실제 열쇠는 옮겨도 모양이 그대로입니다. 몇 줄 고쳐서는 해결되지 않습니다."
        ),
        Method::WholeShapes | Method::Counts => say!(
            lang,
            "A spare bump is harmless where it hangs over the lock's edge, and collides where it doesn't. So it matters where the grooves are. No small edit mends this.",
            "남는 돌기는 자물쇠 밖으로 나가면 괜찮지만, 자물쇠 안에 있으면 부딪힙니다. 그래서 홈의 위치가 중요합니다. 몇 줄 고쳐서는 해결되지 않습니다."
        ),
        Method::NoSlide => {
            say!(lang, "Step 2 below is still to be written.", "아래 2번 과정을 추가해야 합니다.")
        }
        Method::NoTest => {
            say!(
                lang,
                "At least step 3 below is still to be written.",
                "적어도 아래 3번 과정은 추가해야 합니다."
            )
        }
    }
}

/// The right idea.
pub fn lesson(lang: Lang) -> [String; 3] {
    [
        say!(
            lang,
            "(1) Turn the key by 0°, 90°, 180° and 270°.",
            "(1) 열쇠를 0°, 90°, 180°, 270°로 돌립니다."
        ),
        say!(
            lang,
            "(2) Each time, put its top-left cell at every row and column from 1\u{A0}-\u{A0}M to N\u{A0}-\u{A0}1, so that it can hang over each edge.",
            "(2) 돌릴 때마다 열쇠의 왼쪽 위 칸을 1\u{A0}-\u{A0}M부터 N\u{A0}-\u{A0}1까지의 모든 행과 열에 놓아 봅니다. 그래야 열쇠가 자물쇠 밖으로 삐져나가는 경우까지 확인할 수 있습니다."
        ),
        say!(
            lang,
            "(3) Add to each cell of the lock the key's cell over it, if there is one. The lock opens if every sum is exactly 1.",
            "(3) 겹치는 칸마다 자물쇠 값에 열쇠 값을 더합니다. 자물쇠의 모든 칸이 정확히 1이 되면 열립니다."
        ),
    ]
}
