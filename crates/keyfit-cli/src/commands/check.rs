//! `keyfit check`: the smallest input that breaks a solution, why, and the fix.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{ArgGroup, ArgMatches, Command, ValueHint};
use keyfit_check::fix::{self, Repair};
use keyfit_check::formats::ProgramInput;
use keyfit_check::observe::observe;
use keyfit_check::{Budget, Clock, Outcome, Progress, Settings, Solution, SourceCode};
use keyfit_report::Lang;
use keyfit_report::advice::Advice;
use keyfit_report::check::{Handover, Report};
use keyfit_report::json::JsonReport;
use keyfit_report::words::check as report_words;
use keyfit_run::{Program, RunError, SourceFile, Workbench};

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
            help.flag("no-fix", Topic::NoFix),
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

    let session =
        Session { lang, settings, save, is_json: matches.get_flag("json"), start: Instant::now() };
    let result = match file {
        Some(file) => session.check_file(file, !matches.get_flag("no-fix")),
        None => {
            let mut command = matches.get_many::<OsString>("exec").unwrap_or_default().cloned();
            let input =
                if matches.get_flag("plain") { ProgramInput::Plain } else { ProgramInput::Json };
            let mut program =
                Program::new(command.next().unwrap_or_default(), command.collect(), input);
            session.check(&mut program, &Handover::Input(input), None)
        }
    };
    match result {
        Ok(reported) => reported,
        Err(problem) => {
            let words = |lang| words::unusable(lang, file.unwrap_or(Path::new("")), &problem);
            if session.is_json {
                json::write_line(&mut io::stdout(), &JsonReport::error(words(Lang::En)))?;
            }
            Err(Stop::Error(words(lang)))
        }
    }
}

/// One run of the command.
struct Session<'a> {
    lang: Lang,
    settings: Settings,
    save: Option<&'a Path>,
    is_json: bool,
    start: Instant,
}

impl Session<'_> {
    fn check_file(&self, file: &Path, wants_fix: bool) -> Result<Result<Exit, Stop>, Unusable> {
        let source = solution_file::read(file)?;
        let mut solution =
            self.with_progress(|_, _| SourceFile::new(&source, self.settings.limit))?;
        if solution.skipped_tests() {
            console::note(self.lang, &report_words::skipped_tests(self.lang));
        }
        let handover = Handover::Call(source.language, fix::receiver_of_solution(&source));
        self.check(&mut solution, &handover, wants_fix.then_some(&source))
    }

    /// `source` is given if a fix is wanted.
    fn check(
        &self,
        solution: &mut impl Solution<Error = RunError>,
        handover: &Handover,
        source: Option<&SourceCode>,
    ) -> Result<Result<Exit, Stop>, Unusable> {
        let outcome = self.with_progress(|clock, on_progress| {
            keyfit_check::check(solution, clock, &self.settings, on_progress)
        })?;
        Ok(self.report(solution, &outcome, handover, source))
    }

    /// The findings come first, and are saved, so that the user need not wait for the fix.
    fn report(
        &self,
        solution: &mut impl Solution,
        outcome: &Outcome,
        handover: &Handover,
        source: Option<&SourceCode>,
    ) -> Result<Exit, Stop> {
        let Self { lang, ref settings, .. } = *self;
        let has_failed = !outcome.findings.is_empty();
        let report = Report::new(lang, outcome, handover, settings.limit);
        // Neither a closed pipe nor a file that can't be written should cost the user the other.
        let printed =
            if self.is_json { Ok(()) } else { print(&terminal::report::in_full(lang, &report)) };
        let saved = match self.save.filter(|_| has_failed) {
            Some(save) => {
                case_file::add(lang, save, outcome.findings.iter().map(|finding| finding.case))
            }
            None => Ok(()),
        };
        if printed.is_ok() {
            let repair = source.filter(|_| has_failed).map(|source| self.find_fix(source, outcome));
            if self.is_json {
                json::write_line(
                    &mut io::stdout(),
                    &JsonReport::new(outcome, repair.as_ref(), settings.limit),
                )?;
            } else if has_failed {
                self.advise(solution, outcome, repair.as_ref())?;
            }
        }
        saved?;
        printed?;
        Ok(if has_failed { Exit::No } else { Exit::Yes })
    }

    fn find_fix(&self, source: &SourceCode, outcome: &Outcome) -> Repair {
        let workbench = &mut Workbench { language: source.language, limit: self.settings.limit };
        self.with_progress(|clock, on_progress| {
            fix::find_fix(source, outcome, workbench, clock, &self.settings, on_progress)
        })
    }

    fn advise(
        &self,
        solution: &mut impl Solution,
        outcome: &Outcome,
        repair: Option<&Repair>,
    ) -> io::Result<()> {
        let has_fix = repair.is_some_and(|repair| repair.fix.is_some());
        let observe = || {
            self.with_progress(|clock, on_progress| {
                observe(solution, outcome, clock, &self.settings, on_progress).ok()
            })
        };
        // The findings stand even if the solution can't be run any more.
        let seen = (!has_fix).then(observe).flatten().unwrap_or_default();
        print(&terminal::advice::in_full(&Advice::new(self.lang, outcome, repair, &seen)))
    }

    /// Gives `work` the clock, and a line for its progress that is gone afterwards.
    fn with_progress<T>(&self, work: impl FnOnce(&dyn Clock, &mut dyn FnMut(Progress)) -> T) -> T {
        let line = console::progress_line().with_message(report_words::building(self.lang));
        line.enable_steady_tick(Duration::from_millis(120));
        work(&|| self.start.elapsed(), &mut |step| {
            line.set_message(report_words::progress(self.lang, step))
        })
    }
}

fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}
