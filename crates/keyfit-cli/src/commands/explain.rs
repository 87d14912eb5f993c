//! `keyfit explain`: one pair, drawn.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use keyfit::{Placement, Rotation};
use keyfit_read::Pair;
use keyfit_report::Lang;
use keyfit_report::explain::{Explanation, MAX_SIDE, ViewerData, ViewerSettings};
use keyfit_report::json::JsonExplanation;

use super::arguments::Help;
use super::console::{self, Notes};
use super::{Exit, Stop, files, grids, json};
use crate::source::Source;
use crate::words::help as topics;
use crate::words::{common, explain as words};
use crate::{page, terminal};

pub(super) fn command(help: Help) -> Command {
    let at = move |text: &str| placement(text).ok_or_else(|| words::at_format(help.0));
    help.command("explain", topics::EXPLAIN, topics::EXPLAIN_EXAMPLES)
        .args(grids::arguments(help))
        .args([
            help.option("at", "ROTATION,ROW,COL", topics::AT)
                .value_parser(at)
                .allow_hyphen_values(true),
            help.number("case", "N", topics::CASE, 1..=u64::MAX),
            help.path("html", topics::HTML),
            help.flag("json", topics::JSON),
        ])
}

fn placement(text: &str) -> Option<Placement> {
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    let (&[rotation, row, col] | &[rotation, row, col, "mirrored"]) = &parts[..] else {
        return None;
    };
    let rotation = Rotation::from_degrees(rotation.parse().ok()?)?;
    Some(
        Placement::new(rotation, row.parse().ok()?, col.parse().ok()?)
            .with_mirrored(parts.len() == 4),
    )
}

pub(super) fn run(lang: Lang, matches: &ArgMatches) -> Result<Exit, Stop> {
    let (Pair { key, lock, notes }, source) = chosen_pair(lang, matches)?;
    let side = key.height().max(key.width()).max(lock.height()).max(lock.width());
    if side > MAX_SIDE {
        return Err(Stop::Error(words::too_large(lang, side)));
    }
    Notes::default().tell(lang, &notes);
    let explanation =
        Explanation::new(key, lock, grids::solver(matches), matches.get_one("at").copied())
            .map_err(|error| Stop::Error(common::refusal(lang, &error)))?;

    let page_path = matches.get_one::<PathBuf>("html");
    if let Some(path) = page_path {
        files::check_distinct(
            lang,
            path,
            matches.get_many::<OsString>("grids").unwrap_or_default().map(Path::new),
        )?;
        files::check_is_our_page(lang, path)?;
        let name = match &source {
            Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy(),
            _ => "".into(),
        };
        let settings = ViewerSettings {
            lang,
            name: &name,
            method: grids::method(matches),
            mirror: matches.get_flag("mirror"),
        };
        files::write(
            lang,
            path,
            page::render(&ViewerData::new(&explanation, &settings)).as_bytes(),
        )?;
    }

    let mut out = anstream::stdout().lock();
    if matches.get_flag("json") {
        json::write_line(&mut out, &JsonExplanation::from(&explanation))?;
    } else {
        out.write_all(terminal::explanation::in_full(lang, &explanation).as_bytes())?;
    }
    out.flush()?;
    if let Some(path) = page_path {
        console::say(&words::page_written(lang, path));
    }
    Ok(if explanation.first.is_some() { Exit::Yes } else { Exit::No })
}

fn chosen_pair(lang: Lang, matches: &ArgMatches) -> Result<(Pair, Source), Stop> {
    let (mut pairs, source) = grids::open(lang, matches, "explain")?;
    let wanted =
        matches.get_one::<u64>("case").map(|&case| usize::try_from(case).unwrap_or(usize::MAX));
    let number = wanted.unwrap_or(1);
    let passed = pairs.by_ref().take(number - 1).count();
    let case =
        pairs.next().ok_or_else(|| Stop::Error(words::no_such_case(lang, number, passed)))?;
    let pair =
        case.map_err(|error| Stop::Error(crate::words::read::in_full(lang, &source, &error)))?;
    if wanted.is_none() && pairs.has_more() {
        console::note(lang, &words::more_cases(lang));
    }
    Ok((pair, source))
}
