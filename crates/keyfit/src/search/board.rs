//! The textbook `board` method: pad the lock, add the key, look for all ones, take the key away.
//!
//! For an M×M key and an N×N lock, each rotation takes about (N + M)² · M² steps.

/// The offsets (row, col) at which `key`, already turned, opens `lock`.
pub(super) fn fits(key: Vec<Vec<u8>>, lock: Vec<Vec<u8>>) -> impl Iterator<Item = (i32, i32)> {
    let (lock_height, lock_width) = (lock.len(), lock[0].len());
    // With this margin, a key in a corner of the board covers exactly one lock cell.
    let (margin_top, margin_left) = (key.len() - 1, key[0].len() - 1);

    let mut board = vec![vec![0; lock_width + 2 * margin_left]; lock_height + 2 * margin_top];
    for i in 0..lock_height {
        for j in 0..lock_width {
            board[margin_top + i][margin_left + j] = lock[i][j];
        }
    }

    let positions = (0..lock_height + margin_top)
        .flat_map(move |top| (0..lock_width + margin_left).map(move |left| (top, left)));
    positions.filter_map(move |(top, left)| {
        add_key(&mut board, &key, top, left, 1);
        let opens = (0..lock_height)
            .all(|i| (0..lock_width).all(|j| board[margin_top + i][margin_left + j] == 1));
        add_key(&mut board, &key, top, left, -1);
        opens.then_some((top as i32 - margin_top as i32, left as i32 - margin_left as i32))
    })
}

/// Adds the key to the board when `sign` is 1, and subtracts it when `sign` is -1.
fn add_key(board: &mut [Vec<u8>], key: &[Vec<u8>], top: usize, left: usize, sign: i8) {
    for (board_row, key_row) in board[top..].iter_mut().zip(key) {
        for (sum, &cell) in board_row[left..].iter_mut().zip(key_row) {
            *sum = sum.wrapping_add_signed(sign * cell as i8);
        }
    }
}

/// A quarter turn: row `i` of the result is column `i` of the key, read from the bottom up.
pub(super) fn turn_clockwise(key: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (height, width) = (key.len(), key[0].len());
    (0..width).map(|i| (0..height).map(|j| key[height - 1 - j][i]).collect()).collect()
}
