//! Finds code that moves the key's cells within an array, and so loses bumps or wraps them around.

use std::collections::BTreeSet;

use keyfit::Placement;
use keyfit::internal::Pose;

use super::reading::calls_itself;
use crate::Sides;
use crate::geometry::{Cell, Points, points};
use crate::probes::{Id, Probe};
use crate::search::Search;
use crate::value::{Value, marked};

/// The sites that hold at least `enough` shifted keys. `slides`: the code has a slide with fixed rounds.
pub(super) fn sites(search: &Search<'_>, slides: bool, enough: usize) -> Vec<Id> {
    let Search { probes, baseline, .. } = search;
    let known = KnownGrids::new(search, slides);
    let starts_a_pass =
        |site: Id| probes.site(site).within.filter(|&it| probes.is(it, Probe::Pass));
    let holds_enough = |&site: &Id| {
        let is_handed_down = starts_a_pass(site).is_some_and(|start| calls_itself(search, start));
        let least = if is_handed_down { enough / 2 + 1 } else { enough };
        let values: BTreeSet<&str> = baseline.record.values(site).collect();
        values.into_iter().filter(|text| known.is_shifted(text, is_handed_down)).count() >= least
    };
    let of_the_key = probes.of_kind(Probe::Value).filter(|&site| baseline.origin(site).key);
    let mut sites: Vec<Id> =
        of_the_key.filter(|&site| is_finished(search, site)).filter(holds_enough).collect();
    // Where it is made comes before where it is only handed on.
    sites.sort_by_key(|&site| starts_a_pass(site).is_some());
    sites
}

/// Within an inner loop, a grid may be only half made.
fn is_finished(search: &Search<'_>, value: Id) -> bool {
    let Some(owner) = search.probes.site(value).within else { return false };
    let most_loops_around = if search.probes.node(owner).is_loop() { 0 } else { 1 };
    !search.probes.repeats(owner) && search.loops_around(owner).len() <= most_loops_around
}

/// What the bumps of the baseline's key become in each placement within one square array.
struct Frame {
    clipped: Vec<Points>,
    wrapped: Vec<Points>,
}

impl Frame {
    fn new(sides: Sides, bumps: &[Cell]) -> Self {
        let all: Vec<Placement> =
            Pose::all(false).iter().flat_map(|&pose| sides.placements(pose)).collect();
        Self {
            clipped: all.iter().map(|&at| points(sides.landed(bumps, at))).collect(),
            wrapped: all.iter().map(|&at| points(sides.wrapped(bumps, at))).collect(),
        }
    }
}

struct KnownGrids {
    sides: Sides,
    bump_count: usize,
    rotations: Vec<Points>,
    of_the_keys_size: Frame,
    of_the_locks_size: Frame,
    slides: bool,
    /// In Python that wraps bumps around too, and is only a slip.
    has_a_negative_index: bool,
}

impl KnownGrids {
    fn new(Search { probes, baseline, .. }: &Search<'_>, slides: bool) -> Self {
        let (sides, bumps) = (Sides::of(&baseline.case), baseline.case.bumps());
        let own_array = Sides { lock: sides.key, ..sides };
        let turned = |pose: &Pose| points(own_array.landed(&bumps, pose.at(0, 0)));
        let mut indices =
            probes.of_kind(Probe::Index).flat_map(|site| baseline.record.values(site));
        Self {
            sides,
            bump_count: bumps.len(),
            rotations: Pose::all(false).iter().map(turned).collect(),
            of_the_keys_size: Frame::new(own_array, &bumps),
            of_the_locks_size: Frame::new(sides, &bumps),
            slides,
            has_a_negative_index: indices.any(|index| index.starts_with('-')),
        }
    }

    /// Whether a recorded value is the key, moved in a way that no placement on the lock has it.
    /// `is_handed_down`: it goes to a recursive call, which will move it again.
    fn is_shifted(&self, text: &str, is_handed_down: bool) -> bool {
        let Some(rows) = Value::parse(text).rows() else { return false };
        let (side, cells) = (rows.len(), marked(&rows, 1));
        // A turn that is filled in line by line holds parts of the key too.
        let is_half_turned = self.rotations.iter().any(|whole| cells.is_subset(whole));
        let frame = match side {
            _ if rows[0].len() != side || is_half_turned => return false,
            _ if side == self.sides.lock => &self.of_the_locks_size,
            _ if side == self.sides.key => &self.of_the_keys_size,
            _ => return false,
        };
        let (is_clipped, lacks_bumps) =
            (frame.clipped.contains(&cells), cells.len() < self.bump_count);
        let is_wrapped =
            !is_clipped && frame.wrapped.contains(&cells) && !self.has_a_negative_index;
        let has_lost_bumps = if side == self.sides.lock {
            // A slide may well build the part of the key that lies on the lock.
            let is_sound = self.slides || (is_clipped && !(is_handed_down && lacks_bumps));
            !is_sound && frame.clipped.iter().any(|whole| cells.is_subset(whole))
        } else {
            is_clipped && lacks_bumps
        };
        is_wrapped || has_lost_bumps
    }
}
