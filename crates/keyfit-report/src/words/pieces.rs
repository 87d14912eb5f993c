//! Words for building a solution piece by piece: what each piece is for, what went wrong in one, and hints.

use keyfit_steps::Step;

use super::{Lang, say};

pub fn opening_comment(lang: Lang) -> String {
    say!(
        lang,
        "Lock and Key. `key` is M x M and `lock` is N x N, with 1 for a bump and 0 for a groove.\nFill in one piece at a time, and let keyfit check the file after each.",
        "자물쇠와 열쇠. key는 M x M, lock은 N x N이고 1은 돌기, 0은 홈입니다.\n한 번에 한 조각씩 채우고, 채울 때마다 keyfit으로 검사하세요."
    )
}

/// What the skeleton's function takes and gives, line by line.
pub fn comment(lang: Lang, step: Step) -> String {
    match step {
        Step::Turn => say!(
            lang,
            "1. Turn: takes the key, and returns it turned by 90 degrees, either way.",
            "1. 회전: 열쇠를 받아서 90도 돌린 열쇠를 반환합니다. 어느 방향이든 좋습니다."
        ),
        Step::Setup => say!(
            lang,
            "2. Setup: returns a board of zeros with the lock in its middle. The margin must be wide\nenough for the key to hang over any edge of the lock.",
            "2. 준비: 0으로 채운 판의 한가운데에 자물쇠를 놓아 반환합니다.\n열쇠가 자물쇠의 어느 쪽으로 삐져나가도 판 안에 들어오도록 여백을 둡니다."
        ),
        Step::Test => say!(
            lang,
            "3. Test: the key's top-left cell lies on board[row][col], and n is the lock's side.\nReturns whether the lock opens so. It must leave the board as it was.",
            "3. 판정: 열쇠의 왼쪽 위 칸을 board[row][col]에 놓았을 때 자물쇠가 열리는지 반환합니다.\nn은 자물쇠 한 변의 길이입니다. 끝난 뒤에도 board는 처음 그대로여야 합니다."
        ),
        _ => say!(
            lang,
            "4. Slide: uses the three above, and returns whether some turn and place open the lock.",
            "4. 이동: 위의 세 조각을 써서, 자물쇠가 열리는 방향과 위치가 있는지 반환합니다."
        ),
    }
}

/// What is to be written, for anyone's own names and design.
pub fn task(lang: Lang, step: Step) -> String {
    match step {
        Step::Turn => say!(
            lang,
            "Write a function that takes the key, and turns it by 90°, either way.",
            "열쇠를 받아서 90° 돌리는 함수를 만드세요. 어느 방향이든 좋습니다."
        ),
        Step::Setup => say!(
            lang,
            "Make a board of zeros with the lock in its middle, so that the key can hang over each edge. If your test skips the cells outside the lock, it needs no board.",
            "0으로 채운 판의 한가운데에 자물쇠를 놓아서, 열쇠가 어느 쪽으로든 삐져나갈 수 있게 하세요. 판정할 때 자물쇠 밖의 칸을 건너뛴다면 판은 없어도 됩니다."
        ),
        Step::Test => say!(
            lang,
            "Write a function that says whether the key opens the lock at one given row and column: each groove is filled, and no bump meets a bump.",
            "열쇠를 주어진 행과 열에 놓았을 때 자물쇠가 열리는지 알려 주는 함수를 만드세요. 홈이 모두 채워지고 돌기끼리 부딪히지 않아야 합니다."
        ),
        _ => say!(
            lang,
            "In `solution`, test each of the four rotations at every row and column where the key touches the lock, and return whether one opens it.",
            "`solution`에서 네 방향의 열쇠를 자물쇠에 걸치는 모든 행과 열에 놓고 판정해서, 한 번이라도 열리는지 반환하세요."
        ),
    }
}

/// What to compare a wrong piece with.
pub fn aim(lang: Lang, step: Step, key_side: usize) -> String {
    let margin = key_side - 1;
    match step {
        Step::Turn => say!(
            lang,
            "It should be one of these two, and the same way for every key.",
            "결과가 [시계 방향]이나 [반시계 방향] 그림과 같아야 하고, 어느 열쇠든 같은 방향으로 돌려야 합니다."
        ),
        _ => say!(
            lang,
            "The lock should lie whole on the board, with a margin of at least {margin} on each side for this key.",
            "자물쇠는 모양 그대로 판 가운데에 있어야 하고, 이 열쇠에는 사방에 {margin}칸 이상의 여백이 필요합니다."
        ),
    }
}

pub fn idea(lang: Lang, step: Step) -> String {
    match step {
        Step::Turn => say!(
            lang,
            "When a sheet of paper is turned clockwise, its top row becomes its right column. Write into a new grid, or you will overwrite cells that you still need.",
            "종이를 시계 방향으로 돌리면 맨 윗줄이 맨 오른쪽 열이 됩니다. 아직 읽지 않은 칸을 덮어쓰지 않도록 새 배열에 옮겨 담으세요."
        ),
        Step::Setup => say!(
            lang,
            "The key hangs over the furthest when only one of its cells is still on the lock. How many rows stick out then? Each side needs that many.",
            "열쇠가 가장 많이 삐져나가는 때는 한 칸만 자물쇠에 걸칠 때입니다. 그때 몇 줄이 밖으로 나갈까요? 사방에 그만큼 여백이 필요합니다."
        ),
        Step::Test => say!(
            lang,
            "Add the key's cell to the cell under it. A filled groove and a bare bump both make 1. What do an empty groove and a collision make? Only the lock's own cells count, but all of them do.",
            "열쇠 칸의 값을 그 아래 칸의 값에 더해 보세요. 채워진 홈과 그대로인 돌기는 둘 다 1이 됩니다. 빈 홈과 부딪힌 돌기는 얼마가 될까요? 자물쇠 안의 칸만, 하나도 빠짐없이 봐야 합니다."
        ),
        _ => say!(
            lang,
            "Three loops, one within another: the rotation, the row and the column. One fit is enough for true. False is known only after all of them.",
            "방향, 행, 열에 대해 3중 반복문을 돌립니다. 한 번이라도 맞으면 true이고, false는 끝까지 해 본 뒤에야 알 수 있습니다."
        ),
    }
}

/// It goes with a drawing.
pub fn about_the_picture(lang: Lang, step: Step) -> String {
    match step {
        Step::Turn => say!(
            lang,
            "The bump at row 0, col 0 goes to row 0, col 2. The one at row 0, col 1 goes to row 1, col 2.",
            "0행 0열의 돌기는 0행 2열로, 0행 1열의 돌기는 1행 2열로 갑니다."
        ),
        Step::Setup => say!(
            lang,
            "A key of 3×3 sticks out by 2 at most, so this lock starts at row 2, col 2 of a board of 7×7.",
            "3×3 열쇠는 많아야 2칸 삐져나갑니다. 그래서 이 자물쇠는 7×7 판의 2행 2열부터 놓입니다."
        ),
        Step::Test => say!(
            lang,
            "The key's top-left cell is at the lock's row 1, col 1. One groove is filled (1), one stays empty (0), and two bumps meet (2). So it doesn't open.",
            "열쇠의 왼쪽 위 칸을 자물쇠의 1행 1열에 놓았습니다. 홈 하나가 채워지고(1), 하나는 비어 있고(0), 돌기끼리 한 번 부딪힙니다(2). 그래서 열리지 않습니다."
        ),
        _ => say!(
            lang,
            "This is the first place to try, at the lock's row -2, col -2: only the key's last cell is on the lock. The last place is its opposite, with only the key's first cell on the lock's last.",
            "가장 먼저 놓아 볼 자리는 자물쇠의 -2행 -2열입니다. 열쇠의 마지막 칸만 자물쇠에 걸칩니다. 마지막 자리에서는 반대로 열쇠의 첫 칸만 자물쇠의 마지막 칸에 걸칩니다."
        ),
    }
}

/// Line by line, so that no formula is cut in two.
pub fn formula(lang: Lang, step: Step) -> String {
    match step {
        Step::Turn => say!(
            lang,
            "For each r and c below M: `turned[c][M - 1 - r] = key[r][c]`.",
            "0부터 M - 1까지의 모든 r, c에 대해 `turned[c][M - 1 - r] = key[r][c]`입니다."
        ),
        Step::Setup => say!(
            lang,
            "With `pad = M - 1`, the board's side is `N + 2 * pad`.\nThen `board[r + pad][c + pad] = lock[r][c]`.",
            "`pad = M - 1`이라 하면 판의 한 변은 `N + 2 * pad`입니다.\n그리고 `board[r + pad][c + pad] = lock[r][c]`입니다."
        ),
        Step::Test => say!(
            lang,
            "On a board whose side is S, the margin is `pad = (S - N) / 2`.\nThe lock has the rows r and columns c from `pad` to `pad + N - 1`.\nOver such a cell lies `key[r - row][c - col]`, if both indices are within the key.\nThe two must add up to exactly 1.",
            "판의 한 변을 S라 하면 여백은 `pad = (S - N) / 2`입니다.\n자물쇠는 r, c가 `pad`부터 `pad + N - 1`까지인 칸입니다.\n그 위에 놓이는 열쇠 칸은 `key[r - row][c - col]`이고, 두 인덱스가 모두 열쇠 범위 안일 때만 있습니다.\n두 값의 합이 정확히 1이어야 합니다."
        ),
        _ => say!(
            lang,
            "On a board whose side is S, the row and the column each go from 0 to `S - M`, with that end included.\nWithout a board, from `1 - M` to `N - 1`.\nAfter each such sweep, the turned key takes the key's place.",
            "판의 한 변을 S라 하면 행과 열은 각각 0부터 `S - M`까지(끝 포함)입니다.\n판이 없다면 `1 - M`부터 `N - 1`까지입니다.\n다 훑을 때마다 열쇠를 돌린 열쇠로 바꿉니다."
        ),
    }
}
