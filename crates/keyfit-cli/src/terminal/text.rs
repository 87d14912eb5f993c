//! Text that fits a terminal of 80 columns, where Hangul takes two.

use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

pub(super) const COLUMNS: usize = 80;

/// The columns that `text` takes, without its colours.
pub(super) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub(super) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The same in a terminal that draws `°` and `×` wide, as Korean ones may.
fn widest(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width_cjk).sum()
}

/// Lines of `pieces` with `gap` between them, each line after `indent` spaces and ended.
pub(super) fn flow<'a>(
    pieces: impl IntoIterator<Item = &'a str>,
    gap: &str,
    indent: usize,
) -> String {
    let word = |word| Word { word, whitespace: gap, penalty: "", width: widest(word) };
    let words: Vec<Word<'_>> = pieces.into_iter().map(word).collect();
    let ended = |line: &[Word<'_>]| {
        let pieces: Vec<&str> = line.iter().map(|piece| piece.word).collect();
        format!("{:indent$}{}\n", "", pieces.join(gap))
    };
    wrap_first_fit(&words, &[COLUMNS.saturating_sub(indent) as f64])
        .into_iter()
        .map(ended)
        .collect()
}

pub(super) fn paragraph(text: &str, indent: usize) -> String {
    // The messages tie words together with no-break spaces, which not every font has.
    flow(text.split(' '), " ", indent).replace('\u{A0}', " ")
}

/// Blocks of lines, side by side as far as they fit.
pub(super) fn side_by_side(blocks: &[Vec<String>]) -> String {
    let block_width = |block: &Vec<String>| block.iter().map(|line| width(line)).max().unwrap_or(0);
    let mut text = String::new();
    let mut rest = blocks;
    while !rest.is_empty() {
        let total = |count: usize| rest[..count].iter().map(block_width).sum::<usize>();
        let count =
            (2..=rest.len()).rfind(|&count| total(count) + 2 * (count - 1) <= COLUMNS).unwrap_or(1);
        let gap = (COLUMNS.saturating_sub(total(count)) / (count - 1).max(1)).min(4);
        for index in 0..rest[..count].iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for block in &rest[..count] {
                let part = block.get(index).map_or("", String::as_str);
                line.extend([part, &" ".repeat(block_width(block) + gap - width(part))]);
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text.push('\n');
        rest = &rest[count..];
    }
    text
}
