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
use crate::words::{common, counted, help as topics, say};
use crate::{page, terminal};

pub(super) fn command(help: Help) -> Command {
    let lang = help.0;
    let expected = say!(
        lang,
        "ROTATION,ROW,COL such as 90,1,-1, with a rotation of 0, 90, 180 or 270",
        "90,1,-1 같은 ROTATION,ROW,COL (ROTATION은 0, 90, 180, 270)",
    );
    let at = move |text: &str| placement(text).ok_or_else(|| expected.clone());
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
        return Err(Stop::Error(say!(
            lang,
            "explain draws grids up to {MAX_SIDE} a side, and this pair has a side of {side}. `keyfit solve` takes larger ones",
            "explain은 한 변이 {MAX_SIDE}칸 이하인 격자만 그립니다. 이 입력에는 한 변이 {side}칸인 격자가 있습니다. 큰 격자는 `keyfit solve`로 푸세요",
        )));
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
            page::of_an_explanation(&ViewerData::new(&explanation, &settings)).as_bytes(),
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
        console::say(&page::was_written(lang, path));
    }
    Ok(if explanation.first.is_some() { Exit::Yes } else { Exit::No })
}

fn chosen_pair(lang: Lang, matches: &ArgMatches) -> Result<(Pair, Source), Stop> {
    let (mut pairs, source) = grids::open(lang, matches, "explain")?;
    let wanted =
        matches.get_one::<u64>("case").map(|&case| usize::try_from(case).unwrap_or(usize::MAX));
    let case = wanted.unwrap_or(1);
    let cases = pairs.by_ref().take(case - 1).count();
    let Some(pair) = pairs.next() else {
        let pairs = counted(cases, "pair");
        return Err(Stop::Error(say!(
            lang,
            "there is no case {case}: the input has {pairs}",
            "{case}번째 케이스가 없습니다. 입력에는 {cases}쌍이 있습니다",
        )));
    };
    let pair =
        pair.map_err(|error| Stop::Error(crate::words::read::in_full(lang, &source, &error)))?;
    if wanted.is_none() && pairs.has_more() {
        let note = say!(
            lang,
            "The input has several cases, and this is the first. --case 2 shows the next.",
            "입력에 케이스가 여럿 있어 첫 번째 것을 그렸습니다. 다음 것은 --case 2로 볼 수 있습니다.",
        );
        console::note(lang, &note);
    }
    Ok((pair, source))
}
