//! Words for a fix. Each rule has the sentences for its own edits.

use keyfit_fix::{Reason, Repair};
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
    let (name, lines) = (steps::name(lang, step), lines(lang, changed, layout));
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
        "{with} it passed {english} that were new to it, up to 20×20.",
        "{with} 새 케이스 {number}개(최대 20×20)를 모두 통과합니다.",
    )
}

pub fn mends_its_step(lang: Lang) -> String {
    say!(
        lang,
        "With this change no fault showed in this step. The solution as a whole still fails.",
        "이렇게 고치면 이 단계에서는 틀린 곳이 보이지 않습니다. 풀이 전체는 아직 통과하지 못합니다."
    )
}

/// For a search that found no whole fix.
pub fn what_is_left(lang: Lang, repair: &Repair) -> String {
    let (english, number) = (counted(repair.tried, "small edit"), grouped(repair.tried));
    let names = repair.left.iter().map(|&step| steps::name(lang, step));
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
        (true, false) if repair.is_cut_short => say!(
            lang,
            "The time ran out after {english}. There may still be a small fix.",
            "수정안 {number}가지를 시도하다가 시간이 다 되었습니다. 간단히 고칠 방법이 남아 있을 수 있습니다."
        ),
        (true, false) => say!(
            lang,
            "No fix was found among {english}.",
            "코드를 조금씩 바꿔 {number}가지를 시도해 봤지만 어느 것도 통과하지 못했습니다."
        ),
        (false, false) if left.is_empty() => say!(
            lang,
            "Something else is wrong too. Make the changes above, and check again.",
            "틀린 곳이 더 남아 있습니다. 위의 내용을 고친 뒤 다시 검사해 보세요."
        ),
        (false, false) => say!(
            lang,
            "No edit was found for: {left}. Make the changes above, and check again.",
            "수정안을 찾지 못한 단계: {left}. 위의 내용을 고친 뒤 다시 검사해 보세요."
        ),
    }
}

fn no_edits(lang: Lang) -> String {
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

/// In backticks, and tied together so that no line ends inside it.
fn quoted(code: &str) -> String {
    let one_line = harmless(&code.split_whitespace().collect::<Vec<_>>().join("\u{A0}"));
    match one_line.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}…`", &one_line[..end]),
        None => format!("`{one_line}`"),
    }
}

/// One sentence on what was wrong.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    let sentence = match lang {
        Lang::En => reason.purpose.english,
        Lang::Ko => reason.purpose.korean,
    };
    // Piece by piece, so that nothing in the learner's code is taken for a placeholder.
    let pieces = sentence.split("{old}").map(|piece| piece.replace("{new}", &quoted(&reason.new)));
    pieces.collect::<Vec<_>>().join(&quoted(&reason.old))
}
