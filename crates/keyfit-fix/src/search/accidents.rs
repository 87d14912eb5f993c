//! A candidate that passes may still change more than it must, or pass for the wrong reason.

use keyfit_check::Case;
use keyfit_check::cases::Square;
use keyfit_check::workshop::Workshop;
use keyfit_source::syntax::Node;

use super::Search;
use crate::change::Change;
use crate::edit::{Edit, Tier};

/// The sides of a case on which a needlessly wide slide stands out from one with a row or two to spare.
const SMALL_KEY: usize = 3;
const LARGE_LOCK: usize = 11;
const NEEDED_ROUNDS: u32 = 4 * (SMALL_KEY + LARGE_LOCK - 1).pow(2) as u32;

impl<W: Workshop> Search<'_, W> {
    /// Whether it tries far more placements than are needed, and than it did without its last edit. A board
    /// or a slide that is made large enough covers up any fault in where things lie.
    pub(super) fn is_lavish(&mut self, candidate: &[usize]) -> bool {
        let base = &candidate[..candidate.len() - 1];
        // Its grooves are in two corners, so nothing opens it.
        let grooves =
            Square::from_fn(LARGE_LOCK, |row, col| row == col && row % (LARGE_LOCK - 1) == 0);
        let case = Case::of(Square::from_fn(SMALL_KEY, |row, _| row == 0), grooves);
        let Some(rounds) = self.trials.rounds_of(candidate, &case) else { return false };
        let is_far_more = |than: u32| rounds > than + than / 2;
        is_far_more(NEEDED_ROUNDS) && self.trials.rounds_of(base, &case).is_some_and(is_far_more)
    }

    /// The fewest of its edits that pass too.
    pub(super) fn fewest_edits(&mut self, candidate: &[usize], cases: &mut [Case]) -> Vec<usize> {
        let mut subsets = vec![Vec::new()];
        for &edit in candidate {
            subsets.extend(subsets.clone().into_iter().map(|subset| [subset, vec![edit]].concat()));
        }
        subsets.sort_by_key(Vec::len);
        let mut smaller = subsets.into_iter().filter(|it| (1..candidate.len()).contains(&it.len()));
        smaller.find(|it| self.trials.survives(it, cases)).unwrap_or(candidate.to_vec())
    }

    /// Replaces each edit to several lines by an edit to only one of them, where that passes too.
    pub(super) fn narrowed(&mut self, mut candidate: Vec<usize>, cases: &mut [Case]) -> Vec<usize> {
        for position in 0..candidate.len() {
            let with =
                |edit| [&candidate[..position], &[edit], &candidate[position + 1..]].concat();
            let narrower: Vec<_> =
                self.narrower_than(candidate[position]).into_iter().map(with).collect();
            candidate = narrower
                .into_iter()
                .find(|it| self.trials.survives(it, cases))
                .unwrap_or(candidate);
        }
        candidate
    }

    /// For twins: the likely edits to only one of their lines. The cheaper ones have had their turn.
    fn narrower_than(&self, edit: usize) -> Vec<usize> {
        let material = self.material;
        let Edit { changes, cost, .. } = &material.edits[edit];
        let lines = material.lines_of(&material.edits[edit]);
        let are_twins = lines.len() > 1
            && changes.iter().all(|change| matches!(change, Change::Replace { .. }));
        let is_narrower = |other: &Edit| {
            let its_lines = material.lines_of(other);
            its_lines.len() == 1 && its_lines.is_subset(&lines)
        };
        material.edits_where(|other| {
            are_twins && other.is_within(Tier::Rare) && other.cost >= *cost && is_narrower(other)
        })
    }

    /// Whether its last edit passes `cases` only by making some wrong code have no effect. It is skipped,
    /// as removing that code is the clearer fix.
    pub(super) fn is_sabotage(&mut self, candidate: &[usize], cases: &mut [Case]) -> bool {
        let Some((&edit, base)) = candidate.split_last() else { return false };
        let material = self.material;
        let mut survives = |candidate: &[usize]| self.trials.survives(candidate, cases);
        let trap_behind = |change: &Change| {
            let changed = material.tree.covering(&change.range(material.tree));
            let decides = |test: &Node<'_>| test.condition().is_some_and(|it| it.contains(changed));
            changed.ancestors().find(decides).and_then(|test| material.trap_in(test))
        };
        // It has changed a condition so that the branch is never taken.
        let mut own_traps = material.edits[edit].changes.iter().filter_map(trap_behind);
        if own_traps.any(|trap| survives(&[candidate, &[trap]].concat())) {
            return true;
        }
        let mut removals = material.removals.iter().filter(|(it, _)| !candidate.contains(it));
        removals.any(|&(removal, statement)| {
            let instead = [base, &[removal]].concat();
            match material.trap_in(statement) {
                _ if material.only_rewrites(edit, statement) => survives(&instead),
                // An edit anywhere may keep a branch from ever being taken.
                Some(trap) => survives(&[candidate, &[trap]].concat()) && survives(&instead),
                None => false,
            }
        })
    }
}
