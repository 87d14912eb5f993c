//! The text of `--help`.

use super::{Lang, say};

/// Something that help speaks of.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    UsageHeading,
    CommandsHeading,
    ArgumentsHeading,
    OptionsHeading,
    Keyfit,
    KeyfitExamples,
    Help,
    Version,
    Lang,
    Solve,
    SolveExamples,
    Grids,
    Mirror,
    AllowOutside,
    Method,
    JsonLines,
    Count,
    All,
    Explain,
    ExplainExamples,
    At,
    Case,
    Html,
    Json,
    Completions,
    CompletionsExamples,
    Shell,
}

pub(crate) fn text(lang: Lang, topic: Topic) -> String {
    match topic {
        Topic::UsageHeading => say!(lang, "Usage", "사용법"),
        Topic::CommandsHeading => say!(lang, "Commands", "명령"),
        Topic::ArgumentsHeading => say!(lang, "Arguments", "인자"),
        Topic::OptionsHeading => say!(lang, "Options", "옵션"),
        Topic::Keyfit => say!(
            lang,
            "Solve, explain and debug the Lock and Key problem (Programmers 60059)",
            "자물쇠와 열쇠 문제(프로그래머스 60059)를 풀고, 설명하고, 반례를 찾습니다",
        ),
        Topic::KeyfitExamples => say!(
            lang,
            "Examples:
  keyfit check solution.py
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm

Each command has its own --help.",
            "예시:
  keyfit check solution.py
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm

명령마다 --help가 따로 있습니다.",
        ),
        Topic::Help => say!(lang, "Show help", "도움말을 보여 줍니다"),
        Topic::Version => say!(lang, "Show the version", "버전을 보여 줍니다"),
        Topic::Lang => say!(
            lang,
            "Language of messages: en or ko (default: by locale)",
            "메시지 언어: en 또는 ko (기본값: 시스템 언어)"
        ),
        Topic::Solve => {
            say!(lang, "Say whether a key opens a lock, and how", "열쇠로 자물쇠가 열리는지, 어떻게 열리는지 답합니다")
        }
        Topic::SolveExamples => say!(
            lang,
            "Examples:
  keyfit solve \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm --count
  keyfit solve cases.jsonl --json

1 is a bump and 0 a groove. Grids may be lists in any language, plain rows, CSV, JSON Lines, PBM or PNG. \
Rows and columns count from the lock's top-left cell, from 0.

Exit code: 0 if every pair opens, 1 if one stays shut, 2 on an error.",
            "예시:
  keyfit solve \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm --count
  keyfit solve cases.jsonl --json

1은 돌기, 0은 홈입니다. 격자는 어떤 언어의 배열이든, 숫자만 적은 행이든, CSV, JSON Lines, PBM, PNG든 읽습니다. \
행과 열은 자물쇠의 왼쪽 위 칸에서 0부터 셉니다.

종료 코드: 모두 열리면 0, 하나라도 안 열리면 1, 오류가 있으면 2.",
        ),
        Topic::Grids => say!(
            lang,
            "KEY LOCK, each a file or a literal; or one FILE with pairs; or - for standard input",
            "KEY LOCK(각각 파일 또는 배열), 쌍이 들어 있는 FILE 하나, 또는 표준 입력을 뜻하는 -",
        ),
        Topic::Mirror => say!(lang, "Also try the key mirrored left to right", "열쇠를 좌우로 뒤집어서도 맞춰 봅니다"),
        Topic::AllowOutside => say!(
            lang,
            "Let a lock without grooves open with the key off it",
            "홈이 없는 자물쇠는 열쇠를 밖에 두어도 열린 것으로 봅니다",
        ),
        Topic::Method => say!(
            lang,
            "fast (default), or a textbook method: overlap or board",
            "fast(기본값), 또는 기본 풀이법인 overlap, board"
        ),
        Topic::JsonLines => say!(lang, "Print JSON, one object a line", "한 줄에 객체 하나씩 JSON으로 출력합니다"),
        Topic::Count => say!(lang, "Also count the placements that open the lock", "여는 방법이 몇 가지인지도 셉니다"),
        Topic::All => say!(lang, "Also list every placement that opens the lock", "여는 방법을 모두 나열합니다"),
        Topic::Explain => say!(
            lang,
            "Draw why a key opens a lock, or why it doesn't",
            "자물쇠가 왜 열리는지, 왜 안 열리는지 그림으로 보여 줍니다"
        ),
        Topic::ExplainExamples => say!(
            lang,
            "Examples:
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit explain case.txt --at 90,-1,2
  keyfit explain cases.jsonl --case 3 --html case.html

It reads what `solve` reads, up to 64 a side. If the lock stays shut, it draws the closest placement.

Exit code: 0 if any placement opens the lock, 1 if none does, 2 on an error.",
            "예시:
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit explain case.txt --at 90,-1,2
  keyfit explain cases.jsonl --case 3 --html case.html

`solve`와 같은 입력을 한 변 64칸까지 읽습니다. 열리지 않으면 가장 가까운 배치를 그립니다.

종료 코드: 여는 방법이 있으면 0, 없으면 1, 오류가 있으면 2.",
        ),
        Topic::At => say!(
            lang,
            "Draw this placement: the clockwise turn, then the row and column of the key's top-left cell. Add `,mirrored` to mirror it",
            "이 배치를 그립니다: 시계 방향 각도, 열쇠 왼쪽 위 칸의 행과 열. 뒤집으려면 `,mirrored`를 덧붙이세요",
        ),
        Topic::Case => say!(lang, "Of several pairs, draw the Nth, from 1", "여러 쌍 가운데 N번째(1부터)를 그립니다"),
        Topic::Html => say!(
            lang,
            "Also write a page that steps through the search",
            "탐색 과정을 한 단계씩 볼 수 있는 웹 페이지도 만듭니다"
        ),
        Topic::Json => say!(lang, "Print one line of JSON", "JSON 한 줄로 출력합니다"),
        Topic::Completions => say!(lang, "Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"),
        Topic::CompletionsExamples => say!(
            lang,
            "Example:\n  keyfit completions bash > ~/.local/share/bash-completion/completions/keyfit",
            "예시:\n  keyfit completions bash > ~/.local/share/bash-completion/completions/keyfit",
        ),
        Topic::Shell => {
            say!(lang, "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나")
        }
    }
}
