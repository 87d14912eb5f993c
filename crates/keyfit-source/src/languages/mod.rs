//! The languages whose source files can be checked. Each has a module with its [`Definition`].
//!
//! To add one, put it in the table below and follow the compiler's errors.
//! `docs/development.md` lists what else it needs.

mod cpp;
mod definition;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod python;
mod swift;

use std::ops::Deref;

pub use definition::{Definition, Equality, Literals, Schema, Semicolons, Spelling, Trials, fill};

use definition::Changing;

use crate::syntax::Tree;
use crate::syntax::outline::Outline;

/// Writes the enum, its list and its lookup from one table, so that none of them can lack a language.
macro_rules! languages {
    ($($variant:ident: $module:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language { $($variant),* }

        impl Language {
            /// In the order in which they are listed to people.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn definition(self) -> &'static Definition {
                match self { $(Self::$variant => &$module::DEFINITION),* }
            }
        }
    };
}

languages!(Python: python, Java: java, Kotlin: kotlin, Cpp: cpp, JavaScript: javascript, Swift: swift);

impl Deref for Language {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition()
    }
}

impl Language {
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
        self.changing.as_ref().is_none_or(|changing| changing.trials.schema.is_some())
    }

    /// Whether its files get steps and a fix.
    pub fn can_be_changed(self) -> bool {
        self.changing.is_some()
    }

    pub fn has_a_self_test(self) -> bool {
        self.self_test.is_some()
    }

    pub(crate) fn has_braces(self) -> bool {
        self.changing.as_ref().is_none_or(|changing| changing.spelling.has_braces)
    }

    /// `None` if the grammar doesn't understand all of the text, or the language's files are never changed.
    pub fn parse(self, text: &str) -> Option<Tree> {
        self.can_be_changed().then(|| Tree::parse(&self.definition().grammar, text))?
    }

    /// This and `trials` are for a language in which something has been parsed.
    pub fn spelling(self) -> &'static Spelling {
        &self.changing().spelling
    }

    pub fn trials(self) -> &'static Trials {
        &self.changing().trials
    }

    fn changing(self) -> &'static Changing {
        self.definition()
            .changing
            .as_ref()
            .expect("only a language that can be changed gives a tree")
    }

    pub(crate) fn outline(self, text: &str) -> Outline<'_> {
        Outline::new(&self.definition().grammar, text)
    }
}
