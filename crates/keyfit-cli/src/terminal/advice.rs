//! The fix, or what to look at, for a terminal.

use anstyle::{AnsiColor, Style};
use keyfit_fix::DiffLine;
use keyfit_report::advice::{Advice, ChangeReport, Leads};
use keyfit_report::words::harmless;

use super::text;

pub(crate) fn in_full(advice: &Advice) -> String {
    let together = advice.together.iter().map(|proof| text::paragraph(proof, 0));
    let sections =
        advice.changes.iter().map(change).chain(together).chain(advice.leads.iter().map(leads));
    sections.map(|section| format!("\n{}\n", section.trim_end())).collect()
}

fn change(change: &ChangeReport) -> String {
    let style = AnsiColor::Green.on_default().bold();
    let reasons: String = change.reasons.iter().map(|reason| text::paragraph(reason, 0)).collect();
    let hunks: Vec<String> =
        change.hunks.iter().map(|hunk| hunk.iter().map(diff_line).collect()).collect();
    let (title, diff, proof) =
        (&change.title, hunks.join("  ...\n"), text::paragraph(&change.proof, 0));
    format!("{style}{title}{style:#}\n\n{reasons}\n{diff}\n{proof}")
}

/// Never wrapped, and with its tabs, so that it can be copied.
fn diff_line(line: &DiffLine) -> String {
    let (number, sign, code, style) = match line {
        DiffLine::Kept(number, code) => (number.to_string(), ' ', code, Style::new()),
        DiffLine::Removed(number, code) => {
            (number.to_string(), '-', code, AnsiColor::Red.on_default())
        }
        DiffLine::Added(code) => (String::new(), '+', code, AnsiColor::Green.on_default()),
    };
    let code = code.split('\t').map(harmless).collect::<Vec<_>>().join("\t");
    let line = format!("{number:>4} {sign} {code}");
    format!("{style}{}{style:#}\n", line.trim_end())
}

fn leads(leads: &Leads) -> String {
    let bold = Style::new().bold();
    let paragraphs = leads.paragraphs.iter().map(|paragraph| text::paragraph(paragraph, 0));
    format!("{bold}{}{bold:#}\n\n{}", leads.title, paragraphs.collect::<Vec<_>>().join("\n"))
}
