//! Gathers the changes that make a learner's file runnable.

use std::ops::Range;

use crate::SourceNote;
use crate::splice::Splice;
use crate::syntax::outline::Outline;

pub(crate) struct Adapter<'a> {
    pub(crate) outline: &'a Outline<'a>,
    pub(crate) splices: Vec<Splice>,
    pub(crate) notes: Vec<SourceNote>,
}

impl Adapter<'_> {
    /// Puts `text` in place of `range`, and keeps the line ends in it. Text that has been replaced
    /// already stays as it is.
    pub(crate) fn replace(&mut self, range: Range<usize>, text: &str) {
        if !self.has_replaced(&range) {
            let line_ends = "\n".repeat(self.outline.text[range.clone()].matches('\n').count());
            self.splices.push(Splice { range, text: text.to_owned() + &line_ends });
        }
    }

    pub(crate) fn has_replaced(&self, range: &Range<usize>) -> bool {
        self.splices.iter().any(|made| made.range.start < range.end && range.start < made.range.end)
    }

    pub(crate) fn note(&mut self, note: SourceNote) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
