//! Holds a grid to the size that its declaration or its caption states.

use crate::paste::block::Block;

/// An array that is declared with this side or more is taken to have room to spare.
const LEAST_BUFFER: usize = 10;

/// `before` is the text between the last grid and this one.
pub(super) fn check(block: &mut Block, before: &str) {
    let Some((height, width)) = block.size() else { return };
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(200))..];
    let speaks_of_it =
        block.name.role().is_some() || height == 1 || before.trim_end().ends_with(['=', ']']);
    let last_statement = before.rsplit([';', '\n']).find(|piece| !piece.trim().is_empty());
    let Some(statement) = last_statement.filter(|_| speaks_of_it) else { return };
    let is_square = height == width;
    if let Some([rows, columns]) = in_a_declaration(statement.trim_start()) {
        let is_a_buffer = rows == columns && rows >= Some(LEAST_BUFFER.max(height));
        if !(is_square && is_a_buffer) {
            block.hold_to_size((rows.unwrap_or(height), columns.unwrap_or(width)));
        }
    } else if let Some(stated) = in_a_caption(statement) {
        // A square has lost no row, so its caption speaks of something else. The width may be first.
        if !is_square && stated != (width, height) {
            block.hold_to_size(stated);
        }
    }
}

/// `int key[3][4]`, `int key[][4]` or `new int[3,4]`.
fn in_a_declaration(statement: &str) -> Option<[Option<usize>; 2]> {
    let side = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    // In `cases[0][1] = …` the numbers are indices. A declaration has a type before them.
    let (_, brackets) =
        statement.split_once('[').filter(|(head, _)| head.trim_end().contains(' '))?;
    brackets.replace(' ', "").replace("][", ",").split('[').find_map(|rest| {
        let (height, width) = rest.split_once(']')?.0.split_once(',')?;
        Some([side(height)?, side(width)?]).filter(|size| *size != [None; 2])
    })
}

/// `key (3x4)`, if that is the only size.
fn in_a_caption(statement: &str) -> Option<(usize, usize)> {
    let words = statement.split(|c: char| !c.is_ascii_digit() && c != 'x' && c != '×');
    let mut sizes = words
        .filter_map(|word| word.split_once(['x', '×']))
        .filter_map(|(height, width)| height.parse().ok().zip(width.parse().ok()));
    sizes.next().filter(|_| sizes.next().is_none())
}
