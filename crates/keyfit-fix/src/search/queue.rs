//! Tries the candidates in one order, the cheapest first.
//!
//! A *branch* is the code with some edits, on top of which each other edit is tried in turn. The first branch
//! has no edits. An edit that brings a branch nearer to being right is a *lead*, and starts a branch of its
//! own. So three faults take three short searches, and not one through all triples.
//!
//! What a branch's next candidate costs is the cost of its last edit, plus the branch's *handicap*.

use std::ops::ControlFlow::Continue;

use keyfit_check::Case;
use keyfit_check::cases::MAX_SIDE;
use keyfit_check::workshop::Workshop;

use super::standing::Grade;
use super::{Flow, Search};
use crate::edit::TIER_STEP;

const MOST_EDITS: usize = 4;

/// A larger case would take too long to ask of each candidate.
const LARGEST_FOR_THE_PANEL: usize = MAX_SIDE * 2 / 3;

/// The doubts about a lead. A true mend mostly cures all the cases of one kind, and breaks no other.
const FOR_CURING_NO_GROUP: u32 = 3;
const FOR_BREAKING_A_CASE: u32 = 2 * TIER_STEP + 2;
const FOR_A_LAVISH_LEAD: u32 = 3;
const MOST_DOUBT: u32 = 6 * TIER_STEP;

/// An edit that was seen to help is far likelier to be right than its cost says, so that is divided by this.
const DISCOUNT_FOR_HELPING: u32 = 3;

const FOR_EACH_BRANCH_AHEAD: u32 = TIER_STEP + 1;

/// A fix that may only cover up the fault waits so much longer, in case another comes.
const FOR_A_DOUBTFUL_FIX: u32 = 2 * TIER_STEP;

pub(super) struct Branch {
    pub(super) edits: Vec<usize>,
    /// For each case of the panel.
    pub(super) grades: Vec<Grade>,
    pub(super) loss: usize,
    /// The position of the branch that it is a lead of.
    pub(super) parent: Option<usize>,
    /// How unlike a true mend its edits look, which is a part of its handicap.
    doubt: u32,
    handicap: u32,
    /// The edits that are still to be tried on top of it, each with its cost, the cheapest last.
    untried: Vec<(u32, usize)>,
}

impl<W: Workshop> Search<'_, W> {
    pub(super) fn start_the_first_branch(&mut self) {
        self.trials.load(&[]);
        let grades = self.panel.cases.iter().map(|it| Grade::of(&mut self.trials, it)).collect();
        self.start_a_branch(Vec::new(), grades, None, 0);
    }

    fn start_a_branch(
        &mut self,
        edits: Vec<usize>,
        grades: Vec<Grade>,
        parent: Option<usize>,
        doubt: u32,
    ) {
        let loss = self.panel.loss(&grades);
        let mended: Vec<_> = edits.iter().filter_map(|&edit| self.step_of(edit)).collect();
        let with_its_cost = |&edit: &usize| (self.material.edits[edit].cost_beside(&mended), edit);
        let mut untried: Vec<_> = self.edits.iter().map(with_its_cost).collect();
        untried.sort_unstable_by(|one, other| other.cmp(one));
        self.branches.push(Branch { edits, grades, loss, parent, doubt, handicap: 0, untried });
        self.set_the_handicaps();
    }

    /// Goes on until each candidate that is left costs more than `most`.
    pub(super) fn try_up_to(&mut self, most: u32) -> Flow {
        loop {
            let next_cost = |it: &Branch| Some(it.untried.last()?.0 + it.handicap);
            let costs =
                self.branches.iter().enumerate().filter_map(|(at, it)| Some((next_cost(it)?, at)));
            let next = costs.min().filter(|_| !self.trials.is_out_of_time());
            let cost = next.map_or(u32::MAX, |(cost, _)| cost);
            if let Some((_, fix)) = self.waiting_fix.take_if(|(due, _)| *due <= cost) {
                self.check_in_full(&fix)?;
            } else if let Some((cost, at)) = next.filter(|_| cost <= most) {
                self.try_the_next_edit(at, cost)?;
            } else {
                return Continue(());
            }
        }
    }

    /// The one that has come nearest to being right, of those that are wanted.
    pub(super) fn best_branch(&self, is_wanted: impl Fn(&Branch) -> bool) -> Option<usize> {
        let wanted = (0..self.branches.len()).filter(|&at| is_wanted(&self.branches[at]));
        wanted.min_by_key(|&at| (self.branches[at].loss, self.branches[at].doubt))
    }

    /// A branch waits behind each that has come nearer with no more edits and hardly more doubt.
    fn set_the_handicaps(&mut self) {
        for at in 1..self.branches.len() {
            let Branch { loss, ref edits, doubt, .. } = self.branches[at];
            let is_ahead = |it: &&Branch| {
                it.loss < loss && it.edits.len() <= edits.len() && it.doubt <= doubt + TIER_STEP
            };
            let ahead = self.branches.iter().filter(is_ahead).count() as u32;
            self.branches[at].handicap = doubt + FOR_EACH_BRANCH_AHEAD * ahead;
        }
    }

    fn try_the_next_edit(&mut self, at: usize, cost: u32) -> Flow {
        let Some((own_cost, edit)) = self.branches[at].untried.pop() else { return Continue(()) };
        let candidate = [&self.branches[at].edits[..], &[edit]].concat();
        if !self.trials.load(&candidate) {
            return Continue(());
        }
        self.count_one();
        let may_lead = candidate.len() < MOST_EDITS;
        let loss_to_beat = if may_lead { self.branches[at].loss.max(1) } else { 1 };
        let before = &self.branches[at].grades;
        let Some(mut grades) = self.panel.grades_if_better(&mut self.trials, before, loss_to_beat)
        else {
            return Continue(());
        };
        if self.panel.loss(&grades) == 0 {
            let Some(case) = self.trials.first_failure(&mut self.battery.all) else {
                return self.finish(candidate, cost);
            };
            if case.lock_side() > LARGEST_FOR_THE_PANEL {
                return Continue(());
            }
            self.add_to_the_panel(case);
            grades.push(Grade::Wrong);
        }
        if may_lead {
            self.follow(at, candidate, own_cost, grades);
        }
        Continue(())
    }

    /// `case` shows a fault that the panel didn't.
    pub(super) fn add_to_the_panel(&mut self, case: Case) {
        self.panel.add_a_group(&[case]);
        for branch in &mut self.branches {
            self.trials.load(&branch.edits);
            branch.grades.push(Grade::of(&mut self.trials, &case));
            branch.loss = self.panel.loss(&branch.grades);
        }
        self.set_the_handicaps();
    }

    /// Starts a branch for `lead`, unless that is too doubtful or another answers just as it does.
    fn follow(&mut self, parent: usize, lead: Vec<usize>, cost: u32, grades: Vec<Grade>) {
        let Branch { grades: before, doubt, .. } = &self.branches[parent];
        let is_broken = |(old, new): (&Grade, &Grade)| *old == Grade::Right && *new != Grade::Right;
        let for_its_effect = match before.iter().zip(&grades).any(is_broken) {
            false if self.panel.cures_a_group(before, &grades) => 0,
            true if self.panel.says_yes_wrongly(&grades) => FOR_BREAKING_A_CASE,
            // A mended test loses the cases that had opened by luck.
            _ => FOR_CURING_NO_GROUP,
        };
        let mut doubt = doubt + cost / DISCOUNT_FOR_HELPING + for_its_effect;
        if doubt > MOST_DOUBT {
            return;
        }
        let is_known = |search: &Self, doubt| {
            search
                .branches
                .iter()
                .any(|it| it.grades == grades && it.doubt <= doubt && it.edits.len() <= lead.len())
        };
        if !is_known(self, doubt) && !self.is_sabotage(&lead, &mut self.panel.passed(&grades)) {
            doubt += if self.is_lavish(&lead) { FOR_A_LAVISH_LEAD } else { 0 };
            if !is_known(self, doubt) {
                self.start_a_branch(lead, grades, Some(parent), doubt);
            }
        }
    }

    /// `candidate` has passed the whole battery.
    fn finish(&mut self, candidate: Vec<usize>, cost: u32) -> Flow {
        let cases = &mut [&self.panel.cases[..], &self.battery.all].concat();
        let fewest = self.fewest_edits(&candidate, cases);
        if self.is_sabotage(&fewest, cases) {
            return Continue(());
        }
        // A part of it passes too, but cheaper candidates than that part may still be untried.
        let must_wait = fewest != candidate || self.is_lavish(&candidate);
        let candidate = self.narrowed(fewest, cases);
        match must_wait {
            // Past the deadline every trial fails, so the tests above have shown nothing.
            _ if self.trials.is_out_of_time() => {}
            true => _ = self.waiting_fix.get_or_insert((cost + FOR_A_DOUBTFUL_FIX, candidate)),
            false => self.check_in_full(&candidate)?,
        }
        Continue(())
    }
}
