function solution(key, lock) {
  const n = lock.length;
  const board = Array.from({ length: n * 3 }, () => Array(n * 3).fill(0));

  function add(piece, x, y, sign) {
    piece.forEach((row, i) => {
      row.forEach((v, j) => {
        board[x + i][y + j] += v * sign;
      });
    });
  }

  add(lock, n, n, 1);
  for (let t = 0; t < 4; t++) {
    for (let x = 1; x < n * 2; x++) {
      for (let y = 1; y < n * 2; y++) {
        add(key, x, y, 1);
        const middle = board.slice(n, n * 2).map((row) => row.slice(n, n * 2));
        console.log(`회전 ${t} (${x}, ${y})\n` + middle.map((row) => row.join(' ')).join('\n'));
        if (middle.flat().every((v) => v === 1)) return true;
        add(key, x, y, -1);
      }
    }
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
  }
  return false;
}

console.log(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]));
