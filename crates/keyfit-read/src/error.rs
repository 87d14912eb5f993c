//! What a reader has to say, as data. `keyfit-report` has the words.

use std::io;

use crate::{FileKind, Role};

/// A place in a text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// The text on either side of a place, within its line and trimmed.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub before: String,
    pub after: String,
}

/// A problem and where it is.
#[derive(Clone, Debug)]
pub struct ReadError {
    pub problem: Problem,
    pub place: Option<Place>,
    pub excerpt: Option<Box<Excerpt>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    MissingFile,
    IsFolder,
    Unreadable(io::ErrorKind, String),
    NotText,
    NoGrid,
    /// The text defines `solution`, and has no input for it.
    OnlyASolution,
    /// One grid where two are needed, with its role if it has a name.
    OneGrid(Option<Role>),
    /// A second grid where one is needed.
    ExtraGrid,
    /// An object has its `key` or its `lock` twice.
    ExtraField,
    NotACell(String),
    NotARow(String),
    /// A cell that stands between rows.
    LooseCell,
    EmptyCell,
    /// The first row, and not this one, starts with an empty cell.
    EmptyCellAbove,
    EmptyGrid,
    /// One flat list where a list of rows is needed.
    NotNested,
    /// NumPy's `...`.
    Elided,
    /// `[[0, 0]] * 3`.
    Repeated,
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    Unclosed(char),
    /// A comment that lacks this closing text.
    UnclosedComment(&'static str),
    Unopened(char),
    TooDeep {
        limit: usize,
    },
    /// No more than so many bytes could be held.
    TooLong {
        held: usize,
    },
    TooManyTokens {
        limit: usize,
    },
    TooManyGrids {
        limit: usize,
    },
    TooLarge {
        height: usize,
        width: usize,
    },
    /// A line of sizes, a declaration or a caption states another size.
    WidthUnlikeStated {
        found: usize,
        stated: usize,
    },
    HeightUnlikeStated {
        found: usize,
        stated: usize,
    },
    /// Something in or next to a grid that may be cells, and may be a label or a remark.
    BesideGrid,
    /// A first row `0,1` or `0,1,2` that may number the columns.
    MayBeHeader,
    SideBySide,
    /// A wide matrix, printed some columns at a time.
    InSlices,
    /// Rows after an empty line that may go on with the grid above.
    PartedRows,
    PbmHeader,
    CutOff {
        rows: usize,
        expected: usize,
    },
    MorePixels {
        height: usize,
        width: usize,
    },
    /// `reason` is the decoder's, in English.
    Damaged {
        kind: FileKind,
        reason: String,
    },
    EndsEarly(FileKind),
    /// An animation, or several pictures or arrays in a format that holds one grid.
    SeveralFrames,
    /// A picture that is decoded whole may have no more than `limit` pixels.
    TooManyPixels {
        height: usize,
        width: usize,
        limit: usize,
    },
    /// An array holds this type, which is no number.
    ArrayType(String),
    ArrayShape(Vec<u64>),
    /// This item of an array, counted from 0, is neither 0 nor the array's bump: 1 or 255.
    ArrayCell {
        row: usize,
        col: usize,
    },
    /// The pixel at `x`, `y` has a brightness, out of 255, that is neither of two tones.
    NotTwoToned {
        x: usize,
        y: usize,
        brightness: u8,
        /// One that would part its tones.
        threshold: u8,
    },
}

impl Problem {
    /// Whether what stands in place of a cell is a wildcard, such as `?`.
    pub fn is_wildcard(&self) -> bool {
        let is_one = |text: &str| text.parse().is_ok_and(|c| crate::cell::WILDCARDS.contains(&c));
        matches!(self, Self::NotACell(text) if is_one(text))
    }

    pub(crate) fn not_a_cell(text: &str) -> Self {
        if crate::cell::is_ellipsis(text) { Self::Elided } else { Self::NotACell(shortened(text)) }
    }

    pub(crate) fn not_a_row(text: &str) -> Self {
        Self::NotARow(shortened(text))
    }

    /// Checks a size before memory is taken for it.
    pub(crate) fn check_size(height: usize, width: usize) -> Result<(), Self> {
        keyfit::Grid::check_size(height, width).map_err(|error| match error {
            keyfit::Error::Empty => Self::EmptyGrid,
            _ => Self::TooLarge { height, width },
        })
    }
}

fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(24)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None, excerpt: None }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Problem::MissingFile,
            io::ErrorKind::IsADirectory => Problem::IsFolder,
            kind => Problem::Unreadable(kind, error.to_string()),
        }
        .into()
    }
}

/// A choice that the reader made and that the user may not expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    KeyIsLarger,
    /// Only one of the two grids has a name, and it puts the lock first.
    LockIsFirst {
        line: u64,
    },
    NamesSuggestSwap,
    /// Both grids have names, and neither is a key's or a lock's.
    NamesSayNothing {
        line: u64,
    },
    Skipped {
        line: u64,
    },
    /// Rows on either side of an empty line were read as one grid.
    Joined {
        line: u64,
    },
    /// A lone `1` was read as a row, and may have been the size of the one cell below it.
    MayBeSize {
        line: u64,
    },
    /// A first row `0` or `0,1` was read as a row, and may have named the columns.
    MayBeHeader {
        line: u64,
    },
    /// A list was read as it is written, without the code at `line` that works on it.
    OperationIgnored {
        line: u64,
    },
    /// Every row of the grid at `line` has `mark`, which was taken for Markdown and not for a cell.
    TakenForMarkdown {
        line: u64,
        mark: char,
    },
    FromComments,
    /// A picture's two tones are not a dark and a light one. That of the pixel at `x`, `y` is the bump.
    BumpTone {
        x: usize,
        y: usize,
        tone: Tone,
    },
    /// A picture has several values, all on one side of the threshold. Their brightness has this range.
    ThresholdOutside {
        darkest: u8,
        lightest: u8,
    },
    TurnedByExif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// As the file has it, in 8 or 16 bits.
    Grey(u16),
    Colour([u8; 3]),
}
