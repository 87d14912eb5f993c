//! Finds the smallest edit to a learner's own source that makes it pass. **Internal to keyfit:** any
//! release may change it.
//!
//! We have what repair tools usually lack: the exact answer to any case, and tiny cases on which
//! nearly every wrong program fails. So it is enough to propose many small edits and try them.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `rules` | Propose some thousands of *edits*, each made of *changes* and with a cost |
//! | 2 | `trials` | Runs a *candidate*, which is one to three edits, on a `battery` of small cases |
//! | 3 | `search` | Goes through the candidates, cheapest first |
//! | 4 | `verifier` | Builds a survivor as any solution is built, and gives it a full check |
//!
//! An interpreter loads each candidate in turn. For a compiler, `schema` writes all the edits into
//! one program. The caller builds and runs things, as a [`Workshop`](keyfit_check::workshop::Workshop).

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod battery;
mod change;
mod dialect;
mod edit;
mod fuel;
mod listing;
mod material;
mod patch;
mod priors;
mod proposals;
mod reading;
mod repair;
mod rules;
mod schema;
mod search;
mod slip;
#[cfg(test)]
mod tests;
mod trials;
mod twins;
mod verifier;

pub use listing::{Listed, list_edits};
pub use patch::{DiffLine, Patch};
pub use repair::{Fix, PartialFix, Repair};
pub use rules::rule_names;
pub use search::find_fix;
pub use slip::{Reason, Slip};
