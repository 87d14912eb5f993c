//! Checks several solutions side by side. Each report is printed in its turn, and then a table.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use keyfit_report::markdown;
use keyfit_report::pipeline::Checked;
use keyfit_report::summary::Summary;
use keyfit_source::Language;

use super::checker::{Audience, Checker, Format, json_of};
use super::{print, unless_the_reader_left};
use crate::commands::{Exit, Stop, case_file, console, json};
use crate::solution_file::{self, Unusable};
use crate::terminal;
use crate::words::check as words;

/// What a check had to say, kept until its turn.
#[derive(Default)]
struct Transcript {
    notes: Vec<String>,
    text: String,
}

impl Audience for Transcript {
    fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }

    fn print(&mut self, text: &str) {
        self.text += text;
    }
}

type Done = (Transcript, Result<Checked, Unusable>);

pub(super) fn run(checker: &Checker, paths: &[&Path], save: Option<&Path>) -> Result<Exit, Stop> {
    let lang = checker.lang;
    let listing = solution_file::list(paths, checker.language);
    if !listing.skipped.is_empty() {
        console::note(lang, &words::skipped_files(lang, &listing.skipped));
    }
    let files = listing.solutions;
    if files.is_empty() {
        return Err(Stop::Error(words::no_solutions(lang)));
    }

    let (mut worst, mut rows, mut cases) = (Exit::Yes, Vec::new(), Vec::new());
    let printed = check_all(checker, &files, |file, done| {
        let (exit, summary) = match &done.1 {
            Ok(checked) => {
                cases.extend(checked.outcome.findings.iter().map(|finding| finding.case));
                (if checked.is_pass() { Exit::Yes } else { Exit::No }, Summary::new(lang, checked))
            }
            Err(_) => (Exit::Error, Summary::of_an_error(lang)),
        };
        worst = worst.max(exit);
        rows.push((words::file_name(lang, file), summary));
        unless_the_reader_left(show(checker, file, done))
    });
    let printed = printed.and_then(|()| match checker.format {
        Format::Terminal => print(&terminal::group::table(lang, &rows)),
        Format::Markdown => print(&markdown::summaries(lang, &rows)),
        Format::Json => Ok(()),
    });
    if let Some(save) = save.filter(|_| !cases.is_empty()) {
        case_file::add(lang, save, cases.into_iter())?;
    }
    unless_the_reader_left(printed)?;
    Ok(worst)
}

/// Hands each result to `take` in the order of `files`. If that fails, no more checks are begun.
fn check_all(
    checker: &Checker,
    files: &[PathBuf],
    mut take: impl FnMut(&Path, Done) -> io::Result<()>,
) -> io::Result<()> {
    // Taken from the end. A file that builds slowly should not be left until last.
    let mut waiting: Vec<usize> = (0..files.len()).rev().collect();
    waiting.sort_by_key(|&index| builds_slowly(&files[index]));
    let waiting = &Mutex::new(waiting);
    let next = || waiting.lock().ok()?.pop();

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(files.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some(index) = next() {
                    let mut transcript = Transcript::default();
                    let result = checker.file(&files[index], &mut transcript);
                    if sender.send((index, (transcript, result))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);

        let line = console::progress_line();
        line.enable_steady_tick(Duration::from_millis(120));
        let mut early = BTreeMap::new();
        for (index, file) in files.iter().enumerate() {
            let done = loop {
                line.set_message(words::files_done(checker.lang, index + early.len(), files.len()));
                if let Some(done) = early.remove(&index) {
                    break done;
                }
                early.extend([results.recv().expect("a worker ends only when no file is left")]);
            };
            line.suspend(|| take(file, done))?;
        }
        Ok(())
    })
}

fn builds_slowly(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    Language::of_extension(&extension).is_some_and(|language| language.builds_slowly)
}

fn show(checker: &Checker, file: &Path, (transcript, result): Done) -> io::Result<()> {
    let lang = checker.lang;
    let name = words::file_name(lang, file);
    let problem = result.as_ref().err().map(|problem| words::unusable(lang, file, problem));
    if checker.format == Format::Terminal && !checker.is_only_the_table {
        print(&terminal::group::heading(&name))?;
        transcript.notes.iter().for_each(|note| console::note(lang, note));
        print(&transcript.text)?;
        problem.iter().for_each(|problem| console::error(lang, problem));
        return print("\n");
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
