function solution(key, lock) {
  const m = key.length, n = lock.length;
  const grooves = lock.flat().filter((cell) => cell === 0).length;
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
    for (let top = 1 - m; top < n; top++) {
      for (let left = 1 - m; left < n; left++) {
        let filled = 0, collides = false;
        for (let i = 0; i < m; i++) {
          for (let j = 0; j < m; j++) {
            const r = top + i, c = left + j;
            if (key[i][j] === 0 || r < 0 || c < 0 || r >= n || c >= n) continue;
            if (lock[r][c] === 1) collides = true;
            else filled++;
          }
        }
        if (!collides && filled === grooves) return true;
      }
    }
  }
  return false;
}
