//! `keyfit check`: the smallest input that breaks a solution, why, and the fix.
//!
//! A [`Checker`] takes a solution through all the steps. `single` checks one, and
//! `group` runs several side by side.

mod checker;
mod group;
mod single;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use checker::{Checker, Format};
use clap::{ArgGroup, ArgMatches, Command, ValueHint};
use keyfit_check::formats::ProgramInput;
use keyfit_check::{Budget, LEAST_CASES, Settings};
use keyfit_report::Lang;
use keyfit_run::Program;
use keyfit_source::Language;

use super::arguments::{Help, given};
use super::{Exit, Stop, case_file, console, files};
use crate::words::check as words;
use crate::words::help as topics;
use crate::words::usage;

pub(super) fn command(help: Help) -> Command {
    let exec = help.option("exec", "PROGRAM", topics::EXEC).num_args(1..).allow_hyphen_values(true);
    let language = move |word: &str| Language::named(word).ok_or_else(|| usage::language(help.0));
    help.command("check", topics::CHECK, topics::CHECK_EXAMPLES)
        .override_usage(
            "keyfit check [OPTIONS] FILE...\n       keyfit check [OPTIONS] --exec PROGRAM [ARGS]...",
        )
        .group(ArgGroup::new("solution").args(["file", "exec"]).required(true))
        .args([
            help.positional("file", "FILE", topics::SOLUTION_FILE)
                .num_args(1..)
                .action(clap::ArgAction::Append)
                .value_parser(clap::value_parser!(PathBuf)),
            help.option("as", "LANGUAGE", topics::AS).value_parser(language).conflicts_with("exec"),
            help.seconds("time", topics::TIME).default_value("10"),
            help.number("count", "N", topics::CHECK_COUNT, 0..=u64::MAX).conflicts_with("time"),
            help.seed(),
            help.seconds("limit", topics::LIMIT).default_value("10"),
            help.path("save", topics::SAVE),
            help.path("cases", topics::CASES),
            help.flag("only-cases", topics::ONLY_CASES).requires("cases").conflicts_with_all(["time", "count"]),
            help.flag("no-steps", topics::NO_STEPS),
            help.flag("no-fix", topics::NO_FIX),
            help.flag("name-rules", topics::NAME_RULES).hide(true),
            help.number("hint", "N", topics::HINT, 1..=3).conflicts_with_all(["exec", "no-steps"]),
            help.flag("details", topics::DETAILS),
            help.path("html", topics::CHECK_HTML).conflicts_with_all(["exec", "no-steps", "only-cases", "table"]),
            help.flag("json", topics::CHECK_JSON),
            help.flag("table", topics::CHECK_TABLE).conflicts_with_all(["json", "exec"]),
            help.flag("markdown", topics::CHECK_MARKDOWN).conflicts_with("json"),
            exec.value_parser(clap::value_parser!(OsString)).value_hint(ValueHint::CommandName),
            help.flag("plain", topics::PLAIN).conflicts_with("file"),
        ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let paths: Vec<&Path> =
        matches.get_many::<PathBuf>("file").unwrap_or_default().map(PathBuf::as_path).collect();
    let save = matches.get_one::<PathBuf>("save").map(PathBuf::as_path);
    if let Some(save) = save {
        files::check_distinct(lang, save, paths.iter().copied())?;
        case_file::existing(lang, save)?;
    }
    let page = matches.get_one::<PathBuf>("html").map(PathBuf::as_path);
    if let Some(page) = page {
        if !matches!(paths[..], [file] if !file.is_dir()) {
            return Err(Stop::Error(words::page_needs_one_file(lang)));
        }
        files::check_distinct(lang, page, paths.iter().copied().chain(save))?;
        files::check_is_our_page(lang, page)?;
    }
    let checker = Checker {
        lang,
        settings: settings(lang, matches, save)?,
        language: matches.get_one("as").copied(),
        wants_steps: !matches.get_flag("no-steps"),
        wants_fix: !matches.get_flag("no-fix"),
        wants_watches: page.is_some(),
        wants_details: matches.get_flag("details"),
        hints: matches.get_one::<u64>("hint").map_or(0, |&count| count as usize),
        names_rules: matches.get_flag("name-rules"),
        format: match (matches.get_flag("json"), matches.get_flag("markdown")) {
            (true, _) => Format::Json,
            (_, true) => Format::Markdown,
            _ => Format::Terminal,
        },
        is_only_the_table: matches.get_flag("table"),
    };
    match paths[..] {
        [] => single::run(&checker, None, save, None, |out| checker.program(program(matches), out)),
        [file] if !file.is_dir() && !checker.is_only_the_table => {
            single::run(&checker, Some(file), save, page, |out| checker.file(file, out))
        }
        _ => group::run(&checker, &paths, save),
    }
}

fn settings(lang: Lang, matches: &ArgMatches, save: Option<&Path>) -> Result<Settings, Stop> {
    let first = match matches.get_one::<PathBuf>("cases") {
        // The first run of `--cases F --save F`.
        Some(cases) if Some(cases.as_path()) == save && !cases.exists() => Vec::new(),
        Some(cases) => case_file::read(lang, cases)?,
        None => Vec::new(),
    };
    let budget = match (matches.get_flag("only-cases"), matches.get_one::<u64>("count")) {
        (true, _) if first.is_empty() => return Err(Stop::Error(words::no_cases(lang))),
        (true, _) => Budget::OnlyFirst,
        (_, Some(&count)) => Budget::Cases(count.try_into().unwrap_or(usize::MAX)),
        (_, None) => Budget::Time(given(matches, "time")),
    };
    if matches!(budget, Budget::Cases(count) if count < LEAST_CASES) {
        console::note(lang, &words::count_raised(lang, LEAST_CASES));
    }
    Ok(Settings { seed: given(matches, "seed"), budget, limit: given(matches, "limit"), first })
}

fn program(matches: &ArgMatches) -> Program {
    let mut command = matches.get_many::<OsString>("exec").unwrap_or_default().cloned();
    let input = if matches.get_flag("plain") { ProgramInput::Plain } else { ProgramInput::Json };
    Program::new(command.next().unwrap_or_default(), command.collect(), input)
}

fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// A reader that has gone, as `head` does, must not turn the verdict into a pass.
fn unless_the_reader_left(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}
