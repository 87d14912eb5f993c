//! The tokens that mainstream languages share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    /// `=` or `:`.
    Assign(char),
    /// Starts like a number, whatever follows: `1`, `-1`, `0.5`, `1O`, `01/10`.
    Number,
    Word,
    /// A whole string with its quotes.
    Quoted,
    /// The opening of a comment that ends with the given text.
    Comment(&'static str),
    Ellipsis,
    Blank,
    Symbol(char),
}

pub(super) fn closer_of(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The token that `text` starts with, and its length. `text` is not empty, nor at a line's end.
pub(super) fn next(text: &str, previous: Option<char>) -> (Token, usize) {
    let mut chars = text.chars();
    let (first, second) = (chars.next().unwrap_or(' '), chars.next().unwrap_or('\n'));
    let follows_word = previous.is_some_and(is_word_char);
    let starts_line = previous.is_none_or(|c| c == '\n');
    let token = match first {
        '[' | '{' | '(' => Token::Open(first),
        ']' | '}' | ')' => Token::Close(first),
        ',' => Token::Comma,
        ';' => Token::Semicolon,
        ' ' | '\t' => {
            return (Token::Blank, text.find(|c| c != ' ' && c != '\t').unwrap_or(text.len()));
        }
        ':' if second == ':' => return (Token::Symbol(':'), 2),
        '=' if second == '=' => return (Token::Symbol('='), 2),
        '<' if second == '-' && text[2..].starts_with(' ') => return (Token::Assign('='), 2),
        '=' | ':' => Token::Assign(first),
        '.' if text.starts_with("...") => return (Token::Ellipsis, 3),
        '…' => Token::Ellipsis,
        '0'..='9' => return (Token::Number, number_len(text)),
        '-' | '+' | '.' if second.is_ascii_digit() && !follows_word => {
            return (Token::Number, number_len(text));
        }
        // Not `C#`, nor `Case #1`.
        '#' if !follows_word && (starts_line || !second.is_ascii_digit()) => Token::Comment("\n"),
        '/' if second == '/' && previous != Some(':') => return (Token::Comment("\n"), 2),
        '/' if second == '*' && !follows_word => return (Token::Comment("*/"), 2),
        '-' if starts_line && text.starts_with("-- ") => return (Token::Comment("\n"), 2),
        '<' if text.starts_with("<!--") => return (Token::Comment("-->"), 4),
        '"' if text.starts_with("\"\"\"") => return (Token::Comment("\"\"\""), 3),
        '\'' if text.starts_with("'''") => return (Token::Comment("'''"), 3),
        '\\' if matches!(second, '"' | '\'' | '\\') => return (Token::Blank, 2),
        '"' | '\'' if first == '"' || !follows_word => match quoted_len(text) {
            Some(len) => return (Token::Quoted, len),
            None => Token::Symbol(first),
        },
        _ if is_word_char(first) => {
            return (Token::Word, text.find(|c| !is_word_char(c)).unwrap_or(text.len()));
        }
        _ => Token::Symbol(first),
    };
    (token, first.len_utf8())
}

fn number_len(text: &str) -> usize {
    let bytes = text.as_bytes();
    let continues = |index: usize| match bytes[index] {
        b'+' | b'-' => bytes[index - 1].eq_ignore_ascii_case(&b'e'),
        b'/' => bytes.get(index + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
    };
    (1..bytes.len()).find(|&index| !continues(index)).unwrap_or(bytes.len())
}

/// The length of a string that closes on its own line.
fn quoted_len(text: &str) -> Option<usize> {
    let (bytes, mut index) = (text.as_bytes(), 1);
    loop {
        index += memchr::memchr3(bytes[0], b'\\', b'\n', bytes.get(index..)?)?;
        match bytes[index] {
            b'\\' if bytes.get(index + 1) != Some(&b'\n') => index += 2,
            byte => return (byte == bytes[0]).then_some(index + 1),
        }
    }
}
