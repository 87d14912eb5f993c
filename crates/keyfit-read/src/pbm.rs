//! PBM pictures, plain (P1) and raw (P4), where 1 is a bump. A file may hold several in a row.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use fearless_simd::{Level, dispatch};
use keyfit::Grid;

use crate::error::{Place, Problem, ReadError};
use crate::grids::Pair;
use crate::packer::{Row, Rows, grid_of_words};
use crate::sniff::Bytes;

pub(crate) struct Reader {
    bytes: Bytes,
    /// Of the next byte. Raw pixels are not counted.
    place: Place,
    /// Whether 0 is a bump.
    invert: bool,
}

impl Reader {
    pub(crate) fn new(bytes: Bytes, invert: bool) -> Self {
        Self { bytes, place: Place { line: 1, column: 1 }, invert }
    }

    /// Adds the next two pictures as key and lock, if there are any. After an error, nothing says
    /// where the next picture starts.
    pub(crate) fn read_pair(
        &mut self,
        cases: &mut VecDeque<Result<Pair, ReadError>>,
    ) -> Result<bool, ReadError> {
        let Some(key) = self.next_image()? else { return Ok(false) };
        let lock = self.next_image()?.ok_or(Problem::OneGrid(None))?;
        cases.push_back(Ok(Pair::in_order(key, lock)));
        Ok(true)
    }

    pub(crate) fn only_image(mut self) -> Result<Grid, ReadError> {
        let grid = self.image()?;
        self.peek_past_blanks()?.map_or(Ok(grid), |_| Err(self.error(Problem::ExtraGrid)))
    }

    fn next_image(&mut self) -> Result<Option<Grid>, ReadError> {
        self.peek_past_blanks()?.map(|_| self.image()).transpose()
    }

    fn image(&mut self) -> Result<Grid, ReadError> {
        let error_at = |place, problem| ReadError { problem, place: Some(place), excerpt: None };
        let start = self.place;
        let is_plain = match [self.take()?, self.take()?] {
            [Some(b'P'), Some(kind @ (b'1' | b'4'))] => kind == b'1',
            [Some(b'P'), Some(b'2'..=b'7')] => return Err(error_at(start, Problem::SeveralFrames)),
            _ => return Err(error_at(start, Problem::PbmHeader)),
        };
        self.peek_past_blanks()?;
        let sizes = self.place;
        let (width, height) = (self.number()?, self.number()?);
        Problem::check_size(height, width).map_err(|problem| error_at(sizes, problem))?;
        let (mut grid, is_done) = if is_plain {
            (self.plain_pixels(height, width)?, self.skip_remarks()?)
        } else {
            (self.raw_pixels(height, width)?, matches!(self.peek_past_blanks()?, None | Some(b'P')))
        };
        if self.invert {
            keyfit::internal::invert(&mut grid);
        }
        if is_done { Ok(grid) } else { Err(error_at(sizes, Problem::MorePixels((height, width)))) }
    }

    /// Passes the text that may follow a plain picture, up to the next one. Returns false at a line
    /// that could be more pixels.
    fn skip_remarks(&mut self) -> io::Result<bool> {
        while let Some(first) = self.peek_past_blanks()? {
            match (first, self.bytes.fill_buf()?.get(1)) {
                (b'P', None | Some(b'1'..=b'7')) => break,
                (b'0' | b'1', _) => return Ok(false),
                _ => self.skip_comment()?,
            }
        }
        Ok(true)
    }

    fn plain_pixels(&mut self, height: usize, width: usize) -> Result<Grid, ReadError> {
        let (mut rows, mut row) = (Rows::default(), Row::default());
        while rows.height() < height {
            row.clear();
            loop {
                let (buffer, wanted) = (self.bytes.fill_buf()?, width - row.len());
                let at_most = |len: usize| &buffer[..len.min(buffer.len())];
                let taken = match row.take_digits(at_most(wanted)) {
                    0 => row.take_separated(at_most(2 * wanted), b' '),
                    taken => taken,
                };
                self.bytes.consume(taken);
                self.place.column += taken as u64;
                if row.len() == width {
                    break;
                }
                match self.peek_past_blanks()? {
                    Some(digit @ (b'0' | b'1')) => row.push(digit == b'1'),
                    Some(other) => {
                        return Err(self.error(Problem::NotACell(other.escape_ascii().to_string())));
                    }
                    None => return Err(self.error(Problem::CutOff)),
                }
                self.take()?;
            }
            rows.push(&row)?;
        }
        Ok(rows.take_grid()?)
    }

    fn raw_pixels(&mut self, height: usize, width: usize) -> Result<Grid, ReadError> {
        if self.peek()? == Some(b'#') {
            self.skip_comment()?;
        }
        // Exactly one blank ends the header: the next byte may be pixels that look like another.
        if self.peek()?.is_some_and(|byte| !byte.is_ascii_whitespace()) {
            return Err(self.error(Problem::PbmHeader));
        }
        self.take()?;

        let stride = width.div_ceil(64);
        // Pages of this are touched only as rows arrive, so a lying header costs nothing.
        let mut words = Vec::with_capacity(height * stride);
        let (mut row, level) = (vec![0; stride * 8], Level::new());
        for rows in 0..height {
            self.bytes.read_exact(&mut row[..width.div_ceil(8)])?;
            words.resize(words.len() + stride, 0);
            dispatch!(level, _ => pack_row(&row, &mut words[rows * stride..]));
        }
        Ok(grid_of_words(height, width, words)?)
    }

    fn number(&mut self) -> Result<usize, ReadError> {
        if !self.peek_past_blanks()?.is_some_and(|byte| byte.is_ascii_digit()) {
            return Err(self.error(Problem::PbmHeader));
        }
        let mut number = 0_usize;
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            number = number.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
            self.take()?;
        }
        Ok(number)
    }

    fn peek_past_blanks(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(b'#') => self.skip_comment()?,
                Some(byte) if byte.is_ascii_whitespace() => drop(self.take()?),
                other => return Ok(other),
            }
        }
    }

    fn skip_comment(&mut self) -> io::Result<()> {
        while self.peek()?.is_some_and(|byte| byte != b'\n' && byte != b'\r') {
            self.take()?;
        }
        Ok(())
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.bytes.fill_buf()?.first().copied())
    }

    fn take(&mut self) -> io::Result<Option<u8>> {
        let byte = self.peek()?;
        self.bytes.consume(usize::from(byte.is_some()));
        self.place.column += 1;
        if byte == Some(b'\n') {
            (self.place.line, self.place.column) = (self.place.line + 1, 1);
        }
        Ok(byte)
    }

    fn error(&self, problem: Problem) -> ReadError {
        ReadError { place: Some(self.place), ..problem.into() }
    }
}

/// PBM has a byte's first pixel in its highest bit, and a grid has it in the lowest.
#[inline(always)]
fn pack_row(bytes: &[u8], words: &mut [u64]) {
    for (word, &bytes) in words.iter_mut().zip(bytes.as_chunks().0) {
        *word = u64::from_be_bytes(bytes).reverse_bits();
    }
}
