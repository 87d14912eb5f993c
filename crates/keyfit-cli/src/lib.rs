//! The `keyfit` command as a function, so that the binary and the Python package share it.
//!
//! To solve from Rust, use the `keyfit` crate.

mod check;
mod commands;
mod draw;
mod explain;
mod input;
mod messages;

#[cfg(fuzzing)]
pub use input::fuzz;

/// Runs the command with `args`, whose first is the program's name, and returns its exit code.
///
/// It uses this process's standard streams, and `check` takes over Ctrl-C.
pub fn run(args: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    commands::run(args.into_iter().collect()) as u8
}
