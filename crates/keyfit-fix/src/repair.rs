//! The result of the search for a fix.

use std::time::Duration;

use crate::Patch;

/// What the search came to.
#[derive(Debug, Default)]
pub struct Repair {
    pub fix: Option<Fix>,
    /// Without a fix: edits that each cure some of the findings.
    pub partial: Vec<PartialFix>,
    /// The candidates tried. None are if the source can't be parsed.
    pub tried: usize,
    pub took: Duration,
}

/// Edits after which the solution has passed a full check.
#[derive(Debug)]
pub struct Fix {
    pub patch: Patch,
    /// How many cases of that check the search had not used.
    pub cases: usize,
}

#[derive(Debug)]
pub struct PartialFix {
    pub patch: Patch,
    /// The positions of the findings that it cures.
    pub cures: Vec<usize>,
}
