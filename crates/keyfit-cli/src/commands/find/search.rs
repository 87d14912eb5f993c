//! Reads what `find` is asked, and points out the slips that are common in asking it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::ArgMatches;
use keyfit::{Finder, Grid};
use keyfit_read::{LoneGrid, Note, Shading};
use keyfit_report::Lang;

use crate::commands::{Stop, console, shading};
use crate::source::{Argument, Source};
use crate::words::{common, find as words, read};

/// What to look for, where, and how.
pub(super) struct Search {
    pub(super) pattern: LoneGrid,
    pub(super) image: LoneGrid,
    pub(super) mask: Option<LoneGrid>,
    mirror: bool,
    turn: bool,
    shading: Shading,
}

impl Search {
    pub(super) fn read(lang: Lang, arguments: &ArgMatches) -> Result<Self, Stop> {
        let source =
            |id, place| Some(Source::from_argument(arguments.get_one::<OsString>(id)?, place));
        let required = |id, position| source(id, Argument::At(position)).expect("clap requires it");
        let (pattern, image) = (required("pattern", 1), required("image", 2));
        let mask = source("mask", Argument::Mask);
        let sources = [&pattern, &image].into_iter().chain(&mask);
        match sources.filter(|source| **source == Source::Stdin).count() {
            1 if io::stdin().is_terminal() => console::say(&words::paste_now(lang)),
            0 | 1 => {}
            _ => return Err(Stop::Error(words::stdin_twice(lang))),
        }

        let shading = shading::given(arguments);
        let read = |source: &Source| read_grid(lang, source, shading, *source == pattern);
        let (mut pattern, mut image) = (read(&pattern)?, read(&image)?);
        let mask = mask.as_ref().map(read).transpose()?;
        pattern.reconcile(&mut image);
        let has_pictures =
            [&pattern, &image].into_iter().chain(&mask).any(|input| input.is_picture);
        shading::check_is_used(lang, shading, has_pictures);
        let (mirror, turn) = (arguments.get_flag("mirror"), !arguments.get_flag("no-turn"));
        Ok(Self { pattern, image, mask, mirror, turn, shading })
    }

    pub(super) fn finder<'a>(&'a self, lang: Lang, pattern: &'a Grid) -> Result<Finder<'a>, Stop> {
        let finder = Finder::new(pattern).mirror(self.mirror).turn(self.turn);
        let Some(mask) = &self.mask else { return Ok(finder) };
        finder.mask(&mask.grid).map_err(|error| Stop::Error(common::refusal(lang, &error)))
    }

    /// Signs that the search is not the one that was meant.
    pub(super) fn doubts(&self, lang: Lang, has_matches: bool) -> impl Iterator<Item = String> {
        let on_grids = self.doubt_on_size(lang).or_else(|| self.doubt_on_tones(lang, has_matches));
        on_grids.into_iter().chain(self.doubt_on_mask(lang))
    }

    fn doubt_on_size(&self, lang: Lang) -> Option<String> {
        let (pattern, image) = (&self.pattern.grid, &self.image.grid);
        let fits = |height, width| height <= image.height() && width <= image.width();
        let fits_turned = self.turn && fits(pattern.width(), pattern.height());
        let can_match = fits(pattern.height(), pattern.width()) || fits_turned;
        (!can_match).then(|| words::pattern_is_larger(lang, pattern, image))
    }

    /// Dark is 1 in a picture, but the tools that make masks mostly take white for 1. That makes no
    /// difference between two pictures.
    fn doubt_on_tones(&self, lang: Lang, has_matches: bool) -> Option<String> {
        let (pattern, image) = (&self.pattern.grid, &self.image.grid);
        if self.pattern.is_picture == self.image.is_picture {
            return None;
        }
        if self.reads_dark_as_1(&self.image) && image.bumps() > 2 * image.grooves() {
            return Some(words::mostly_dark(lang));
        }
        // The opposite of a solid pattern matches any background.
        if has_matches || (self.mask.is_none() && pattern.bumps().min(pattern.grooves()) == 0) {
            return None;
        }
        let mut opposite = pattern.clone();
        keyfit::internal::invert(&mut opposite);
        self.finder(lang, &opposite).ok()?.find(image).next()?;
        Some(words::opposite_matches(lang))
    }

    fn doubt_on_mask(&self, lang: Lang) -> Option<String> {
        let mask = self.mask.as_ref()?;
        if mask.grid.bumps() == 0 {
            return Some(words::empty_mask(lang));
        }
        self.reads_dark_as_1(mask).then(|| words::dark_cells_matter(lang))
    }

    /// Whether it is a picture that was read by the default rule, with no note that names its tones.
    fn reads_dark_as_1(&self, input: &LoneGrid) -> bool {
        let names_the_tone = |note: &Note| matches!(note, Note::BumpTone { .. });
        input.is_picture && !self.shading.invert && !input.notes.iter().any(names_the_tone)
    }
}

fn read_grid(
    lang: Lang,
    source: &Source,
    shading: Shading,
    is_pattern: bool,
) -> Result<LoneGrid, Stop> {
    let grid = source.grid(shading).map_err(|error| {
        let mut message = read::in_full(lang, source, &error);
        if is_pattern && error.problem.is_wildcard() {
            message += &words::use_a_mask(lang);
        }
        Stop::Error(message)
    })?;
    for &note in &grid.notes {
        console::note(lang, &read::note_on(lang, source, note));
    }
    Ok(grid)
}
