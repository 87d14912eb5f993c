//! The table of a solution's steps, and the evidence against each wrong one, for a terminal.

use anstyle::{AnsiColor, Style};
use keyfit_report::Lang;
use keyfit_report::steps::{EvidenceReport, OffsetMap, StepReport};
use keyfit_steps::Verdict;

use super::{explanation, text};

/// Longer lists of lines get a row of their own.
const WIDEST_PLACE: usize = 20;

pub(super) fn table(steps: &[StepReport]) -> String {
    let names = steps.iter().map(|step| text::width(&step.name)).max().unwrap_or(0) + 2;
    let places =
        steps.iter().map(|step| text::width(&step.place)).filter(|&width| width <= WIDEST_PLACE);
    let indent = names + places.max().unwrap_or(0) + 2;
    let row = |step: &StepReport| {
        let (bold, style) = (Style::new().bold(), style_of(step.verdict));
        let start = text::padded(&format!("{bold}{}{bold:#}", step.name), names) + &step.place;
        let verdict =
            text::paragraph(&format!("{style}{}{style:#}: {}", step.word, step.sentence), indent);
        if text::width(&start) + 2 <= indent {
            text::padded(&start, indent) + &verdict[indent..]
        } else {
            format!("{start}\n{verdict}")
        }
    };
    steps.iter().map(row).collect()
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Right => AnsiColor::Blue.on_default(),
        Verdict::Wrong => AnsiColor::Red.on_default().bold(),
        Verdict::Suspect => AnsiColor::Yellow.on_default().bold(),
        Verdict::Unknown => Style::new().dimmed(),
    }
}

/// Nothing for a step without any.
pub(super) fn evidence(lang: Lang, step: &StepReport) -> String {
    let Some(EvidenceReport { caption, keys, drawing, offsets, lesson, .. }) = &step.evidence
    else {
        return String::new();
    };
    let bold = Style::new().bold();
    let mut parts = vec![format!("{bold}{}, {}{bold:#}\n", step.name, step.place)];
    parts.extend(offsets.iter().map(offset_map));
    parts.push(text::paragraph(caption, 0));
    parts.extend((!keys.is_empty()).then(|| explanation::keys(keys)));
    parts.extend(drawing.iter().map(|drawing| explanation::grids(lang, drawing)));
    if let Some((command, idea)) = lesson.split_last() {
        parts.push(idea.iter().map(|step| text::paragraph(step, 0)).collect());
        // A command is not wrapped, so that it can be copied.
        parts.push(command.replacen(": ", ":\n  ", 1) + "\n");
    }
    parts.join("\n").trim_end().to_owned() + "\n\n"
}

fn offset_map(map: &OffsetMap) -> String {
    let dimmed = Style::new().dimmed();
    let painted = |is_tried: bool| {
        let (sign, style) = match is_tried {
            true => ('o', AnsiColor::Blue.on_default()),
            false => ('X', AnsiColor::Red.on_default().bold()),
        };
        format!("{style}{sign}{style:#}")
    };
    let indices = map.first_index..map.first_index + map.is_tried.len() as i32;
    // A minus sign takes the place of the gap, so that a map of seven columns stays narrow.
    let header: String = indices.clone().map(|col| format!("{col:2}")).collect();
    let mut out = format!("{}\n  {dimmed}{header}{dimmed:#}\n", text::paragraph(&map.question, 0));
    for (row, marks) in indices.zip(&map.is_tried) {
        let marks: String = marks.iter().map(|&mark| format!(" {}", painted(mark))).collect();
        out += &format!("{dimmed}{row:2}{dimmed:#}{marks}\n");
    }
    let [untried, tried] = &map.legend;
    format!("{out}\n{} {tried}   {} {untried}\n", painted(true), painted(false))
}
