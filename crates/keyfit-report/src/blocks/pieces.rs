//! For an unfinished file: how far each piece is, a card for each wrong one, the next thing to do, and hints.

use keyfit::internal::Pose;
use keyfit::{Grid, Rotation};
use keyfit_check::Case;
use keyfit_check::cases::Square;
use keyfit_steps::{Got, Miss, Piece, Pieces, Span, State, Step, Verdict, first_few};

use super::{Block, Quote, Tone, Topic, inputs};
use crate::pipeline::Checked;
use crate::words::explain::{self, Panel};
use crate::words::{check, harmless, pieces as words, say, steps as step_words};
use crate::{Lang, literals};

/// A larger grid doesn't fit beside others.
const WIDEST_TO_DRAW: usize = 20;

pub(super) fn report(lang: Lang, checked: &Checked, pieces: &Pieces) -> Vec<Block> {
    let done = pieces.all.iter().filter(|piece| piece.is_done()).count();
    let summary = say!(lang, "{done} of 4 pieces done.", "4조각 중 {done}조각 완료");
    let word = say!(lang, "UNFINISHED", "미완성");
    let mark = |piece: &Piece| {
        let (verdict, word) = match piece.state {
            State::Done => (Verdict::Right, say!(lang, "done", "완료")),
            State::Wrong(_) => (Verdict::Wrong, say!(lang, "wrong", "틀림")),
            State::Unclear => {
                (Verdict::Unknown, say!(lang, "not shown to work", "아직 확인 안 됨"))
            }
            State::Missing => (Verdict::Unknown, say!(lang, "missing", "작성 전")),
        };
        (step_words::name(lang, piece.step), verdict, word)
    };
    let mut blocks = vec![
        Block::Verdict { is_pass: false, word, summary },
        Block::Steps(pieces.all.iter().map(mark).collect(), None),
    ];
    for piece in &pieces.all {
        if let State::Wrong(miss) = &piece.state {
            blocks.push(card(lang, checked, piece, miss));
        }
    }
    blocks.extend(what_next(lang, checked, pieces));
    blocks
}

/// It follows the card of a wrong method too.
pub(super) fn what_next(lang: Lang, checked: &Checked, pieces: &Pieces) -> Vec<Block> {
    let Some(next) = pieces.next() else { return Vec::new() };
    let name = step_words::name(lang, next.step);
    let function = next.function.as_deref().map(harmless);
    let mut sentences = Vec::new();
    for piece in pieces.all.iter().filter(|piece| piece.is_done() && !pieces.is_unfinished) {
        let (name, kept) =
            (step_words::name(lang, piece.step), piece.function.as_deref().map(harmless));
        sentences.extend(kept.map(|kept| {
            say!(
                lang,
                "Keep `{kept}`: run alone, it is a right {name}.",
                "`{kept}` 함수는 따로 실행해 보니 {name} 조각으로 맞습니다. 그대로 쓰세요."
            )
        }));
    }
    sentences.push(match (&next.state, function) {
        (State::Wrong(_), Some(function)) => {
            say!(
                lang,
                "Mend `{function}`, and check again.",
                "`{function}` 함수를 고치고 다시 검사하세요."
            )
        }
        (State::Wrong(_), None) => {
            say!(lang, "Mend it, and check again.", "위의 내용을 고치고 다시 검사하세요.")
        }
        (State::Unclear, Some(function)) => say!(
            lang,
            "`{function}` may be meant as the test. But in no way that it was called did it give true for a fit and false for a miss. Print what it gives for a pair that you know.",
            "`{function}` 함수가 판정 조각인 것 같습니다. 하지만 여러 방법으로 호출해 봐도 맞는 자리에서는 true, 틀린 자리에서는 false가 나오는 경우가 없었습니다. 답을 아는 입력으로 호출해서 결과를 출력해 보세요."
        ),
        (_, Some(function)) => say!(
            lang,
            "Fill in `{function}`, as its comment says, and check again.",
            "`{function}` 함수를 주석대로 채우고 다시 검사하세요."
        ),
        (_, None) => words::task(lang, next.step),
    });
    if let Some(signature) = checked.missing_signature() {
        sentences.push(say!(
            lang,
            "The judge will call `{signature}`, which the file doesn't have yet.",
            "채점할 때 호출되는 `{signature}` 함수는 아직 없습니다."
        ));
    }
    let plain = |sentence| Block::Text(Tone::Plain, sentence);
    let title = say!(lang, "Next: the {name}", "다음 할 일: {name}");
    let advice = Block::Card {
        topic: Topic::Advice,
        title,
        blocks: sentences.into_iter().map(plain).collect(),
    };

    let picture = vec![plain(words::about_the_picture(lang, next.step)), picture(lang, next.step)];
    let hints = [
        (
            say!(lang, "Hint 1: the idea", "힌트 1: 아이디어"),
            vec![plain(words::idea(lang, next.step))],
        ),
        (say!(lang, "Hint 2: a picture", "힌트 2: 그림"), picture),
        (
            say!(lang, "Hint 3: the formula", "힌트 3: 식"),
            words::formula(lang, next.step).lines().map(String::from).map(plain).collect(),
        ),
    ];
    let hints = hints.map(|(title, blocks)| Block::Card { topic: Topic::Hint, title, blocks });
    [advice].into_iter().chain(hints).collect()
}

fn card(lang: Lang, checked: &Checked, piece: &Piece, miss: &Miss) -> Block {
    let Miss { case, got, .. } = miss;
    let (call, name) = (harmless(&miss.call), step_words::name(lang, piece.step));
    let needed = case.key_side() - 1;
    let title = match (piece.step, got) {
        (_, Got::Crash(reply)) if reply.is_timeout() => {
            say!(lang, "The {name} never ends.", "{name} 조각이 끝나지 않습니다.")
        }
        (_, Got::Crash(_)) => {
            say!(lang, "The {name} crashes.", "{name} 조각에서 런타임 에러가 납니다.")
        }
        (Step::Slide, _) => {
            say!(lang, "The slide tries too few placements.", "열쇠를 놓아 보는 자리가 모자랍니다.")
        }
        (Step::Turn, _) => say!(
            lang,
            "The key is not turned rightly yet.",
            "열쇠가 아직 제대로 돌아가지 않습니다."
        ),
        (_, Got::NarrowBoard(..)) => {
            say!(lang, "The board's margin is too narrow.", "판의 여백이 모자랍니다.")
        }
        (Step::Setup, _) => say!(
            lang,
            "The lock is not on the board as it is.",
            "자물쇠가 판 위에 제대로 놓이지 않았습니다."
        ),
        (_, Got::Answer(true)) => {
            say!(lang, "A key that doesn't fit is accepted.", "맞지 않는 열쇠를 맞다고 판정합니다.")
        }
        (_, Got::Answer(false)) => {
            say!(lang, "A key that fits is rejected.", "맞는 열쇠를 맞지 않는다고 판정합니다.")
        }
        (_, Got::ChangedBoard) => {
            say!(
                lang,
                "The key stays on the board.",
                "판정이 끝난 뒤에도 열쇠가 판에 남아 있습니다."
            )
        }
        _ => say!(
            lang,
            "A placement is not judged rightly yet.",
            "한 자리의 판정이 아직 맞지 않습니다."
        ),
    };
    let happened = match got {
        Got::Crash(reply) if reply.is_timeout() => {
            say!(
                lang,
                "`{call}` was stopped, as it kept on running.",
                "`{call}` 실행이 끝나지 않아서 중단했습니다."
            )
        }
        Got::Crash(reply) => {
            format!("`{call}`: {}", check::reply(lang, reply, checked.limit, &checked.layout))
        }
        Got::Nothing if piece.step == Step::Test => {
            say!(
                lang,
                "`{call}` returns neither true nor false.",
                "`{call}` 호출이 true도 false도 반환하지 않습니다."
            )
        }
        Got::Nothing => say!(
            lang,
            "`{call}` hands back no grid. It needs to `return` one.",
            "`{call}` 호출이 2차원 배열을 돌려주지 않습니다. 만든 배열을 `return` 해야 합니다."
        ),
        Got::ChangedBoard => say!(
            lang,
            "After `{call}`, `board` is not as it was. A copy of a grid needs a copy of each row.",
            "`{call}` 호출 뒤에 `board` 값이 달라져 있습니다. 2차원 배열을 복사하려면 행도 하나하나 복사해야 합니다."
        ),
        _ if got.has_equal_rows() => say!(
            lang,
            "`{call}` makes a grid whose rows are all the same. That happens if one row is put in every place, so make each row anew.",
            "`{call}` 호출의 결과는 모든 행이 똑같습니다. 행 하나를 모든 자리에 넣으면 이렇게 되니, 행마다 새로 만드세요."
        ),
        Got::Grid(_) => {
            say!(lang, "`{call}` makes the grid below.", "`{call}` 호출의 결과는 아래와 같습니다.")
        }
        Got::NarrowBoard(_, margin) => say!(
            lang,
            "`{call}` leaves {margin} on the narrowest side, and this key needs {needed}.",
            "`{call}` 호출이 만든 여백은 가장 좁은 쪽이 {margin}칸인데, 이 열쇠에는 {needed}칸이 필요합니다."
        ),
        Got::TooFewCalls { calls, needed } => say!(
            lang,
            "`{call}` is called {calls} times, and four rotations have {needed} placements here.",
            "`{call}` 함수가 {calls}번 호출되는데, 이 입력에는 네 방향을 합쳐 {needed}자리가 있습니다."
        ),
        Got::Answer(answer) => {
            let right = !answer;
            say!(
                lang,
                "`{call}` returns {answer}, and should return {right}.",
                "`{call}` 호출은 {answer}를 반환하는데, {right}여야 합니다."
            )
        }
    };
    let span = miss.lines.first().map(|&line| Span { line, column: 0, text: String::new() });
    let quote = Quote::of(checked, &first_few(miss.lines.iter().copied()), span.as_ref(), happened);
    let mut blocks = Vec::from_iter(quote.map(Block::Quote));
    let mut fields = vec![("key", literals::list(&case.key()))];
    fields.extend((piece.step != Step::Turn).then(|| ("lock", literals::list(&case.lock()))));
    if piece.step == Step::Test {
        blocks.push(inputs::drawing(case, miss.placement, say!(lang, "Laid so", "놓은 모습")));
    } else if piece.step != Step::Slide {
        blocks.push(Block::Text(Tone::Plain, words::aim(lang, piece.step, case.key_side())));
        let (mut grids, yours) =
            (wanted(lang, piece.step, case), say!(lang, "Yours", "내 코드의 결과"));
        if let Got::Grid(rows) | Got::NarrowBoard(rows, _) = got {
            match as_a_grid(rows) {
                Some(grid) => grids.insert(1, (yours, grid)),
                None => fields.push(("result", format!("{rows:?}"))),
            }
        }
        blocks.extend((case.lock_side() < WIDEST_TO_DRAW).then_some(Block::Keys(grids)));
    }
    blocks.push(Block::Form {
        heading: say!(lang, "The input", "입력"),
        fields,
        got: String::new(),
    });
    Block::Card { topic: Topic::Fault, title, blocks }
}

/// `None` unless it is a rectangle of zeros and ones that can be drawn.
fn as_a_grid(rows: &[Vec<i64>]) -> Option<Grid> {
    let row = |row: &Vec<i64>| {
        row.iter().map(|&cell| u8::try_from(cell).ok().filter(|&it| it < 2)).collect()
    };
    let rows: Vec<Vec<u8>> = rows.iter().map(row).collect::<Option<_>>()?;
    Grid::from_rows(&rows).ok().filter(|grid| grid.width() <= WIDEST_TO_DRAW)
}

/// What a turn or a board starts from, and what it should make of that.
fn wanted(lang: Lang, step: Step, case: &Case) -> Vec<(String, Grid)> {
    if step == Step::Turn {
        let turned = |rotation| Pose::turn(rotation).apply(&case.key());
        return vec![
            (explain::title(lang, Panel::Key), case.key()),
            (say!(lang, "Clockwise", "시계 방향"), turned(Rotation::R90)),
            (say!(lang, "Anticlockwise", "반시계 방향"), turned(Rotation::R270)),
        ];
    }
    let margin = case.key_side() - 1;
    let side = case.lock_side() + 2 * margin;
    let mut rows = vec![vec![0; side]; side];
    for (row, cells) in rows[margin..].iter_mut().zip(case.lock().to_rows()) {
        row[margin..margin + cells.len()].copy_from_slice(&cells);
    }
    let board = Grid::from_rows(&rows).expect("a board is a small square");
    vec![
        (explain::title(lang, Panel::Lock), case.lock()),
        (say!(lang, "A right board", "맞는 판의 예"), board),
    ]
}

fn picture(lang: Lang, step: Step) -> Block {
    let square =
        |cells: &[(usize, usize)]| Square::from_fn(3, |row, col| cells.contains(&(row, col)));
    let case = Case::of(square(&[(0, 0), (0, 1)]), square(&[(1, 1), (2, 2)]));
    let (unturned, title) = (Pose::ALL[0], say!(lang, "Laid so", "놓은 모습"));
    match step {
        Step::Turn | Step::Setup => {
            Block::Keys(wanted(lang, step, &case).into_iter().take(2).collect())
        }
        Step::Test => inputs::drawing(&case, Some(unturned.at(1, 1)), title),
        _ => {
            let case = Case::of(square(&[(1, 1), (2, 2)]), square(&[(0, 0)]));
            inputs::drawing(&case, Some(unturned.at(-2, -2)), title)
        }
    }
}
