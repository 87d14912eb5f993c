//! The tolerant reader: grids as they stand in code, prose, tables and spreadsheets.
//!
//! It has one rule: **text that looks like cells, in or next to a grid, is either used, or accounted
//! for by a known form, or an error.** Each stage is a function of those before it.
//!
//! | Stage | Module | Makes |
//! |---|---|---|
//! | 1 | `text` | Plain punctuation. Valid JSON is left exactly as it is. |
//! | 2 | `tokens`, `brackets` | Tokens, and for each bracket its partner |
//! | 3 | `lists`, `plain` | *Blocks*: whatever is, or was meant to be, a grid |
//! | 4 | `names` | For each block, the role that the words around it give it |
//! | 5 | `pairs` | The blocks that count, two by two |
//!
//! Stage 3 keeps the rule. It first settles how far a block reaches, by looks alone and generously.
//! It then reads all that is in the block strictly, so anything left over there is the block's error.

mod brackets;
mod lists;
mod names;
mod pairs;
mod plain;
mod text;
mod tokens;

use std::ops::Range;

use names::Name;
pub(crate) use text::Text;
use tokens::Tokens;

use crate::packer::Rows;
use crate::{LoneGrid, Note, Pair, Problem, ReadError};

/// With [`tokens::MAX_TOKENS`], this bounds the memory that is needed beside the text.
const MAX_BLOCKS: usize = 100_000;

/// A problem, and its offset in the text.
type Flaw = (usize, Problem);

#[derive(Debug)]
struct Block {
    rows: Result<Rows, Box<Flaw>>,
    span: Range<usize>,
    name: Name,
    /// For rows without brackets around them.
    plain: Option<plain::Looks>,
    /// It may well be code or decoration, so it counts only if grids are lacking.
    is_doubtful: bool,
    /// It shares a call, an object or a line with the next one and with no other.
    is_bound_to_next: bool,
}

impl Block {
    fn new(rows: Result<Rows, Flaw>, span: Range<usize>) -> Self {
        let rows = rows.map_err(Box::new);
        Self {
            rows,
            span,
            name: Name::None,
            plain: None,
            is_doubtful: false,
            is_bound_to_next: false,
        }
    }

    /// Records a flaw that shows only from outside. An earlier one stays.
    fn spoil(&mut self, at: usize, problem: Problem) {
        if self.rows.is_ok() {
            self.rows = Err(Box::new((at, problem)));
        }
    }

    /// Its height and width, if it has no flaw.
    fn size(&self) -> Option<(usize, usize)> {
        self.rows.as_ref().ok().map(|rows| (rows.height(), rows.width()))
    }
}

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
    let tokens = Tokens::of(&text.body, text.is_json)?;
    let mut blocks = named_blocks(&tokens, wanted)?;
    let mut notes = Vec::new();
    if blocks.iter().all(|block| block.is_doubtful)
        && let Some(comments) = tokens.comments_alone()
        && let Ok(commented) =
            Tokens::of(&comments, false).and_then(|own| named_blocks(&own, wanted))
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

/// Adds a block. An error ends all reading.
fn add(blocks: &mut Vec<Block>, block: Block) -> Result<(), Flaw> {
    match block.rows {
        Err(flaw) if matches!(flaw.1, Problem::TooLarge { .. }) => Err(*flaw),
        _ if blocks.len() == MAX_BLOCKS => {
            Err((block.span.start, Problem::TooManyGrids { limit: MAX_BLOCKS }))
        }
        _ => {
            blocks.push(block);
            Ok(())
        }
    }
}
