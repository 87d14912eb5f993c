//! The textbook `overlap` method: at each offset, compare only where key and lock overlap.
//!
//! For an M×M key and an N×N lock, each rotation takes at most (N + M)² · M² steps.

/// The offsets (row, col) at which `key`, already turned, opens `lock`.
pub(super) fn fits(key: Vec<Vec<u8>>, lock: Vec<Vec<u8>>) -> impl Iterator<Item = (i32, i32)> {
    let grooves = lock.iter().flatten().filter(|&&cell| cell == 0).count();
    // From the key's last cell on the lock's first, to the key's first cell on the lock's last.
    let rows = 1 - key.len() as i32..lock.len() as i32;
    let cols = 1 - key[0].len() as i32..lock[0].len() as i32;
    rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
        .filter(move |&(row, col)| opens(&key, &lock, grooves, row, col))
}

fn opens(key: &[Vec<u8>], lock: &[Vec<u8>], grooves: usize, row: i32, col: i32) -> bool {
    // The key's rectangle, clipped to the lock.
    let (top, bottom) = (row.max(0), (row + key.len() as i32).min(lock.len() as i32));
    let (left, right) = (col.max(0), (col + key[0].len() as i32).min(lock[0].len() as i32));

    let mut filled = 0;
    for i in top..bottom {
        for j in left..right {
            let key_cell = key[(i - row) as usize][(j - col) as usize];
            // Equal cells are two bumps that collide, or a groove that stays empty.
            if key_cell == lock[i as usize][j as usize] {
                return false;
            }
            filled += usize::from(key_cell);
        }
    }
    // No groove may be left outside the rectangle either.
    filled == grooves
}
