//! The ways to search, and their names.

use std::fmt;

/// How to search. All methods give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Linear in the cells of both grids, on every input.
    #[default]
    Fast,
    /// The textbook method that clips the key to the lock at every offset.
    Overlap,
    /// The textbook method that adds the key to a padded board at every offset.
    Board,
}

/// Each method with its name, in the order of their declaration.
pub const METHODS: [(Method, &str); 3] =
    [(Method::Fast, "fast"), (Method::Overlap, "overlap"), (Method::Board, "board")];

/// The method that is displayed as `name`.
#[inline]
pub fn method_named(name: &str) -> Option<Method> {
    METHODS.into_iter().find(|(_, known)| *known == name).map(|(method, _)| method)
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) = METHODS[*self as usize];
        out.pad(name)
    }
}
