//! Tells a file from a literal.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use keyfit_read::{LoneGrid, Pairs, Problem, ReadError, Role, Shading};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Literal { text: String, argument: Argument },
}

/// Where on the command line a literal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// From 1.
    At(usize),
    Mask,
}

impl Source {
    pub(crate) fn from_argument(value: &OsStr, argument: Argument) -> Self {
        match value.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if looks_like_a_literal(text) && !Path::new(text).exists() => {
                Self::Literal { text: text.to_owned(), argument }
            }
            _ => Self::File(value.into()),
        }
    }

    /// The pairs in it.
    pub(crate) fn pairs(&self) -> Result<Pairs, ReadError> {
        self.shaded_pairs(Shading::default())
    }

    pub(crate) fn shaded_pairs(&self, shading: Shading) -> Result<Pairs, ReadError> {
        Pairs::read_shaded(self.open()?, shading)
    }

    /// The only grid in it.
    pub(crate) fn grid(&self, shading: Shading) -> Result<LoneGrid, ReadError> {
        keyfit_read::read_grid(self.open()?, shading)
    }

    /// The pair of two sources with a grid each. An error comes with the source that it is in.
    pub(crate) fn pair_with<'a>(
        &'a self,
        second: &'a Self,
        shading: Shading,
    ) -> Result<Pairs, (&'a Self, ReadError)> {
        let grid = |source: &'a Self| source.grid(shading).map_err(|error| (source, error));
        Ok(Pairs::of_two(grid(self)?, grid(second)?, [self.role(), second.role()]))
    }

    fn open(&self) -> Result<Box<dyn Read>, ReadError> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            // Windows would call this "access denied".
            Self::File(path) if path.is_dir() => return Err(Problem::IsFolder.into()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Literal { text, .. } => Box::new(io::Cursor::new(text.clone())),
        })
    }

    /// The role that a file's name suggests.
    fn role(&self) -> Option<Role> {
        match self {
            Self::File(path) => Role::in_name(&path.file_stem()?.to_string_lossy()),
            _ => None,
        }
    }
}

/// A path may hold brackets too, as in `[카카오] 열쇠 (1).txt`, and must be reported as missing.
fn looks_like_a_literal(text: &str) -> bool {
    const OPENERS: [char; 3] = ['[', '{', '('];
    let text = text.trim();
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.starts_with(|c: char| c.is_ascii_alphabetic())
            && extension.chars().all(|c| c.is_ascii_alphanumeric())
    });
    let starts_with_data = |rest: &str| {
        rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || "[{(\"']-".contains(c))
    };
    let is_list = text
        .strip_prefix(OPENERS)
        .is_some_and(|rest| starts_with_data(rest) || rest.ends_with([']', '}', ')']));
    let holds_lists = text.matches(OPENERS).count() >= 2
        && text.split_inclusive(OPENERS).skip(1).any(starts_with_data);
    let is_slashed_rows = text.contains('/')
        && text.starts_with(['0', '1'])
        && text.chars().all(|c| c.is_ascii_digit() || "/;, ".contains(c));
    text.is_empty()
        || text.contains('\n')
        || keyfit_read::is_slashed_drawing(text)
        || (!has_extension && (is_list || holds_lists || is_slashed_rows))
}
