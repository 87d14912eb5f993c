//! PNG pictures: a pixel is a cell, and `tones` says which are bumps.

use std::io::{self, BufRead, Read, Seek, SeekFrom};

use keyfit::Grid;

use crate::tones::{Pixel, Tones};
use crate::{Bytes, Note, Problem, ReadError};

/// Where each pass of an interlaced picture starts and how it steps: (x, y, x step, y step).
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

pub(crate) fn read(bytes: Bytes) -> Result<(Grid, Option<Note>), ReadError> {
    let damaged = |error: png::DecodingError| ReadError::from(Problem::BadPng(error.to_string()));
    let mut decoder = png::Decoder::new(Unseekable(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (height, width) = (header.height as usize, header.width as usize);
    let passes = if header.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] };
    Problem::check_size(height, width)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let (colour, depth) = reader.output_color_type();
    let is_wide = depth == png::BitDepth::Sixteen;
    let pixel_bytes = colour.samples() * if is_wide { 2 } else { 1 };
    let mut tones = Tones::new(height, width, is_wide);
    for &[first_x, first_y, x_step, y_step] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (first_y..height).step_by(y_step) {
            let row = reader
                .next_row()
                .map_err(damaged)?
                .ok_or(Problem::CutOff { rows: y, expected: height })?;
            for (x, pixel) in
                (first_x..width).step_by(x_step).zip(row.data().chunks_exact(pixel_bytes))
            {
                tones.add(x, y, pixel_of(pixel, is_wide));
            }
        }
    }
    // Reading to the end checks the last checksum, and finds a file that was cut off.
    reader.finish().map_err(damaged)?;
    Ok(tones.into_grid()?)
}

fn pixel_of(bytes: &[u8], is_wide: bool) -> Pixel {
    let sample = |index: usize| match is_wide {
        true => u16::from_be_bytes([bytes[2 * index], bytes[2 * index + 1]]),
        false => bytes[index].into(),
    };
    let opaque = if is_wide { u16::MAX } else { u8::MAX.into() };
    match if is_wide { bytes.len() / 2 } else { bytes.len() } {
        1 => [sample(0), sample(0), sample(0), opaque],
        2 => [0, 0, 0, 1].map(sample),
        3 => [sample(0), sample(1), sample(2), opaque],
        _ => [0, 1, 2, 3].map(sample),
    }
}

/// The decoder asks for `Seek` but never seeks, and a picture may come down a pipe.
struct Unseekable(Bytes);

impl Read for Unseekable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for Unseekable {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, len: usize) {
        self.0.consume(len);
    }
}

impl Seek for Unseekable {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
