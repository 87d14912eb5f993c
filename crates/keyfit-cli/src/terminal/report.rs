//! The report of `check`, for a terminal.

use anstyle::{AnsiColor, Style};
use keyfit_report::Lang;
use keyfit_report::check::{FindingReport, Report, Snippet, SnippetBody};
use keyfit_report::words::check::warning_label;

use super::{explanation, steps, text};

pub(crate) fn in_full(lang: Lang, report: &Report) -> String {
    let style = if report.is_pass { AnsiColor::Blue } else { AnsiColor::Red }.on_default().bold();
    let mut out = format!("{style}{}{style:#}  {}\n\n", report.verdict, report.summary);
    if !report.steps.is_empty() {
        out += &(steps::table(&report.steps) + "\n");
    }
    out.extend(report.after_steps.iter().map(|sentence| text::paragraph(sentence, 0) + "\n"));
    for warning in &report.warnings {
        let (style, label) = (AnsiColor::Yellow.on_default().bold(), warning_label(lang));
        out += &(text::paragraph(&format!("{style}{label}:{style:#} {warning}"), 0) + "\n");
    }
    out.extend(report.steps.iter().map(|step| steps::evidence(lang, step)));
    for (number, item) in (1..).zip(&report.findings) {
        out += &finding(lang, number, item);
    }
    out.extend(report.notes.iter().map(|note| text::paragraph(note, 0)));
    format!("{}\n", out.trim_end())
}

fn finding(lang: Lang, number: usize, finding: &FindingReport) -> String {
    let bold = Style::new().bold();
    let mut parts = vec![
        format!("{bold}{number}. {}{bold:#}\n", finding.title),
        text::labelled(&finding.facts),
    ];
    if !finding.needs_no_drawing {
        parts.extend([
            text::paragraph(&finding.caption, 0),
            explanation::grids(lang, &finding.drawing),
        ]);
    }
    parts.push(finding.to_copy.iter().map(snippet).collect());
    parts.join("\n") + "\n"
}

fn snippet(snippet: &Snippet) -> String {
    let body = match &snippet.body {
        SnippetBody::Fields(fields) => {
            fields.iter().map(|(name, value)| format!("  {name:8}{value}\n")).collect()
        }
        SnippetBody::Code(code) => code.lines().map(|line| format!("  {line}\n")).collect(),
        SnippetBody::Input(input) => input.clone(),
    };
    format!("{}:\n{body}", snippet.heading)
}
