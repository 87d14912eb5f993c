//! Words for the ways in which a solution crashes.

use keyfit_check::{Crash, MemoryLimits};
use keyfit_source::Layout;

use super::places::lines;
use super::{Lang, harmless, say};

pub(super) fn crash(lang: Lang, line: Option<u32>, how: &Crash, layout: &Layout) -> String {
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
        Crash::WindowsException { code, said } => with(windows_exception(lang, *code), said),
        // A trap is signal 4 on x86, and 5 on ARM.
        Crash::Killed { signal: 4 | 5, said } => with(missing_return(lang), said),
        Crash::Killed { signal: 6, said } => {
            with(say!(lang, "aborted", "비정상 종료(abort)"), said)
        }
        Crash::Killed { signal, said } => {
            with(say!(lang, "killed by signal {signal}", "{signal}번 시그널로 종료됨"), said)
        }
    };
    line.map_or_else(|| what.clone(), |line| format!("{}: {what}", lines(lang, &[line], layout)))
}

fn missing_return(lang: Lang) -> String {
    say!(
        lang,
        "illegal instruction: most likely a function that is not `void` ends without a `return`",
        "잘못된 명령: `void`가 아닌 함수가 `return` 없이 끝났을 가능성이 큼"
    )
}

fn windows_exception(lang: Lang, code: u32) -> String {
    let meaning = match code {
        0xC000_0005 => say!(
            lang,
            "access violation: an index out of range, or a bad pointer",
            "잘못된 메모리 접근: 범위를 벗어난 인덱스이거나 잘못된 포인터"
        ),
        0xC000_00FD => say!(
            lang,
            "stack overflow: recursion too deep, or a local array too large",
            "스택 오버플로: 재귀가 너무 깊거나 지역 배열이 너무 큼"
        ),
        0xC000_0094 => say!(lang, "division by zero", "0으로 나눔"),
        0xC000_001D => missing_return(lang),
        0xC000_0374 => say!(
            lang,
            "heap corruption: a write outside an array",
            "힙 손상: 배열 범위 밖에 값을 씀"
        ),
        0xC000_0409 => say!(
            lang,
            "aborted, or a write outside a local array",
            "비정상 종료(abort)이거나 지역 배열 범위 밖에 값을 씀"
        ),
        0xC000_0135 => say!(lang, "a DLL that it needs was not found", "필요한 DLL을 찾지 못함"),
        _ => say!(lang, "ended by Windows", "Windows가 강제로 종료함"),
    };
    format!("{meaning} ({code:#010X})")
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
