//! The result of the search for a fix.

use std::ops::Range;
use std::time::Duration;

use keyfit_steps::{Span, Step, Steps};

use crate::Patch;

/// What the search came to.
#[derive(Debug, Default)]
pub struct Repair {
    pub fix: Option<Fix>,
    /// The parts of the fix. Without one: the edits that were each shown to mend their step.
    pub by_step: Vec<StepFix>,
    /// Without a fix: the steps that are blamed once all of `by_step` is applied.
    pub left: Vec<Step>,
    /// The steps of the code with some of its faults mended. They show those that were hidden.
    pub later: Vec<Steps>,
    /// The clock ended it before it had done its usual work.
    pub is_cut_short: bool,
    /// With all of `by_step` it gave no wrong answer, and was too slow.
    pub is_still_slow: bool,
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

/// The edits to one step, made to the user's file without the others.
#[derive(Debug)]
pub struct StepFix {
    /// `None` for edits that are for speed, or to lines of no step.
    pub step: Option<Step>,
    pub patch: Patch,
    /// A few lines on which it changes code, or beside which it adds some.
    pub faulty_lines: Vec<u32>,
    /// The code that its first change replaces, if it replaces any.
    pub span: Option<Span>,
    /// The lines from there to the end of its last change.
    pub replaced: Range<u32>,
    /// Without a fix: the positions of the findings that this alone cures.
    pub cures: Vec<usize>,
}
