//! A check in a few words, for one row of a table.

use keyfit_check::Finding;
use keyfit_steps::{Pieces, Verdict};

use crate::Lang;
use crate::pipeline::Checked;
use crate::words::{self, causes, check, counted, places, say};

pub struct Summary {
    /// `None` if it could not be run.
    pub is_pass: Option<bool>,
    pub verdict: String,
    pub cause: String,
    /// Those of the fix, or else of the steps that are blamed, of a crash and of a timeout.
    pub lines: String,
}

impl Summary {
    pub fn new(lang: Lang, checked: &Checked) -> Self {
        let (Checked { outcome, layout, .. }, steps) = (checked, checked.steps());
        if let Some(next) = checked.unfinished().and_then(Pieces::next) {
            let name = words::steps::name(lang, next.step);
            let cause = say!(lang, "next: the {name}", "다음 할 일: {name}");
            let lines = places::lines(lang, &checked.marked_lines(), layout);
            return Self {
                is_pass: Some(false),
                cause,
                lines,
                ..Self::of_an_unfinished_file(lang)
            };
        }
        let cause_of = |finding: &Finding| match finding.cause {
            Some(cause) => causes::in_short(lang, cause),
            None => check::kind_of_failure(lang, &finding.reply).to_lowercase(),
        };
        let mut causes: Vec<String> = checked.findings().iter().map(cause_of).collect();
        causes.dedup();
        let wrong = steps.judged.iter().filter(|judged| judged.verdict == Verdict::Wrong);
        if steps.wrong_method().is_some() {
            causes = vec![say!(lang, "wrong method", "접근 방법 틀림")];
        } else if steps.explain_all() {
            let names = wrong.map(|judged| words::steps::name(lang, judged.step));
            let list = names.collect::<Vec<_>>().join(", ");
            causes = vec![say!(lang, "wrong {list}", "{list} 틀림")];
        }
        let lines =
            checked.fix().map_or_else(|| checked.marked_lines(), |fix| fix.patch.lines.clone());
        Self {
            is_pass: Some(checked.is_pass()),
            verdict: check::verdict(lang, outcome, 0).0,
            cause: causes.join(", "),
            lines: places::lines(lang, &lines, layout),
        }
    }

    pub fn of_an_unfinished_file(lang: Lang) -> Self {
        Self {
            is_pass: None,
            verdict: say!(lang, "UNFINISHED", "미완성"),
            cause: say!(lang, "no solution(key, lock) yet", "solution(key, lock) 함수가 아직 없음"),
            lines: String::new(),
        }
    }

    pub fn of_an_error(lang: Lang) -> Self {
        Self {
            is_pass: None,
            verdict: say!(lang, "ERROR", "오류"),
            cause: say!(lang, "could not be run", "실행할 수 없음"),
            lines: String::new(),
        }
    }
}

pub fn totals(lang: Lang, rows: &[(String, Summary)]) -> String {
    let count = |wanted| rows.iter().filter(|(_, summary)| summary.is_pass == wanted).count();
    let (all, passed, failed, unrun) =
        (rows.len(), count(Some(true)), count(Some(false)), count(None));
    let english = counted(all, "solution");
    let unrun = if unrun == 0 {
        String::new()
    } else {
        say!(lang, ", {unrun} could not be run", ", 실행 불가 {unrun}개")
    };
    say!(
        lang,
        "{english}: {passed} passed, {failed} failed{unrun}.",
        "풀이 {all}개: 통과 {passed}개, 실패 {failed}개{unrun}"
    )
}
