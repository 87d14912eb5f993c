//! What can be seen in the maps at a glance, so that it can be said in a sentence too.

use keyfit::Rotation;

use super::{FitMap, Flaw, FlawMap, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    FindsNoFit,
    NoFitAtRotations(Vec<Rotation>),
    /// Offsets at which it finds no fit at any rotation.
    NoFitAtRows(Vec<i32>),
    NoFitAtColumns(Vec<i32>),
    /// It finds only fits whose row equals their column.
    FitsOnlyOnDiagonal,
    /// None of the above: it always finds `found` of the `all` fits.
    MissesSomeFits {
        found: usize,
        all: usize,
    },
    NeverNotices(Flaw),
    /// Lock rows, or columns, in which it never notices that flaw.
    BlindInRows(Flaw, Vec<i32>),
    BlindInColumns(Flaw, Vec<i32>),
    NoticesOnlyOnDiagonal(Flaw),
    SometimesOverlooks(Flaw),
}

pub(super) fn of(fits: Option<&FitMap>, flaws: &[FlawMap]) -> Vec<Pattern> {
    fits.map(in_fits).into_iter().flatten().chain(flaws.iter().flat_map(in_flaws)).collect()
}

/// A mark, with its row and its column.
type Spot = (i32, i32, Mark);

fn spots(marks: &[Vec<Mark>], first: i32) -> Vec<Spot> {
    let rows = (first..).zip(marks);
    let all = rows
        .flat_map(|(row, marks)| (first..).zip(marks).map(move |(col, &mark)| (row, col, mark)));
    all.filter(|&(.., mark)| mark != Mark::Untested).collect()
}

/// Whether there are any, and the solution answered wrongly at each.
fn all_missed<'a>(spots: impl IntoIterator<Item = &'a Spot>) -> bool {
    let mut spots = spots.into_iter().peekable();
    spots.peek().is_some() && spots.all(|&(.., mark)| mark == Mark::Never)
}

/// The rows, and the columns, in which all is missed.
fn missed_lines(spots: &[Spot]) -> [Vec<i32>; 2] {
    let axes: [fn(&Spot) -> i32; 2] = [|spot| spot.0, |spot| spot.1];
    axes.map(|axis| {
        let mut lines: Vec<i32> = spots.iter().map(axis).collect();
        lines.sort_unstable();
        lines.dedup();
        lines.retain(|&line| all_missed(spots.iter().filter(|spot| axis(spot) == line)));
        lines
    })
}

fn is_lone_diagonal(spots: &[Spot]) -> bool {
    let found_on_it = spots
        .iter()
        .filter(|&&(row, col, mark)| row == col && mark == Mark::Always)
        .map(|spot| spot.0);
    found_on_it.clone().min() != found_on_it.max()
        && all_missed(spots.iter().filter(|(row, col, _)| row != col))
}

fn in_fits(map: &FitMap) -> Vec<Pattern> {
    let by_turn: Vec<(Rotation, Vec<Spot>)> = map
        .turns
        .iter()
        .map(|(rotation, marks)| (*rotation, spots(marks, map.offsets.start)))
        .collect();
    let all: Vec<Spot> = by_turn.iter().flat_map(|(_, spots)| spots).copied().collect();
    if all_missed(&all) {
        return vec![Pattern::FindsNoFit];
    }
    let mut patterns = Vec::new();
    let dead: Vec<Rotation> = by_turn
        .iter()
        .filter(|(_, spots)| all_missed(spots))
        .map(|(rotation, _)| *rotation)
        .collect();
    if !dead.is_empty() {
        patterns.push(Pattern::NoFitAtRotations(dead));
    }
    let [rows, cols] = missed_lines(&all);
    if is_lone_diagonal(&all) {
        patterns.push(Pattern::FitsOnlyOnDiagonal);
    } else {
        patterns.extend((!rows.is_empty()).then_some(Pattern::NoFitAtRows(rows)));
        patterns.extend((!cols.is_empty()).then_some(Pattern::NoFitAtColumns(cols)));
    }
    if patterns.is_empty() {
        let found = all.iter().filter(|&&(.., mark)| mark == Mark::Always).count();
        patterns.push(Pattern::MissesSomeFits { found, all: all.len() });
    }
    patterns
}

fn in_flaws(map: &FlawMap) -> Vec<Pattern> {
    let (flaw, all) = (map.flaw, spots(&map.marks, 0));
    let [rows, cols] = missed_lines(&all);
    if all_missed(&all) {
        return vec![Pattern::NeverNotices(flaw)];
    }
    if is_lone_diagonal(&all) {
        return vec![Pattern::NoticesOnlyOnDiagonal(flaw)];
    }
    let mut patterns = Vec::new();
    patterns.extend((!rows.is_empty()).then_some(Pattern::BlindInRows(flaw, rows)));
    patterns.extend((!cols.is_empty()).then_some(Pattern::BlindInColumns(flaw, cols)));
    if patterns.is_empty()
        && all.iter().any(|&(.., mark)| matches!(mark, Mark::Sometimes | Mark::Never))
    {
        patterns.push(Pattern::SometimesOverlooks(flaw));
    }
    patterns
}
