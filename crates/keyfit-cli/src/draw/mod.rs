//! Lays out explanations and reports, for a terminal and as a page.

pub(crate) mod page;
pub(crate) mod terminal;
mod text;
