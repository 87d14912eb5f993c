//! A value that a probe saw, and the shapes that it holds.

use std::collections::BTreeSet;

use keyfit::internal::Pose;

use crate::geometry::{Cell, Points};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Truth(bool),
    List(Vec<Value>),
    Other,
}

impl Value {
    pub(crate) fn parse(text: &str) -> Self {
        // The lists that are open, after one that only holds the result.
        let mut open = vec![Vec::new()];
        for piece in text.split_inclusive(['[', ']', ',']) {
            let finished = match piece.trim_end_matches(',') {
                "" => continue,
                "[" => {
                    open.push(Vec::new());
                    continue;
                }
                "]" if open.len() > 1 => Self::List(open.pop().unwrap_or_default()),
                word @ ("T" | "F") => Self::Truth(word == "T"),
                word => word.parse().map_or(Self::Other, Self::Number),
            };
            open.last_mut().into_iter().for_each(|list| list.push(finished.clone()));
        }
        open.swap_remove(0).pop().unwrap_or(Self::Other)
    }

    /// Whether the probe could write all of it.
    pub fn is_plain(&self) -> bool {
        *self != Self::Other && self.items().iter().all(Self::is_plain)
    }

    fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// If it is a list of lists of numbers.
    pub(crate) fn rows(&self) -> Option<Vec<Vec<i64>>> {
        let number = |item: &Self| match *item {
            Self::Number(number) => Some(number),
            Self::Truth(truth) => Some(truth.into()),
            _ => None,
        };
        let row = |row: &Self| {
            Some(row.items()).filter(|items| !items.is_empty())?.iter().map(number).collect()
        };
        Some(self.items()).filter(|rows| !rows.is_empty())?.iter().map(row).collect()
    }

    /// Itself if it is a grid or a list of points, or else those within it.
    pub(crate) fn grids(&self) -> Vec<Vec<Vec<i64>>> {
        match self.rows() {
            Some(rows) => vec![rows],
            None => self.items().iter().flat_map(Self::grids).collect(),
        }
    }

    /// The shorter side of the largest grid in it. A cell may be anything but a list, such as `null`.
    pub(crate) fn largest_side(&self) -> usize {
        let is_a_cell = |item: &Self| !matches!(item, Self::List(_));
        let is_a_row = |row: &Self| !row.items().is_empty() && row.items().iter().all(is_a_cell);
        match self.items() {
            rows @ [first, ..] if rows.iter().all(is_a_row) => rows.len().min(first.items().len()),
            items => items.iter().map(Self::largest_side).max().unwrap_or(0),
        }
    }

    /// One for a list of points, or for the cells of a grid that hold `mark`. A list of those has several.
    pub(crate) fn shapes(&self, mark: i64) -> Vec<Shape> {
        let Some(rows) = self.rows() else {
            return self.items().iter().flat_map(|item| item.shapes(mark)).collect();
        };
        if rows.iter().all(|row| row.len() == 2) {
            return vec![Shape::of(rows.iter().map(|point| (point[0], point[1])))];
        }
        vec![Shape::of(marked(&rows, mark))]
    }
}

/// How many items the lists in a recorded value have in all. A comma follows each.
pub(crate) fn items_in(text: &str) -> usize {
    text.matches(',').count()
}

/// The cells that hold `mark`.
pub(crate) fn marked(rows: &[Vec<i64>], mark: i64) -> Points {
    let cells = (0..).zip(rows).flat_map(|(row, line)| (0..).zip(line).map(move |it| (row, it)));
    cells.filter(|&(_, (_, &cell))| cell == mark).map(|(row, (col, _))| (row, col)).collect()
}

/// Some cells, wherever they lie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(pub(crate) Points);

impl Shape {
    pub(crate) fn of(cells: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let cells: Vec<(i64, i64)> = cells.into_iter().collect();
        let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let moved = |&(row, col): &(i64, i64)| (row.wrapping_sub(top), col.wrapping_sub(left));
        Self(cells.iter().map(moved).collect())
    }

    /// In the order of [`Pose::ALL`].
    pub(crate) fn poses_of(cells: &[Cell]) -> [Self; 8] {
        Pose::ALL.map(|pose| {
            let signed =
                |index: usize, is_reversed| index as i64 * if is_reversed { -1 } else { 1 };
            Self::of(cells.iter().map(|&(row, col)| {
                let (row, col) =
                    (signed(row, pose.reverses_rows()), signed(col, pose.reverses_cols()));
                if pose.transposes() { (col, row) } else { (row, col) }
            }))
        })
    }

    pub(crate) fn has_eight_poses(cells: &[Cell]) -> bool {
        BTreeSet::from(Self::poses_of(cells)).len() == Pose::ALL.len()
    }
}
