//! The report of `check`, for a terminal.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use keyfit::Solver;

use super::{literals, terminal, text};
use crate::check::cases::Case;
use crate::check::run::Language;
use crate::check::{Finding, Reply, Report};
use crate::explain::Explanation;
use crate::messages::check::{self as words, Heading};
use crate::messages::{self, Lang};

/// How a case is handed to the solution.
#[derive(Clone, Copy)]
pub(crate) enum Handover {
    Call(Language),
    Input(fn(&Case) -> String),
}

pub(crate) fn report(lang: Lang, report: &Report, handover: Handover, limit: Duration) -> String {
    let color = if report.findings.is_empty() { AnsiColor::Blue } else { AnsiColor::Red };
    let (style, (verdict, summary)) = (color.on_default().bold(), words::verdict(lang, report));
    let mut out = format!("{style}{verdict}{style:#}  {summary}\n\n");
    for (index, item) in report.findings.iter().enumerate() {
        let bold = Style::new().bold();
        out += &format!("{bold}{}. {}{bold:#}\n\n", index + 1, words::finding_title(lang, item));
        out += &finding(lang, item, handover, limit);
    }

    let mut notes = Vec::new();
    if report.findings.is_empty() {
        notes.extend(words::coverage(lang, report));
    }
    let has_timeout = report.findings.iter().any(|finding| matches!(finding.reply, Reply::Timeout { .. }));
    notes.extend(report.slowest.filter(|_| !has_timeout).map(|time| words::slowest(lang, time, limit)));
    notes.extend(report.stance.map(|stance| words::stance(lang, stance)));
    notes.extend(report.findings.is_empty().then(|| words::no_proof(lang)));
    out.extend(notes.iter().map(|note| text::paragraph(note, 0)));
    format!("{}\n", out.trim_end())
}

fn finding(lang: Lang, finding: &Finding, handover: Handover, limit: Duration) -> String {
    let (key, lock, expected) = (finding.case.key(), finding.case.lock(), finding.case.opens());
    let heading = |heading| words::heading(lang, heading);
    let mut out = text::labelled(&[
        (heading(Heading::Expected), expected.to_string()),
        (heading(Heading::Got), words::reply(lang, &finding.reply, limit)),
        (heading(Heading::Cause), messages::causes::of(lang, finding)),
    ]);
    if let Ok(explanation) = Explanation::new(&key, &lock, Solver::new(), None) {
        let sentences = messages::explain::sentences(lang, &explanation).join(" ");
        out += &format!("\n{}\n{}", text::paragraph(&sentences, 0), terminal::grids(lang, &explanation));
    }
    // These lines are for copying, so they are never wrapped.
    let (key, lock) = (literals::list(&key), literals::list(&lock));
    out += &format!("\n{}:\n  key     {key}\n  lock    {lock}\n  Return  {expected}\n", heading(Heading::ForTheJudge));
    out + &match handover {
        Handover::Call(language) => {
            format!("{}:\n  {}\n\n", heading(Heading::AsACall), literals::call(language, &finding.case))
        }
        Handover::Input(input) => format!("{}:\n{}\n", heading(Heading::AsInput), input(&finding.case)),
    }
}
