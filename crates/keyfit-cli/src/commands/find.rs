//! `keyfit find`: the places where a pattern lies in an image.

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint};
use keyfit::internal::Pose;
use keyfit::{Finder, Grid, Matches};
use keyfit_read::{LoneGrid, Shading};
use keyfit_report::Lang;
use keyfit_report::json::JsonPlacement;

use super::arguments::Help;
use super::{Exit, Stop, console, files, json, shading};
use crate::match_picture::MatchPicture;
use crate::source::{Argument, Source};
use crate::words::help::Topic;
use crate::words::{common, find as words, read};

const INPUTS: [&str; 3] = ["pattern", "image", "mask"];

pub(super) fn command(help: Help) -> Command {
    let grid =
        |arg: Arg| arg.value_parser(clap::value_parser!(OsString)).value_hint(ValueHint::FilePath);
    help.command("find", Topic::Find, Topic::FindExamples)
        .args([
            grid(help.positional("pattern", "PATTERN", Topic::Pattern)).required(true),
            grid(help.positional("image", "IMAGE", Topic::Image)).required(true),
            grid(help.option("mask", "GRID", Topic::Mask)),
            help.flag("mirror", Topic::FindMirror),
            help.flag("no-turn", Topic::NoTurn),
            help.flag("count", Topic::FindCount),
            help.flag("json", Topic::FindJson),
            help.path("png", Topic::Png),
        ])
        .args(shading::arguments(help))
}

/// What to look for, where, and how.
struct Search {
    pattern: LoneGrid,
    image: LoneGrid,
    mask: Option<Grid>,
    mirror: bool,
    turn: bool,
    shading: Shading,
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
        let (pattern, mask) = (&search.pattern.grid, search.mask.as_ref());
        let picture = MatchPicture::new(image, pattern, mask, finder.find(image)).to_png();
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
        console::say(&words::no_match(lang));
    }
    if count == 0
        && let Some(hint) = search.why_no_match(lang)
    {
        console::note(lang, &hint);
    }
    if let Some(path) = picture_path {
        console::say(&words::picture_written(lang, path));
    }
    Ok(if count > 0 { Exit::Yes } else { Exit::No })
}

/// Prints a line for each match, and returns how many there were.
fn list(lang: Lang, out: &mut impl Write, matches: Matches<'_>, is_json: bool) -> io::Result<u64> {
    let poses = Pose::ALL.map(|pose| words::pose(lang, pose));
    let mut count = 0;
    for placement in matches {
        if is_json {
            json::write_line(out, &JsonPlacement::from(placement))?;
        } else {
            let place = words::place(lang, placement.row, placement.col);
            writeln!(out, "{place}, {}", poses[Pose::of(placement).index()])?;
        }
        count += 1;
    }
    Ok(count)
}

impl Search {
    fn read(lang: Lang, arguments: &ArgMatches) -> Result<Self, Stop> {
        let source =
            |id, name| Some(Source::from_argument(arguments.get_one::<OsString>(id)?, name));
        let sources = [
            source("pattern", Argument::At(1)),
            source("image", Argument::At(2)),
            source("mask", Argument::Mask),
        ];
        match sources.iter().filter(|source| **source == Some(Source::Stdin)).count() {
            1 if io::stdin().is_terminal() => console::say(&words::paste_now(lang)),
            0 | 1 => {}
            _ => return Err(Stop::Error(words::stdin_twice(lang))),
        }

        let (shading, mut grids) = (shading::given(arguments), Vec::new());
        for source in sources.iter().flatten() {
            let grid = source.grid(shading);
            let grid = grid.map_err(|error| Stop::Error(read::in_full(lang, source, &error)))?;
            for &note in &grid.notes {
                console::note(lang, &read::note_on(lang, source, note));
            }
            grids.push(grid);
        }
        shading::check_is_used(lang, shading, grids.iter().any(|grid| grid.is_picture));

        let mut grids = grids.into_iter();
        let mut required = || grids.next().expect("clap requires the pattern and the image");
        Ok(Self {
            pattern: required(),
            image: required(),
            mask: grids.next().map(|mask| mask.grid),
            mirror: arguments.get_flag("mirror"),
            turn: !arguments.get_flag("no-turn"),
            shading,
        })
    }

    fn finder<'a>(&'a self, lang: Lang, pattern: &'a Grid) -> Result<Finder<'a>, Stop> {
        let finder = Finder::new(pattern).mirror(self.mirror).turn(self.turn);
        let Some(mask) = &self.mask else { return Ok(finder) };
        finder.mask(mask).map_err(|error| Stop::Error(common::refusal(lang, &error)))
    }

    /// Names either of two common slips, if it accounts for the lack of matches.
    fn why_no_match(&self, lang: Lang) -> Option<String> {
        let (pattern, image) = (&self.pattern.grid, &self.image.grid);
        let fits = |height, width| height <= image.height() && width <= image.width();
        if !(fits(pattern.height(), pattern.width())
            || (self.turn && fits(pattern.width(), pattern.height())))
        {
            return Some(words::pattern_is_larger(lang, pattern, image));
        }
        // Dark is 1 in a picture, but the tools that make masks mostly take white for 1.
        if self.pattern.is_picture == self.image.is_picture {
            return None;
        }
        let mut opposite = pattern.clone();
        keyfit::internal::invert(&mut opposite);
        self.finder(lang, &opposite).ok()?.find(image).next()?;
        Some(words::opposite_matches(lang, self.shading.invert))
    }
}
