//! The arguments that `solve` and `explain` share: the grids and the rules.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::{Arg, ArgMatches, ValueHint};
use keyfit::internal::{METHODS, method_named};
use keyfit::{Method, Solver};
use keyfit_read::{Pairs, Problem};
use keyfit_report::Lang;

use super::arguments::Help;
use super::{Stop, console, shading};
use crate::source::{Argument, Source};
use crate::words::help as topics;
use crate::words::{read, say};

pub(super) fn arguments(help: Help) -> impl Iterator<Item = Arg> {
    let grids = help.positional("grids", "GRIDS", topics::GRIDS).num_args(0..=2);
    let of_pairs = [
        grids.value_parser(clap::value_parser!(OsString)).value_hint(ValueHint::FilePath),
        help.flag("mirror", topics::MIRROR),
        help.flag("allow-outside", topics::ALLOW_OUTSIDE),
        help.choice("method", "METHOD", topics::METHOD, METHODS.map(|(_, name)| name)),
    ];
    of_pairs.into_iter().chain(shading::arguments(help))
}

pub(super) fn method(matches: &ArgMatches) -> Method {
    matches.get_one::<String>("method").and_then(|name| method_named(name)).unwrap_or_default()
}

pub(super) fn solver(matches: &ArgMatches) -> Solver {
    Solver::new()
        .mirror(matches.get_flag("mirror"))
        .allow_outside(matches.get_flag("allow-outside"))
        .method(method(matches))
}

/// The pairs that the arguments give, and the source in which any later error lies.
pub(super) fn open(
    lang: Lang,
    matches: &ArgMatches,
    command: &str,
) -> Result<(Pairs, Source), Stop> {
    let arguments = matches.get_many::<OsString>("grids").unwrap_or_default();
    let mut sources: Vec<Source> = arguments
        .zip(1..)
        .map(|(argument, position)| Source::from_argument(argument, Argument::At(position)))
        .collect();
    if sources.is_empty() {
        if io::stdin().is_terminal() {
            return Err(Stop::Error(say!(
                lang,
                "no grids were given. Type one of these:\n  \
                 keyfit {command} \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"\n  \
                 keyfit {command} case.txt\n  \
                 keyfit {command} -        then paste, and end with Ctrl-D (Windows: Ctrl-Z, Enter)",
                "열쇠와 자물쇠가 없습니다. 다음 중 하나처럼 입력하세요.\n  \
                 keyfit {command} \"[[0,0,0],[1,0,0],[0,1,1]]\" \"[[1,1,1],[1,1,0],[1,0,1]]\"\n  \
                 keyfit {command} case.txt\n  \
                 keyfit {command} -        붙여 넣은 뒤 Ctrl-D (Windows는 Ctrl-Z, Enter)",
            )));
        }
        sources.push(Source::Stdin);
    } else if sources == [Source::Stdin] && io::stdin().is_terminal() {
        console::say(&say!(
            lang,
            "Paste the key and the lock, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).",
            "열쇠와 자물쇠를 붙여 넣고 새 줄에서 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).",
        ));
    }
    let shading = shading::given(matches);
    let pairs = match &sources[..] {
        [Source::Stdin, Source::Stdin] => {
            return Err(Stop::Error(say!(
                lang,
                "standard input can't be both KEY and LOCK. Give one `-` to read a pair from it",
                "표준 입력을 KEY와 LOCK에 함께 쓸 수 없습니다. 한 쌍을 읽으려면 `-` 하나만 주세요",
            )));
        }
        [key, lock] => key.pair_with(lock, shading),
        _ => sources[0].shaded_pairs(shading).map_err(|error| (&sources[0], error)),
    };
    let pairs = pairs.map_err(|(source, error)| {
        let mut message = read::in_full(lang, source, &error);
        if error.problem == Problem::ExtraGrid {
            message += &say!(
                lang,
                "\nKEY and LOCK hold one grid each. Give a file with both as the only argument.",
                "\nKEY와 LOCK에는 격자가 하나씩만 있어야 합니다. 둘 다 든 파일은 그것 하나만 인자로 주세요.",
            );
        }
        Stop::Error(message)
    })?;
    shading::check_is_used(lang, shading, pairs.has_pictures());
    Ok((pairs, sources.swap_remove(0)))
}
