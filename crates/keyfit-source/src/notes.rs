//! What there is to tell the user about a file.

use crate::Language;

/// Something to tell the user about how the file was run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceNote {
    /// The post has several solutions, and the one at this line was taken.
    OneOfSeveral(u32),
    /// The notebook's cells that the solution doesn't need.
    SkippedCells(Vec<u32>),
    /// The last of these lines counts.
    DefinedTwice(Vec<u32>),
    /// The file's name says another language than this one, in which it is written.
    OtherLanguage(Language),
    // The judge would refuse a file with any of these, or fail to run it.
    OtherName(String),
    LockFirst(String),
    SkippedTests,
    SkippedImports,
    NoClass,
    Module,
    UsesNeighbour,
    NoBreakSpaces,
    /// The line of `int cells[m][m] = {0}`, which GCC takes and Clang doesn't.
    InitialisedVariableArray(u32),
}

/// Why a file holds no program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoProgram {
    UnknownLanguage,
    /// A post or a notebook has no code with a solution.
    NoSolution,
    /// The JSON parser's words.
    BrokenNotebook(String),
}
