//! `keyfit.find`, and the iterator that it returns.

use std::collections::VecDeque;

use keyfit::{Finder, Grid};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::grid::Converter;
use crate::placement::Placement;
use crate::{QUICK_CELLS, cells};

/// Letting go of the GIL costs more than finding the next of many matches. So they are found in
/// batches, which double in size up to this.
const MAX_BATCH: usize = 1024;

/// Between so many matches for an array, Ctrl-C is looked for.
const ARRAY_BATCH: usize = 1 << 16;

/// An iterator over each place where `pattern`, at any quarter turn, equals `image`.
///
/// A match lies wholly inside the image. Its `row` and `col` are the turned pattern's top-left cell
/// there. A symmetric pattern is found once in each place.
///
/// `mask` has the pattern's size, and only the cells at which it is 1 are compared. `mirror` also
/// tries the pattern mirrored, and `turn=False` leaves out its turns.
///
/// Where matches are many, the result's `count()` and `to_array()` are far faster than a loop.
#[pyfunction]
#[pyo3(signature = (pattern, image, *, mask = None, mirror = false, turn = true))]
pub(crate) fn find(
    pattern: &Bound<'_, PyAny>,
    image: &Bound<'_, PyAny>,
    mask: Option<&Bound<'_, PyAny>>,
    mirror: bool,
    turn: bool,
) -> PyResult<Matches> {
    let mut converter = Converter::default();
    let py = pattern.py();
    let mut pattern = converter.convert_with_tones(pattern, &"pattern")?;
    let mut image = converter.convert_with_tones(image, &"image")?;
    pattern.reconcile(&mut image);
    let mask = mask.map(|mask| converter.convert(mask, &"mask")).transpose()?;
    converter.warn_if_mixed(py)?;
    let query = Query { pattern: pattern.grid, image: image.grid, mask, mirror, turn };
    let is_quick = cells(&query.pattern, &query.image) <= QUICK_CELLS;
    let search =
        Search::try_new(query, |query| query.finder().map(|finder| finder.find(&query.image)));
    Ok(Matches { search: search.map_err(refusal)?, is_quick, found: VecDeque::new(), batch: 1 })
}

struct Query {
    pattern: Grid,
    image: Grid,
    mask: Option<Grid>,
    mirror: bool,
    turn: bool,
}

impl Query {
    fn finder(&self) -> Result<Finder<'_>, keyfit::Error> {
        let finder = Finder::new(&self.pattern).mirror(self.mirror).turn(self.turn);
        self.mask.as_ref().map_or(Ok(finder), |mask| finder.mask(mask))
    }
}

type Borrowing<'a> = keyfit::Matches<'a>;

self_cell::self_cell!(
    /// A lazy search together with the grids that it borrows.
    struct Search {
        owner: Query,
        #[not_covariant]
        dependent: Borrowing,
    }
);

/// The places where a pattern lies in an image, found as they are taken.
#[pyclass(module = "keyfit")]
pub(crate) struct Matches {
    search: Search,
    is_quick: bool,
    found: VecDeque<keyfit::Placement>,
    batch: usize,
}

#[pymethods]
impl Matches {
    /// The number of all the matches, without listing them. The iterator stays where it is.
    fn count(&self, py: Python<'_>) -> PyResult<u64> {
        let query = self.search.borrow_owner();
        let finder = query.finder().map_err(refusal)?;
        Ok(py.detach(|| finder.count(&query.image)))
    }

    /// All the matches, in order, as a NumPy array of int32 with a row for each: its rotation, 1 if it
    /// is mirrored, its row and its col. The iterator stays where it is.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        py.import("numpy")?;
        let query = self.search.borrow_owner();
        let mut matches = query.finder().map_err(refusal)?.find(&query.image).peekable();
        let mut table: Vec<[i32; 4]> = Vec::new();
        while py.detach(|| matches.peek().is_some()) {
            py.check_signals()?;
            table
                .try_reserve(ARRAY_BATCH)
                .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
            let batch = matches.by_ref().take(ARRAY_BATCH).map(|found| {
                [found.rotation.degrees().into(), found.mirrored.into(), found.row, found.col]
            });
            py.detach(|| table.extend(batch));
        }
        table.shrink_to_fit();
        let count = table.len();
        table.into_flattened().into_pyarray(py).reshape([count, 4])
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Placement>> {
        if self.found.is_empty() {
            // `list` would not look for Ctrl-C by itself.
            py.check_signals()?;
            self.search.with_dependent_mut(|_, matches| {
                let mut refill = || self.found.extend(matches.take(self.batch));
                if self.is_quick { refill() } else { py.detach(refill) }
            });
            self.batch = MAX_BATCH.min(2 * self.batch);
        }
        Ok(self.found.pop_front().map(Placement::from))
    }
}
