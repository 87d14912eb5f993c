use crate::rect::Rect;
use crate::{Grid, bits};

/// The smallest rectangle around a lock's grooves, if it has any. O(cells / 64).
///
/// A key that fits covers all of it, which leaves no more offsets than the key has cells.
pub(super) fn groove_box(lock: &Grid) -> Option<Rect> {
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
    Some(Rect { top, left, height: bottom - top, width: right - left })
}
