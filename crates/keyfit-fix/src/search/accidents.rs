//! A candidate that passes may still change more than it must, or pass for the wrong reason.

use keyfit_check::Case;
use keyfit_check::cases::Square;
use keyfit_check::workshop::Workshop;

use super::Search;
use crate::change::Change;
use crate::edit::{Edit, Tier};

/// The sides of a case on which a needlessly wide slide stands out from one with a row or two to spare.
const SMALL_KEY: usize = 3;
const LARGE_LOCK: usize = 11;
const NEEDED_ROUNDS: u32 = 4 * (SMALL_KEY + LARGE_LOCK - 1).pow(2) as u32;

impl<W: Workshop> Search<'_, W> {
    /// Whether `candidate` tries far more placements than are needed, and than `base` did. A board or
    /// a slide that is made large enough covers up any fault in where things lie.
    pub(super) fn is_lavish(&mut self, base: &[usize], candidate: &[usize]) -> bool {
        // Its grooves are in two corners, so nothing opens it.
        let grooves =
            Square::from_fn(LARGE_LOCK, |row, col| row == col && row % (LARGE_LOCK - 1) == 0);
        let case = Case::of(Square::from_fn(SMALL_KEY, |row, _| row == 0), grooves);
        let rounds = self.trials.rounds_of(candidate, &case);
        let is_far_more = |than: u32| 2 * rounds > 3 * than;
        is_far_more(NEEDED_ROUNDS) && is_far_more(self.trials.rounds_of(base, &case))
    }

    /// `base` with `edit`, or with a likely edit that does the same on only one of its lines.
    pub(super) fn narrowed(
        &mut self,
        base: &[usize],
        edit: usize,
        cases: &mut [Case],
    ) -> Vec<usize> {
        let material = self.material;
        let Edit { changes, cost, .. } = &material.edits[edit];
        let lines = material.lines_of(&material.edits[edit]);
        let are_twins = lines.len() > 1
            && changes.iter().all(|change| matches!(change, Change::Replace { .. }));
        let is_narrower = |other: &Edit| {
            let its_lines = material.lines_of(other);
            its_lines.len() == 1 && its_lines.is_subset(&lines)
        };
        let later = material.edits_where(|other| {
            are_twins && other.is_within(Tier::Rare) && other.cost >= *cost && is_narrower(other)
        });
        let mut narrower = later.into_iter().map(|other| [base, &[other]].concat());
        narrower
            .find(|candidate| self.trials.survives(candidate, cases))
            .unwrap_or([base, &[edit]].concat())
    }

    pub(super) fn without_needless_edits(
        &mut self,
        mut candidate: Vec<usize>,
        cases: &mut [Case],
    ) -> Vec<usize> {
        for edit in candidate.clone() {
            let rest: Vec<usize> =
                candidate.iter().copied().filter(|&other| other != edit).collect();
            if !rest.is_empty() && self.trials.survives(&rest, cases) {
                candidate = rest;
            }
        }
        candidate
    }

    /// Whether an edit passes only by making some wrong code have no effect. It is skipped, as
    /// removing that code is the clearer fix.
    pub(super) fn is_sabotage(&mut self, candidate: &[usize], cases: &mut [Case]) -> bool {
        let material = self.material;
        let mut survives = |candidate: &[usize]| self.trials.survives(candidate, cases);
        let mut removals =
            material.removals.iter().filter(|removal| !candidate.contains(&removal.edit));
        removals.any(|removal| {
            (0..candidate.len()).any(|position| {
                let mut instead = candidate.to_vec();
                instead[position] = removal.edit;
                match removal.trap {
                    _ if material.only_rewrites(candidate[position], removal) => survives(&instead),
                    // An edit anywhere may keep a branch from ever being taken.
                    Some(trap) => survives(&instead) && survives(&[candidate, &[trap]].concat()),
                    None => false,
                }
            })
        })
    }
}
