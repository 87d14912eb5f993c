//! `keyfit find`: the places where a pattern lies in an image.

mod search;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint};
use keyfit::Matches;
use keyfit::internal::Pose;
use keyfit_report::Lang;
use keyfit_report::json::JsonPlacement;
use search::Search;

use super::arguments::Help;
use super::{Exit, Stop, console, files, json, shading};
use crate::match_picture;
use crate::words::{common, help as topics, say, shown};

const INPUTS: [&str; 3] = ["pattern", "image", "mask"];

pub(super) fn command(help: Help) -> Command {
    let grid =
        |arg: Arg| arg.value_parser(clap::value_parser!(OsString)).value_hint(ValueHint::FilePath);
    help.command("find", topics::FIND, topics::FIND_EXAMPLES)
        .args([
            grid(help.positional("pattern", "PATTERN", topics::PATTERN))
                .required(true)
                .display_order(0),
            grid(help.positional("image", "IMAGE", topics::IMAGE)).required(true),
            grid(help.option("mask", "GRID", topics::MASK)),
            help.flag("mirror", topics::FIND_MIRROR),
            help.flag("no-turn", topics::NO_TURN),
            help.flag("count", topics::FIND_COUNT),
            help.flag("json", topics::FIND_JSON),
            help.path("png", topics::PNG),
        ])
        .args(shading::arguments(help))
}

pub(super) fn run(lang: Lang, arguments: &ArgMatches) -> Result<Exit, Stop> {
    let picture_path = arguments.get_one::<PathBuf>("png");
    if let Some(path) = picture_path {
        let inputs = INPUTS.iter().filter_map(|id| arguments.get_one::<OsString>(id));
        files::check_distinct(lang, path, inputs.map(Path::new))?;
        files::check_is_a_png(lang, path)?;
    }
    let search = Search::read(lang, arguments)?;
    let (finder, image) = (search.finder(lang, &search.pattern.grid)?, &search.image.grid);

    // The picture comes first, as a reader of the list may leave early.
    if let Some(path) = picture_path {
        let (pattern, mask) = (&search.pattern.grid, search.mask.as_ref().map(|mask| &mask.grid));
        let picture = match_picture::draw(image, pattern, mask, finder.find(image));
        let cannot_write = |error| Stop::Error(common::cannot_write(lang, Some(path), &error));
        files::write(lang, path, &picture.map_err(cannot_write)?)?;
    }

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (is_json, is_count) = (arguments.get_flag("json"), arguments.get_flag("count"));
    let count = if is_count {
        let count = finder.count(image);
        if is_json { writeln!(out, "{{\"count\":{count}}}") } else { writeln!(out, "{count}") }?;
        count
    } else {
        list(lang, &mut out, finder.find(image), is_json)?
    };
    out.flush()?;

    if count == 0 && !is_count && !is_json {
        console::say(&say!(lang, "No match.", "일치하는 곳이 없습니다."));
    }
    for doubt in search.doubts(lang, count > 0) {
        console::note(lang, &doubt);
    }
    if let Some(path) = picture_path.map(|path| shown(path)) {
        console::say(&say!(lang, "The picture is in {path}", "그림을 저장했습니다: {path}"));
    }
    Ok(if count > 0 { Exit::Yes } else { Exit::No })
}

/// Prints a line for each match, and returns how many there were.
fn list(lang: Lang, out: &mut impl Write, matches: Matches<'_>, is_json: bool) -> io::Result<u64> {
    let poses = Pose::ALL.map(|pose| pose_in_words(lang, pose));
    let mut count = 0;
    for placement in matches {
        if is_json {
            json::write_line(out, &JsonPlacement::from(placement))?;
        } else {
            let (row, col) = (placement.row, placement.col);
            let place = say!(lang, "row {row}, col {col}", "{row}행 {col}열");
            writeln!(out, "{place}, {}", poses[Pose::of(placement).index()])?;
        }
        count += 1;
    }
    Ok(count)
}

fn pose_in_words(lang: Lang, pose: Pose) -> String {
    match (pose.mirrored, pose.rotation.degrees()) {
        (false, 0) => say!(lang, "not turned", "돌리지 않음"),
        (true, 0) => say!(lang, "mirrored, not turned", "좌우로 뒤집기만 함"),
        (false, degrees) => {
            say!(lang, "turned {degrees}° clockwise", "시계 방향으로 {degrees}° 돌림")
        }
        (true, degrees) => say!(
            lang,
            "mirrored, then turned {degrees}° clockwise",
            "좌우로 뒤집은 뒤 시계 방향으로 {degrees}° 돌림"
        ),
    }
}
