//! Finds the smallest edit to a learner's own source that makes it pass. **Internal to keyfit:** any
//! release may change it.
//!
//! We have what repair tools usually lack: the exact answer to any case, and tiny cases on which
//! nearly every wrong program fails. So it is enough to propose many small edits and try them.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `rules` | Propose some thousands of *edits*, each made of *changes* and with a cost, for the code in `focus` |
//! | 2 | `priors` | Makes those cheaper that the findings and the steps point to. None is forbidden. |
//! | 3 | `trials` | Runs a *candidate*, which is a few edits, on a `battery` of small cases |
//! | 4 | `search` | Goes through the candidates, cheapest first, and follows each edit that helps |
//! | 5 | `leftovers` | Takes out what a survivor has left unused |
//! | 6 | `verifier` | Builds it as any solution is built, and gives it a full check |
//!
//! An interpreter loads each candidate in turn. For a compiler, `schema` writes all the edits into
//! one program. The caller builds and runs things, as a [`Workshop`](keyfit_check::workshop::Workshop).

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod battery;
mod change;
mod dialect;
mod diff;
mod edit;
mod focus;
mod fuel;
mod leftovers;
mod material;
mod patch;
mod priors;
mod proposals;
mod purpose;
mod reading;
mod repair;
mod rules;
mod schema;
mod search;
#[cfg(test)]
mod tests;
mod trials;
mod twins;
mod verifier;

pub use patch::{DiffLine, Patch};
pub use purpose::Reason;
pub use repair::{Fix, Repair, StepFix};
pub use search::find_fix;
