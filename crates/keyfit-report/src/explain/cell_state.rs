//! What a cell shows when the key lies on the lock.

use serde::Serialize;

/// In a page, its name is also the cell's CSS class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CellState {
    Bump,
    /// Only in a grid by itself. On the lock, a groove is filled or unfilled.
    Groove,
    Filled,
    Collision,
    Unfilled,
    OverhangBump,
    OverhangFlat,
}

impl CellState {
    /// In the order of a legend.
    pub const ALL: [Self; 7] = [
        Self::Bump,
        Self::Groove,
        Self::Filled,
        Self::Collision,
        Self::Unfilled,
        Self::OverhangBump,
        Self::OverhangFlat,
    ];

    /// From whether the key and the lock have a bump there, where they have a cell at all.
    pub fn of(key: Option<bool>, lock: Option<bool>) -> Option<Self> {
        Some(match (key, lock) {
            (Some(true), Some(true)) => Self::Collision,
            (Some(true), Some(false)) => Self::Filled,
            (_, Some(true)) => Self::Bump,
            (_, Some(false)) => Self::Unfilled,
            (Some(true), None) => Self::OverhangBump,
            (Some(false), None) => Self::OverhangFlat,
            (None, None) => return None,
        })
    }
}
