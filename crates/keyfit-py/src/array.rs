//! Packs a NumPy array of any integer type, byte order and strides. NumPy is never imported here.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use keyfit::internal::{Pose, from_bytes};
use keyfit::{Grid, Rotation};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::array_memory::with_memory;
use crate::errors;

/// What OpenCV's masks have in place of 1.
const WHITE: u8 = u8::MAX;

/// `object` as an array, if it is one. Without NumPy loaded it can't be, and asking would import it.
pub(crate) fn cast<'a, 'py>(
    object: &'a Bound<'py, PyAny>,
) -> PyResult<Option<&'a Bound<'py, PyUntypedArray>>> {
    static IS_LOADED: AtomicBool = AtomicBool::new(false);
    if !IS_LOADED.load(Ordering::Relaxed) {
        if object.py().import("sys")?.getattr("modules")?.call_method1("get", ("numpy",))?.is_none()
        {
            return Ok(None);
        }
        IS_LOADED.store(true, Ordering::Relaxed);
    }
    Ok(object.cast().ok())
}

/// Sets `saw_white` if the array has 255 in place of 1.
pub(crate) fn convert(
    array: &Bound<'_, PyUntypedArray>,
    name: &dyn Display,
    saw_white: &mut bool,
) -> PyResult<Grid> {
    let dtype = array.dtype();
    if !matches!(dtype.kind(), b'b' | b'i' | b'u') || dtype.itemsize() > 8 {
        return Err(PyTypeError::new_err(format!(
            "{name} has dtype {dtype}; expected bool or integers, as from {name} > 0"
        )));
    }
    if !array.is_exact_instance_of::<PyUntypedArray>() && array.hasattr("mask")? {
        return Err(PyTypeError::new_err(format!(
            "{name} is a masked array; expected a value in every cell"
        )));
    }
    let (&[height, width], &[row_step, col_step]) = (array.shape(), array.strides()) else {
        let advice = match array.shape() {
            [_, _, 1 | 3 | 4] => format!(". Of a picture, pass one channel: {name}[:, :, 0]"),
            _ => String::new(),
        };
        return Err(PyValueError::new_err(format!(
            "{name} has {} dimensions; expected 2{advice}",
            array.ndim()
        )));
    };
    errors::check_size(height, width, name)?;

    let item = Item {
        size: dtype.itemsize(),
        is_bool: dtype.kind() == b'b',
        can_be_white: dtype.kind() != b'i' || dtype.itemsize() > 1,
        is_big_endian: dtype.is_native_byteorder() == Some(cfg!(target_endian = "big")),
    };
    // Memory is read in its own order. Turning packed cells afterwards costs far less.
    let is_by_columns = col_step.unsigned_abs() > row_step.unsigned_abs() && height > 1;
    let ((lines, line_step), (len, step)) = match is_by_columns {
        true => ((width, col_step), (height, row_step)),
        false => ((height, row_step), (width, col_step)),
    };
    let mut bump = 1;
    let mut packed = with_memory(array, |bytes, start| {
        Layout { bytes, start, lines, len, line_step, step }.pack(item, &mut bump)
    });
    if is_by_columns {
        packed = packed.map(|columns| Pose::reflection(Rotation::R270).apply(&columns));
    }
    *saw_white |= bump == WHITE;
    packed.or_else(|error| match error {
        keyfit::Error::BadCell { row, col, .. } => {
            let (row, col) = if is_by_columns { (col, row) } else { (row, col) };
            Err(errors::not_a_cell(
                &array.get_item((row, col))?,
                &format_args!("{name}[{row}][{col}]"),
                bump,
            ))
        }
        other => Err(errors::refusal(other)),
    })
}

#[derive(Clone, Copy)]
struct Item {
    size: usize,
    is_bool: bool,
    /// In a signed byte, the bits of 255 are −1.
    can_be_white: bool,
    is_big_endian: bool,
}

/// Lines of items within `bytes`. Steps are in bytes, and may be zero or negative.
struct Layout<'a> {
    bytes: &'a [u8],
    start: usize,
    lines: usize,
    len: usize,
    line_step: isize,
    step: isize,
}

impl Layout<'_> {
    /// Sets `bump` to the value that was taken for one.
    fn pack(&self, item: Item, bump: &mut u8) -> Result<Grid, keyfit::Error> {
        let mut pack = |cells: &[u8]| {
            let is_white = item.can_be_white && first_nonzero(cells) == Some(WHITE);
            *bump = if is_white { WHITE } else { 1 };
            from_bytes(self.lines, self.len, cells, *bump)
        };
        if item.size == 1 && self.step == 1 && self.line_step == self.len as isize {
            let packed = pack(&self.bytes[self.start..]);
            // A bool array can hold any byte, and NumPy takes all but 0 for True.
            if packed.is_ok() || !item.is_bool {
                return packed;
            }
        }
        let cells = match item.size {
            1 => self.cells::<1>(item),
            2 => self.cells::<2>(item),
            4 => self.cells::<4>(item),
            _ => self.cells::<8>(item),
        };
        pack(&cells)
    }

    /// One byte a cell: 0, 1 or [`WHITE`], and 2 for any other value.
    fn cells<const SIZE: usize>(&self, item: Item) -> Vec<u8> {
        let [one, white] = [1, WHITE].map(|value| {
            let mut bytes = [0; SIZE];
            bytes[if item.is_big_endian { SIZE - 1 } else { 0 }] = value;
            bytes
        });
        let other = if item.is_bool { 1 } else { 2 };
        let cell = |bytes: &[u8; SIZE]| {
            if *bytes == [0; SIZE] {
                0
            } else if *bytes == one {
                1
            } else if *bytes == white && !item.is_bool {
                WHITE
            } else {
                other
            }
        };

        let mut cells = Vec::with_capacity(self.lines * self.len);
        for line in 0..self.lines as isize {
            let first = self.start.wrapping_add_signed(line * self.line_step);
            if self.step == SIZE as isize {
                cells.extend(self.bytes[first..].as_chunks().0[..self.len].iter().map(cell));
            } else {
                let at = |index| &self.bytes[first.wrapping_add_signed(index * self.step)..];
                cells.extend(
                    (0..self.len as isize).map(|index| at(index).first_chunk().map_or(other, cell)),
                );
            }
        }
        cells
    }
}

/// It skips zeros 16 at a time, as a sparse image may start with millions.
fn first_nonzero(bytes: &[u8]) -> Option<u8> {
    let (blocks, rest) = bytes.as_chunks::<16>();
    match blocks.iter().map(|&block| u128::from_le_bytes(block)).find(|&block| block != 0) {
        Some(block) => Some(block.to_le_bytes()[block.trailing_zeros() as usize / 8]),
        None => rest.iter().copied().find(|&byte| byte != 0),
    }
}
