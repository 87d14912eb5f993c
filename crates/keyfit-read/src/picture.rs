//! PNG pictures: a pixel is a cell, and dark is a bump. Transparent pixels lie on white.

use std::io::{self, BufRead, Read, Seek, SeekFrom};

use keyfit::Grid;

use crate::{Bytes, Problem, ReadError};

/// Brightness below this, out of 255, is dark.
const MIDDLE: u8 = 128;
/// How far the pixels of one tone may differ.
const MAX_SPREAD: u8 = 48;
/// How far the two tones must be apart. A lone tone must be half as far from the middle.
const MIN_GAP: u8 = 64;
/// With a lone tone, any more spread than this is probably a second tone on the same side.
const MAX_LONE_SPREAD: u8 = 16;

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

pub(crate) fn read(bytes: Bytes) -> Result<Grid, ReadError> {
    let damaged = |error: png::DecodingError| ReadError::from(Problem::BadPng(error.to_string()));
    let mut decoder = png::Decoder::new(Unseekable(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (height, width) = (header.height as usize, header.width as usize);
    let passes = if header.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] };
    Problem::check_size(height, width)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let (channels, stride) = (reader.output_color_type().0.samples(), width.div_ceil(64));
    let mut words = vec![0_u64; height * stride];
    let mut tones = Tones([None; 256]);
    for &[first_x, first_y, x_step, y_step] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (first_y..height).step_by(y_step) {
            let row = reader
                .next_row()
                .map_err(damaged)?
                .ok_or(Problem::CutOff { rows: y, expected: height })?;
            for (x, pixel) in
                (first_x..width).step_by(x_step).zip(row.data().chunks_exact(channels))
            {
                let brightness = brightness(pixel);
                tones.0[usize::from(brightness)].get_or_insert((x, y));
                words[y * stride + x / 64] |= u64::from(brightness < MIDDLE) << (x % 64);
            }
        }
    }
    // Reading to the end checks the last checksum, and finds a file that was cut off.
    reader.finish().map_err(damaged)?;
    tones.check()?;
    Ok(Grid::from_words(height, width, words).map_err(|_| Problem::TooLarge { height, width })?)
}

fn brightness(pixel: &[u8]) -> u8 {
    let channel = |index: usize| u32::from(pixel[index]);
    let grey = if pixel.len() < 3 {
        channel(0)
    } else {
        (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000
    };
    let alpha = if pixel.len().is_multiple_of(2) { channel(pixel.len() - 1) } else { 255 };
    (255 - (255 - grey) * alpha / 255) as u8
}

/// For each brightness, the first pixel that has it.
struct Tones([Option<(usize, usize)>; 256]);

impl Tones {
    fn check(&self) -> Result<(), Problem> {
        let seen = |range: std::ops::RangeInclusive<u8>| {
            let mut seen = range.filter(|&brightness| self.0[usize::from(brightness)].is_some());
            seen.next().map(|lowest| (lowest, seen.next_back().unwrap_or(lowest)))
        };
        let odd_one = match (seen(0..=MIDDLE - 1), seen(MIDDLE..=255)) {
            (Some((darkest, dark)), Some((light, lightest))) => {
                let (dark_is_loose, light_is_loose) =
                    (dark - darkest > MAX_SPREAD, lightest - light > MAX_SPREAD);
                (dark_is_loose || light - dark < MIN_GAP)
                    .then_some(dark)
                    .or(light_is_loose.then_some(light))
            }
            (Some((far, near)), None) | (None, Some((near, far))) => {
                (near.abs_diff(far) > MAX_LONE_SPREAD || near.abs_diff(MIDDLE) < MIN_GAP / 2)
                    .then_some(near)
            }
            (None, None) => None,
        };
        match odd_one.and_then(|brightness| Some((brightness, self.0[usize::from(brightness)]?))) {
            Some((brightness, (x, y))) => Err(Problem::NotTwoToned { x, y, brightness }),
            None => Ok(()),
        }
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
