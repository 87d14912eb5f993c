//! PNG pictures, a row at a time.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use super::decoded::{TonesAndExif, damaged};
use crate::error::{FileKind, Problem, ReadError};
use crate::pixel::Samples;
use crate::sniff::Bytes;
use crate::tones::{Shading, Tones};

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

pub(super) fn read(bytes: Bytes, shading: Shading) -> Result<TonesAndExif, ReadError> {
    let broken = |error: png::DecodingError| damaged(FileKind::Png, error);
    let mut decoder = png::Decoder::new(BufReader::with_capacity(1 << 16, Unseekable(bytes)));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(broken)?;
    let (height, width) = (header.height as usize, header.width as usize);
    let passes = if header.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] };
    Problem::check_size(height, width)?;

    let mut reader = decoder.read_info().map_err(broken)?;
    if reader.info().animation_control.is_some_and(|animation| animation.num_frames > 1) {
        return Err(Problem::SeveralFrames.into());
    }
    let (colour, depth) = reader.output_color_type();
    let samples = Samples { channels: colour.samples(), is_wide: depth == png::BitDepth::Sixteen };
    let mut tones = Tones::new(height, width, samples.is_wide, shading);
    for &[first_x, first_y, x_step, y_step] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (first_y..height).step_by(y_step) {
            let row = reader.next_row().map_err(broken)?.ok_or(Problem::CutOff)?;
            if x_step == 1 {
                tones.add_row(y, samples, row.data());
                continue;
            }
            let pixels = row.data().chunks_exact(samples.pixel_len());
            for (x, pixel) in (first_x..width).step_by(x_step).zip(pixels) {
                tones.add(x, y, samples.pixel(pixel));
            }
        }
    }
    // Reading to the end checks the last checksum, and finds a file that was cut off.
    reader.finish().map_err(broken)?;
    Ok((tones, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

/// The decoder asks for `Seek` but never seeks, and a picture may come down a pipe.
struct Unseekable(Bytes);

impl Read for Unseekable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Unseekable {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
