//! How far the findings and the rest of the file favour an edit, which decides among several that
//! would all pass.

use keyfit_check::{Finding, Reply};
use keyfit_source::SOLUTION;
use keyfit_source::syntax::{Kind, Node, Role, Tree, Variable};
use keyfit_steps::{Judged, Plan, Step, Steps, Verdict};

use crate::change::Change;
use crate::edit::{Edit, TIER_STEP, Tier};
use crate::leftovers::reads_of;
use crate::purpose::Effect;
use crate::reading::is_bound;

/// This comes off the cost. It is less than a tier, so it only orders edits that are about as likely.
const FOR_THE_CRASH: u32 = 2;

/// Some findings call for one edit, as a crash without grooves calls for a special case. The dearest such
/// edit is four tiers above the commonest, so taking this off has it tried before them all.
const FOR_THE_ONLY_CAUSE: u32 = 4 * TIER_STEP + 1;

/// Added by how far an edit is from where a fault was seen. An unlikely edit to a marked line comes before
/// a likely one elsewhere, which may only make up for the fault.
const FOR_A_SUSPECTS_LINE: u32 = 2;
const FOR_WHAT_A_MARKED_LINE_READS: u32 = 3;
const FOR_AN_UNMARKED_LINE: u32 = TIER_STEP + 2;
const FOR_AN_UNBLAMED_STEP: u32 = 2 * TIER_STEP;

/// An edit to a step that was shown right can often make a solution pass, as a wider slide does for a turn
/// about the wrong pivot.
const FOR_A_RIGHT_STEP: u32 = 4 * TIER_STEP;

/// Added where a step does too much, and the edit takes nothing away. Code that also tries the mirrored key
/// would pass if the mirroring became a fifth turn, and a wrong shortcut if a right one came before it.
const FOR_KEEPING_TOO_MUCH: u32 = 3 * TIER_STEP;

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
    blamed: Vec<&'a Judged>,
    /// For each number that the code computes and keeps, where it is read.
    reads: Vec<Vec<Node<'a>>>,
    /// The same, for each variable that holds a grid's side and is read more than once.
    reads_of_sides: Vec<Vec<Node<'a>>>,
}

impl<'a> Priors<'a> {
    pub(crate) fn new(tree: &'a Tree, findings: &'a [Finding], steps: &'a Steps) -> Self {
        let is_computed = |value: usize| tree.node(value).is(Role::Binary);
        let is_a_side = |value: usize| tree.node(value).measured().is_some();
        let reads_of_each = |has_such_a_value: &dyn Fn(usize) -> bool| {
            let kept = tree.variables().iter().filter(|variable| {
                !variable.is_counter && variable.first_value.is_some_and(has_such_a_value)
            });
            kept.map(|variable| reads_of(tree, variable)).collect::<Vec<_>>()
        };
        let (reads, mut reads_of_sides) = (reads_of_each(&is_computed), reads_of_each(&is_a_side));
        reads_of_sides.retain(|reads| reads.len() > 1);
        // Turning `m = len(key)` into `m = len(lock)` does away with the key's side too, if nothing else measures it.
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
        let (plan, blamed) = (&steps.plan, steps.blamed().collect());
        Self { tree, findings, plan, blamed, reads, reads_of_sides }
    }

    /// Code that takes the key to be as large as the lock may pass, and still has its fault.
    pub(crate) fn does_away_with_a_side(&self, edit: &Edit) -> bool {
        leaves_an_orphan(edit, &self.reads_of_sides)
    }

    pub(crate) fn weigh(&self, edit: &mut Edit) {
        let mut cost = edit.cost;
        if self.changes_a_right_step(edit) {
            cost += FOR_A_RIGHT_STEP;
        } else {
            edit.distances =
                self.blamed.iter().map(|it| (it.step, self.distance(edit, it))).collect();
            cost += edit.distances.iter().map(|&(_, distance)| distance).min().unwrap_or(0);
            if edit.changes.iter().any(|change| self.sets_what_a_right_setup_reads(change)) {
                cost += FOR_A_SHARED_NUMBER;
            }
        }
        if self.blamed.iter().any(|judged| self.keeps_too_much(edit, judged)) {
            cost += FOR_KEEPING_TOO_MUCH;
        }
        if self.plan.has_board && is_a_negative_start(&edit.reason.new) {
            cost += FOR_LEAVING_THE_BOARD;
        }
        if leaves_an_orphan(edit, &self.reads) {
            cost += FOR_AN_ORPHAN;
        }
        let discounts = self.findings.iter().map(|finding| self.discount(finding, edit));
        edit.cost = cost.saturating_sub(discounts.max().unwrap_or(0));
    }

    /// From the fault of one step.
    fn distance(&self, edit: &Edit, judged: &Judged) -> u32 {
        let lines = || edit.changes.iter().map(|change| change.line(self.tree));
        let is_meant_for_it = match edit.effect() {
            Effect::Supplies(step) => step == judged.step,
            effect => effect == Effect::MendsTheTestFromOutside && judged.step == Step::Test,
        };
        // A constant at the top of the file is in no step, and may serve any.
        let may_serve_it = |line: u32| {
            let owners = self.plan.steps_at(line);
            owners.is_empty() || owners.contains(&judged.step)
        };
        let sets_what_is_marked = |change: &Change| {
            lines_reading(self.tree, change).iter().any(|line| judged.lines.contains(line))
        };
        let is_on_the_likeliest =
            judged.span.as_ref().is_some_and(|it| lines().any(|line| line == it.line));
        let distance = if is_meant_for_it || lines().any(|line| judged.lines.contains(&line)) {
            let doubt = if judged.verdict == Verdict::Wrong { 0 } else { FOR_A_SUSPECTS_LINE };
            doubt + u32::from(!is_meant_for_it && !is_on_the_likeliest)
        } else if edit.changes.iter().any(sets_what_is_marked) {
            FOR_WHAT_A_MARKED_LINE_READS
        } else if lines().any(may_serve_it) {
            FOR_AN_UNMARKED_LINE
        } else {
            return FOR_AN_UNBLAMED_STEP;
        };
        // One edit to lines of two steps mostly mends one line, and changes the other to match its fault.
        let strays =
            |it: &Change| matches!(it, Change::Replace { .. }) && !may_serve_it(it.line(self.tree));
        let is_astray =
            edit.changes.iter().all(|it| !it.only_adds()) && edit.changes.iter().any(strays);
        if is_astray && !is_meant_for_it { FOR_AN_UNBLAMED_STEP } else { distance }
    }

    fn keeps_too_much(&self, edit: &Edit, judged: &Judged) -> bool {
        let takes_away =
            matches!(edit.effect(), Effect::RemovesAStatement | Effect::RemovesACondition);
        let mends_a_shortcut =
            judged.step == Step::Shortcut && edit.is_within(Tier::Common) && !edit.only_adds();
        let is_near = self.distance(edit, judged) < FOR_AN_UNBLAMED_STEP;
        judged.does_too_much() && is_near && !takes_away && !mends_a_shortcut
    }

    fn discount(&self, finding: &Finding, edit: &Edit) -> u32 {
        let line = Some(edit.changes[0].line(self.tree));
        let is_at_the_crash = matches!(finding.reply, Reply::Crash { line: at, .. } if at == line);
        let purpose = edit.reason.purpose;
        // A second special case above a wrong one would pass too.
        let is_unwanted =
            |it: &&Judged| it.does_too_much() && edit.effect() == Effect::Supplies(it.step);
        let by_cause = if (purpose.sure_after)(finding) && !self.blamed.iter().any(is_unwanted) {
            FOR_THE_ONLY_CAUSE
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
        let is_of_a_right_setup = |line: u32| {
            self.plan.is_right_at(line) && self.plan.steps_at(line).contains(&Step::Setup)
        };
        lines_reading(self.tree, change).into_iter().any(is_of_a_right_setup)
    }
}

/// As `-m` and `1 - m` are. A plain `-1` is mostly a step or a result.
fn is_a_negative_start(code: &str) -> bool {
    let code = code.replace(' ', "");
    (code.starts_with('-') && code != "-1") || code.starts_with("1-")
}

/// The lines that read a variable, other than a grid, whose first value is changed.
pub(crate) fn lines_reading(tree: &Tree, change: &Change) -> Vec<u32> {
    let place = tree.covering(&change.range(tree));
    let is_set_there = |variable: &&Variable| {
        variable.kind != Kind::Grid
            && variable.first_value.is_some_and(|value| tree.node(value).contains(place))
    };
    let reads = tree.variables().iter().filter(is_set_there).flat_map(|it| reads_of(tree, it));
    reads.map(|read| tree.line_of(read.start())).collect()
}

/// Whether the edit removes every read of some variable. `reads` has those of each.
fn leaves_an_orphan(edit: &Edit, reads: &[Vec<Node<'_>>]) -> bool {
    let is_lost = |read: &Node<'_>| {
        edit.changes.iter().any(|change| {
            matches!(change, Change::Replace { start, end, text }
                if (*start..*end).contains(&read.start()) && !text.contains(read.text()))
        })
    };
    reads.iter().any(|reads| !reads.is_empty() && reads.iter().all(is_lost))
}
