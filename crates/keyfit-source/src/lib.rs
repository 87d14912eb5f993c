//! From a file as a learner keeps it to a program that can be run, and to its syntax. **Internal to
//! keyfit:** any release may change it.
//!
//! [`SourceCode::read`] takes these steps:
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `markdown`, `notebook` | Take the code out of a post or a notebook. That is the *written* code. |
//! | 2 | `detect` | Tells its language, if the file's name doesn't |
//! | 3 | `entry`, `adapter` | *Adapt* it: another name for `solution`, tests, imports, a missing class |
//!
//! An adaptation never moves a line. So a line of the program that runs is that line of the written
//! code, and the [`Layout`] knows where the user sees it.
//!
//! What differs between languages is in [`languages`], one module each. Other code asks a
//! [`Language`] for what it needs, and never which one it is. [`syntax`] parses any of them into
//! one kind of tree.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod adapter;
mod braces;
mod detect;
mod entry;
pub mod languages;
mod layout;
mod markdown;
mod notebook;
mod notes;
pub mod self_test;
mod source_code;
pub mod splice;
pub mod syntax;
#[cfg(test)]
mod tests;
mod written;

pub use entry::Callee;
pub use languages::Language;
pub use layout::{Layout, Place};
pub use markdown::{PostedSolution, solutions_in_post};
pub use notes::{NoProgram, SourceNote};
pub use source_code::{Saved, SourceCode};
pub use syntax::SOLUTION;
