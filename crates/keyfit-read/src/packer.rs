//! Packs cells into words as they are read, so that a text grid never exists unpacked.

use keyfit::Grid;

use crate::Problem;

/// The grid of words that were packed for a size that has been checked.
pub(crate) fn grid_of_words(height: usize, width: usize, words: Vec<u64>) -> Result<Grid, Problem> {
    Grid::from_words(height, width, words).map_err(|_| Problem::TooLarge { height, width })
}

/// One row, growing. Rows shorter than a word need no heap.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    full_words: Vec<u64>,
    last_word: u64,
    len: usize,
}

impl Row {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn push(&mut self, is_bump: bool) {
        self.push_bits(u64::from(is_bump), 1);
    }

    /// Appends the low `count` bits of `bits`, whose other bits are zero. `count` is below 64.
    #[inline]
    pub(crate) fn push_bits(&mut self, bits: u64, count: usize) {
        let used = self.len % 64;
        self.last_word |= bits << used;
        if used + count >= 64 {
            self.full_words.push(self.last_word);
            self.last_word = bits >> (64 - used);
        }
        self.len += count;
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.full_words.clear();
        (self.last_word, self.len) = (0, 0);
    }
}

/// A grid, growing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    words: Vec<u64>,
    height: usize,
    width: usize,
}

impl Rows {
    /// Growing by doubling would leave copies behind. Room that is never touched costs no memory.
    pub(crate) fn with_room_for_a_square(side: usize) -> Self {
        const MAX_WORDS: usize = 1 << 24;
        let mut rows = Self::default();
        let _ = rows.words.try_reserve_exact((side * side.div_ceil(64)).min(MAX_WORDS));
        rows
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub(crate) fn push(&mut self, row: &Row) -> Result<(), Problem> {
        if self.height > 0 && row.len != self.width {
            return Err(Problem::Ragged {
                row: self.height + 1,
                found: row.len,
                expected: self.width,
            });
        }
        Problem::check_size(self.height + 1, row.len)?;
        self.words.extend(row.full_words.iter().copied());
        if !row.len.is_multiple_of(64) {
            self.words.push(row.last_word);
        }
        (self.height, self.width) = (self.height + 1, row.len);
        Ok(())
    }

    /// Puts rows of the same width underneath.
    pub(crate) fn append(&mut self, below: &Self) {
        self.words.extend_from_slice(&below.words);
        self.height += below.height;
    }

    /// Takes the grid out. A small one is copied, which leaves the buffer for the next.
    #[inline]
    pub(crate) fn take_grid(&mut self) -> Result<Grid, Problem> {
        let (height, width) = (std::mem::take(&mut self.height), self.width);
        let grid = if self.words.len() <= 64 {
            Grid::from_words(height, width, &self.words[..])
        } else {
            Grid::from_words(height, width, std::mem::take(&mut self.words))
        };
        self.words.clear();
        grid.map_err(|_| Problem::check_size(height, width).err().unwrap_or(Problem::EmptyGrid))
    }
}
