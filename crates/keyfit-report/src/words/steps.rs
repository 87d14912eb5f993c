//! Words for the steps of the learner's code, and for what was shown of each.

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_source::Layout;
use keyfit_steps::{Evidence, Fault, Sides, Step, Verdict};

use super::{Lang, common, methods, places, say};

pub fn name(lang: Lang, step: Step) -> String {
    match step {
        Step::Setup => say!(lang, "Setup", "준비"),
        Step::Turn => say!(lang, "Turn", "회전"),
        Step::Slide => say!(lang, "Slide", "이동"),
        Step::Test => say!(lang, "Test", "판정"),
        Step::Restore => say!(lang, "Restore", "복구"),
        Step::Shortcut => say!(lang, "Shortcut", "예외 처리"),
    }
}

pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => say!(lang, "right", "맞음"),
        Verdict::Wrong => say!(lang, "wrong", "틀림"),
        Verdict::Suspect => say!(lang, "suspect", "의심"),
        Verdict::Unknown => say!(lang, "unknown", "모름"),
    }
}

pub fn without_evidence(lang: Lang, step: Step, verdict: Verdict) -> String {
    match (verdict, step) {
        (Verdict::Unknown, _) => {
            say!(lang, "it could not be checked on its own", "따로 확인하지 못했습니다")
        }
        (Verdict::Suspect | Verdict::Wrong, _) => {
            say!(lang, "the fault may be here", "이 단계가 원인일 수 있습니다")
        }
        (Verdict::Right, Step::Setup) => say!(
            lang,
            "the other steps work on it at each size tried",
            "확인해 본 크기에서는 모두 문제없습니다"
        ),
        (Verdict::Right, Step::Turn) => {
            say!(lang, "it makes all four rotations", "네 방향을 모두 만듭니다")
        }
        (Verdict::Right, Step::Slide) => {
            say!(lang, "it tries every offset", "필요한 위치를 모두 시도합니다")
        }
        (Verdict::Right, Step::Test) => {
            say!(lang, "it accepts a fit and nothing else", "꼭 맞을 때만 통과시킵니다")
        }
        (Verdict::Right, Step::Restore) => say!(
            lang,
            "no placement disturbs the next",
            "앞의 시도가 다음 시도에 영향을 주지 않습니다"
        ),
        (Verdict::Right, Step::Shortcut) => say!(
            lang,
            "its answer was right whenever it was taken",
            "이 조건에 걸린 케이스는 모두 답이 맞았습니다"
        ),
    }
}

/// `a 3×3 key on a 4×4 lock`.
fn sizes(lang: Lang, Sides { key, lock }: Sides) -> String {
    say!(
        lang,
        "a {key}×{key} key on a {lock}×{lock} lock",
        "{key}×{key} 열쇠와 {lock}×{lock} 자물쇠"
    )
}

/// Follows the verdict in the table of steps.
pub fn fault(lang: Lang, evidence: &Evidence, layout: &Layout) -> String {
    let sides = Sides::of(&evidence.case);
    let sizes = sizes(lang, sides);
    match &evidence.fault {
        Fault::Method(method) => methods::what_it_does(lang, *method),
        Fault::Poses(tried) => poses(lang, tried),
        Fault::Garbles(_) => say!(
            lang,
            "what it makes is not a rotation of the key",
            "열쇠를 돌리면 엉뚱한 모양이 나옵니다"
        ),
        Fault::TurnsOffCentre => say!(
            lang,
            "turning also moves the key, so for {sizes} the slide then misses an edge",
            "돌릴 때 열쇠의 위치도 밀려서, {sizes}에서는 가장자리 위치를 놓칩니다"
        ),
        Fault::MissesOffsets(Some(tried)) => offsets(lang, sides, tried),
        Fault::MissesOffsets(None) => say!(
            lang,
            "for {sizes} it misses some offsets",
            "{sizes}에서 일부 위치를 시도하지 않습니다"
        ),
        Fault::ShiftedOffsets(tried) => {
            let offsets = offsets(lang, sides, tried);
            say!(
                lang,
                "{offsets}. Either it starts in the wrong place, or the lock lies in the wrong place on the board",
                "{offsets}. 이동을 시작하는 위치가 틀렸거나, 자물쇠를 판의 엉뚱한 자리에 놓았습니다"
            )
        }
        Fault::LockOffCentre => say!(
            lang,
            "for {sizes} the lock is not in the middle of the board, so the slide misses some offsets",
            "{sizes}에서는 자물쇠가 판의 한가운데에 놓이지 않아 일부 위치를 시도하지 못합니다"
        ),
        Fault::TooFewTurns(count) => say!(
            lang,
            "it tries {count} rotations, and there are four",
            "네 방향 중 {count}가지만 시도합니다"
        ),
        Fault::TooFewOffsets(tried) => {
            let needed = sides.offsets().len().pow(2);
            say!(
                lang,
                "it tries {tried} offsets in each turn, and {sizes} needs {needed}",
                "방향마다 {tried}곳만 시도합니다. {sizes}라면 {needed}곳을 시도해야 합니다"
            )
        }
        Fault::GivesUp => say!(
            lang,
            "it stops searching when a placement doesn't fit",
            "맞지 않는 위치를 만나면 남은 위치를 보지 않고 탐색을 끝냅니다"
        ),
        Fault::SlidesOffTheBoard => say!(
            lang,
            "it crashes at offsets where the key no longer touches the lock. Either it goes too far, or the board is too small for it",
            "열쇠가 자물쇠에 닿지 않는 위치에서 런타임 에러가 납니다. 열쇠를 너무 멀리 옮겼거나 판을 너무 작게 만들었습니다"
        ),
        Fault::Accepts { collision: true, groove_left: false } => say!(
            lang,
            "it accepts a bump on a bump",
            "홈만 다 채워지면 돌기가 부딪혀도 통과시킵니다"
        ),
        Fault::Accepts { collision: false, .. } => say!(
            lang,
            "it accepts a groove that is left unfilled",
            "못 채운 홈이 있어도 통과시킵니다"
        ),
        Fault::Accepts { .. } => say!(
            lang,
            "it accepts a bump on a bump together with an unfilled groove",
            "돌기가 부딪히고 못 채운 홈도 있는데 통과시킵니다"
        ),
        Fault::RejectsFit => {
            say!(lang, "it rejects a placement that fits", "꼭 맞게 놓였는데도 통과시키지 않습니다")
        }
        Fault::AcceptsTheImpossible => say!(
            lang,
            "it accepts a key that fits nowhere",
            "어디에도 맞지 않는 열쇠를 통과시킵니다"
        ),
        Fault::SaysYesUntried => say!(
            lang,
            "the answer is true even if no placement is tried",
            "열쇠를 한 번도 대 보지 않아도 true를 반환합니다"
        ),
        Fault::Misplaces => say!(
            lang,
            "it compares some cells of the key with the wrong cells of the lock, as with a wrong or a negative index",
            "열쇠의 일부 칸을 자물쇠의 엉뚱한 칸과 비교합니다. 인덱스가 틀렸거나 음수일 때 이렇게 됩니다"
        ),
        Fault::NeverAccepts => say!(
            lang,
            "no placement ever leads to true, even with one bump on the only groove",
            "어느 위치도 통과시키지 않습니다. 하나뿐인 홈에 돌기를 꼭 맞춰도 마찬가지입니다"
        ),
        Fault::NeedsEqualSides => say!(
            lang,
            "it works while M = N, but for {sizes} no placement is accepted",
            "M = N일 때는 되지만, {sizes}에서는 어느 위치도 통과시키지 않습니다"
        ),
        Fault::Crashes { line: Some(line) } => {
            let line = places::lines(lang, &[*line], layout);
            say!(
                lang,
                "for {sizes} it crashes at {line}",
                "{sizes}일 때 {line}에서 런타임 에러가 납니다"
            )
        }
        Fault::Crashes { line: None } => {
            say!(lang, "for {sizes} it crashes", "{sizes}일 때 런타임 에러가 납니다")
        }
        Fault::LeavesBehind(_) => say!(
            lang,
            "one placement leaves something behind that changes the verdict on a later one",
            "앞에서 시도한 흔적이 남아 있어 다음 판정이 달라집니다"
        ),
        Fault::ForgetsAFit => say!(
            lang,
            "it finds a fit, and a later placement that doesn't fit overwrites the answer",
            "맞는 위치를 찾아 놓고도 다음 위치의 결과로 답을 덮어씁니다"
        ),
        Fault::WrongShortcut(got) => {
            let right = !got;
            say!(
                lang,
                "it leads to {got} for a case whose answer is {right}",
                "답이 {right}인 케이스에서 이 조건 때문에 {got}가 나옵니다"
            )
        }
        Fault::NoCaseForNoGrooves => say!(
            lang,
            "a lock without grooves is not handled",
            "홈이 하나도 없는 자물쇠를 처리하지 못합니다"
        ),
    }
}

fn poses(lang: Lang, tried: &[Pose]) -> String {
    let lacking = Pose::all(false).iter().filter(|pose| !tried.contains(pose));
    let lacking: Vec<String> =
        lacking.map(|pose| format!("{}°", pose.rotation.degrees())).collect();
    let (list, mirrors) = (lacking.join(", "), tried.iter().any(|pose| pose.mirrored));
    match (lacking.is_empty(), mirrors) {
        (true, _) => say!(lang, "it also tries the mirrored key", "뒤집은 열쇠까지 시도합니다"),
        (false, true) => say!(
            lang,
            "it mirrors the key, and never turns it by {list}",
            "열쇠를 뒤집어 버려서 {list} 회전이 빠집니다"
        ),
        (false, false) => {
            say!(lang, "it never tries the key at {list}", "{list} 회전을 시도하지 않습니다")
        }
    }
}

/// By its rows and its columns, if those say all.
fn offsets(lang: Lang, sides: Sides, tried: &[(i32, i32)]) -> String {
    let sizes = sizes(lang, sides);
    let span =
        |of: fn(&(i32, i32)) -> i32| tried.iter().map(of).min().zip(tried.iter().map(of).max());
    let needed = (sides.offsets().start, sides.offsets().end - 1);
    let words = |(first, last): (i32, i32)| {
        if first == last {
            first.to_string()
        } else {
            say!(lang, "{first} to {last}", "{first}~{last}")
        }
    };
    let count = |(first, last): (i32, i32)| (last - first + 1) as usize;
    let tries = match span(|offset| offset.0).zip(span(|offset| offset.1)) {
        Some((rows, cols)) if count(rows) * count(cols) == tried.len() => {
            let (row_words, col_words) = (words(rows), words(cols));
            match (rows == needed, cols == needed) {
                (true, _) => say!(lang, "columns {col_words}", "{col_words}열"),
                (_, true) => say!(lang, "rows {row_words}", "{row_words}행"),
                _ if rows == cols => {
                    say!(lang, "rows and columns {row_words}", "행과 열 모두 {row_words} 범위")
                }
                _ => say!(
                    lang,
                    "rows {row_words} and columns {col_words}",
                    "{row_words}행, {col_words}열"
                ),
            }
        }
        _ => {
            let (tried, all) = (tried.len(), count(needed).pow(2));
            return say!(
                lang,
                "it tries {tried} of the {all} offsets that {sizes} needs",
                "{sizes}라면 {all}곳을 시도해야 하는데 {tried}곳만 시도합니다"
            );
        }
    };
    let needed = words(needed);
    say!(
        lang,
        "it tries only {tries}, and {sizes} needs {needed}",
        "{tries}만 시도합니다. {sizes}라면 {needed} 범위를 모두 시도해야 합니다"
    )
}

/// What stands above the drawing. `None` if there is nothing to draw.
pub fn caption(lang: Lang, evidence: &Evidence) -> Option<String> {
    let at = evidence.placement.map(|placement| common::placement(lang, placement));
    Some(match (&evidence.fault, at) {
        (Fault::Method(method), _) => {
            let (why, right) = (methods::why_it_fails(lang, *method), evidence.case.opens());
            let got = !right;
            say!(
                lang,
                "{why} Here the code says {got}, and the answer is {right}.",
                "{why} 아래 입력의 답은 {right}인데 코드는 {got}를 반환합니다."
            )
        }
        (Fault::Poses(_), _) => say!(
            lang,
            "Of the key's rotations and mirror images, it tries these.",
            "열쇠를 돌리거나 뒤집은 모양 가운데 코드가 맞춰 보는 것은 다음과 같습니다."
        ),
        (Fault::Garbles(Some(_)), _) => say!(
            lang,
            "Its turned key, beside the right one.",
            "코드가 돌린 열쇠와 제대로 돌린 열쇠입니다."
        ),
        (
            Fault::TurnsOffCentre
            | Fault::MissesOffsets(_)
            | Fault::ShiftedOffsets(_)
            | Fault::LockOffCentre
            | Fault::GivesUp,
            Some(at),
        ) => say!(
            lang,
            "It never tries this placement, which opens the lock: {at}.",
            "다음과 같이 놓으면 열리는데, 이 배치를 시도하지 않습니다: {at}."
        ),
        (Fault::Accepts { .. }, Some(at)) => {
            say!(lang, "It accepts this placement: {at}.", "다음 배치를 잘못 통과시킵니다: {at}.")
        }
        (Fault::ForgetsAFit, Some(at)) => say!(
            lang,
            "It accepts this placement, and then goes on: {at}.",
            "다음 배치가 맞는 것을 확인하고도 탐색을 계속합니다: {at}."
        ),
        (Fault::RejectsFit, Some(at)) => say!(
            lang,
            "It doesn't accept this placement: {at}.",
            "다음 배치는 꼭 맞는데도 통과시키지 않습니다: {at}."
        ),
        (Fault::LeavesBehind(earlier), Some(at)) => {
            let alone = say!(
                lang,
                "Tried alone, this placement is judged rightly: {at}.",
                "이 배치만 따로 시도하면 제대로 판정합니다: {at}."
            );
            format!("{alone} {}", left_behind(lang, earlier.as_ref()))
        }
        (Fault::AcceptsTheImpossible, _) => say!(
            lang,
            "Nothing opens this lock, yet some placement is accepted. keyfit can't tell which, so the drawing only shows the closest miss.",
            "어떻게 놓아도 열리지 않는 입력인데 통과하는 배치가 있습니다. 어느 배치인지는 알 수 없어서, 그림에는 가장 가까운 배치를 그렸습니다."
        ),
        (Fault::WrongShortcut(_), _) => {
            say!(lang, "It is taken for this input.", "아래 입력이 이 조건에 걸립니다.")
        }
        _ => return None,
    })
}

fn left_behind(lang: Lang, earlier: Option<&(Placement, Vec<(usize, usize)>)>) -> String {
    let Some((placement, cells)) = earlier else {
        return say!(
            lang,
            "After the earlier placements it is judged wrongly.",
            "그런데 앞선 배치를 거치고 나면 잘못 판정합니다."
        );
    };
    let at = common::placement(lang, *placement);
    let after = say!(
        lang,
        "It is judged wrongly after this one: {at}.",
        "그런데 다음 배치를 거치고 나면 잘못 판정합니다: {at}."
    );
    if cells.is_empty() {
        return after;
    }
    let cells = cells
        .iter()
        .map(|(row, col)| format!("({row},\u{A0}{col})"))
        .collect::<Vec<_>>()
        .join(", ");
    say!(
        lang,
        "{after} That one laid bumps on the lock at {cells}.",
        "{after} 그때 돌기가 놓였던 칸은 {cells}입니다."
    )
}
