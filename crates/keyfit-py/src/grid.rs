//! Turns a Python object into a grid.

use std::fmt::Display;

use keyfit::Grid;
use keyfit_read::LoneGrid;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyTuple};

use crate::errors::{check_size, not_a_cell, wrong_type};
use crate::{array, picture};

/// Converts the grids of one call.
#[derive(Default)]
pub(crate) struct Converter {
    has_picture: bool,
    has_array_of_255: bool,
}

impl Converter {
    pub(crate) fn convert(
        &mut self,
        object: &Bound<'_, PyAny>,
        name: &dyn Display,
    ) -> PyResult<Grid> {
        if is_list(object) {
            return convert_list(object, name);
        }
        let Some(array) = array::cast(object)? else {
            return self.convert_picture(object, name).map(|picture| picture.grid);
        };
        array::convert(array, name, &mut self.has_array_of_255)
    }

    /// The grid, with how its tones were read if it is a picture.
    pub(crate) fn convert_with_tones(
        &mut self,
        object: &Bound<'_, PyAny>,
        name: &dyn Display,
    ) -> PyResult<LoneGrid> {
        if !is_list(object) && array::cast(object)?.is_none() {
            return self.convert_picture(object, name);
        }
        self.convert(object, name).map(LoneGrid::from)
    }

    fn convert_picture(
        &mut self,
        object: &Bound<'_, PyAny>,
        name: &dyn Display,
    ) -> PyResult<LoneGrid> {
        if !picture::is_image(object)? {
            return Err(wrong_type(
                object,
                name,
                "a list of rows, a NumPy array or a Pillow image",
            ));
        }
        self.has_picture = true;
        picture::convert(object, name)
    }

    /// To be called once all the grids are converted.
    pub(crate) fn warn_if_mixed(&self, py: Python<'_>) -> PyResult<()> {
        if !(self.has_picture && self.has_array_of_255) {
            return Ok(());
        }
        let message = c"white is 1 in an array, but 0 in a Pillow image. If both are meant as \
            pictures, pass both as arrays or both as images";
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), message, 1)
    }
}

fn convert_list(object: &Bound<'_, PyAny>, name: &dyn Display) -> PyResult<Grid> {
    let (height, mut width, mut cells) = (object.len()?, 0, Vec::new());
    if height == 0 {
        check_size(0, 0, name)?;
    }
    // Python keeps one object for each small integer, so nearly every cell is one of these two.
    let (zero, one) = (PyInt::new(object.py(), 0), PyInt::new(object.py(), 1));
    for (index, row) in object.try_iter()?.enumerate() {
        let (row, name_of_row) = (row?, format_args!("{name}[{index}]"));
        if !is_list(&row) && array::cast(&row)?.is_none() {
            return Err(wrong_type(&row, &name_of_row, "a row: a list of 0 and 1"));
        }
        let len = row.len()?;
        if index == 0 {
            check_size(height, len, name)?;
            width = len;
            cells.reserve(height * width);
        } else if len != width {
            return Err(PyValueError::new_err(format!(
                "{name_of_row} has length {len}; expected {width}, like {name}[0]"
            )));
        }
        for (col, item) in row.try_iter()?.enumerate() {
            let item = item?;
            cells.push(if item.is(&zero) {
                0
            } else if item.is(&one) {
                1
            } else {
                cell(&item, &format_args!("{name_of_row}[{col}]"))?
            });
        }
    }
    Grid::from_cells(height, width, &cells)
        .map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

fn is_list(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

fn cell(item: &Bound<'_, PyAny>, name: &dyn Display) -> PyResult<u8> {
    if let Ok(flag) = item.cast::<PyBool>() {
        return Ok(flag.is_true().into());
    }
    match (item.extract::<u8>(), item.extract::<bool>()) {
        (Ok(value @ (0 | 1)), _) => Ok(value),
        // NumPy's bool is no integer.
        (_, Ok(flag)) => Ok(flag.into()),
        _ if item.hasattr("__index__")? => Err(not_a_cell(item, name, 1)),
        _ => Err(wrong_type(item, name, "the integer 0 or 1, or a bool")),
    }
}
