//! Which placement a solution took for a fit.
//!
//! After a wrong `true`, the closest placement often shows the opposite of the mistake: an unfilled
//! groove, where the solution overlooked a collision somewhere else.

use keyfit::{Placement, Solver};

use super::Model;
use crate::{Case, Reply};

/// `model` is that of the named cause, and `failures` are the other cases of the finding.
pub(crate) fn suspected_placement(
    case: &Case,
    reply: &Reply,
    model: Option<Model>,
    failures: &[Case],
) -> Option<Placement> {
    if *reply != Reply::Answer(true) {
        return None;
    }
    // Without a model: the first kind of near miss that every wrong `true` had.
    let wrongly_opened = || failures.iter().filter(|other| !other.opens());
    if matches!(model, Some(model) if model.is_constant()) {
        return None;
    }
    let kinds: [fn(&Case) -> Option<Placement>; 2] = [mirrored_fit, filling_with_fewest_collisions];
    let shared = || {
        kinds
            .into_iter()
            .filter(|find| wrongly_opened().all(|other| find(other).is_some()))
            .find_map(|find| find(case))
    };
    model.and_then(|model| model.accepted(case)).or_else(shared)
}

fn mirrored_fit(case: &Case) -> Option<Placement> {
    Solver::new().mirror(true).first(&case.key(), &case.lock()).ok().flatten()
}

fn filling_with_fewest_collisions(case: &Case) -> Option<Placement> {
    case.filling_placements().into_iter().min().map(|(_, placement)| placement)
}
