use crate::{Grid, bits};

/// The smallest rectangle around a lock's grooves. `bottom` and `right` are one past its end.
///
/// A key that fits covers all of it, which leaves no more offsets than the key has cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct GrooveBox {
    pub(super) top: usize,
    pub(super) bottom: usize,
    pub(super) left: usize,
    pub(super) right: usize,
}

impl GrooveBox {
    /// `None` for a lock without grooves. O(cells / 64).
    pub(super) fn of(lock: &Grid) -> Option<Self> {
        let last = lock.stride() - 1;
        let has_groove = |row: &usize| {
            let words = lock.row(*row);
            words[last] != bits::tail_mask(lock.width())
                || words[..last].iter().any(|&word| word != u64::MAX)
        };
        let top = (0..lock.height()).find(has_groove)?;
        let bottom = (top..lock.height()).rfind(has_groove)? + 1;

        let mut columns = vec![0; lock.stride()];
        for row in top..bottom {
            columns.iter_mut().zip(lock.row(row)).for_each(|(column, word)| *column |= !word);
        }
        let left = bits::first_one(&columns)?;
        let right = bits::last_below(&columns, lock.width(), true)? + 1;
        Some(Self { top, bottom, left, right })
    }

    pub(super) fn height(self) -> usize {
        self.bottom - self.top
    }

    pub(super) fn width(self) -> usize {
        self.right - self.left
    }
}
