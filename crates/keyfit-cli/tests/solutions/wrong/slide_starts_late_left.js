function rotate(key) {
  return key[0].map((_, c) => key.map((row) => row[c]).reverse());
}

function solution(key, lock) {
  const m = key.length;
  const n = lock.length;
  const board = Array.from({ length: n * 3 }, () => Array(n * 3).fill(0));
  const add = (piece, x, y, sign) => {
    piece.forEach((row, i) => row.forEach((v, j) => (board[x + i][y + j] += v * sign)));
  };
  const isOpen = () => board.slice(n, n * 2).every((row) => row.slice(n, n * 2).every((v) => v === 1));
  add(lock, n, n, 1);

  const start = n - m + 1;
  for (let d = 0; d < 4; d++) {
    key = rotate(key);
    for (let x = start; x < n * 2; x++) {
      for (let y = start + 1; y < n * 2; y++) {
        add(key, x, y, 1);
        if (isOpen()) return true;
        add(key, x, y, -1);
      }
    }
  }
  return false;
}
