//! How far the findings and the rest of the file favour an edit, which decides among several that
//! would all pass.

use std::collections::BTreeSet;

use keyfit_check::{Finding, Reply};
use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Kind, Node, Role, Tree, Variable};
use keyfit_steps::{Plan, Step, Task};

use crate::change::Change;
use crate::edit::{Edit, TIER_STEP};
use crate::leftovers::reads_of;
use crate::purpose::Effect;
use crate::reading::is_bound;

/// These two come off the cost. Both are less than a tier, so they only order edits that are about as likely.
const FOR_THE_CAUSE: u32 = 3;
const FOR_THE_CRASH: u32 = 2;

/// Some findings call for one edit, as a crash without grooves calls for a special case. The dearest such
/// edit is four tiers above the commonest, so taking this off has it tried before them all.
const FOR_THE_ONLY_CAUSE: u32 = 4 * TIER_STEP + 1;

/// Added for an edit that touches no marked line.
const FOR_AN_UNMARKED_LINE: u32 = 3;

/// Added for an edit to a step that was shown right. Such an edit can often make a solution pass, as a wider
/// slide does for a turn about the wrong pivot. But it mostly only makes up for the fault.
const FOR_A_RIGHT_LINE: u32 = 4 * TIER_STEP;

/// Added for a number that a right setup uses too, such as the padding's width.
const FOR_A_SHARED_NUMBER: u32 = 3 * TIER_STEP;

/// Added for a negative start where there is a board. It passes where negative indices wrap around.
const FOR_LEAVING_THE_BOARD: u32 = 3 * TIER_STEP;

/// Added for an edit that leaves a variable unread. The learner meant to use it, so it is likelier that
/// its value is wrong.
const FOR_AN_ORPHAN: u32 = 2 * TIER_STEP;

pub(crate) struct Priors<'a> {
    tree: &'a Tree,
    findings: &'a [Finding],
    plan: &'a Plan,
    marked: BTreeSet<u32>,
    /// For each number that the code computes and keeps, where it is read.
    reads: Vec<Vec<Node<'a>>>,
    /// The same, for each side of a grid that is much used.
    reads_of_sides: Vec<Vec<Node<'a>>>,
}

impl<'a> Priors<'a> {
    pub(crate) fn new(tree: &'a Tree, findings: &'a [Finding], plan: &'a Plan) -> Self {
        let marked = plan.tasks.iter().flat_map(|task| &task.marked).copied().collect();
        let is_computed = |value: usize| tree.node(value).is(Role::Binary);
        let is_a_side = |value: usize| tree.node(value).measured().is_some();
        let reads_of_each = |has_such_a_value: &dyn Fn(usize) -> bool| {
            let kept = tree.variables().iter().filter(|variable| {
                !variable.is_counter && variable.first_value.is_some_and(has_such_a_value)
            });
            kept.map(|variable| reads_of(tree, variable)).collect::<Vec<_>>()
        };
        let (reads, mut reads_of_sides) = (reads_of_each(&is_computed), reads_of_each(&is_a_side));
        reads_of_sides.retain(|reads| reads.len() > 2);
        // The same goes for `m = len(lock)`, if the file measures the lock already and the key nowhere else.
        let grids = tree.function_named(SOLUTION).map(Node::parameters).unwrap_or_default();
        let measures_of = |position: usize| {
            let is_it =
                |it: &Node<'_>| grids.get(position).is_some_and(|grid| grid.name == it.text());
            tree.nodes().filter_map(Node::measured).filter(is_it).collect::<Vec<_>>()
        };
        let of_the_key = measures_of(0);
        if !measures_of(1).is_empty() && !of_the_key.iter().any(|&it| is_bound(it)) {
            reads_of_sides.push(of_the_key);
        }
        Self { tree, findings, plan, marked, reads, reads_of_sides }
    }

    /// Code that takes the key to be as large as the lock may pass, and still has its fault.
    pub(crate) fn does_away_with_a_side(&self, edit: &Edit) -> bool {
        leaves_an_orphan(edit, &self.reads_of_sides)
    }

    pub(crate) fn cost_of(&self, edit: &Edit) -> u32 {
        let is_marked = |change: &Change| self.marked.contains(&change.line(self.tree));
        let mut cost = edit.cost;
        if !self.marked.is_empty() && !edit.changes.iter().any(is_marked) {
            cost += FOR_AN_UNMARKED_LINE;
        }
        if self.changes_a_right_step(edit) {
            cost += FOR_A_RIGHT_LINE;
        } else if edit.changes.iter().any(|change| self.sets_what_a_right_setup_reads(change)) {
            cost += FOR_A_SHARED_NUMBER;
        }
        let new = edit.reason.new.replace(' ', "");
        let is_negative = (new.starts_with('-') && new != "-1") || new.starts_with("1-");
        if self.plan.has_board && is_negative {
            cost += FOR_LEAVING_THE_BOARD;
        }
        if leaves_an_orphan(edit, &self.reads) {
            cost += FOR_AN_ORPHAN;
        }
        let discounts = self.findings.iter().map(|finding| self.discount(finding, edit));
        cost.saturating_sub(discounts.max().unwrap_or(0))
    }

    fn discount(&self, finding: &Finding, edit: &Edit) -> u32 {
        let line = Some(edit.changes[0].line(self.tree));
        let is_at_the_crash = matches!(finding.reply, Reply::Crash { line: at, .. } if at == line);
        let purpose = edit.reason.purpose;
        // A second special case above a wrong one would pass too.
        let is_unwanted =
            |task: &Task| task.does_too_much && edit.effect() == Effect::Supplies(task.step);
        let by_cause = if (purpose.sure_after)(finding) && !self.plan.tasks.iter().any(is_unwanted)
        {
            FOR_THE_ONLY_CAUSE
        } else if purpose.likely_after.iter().any(|sign| sign(finding)) {
            FOR_THE_CAUSE
        } else {
            0
        };
        by_cause + if is_at_the_crash { FOR_THE_CRASH } else { 0 }
    }

    fn changes_a_right_step(&self, edit: &Edit) -> bool {
        let is_on_a_right_line = |change: &Change| self.plan.is_right_at(change.line(self.tree));
        match edit.effect() {
            // A right line may still be too slow, or spoil the test.
            Effect::SpeedsUp | Effect::MendsTheTestFromOutside => false,
            Effect::Supplies(_) if edit.only_adds() => false,
            _ if edit.only_adds() => edit.changes.iter().all(is_on_a_right_line),
            _ => edit.changes.iter().filter(|change| !change.only_adds()).any(is_on_a_right_line),
        }
    }

    fn sets_what_a_right_setup_reads(&self, change: &Change) -> bool {
        let place = self.tree.covering(&change.range(self.tree));
        let is_set_there = |variable: &&Variable| {
            variable.first_value.is_some_and(|value| self.tree.node(value).contains(place))
        };
        let numbers = self.tree.variables().iter().filter(|it| it.kind == Kind::Number);
        let mut reads = numbers.filter(is_set_there).flat_map(|it| reads_of(self.tree, it));
        reads.any(|read| {
            let line = self.tree.line_of(read.start());
            self.plan.is_right_at(line) && self.plan.steps_at(line).contains(&Step::Setup)
        })
    }
}

/// `reads` has those of each variable.
fn leaves_an_orphan(edit: &Edit, reads: &[Vec<Node<'_>>]) -> bool {
    let is_lost = |read: &Node<'_>| {
        edit.changes.iter().any(|change| {
            matches!(change, Change::Replace { start, end, text }
                if (*start..*end).contains(&read.start()) && !text.contains(read.text()))
        })
    };
    reads.iter().any(|reads| !reads.is_empty() && reads.iter().all(is_lost))
}
