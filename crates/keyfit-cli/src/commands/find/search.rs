//! Reads what `find` is asked, and points out the slips that are common in asking it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::ArgMatches;
use keyfit::{Finder, Grid};
use keyfit_read::{LoneGrid, Note, Shading};
use keyfit_report::Lang;
use keyfit_report::words::read_notes;

use crate::commands::{Stop, console, shading};
use crate::source::{Argument, Source};
use crate::words::{common, read, say};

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
            1 if io::stdin().is_terminal() => console::say(&say!(
                lang,
                "Paste the grid, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).",
                "격자를 붙여 넣고 새 줄에서 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).",
            )),
            0 | 1 => {}
            _ => {
                return Err(Stop::Error(say!(
                    lang,
                    "only one of PATTERN, IMAGE and --mask can be standard input",
                    "PATTERN, IMAGE, --mask 가운데 하나에만 표준 입력을 쓸 수 있습니다",
                )));
            }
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
        let [pattern, image] =
            [pattern, image].map(|grid| format!("{}×{}", grid.height(), grid.width()));
        (!can_match).then_some(say!(
            lang,
            "The pattern ({pattern}) doesn't fit inside the image ({image}). The pattern is the first argument.",
            "패턴({pattern})이 이미지({image}) 안에 들어가지 않습니다. 첫 번째 인자가 패턴입니다.",
        ))
    }

    /// Dark is 1 in a picture, but the tools that make masks mostly take white for 1. That makes no
    /// difference between two pictures.
    fn doubt_on_tones(&self, lang: Lang, has_matches: bool) -> Option<String> {
        let (pattern, image) = (&self.pattern.grid, &self.image.grid);
        if self.pattern.is_picture == self.image.is_picture {
            return None;
        }
        if self.reads_dark_as_1(&self.image) && image.bumps() > 2 * image.grooves() {
            return Some(say!(
                lang,
                "The picture is mostly dark, and dark was read as 1. If its shapes are white on black, add --invert.",
                "그림 대부분이 어두운 색이고, 어두운 색은 1로 읽었습니다. 검은 바탕에 흰 도형이라면 --invert를 붙이세요.",
            ));
        }
        // The opposite of a solid pattern matches any background.
        if has_matches || (self.mask.is_none() && pattern.bumps().min(pattern.grooves()) == 0) {
            return None;
        }
        let mut opposite = pattern.clone();
        keyfit::internal::invert(&mut opposite);
        self.finder(lang, &opposite).ok()?.find(image).next()?;
        Some(say!(
            lang,
            "With 0 and 1 exchanged there is a match. If the picture was read the wrong way round, add or remove --invert.",
            "0과 1을 맞바꾸면 일치하는 곳이 있습니다. 그림의 두 색을 반대로 읽은 것이라면 --invert를 붙이거나 빼세요.",
        ))
    }

    fn doubt_on_mask(&self, lang: Lang) -> Option<String> {
        let mask = self.mask.as_ref()?;
        if mask.grid.bumps() == 0 {
            return Some(say!(
                lang,
                "The mask has no 1, so no cell is compared and every place matches.",
                "마스크에 1이 없어 비교할 칸이 없으므로 모든 자리가 일치합니다.",
            ));
        }
        self.reads_dark_as_1(mask).then_some(say!(
            lang,
            "The mask's dark pixels are the cells that are compared. If it marks them in white, add --invert.",
            "마스크에서 어둡게 칠한 칸만 비교합니다. 비교할 칸을 흰색으로 표시했다면 --invert를 붙이세요.",
        ))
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
            message += &say!(
                lang,
                "\nFor cells that don't matter, write 0 here, and give a --mask that has 0 for them.",
                "\n어떤 값이든 상관없는 칸은 여기에 0으로 적고, 그 칸이 0인 --mask를 함께 주세요.",
            );
        }
        Stop::Error(message)
    })?;
    for &note in &grid.notes {
        let (name, note) = (read::source_name(lang, source), read_notes::note(lang, note));
        console::note(lang, &format!("{name}: {note}"));
    }
    Ok(grid)
}
