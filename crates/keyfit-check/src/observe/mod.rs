//! Shows what a solution does, for when there is no fix. It works from answers alone, so it serves
//! any language and any program.
//!
//! - A [`FitMap`] has, for each rotation and offset, whether the solution finds a fit that is only there.
//! - A [`FlawMap`] has, for each lock cell, whether it notices a flaw that is only there.
//! - A [`Trait`] is something that all the failures of a finding have in common.

mod maps;
mod patterns;
mod probes;
#[cfg(test)]
mod tests;
mod traits;

pub use maps::{FitMap, FlawMap, Mark};
pub use patterns::Pattern;
pub use probes::Flaw;
pub use traits::{Shared, Trait};

use crate::examiner::{Examiner, Symptom};
use crate::solution::Guarded;
use crate::{Clock, Finding, Outcome, Progress, Settings, Solution};

/// Larger maps would take long and not fit a screen.
const MAX_MAPPED_SIDE: usize = 5;

#[derive(Debug, Default)]
pub struct Observations {
    /// Each map is there only if it shows something that the solution gets wrong.
    pub fits: Option<FitMap>,
    pub flaws: Vec<FlawMap>,
    /// What the maps show, at a glance.
    pub patterns: Vec<Pattern>,
    /// For each finding that has no cause.
    pub shared: Vec<Option<Shared>>,
}

/// `outcome` is from a check of `solution`. `findings` are its own, with the causes that still stand.
pub fn observe<S: Solution>(
    solution: &mut S,
    outcome: &Outcome,
    findings: &[Finding],
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Observations, S::Error> {
    on_progress(Progress::Observing);
    Guarded::run(solution, |solution| {
        let mut examiner = Examiner::new(solution, clock, settings, on_progress);
        examiner.resume(outcome);
        let mut observations = Observations::default();
        for finding in findings {
            let needs_traits = finding.cause.is_none() && !finding.reply.is_timeout();
            observations.shared.push(if needs_traits {
                traits::shared_by(finding, &mut examiner)?
            } else {
                None
            });
        }

        // The maps have no lock without grooves, and a case that hangs would take long.
        let is_mappable =
            |case: &&crate::Case| case.has_grooves() && case.lock_side() <= MAX_MAPPED_SIDE;
        let answered = findings.iter().filter(|finding| !finding.reply.is_timeout());
        let failures: Vec<_> =
            answered.flat_map(|finding| &finding.failures).filter(is_mappable).collect();
        let smallest_with = |is_wanted: fn(Symptom) -> bool| {
            let has_it = |case: &&&crate::Case| {
                outcome
                    .replies
                    .get(case)
                    .and_then(|reply| Symptom::of(case, reply))
                    .is_some_and(is_wanted)
            };
            failures.iter().filter(has_it).min().map(|case| (case.key_side(), case.lock_side()))
        };
        if let Some(sides) = smallest_with(|symptom| {
            matches!(symptom, Symptom::Wrong { got: false } | Symptom::Crash { .. })
        }) {
            observations.fits = maps::of_fits(&mut examiner, sides)?;
        }
        if let Some(sides) = smallest_with(|symptom| symptom == Symptom::Wrong { got: true }) {
            observations.flaws = maps::of_flaws(&mut examiner, sides)?;
        }
        observations.patterns = patterns::of(observations.fits.as_ref(), &observations.flaws);
        Ok(observations)
    })
}
