//! What a reader had to guess, as data. `keyfit-report` has the words.

/// The number of a line, from 1.
type Line = u64;

/// A choice that the reader made and that the user may not expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    KeyIsLarger,
    /// Only one of the two grids has a name, and it puts the lock first.
    LockIsFirst(Line),
    NamesSuggestSwap,
    /// Both grids have names, and neither is a key's or a lock's.
    NamesSayNothing(Line),
    Skipped(Line),
    /// Rows on either side of an empty line were read as one grid.
    Joined(Line),
    /// A lone `1` was read as a row, and may have been the size of the one cell below it.
    MayBeSize(Line),
    /// A first row `0` or `0,1` was read as a row, and may have named the columns.
    MayBeHeader(Line),
    /// A first column was read as cells, and may have numbered the rows.
    MayBeIndex(Line),
    /// Empty cells at a grid's edge were left out, and may have stood for 0.
    BlanksLeftOut(Line),
    /// A list was read as it is written, without the code that works on it.
    OperationIgnored(Line),
    /// Every row has a `*` or a `-`, which was taken for Markdown and not for a cell.
    TakenForMarkdown(Line),
    FromComments,
    /// A picture's tones are not a dark and a light one. That of the pixel at `x`, `y` is the bump.
    BumpTone {
        x: usize,
        y: usize,
        tone: Tone,
    },
    /// A picture has several values, all on one side of the threshold.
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
