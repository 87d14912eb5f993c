//! `keyfit gen`: the cases that `check` would run.

use std::io::{self, BufWriter, Write};

use clap::{ArgMatches, Command};

use super::arguments::{Help, given};
use super::{Exit, Stop};
use crate::check::cases::{Filter, Kind, MAX_SIDE, MIN_SIDE, Schedule};
use crate::draw::literals;
use crate::messages::help::Topic;
use crate::messages::{Lang, check as words};

pub(super) fn command(help: Help) -> Command {
    let sides = MIN_SIDE as u64..=MAX_SIDE as u64;
    help.command("gen", Topic::Gen, Topic::GenExamples).args([
        help.seed(),
        help.number("count", "N", Topic::GenCount, 0..=u64::MAX).default_value("100"),
        help.choice("kind", "KIND", Topic::Kind, Kind::ALL.map(|(_, name)| name)),
        help.number("size", "N", Topic::Size, sides.clone()),
        help.number("key-size", "M", Topic::KeySize, sides),
    ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let side = |id| matches.get_one::<u64>(id).map(|&side| side as usize);
    let kind =
        Kind::ALL.into_iter().find(|(_, name)| matches.get_one::<String>("kind").is_some_and(|kind| kind == name));
    let filter = Filter {
        kind: kind.map(|(kind, _)| kind),
        key_side: side("key-size"),
        lock_sides: side("size").map_or(MIN_SIDE..=MAX_SIDE, |side| side..=side),
    };
    if *filter.lock_sides.end() < filter.min_lock_side() {
        return Err(Stop::Error(words::lock_too_small(lang, filter.min_lock_side())));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for (_, (_, case)) in (0..given::<u64>(matches, "count")).zip(Schedule::new(given(matches, "seed"), filter)) {
        out.write_all(literals::saved_case(&case).as_bytes())?;
    }
    out.flush()?;
    Ok(Exit::Yes)
}
