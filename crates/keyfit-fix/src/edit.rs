//! An edit, and how far-fetched it is. The cheapest edit that passes is the fix.

use keyfit_steps::Step;

use crate::change::Change;
use crate::purpose::{Effect, Reason};

/// How often learners make a slip, and the cost of an edit that mends one. The costs are a step
/// apart, which leaves room for `twins` to add a little and for `priors` to take a little off.
#[derive(Clone, Copy)]
pub(crate) enum Tier {
    Commonest = 10,
    Common = 15,
    Occasional = 20,
    Rare = 25,
    FarFetched = 30,
    LastResort = 35,
}

pub(crate) const TIER_STEP: u32 = Tier::Common as u32 - Tier::Commonest as u32;

/// What it costs to make an edit to the rows and to the columns, beyond making it to one of them.
pub(crate) const COST_OF_A_TWIN: u32 = 1;

/// The distance of any line from a fault that no step was blamed for.
const FOR_A_HIDDEN_FAULT: u32 = 2;

/// Changes that are made together, and count as one.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub(crate) changes: Vec<Change>,
    pub(crate) reason: Reason,
    pub(crate) cost: u32,
    /// How far it is from the fault of each step that is blamed. The least of these is a part of its cost.
    pub(crate) distances: Vec<(Step, u32)>,
}

impl Edit {
    pub(crate) fn new(changes: Vec<Change>, reason: Reason, cost: u32) -> Self {
        Self { changes, reason, cost, distances: Vec::new() }
    }

    /// Its cost on top of edits to the `mended` steps. The next edit is likelier to be for another step,
    /// so its distance from the faults is measured anew.
    pub(crate) fn cost_beside(&self, mended: &[Step]) -> u32 {
        let distance_apart_from = |steps: &[Step]| {
            let others = self.distances.iter().filter(|(step, _)| !steps.contains(step));
            others.map(|&(_, distance)| distance).min()
        };
        let old_distance = distance_apart_from(&[]).unwrap_or(0);
        let new_distance = match distance_apart_from(mended) {
            // A step may have two faults, so a second edit to it is only one tier dearer.
            Some(distance) => distance.min(old_distance + TIER_STEP),
            // No other step is blamed, so a fault that was hidden may be anywhere.
            None => old_distance.min(FOR_A_HIDDEN_FAULT),
        };
        (self.cost + new_distance).saturating_sub(old_distance)
    }

    /// The same edit to the rows and to the columns is in the tier of either.
    pub(crate) fn is_within(&self, tier: Tier) -> bool {
        self.cost <= tier as u32 + COST_OF_A_TWIN
    }

    pub(crate) fn effect(&self) -> Effect {
        self.reason.purpose.effect
    }

    pub(crate) fn is_about_speed(&self) -> bool {
        self.effect() == Effect::SpeedsUp
    }

    pub(crate) fn only_adds(&self) -> bool {
        self.changes.iter().all(Change::only_adds)
    }

    /// Puts it so many tiers below that of its rule.
    pub(crate) fn rarer_by(&mut self, tiers: usize) -> &mut Self {
        self.cost += TIER_STEP * tiers as u32;
        self
    }

    pub(crate) fn rarer_if(&mut self, is_rarer: bool) -> &mut Self {
        self.rarer_by(is_rarer.into())
    }

    /// Gives the code that its sentence quotes.
    pub(crate) fn about(&mut self, code: &str) -> &mut Self {
        self.quoting(code, "")
    }

    /// The same, for a sentence that quotes two pieces of code.
    pub(crate) fn quoting(&mut self, old: &str, new: &str) -> &mut Self {
        (self.reason.old, self.reason.new) = (old.to_owned(), new.to_owned());
        self
    }
}
