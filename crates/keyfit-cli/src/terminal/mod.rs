//! Lays out explanations and reports for a terminal.

pub(crate) mod advice;
pub(crate) mod explanation;
pub(crate) mod group;
pub(crate) mod report;
mod steps;
mod text;
