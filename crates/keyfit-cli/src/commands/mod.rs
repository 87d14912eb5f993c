//! The subcommands: each parses its arguments, calls on the other modules, and prints.

mod arguments;
mod case_file;
mod check;
mod console;
mod explain;
mod files;
mod find;
mod generate;
mod grids;
mod json;
mod learn;
mod shading;
mod solve;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};
use clap_complete::Shell;
use keyfit_report::Lang;

use crate::words::help as topics;
use crate::words::{common, usage};
use arguments::Help;

/// The exit code. A batch exits with the greatest of its cases'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    /// Every pair opens, the pattern is found, or the solution passes.
    Yes = 0,
    No = 1,
    Error = 2,
}

/// Why a command stops early.
enum Stop {
    /// With words for the user.
    Error(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) fn run(args: Vec<OsString>) -> Exit {
    let lang = crate::locale::choose(&args);
    let message = match parse_and_run(lang, args) {
        Ok(exit) => return exit,
        // The reader has all it wants, as `head` does.
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Yes,
        Err(Stop::Output(error)) => common::cannot_write(lang, None, &error),
        Err(Stop::Error(message)) => message,
    };
    console::error(lang, &message);
    Exit::Error
}

fn command_line(help: Help) -> Command {
    let shell = help
        .positional("shell", "SHELL", topics::SHELL)
        .required(true)
        .value_parser(clap::value_parser!(Shell));
    let completions =
        help.command("completions", topics::COMPLETIONS, topics::COMPLETIONS_EXAMPLES).arg(shell);
    help.root().subcommands([
        check::command(help),
        learn::command(help),
        explain::command(help),
        solve::command(help),
        find::command(help),
        generate::command(help),
        completions,
    ])
}

fn parse_and_run(lang: Lang, args: Vec<OsString>) -> Result<Exit, Stop> {
    let matches = match command_line(Help(lang)).try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(error) => {
            return match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                    Ok(error.print().map(|()| Exit::Yes)?)
                }
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
                | ErrorKind::MissingSubcommand => {
                    console::say(&command_line(Help(lang)).render_help().ansi().to_string());
                    Ok(Exit::Error)
                }
                _ => Err(Stop::Error(usage::error(lang, &error))),
            };
        }
    };
    match matches.subcommand() {
        Some(("solve", matches)) => solve::run(lang, matches),
        Some(("find", matches)) => find::run(lang, matches),
        Some(("explain", matches)) => explain::run(lang, matches),
        Some(("check", matches)) => check::run(lang, matches),
        Some(("learn", matches)) => learn::run(lang, matches),
        Some(("gen", matches)) => generate::run(lang, matches),
        Some(("completions", matches)) => completions(lang, matches),
        _ => unreachable!("clap requires one of the subcommands above"),
    }
}

fn completions(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments::given::<Shell>(matches, "shell"),
        &mut command_line(Help(lang)),
        "keyfit",
        &mut script,
    );
    let mut out = io::stdout();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Exit::Yes)
}
