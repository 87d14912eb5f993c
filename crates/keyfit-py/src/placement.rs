//! The classes that results come in.

use keyfit::Rotation;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::Problem;

/// How the key is held and where it lies. Ordered by (mirrored, rotation, row, col).
///
/// In a match of `find`, the pattern takes the place of the key, and the image that of the lock.
#[pyclass(module = "keyfit", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placement(pub(crate) keyfit::Placement);

#[pymethods]
impl Placement {
    #[new]
    fn new(rotation: i64, mirrored: bool, row: i32, col: i32) -> PyResult<Self> {
        let turn = u16::try_from(rotation).ok().and_then(Rotation::from_degrees);
        let turn = turn.ok_or_else(|| {
            PyValueError::new_err(format!("rotation is {rotation}; expected 0, 90, 180 or 270"))
        })?;
        Ok(Self(keyfit::Placement::new(turn, row, col).with_mirrored(mirrored)))
    }

    /// The clockwise turn: 0, 90, 180 or 270.
    #[getter]
    fn rotation(&self) -> u16 {
        self.0.rotation.degrees()
    }

    /// Whether the key is mirrored left to right, before it is turned.
    #[getter]
    fn mirrored(&self) -> bool {
        self.0.mirrored
    }

    /// The lock row under the turned key's top row, from 0. Negative when the key hangs over.
    #[getter]
    fn row(&self) -> i32 {
        self.0.row
    }

    /// The lock column under the turned key's left column, from 0. Negative when it hangs over.
    #[getter]
    fn col(&self) -> i32 {
        self.0.col
    }

    fn __repr__(&self) -> String {
        let mirrored = if self.0.mirrored { "True" } else { "False" };
        format!(
            "Placement(rotation={}, mirrored={mirrored}, row={}, col={})",
            self.rotation(),
            self.0.row,
            self.0.col
        )
    }

    /// For pickle, and so for results from other processes.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u16, bool, i32, i32)) {
        (py.get_type::<Self>(), (self.rotation(), self.0.mirrored, self.0.row, self.0.col))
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
            .map(Placement)
    }
}
