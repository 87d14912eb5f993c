//! How far the findings and the rest of the file favour an edit, which decides among several that
//! would all pass.

use std::collections::BTreeSet;

use keyfit_check::{Finding, Reply};
use keyfit_source::syntax::{Node, Role, Tree};
use keyfit_steps::Plan;

use crate::change::Change;
use crate::edit::{Edit, TIER_STEP};
use crate::leftovers::reads_of;

/// These two come off the cost. Both are less than a tier, so they only order edits that are about as likely.
const FOR_THE_CAUSE: u32 = 3;
const FOR_THE_CRASH: u32 = 2;

/// Some findings call for one edit, as a crash without grooves calls for a special case. The dearest such
/// edit is four tiers above the commonest, so taking this off has it tried before them all.
const FOR_THE_ONLY_CAUSE: u32 = 4 * TIER_STEP + 1;

/// Added for an edit that touches no marked line. A line that a right step shares counts as unmarked.
const FOR_AN_UNMARKED_LINE: u32 = 3;

/// Added for an edit that leaves a variable unread. The learner meant to use it, so it is likelier that
/// its value is wrong.
const FOR_AN_ORPHAN: u32 = 2 * TIER_STEP;

pub(crate) struct Priors<'a> {
    tree: &'a Tree,
    findings: &'a [Finding],
    marked: BTreeSet<u32>,
    /// For each number that the code computes and keeps, where it is read.
    reads: Vec<Vec<Node<'a>>>,
}

impl<'a> Priors<'a> {
    pub(crate) fn new(tree: &'a Tree, findings: &'a [Finding], plan: &Plan) -> Self {
        let marked = plan.tasks.iter().flat_map(|task| &task.marked - &plan.shared_lines).collect();
        let is_computed = |value: usize| tree.node(value).is(Role::Binary);
        let kept = tree.variables().iter().filter(|variable| {
            !variable.is_counter && variable.first_value.is_some_and(is_computed)
        });
        let reads = kept.map(|variable| reads_of(tree, variable)).collect();
        Self { tree, findings, marked, reads }
    }

    pub(crate) fn cost_of(&self, edit: &Edit) -> u32 {
        let is_marked = |change: &Change| self.marked.contains(&change.line(self.tree));
        let mut cost = edit.cost;
        if !self.marked.is_empty() && !edit.changes.iter().any(is_marked) {
            cost += FOR_AN_UNMARKED_LINE;
        }
        if self.leaves_an_orphan(edit) {
            cost += FOR_AN_ORPHAN;
        }
        let discounts = self.findings.iter().map(|finding| self.discount(finding, edit));
        cost.saturating_sub(discounts.max().unwrap_or(0))
    }

    fn discount(&self, finding: &Finding, edit: &Edit) -> u32 {
        let line = Some(edit.changes[0].line(self.tree));
        let is_at_the_crash = matches!(finding.reply, Reply::Crash { line: at, .. } if at == line);
        let purpose = edit.reason.purpose;
        let by_cause = if (purpose.sure_after)(finding) {
            FOR_THE_ONLY_CAUSE
        } else if purpose.likely_after.iter().any(|sign| sign(finding)) {
            FOR_THE_CAUSE
        } else {
            0
        };
        by_cause + if is_at_the_crash { FOR_THE_CRASH } else { 0 }
    }

    fn leaves_an_orphan(&self, edit: &Edit) -> bool {
        let is_lost = |read: &Node<'_>| {
            edit.changes.iter().any(|change| {
                matches!(change, Change::Replace { start, end, text }
                    if (*start..*end).contains(&read.start()) && !text.contains(read.text()))
            })
        };
        self.reads.iter().any(|reads| !reads.is_empty() && reads.iter().all(is_lost))
    }
}
