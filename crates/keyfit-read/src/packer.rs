//! Packs cells into words as they are read, so that a text grid never exists unpacked.

use keyfit::Grid;

use crate::cell;
use crate::error::Problem;

/// The grid of words that were packed for a size that has been checked.
pub(crate) fn grid_of_words(height: usize, width: usize, words: Vec<u64>) -> Result<Grid, Problem> {
    Grid::from_words(height, width, words).map_err(|_| Problem::TooLarge((height, width)))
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

    /// Appends cells that have separators between them. An error is the field that is no cell.
    pub(crate) fn take_fields<'t>(&mut self, text: &'t str) -> Result<(), &'t str> {
        let taken = match *text.as_bytes() {
            [_, separator @ (b' ' | b',' | b';' | b'\t'), ..] => {
                self.take_separated(text.as_bytes(), separator)
            }
            _ => 0,
        };
        for field in cell::fields(&text[taken..]) {
            self.push(cell::value(field).ok_or(field)?);
        }
        Ok(())
    }

    /// Appends cells such as `0110` or `.##.`. An error is the character that is no cell.
    pub(crate) fn take_chars<'t>(&mut self, text: &'t str) -> Result<(), &'t str> {
        let is_digits = text.starts_with(['0', '1']);
        for mark in cell::chars(&text[self.take_digits(text.as_bytes())..]) {
            // Digits and drawn cells don't mix: `1.0` is one cell and `0.5` is none.
            self.push(if is_digits { cell::value(mark) } else { cell::drawn(mark) }.ok_or(mark)?);
        }
        Ok(())
    }

    /// Takes `01101001` eight cells at a time. Returns the bytes taken.
    pub(crate) fn take_digits(&mut self, bytes: &[u8]) -> usize {
        let mut taken = 0;
        while let Some(bits) = digits_in::<1>(&bytes[taken..], *b"00000000") {
            self.push_bits(bits, 8);
            taken += 8;
        }
        taken
    }

    /// Takes digits that are each followed by `separator`, or by a comma and a space, several at a
    /// time. Returns the bytes taken.
    #[inline]
    pub(crate) fn take_separated(&mut self, bytes: &[u8], separator: u8) -> usize {
        let mut taken = 0;
        let zeros = [b'0', separator, b'0', separator, b'0', separator, b'0', separator];
        while let Some(bits) = digits_in::<2>(&bytes[taken..], zeros) {
            self.push_bits(bits, 4);
            taken += 8;
        }
        while separator == b','
            && let Some(bits) = digits_in::<3>(&bytes[taken..], *b"0, 0, 0,")
            && bytes.get(taken + 8) == Some(&b' ')
        {
            self.push_bits(bits, 3);
            taken += 9;
        }
        taken
    }
}

/// The digits in every `STEP`th of the first eight bytes, if those are `zeros` with some `0`
/// changed to `1`.
///
/// `0` and `1` differ only in their lowest bit, so one comparison without those bits checks all the
/// bytes. One multiplication then moves the bits into the top byte, as multiplying by 2^k shifts
/// left by k. The bits are at least eight apart, so no two products meet, and nothing carries.
#[inline]
fn digits_in<const STEP: usize>(bytes: &[u8], zeros: [u8; 8]) -> Option<u64> {
    let (mut mask, mut multiplier) = (0_u64, 0_u64);
    for digit in 0..8_usize.div_ceil(STEP) {
        let position = 8 * STEP * digit;
        mask |= 1 << position;
        multiplier |= 1 << (56 + digit - position);
    }
    let word = u64::from_le_bytes(*bytes.first_chunk()?);
    let matches = word & !mask == u64::from_le_bytes(zeros);
    matches.then(|| (word & mask).wrapping_mul(multiplier) >> 56)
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

    /// Whether every cell is a bump.
    pub(crate) fn is_solid(&self) -> bool {
        let bumps: usize = self.words.iter().map(|word| word.count_ones() as usize).sum();
        bumps == self.height * self.width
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
