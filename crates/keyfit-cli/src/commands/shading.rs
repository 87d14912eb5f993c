//! The options that say how pictures are read, for every command that takes grids.

use clap::{Arg, ArgMatches};
use keyfit_read::Shading;
use keyfit_report::Lang;

use super::arguments::Help;
use super::console;
use crate::words::{help as topics, say};

pub(super) fn arguments(help: Help) -> [Arg; 2] {
    [
        help.number("threshold", "N", topics::THRESHOLD, 1..=255).display_order(50),
        help.flag("invert", topics::INVERT).display_order(51),
    ]
}

pub(super) fn given(matches: &ArgMatches) -> Shading {
    Shading {
        threshold: matches.get_one::<u64>("threshold").and_then(|&level| level.try_into().ok()),
        invert: matches.get_flag("invert"),
    }
}

/// Says so if the options were given in vain.
pub(super) fn check_is_used(lang: Lang, shading: Shading, has_pictures: bool) {
    if shading != Shading::default() && !has_pictures {
        let note = say!(
            lang,
            "--threshold and --invert changed nothing: they apply to pictures, and not to text or .npy.",
            "--threshold와 --invert는 그림에만 적용되고 텍스트나 .npy에는 적용되지 않으므로, 달라진 것이 없습니다.",
        );
        console::note(lang, &note);
    }
}
