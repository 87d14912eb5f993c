//! The headings and the table, when several solutions are checked.

use anstyle::{AnsiColor, Style};
use keyfit_report::Lang;
use keyfit_report::summary::{Summary, totals};
use keyfit_report::words::check::table_headings;

use super::text::{COLUMNS, padded, width};

pub(crate) fn heading(file: &str) -> String {
    let (bold, rule) = (Style::new().bold(), "=".repeat(COLUMNS.saturating_sub(width(file) + 4)));
    format!("{bold}== {file} {rule}{bold:#}\n")
}

/// Each row is a file's name and how it did.
pub(crate) fn table(lang: Lang, rows: &[(String, Summary)]) -> String {
    let bold = Style::new().bold();
    let mut cells = vec![table_headings(lang).map(|heading| format!("{bold}{heading}{bold:#}"))];
    for (file, Summary { is_pass, verdict, cause, lines }) in rows {
        let style = if *is_pass == Some(true) { AnsiColor::Blue } else { AnsiColor::Red }
            .on_default()
            .bold();
        cells.push([
            file.clone(),
            format!("{style}{verdict}{style:#}"),
            cause.clone(),
            lines.clone(),
        ]);
    }
    let widest = |column: usize| cells.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let mut table = String::new();
    for row in &cells {
        let cells = row.iter().enumerate().map(|(column, cell)| padded(cell, widest(column) + 2));
        table.extend([cells.collect::<String>().trim_end(), "\n"]);
    }
    format!("{table}\n{}\n", totals(lang, rows))
}
