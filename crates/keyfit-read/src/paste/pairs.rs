//! Decides which of the blocks count, and which belong together.

use std::collections::VecDeque;

use keyfit::Grid;

use super::block::{Block, Name};
use super::text::{Flaw, Text};
use crate::{LoneGrid, Note, Pair, Problem, ReadError, Role};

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
        Name::Role { .. } if block.plain.is_none() || !is_a_column => Rank::Sure,
        _ if block.plain.is_some() => Rank::Bare,
        Name::Other { .. } => Rank::NamedOtherwise,
        _ => Rank::Sure,
    }
}

/// Whether a block within a solution is an input, and not a table of directions or an empty board.
pub(super) fn is_test_data(block: &Block) -> bool {
    let is_computed = block.rows.as_ref().is_err_and(|flaw| flaw.1 == Problem::Repeated);
    let is_square = block.size().is_some_and(|(height, width)| height == width && width > 1);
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
    let suffices = |&limit: &Rank| {
        up_to(limit).any(|block| block.plain.is_none()) && up_to(limit).count() >= wanted
    };
    let limit = [Rank::Sure, Rank::NamedOtherwise].into_iter().find(suffices).unwrap_or(Rank::Bare);
    let lacking = wanted.saturating_sub(up_to(limit).count());
    // Sound ones first, as a drawn grid may have one row. Then those with a role.
    let mut doubtful: Vec<&mut Block> =
        blocks.iter_mut().filter(|block| block.is_doubtful).collect();
    doubtful.sort_by_key(|block| (block.rows.is_err(), block.name.role().is_none()));
    doubtful.into_iter().take(lacking).for_each(|block| block.is_doubtful = false);
    blocks.retain(|block| {
        if rank(block) > limit
            && block.size().is_some_and(|(height, width)| height > 1 && width > 1)
        {
            notes.push(Note::Skipped { line: text.line_of(block.span.start) });
        }
        rank(block) <= limit
    });
    let mut blocks = join_parted_rows(blocks, wanted, text, notes);
    blocks.iter_mut().for_each(|block| settle_doubts(block, text, notes));
    blocks
}

/// Refuses plain rows that can be trusted only as a square and aren't one, and notes what is still a guess.
fn settle_doubts(block: &mut Block, text: &Text, notes: &mut Vec<Note>) {
    notes.extend(block.operation.map(|at| Note::OperationIgnored { line: text.line_of(at) }));
    let (Some(looks), Some((height, width))) = (block.plain, block.size()) else { return };
    let is_square = height == width;
    if let Some(marks) = looks.wildcards.filter(|marks| !(is_square && marks.may_be_markdown)) {
        return block.spoil(marks.at, Problem::not_a_cell(&marks.first.to_string()));
    }
    if let Some(at) = looks.must_be_square.filter(|_| !is_square) {
        return block.spoil(at, Problem::BesideGrid);
    }
    if let Some(marks) = looks.wildcards {
        notes.push(Note::TakenForMarkdown { line: text.line_of(marks.at), mark: marks.first });
    }
    if looks.may_start_with_header {
        notes.push(Note::MayBeHeader { line: text.line_of(block.span.start) });
    }
    if looks.may_start_with_size {
        notes.push(Note::MayBeSize { line: text.line_of(block.span.start) });
    }
}

/// Undoes empty lines within plain grids, if that leaves only squares. If it doesn't, the parts are
/// refused, unless they are just the grids of one case.
fn join_parted_rows(
    mut blocks: Vec<Block>,
    wanted: usize,
    text: &Text,
    notes: &mut Vec<Note>,
) -> Vec<Block> {
    let mut sizes: Vec<Option<(usize, usize)>> = Vec::new();
    let mut continues = Vec::new();
    for part in &blocks {
        let size = part.size().filter(|_| part.plain.is_some());
        match (sizes.last_mut(), size) {
            (Some(Some((height, width))), Some(part_size))
                if part.name == Name::None
                    && part_size.1 == *width
                    && *height + part_size.0 <= *width =>
            {
                *height += part_size.0;
                continues.push(true);
            }
            _ => {
                sizes.push(size);
                continues.push(false);
            }
        }
    }
    let Some(first_part) = continues.iter().position(|&goes_on| goes_on) else { return blocks };
    if !sizes.len().is_multiple_of(wanted)
        || sizes.iter().flatten().any(|(height, width)| height != width)
    {
        if blocks.len() > wanted {
            let at = blocks[first_part].span.start;
            return vec![Block::new(Err((at, Problem::PartedRows)), at..at)];
        }
        return blocks;
    }
    let mut joined: Vec<Block> = Vec::new();
    for (part, continues) in blocks.drain(..).zip(continues) {
        match (joined.last_mut().map(|last| &mut last.rows), &part.rows) {
            (Some(Ok(rows)), Ok(below)) if continues => {
                rows.append(below);
                notes.push(Note::Joined { line: text.line_of(part.span.start) });
            }
            _ => joined.push(part),
        }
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

/// Two keys are no pair. Nor is `{"key": …, "lok": …}`, which is a slip.
fn clash(first: Name, second: Name) -> bool {
    let names = [first, second];
    let has_role = names.iter().any(|name| name.role().is_some());
    has_role && (first.role() == second.role() || names.contains(&Name::Other { is_field: true }))
}

fn pair(first: Block, second: Option<Block>, text: &Text) -> Result<Pair, Flaw> {
    let (at, name) = (first.span.start, first.name);
    let first = into_grid(first)?;
    let second = second.ok_or((at, Problem::OneGrid(name.role())))?;
    let (second_at, second_name) = (second.span.start, second.name);
    let second = into_grid(second)?;
    let line = || text.line_of(at);
    match (name.role(), second_name.role()) {
        (Some(role), _) if clash(name, second_name) => Err((at, Problem::OneGrid(Some(role)))),
        (_, role) if clash(name, second_name) => Err((second_at, Problem::OneGrid(role))),
        (Some(Role::Key), _) | (_, Some(Role::Lock)) => {
            Ok(Pair { key: first, lock: second, notes: Vec::new() })
        }
        (Some(_), Some(_)) => Ok(Pair { key: second, lock: first, notes: Vec::new() }),
        (Some(_), None) | (None, Some(_)) => {
            Ok(Pair { key: second, lock: first, notes: vec![Note::LockIsFirst { line: line() }] })
        }
        (None, None) => {
            let mut pair = Pair::in_order(first, second);
            if pair.notes.is_empty()
                && matches!((name, second_name), (Name::Other { .. }, Name::Other { .. }))
            {
                pair.notes.push(Note::NamesSayNothing { line: line() });
            }
            Ok(pair)
        }
    }
}

fn into_grid(block: Block) -> Result<Grid, Flaw> {
    block.rows.map_err(|flaw| *flaw)?.take_grid().map_err(|problem| (block.span.start, problem))
}
