//! Grids in YAML's block lists, where each cell has a line: `- - 1`. A library parses the text.

use saphyr_parser::{Event, Parser, Span};

use super::block::{Block, add};
use super::text::Flaw;
use crate::cell;
use crate::error::Problem;
use crate::packer::{Row, Rows};

/// A list or a mapping that has not ended yet.
#[derive(Default)]
struct Open {
    is_block_list: bool,
    start: usize,
    cells: Row,
    rows: Rows,
    /// Its first item that is no cell, or row that doesn't fit.
    flaw: Option<Flaw>,
}

/// None, unless all of the text is YAML.
pub(super) fn blocks(text: &str) -> Result<Vec<Block>, Flaw> {
    let starts_a_list = |line: &str| line.trim_start().starts_with("- - ") || line.trim() == "-";
    if !text.lines().any(starts_a_list) {
        return Ok(Vec::new());
    }
    let lines: Vec<&str> = text.split('\n').collect();
    // The parser counts characters.
    let offset = |span: Span| {
        let line = lines.get(span.start.line() - 1).copied().unwrap_or(&text[text.len()..]);
        let col = line.char_indices().nth(span.start.col()).map_or(line.len(), |(col, _)| col);
        cell::offset_in(text, line) + col
    };
    let (mut blocks, mut open, mut end) = (Vec::new(), Vec::<Open>::new(), 0);
    // Markdown's fences become comments of the same length.
    for event in Parser::new_from_str(&text.replace("```", "###")) {
        let Ok((event, span)) = event else { return Ok(Vec::new()) };
        let start = offset(span);
        match (event, open.last_mut()) {
            (Event::SequenceStart(..), _) if !text[start..].starts_with('[') => {
                open.push(Open { is_block_list: true, start, ..Open::default() });
            }
            (Event::SequenceStart(..) | Event::MappingStart(..), outer) => {
                outer.into_iter().for_each(|list| list.refuse(start, &text[start..]));
                open.push(Open::default());
            }
            (Event::Scalar(value, ..), Some(list)) => {
                end = text.ceil_char_boundary(start + value.len());
                match cell::value(&value) {
                    Some(is_bump) => list.cells.push(is_bump),
                    None => list.refuse(start, &value),
                }
            }
            (Event::Alias(_), Some(list)) => list.refuse(start, &text[start..]),
            (Event::SequenceEnd | Event::MappingEnd, _) => {
                let Some(list) = open.pop().filter(|list| list.is_block_list) else { continue };
                if list.rows.height() > 0 {
                    let span = list.start..end.max(list.start);
                    add(&mut blocks, Block::new(list.into_grid(), span))?;
                } else if let Some(outer) = open.last_mut() {
                    outer.add_row(list);
                }
            }
            _ => {}
        }
    }
    blocks.sort_by_key(|block| block.span.start);
    Ok(blocks)
}

impl Open {
    fn refuse(&mut self, at: usize, text: &str) {
        self.flaw
            .get_or_insert_with(|| (at, Problem::not_a_cell(text.lines().next().unwrap_or(""))));
    }

    fn add_row(&mut self, row: Self) {
        let misfit = self.rows.push(&row.cells).err().map(|problem| (row.start, problem));
        self.flaw = self.flaw.take().or(row.flaw).or(misfit);
    }

    fn into_grid(self) -> Result<Rows, Flaw> {
        let loose_cell = (self.cells.len() > 0).then_some((self.start, Problem::NotNested));
        self.flaw.or(loose_cell).map_or(Ok(self.rows), Err)
    }
}
