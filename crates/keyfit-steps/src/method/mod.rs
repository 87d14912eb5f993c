//! Tells a wrong method from a slip, by running. Answers alone can't: a slide that ignores collisions
//! answers as a search for the grooves' pattern does. So each method needs the record too.

mod experiments;
mod reading;
mod shifting;

use keyfit_check::cases::{Filter, Schedule};
use keyfit_check::diagnosis::Cause;
use keyfit_check::{Case, Outcome, Reply};
use keyfit_source::syntax::Role;

pub(crate) use experiments::finds_moved_keys;
use experiments::{
    all_but_the_counts, ignores, never_slides, reacts_to_a_fit, shrinks_with_the_grooves,
    where_the_grooves_are, wraps_around,
};
use reading::{
    comparisons, lays_bumps_on_the_lock, may_have_an_unreached_test, only_goes_over_cells,
};

use crate::marks::{last_returns, usual_lines};
use crate::probes::{Id, Probe};
use crate::rounds::{ALL, Asked, Rounds, Said};
use crate::search::Search;
use crate::sheet::Sheet;
use crate::{Evidence, Fault, Method, Sides, Step};

const SIDES: Sides = Sides { key: 3, lock: 4 };

/// So many are tried in search of a wrong answer, if the check has met none.
const CASES_FOR_EVIDENCE: usize = 40;

/// A wrong turn makes up to four grids, so it takes more than that to show shifting.
const SHIFTED_GRIDS: usize = 5;

/// Returns whether the method is wrong. `is_fixed`: the number of rounds depends on the sizes alone.
pub(crate) fn judge(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    outcome: &Outcome,
    is_fixed: bool,
) -> Asked<bool> {
    let search = sheet.search;
    let has_cause = |is_wanted: fn(Cause) -> bool| {
        outcome.findings.iter().filter_map(|finding| finding.cause).any(is_wanted)
    };
    let slides = is_fixed && search.has_a_slide();
    // A test that looks only within the key's size answers so too, but makes no shifted key.
    let answers_so = has_cause(|cause| matches!(cause, Cause::ShiftsInOwnFrame { .. }));
    let shifting = shifting::sites(search, slides, if answers_so { 1 } else { SHIFTED_GRIDS });
    let method = if !shifting.is_empty() {
        Method::ShiftsInArray
    } else if has_one_answer(outcome)
        && !may_have_an_unreached_test(search)
        && comparisons(search).is_empty()
        && !reacts_to_a_fit(rounds, search)?
    {
        Method::NoTest
    } else if slides
        || lays_bumps_on_the_lock(search)
        || has_cause(|cause| cause == Cause::CollisionsIgnored)
    {
        // To line a bump up with a groove and overlook collisions is a slip.
        return Ok(false);
    } else if wraps_around(rounds)? {
        Method::ShiftsInArray
    } else if !search.has_a_slide() && ignores(rounds, all_but_the_counts)? {
        Method::Counts
    } else if ignores(rounds, where_the_grooves_are)? {
        if shrinks_with_the_grooves(rounds)? { Method::Rectangle } else { Method::WholeShapes }
    } else if !search.has_a_slide()
        && !finds_moved_keys(rounds)?
        && (only_goes_over_cells(search) || never_slides(rounds)?)
    {
        Method::NoSlide
    } else {
        return Ok(false);
    };
    let evidence = evidence(rounds, outcome, method)?;
    let telling = if shifting.is_empty() { saying_yes(rounds, search, outcome)? } else { shifting };
    Ok(evidence.map(|evidence| blame(sheet, method, evidence, telling)).is_some())
}

/// To all locks with grooves.
fn has_one_answer(outcome: &Outcome) -> bool {
    let with_grooves = outcome.replies.iter().filter(|(case, _)| case.has_grooves());
    let mut replies = with_grooves.map(|(_, reply)| reply);
    let first = replies.next();
    matches!(first, Some(Reply::Answer(_))) && replies.all(|reply| Some(reply) == first)
}

/// The last `if` that an accepted case took, and that the shut ones never did. One in `solution` comes first.
fn saying_yes(rounds: &mut Rounds<'_>, search: &Search<'_>, outcome: &Outcome) -> Asked<Vec<Id>> {
    let accepted = outcome.accepted().find(|case| case.grooves().len() > 1);
    let Some(case) = accepted else { return Ok(Vec::new()) };
    let (probes, run) = (search.probes, rounds.record(case, ALL, 1)?);
    let is_new =
        |&site: &Id| probes.is(site, Probe::Statement) && !search.baseline.has_ever_run(site);
    let new = run.record.events.iter().map(|event| event.site).filter(is_new);
    let tests =
        new.filter_map(|site| probes.site(site).within).filter(|&it| probes.node(it).is(Role::If));
    Ok(Vec::from_iter(tests.max_by_key(|&test| probes.function_of(test).is_solution())))
}

/// `telling` are the sites that hold a shifted key, or else the one that says yes.
fn blame(sheet: &mut Sheet<'_>, method: Method, evidence: Evidence, telling: Vec<Id>) {
    let search = sheet.search;
    let returns = last_returns(search, &search.baseline.record);
    let sliding = search.levels.iter().find(|level| level.dimensions > 0);
    let head = search.lines_of(sliding.map(|level| level.pass));
    let (step, lines) = match method {
        Method::ShiftsInArray => {
            (Step::Slide, [search.lines_of(telling), usual_lines(search), head])
        }
        Method::NoSlide => (
            Step::Slide,
            [
                search.lines_of(search.levels.iter().map(|it| it.pass).take(2)),
                usual_lines(search),
                returns,
            ],
        ),
        Method::Rectangle | Method::WholeShapes => {
            // Without a slide, one comparison decides. A shortcut's may come before it.
            let deciding = comparisons(search).pop().filter(|_| !search.has_a_slide());
            let deciding = telling.into_iter().chain(deciding);
            (Step::Test, [search.lines_of(deciding), head, [usual_lines(search), returns].concat()])
        }
        Method::Counts | Method::NoTest => (Step::Test, [returns, usual_lines(search), head]),
    };
    sheet.wrong_at(step, lines.concat(), evidence);
}

/// A small case with grooves that it answers wrongly. `None` if there is none to show.
fn evidence(rounds: &mut Rounds<'_>, outcome: &Outcome, method: Method) -> Asked<Option<Evidence>> {
    // A lost or an overlooked bump lets through what doesn't fit. That shows these methods best.
    let shows_best =
        Reply::Answer(matches!(method, Method::Rectangle | Method::ShiftsInArray | Method::Counts));
    let is_telling = |&(case, reply): &(&Case, &Reply)| {
        case.has_grooves() && matches!(reply, Reply::Answer(_)) && !reply.is_right_for(case)
    };
    let telling = outcome.replies.iter().filter(is_telling);
    let mut case = telling.min_by_key(|&(_, reply)| *reply != shows_best).map(|(case, _)| *case);
    // A crash on a lock without grooves may have ended the check before it met one.
    let small = Schedule::new(0, Filter::up_to(SIDES.lock)).cases().filter(Case::has_grooves);
    let mut others = small.take(CASES_FOR_EVIDENCE);
    while case.is_none()
        && let Some(other) = others.next()
    {
        let said = rounds.run(&other, ALL)?.said;
        let is_wrong = matches!(said, Said::Yes | Said::No) && !said.is_right_for(&other);
        case = is_wrong.then_some(other);
    }
    Ok(case.map(|case| {
        let finding = outcome.findings.iter().find(|finding| finding.case == case);
        let placement = finding.and_then(|finding| finding.suspect);
        Evidence { placement, ..Evidence::plain(Fault::Method(method), case) }
    }))
}
