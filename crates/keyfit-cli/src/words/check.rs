//! Words for `check`.

use std::io;
use std::path::{Path, PathBuf};

use keyfit_report::words::common::system_error;
use keyfit_report::words::source::{compiler_words, load_error, no_program};
use keyfit_run::{RunError, Tool};
use keyfit_source::{Layout, NoProgram};

use super::{Lang, counted, harmless, say, shown};
use crate::solution_file::{STDIN, Unusable};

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
    let file = file_name(lang, path);
    match problem {
        Unusable::Unreadable(error) => {
            let reason = reason(lang, error);
            say!(lang, "can't read {file}: {reason}", "{file} 파일을 읽을 수 없습니다: {reason}")
        }
        Unusable::NoProgram(problem @ NoProgram::UnknownLanguage) => {
            let problem = no_program(lang, &file, problem);
            say!(
                lang,
                "{problem}. If it is one of those, name it with --as. For any other language, use --exec",
                "{problem}. 이 가운데 하나라면 --as로 지정하고, 다른 언어라면 --exec를 쓰세요",
            )
        }
        Unusable::NoProgram(problem) => no_program(lang, &file, problem),
        Unusable::CannotRun(error, layout) => run_error(lang, &file, error, layout),
    }
}

fn run_error(lang: Lang, file: &str, error: &RunError, layout: &Layout) -> String {
    match error {
        RunError::Load(error) => load_error(lang, file, error, layout),
        RunError::UnfitTool { tool, path, version, said } => {
            let (path, said) = (file_name(lang, path), compiler_words(said));
            let Tool { product, oldest, setting, .. } = tool;
            let problem = match version {
                Some(old) => {
                    say!(lang, "is too old: version {old}", "너무 오래되었습니다(버전 {old})")
                }
                None => say!(lang, "doesn't work", "동작하지 않습니다"),
            };
            say!(
                lang,
                "{path} {problem}, which is no fault of your solution. Install {product} in version {oldest} or later, or set {setting} to its path\n{said}",
                "{path} 프로그램이 {problem}. 풀이의 문제가 아닙니다. {product} {oldest} 이상을 설치하거나 환경 변수 {setting}에 경로를 지정하세요\n{said}",
            )
        }
        RunError::NodeLacks(feature) => {
            let feature = harmless(feature);
            say!(
                lang,
                "this Node.js is too old for `{feature}`, which {file} uses. Install Node.js 22 or later, or set KEYFIT_NODE to its path",
                "{file}에서 쓰는 `{feature}` 기능이 없는 오래된 Node.js입니다. 22 이상을 설치하거나 환경 변수 KEYFIT_NODE에 경로를 지정하세요",
            )
        }
        RunError::HarnessInterferes => say!(
            lang,
            "{file} fails in keyfit's harness but not when it is run plainly. That is keyfit's fault, and not yours. With a main program of your own, --exec can check it",
            "{file}: 그냥 실행하면 맞는데 keyfit의 실행 환경에서만 틀립니다. 풀이가 아니라 keyfit의 문제입니다. 입력을 읽는 코드를 직접 붙이면 --exec로 검사할 수 있습니다",
        ),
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

pub(crate) fn file_name(lang: Lang, path: &Path) -> String {
    if path == Path::new(STDIN) {
        return say!(lang, "<stdin>", "<표준 입력>");
    }
    shown(path)
}

pub(crate) fn paste_now(lang: Lang) -> String {
    say!(
        lang,
        "Paste your solution, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).",
        "풀이를 붙여 넣고 새 줄에서 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).",
    )
}

pub(crate) fn no_cases(lang: Lang) -> String {
    say!(
        lang,
        "--only-cases would run nothing, as the file of --cases has no case within the contest's limits",
        "--cases 파일에 문제의 제한에 맞는 케이스가 없어서 --only-cases로 실행할 것이 없습니다",
    )
}

pub(crate) fn only_given_cases(lang: Lang) -> String {
    say!(
        lang,
        "Only the given cases were run. Without --only-cases, keyfit tries more, and looks for a cause and a fix.",
        "주어진 케이스만 실행했습니다. --only-cases를 빼면 케이스를 더 만들어 보고 원인과 고칠 곳도 찾습니다.",
    )
}

pub(crate) fn skipped_files(lang: Lang, files: &[PathBuf]) -> String {
    const MAX_NAMED: usize = 10;
    let mut names: Vec<String> =
        files.iter().take(MAX_NAMED).map(|file| file_name(lang, file)).collect();
    names.extend((files.len() > MAX_NAMED).then(|| "…".into()));
    let (names, count, english) = (names.join(", "), files.len(), counted(files.len(), "file"));
    say!(
        lang,
        "Skipped {english} with no solution to this problem: {names}. A file that is named by itself is always checked.",
        "이 문제의 풀이가 아닌 파일 {count}개는 건너뜁니다: {names}. 파일 이름을 직접 지정하면 항상 검사합니다.",
    )
}

pub(crate) fn no_solutions(lang: Lang) -> String {
    say!(lang, "no solution was found in the folder", "폴더에서 풀이를 찾지 못했습니다")
}

pub(crate) fn files_done(lang: Lang, done: usize, all: usize) -> String {
    say!(lang, "{done} of {all} solutions checked", "풀이 {all}개 중 {done}개 검사 완료")
}

pub(crate) fn count_raised(lang: Lang, least: usize) -> String {
    say!(
        lang,
        "--count was raised to {least}, as a pass on fewer cases would mean little.",
        "케이스가 너무 적으면 통과해도 의미가 없어서 --count 값을 {least}개로 올렸습니다."
    )
}

/// After so many `hints`.
pub(crate) fn to_go_on(lang: Lang, hints: usize, has_a_wrong_method: bool) -> Option<String> {
    let next = hints + 1;
    let hint = say!(
        lang,
        "Stuck? Add --hint\u{A0}{next}.",
        "막히면 --hint\u{A0}{next} 옵션을 붙여 보세요."
    );
    let afresh = say!(
        lang,
        "`keyfit learn` writes a skeleton in which to start afresh.",
        "새로 시작하려면 `keyfit learn`으로 뼈대 코드를 만드세요."
    );
    let offers = [has_a_wrong_method.then_some(afresh), (next <= 3).then_some(hint)];
    offers.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The options that would show more, of those that were not given.
pub(crate) fn for_more(lang: Lang, has_details: bool, has_a_page: bool) -> Option<String> {
    let details = say!(lang, "--details lists each failing input.", "--details: 반례 전체 보기.");
    let page = say!(
        lang,
        "--html run.html lets you watch it run.",
        "--html run.html: 내 코드가 실행되는 모습 보기."
    );
    let offers: Vec<String> = [(!has_a_page).then_some(page), (!has_details).then_some(details)]
        .into_iter()
        .flatten()
        .collect();
    (!offers.is_empty()).then(|| offers.join(" "))
}

pub(crate) fn page_needs_one_file(lang: Lang) -> String {
    say!(
        lang,
        "--html takes one file, and no folder",
        "--html은 파일 하나에만 쓸 수 있습니다. 폴더나 여러 파일에는 쓸 수 없습니다"
    )
}

pub(crate) fn no_run_to_watch(lang: Lang, is_pass: bool) -> String {
    match is_pass {
        true => say!(
            lang,
            "No page was written, as no input fails.",
            "반례를 찾지 못해서 페이지를 만들지 않았습니다."
        ),
        false => say!(
            lang,
            "No page was written, as no run of this code could be recorded.",
            "이 코드는 실행 과정을 기록하지 못해서 페이지를 만들지 않았습니다."
        ),
    }
}
