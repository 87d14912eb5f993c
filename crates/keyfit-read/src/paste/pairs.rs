//! Decides which of the blocks count, and which belong together.

use std::collections::VecDeque;

use keyfit::Grid;

use super::block::{Block, Name};
use super::text::{Flaw, Text};
use crate::cell;
use crate::error::{Problem, ReadError};
use crate::grids::{LoneGrid, Pair};
use crate::note::Note;
use crate::role::Role;

/// With more faulty cases than this, the text is hardly a batch, and only the first is reported.
const MAX_ERRORS: usize = 1000;

/// How surely a block is meant as a key or a lock, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Named so, or in brackets without a name.
    Sure,
    NamedOtherwise,
    /// Plain rows without a name, which beside lists are often a listing's line numbers.
    Bare,
    Doubtful,
}

fn rank(block: &Block) -> Rank {
    let is_a_column = block.size().is_none_or(|(_, width)| width == 1);
    match block.name {
        _ if block.is_doubtful => Rank::Doubtful,
        Name::Role(_) | Name::Field(_) if !block.is_plain || !is_a_column => Rank::Sure,
        _ if block.is_plain => Rank::Bare,
        Name::Other | Name::OtherField => Rank::NamedOtherwise,
        _ => Rank::Sure,
    }
}

/// Whether a block within a solution is an input, and not a table of directions or an empty board.
pub(super) fn is_test_data(block: &Block) -> bool {
    let is_computed = block.rows.as_ref().is_err_and(|flaw| flaw.1 == Problem::Repeated);
    let is_square = block.square_side() > Some(1);
    let is_argument = block.is_bound_to_next && block.name == Name::None;
    !block.is_doubtful && !is_computed && (block.name.role().is_some() || is_argument || is_square)
}

/// Keeps the surest ranks that give `wanted` grids, and notes any sound grid that it leaves out.
pub(super) fn select(
    mut blocks: Vec<Block>,
    wanted: usize,
    text: &Text,
    notes: &mut Vec<Note>,
) -> Vec<Block> {
    let up_to = |limit: Rank| blocks.iter().filter(move |block| rank(block) <= limit);
    let suffices =
        |&limit: &Rank| up_to(limit).any(|block| !block.is_plain) && up_to(limit).count() >= wanted;
    let limit = [Rank::Sure, Rank::NamedOtherwise].into_iter().find(suffices).unwrap_or(Rank::Bare);
    let lacking = wanted.saturating_sub(up_to(limit).count());
    // Doubtful blocks make up for those that lack: sound ones first, and then those with a role.
    let mut doubtful: Vec<&mut Block> =
        blocks.iter_mut().filter(|block| block.is_doubtful).collect();
    doubtful.sort_by_key(|block| (block.rows.is_err(), block.name.role().is_none()));
    doubtful.into_iter().take(lacking).for_each(|block| block.is_doubtful = false);
    blocks.retain(|block| {
        if rank(block) > limit && is_worth_a_note(block, text) {
            notes.push(Note::Skipped(text.line_of(block.span.start)));
        }
        rank(block) <= limit
    });
    if blocks.len() > wanted {
        blocks = join_parted_rows(blocks);
    }
    for block in &mut blocks {
        if let Some(flaw) = block.flaw_unless_square.take()
            && block.square_side().is_none()
        {
            block.spoil(*flaw);
        }
        notes.extend(block.guesses.iter().map(|&(at, note)| note(text.line_of(at))));
    }
    blocks
}

/// Whether a skipped block may have been meant as a grid, unlike a listing's line numbers.
fn is_worth_a_note(block: &Block, text: &Text) -> bool {
    let written = text.body.get(block.span.clone()).unwrap_or("");
    let (cells, marks) = (cell::count_in(written), written.matches(char::is_alphanumeric).count());
    let has_wildcards = block.rows.as_ref().is_err_and(|flaw| flaw.1.is_wildcard());
    let is_mostly_cells = has_wildcards || (cells >= 4 && 2 * cells > marks);
    block.size().is_some_and(|(height, width)| height > 1 && width > 1)
        || (block.is_plain && !block.is_doubtful && is_mostly_cells)
}

/// Undoes the empty lines within plain grids. That is trusted only if they all come out square.
fn join_parted_rows(blocks: Vec<Block>) -> Vec<Block> {
    let (mut joined, mut first_joint): (Vec<Block>, _) = (Vec::new(), None);
    for part in blocks {
        if let Some(last) = joined.last_mut()
            && last.is_plain
            && part.is_plain
            && part.name == Name::None
            && let (Ok(rows), Ok(below)) = (&mut last.rows, &part.rows)
            && below.width() == rows.width()
            && rows.height() + below.height() <= rows.width()
        {
            rows.append(below);
            // What was doubted about the shape of a part says nothing of the whole.
            last.guesses = vec![(part.span.start, Note::Joined)];
            first_joint.get_or_insert(part.span.start);
        } else {
            joined.push(part);
        }
    }
    if let Some(at) = first_joint {
        let plain = joined.iter_mut().filter(|block| block.is_plain);
        plain.for_each(|block| block.spoil_unless_square((at, Problem::PartedRows)));
    }
    joined
}

pub(super) fn only_grid(blocks: Vec<Block>, notes: Vec<Note>) -> Result<LoneGrid, Flaw> {
    let mut grids = Vec::new();
    for block in blocks {
        grids.push((block.span.start, block.name.role(), into_grid(block)?));
    }
    if let Some(&(at, ..)) = grids.get(1) {
        return Err((at, Problem::ExtraGrid));
    }
    let (_, role, grid) = grids.pop().ok_or((0, Problem::NoGrid))?;
    Ok(LoneGrid { role, notes, ..grid.into() })
}

pub(super) fn pair_up(
    blocks: Vec<Block>,
    mut notes: Vec<Note>,
    text: &Text,
) -> Vec<Result<Pair, ReadError>> {
    let mut cases = Vec::new();
    let mut waiting = VecDeque::from(blocks);
    while !waiting.is_empty() {
        // All keys first and then all locks, or the reverse. Usually that is one of each.
        let role = waiting[0].name.role();
        let run = |start: usize, role: Option<Role>, most: usize| {
            let has_role = |block: &&Block| {
                role.is_some() && block.name.role() == role && !block.is_bound_to_next
            };
            waiting.iter().skip(start).take(most).take_while(has_role).count()
        };
        let same = run(0, role, usize::MAX);
        if same > 1 {
            let partners = if run(same, role.map(Role::other), same) == same { same } else { 0 };
            let firsts: Vec<Block> = waiting.drain(..same - usize::from(partners == 0)).collect();
            let mut seconds = waiting.drain(..partners);
            cases.extend(firsts.into_iter().map(|first| pair(first, seconds.next(), text)));
        } else if let Some(first) = waiting.pop_front() {
            let second = waiting.pop_front_if(|second| belong_together(&first, second));
            cases.push(pair(first, second, text));
        }
    }
    if cases.iter().filter(|case| case.is_err()).count() > MAX_ERRORS {
        cases = cases.into_iter().filter(Result::is_err).take(1).collect();
    }
    if let Some(Ok(first)) = cases.iter_mut().find(|case| case.is_ok()) {
        first.notes.append(&mut notes);
    }
    cases.into_iter().map(|case| case.map_err(|flaw| text.error(flaw))).collect()
}

fn belong_together(first: &Block, second: &Block) -> bool {
    let is_clash = clash(first.name, second.name);
    first.is_bound_to_next
        || (!second.is_bound_to_next && (!is_clash || first.rows.is_err() || second.rows.is_err()))
}

/// Whether two names can't be those of one pair: two keys, or the mistyped `{"key": …, "lok": …}`.
fn clash(first: Name, second: Name) -> bool {
    let names = [first, second];
    let has_role = names.iter().any(|name| name.role().is_some());
    has_role && (first.role() == second.role() || names.contains(&Name::OtherField))
}

fn pair(first: Block, second: Option<Block>, text: &Text) -> Result<Pair, Flaw> {
    let (at, name) = (first.span.start, first.name);
    let first = into_grid(first)?;
    let second = second.ok_or((at, Problem::OneGrid(name.role())))?;
    let (second_at, second_name) = (second.span.start, second.name);
    let second = into_grid(second)?;
    let noted = |pair, note: fn(u64) -> Note| Pair { notes: vec![note(text.line_of(at))], ..pair };
    let is_other = |name| matches!(name, Name::Other | Name::OtherField);
    Ok(match (name.role(), second_name.role()) {
        (Some(role), _) if clash(name, second_name) => Err((at, Problem::OneGrid(Some(role))))?,
        (_, role) if clash(name, second_name) => Err((second_at, Problem::OneGrid(role)))?,
        (Some(Role::Key), _) | (_, Some(Role::Lock)) => Pair::new(first, second),
        (Some(_), Some(_)) => Pair::new(second, first),
        (Some(_), None) | (None, Some(_)) => noted(Pair::new(second, first), Note::LockIsFirst),
        (None, None) => match Pair::in_order(first, second) {
            pair if pair.notes.is_empty() && is_other(name) && is_other(second_name) => {
                noted(pair, Note::NamesSayNothing)
            }
            pair => pair,
        },
    })
}

fn into_grid(block: Block) -> Result<Grid, Flaw> {
    block.rows.map_err(|flaw| *flaw)?.take_grid().map_err(|problem| (block.span.start, problem))
}
