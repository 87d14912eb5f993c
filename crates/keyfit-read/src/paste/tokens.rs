//! The tokens that mainstream languages, tables and prose share.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `=`, `:` or `<-`.
    Assign,
    /// Booleans and whatever starts like a number, as many as follow one another: `1, -1, 0.5, 1O`.
    Numbers,
    /// `01/10`.
    Slashed,
    Word,
    /// A whole string with its quotes.
    Quoted,
    Symbol,
    /// A whole line with nothing but cells.
    BareRow,
    Comment,
    /// A whole line that is known to hold no input: a fence, or output in the judge's pane.
    Markup,
    Newline,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    start: u32,
    end: u32,
    /// For a bracket: the position of the other one.
    pub(super) partner: u32,
}

impl Token {
    pub(super) fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32, partner: 0 }
    }

    pub(super) fn start(self) -> usize {
        self.start as usize
    }

    pub(super) fn end(self) -> usize {
        self.end as usize
    }

    pub(super) fn is_filler(self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::Markup | Kind::Newline)
    }
}

pub(super) struct Tokens<'t> {
    pub(super) text: &'t str,
    pub(super) is_json: bool,
    pub(super) list: Vec<Token>,
}

impl<'t> Tokens<'t> {
    /// Past the end, the text goes on as empty lines.
    pub(super) fn kind(&self, index: usize) -> Kind {
        self.list.get(index).map_or(Kind::Newline, |token| token.kind)
    }

    pub(super) fn text_of(&self, index: usize) -> &'t str {
        self.list.get(index).map_or("", |token| &self.text[token.start()..token.end()])
    }

    pub(super) fn partner(&self, bracket: usize) -> usize {
        self.list[bracket].partner as usize
    }

    /// The text with all but the words of its comments blanked, if it has any comments.
    pub(super) fn comments_alone(&self) -> Option<String> {
        let blank = |text: &str| {
            text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect::<String>()
        };
        let mut kept = String::new();
        for comment in self.list.iter().filter(|token| token.kind == Kind::Comment) {
            kept += &blank(&self.text[kept.len()..comment.start()]);
            for line in self.text[comment.start()..comment.end()].split_inclusive('\n') {
                let words = line.trim_start_matches([' ', '*', '/', '#', '"', '\'', '<', '!', '-']);
                kept.extend([&blank(&line[..line.len() - words.len()]), words]);
            }
        }
        Some(kept).filter(|kept| !kept.is_empty())
    }
}

pub(super) fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
