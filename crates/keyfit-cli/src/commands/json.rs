//! Prints JSON.

use std::io::{self, Write};

use serde::Serialize;

/// Passes on a write error as it is, so that a closed pipe is known for one.
pub(super) fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(serde_json::to_writer(out, value)?)
}

pub(super) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write(out, value)?;
    writeln!(out)
}
