//! Shrinks a failing case, in the order of [`Case`]. It knows only a predicate.
//!
//! ```text
//! descend:   go through the `passes`, from coarse to fine; each proposes smaller cases.
//!            Take the first that still fails, and start again.
//! enumerate: descending can end at a local minimum, so try the `lightest` small cases in order.
//! descend once more.
//! ```

mod lightest;
mod passes;

use std::ops::ControlFlow::{self, Break, Continue};

use crate::cases::{Case, MIN_SIDE};

/// The largest lock whose lightest cases are tried in order.
const ENUMERATED_SIDE: usize = 5;

/// For each size: how many cases are looked at (all 3×3 pairs), and how many may cost a run.
const ENUMERATED_CASES: usize = 1 << 18;
const ENUMERATED_RUNS: usize = 1000;

/// What the predicate says of a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attempt {
    Fails,
    Passes,
    /// It passes, and finding that out cost nothing.
    Free,
    /// The budget is spent.
    Stop,
}

pub(crate) fn shrink(case: Case, attempt: impl FnMut(&Case) -> Attempt) -> Case {
    let mut shrinker = Shrinker { best: case, attempt };
    let _ = shrinker.run();
    shrinker.best
}

struct Shrinker<F> {
    best: Case,
    attempt: F,
}

impl<F: FnMut(&Case) -> Attempt> Shrinker<F> {
    fn run(&mut self) -> ControlFlow<()> {
        self.descend()?;
        self.enumerate()?;
        self.descend()
    }

    fn descend(&mut self) -> ControlFlow<()> {
        // The largest reductions are tried first, and only here. One that works saves many runs.
        self.take_first_failing(vec![passes::smallest_of_all()])?;
        while self.take_first_failing(passes::much_lighter(&self.best))? {}

        while self.take_first_failing(passes::trimmed(&self.best))?
            || self.take_first_failing(passes::lighter(&self.best))?
            || self.take_first_failing(passes::thinned(&self.best))?
        {}
        Continue(())
    }

    /// Returns whether one of the candidates became the best.
    fn take_first_failing(&mut self, candidates: Vec<Case>) -> ControlFlow<(), bool> {
        for candidate in candidates {
            if candidate < self.best && self.try_case(candidate)? == Attempt::Fails {
                return Continue(true);
            }
        }
        Continue(false)
    }

    fn try_case(&mut self, candidate: Case) -> ControlFlow<(), Attempt> {
        match (self.attempt)(&candidate) {
            Attempt::Stop => return Break(()),
            Attempt::Fails => self.best = candidate,
            other => return Continue(other),
        }
        Continue(Attempt::Fails)
    }

    /// Tries the lightest cases of each size up to the best so far, and ends at the first that fails.
    fn enumerate(&mut self) -> ControlFlow<()> {
        let own_size = (self.best.lock_side(), self.best.key_side());
        for lock_side in MIN_SIDE..=ENUMERATED_SIDE {
            for key_side in (MIN_SIDE..=lock_side).filter(|&side| (lock_side, side) <= own_size) {
                let is_own_size = (lock_side, key_side) == own_size;
                let weight_limit = if is_own_size { self.best.weight() } else { usize::MAX };
                // The search found nothing at the sizes below a larger case, so they get less.
                let divisor = if is_own_size || own_size <= (4, 4) { 1 } else { 5 };
                let candidates = lightest::in_order(key_side, lock_side, weight_limit)
                    .take(ENUMERATED_CASES / divisor);
                if self.take_first_failing_within(candidates, ENUMERATED_RUNS / divisor)? {
                    return Continue(());
                }
            }
        }
        Continue(())
    }

    fn take_first_failing_within(
        &mut self,
        candidates: impl Iterator<Item = Case>,
        mut runs_left: usize,
    ) -> ControlFlow<(), bool> {
        for candidate in candidates {
            match self.try_case(candidate)? {
                Attempt::Fails => return Continue(true),
                Attempt::Passes if runs_left == 0 => break,
                Attempt::Passes => runs_left -= 1,
                _ => {}
            }
        }
        Continue(false)
    }
}
