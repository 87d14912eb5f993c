//! Goes through the candidates, the likeliest first, until one passes a full check.
//!
//! | Module | Does |
//! |---|---|
//! | `queue` | Says which candidate is next, and follows the edits that help |
//! | `standing` | Measures whether an edit helps |
//! | `looking_again` | Judges the steps anew once some are mended |
//! | `accidents` | Cuts a survivor down to what it needs, and refuses one that passes by accident |
//! | `results` | Parts what was found by step |

mod accidents;
mod looking_again;
mod queue;
mod results;
mod standing;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Clock, Outcome, Progress, Settings};
use keyfit_source::SourceCode;
use keyfit_steps::{Plan, Step, Steps, Verdict};

use crate::battery::Battery;
use crate::change::Change;
use crate::edit::{Edit, Tier};
use crate::material::Material;
use crate::purpose::Effect;
use crate::trials::Trials;
use crate::verifier::{Refuted, Verifier};
use crate::{Fix, Repair};
use queue::Branch;
use standing::Panel;

/// For the trials. Builds and full checks don't count, so that a slow compiler costs no fix.
const WORK: Duration = Duration::from_secs(12);

/// A fix would show that the method is sound after all, but there seldom is one.
const WORK_AFTER_A_WRONG_METHOD: Duration = Duration::from_millis(800);

/// Each of them needs a build. A language that builds slowly gets half as many.
const MAX_FULL_CHECKS: usize = 4;

/// Looks for edits to `source` that make it pass. `outcome` and `steps` are from its check.
pub fn find_fix<W: Workshop>(
    source: &SourceCode,
    outcome: &Outcome,
    steps: &Steps,
    workshop: &mut W,
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Repair {
    let start = clock.now();
    on_progress(Progress::Fixing { tried: 0 });
    let Some(tree) = source.tree() else { return Repair::default() };
    let material = Material::new(source.language, &tree, &steps.reconciled(outcome), steps);
    let stopwatch = Stopwatch::of_work(clock);
    let Some(trials) = Trials::build(&material, workshop, settings.limit, stopwatch) else {
        return Repair { took: clock.now() - start, ..Repair::default() };
    };
    let can_be_shown = |change: &Change| {
        let range = change.range(&tree);
        source.is_as_written(range.start) && source.is_as_written(range.end)
    };
    let mut search = Search {
        material: &material,
        edits: material
            .edits_where(|it| !it.is_about_speed() && it.changes.iter().all(can_be_shown)),
        steps,
        plan: steps.plan.clone(),
        seen_alone: BTreeMap::new(),
        trials,
        panel: Panel::new(),
        battery: Battery::new(outcome, settings.seed),
        verifier: Verifier { source, outcome, material: &material, workshop, clock, settings },
        on_progress,
        branches: Vec::new(),
        waiting_fix: None,
        checked: BTreeSet::new(),
        tried: 0,
    };
    search.trials.allow(if steps.wrong_method().is_some() {
        WORK_AFTER_A_WRONG_METHOD
    } else {
        WORK
    });
    let ending = search.run().break_value().unwrap_or(Ending::NoFix);
    let repair = search.results(ending);
    Repair { took: clock.now() - start, ..repair }
}

enum Ending {
    Fixed(Vec<usize>, Box<Fix>),
    /// These edits give right answers, and no edit makes them come in time.
    StillSlow(Vec<usize>),
    NoFix,
}

/// `Break` ends the search.
type Flow = ControlFlow<Ending>;

struct Search<'a, W: Workshop> {
    material: &'a Material<'a>,
    /// Those that are tried on each branch.
    edits: Vec<usize>,
    steps: &'a Steps,
    /// That of `steps`, unless only the fixed code shows which lines are which step.
    plan: Plan,
    /// The step of each edit whose fault has been seen with no other beside it.
    seen_alone: BTreeMap<usize, Step>,
    trials: Trials<'a, W::Trial>,
    battery: Battery,
    panel: Panel,
    verifier: Verifier<'a, W>,
    on_progress: &'a mut dyn FnMut(Progress),
    branches: Vec<Branch>,
    /// With the cost at which its turn comes.
    waiting_fix: Option<(u32, Vec<usize>)>,
    /// The candidates that have had a full check.
    checked: BTreeSet<Vec<usize>>,
    tried: usize,
}

impl<W: Workshop> Search<'_, W> {
    fn run(&mut self) -> Flow {
        let outcome = self.verifier.outcome;
        if outcome.is_only_slow() {
            return self.speed_up(&[]);
        }
        self.start_the_first_branch();
        if self.branches[0].loss == 0 {
            match self.trials.first_failure(&mut self.battery.all) {
                Some(case) => self.add_to_the_panel(case),
                None if outcome.has_timeout() => return self.speed_up(&[]),
                // The trial's build hides the failure, as it may when an array is overrun.
                None => {
                    let edits = self.material.edits_where(|it| it.effect() == Effect::Enlarges);
                    return self.try_with_own_builds(edits.into_iter().map(|it| vec![it]));
                }
            }
        }
        // Only a finding that points straight at an edit makes it this cheap.
        let sure = self.unswitchable(|edit| edit.cost < Tier::Commonest as u32);
        self.try_with_own_builds(sure.into_iter().map(|it| vec![it]))?;
        self.try_up_to(Tier::FarFetched as u32)?;
        if self.steps.wrong_method().is_some() {
            return self.try_up_to(u32::MAX);
        }
        // An edit that needs its own build gets few tries. So it goes on top of what mends the other steps.
        for edit in self.unswitchable(|edit| edit.is_within(Tier::Occasional)) {
            let is_for_others = |it: &Branch| {
                it.edits.iter().all(|&other| {
                    self.mends_a_wrong_step(other) && self.step_of(other) != self.step_of(edit)
                })
            };
            let base =
                self.best_branch(is_for_others).map_or(&[][..], |at| &self.branches[at].edits);
            self.try_with_own_builds([[base, &[edit]].concat()])?;
        }
        self.try_up_to(u32::MAX)
    }

    fn mends_a_wrong_step(&self, edit: usize) -> bool {
        self.step_of(edit).is_some_and(|step| self.steps.verdict_on(step) == Verdict::Wrong)
    }

    fn count_one(&mut self) {
        self.tried += 1;
        (self.on_progress)(Progress::Fixing { tried: self.tried });
    }

    /// The edits outside all functions, which one build can't hold beside the others.
    fn unswitchable(&self, is_wanted: impl Fn(&Edit) -> bool) -> Vec<usize> {
        let tree = self.material.tree;
        let is_outside = |change: &Change| tree.covering(&change.range(tree)).statement().is_none();
        let mut edits = self
            .material
            .edits_where(|edit| is_wanted(edit) && edit.changes.iter().any(is_outside));
        edits.retain(|&edit| !self.trials.holds(edit));
        edits
    }

    /// For edits that a trial can't try, such as a larger global array.
    fn try_with_own_builds(&mut self, candidates: impl IntoIterator<Item = Vec<usize>>) -> Flow {
        // One full check is kept for what the trials may still find.
        for candidate in candidates.into_iter().take(self.full_checks_left().saturating_sub(1)) {
            self.count_one();
            self.check_in_full(&candidate)?;
        }
        Continue(())
    }

    fn full_checks_left(&self) -> usize {
        let builds_slowly = self.material.dialect.language.builds_slowly;
        let most = if builds_slowly { MAX_FULL_CHECKS / 2 } else { MAX_FULL_CHECKS };
        most.saturating_sub(self.checked.len())
    }

    /// If the search goes on, the battery has gained the case on which the candidate failed.
    fn check_in_full(&mut self, candidate: &[usize]) -> Flow {
        if self.checked.contains(candidate) {
            return Continue(());
        }
        if self.full_checks_left() == 0 {
            return Break(Ending::NoFix);
        }
        match self.verify(candidate) {
            Ok(fix) => return Break(Ending::Fixed(candidate.to_vec(), Box::new(fix))),
            Err(Refuted::TooSlow) => return self.speed_up(candidate),
            Err(Refuted::Wrong(case)) => self.battery.all.push(*case),
            Err(Refuted::Unbuilt) => {}
        }
        Continue(())
    }

    fn verify(&mut self, candidate: &[usize]) -> Result<Fix, Refuted> {
        (self.on_progress)(Progress::CheckingFix);
        self.checked.insert(candidate.to_vec());
        let Self { trials, verifier, .. } = self;
        trials.stopwatch.pause_for(|| verifier.check_in_full(candidate, &trials.asked))
    }

    /// Small cases can't tell whether an edit is fast enough. So all those for speed are made at once,
    /// and get one full check.
    fn speed_up(&mut self, candidate: &[usize]) -> Flow {
        let mut faster = candidate.to_vec();
        for edit in self.material.edits_where(|edit| edit.is_about_speed()) {
            // One that overlaps another, as its twin does, is left out.
            if self.material.with_fuel(&[&faster[..], &[edit]].concat()).is_some() {
                faster.push(edit);
                self.tried += 1;
            }
        }
        if faster != candidate
            && let Ok(fix) = self.verify(&faster)
        {
            return Break(Ending::Fixed(faster, Box::new(fix)));
        }
        Break(Ending::StillSlow(candidate.to_vec()))
    }
}
