//! Names a mistake by its behaviour alone. The solution's code is never read here.
//!
//! - A [`Cause`] is a known way of failing. The `catalogue` lists those that have a model.
//! - A *model* is a textbook solution with one or two mistakes built in.
//! - `hypotheses` asks the cases that tell the models apart, and names a mistake only if its model
//!   agrees with every answer, has foretold further wrong answers, and has no rival left.
//! - `patterns` finds the causes that need no model, from the cases on which a symptom shows.
//! - `suspect` guesses which placement a wrong `true` came from.

mod catalogue;
mod cause;
mod hypotheses;
mod judging;
mod model;
mod patterns;
mod suspect;

#[cfg(test)]
pub(crate) use catalogue::catalogue;
pub use cause::{Cause, Edges, PoseSet};
pub(crate) use hypotheses::{explain_wrong_answers, extremes};
pub use model::Model;
pub(crate) use patterns::{
    cause_of_timeouts, needs_unequal_sizes, probes_of_grooves, symptom_without_grooves,
};
pub(crate) use suspect::suspected_placement;

/// The failures that a cause must account for before it is named.
const LEAST_EVIDENCE: usize = 6;
