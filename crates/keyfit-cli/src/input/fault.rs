//! What a reader has to say, as data. `messages::input` has the words.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Key,
    Lock,
}

impl Role {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Key => Self::Lock,
            Self::Lock => Self::Key,
        }
    }

    /// The role that a name speaks of, unless it speaks of both.
    pub(super) fn in_name(name: &str) -> Option<Self> {
        match Self::mentions(name) {
            [true, false] => Some(Self::Key),
            [false, true] => Some(Self::Lock),
            _ => None,
        }
    }

    /// Whether `name` mentions the key, and the lock.
    pub(super) fn mentions(name: &str) -> [bool; 2] {
        let mut lower = name.to_lowercase();
        if !lower.contains("key") && !lower.contains("lock") && lower.is_ascii() {
            return [false; 2];
        }
        // Words that only contain a role's letters. `bLock` is a lock all the same.
        for lookalike in ["block", "clock", "unlock", "keyfit", "monkey", "keyword", "keyboard"] {
            if !name.contains("Lock") || !lookalike.ends_with("lock") {
                lower = lower.replace(lookalike, " ");
            }
        }
        [
            lower.contains("key") || lower.contains("열쇠") || lower == "키",
            lower.contains("lock") || lower.contains("자물쇠"),
        ]
    }
}

/// A place in a text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    /// In bytes of the decoded text.
    pub(super) offset: u64,
}

impl Place {
    /// The place just past `text`, which starts here and stays on this line.
    pub(super) fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count() as u64, offset: self.offset + text.len() as u64, ..self }
    }
}

/// The text on either side of a place, within its line and trimmed.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    pub(crate) before: String,
    pub(crate) after: String,
}

/// A problem and where it is.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) problem: Problem,
    pub(crate) place: Option<Place>,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    MissingFile,
    IsFolder,
    Unreadable(io::ErrorKind, String),
    NotText,
    NoGrid,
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
    LineTooLong {
        limit: usize,
    },
    TooLarge {
        height: usize,
        width: usize,
    },
    /// The sizes on `line` promise `expected` cells in a row.
    WidthUnlikeHeader {
        line: u64,
        found: usize,
        expected: usize,
    },
    HeightUnlikeHeader {
        line: u64,
        found: usize,
        expected: usize,
    },
    PbmHeader,
    NotPbm(char),
    CutOff {
        rows: usize,
        expected: usize,
    },
    MorePixels {
        height: usize,
        width: usize,
    },
    BadPng(String),
    /// The pixel at `x`, `y` has a brightness, out of 255, that is neither of two tones.
    NotTwoToned {
        x: usize,
        y: usize,
        brightness: u8,
    },
}

impl Problem {
    pub(super) fn not_a_cell(text: &str) -> Self {
        Self::NotACell(shortened(text))
    }

    pub(super) fn not_a_row(text: &str) -> Self {
        Self::NotARow(shortened(text))
    }

    /// Checks a size before memory is taken for it.
    pub(super) fn check_size(height: usize, width: usize) -> Result<(), Self> {
        keyfit::Grid::check_size(height, width).map_err(|error| match error {
            keyfit::Error::Empty => Self::EmptyGrid,
            _ => Self::TooLarge { height, width },
        })
    }

    /// Whether reading should stop at once.
    pub(super) fn is_past_a_limit(&self) -> bool {
        matches!(self, Self::TooDeep { .. } | Self::TooLarge { .. } | Self::LineTooLong { .. })
    }
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(24).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None, excerpt: None }
    }
}

impl From<io::Error> for Fault {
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
pub(crate) enum Note {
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
    FromComments,
}
