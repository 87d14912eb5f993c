//! Decides which of a picture's pixels are bumps.
//!
//! Two distinct values are two tones, however close. More values must fall into a dark cluster and a
//! light one, as those of a scan do. A threshold takes the place of both rules.

use std::ops::RangeInclusive;

use fearless_simd::{Level, Simd, dispatch};

use crate::equal_items::{Repeated, all_items};
use crate::error::Problem;
use crate::grids::LoneGrid;
use crate::note::{Note, Tone};
use crate::packer::grid_of_words;
use crate::pixel::{Pixel, Samples, TRANSPARENT};

/// Brightness below this, out of 255, is dark.
const MIDDLE: u8 = 128;
/// How far the pixels of one cluster may differ.
const MAX_SPREAD: u8 = 48;
/// How far the two clusters must be apart. A lone tone must be half as far from the middle.
const MIN_GAP: u8 = 64;

/// The user's say in how a picture is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shading {
    /// Brightness below this, out of 255, is dark, whatever tones the picture has.
    pub threshold: Option<u8>,
    /// Whether the other tone is the bump.
    pub invert: bool,
}

/// A pixel's bytes as they are stored, and what was made of them.
#[derive(Clone, Copy)]
struct Code {
    bytes: Repeated,
    is_dark: bool,
    is_like_the_first: bool,
}

/// A value, and the first pixel that has it.
#[derive(Clone, Copy)]
struct Seen {
    pixel: Pixel,
    brightness: u8,
    x: usize,
    y: usize,
}

pub(crate) struct Tones {
    height: usize,
    width: usize,
    is_wide: bool,
    shading: Shading,
    /// The first two codes met. In a two-toned picture, nearly every pixel has one of them.
    codes: Vec<Code>,
    /// The first three.
    values: Vec<Seen>,
    /// For each brightness, the first pixel that has it.
    by_brightness: [Option<(usize, usize)>; 256],
    /// A bit for each pixel: whether it is dark, and whether it has the first value.
    dark: Vec<u64>,
    like_the_first: Vec<u64>,
}

impl Tones {
    /// `is_wide`: a sample has 16 bits.
    pub(crate) fn new(height: usize, width: usize, is_wide: bool, shading: Shading) -> Self {
        let bits = || vec![0; height * width.div_ceil(64)];
        Self {
            height,
            width,
            is_wide,
            shading,
            codes: Vec::new(),
            values: Vec::new(),
            by_brightness: [None; 256],
            dark: bits(),
            like_the_first: bits(),
        }
    }

    /// `pixels` has the rows one after another.
    pub(crate) fn of_pixels(
        height: usize,
        width: usize,
        samples: Samples,
        pixels: &[u8],
        shading: Shading,
    ) -> Self {
        let mut tones = Self::new(height, width, samples.is_wide, shading);
        for (y, row) in pixels.chunks_exact(width * samples.pixel_len()).enumerate() {
            tones.add_row(y, samples, row);
        }
        tones
    }

    pub(crate) fn add_row(&mut self, y: usize, samples: Samples, row: &[u8]) {
        match samples.pixel_len() {
            1 => self.add_coded_row::<1>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
            2 => self.add_coded_row::<2>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
            3 => self.add_coded_row::<3>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
            4 => self.add_coded_row::<4>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
            6 => self.add_coded_row::<6>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
            _ => self.add_coded_row::<8>(y, row.as_chunks().0, |bytes| samples.pixel(bytes)),
        }
    }

    /// Adds the pixels that have a known code 64 at a time, and the others one by one.
    pub(crate) fn add_coded_row<const N: usize>(
        &mut self,
        y: usize,
        row: &[[u8; N]],
        decode: impl Fn(&[u8; N]) -> Pixel,
    ) {
        dispatch!(Level::new(), simd => self.add_in_vectors(simd, y, row, decode));
    }

    #[inline(always)]
    fn add_in_vectors<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        y: usize,
        row: &[[u8; N]],
        decode: impl Fn(&[u8; N]) -> Pixel,
    ) {
        for (index, pixels) in row.chunks(64).enumerate() {
            let (word, mut others) = (y * self.width.div_ceil(64) + index, all_items(pixels.len()));
            for code in &self.codes {
                let same = code.bytes.equals(simd, pixels);
                self.dark[word] |= if code.is_dark { same } else { 0 };
                self.like_the_first[word] |= if code.is_like_the_first { same } else { 0 };
                others &= !same;
            }
            while others != 0 {
                let bit = others.trailing_zeros() as usize;
                others &= !(1 << bit);
                self.add(index * 64 + bit, y, decode(&pixels[bit]));
                if self.codes.len() < 2 {
                    self.remember(&pixels[bit], word, bit);
                }
            }
        }
    }

    /// Keeps the code of the pixel that was just added at `bit` of `word`, if it is new.
    fn remember(&mut self, pixel: &[u8], word: usize, bit: usize) {
        let bytes = Repeated::new(pixel);
        if self.codes.iter().all(|code| code.bytes != bytes) {
            let is_set = |words: &[u64]| words[word] >> bit & 1 == 1;
            let (is_dark, is_like_the_first) = (is_set(&self.dark), is_set(&self.like_the_first));
            self.codes.push(Code { bytes, is_dark, is_like_the_first });
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, x: usize, y: usize, pixel: Pixel) {
        let pixel = if pixel[3] == 0 { TRANSPARENT } else { pixel };
        let brightness = self.brightness(pixel);
        self.by_brightness[usize::from(brightness)].get_or_insert((x, y));
        if self.values.len() < 3 && self.values.iter().all(|seen| seen.pixel != pixel) {
            self.values.push(Seen { pixel, brightness, x, y });
        }
        let word = y * self.width.div_ceil(64) + x / 64;
        let is_dark = brightness < self.shading.threshold.unwrap_or(MIDDLE);
        self.dark[word] |= u64::from(is_dark) << (x % 64);
        self.like_the_first[word] |= u64::from(pixel == self.values[0].pixel) << (x % 64);
    }

    /// As it lies on white, by the weights of ITU-R BT.601.
    #[inline]
    fn brightness(&self, pixel: Pixel) -> u8 {
        let [red, green, blue, opacity] = pixel.map(|sample| u32::from(self.narrowed(sample)));
        let grey = (299 * red + 587 * green + 114 * blue) / 1000;
        (255 - (255 - grey) * opacity / 255) as u8
    }

    fn narrowed(&self, sample: u16) -> u8 {
        (if self.is_wide { sample >> 8 } else { sample }) as u8
    }

    pub(crate) fn into_grid(self) -> Result<LoneGrid, Problem> {
        let Shading { threshold, invert } = self.shading;
        let odd_pixel = self.odd_pixel().filter(|_| threshold.is_none());
        let (note, is_flipped, words) = match (odd_pixel, &self.values[..]) {
            (None, _) => (threshold.and_then(|at| self.all_on_one_side(at)), invert, self.dark),
            (Some(_), &[first, second]) => {
                let is_first = is_the_bump(first, second) != invert;
                let note = self.note_on_bump(if is_first { first } else { second });
                (Some(note), !is_first, self.like_the_first)
            }
            (Some(problem), _) => return Err(problem),
        };
        let mut grid = grid_of_words(self.height, self.width, words)?;
        if is_flipped {
            keyfit::internal::invert(&mut grid);
        }
        let reading = |seen: &Seen| (seen.pixel, grid.get(seen.y, seen.x) == Some(true));
        let legend = self.values.iter().map(reading).collect();
        Ok(LoneGrid { notes: note.into_iter().collect(), legend, ..LoneGrid::of_picture(grid) })
    }

    fn note_on_bump(&self, Seen { pixel: [red, green, blue, _], x, y, .. }: Seen) -> Note {
        let tone = if red == green && green == blue {
            Tone::Grey(red)
        } else {
            Tone::Colour([red, green, blue].map(|sample| self.narrowed(sample)))
        };
        Note::BumpTone { x, y, tone }
    }

    /// The lowest and the highest brightness within `range` that some pixel has.
    fn extremes(&self, range: RangeInclusive<u8>) -> Option<(u8, u8)> {
        let mut seen = range.filter(|&level| self.by_brightness[usize::from(level)].is_some());
        seen.next().map(|lowest| (lowest, seen.next_back().unwrap_or(lowest)))
    }

    fn all_on_one_side(&self, threshold: u8) -> Option<Note> {
        let (darkest, lightest) = self.extremes(0..=255)?;
        let is_solid = lightest < threshold || darkest >= threshold;
        (is_solid && self.values.len() > 1).then_some(Note::ThresholdOutside { darkest, lightest })
    }

    /// A pixel that keeps the picture from being clearly dark and light.
    fn odd_pixel(&self) -> Option<Problem> {
        let brightness = match (self.extremes(0..=MIDDLE - 1), self.extremes(MIDDLE..=255)) {
            (Some((darkest, dark)), Some((light, _)))
                if dark - darkest > MAX_SPREAD || light - dark < MIN_GAP =>
            {
                dark
            }
            (Some(_), Some((light, lightest))) => {
                (lightest - light > MAX_SPREAD).then_some(light)?
            }
            (Some((_, near)), None) | (None, Some((near, _))) => {
                (self.values.len() > 1 || near.abs_diff(MIDDLE) < MIN_GAP / 2).then_some(near)?
            }
            (None, None) => return None,
        };
        let (x, y) = self.by_brightness[usize::from(brightness)]?;
        // Values that are all dark, or all light, are mostly labels on a ground of the lowest.
        let (darkest, lightest) = self.extremes(0..=255)?;
        let spans_the_middle = darkest < MIDDLE && lightest >= MIDDLE;
        let threshold = if spans_the_middle { MIDDLE } else { darkest.saturating_add(1) };
        Some(Problem::NotTwoToned { x, y, brightness, threshold })
    }
}

/// Of two close tones, the bump is the one that is drawn on a transparent ground, or the 1 of an
/// array of 0 and 1 that was saved as it is, or else the darker.
fn is_the_bump(tone: Seen, other: Seen) -> bool {
    let is_one_on_zero = |a: Seen, b: Seen| a.pixel[..3] == [1; 3] && b.pixel[..3] == [0; 3];
    let rank =
        |a: Seen, b: Seen| (a.pixel == TRANSPARENT, !is_one_on_zero(a, b), a.brightness, a.pixel);
    rank(tone, other) < rank(other, tone)
}
