//! Writes out macros such as `rep(i, n)`, as the compiler will. The parser knows no macros, and a
//! file that it doesn't understand gets neither steps nor a fix.

use std::ops::Range;

use crate::adapter::Adapter;

struct LoopMacro<'a> {
    name: &'a str,
    parameters: Vec<&'a str>,
    body: &'a str,
}

pub(super) fn expand(adapter: &mut Adapter<'_>) {
    let text = adapter.outline.text;
    // A name that is defined anew would have to be followed through the file.
    let macros: Vec<_> =
        text.lines().filter_map(LoopMacro::on).filter(|_| !text.contains("#undef")).collect();
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let mut offset = line_start;
        for piece in pieces(line).filter(|_| !line.trim_start().starts_with('#')) {
            let after = offset + piece.len();
            if let Some(known) = macros.iter().find(|known| known.name == piece)
                && let Some(arguments) = arguments(text, after..line_start + line.len())
                && arguments.len() == known.parameters.len()
                && !line[..offset - line_start].contains('"')
            {
                known.write_out(adapter, offset, &arguments);
            }
            offset = after;
        }
        line_start += line.len();
    }
}

impl<'a> LoopMacro<'a> {
    /// Only the plainest: one line that is the head of a `for`.
    fn on(line: &'a str) -> Option<Self> {
        let (name, rest) = line.trim().strip_prefix("#define")?.trim_start().split_once('(')?;
        let (parameters, body) = rest.split_once(')')?;
        let (parameters, body) = (parameters.split(',').map(str::trim).collect(), body.trim());
        let is_plain = body.starts_with("for") && body.ends_with(')') && !body.contains(['#', '/']);
        is_plain.then_some(Self { name, parameters, body })
    }

    /// The first use of each argument stays the learner's own text, so that a fix can change it.
    fn write_out(&self, adapter: &mut Adapter<'_>, mut start: usize, arguments: &[Range<usize>]) {
        let (text, mut written) = (adapter.outline.text, String::new());
        for piece in pieces(self.body) {
            let position = self.parameters.iter().position(|&parameter| parameter == piece);
            match position.map(|position| arguments[position].clone()) {
                Some(argument) if argument.start > start => {
                    adapter.replace(start..argument.start, &std::mem::take(&mut written));
                    start = argument.end;
                }
                Some(argument) => written += &text[argument],
                None => written += piece,
            }
        }
        let last = arguments.last().map_or(start, |argument| argument.end);
        let end = text.len() - text[last..].trim_start().len() + ")".len();
        adapter.replace(start..end, &written);
    }
}

/// Each word, and each run of other characters.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    std::iter::from_fn(move || {
        let is_a_word = is_in_a_word(text.chars().next()?);
        let end = text.find(|c| is_in_a_word(c) != is_a_word).unwrap_or(text.len());
        let piece;
        (piece, text) = text.split_at(end);
        Some(piece)
    })
}

/// Those in the parentheses that `range` starts with, without the blanks around them.
fn arguments(text: &str, range: Range<usize>) -> Option<Vec<Range<usize>>> {
    let inside = text[range.clone()].trim_start().strip_prefix('(')?;
    let first = range.end - inside.len();
    let (mut found, mut start, mut depth) = (Vec::new(), first, 0);
    for (position, character) in inside.char_indices().map(|(at, it)| (first + at, it)) {
        match (character, depth) {
            ('(', _) => depth += 1,
            (')', 1..) => depth -= 1,
            (',' | ')', 0) => {
                let argument = text[start..position].trim_start();
                start = position - argument.len();
                found.push(start..start + argument.trim_end().len());
                start = position + 1;
                if character == ')' {
                    return Some(found);
                }
            }
            _ => {}
        }
    }
    None
}
