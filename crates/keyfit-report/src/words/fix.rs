//! Words for a fix, and for each slip that one puts right.

use keyfit_fix::{Reason, Repair, Slip};
use keyfit_source::Layout;
use keyfit_steps::Step;

use super::places::lines;
use super::{Lang, counted, grouped, harmless, say, steps};

/// Longer code is cut short in a sentence. The diff has all of it.
const MAX_QUOTED: usize = 48;

pub fn title(lang: Lang, changed: &[u32], layout: &Layout) -> String {
    let lines = lines(lang, changed, layout);
    say!(lang, "Fix: {lines}", "고칠 곳: {lines}")
}

pub fn step_title(lang: Lang, step: Option<Step>, changed: &[u32], layout: &Layout) -> String {
    let Some(step) = step else { return title(lang, changed, layout) };
    let (name, lines) = (steps::name(lang, step).to_lowercase(), lines(lang, changed, layout));
    say!(lang, "Fix for the {name}: {lines}", "{name} 단계에서 고칠 곳: {lines}")
}

pub fn proof(lang: Lang, cases: usize, changes: usize) -> String {
    let (english, number) = (counted(cases, "case"), grouped(cases));
    let with = match changes {
        0 | 1 => say!(lang, "With this change", "이렇게 고치면"),
        _ => say!(lang, "With these {changes} changes together", "위의 {changes}가지를 다 고치면"),
    };
    say!(
        lang,
        "{with} it passed a new check, up to 20×20, with {english} that the search had not used. Your code is unchanged.",
        "{with} 새 케이스 {number}개(최대 20×20)를 모두 통과합니다. 원래 코드는 그대로 두었습니다.",
    )
}

pub fn mends_its_step(lang: Lang) -> String {
    say!(
        lang,
        "With this change no fault showed in this step. The solution as a whole still fails.",
        "이렇게 고치면 이 단계에서는 잘못이 보이지 않습니다. 풀이 전체는 아직 통과하지 못합니다."
    )
}

/// For a search that found no whole fix.
pub fn what_is_left(lang: Lang, repair: &Repair) -> String {
    let (english, number) = (counted(repair.tried, "small edit"), grouped(repair.tried));
    let names = repair.left.iter().map(|&step| steps::name(lang, step).to_lowercase());
    let left = names.collect::<Vec<_>>().join(", ");
    match (repair.by_step.is_empty(), repair.is_still_slow) {
        (true, true) => say!(
            lang,
            "Its answers to small cases are right, and no small edit makes it fast enough.",
            "작은 케이스의 답은 맞지만, 조금 고치는 것만으로는 충분히 빨라지지 않습니다."
        ),
        (false, true) => say!(
            lang,
            "With all that is shown above it gave no wrong answer, but it is too slow on large cases.",
            "위의 내용을 다 고치면 틀린 답은 나오지 않지만, 큰 케이스에서 시간이 초과됩니다."
        ),
        (true, false) if repair.tried == 0 => no_edits(lang),
        (true, false) => say!(
            lang,
            "No fix was found among {english}.",
            "코드를 조금씩 바꿔 {number}가지를 시도해 봤지만 어느 것도 통과하지 못했습니다."
        ),
        (false, false) if left.is_empty() => say!(
            lang,
            "Something else is wrong too. Make the changes above, and check again.",
            "다른 잘못도 남아 있습니다. 위의 내용을 고친 뒤 다시 검사해 보세요."
        ),
        (false, false) => say!(
            lang,
            "No edit was found for: {left}. Make the changes above, and check again.",
            "수정안을 찾지 못한 단계: {left}. 위의 내용을 고친 뒤 다시 검사해 보세요."
        ),
    }
}

pub fn no_edits(lang: Lang) -> String {
    say!(
        lang,
        "keyfit could try no edits on this code.",
        "이 코드는 자동으로 고쳐 보지 못했습니다."
    )
}

pub fn no_fix(lang: Lang, has_some_edits: bool) -> String {
    if has_some_edits {
        say!(lang, "What is left", "남은 문제")
    } else {
        say!(lang, "No fix", "수정안 없음")
    }
}

pub fn what_it_does(lang: Lang) -> String {
    say!(lang, "What to look at", "살펴볼 곳")
}

/// In backticks, and tied together so that no line ends inside it.
fn quoted(code: &str) -> String {
    let one_line = harmless(&code.split_whitespace().collect::<Vec<_>>().join("\u{A0}"));
    match one_line.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}…`", &one_line[..end]),
        None => format!("`{one_line}`"),
    }
}

/// One sentence on what was wrong. In Korean, no particle follows quoted code.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    let (old, new) = (quoted(&reason.old), quoted(&reason.new));
    match reason.slip {
        Slip::Bound => say!(
            lang,
            "The loop's range is wrong: {old} should be {new}.",
            "반복 범위가 잘못되었습니다: {old} → {new}"
        ),
        Slip::Index => say!(
            lang,
            "The index points at the wrong cell: {old} should be {new}.",
            "인덱스가 엉뚱한 칸을 가리킵니다: {old} → {new}"
        ),
        Slip::Value => say!(
            lang,
            "A value is wrong: {old} should be {new}.",
            "값이 잘못되었습니다: {old} → {new}"
        ),
        Slip::Variable => say!(
            lang,
            "The wrong variable is used: {old} should be {new}.",
            "변수를 잘못 썼습니다: {old} → {new}"
        ),
        Slip::Operator => say!(
            lang,
            "The operation is wrong: {old} should be {new}.",
            "연산이 잘못되었습니다: {old} → {new}"
        ),
        Slip::Comparison => say!(
            lang,
            "The test is wrong: {old} should be {new}.",
            "조건이 잘못되었습니다: {old} → {new}"
        ),
        Slip::Inverted => say!(
            lang,
            "The test is the wrong way round: {old} should be {new}.",
            "조건이 반대입니다: {old} → {new}"
        ),
        Slip::Turn => say!(
            lang,
            "This is no quarter turn: {old} should be {new}.",
            "제대로 회전하지 않습니다: {old} → {new}"
        ),
        Slip::TurnReplaced => say!(
            lang,
            "No small edit makes {old} a quarter turn, so this replaces its body. Row `r`, column `c` goes to row `c`, column M − 1 − `r`.",
            "{old} 함수는 조금 고쳐서는 90° 회전이 되지 않아 본문을 새로 썼습니다. `r`행 `c`열의 칸이 `c`행 (M − 1 − `r`)열로 갑니다."
        ),
        Slip::Pivot => say!(
            lang,
            "The middle of a key with an even side lies between two cells: {old} should be {new}.",
            "한 변이 짝수인 열쇠의 중심은 칸과 칸 사이에 있습니다: {old} → {new}"
        ),
        Slip::Arguments => say!(
            lang,
            "The arguments don't match what the function takes: {old} should be {new}.",
            "함수의 매개변수와 넘기는 인자가 맞지 않습니다: {old} → {new}"
        ),
        Slip::Misspelt => say!(
            lang,
            "A name is misspelt: {old} should be {new}.",
            "이름을 잘못 적었습니다: {old} → {new}"
        ),
        Slip::OutOfScope => say!(
            lang,
            "{old} belongs to another function, and must be passed to this one.",
            "{old} 변수는 다른 함수의 것이라서 인자로 넘겨받아야 합니다."
        ),
        Slip::NoEquals => say!(
            lang,
            "Two objects of {old} count as different even when their fields are equal, so a collection never finds one.",
            "{old} 객체는 필드 값이 같아도 서로 다른 것으로 취급되어, 컬렉션에서 찾지 못합니다."
        ),
        Slip::MissingJump => {
            say!(lang, "A {old} is missing here.", "여기에 빠진 문장이 있습니다: {old}")
        }
        Slip::WrongJump => say!(
            lang,
            "The code goes on at the wrong place: {old} should be {new}.",
            "실행 흐름이 잘못되었습니다: {old} → {new}"
        ),
        Slip::Precedence => say!(
            lang,
            "The operators group otherwise than meant: {old} should be {new}.",
            "연산자 우선순위 때문에 뜻이 달라집니다: {old} → {new}"
        ),
        Slip::Swapped => {
            say!(
                lang,
                "{old} and {new} are in each other's place.",
                "자리가 서로 바뀌었습니다: {old}, {new}"
            )
        }
        Slip::MissingCondition => {
            say!(lang, "The test must also require {old}.", "조건이 하나 더 필요합니다: {old}")
        }
        Slip::ExtraCondition => say!(
            lang,
            "The condition {old} doesn't belong here.",
            "여기에 있으면 안 되는 조건입니다: {old}"
        ),
        Slip::MissingRangeCheck => say!(
            lang,
            "The index can be out of range, and needs the test {old}.",
            "인덱스가 범위를 벗어날 수 있어 검사가 필요합니다: {old}"
        ),
        Slip::MissingRejection => say!(
            lang,
            "A wrong cell is passed over, where it must fail the whole placement.",
            "맞지 않는 칸이 나와도 그냥 넘어갑니다. 그 배치 전체를 실패로 처리해야 합니다."
        ),
        Slip::NoGrooves => say!(
            lang,
            "A lock without grooves needs a case of its own, as the code after this expects a groove.",
            "뒤의 코드는 홈이 있다고 가정하므로, 홈이 없는 자물쇠는 따로 처리해야 합니다."
        ),
        Slip::LeavesOneLoop => say!(
            lang,
            "The jump leaves only the innermost loop, and the outer one goes on.",
            "가장 안쪽 반복문만 빠져나가고 바깥 반복문은 계속 돕니다."
        ),
        Slip::FallsThrough => say!(
            lang,
            "Without a `break`, a case runs on into the next.",
            "`break` 문이 없어서 다음 case까지 이어서 실행됩니다."
        ),
        Slip::ExtraStatement => say!(
            lang,
            "This code spoils the result, and is not needed: {old}",
            "필요 없는 코드가 있어서 답이 틀립니다: {old}"
        ),
        Slip::Misplaced => say!(
            lang,
            "{old} is in the wrong place, so it runs at the wrong time.",
            "위치가 잘못되어 엉뚱한 때에 실행됩니다: {old}"
        ),
        Slip::MissingReturn => say!(
            lang,
            "A `return` is missing, so {old} never reaches the caller.",
            "`return` 문이 빠져서 값이 반환되지 않습니다: {old}"
        ),
        Slip::ReturnsEarly => say!(
            lang,
            "It returns after the first try, and never gets to the others.",
            "첫 번째 시도만 보고 반환해서 나머지는 확인하지 않습니다."
        ),
        Slip::ResultDropped => say!(
            lang,
            "The result of {old} never gets into {new}, which stays as it was.",
            "{old} 결과를 {new} 변수에 저장하지 않아 값이 그대로입니다."
        ),
        Slip::Overwritten => say!(
            lang,
            "Each try overwrites {old}, so only the last one counts.",
            "시도할 때마다 {old} 값을 덮어써서 마지막 결과만 남습니다."
        ),
        Slip::NotReset => say!(
            lang,
            "{old} is not reset here, so it starts with an old value.",
            "{old} 값을 여기서 초기화하지 않아 이전 값이 남아 있습니다."
        ),
        Slip::NotAdvanced => say!(
            lang,
            "Nothing advances {old}, so the loop doesn't end.",
            "{old} 값을 바꾸지 않아 반복문이 끝나지 않습니다."
        ),
        Slip::NotUndone => say!(
            lang,
            "The key is put on the board and never taken off, so it is still there at the next placement.",
            "판에 더한 열쇠를 다시 빼지 않아서 다음 위치를 검사할 때도 남아 있습니다."
        ),
        Slip::MissingCall => {
            say!(lang, "{old} is never called.", "{old} 함수를 한 번도 호출하지 않습니다.")
        }
        Slip::ReadsNewValue => say!(
            lang,
            "{old} is overwritten while its old value is still needed.",
            "{old} 값을 덮어쓴 뒤에 원래 값을 읽으려고 합니다."
        ),
        Slip::SharedRows => say!(
            lang,
            "{old} shares its cells with another row or grid, so a change to one shows in both.",
            "{old} 부분이 다른 행이나 배열과 같은 칸을 공유해서, 한쪽을 바꾸면 다른 쪽도 바뀝니다."
        ),
        Slip::ChangesCopy => say!(
            lang,
            "Only a local {old} is changed, and the original stays as it was.",
            "여기서 바꾸는 {old} 변수는 따로 만든 것이라 원본은 그대로입니다."
        ),
        Slip::Shadowed => say!(
            lang,
            "This makes a new {old}, and the outer one never gets the value.",
            "{old} 변수를 새로 만들어서 이름이 같은 바깥 변수에는 값이 들어가지 않습니다."
        ),
        Slip::SharedCounter => say!(
            lang,
            "Two loops share {old}, so one upsets the other's count.",
            "두 반복문이 {old} 변수를 함께 써서 반복 횟수가 꼬입니다."
        ),
        Slip::CallbackReturn => say!(
            lang,
            "A `return` inside `forEach` leaves only the callback, and not the function around it.",
            "`forEach` 안의 `return` 문은 콜백만 끝낼 뿐 바깥 함수를 끝내지 못합니다."
        ),
        Slip::Identity => say!(
            lang,
            "{old} doesn't behave as a plain list of values here: it should be {new}.",
            "내용이 같아도 서로 다른 값으로 취급됩니다: {old} → {new}"
        ),
        Slip::Iterator => say!(
            lang,
            "{old} can be gone through only once, and has no subscripts.",
            "{old} 결과는 한 번만 순회할 수 있고 인덱스로 읽을 수도 없습니다."
        ),
        Slip::Undefined => say!(
            lang,
            "Beyond the grid, {old} is undefined and not 0.",
            "배열 밖에서는 {old} 값이 0이 아니라 undefined입니다."
        ),
        Slip::Unsigned => say!(
            lang,
            "{old} is unsigned, so a negative number beside it becomes a huge one.",
            "{old} 값은 부호 없는 정수라서 함께 계산하는 음수가 아주 큰 수로 바뀝니다."
        ),
        Slip::Separator => say!(
            lang,
            "Row and column run together, so two cells can get the same name.",
            "행과 열이 구분되지 않아 서로 다른 칸이 같은 값이 됩니다."
        ),
        Slip::TooSmall => say!(
            lang,
            "There is no room for the largest inputs: {old} should be {new}.",
            "가장 큰 입력을 담기에는 크기가 작습니다: {old} → {new}"
        ),
        Slip::Printing => {
            say!(lang, "The printing takes the time.", "출력하는 데 시간이 너무 많이 걸립니다.")
        }
        Slip::SlowCopy => say!(
            lang,
            "{old} is slow, and copying the rows does the same.",
            "{old} 호출은 느립니다. 한 행씩 복사해도 결과는 같습니다."
        ),
    }
}
