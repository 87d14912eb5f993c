//! A file, read and adapted so that it can be run.

use crate::adapter::Adapter;
use crate::splice::{self, Splice};
use crate::syntax::Tree;
use crate::written::Written;
use crate::{
    Callee, Language, Layout, NoProgram, SourceNote, braces, detect, entry, markdown, notebook,
};

/// Extensions of languages that only a program of the user's own can run. Some of these would pass
/// for one of ours.
const FOREIGN: &str = "c cs dart go php rb rs scala ts";

const NO_BREAK_SPACE: char = '\u{A0}';

/// A longer file is no solution to this problem alone, and would take long to take apart.
const MAX_PARSED_BYTES: usize = 40_000;

/// The file as it lies on the disk, for a diff that other tools can apply.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// From the folder in which the diff is applied, with `/` between its parts.
    pub path: String,
    /// With its byte-order mark and its line ends. For a notebook, its code cells put together.
    pub text: String,
    /// Whether it is in an encoding other than UTF-8, such as CP949.
    pub is_recoded: bool,
}

#[derive(Clone, Debug)]
pub struct SourceCode {
    /// The file's name, for messages.
    pub name: String,
    pub saved: Saved,
    pub language: Language,
    /// The program to run, with `\n` at the end of each line.
    pub text: String,
    pub layout: Layout,
    pub notes: Vec<SourceNote>,
    pub callee: Callee,
    /// Whether it is for this problem and no other, by its parameters and its result.
    pub is_surely_a_solution: bool,
    /// The file has only helpers so far. `text` has an empty `solution` beside them, so that they can be run.
    pub lacks_a_solution: bool,
    written: String,
    /// What makes `text` of `written`, in order.
    adaptations: Vec<Splice>,
}

impl SourceCode {
    /// Reads a file of any kind. `language` overrides what its name and its content say.
    pub fn read(name: &str, contents: &str, language: Option<Language>) -> Result<Self, NoProgram> {
        if contents.contains('\0') {
            return Err(NoProgram::NotText);
        }
        let text =
            contents.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        // A blog keeps the indentation of code by these.
        let has_no_break_spaces = text
            .lines()
            .any(|line| line.trim_start_matches([' ', '\t']).starts_with(NO_BREAK_SPACE));
        let text = if has_no_break_spaces { text.replace(NO_BREAK_SPACE, " ") } else { text };
        let kind = kind_of(name, &text, language)?;
        let mut written = match kind {
            Kind::Notebook => notebook::code_of(&text, language)?,
            Kind::Post => markdown::code_of(&text, language)?,
            Kind::Code(named) => {
                let other = detect::other_than(named, &text).filter(|_| language.is_none());
                let notes = other.map(SourceNote::OtherLanguage).into_iter().collect();
                Written {
                    language: other.unwrap_or(named),
                    layout: Layout::of_code(&text),
                    code: text,
                    notes,
                }
            }
        };
        written.notes.extend(has_no_break_spaces.then_some(SourceNote::NoBreakSpaces));
        written.layout.has_crlf = contents.contains("\r\n") && kind != Kind::Notebook;
        let text = if kind == Kind::Notebook { written.layout.shown() } else { contents.into() };
        let saved = Saved { path: name.into(), text, is_recoded: false };
        Ok(Self { saved, ..Self::adapted(name, written) })
    }

    fn adapted(name: &str, Written { language, code, layout, notes }: Written) -> Self {
        let outline = language.outline(&code);
        let mut adapter = Adapter { outline: &outline, splices: Vec::new(), notes };
        let entry = entry::find(language, &outline);
        let lacks_a_solution = entry::add_an_empty_solution(language, &mut adapter, &entry);
        (language.adapt)(&mut adapter, entry.name);
        entry::adapt(language, &mut adapter, &entry);

        let Adapter { splices: mut adaptations, notes, .. } = adapter;
        adaptations.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let text = splice::apply(&code, 0..code.len(), adaptations.clone())
            .expect("an adapter takes no splice that overlaps another");
        let (callee, is_surely_a_solution) = (entry.callee, entry.is_sure);
        let name = name.to_owned();
        Self {
            name,
            saved: Saved::default(),
            language,
            text,
            layout,
            notes,
            callee,
            is_surely_a_solution,
            lacks_a_solution,
            written: code,
            adaptations,
        }
    }

    /// `None` if it is too long, or the grammar doesn't understand all of it.
    pub fn tree(&self) -> Option<Tree> {
        (self.text.len() <= MAX_PARSED_BYTES).then(|| self.language.parse(&self.text))?
    }

    /// The line of a `{` that nothing closes.
    pub fn unclosed_brace(&self) -> Option<u32> {
        self.language.has_braces().then(|| braces::unclosed(&self.language.outline(&self.text)))?
    }

    /// Whether an edit may start or end at this place in `text`: not within what the user didn't write.
    pub fn is_as_written(&self, offset: usize) -> bool {
        splice::offset_before(&self.adaptations, offset).is_some()
    }

    /// The user's code with `edits`, which are given by their places in `text`. `None` if one
    /// of them would change what the user didn't write.
    pub fn edited(&self, edits: Vec<Splice>) -> Option<Self> {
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Code(Language),
    /// Markdown, with code in fences.
    Post,
    Notebook,
}

/// By the file's name if that says, and otherwise by its content.
fn kind_of(name: &str, text: &str, chosen: Option<Language>) -> Result<Kind, NoProgram> {
    let name = name.to_ascii_lowercase();
    // Windows's Notepad saves `sol.py` as `sol.py.txt`.
    let bare_name = name.strip_suffix(".txt").unwrap_or(&name);
    let extension = bare_name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if let Some(language) = Language::of_extension(extension) {
        return Ok(Kind::Code(chosen.unwrap_or(language)));
    }
    if extension == "ipynb"
        || (text.trim_start().starts_with('{') && text.contains("\"cell_type\""))
    {
        return Ok(Kind::Notebook);
    }
    if chosen.is_none() && FOREIGN.split(' ').any(|foreign| foreign == extension) {
        return Err(NoProgram::UnknownLanguage);
    }
    // A program may have a fence in a comment.
    let is_program = || Language::ALL.iter().any(|&language| detect::is_program_in(language, text));
    let is_named_a_post = matches!(extension, "md" | "markdown");
    let has_a_block = markdown::has_fence(text) || (is_named_a_post && !is_program());
    if has_a_block && (is_named_a_post || !is_program()) {
        return Ok(Kind::Post);
    }
    chosen.or_else(|| detect::language_of(text)).map(Kind::Code).ok_or(NoProgram::UnknownLanguage)
}
