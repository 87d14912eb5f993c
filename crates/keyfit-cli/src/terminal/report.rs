//! The report of `check`, for a terminal.

use anstyle::{AnsiColor, Style};
use keyfit_fix::DiffLine;
use keyfit_report::Lang;
use keyfit_report::blocks::{Block, Tone, Topic};
use keyfit_report::words::check::warning_label;
use keyfit_report::words::harmless;
use keyfit_steps::Verdict;

use super::{explanation, quote, text};

/// Without `is_unfolded`, a fold is left out.
pub(crate) fn in_full(lang: Lang, blocks: &[Block], is_unfolded: bool) -> String {
    let mut out = String::new();
    for one in blocks.iter().filter(|it| is_unfolded || !matches!(it, Block::Fold { .. })) {
        let printed = block(lang, one);
        let stands_apart = !matches!(one, Block::Verdict { .. } | Block::Steps(..));
        out += if stands_apart && !printed.is_empty() { "\n" } else { "" };
        out += &printed;
    }
    out
}

fn bold(colour: AnsiColor, words: &str) -> String {
    let style = colour.on_default().bold();
    format!("{style}{words}{style:#}")
}

/// Each of its lines is ended.
fn block(lang: Lang, one: &Block) -> String {
    match one {
        Block::Verdict { is_pass, word, summary } => {
            format!(
                "{}  {summary}\n",
                bold(if *is_pass { AnsiColor::Blue } else { AnsiColor::Red }, word)
            )
        }
        Block::Steps(steps, unknown) => {
            let marks = steps
                .iter()
                .map(|(name, verdict, word)| format!("{name} {}", mark(*verdict, word)));
            let pieces: Vec<String> = marks.chain(unknown.clone()).collect();
            text::flow(pieces.iter().map(String::as_str), "   ", 0)
        }
        Block::Text(Tone::Warning, warning) => {
            let label = bold(AnsiColor::Yellow, &format!("{}:", warning_label(lang)));
            text::paragraph(&format!("{label} {warning}"), 0)
        }
        Block::Text(_, sentence) => text::paragraph(sentence, 0),
        Block::Card { topic, title, blocks } => {
            let style = Style::new()
                .bold()
                .fg_color((*topic == Topic::Fix).then_some(AnsiColor::Green.into()));
            let inner: String = blocks.iter().map(|inner| block(lang, inner)).collect();
            text::paragraph(&format!("{style}{title}{style:#}"), 0) + &inner
        }
        Block::Fold { title, blocks } => format!("{title}:\n{}", in_full(lang, blocks, true)),
        Block::Quote(quoted) => quote::underlined(quoted),
        Block::Drawing(drawing, title) => explanation::in_short(lang, drawing, title),
        Block::Keys(keys) => explanation::keys(keys),
        Block::Form { fields, got, .. } => {
            let form: String =
                fields.iter().map(|(name, value)| format!("\n  {name:8}{value}")).collect();
            let is_short = text::width(got) + "  Return  false   ()".len() <= text::COLUMNS;
            match got.replace('\u{A0}', " ") {
                got if got.is_empty() => format!("{}\n", &form[1..]),
                got if is_short => format!("{}   ({got})\n", &form[1..]),
                _ => format!("{}\n{}", &form[1..], text::paragraph(got, 2)),
            }
        }
        Block::Code { heading, text, is_input: true } => format!("{heading}:\n{text}"),
        Block::Code { heading, text, .. } => {
            format!(
                "{heading}:\n{}",
                text.lines().map(|line| format!("  {line}\n")).collect::<String>()
            )
        }
        Block::Diff(lines) => lines.iter().map(diff_line).collect(),
        Block::Watch(..) | Block::Apply { .. } => String::new(),
    }
}

fn mark(verdict: Verdict, word: &str) -> String {
    match verdict {
        Verdict::Right => bold(AnsiColor::Blue, "✓"),
        Verdict::Wrong => bold(AnsiColor::Red, "✗"),
        Verdict::Suspect | Verdict::Unknown => bold(AnsiColor::Yellow, word),
    }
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
    let line = format!("{number:>3} {sign} {code}");
    format!("{style}{}{style:#}\n", line.trim_end())
}
