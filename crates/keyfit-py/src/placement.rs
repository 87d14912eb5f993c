//! The classes that results come in.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::Problem;

/// How the key is held and where it lies. Ordered by (mirrored, rotation, row, col).
///
/// In a match of `find`, the pattern takes the place of the key, and the image that of the lock.
#[pyclass(module = "keyfit", frozen, get_all, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placement {
    /// Whether the key is mirrored left to right, before it is turned.
    mirrored: bool,
    /// The clockwise turn: 0, 90, 180 or 270.
    rotation: u16,
    /// The lock row under the turned key's top row, from 0. Negative when the key hangs over.
    row: i32,
    /// The lock column under the turned key's left column, from 0. Negative when it hangs over.
    col: i32,
}

impl From<keyfit::Placement> for Placement {
    fn from(at: keyfit::Placement) -> Self {
        Self { mirrored: at.mirrored, rotation: at.rotation.degrees(), row: at.row, col: at.col }
    }
}

#[pymethods]
impl Placement {
    #[new]
    fn new(rotation: i64, mirrored: bool, row: i32, col: i32) -> PyResult<Self> {
        if !matches!(rotation, 0 | 90 | 180 | 270) {
            let message = format!("rotation is {rotation}; expected 0, 90, 180 or 270");
            return Err(PyValueError::new_err(message));
        }
        Ok(Self { mirrored, rotation: rotation as u16, row, col })
    }

    fn __repr__(&self) -> String {
        let Self { rotation, row, col, .. } = self;
        let mirrored = if self.mirrored { "True" } else { "False" };
        format!("Placement(rotation={rotation}, mirrored={mirrored}, row={row}, col={col})")
    }

    /// For pickle, and so for results from other processes.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u16, bool, i32, i32)) {
        (py.get_type::<Self>(), (self.rotation, self.mirrored, self.row, self.col))
    }
}

type Borrowing<'a> = keyfit::Placements<'a>;

self_cell::self_cell!(
    /// A lazy search together with the grids that it borrows.
    struct Search {
        owner: Problem,
        #[not_covariant]
        dependent: Borrowing,
    }
);

/// The placements that open a lock, found as they are taken.
#[pyclass(module = "keyfit")]
pub(crate) struct Placements(Search);

impl Placements {
    pub(crate) fn new(problem: Problem) -> Result<Self, keyfit::Error> {
        Search::try_new(problem, |problem| problem.solver.placements(&problem.key, &problem.lock))
            .map(Self)
    }
}

#[pymethods]
impl Placements {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> Option<Placement> {
        self.0
            .with_dependent_mut(|problem, fits| {
                if problem.is_quick { fits.next() } else { py.detach(|| fits.next()) }
            })
            .map(Placement::from)
    }
}
