//! Learns from records how the code searches: which loops go through the placements, how to run one
//! placement alone, and what each statement is for.
//!
//! | Module | Finds | From |
//! |---|---|---|
//! | `baseline` | What each value is made from | Three runs, with another key and with another lock |
//! | `levels` | The loops of the turn and of the slide | How their passes grow with the sides |
//! | `gate` | What a shut round leaves out | Whether the later rounds still start as they did |
//! | `parts` | The statements of each step | Where they stand, and what their values are made from |

mod baseline;
mod gate;
mod levels;
mod parts;

use std::collections::{BTreeMap, BTreeSet};

use keyfit::internal::Pose;
use keyfit_check::Outcome;

pub(crate) use baseline::{Baseline, Origin, VISITS};
pub(crate) use levels::Level;

use crate::probes::{Id, Probe, Probes};
use crate::rounds::{Asked, Rounds};
use crate::value::Value;
use crate::{Sides, Step};

pub(crate) type Lines = BTreeSet<u32>;

pub(crate) struct Search<'t> {
    pub(crate) probes: &'t Probes<'t>,
    pub(crate) baseline: Baseline,
    /// The sites from `solution` down to the most deeply nested code that ran.
    pub(crate) path: Vec<Id>,
    /// The loops on that path, as far as the round if there is one.
    pub(crate) levels: Vec<Level>,
    /// The passes that are rounds. There are several if the search is written out more than once, and
    /// none if no placement can be run alone.
    pub(crate) rounds: Vec<Id>,
    /// The statements of a round that run even when it is shut.
    pub(crate) carried: BTreeSet<Id>,
    /// The statements that stand beside the path or in a round, by their step.
    pub(crate) parts: BTreeMap<Step, Vec<Id>>,
}

impl<'t> Search<'t> {
    /// It also gives `rounds` its gate.
    pub(crate) fn learn(
        probes: &'t Probes<'t>,
        rounds: &mut Rounds<'_>,
        outcome: &Outcome,
    ) -> Asked<Self> {
        rounds.parts.skips_the_yes = true;
        let baseline = Baseline::take(probes, rounds)?;
        let path = levels::deepest_path(probes, &baseline.record);
        let mut search = Self {
            probes,
            baseline,
            path,
            levels: Vec::new(),
            rounds: Vec::new(),
            carried: BTreeSet::new(),
            parts: BTreeMap::new(),
        };
        search.measure_levels(rounds)?;
        search.choose_the_round(rounds, outcome)?;
        search.give_out_the_statements();
        rounds.parts.skips_the_yes = false;
        rounds.set_aside(search.turns(), search.shortcuts());
        Ok(search)
    }

    pub(crate) fn has_run(&self, site: Id) -> bool {
        self.baseline.record.has_run(site)
    }

    /// The statements of a step, and of all that those call.
    pub(crate) fn statements(&self, step: Step) -> BTreeSet<Id> {
        let parts = self.parts.get(&step).into_iter().flatten();
        let all = parts.flat_map(|&part| self.probes.beneath(part));
        all.filter(|&site| self.probes.is(site, Probe::Statement)).collect()
    }

    pub(crate) fn steps_at(&self, line: u32) -> Vec<Step> {
        Step::ALL.into_iter().filter(|&step| self.lines(step).contains(&line)).collect()
    }

    /// Whether it has loops over the offsets, even if their rounds can't be run alone.
    pub(crate) fn has_a_slide(&self) -> bool {
        let dimensions: u32 = self.levels.iter().map(|level| level.dimensions).sum();
        let innermost = self.levels.iter().rfind(|level| level.dimensions > 0);
        let goes_over_cells = innermost.is_some_and(|level| self.has_loops_within(level.pass));
        !self.rounds.is_empty() || (dimensions == 2 && goes_over_cells)
    }

    /// Whether some loop never went round. Nothing is known of what that holds.
    pub(crate) fn has_an_idle_loop(&self) -> bool {
        self.probes.all().any(|site| self.probes.repeats(site) && !self.has_run(site))
    }

    /// How deeply the loops that ran are nested.
    pub(crate) fn depth(&self) -> usize {
        self.path.iter().filter(|&&site| self.probes.repeats(site)).count()
    }

    /// Whether it goes over cells at most. A loop that never ran, or a call of a function by itself, may
    /// hold a search.
    pub(crate) fn is_too_shallow(&self) -> bool {
        let probes = self.probes;
        let recurses =
            |site: Id| probes.beneath(site).iter().any(|&it| probes.callees(it).contains(&site));
        let may_hide_one = |site: Id| probes.is(site, Probe::Pass) && recurses(site);
        self.depth() <= 2
            && !self.has_a_slide()
            && !self.has_an_idle_loop()
            && !probes.all().any(may_hide_one)
    }

    /// Whether its turn may spoil a key of that size. It can't if the code was seen to hold just the four rotations.
    pub(crate) fn may_garble(&self, sides: Sides) -> bool {
        Sides::of(&self.baseline.case).key != sides.key || self.poses_held() != Pose::all(false)
    }

    /// Whether some grid is larger than the lock.
    pub(crate) fn has_board(&self) -> bool {
        self.probes.all().any(|site| self.holds_a_board(site))
    }

    pub(crate) fn holds_a_board(&self, site: Id) -> bool {
        self.largest_side(site) > self.baseline.case.lock_side()
    }

    fn largest_side(&self, site: Id) -> usize {
        self.baseline.record.values(site).next().map_or(0, |text| Value::parse(text).largest_side())
    }

    /// How often the loops that don't slide go round in all, if there are any and they ran to their end.
    pub(crate) fn turns_counted(&self) -> Option<u32> {
        let turning = self.levels.iter().filter(|level| level.dimensions == 0);
        let passes = turning.map(|level| level.passes).reduce(|outer, inner| outer * inner);
        passes.filter(|_| self.rounds.len() == 1 && self.baseline.is_whole)
    }
}
