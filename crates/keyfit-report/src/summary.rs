//! A check in a few words, for one row of a table.

use keyfit_check::{Finding, Outcome, Reply};
use keyfit_fix::Repair;
use keyfit_source::Layout;
use keyfit_steps::{Step, Steps, Verdict};

use crate::Lang;
use crate::words::{self, causes, check, places, say};

pub struct Summary {
    /// `None` if it could not be run.
    pub is_pass: Option<bool>,
    pub verdict: String,
    pub cause: String,
    /// Those of the fix, or else of the steps that are blamed, of a crash and of a timeout.
    pub lines: String,
}

impl Summary {
    pub fn new(
        lang: Lang,
        outcome: &Outcome,
        steps: &Steps,
        repair: Option<&Repair>,
        layout: &Layout,
    ) -> Self {
        let cause_of = |finding: &Finding| match finding.cause {
            Some(cause) => causes::in_short(lang, cause),
            None => check::kind_of_failure(lang, &finding.reply).to_lowercase(),
        };
        let mut causes: Vec<String> = outcome.findings.iter().map(cause_of).collect();
        causes.dedup();
        let with_verdict =
            |verdict| steps.judged.iter().filter(move |judged| judged.verdict == verdict);
        let wrong: Vec<Step> = with_verdict(Verdict::Wrong).map(|judged| judged.step).collect();
        if steps.wrong_method().is_some() {
            causes = vec![say!(lang, "wrong method", "접근 방법 틀림")];
        } else if steps.explain_all() {
            causes = vec![words::steps::in_short(lang, &wrong)];
        }
        let blamed = with_verdict(Verdict::Wrong).chain(with_verdict(Verdict::Suspect));
        let blamed_lines = blamed.flat_map(|judged| judged.lines.iter().copied());

        let line_of = |finding: &Finding| match finding.reply {
            Reply::Crash { line, .. } | Reply::Timeout { line } => line,
            _ => None,
        };
        let mut lines = match repair.and_then(|repair| repair.fix.as_ref()) {
            Some(fix) => fix.patch.lines.clone(),
            None => outcome.findings.iter().filter_map(line_of).chain(blamed_lines).collect(),
        };
        lines.sort_unstable();
        lines.dedup();
        Self {
            is_pass: Some(outcome.findings.is_empty()),
            verdict: check::verdict(lang, outcome).0,
            cause: causes.join(", "),
            lines: places::lines(lang, &lines, layout),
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
