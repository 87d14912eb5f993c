//! Words for the ways in which a solution crashes.

use keyfit_check::Crash::{self, Exited, Killed, OutOfMemory, Thrown, WindowsException};
use keyfit_source::Layout;

use super::places::lines;
use super::{Lang, harmless, say};

pub(super) fn crash(lang: Lang, line: Option<u32>, how: &Crash, layout: &Layout) -> String {
    let place = line.map(|line| lines(lang, &[line], layout));
    let parts = [place.unwrap_or_default(), meaning(lang, how), harmless(how.words())];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
}

fn meaning(lang: Lang, how: &Crash) -> String {
    match how {
        // Its own words say it all.
        Thrown(_) => String::new(),
        OutOfMemory(None) => say!(lang, "out of memory", "메모리 초과"),
        OutOfMemory(Some(mib)) => {
            say!(lang, "out of memory (the limit is {mib} MiB)", "메모리 초과 (한도 {mib} MiB)")
        }
        Exited { code: None, .. } => {
            say!(lang, "exited before it answered", "답하기 전에 프로그램이 종료됨")
        }
        Exited { code: Some(code), .. } => say!(
            lang,
            "exited with code {code} before it answered",
            "답하기 전에 프로그램이 종료됨 (종료 코드 {code})"
        ),
        WindowsException { code: 0xC000_00FD, .. } => say!(
            lang,
            "stack overflow: recursion too deep, or a local array too large",
            "스택 오버플로: 재귀가 너무 깊거나 지역 배열이 너무 큼"
        ),
        // A spoilt heap, and a spoilt stack or `abort`.
        WindowsException { code: 0xC000_0374 | 0xC000_0409, .. } => say!(
            lang,
            "aborted, or a write outside an array",
            "비정상 종료(abort)이거나 배열 범위 밖에 값을 씀"
        ),
        WindowsException { code: 0xC000_0135, .. } => {
            say!(lang, "a DLL that it needs was not found", "필요한 DLL을 찾지 못함")
        }
        Killed { signal: 11, .. } | WindowsException { code: 0xC000_0005, .. } => say!(
            lang,
            "segmentation fault: an index out of range, or recursion too deep",
            "세그멘테이션 오류: 범위를 벗어난 인덱스이거나 재귀가 너무 깊음"
        ),
        // A trap is signal 4 on x86, and 5 on ARM.
        Killed { signal: 4 | 5, .. } | WindowsException { code: 0xC000_001D, .. } => say!(
            lang,
            "illegal instruction: most likely a function that is not `void` ends without a `return`",
            "잘못된 명령: `void`가 아닌 함수가 `return` 없이 끝났을 가능성이 큼"
        ),
        Killed { signal: 6, .. } => say!(lang, "aborted", "비정상 종료(abort)"),
        Killed { signal: 8, .. } | WindowsException { code: 0xC000_0094, .. } => {
            say!(lang, "division by zero", "0으로 나눔")
        }
        Killed { signal, .. } => {
            say!(lang, "killed by signal {signal}", "{signal}번 시그널로 종료됨")
        }
        WindowsException { code, .. } => {
            say!(lang, "ended by Windows ({code:#010X})", "Windows가 강제로 종료함 ({code:#010X})")
        }
    }
}
