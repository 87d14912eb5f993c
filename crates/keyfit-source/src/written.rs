//! The code of a file, before it is adapted.

use crate::{Language, Layout, SourceNote};

pub(crate) struct Written {
    pub(crate) language: Language,
    pub(crate) code: String,
    pub(crate) layout: Layout,
    pub(crate) notes: Vec<SourceNote>,
}
