//! Decides which of a picture's pixels are bumps.
//!
//! Two distinct values are two tones, however close. More values must fall into a dark cluster and a
//! light one, as those of a scan do.

use keyfit::Grid;

use crate::{Note, Problem, Tone};

/// Brightness below this, out of 255, is dark.
const MIDDLE: u8 = 128;
/// How far the pixels of one cluster may differ.
const MAX_SPREAD: u8 = 48;
/// How far the two clusters must be apart. A lone tone must be half as far from the middle.
const MIN_GAP: u8 = 64;

/// Red, green, blue and opacity, in 8 bits or in 16.
pub(crate) type Pixel = [u16; 4];

const TRANSPARENT: Pixel = [0; 4];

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
    pub(crate) fn new(height: usize, width: usize, is_wide: bool) -> Self {
        let bits = || vec![0; height * width.div_ceil(64)];
        Self {
            height,
            width,
            is_wide,
            values: Vec::new(),
            by_brightness: [None; 256],
            dark: bits(),
            like_the_first: bits(),
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, x: usize, y: usize, pixel: Pixel) {
        let pixel = if pixel[3] == 0 { TRANSPARENT } else { pixel };
        let brightness = match self.values.iter().find(|seen| seen.pixel == pixel) {
            Some(seen) => seen.brightness,
            None => self.add_value(x, y, pixel),
        };
        let word = y * self.width.div_ceil(64) + x / 64;
        self.dark[word] |= u64::from(brightness < MIDDLE) << (x % 64);
        self.like_the_first[word] |= u64::from(pixel == self.values[0].pixel) << (x % 64);
    }

    /// Returns its brightness as it lies on white, by the weights of ITU-R BT.601.
    fn add_value(&mut self, x: usize, y: usize, pixel: Pixel) -> u8 {
        let [red, green, blue, opacity] = pixel.map(|sample| u32::from(self.narrowed(sample)));
        let grey = (299 * red + 587 * green + 114 * blue) / 1000;
        let brightness = (255 - (255 - grey) * opacity / 255) as u8;
        self.by_brightness[usize::from(brightness)].get_or_insert((x, y));
        if self.values.len() < 3 {
            self.values.push(Seen { pixel, brightness, x, y });
        }
        brightness
    }

    fn narrowed(&self, sample: u16) -> u8 {
        (if self.is_wide { sample >> 8 } else { sample }) as u8
    }

    pub(crate) fn into_grid(self) -> Result<(Grid, Option<Note>), Problem> {
        let (height, width) = (self.height, self.width);
        let (words, note) = match (self.odd_pixel(), &self.values[..]) {
            (None, _) => (self.dark, None),
            (Some(_), &[first, second]) => {
                let is_first = is_the_bump(first, second);
                let Seen { pixel: [red, green, blue, _], x, y, .. } =
                    if is_first { first } else { second };
                let is_grey = red == green && green == blue;
                let tone = if is_grey {
                    Tone::Grey(red)
                } else {
                    Tone::Colour([red, green, blue].map(|own| self.narrowed(own)))
                };
                let flip = if is_first { 0 } else { u64::MAX };
                (
                    self.like_the_first.iter().map(|word| word ^ flip).collect(),
                    Some(Note::BumpTone { x, y, tone }),
                )
            }
            (Some(problem), _) => return Err(problem),
        };
        Ok((
            Grid::from_words(height, width, words)
                .map_err(|_| Problem::TooLarge { height, width })?,
            note,
        ))
    }

    /// A pixel that keeps the picture from being clearly dark and light.
    fn odd_pixel(&self) -> Option<Problem> {
        let extremes = |range: std::ops::RangeInclusive<u8>| {
            let mut seen = range.filter(|&own| self.by_brightness[usize::from(own)].is_some());
            seen.next().map(|lowest| (lowest, seen.next_back().unwrap_or(lowest)))
        };
        let brightness = match (extremes(0..=MIDDLE - 1), extremes(MIDDLE..=255)) {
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
        Some(Problem::NotTwoToned { x, y, brightness })
    }
}

/// Of two close tones, the bump is the one that is drawn on a transparent ground, or the 1 of an
/// array of 0 and 1 that was saved as it is, or else the darker.
fn is_the_bump(own: Seen, other: Seen) -> bool {
    let is_one_on_zero = |a: Seen, b: Seen| a.pixel[..3] == [1; 3] && b.pixel[..3] == [0; 3];
    let rank =
        |a: Seen, b: Seen| (a.pixel == TRANSPARENT, !is_one_on_zero(a, b), a.brightness, a.pixel);
    rank(own, other) < rank(other, own)
}
