//! The `keyfit` command as a function, so that the binary and the Python package share it.
//!
//! To solve from Rust, use the `keyfit` crate. This one handles arguments, files and the terminal,
//! and leaves the work to `keyfit-read`, `keyfit-check`, `keyfit-run` and `keyfit-report`.

mod commands;
mod locale;
mod match_picture;
mod page;
mod solution_file;
mod source;
mod terminal;
mod words;

/// Runs the command with `args`, whose first is the program's name, and returns its exit code.
///
/// It uses this process's standard streams, and `check` takes over Ctrl-C.
pub fn run(args: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    commands::run(args.into_iter().collect()) as u8
}
