//! Words for `check` and `gen`.

use std::io;
use std::path::Path;

use keyfit_report::words::check::load_error;
use keyfit_report::words::common::system_error;
use keyfit_run::RunError;

use super::{Lang, counted, harmless, say};
use crate::solution_file::Unusable;

pub(crate) fn try_more(lang: Lang) -> String {
    say!(
        lang,
        "A longer --time or another --seed tries more cases.",
        "--time을 늘리거나 --seed를 바꾸면 더 많은 케이스를 확인합니다.",
    )
}

fn reason(lang: Lang, error: &io::Error) -> String {
    system_error(lang, error.kind(), &error.to_string())
}

pub(crate) fn unusable(lang: Lang, path: &Path, problem: &Unusable) -> String {
    let file = harmless(&path.to_string_lossy());
    match problem {
        Unusable::Unreadable(error) => {
            let reason = reason(lang, error);
            say!(lang, "can't read {file}: {reason}", "{file} 파일을 읽을 수 없습니다: {reason}")
        }
        Unusable::UnknownLanguage => say!(
            lang,
            "{file}: expected a .py, .java, .kt, .cpp or .js file. For any other language, use --exec",
            "{file}: .py, .java, .kt, .cpp, .js 파일만 바로 검사할 수 있습니다. 다른 언어는 --exec를 쓰세요",
        ),
        Unusable::CannotRun(error) => run_error(lang, &file, error),
    }
}

fn run_error(lang: Lang, file: &str, error: &RunError) -> String {
    match error {
        RunError::Load(error) => load_error(lang, file, error),
        RunError::MissingTool(tool) => {
            let (name, product, setting) = (tool.names[0], tool.product, tool.setting);
            say!(
                lang,
                "`{name}` was not found. Install {product} and put it on PATH, or set {setting} to its path",
                "`{name}` 명령을 찾지 못했습니다. {product} 설치 후 PATH에 추가하거나, 환경 변수 {setting}에 경로를 지정하세요",
            )
        }
        RunError::CannotStart(program, error) => {
            let (program, reason) = (harmless(&program.to_string_lossy()), reason(lang, error));
            say!(
                lang,
                "can't start `{program}`: {reason}",
                "`{program}` 프로그램을 실행할 수 없습니다: {reason}"
            )
        }
        RunError::NoWorkspace(error) => {
            let reason = reason(lang, error);
            say!(
                lang,
                "can't use a temporary folder: {reason}",
                "임시 폴더를 쓸 수 없습니다: {reason}"
            )
        }
        RunError::CompileTimeout => {
            say!(lang, "compiling {file} took too long", "{file} 컴파일이 너무 오래 걸립니다")
        }
    }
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
