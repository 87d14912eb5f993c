//! Words for `explain`. The page's own controls have theirs in `web/viewer/strings.js`.

use keyfit::Placement;

use super::{Lang, common, counted, say};
use crate::explain::{CellState, Explanation, Reason};

/// More wrong cells than this are counted and not named. The drawing marks them all.
const MAX_NAMED_CELLS: usize = 8;

#[derive(Clone, Copy)]
pub enum Panel {
    Key,
    Turned(Placement),
    Lock,
    Overlay(Placement),
}

pub fn title(lang: Lang, panel: Panel) -> String {
    match panel {
        Panel::Key => say!(lang, "Key", "열쇠"),
        Panel::Lock => say!(lang, "Lock", "자물쇠"),
        Panel::Turned(placement) => match (placement.mirrored, placement.rotation.degrees()) {
            (false, 0) => say!(lang, "Not turned", "돌리지 않은 열쇠"),
            (true, 0) => say!(lang, "Mirrored", "뒤집은 열쇠"),
            (false, degrees) => say!(lang, "Turned {degrees}°", "{degrees}° 돌린 열쇠"),
            (true, degrees) => {
                say!(lang, "Mirrored, turned {degrees}°", "뒤집어 {degrees}° 돌린 열쇠")
            }
        },
        Panel::Overlay(Placement { row, col, .. }) => {
            say!(lang, "On the lock at ({row}, {col})", "({row}, {col})에 놓은 모습")
        }
    }
}

pub fn legend(lang: Lang, state: CellState) -> String {
    match state {
        CellState::Bump => say!(lang, "bump (1)", "돌기 (1)"),
        CellState::Groove => say!(lang, "groove (0)", "홈 (0)"),
        CellState::Filled => say!(lang, "filled groove", "채워진 홈"),
        CellState::Collision => say!(lang, "collision (sum 2)", "돌기끼리 충돌 (합 2)"),
        CellState::Unfilled => say!(lang, "unfilled groove (sum 0)", "못 채운 홈 (합 0)"),
        CellState::OverhangBump => {
            say!(lang, "overhanging bump (ignored)", "밖으로 나간 돌기 (무시)")
        }
        CellState::OverhangFlat => say!(lang, "other overhang", "자물쇠 밖의 열쇠 빈칸"),
    }
}

pub fn key_edges(lang: Lang) -> String {
    say!(lang, "the key's edges", "열쇠의 양 끝")
}

/// What happens, why, and which cells are wrong.
pub fn sentences(lang: Lang, explanation: &Explanation) -> Vec<String> {
    let at = common::placement(lang, explanation.shown);
    let wrong = explanation.wrong.len();
    let cells = counted(wrong, "cell");
    let mut sentences = Vec::new();
    if explanation.first.is_none() {
        sentences.push(explanation.reason.map_or_else(
            || {
                say!(
                    lang,
                    "No placement opens the lock.",
                    "어떻게 놓아도 자물쇠가 열리지 않습니다."
                )
            },
            |why| reason(lang, why, explanation),
        ));
    }
    sentences.push(match (explanation.fits, explanation.overlaps(), explanation.is_chosen) {
        (true, true, _) if explanation.first.is_none() => say!(
            lang,
            "Your placement would fit, but it doesn't count, as its key is mirrored: {at}.",
            "지정한 대로 놓으면 모양은 맞지만, 뒤집은 열쇠라서 인정되지 않습니다: {at}."
        ),
        (true, true, _) => say!(
            lang,
            "Every lock cell sums to 1, so the lock opens: {at}.",
            "열쇠를 다음과 같이 놓으면 자물쇠의 모든 칸이 1이 되어 열립니다: {at}."
        ),
        (true, false, _) => say!(
            lang,
            "The lock has no grooves to fill, so it opens with the key left off it.",
            "채울 홈이 없어서 열쇠를 자물쇠 밖에 두면 열립니다.",
        ),
        (false, false, _) => say!(
            lang,
            "Your placement is off the lock, and the key must cover at least one lock cell.",
            "지정한 위치는 자물쇠 밖입니다. 열쇠는 자물쇠에 한 칸 이상 걸쳐야 합니다.",
        ),
        (false, true, true) => say!(
            lang,
            "Your placement leaves {cells} wrong: {at}.",
            "지정한 대로 놓으면 {wrong}칸이 맞지 않습니다: {at}."
        ),
        (false, true, false) => say!(
            lang,
            "The closest placement leaves {cells} wrong: {at}.",
            "가장 잘 맞게 놓아도 {wrong}칸이 어긋납니다: {at}."
        ),
    });
    if !explanation.wrong.collisions.is_empty() {
        let cells = named(lang, &explanation.wrong.collisions);
        sentences.push(say!(lang, "Bumps collide at {cells}.", "돌기끼리 부딪히는 칸: {cells}."));
    }
    if !explanation.wrong.unfilled.is_empty() {
        let cells = named(lang, &explanation.wrong.unfilled);
        sentences.push(say!(lang, "Left unfilled: {cells}.", "못 채운 홈: {cells}."));
    }
    sentences
}

fn reason(lang: Lang, reason: Reason, explanation: &Explanation) -> String {
    match reason {
        Reason::TooFewBumps { bumps: 0, .. } => {
            say!(
                lang,
                "The lock can't open: it has grooves, and the key has no bumps.",
                "자물쇠에는 홈이 있는데 열쇠에 돌기가 하나도 없어 열 수 없습니다."
            )
        }
        Reason::TooFewBumps { grooves, bumps } => {
            let (english_grooves, english_bumps) =
                (counted(grooves, "groove"), counted(bumps, "bump"));
            say!(
                lang,
                "The lock can't open: it has {english_grooves}, and the key has only {english_bumps}.",
                "자물쇠의 홈은 {grooves}개인데 열쇠의 돌기는 {bumps}개뿐이라 열 수 없습니다.",
            )
        }
        Reason::GroovesTooSpread { height, width } => {
            let key = format!("{}×{}", explanation.key.height(), explanation.key.width());
            say!(
                lang,
                "The lock can't open: its grooves spread over {height}×{width} cells, which the {key} key can't cover.",
                "홈이 {height}×{width} 범위에 퍼져 있어 {key} 열쇠로는 한꺼번에 덮을 수 없습니다.",
            )
        }
        Reason::OnlyMirroredFits => say!(
            lang,
            "Only the mirrored key would fit, and a key is turned but never flipped over.",
            "열쇠를 좌우로 뒤집어야만 맞습니다. 열쇠는 돌릴 수만 있고 뒤집을 수는 없습니다.",
        ),
        Reason::Disputed => common::disputed_case(lang),
    }
}

fn named(lang: Lang, cells: &[(usize, usize)]) -> String {
    let named: Vec<String> = cells
        .iter()
        .take(MAX_NAMED_CELLS)
        .map(|(row, col)| format!("({row},\u{A0}{col})"))
        .collect();
    match (named.join(", "), cells.len() - named.len()) {
        (named, 0) => named,
        (named, more) => say!(lang, "{named} and {more} more", "{named} 외 {more}칸"),
    }
}
