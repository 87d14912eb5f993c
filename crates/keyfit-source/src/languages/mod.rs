//! The languages whose source files can be checked. Each has a module with its [`Definition`].
//!
//! To add one, give it a variant here and follow the compiler's errors: a definition has no defaults.
//! `docs/development.md` lists what else it needs.

mod cpp;
mod definition;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod python;

use std::ops::Deref;

pub use definition::{Definition, Labels, Literals, Schema, Semicolons, Spelling, Trials, fill};

use crate::syntax::Tree;
use crate::syntax::outline::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Kotlin,
    Cpp,
    JavaScript,
}

impl Deref for Language {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition()
    }
}

impl Language {
    /// In the order in which they are listed to people.
    pub const ALL: &[Self] = &[Self::Python, Self::Java, Self::Kotlin, Self::Cpp, Self::JavaScript];

    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Python => &python::DEFINITION,
            Self::Java => &java::DEFINITION,
            Self::Kotlin => &kotlin::DEFINITION,
            Self::Cpp => &cpp::DEFINITION,
            Self::JavaScript => &javascript::DEFINITION,
        }
    }

    /// By its name or an extension, in any case and with or without a version.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let bare = word.trim_end_matches(|c: char| c.is_ascii_digit());
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.name == bare)
            .or(Self::of_extension(bare))
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        let extension = extension.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn is_compiled(self) -> bool {
        self.trials.schema.is_some()
    }

    /// `None` if the grammar doesn't understand all of the text.
    pub fn parse(self, text: &str) -> Option<Tree> {
        Tree::parse(&self.definition().grammar, text)
    }

    pub(crate) fn outline(self, text: &str) -> Outline<'_> {
        Outline::new(&self.definition().grammar, text)
    }
}
