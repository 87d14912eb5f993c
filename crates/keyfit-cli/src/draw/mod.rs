//! Lays out explanations and reports, for a terminal and as a page.

pub(crate) mod literals;
pub(crate) mod page;
pub(crate) mod report;
pub(crate) mod terminal;
mod text;
