//! Which placement a solution took for a fit.
//!
//! After a wrong `true`, the closest placement often shows the opposite of the mistake: an unfilled
//! groove, where the solution overlooked a collision somewhere else.

use keyfit::internal::{Pose, offsets};
use keyfit::{Placement, Solver};

use super::model::pairs;
use super::{Cause, Model};
use crate::{Case, Finding, Reply};

pub(crate) fn suspected_placement(finding: &Finding) -> Option<Placement> {
    let Finding { case, reply, cause, failures, .. } = finding;
    if *reply != Reply::Answer(true) || matches!(cause, Some(Cause::Always(_))) {
        return None;
    }
    let model = cause.filter(|cause| cause.has_a_model()).map(|cause| Model::of(&[cause]));
    // Without a model: the first kind of near miss that every wrong `true` had.
    let kinds: [fn(&Case) -> Option<Placement>; 2] = [mirrored_fit, filling_with_fewest_collisions];
    let mut shared = kinds
        .into_iter()
        .filter(|find| failures.iter().all(|other| other.opens() || find(other).is_some()));
    model.and_then(|model| model.accepted(case)).or_else(|| shared.find_map(|find| find(case)))
}

fn mirrored_fit(case: &Case) -> Option<Placement> {
    Solver::new().mirror(true).first(&case.key(), &case.lock()).ok().flatten()
}

fn filling_with_fewest_collisions(case: &Case) -> Option<Placement> {
    let all = offsets(case.key_side(), case.lock_side());
    let mut filling = Vec::new();
    for &pose in Pose::all(false) {
        let key = case.key.posed(pose);
        for (row, col) in pairs(all.clone(), all.clone()) {
            let bumps = key.placed(case.lock_side(), row, col);
            if case.grooves.is_within(&bumps) {
                filling.push((bumps.count(), pose.at(row, col)));
            }
        }
    }
    filling.into_iter().min().map(|(_, placement)| placement)
}
