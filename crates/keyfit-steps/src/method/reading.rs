//! What the record of the baseline says of the method: which code ran, and on which of the two grids.

use std::collections::{BTreeMap, BTreeSet};

use keyfit_source::syntax::{Node, Role};

use super::SIDES;
use crate::probes::{Id, Probe, own_code, root};
use crate::search::{Origin, Search};
use crate::value::items_in;

/// Two passes over all cells of a board three times as wide as the lock. A slide would need more.
const PASSES_WITHOUT_A_SLIDE: usize = 2 * (3 * SIDES.lock).pow(2);

/// Whether code that never ran may be its test. Another fault can keep a real test from being reached.
pub(super) fn may_have_an_unreached_test(search: &Search<'_>) -> bool {
    let probes = search.probes;
    let is_a_nest_of_loops = |site: Id| probes.repeats(site) && search.has_loops_within(site);
    let joins_two_grids = |site: Id| {
        let cells = own_code(probes.node(site)).filter_map(Node::as_cell);
        let grids: BTreeSet<&str> = cells.map(|(grid, ..)| grid.text()).collect();
        probes.is(site, Probe::Statement) && grids.len() > 1
    };
    let is_passed_by = |&site: &Id| {
        !search.has_run(site) && probes.site(site).within.is_some_and(|outer| search.has_run(outer))
    };
    probes.all().filter(is_passed_by).any(|site| is_a_nest_of_loops(site) || joins_two_grids(site))
}

pub(super) fn calls_itself(search: &Search<'_>, start: Id) -> bool {
    let calls_it = |site: Id| search.has_run(site) && search.probes.callees(site).contains(&start);
    search.probes.beneath(start).into_iter().any(calls_it)
}

/// What the variables of each name are made from.
fn origins_by_name<'t>(search: &Search<'t>) -> BTreeMap<&'t str, Origin> {
    let probes = search.probes;
    let mut origins: BTreeMap<&str, Origin> = BTreeMap::new();
    for value in probes.of_kind(Probe::Value) {
        let known = origins.entry(root(probes.node(value)).map_or("", Node::text)).or_default();
        *known = *known | search.baseline.origin(value);
    }
    origins
}

/// Whether a loop that ran goes through a list of bumps, and looks each up in the lock.
pub(super) fn lays_bumps_on_the_lock(search: &Search<'_>) -> bool {
    let (probes, origins) = (search.probes, origins_by_name(search));
    let origin = |place: Node<'_>| root(place).and_then(|name| origins.get(name.text()).copied());
    let holds_points = |pass: Id| {
        let mut firsts = probes
            .parts(pass, Probe::Value)
            .filter_map(|it| search.baseline.record.values(it).next());
        // A point has a row and a column, and a row of the key has at least three cells.
        firsts.any(|text| items_in(text) <= 2)
    };
    probes.all().filter(|&pass| probes.repeats(pass) && holds_points(pass)).any(|pass| {
        let code = probes.node(pass);
        let reads_the_lock =
            |it: Node<'_>| it.as_cell().is_some() && origin(it) == Some(Origin::LOCK);
        code.iterated().and_then(origin).is_some_and(|it| it.key) && code.walk().any(reads_the_lock)
    })
}

/// The conditions and results that were worked out, and read from both grids.
pub(super) fn comparisons(search: &Search<'_>) -> Vec<Id> {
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

/// Whether its deepest loops are just the two over the cells, and no function calls itself.
pub(super) fn only_goes_over_cells(search: &Search<'_>) -> bool {
    let probes = search.probes;
    let dimensions: u32 = search.levels.iter().map(|level| level.dimensions).sum();
    let has_hidden_parts = search.has_an_idle_loop()
        || probes.of_kind(Probe::Pass).any(|site| calls_itself(search, site));
    let innermost =
        search.levels.last().map_or(0, |level| search.baseline.record.visits(level.pass));
    dimensions == 2
        && search.depth() <= 3
        && innermost as usize <= PASSES_WITHOUT_A_SLIDE
        && !has_hidden_parts
        && !comparisons(search).is_empty()
}
