//! Standard error: errors, notes and progress. A failure to write there is not worth stopping for.

use std::io::Write;
use std::mem::discriminant;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use keyfit_read::Note;
use keyfit_report::{Lang, say};

pub(super) fn say(text: &str) {
    let _ = anstream::stderr().write_all(format!("{}\n", text.trim_end()).as_bytes());
}

pub(super) fn error(lang: Lang, text: &str) {
    labelled(AnsiColor::Red, &say!(lang, "error", "오류"), text);
}

pub(super) fn note(lang: Lang, text: &str) {
    labelled(AnsiColor::Cyan, &say!(lang, "note", "참고"), text);
}

fn labelled(color: AnsiColor, label: &str, text: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    say(&format!("{style}{label}:{style:#} {text}"));
}

/// Says each kind of the readers' notes once, however long the batch.
#[derive(Default)]
pub(super) struct Notes(Vec<Note>);

impl Notes {
    pub(super) fn tell(&mut self, lang: Lang, notes: &[Note]) {
        for item in notes {
            // Each of two pictures may have its own tone.
            let repeats = |told: &Note| match item {
                Note::BumpTone { .. } | Note::ThresholdOutside { .. } => told == item,
                _ => discriminant(told) == discriminant(item),
            };
            if !self.0.iter().any(repeats) {
                self.0.push(*item);
                note(lang, &keyfit_report::words::read_notes::note(lang, *item));
            }
        }
    }
}

/// A line that is redrawn on a terminal, hidden elsewhere, and gone when dropped.
pub(super) fn progress_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::new_spinner()
        .with_style(style.tick_chars("|/-\\ "))
        .with_finish(indicatif::ProgressFinish::AndClear)
}
