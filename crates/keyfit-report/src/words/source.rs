//! Words for a solution's file: how it was run, and why it could not be.

use keyfit_check::LoadError;
use keyfit_check::workshop::Unconfined;
use keyfit_source::{Language, Layout, NoProgram, SourceNote};

use super::crash::crash;
use super::places::lines;
use super::{Lang, harmless, say};

/// How many lines of a compiler's words are shown.
const COMPILER_LINES: usize = 40;

pub fn note(lang: Lang, note: &SourceNote, layout: &Layout) -> String {
    match note {
        SourceNote::OneOfSeveral(line) => say!(
            lang,
            "The post has several solutions. The one from line {line} is checked.",
            "글에 풀이가 여러 개 있어서 {line}번 줄부터 시작하는 것을 검사합니다.",
        ),
        SourceNote::SkippedCells(cells) => {
            let cells = cells.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            say!(
                lang,
                "Cells that the solution doesn't need were skipped: {cells}.",
                "풀이에 필요 없는 셀은 건너뛰었습니다: {cells}번째 셀",
            )
        }
        SourceNote::DefinedTwice(at) => {
            let at = lines(lang, at, layout);
            say!(
                lang,
                "The solution is defined more than once ({at}). The last one counts, here and at the judge.",
                "풀이 함수가 여러 번 정의되어 있습니다({at}). 여기서도 채점에서도 마지막 것이 실행됩니다.",
            )
        }
        SourceNote::OtherName(name) => {
            let name = harmless(name);
            say!(
                lang,
                "There is no `solution`, so `{name}` is checked. Rename it before you submit.",
                "`solution`이 없어서 `{name}` 함수를 검사합니다. 제출 전에 이름을 `solution`으로 바꾸세요.",
            )
        }
        SourceNote::LockFirst(name) => {
            let name = harmless(name);
            say!(
                lang,
                "`{name}` takes the lock first, and is called so here. The judge gives the key first, so swap its parameters before you submit.",
                "`{name}` 함수는 자물쇠를 먼저 받아서 그 순서로 호출합니다. 채점할 때는 열쇠가 먼저 오니 제출 전에 매개변수 순서를 바꾸세요.",
            )
        }
        SourceNote::OtherLanguage(language) => {
            let title = language.title;
            say!(
                lang,
                "The code is {title}, whatever the file's name says. Choose {title} at the judge too.",
                "파일 이름과 달리 {title} 코드입니다. 제출할 때도 언어를 {title}(으)로 고르세요.",
            )
        }
        SourceNote::NoBreakSpaces => say!(
            lang,
            "The code is indented with no-break spaces, as code from a blog often is. They were read as spaces. The judge may refuse them, so indent it anew before you submit.",
            "들여쓰기에 특수 공백(NBSP)이 있습니다. 블로그에서 복사한 코드에 흔합니다. 보통 공백으로 읽었지만 채점에서는 오류가 날 수 있으니 제출 전에 들여쓰기를 다시 하세요.",
        ),
        SourceNote::InitialisedVariableArray(line) => {
            let at = lines(lang, &[*line], layout);
            say!(
                lang,
                "The array on {at} has a size that is no constant, and an initialiser. GCC takes that, but the judge's Clang refuses it. Use a `vector`, or a constant size.",
                "{at}의 배열은 크기가 상수가 아닌데 초기값이 있습니다. GCC에서는 되지만 채점에 쓰는 Clang에서는 컴파일 오류가 납니다. `vector`를 쓰거나 크기를 상수로 정하세요.",
            )
        }
        SourceNote::SkippedTests => say!(
            lang,
            "Top-level code that calls `solution` or reads input was skipped. The judge runs it, so take it out before you submit.",
            "파일 최상위에서 `solution`을 호출하거나 입력을 읽는 코드는 건너뛰었습니다. 채점할 때는 실행되니 제출 전에 지우세요.",
        ),
        SourceNote::SkippedImports => say!(
            lang,
            "Imports that the solution doesn't need, and any tests that use them, were left out. The judge may not have those libraries, so take them out before you submit.",
            "풀이에 필요 없는 import(#include)와 그것을 쓰는 테스트는 빼고 실행했습니다. 채점 서버에 없는 라이브러리일 수 있으니 제출 전에 지우세요.",
        ),
        SourceNote::NoClass => say!(
            lang,
            "The method is in no class. The judge needs it inside `class Solution`.",
            "메서드가 클래스 밖에 있습니다. 제출할 때는 `class Solution` 안에 넣어야 합니다.",
        ),
        SourceNote::Module => say!(
            lang,
            "The file is a module. Take out `import` and `export` before you submit, as the judge expects a plain script.",
            "모듈 형식의 파일입니다. 채점은 일반 스크립트로 하니 제출 전에 `import`와 `export`를 지우세요.",
        ),
        SourceNote::UsesNeighbour => say!(
            lang,
            "It uses another file beside it. The judge takes only one, so copy that code in before you submit.",
            "같은 폴더의 다른 파일을 사용합니다. 제출은 파일 하나만 되니 그 코드를 풀이에 옮겨 넣으세요.",
        ),
    }
}

/// `file` is the user's name for the solution, here and below.
pub fn no_program(lang: Lang, file: &str, problem: &NoProgram) -> String {
    let file = harmless(file);
    match problem {
        NoProgram::UnknownLanguage => {
            let titles: Vec<&str> = Language::ALL.iter().map(|language| language.title).collect();
            let (all, (last, others)) =
                (titles.join(", "), titles.split_last().unwrap_or((&"", &[])));
            let others = others.join(", ");
            say!(
                lang,
                "{file} doesn't look like {others} or {last}",
                "{file}: {all} 코드로 보이지 않습니다"
            )
        }
        NoProgram::NotText => say!(
            lang,
            "{file} is binary data, or UTF-16 without a byte-order mark. Save it as UTF-8",
            "{file}: 이진 데이터이거나 BOM이 없는 UTF-16이라 읽을 수 없습니다. UTF-8로 저장하세요",
        ),
        NoProgram::NoSolution => say!(
            lang,
            "no code block in {file} has a `solution` of a key and a lock",
            "{file}: 열쇠와 자물쇠를 받는 `solution` 함수가 있는 코드 블록이 없습니다",
        ),
        NoProgram::BrokenNotebook(words) => {
            let words = harmless(words);
            say!(
                lang,
                "{file} is not a readable notebook: {words}",
                "{file}: 노트북 파일이 손상되었습니다: {words}"
            )
        }
    }
}

pub fn compiler_words(words: &str) -> String {
    words.trim_end().lines().take(COMPILER_LINES).map(harmless).collect::<Vec<_>>().join("\n")
}

pub fn load_error(lang: Lang, file: &str, error: &LoadError, layout: &Layout) -> String {
    let file = harmless(file);
    match error {
        LoadError::DoesNotCompile { words, compiler } => {
            let words = compiler_words(&with_cell(words, layout).unwrap_or_else(|| words.clone()));
            let by =
                compiler.as_ref().map(|name| format!(" ({})", harmless(name))).unwrap_or_default();
            say!(
                lang,
                "{file} doesn't compile{by}:\n{words}",
                "{file} 컴파일에 실패했습니다{by}:\n{words}"
            )
        }
        LoadError::NoSolution(language) => {
            let signature = language.signature;
            say!(
                lang,
                "no `solution` found in {file}; expected `{signature}`",
                "{file}에 `solution` 함수가 없습니다. 필요한 형태: `{signature}`"
            )
        }
        LoadError::UnclosedBrace(line) => {
            let at = lines(lang, &[*line], layout);
            say!(
                lang,
                "{file} doesn't compile: a `}}` is missing. By the indentation, it is the one for the `{{` on {at}",
                "{file} 컴파일에 실패했습니다: 닫는 중괄호가 하나 모자랍니다. 들여쓰기로 보아 {at}에서 연 `{{`가 닫히지 않았습니다"
            )
        }
        LoadError::LibraryLacks { line, name, words } => {
            let (name, words) = (harmless(name), harmless(words));
            let at =
                line.map_or(String::new(), |line| format!(", {}", lines(lang, &[line], layout)));
            say!(
                lang,
                "{file}{at}: the library that is installed here has no `{name}`. Another version may have it, so this is no verdict on your answers. Replace that name, or mend its spelling, and check again. The library said:\n{words}",
                "{file}{at}: 여기에 설치된 라이브러리에 없는 이름입니다: `{name}`. 다른 버전에는 있을 수 있으므로 오답이라는 뜻은 아닙니다. 다른 이름으로 바꾸거나 철자를 고친 뒤 다시 검사하세요. 라이브러리의 메시지:\n{words}",
            )
        }
        LoadError::Crashes { line, how } => {
            let crash = crash(lang, *line, how, layout);
            say!(
                lang,
                "{file} fails before `solution` is called: {crash}",
                "{file}: `solution`을 호출하기 전에 오류가 납니다: {crash}"
            )
        }
        LoadError::Hangs => say!(
            lang,
            "the part of {file} outside `solution` never ends. Look for a loop or a test call there",
            "{file}에서 `solution` 밖의 코드가 끝나지 않습니다. 함수 밖에 있는 반복문이나 테스트 호출을 확인하세요",
        ),
    }
}

pub fn no_changed_copies(lang: Lang, reason: &Unconfined, layout: &Layout) -> String {
    let reason = match reason {
        Unconfined::NeedsTheOutside { line } => {
            let at =
                line.map_or(String::new(), |line| format!(" ({})", lines(lang, &[line], layout)));
            say!(
                lang,
                "A copy may not write outside its own folder, start a program or open a connection, and your code crashes under that rule{at}. Take that part out to get both.",
                "사본은 임시 폴더 밖에 쓰거나 프로그램을 실행하거나 네트워크에 연결할 수 없는데, 이 조건에서는 코드에 오류가 납니다{at}. 그 부분을 지우고 다시 검사해 보세요.",
            )
        }
        Unconfined::NoWall(Some((name, line))) => {
            let (name, at) = (harmless(name), lines(lang, &[*line], layout));
            say!(
                lang,
                "This system can't confine a copy, and `{name}` ({at}) could reach your files. Take it out to get both.",
                "이 운영체제에서는 사본을 격리할 수 없는데, `{name}`({at}) 때문에 내 파일이 바뀔 수 있습니다. 그 부분을 지우고 다시 검사해 보세요.",
            )
        }
        Unconfined::NoWall(None) => say!(
            lang,
            "This system can't confine a copy, and keyfit can't read all the code that one would run. Put it all in one file to get both.",
            "이 운영체제에서는 사본을 격리할 수 없고, 사본이 실행할 코드를 모두 읽을 수도 없습니다. 코드를 파일 하나에 모은 뒤 다시 검사해 보세요.",
        ),
    };
    say!(
        lang,
        "The steps were not run apart, and no fix was looked for, as both run changed copies of your code. {reason}",
        "단계별 확인과 수정안 찾기는 코드를 조금 바꾼 사본을 실행해야 해서 건너뛰었습니다. {reason}",
    )
}

/// Python's `File "…", line 12`, with the place in the notebook.
fn with_cell(words: &str, layout: &Layout) -> Option<String> {
    let (before, rest) = words.split_once("\", line ")?;
    let (number, after) = rest.split_once('\n')?;
    let place = lines(Lang::En, &[number.trim().parse().ok()?], layout);
    Some(format!("{before}\", {place}\n{after}"))
}
