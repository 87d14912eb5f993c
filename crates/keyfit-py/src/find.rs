//! `keyfit.find`, and the iterator that it returns.

use std::collections::VecDeque;

use keyfit::{Finder, Grid};
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::grid::Converter;
use crate::placement::Placement;
use crate::{QUICK_CELLS, cells};

/// Letting go of the GIL costs more than finding the next of many matches. So they are found in
/// batches, which double in size up to this.
const MAX_BATCH: usize = 1024;

/// An iterator over each place where `pattern`, at any quarter turn, equals `image`.
///
/// A match lies wholly inside the image. Its `row` and `col` are the turned pattern's top-left cell
/// there. A symmetric pattern is found once in each place.
///
/// `mask` has the pattern's size, and only the cells at which it is 1 are compared. `mirror` also
/// tries the pattern mirrored, and `turn=False` leaves out its turns.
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
    let grids = Grids { pattern: pattern.grid, image: image.grid, mask };
    let is_quick = cells(&grids.pattern, &grids.image) <= QUICK_CELLS;
    let search = Search::try_new(grids, |Grids { pattern, image, mask }| {
        let finder = Finder::new(pattern).mirror(mirror).turn(turn);
        mask.as_ref().map_or(Ok(finder), |mask| finder.mask(mask)).map(|masked| masked.find(image))
    });
    Ok(Matches { search: search.map_err(refusal)?, is_quick, found: VecDeque::new(), batch: 1 })
}

struct Grids {
    pattern: Grid,
    image: Grid,
    mask: Option<Grid>,
}

type Borrowing<'a> = keyfit::Matches<'a>;

self_cell::self_cell!(
    /// A lazy search together with the grids that it borrows.
    struct Search {
        owner: Grids,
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
        Ok(self.found.pop_front().map(Placement))
    }
}
