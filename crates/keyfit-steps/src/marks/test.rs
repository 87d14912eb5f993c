//! The lines of a wrong test. One round is recorded on the case that it misjudges and on two that differ
//! from that in one cell, and the conditions that then come out otherwise are the ones that look there.

use std::cmp::Reverse;

use keyfit::Placement;
use keyfit_check::Case;
use keyfit_source::syntax::{Node, Role};

use crate::probes::{Id, Probe};
use crate::record::Record;
use crate::rounds::{ALL, Rounds};
use crate::search::{Origin, Search, VISITS};
use crate::{Evidence, Fault, Sides, Step};

pub(super) fn lines(
    search: &Search<'_>,
    rounds: &mut Rounds<'_>,
    evidence: Option<&Evidence>,
) -> Vec<u32> {
    let never_says_yes = evidence.filter(|it| it.fault == Fault::NeverAccepts);
    let of_a_fit = never_says_yes.and_then(|it| rounds.record(&it.case, ALL, VISITS).ok());
    let lost_yes = of_a_fit.map(|run| losing_the_yes(search, &run.record)).unwrap_or_default();
    let mut record_of = |case: &Case| {
        let round = evidence?.round?;
        Some(rounds.record(case, round..round + 1, VISITS).ok()?.record)
    };
    let mut of_the_round = || {
        let Evidence { fault, case, placement, .. } = evidence?;
        let misjudged = record_of(case)?;
        if !matches!(fault, Fault::Accepts { .. }) {
            return Some(rejecting(search, &misjudged));
        }
        let (fit, flawed_otherwise) = neighbours(case, (*placement)?);
        let fit = record_of(&fit)?;
        let flawed_otherwise = flawed_otherwise.and_then(|case| record_of(&case));
        Some(accepting(search, &misjudged, &fit, flawed_otherwise.as_ref()))
    };
    let says_yes = evidence.is_some_and(|it| it.fault == Fault::SaysYesUntried);
    let last_return = says_yes.then(|| last_returns(search, &search.baseline.record));
    [lost_yes, last_return.or_else(&mut of_the_round).unwrap_or_default(), usual_lines(search)]
        .concat()
}

/// If a fit is noticed in the search's own loops: the calls that drop their result on the way back, and
/// what is done on noticing it.
fn losing_the_yes(search: &Search<'_>, of_a_fit: &Record) -> Vec<u32> {
    let probes = search.probes;
    let is_new = |&it: &Id| {
        let is_plain = probes.is(it, Probe::Statement) && search.loops_around(it).is_empty();
        is_plain && of_a_fit.has_run(it) && !search.baseline.has_ever_run(it)
    };
    let noticing: Vec<Id> =
        search.statements(Step::Test).into_iter().filter(is_new).rev().collect();
    let on_the_way = search
        .spine()
        .into_iter()
        .chain(search.parts.get(&Step::Test).cloned().unwrap_or_default());
    let drops = |&it: &Id| {
        let stands_alone =
            probes.node(it).expression().is(Role::Call) && probes.is(it, Probe::Statement);
        stands_alone
            && noticing
                .iter()
                .any(|&yes| probes.node(yes).is(Role::Return) && probes.beneath(it).contains(&yes))
    };
    search.lines_of(on_the_way.filter(drops).chain(noticing.iter().copied()))
}

/// A case that fits in `placement` with the same key, and one with the other kind of flaw in the cell in
/// which `case` has one.
fn neighbours(case: &Case, placement: Placement) -> (Case, Option<Case>) {
    let (sides, bumps, grooves) = (Sides::of(case), case.bumps(), case.grooves());
    let landed = sides.landed(&bumps, placement);
    let is_flawed = |&(_, cell): &(_, _)| landed.contains(&cell) != grooves.contains(&cell);
    let flawed_otherwise = sides.links(placement).into_iter().find(is_flawed).map(|(bump, _)| {
        let mut other_bumps = bumps.clone();
        other_bumps.retain(|&other| other != bump);
        other_bumps.extend((!bumps.contains(&bump)).then_some(bump));
        sides.case(&other_bumps, &landed)
    });
    (sides.case(&bumps, &landed), flawed_otherwise)
}

fn accepting(
    search: &Search<'_>,
    misjudged: &Record,
    fit: &Record,
    flawed_otherwise: Option<&Record>,
) -> Vec<u32> {
    let probes = search.probes;
    let says_yes = conditions(search).into_iter().rfind(|&it| {
        misjudged.has_run(it)
            && is_taken(search, misjudged, it)
            && search.loops_around(it).is_empty()
    });
    // It saw the flaw and still said yes, so what it does on seeing one is not enough.
    if let Some(noticing) = reacting(search, fit, misjudged) {
        let is_a_new_jump =
            |&it: &Id| probes.node(it).is_jump() && misjudged.has_run(it) != fit.has_run(it);
        let jump = search.statements(Step::Test).into_iter().find(is_a_new_jump);
        return search.lines_of([Some(noticing), jump, says_yes].into_iter().flatten());
    }
    // With another groove there it may look further than it did, and so not have looked there before.
    let looks_no_further = |other: &Record, it: Id| other.visits(it) <= fit.visits(it);
    let looking = flawed_otherwise
        .and_then(|other| reacting(search, fit, other).filter(|&it| looks_no_further(other, it)));
    match looking {
        // It looks at that cell, so its condition is too weak, or the key is laid on in a way that hides the flaw.
        Some(looking) => {
            let in_a_helper = !probes.callees(looking).is_empty();
            let helper = if in_a_helper { last_returns(search, misjudged) } else { Vec::new() };
            let mixing = search.lines_of(mixers(search).into_iter().take(1));
            [helper, search.lines_of([looking]), mixing, search.lines_of(says_yes)].concat()
        }
        None => {
            let busiest = busiest_condition(search, fit);
            let loops = busiest.into_iter().flat_map(|it| search.loops_around(it));
            search.lines_of(busiest.into_iter().chain(loops))
        }
    }
}

/// The condition that led a fit to a jump or to a flag, or else the one that looked at its cells.
fn rejecting(search: &Search<'_>, record: &Record) -> Vec<u32> {
    let refuses = |&condition: &Id| {
        let ends = |it: Node<'_>| it.is(Role::Return) || it.is(Role::Break) || it.is(Role::Boolean);
        let mut taken = branches(search, condition).filter(|&it| record.has_run(it));
        taken.any(|it| {
            search.probes.parts(it, Probe::Condition).next().is_none()
                && search.probes.node(it).walk().any(ends)
        })
    };
    let first = conditions(search).into_iter().filter(refuses).max_by_key(|&it| record.visits(it));
    let first = first.or_else(|| busiest_condition(search, record));
    let its_loop = first.and_then(|it| search.loops_around(it).first().copied());
    let sites = negative_indices(search, record)
        .chain(first)
        .chain(mixers(search).into_iter().take(1))
        .chain(its_loop);
    search.lines_of(sites)
}

/// The condition that judges a whole placement, and then those on its cells.
pub(crate) fn deciding_lines(search: &Search<'_>) -> Vec<u32> {
    let is_on_the_whole = |&it: &Id| search.has_run(it) && search.loops_around(it).is_empty();
    let deciding = conditions(search).into_iter().rfind(is_on_the_whole);
    [search.lines_of(deciding), usual_lines(search)].concat()
}

/// With nothing but the baseline to go by.
pub(crate) fn usual_lines(search: &Search<'_>) -> Vec<u32> {
    let record = &search.baseline.record;
    let busiest = busiest_condition(search, record);
    let its_loop = busiest.and_then(|it| search.loops_around(it).first().copied());
    let mixer = mixers(search).into_iter().next();
    // It may be what keeps some cells from the other.
    let guard = conditions(search)
        .into_iter()
        .max_by_key(|&it| record.visits(it))
        .filter(|&it| record.has_run(it));
    let last = conditions(search).into_iter().filter(|&it| record.has_run(it)).rev();
    let sites = negative_indices(search, record)
        .chain(busiest)
        .chain(mixer)
        .chain(guard)
        .chain(its_loop)
        .chain(last);
    // A test that is one expression has no condition, but its helper returns it.
    let returns =
        last_returns(search, record).into_iter().filter(|_| mixer.is_none() && its_loop.is_none());
    // The very last is the search's own, which only says that nothing was found.
    search.lines_of(sites).into_iter().chain(returns.skip(usize::from(busiest.is_some()))).collect()
}

/// Those of the test, or all if the code has no search.
fn conditions(search: &Search<'_>) -> Vec<Id> {
    let mut statements = search.statements(Step::Test);
    statements.extend(search.spine());
    let is_wanted = |&it: &Id| {
        let is_its = search.probes.site(it).within.is_some_and(|owner| statements.contains(&owner));
        search.probes.is(it, Probe::Condition) && (is_its || search.rounds.is_empty())
    };
    search.probes.all().filter(is_wanted).collect()
}

fn branches<'a>(search: &'a Search<'_>, condition: Id) -> impl Iterator<Item = Id> + 'a {
    let owner = search.probes.site(condition).within;
    owner.into_iter().flat_map(|it| search.probes.parts(it, Probe::Statement))
}

fn is_taken(search: &Search<'_>, record: &Record, condition: Id) -> bool {
    branches(search, condition).next().is_some_and(|first| record.has_run(first))
}

/// Of those that can end a placement, if any can.
fn busiest_condition(search: &Search<'_>, record: &Record) -> Option<Id> {
    let can_end = |it: Id| {
        let ends =
            |part: Node<'_>| matches!(part.role(), Role::Return | Role::Break | Role::Boolean);
        branches(search, it).any(|branch| search.probes.node(branch).walk().any(ends))
    };
    let is_on_cells = |it: Id| !search.loops_around(it).is_empty();
    let ran = conditions(search).into_iter().filter(|&it| record.has_run(it));
    ran.max_by_key(|&it| (is_on_cells(it), can_end(it), record.visits(it), it))
}

/// The innermost condition that comes out otherwise in the two runs.
fn reacting(search: &Search<'_>, one: &Record, other: &Record) -> Option<Id> {
    let reacts = |&condition: &Id| {
        let is_asked_alike = one.visits(condition) == other.visits(condition);
        let differs = |it: Id| {
            one.has_run(it) != other.has_run(it)
                || (is_asked_alike && one.visits(it) != other.visits(it))
        };
        one.has_run(condition)
            && other.has_run(condition)
            && branches(search, condition).any(differs)
    };
    let weight = |&it: &Id| (search.loops_around(it).len(), Reverse(one.visits(it)), it);
    conditions(search).into_iter().filter(reacts).max_by_key(weight)
}

/// The statements that join a cell of the key with one of the lock.
fn mixers(search: &Search<'_>) -> Vec<Id> {
    let mixes = |&it: &Id| {
        let reads_a_cell = search.probes.node(it).walk().any(|part| part.is(Role::Subscript));
        let origin = search.origin_of(it);
        reads_a_cell && (origin == Origin::BOTH || (origin.key && search.writes_a_cell(it)))
    };
    search.leaves(Step::Test).into_iter().filter(mixes).collect()
}

/// The first negative index, after its guard. Python counts it from the other end, and JavaScript finds
/// nothing there.
fn negative_indices<'a>(
    search: &'a Search<'_>,
    record: &'a Record,
) -> impl Iterator<Item = Id> + 'a {
    let statements = search.statements(Step::Test);
    let is_negative = move |&it: &Id| {
        let is_its =
            search.probes.statement_of(it).is_some_and(|owner| statements.contains(&owner));
        search.probes.is(it, Probe::Index)
            && is_its
            && record.values(it).any(|index| index.starts_with('-'))
    };
    let index = search.probes.all().find(is_negative);
    // An `if` around it that compares it has let it through.
    let guards = move |&condition: &Id| {
        index.map(|it| search.probes.node(it)).is_some_and(|index| {
            let owner = search.probes.site(condition).within.map(|it| search.probes.node(it));
            let compares_it = |it: Node<'_>| {
                it.is_comparison() && it.parts().iter().any(|side| side.text() == index.text())
            };
            owner.is_some_and(|it| it.contains(index))
                && search.probes.node(condition).walk().any(compares_it)
        })
    };
    conditions(search).into_iter().find(guards).into_iter().chain(index)
}

/// The lines of the `return`s that ran, the last first.
pub(crate) fn last_returns(search: &Search<'_>, record: &Record) -> Vec<u32> {
    let is_a_return = |&it: &Id| {
        search.probes.is(it, Probe::Statement) && search.probes.node(it).is(Role::Return)
    };
    let turning = search.statements(Step::Turn);
    let sites = record.events.iter().rev().map(|event| event.site).filter(is_a_return);
    let mut lines = search.lines_of(sites.filter(|it| !turning.contains(it)));
    lines.dedup();
    lines.truncate(2);
    lines
}
