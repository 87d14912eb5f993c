//! What there is to tell the user about a file.

/// Something to tell the user about how the file was run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceNote {
    /// The post has several solutions, and the one at this line was taken.
    OneOfSeveral(u32),
    /// The notebook's cells that are no code, or belong to another problem.
    SkippedCells(Vec<u32>),
    /// The last of these lines counts.
    DefinedTwice(Vec<u32>),
    // The judge would refuse a file with any of these, or fail to run it.
    OtherName(String),
    SkippedTests,
    SkippedImports,
    NoClass,
    Module,
    UsesNeighbour,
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
