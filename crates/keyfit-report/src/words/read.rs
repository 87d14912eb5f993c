//! Words for what the readers refuse.

use keyfit::Grid;
use keyfit_read::{FileKind, Place, Problem, ReadError, Role};

use super::{Lang, common, counted, grouped, harmless, say};

/// `line 3, column 7: cause`, for a batch's output.
pub fn brief(lang: Lang, error: &ReadError) -> String {
    let problem = problem(lang, &error.problem);
    let Some(Place { line, column }) = error.place else { return problem };
    say!(
        lang,
        "line {line}, column {column}: {problem}",
        "{line}번 줄 {column}번째 글자: {problem}"
    )
}

fn format_name(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Png => "PNG",
        FileKind::Gif => "GIF",
        FileKind::Jpeg => "JPEG",
        FileKind::Bmp => "BMP",
        FileKind::Netpbm => "PGM/PPM",
        FileKind::Npy => ".npy",
    }
}

pub fn problem(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::MissingFile => say!(lang, "no such file", "그런 파일이 없습니다"),
        Problem::IsFolder => {
            say!(lang, "this is a folder; expected a file", "폴더입니다. 파일을 지정하세요")
        }
        Problem::Unreadable(kind, text) => {
            let reason = common::system_error(lang, *kind, text);
            say!(lang, "can't be read: {reason}", "읽을 수 없습니다: {reason}")
        }
        Problem::NotText => say!(
            lang,
            "this is binary data, or UTF-16 without a byte-order mark. Save text as UTF-8, a spreadsheet as CSV, \
             an array as .npy and not .npz, and a picture as PNG, BMP, GIF, JPEG, PBM, PGM or PPM",
            "이진 데이터이거나 BOM이 없는 UTF-16이라 읽을 수 없습니다. 텍스트는 UTF-8로, 스프레드시트는 CSV로, \
             배열은 .npz가 아닌 .npy로, 그림은 PNG, BMP, GIF, JPEG, PBM, PGM, PPM 중 하나로 저장하세요",
        ),
        Problem::NoGrid => say!(
            lang,
            "no grid found; expected rows of 0 and 1, such as [[0,1],[1,1]]",
            "격자를 찾지 못했습니다. [[0,1],[1,1]]처럼 0과 1로 된 행이 필요합니다",
        ),
        Problem::OneGrid(None) => say!(
            lang,
            "found one grid; expected two, a key and a lock",
            "격자가 하나뿐입니다. 열쇠와 자물쇠, 두 개가 필요합니다",
        ),
        Problem::OneGrid(Some(Role::Key)) => say!(
            lang,
            "this key has no lock; expected two grids, a key and a lock",
            "이 열쇠와 짝이 되는 자물쇠가 없습니다",
        ),
        Problem::OneGrid(Some(Role::Lock)) => say!(
            lang,
            "this lock has no key; expected two grids, a key and a lock",
            "이 자물쇠와 짝이 되는 열쇠가 없습니다",
        ),
        Problem::ExtraGrid => say!(
            lang,
            "found a second grid; expected only one here",
            "격자가 하나 더 있습니다. 여기에는 하나만 있어야 합니다",
        ),
        Problem::ExtraField => say!(
            lang,
            "this object has the same field twice; expected one `key` and one `lock`",
            "객체에 같은 필드가 두 번 있습니다. `key`와 `lock`이 하나씩만 있어야 합니다",
        ),
        Problem::NotACell(text) => {
            let text = harmless(text);
            say!(
                lang,
                "found `{text}`; expected a cell, 0 or 1",
                "칸에는 0 또는 1만 올 수 있습니다. 읽은 값: `{text}`"
            )
        }
        Problem::NotARow(text) => {
            let text = harmless(text);
            say!(
                lang,
                "found `{text}`; expected a row such as [0,1]",
                "[0,1] 같은 행이 올 자리입니다. 읽은 값: `{text}`"
            )
        }
        Problem::EmptyCell => say!(
            lang,
            "this cell is empty; expected 0 or 1. If empty cells stand for 0, fill them in",
            "칸이 비어 있습니다. 0 또는 1이 필요합니다. 빈칸이 홈을 뜻한다면 0으로 채워 주세요",
        ),
        Problem::EmptyGrid => say!(
            lang,
            "this grid is empty; expected at least one row with one cell",
            "격자가 비어 있습니다. 적어도 한 행에 한 칸은 있어야 합니다",
        ),
        Problem::NotNested => say!(
            lang,
            "found one flat list; expected a list of rows, such as [[0,1],[1,1]]",
            "1차원 배열입니다. [[0,1],[1,1]] 같은 2차원 배열이 필요합니다",
        ),
        Problem::Elided => say!(
            lang,
            "`...` stands for cells that were left out; expected all of them. In NumPy, print `array.tolist()`, and in pandas `table.to_string()`",
            "`...` 자리의 칸이 생략되어 있습니다. 모든 칸이 필요합니다. NumPy라면 `array.tolist()`를, pandas라면 `table.to_string()`을 출력하세요",
        ),
        Problem::Repeated => say!(
            lang,
            "keyfit doesn't run code; expected every row written out",
            "keyfit은 코드를 실행하지 않습니다. 모든 행을 직접 적어 주세요",
        ),
        Problem::Ragged { row, found, expected } => {
            let cells = counted(*found, "cell");
            say!(
                lang,
                "row {row} of this grid has {cells}; expected {expected}, as in its first row",
                "이 격자의 {row}번째 행은 {found}칸입니다. 첫 행처럼 {expected}칸이어야 합니다",
            )
        }
        Problem::Unclosed(opener) => say!(
            lang,
            "this `{opener}` is never closed. Is the text cut off?",
            "이 `{opener}` 기호를 닫는 짝이 없습니다. 내용이 중간에 잘리지 않았는지 확인하세요",
        ),
        Problem::Unopened(closer) => say!(
            lang,
            "this `{closer}` closes nothing; expected a matching bracket before it",
            "이 `{closer}` 괄호와 짝이 되는 여는 괄호가 없습니다",
        ),
        Problem::TooDeep(limit) => say!(
            lang,
            "brackets are nested past the limit of {limit} levels",
            "괄호가 한도인 {limit}겹보다 깊이 중첩되어 있습니다",
        ),
        Problem::TooLong(limit) => {
            let limit = grouped(limit >> 20);
            say!(
                lang,
                "the text is past the limit of {limit} MiB. Use PBM for a large grid",
                "텍스트가 한도({limit} MiB)를 넘습니다. 큰 격자는 PBM으로 저장하세요",
            )
        }
        Problem::TooManyTokens(limit) => {
            let limit = grouped(limit);
            say!(
                lang,
                "the text is past the limit of {limit} words, brackets and lines. Use JSON Lines for many cases, or PBM for a large grid",
                "단어, 괄호, 줄의 수가 한도({limit}개)를 넘습니다. 케이스가 많으면 JSON Lines로, 격자가 크면 PBM으로 저장하세요",
            )
        }
        Problem::TooManyGrids(limit) => {
            let limit = grouped(limit);
            say!(
                lang,
                "the text is past the limit of {limit} grids. JSON Lines has no such limit",
                "격자 수가 한도({limit}개)를 넘습니다. JSON Lines에는 이 한도가 없습니다",
            )
        }
        Problem::OnlyASolution => say!(
            lang,
            "this is a solution, with no key and lock in it",
            "열쇠와 자물쇠가 아니라 풀이 코드입니다",
        ),
        Problem::TooLarge((height, width)) => {
            let (side, cells) = (grouped(Grid::MAX_SIDE), grouped(Grid::MAX_CELLS));
            say!(
                lang,
                "a grid of {height}×{width} is past the limit of {side} a side and {cells} cells",
                "{height}×{width} 격자는 한도(한 변 {side}칸, 전체 {cells}칸)를 넘습니다",
            )
        }
        Problem::UnlikeStated { found: (height, width), stated: (rows, columns) } => say!(
            lang,
            "this grid is {height}×{width}; expected {rows}×{columns}, by the size or the header above it",
            "이 격자는 {height}×{width}입니다. 앞에 적힌 크기나 머리글대로라면 {rows}×{columns} 격자여야 합니다",
        ),
        Problem::MissingGrid((height, width)) => say!(
            lang,
            "this line announces a grid of {height}×{width}, but none follows",
            "이 줄에 적힌 크기대로라면 {height}×{width} 격자가 뒤에 와야 하는데 없습니다",
        ),
        Problem::BesideGrid => say!(
            lang,
            "can't tell whether this is a row of the grid. Write each row alone on its line, and put an empty line between a grid and other text",
            "이 부분이 격자의 행인지 알 수 없습니다. 한 줄에 한 행만 적고, 격자와 다른 글 사이에는 빈 줄을 넣으세요",
        ),
        Problem::MayBeHeader => say!(
            lang,
            "this line may be a row, or a header that numbers the columns. Remove it if it is a header, or else write the grid as a list",
            "이 줄이 행인지 열 번호인지 알 수 없습니다. 열 번호라면 지우고, 행이라면 격자를 배열로 적으세요",
        ),
        Problem::SideBySide => say!(
            lang,
            "these look like grids side by side. They are read only if they are two squares right under the names `key` and `lock`; otherwise put one below the other",
            "격자가 나란히 놓인 것 같습니다. 바로 윗줄에 `열쇠`, `자물쇠`라고 적힌 정사각형 두 개만 읽을 수 있습니다. 아니면 위아래로 적으세요",
        ),
        Problem::InSlices => say!(
            lang,
            "this matrix was printed some columns at a time; expected whole rows. Print it wider, or save it as CSV",
            "행렬이 몇 열씩 나뉘어 출력되었습니다. 출력 폭을 넓히거나 CSV로 저장하세요",
        ),
        Problem::PartedRows => say!(
            lang,
            "can't tell whether these rows go on with the grid above. Remove any empty lines within a grid, or name each grid",
            "이 행들이 위의 격자에 이어지는지 알 수 없습니다. 격자 안의 빈 줄을 지우거나 격자마다 이름을 붙이세요",
        ),
        Problem::PbmHeader => say!(
            lang,
            "bad PBM header; expected P1 or P4, the width and the height",
            "PBM 헤더가 잘못되었습니다. P1 또는 P4, 너비, 높이가 차례로 와야 합니다",
        ),
        Problem::CutOff => say!(
            lang,
            "this file is cut off: it has less data than its header says",
            "파일이 중간에 잘렸습니다. 헤더에 적힌 것보다 데이터가 적습니다",
        ),
        Problem::MorePixels((height, width)) => say!(
            lang,
            "the header says {width} wide and {height} high, but more data follows those pixels",
            "헤더에 적힌 크기(너비 {width}, 높이 {height})보다 데이터가 많습니다",
        ),
        Problem::Damaged(kind, reason) => {
            let (format, reason) = (format_name(*kind), harmless(reason));
            say!(
                lang,
                "this {format} file is damaged, cut off, or of a kind that can't be read: {reason}",
                "{format} 파일이 손상되었거나, 중간에 잘렸거나, 읽을 수 없는 종류입니다: {reason}"
            )
        }
        Problem::SeveralFrames => say!(
            lang,
            "this file holds more than one frame, picture or array; expected one. Save each in a file of its own",
            "파일에 프레임이나 그림, 배열이 여러 개 들어 있습니다. 파일 하나에 하나씩 저장하세요",
        ),
        Problem::TooManyPixels((height, width), limit) => {
            let limit = grouped(limit);
            say!(
                lang,
                "a picture of {height}×{width} is past this format's limit of {limit} pixels. Save it as PNG or PBM",
                "{height}×{width} 그림은 이 형식의 한도({limit}픽셀)를 넘습니다. PNG나 PBM으로 저장하세요",
            )
        }
        Problem::ArrayType(kind) => {
            let kind = harmless(kind);
            say!(
                lang,
                "this array's dtype is `{kind}`; expected bool, integers or floats",
                "배열의 dtype은 bool, 정수, 실수여야 합니다. 읽은 dtype: `{kind}`",
            )
        }
        Problem::ArrayShape(shape) => {
            let sides: Vec<String> = shape.iter().take(8).map(u64::to_string).collect();
            let sides = sides.join(", ") + if shape.len() > 8 { ", …" } else { "" };
            say!(
                lang,
                "this array's shape is ({sides}); expected two dimensions. Save one grid, or one channel of a picture",
                "배열의 shape이 ({sides})입니다. 2차원이어야 합니다. 격자 하나, 또는 그림의 채널 하나만 저장하세요",
            )
        }
        Problem::ArrayCell(row, col) => say!(
            lang,
            "the item at [{row}, {col}] is not a cell; expected only 0 and 1, or only 0 and 255. \
             Save the result of a comparison, such as `array > 0`",
            "[{row}, {col}] 위치의 값은 칸 값으로 쓸 수 없습니다. 배열에는 0과 1만, 또는 0과 255만 있어야 합니다. \
             `array > 0`처럼 비교한 결과를 저장하세요",
        ),
        Problem::NotTwoToned { x, y, brightness, .. } => say!(
            lang,
            "the picture isn't clearly two-toned: the pixel at x {x}, y {y} has brightness {brightness} of 255. \
             Expected one dark tone for bumps (1) and one light tone for grooves (0)",
            "그림이 두 가지 색으로 뚜렷이 나뉘지 않습니다. x {x}, y {y} 픽셀의 밝기가 {brightness}(0~255)입니다. \
             돌기(1)는 어두운 색 하나로, 홈(0)은 밝은 색 하나로 그려 주세요",
        ),
    }
}
