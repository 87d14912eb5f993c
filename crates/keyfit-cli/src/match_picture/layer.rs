//! The cells that matches cover, a bit each.

use std::ops::Range;

use keyfit::Grid;

/// The cells of one mark, counted from the top-left cell of its match.
#[derive(Default)]
pub(super) struct Shape(Vec<Band>);

/// Rows that cover the same columns.
struct Band {
    rows: Range<i32>,
    runs: Vec<Range<i32>>,
}

impl Shape {
    /// The cells that `covers`, within the given size and `margin` more cells on each side.
    pub(super) fn from_fn(
        (height, width): (i32, i32),
        margin: i32,
        covers: impl Fn(i32, i32) -> bool,
    ) -> Self {
        let mut bands: Vec<Band> = Vec::new();
        for row in -margin..height + margin {
            let runs = runs_of((-margin..width + margin).filter(|&col| covers(row, col)));
            match bands.last_mut() {
                Some(band) if band.runs == runs => band.rows.end += 1,
                _ => bands.push(Band { rows: row..row + 1, runs }),
            }
        }
        bands.retain(|band| !band.runs.is_empty());
        Self(bands)
    }
}

/// Joins rising numbers into ranges.
pub(super) fn runs_of(numbers: impl Iterator<Item = i32>) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some(run) if run.end == number => run.end += 1,
            _ => runs.push(number..number + 1),
        }
    }
    runs
}

pub(super) struct Layer {
    width: usize,
    /// A row is empty until something covers it.
    rows: Vec<Vec<u64>>,
}

impl Layer {
    pub(super) fn over(image: &Grid) -> Self {
        let width = image.width();
        Self { width, rows: vec![Vec::new(); image.height()] }
    }

    pub(super) fn covers(&self, row: usize, col: usize) -> bool {
        self.rows[row].get(col / 64).is_some_and(|word| word >> (col % 64) & 1 == 1)
    }

    /// Puts `shape` on row `top` at each of `cols`. A whole row of matches at once keeps millions of
    /// overlapping ones affordable.
    pub(super) fn stamp(&mut self, shape: &Shape, top: i32, cols: &[Range<i32>]) {
        let clipped = |range: Range<i32>, len: usize| {
            range.start.clamp(0, len as i32) as usize..range.end.clamp(0, len as i32) as usize
        };
        let mut line = vec![0; self.width.div_ceil(64)];
        for band in &shape.0 {
            line.fill(0);
            for (run, lefts) in
                band.runs.iter().flat_map(|run| cols.iter().map(move |col| (run, col)))
            {
                let last_left = lefts.end - 1;
                fill(&mut line, clipped(lefts.start + run.start..last_left + run.end, self.width));
            }
            let rows = clipped(top + band.rows.start..top + band.rows.end, self.rows.len());
            for row in &mut self.rows[rows] {
                row.resize(line.len(), 0);
                row.iter_mut().zip(&line).for_each(|(word, cells)| *word |= cells);
            }
        }
    }
}

/// Sets the bits in `range`.
fn fill(words: &mut [u64], range: Range<usize>) {
    let mut start = range.start;
    while start < range.end {
        let count = (range.end - start).min(64 - start % 64);
        words[start / 64] |= (u64::MAX >> (64 - count)) << (start % 64);
        start += count;
    }
}
