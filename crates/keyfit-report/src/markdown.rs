//! A report as Markdown, for a pull request or a question. Whatever came from the learner stays text.

use keyfit_fix::DiffLine;

use crate::Lang;
use crate::advice::{Advice, ChangeReport};
use crate::check::{FindingReport, Report, SnippetBody};
use crate::steps::StepReport;
use crate::summary::{Summary, totals};
use crate::words::check::{self as words, warning_label};
use crate::words::{harmless, say};

pub fn report(lang: Lang, report: &Report) -> String {
    let mut blocks = vec![format!("**{}** {}", report.verdict, text(&report.summary))];
    if !report.steps.is_empty() {
        let row = |step: &StepReport| {
            [step.name.clone(), step.place.clone(), format!("{}: {}", step.word, step.sentence)]
        };
        let headings = [
            say!(lang, "Step", "단계"),
            say!(lang, "Lines", "위치"),
            say!(lang, "Verdict", "결과"),
        ];
        blocks.push(table(headings, report.steps.iter().map(row)));
    }
    blocks.extend(report.after_steps.as_deref().map(text));
    blocks.extend(
        report
            .warnings
            .iter()
            .map(|warning| format!("**{}:** {}", warning_label(lang), text(warning))),
    );
    for evidence in report.steps.iter().filter_map(|step| step.evidence.as_ref()) {
        blocks.extend(evidence.lesson.iter().map(|paragraph| text(paragraph)));
    }
    blocks.extend((1..).zip(&report.findings).flat_map(|(number, found)| finding(number, found)));
    blocks.extend(report.notes.iter().map(|note| text(note)));
    joined(blocks)
}

fn finding(number: usize, finding: &FindingReport) -> Vec<String> {
    let facts = finding.facts.iter().map(|(heading, fact)| format!("- {heading}: {}", text(fact)));
    let mut blocks = vec![
        format!("**{number}. {}**", text(&finding.title)),
        facts.collect::<Vec<_>>().join("\n"),
    ];
    for snippet in &finding.to_copy {
        if let SnippetBody::Fields(fields) = &snippet.body {
            blocks.push(fenced(
                "",
                &fields
                    .iter()
                    .map(|(name, value)| format!("{name:8}{value}\n"))
                    .collect::<String>(),
            ));
        }
    }
    blocks
}

/// The changes are folded, as a reader may want to find them alone.
pub fn advice(advice: &Advice) -> String {
    let mut blocks: Vec<String> = advice.changes.iter().map(change).collect();
    blocks.extend(advice.together.as_deref().map(text));
    if let Some(leads) = &advice.leads {
        blocks.push(format!("**{}**", leads.title));
        blocks.extend(leads.paragraphs.iter().map(|paragraph| text(paragraph)));
    }
    joined(blocks)
}

fn change(change: &ChangeReport) -> String {
    let line = |line: &DiffLine| {
        let (sign, code) = match line {
            DiffLine::Kept(_, code) => (' ', code),
            DiffLine::Removed(_, code) => ('-', code),
            DiffLine::Added(code) => ('+', code),
        };
        format!("{sign}{}\n", code.split('\t').map(harmless).collect::<Vec<_>>().join("\t"))
    };
    let mut blocks: Vec<String> = change.reasons.iter().map(|reason| text(reason)).collect();
    blocks.extend(
        change.hunks.iter().map(|hunk| fenced("diff", &hunk.iter().map(line).collect::<String>())),
    );
    blocks.push(text(&change.proof));
    format!("<details><summary>{}</summary>\n\n{}</details>", change.title, joined(blocks))
}

/// The heading of one file's report among several.
pub fn heading(file: &str) -> String {
    format!("### {}\n\n", code(file))
}

/// Words that may quote the learner, as a compiler's do.
pub fn quoted(words: &str) -> String {
    fenced("", &format!("{words}\n")) + "\n\n"
}

/// Each row is a file's name and how it did.
pub fn summaries(lang: Lang, rows: &[(String, Summary)]) -> String {
    let row = |(file, summary): &(String, Summary)| {
        [
            format!("`{}`", file.replace('`', "'")),
            summary.verdict.clone(),
            summary.cause.clone(),
            summary.lines.clone(),
        ]
    };
    joined(vec![table(words::table_headings(lang), rows.iter().map(row)), totals(lang, rows)])
}

fn joined(blocks: Vec<String>) -> String {
    blocks.iter().filter(|block| !block.is_empty()).map(|block| format!("{block}\n\n")).collect()
}

fn table<const COLUMNS: usize>(
    headings: [String; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    // In a table, a bar ends the cell even within code.
    let line = |cells: [String; COLUMNS]| {
        format!("| {} |", cells.map(|cell| text(&cell).replace('|', "\\|")).join(" | "))
    };
    let top = [line(headings), "|---".repeat(COLUMNS) + "|"];
    top.into_iter().chain(rows.map(line)).collect::<Vec<_>>().join("\n")
}

/// Our sentences quote code in backticks, and that code may have backticks of its own. However they pair
/// up, each piece is either escaped or within a span that it can't end.
fn text(sentence: &str) -> String {
    let one_line = sentence.replace(['\u{A0}', '\n'], " ");
    let piece = |(position, piece): (usize, &str)| match position % 2 {
        // Two spans with nothing between would run together.
        _ if piece.is_empty() && position > 0 => " ".into(),
        0 => piece.chars().map(escaped).collect(),
        _ => code(piece),
    };
    one_line.split('`').enumerate().map(piece).collect::<String>().trim().into()
}

fn code(piece: &str) -> String {
    format!("`{}`", piece.replace('`', "'"))
}

fn escaped(character: char) -> String {
    match character {
        '\\' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '~' | '$' => format!("\\{character}"),
        // A word joiner, so that it mentions no person and no issue.
        '@' | '#' => format!("\\{character}&#8288;"),
        _ => character.into(),
    }
}

/// `lines` end with a line end. The fence is longer than any in them.
fn fenced(label: &str, lines: &str) -> String {
    let longest = lines.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{label}\n{lines}{fence}")
}
