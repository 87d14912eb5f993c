//! Goes through the candidates, the likeliest first, until one passes a full check.
//!
//! | Module | Does |
//! |---|---|
//! | `stepwise` | Tries the edits to one blamed step, on cases that the other faults can't spoil |
//! | `looking_again` | Judges the steps anew once some are mended |
//! | `climbing` | Tries several edits together, for the faults that this leaves |
//! | `accidents` | Cuts a survivor down to what it needs, and refuses one that passes by accident |
//! | `results` | Parts what was found by step |

mod accidents;
mod climbing;
mod looking_again;
mod results;
mod stepwise;

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Case, Clock, Outcome, Progress, Settings};
use keyfit_source::SourceCode;
use keyfit_steps::{Plan, Step, Steps};

use crate::battery::Battery;
use crate::edit::Tier;
use crate::material::Material;
use crate::purpose::Effect;
use crate::trials::Trials;
use crate::verifier::{Refuted, Verifier};
use crate::{Fix, Repair};

/// For the trials. Builds and full checks don't count, so that a slow compiler costs no fix.
const WORK: Duration = Duration::from_secs(12);

/// A fix would show that the method is sound after all, but there seldom is one.
const WORK_AFTER_A_WRONG_METHOD: Duration = Duration::from_millis(500);

/// Each needs a build. A language that builds slowly gets half as many.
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
    let plan = &steps.plan;
    let material = Material::new(source.language, &tree, &steps.reconciled(outcome), plan);
    let stopwatch = Stopwatch::of_work(clock);
    let Some(trials) = Trials::build(&material, workshop, settings.limit, stopwatch) else {
        return Repair { took: clock.now() - start, ..Repair::default() };
    };
    let mut search = Search {
        material: &material,
        first_plan: plan,
        plan: plan.clone(),
        trials,
        battery: Battery::new(outcome, plan, settings.seed),
        verifier: Verifier { source, outcome, material: &material, workshop, clock, settings },
        on_progress,
        mends: vec![Vec::new(); plan.tasks.len()],
        kept: Vec::new(),
        later: Vec::new(),
        looks: 0,
        failed: BTreeSet::new(),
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
type Flow<T = ()> = ControlFlow<Ending, T>;

/// Edits that have passed the cases of a task, and the steps that the task stood for.
struct Mend {
    steps: Vec<Step>,
    was_certain: bool,
    edits: Vec<usize>,
}

struct Search<'a, W: Workshop> {
    material: &'a Material<'a>,
    /// That of the learner's own code, and that of the last look.
    first_plan: &'a Plan,
    plan: Plan,
    trials: Trials<'a, W::Trial>,
    battery: Battery,
    verifier: Verifier<'a, W>,
    on_progress: &'a mut dyn FnMut(Progress),
    /// For each task of the plan, the edits that pass its cases. None until some are found.
    mends: Vec<Vec<usize>>,
    /// Those of earlier plans, and what each look at the code with them showed.
    kept: Vec<Mend>,
    later: Vec<Steps>,
    looks: usize,
    /// The candidates that have failed some case, and those that have had a full check.
    failed: BTreeSet<Vec<usize>>,
    checked: BTreeSet<Vec<usize>>,
    tried: usize,
}

impl<W: Workshop> Search<'_, W> {
    fn run(&mut self) -> Flow {
        let outcome = self.verifier.outcome;
        if outcome.is_only_slow() || self.trials.survives(&[], &mut self.battery.whole()) {
            if outcome.has_timeout() {
                return self.speed_up(&[]);
            }
            // The trial's build hides the failure, as it may when an array is overrun.
            let edits = self.material.edits_where(|edit| edit.effect() == Effect::Enlarges);
            return self.try_with_own_builds(&[], edits);
        }
        // Only a finding that points straight at an edit makes it this cheap.
        self.try_with_own_builds(
            &[],
            self.unswitchable(|edit| edit.cost < Tier::Commonest as u32),
        )?;
        self.mend_step_by_step()?;
        self.mend_the_rest()
    }

    fn kept_edits(&self) -> Vec<usize> {
        self.kept.iter().flat_map(|mend| &mend.edits).copied().collect()
    }

    fn all_edits(&self) -> Vec<usize> {
        [self.kept_edits(), self.mends.concat()].concat()
    }

    fn count_one(&mut self) -> Flow {
        if self.trials.is_out_of_time() {
            return Break(Ending::NoFix);
        }
        self.tried += 1;
        (self.on_progress)(Progress::Fixing { tried: self.tried });
        Continue(())
    }

    /// `base` with `edit`, or with less that does as well, if that passes `cases` and not by accident.
    fn try_edit(
        &mut self,
        base: &[usize],
        edit: usize,
        cases: &mut [Case],
    ) -> Flow<Option<Vec<usize>>> {
        self.count_one()?;
        let candidate = [base, &[edit]].concat();
        if !self.trials.survives(&candidate, cases) {
            self.failed.insert(candidate);
            return Continue(None);
        }
        let candidate = self.narrowed(base, edit, cases);
        let is_sound = !self.is_sabotage(&candidate, cases) && !self.trials.is_out_of_time();
        Continue(is_sound.then_some(candidate))
    }

    /// For edits that a trial can't try, such as a larger global array.
    fn try_with_own_builds(&mut self, base: &[usize], edits: Vec<usize>) -> Flow {
        // One full check is kept for what the trials may still find.
        for edit in edits.into_iter().take(self.full_checks_left().saturating_sub(1)) {
            self.count_one()?;
            self.check_in_full(&[base, &[edit]].concat())?;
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
            Err(Refuted::Wrong(case)) => self.battery.add(*case),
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
