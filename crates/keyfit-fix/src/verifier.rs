//! Nothing is shown on the word of a trial. The edited source is built as any other, and checked.

use std::collections::BTreeSet;
use std::time::Duration;

use keyfit_check::workshop::Workshop;
use keyfit_check::{Budget, Case, Clock, Outcome, Settings, Solution, first_failure};
use keyfit_source::SourceCode;

use crate::battery::spread;
use crate::edit::Edit;
use crate::material::Material;
use crate::{Fix, Patch};

/// The full check. It always has cases of 20×20 too.
const FULL_CHECK_TIME: Duration = Duration::from_secs(3);
const FULL_CHECK_CASES: usize = 1000;

/// How many of the cases that passed before must still pass after a partial fix.
const UNBROKEN_CASES: usize = 250;

pub(crate) struct Verifier<'a, W> {
    pub(crate) source: &'a SourceCode,
    pub(crate) outcome: &'a Outcome,
    pub(crate) material: &'a Material<'a>,
    pub(crate) workshop: &'a mut W,
    pub(crate) clock: &'a dyn Clock,
    pub(crate) settings: &'a Settings,
}

impl<W: Workshop> Verifier<'_, W> {
    /// With a seed that nothing else has used. `used` are the cases of the search. The error is a
    /// case on which the candidate fails, if it could be built.
    pub(crate) fn check_in_full(
        &mut self,
        candidate: &[usize],
        used: &BTreeSet<Case>,
    ) -> Result<Fix, Option<Box<Case>>> {
        let edited = self.source.edited(self.material.splices(candidate)).ok_or(None)?;
        let mut built = self.workshop.build(&edited.text).ok_or(None)?;
        let findings = self.outcome.findings.iter().map(|finding| finding.case);
        let settings = Settings {
            seed: self.settings.seed.wrapping_add(4),
            budget: match self.settings.budget {
                Budget::Time(_) => Budget::Time(FULL_CHECK_TIME),
                Budget::Cases(_) | Budget::OnlyFirst => Budget::Cases(FULL_CHECK_CASES),
            },
            limit: self.settings.limit,
            first: findings.chain(self.settings.first.iter().copied()).collect(),
        };
        let (asked, failure) =
            first_failure(&mut built, self.clock, &settings).map_err(|_| None)?;
        if failure.is_some() {
            return Err(failure.map(Box::new));
        }
        let is_unused =
            |case: &&Case| !used.contains(case) && !self.outcome.replies.contains_key(case);
        Ok(Fix {
            patch: self.patch(candidate, &edited),
            cases: asked.iter().filter(is_unused).count(),
        })
    }

    /// The edit must pass the cases that it is said to cure, and a sample of what passed before.
    pub(crate) fn confirm_partial(
        &mut self,
        edit: usize,
        cured: impl Iterator<Item = Case>,
    ) -> Option<Patch> {
        let edited = self.source.edited(self.material.splices(&[edit]))?;
        let mut built = self.workshop.build(&edited.text)?;
        let passed = self.outcome.replies.iter().filter(|(case, reply)| reply.is_right_for(case));
        let passed: Vec<Case> = passed.map(|(case, _)| *case).collect();
        let passes = |case: Case| {
            built.ask(&case, self.settings.limit).is_ok_and(|reply| reply.is_right_for(&case))
        };
        cured
            .chain(spread(&passed, UNBROKEN_CASES))
            .all(passes)
            .then(|| self.patch(&[edit], &edited))
    }

    fn patch(&self, candidate: &[usize], edited: &SourceCode) -> Patch {
        let mut edits: Vec<&Edit> =
            candidate.iter().map(|&edit| &self.material.edits[edit]).collect();
        edits.sort_by_key(|edit| edit.changes[0].range(self.material.tree).start);
        Patch::new(self.source, edited, edits.into_iter().map(|edit| edit.reason.clone()).collect())
    }
}
