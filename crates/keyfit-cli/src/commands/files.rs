//! Writes a user's file so that a failure leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use keyfit_report::Lang;

use super::Stop;
use crate::words::common;

pub(super) fn write(lang: Lang, path: &Path, contents: &[u8]) -> Result<(), Stop> {
    replace(path, contents)
        .map_err(|error| Stop::Error(common::cannot_write(lang, Some(path), &error)))
}

/// Refuses an output that is one of the command's inputs.
pub(super) fn check_distinct<'a>(
    lang: Lang,
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Stop> {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Stop::Error(common::would_overwrite_input(lang, output)));
    }
    Ok(())
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe must be written to, not replaced. A folder gives its error this way.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Through any link, so that the link stays one.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // Made like any new file, since a temporary file's own permissions are private.
    let mut new = tempfile::Builder::new()
        .prefix(".keyfit-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    new.write_all(contents)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}
