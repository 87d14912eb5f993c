//! Runs the case of a fault again with a record, and reads the fault's scene from that.

use std::collections::BTreeMap;

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_source::syntax::{Node, Role};

use crate::probes::{Probe, own_code};
use crate::rounds::{ALL_VISITS, Asked, NONE, Rounds};
use crate::scene::{Counter, NamedCell, Scene, Span};
use crate::search::{Level, Search};
use crate::value::Value;
use crate::watch::{Start, Watch};
use crate::{Evidence, Fault, Sides, Step};

/// A line that names more variables is not made clearer by all their values.
const MOST_VALUES: usize = 4;

/// With the bound of a loop, if that is what the scene points to. `line` is the likeliest of the fault's.
pub(crate) fn scene_of(
    search: &Search<'_>,
    rounds: &mut Rounds<'_>,
    step: Step,
    evidence: &Evidence,
    line: u32,
) -> Asked<(Scene, Option<Span>)> {
    let solution = search.path.first().map(|&start| search.probes.node(start).parameters());
    let lock = solution.and_then(|grids| Some(grids.get(1)?.name.clone())).unwrap_or("lock".into());
    let (mut scene, mut span, case) = (Scene { lock, ..Scene::default() }, None, evidence.case);
    let mut watch = |window| {
        let run = rounds.record(&case, window, ALL_VISITS)?;
        Ok(Watch::of(search, rounds, case, &run))
    };
    match (&evidence.fault, evidence.round) {
        (Fault::LeavesBehind, Some(round)) => {
            let watch = watch(0..round + 1)?;
            if let Some((cell, counters)) = first_leftover(search, &watch) {
                (scene.cell, scene.values) = (Some(cell), counters);
            }
        }
        (Fault::GivesUp | Fault::Method(_), _) => {}
        (_, Some(round)) => {
            let watch = watch(round..round + 1)?;
            scene.values = counters_by_round(search, &watch).remove(&round).unwrap_or_default();
            scene.cell = sum_of_two_bumps(&watch, round);
        }
        (Fault::Crashes { .. } | Fault::WrongShortcut(_) | Fault::NoCaseForNoGrooves, _) => {
            let run = rounds.record_as_it_is(&case)?;
            scene.values = numbers_on(search, &Watch::of(search, rounds, case, &run), line);
        }
        _ if matches!(step, Step::Slide | Step::Turn) && !search.rounds.is_empty() => {
            let counters = counters_by_round(search, &watch(NONE)?);
            (scene.counter, span) = short_counter(search, &counters, step, evidence).unzip();
        }
        _ => {}
    }
    Ok((scene, span.flatten()))
}

type Counters = Vec<(String, i64)>;

/// The numbers that the levels count with, the outermost first, as each round begins.
fn counters_by_round(search: &Search<'_>, watch: &Watch) -> BTreeMap<u32, Counters> {
    let passes = search.levels.iter().map(|level| level.pass).chain(search.rounds.iter().copied());
    let mut names: Vec<&str> =
        passes.flat_map(|pass| counters_of(search, pass)).map(Node::text).collect();
    names.dedup();
    let functions: Vec<usize> =
        search.spine().into_iter().map(|it| search.probes.function_of(it).index).collect();
    let (mut latest, mut by_round) = (BTreeMap::new(), BTreeMap::new());
    for moment in &watch.moments {
        let is_in_the_search = functions.contains(&moment.function);
        for (variable, value) in moment.values.iter().filter(|_| is_in_the_search) {
            if let Value::Number(number) = *value {
                latest.insert(watch.variables[*variable].name.as_str(), number);
            }
        }
        if let Some(round) = moment.rounds.checked_sub(1) {
            let known = |name: &&str| Some((name.to_string(), *latest.get(name)?));
            by_round.entry(round).or_insert_with(|| names.iter().filter_map(known).collect());
        }
    }
    by_round
}

fn counters_of<'t>(search: &Search<'t>, pass: usize) -> Vec<Node<'t>> {
    let values = search.probes.parts(pass, Probe::Value);
    values.filter(|&it| search.is_a_counter(it)).map(|it| search.probes.node(it)).collect()
}

/// For the slide: the counter that would have to go beyond its range for the evidence's placement, or else
/// the first. For the turn: its counter, if that stops early.
fn short_counter(
    search: &Search<'_>,
    counters: &BTreeMap<u32, Counters>,
    step: Step,
    evidence: &Evidence,
) -> Option<(Counter, Option<Span>)> {
    let is_its = |level: &&Level| match step {
        Step::Turn => level.dimensions == 0 && level.passes < 4,
        _ => level.dimensions > 0,
    };
    let candidate = |level: &Level, name: &str| {
        let value_in = |round: &Counters| round.iter().find(|it| it.0 == name).map(|it| it.1);
        let (least, most) = (
            counters.values().filter_map(value_in).min()?,
            counters.values().filter_map(value_in).max()?,
        );
        let pose = evidence.placement.map(Pose::of);
        let alike = evidence.placed.iter().filter(|(_, tried)| Some(Pose::of(*tried)) == pose);
        let samples: Vec<_> = alike
            .filter_map(|(round, tried)| Some((value_in(counters.get(round)?)?, *tried)))
            .collect();
        let needed = evidence.placement.and_then(|missing| value_for(&samples, missing));
        // One loop that does all the sliding may count the turns too.
        if level.dimensions == 2 && needed.is_none() {
            return None;
        }
        let needed = needed.filter(|it| step == Step::Slide && !(least..=most).contains(it));
        let head = search.probes.node(level.pass);
        let is_short = needed.is_some() || step == Step::Turn;
        // A counter that goes far enough shows nothing.
        if !is_short && (most - least + 1) as usize >= Sides::of(&evidence.case).offsets().len() {
            return None;
        }
        let bound = bound_of(head, name, needed.is_some_and(|it| it < least)).filter(|_| is_short);
        let whole = head.iterated().or(head.condition()).unwrap_or(head);
        let span = Some(bound.unwrap_or(Span::of(head.tree, whole.range())));
        Some((Counter { name: name.into(), least, most, needed }, span))
    };
    let levels = search.levels.iter().filter(is_its);
    let all = levels.flat_map(|level| {
        counters_of(search, level.pass)
            .into_iter()
            .filter_map(move |it| candidate(level, it.text()))
    });
    all.min_by_key(|(counter, _)| counter.needed.is_none())
}

/// If a counter goes in step with the row or the column of the placements that were tried, forwards or
/// backwards: its value at `missing`.
pub(crate) fn value_for(samples: &[(i64, Placement)], missing: Placement) -> Option<i64> {
    let axes: [fn(Placement) -> i32; 4] = [|it| it.row, |it| it.col, |it| -it.row, |it| -it.col];
    let &(first_value, first) = samples.first()?;
    let varies = samples.iter().any(|&(value, _)| value != first_value);
    let predicts =
        |axis: fn(Placement) -> i32, at: Placement| first_value + i64::from(axis(at) - axis(first));
    let axis = axes
        .into_iter()
        .find(|&axis| varies && samples.iter().all(|&(value, at)| predicts(axis, at) == value))?;
    Some(predicts(axis, missing))
}

/// Where the head of a loop says that a counter which goes up starts, or ends.
fn bound_of(code: Node<'_>, name: &str, is_start: bool) -> Option<Span> {
    let bounds = match code.iterated().map(Node::bare) {
        Some(range) if range.is(Role::Call) => range.arguments(),
        Some(range) => range.parts(),
        None => {
            let counter = own_code(code).find(|it| it.text() == name)?;
            counter
                .first_value()
                .filter(|it| code.contains(*it))
                .into_iter()
                .chain(code.condition())
                .collect()
        }
    };
    let bound = match bounds[..] {
        [start, _] if is_start => start,
        [end] | [_, end] if !is_start => end,
        _ => return None,
    };
    Some(Span::of(code.tree, bound.range()))
}

fn sum_of_two_bumps(watch: &Watch, round: u32) -> Option<NamedCell> {
    let mut cells =
        watch.moments.iter().filter(|it| it.rounds == round + 1).flat_map(|it| &it.cells);
    let touch = cells.find(|touch| touch.written == Some(2))?;
    let name = format!("{}[{}][{}]", watch.variables[touch.variable].name, touch.row, touch.col);
    Some(NamedCell { name, value: 2, before: None })
}

/// The first cell of a board that a round starts with and the first round didn't, and the counters of the
/// round before.
fn first_leftover(search: &Search<'_>, watch: &Watch) -> Option<(NamedCell, Counters)> {
    let lock_side = watch.case.lock_side();
    let mut first: Option<(usize, Vec<Vec<i64>>)> = None;
    for moments in
        watch.moments.chunk_by(|one, next| one.rounds == next.rounds).filter(|it| it[0].rounds > 0)
    {
        let unwritten =
            moments.iter().take_while(|it| it.cells.iter().all(|cell| cell.written.is_none()));
        let grids = unwritten
            .flat_map(|it| &it.values)
            .filter_map(|(variable, value)| Some((*variable, value.rows()?)));
        let is_the_board = |(variable, rows): &(usize, Vec<Vec<i64>>)| match &first {
            Some((board, _)) => variable == board,
            None => rows.len() > lock_side,
        };
        let (variable, rows) = grids.filter(is_the_board).last()?;
        let (_, clean) = first.get_or_insert((variable, rows.clone()));
        let cells = (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |col| (row, col)));
        for (row, col) in cells {
            let (before, value) = (*clean.get(row)?.get(col)?, rows[row][col]);
            if before != value {
                let name = format!("{}[{row}][{col}]", watch.variables[variable].name);
                let counters =
                    counters_by_round(search, watch).remove(&moments[0].rounds.checked_sub(2)?)?;
                return Some((NamedCell { name, value, before: Some(before) }, counters));
            }
        }
    }
    None
}

/// Those that `line` names, when it last ran.
fn numbers_on(search: &Search<'_>, watch: &Watch, line: u32) -> Counters {
    let last = watch
        .moments
        .iter()
        .rposition(|moment| moment.line == line && moment.start != Some(Start::Call));
    let Some(last) = last.filter(|_| !watch.is_cut) else { return Vec::new() };
    let (tree, function, values) =
        (search.probes.tree, watch.moments[last].function, watch.values_at(last));
    let number_in = |name: Node<'_>| {
        // A comprehension's own variables have no probes.
        name.variable().filter(|it| {
            !tree.node(it.binding).ancestors().any(|outer| {
                matches!(outer.role(), Role::Comprehension | Role::Lambda) && !outer.is_function()
            })
        })?;
        let is_it = |it: &crate::watch::Watched| {
            it.name == name.text() && it.function.is_none_or(|own| own == function)
        };
        match values.get(&watch.variables.iter().position(is_it)?)? {
            Value::Number(number) => Some((name.text().to_owned(), *number)),
            _ => None,
        }
    };
    let mut numbers = Counters::new();
    for number in
        tree.all(Role::Name).filter(|it| tree.line_of(it.start()) == line).filter_map(number_in)
    {
        numbers
            .extend(Some(number).filter(|it| numbers.len() < MOST_VALUES && !numbers.contains(it)));
    }
    numbers
}
