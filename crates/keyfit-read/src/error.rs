//! What a reader refuses, as data. `keyfit-report` has the words.

use std::io;

use crate::cell;
use crate::role::Role;

/// A place in a text. Lines and columns count from 1, and columns count characters.
///
/// The names of its fields are those in the JSON of `solve`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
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

/// A format that holds one grid, and that another crate decodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Png,
    Gif,
    Jpeg,
    Bmp,
    /// PGM or PPM.
    Netpbm,
    Npy,
}

/// A height and a width.
pub(crate) type Size = (usize, usize);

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
    EmptyCell,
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
    /// A bracket, or the start of a comment.
    Unclosed(String),
    Unopened(String),
    // These four hold the limit that was passed.
    TooDeep(usize),
    TooLong(usize),
    TooManyTokens(usize),
    TooManyGrids(usize),
    TooLarge(Size),
    /// A line of sizes, a header, a declaration or a caption states another size.
    UnlikeStated {
        found: Size,
        stated: Size,
    },
    /// A line of sizes announces a grid that doesn't come.
    MissingGrid(Size),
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
    /// A picture or an array has less data than its header says.
    CutOff,
    /// It has more data than its header's size.
    MorePixels(Size),
    /// With the decoder's reason, in English.
    Damaged(FileKind, String),
    /// An animation, or several pictures or arrays in a format that holds one grid.
    SeveralFrames,
    /// A picture that is decoded whole, and the most pixels that it may have.
    TooManyPixels(Size, usize),
    /// An array holds this type, which is no number.
    ArrayType(String),
    ArrayShape(Vec<u64>),
    /// The item at this row and column, counted from 0, is neither 0 nor the array's bump.
    ArrayCell(usize, usize),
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
        matches!(self, Self::NotACell(text) if cell::is_wildcard(text))
    }

    pub(crate) fn not_a_cell(text: &str) -> Self {
        match text {
            "" => Self::EmptyCell,
            _ if cell::is_ellipsis(text) => Self::Elided,
            _ => Self::NotACell(shortened(text)),
        }
    }

    pub(crate) fn not_a_row(text: &str) -> Self {
        if cell::is_ellipsis(text) { Self::Elided } else { Self::NotARow(shortened(text)) }
    }

    /// Checks a size before memory is taken for it.
    pub(crate) fn check_size(height: usize, width: usize) -> Result<(), Self> {
        keyfit::Grid::check_size(height, width).map_err(|error| match error {
            keyfit::Error::Empty => Self::EmptyGrid,
            _ => Self::TooLarge((height, width)),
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
            io::ErrorKind::UnexpectedEof => Problem::CutOff,
            kind => Problem::Unreadable(kind, error.to_string()),
        }
        .into()
    }
}
