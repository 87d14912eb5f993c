//! The fix, or the maps of what a solution does, for a terminal.

use anstyle::{AnsiColor, Style};
use keyfit_check::observe::Mark;
use keyfit_fix::DiffLine;
use keyfit_report::advice::{Advice, ChangeReport, Leads, MapGroup};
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
    let parts: Vec<String> = paragraphs.chain(leads.maps.iter().map(maps)).collect();
    format!("{bold}{}{bold:#}\n\n{}", leads.title, parts.join("\n"))
}

pub(super) fn maps(group: &MapGroup) -> String {
    let dimmed = Style::new().dimmed();
    let block = |(title, rows): &(String, Vec<Vec<Mark>>)| {
        let indices = group.first_index..group.first_index + rows.len() as i32;
        // A minus sign takes the place of the gap, so that a map of seven columns stays narrow.
        let header: String = indices.clone().map(|col| format!("{col:2}")).collect();
        let lines = indices.zip(rows.iter()).map(|(row, marks)| {
            let marks: String = marks.iter().map(|&mark| format!(" {}", painted(mark))).collect();
            format!("{dimmed}{row:2}{dimmed:#}{marks}")
        });
        let title = Some(title.clone()).filter(|title| !title.is_empty());
        title.into_iter().chain([format!("  {dimmed}{header}{dimmed:#}")]).chain(lines).collect()
    };
    let blocks: Vec<Vec<String>> = group.maps.iter().map(block).collect();
    let legend: Vec<String> =
        group.legend.iter().map(|(mark, words)| format!("{} {words}", painted(*mark))).collect();
    let legend = text::flow(legend.iter().map(String::as_str), "   ", 0);
    format!("{}\n{}{legend}", text::paragraph(&group.question, 0), text::side_by_side(&blocks))
}

fn painted(mark: Mark) -> String {
    let (sign, style) = match mark {
        Mark::Always => ('o', AnsiColor::Blue.on_default()),
        Mark::Sometimes => ('~', AnsiColor::Yellow.on_default().bold()),
        Mark::Never => ('X', AnsiColor::Red.on_default().bold()),
        Mark::NoAnswer => ('!', AnsiColor::Red.on_default().bold()),
        Mark::Untested => ('.', Style::new().dimmed()),
    };
    format!("{style}{sign}{style:#}")
}
