//! Words for the report of a check. The causes have theirs in `causes`.

use std::time::Duration;

use keyfit_check::cases::TIERS;
use keyfit_check::{
    Crash, DisputedAnswer, Finding, LoadError, MemoryLimits, Outcome, Progress, Reply,
};

use super::{Lang, counted, grouped, harmless, say};

/// How many lines of a compiler's words are shown.
const COMPILER_LINES: usize = 40;

#[derive(Clone, Copy)]
pub enum Heading {
    Expected,
    Got,
    Cause,
    ForTheJudge,
    AsACall,
    AsInput,
}

pub fn heading(lang: Lang, heading: Heading) -> String {
    match heading {
        Heading::Expected => say!(lang, "Expected", "기댓값"),
        Heading::Got => say!(lang, "Got", "실행 결과"),
        Heading::Cause => say!(lang, "Cause", "원인"),
        Heading::ForTheJudge => {
            say!(
                lang,
                "For the judge's test form",
                "프로그래머스 [테스트 케이스 추가하기]에 넣을 값"
            )
        }
        Heading::AsACall => say!(lang, "As a call", "직접 호출하는 코드"),
        Heading::AsInput => say!(lang, "As the program's input", "프로그램에 넣을 입력"),
    }
}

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
        Progress::Diagnosing => say!(lang, "Looking for the cause", "원인을 찾는 중"),
        Progress::Shrinking => say!(lang, "Shrinking the input", "반례를 줄이는 중"),
        Progress::Confirming => {
            say!(lang, "Confirming in a new process", "새 프로세스에서 다시 확인하는 중")
        }
    }
}

pub fn verdict(lang: Lang, outcome: &Outcome) -> (String, String) {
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

pub fn finding_title(lang: Lang, finding: &Finding) -> String {
    let (key, lock) = (finding.case.key().height(), finding.case.lock().height());
    let kind = match finding.reply {
        Reply::Answer(_) => say!(lang, "Wrong answer", "오답"),
        Reply::NotBoolean(_) => say!(lang, "Not a boolean", "불리언이 아닌 결과"),
        Reply::Crash { .. } => say!(lang, "Crash", "런타임 에러"),
        Reply::Timeout { .. } => say!(lang, "Time limit exceeded", "시간 초과"),
    };
    say!(
        lang,
        "{kind} on a {key}×{key} key and a {lock}×{lock} lock",
        "{kind}: {key}×{key} 열쇠, {lock}×{lock} 자물쇠"
    )
}

pub fn reply(lang: Lang, reply: &Reply, limit: Duration) -> String {
    match reply {
        Reply::Answer(answer) => answer.to_string(),
        Reply::NotBoolean(value) if value.is_empty() => say!(lang, "nothing", "없음"),
        Reply::NotBoolean(value) => harmless(value),
        Reply::Crash { line, how } => crash(lang, *line, how),
        Reply::Timeout { line } => {
            let limit = seconds(lang, limit);
            let at = line
                .map(|line| {
                    say!(lang, " (it was running line {line})", " ({line}번 줄을 실행하던 중)")
                })
                .unwrap_or_default();
            say!(lang, "no answer within {limit}{at}", "{limit} 안에 끝나지 않음{at}")
        }
    }
}

fn crash(lang: Lang, line: Option<u32>, how: &Crash) -> String {
    let with = |what: String, said: &str| {
        if said.is_empty() { what } else { format!("{what}: {}", harmless(said)) }
    };
    let what = match how {
        Crash::Thrown(message) => harmless(message),
        Crash::OutOfMemory(limits) => out_of_memory(lang, *limits),
        Crash::Exited { code, said } => {
            let code = code
                .map(|code| say!(lang, " with code {code}", " (종료 코드 {code})"))
                .unwrap_or_default();
            with(
                say!(
                    lang,
                    "exited{code} before it answered",
                    "답하기 전에 프로그램이 종료됨{code}"
                ),
                said,
            )
        }
        Crash::Killed { signal: 11, said } => with(
            say!(
                lang,
                "segmentation fault: an index out of range, or recursion too deep",
                "세그멘테이션 오류: 범위를 벗어난 인덱스이거나 재귀가 너무 깊음"
            ),
            said,
        ),
        Crash::Killed { signal: 6, said } => {
            with(say!(lang, "aborted", "비정상 종료(abort)"), said)
        }
        Crash::Killed { signal, said } => {
            with(say!(lang, "killed by signal {signal}", "{signal}번 시그널로 종료됨"), said)
        }
    };
    line.map_or_else(
        || what.clone(),
        |line| say!(lang, "line {line}: {what}", "{line}번 줄: {what}"),
    )
}

fn out_of_memory(lang: Lang, limits: MemoryLimits) -> String {
    let size = |mib: u32| {
        if mib.is_multiple_of(1024) { format!("{} GiB", mib / 1024) } else { format!("{mib} MiB") }
    };
    match (limits.heap.map(size), limits.process.map(size)) {
        (Some(heap), _) => {
            say!(lang, "out of memory (the heap's limit is {heap})", "메모리 초과 (힙 한도 {heap})")
        }
        (None, Some(limit)) => {
            say!(lang, "out of memory (the limit is {limit})", "메모리 초과 (한도 {limit})")
        }
        (None, None) => say!(lang, "out of memory", "메모리 초과"),
    }
}

fn seconds(lang: Lang, time: Duration) -> String {
    let number = (time.as_secs_f64() * 1000.0).ceil() / 1000.0;
    say!(lang, "{number}\u{A0}s", "{number}초")
}

/// What a pass covered.
pub fn coverage(lang: Lang, outcome: &Outcome) -> [String; 2] {
    let sizes = TIERS.map(|tier| {
        let (least, most) = tier.into_inner();
        let sides = if least == most { most.to_string() } else { format!("{least}-{most}") };
        format!(
            "{sides}:\u{A0}{}",
            grouped(outcome.by_side.range(least..=most).map(|(_, count)| count).sum::<usize>())
        )
    });
    let kinds: Vec<String> = outcome
        .by_generator
        .iter()
        .map(|(kind, count)| format!("{}\u{A0}{}", kind.name(), grouped(count)))
        .collect();
    let (sizes, kinds) = (sizes.join(";  "), kinds.join(", "));
    [
        say!(lang, "By the lock's side: {sizes}", "자물쇠 크기별: {sizes}"),
        say!(lang, "By kind: {kinds}", "종류별: {kinds}"),
    ]
}

pub fn slowest(lang: Lang, time: Duration, limit: Duration) -> String {
    let is_over = time > limit;
    let (time, limit) = (seconds(lang, time), seconds(lang, limit));
    if is_over {
        return say!(
            lang,
            "The slowest 20×20 case took {time} by the clock. Waiting on a busy machine doesn't count against the limit of {limit}.",
            "가장 느린 20×20 케이스는 {time} 걸렸습니다. 컴퓨터가 바빠서 기다린 시간은 제한({limit})에 넣지 않습니다.",
        );
    }
    say!(
        lang,
        "The slowest 20×20 case took {time}, against a limit of {limit}.",
        "가장 느린 20×20 케이스는 {time} 걸렸습니다(제한 {limit})."
    )
}

pub fn disputed_answer(lang: Lang, answer: DisputedAnswer) -> String {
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
        "해석이 갈리는 경우(홈이 없고 열쇠를 어디에 걸쳐도 부딪힐 때)에 이 풀이는 {answer}로 답합니다. 어느 쪽이든 오답으로 보지 않습니다.",
    )
}

pub fn no_proof(lang: Lang) -> String {
    say!(lang, "This is no proof.", "풀이가 맞다는 증명은 아닙니다.")
}

/// `file` is the user's name for the solution.
pub fn load_error(lang: Lang, file: &str, error: &LoadError) -> String {
    let file = harmless(file);
    match error {
        LoadError::DoesNotCompile(words) => {
            let words =
                words.lines().take(COMPILER_LINES).map(harmless).collect::<Vec<_>>().join("\n");
            say!(lang, "{file} doesn't compile:\n{words}", "{file} 컴파일에 실패했습니다:\n{words}")
        }
        LoadError::NoSolution(language) => {
            let signature = language.signature();
            say!(
                lang,
                "no `solution` found in {file}; expected `{signature}`",
                "{file}에 `solution` 함수가 없습니다. 필요한 형태: `{signature}`"
            )
        }
        LoadError::Crashes { line, how } => {
            let crash = crash(lang, *line, how);
            say!(
                lang,
                "{file} fails before `solution` is called: {crash}",
                "{file}: `solution`을 호출하기 전에 오류가 납니다: {crash}"
            )
        }
        LoadError::Hangs => say!(
            lang,
            "the code outside `solution` in {file} never ends. Look for a loop or a test call there",
            "{file}에서 `solution` 밖의 코드가 끝나지 않습니다. 그곳의 반복문이나 테스트 호출을 확인하세요",
        ),
    }
}

pub fn skipped_tests(lang: Lang) -> String {
    say!(
        lang,
        "Top-level code that calls `solution` or reads input was skipped. The judge runs it, so take it out before you submit.",
        "파일 최상위에서 `solution`을 호출하거나 입력을 읽는 코드는 건너뛰었습니다. 채점할 때는 실행되니 제출 전에 지우세요.",
    )
}
