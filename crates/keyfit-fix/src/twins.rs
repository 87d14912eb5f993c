//! Rows and columns are usually wrong alike. So the same edit at neighbouring places is offered as one.

use std::collections::{BTreeMap, BTreeSet};

use keyfit_source::syntax::{Node, Role, Tree};

use crate::Reason;
use crate::edit::{COST_OF_A_TWIN, Edit, Tier};
use crate::reading::is_bound;

/// Two places are neighbours if no more lines than this lie between them.
const NEIGHBOUR_LINES: u32 = 3;

/// An edit at more places is a rewrite.
const MAX_PLACES: usize = 8;

/// The same for lines, in edits to other code than the bounds of loops. A name that is replaced on more
/// mostly passes by making the search larger.
const MAX_LINES: usize = 4;

/// What a joined edit costs more than its dearest part. The farther apart its places, the less
/// likely it is that they are one slip.
const FOR_THE_NEXT: u32 = COST_OF_A_TWIN;
const FOR_A_STATEMENT: u32 = 3;
const FOR_THE_NEXT_BUT_ONE: u32 = 4;
const FOR_A_FUNCTION_OR_THE_FILE: u32 = 7;

/// For each set of like edits: each two that are neighbours, all within copies of one piece of code, and
/// all within each statement, each function and the file.
pub(crate) fn of(tree: &Tree, edits: &[Edit]) -> Vec<Edit> {
    // In the order of their first edits, which decides between twins that cost the same.
    let (mut alike, mut positions) = (Vec::<Vec<&Edit>>::new(), BTreeMap::new());
    for edit in edits {
        let Reason { purpose, old, new, .. } = &edit.reason;
        // Loops from `top` to `bottom` and from `left` to `right` are alike in what they should be.
        let has_two_bounds =
            edit.changes.len() == 2 && is_bound(tree.covering(&edit.changes[1].range(tree)));
        let kind = (purpose.english, shape(if has_two_bounds { "" } else { old }, new));
        let position = *positions.entry(kind).or_insert(alike.len());
        alike.resize_with(alike.len().max(position + 1), Vec::new);
        alike[position].push(edit);
    }
    let mut twins = Vec::new();
    for mut group in alike.into_iter().filter(|group| group.len() > 1) {
        group.sort_by_key(|edit| start(tree, edit));
        for (index, &first) in group.iter().enumerate() {
            // Also the next but one: `for (…; i < n; …) { if (x < n) …` has its twins interleaved.
            let is_near = |second: &&&Edit| {
                tree.line_of(start(tree, second)) - tree.line_of(start(tree, first))
                    <= NEIGHBOUR_LINES
            };
            for (&second, extra_cost) in group[index + 1..]
                .iter()
                .take_while(is_near)
                .zip([FOR_THE_NEXT, FOR_THE_NEXT_BUT_ONE])
            {
                twins.extend(joined(tree, &[first, second], extra_cost));
            }
        }
        twins.extend(within_copies(tree, &group));
        // Rarer edits are only joined in twos.
        group.retain(|edit| edit.is_within(Tier::Occasional));
        let mut by_scope: BTreeMap<usize, Vec<&Edit>> = BTreeMap::new();
        for &edit in &group {
            let place = tree.covering(&edit.changes[0].range(tree));
            for scope in std::iter::once(place).chain(place.ancestors()).filter(is_scope) {
                by_scope.entry(scope.index).or_default().push(edit);
            }
        }
        for (scope, within) in by_scope {
            let is_of_a_bound =
                |edit: &&Edit| is_bound(tree.covering(&edit.changes[0].range(tree)));
            let lines: BTreeSet<u32> =
                within.iter().map(|edit| tree.line_of(start(tree, edit))).collect();
            let is_modest = lines.len() <= MAX_LINES || within.iter().all(is_of_a_bound);
            if (2..=MAX_PLACES).contains(&within.len()) && is_modest {
                let extra_cost = if tree.node(scope).is_statement() {
                    FOR_A_STATEMENT
                } else {
                    FOR_A_FUNCTION_OR_THE_FILE
                };
                twins.extend(joined(tree, &within, extra_cost));
            }
        }
    }
    twins
}

fn is_scope(node: &Node<'_>) -> bool {
    node.is_statement() || node.is_function() || node.parent().is_none()
}

/// The line that takes the key off the board is a copy of the one that puts it on, typo and all.
fn within_copies(tree: &Tree, group: &[&Edit]) -> Vec<Edit> {
    let mut copies: BTreeMap<(&str, usize), Vec<&Edit>> = BTreeMap::new();
    for &edit in group {
        let place = tree.covering(&edit.changes[0].range(tree));
        let around = place.ancestors().take_while(|outer| !outer.is_statement());
        let pieces =
            around.filter(|outer| matches!(outer.role(), Role::Subscript | Role::Arguments));
        if let Some(piece) = pieces.last() {
            copies.entry((piece.text(), start(tree, edit) - piece.start())).or_default().push(edit);
        }
    }
    let repeated = copies.into_values().filter(|edits| (2..=MAX_PLACES).contains(&edits.len()));
    repeated.filter_map(|edits| joined(tree, &edits, FOR_THE_NEXT)).collect()
}

fn start(tree: &Tree, edit: &Edit) -> usize {
    edit.changes[0].range(tree).start
}

/// `None` if two of them change the same text.
fn joined(tree: &Tree, edits: &[&Edit], extra_cost: u32) -> Option<Edit> {
    let changes: Vec<_> = edits.iter().flat_map(|edit| edit.changes.iter().cloned()).collect();
    let mut ranges: Vec<_> = changes.iter().map(|change| change.range(tree)).collect();
    ranges.sort_by_key(|range| (range.start, range.end));
    let are_apart =
        ranges.windows(2).all(|pair| pair[0].end <= pair[1].start && pair[0] != pair[1]);
    let cost = edits.iter().map(|edit| edit.cost).max()? + extra_cost;
    are_apart.then(|| Edit::new(changes, edits[0].reason.clone(), cost))
}

/// An edit, with each name that is on both its sides replaced by a number. So `r + m` to `r + m - 1`
/// has the shape of `c + m` to `c + m - 1`, while `n` to `m` keeps its names.
fn shape(old: &str, new: &str) -> String {
    let (old, new) = (pieces(old), pieces(new));
    let is_name = |piece: &str| piece.starts_with(char::is_alphabetic);
    let kept: Vec<&str> =
        old.iter().copied().filter(|piece| is_name(piece) && new.contains(piece)).collect();
    let shown = |piece: &&str| match kept.iter().position(|name| name == piece) {
        Some(number) => format!("${number}"),
        None => piece.to_string(),
    };
    old.iter().chain(&["→"]).chain(&new).map(shown).collect()
}

/// Words and numbers whole, and other characters one by one, without blanks.
fn pieces(text: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut pieces = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_len = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(word_len.max(first.len_utf8()));
        pieces.push(piece);
        rest = after.trim_start();
    }
    pieces
}
