//! An explanation as one self-contained page.
//!
//! All that the page knows is computed here and embedded as JSON: each turned key, where its cells
//! come from, and the wrong cells at every offset. The scripts beside this file only draw it.

use keyfit::{Method, Placement};
use serde::Serialize;

use crate::explain::{Explanation, PoseSurvey, survey};
use crate::messages::{Lang, explain as words};

/// Modules, each after those it imports.
const SCRIPTS: [&str; 8] = [
    include_str!("dom.js"),
    include_str!("strings.js"),
    include_str!("model.js"),
    include_str!("stage.js"),
    include_str!("trace.js"),
    include_str!("origin.js"),
    include_str!("maps.js"),
    include_str!("main.js"),
];

pub(crate) struct Settings<'a> {
    pub(crate) lang: Lang,
    /// The input's file name, or nothing.
    pub(crate) name: &'a str,
    pub(crate) method: Method,
    pub(crate) mirror: bool,
}

/// `Data` in `model.js`.
#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    name: &'a str,
    method: &'static str,
    opens: bool,
    summary: Summary,
    key: Vec<Vec<u8>>,
    lock: Vec<Vec<u8>>,
    poses: Vec<PoseSurvey>,
    /// How many of `poses` the search goes through. Any others are there for `--at`.
    searched: usize,
    /// The overlapping placement with the fewest wrong cells.
    best: Position,
    start: Position,
}

#[derive(Serialize)]
struct Summary {
    en: String,
    ko: String,
}

#[derive(Clone, Copy, Serialize)]
struct Position {
    pose: usize,
    row: i32,
    col: i32,
}

impl From<Placement> for Position {
    fn from(placement: Placement) -> Self {
        let pose = 4 * usize::from(placement.mirrored) + usize::from(placement.rotation.degrees() / 90);
        Self { pose, row: placement.row, col: placement.col }
    }
}

pub(crate) fn render(explanation: &Explanation<'_>, settings: &Settings<'_>) -> String {
    let Explanation { key, lock, shown, .. } = *explanation;
    let best = keyfit::Solver::new().mirror(settings.mirror).closest(key, lock).unwrap_or(shown);
    let summary = |lang| words::sentences(lang, explanation).join(" ");
    let data = Data {
        lang: if settings.lang == Lang::Ko { "ko" } else { "en" },
        name: settings.name,
        method: if settings.method == Method::Overlap { "overlap" } else { "board" },
        opens: explanation.first.is_some(),
        summary: Summary { en: summary(Lang::En), ko: summary(Lang::Ko) },
        key: key.to_rows(),
        lock: lock.to_rows(),
        poses: survey(key, lock, settings.mirror || shown.mirrored),
        searched: if settings.mirror { 8 } else { 4 },
        best: best.into(),
        start: if explanation.overlaps() { shown } else { best }.into(),
    };
    // With no `<` in it, no file name can end the script element. It goes in last, so that no
    // file name is taken for a placeholder either.
    let json = serde_json::to_string(&data).expect("plain data serialises").replace('<', "\\u003c");
    include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &one_script())
        .replace("/* data */", &json)
}

/// Joins the modules, as a page opened from a file can't import. Each import takes one line.
fn one_script() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
