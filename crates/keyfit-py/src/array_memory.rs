//! A NumPy array's memory as bytes, which takes `unsafe`.
//!
//! The typed views of the `numpy` crate can't serve. A bool array may hold bytes that are no Rust
//! `bool`, and an array may be unaligned or in the other byte order. The buffer protocol is not in
//! the stable ABI before Python 3.11.

#![allow(unsafe_code)]

use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// Calls `read` with the bytes from the array's lowest item through its highest, and the position
/// of its first item among them. `read` must not call Python.
pub(crate) fn with_memory<T>(
    array: &Bound<'_, PyUntypedArray>,
    read: impl FnOnce(&[u8], usize) -> T,
) -> T {
    if array.is_empty() {
        return read(&[], 0);
    }
    let reaches =
        || array.shape().iter().zip(array.strides()).map(|(&len, &step)| (len as isize - 1) * step);
    let below = reaches().map(|reach| reach.min(0).unsigned_abs()).sum::<usize>();
    let above = reaches().map(|reach| reach.max(0).unsigned_abs()).sum::<usize>()
        + array.dtype().itemsize();
    // SAFETY: NumPy keeps all items of an array within one allocation, which `array` keeps alive.
    // The GIL is held throughout, so no Python code resizes it. As for NumPy's own functions, the
    // caller must not let another thread write to an array while it is being read.
    let bytes = unsafe {
        let first: *const u8 =
            (*numpy::npyffi::_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data.cast();
        std::slice::from_raw_parts(first.sub(below), below + above)
    };
    read(bytes, below)
}
