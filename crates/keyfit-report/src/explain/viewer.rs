//! All that `web/viewer` knows of a pair: each turned key, where its cells come from, and the wrong
//! cells at every offset. The viewer only draws it.

use keyfit::internal::Pose;
use keyfit::{Method, Placement, Solver};
use serde::Serialize;

use super::survey::{PoseSurvey, survey};
use super::{CellState, Explanation};
use crate::{Lang, words};

pub struct ViewerSettings<'a> {
    pub lang: Lang,
    /// The input's file name, or nothing.
    pub name: &'a str,
    pub method: Method,
    pub mirror: bool,
}

/// `Data` in the viewer's `model.js`.
#[derive(Serialize)]
pub struct ViewerData {
    lang: Lang,
    name: String,
    /// The textbook method that is shown first.
    method: String,
    opens: bool,
    summary: Summary,
    key: Vec<Vec<u8>>,
    lock: Vec<Vec<u8>>,
    states: States,
    poses: Vec<PoseSurvey>,
    /// How many of `poses` the search goes through. Any others are there for a chosen placement.
    searched: usize,
    /// With the key off the lock: the grooves left, and whether the lock opens even so.
    grooves: usize,
    #[serde(rename = "opensOutside")]
    opens_outside: bool,
    /// The first fit, or else the overlapping placement with the fewest wrong cells. This and `start`
    /// may be off the lock.
    best: Position,
    start: Position,
}

#[derive(Serialize)]
struct Summary {
    en: String,
    ko: String,
}

/// Tables that are indexed by cells.
#[derive(Serialize)]
struct States {
    /// By the key's cell, then the lock's.
    over: [[Option<CellState>; 2]; 2],
    /// By the key's cell.
    beyond: [Option<CellState>; 2],
}

#[derive(Clone, Copy, Serialize)]
struct Position {
    pose: usize,
    row: i32,
    col: i32,
}

impl From<Placement> for Position {
    fn from(placement: Placement) -> Self {
        Self { pose: Pose::of(placement).index(), row: placement.row, col: placement.col }
    }
}

impl ViewerData {
    pub fn new(explanation: &Explanation, settings: &ViewerSettings<'_>) -> Self {
        let Explanation { key, lock, shown, .. } = explanation;
        let closest = || Solver::new().mirror(settings.mirror).closest(key, lock).ok();
        let best = explanation.first.or_else(closest).unwrap_or(*shown);
        let summary = |lang| words::explain::sentences(lang, explanation).join(" ");
        let method = if settings.method == Method::Fast { Method::Board } else { settings.method };
        let cells = [Some(false), Some(true)];
        Self {
            lang: settings.lang,
            name: settings.name.to_owned(),
            method: method.to_string(),
            opens: explanation.first.is_some(),
            summary: Summary { en: summary(Lang::En), ko: summary(Lang::Ko) },
            key: key.to_rows(),
            lock: lock.to_rows(),
            states: States {
                over: cells.map(|key| cells.map(|lock| CellState::of(key, lock))),
                beyond: cells.map(|key| CellState::of(key, None)),
            },
            poses: survey(key, lock, settings.mirror || shown.mirrored),
            searched: Pose::all(settings.mirror).len(),
            best: best.into(),
            start: (*shown).into(),
            grooves: lock.grooves(),
            opens_outside: explanation
                .first
                .is_some_and(|first| !super::overlaps(key, lock, first)),
        }
    }
}
