//! Words for `explain`.

use std::path::Path;

use keyfit::Placement;
use keyfit_report::explain::{Explanation, MAX_SIDE, Reason};

use super::{Lang, common, counted, harmless, say};

/// The option that would show more, if there is one.
pub(crate) fn hint(lang: Lang, explanation: &Explanation) -> Option<String> {
    match (explanation.first, explanation.reason) {
        (Some(first), _) if !explanation.fits => {
            let option = at_option(first);
            Some(say!(
                lang,
                "Another placement does open it: {option}",
                "다르게 놓으면 열립니다: {option}"
            ))
        }
        (_, Some(Reason::OnlyMirroredFits)) => Some(say!(
            lang,
            "--mirror allows the mirrored key.",
            "--mirror를 붙이면 뒤집은 열쇠도 맞춰 봅니다."
        )),
        (_, Some(Reason::Disputed)) => Some(common::allow_outside_hint(lang)),
        _ => None,
    }
}

fn at_option(placement: Placement) -> String {
    let mirrored = if placement.mirrored { ",mirrored" } else { "" };
    format!(
        "--at\u{A0}{},{},{}{mirrored}",
        placement.rotation.degrees(),
        placement.row,
        placement.col
    )
}

pub(crate) fn too_large(lang: Lang, side: usize) -> String {
    say!(
        lang,
        "explain draws grids up to {MAX_SIDE} a side, and this pair has a side of {side}. `keyfit solve` takes larger ones",
        "explain은 한 변이 {MAX_SIDE}칸 이하인 격자만 그립니다. 이 입력에는 한 변이 {side}칸인 격자가 있습니다. 큰 격자는 `keyfit solve`로 푸세요",
    )
}

pub(crate) fn no_such_case(lang: Lang, case: usize, cases: usize) -> String {
    let pairs = counted(cases, "pair");
    say!(
        lang,
        "there is no case {case}: the input has {pairs}",
        "{case}번째 케이스가 없습니다. 입력에는 {cases}쌍이 있습니다"
    )
}

pub(crate) fn more_cases(lang: Lang) -> String {
    say!(
        lang,
        "The input has several cases, and this is the first. --case 2 shows the next.",
        "입력에 케이스가 여럿 있어 첫 번째 것을 그렸습니다. 다음 것은 --case 2로 볼 수 있습니다.",
    )
}

pub(crate) fn at_format(lang: Lang) -> String {
    say!(
        lang,
        "ROTATION,ROW,COL such as 90,1,-1, with a rotation of 0, 90, 180 or 270",
        "90,1,-1 같은 ROTATION,ROW,COL (ROTATION은 0, 90, 180, 270)",
    )
}

pub(crate) fn page_written(lang: Lang, path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    say!(
        lang,
        "Wrote {path}. Open it in a browser.",
        "{path} 파일을 만들었습니다. 브라우저로 여세요."
    )
}
