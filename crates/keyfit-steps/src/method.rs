//! Tells a wrong method from a slip, by running. Answers alone can't: a slide that ignores collisions
//! answers as a search for the grooves' pattern does. So each method needs the record too.

use std::collections::{BTreeMap, BTreeSet};

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::cases::{Filter, Random, Schedule};
use keyfit_check::diagnosis::Cause;
use keyfit_check::{Case, Outcome, Reply};
use keyfit_source::syntax::{Node, Role};

use crate::geometry::Cell;
use crate::marks::{last_returns, usual_lines};
use crate::probes::{Id, Probe, own_code, root};
use crate::rounds::{ALL, Asked, NONE, Rounds, Said};
use crate::search::{Origin, Search};
use crate::sheet::Sheet;
use crate::specimens::{self, Flaws};
use crate::value::{Value, marked};
use crate::{Evidence, Fault, Method, Sides, Step};

const SIDES: Sides = Sides { key: 3, lock: 4 };

/// How many pairs of cases must agree before the answer is said not to depend on their difference.
const PAIRS: usize = 40;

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
    let shifting = shifting(search, slides, if answers_so { 1 } else { SHIFTED_GRIDS });
    let mut replies =
        outcome.replies.iter().filter(|(case, _)| case.has_grooves()).map(|(_, it)| it);
    let first = replies.next();
    let is_constant =
        replies.all(|reply| Some(reply) == first) && matches!(first, Some(Reply::Answer(_)));
    let is_an_idle_nest = |site: Id| {
        let is_reached = search.probes.site(site).within.is_some_and(|it| search.has_run(it));
        search.probes.repeats(site)
            && is_reached
            && !search.has_run(site)
            && search.has_loops_within(site)
    };
    let may_have_an_unreached_test = search.probes.all().any(is_an_idle_nest);
    let method = if !shifting.is_empty() {
        Method::ShiftsInArray
    } else if is_constant
        && !may_have_an_unreached_test
        && !compares_the_grids(search)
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

/// The sites that hold `enough` keys with their cells moved, in a way that no placement on the lock has them.
fn shifting(search: &Search<'_>, slides: bool, enough: usize) -> Vec<Id> {
    let Search { probes, baseline, .. } = search;
    let (sides, bumps) = (Sides::of(&baseline.case), baseline.case.bumps());
    let frame = |side| Sides { lock: side, ..sides };
    let signed = |cells: Vec<Cell>| cells.into_iter().map(|(row, col)| (row as i64, col as i64));
    let placements =
        |side| Pose::all(false).iter().flat_map(move |&pose| frame(side).placements(pose));
    let clipped = |side| -> Vec<BTreeSet<(i64, i64)>> {
        placements(side)
            .map(|it| signed(specimens::landed(frame(side), &bumps, it)).collect())
            .collect()
    };
    let wrapped = |side| -> Vec<BTreeSet<(i64, i64)>> {
        let around =
            |it: Placement| bumps.iter().map(|&bump| frame(side).wrapped(bump, it)).collect();
        placements(side).map(|it| signed(around(it)).collect()).collect()
    };
    let has_a_negative_index = probes.all().any(|site| {
        probes.is(site, Probe::Index) && baseline.record.values(site).any(|it| it.starts_with('-'))
    });
    let known: BTreeMap<usize, _> =
        [sides.key, sides.lock].map(|side| (side, (clipped(side), wrapped(side)))).into();
    let unmoved: Vec<BTreeSet<(i64, i64)>> = Pose::all(false)
        .iter()
        .map(|pose| signed(specimens::landed(frame(sides.key), &bumps, pose.at(0, 0))).collect())
        .collect();
    let is_shifted = |text: &str, is_shifted_again: bool| {
        let Some(rows) = Value::parse(text).rows() else { return false };
        let Some((clipped, wrapped)) = known.get(&rows.len()) else { return false };
        let cells = marked(&rows, 1);
        let is_clipped = clipped.contains(&cells);
        let is_wrapped = !is_clipped && wrapped.contains(&cells) && !has_a_negative_index;
        let has_lost_some = if rows.len() == sides.lock {
            // A slide may well build the part of the key that lies on the lock.
            let is_sound = is_clipped && (!is_shifted_again || cells.len() == bumps.len());
            !slides && !is_sound && clipped.iter().any(|whole| cells.is_subset(whole))
        } else {
            is_clipped && cells.len() < bumps.len()
        };
        // A turn that is filled in line by line holds parts of the key too.
        let is_half_turned = unmoved.iter().any(|pose| cells.is_subset(pose));
        rows[0].len() == rows.len() && !is_half_turned && (is_wrapped || has_lost_some)
    };
    let holds_many = |&site: &Id| {
        let values: BTreeSet<&str> = baseline.record.values(site).collect();
        // After an inner loop a grid may be only half made.
        let is_finished = || {
            probes.site(site).within.is_some_and(|it| {
                !probes.repeats(it)
                    && search.loops_around(it).len() <= usize::from(!probes.node(it).is_loop())
            })
        };
        let is_handed_down = probes
            .site(site)
            .within
            .is_some_and(|it| probes.is(it, Probe::Pass) && calls_itself(search, it));
        let least = if is_handed_down { enough / 2 + 1 } else { enough };
        baseline.origin(site).key
            && is_finished()
            && values.into_iter().filter(|it| is_shifted(it, is_handed_down)).count() >= least
    };
    let mut sites: Vec<Id> =
        probes.all().filter(|&site| probes.is(site, Probe::Value)).filter(holds_many).collect();
    // Where it is made comes before where it is only handed on.
    sites
        .sort_by_key(|&site| probes.site(site).within.is_some_and(|it| probes.is(it, Probe::Pass)));
    sites
}

fn calls_itself(search: &Search<'_>, start: Id) -> bool {
    let calls_it = |site: Id| search.has_run(site) && search.probes.callees(site).contains(&start);
    search.probes.beneath(start).into_iter().any(calls_it)
}

/// What the variables of each name are made from.
fn origins_by_name<'t>(search: &Search<'t>) -> BTreeMap<&'t str, Origin> {
    let probes = search.probes;
    let mut origins: BTreeMap<&str, Origin> = BTreeMap::new();
    for value in probes.all().filter(|&site| probes.is(site, Probe::Value)) {
        let known = origins.entry(root(probes.node(value)).map_or("", Node::text)).or_default();
        *known = *known | search.baseline.origin(value);
    }
    origins
}

/// Whether a loop that ran goes through a list of bumps, and looks each up in the lock.
fn lays_bumps_on_the_lock(search: &Search<'_>) -> bool {
    let (probes, origins) = (search.probes, origins_by_name(search));
    let origin = |place: Node<'_>| root(place).and_then(|name| origins.get(name.text()).copied());
    let holds_points = |pass: Id| {
        let mut firsts = probes
            .parts(pass, Probe::Value)
            .filter_map(|it| search.baseline.record.values(it).next());
        firsts.any(|text| text.matches(',').count() <= 2)
    };
    probes.all().filter(|&pass| probes.repeats(pass) && holds_points(pass)).any(|pass| {
        let code = probes.node(pass);
        let reads_the_lock =
            |it: Node<'_>| it.as_cell().is_some() && origin(it) == Some(Origin::LOCK);
        code.iterated().and_then(origin).is_some_and(|it| it.key) && code.walk().any(reads_the_lock)
    })
}

fn compares_the_grids(search: &Search<'_>) -> bool {
    !comparisons(search).is_empty()
}

/// The conditions and results that were worked out, and read from both grids.
fn comparisons(search: &Search<'_>) -> Vec<Id> {
    let (probes, origins) = (search.probes, origins_by_name(search));
    let reads_both = |code: Node<'_>| {
        // What a helper is given counts only if the helper looks at it.
        let is_only_handed_on = |word: Node<'_>| {
            let call = word.parent().filter(|it| it.is(Role::Arguments)).and_then(Node::parent);
            let name = call.and_then(Node::label).map_or("", Node::text);
            code.tree.functions_called_by(name).any(|function| function.body().is_some())
        };
        let read = own_code(code).filter(|&word| !is_only_handed_on(word));
        read.filter_map(|word| origins.get(word.text()))
            .fold(Origin::NEITHER, |all, &one| all | one)
            == Origin::BOTH
    };
    let is_one = |&site: &Id| {
        let code = probes.node(site);
        let decides =
            code.walk().any(|it| it.is_comparison() || it.is(Role::Call)) && code.is(Role::Return);
        let compares = !code.walk().any(Node::is_block) && code.walk().any(Node::is_comparison);
        (probes.is(site, Probe::Condition) || decides || compares) && reads_both(code)
    };
    probes.all().filter(|&site| search.has_run(site)).filter(is_one).collect()
}

/// Whether any code runs more or less often because a key fits a lock. Two keys meet two locks, of which
/// each key opens one. What depends on one grid alone then adds up to the same in the two pairs that open
/// and in the two that don't.
fn reacts_to_a_fit(rounds: &mut Rounds<'_>, search: &Search<'_>) -> Asked<bool> {
    let shapes: [&[Cell]; 2] = [&[(0, 0), (1, 1), (2, 2)], &[(0, 1), (1, 0), (1, 1)]];
    let sides = Sides { key: 3, lock: 3 };
    let mut visits = |key: usize, lock: usize| {
        Ok(rounds.record(&sides.case(shapes[key], shapes[lock]), ALL, 1)?.record)
    };
    let (opening, shut) = ([visits(0, 0)?, visits(1, 1)?], [visits(0, 1)?, visits(1, 0)?]);
    let total = |records: &[crate::record::Record], site| {
        records.iter().map(|it| it.visits(site)).sum::<u32>()
    };
    Ok(search.probes.all().any(|site| total(&opening, site) != total(&shut, site)))
}

/// Whether its deepest loops are just the two over the cells, and no function calls itself.
fn only_goes_over_cells(search: &Search<'_>) -> bool {
    let probes = search.probes;
    let dimensions: u32 = search.levels.iter().map(|level| level.dimensions).sum();
    let has_hidden_parts = search.has_an_idle_loop()
        || probes.all().any(|site| probes.is(site, Probe::Pass) && calls_itself(search, site));
    let innermost =
        search.levels.last().map_or(0, |level| search.baseline.record.visits(level.pass));
    let is_once_for_each_pose = innermost as usize <= Pose::ALL.len() * (3 * SIDES.lock).pow(2) / 4;
    dimensions == 2
        && search.depth() <= 3
        && is_once_for_each_pose
        && !has_hidden_parts
        && compares_the_grids(search)
}

/// Whether it accepts a key that must be moved onto its grooves, and no other key with as many bumps. It
/// then slides, perhaps by a shift of bits or a search in a string, for which it needs no loops.
pub(crate) fn finds_moved_keys(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let grooves = [(2, 2), (3, 2), (3, 3)];
    let mut says = |bumps: &[Cell]| Ok(rounds.run(&SIDES.case(bumps, &grooves), ALL)?.said);
    Ok(says(&[(0, 0), (1, 0), (1, 1)])? == Said::Yes
        && says(&[(0, 0), (1, 1), (2, 2)])? == Said::No)
}

/// Whether it accepts grooves that the key makes when it is rolled over the edge, and no others that are as many.
fn wraps_around(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = Sides { key: 4, lock: 4 };
    let bumps = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)];
    let rolled = |row, col| bumps.map(|bump| sides.wrapped(bump, Pose::ALL[0].at(row, col)));
    let mut says = |grooves: &[Cell]| Ok(rounds.run(&sides.case(&bumps, grooves), ALL)?.said);
    Ok(says(&rolled(0, 3))? == Said::Yes
        && says(&rolled(2, 2))? == Said::Yes
        && says(&[(0, 0), (0, 1), (0, 2), (0, 3), (3, 0)])? == Said::No)
}

/// The larger the rectangle around the grooves, the fewer places the key has for it.
fn shrinks_with_the_grooves(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let mut count =
        |grooves: &[Cell]| Ok(rounds.run(&SIDES.case(&SIDES.key_cells(), grooves), NONE)?.reached);
    Ok(count(&[(0, 0), (2, 2)])? < count(&[(0, 0), (0, 1)])?)
}

/// Whether the answer stays the same when a case is varied so, though it is not the same for all cases.
fn ignores(rounds: &mut Rounds<'_>, vary: fn(&Case, &mut Random) -> Case) -> Asked<bool> {
    let (mut random, mut answers) = (Random::new(0), Vec::new());
    let mut has_met_a_difference = false;
    for flaws in Flaws::ALL_KINDS.into_iter().cycle().take(PAIRS) {
        // The grooves keep off the last row and column, so that they can be moved.
        let placement =
            random.pick(Pose::all(false)).at(-random.between(0, 1), -random.between(0, 1));
        let made =
            specimens::with_flaws(Sides { key: 3, lock: 3 }, placement, flaws, 30, &mut random);
        let Some(case) = made.map(|case| SIDES.case(&case.bumps(), &case.grooves())) else {
            continue;
        };
        let varied = vary(&case, &mut random);
        let said = rounds.run(&case, ALL)?.said;
        if said != rounds.run(&varied, ALL)?.said {
            return Ok(false);
        }
        has_met_a_difference |= case.opens() != varied.opens();
        answers.push(said);
    }
    Ok(has_met_a_difference && answers.contains(&Said::Yes) && answers.contains(&Said::No))
}

fn where_the_grooves_are(case: &Case, _: &mut Random) -> Case {
    let moved: Vec<Cell> =
        case.grooves().into_iter().map(|(row, col)| (row + 1, col + 1)).collect();
    SIDES.case(&case.bumps(), &moved)
}

fn all_but_the_counts(case: &Case, random: &mut Random) -> Case {
    let mut choose = |mut cells: Vec<Cell>, count: usize| -> Vec<Cell> {
        (0..count).map(|_| cells.swap_remove(random.below(cells.len()))).collect()
    };
    SIDES.case(
        &choose(SIDES.key_cells(), case.bumps().len()),
        &choose(SIDES.lock_cells(), case.grooves().len()),
    )
}

/// Whether it accepts a key that fits as it lies, and none that must be moved.
fn never_slides(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = Sides { key: 3, lock: 3 };
    let unturned = Pose::ALL[0];
    for placement in sides.placements(unturned) {
        let is_unmoved = |placement: Placement| (placement.row, placement.col) == (0, 0);
        let cases =
            specimens::needing(sides, placement, |fit| is_unmoved(fit) != is_unmoved(placement));
        if let Some(case) = cases.last()
            && (rounds.run(case, ALL)?.said == Said::Yes) != is_unmoved(placement)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The last `if` that an accepted case took, and that the shut ones never did. One in `solution` comes first.
fn saying_yes(rounds: &mut Rounds<'_>, search: &Search<'_>, outcome: &Outcome) -> Asked<Vec<Id>> {
    let is_accepted = |&(case, reply): &(&Case, &Reply)| {
        *reply == Reply::Answer(true) && case.grooves().len() > 1
    };
    let Some((case, _)) = outcome.replies.iter().find(is_accepted) else { return Ok(Vec::new()) };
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
    for other in
        Schedule::new(0, Filter::up_to(SIDES.lock)).cases().filter(Case::has_grooves).take(PAIRS)
    {
        let said = if case.is_none() { rounds.run(&other, ALL)?.said } else { break };
        case =
            Some(other).filter(|it| matches!(said, Said::Yes | Said::No) && !said.is_right_for(it));
    }
    Ok(case.map(|case| {
        let finding = outcome.findings.iter().find(|finding| finding.case == case);
        let placement = finding.and_then(|finding| finding.suspect);
        Evidence { placement, ..Evidence::plain(Fault::Method(method), case) }
    }))
}
