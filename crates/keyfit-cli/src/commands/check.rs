//! `keyfit check`: the smallest input that breaks a solution, and why.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{ArgGroup, ArgMatches, Command, ValueHint};
use keyfit_check::formats::ProgramInput;
use keyfit_check::{Budget, Outcome, Settings};
use keyfit_report::Lang;
use keyfit_report::check::{Handover, Report};
use keyfit_report::json::JsonReport;
use keyfit_report::words::check as report_words;
use keyfit_run::{Program, SourceFile};

use super::arguments::{Help, given};
use super::{Exit, Stop, case_file, console, files, json};
use crate::solution_file::{self, Unusable};
use crate::terminal;
use crate::words::check as words;
use crate::words::help::Topic;

pub(super) fn command(help: Help) -> Command {
    let exec = help.option("exec", "PROGRAM", Topic::Exec).num_args(1..).allow_hyphen_values(true);
    help.command("check", Topic::Check, Topic::CheckExamples)
        .override_usage(
            "keyfit check [OPTIONS] FILE\n       keyfit check [OPTIONS] --exec PROGRAM [ARGS]...",
        )
        .group(ArgGroup::new("solution").args(["file", "exec"]).required(true))
        .args([
            help.positional("file", "FILE", Topic::SolutionFile)
                .value_parser(clap::value_parser!(PathBuf)),
            help.seconds("time", Topic::Time).default_value("10"),
            help.number("count", "N", Topic::CheckCount, 0..=u64::MAX).conflicts_with("time"),
            help.seed(),
            help.seconds("limit", Topic::Limit).default_value("10"),
            help.path("save", Topic::Save),
            help.path("cases", Topic::Cases),
            help.flag("json", Topic::Json),
            exec.value_parser(clap::value_parser!(OsString)).value_hint(ValueHint::CommandName),
            help.flag("plain", Topic::Plain).conflicts_with("file"),
        ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let path = |id| matches.get_one::<PathBuf>(id).map(PathBuf::as_path);
    let (file, save) = (path("file"), path("save"));
    if let Some(save) = save {
        files::check_distinct(lang, save, file)?;
        case_file::existing(lang, save)?;
    }
    let settings = Settings {
        seed: given(matches, "seed"),
        budget: match matches.get_one::<u64>("count") {
            Some(&count) => Budget::Cases(count.try_into().unwrap_or(usize::MAX)),
            None => Budget::Time(given(matches, "time")),
        },
        limit: given(matches, "limit"),
        first: match path("cases") {
            // The first run of `--cases F --save F`.
            Some(cases) if Some(cases) == save && !cases.exists() => Vec::new(),
            Some(cases) => case_file::read(lang, cases)?,
            None => Vec::new(),
        },
    };

    let mut out = anstream::stdout();
    let (outcome, handover) = match search(lang, matches, file, &settings) {
        Ok(result) => result,
        Err(problem) => {
            let words = |lang| words::unusable(lang, file.unwrap_or(Path::new("")), &problem);
            if matches.get_flag("json") {
                json::write_line(&mut out, &JsonReport::error(words(Lang::En)))?;
            }
            return Err(Stop::Error(words(lang)));
        }
    };
    let printed = if matches.get_flag("json") {
        json::write_line(&mut out, &JsonReport::new(&outcome, settings.limit))
    } else {
        let report = Report::new(lang, &outcome, handover, settings.limit);
        out.write_all(terminal::report::in_full(lang, &report).as_bytes())
    };
    // Neither a closed pipe nor a file that can't be written should cost the user the other.
    let printed = printed.and_then(|()| out.flush());
    if let Some(save) = save.filter(|_| !outcome.findings.is_empty()) {
        case_file::add(lang, save, outcome.findings.iter().map(|finding| finding.case))?;
    }
    printed?;
    Ok(if outcome.findings.is_empty() { Exit::Yes } else { Exit::No })
}

fn search(
    lang: Lang,
    matches: &ArgMatches,
    file: Option<&Path>,
    settings: &Settings,
) -> Result<(Outcome, Handover), Unusable> {
    let progress = console::progress_line().with_message(report_words::building(lang));
    progress.enable_steady_tick(Duration::from_millis(120));
    let on_progress = &mut |step| progress.set_message(report_words::progress(lang, step));
    let start = Instant::now();
    let clock = &|| start.elapsed();

    if let Some(file) = file {
        let source = solution_file::read(file)?;
        let mut solution = SourceFile::new(&source, settings.limit)?;
        if solution.skipped_tests() {
            progress.suspend(|| console::note(lang, &report_words::skipped_tests(lang)));
        }
        Ok((
            keyfit_check::check(&mut solution, clock, settings, on_progress)?,
            Handover::Call(source.language),
        ))
    } else {
        let mut command = matches.get_many::<OsString>("exec").unwrap_or_default().cloned();
        let input =
            if matches.get_flag("plain") { ProgramInput::Plain } else { ProgramInput::Json };
        let mut program =
            Program::new(command.next().unwrap_or_default(), command.collect(), input);
        Ok((
            keyfit_check::check(&mut program, clock, settings, on_progress)?,
            Handover::Input(input),
        ))
    }
}
