//! Cases that tell whether one step has been mended while others are still wrong.

use std::collections::BTreeSet;

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::Case;
use keyfit_check::cases::{Filter, Random, Schedule};

use crate::specimens::{self, Flaws};
use crate::{Sides, Step};

/// At each size that was surveyed: how many cases are generated, and for how many placements more
/// are made.
const GENERATED: usize = 24;
const PLACEMENTS: usize = 6;

/// A case, and the steps whose faults can spoil its answer.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub case: Case,
    pub needs: BTreeSet<Step>,
}

impl Exercise {
    /// For a case of which nothing is known.
    pub fn needing_all(case: Case) -> Self {
        Self { case, needs: [Step::Turn, Step::Slide, Step::Test, Step::Shortcut].into() }
    }
}

/// What the survey at one size showed of the search.
pub(crate) struct Coverage {
    pub(crate) sides: Sides,
    pub(crate) poses: Vec<Pose>,
    pub(crate) tried: Vec<Placement>,
}

impl Coverage {
    pub(crate) fn cases(&self) -> BTreeSet<Case> {
        let Self { sides, ref tried, .. } = *self;
        let filter = Filter {
            key_side: Some(sides.key),
            lock_sides: sides.lock..=sides.lock,
            generator: None,
        };
        let mut cases: BTreeSet<Case> = Schedule::new(0, filter).cases().take(GENERATED).collect();

        let mut random = Random::new(0);
        for &placement in tried.iter().step_by(tried.len() / PLACEMENTS + 1) {
            let made = Flaws::ALL_KINDS
                .map(|flaws| specimens::with_flaws(sides, placement, flaws, 40, &mut random));
            cases.extend(made.into_iter().flatten());
        }
        // One for each pose, mirrored ones too, and one for each end of the slide.
        let (first, last) = (sides.offsets().start, sides.offsets().end - 1);
        let pose = self.poses.first().copied().unwrap_or(Pose::ALL[0]);
        let ends =
            [(first, 0), (last, 0), (0, first), (0, last)].map(|(row, col)| pose.at(row, col));
        for placement in Pose::ALL.map(|pose| pose.at(0, 0)).into_iter().chain(ends) {
            cases.extend(specimens::needing(sides, placement, |fit| fit != placement).last());
        }
        cases
    }
}
