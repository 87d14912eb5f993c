//! The text of `--help`.

use keyfit_check::cases::Generator;
use keyfit_source::Language;

use super::{Lang, say};

/// What help says of something, in English and in Korean.
pub(crate) type Topic = [&'static str; 2];

/// Fills in the lists that other crates keep.
pub(crate) fn text(lang: Lang, [english, korean]: Topic) -> String {
    let languages: Vec<&str> = Language::ALL.iter().map(|language| language.name).collect();
    say!(lang, "{english}", "{korean}")
        .replace("{kinds}", &Generator::ALL.map(|(_, name)| name).join(", "))
        .replace("{languages}", &languages.join(", "))
        .replace("{settings}", &keyfit_run::tool_settings().join(", "))
}

pub(crate) const USAGE_HEADING: Topic = ["Usage", "사용법"];
pub(crate) const COMMANDS_HEADING: Topic = ["Commands", "명령"];
pub(crate) const ARGUMENTS_HEADING: Topic = ["Arguments", "인자"];
pub(crate) const OPTIONS_HEADING: Topic = ["Options", "옵션"];

pub(crate) const KEYFIT: Topic = [
    "Solve, explain and debug the Lock and Key problem (Programmers 60059)",
    "자물쇠와 열쇠 문제(프로그래머스 60059)를 풀고, 설명하고, 반례를 찾습니다",
];
pub(crate) const KEYFIT_EXAMPLES: Topic = [
    "Examples:
  keyfit check solution.py
  keyfit learn --as python new.py
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm
  keyfit find pattern.png image.png

Each command has its own --help.",
    "예시:
  keyfit check solution.py
  keyfit learn --as python new.py
  keyfit explain \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm
  keyfit find pattern.png image.png

명령마다 --help가 따로 있습니다.",
];
pub(crate) const HELP: Topic = ["Show help", "도움말을 보여 줍니다"];
pub(crate) const VERSION: Topic = ["Show the version", "버전을 보여 줍니다"];
pub(crate) const LANG: Topic = [
    "Language of messages: en or ko (default: by locale)",
    "메시지 언어: en 또는 ko (기본값: 시스템 언어)",
];

pub(crate) const SOLVE: Topic = [
    "Say whether a key opens a lock, and how",
    "열쇠로 자물쇠가 열리는지, 어떻게 열리는지 알려 줍니다",
];
pub(crate) const SOLVE_EXAMPLES: Topic = [
    "Examples:
  keyfit solve \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm --count
  keyfit solve cases.jsonl --json

1 is a bump and 0 a groove. Grids may be lists in any language, plain rows, CSV, JSON Lines, .npy or pictures. \
Rows and columns count from the lock's top-left cell, from 0.

Exit code: 0 if every pair opens, 1 if one stays shut, 2 on an error.",
    "예시:
  keyfit solve \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"
  keyfit solve key.pbm lock.pbm --count
  keyfit solve cases.jsonl --json

1은 돌기, 0은 홈입니다. 격자는 어떤 언어의 배열이든, 숫자만 적은 행이든, CSV, JSON Lines, .npy, 그림이든 읽습니다. \
행과 열은 자물쇠의 왼쪽 위 칸에서 0부터 셉니다.

종료 코드: 모두 열리면 0, 하나라도 안 열리면 1, 오류가 있으면 2.",
];
pub(crate) const GRIDS: Topic = [
    "KEY LOCK, each a file or a literal; or one FILE with pairs; or - for standard input",
    "KEY LOCK(각각 파일 또는 배열), 쌍이 들어 있는 FILE 하나, 또는 표준 입력을 뜻하는 -",
];
pub(crate) const MIRROR: Topic =
    ["Also try the key mirrored left to right", "열쇠를 좌우로 뒤집어서도 맞춰 봅니다"];
pub(crate) const ALLOW_OUTSIDE: Topic = [
    "Let a lock without grooves open with the key off it",
    "홈이 없는 자물쇠는 열쇠를 밖에 두어도 열린 것으로 봅니다",
];
pub(crate) const METHOD: Topic = [
    "fast (default), or a textbook method: overlap or board",
    "fast(기본값), 또는 기본 풀이법인 overlap, board",
];
pub(crate) const JSON_LINES: Topic =
    ["Print JSON, one object a line", "한 줄에 객체 하나씩 JSON으로 출력합니다"];
pub(crate) const COUNT: Topic =
    ["Also count the placements that open the lock", "여는 방법이 몇 가지인지도 셉니다"];
pub(crate) const ALL: Topic =
    ["Also list every placement that opens the lock", "여는 방법을 모두 나열합니다"];
pub(crate) const THRESHOLD: Topic = [
    "Read pictures with any tones: brightness below N (1 to 255) is dark",
    "두 색이 아닌 그림도 읽습니다: 밝기가 N(1~255)보다 낮으면 어두운 색으로 봅니다",
];
pub(crate) const INVERT: Topic = [
    "In pictures, read the light tone as 1, and not the dark one",
    "그림에서 어두운 색 대신 밝은 색을 1로 읽습니다",
];

pub(crate) const FIND: Topic = [
    "List the places where a pattern lies in an image, at any quarter turn",
    "이미지에서 패턴과 똑같은 곳을, 90°씩 돌린 것까지 모두 찾습니다",
];
pub(crate) const FIND_EXAMPLES: Topic = [
    "Examples:
  keyfit find \"010/001/111\" life.png --mirror --png found.png
  keyfit find pattern.npy image.npy --count
  keyfit find \"000/000\" board.txt --mask \"111/010\"      where a piece fits among the 0s

Matching is exact, and a match lies wholly inside the image. Its row and col are the turned pattern's top-left cell, \
from 0. A symmetric pattern is listed once in each place.

A grid may be text, CSV, .npy, PNG, BMP, GIF, JPEG, PBM, PGM or PPM. In a picture a pixel is a cell, and dark is 1.

Exit code: 0 if there is a match, 1 if there is none, 2 on an error.",
    "예시:
  keyfit find \"010/001/111\" life.png --mirror --png found.png
  keyfit find pattern.npy image.npy --count
  keyfit find \"000/000\" board.txt --mask \"111/010\"      조각을 놓을 수 있는 빈자리(0) 찾기

패턴 전체가 이미지 안에 들어가고 모든 칸이 똑같은 곳만 찾습니다. 행과 열은 돌린 패턴의 왼쪽 위 칸이 놓인 자리이고 \
0부터 셉니다. 대칭인 패턴은 한 자리에 한 번만 나옵니다.

격자는 텍스트, CSV, .npy, PNG, BMP, GIF, JPEG, PBM, PGM, PPM 형식으로 줄 수 있습니다. 그림은 픽셀 하나가 한 칸이고 어두운 색이 1입니다.

종료 코드: 일치하는 곳이 있으면 0, 없으면 1, 오류가 있으면 2.",
];
pub(crate) const PATTERN: Topic = [
    "The grid to look for: a file, a literal, or - for standard input",
    "찾을 패턴: 파일, 직접 적은 격자, 또는 표준 입력을 뜻하는 -",
];
pub(crate) const IMAGE: Topic = [
    "The grid to look in, given in the same ways",
    "검색할 이미지. PATTERN과 같은 방식으로 지정합니다",
];
pub(crate) const MASK: Topic = [
    "Compare only the pattern's cells at which this grid, of the same size, is 1",
    "패턴과 크기가 같은 이 격자에서 1인 칸만 비교합니다",
];
pub(crate) const FIND_MIRROR: Topic =
    ["Also try the pattern mirrored left to right", "패턴을 좌우로 뒤집어서도 찾습니다"];
pub(crate) const NO_TURN: Topic = ["Don't turn the pattern", "패턴을 돌리지 않고 찾습니다"];
pub(crate) const FIND_COUNT: Topic =
    ["Print only the number of matches", "일치하는 곳의 개수만 출력합니다"];
pub(crate) const FIND_JSON: Topic =
    ["Print JSON, one match a line", "일치하는 곳마다 JSON 한 줄로 출력합니다"];
pub(crate) const PNG: Topic = [
    "Also draw the matches on the image, into this file",
    "일치하는 곳을 이미지 위에 표시해 이 파일에 저장합니다",
];

pub(crate) const EXPLAIN: Topic = [
    "Draw why a key opens a lock, or why it doesn't",
    "자물쇠가 왜 열리는지, 왜 안 열리는지 그림으로 보여 줍니다",
];
pub(crate) const EXPLAIN_EXAMPLES: Topic = [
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

`solve`와 같은 입력을 한 변 64칸까지 읽습니다. 열리지 않으면 가장 잘 맞는 배치를 그립니다.

종료 코드: 여는 방법이 있으면 0, 없으면 1, 오류가 있으면 2.",
];
pub(crate) const AT: Topic = [
    "Draw this placement: the clockwise turn, then the row and column of the key's top-left cell. Add `,mirrored` to mirror it",
    "이 배치를 그립니다: 시계 방향 각도, 열쇠 왼쪽 위 칸의 행과 열. 뒤집으려면 `,mirrored`를 덧붙이세요",
];
pub(crate) const CASE: Topic =
    ["Of several pairs, draw the Nth, from 1", "여러 쌍 가운데 N번째(1부터)를 그립니다"];
pub(crate) const HTML: Topic = [
    "Also write a page that steps through the search",
    "탐색 과정을 한 단계씩 볼 수 있는 웹 페이지도 만듭니다",
];
pub(crate) const JSON: Topic = ["Print one line of JSON", "JSON 한 줄로 출력합니다"];

pub(crate) const CHECK: Topic = [
    "Find the smallest input that breaks your solution, and the line to fix",
    "내 풀이가 틀리는 가장 작은 반례와 고칠 줄을 찾습니다",
];
pub(crate) const CHECK_EXAMPLES: Topic = [
    "Examples:
  keyfit check solution.py
  keyfit check Solution.java --cases failed.jsonl --save failed.jsonl
  keyfit check study-group/ --no-fix
  keyfit check --plain --exec ./my-program

The file is built in a temporary folder with your own tools, found on PATH or named by one of {settings}.

Time and memory are limited, but this is not a sandbox: the solution runs with your rights. Check only code that you trust.

Exit code: 0 for a pass, 1 for findings, 2 if it could not be run.",
    "예시:
  keyfit check solution.py
  keyfit check Solution.java --cases failed.jsonl --save failed.jsonl
  keyfit check study-group/ --no-fix
  keyfit check --plain --exec ./my-program

파일은 임시 폴더에서 내 컴퓨터의 도구로 빌드합니다. 도구는 PATH에서 찾고, {settings}로 지정할 수도 있습니다.

시간과 메모리를 제한할 뿐 샌드박스는 아닙니다. 풀이는 내 권한으로 실행되니 믿을 수 있는 코드만 검사하세요.

종료 코드: 통과하면 0, 반례를 찾으면 1, 실행할 수 없으면 2.",
];
pub(crate) const SOLUTION_FILE: Topic = [
    "Solutions as they are: code, a notebook, a Markdown post, a folder of those, or - to paste one",
    "검사할 풀이: 코드, 노트북, 마크다운 글, 풀이가 든 폴더, 또는 붙여 넣기를 뜻하는 -",
];
pub(crate) const TIME: Topic =
    ["How long to search after the build (default: 10)", "빌드 후 반례를 찾는 시간 (기본값: 10초)"];
pub(crate) const CHECK_COUNT: Topic =
    ["Search this many cases in place of a time", "시간 대신 케이스 수로 탐색량을 정합니다"];
pub(crate) const SEED: Topic = [
    "A seed gives the same cases everywhere (default: 0)",
    "시드가 같으면 어디서나 같은 케이스가 나옵니다 (기본값: 0)",
];
pub(crate) const LIMIT: Topic =
    ["The time limit for one case (default: 10)", "케이스 하나의 제한 시간 (기본값: 10초)"];
pub(crate) const SAVE: Topic =
    ["Add the findings to this JSON Lines file", "찾은 반례를 이 JSON Lines 파일에 덧붙입니다"];
pub(crate) const CASES: Topic =
    ["Run this file's cases first", "이 파일의 케이스를 먼저 실행합니다"];
pub(crate) const EXEC: Topic = [
    "Run a program that reads one line {\"key\":…,\"lock\":…} and prints true or false. All later arguments are the program's",
    "{\"key\":…,\"lock\":…} 한 줄을 읽고 true나 false를 출력하는 프로그램을 검사합니다. 뒤의 인자는 모두 그 프로그램에 넘깁니다",
];
pub(crate) const NO_STEPS: Topic = [
    "Don't judge the steps of the code apart, or look for a fix",
    "코드를 단계별로 확인하지 않고, 고칠 곳도 찾지 않습니다",
];
pub(crate) const NO_FIX: Topic = ["Don't look for a fix", "고칠 곳은 찾지 않습니다"];
pub(crate) const AS: Topic = [
    "The solution's language: {languages} (default: by name or content)",
    "풀이의 언어: {languages} (기본값: 파일 이름이나 내용으로 판단)",
];
pub(crate) const ONLY_CASES: Topic =
    ["Run no cases but those of --cases", "--cases의 케이스만 실행합니다"];
pub(crate) const CHECK_JSON: Topic =
    ["Print one line of JSON for each solution", "풀이마다 JSON 한 줄로 출력합니다"];
pub(crate) const CHECK_TABLE: Topic = ["Print only the table of verdicts", "결과 표만 출력합니다"];
pub(crate) const HINT: Topic = [
    "Hints for the next piece of an unfinished file: 1 the idea, 2 a picture too, 3 the formula too",
    "미완성 파일의 다음 조각에 대한 힌트: 1은 아이디어, 2는 그림까지, 3은 식까지",
];
pub(crate) const LEARN: Topic =
    ["Write a skeleton to fill in, piece by piece", "한 조각씩 채워 나갈 뼈대 코드를 만듭니다"];
pub(crate) const LEARN_EXAMPLES: Topic = [
    "Examples:\n  keyfit learn --as python lock.py\n  keyfit check lock.py\n  keyfit check lock.py --hint 1",
    "예시:\n  keyfit learn --as python lock.py\n  keyfit check lock.py\n  keyfit check lock.py --hint 1",
];
pub(crate) const NEW_FILE: Topic = [
    "The file to make. One that exists is never overwritten",
    "만들 파일. 이미 있는 파일은 덮어쓰지 않습니다",
];
pub(crate) const LEARN_AS: Topic = [
    "python, javascript, java, cpp or kotlin (default: by the file's name)",
    "python, javascript, java, cpp, kotlin 중 하나 (기본값: 파일 이름으로 판단)",
];
pub(crate) const DETAILS: Topic = [
    "Also list each failing input, with its cause and code to run it",
    "반례 전체를 원인, 직접 실행해 볼 코드와 함께 보여 줍니다",
];
pub(crate) const CHECK_HTML: Topic = [
    "Write a page on which to step through your own code's run",
    "내 코드가 실행되는 과정을 한 줄씩 따라가 볼 수 있는 페이지를 저장합니다",
];
pub(crate) const CHECK_MARKDOWN: Topic = [
    "Print Markdown, for a pull request or a question",
    "PR이나 질문에 붙여 넣을 Markdown으로 출력합니다",
];
pub(crate) const PLAIN: Topic = [
    "Give that program `M N` and then the rows of key and lock, in place of JSON",
    "그 프로그램에 JSON 대신 `M N`과 열쇠, 자물쇠의 행을 차례로 줍니다",
];

pub(crate) const GEN: Topic = [
    "Print test cases with their answers, as JSON Lines",
    "테스트 케이스를 정답과 함께 JSON Lines로 출력합니다",
];
pub(crate) const GEN_EXAMPLES: Topic = [
    "Examples:\n  keyfit gen --seed 7 --count 1000 > cases.jsonl\n  keyfit gen --kind corner --size 5 --count 1 | keyfit explain",
    "예시:\n  keyfit gen --seed 7 --count 1000 > cases.jsonl\n  keyfit gen --kind corner --size 5 --count 1 | keyfit explain",
];
pub(crate) const GEN_COUNT: Topic = ["How many cases (default: 100)", "케이스 수 (기본값: 100)"];
pub(crate) const KIND: Topic = ["Only one kind of case: {kinds}", "한 종류만 만듭니다: {kinds}"];
pub(crate) const SIZE: Topic = [
    "The lock's side, 3 to 20 (default: all, small first)",
    "자물쇠 크기, 3~20 (기본값: 작은 것부터 모두)",
];
pub(crate) const KEY_SIZE: Topic = [
    "The key's side, 3 to the lock's (default: all)",
    "열쇠 크기, 3부터 자물쇠 크기까지 (기본값: 모두)",
];

pub(crate) const COMPLETIONS: Topic =
    ["Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"];
pub(crate) const COMPLETIONS_EXAMPLES: Topic = [
    "Example:\n  keyfit completions bash > ~/.local/share/bash-completion/completions/keyfit",
    "예시:\n  keyfit completions bash > ~/.local/share/bash-completion/completions/keyfit",
];
pub(crate) const SHELL: Topic =
    ["bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나"];

pub(crate) const NAME_RULES: Topic =
    ["Name the rules that made the fix, in a note", "수정을 만든 규칙의 이름을 알려 줍니다"];
