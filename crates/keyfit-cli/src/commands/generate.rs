//! `keyfit gen`: the cases that `check` would run.

use std::io::{self, BufWriter, Write};

use clap::{ArgMatches, Command};
use keyfit_check::cases::{Filter, Generator, MAX_SIDE, MIN_SIDE, Schedule};
use keyfit_check::formats;
use keyfit_report::Lang;

use super::arguments::{Help, given};
use super::{Exit, Stop};
use crate::words::{help as topics, say};

pub(super) fn command(help: Help) -> Command {
    let sides = MIN_SIDE as u64..=MAX_SIDE as u64;
    help.command("gen", topics::GEN, topics::GEN_EXAMPLES).args([
        help.seed(),
        help.number("count", "N", topics::GEN_COUNT, 0..=u64::MAX).default_value("100"),
        help.choice("kind", "KIND", topics::KIND, Generator::ALL.map(|(_, name)| name)),
        help.number("size", "N", topics::SIZE, sides.clone()),
        help.number("key-size", "M", topics::KEY_SIZE, sides),
    ])
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let side = |id| matches.get_one::<u64>(id).map(|&side| side as usize);
    let kind = matches.get_one::<String>("kind");
    let named = Generator::ALL.into_iter().find(|(_, name)| kind.is_some_and(|kind| kind == name));
    let filter = Filter {
        generator: named.map(|(generator, _)| generator),
        key_side: side("key-size"),
        lock_sides: side("size").map_or(MIN_SIDE..=MAX_SIDE, |side| side..=side),
    };
    let least = filter.min_lock_side();
    if *filter.lock_sides.end() < least {
        return Err(Stop::Error(say!(
            lang,
            "--size must be at least {least} for this --kind and --key-size",
            "--kind와 --key-size를 이렇게 지정하면 --size는 {least} 이상이어야 합니다",
        )));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for (_, (_, case)) in
        (0..given::<u64>(matches, "count")).zip(Schedule::new(given(matches, "seed"), filter))
    {
        out.write_all(formats::case_file_line(&case).as_bytes())?;
    }
    out.flush()?;
    Ok(Exit::Yes)
}
