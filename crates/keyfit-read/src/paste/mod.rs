//! The tolerant reader: grids as they stand in code, prose, tables and spreadsheets.
//!
//! It has one rule: **text that looks like cells, in or next to a grid, is either used, or accounted
//! for by a known form, or an error.** Each stage is a function of those before it.
//!
//! | Stage | Module | Makes |
//! |---|---|---|
//! | 1 | `text` | Plain line ends and punctuation. Valid JSON keeps its own. |
//! | 2 | `lexer`, `brackets` | Tokens, and for each bracket its partner |
//! | 3 | `lists`, `yaml`, `plain` | *Blocks*: whatever is, or was meant to be, a grid |
//! | 4 | `names` | For each block, the role that the words around it give it |
//! | 5 | `pairs` | The blocks that count, two by two |
//!
//! Stage 3 keeps the rule. It first settles how far a block reaches, by looks alone and generously.
//! It then reads all that is in the block strictly, so anything left over there is the block's error.

mod block;
mod brackets;
mod lexer;
mod lists;
mod names;
mod pairs;
mod plain;
mod text;
mod tokens;
mod yaml;

use std::ops::Range;

use block::Block;
use text::Flaw;
pub(crate) use text::Text;
use tokens::Tokens;

use crate::error::{Problem, ReadError};
use crate::grids::{LoneGrid, Pair};
use crate::note::Note;

/// Every case of a text, and at least one.
pub(crate) fn read_pairs(text: &Text) -> Vec<Result<Pair, ReadError>> {
    match counting_blocks(text, 2) {
        Ok((blocks, notes)) => pairs::pair_up(blocks, notes, text),
        Err(flaw) => vec![Err(text.error(flaw))],
    }
}

/// The only grid of a text.
pub(crate) fn read_grid(text: &Text) -> Result<LoneGrid, ReadError> {
    let result =
        counting_blocks(text, 1).and_then(|(blocks, notes)| pairs::only_grid(blocks, notes));
    result.map_err(|flaw| text.error(flaw))
}

/// `wanted` is how many grids make a case.
fn counting_blocks(text: &Text, wanted: usize) -> Result<(Vec<Block>, Vec<Note>), Flaw> {
    let tokens = lexer::tokens_of(&text.body, text.is_json)?;
    let mut blocks = named_blocks(&tokens, wanted)?;
    let mut notes = Vec::new();
    if blocks.iter().all(|block| block.is_doubtful)
        && let Some(comments) = tokens.comments_alone()
        && let Ok(commented) =
            lexer::tokens_of(&comments, false).and_then(|tokens| named_blocks(&tokens, wanted))
        && commented.iter().any(|block| !block.is_doubtful && block.rows.is_ok())
    {
        blocks = commented;
        notes.push(Note::FromComments);
    }
    if text.defines_a_solution() && !blocks.iter().any(pairs::is_test_data) {
        return Err((0, Problem::OnlyASolution));
    }
    let blocks = pairs::select(blocks, wanted, text, &mut notes);
    if blocks.is_empty() { Err((0, Problem::NoGrid)) } else { Ok((blocks, notes)) }
}

fn named_blocks(tokens: &Tokens<'_>, wanted: usize) -> Result<Vec<Block>, Flaw> {
    let mut blocks = lists::blocks(tokens)?;
    if !tokens.is_json {
        let in_yaml = yaml::blocks(tokens.text)?;
        blocks.retain(|list| !overlaps(&in_yaml, &list.span));
        blocks.extend(in_yaml);
        blocks.sort_by_key(|block| block.span.start);
        let plain = plain::blocks(tokens, &blocks, wanted)?;
        // A flat list may have turned out to be one of the plain rows.
        blocks.retain(|list| !overlaps(&plain, &list.span));
        blocks.extend(plain);
        blocks.sort_by_key(|block| block.span.start);
    }
    Ok(names::give(blocks, tokens))
}

/// `blocks` are in order.
fn overlaps(blocks: &[Block], span: &Range<usize>) -> bool {
    let first = blocks.partition_point(|block| block.span.end <= span.start);
    blocks.get(first).is_some_and(|block| block.span.start < span.end)
}
