//! The ways into a [`Grid`].

use std::borrow::Cow;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::{Grid, Words};
use crate::{Error, bits};

impl Grid {
    /// Builds a grid from rows of 0 and 1 in any integer type, or of `bool`. O(cells).
    ///
    /// ```
    /// use keyfit::Grid;
    ///
    /// let rows: Vec<Vec<u8>> = vec![vec![0, 1], vec![1, 1]];
    /// assert_eq!(Grid::from_rows(&rows), Grid::from_rows(&[[false, true], [true, true]]));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], [`Error::TooLarge`], [`Error::Ragged`] or [`Error::BadCell`].
    pub fn from_rows<R, T>(rows: &[R]) -> Result<Self, Error>
    where
        R: AsRef<[T]>,
        T: Copy + TryInto<u8>,
    {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != width) {
            return Err(Error::Ragged { row, found: rows[row].as_ref().len(), expected: width });
        }
        Self::check_size(rows.len(), width)?;
        let mut grid = Self::blank(rows.len(), width);
        dispatch!(Level::new(), simd => pack_rows(simd, rows, &mut grid))?;
        Ok(grid)
    }

    /// Builds a grid from one byte a cell, 0 or 1, row after row. O(cells), vectorised.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], [`Error::TooLarge`], [`Error::BufferLength`] or [`Error::BadCell`].
    pub fn from_cells(height: usize, width: usize, cells: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(Level::new(), height, width, cells, 1)
    }

    /// Each of `cells` must be 0 or `bump`, which is not 0.
    pub(crate) fn from_bytes(
        level: Level,
        height: usize,
        width: usize,
        cells: &[u8],
        bump: u8,
    ) -> Result<Self, Error> {
        Self::check_size(height, width)?;
        check_length(cells.len(), height * width)?;
        let mut grid = Self::blank(height, width);
        if dispatch!(level, simd => pack_cells(simd, cells, bump, &mut grid)) {
            return Ok(grid);
        }
        let index = cells.iter().take_while(|&&cell| cell == 0 || cell == bump).count();
        Err(Error::BadCell { row: index / width, col: index % width })
    }

    /// Builds a grid from rows that are already packed. O(height) for a `Vec`, which is kept.
    ///
    /// Each row takes `width.div_ceil(64)` words, and its cell `j` is bit `j % 64` of word
    /// `j / 64`. Bits past the width are ignored.
    ///
    /// ```
    /// use keyfit::Grid;
    ///
    /// assert_eq!(Grid::from_words(2, 3, vec![0b001, 0b110])?.to_string(), "100\n011");
    /// # Ok::<(), keyfit::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Empty`], [`Error::TooLarge`] or [`Error::BufferLength`].
    pub fn from_words<'a>(
        height: usize,
        width: usize,
        words: impl Into<Cow<'a, [u64]>>,
    ) -> Result<Self, Error> {
        Self::check_size(height, width)?;
        let (words, stride) = (words.into(), width.div_ceil(64));
        check_length(words.len(), height * stride)?;
        let mut grid = if Self::is_inline(height, width) {
            let mut grid = Self::blank(height, width);
            grid.words_mut().copy_from_slice(&words);
            grid
        } else {
            Self { height, width, words: Words::Heap(words.into_owned()) }
        };
        for row in grid.words_mut().chunks_exact_mut(stride) {
            bits::clear_padding(row, width);
        }
        Ok(grid)
    }

    /// Builds a grid by asking `is_bump(row, col)` of each cell, row after row. O(cells).
    ///
    /// # Errors
    ///
    /// [`Error::Empty`] or [`Error::TooLarge`].
    pub fn from_fn(
        height: usize,
        width: usize,
        mut is_bump: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, Error> {
        Self::check_size(height, width)?;
        let mut grid = Self::blank(height, width);
        for (row, words) in grid.words_mut().chunks_exact_mut(width.div_ceil(64)).enumerate() {
            for col in 0..width {
                words[col / 64] |= u64::from(is_bump(row, col)) << (col % 64);
            }
        }
        Ok(grid)
    }
}

fn check_length(found: usize, expected: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::BufferLength { found, expected }) }
}

/// One bit for each of 32 bytes that is `bump`, and a vector that is zero if all the other bytes are.
#[inline(always)]
fn pack_half<S: Simd>(simd: S, bytes: &[u8], bump: u8) -> (u64, u8x32<S>) {
    let bytes = u8x32::from_slice(simd, &bytes[..32]);
    // A byte is 0 or `bump` just when it, or its XOR with `bump`, is 0.
    (bytes.simd_eq(bump).to_bitmask(), bytes.min(bytes ^ bump))
}

/// The same for a whole word, unless the grid's `width` needs only half of one.
#[inline(always)]
fn pack_word<S: Simd>(simd: S, bytes: &[u8; 64], width: usize, bump: u8) -> (u64, u8x32<S>) {
    let (low, low_strays) = pack_half(simd, bytes, bump);
    if width <= 32 {
        return (low, low_strays);
    }
    let (high, high_strays) = pack_half(simd, &bytes[32..], bump);
    (low | high << 32, low_strays | high_strays)
}

#[inline(always)]
fn pack_rows<S: Simd, R, T>(simd: S, rows: &[R], grid: &mut Grid) -> Result<(), Error>
where
    R: AsRef<[T]>,
    T: Copy + TryInto<u8>,
{
    let (width, stride) = (grid.width, grid.stride());
    for (row, (cells, words)) in
        rows.iter().zip(grid.words_mut().chunks_exact_mut(stride)).enumerate()
    {
        for (index, (cells, word)) in cells.as_ref().chunks(64).zip(words).enumerate() {
            let mut bytes = [0; 64];
            for (byte, &cell) in bytes.iter_mut().zip(cells) {
                *byte = cell.try_into().unwrap_or(u8::MAX);
            }
            let (packed, strays) = pack_word(simd, &bytes, width, 1);
            if !strays.simd_eq(0).all_true() {
                let col = index * 64 + bytes.iter().take_while(|&&byte| byte <= 1).count();
                return Err(Error::BadCell { row, col });
            }
            *word = packed;
        }
    }
    Ok(())
}

/// Returns whether every byte was 0 or `bump`.
#[inline(always)]
fn pack_cells<S: Simd>(simd: S, cells: &[u8], bump: u8, grid: &mut Grid) -> bool {
    let (width, stride) = (grid.width, grid.stride());
    // A row's last word reads on into the next row and is masked afterwards. Only the last 64
    // bytes have nothing to read on into, so they get a padded copy.
    let tail_start = cells.len().saturating_sub(64);
    let mut tail = [0; 128];
    tail[..cells.len() - tail_start].copy_from_slice(&cells[tail_start..]);
    let mut all_strays = u8x32::splat(simd, 0);
    for (row, words) in grid.words_mut().chunks_exact_mut(stride).enumerate() {
        for (index, word) in words.iter_mut().enumerate() {
            let start = row * width + index * 64;
            let rest =
                if start < tail_start { &cells[start..] } else { &tail[start - tail_start..] };
            let (packed, strays) = pack_word(
                simd,
                rest.first_chunk().expect("64 bytes follow either start"),
                width,
                bump,
            );
            *word = packed;
            all_strays |= strays;
        }
        bits::clear_padding(words, width);
    }
    all_strays.simd_eq(0).all_true()
}
