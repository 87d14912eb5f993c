//! Words that several commands share.

use std::io;
use std::path::Path;

use keyfit::Error;
use keyfit_report::words::common::system_error;

use super::{Lang, grouped, say, shown};

pub(crate) fn refusal(lang: Lang, error: &Error) -> String {
    match error {
        Error::TooSlow { method, steps, limit, .. } => {
            let (steps, limit) = (grouped(steps), grouped(limit));
            say!(
                lang,
                "the {method} method could take {steps} steps on this pair, past its limit of {limit}. Leave out --method",
                "{method} 방법으로는 이 입력을 푸는 데 최대 {steps}단계가 걸려 한도({limit}단계)를 넘습니다. --method 없이 실행하세요",
            )
        }
        Error::MaskSize { found, expected, .. } => {
            let [found, expected] =
                [found, expected].map(|(height, width)| format!("{height}×{width}"));
            say!(
                lang,
                "the mask is {found}; expected {expected}, the size of the pattern",
                "마스크 크기가 {found}입니다. 패턴과 같은 {expected} 크기여야 합니다",
            )
        }
        other => say!(lang, "the search was refused: {other}", "탐색할 수 없습니다: {other}"),
    }
}

pub(crate) fn cannot_write(lang: Lang, path: Option<&Path>, error: &io::Error) -> String {
    let reason = system_error(lang, error.kind(), &error.to_string());
    let target = path.map_or_else(|| say!(lang, "standard output", "표준 출력"), shown);
    say!(lang, "can't write {target}: {reason}", "{target}에 쓸 수 없습니다: {reason}")
}

pub(crate) fn allow_outside_hint(lang: Lang) -> String {
    say!(
        lang,
        "With --allow-outside, keyfit says true.",
        "--allow-outside를 붙이면 keyfit도 true로 답합니다."
    )
}
