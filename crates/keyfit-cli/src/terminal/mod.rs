//! Lays out explanations and reports for a terminal.

pub(crate) mod explanation;
pub(crate) mod group;
mod quote;
pub(crate) mod report;
mod text;
