//! `keyfit check`: the smallest input that breaks a solution, and why.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, ArgMatches, Command, ValueHint};
use serde::Serialize;

use super::arguments::{Help, given};
use super::{Exit, Stop, case_file, console, files, json};
use crate::check::run::{Obstacle, Program, SourceFile};
use crate::check::{self, Budget, Finding, Reply, Report, Settings, Stance, Subject};
use crate::draw::literals;
use crate::draw::report::{self, Handover};
use crate::messages::help::Topic;
use crate::messages::{Lang, check as words};

pub(super) fn command(help: Help) -> Command {
    let exec = help.option("exec", "PROGRAM", Topic::Exec).num_args(1..).allow_hyphen_values(true);
    help.command("check", Topic::Check, Topic::CheckExamples)
        .override_usage("keyfit check [OPTIONS] FILE\n       keyfit check [OPTIONS] --exec PROGRAM [ARGS]...")
        .group(ArgGroup::new("solution").args(["file", "exec"]).required(true))
        .args([
            help.positional("file", "FILE", Topic::SolutionFile).value_parser(clap::value_parser!(PathBuf)),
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
    let (report, handover) = match search(lang, matches, file, &settings) {
        Ok(result) => result,
        Err(obstacle) => {
            let words = |lang| words::obstacle(lang, file.unwrap_or(Path::new("")), &obstacle);
            if matches.get_flag("json") {
                json::write(
                    &mut out,
                    &Json { verdict: "error", error: Some(words(Lang::En)), ..Json::of(&Report::default(), &settings) },
                )?;
                writeln!(out)?;
            }
            return Err(Stop::Error(words(lang)));
        }
    };
    let printed = match matches.get_flag("json") {
        true => json::write(&mut out, &Json::of(&report, &settings)).and_then(|()| writeln!(out)),
        false => out.write_all(report::report(lang, &report, handover, settings.limit).as_bytes()),
    };
    // Neither a closed pipe nor a file that can't be written should cost the user the other.
    let printed = printed.and_then(|()| out.flush());
    if let Some(save) = save.filter(|_| !report.findings.is_empty()) {
        case_file::add(lang, save, report.findings.iter().map(|finding| finding.case))?;
    }
    printed?;
    Ok(if report.findings.is_empty() { Exit::Yes } else { Exit::No })
}

fn search(
    lang: Lang,
    matches: &ArgMatches,
    file: Option<&Path>,
    settings: &Settings,
) -> Result<(Report, Handover), Obstacle> {
    let progress = console::progress_line().with_message(words::building(lang));
    progress.enable_steady_tick(Duration::from_millis(120));
    let (mut subject, handover): (Box<dyn Subject>, _) = if let Some(file) = file {
        let source = SourceFile::new(file, settings.limit)?;
        if source.skipped_tests() {
            progress.suspend(|| console::note(lang, &words::skipped_tests(lang)));
        }
        let handover = Handover::Call(source.language());
        (Box::new(source), handover)
    } else {
        let mut command = matches.get_many::<OsString>("exec").unwrap_or_default().cloned();
        let input = if matches.get_flag("plain") { literals::plain_input } else { literals::json_input };
        (Box::new(Program::new(command.next().unwrap_or_default(), command.collect(), input)), Handover::Input(input))
    };
    let report = check::check(&mut *subject, settings, &mut |step| progress.set_message(words::progress(lang, step)))?;
    Ok((report, handover))
}

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    cases: usize,
    findings: Vec<JsonFinding>,
    disputed: Option<&'static str>,
    slowest_seconds: Option<f64>,
    search_seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct JsonFinding {
    kind: &'static str,
    key: Vec<Vec<u8>>,
    lock: Vec<Vec<u8>>,
    expected: bool,
    got: Option<bool>,
    cause: Option<&'static str>,
    line: Option<u32>,
    message: Option<String>,
}

impl Json {
    fn of(report: &Report, settings: &Settings) -> Self {
        let rounded = |time: Duration| time.as_millis() as f64 / 1000.0;
        Self {
            verdict: if report.findings.is_empty() { "pass" } else { "fail" },
            cases: report.cases,
            findings: report.findings.iter().map(|finding| JsonFinding::of(finding, settings)).collect(),
            disputed: report.stance.map(|stance| match stance {
                Stance::Always(true) => "opens",
                Stance::Always(false) => "shut",
                Stance::Mixed => "mixed",
            }),
            slowest_seconds: report.slowest.map(rounded),
            search_seconds: rounded(report.took),
            error: None,
        }
    }
}

impl JsonFinding {
    fn of(Finding { case, reply, cause, .. }: &Finding, settings: &Settings) -> Self {
        let (kind, got, line) = match *reply {
            Reply::Answer(got) => ("wrong-answer", Some(got), None),
            Reply::NotBoolean(_) => ("not-boolean", None, None),
            Reply::Crash { line, .. } => ("crash", None, line),
            Reply::Timeout { line } => ("timeout", None, line),
        };
        let message = got.is_none().then(|| words::reply(Lang::En, reply, settings.limit).replace('\u{A0}', " "));
        let (key, lock) = (case.key().to_rows(), case.lock().to_rows());
        Self { kind, key, lock, expected: case.opens(), got, cause: cause.map(|cause| cause.name()), line, message }
    }
}
