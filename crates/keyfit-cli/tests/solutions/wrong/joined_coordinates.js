function solution(key, lock) {
  const m = key.length;
  const n = lock.length;
  const id = (r, c) => `${r}${c}`;

  const holes = new Set();
  let holeCount = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (lock[r][c] === 0) {
        holes.add(id(r, c));
        holeCount++;
      }
    }
  }

  const fits = (dr, dc) => {
    let filled = 0;
    for (let r = Math.max(dr, 0); r < Math.min(dr + m, n); r++) {
      for (let c = Math.max(dc, 0); c < Math.min(dc + m, n); c++) {
        if (key[r - dr][c - dc] === 0) continue;
        if (!holes.has(id(r, c))) return false;
        filled++;
      }
    }
    return filled === holeCount;
  };

  for (let t = 0; t < 4; t++) {
    for (let dr = 1 - m; dr < n; dr++) {
      for (let dc = 1 - m; dc < n; dc++) {
        if (fits(dr, dc)) return true;
      }
    }
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
  }
  return false;
}
