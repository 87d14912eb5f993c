//! The sentences that only a command line needs, as they speak of flags, files or tools. All
//! others are in [`keyfit_report::words`]. A sentence that one place says may stand in that place.

pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod help;
pub(crate) mod read;
pub(crate) mod usage;

pub(crate) use keyfit_report::words::{Lang, counted, grouped, harmless, say};

/// A path, as a message names it.
pub(crate) fn shown(path: &std::path::Path) -> String {
    harmless(&path.to_string_lossy())
}
