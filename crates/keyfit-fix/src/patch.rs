//! An edited source, and how it differs from the user's own.

use keyfit_source::SourceCode;
use similar::{ChangeTag, DiffOp, TextDiff};

use crate::Reason;
use crate::diff::unified;

/// The unchanged lines shown on both sides of a change.
const CONTEXT: usize = 2;

#[derive(Debug)]
pub struct Patch {
    /// The lines of the user's file that are changed or removed, or after which code is added.
    pub lines: Vec<u32>,
    /// One for each edit.
    pub reasons: Vec<Reason>,
    /// The changed lines among their neighbours, in groups.
    pub hunks: Vec<Vec<DiffLine>>,
    /// In the unified format. This and `source` have the line ends of the user's file.
    pub diff: String,
    /// The whole edited program.
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiffLine {
    /// With its number in the user's file.
    Kept(u32, String),
    Removed(u32, String),
    Added(String),
}

impl Patch {
    pub(crate) fn new(original: &SourceCode, edited: &SourceCode, reasons: Vec<Reason>) -> Self {
        let (old, new) = (original.layout.shown(), edited.layout.shown());
        let diff = TextDiff::from_lines(&old, &new);
        let mut lines = Vec::new();
        for operation in diff.ops() {
            let range = operation.old_range();
            match operation {
                DiffOp::Equal { .. } => {}
                DiffOp::Insert { .. } => lines.push(range.start.max(1) as u32),
                _ => lines.extend(range.map(|index| index as u32 + 1)),
            }
        }
        lines.dedup();
        let line_of = |change: similar::Change<&str>| {
            let (number, text) = (
                change.old_index().map_or(0, |index| index as u32 + 1),
                change.value().trim_end().to_owned(),
            );
            match change.tag() {
                ChangeTag::Equal => DiffLine::Kept(number, text),
                ChangeTag::Delete => DiffLine::Removed(number, text),
                ChangeTag::Insert => DiffLine::Added(text),
            }
        };
        let hunk_of = |group: &Vec<DiffOp>| {
            group.iter().flat_map(|operation| diff.iter_changes(operation)).map(line_of).collect()
        };
        let groups = diff.grouped_ops(CONTEXT);
        Self {
            lines,
            reasons,
            hunks: groups.iter().map(hunk_of).collect(),
            diff: unified(&original.saved, &diff, &groups),
            source: edited.program(),
        }
    }
}
