use crate::Method;

/// Why a grid could not be built or a search was refused. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// The grid has no rows or no columns.
    #[error("the grid is empty: it needs at least one row and one column")]
    Empty,

    /// Row `row` has `found` cells, and the first row has `expected`.
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged { row: usize, found: usize, expected: usize },

    /// The cell at `row`, `col` is neither 0 nor 1.
    #[error("the cell at row {row}, column {col} is neither 0 nor 1")]
    #[non_exhaustive]
    BadCell { row: usize, col: usize },

    /// A side is longer than `max_side`, or there are more cells than `max_cells`.
    #[error("a {height}x{width} grid is past the limit of {max_side} a side and {max_cells} cells")]
    #[non_exhaustive]
    TooLarge { height: usize, width: usize, max_side: usize, max_cells: usize },

    /// A flat buffer has `found` elements, and the stated size needs `expected`.
    #[error("the buffer has {found} elements, but a grid of this size needs {expected}")]
    #[non_exhaustive]
    BufferLength { found: usize, expected: usize },

    /// A textbook `method` could take `steps` steps, which is more than `limit`.
    #[error("the {method} method could take {steps} steps, past its limit of {limit}")]
    #[non_exhaustive]
    TooSlow { method: Method, steps: u64, limit: u64 },

    /// The closest miss was asked of a grid whose `side` is longer than `limit`.
    #[error(
        "the closest placement is found for sides up to {limit}, and this pair has one of {side}"
    )]
    #[non_exhaustive]
    TooLargeForClosest { side: usize, limit: usize },

    /// A mask's (height, width) is `found`, and its pattern's is `expected`.
    #[error("the mask is {}x{}, but the pattern is {}x{}", found.0, found.1, expected.0, expected.1)]
    #[non_exhaustive]
    MaskSize { found: (usize, usize), expected: (usize, usize) },
}
