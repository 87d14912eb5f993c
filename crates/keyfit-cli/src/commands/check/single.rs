//! Checks one solution. The findings are saved at once, before the later stages.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use keyfit_check::{Outcome, Progress};
use keyfit_report::Lang;
use keyfit_report::pipeline::Checked;
use keyfit_report::words::check as report_words;

use super::checker::{Audience, Checker, Format, json_of};
use super::{print, unless_the_reader_left};
use crate::commands::{Exit, Stop, case_file, console, files, json};
use crate::solution_file::{STDIN, Unusable};
use crate::words::check as words;

pub(super) fn run(
    checker: &Checker,
    file: Option<&Path>,
    save: Option<&Path>,
    page: Option<&Path>,
    check: impl FnOnce(&mut dyn Audience) -> Result<Checked, Unusable>,
) -> Result<Exit, Stop> {
    let lang = checker.lang;
    if file == Some(Path::new(STDIN)) && io::stdin().is_terminal() {
        console::say(&words::paste_now(lang));
    }
    let mut terminal = Terminal { lang, save, line: None, printed: Ok(()), saved: Ok(()) };
    let result = check(&mut terminal);
    terminal.line = None;
    if checker.format == Format::Json {
        terminal.printed = json::write_line(&mut io::stdout(), &json_of(file, &result));
    }
    if let (Some(path), Ok(checked)) = (page, &result) {
        match crate::page::of_the_runs(lang, checked) {
            Some(page) => {
                files::write(lang, path, page.as_bytes())?;
                console::say(&crate::page::was_written(lang, path));
            }
            None => console::note(lang, &words::no_run_to_watch(lang, checked.is_pass())),
        }
    }
    // Neither a closed pipe nor a file that can't be written has cost the user the other.
    terminal.saved?;
    unless_the_reader_left(terminal.printed)?;
    match result {
        Ok(checked) if checked.is_pass() => Ok(Exit::Yes),
        Ok(_) => Ok(Exit::No),
        Err(problem) => {
            Err(Stop::Error(words::unusable(lang, file.unwrap_or(Path::new("")), &problem)))
        }
    }
}

struct Terminal<'a> {
    lang: Lang,
    save: Option<&'a Path>,
    /// The line of progress, which is dropped before anything else is written.
    line: Option<ProgressBar>,
    printed: io::Result<()>,
    saved: Result<(), Stop>,
}

impl Audience for Terminal<'_> {
    fn note(&mut self, text: &str) {
        self.line = None;
        console::note(self.lang, text);
    }

    fn progress(&mut self, step: Option<Progress>) {
        let line = self.line.get_or_insert_with(|| {
            let line = console::progress_line();
            line.enable_steady_tick(Duration::from_millis(120));
            line
        });
        line.set_message(match step {
            Some(step) => report_words::progress(self.lang, step),
            None => report_words::building(self.lang),
        });
    }

    fn print(&mut self, text: &str) {
        self.line = None;
        if self.printed.is_ok() {
            self.printed = print(text);
        }
    }

    fn has_findings(&mut self, outcome: &Outcome) {
        self.line = None;
        if let Some(save) = self.save {
            let cases = outcome.findings.iter().map(|finding| finding.case);
            self.saved = case_file::add(self.lang, save, cases)
                .map(|new| case_file::say_saved(self.lang, save, new));
        }
    }
}
