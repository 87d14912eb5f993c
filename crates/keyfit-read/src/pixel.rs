//! A pixel, and the ways in which pictures store one.

/// Red, green, blue and opacity, in 8 bits or in 16.
pub(crate) type Pixel = [u16; 4];

pub(crate) const TRANSPARENT: Pixel = [0; 4];

/// How a pixel is stored.
#[derive(Clone, Copy, Debug)]
pub struct Samples {
    /// 1 for grey, 3 for red, green and blue, and one more if opacity follows.
    pub channels: usize,
    /// Whether a sample has two bytes, the high one first.
    pub is_wide: bool,
}

impl Samples {
    pub(crate) fn pixel_len(self) -> usize {
        self.channels * if self.is_wide { 2 } else { 1 }
    }

    #[inline]
    pub(crate) fn pixel(self, bytes: &[u8]) -> Pixel {
        let sample = |index: usize| match self.is_wide {
            true => u16::from_be_bytes([bytes[2 * index], bytes[2 * index + 1]]),
            false => bytes[index].into(),
        };
        let opaque = if self.is_wide { u16::MAX } else { u8::MAX.into() };
        match self.channels {
            1 => [sample(0), sample(0), sample(0), opaque],
            2 => [0, 0, 0, 1].map(sample),
            3 => [sample(0), sample(1), sample(2), opaque],
            _ => [0, 1, 2, 3].map(sample),
        }
    }
}
