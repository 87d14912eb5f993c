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

// Places in the palette. Cells have two colours each: one for a 0, and then a darker one for a 1.
const ELSEWHERE: u8 = 0;
const HALO: u8 = 2;
const MATCH: u8 = 4;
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

/// What is drawn for a match: its cells, its halo, and the cells whose right side and whose lower
/// side are on its outline.
type Marks<T> = [T; 4];

/// `matches` are in order. With a mask, only the cells that matter are marked.
pub(crate) fn draw(
    image: &Grid,
    pattern: &Grid,
    mask: Option<&Grid>,
    matches: impl Iterator<Item = Placement>,
) -> io::Result<Vec<u8>> {
    let side = image.height().max(image.width());
    let zoom = (COMFORTABLE_SIDE / side).clamp(1, MAX_ZOOM);
    let mut layers: Marks<Layer> = std::array::from_fn(|_| Layer::over(image));
    let mut matches = matches.peekable();
    while let Some(pose) = matches.peek().copied().map(Pose::of) {
        let size = pose.size(pattern.height(), pattern.width());
        let shapes = shapes(size, mask.map(|mask| pose.apply(mask)), side, zoom);
        while let Some(row) = matches.peek().filter(|at| Pose::of(**at) == pose).map(|at| at.row) {
            let in_row = || matches.next_if(|at| Pose::of(*at) == pose && at.row == row);
            let cols = runs_of(std::iter::from_fn(in_row).map(|at| at.col));
            layers
                .iter_mut()
                .zip(&shapes)
                .for_each(|(layer, shape)| layer.stamp(shape, row, &cols));
        }
    }
    encode(image, &layers, zoom)
}

/// The marks of one match of the given size. `mask` is in the match's pose.
fn shapes(
    size: (usize, usize),
    mask: Option<Grid>,
    image_side: usize,
    zoom: usize,
) -> Marks<Shape> {
    let margin = (image_side / SMALL_MATCH).saturating_sub(size.0.max(size.1)) / 2;
    let size = (size.0 as i32, size.1 as i32);
    let covers = |row: i32, col: i32| match &mask {
        Some(mask) => mask.get(row as usize, col as usize) == Some(true),
        None => (0..size.0).contains(&row) && (0..size.1).contains(&col),
    };
    let halo = (margin > 0).then(|| Shape::from_fn(size, margin as i32, |_, _| true));
    let sides = |down, right| {
        let is_on_outline = |row, col| covers(row, col) != covers(row + down, col + right);
        (zoom >= ZOOM_WITH_LINES).then(|| Shape::from_fn(size, 1, is_on_outline))
    };
    [Some(Shape::from_fn(size, 0, covers)), halo, sides(0, 1), sides(1, 0)]
        .map(Option::unwrap_or_default)
}

fn encode(image: &Grid, layers: &Marks<Layer>, zoom: usize) -> io::Result<Vec<u8>> {
    let (height, width, mut file) = (image.height(), image.width(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, (width * zoom) as u32, (height * zoom) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for y in 0..height * zoom {
        let is_line = zoom >= ZOOM_WITH_LINES && y % zoom == zoom - 1;
        rows.write_all(&pixel_row(image, layers, zoom, y / zoom, is_line))?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}

/// A row of pixels through a row of cells, or along the line below it. A byte holds two.
fn pixel_row(
    image: &Grid,
    layers: &Marks<Layer>,
    zoom: usize,
    row: usize,
    is_line: bool,
) -> Vec<u8> {
    let [cells, halos, right_sides, lower_sides] = layers;
    let mut pixels = Vec::with_capacity(image.width() * zoom);
    for col in 0..image.width() {
        let line = |sides: &Layer| if sides.covers(row, col) { OUTLINE } else { LINE };
        let shade = u8::from(image.get(row, col) == Some(true));
        let colour = if is_line {
            line(lower_sides)
        } else if cells.covers(row, col) {
            MATCH + shade
        } else if halos.covers(row, col) {
            HALO + shade
        } else {
            ELSEWHERE + shade
        };
        pixels.extend(std::iter::repeat_n(colour, zoom - 1));
        let has_line = zoom >= ZOOM_WITH_LINES && colour != OUTLINE;
        pixels.push(if has_line { line(right_sides) } else { colour });
    }
    pixels.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect()
}
