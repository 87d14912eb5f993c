//! Nothing is shown on the word of a trial. The edited source is built as any other, and checked.

use std::collections::BTreeSet;
use std::time::Duration;

use keyfit_check::workshop::Workshop;
use keyfit_check::{Budget, Case, Clock, Crash, Outcome, Reply, Settings, first_failure};
use keyfit_source::SourceCode;

use crate::edit::Edit;
use crate::material::Material;
use crate::{Fix, Patch, leftovers};

/// The full check. However little gets done in its time, it has 100 cases and some of 20×20.
const FULL_CHECK_TIME: Duration = Duration::from_secs(1);
const FULL_CHECK_CASES: usize = 1000;

pub(crate) struct Verifier<'a, W> {
    pub(crate) source: &'a SourceCode,
    pub(crate) outcome: &'a Outcome,
    pub(crate) material: &'a Material<'a>,
    pub(crate) workshop: &'a mut W,
    pub(crate) clock: &'a dyn Clock,
    pub(crate) settings: &'a Settings,
}

pub(crate) enum Refuted {
    Unbuilt,
    Wrong(Box<Case>),
    TooSlow,
}

impl<W: Workshop> Verifier<'_, W> {
    /// With a seed that nothing else has used. `used` are the cases of the search.
    pub(crate) fn check_in_full(
        &mut self,
        candidate: &[usize],
        used: &BTreeSet<Case>,
    ) -> Result<Fix, Refuted> {
        let edited = self.edited(candidate).ok_or(Refuted::Unbuilt)?;
        let mut built = self.workshop.build(&edited.text).ok_or(Refuted::Unbuilt)?;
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
            first_failure(&mut built, self.clock, &settings).map_err(|_| Refuted::Unbuilt)?;
        let is_unused =
            |case: &&Case| !used.contains(case) && !self.outcome.replies.contains_key(case);
        match failure {
            // Node holds what it has yet to print, so heavy printing may fill the heap before the time is up.
            Some((_, Reply::Timeout { .. } | Reply::Crash { how: Crash::OutOfMemory(_), .. })) => {
                Err(Refuted::TooSlow)
            }
            Some((case, _)) => Err(Refuted::Wrong(Box::new(case))),
            None => Ok(Fix {
                patch: self.patch_to(&edited, candidate),
                cases: asked.iter().filter(is_unused).count(),
            }),
        }
    }

    pub(crate) fn patch(&self, candidate: &[usize]) -> Option<Patch> {
        Some(self.patch_to(&self.edited(candidate)?, candidate))
    }

    fn edited(&self, candidate: &[usize]) -> Option<SourceCode> {
        let edited = self.source.edited(self.material.splices(candidate))?;
        Some(leftovers::tidied(self.material.tree, &edited).unwrap_or(edited))
    }

    fn patch_to(&self, edited: &SourceCode, candidate: &[usize]) -> Patch {
        let mut edits: Vec<&Edit> =
            candidate.iter().map(|&edit| &self.material.edits[edit]).collect();
        edits.sort_by_key(|edit| edit.changes[0].range(self.material.tree).start);
        Patch::new(self.source, edited, edits.into_iter().map(|edit| edit.reason.clone()).collect())
    }
}
