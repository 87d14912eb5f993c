//! Reads the file that holds a solution.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use keyfit_check::{Language, SourceCode};
use keyfit_run::RunError;

const MAX_BYTES: u64 = 16 << 20;

/// Why a solution can't be checked.
pub(crate) enum Unusable {
    Unreadable(io::Error),
    UnknownLanguage,
    CannotRun(RunError),
}

impl From<RunError> for Unusable {
    fn from(error: RunError) -> Self {
        Self::CannotRun(error)
    }
}

pub(crate) fn read(path: &Path) -> Result<SourceCode, Unusable> {
    let bytes = read_bytes(path).map_err(Unusable::Unreadable)?;
    let language =
        path.extension().and_then(|extension| Language::of_extension(extension.to_str()?));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(SourceCode::new(
        &name,
        language.ok_or(Unusable::UnknownLanguage)?,
        &keyfit_read::decode_whole(&bytes),
    ))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
