//! Draws `find`'s matches on the image, as a PNG.

mod layer;

use std::io::{self, Write};

use keyfit::internal::Pose;
use keyfit::{Grid, Placement};
use layer::{Layer, Shape, runs_of};

/// A smaller image is enlarged to about this many pixels, with up to `MAX_ZOOM` for a cell.
const COMFORTABLE_SIDE: usize = 1024;
const MAX_ZOOM: usize = 32;

/// From this zoom on, lines part the cells, and each match has an outline.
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
const OUTLINE: u8 = 7;

const PALETTE: [[u8; 3]; 8] = [
    [0xFF, 0xFF, 0xFF],
    [0x60, 0x60, 0x60],
    [0x8F, 0xC8, 0xFF],
    [0x10, 0x55, 0xC0],
    [0xFF, 0xD5, 0x80],
    [0xD0, 0x30, 0x00],
    [0xC8, 0xC8, 0xC8],
    [0x00, 0x00, 0x00],
];

/// What is drawn for a match, as an index into the layers.
#[derive(Clone, Copy)]
enum Mark {
    Cells,
    Halo,
    /// The cells whose right side, or whose lower side, is on its outline.
    RightSides,
    LowerSides,
}

pub(crate) struct MatchPicture<'a> {
    image: &'a Grid,
    /// Pixels to a cell's side.
    zoom: usize,
    layers: [Layer; 4],
}

impl<'a> MatchPicture<'a> {
    /// `matches` are in order. With a mask, only the cells that matter are marked.
    pub(crate) fn new(
        image: &'a Grid,
        pattern: &Grid,
        mask: Option<&Grid>,
        matches: impl Iterator<Item = Placement>,
    ) -> Self {
        let zoom = (COMFORTABLE_SIDE / image.height().max(image.width())).clamp(1, MAX_ZOOM);
        let mut picture = Self { image, zoom, layers: [(); 4].map(|()| Layer::over(image)) };
        let mut matches = matches.peekable();
        while let Some(pose) = matches.peek().copied().map(Pose::of) {
            let size = pose.size(pattern.height(), pattern.width());
            let shapes = picture.shapes(size, mask.map(|mask| pose.apply(mask)));
            while let Some(row) =
                matches.peek().filter(|at| Pose::of(**at) == pose).map(|at| at.row)
            {
                let in_row = || matches.next_if(|at| Pose::of(*at) == pose && at.row == row);
                let cols = runs_of(std::iter::from_fn(in_row).map(|at| at.col));
                for (mark, shape) in &shapes {
                    picture.layers[*mark as usize].stamp(shape, row, &cols);
                }
            }
        }
        picture
    }

    /// The marks of one match of the given size. `mask` is in the match's pose.
    fn shapes(
        &self,
        size @ (height, width): (usize, usize),
        mask: Option<Grid>,
    ) -> Vec<(Mark, Shape)> {
        let covers = |row: i32, col: i32| {
            let is_within = (0..height as i32).contains(&row) && (0..width as i32).contains(&col);
            is_within
                && mask
                    .as_ref()
                    .is_none_or(|mask| mask.get(row as usize, col as usize) == Some(true))
        };
        let mut shapes = vec![(Mark::Cells, Shape::from_fn(size, covers))];
        if self.zoom >= ZOOM_WITH_LINES {
            let right = Shape::from_fn(size, |row, col| covers(row, col) != covers(row, col + 1));
            let lower = Shape::from_fn(size, |row, col| covers(row, col) != covers(row + 1, col));
            shapes.extend([(Mark::RightSides, right), (Mark::LowerSides, lower)]);
        }
        let small_side = self.image.height().max(self.image.width()) / SMALL_MATCH;
        let margin = small_side.saturating_sub(height.max(width)) / 2;
        if margin > 0 {
            shapes.push((Mark::Halo, Shape::rectangle(size, margin)));
        }
        shapes
    }

    pub(crate) fn to_png(&self) -> io::Result<Vec<u8>> {
        let (height, width, zoom) = (self.image.height(), self.image.width(), self.zoom);
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, (width * zoom) as u32, (height * zoom) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        for row in 0..height {
            let inner = self.pixel_row(row, false);
            for _ in 1..zoom {
                rows.write_all(&inner)?;
            }
            let last = if zoom >= ZOOM_WITH_LINES { self.pixel_row(row, true) } else { inner };
            rows.write_all(&last)?;
        }
        rows.finish()?;
        writer.finish()?;
        Ok(file)
    }

    /// A row of pixels through a row of cells, or along the line below it. A byte holds two.
    fn pixel_row(&self, row: usize, is_line: bool) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(self.image.width() * self.zoom);
        for col in 0..self.image.width() {
            let line = |mark| if self.has(mark, row, col) { OUTLINE } else { LINE };
            let colour = if is_line { line(Mark::LowerSides) } else { self.colour(row, col) };
            pixels.extend(std::iter::repeat_n(colour, self.zoom - 1));
            let has_line = self.zoom >= ZOOM_WITH_LINES && colour != OUTLINE;
            pixels.push(if has_line { line(Mark::RightSides) } else { colour });
        }
        pixels.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect()
    }

    fn has(&self, mark: Mark, row: usize, col: usize) -> bool {
        self.layers[mark as usize].covers(row, col)
    }

    /// A cell's place in [`PALETTE`].
    fn colour(&self, row: usize, col: usize) -> u8 {
        let place = if self.has(Mark::Cells, row, col) {
            Place::Match
        } else if self.has(Mark::Halo, row, col) {
            Place::Halo
        } else {
            Place::Elsewhere
        };
        place as u8 + u8::from(self.image.get(row, col) == Some(true))
    }
}
