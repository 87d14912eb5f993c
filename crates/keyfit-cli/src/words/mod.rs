//! The sentences that only a command line needs, as they speak of flags, files or tools. All
//! others are in [`keyfit_report::words`].

pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod explain;
pub(crate) mod find;
pub(crate) mod help;
pub(crate) mod read;
pub(crate) mod usage;

use keyfit_report::words::{Lang, counted, grouped, harmless, say};
