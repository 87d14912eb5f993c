//! Words for what happened at a fault, in the learner's own variables and values.

use keyfit_check::Case;
use keyfit_steps::{Counter, Evidence, Fault, NamedCell, Sides};

use super::steps::sizes;
use super::{Lang, harmless, say};

/// `x = 2, y = 3`.
fn values(values: &[(String, i64)]) -> String {
    let pairs =
        values.iter().map(|(name, value)| format!("{}\u{A0}=\u{A0}{value}", harmless(name)));
    pairs.collect::<Vec<_>>().join(", ")
}

/// It may be empty.
pub fn what_happened(lang: Lang, evidence: &Evidence) -> String {
    let Evidence { fault, scene, .. } = evidence;
    let here = values(&scene.values);
    let at =
        if here.is_empty() { here.clone() } else { say!(lang, "At {here}: ", "{here}일 때 ") };
    match (fault, &scene.counter, &scene.cell) {
        (_, Some(counter), _) => short_counter(lang, evidence, counter),
        (Fault::TooFewOffsets(tried), ..) => {
            let sides = Sides::of(&evidence.case);
            let (needed, sizes) = (sides.offsets().len().pow(2), sizes(lang, sides));
            say!(
                lang,
                "It tries {tried} positions in each turn, and {sizes} needs {needed}.",
                "방향마다 {tried}곳만 시도합니다. {sizes}라면 {needed}곳을 시도해야 합니다."
            )
        }
        (Fault::LeavesBehind, _, Some(NamedCell { name, value, before: Some(before) })) => {
            let name = harmless(name);
            say!(
                lang,
                "After {here}, `{name}` is {value} and no longer {before}.",
                "{here} 위치를 시도하고 나면 `{name}` 값이 바뀐 채로 남습니다: {before} → {value}"
            )
        }
        (Fault::Accepts { collision: true, .. }, _, Some(NamedCell { name, value, .. })) => {
            let name = harmless(name);
            say!(
                lang,
                "{at}`{name}` is {value}, and it passes.",
                "{at}`{name}` 값이 {value}인데도 통과합니다."
            )
        }
        (Fault::Accepts { .. }, ..) => wrong_cell(lang, evidence, &at),
        (Fault::RejectsFit, ..) if !at.is_empty() => {
            say!(
                lang,
                "{at}the key fits, and is turned away.",
                "{at}열쇠가 꼭 맞는데도 실패로 판정합니다."
            )
        }
        (Fault::ForgetsAFit, ..) if !at.is_empty() => {
            say!(
                lang,
                "{at}the key fits, and the search goes on.",
                "{at}열쇠가 맞는데도 탐색을 계속합니다."
            )
        }
        (Fault::Poses(_), ..) if !at.is_empty() => {
            say!(lang, "{at}the key is flipped over.", "{at}열쇠가 뒤집혀 있습니다.")
        }
        (Fault::Crashes { .. } | Fault::WrongShortcut(_) | Fault::NoCaseForNoGrooves, ..)
            if !at.is_empty() =>
        {
            say!(lang, "Here {here}.", "이때 {here}입니다.")
        }
        _ => String::new(),
    }
}

fn short_counter(lang: Lang, evidence: &Evidence, counter: &Counter) -> String {
    let (name, Counter { least, most, needed, .. }) = (harmless(&counter.name), counter);
    match (needed, &evidence.fault) {
        (Some(needed), _) if needed > most => say!(
            lang,
            "`{name}` stops at {most}, and this fit needs {needed}.",
            "`{name}` 값이 {most}에서 끝나는데, 자물쇠를 열려면 {needed}까지 가야 합니다."
        ),
        (Some(needed), _) => say!(
            lang,
            "`{name}` starts at {least}, and this fit needs {needed}.",
            "`{name}` 값이 {least}부터 시작하는데, 자물쇠를 열려면 {needed}부터 시작해야 합니다."
        ),
        (None, Fault::Poses(_) | Fault::TooFewTurns(_)) => say!(
            lang,
            "`{name}` only goes from {least} to {most}.",
            "`{name}` 반복문이 {least}부터 {most}까지만 돕니다."
        ),
        (None, _) => {
            let sides = Sides::of(&evidence.case);
            let (needed, sizes) = (sides.offsets().len(), sizes(lang, sides));
            say!(
                lang,
                "`{name}` goes from {least} to {most}, and {sizes} has {needed} positions each way.",
                "`{name}` 값은 {least}부터 {most}까지입니다. {sizes}라면 가로세로 각각 {needed}곳을 시도해야 합니다."
            )
        }
    }
}

fn wrong_cell(lang: Lang, evidence: &Evidence, at: &str) -> String {
    let Evidence { case, placement, scene, .. } = evidence;
    let wrong = placement.map(|it| keyfit::wrong_cells(&case.key(), &case.lock(), it));
    let cell = |(row, col): &(usize, usize)| format!("{}[{row}][{col}]", harmless(&scene.lock));
    let collision = wrong.as_ref().and_then(|it| it.collisions.first()).map(cell);
    match (collision, wrong.as_ref().and_then(|it| it.unfilled.first()).map(cell)) {
        (Some(cell), _) => say!(
            lang,
            "{at}a bump lands on the bump `{cell}`, and it passes.",
            "{at}`{cell}` 칸에서 돌기끼리 부딪히는데도 통과합니다."
        ),
        (None, Some(cell)) => say!(
            lang,
            "{at}the groove `{cell}` stays empty, and it passes.",
            "{at}`{cell}` 칸의 홈이 비어 있는데도 통과합니다."
        ),
        (None, None) => String::new(),
    }
}

/// What stands above the key on the lock.
pub fn title_of_a_drawing(lang: Lang, evidence: &Evidence) -> String {
    match (&evidence.fault, evidence.placement) {
        (Fault::Accepts { .. }, Some(_)) => say!(lang, "Accepted", "통과시킨 배치"),
        (Fault::RejectsFit, Some(_)) => say!(lang, "Rejected", "놓친 배치"),
        (Fault::LeavesBehind | Fault::ForgetsAFit, Some(_)) => {
            say!(lang, "Misjudged", "잘못 판정한 배치")
        }
        (Fault::Poses(_), Some(placement)) if placement.mirrored => {
            say!(lang, "Tried", "시도한 배치")
        }
        (Fault::Method(_), _) | (_, None) => {
            title_of_a_guess(lang, &evidence.case, evidence.placement.is_some())
        }
        (_, Some(_)) => say!(lang, "Never tried", "시도하지 않은 배치"),
    }
}

/// For a placement that the code was not seen to try. `is_suspected`: its answers point to that one.
pub fn title_of_a_guess(lang: Lang, case: &Case, is_suspected: bool) -> String {
    match (case.opens(), is_suspected) {
        (_, true) => say!(lang, "Likely accepted", "통과시킨 듯한 배치"),
        (true, false) => say!(lang, "The fit", "열리는 배치"),
        (false, false) => say!(lang, "Closest miss", "가장 잘 맞는 배치"),
    }
}
