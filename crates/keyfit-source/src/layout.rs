//! Where the user sees each line of the written code.

use similar::{ChangeTag, TextDiff};

/// A line as the user finds it. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// In a notebook: the cell, counted among cells of all kinds.
    pub cell: Option<u32>,
    pub line: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// What the user sees, line for line beside the written code. In a post that has the prose
    /// where the code has blank lines, and in a notebook the magics.
    pub(crate) shown: String,
    /// For each cell of a notebook: its first line in the written code, and its number.
    pub(crate) cells: Vec<(u32, u32)>,
    pub(crate) is_post: bool,
    pub(crate) has_crlf: bool,
}

impl Layout {
    pub(crate) fn of_code(code: &str) -> Self {
        Self { shown: code.to_owned(), ..Self::default() }
    }

    /// `line` is one of the program.
    pub fn place(&self, line: u32) -> Place {
        match self.cells.iter().rfind(|&&(first, _)| first <= line) {
            Some(&(first, cell)) => Place { cell: Some(cell), line: line - first + 1 },
            None => Place { cell: None, line },
        }
    }

    /// The text that the user sees, with the line ends of the file.
    pub fn shown(&self) -> String {
        self.with_line_ends(&self.shown)
    }

    /// `written` without the blank lines that stand for a post's prose.
    pub(crate) fn program(&self, written: &str) -> String {
        let lines = written.split_inclusive('\n').zip(self.shown.lines());
        let is_prose = |code: &str, shown: &str| {
            self.is_post && code == "\n" && !shown.trim_matches(['>', ' ']).is_empty()
        };
        let code: String =
            lines.filter(|(code, shown)| !is_prose(code, shown)).map(|(code, _)| code).collect();
        self.with_line_ends(if self.is_post { code.trim_start_matches('\n') } else { &code })
    }

    fn with_line_ends(&self, text: &str) -> String {
        if self.has_crlf { text.replace('\n', "\r\n") } else { text.to_owned() }
    }

    /// The layout once the written code has changed from `old` to `new`.
    pub(crate) fn after_edit(&self, old: &str, new: &str) -> Self {
        let shown: Vec<&str> = self.shown.split_inclusive('\n').collect();
        // What a post puts before each line of its code, as in a list or a quotation.
        let mut margin = "";
        let mut edited = String::new();
        for change in TextDiff::from_lines(old, new).iter_all_changes() {
            let old_line =
                change.old_index().and_then(|index| shown.get(index)).copied().unwrap_or("");
            if change.tag() != ChangeTag::Insert && !change.value().trim().is_empty() {
                margin = old_line.strip_suffix(change.value()).unwrap_or("");
            }
            match change.tag() {
                ChangeTag::Equal => edited += old_line,
                ChangeTag::Insert => edited.extend([margin, change.value()]),
                ChangeTag::Delete => {}
            }
        }
        Self { shown: edited, ..self.clone() }
    }
}
