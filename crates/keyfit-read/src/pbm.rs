//! PBM pictures, plain (P1) and raw (P4), where 1 is a bump. A file may hold several in a row.

use std::io::{self, BufRead, Read};

use fearless_simd::{Level, dispatch};
use keyfit::Grid;

use crate::error::Place;
use crate::packer::{Row, Rows, grid_of_words};
use crate::{Bytes, Pair, Problem, ReadError, cell};

pub(crate) struct Reader {
    bytes: Bytes,
    /// Of the next byte. Raw pixels count for nothing.
    place: Place,
    /// After an error, nothing says where the next picture starts.
    has_failed: bool,
    /// Whether 0 is a bump.
    invert: bool,
}

impl Reader {
    pub(crate) fn new(bytes: Bytes, invert: bool) -> Self {
        Self { bytes, place: Place { line: 1, column: 1 }, has_failed: false, invert }
    }

    /// The next two pictures, as key and lock.
    pub(crate) fn next_pair(&mut self) -> Option<Result<Pair, ReadError>> {
        if self.has_failed {
            return None;
        }
        let pair = self.next_image().transpose()?.and_then(|key| {
            Ok(Pair::in_order(key, self.next_image()?.ok_or(Problem::OneGrid(None))?))
        });
        self.has_failed = pair.is_err();
        Some(pair)
    }

    pub(crate) fn only_image(mut self) -> Result<Grid, ReadError> {
        let grid = self.image()?;
        if self.peek_past_blanks()?.is_some() {
            Err(self.error(Problem::ExtraGrid))
        } else {
            Ok(grid)
        }
    }

    fn next_image(&mut self) -> Result<Option<Grid>, ReadError> {
        self.peek_past_blanks()?.map(|_| self.image()).transpose()
    }

    fn image(&mut self) -> Result<Grid, ReadError> {
        let bad_header = self.error(Problem::PbmHeader);
        let kind = match [self.take()?, self.take()?] {
            [Some(b'P'), Some(kind @ (b'1' | b'4'))] => kind,
            [Some(b'P'), Some(b'2'..=b'7')] => {
                return Err(ReadError { problem: Problem::SeveralFrames, ..bad_header });
            }
            _ => return Err(bad_header),
        };
        self.peek_past_blanks()?;
        let place = self.place;
        let (width, height) = (self.number()?, self.number()?);
        Problem::check_size(height, width)
            .map_err(|problem| ReadError { place: Some(place), ..problem.into() })?;
        let mut grid = if kind == b'1' {
            self.plain_pixels(height, width)?
        } else {
            self.raw_pixels(height, width)?
        };
        if self.invert {
            keyfit::internal::invert(&mut grid);
        }
        let is_done = match kind {
            b'1' => self.skip_remarks()?,
            _ => matches!(self.peek_past_blanks()?, None | Some(b'P')),
        };
        let more = ReadError { place: Some(place), ..Problem::MorePixels { height, width }.into() };
        is_done.then_some(grid).ok_or(more)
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
                let taken = match cell::take_digits(&buffer[..wanted.min(buffer.len())], &mut row) {
                    0 => cell::take_separated(
                        &buffer[..(2 * wanted).min(buffer.len())],
                        b' ',
                        &mut row,
                    ),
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
                    None => {
                        return Err(
                            self.error(Problem::CutOff { rows: rows.height(), expected: height })
                        );
                    }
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
            self.bytes.read_exact(&mut row[..width.div_ceil(8)]).map_err(|error| {
                match error.kind() {
                    io::ErrorKind::UnexpectedEof => {
                        ReadError::from(Problem::CutOff { rows, expected: height })
                    }
                    _ => error.into(),
                }
            })?;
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
