//! Words for what the readers had to guess.

use keyfit_read::{Note, Tone};

use super::{Lang, say};

pub fn note(lang: Lang, note: Note) -> String {
    match note {
        Note::KeyIsLarger => say!(
            lang,
            "The first grid was read as the key, and it is larger than the lock. If they are the other way round, \
             swap them or name them `key` and `lock`.",
            "첫 번째 격자를 열쇠로 읽었는데 자물쇠보다 큽니다. 순서가 반대라면 자리를 바꾸거나 `key`, `lock`이라고 \
             이름을 붙이세요.",
        ),
        Note::LockIsFirst(line) => say!(
            lang,
            "Only one grid has a name. By that name, the grid on line {line} was read as the lock and the next as the key.",
            "한쪽 격자에만 이름이 있습니다. 그 이름에 따라 {line}번 줄의 격자를 자물쇠로, 다음 격자를 열쇠로 읽었습니다.",
        ),
        Note::NamesSuggestSwap => say!(
            lang,
            "The first argument was read as the key, though the names suggest the opposite order.",
            "이름으로 보면 순서가 반대인 것 같지만, 첫 번째 인자를 열쇠로 읽었습니다.",
        ),
        Note::NamesSayNothing(line) => say!(
            lang,
            "The names don't say which grid is which, so the first, on line {line}, was read as the key.",
            "이름만으로는 어느 쪽이 열쇠인지 알 수 없어 먼저 나온 {line}번 줄의 격자를 열쇠로 읽었습니다.",
        ),
        Note::Skipped(line) => say!(
            lang,
            "The grid on line {line} was skipped, as it isn't named as a key or a lock.",
            "{line}번 줄의 격자는 열쇠나 자물쇠라는 이름이 없어 건너뛰었습니다.",
        ),
        Note::Joined(line) => say!(
            lang,
            "The rows from line {line} were joined to those above them, with which they make a square.",
            "{line}번 줄부터의 행은 위의 행과 합치면 정사각형이 되어 한 격자로 읽었습니다.",
        ),
        Note::MayBeHeader(line) => say!(
            lang,
            "Line {line} was read as a row. If it is a header that numbers the columns, remove it.",
            "{line}번 줄을 격자의 행으로 읽었습니다. 열 번호를 적은 줄이라면 지워 주세요.",
        ),
        Note::OperationIgnored(line) => say!(
            lang,
            "keyfit doesn't run code, so the list was read as it is written, without what line {line} does to it. \
             If that changes the grid, print the result and give that.",
            "keyfit은 코드를 실행하지 않으므로 {line}번 줄의 연산은 빼고 배열을 적힌 그대로 읽었습니다. \
             격자를 바꾸는 연산이라면 그 결과를 출력해서 넣어 주세요.",
        ),
        Note::BumpTone { x, y, tone } => {
            let tone = match tone {
                Tone::Grey(value) => say!(lang, "value {value}", "값 {value}"),
                Tone::Colour([red, green, blue]) => format!("#{red:02X}{green:02X}{blue:02X}"),
            };
            say!(
                lang,
                "The picture's two tones are not a dark and a light one. The tone at x {x}, y {y} ({tone}) was read as the bump, 1.",
                "그림의 두 색이 명암으로 뚜렷이 나뉘지 않습니다. x {x}, y {y} 픽셀의 색({tone})을 돌기(1)로 읽었습니다.",
            )
        }
        Note::ThresholdOutside { darkest, lightest } => say!(
            lang,
            "The picture's brightness runs from {darkest} to {lightest}, all on one side of the threshold, \
             so every cell is the same.",
            "그림의 밝기({darkest}~{lightest})가 모두 기준값의 한쪽에 있어 모든 칸이 같은 값이 되었습니다.",
        ),
        Note::TurnedByExif => say!(
            lang,
            "The picture was turned as its EXIF tag says. Rows and columns count as a viewer shows it.",
            "EXIF 방향 정보에 따라 그림을 돌려서 읽었습니다. 행과 열은 사진 뷰어에 보이는 대로 셉니다.",
        ),
        Note::MayBeSize(line) => say!(
            lang,
            "The `1` on line {line} was read as a row. If it is the size of a 1×1 grid, remove it.",
            "{line}번 줄의 `1`은 행으로 읽었습니다. 1×1 격자의 크기를 적은 것이라면 지우세요.",
        ),
        Note::MayBeIndex(line) => say!(
            lang,
            "The first column of the grid on line {line} was read as cells. If it numbers the rows, remove it.",
            "{line}번 줄 격자의 첫 열을 칸으로 읽었습니다. 행 번호를 적은 열이라면 지워 주세요.",
        ),
        Note::BlanksLeftOut(line) => say!(
            lang,
            "The empty cells around the grid on line {line} were left out. If they stand for 0, fill them in.",
            "{line}번 줄 격자 둘레의 빈칸은 빼고 읽었습니다. 빈칸이 홈을 뜻한다면 0으로 채워 주세요.",
        ),
        Note::TakenForMarkdown(line) => say!(
            lang,
            "In the grid on line {line}, each `*` or `-` was taken for Markdown and not for a cell.",
            "{line}번 줄 격자의 `*`, `-` 기호는 칸이 아니라 마크다운 서식으로 보고 건너뛰었습니다.",
        ),
        Note::FromComments => say!(
            lang,
            "The only grids are in comments, so those were read.",
            "격자가 주석 안에만 있어서 주석에서 읽었습니다.",
        ),
    }
}
