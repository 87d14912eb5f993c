//! Finds the smallest input that breaks a solution, and names the mistake. **Internal to keyfit:**
//! any release may change it.
//!
//! The caller brings a [`Solution`], which gives a [`Reply`] to a [`Case`], and a [`Clock`]. So this
//! crate starts no process and runs in a browser too. [`check`] returns an [`Outcome`], which has a
//! [`Finding`] for each distinct way in which the solution fails.
//!
//! ```
//! use std::{convert::Infallible, time::Duration};
//! use keyfit_check::{Budget, Case, Reply, Settings, Solution, check};
//!
//! struct NeverOpens;
//!
//! impl Solution for NeverOpens {
//!     type Error = Infallible;
//!     fn ask(&mut self, _: &Case, _: Duration) -> Result<Reply, Infallible> {
//!         Ok(Reply::Answer(false))
//!     }
//! }
//!
//! let limit = Duration::from_secs(10);
//! let settings = Settings { seed: 0, budget: Budget::Cases(100), limit, first: Vec::new() };
//! let Ok(outcome) = check(&mut NeverOpens, &|| Duration::ZERO, &settings, &mut |_| {});
//! assert!(outcome.findings[0].case.opens());
//! ```
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `search` | Asks generated [`cases`] until one fails |
//! | 2 | `findings` | Groups the failures, by *symptom* (a wrong answer, a crash at a line…) and by cause |
//! | 3 | [`diagnosis`] | Names the cause of a group |
//! | 4 | `shrink` | Makes a group's case as small as it can |
//!
//! Every step asks through the `examiner`, which remembers each reply and keeps the time.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

pub mod cases;
pub mod diagnosis;
mod examiner;
mod findings;
pub mod formats;
mod growth;
mod outcome;
pub mod protocol;
mod search;
pub mod self_test;
mod settings;
mod shrink;
mod solution;
pub mod stopwatch;
#[cfg(test)]
mod tests;
pub mod workshop;

pub use cases::Case;
pub use examiner::share_of_the_limit;
pub use growth::Growth;
pub use outcome::{DisputedAnswer, Finding, Outcome};
pub use search::{check, first_failure};
pub use settings::{Budget, Clock, LEAST_CASES, Progress, Settings};
pub use solution::{Crash, LoadError, Reply, Solution, Timed};
