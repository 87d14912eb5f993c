//! Words for what can go wrong only on the site.

use keyfit_check::self_test::BadLine;

use super::{Lang, harmless, say};
use crate::explain::MAX_SIDE;

/// What stands in a message where the command has a file's name.
pub fn your_code(lang: Lang) -> String {
    say!(lang, "your code", "코드")
}

pub fn unknown_language(lang: Lang) -> String {
    say!(
        lang,
        "This page checks Python, Java, C++, JavaScript and Kotlin. If your code is in one of these, choose it above the editor. The keyfit command also checks Swift (`keyfit check solution.swift`), and C#, Go or any other language as a program that you build (`keyfit check --exec`).",
        "이 페이지에서는 Python, Java, C++, JavaScript, Kotlin을 검사합니다. 이 중 하나라면 편집기 위에서 언어를 골라 주세요. keyfit을 설치하면 Swift(`keyfit check solution.swift`)도 검사할 수 있고, C#이나 Go 같은 다른 언어는 직접 빌드한 프로그램으로 검사할 수 있습니다(`keyfit check --exec`).",
    )
}

/// The feature that the runtimes name when the browser's stack has run out.
const STACK: &str = "stack";

pub fn lacks(lang: Lang, feature: &str) -> String {
    if feature == STACK {
        return say!(
            lang,
            "Your solution recurses deeper than a browser allows. The judge allows more, so this page can't tell whether it is right. The keyfit command can.",
            "풀이의 재귀가 브라우저가 허용하는 깊이를 넘었습니다. 채점 서버는 더 깊은 재귀도 허용하므로 이 페이지에서는 맞는지 판단할 수 없습니다. keyfit을 설치하면 검사할 수 있습니다.",
        );
    }
    let feature = harmless(feature);
    say!(
        lang,
        "Your solution uses `{feature}`, which this page doesn't have. That is no fault of the solution. Do without it here, or use the keyfit command.",
        "풀이에서 쓰는 `{feature}` 기능이 이 페이지에는 없습니다. 풀이의 잘못은 아닙니다. 이 기능을 빼고 실행하거나 keyfit을 설치해서 검사하세요.",
    )
}

pub fn too_large(lang: Lang, side: usize) -> String {
    say!(
        lang,
        "Grids up to {MAX_SIDE} a side are drawn, and this pair has a side of {side}.",
        "한 변이 {MAX_SIDE}칸 이하인 격자만 그릴 수 있는데, 이 입력에는 한 변이 {side}칸인 격자가 있습니다.",
    )
}

pub fn bad_line(lang: Lang, problem: BadLine) -> String {
    match problem {
        BadLine::NotFound => say!(
            lang,
            "No line here starts with KEYFIT. If the copy doesn't compile or ends early, mend what the message says, and check again.",
            "KEYFIT으로 시작하는 줄이 없습니다. 컴파일 오류가 났거나 중간에 종료되었다면 그 메시지대로 고친 뒤 다시 검사하세요.",
        ),
        BadLine::Damaged => say!(
            lang,
            "The line is cut off or changed. Copy all of it, from KEYFIT to END.",
            "붙여 넣은 내용이 잘렸거나 바뀌었습니다. KEYFIT부터 END까지 모두 복사하세요.",
        ),
        BadLine::OfOtherCode => say!(
            lang,
            "This line comes from other code than that in the editor. Run the copy above, and paste its line.",
            "지금 편집기에 있는 코드를 실행한 결과가 아닙니다. 위의 검사용 코드를 다시 실행해 그 출력을 붙여 넣으세요.",
        ),
        BadLine::SharedState => say!(
            lang,
            "Static fields could not be reset where this was run, so its failures prove nothing. Run the copy in an IDE.",
            "실행한 곳에서 static 필드를 초기화할 수 없어서, 틀린 답이 나와도 풀이 탓인지 알 수 없습니다. IDE에서 실행해 보세요.",
        ),
        BadLine::GaveUpAt(side) => say!(
            lang,
            "There is no verdict. Your solution was still running on a {side}×{side} lock after 3 s, when the test had to end. It is probably too slow: the judge's locks go up to 20×20.",
            "판정할 수 없습니다. {side}×{side} 자물쇠에서 3초가 지나도 풀이가 끝나지 않아 검사를 멈췄습니다. 채점에는 20×20까지 나오므로 시간 초과일 가능성이 큽니다.",
        ),
        BadLine::TooFewCases => say!(
            lang,
            "Too few cases were run to say anything. The solution may be very slow, or `solution` may not have the form that the judge gives.",
            "실행된 케이스가 너무 적어 판단할 수 없습니다. 풀이가 아주 느리거나 `solution`의 형태가 문제에서 준 것과 다를 수 있습니다.",
        ),
    }
}
