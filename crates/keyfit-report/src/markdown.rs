//! A report as Markdown, for a pull request or a question. Whatever came from the learner stays text.

use keyfit_fix::DiffLine;

use crate::Lang;
use crate::blocks::{Block, Quote, Tone, Topic};
use crate::summary::{Summary, totals};
use crate::words::check::{self as words, warning_label};
use crate::words::harmless;

/// It has no drawings. A fix is folded, as a reader may want to find it alone.
pub fn report(lang: Lang, blocks: &[Block]) -> String {
    joined(blocks.iter().map(|one| block(lang, one)).collect())
}

fn block(lang: Lang, block: &Block) -> String {
    match block {
        Block::Verdict { word, summary, .. } => format!("**{word}** {}", text(summary)),
        Block::Steps(steps, unknown) => {
            let marks = steps.iter().map(|(name, _, word)| format!("{name}: {word}"));
            text(&marks.chain(unknown.clone()).collect::<Vec<_>>().join(" · "))
        }
        Block::Text(Tone::Warning, warning) => {
            format!("**{}:** {}", warning_label(lang), text(warning))
        }
        Block::Text(_, sentence) => text(sentence),
        Block::Card { topic: Topic::Fix | Topic::Hint, title, blocks }
        | Block::Fold { title, blocks } => {
            format!("<details><summary>{title}</summary>\n\n{}</details>", report(lang, blocks))
        }
        Block::Card { title, blocks, .. } => {
            format!("**{}**\n\n{}", text(title), report(lang, blocks).trim_end())
        }
        Block::Quote(Quote { lines, label, .. }) => {
            let code: String =
                lines.iter().map(|(number, code)| format!("{number:>3} | {code}\n")).collect();
            joined(vec![fenced("", &code), text(label)]).trim_end().into()
        }
        Block::Form { fields, got, .. } => {
            let form: String =
                fields.iter().map(|(name, value)| format!("{name:8}{value}\n")).collect();
            joined(vec![fenced("", &form), text(got)]).trim_end().into()
        }
        Block::Code { text: code, .. } => fenced("", &format!("{}\n", code.trim_end())),
        Block::Diff(lines) => fenced("diff", &lines.iter().map(diff_line).collect::<String>()),
        Block::Drawing(..) | Block::Keys(_) | Block::Watch(..) | Block::Apply { .. } => {
            String::new()
        }
    }
}

fn diff_line(line: &DiffLine) -> String {
    let (sign, code) = match line {
        DiffLine::Kept(_, code) => (' ', code),
        DiffLine::Removed(_, code) => ('-', code),
        DiffLine::Added(code) => ('+', code),
    };
    format!("{sign}{}\n", code.split('\t').map(harmless).collect::<Vec<_>>().join("\t"))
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
