//! Finds what a shut round can leave out without disturbing the rounds after it.
//!
//! Mostly that is its whole body. But the body may also step a counter or turn the key. The record shows
//! that: with all rounds shut, some of them start with other values than they did. The statements that
//! change those values are then *carried*, and run in every round. If the values still differ, anything
//! seen through the gate would be our own doing, and there is none.

use std::collections::BTreeSet;

use keyfit_check::protocol::{NEEDS_AN_OPEN_ROUND, STARTS_A_ROUND};
use keyfit_source::syntax::{Node, Role};

use super::baseline::VISITS;
use super::{Origin, Search};
use crate::probes::{Id, Probe, changed_within, own_code};
use crate::rounds::{Asked, Gate, NONE, Rounds, Said};

impl<'t> Search<'t> {
    /// Returns whether there is one that disturbs nothing.
    pub(super) fn set_the_gate(&mut self, rounds: &mut Rounds<'_>) -> Asked<bool> {
        self.carried.clear();
        let tests = self.tests_side_by_side();
        if tests.len() > self.rounds.len() {
            rounds.set_gate(Gate::shutting(tests));
            return Ok(self.disturbed(rounds)?.is_none());
        }
        // A `while` would never end without its body.
        let steps_by_itself =
            |&pass: &Id| self.probes.site(pass).can_skip && !self.probes.node(pass).is(Role::While);
        let handed_on = self.rounds.iter().flat_map(|&pass| self.handed_on(pass));
        let counters = handed_on.filter(|&value| self.is_a_counter(value));
        let mut needed: BTreeSet<&str> =
            counters.map(|value| self.probes.node(value).text()).collect();
        rounds.set_gate(match self.rounds.iter().all(steps_by_itself) {
            true => Gate::shutting(self.rounds.iter().copied()),
            false => self.gate_that_carries(needed.clone()),
        });
        let Some(disturbed) = self.disturbed(rounds)? else { return Ok(true) };
        needed.extend(disturbed);
        rounds.set_gate(self.gate_that_carries(needed));
        Ok(self.disturbed(rounds)?.is_none())
    }

    /// As in `if (fits(key0) || fits(key90) || …)`, where each call is a round of its own.
    fn tests_side_by_side(&self) -> Vec<Id> {
        let probes = self.probes;
        let statements = self.rounds.iter().flat_map(|&pass| probes.parts(pass, Probe::Statement));
        let is_an_else = |statement: Id| probes.parts(statement, Probe::Statement);
        let (mut tests, mut unread): (Vec<Id>, Vec<Id>) = (Vec::new(), statements.collect());
        while let Some(statement) = unread.pop() {
            tests.extend(probes.parts(statement, Probe::Condition));
            unread.extend(is_an_else(statement));
        }
        let is_in_the_path =
            |test: &Id| probes.callees(*test).iter().any(|it| self.path.contains(it));
        tests.retain(is_in_the_path);
        tests
    }

    /// What the rounds start with, beside the counters that their loops step.
    pub(crate) fn handed_on(&self, pass: Id) -> impl Iterator<Item = Id> {
        let head: Vec<Node<'t>> = own_code(self.probes.node(pass)).collect();
        let values = self.probes.parts(pass, Probe::Value);
        values.filter(move |&value| !head.contains(&self.probes.node(value)))
    }

    /// `None` if the gate changes nothing that later rounds start with. Otherwise the variables that it
    /// does, if any.
    fn disturbed(&self, rounds: &mut Rounds<'_>) -> Asked<Option<BTreeSet<&'t str>>> {
        let usual = &self.baseline;
        let shut = rounds.record(&usual.case, NONE, VISITS)?;
        let values = self.rounds.iter().flat_map(|&pass| self.handed_on(pass));
        let differs = |&value: &Id| {
            !self.is_left_behind(value) && !usual.record.agrees_with(&shut.record, value)
        };
        let names: BTreeSet<_> =
            values.filter(differs).map(|it| self.probes.node(it).text()).collect();
        let loses_rounds =
            self.rounds.iter().any(|&pass| shut.record.visits(pass) < usual.record.visits(pass));
        let ends_alike = shut.said == Said::No || (shut.said == usual.said && !shut.is_out_of_fuel);
        Ok((!names.is_empty() || loses_rounds || !ends_alike).then_some(names))
    }

    /// Whether a value holds the traces of earlier placements, which the gate is there to remove: it is made
    /// from both grids, or is a board whose cells are changed and not just moved.
    fn is_left_behind(&self, value: Id) -> bool {
        // A record writes a bump as `1` or `T`. A board that is only turned keeps the number of its bumps.
        let bumps = self.baseline.record.values(value).map(|text| text.matches(['1', 'T']).count());
        let is_spoilt = || self.holds_a_board(value) && BTreeSet::from_iter(bumps).len() > 1;
        match self.baseline.origin(value) {
            Origin::BOTH => true,
            // Such as a list of results, which are all false in the baseline.
            Origin::NEITHER => !self.is_a_counter(value),
            _ => is_spoilt(),
        }
    }

    /// Whether it is a number that changes, and is made from neither grid.
    pub(crate) fn is_a_counter(&self, value: Id) -> bool {
        let numbers: Option<BTreeSet<i64>> =
            self.baseline.record.values(value).map(|text| text.parse().ok()).collect();
        self.baseline.origin(value) == Origin::NEITHER && numbers.is_some_and(|it| it.len() > 1)
    }

    fn gate_that_carries(&mut self, mut needed: BTreeSet<&'t str>) -> Gate {
        let mut gate = Gate::new();
        self.carried.clear();
        for pass in self.rounds.clone() {
            gate.0.insert(pass, STARTS_A_ROUND);
            self.carry(pass, &mut needed, &mut gate);
        }
        gate
    }

    /// Goes backwards through the statements within `outer`, so that `needed` gains what each carried one
    /// reads. Returns whether any is carried.
    fn carry(&mut self, outer: Id, needed: &mut BTreeSet<&'t str>, gate: &mut Gate) -> bool {
        let probes = self.probes;
        let mut carries_any = false;
        for statement in probes.parts(outer, Probe::Statement).rev() {
            let code = probes.node(statement);
            let is_a_branch = probes.parts(statement, Probe::Statement).next().is_some();
            let is_carried = if is_a_branch {
                self.carry(statement, needed, gate)
            } else if code.is_jump() {
                // With no fit anywhere, it can only steer the search.
                self.baseline.is_whole && self.has_run(statement)
            } else {
                changed_within(code).iter().any(|place| needed.contains(place.text()))
            };
            if is_carried {
                let read = if is_a_branch {
                    own_code(code).collect()
                } else {
                    Vec::from_iter(code.walk())
                };
                needed.extend(
                    read.into_iter().filter(|it| self.is_local_to_a_round(*it)).map(Node::text),
                );
                self.carried.extend((!is_a_branch).then_some(statement));
            } else {
                gate.0.insert(statement, NEEDS_AN_OPEN_ROUND);
            }
            carries_any |= is_carried;
        }
        carries_any
    }

    fn is_local_to_a_round(&self, name: Node<'_>) -> bool {
        let mut handed_on = self.rounds.iter().flat_map(|&pass| self.handed_on(pass));
        name.variable().is_some() && !handed_on.any(|it| self.probes.node(it).text() == name.text())
    }
}
