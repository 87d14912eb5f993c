//! `keyfit._native`. The doc comments on its functions are their Python docstrings.

mod array;
mod array_memory;
mod errors;
mod find;
mod grid;
mod picture;
mod placement;

use std::ffi::OsString;

use keyfit::internal::{METHODS, method_named};
use keyfit::{Grid, Method, Solver};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use errors::refusal;
use grid::Converter;
use placement::{Placement, Placements};

/// The system's allocator takes new pages for each large grid, which doubles the time of a search.
/// Only this module's own memory comes from here.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A fast search of fewer cells ends within microseconds, and letting go of the GIL would cost more.
const QUICK_CELLS: usize = 64 * 64;

/// `solve_many` holds this many packed cells at a time, and looks for Ctrl-C between batches.
const BATCH_CELLS: usize = 1 << 20;

/// A pair and the rules to solve it by.
struct Problem {
    key: Grid,
    lock: Grid,
    solver: Solver,
    is_quick: bool,
}

impl Problem {
    fn new(
        key: &Bound<'_, PyAny>,
        lock: &Bound<'_, PyAny>,
        mirror: bool,
        allow_outside: bool,
        method: &str,
    ) -> PyResult<Self> {
        let solver = solver(mirror, allow_outside, method)?;
        let (py, mut converter) = (key.py(), Converter::default());
        let (key, lock) = (converter.convert(key, &"key")?, converter.convert(lock, &"lock")?);
        converter.warn_if_mixed(py)?;
        let is_fast = method_named(method) == Some(Method::Fast);
        Ok(Self { is_quick: is_fast && cells(&key, &lock) <= QUICK_CELLS, key, lock, solver })
    }

    fn run<T: Send>(
        &self,
        py: Python<'_>,
        search: impl Send + Fn(&Solver, &Grid, &Grid) -> Result<T, keyfit::Error>,
    ) -> PyResult<T> {
        let search = move || search(&self.solver, &self.key, &self.lock);
        if self.is_quick { search() } else { py.detach(search) }.map_err(refusal)
    }
}

fn cells(key: &Grid, lock: &Grid) -> usize {
    key.height() * key.width() + lock.height() * lock.width()
}

fn solver(mirror: bool, allow_outside: bool, method: &str) -> PyResult<Solver> {
    let method = method_named(method).ok_or_else(|| {
        let [first, second, third] = METHODS.map(|(_, name)| name);
        PyValueError::new_err(format!(
            "method is {method:?}; expected {first:?}, {second:?} or {third:?}"
        ))
    })?;
    Ok(Solver::new().mirror(mirror).allow_outside(allow_outside).method(method))
}

/// Whether `key` opens `lock`: a drop-in for the contest's function.
#[pyfunction]
fn solution(py: Python<'_>, key: &Bound<'_, PyAny>, lock: &Bound<'_, PyAny>) -> PyResult<bool> {
    // Without a `Problem`: at contest sizes, moving the grids into one is a noticeable part of a call.
    let mut converter = Converter::default();
    let (key, lock) = (&converter.convert(key, &"key")?, &converter.convert(lock, &"lock")?);
    converter.warn_if_mixed(py)?;
    let opens = || keyfit::solve(key, lock).is_some();
    Ok(if cells(key, lock) <= QUICK_CELLS { opens() } else { py.detach(opens) })
}

/// The first placement of `key` that opens `lock`, or None.
///
/// `mirror` also tries the key mirrored. `allow_outside` opens a lock without grooves even if no
/// overlapping placement does. `method` is "fast", or the textbook "overlap" or "board".
#[pyfunction]
#[pyo3(signature = (key, lock, *, mirror = false, allow_outside = false, method = "fast"))]
fn solve(
    py: Python<'_>,
    key: &Bound<'_, PyAny>,
    lock: &Bound<'_, PyAny>,
    mirror: bool,
    allow_outside: bool,
    method: &str,
) -> PyResult<Option<Placement>> {
    Ok(Problem::new(key, lock, mirror, allow_outside, method)?
        .run(py, Solver::first)?
        .map(Placement::from))
}

/// An iterator over every placement that opens `lock`, in order. Options as for `solve`.
#[pyfunction]
#[pyo3(signature = (key, lock, *, mirror = false, allow_outside = false, method = "fast"))]
fn placements(
    key: &Bound<'_, PyAny>,
    lock: &Bound<'_, PyAny>,
    mirror: bool,
    allow_outside: bool,
    method: &str,
) -> PyResult<Placements> {
    Placements::new(Problem::new(key, lock, mirror, allow_outside, method)?).map_err(refusal)
}

/// The number of placements that open `lock`, without listing them. Options as for `solve`.
#[pyfunction]
#[pyo3(signature = (key, lock, *, mirror = false, allow_outside = false, method = "fast"))]
fn count(
    py: Python<'_>,
    key: &Bound<'_, PyAny>,
    lock: &Bound<'_, PyAny>,
    mirror: bool,
    allow_outside: bool,
    method: &str,
) -> PyResult<u64> {
    Problem::new(key, lock, mirror, allow_outside, method)?.run(py, Solver::count)
}

/// The placement that leaves the fewest lock cells wrong; the first among equals.
///
/// Options as for `solve`. Raises ValueError if the lock stays shut and a side is past 512.
#[pyfunction]
#[pyo3(signature = (key, lock, *, mirror = false, allow_outside = false, method = "fast"))]
fn closest(
    py: Python<'_>,
    key: &Bound<'_, PyAny>,
    lock: &Bound<'_, PyAny>,
    mirror: bool,
    allow_outside: bool,
    method: &str,
) -> PyResult<Placement> {
    Problem { is_quick: false, ..Problem::new(key, lock, mirror, allow_outside, method)? }
        .run(py, Solver::closest)
        .map(Placement::from)
}

/// `solve` for each key and the lock at the same index, as a list.
///
/// `keys` and `locks` are equally long: sequences of grids, or arrays of three dimensions.
#[pyfunction]
#[pyo3(signature = (keys, locks, *, mirror = false, allow_outside = false, method = "fast"))]
fn solve_many(
    py: Python<'_>,
    keys: &Bound<'_, PyAny>,
    locks: &Bound<'_, PyAny>,
    mirror: bool,
    allow_outside: bool,
    method: &str,
) -> PyResult<Vec<Option<Placement>>> {
    let solver = solver(mirror, allow_outside, method)?;
    let len = |stack: &Bound<'_, PyAny>, name| {
        stack.len().map_err(|_| PyTypeError::new_err(format!("{name} must be a sequence of grids")))
    };
    let (key_count, lock_count) = (len(keys, "keys")?, len(locks, "locks")?);
    if key_count != lock_count {
        return Err(PyValueError::new_err(format!(
            "there are {key_count} keys and {lock_count} locks; expected as many of each"
        )));
    }
    let (mut answers, mut batch, mut held) = (Vec::new(), Vec::new(), 0);
    let mut converter = Converter::default();
    for index in 0..key_count {
        let key = converter.convert(&keys.get_item(index)?, &format_args!("keys[{index}]"))?;
        let lock = converter.convert(&locks.get_item(index)?, &format_args!("locks[{index}]"))?;
        held += cells(&key, &lock).max(QUICK_CELLS);
        batch.push((key, lock));
        if held >= BATCH_CELLS || index + 1 == key_count {
            let solved: Result<Vec<_>, _> = py
                .detach(|| batch.drain(..).map(|(key, lock)| solver.first(&key, &lock)).collect());
            answers.extend(
                solved.map_err(refusal)?.into_iter().map(|first| first.map(Placement::from)),
            );
            held = 0;
            py.check_signals()?;
        }
    }
    converter.warn_if_mixed(py)?;
    Ok(answers)
}

/// Runs the keyfit command, and returns its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| keyfit_cli::run(args))
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::find::find;
    #[pymodule_export]
    use super::{Placement, closest, count, placements, run_command, solution, solve, solve_many};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
