//! Explanations and reports as data, and their sentences in English and Korean. **Internal to
//! keyfit:** any release may change it.
//!
//! Everything that is shown is worked out here, so the terminal, JSON and a page only lay it out.
//!
//! - An [`Explanation`](explain::Explanation) is what there is to say about one pair.
//! - The [`pipeline`] takes a solution through every stage of a check.
//! - Its report is a list of [`blocks`], which [`markdown`] and [`page`] lay out. [`json`] is for programs.
//! - A [`skeleton`] is a solution to start from.
//! - [`words`] has the sentences, by [`Lang`]. They name no flag, since a page has none.
//!
//! ```
//! use keyfit::{Grid, Solver};
//! use keyfit_report::{Lang, explain::Explanation, words};
//!
//! let (key, lock) = (Grid::from_rows(&[[1]])?, Grid::from_rows(&[[0, 0]])?);
//! let explanation = Explanation::new(key, lock, Solver::new(), None)?;
//! assert_eq!(explanation.wrong.unfilled, [(0, 1)]);
//! assert!(words::explain::sentences(Lang::Ko, &explanation)[0].contains("홈은 2개"));
//! # Ok::<(), keyfit::Error>(())
//! ```

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

pub mod blocks;
pub mod explain;
pub mod json;
mod literals;
pub mod markdown;
pub mod page;
pub mod pipeline;
pub mod skeleton;
pub mod summary;
mod verdicts;
pub mod words;

pub use words::Lang;
