//! Draws `find`'s matches on the image, as a PNG.

mod layer;

use std::io::{self, Write};

use keyfit::internal::Pose;
use keyfit::{Grid, Placement};
use layer::{Layer, Shape, runs_of};

/// A smaller image is enlarged to about this many pixels, with up to `MAX_ZOOM` for a cell.
const COMFORTABLE_SIDE: usize = 1024;
const MAX_ZOOM: usize = 32;

/// From this zoom on, lines part the cells.
const ZOOM_WITH_LINES: usize = 8;

/// A match that is narrower than this part of the image would be lost in it, and gets a halo.
const SMALL_MATCH: usize = 50;

/// Each kind of place has two colours: one for a 0, and a darker one for a 1.
#[derive(Clone, Copy)]
enum Place {
    Elsewhere = 0,
    Halo = 2,
    Match = 4,
}

const LINE: u8 = 6;

const PALETTE: [[u8; 3]; 7] = [
    [0xFF, 0xFF, 0xFF],
    [0x60, 0x60, 0x60],
    [0x8F, 0xC8, 0xFF],
    [0x10, 0x55, 0xC0],
    [0xFF, 0xD5, 0x80],
    [0xD0, 0x30, 0x00],
    [0xC8, 0xC8, 0xC8],
];

pub(crate) struct MatchPicture<'a> {
    image: &'a Grid,
    matched: Layer,
    halos: Layer,
}

impl<'a> MatchPicture<'a> {
    /// `matches` are in order. With a mask, only the cells that matter are marked.
    pub(crate) fn new(
        image: &'a Grid,
        pattern: &Grid,
        mask: Option<&Grid>,
        matches: impl Iterator<Item = Placement>,
    ) -> Self {
        let mut picture = Self { image, matched: Layer::over(image), halos: Layer::over(image) };
        let small_side = image.height().max(image.width()) / SMALL_MATCH;
        let halo_margin = small_side.saturating_sub(pattern.height().max(pattern.width())) / 2;
        let mut matches = matches.peekable();
        while let Some(pose) = matches.peek().copied().map(Pose::of) {
            let size = pose.size(pattern.height(), pattern.width());
            let shape = mask.map_or_else(
                || Shape::rectangle(size, 0),
                |mask| Shape::of_mask(&pose.apply(mask)),
            );
            let halo = (halo_margin > 0).then(|| Shape::rectangle(size, halo_margin));
            while let Some(row) =
                matches.peek().filter(|at| Pose::of(**at) == pose).map(|at| at.row)
            {
                let in_row = || matches.next_if(|at| Pose::of(*at) == pose && at.row == row);
                let cols = runs_of(std::iter::from_fn(in_row).map(|at| at.col));
                picture.matched.stamp(&shape, row, &cols);
                if let Some(halo) = &halo {
                    picture.halos.stamp(halo, row, &cols);
                }
            }
        }
        picture
    }

    pub(crate) fn to_png(&self) -> io::Result<Vec<u8>> {
        let (height, width) = (self.image.height(), self.image.width());
        let zoom = (COMFORTABLE_SIDE / height.max(width)).clamp(1, MAX_ZOOM);
        let is_line = |pixel: usize| zoom >= ZOOM_WITH_LINES && pixel % zoom == zoom - 1;

        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, (width * zoom) as u32, (height * zoom) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        let row_of_line = two_to_a_byte(&vec![LINE; width * zoom]);
        for row in 0..height {
            let mut pixels = Vec::with_capacity(width * zoom);
            for col in 0..width {
                let colour = self.colour(row, col);
                pixels.extend((0..zoom).map(|x| if is_line(x) { LINE } else { colour }));
            }
            let pixels = two_to_a_byte(&pixels);
            for y in 0..zoom {
                rows.write_all(if is_line(y) { &row_of_line } else { &pixels })?;
            }
        }
        rows.finish()?;
        writer.finish()?;
        Ok(file)
    }

    /// Its place in [`PALETTE`].
    fn colour(&self, row: usize, col: usize) -> u8 {
        let place = if self.matched.covers(row, col) {
            Place::Match
        } else if self.halos.covers(row, col) {
            Place::Halo
        } else {
            Place::Elsewhere
        };
        place as u8 + u8::from(self.image.get(row, col) == Some(true))
    }
}

fn two_to_a_byte(pixels: &[u8]) -> Vec<u8> {
    pixels.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect()
}
