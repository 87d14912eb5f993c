//! The exceptions for bad input. `name` is the place, as Python would index it.

use std::fmt::Display;

use keyfit::Grid;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pub(crate) fn check_size(height: usize, width: usize, name: &dyn Display) -> PyResult<()> {
    Grid::check_size(height, width)
        .map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

/// `bump` is the value that stands for a bump in this grid.
pub(crate) fn not_a_cell(value: &Bound<'_, PyAny>, name: &dyn Display, bump: u8) -> PyErr {
    // Python refuses to print an integer of thousands of digits.
    let shown = value.str().map_or_else(|_| "too large".into(), |text| text.to_string());
    PyValueError::new_err(format!("{name} is {shown}; expected 0 or {bump}"))
}

pub(crate) fn wrong_type(object: &Bound<'_, PyAny>, name: &dyn Display, expected: &str) -> PyErr {
    let kind = object.get_type().name().map_or_else(|_| "?".into(), |kind| kind.to_string());
    PyTypeError::new_err(format!("{name} has type {kind}; expected {expected}"))
}

pub(crate) fn refusal(error: keyfit::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}
