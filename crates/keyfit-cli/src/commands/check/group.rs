//! Checks several solutions side by side. A table comes first, and then each report. JSON comes as it is ready.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use keyfit_check::Outcome;
use keyfit_report::pipeline::Checked;
use keyfit_report::summary::Summary;
use keyfit_report::{Lang, markdown};
use keyfit_source::Language;

use super::checker::{Audience, Checker, Format, json_of};
use super::{print, unless_the_reader_left};
use crate::commands::{Exit, Stop, case_file, console, json};
use crate::solution_file::{self, Listing, Unusable};
use crate::terminal;
use crate::words::check as words;

/// What a check had to say, kept until its turn.
struct Transcript<'a> {
    lang: Lang,
    notes: Vec<String>,
    text: String,
    /// The findings are saved at once, so that Ctrl-C loses none. This has how many were new.
    save: Option<&'a Path>,
    saved: Option<Result<usize, Stop>>,
}

impl Audience for Transcript<'_> {
    fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }

    fn print(&mut self, text: &str) {
        self.text += text;
    }

    fn has_findings(&mut self, outcome: &Outcome) {
        let cases = outcome.findings.iter().map(|finding| finding.case);
        self.saved = self.save.map(|save| case_file::add(self.lang, save, cases));
    }
}

type Done<'a> = (Transcript<'a>, Result<Checked, Unusable>);

pub(super) fn run(checker: &Checker, paths: &[&Path], save: Option<&Path>) -> Result<Exit, Stop> {
    let lang = checker.lang;
    let Listing { solutions, unfinished, skipped } = solution_file::list(paths, checker.language);
    let is_json = checker.format == Format::Json;
    // JSON has a line for each solution, and for nothing else.
    let unlisted = if is_json || solutions.is_empty() {
        [skipped, unfinished.clone()].concat()
    } else {
        skipped
    };
    if !unlisted.is_empty() {
        console::note(lang, &words::skipped_files(lang, &unlisted));
    }
    if solutions.is_empty() {
        return Err(Stop::Error(words::no_solutions(lang)));
    }

    let (mut worst, mut rows, mut saved, mut waiting) =
        (Exit::Yes, Vec::new(), Vec::new(), Vec::new());
    let printed = check_all(checker, &solutions, save, |file, mut done| {
        let (exit, summary) = match &done.1 {
            Ok(checked) => {
                (if checked.is_pass() { Exit::Yes } else { Exit::No }, Summary::new(lang, checked))
            }
            Err(_) => (Exit::Error, Summary::of_an_error(lang)),
        };
        worst = worst.max(exit);
        rows.push((words::file_name(lang, file), summary));
        saved.extend(done.0.saved.take());
        if is_json {
            return unless_the_reader_left(show(checker, file, done));
        }
        waiting.push((file.to_owned(), done));
        Ok(())
    });
    for file in &unfinished {
        rows.push((words::file_name(lang, file), Summary::of_an_unfinished_file(lang)));
    }
    let printed = printed.and_then(|()| match checker.format {
        Format::Terminal => print(&terminal::group::table(lang, &rows)),
        Format::Markdown => print(&markdown::summaries(lang, &rows)),
        Format::Json => Ok(()),
    });
    let printed = printed
        .and_then(|()| waiting.into_iter().try_for_each(|(file, done)| show(checker, &file, done)));
    if let Some(save) = save.filter(|_| !saved.is_empty()) {
        case_file::say_saved(lang, save, saved.into_iter().sum::<Result<usize, Stop>>()?);
    }
    unless_the_reader_left(printed)?;
    Ok(worst)
}

/// Hands each result to `take` in the order of `files`. If that fails, no more checks are begun.
fn check_all<'a>(
    checker: &Checker,
    files: &[PathBuf],
    save: Option<&'a Path>,
    mut take: impl FnMut(&Path, Done<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let (senders, results): (Vec<_>, Vec<_>) = files.iter().map(|_| mpsc::channel()).unzip();
    // Taken from the end. A file that builds slowly should not be left until last.
    let mut waiting: Vec<_> = files.iter().zip(senders).rev().collect();
    waiting.sort_by_key(|(file, _)| builds_slowly(file));
    let waiting = Mutex::new(waiting);
    let next = || waiting.lock().ok()?.pop();

    let (lang, line) = (checker.lang, console::progress_line());
    line.enable_steady_tick(Duration::from_millis(120));
    line.set_message(words::files_done(lang, 0, files.len()));
    let work = || {
        while let Some((file, sender)) = next() {
            let (notes, text) = (Vec::new(), String::new());
            let mut transcript = Transcript { lang, notes, text, save, saved: None };
            let result = checker.file(file, &mut transcript);
            line.inc(1);
            line.set_message(words::files_done(lang, line.position() as usize, files.len()));
            if sender.send((transcript, result)).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(files.len()) {
            scope.spawn(work);
        }
        files.iter().zip(results).try_for_each(|(file, result)| {
            let done = result.recv().expect("a worker ends only when no file is left");
            line.suspend(|| take(file, done))
        })
    })
}

fn builds_slowly(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    Language::of_extension(&extension).is_some_and(|language| language.builds_slowly)
}

fn show(checker: &Checker, file: &Path, (transcript, result): Done<'_>) -> io::Result<()> {
    let lang = checker.lang;
    let name = words::file_name(lang, file);
    let problem = result.as_ref().err().map(|problem| words::unusable(lang, file, problem));
    if checker.format == Format::Terminal && !checker.is_only_the_table {
        print(&format!("\n{}", terminal::group::heading(&name)))?;
        transcript.notes.iter().for_each(|note| console::note(lang, note));
        print(&transcript.text)?;
        problem.iter().for_each(|problem| console::error(lang, problem));
        return Ok(());
    }
    transcript.notes.iter().for_each(|note| console::note(lang, &format!("{name}: {note}")));
    match checker.format {
        Format::Json => json::write_line(&mut io::stdout(), &json_of(Some(file), &result)),
        _ if checker.is_only_the_table => Ok(()),
        _ => print(
            &(markdown::heading(&name)
                + &problem.map_or(transcript.text, |problem| markdown::quoted(&problem))),
        ),
    }
}
