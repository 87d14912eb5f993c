function solution(key, lock) {
  const m = key.length;
  const n = lock.length;
  const holes = lock.flat().filter((v) => v === 0).length;
  if (holes === 0) return true;

  const board = Array.from({ length: n + 2 * m }, () => Array(n + 2 * m).fill(1));
  lock.forEach((row, i) => row.forEach((v, j) => (board[m + i][m + j] = v)));

  function fits(x, y) {
    let filled = 0;
    for (let i = 0; i < m; i++) {
      for (let j = 0; j < m; j++) {
        if (!key[i][j]) continue;
        const sum = board[x + i][y + j] + key[i][j];
        if (sum === 2) return false;
        if (sum === 1) filled++;
      }
    }
    return filled === holes;
  }

  for (let t = 0; t < 4; t++) {
    for (let x = 1; x < n + m; x++) {
      for (let y = 1; y < n + m; y++) {
        if (fits(x, y)) return true;
      }
    }
    key = key.map((_, i) => key.map((row) => row[m - 1 - i]));
  }
  return false;
}
