//! What the search for a fix needs of the verdicts: where each fault may be mended, and cases that tell
//! whether it has been while other steps are still wrong.
//!
//! The setup, the test and the restoring are seen only together, in whether one placement is judged
//! rightly. Here [`Step::Test`] stands for all three.

use std::collections::{BTreeMap, BTreeSet};

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::Case;

use crate::exercise::{Coverage, Exercise};
use crate::probes::Probe;
use crate::search::Lines;
use crate::sheet::Sheet;
use crate::specimens::Flaws;
use crate::{Fault, Sides, Step, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// In the order in which to mend them.
    pub tasks: Vec<Task>,
    pub exercises: Vec<Exercise>,
    /// Where each step may have a fault. A line may belong to several.
    lines: BTreeMap<Step, Lines>,
    pub right: BTreeSet<Step>,
    pub has_board: bool,
    /// The index of the node of a condition that each round tests once.
    pub condition_of_a_round: Option<usize>,
    /// The steps that were neither blamed nor shown right.
    pub doubtful: BTreeSet<Step>,
}

/// A step to mend.
#[derive(Clone, Debug)]
pub struct Task {
    pub step: Step,
    /// The steps of the report that it stands for.
    pub blamed: Vec<Step>,
    /// Not just suspected.
    pub is_certain: bool,
    /// The lines of those that are wrong, or else of the suspects.
    pub marked: BTreeSet<u32>,
    /// The likeliest of each step's.
    pub likeliest: BTreeSet<u32>,
    /// It does all that it should and more, so no code is to be added to it.
    pub does_too_much: bool,
}

/// The exercises at one size. They don't yet say whether a shortcut is taken.
pub(crate) fn exercises(sheet: &Sheet<'_>, coverage: &Coverage) -> Vec<Exercise> {
    let exercise = |case: Case| {
        let of_fits = case.fits().into_iter().map(|fit| needs_to_open(sheet, coverage, fit));
        let fewest = of_fits.min_by_key(|needs| {
            needs.iter().filter(|&step| sheet.blamed.contains_key(step)).count()
        });
        let mut needs = fewest.unwrap_or_else(|| needs_to_stay_shut(sheet, coverage, &case));
        let is_garbled = matches!(sheet.fault(Step::Turn), Some(Fault::Garbles(_)));
        needs.extend(is_garbled.then_some(Step::Turn));
        Exercise { case, needs }
    };
    coverage.cases().into_iter().filter(Case::has_grooves).map(exercise).collect()
}

fn needs_to_open(sheet: &Sheet<'_>, coverage: &Coverage, fit: Placement) -> BTreeSet<Step> {
    let Coverage { sides, poses, tried } = coverage;
    let (is_tried, has_the_pose) = (tried.contains(&fit), poses.contains(&Pose::of(fit)));
    // Where the lock is what turns, the overhanging offsets of one pose say nothing of the next.
    let has_the_offset = sides.is_within_the_lock(fit)
        && tried.iter().any(|other| (other.row, other.col) == (fit.row, fit.col));
    let is_off_centre = sheet.fault(Step::Turn) == Some(&Fault::TurnsOffCentre);
    let is_accepted = (is_tried && judges_rightly(sheet, *sides)) || leniency(sheet).is_some();
    let needs = [
        (Step::Turn, !has_the_pose || (!is_tried && is_off_centre)),
        (Step::Slide, !is_tried && (has_the_pose || !has_the_offset)),
        (Step::Test, !is_accepted),
    ];
    needs.into_iter().filter_map(|(step, is_needed)| is_needed.then_some(step)).collect()
}

fn needs_to_stay_shut(sheet: &Sheet<'_>, coverage: &Coverage, case: &Case) -> BTreeSet<Step> {
    let opens_as_posed = |pose: &Pose| {
        Case::new(&pose.apply(&case.key()), &case.lock()).is_some_and(|posed| posed.opens())
    };
    let has_too_few_bumps = case.bumps().len() < case.grooves().len();
    let is_rejected = judges_rightly(sheet, coverage.sides)
        || (has_too_few_bumps && leniency(sheet).is_some_and(|flaws| !flaws.groove_left));
    let needs = [
        (Step::Turn, coverage.poses.iter().filter(|pose| pose.mirrored).any(opens_as_posed)),
        (Step::Slide, sheet.fault(Step::Slide) == Some(&Fault::SlidesOffTheBoard)),
        (Step::Test, !is_rejected),
    ];
    needs.into_iter().filter_map(|(step, is_needed)| is_needed.then_some(step)).collect()
}

fn judges_rightly(sheet: &Sheet<'_>, sides: Sides) -> bool {
    [Step::Test, Step::Restore].into_iter().all(|step| sheet.has_passed_at(step, |at| at == sides))
}

/// What the test lets through, if that is all that is known against it.
fn leniency(sheet: &Sheet<'_>) -> Option<Flaws> {
    let is_alone = !sheet.has_evidence(Step::Setup) && !sheet.blamed.contains_key(&Step::Restore);
    match *sheet.fault(Step::Test)? {
        Fault::Accepts { collision, groove_left } if is_alone => {
            Some(Flaws { collision, groove_left })
        }
        _ => None,
    }
}

impl Plan {
    pub(crate) fn of(sheet: &mut Sheet<'_>) -> Self {
        let exercises = std::mem::take(&mut sheet.exercises);
        let lines_of = |step: Step| {
            let marked = sheet.blamed.get(&step).into_iter().flat_map(|judged| &judged.lines);
            (step, marked.copied().chain(sheet.search.lines(step)).collect())
        };

        // Each step is judged through the test, unless the key that reaches the test is garbled.
        let mut order = [Step::Test, Step::Turn, Step::Slide, Step::Shortcut];
        if matches!(sheet.fault(Step::Turn), Some(Fault::Garbles(_))) {
            order.swap(0, 1);
        }
        let task = |step: Step| {
            let blamed = sheet.blamed.values().filter(|judged| task_of(sheet, judged.step) == step);
            let blamed: Vec<_> = blamed.collect();
            let is_certain = blamed.iter().any(|judged| judged.verdict == Verdict::Wrong);
            let surest =
                blamed.iter().filter(|judged| judged.verdict == Verdict::Wrong || !is_certain);
            (!blamed.is_empty()).then(|| Task {
                step,
                blamed: blamed.iter().map(|judged| judged.step).collect(),
                is_certain,
                likeliest: surest
                    .clone()
                    .filter_map(|judged| Some(judged.span.as_ref()?.line))
                    .collect(),
                marked: surest.flat_map(|judged| &judged.lines).copied().collect(),
                does_too_much: match sheet.fault(step) {
                    Some(Fault::Poses(poses)) => {
                        Pose::all(false).iter().all(|it| poses.contains(it))
                    }
                    fault => matches!(fault, Some(Fault::WrongShortcut(_))),
                },
            })
        };
        let probes = sheet.search.probes;
        let statements =
            sheet.search.rounds.iter().flat_map(|&it| probes.parts(it, Probe::Statement));
        let first_condition = statements
            .filter_map(|it| probes.node(it).condition().filter(|_| !probes.node(it).is_loop()))
            .next();
        let is_doubtful = |step: &Step| !sheet.is_right(*step) && !sheet.blamed.contains_key(step);
        Self {
            tasks: order.into_iter().filter_map(task).collect(),
            exercises,
            lines: Step::ALL.map(lines_of).into(),
            right: Step::ALL.into_iter().filter(|&step| sheet.is_right(step)).collect(),
            has_board: sheet.has_board,
            condition_of_a_round: first_condition.map(|condition| condition.index),
            doubtful: [Step::Turn, Step::Slide, Step::Test]
                .into_iter()
                .filter(is_doubtful)
                .collect(),
        }
    }

    pub fn steps_at(&self, line: u32) -> Vec<Step> {
        self.lines
            .iter()
            .filter(|(_, lines)| lines.contains(&line))
            .map(|(&step, _)| step)
            .collect()
    }

    /// Not if the code crashed before it came to its search.
    pub fn knows_the_steps(&self) -> bool {
        self.lines.get(&Step::Slide).is_some_and(|lines| !lines.is_empty())
    }

    /// Whether it belongs to right steps alone.
    pub fn is_right_at(&self, line: u32) -> bool {
        let steps = self.steps_at(line);
        !steps.is_empty() && steps.iter().all(|step| self.right.contains(step))
    }

    pub(crate) fn renumber(&mut self, line_for: &dyn Fn(u32) -> u32) {
        let marked = self.tasks.iter_mut().flat_map(|task| [&mut task.marked, &mut task.likeliest]);
        for lines in self.lines.values_mut().chain(marked) {
            *lines = lines.iter().map(|&line| line_for(line)).collect();
        }
    }
}

/// The task that a blamed step is a part of.
fn task_of(sheet: &Sheet<'_>, step: Step) -> Step {
    let is_suspect = |step| sheet.blamed.contains_key(&step) && !sheet.is_wrong(step);
    match step {
        // One fault that may be in either.
        Step::Setup if is_suspect(Step::Slide) && !sheet.has_evidence(Step::Setup) => Step::Slide,
        Step::Setup | Step::Restore => Step::Test,
        other => other,
    }
}
