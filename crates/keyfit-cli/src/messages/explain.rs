//! Words for `explain`. The page's own controls have theirs in `draw/page/strings.js`.

use std::path::Path;

use keyfit::Placement;

use super::{Lang, common, counted, harmless, say};
use crate::explain::{Explanation, MAX_SIDE, Reason};

/// More wrong cells than this are counted and not named. The drawing marks them all.
const MAX_NAMED_CELLS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) enum Panel {
    Key,
    Turned(Placement),
    Lock,
    Overlay(Placement),
}

#[derive(Clone, Copy)]
pub(crate) enum Glyph {
    Bump,
    Groove,
    Filled,
    Collision,
    Unfilled,
    OverhangBump,
    OverhangFlat,
}

pub(crate) fn title(lang: Lang, panel: Panel) -> String {
    match panel {
        Panel::Key => say!(lang, "Key", "열쇠"),
        Panel::Lock => say!(lang, "Lock", "자물쇠"),
        Panel::Turned(placement) => match (placement.mirrored, placement.rotation.degrees()) {
            (false, degrees) => say!(lang, "Turned {degrees}°", "{degrees}° 돌린 열쇠"),
            (true, degrees) => say!(lang, "Mirrored, turned {degrees}°", "뒤집어 {degrees}° 돌린 열쇠"),
        },
        Panel::Overlay(Placement { row, col, .. }) => {
            say!(lang, "On the lock at ({row}, {col})", "({row}, {col})에 놓은 모습")
        }
    }
}

pub(crate) fn legend(lang: Lang, glyph: Glyph) -> String {
    match glyph {
        Glyph::Bump => say!(lang, "bump (1)", "돌기 (1)"),
        Glyph::Groove => say!(lang, "groove (0)", "홈 (0)"),
        Glyph::Filled => say!(lang, "filled groove", "채워진 홈"),
        Glyph::Collision => say!(lang, "collision (sum 2)", "돌기끼리 충돌 (합 2)"),
        Glyph::Unfilled => say!(lang, "unfilled groove (sum 0)", "빈 홈 (합 0)"),
        Glyph::OverhangBump => say!(lang, "overhanging bump (ignored)", "밖으로 나간 돌기 (무시)"),
        Glyph::OverhangFlat => say!(lang, "other overhang", "밖으로 나간 홈"),
    }
}

pub(crate) fn key_edges(lang: Lang) -> String {
    say!(lang, "the key's edges", "열쇠의 양 끝")
}

/// What happens, why, and which cells are wrong.
pub(crate) fn sentences(lang: Lang, explanation: &Explanation<'_>) -> Vec<String> {
    let at = common::placing(lang, explanation.shown);
    let wrong = explanation.wrong.len();
    let cells = counted(wrong, "cell");
    let mut sentences = Vec::new();
    if explanation.first.is_none() {
        sentences.push(explanation.reason.map_or_else(
            || say!(lang, "No placement opens the lock.", "어떻게 놓아도 자물쇠가 열리지 않습니다."),
            |why| reason(lang, why, explanation),
        ));
    }
    sentences.push(match (explanation.fits, explanation.overlaps(), explanation.is_chosen) {
        (true, true, _) => say!(
            lang,
            "Every lock cell sums to 1, so the lock opens: {at}.",
            "{at} 놓으면 자물쇠의 모든 칸에서 합이 1이 되어 열립니다."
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
            "지정한 대로 {at} 놓으면 {wrong}칸이 맞지 않습니다."
        ),
        (false, true, false) => say!(
            lang,
            "The closest placement leaves {cells} wrong: {at}.",
            "{at} 놓는 것이 가장 가깝지만 {wrong}칸이 맞지 않습니다."
        ),
    });
    if !explanation.wrong.collisions.is_empty() {
        let cells = named(lang, &explanation.wrong.collisions);
        sentences.push(say!(lang, "Bumps collide at {cells}.", "돌기끼리 부딪히는 칸: {cells}."));
    }
    if !explanation.wrong.unfilled.is_empty() {
        let cells = named(lang, &explanation.wrong.unfilled);
        sentences.push(say!(lang, "Left unfilled: {cells}.", "채워지지 않은 홈: {cells}."));
    }
    if let Some(first) = explanation.first.filter(|_| !explanation.fits) {
        let option = at_option(first);
        sentences.push(say!(lang, "Another placement does open it: {option}", "다르게 놓으면 열립니다: {option}"));
    }
    sentences
}

fn at_option(placement: Placement) -> String {
    let mirrored = if placement.mirrored { ",mirrored" } else { "" };
    format!("--at\u{A0}{},{},{}{mirrored}", placement.rotation.degrees(), placement.row, placement.col)
}

fn reason(lang: Lang, reason: Reason, explanation: &Explanation<'_>) -> String {
    match reason {
        Reason::TooFewBumps { bumps: 0, .. } => {
            say!(
                lang,
                "The lock can't open: it has grooves, and the key has no bumps.",
                "자물쇠에는 홈이 있는데 열쇠에 돌기가 하나도 없어 열 수 없습니다."
            )
        }
        Reason::TooFewBumps { grooves, bumps } => {
            let (english_grooves, english_bumps) = (counted(grooves, "groove"), counted(bumps, "bump"));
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
            "Only the mirrored key would fit, and a key is turned but never flipped over (--mirror allows it).",
            "열쇠를 좌우로 뒤집어야만 맞습니다. 열쇠는 돌릴 수만 있고 뒤집을 수는 없습니다(--mirror로 허용).",
        ),
        Reason::Disputed => common::disputed_case(lang),
    }
}

fn named(lang: Lang, cells: &[(usize, usize)]) -> String {
    let named: Vec<String> =
        cells.iter().take(MAX_NAMED_CELLS).map(|(row, col)| format!("({row},\u{A0}{col})")).collect();
    match (named.join(", "), cells.len() - named.len()) {
        (named, 0) => named,
        (named, more) => say!(lang, "{named} and {more} more", "{named} 외 {more}칸"),
    }
}

pub(crate) fn too_large(lang: Lang, side: usize) -> String {
    say!(
        lang,
        "explain draws grids up to {MAX_SIDE} a side, and this pair has a side of {side}. `keyfit solve` takes any size",
        "explain은 한 변이 {MAX_SIDE}칸 이하인 격자만 그립니다. 이 쌍에는 {side}칸인 변이 있습니다. 큰 격자는 `keyfit solve`로 푸세요",
    )
}

pub(crate) fn no_such_case(lang: Lang, case: usize, cases: usize) -> String {
    let pairs = counted(cases, "pair");
    say!(
        lang,
        "there is no case {case}: the input has {pairs}",
        "{case}번째 케이스가 없습니다. 입력에는 {cases}쌍이 있습니다"
    )
}

pub(crate) fn more_cases(lang: Lang) -> String {
    say!(
        lang,
        "The input has several cases, and this is the first. --case 2 shows the next.",
        "입력에 케이스가 여럿 있어 첫 번째 것을 그렸습니다. 다음 것은 --case 2로 볼 수 있습니다.",
    )
}

pub(crate) fn at_format(lang: Lang) -> String {
    say!(
        lang,
        "ROTATION,ROW,COL such as 90,1,-1, with a rotation of 0, 90, 180 or 270",
        "90,1,-1 같은 ROTATION,ROW,COL (ROTATION은 0, 90, 180, 270)",
    )
}

pub(crate) fn page_written(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(lang, "Wrote {path}. Open it in a browser.", "{path} 파일을 만들었습니다. 브라우저로 여세요.")
}
