//! `keyfit solve`: one line of answer for each pair.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use clap::{ArgMatches, Command};
use indicatif::ProgressBar;
use keyfit::{Placement, Placements, Solver};
use keyfit_read::{Pair, Place};
use keyfit_report::Lang;
use keyfit_report::json::JsonPlacement;
use keyfit_report::words::common as answers;
use keyfit_report::words::read::brief;
use serde::Serialize;

use super::arguments::Help;
use super::console::{self, Notes};
use super::{Exit, Stop, grids, json};
use crate::words::{common, counted, grouped, help as topics, read, say};

/// A batch that ends sooner shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

pub(super) fn command(help: Help) -> Command {
    help.command("solve", topics::SOLVE, topics::SOLVE_EXAMPLES).args(grids::arguments(help)).args(
        [
            help.flag("count", topics::COUNT),
            help.flag("all", topics::ALL),
            help.flag("json", topics::JSON_LINES),
        ],
    )
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let (mut pairs, source) = grids::open(lang, matches, "solve")?;
    let is_json = matches.get_flag("json");
    let mut printer = Printer {
        lang,
        solver: grids::solver(matches),
        json: is_json,
        count: matches.get_flag("count"),
        all: matches.get_flag("all"),
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        progress: None,
        notes: Notes::default(),
        has_met_disputed_case: false,
    };
    // Answers that scroll by on the terminal are progress enough.
    let mut show_progress_at = (io::stderr().is_terminal() && !io::stdout().is_terminal())
        .then(|| Instant::now() + PROGRESS_DELAY);
    let (mut exit, mut done) = (Exit::Yes, 0);
    while let Some(case) = pairs.next() {
        let mut is_batch = || done > 0 || (is_json && pairs.is_json_lines()) || pairs.has_more();
        exit = exit.max(match &case {
            Ok(pair) => match printer.solve(pair) {
                Ok(answer) => printer.print(pair, answer)?,
                Err(error) => {
                    let refusal = |lang| common::refusal(lang, &error);
                    printer.fail(&refusal(lang), refusal, None, is_batch())?
                }
            },
            Err(error) => {
                let in_full = read::in_full(lang, &source, error);
                printer.fail(&in_full, |lang| brief(lang, error), error.place, is_batch())?
            }
        });
        done += 1;
        if pairs.may_block() {
            printer.out.flush()?;
        }
        if show_progress_at.take_if(|at| done > 1 && Instant::now() > *at).is_some() {
            printer.progress = Some(console::progress_line());
        }
        if let Some(progress) =
            printer.progress.as_ref().filter(|_| pairs.may_block() || done % 1024 == 0)
        {
            let (english, number) = (counted(done, "pair"), grouped(done));
            progress.set_message(say!(lang, "{english} answered", "{number}쌍 풀이 완료"));
            progress.tick();
        }
    }
    printer.out.flush()?;
    Ok(exit)
}

struct Answer<'a> {
    first: Option<Placement>,
    count: Option<u64>,
    all: Option<Placements<'a>>,
}

#[derive(Serialize)]
struct JsonError {
    error: String,
    #[serde(flatten)]
    place: Option<Place>,
}

struct Printer {
    lang: Lang,
    solver: Solver,
    json: bool,
    count: bool,
    all: bool,
    out: BufWriter<StdoutLock<'static>>,
    progress: Option<ProgressBar>,
    notes: Notes,
    has_met_disputed_case: bool,
}

impl Printer {
    fn solve<'a>(&self, Pair { key, lock, .. }: &'a Pair) -> Result<Answer<'a>, keyfit::Error> {
        let count = self.count.then(|| self.solver.count(key, lock)).transpose()?;
        let first = if count == Some(0) { None } else { self.solver.first(key, lock)? };
        let all =
            (self.all && first.is_some()).then(|| self.solver.placements(key, lock)).transpose()?;
        Ok(Answer { first, count, all })
    }

    fn print(&mut self, pair: &Pair, answer: Answer<'_>) -> io::Result<Exit> {
        let opens = answer.first.is_some();
        let is_disputed = !self.has_met_disputed_case && !opens && pair.lock.grooves() == 0;
        if self.json { self.print_json(answer) } else { self.print_words(pair, answer) }?;
        if is_disputed || !pair.notes.is_empty() {
            self.has_met_disputed_case |= is_disputed;
            let (lang, mut notes) = (self.lang, std::mem::take(&mut self.notes));
            self.aside(|| {
                notes.tell(lang, &pair.notes);
                if is_disputed {
                    let sentences =
                        [answers::disputed_case(lang), common::allow_outside_hint(lang)];
                    console::note(lang, &sentences.join(" "));
                }
            })?;
            self.notes = notes;
        }
        Ok(if opens { Exit::Yes } else { Exit::No })
    }

    fn print_json(&mut self, answer: Answer<'_>) -> io::Result<()> {
        let out = &mut self.out;
        out.write_all(if answer.first.is_some() {
            b"{\"opens\":true,\"placement\":"
        } else {
            b"{\"opens\":false,\"placement\":"
        })?;
        json::write(out, &answer.first.map(JsonPlacement::from))?;
        if let Some(count) = answer.count {
            write!(out, ",\"count\":{count}")?;
        }
        if self.all {
            out.write_all(b",\"placements\":[")?;
            for (index, placement) in answer.all.into_iter().flatten().enumerate() {
                out.write_all(if index == 0 { b"" } else { b"," })?;
                json::write(out, &JsonPlacement::from(placement))?;
            }
            out.write_all(b"]")?;
        }
        out.write_all(b"}\n")
    }

    fn print_words(&mut self, pair: &Pair, answer: Answer<'_>) -> io::Result<()> {
        let (lang, out) = (self.lang, &mut self.out);
        let words = |placement: Placement| match placement.rotation.degrees() {
            0 if placement.row == -(pair.key.height() as i32) => answers::outside_placement(lang),
            _ => answers::placement(lang, placement),
        };
        match answer.first {
            Some(first) => write!(out, "true  {}", words(first))?,
            None => write!(out, "false  {}", answers::no_placement(lang))?,
        }
        match answer.count {
            Some(count) => writeln!(out, " ({})", answers::placement_count(lang, count))?,
            None => writeln!(out)?,
        }
        answer
            .all
            .into_iter()
            .flatten()
            .try_for_each(|placement| writeln!(out, "  {}", words(placement)))
    }

    /// In a batch, a case without an answer keeps its place in the output, with the `brief` reason.
    fn fail(
        &mut self,
        in_full: &str,
        brief: impl Fn(Lang) -> String,
        place: Option<Place>,
        is_batch: bool,
    ) -> io::Result<Exit> {
        let lang = self.lang;
        if is_batch && self.json {
            json::write_line(&mut self.out, &JsonError { error: brief(Lang::En), place })?;
        } else if is_batch {
            writeln!(self.out, "error  {}", brief(lang))?;
        }
        self.aside(|| console::error(lang, in_full))?;
        Ok(Exit::Error)
    }

    /// Lets `tell` write to standard error, after the answers so far and clear of the progress line.
    fn aside(&mut self, tell: impl FnOnce()) -> io::Result<()> {
        self.out.flush()?;
        match &self.progress {
            Some(progress) => progress.suspend(tell),
            None => tell(),
        }
        Ok(())
    }
}
