//! Words for the report of a check. The causes have theirs in `causes`.

use std::time::Duration;

use keyfit_check::cases::TIERS;
use keyfit_check::{DisputedAnswer, Growth, Outcome, Progress, Reply};
use keyfit_source::Layout;

use super::crash::crash;
use super::places::lines;
use super::{Lang, bytes, counted, grouped, harmless, say};

pub fn building(lang: Lang) -> String {
    say!(lang, "Building", "빌드하는 중")
}

pub fn progress(lang: Lang, progress: Progress) -> String {
    match progress {
        Progress::Searching { cases, side } => {
            let cases = grouped(cases);
            say!(
                lang,
                "Searching: {cases} cases so far, now a {side}×{side} lock",
                "반례를 찾는 중: {cases}개 확인, 지금은 {side}×{side} 자물쇠"
            )
        }
        Progress::JudgingSteps => {
            say!(lang, "Judging each step of the code", "코드를 단계별로 확인하는 중")
        }
        Progress::Fixing { tried } => {
            let tried = grouped(tried);
            say!(
                lang,
                "Looking for a fix: {tried} edits tried",
                "고칠 곳을 찾는 중: {tried}가지 시도"
            )
        }
        Progress::CheckingFix => {
            say!(lang, "Checking a possible fix", "고친 코드를 다시 검사하는 중")
        }
        Progress::Diagnosing => say!(lang, "Looking for the cause", "원인을 찾는 중"),
        Progress::Shrinking => say!(lang, "Shrinking the input", "반례를 줄이는 중"),
        Progress::Confirming => {
            say!(lang, "Confirming in a new process", "새 프로세스에서 다시 확인하는 중")
        }
    }
}

/// `wrong_steps` is how many were shown to be wrong.
pub fn verdict(lang: Lang, outcome: &Outcome, wrong_steps: usize) -> (String, String) {
    let (cases, faults) = (grouped(outcome.cases), outcome.findings.len());
    if faults == 0 {
        return (
            say!(lang, "PASS", "통과"),
            say!(
                lang,
                "No fault found in {cases} cases.",
                "케이스 {cases}개에서 반례를 찾지 못했습니다."
            ),
        );
    }
    if wrong_steps > 0 {
        let english = counted(wrong_steps, "fault");
        return (
            say!(lang, "FAIL", "실패"),
            say!(lang, "{english} found.", "틀린 곳을 {wrong_steps}군데 찾았습니다."),
        );
    }
    let english = counted(faults, "failing input");
    (
        say!(lang, "FAIL", "실패"),
        say!(
            lang,
            "{english} to show, after {cases} cases.",
            "케이스 {cases}개를 실행해 반례 {faults}개를 찾았습니다."
        ),
    )
}

pub fn kind_of_failure(lang: Lang, reply: &Reply) -> String {
    match reply {
        Reply::Answer(_) => say!(lang, "Wrong answer", "오답"),
        Reply::NotBoolean(_) => say!(lang, "Not a boolean", "반환값이 true/false가 아님"),
        Reply::Crash { .. } => say!(lang, "Crash", "런타임 에러"),
        Reply::Timeout { .. } => say!(lang, "Time limit exceeded", "시간 초과"),
    }
}

pub fn reply(lang: Lang, reply: &Reply, limit: Duration, layout: &Layout) -> String {
    match reply {
        Reply::Answer(answer) => answer.to_string(),
        Reply::NotBoolean(value) if value.is_empty() => say!(lang, "nothing", "없음"),
        Reply::NotBoolean(value) => harmless(value),
        Reply::Crash { line, how } => crash(lang, *line, how, layout),
        Reply::Timeout { line } => {
            let limit = seconds(lang, limit);
            let at = line
                .map(|line| {
                    let line = lines(lang, &[line], layout);
                    say!(lang, " (it was running {line})", " ({line}을 실행하던 중)")
                })
                .unwrap_or_default();
            say!(lang, "no answer within {limit}{at}", "{limit} 안에 끝나지 않음{at}")
        }
    }
}

pub fn seconds(lang: Lang, time: Duration) -> String {
    let number = (time.as_secs_f64() * 1000.0).ceil() / 1000.0;
    say!(lang, "{number}\u{A0}s", "{number}초")
}

/// How far a pass can be trusted.
pub fn about_a_pass(lang: Lang, outcome: &Outcome) -> Vec<String> {
    let disputed = outcome.disputed.map(|answer| disputed_answer(lang, answer));
    let caution = say!(
        lang,
        "This is no proof, so submit it to the judge too.",
        "정답이 보장되지는 않으니 프로그래머스에도 제출해 보세요."
    );
    disputed.into_iter().chain([caution]).collect()
}

/// What a pass covered.
pub fn cases_run(lang: Lang, outcome: &Outcome) -> String {
    let sizes = TIERS.map(|tier| {
        let (least, most) = tier.into_inner();
        let sides = if least == most { most.to_string() } else { format!("{least}-{most}") };
        let cases =
            outcome.replies.keys().filter(|case| (least..=most).contains(&case.lock_side()));
        format!("{sides}:\u{A0}{}", grouped(cases.count()))
    });
    let sizes = sizes.join(";  ");
    say!(lang, "Cases by the lock's side: {sizes}", "자물쇠 크기별 케이스 수: {sizes}")
}

/// `None` if not even a small case was answered.
pub fn growth(lang: Lang, growth: &Growth) -> Option<String> {
    let times =
        growth.0.iter().map(|&(side, time)| format!("{side}×{side}:\u{A0}{}", seconds(lang, time)));
    let times = Some(times.collect::<Vec<_>>().join(", ")).filter(|times| !times.is_empty())?;
    Some(match growth.power() {
        Some(power) => say!(
            lang,
            "{times}. That is about the side to the power of {power:.0}. A plain solution has the power 4.",
            "{times}. 한 변의 약 {power:.0}제곱에 비례해 늘어납니다. 보통의 풀이는 4제곱입니다."
        ),
        None => times,
    })
}

/// What may fail at the judge although it didn't here.
pub fn warnings(lang: Lang, outcome: &Outcome, limit: Duration) -> Vec<String> {
    let mut warnings = Vec::new();
    if outcome.unrepeated > 0 {
        let (count, failures) = (outcome.unrepeated, counted(outcome.unrepeated, "failure"));
        warnings.push(say!(
            lang,
            "Its answers vary: {failures} did not repeat in a new process. That is harmless if it comes from state left by an earlier case, as the judge starts afresh for each. Randomness or uninitialised memory can fail there too.",
            "같은 입력에도 답이 달라집니다. 틀렸던 케이스가 새 프로세스에서는 맞은 경우가 {count}번 있었습니다. 앞 케이스에서 쓰던 값이 남은 탓이라면 괜찮습니다. 채점할 때는 케이스마다 새로 실행하기 때문입니다. 하지만 난수나 초기화하지 않은 값 때문이라면 채점에서도 틀릴 수 있습니다.",
        ));
    }
    if let Some(printed) = outcome.heavy_printing.map(bytes) {
        warnings.push(say!(
            lang,
            "It prints at least {printed} on one large case. Take the printing out before you submit: the judge limits output, and printing takes time.",
            "큰 케이스 하나에서 {printed} 넘게 출력합니다. 출력 크기 초과나 시간 초과가 날 수 있으니 제출 전에 출력문을 지우세요.",
        ));
    }
    if outcome.needs_a_deep_stack {
        warnings.push(say!(
            lang,
            "On a large case it recurses deeper than the JVM's default stack allows. It has more here, and may not at the judge. Use a loop or a queue in place of the recursion.",
            "큰 케이스에서 재귀가 JVM의 기본 스택 크기를 넘습니다. 여기서는 스택을 늘려 실행했지만 채점에서는 StackOverflowError가 날 수 있습니다. 재귀 대신 반복문이나 큐를 쓰세요.",
        ));
    }
    if !outcome.has_timeout() && outcome.slowest.is_some_and(|time| 2 * time > limit) {
        warnings.push(say!(
            lang,
            "The slowest case took over half the time limit. On the judge's machine it may not end in time.",
            "가장 느린 케이스가 제한 시간의 절반을 넘겼습니다. 채점 서버에서는 시간 초과가 날 수 있습니다.",
        ));
    }
    warnings
}

pub fn warning_label(lang: Lang) -> String {
    say!(lang, "Warning", "주의")
}

pub fn slowest(lang: Lang, time: Duration, limit: Duration) -> String {
    let is_over = time > limit;
    let (time, limit) = (seconds(lang, time), seconds(lang, limit));
    if is_over {
        return say!(
            lang,
            "The slowest 20×20 case took {time} by the clock. Waiting on a busy machine doesn't count against the limit of {limit}.",
            "가장 느린 20×20 케이스는 {time} 걸렸습니다. 컴퓨터가 바빠서 기다린 시간은 제한 시간({limit})에 포함하지 않습니다.",
        );
    }
    say!(
        lang,
        "The slowest 20×20 case took {time}, against a limit of {limit}.",
        "가장 느린 20×20 케이스는 {time} 걸렸습니다(제한 {limit}).",
    )
}

fn disputed_answer(lang: Lang, answer: DisputedAnswer) -> String {
    let answer = match answer {
        DisputedAnswer::Always(answer) => answer.to_string(),
        DisputedAnswer::Mixed => {
            say!(lang, "true or false, by size", "크기에 따라 true 또는 false")
        }
    };
    say!(
        lang,
        "In the disputed case (no grooves, and a collision wherever the key touches the lock) your solution says \
         {answer}. Either answer is accepted.",
        "해석이 갈리는 경우(홈이 없고 열쇠를 어디에 걸쳐도 부딪힐 때)에 이 풀이는 {answer}를 반환합니다. 어느 쪽이든 오답으로 보지 않습니다.",
    )
}

pub fn table_headings(lang: Lang) -> [String; 4] {
    [
        say!(lang, "File", "파일"),
        say!(lang, "Verdict", "결과"),
        say!(lang, "Cause", "원인"),
        say!(lang, "Line", "위치"),
    ]
}
