//! From a file as a learner keeps it to a program that can be run.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `markdown`, `notebook` | Take the code out of a post or a notebook. That is the *written* code. |
//! | 2 | `detect` | Tells its language, if the file's name doesn't |
//! | 3 | `entry`, `javascript`, `jvm` | *Adapt* it: another name for `solution`, tests, imports, a missing class |
//!
//! An adaptation never moves a line. So a line of the program that runs is that line of the written
//! code, and the [`Layout`] knows where the user sees it. All three steps read through an `outline`.

mod detect;
mod entry;
mod hook;
mod javascript;
mod jvm;
mod layout;
mod markdown;
mod notebook;
mod outline;
#[cfg(test)]
mod tests;

pub(crate) use hook::with_self_test;
pub use layout::{Layout, Place};
use outline::Outline;

use crate::Language;
use crate::splice::{self, Splice};

/// The name that the judge calls.
const SOLUTION: &str = "solution";

#[derive(Clone, Debug)]
pub struct SourceCode {
    /// The file's name, for messages.
    pub name: String,
    pub language: Language,
    /// The program to run, with `\n` at the end of each line.
    pub text: String,
    pub layout: Layout,
    pub notes: Vec<SourceNote>,
    /// How the user's own code would call it, such as `new Solution().solution`.
    pub callee: String,
    /// Whether it has a `solution` of two parameters, or takes a key and a lock by those names.
    pub is_surely_a_solution: bool,
    written: String,
    /// What makes `text` of `written`, in order.
    adaptations: Vec<Splice>,
}

/// Something to tell the user about how the file was run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceNote {
    /// The post has several solutions, and the one at this line was taken.
    OneOfSeveral(u32),
    /// The notebook's cells that are no code, or belong to another problem.
    SkippedCells(Vec<u32>),
    /// The last of these lines counts.
    DefinedTwice(Vec<u32>),
    // The judge would refuse a file with any of these, or fail to run it.
    OtherName(String),
    SkippedTests,
    SkippedImports,
    NoClass,
    Module,
    UsesNeighbour,
}

/// Why a file holds no program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoProgram {
    UnknownLanguage,
    /// A post or a notebook has no code with a solution.
    NoSolution,
    /// The JSON parser's words.
    BrokenNotebook(String),
}

/// The code of a file, before it is adapted.
struct Written {
    language: Language,
    code: String,
    layout: Layout,
    notes: Vec<SourceNote>,
}

impl SourceCode {
    /// Reads a file of any kind. `language` overrides what its name and its content say.
    pub fn read(name: &str, contents: &str, language: Option<Language>) -> Result<Self, NoProgram> {
        let text = contents.replace("\r\n", "\n").replace('\r', "\n");
        let kind = detect::kind_of(name, &text, language)?;
        let mut written = match kind {
            detect::Kind::Notebook => notebook::code_of(&text, language)?,
            detect::Kind::Post => markdown::code_of(&text, language)?,
            detect::Kind::Code(language) => {
                Written { language, layout: Layout::of_code(&text), code: text, notes: Vec::new() }
            }
        };
        written.layout.has_crlf = contents.contains("\r\n") && kind != detect::Kind::Notebook;
        Ok(Self::adapted(name, written))
    }

    fn adapted(name: &str, Written { language, code, layout, notes }: Written) -> Self {
        let outline = Outline::new(language, &code);
        let mut adapter = Adapter { outline: &outline, splices: Vec::new(), notes };
        let entry = entry::find(&outline);
        match language {
            Language::JavaScript => javascript::adapt(&mut adapter, entry.name),
            Language::Java | Language::Kotlin => jvm::adapt(&mut adapter, entry.name),
            // Python's harness does the like as it loads the file. C++ only needs some headers.
            Language::Python | Language::Cpp => {}
        }
        entry::adapt(&mut adapter, &entry);

        let Adapter { splices: mut adaptations, notes, .. } = adapter;
        adaptations.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let text = splice::apply(&code, 0..code.len(), adaptations.clone())
            .expect("an adapter takes no splice that overlaps another");
        let (callee, is_surely_a_solution) = (entry.callee, entry.is_sure);
        let name = name.to_owned();
        Self {
            name,
            language,
            text,
            layout,
            notes,
            callee,
            is_surely_a_solution,
            written: code,
            adaptations,
        }
    }

    /// The user's code with `edits`, which are given by their places in `text`. `None` if one
    /// of them would change what the user didn't write.
    pub(crate) fn edited(&self, edits: Vec<Splice>) -> Option<Self> {
        let as_written = |Splice { range, text }| {
            let [start, end] =
                [range.start, range.end].map(|at| splice::offset_before(&self.adaptations, at));
            Some(Splice { range: start?..end?, text })
        };
        let edits = edits.into_iter().map(as_written).collect::<Option<_>>()?;
        let code = splice::apply(&self.written, 0..self.written.len(), edits)?;
        let layout = self.layout.after_edit(&self.written, &code);
        Some(Self::adapted(
            &self.name,
            Written { language: self.language, code, layout, notes: Vec::new() },
        ))
    }

    /// The whole program as the user wrote it, with the line ends of the file.
    pub fn program(&self) -> String {
        self.layout.program(&self.written)
    }
}

/// Gathers the adaptations of one file.
struct Adapter<'a> {
    outline: &'a Outline<'a>,
    splices: Vec<Splice>,
    notes: Vec<SourceNote>,
}

impl Adapter<'_> {
    /// Puts `text` in place of `range`, and keeps the line ends in it. Text that has been replaced
    /// already stays as it is.
    fn replace(&mut self, range: std::ops::Range<usize>, text: &str) {
        if !self.has_replaced(&range) {
            let line_ends = "\n".repeat(self.outline.text[range.clone()].matches('\n').count());
            self.splices.push(Splice { range, text: text.to_owned() + &line_ends });
        }
    }

    fn has_replaced(&self, range: &std::ops::Range<usize>) -> bool {
        self.splices.iter().any(|own| own.range.start < range.end && range.start < own.range.end)
    }

    fn note(&mut self, note: SourceNote) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
