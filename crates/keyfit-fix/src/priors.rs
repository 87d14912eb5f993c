//! How far the findings and the rest of the file favour an edit, which decides among several that
//! would all pass.

use std::collections::BTreeSet;

use keyfit_check::cases::SMALL_SIDE;
use keyfit_check::diagnosis::Cause;
use keyfit_check::{Finding, Reply};
use keyfit_source::syntax::{Node, Role, Tree};
use keyfit_steps::Plan;

use crate::Slip;
use crate::change::Change;
use crate::edit::{Edit, TIER_STEP};
use crate::leftovers::reads_of;

const FOR_THE_CAUSE: u32 = 3;
const FOR_THE_CRASH: u32 = 2;

/// For a slip that is only ever the reason behind one cause. It puts a far-fetched edit just ahead
/// of the commonest.
const FOR_THE_ONLY_CAUSE: u32 = 4 * TIER_STEP + 1;

/// For an edit to no line that the report marks, or only to those that a right step needs too.
const FOR_AN_UNMARKED_LINE: u32 = 3;

/// If an edit must get rid of a variable, the fault is more likely in that variable's value.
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
        by_cause(finding, edit.reason.slip) + if is_at_the_crash { FOR_THE_CRASH } else { 0 }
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

fn by_cause(finding: &Finding, slip: Slip) -> u32 {
    use Slip::{
        Bound, Comparison, Index, Misplaced, MissingRejection, ResultDropped, Swapped, Turn,
        Variable, WrongJump,
    };
    let likely: &[Slip] = match (finding.cause, slip) {
        (_, Slip::NoGrooves) if !finding.case.has_grooves() => return FOR_THE_ONLY_CAUSE,
        (Some(Cause::JoinsCoordinates(_)), Slip::Separator) => {
            return FOR_THE_ONLY_CAUSE;
        }
        (_, Slip::TooSmall) if finding.case.lock_side() > SMALL_SIDE => {
            return FOR_THE_ONLY_CAUSE;
        }
        (Some(Cause::UnequalSizes), _) => &[Variable],
        (Some(cause), _) => match cause {
            Cause::StartsLate(_) | Cause::StopsEarly(_) | Cause::NoOverhang(_) => &[Bound],
            Cause::MissingRotations(_) => &[Bound, ResultDropped, Misplaced],
            Cause::FlipsForTurns(_) | Cause::AlsoMirrors(_) | Cause::TurnRepeatsIndex(_) => {
                &[Turn, Index, Swapped]
            }
            Cause::SlidesByKeySide(_) | Cause::ChecksKeySizedArea | Cause::TurnsByLockSide => {
                &[Variable]
            }
            Cause::CollisionsIgnored | Cause::GroovesIgnored => &[Comparison, MissingRejection],
            Cause::CollisionSkipsLine { .. } | Cause::CollisionEndsScan(_) => {
                &[WrongJump, MissingRejection]
            }
            _ => &[],
        },
        _ => &[],
    };
    if likely.contains(&slip) { FOR_THE_CAUSE } else { 0 }
}
