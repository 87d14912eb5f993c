//! Finds a grid that has a wildcard, such as `?`, in every row.
//!
//! With wildcards in only some rows, the other rows show how wide the grid is, and the slip is found.
//! With one in every row, the cells that are left may look like a sound, narrower grid: a `*` passes
//! for Markdown, and a `?` beside the cells for a remark.

use std::ops::Range;

use super::lines::Lines;
use super::row::RowText;
use crate::cell::{self, SEPARATORS, WILDCARDS};
use crate::paste::block::Wildcards;

const BULLETS: [&str; 2] = ["* ", "- "];
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// `indices` are the lines of a grid with `height` rows, and of any header.
pub(super) fn in_every_row(
    lines: &Lines<'_>,
    indices: Range<usize>,
    height: usize,
) -> Option<Wildcards> {
    // The last line is always a row, so it settles a grid without wildcards, however large.
    wildcard_of_row(lines.get(indices.end - 1).text)?;
    // All the rows may be on one line.
    let lines_of_rows = height.min(indices.len());
    let marked: Vec<(&str, &str)> = indices
        .map(|index| lines.get(index).text)
        .filter_map(|line| Some((line, wildcard_of_row(line)?)))
        .collect();
    let (_, first) = marked.first().filter(|_| marked.len() >= lines_of_rows)?;
    Some(Wildcards {
        at: lines.offset(first),
        first: first.chars().next()?,
        may_be_markdown: marked.iter().all(|(line, _)| may_be_markdown(line)),
    })
}

/// A wildcard among a row's cells. One in a label or a remark doesn't count.
fn wildcard_of_row(line: &str) -> Option<&str> {
    // A bullet before a bracket is surely no cell.
    let line = after_bullet(line).filter(|rest| rest.starts_with(BRACKETS)).unwrap_or(line);
    if !line.contains(WILDCARDS) {
        return None;
    }
    let row = RowText::find(line)?;
    // A star counts as a separator, so it hides between the cells or right beside them.
    let start = row.before.trim_end_matches(SEPARATORS).len();
    let end = line.len() - row.after.trim_start_matches(SEPARATORS).len();
    let star = line[start..end].matches('*').next();
    wildcard_without_words(row.before).or(star).or(wildcard_without_words(row.after))
}

/// The first wildcard of a text that has nothing but wildcards and cells.
fn wildcard_without_words(text: &str) -> Option<&str> {
    let fields = || cell::fields(text).flat_map(|field| field.split(BRACKETS));
    let is_wildcard = |field: &str| field.len() == 1 && field.starts_with(WILDCARDS);
    let is_word =
        |field: &str| !(field.is_empty() || is_wildcard(field) || cell::value(field).is_some());
    if fields().any(is_word) { None } else { fields().find(|field| is_wildcard(field)) }
}

fn after_bullet(line: &str) -> Option<&str> {
    BULLETS.into_iter().find_map(|bullet| line.trim_start().strip_prefix(bullet))
}

/// After any bullet, Markdown has only stars. They come in twos, and touch the text that they stress.
fn may_be_markdown(line: &str) -> bool {
    let text = after_bullet(line).unwrap_or(line);
    let has_lone_star = text.split([' ', '\t', ',', ';', '|']).any(|field| field == "*");
    text.matches('*').count().is_multiple_of(2)
        && !has_lone_star
        && wildcard_without_words(text).is_none()
}
