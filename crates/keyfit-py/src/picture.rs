//! Reads a Pillow image as the command reads the same file. Pillow is never imported here.

use std::fmt::Display;

use keyfit_read::{LoneGrid, Problem, Samples};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors;

pub(crate) fn is_image(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let modules = object.py().import("sys")?.getattr("modules")?;
    let module = modules.call_method1("get", ("PIL.Image",))?;
    Ok(!module.is_none() && object.is_instance(&module.getattr("Image")?)?)
}

pub(crate) fn convert(image: &Bound<'_, PyAny>, name: &dyn Display) -> PyResult<LoneGrid> {
    let (width, height): (usize, usize) = image.getattr("size")?.extract()?;
    errors::check_size(height, width, name)?;
    let (samples, pixels) = pixels(image, name)?;
    keyfit_read::read_pixels(height, width, samples, pixels.as_bytes()).map_err(|problem| {
        PyValueError::new_err(match problem {
            Problem::NotTwoToned { x, y, brightness, threshold } => format!(
                "{name} isn't two-toned: its pixel at x {x}, y {y} has brightness {brightness} of \
                 255. Choose the dark pixels yourself, as in numpy.asarray({name}.convert('L')) < {threshold}"
            ),
            _ => format!("{name} has not as many pixels as its size says"),
        })
    })
}

fn pixels<'py>(
    image: &Bound<'py, PyAny>,
    name: &dyn Display,
) -> PyResult<(Samples, Bound<'py, PyBytes>)> {
    let mode: String = image.getattr("mode")?.extract()?;
    let is_opaque = !image.getattr("info")?.contains("transparency")?;
    let bytes_as = |mode: &str| image.call_method1("convert", (mode,))?.call_method0("tobytes");
    let (channels, is_wide, bytes) = match mode.as_str() {
        "1" | "L" if is_opaque => (1, false, bytes_as("L")?),
        "I;16" | "I;16B" => (1, true, image.call_method1("tobytes", ("raw", "I;16B"))?),
        // Converting these would cut their values to 8 bits, and nothing says which value is white.
        _ if mode == "F" || mode.starts_with('I') => {
            return Err(PyTypeError::new_err(format!(
                "{name} has mode {mode}, which holds numbers and not tones; pass a comparison, \
                 such as numpy.asarray({name}) > 0"
            )));
        }
        _ => (4, false, bytes_as("RGBA")?),
    };
    Ok((Samples { channels, is_wide }, bytes.cast_into()?))
}
