//! Words for `check` and `gen`. The causes have theirs in `causes`.

use std::path::Path;
use std::time::Duration;

use super::{Lang, common, counted, grouped, harmless, say};
use crate::check::run::{Language, MEMORY_LIMIT, Obstacle};
use crate::check::{Crash, Finding, Progress, Reply, Report, Stance};

/// How many lines of a compiler's words are shown.
const COMPILER_LINES: usize = 40;

#[derive(Clone, Copy)]
pub(crate) enum Heading {
    Expected,
    Got,
    Cause,
    ForTheJudge,
    AsACall,
    AsInput,
}

pub(crate) fn heading(lang: Lang, heading: Heading) -> String {
    match heading {
        Heading::Expected => say!(lang, "Expected", "기댓값"),
        Heading::Got => say!(lang, "Got", "실행 결과"),
        Heading::Cause => say!(lang, "Cause", "원인"),
        Heading::ForTheJudge => {
            say!(lang, "For the judge's test form", "프로그래머스 [테스트 케이스 추가하기]에 넣을 값")
        }
        Heading::AsACall => say!(lang, "As a call", "직접 호출하는 코드"),
        Heading::AsInput => say!(lang, "As the program's input", "프로그램에 넣을 입력"),
    }
}

pub(crate) fn building(lang: Lang) -> String {
    say!(lang, "Building", "빌드하는 중")
}

pub(crate) fn progress(lang: Lang, progress: Progress) -> String {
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
        Progress::Confirming => say!(lang, "Confirming in a new process", "새 프로세스에서 다시 확인하는 중"),
    }
}

pub(crate) fn verdict(lang: Lang, report: &Report) -> (String, String) {
    let (cases, faults) = (grouped(report.cases), report.findings.len());
    if faults == 0 {
        return (
            say!(lang, "PASS", "통과"),
            say!(lang, "No fault found in {cases} cases.", "케이스 {cases}개에서 반례를 찾지 못했습니다."),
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

pub(crate) fn finding_title(lang: Lang, finding: &Finding) -> String {
    let (key, lock) = (finding.case.key().height(), finding.case.lock().height());
    let kind = match finding.reply {
        Reply::Answer(_) => say!(lang, "Wrong answer", "오답"),
        Reply::NotBoolean(_) => say!(lang, "Not a boolean", "불리언이 아닌 결과"),
        Reply::Crash { .. } => say!(lang, "Crash", "런타임 에러"),
        Reply::Timeout { .. } => say!(lang, "Time limit exceeded", "시간 초과"),
    };
    say!(lang, "{kind} on a {key}×{key} key and a {lock}×{lock} lock", "{kind}: {key}×{key} 열쇠, {lock}×{lock} 자물쇠")
}

pub(crate) fn reply(lang: Lang, reply: &Reply, limit: Duration) -> String {
    match reply {
        Reply::Answer(answer) => answer.to_string(),
        Reply::NotBoolean(value) if value.is_empty() => say!(lang, "nothing", "없음"),
        Reply::NotBoolean(value) => harmless(value),
        Reply::Crash { line, how } => crash(lang, *line, how),
        Reply::Timeout { line } => {
            let limit = seconds(lang, limit);
            let at = line
                .map(|line| say!(lang, " (it was running line {line})", " ({line}번 줄을 실행하던 중)"))
                .unwrap_or_default();
            say!(lang, "no answer within {limit}{at}", "{limit} 안에 끝나지 않음{at}")
        }
    }
}

fn crash(lang: Lang, line: Option<u32>, how: &Crash) -> String {
    let with = |what: String, said: &str| if said.is_empty() { what } else { format!("{what}: {}", harmless(said)) };
    let what = match how {
        Crash::Thrown(message) => harmless(message),
        Crash::OutOfMemory => {
            let limit = MEMORY_LIMIT >> 30;
            say!(lang, "out of memory (the limit is {limit} GiB)", "메모리 초과 (한도 {limit} GiB)")
        }
        Crash::Exited { code, said } => {
            let code = code.map(|code| say!(lang, " with code {code}", " (종료 코드 {code})")).unwrap_or_default();
            with(say!(lang, "exited{code} before it answered", "답하기 전에 프로그램이 종료됨{code}"), said)
        }
        Crash::Killed { signal: 11, said } => with(
            say!(
                lang,
                "segmentation fault: an index out of range, or recursion too deep",
                "세그멘테이션 오류: 범위를 벗어난 인덱스이거나 재귀가 너무 깊음"
            ),
            said,
        ),
        Crash::Killed { signal: 6, said } => with(say!(lang, "aborted", "비정상 종료(abort)"), said),
        Crash::Killed { signal, said } => {
            with(say!(lang, "killed by signal {signal}", "{signal}번 시그널로 종료됨"), said)
        }
    };
    line.map_or_else(|| what.clone(), |line| say!(lang, "line {line}: {what}", "{line}번 줄: {what}"))
}

fn seconds(lang: Lang, time: Duration) -> String {
    let number = (time.as_secs_f64() * 1000.0).ceil() / 1000.0;
    say!(lang, "{number}\u{A0}s", "{number}초")
}

/// What a pass covered.
pub(crate) fn coverage(lang: Lang, report: &Report) -> [String; 2] {
    let sizes = [(3, 4), (5, 7), (8, 13), (14, 19), (20, 20)].map(|(least, most)| {
        let sides = if least == most { most.to_string() } else { format!("{least}-{most}") };
        format!("{sides}:\u{A0}{}", grouped(report.sides.range(least..=most).map(|(_, count)| count).sum::<usize>()))
    });
    let kinds: Vec<String> =
        report.kinds.iter().map(|(kind, count)| format!("{}\u{A0}{}", kind.name(), grouped(count))).collect();
    let (sizes, kinds) = (sizes.join(";  "), kinds.join(", "));
    [
        say!(lang, "By the lock's side: {sizes}", "자물쇠 크기별: {sizes}"),
        say!(lang, "By kind: {kinds}", "종류별: {kinds}"),
    ]
}

pub(crate) fn slowest(lang: Lang, time: Duration, limit: Duration) -> String {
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

pub(crate) fn stance(lang: Lang, stance: Stance) -> String {
    let answer = match stance {
        Stance::Always(answer) => answer.to_string(),
        Stance::Mixed => say!(lang, "true or false, by size", "크기에 따라 true 또는 false"),
    };
    say!(
        lang,
        "In the disputed case (no grooves, and a collision wherever the key touches the lock) your solution says \
         {answer}. Either answer is accepted.",
        "해석이 갈리는 경우(홈이 없고 열쇠를 어디에 걸쳐도 부딪힐 때)에 이 풀이는 {answer}로 답합니다. 어느 쪽이든 오답으로 보지 않습니다.",
    )
}

pub(crate) fn no_proof(lang: Lang) -> String {
    say!(
        lang,
        "This is no proof. A longer --time or another --seed tries more cases.",
        "풀이가 맞다는 증명은 아닙니다. --time을 늘리거나 --seed를 바꾸면 더 많은 케이스를 확인합니다.",
    )
}

pub(crate) fn obstacle(lang: Lang, path: &Path, obstacle: &Obstacle) -> String {
    let file = harmless(&path.to_string_lossy());
    let reason = |error: &std::io::Error| common::system_error(lang, error.kind(), &error.to_string());
    match obstacle {
        Obstacle::Unreadable(error) => {
            let reason = reason(error);
            say!(lang, "can't read {file}: {reason}", "{file} 파일을 읽을 수 없습니다: {reason}")
        }
        Obstacle::UnknownLanguage => say!(
            lang,
            "{file}: expected a .py, .java, .kt, .cpp or .js file. For any other language, use --exec",
            "{file}: .py, .java, .kt, .cpp, .js 파일만 바로 검사할 수 있습니다. 다른 언어는 --exec를 쓰세요",
        ),
        Obstacle::MissingTool(tool) => {
            let (name, product, setting) = (tool.names[0], tool.product, tool.setting);
            say!(
                lang,
                "`{name}` was not found. Install {product} and put it on PATH, or set {setting} to its path",
                "`{name}` 명령을 찾지 못했습니다. {product} 설치 후 PATH에 추가하거나, 환경 변수 {setting}에 경로를 지정하세요",
            )
        }
        Obstacle::CannotStart(program, error) => {
            let (program, reason) = (harmless(&program.to_string_lossy()), reason(error));
            say!(lang, "can't start `{program}`: {reason}", "`{program}` 프로그램을 실행할 수 없습니다: {reason}")
        }
        Obstacle::NoWorkspace(error) => {
            let reason = reason(error);
            say!(lang, "can't use a temporary folder: {reason}", "임시 폴더를 쓸 수 없습니다: {reason}")
        }
        Obstacle::CompileError(words) => {
            let words = words.lines().take(COMPILER_LINES).map(harmless).collect::<Vec<_>>().join("\n");
            say!(lang, "{file} doesn't compile:\n{words}", "{file} 컴파일에 실패했습니다:\n{words}")
        }
        Obstacle::CompileTimeout => say!(lang, "compiling {file} took too long", "{file} 컴파일이 너무 오래 걸립니다"),
        Obstacle::NoSolution(language) => {
            let signature = match language {
                Language::Python => "def solution(key, lock)",
                Language::JavaScript => "function solution(key, lock)",
                Language::Cpp => "bool solution(vector<vector<int>> key, vector<vector<int>> lock)",
                Language::Java => "public boolean solution(int[][] key, int[][] lock)",
                Language::Kotlin => "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean",
            };
            say!(
                lang,
                "no `solution` found in {file}; expected `{signature}`",
                "{file}에 `solution` 함수가 없습니다. 필요한 형태: `{signature}`"
            )
        }
        Obstacle::FailsOnLoad { line, how } => {
            let crash = crash(lang, *line, how);
            say!(
                lang,
                "{file} fails before `solution` is called: {crash}",
                "{file}: `solution`을 호출하기 전에 오류가 납니다: {crash}"
            )
        }
        Obstacle::HangsOnLoad => say!(
            lang,
            "the code outside `solution` in {file} never ends. Look for a loop or a test call there",
            "{file}에서 `solution` 밖의 코드가 끝나지 않습니다. 그곳의 반복문이나 테스트 호출을 확인하세요",
        ),
    }
}

pub(crate) fn skipped_tests(lang: Lang) -> String {
    say!(
        lang,
        "Top-level code that calls `solution` or reads input was skipped. The judge runs it, so take it out before you submit.",
        "파일 최상위에서 `solution`을 호출하거나 입력을 읽는 코드는 건너뛰었습니다. 채점할 때는 실행되니 제출 전에 지우세요.",
    )
}

pub(crate) fn skipped_cases(lang: Lang, count: usize) -> String {
    let cases = counted(count, "case");
    say!(
        lang,
        "Skipped {cases} outside the contest's limits (squares, 3 ≤ M ≤ N ≤ 20).",
        "문제의 제한(정사각형, 3 ≤ M ≤ N ≤ 20)을 벗어난 케이스 {count}개는 건너뜁니다.",
    )
}

pub(crate) fn not_a_case_file(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(
        lang,
        "{path} exists and is not JSON Lines in UTF-8, so cases can't be added to it",
        "{path} 파일이 이미 있는데 UTF-8 JSON Lines가 아니어서 케이스를 덧붙일 수 없습니다",
    )
}

pub(crate) fn saved(lang: Lang, path: &Path, count: usize) -> String {
    let (path, cases) = (harmless(&path.to_string_lossy()), counted(count, "new case"));
    say!(lang, "Saved {cases} in {path}.", "{path}에 새 케이스 {count}개를 저장했습니다.")
}

pub(crate) fn lock_too_small(lang: Lang, least: usize) -> String {
    say!(
        lang,
        "--size must be at least {least} for this --kind and --key-size",
        "이 --kind와 --key-size에는 --size가 {least} 이상이어야 합니다"
    )
}
