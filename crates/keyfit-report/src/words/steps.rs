//! Words for the steps of the learner's code, and the headline of each fault.

use keyfit::internal::Pose;
use keyfit_steps::{Evidence, Fault, Sides, Step, Verdict};

use super::{Lang, methods, say};

pub fn name(lang: Lang, step: Step) -> String {
    match step {
        Step::Setup => say!(lang, "setup", "준비"),
        Step::Turn => say!(lang, "turn", "회전"),
        Step::Slide => say!(lang, "slide", "이동"),
        Step::Test => say!(lang, "test", "판정"),
        Step::Restore => say!(lang, "restore", "복구"),
        Step::Shortcut => say!(lang, "shortcut", "예외 처리"),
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

/// For a fault that only its fix has shown.
pub fn is_wrong(lang: Lang, step: Step) -> String {
    let name = name(lang, step);
    say!(lang, "The {name} has a fault.", "{name} 단계에 틀린 곳이 있습니다.")
}

pub fn may_be_in(lang: Lang, steps: &[Step]) -> String {
    let names: Vec<String> = steps.iter().map(|&step| name(lang, step)).collect();
    let (english, korean) = (names.join(" or the "), names.join(" 또는 "));
    say!(
        lang,
        "The fault may be in the {english}. That is not certain.",
        "확실하지는 않지만 {korean} 단계가 원인일 수 있습니다."
    )
}

/// `a 3×3 key on a 4×4 lock`.
pub(super) fn sizes(lang: Lang, Sides { key, lock }: Sides) -> String {
    say!(
        lang,
        "a {key}×{key} key on a {lock}×{lock} lock",
        "{key}×{key} 열쇠와 {lock}×{lock} 자물쇠"
    )
}

pub fn headline(lang: Lang, evidence: &Evidence) -> String {
    let sizes = sizes(lang, Sides::of(&evidence.case));
    match &evidence.fault {
        Fault::Method(method) => methods::what_it_does(lang, *method),
        Fault::Poses(tried) => poses(lang, tried),
        Fault::Garbles(_) => say!(
            lang,
            "The turned key is not a rotation of the key.",
            "열쇠를 돌리면 엉뚱한 모양이 나옵니다."
        ),
        Fault::TurnsOffCentre => say!(
            lang,
            "Turning also moves the key, so the slide then misses an edge.",
            "돌릴 때 열쇠가 한쪽으로 밀려서 가장자리 위치를 놓칩니다."
        ),
        Fault::MissesOffsets | Fault::ShiftedOffsets => missed_offsets(lang, evidence),
        Fault::LockOffCentre => say!(
            lang,
            "For {sizes}, the key and the lock don't meet where the slide expects them to.",
            "{sizes}에서는 판에 놓인 열쇠와 자물쇠가 어긋나서 일부 위치를 시도하지 못합니다."
        ),
        Fault::TooFewTurns(count) => say!(
            lang,
            "Only {count} of the four rotations are tried.",
            "네 방향 중 {count}가지만 시도합니다."
        ),
        Fault::TooFewOffsets(_) => say!(
            lang,
            "The slide leaves out some positions.",
            "열쇠를 놓아 봐야 할 위치 중 일부를 빠뜨립니다."
        ),
        Fault::GivesUp => say!(
            lang,
            "The search ends at a placement that doesn't fit.",
            "맞지 않는 위치를 만나면 남은 위치를 보지 않고 탐색을 끝냅니다."
        ),
        Fault::SlidesOffTheBoard => say!(
            lang,
            "It crashes where the key no longer touches the lock.",
            "열쇠가 자물쇠에 닿지 않는 위치에서 런타임 에러가 납니다."
        ),
        Fault::Accepts { collision: true, groove_left: false } => {
            say!(lang, "A bump on a bump is accepted.", "돌기끼리 부딪혀도 통과시킵니다.")
        }
        Fault::Accepts { collision: false, .. } => {
            say!(
                lang,
                "A groove that is left unfilled is accepted.",
                "못 채운 홈이 있어도 통과시킵니다."
            )
        }
        Fault::Accepts { .. } => say!(
            lang,
            "A bump on a bump is accepted together with an unfilled groove.",
            "돌기가 부딪히고 못 채운 홈도 있는데 통과시킵니다."
        ),
        Fault::RejectsFit => say!(
            lang,
            "A placement that fits is rejected.",
            "꼭 맞게 놓였는데도 통과시키지 않습니다."
        ),
        Fault::AcceptsTheImpossible => say!(
            lang,
            "A key that fits nowhere is accepted.",
            "어디에도 맞지 않는 열쇠를 통과시킵니다."
        ),
        Fault::SaysYesUntried => say!(
            lang,
            "The answer is true even if no placement is tried.",
            "열쇠를 한 번도 대 보지 않고도 true를 반환합니다."
        ),
        Fault::Misplaces => say!(
            lang,
            "Some cells of the key are compared with the wrong cells of the lock.",
            "열쇠의 일부 칸을 자물쇠의 엉뚱한 칸과 비교합니다."
        ),
        Fault::NeverAccepts => say!(
            lang,
            "No placement leads to true, even with one bump on the only groove.",
            "하나뿐인 홈에 돌기를 꼭 맞춰도 true가 나오지 않습니다."
        ),
        Fault::NeedsEqualSides => say!(
            lang,
            "It works while M = N, but accepts nothing for {sizes}.",
            "M = N일 때는 되지만, {sizes}에서는 어느 위치도 통과시키지 않습니다."
        ),
        Fault::Crashes { .. } => {
            say!(lang, "It crashes for {sizes}.", "{sizes}일 때 런타임 에러가 납니다.")
        }
        Fault::LeavesBehind => say!(
            lang,
            "One placement leaves something behind that spoils a later one.",
            "앞에서 시도한 흔적이 남아서 다음 판정이 달라집니다."
        ),
        Fault::ForgetsAFit => say!(
            lang,
            "It finds the fit, and a later placement overwrites the answer.",
            "맞는 위치를 찾아 놓고도 다음 위치의 결과로 답을 덮어씁니다."
        ),
        Fault::WrongShortcut(got) => say!(
            lang,
            "A special case leads to {got} where that is wrong.",
            "예외 처리 때문에 오답인 {got}를 반환합니다."
        ),
        Fault::NoCaseForNoGrooves => say!(
            lang,
            "A lock without grooves is not handled.",
            "홈이 하나도 없는 자물쇠를 처리하지 못합니다."
        ),
    }
}

fn poses(lang: Lang, tried: &[Pose]) -> String {
    let lacking = Pose::all(false).iter().filter(|pose| !tried.contains(pose));
    let lacking: Vec<String> =
        lacking.map(|pose| format!("{}°", pose.rotation.degrees())).collect();
    let (list, mirrors) = (lacking.join(", "), tried.iter().any(|pose| pose.mirrored));
    match (lacking.is_empty(), mirrors) {
        (true, _) => say!(lang, "The mirrored key is tried too.", "뒤집은 열쇠까지 시도합니다."),
        (false, true) => say!(
            lang,
            "The key is mirrored, and never tried at {list}.",
            "열쇠를 뒤집어 버려서 {list} 회전이 빠집니다."
        ),
        (false, false) => {
            say!(lang, "The key is never tried at {list}.", "{list} 회전을 시도하지 않습니다.")
        }
    }
}

fn missed_offsets(lang: Lang, evidence: &Evidence) -> String {
    let beyond = evidence.scene.counter.as_ref().and_then(|it| Some(it.needed? > it.most));
    match beyond {
        Some(true) => say!(lang, "The slide stops too early.", "열쇠를 끝까지 옮기지 않습니다."),
        Some(false) => {
            say!(lang, "The slide starts too late.", "열쇠를 너무 안쪽에서부터 옮기기 시작합니다.")
        }
        None => say!(
            lang,
            "The slide leaves out some positions.",
            "열쇠를 놓아 봐야 할 위치 중 일부를 빠뜨립니다."
        ),
    }
}
