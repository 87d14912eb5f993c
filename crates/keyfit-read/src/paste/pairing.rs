//! Decides which of the grids found count, and which belong together.

use std::collections::VecDeque;

use keyfit::Grid;

use super::Found;
use super::label::Name;
use crate::cursor::Cursor;
use crate::{LoneGrid, Note, Pair, Problem, ReadError, Role};

/// How surely a grid is meant as a key or a lock, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Named so, or in brackets without a name.
    Sure,
    NamedOtherwise,
    /// Bare rows without a name, which beside lists are often a listing's line numbers.
    Bare,
    Doubtful,
}

fn rank(found: &Found) -> Rank {
    match found.name {
        _ if found.is_doubtful => Rank::Doubtful,
        Name::Role { .. }
            if !found.is_plain || found.rows.as_ref().is_ok_and(|rows| rows.width() > 1) =>
        {
            Rank::Sure
        }
        _ if found.is_plain => Rank::Bare,
        Name::Other { .. } => Rank::NamedOtherwise,
        _ => Rank::Sure,
    }
}

/// Keeps the surest ranks that give `wanted` grids, and notes any sound grid that it leaves out.
pub(super) fn select(mut found: Vec<Found>, wanted: usize, notes: &mut Vec<Note>) -> Vec<Found> {
    let up_to = |limit: Rank| found.iter().filter(|found| rank(found) <= limit).count();
    let has_lists = |limit: Rank| found.iter().any(|found| !found.is_plain && rank(found) <= limit);
    let suffices = |limit: &Rank| has_lists(*limit) && up_to(*limit) >= wanted;
    let limit = [Rank::Sure, Rank::NamedOtherwise].into_iter().find(suffices).unwrap_or(Rank::Bare);
    let mut lacking = wanted.saturating_sub(up_to(limit));
    // Sound ones first: a drawn grid may have one row.
    for wants_sound in [true, false] {
        for found in
            found.iter_mut().filter(|found| found.is_doubtful && found.rows.is_ok() == wants_sound)
        {
            found.is_doubtful = lacking == 0;
            lacking = lacking.saturating_sub(1);
        }
    }
    found.retain(|found| {
        let is_sound = found.rows.as_ref().is_ok_and(|rows| rows.height() > 1 && rows.width() > 1);
        if rank(found) > limit && is_sound {
            notes.push(Note::Skipped { line: found.place.line });
        }
        rank(found) <= limit
    });
    join_parted_rows(found, wanted, notes)
}

/// Undoes empty rows within grids, if joining equally wide neighbours leaves just the wanted squares.
fn join_parted_rows(found: Vec<Found>, wanted: usize, notes: &mut Vec<Note>) -> Vec<Found> {
    let size = |found: &Found| {
        found
            .rows
            .as_ref()
            .ok()
            .filter(|_| found.is_plain)
            .map(|rows| (rows.height(), rows.width()))
    };
    let mut squares: Vec<(usize, usize)> = Vec::new();
    let mut starts_a_square = Vec::new();
    for part in &found {
        let Some((height, width)) = size(part) else { return found };
        let open = squares
            .last_mut()
            .filter(|last| last.1 == width && last.0 < width && part.name == Name::None);
        starts_a_square.push(open.map(|last| last.0 += height).is_none());
        if starts_a_square.last() == Some(&true) {
            squares.push((height, width));
        }
    }
    if squares.len() != wanted || squares.iter().any(|(height, width)| height != width) {
        return found;
    }
    let mut joined: Vec<Found> = Vec::new();
    for (part, starts) in found.into_iter().zip(starts_a_square) {
        match (joined.last_mut().map(|last| &mut last.rows), &part.rows) {
            (Some(Ok(rows)), Ok(below)) if !starts => {
                rows.append(below);
                notes.push(Note::Joined { line: part.place.line });
            }
            _ => joined.push(part),
        }
    }
    joined
}

pub(super) fn only_grid(
    found: Vec<Found>,
    notes: Vec<Note>,
    cursor: &Cursor,
) -> Result<LoneGrid, ReadError> {
    let mut grids = Vec::new();
    for found in found {
        grids.push((found.place, found.name.role(), into_grid(found, cursor)?));
    }
    if let Some((place, ..)) = grids.get(1) {
        return Err(cursor.error(*place, Problem::ExtraGrid));
    }
    let (_, role, grid) = grids.pop().ok_or(Problem::NoGrid)?;
    Ok(LoneGrid { grid, role, notes })
}

pub(super) fn pair_up(
    found: Vec<Found>,
    mut notes: Vec<Note>,
    cursor: &Cursor,
) -> Vec<Result<Pair, ReadError>> {
    let mut cases = Vec::new();
    let mut waiting = VecDeque::from(found);
    while !waiting.is_empty() {
        // All keys first and then all locks, or the reverse. Usually that is one of each.
        let role = waiting[0].name.role();
        let run = |start: usize, role: Option<Role>, most: usize| {
            let rest = waiting.iter().skip(start).take(most);
            rest.take_while(|found| {
                role.is_some() && found.name.role() == role && !found.is_bound_to_next
            })
            .count()
        };
        let same = run(0, role, usize::MAX);
        if same > 1 {
            let partners = if run(same, role.map(Role::other), same) == same { same } else { 0 };
            let firsts: Vec<Found> = waiting.drain(..same - usize::from(partners == 0)).collect();
            let mut seconds = waiting.drain(..partners);
            cases.extend(firsts.into_iter().map(|first| pair(first, seconds.next(), cursor)));
        } else if let Some(first) = waiting.pop_front() {
            let second = waiting.pop_front_if(|second| belong_together(&first, second));
            cases.push(pair(first, second, cursor));
        }
    }
    if let Some(Ok(first)) = cases.iter_mut().find(|case| case.is_ok()) {
        first.notes.append(&mut notes);
    }
    cases
}

fn belong_together(first: &Found, second: &Found) -> bool {
    let names = [first.name, second.name];
    let is_same_role = first.name.role().is_some() && first.name.role() == second.name.role();
    // `{"key": …, "lok": …}` is a slip, not a pair.
    let is_misnamed_field = names.contains(&Name::Other { is_field: true })
        && names.iter().any(|name| name.role().is_some());
    let is_clash = is_same_role || is_misnamed_field;
    first.is_bound_to_next
        || (!second.is_bound_to_next && (!is_clash || first.rows.is_err() || second.rows.is_err()))
}

fn pair(first: Found, second: Option<Found>, cursor: &Cursor) -> Result<Pair, ReadError> {
    let (place, name, first_column) = (first.place, first.name, first.first_column);
    let first = into_grid(first, cursor)?;
    let lacks_partner = || cursor.error(place, Problem::OneGrid(name.role()));
    let second = second.ok_or_else(lacks_partner)?;
    let (second_name, second_place) = (second.name, second.place);
    let second = into_grid(second, cursor)?;
    let (first_role, is_certain) = match (name.role(), second_name.role()) {
        (Some(role), Some(other)) if role == other => return Err(lacks_partner()),
        (Some(role), Some(_)) => (role, true),
        (Some(_), None) if second_name == (Name::Other { is_field: true }) => {
            return Err(lacks_partner());
        }
        (None, Some(role)) if name == (Name::Other { is_field: true }) => {
            return Err(cursor.error(second_place, Problem::OneGrid(Some(role))));
        }
        (Some(role), None) => (role, false),
        (None, Some(role)) => (role.other(), false),
        (None, None) => match first_column {
            Some(role) => (role, true),
            None => {
                let mut pair = Pair::in_order(first, second);
                if pair.notes.is_empty()
                    && matches!((name, second_name), (Name::Other { .. }, Name::Other { .. }))
                {
                    pair.notes.push(Note::NamesSayNothing { line: place.line });
                }
                return Ok(pair);
            }
        },
    };
    Ok(match first_role {
        Role::Key => Pair { key: first, lock: second, notes: Vec::new() },
        Role::Lock if is_certain => Pair { key: second, lock: first, notes: Vec::new() },
        Role::Lock => {
            Pair { key: second, lock: first, notes: vec![Note::LockIsFirst { line: place.line }] }
        }
    })
}

fn into_grid(found: Found, cursor: &Cursor) -> Result<Grid, ReadError> {
    found
        .rows
        .map_err(|error| *error)?
        .take_grid()
        .map_err(|problem| cursor.error(found.place, problem))
}
